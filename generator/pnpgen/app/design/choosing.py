"""The component, the item and the element that a request is about."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from pnpgen.app.requests import Request
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import ContentError, Refusal
from pnpgen.files.values import Text
from pnpgen.format.nodes import Node, walk

CHILDREN = ("group", "flow", "elements")  # the keys that hold other elements


def component_of(request: Request, game: Game) -> Component:
    """By default, the one with the most items."""
    if not game.components:
        raise ContentError(game.diagnostics)
    largest = max(game.components.values(), key=lambda one: len(one.items))
    return game.components.get(request.get("component", str, ""), largest)


def rows_of(component: Component) -> list[Item]:
    """As they are written. An item is known by its row, since its id may follow its name."""
    if not component.spare:
        return list(component.items)
    items = (*component.items, *component.spare)
    files = list(dict.fromkeys(item.place.file for item in items))
    sharing = Counter(item.place for item in items)

    def position(item: Item) -> tuple[object, ...]:
        """Products come first. Their items share one place, but their values do not."""
        spot = files.index(item.place.file), item.place.line, item.place.column
        if sharing[item.place] == 1:
            return 1, spot
        return 0, spot, [(value.place.line, value.place.column) for value in item.fields.values()]

    return sorted(items, key=position)


def item_of(request: Request, component: Component) -> Item:
    rows, row = rows_of(component), request.get("row", int)
    if not 0 <= row < len(rows):
        raise _gone("item")
    return rows[row]


def element_of(request: Request, game: Game) -> Node:
    _, way = way_to_element(request, game)
    _, element = way[-1]
    return element


def way_to_element(request: Request, game: Game) -> tuple[str, list[tuple[int, Node]]]:
    """Its layout, and each element on the way to it with its number: `card@2.0` names them."""
    layout, _, steps = request.get("element", str).rpartition("@")
    nodes, way = game.layouts.get(layout, ()), []
    for step in steps.split("."):
        if not step.isdecimal() or int(step) >= len(nodes):
            raise _gone("element")
        way.append((int(step), nodes[int(step)]))
        nodes = nodes[int(step)].children
    return layout, way


def layouts_shown(game: Game) -> Iterator[tuple[Component, Item, set[str]]]:
    """Each item, with the layouts that it may show: `when` is not looked at."""

    @cache
    def reached(*names: str) -> tuple[set[str], bool]:
        """The layouts that these lead to, and whether they use one that a field names."""
        seen, is_open = list(names), False
        for name in seen:
            for node in walk(game.layouts.get(name, ())):
                is_open = is_open or "use" in node.attributes.templates
                if (used := node.attributes.values.get("use")) and used not in seen:
                    seen.append(used)
        return set(seen), is_open

    for component in game.components.values():
        for item in component.items:
            layouts, is_open = reached(item.front, item.back, component.side, component.top)
            if is_open:
                texts = (value for value in item.fields.values() if isinstance(value, Text))
                layouts = layouts | reached(*(text for text in texts if text in game.layouts))[0]
            yield component, item, layouts


def _gone(what: str) -> Refusal:
    return Refusal(
        "changed", f"this {what} is no longer there", hint="the page now shows the files"
    )
