"""The component, the item and the element that a request is about."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from operator import attrgetter

from pnpgen.app import queries
from pnpgen.app.changes import gone
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.app.roster import Traits
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import ContentError
from pnpgen.files.values import Map, Text, Value
from pnpgen.format.nodes import Node, walk
from pnpgen.tables import words

CHILDREN = ("group", "flow", "elements")  # the keys that hold other elements


def component_of(request: Request[queries.Choice], game: Game) -> Component:
    """By default, the one with the most items."""
    if not game.components:
        raise ContentError(game.diagnostics)
    largest = max(game.components.values(), key=lambda one: len(one.items))
    return game.components.get(request.asked.component, largest)


def items_of(live: LiveGame, component: Component) -> dict[str, Item]:
    """As they are written, by key. An id will not do, since it may follow a name or a row."""

    def keyed() -> dict[str, Item]:
        items = sorted((*component.items, *component.spare), key=attrgetter("row"))
        return live.keyed(("items", component.id), items, _traits_of_item)

    return live.workspace.once(component, keyed)


def item_of(request: Request[queries.Choice], live: LiveGame) -> Item:
    if item := items_of(live, component_of(request, live.game)).get(request.asked.item):
        return item
    raise gone("this item")


def elements_of(live: LiveGame, stem: str, nodes: Sequence[Node]) -> dict[str, Node]:
    """Those of one list, by their names: `card@KEY`, and inside that one, `card@KEY.KEY`."""
    keyed = live.keyed(("elements", stem), nodes, _traits_of_element)
    return {stem + key: node for key, node in keyed.items()}


def siblings_of(live: LiveGame, name: str) -> dict[str, Node]:
    """The list that the element of that name is in, or would be."""
    layout, _, keys = name.rpartition("@")
    nodes = elements_of(live, stem := f"{layout}@", live.game.layouts.get(layout, ()))
    for key in keys.split(".")[:-1]:
        parent = nodes.get(stem + key)
        nodes = elements_of(live, stem := f"{stem}{key}.", parent.children) if parent else {}
    return nodes


def element_of(request: Request[queries.Choice], live: LiveGame) -> Node:
    return element_named(live, request.asked.element)


def element_named(live: LiveGame, name: str) -> Node:
    if node := siblings_of(live, name).get(name):
        return node
    raise gone("this element")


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


def _traits_of_item(item: Item) -> Traits:
    own_id = item.id if item.has_id else ""
    fields = frozenset((name, _frozen(value)) for name, value in item.fields.items() if value)
    titles = frozenset((name, value) for name, value in fields if words.is_title(name))
    name = (own_id, titles) if own_id or titles else None
    return Traits((own_id, fields, item.copies, item.front, item.back), name)


def _traits_of_element(node: Node) -> Traits:
    own = Map((key, value) for key, value in node.written.items() if key not in CHILDREN)
    name = own if node.children else own.get(node.kind, own)
    return Traits(_frozen(Map(node.written)), (node.kind, _frozen(name)))


def _frozen(value: Value) -> Hashable:
    if isinstance(value, Map):
        return frozenset((key, _frozen(entry)) for key, entry in value.items())
    return value if isinstance(value, Text) else tuple(map(_frozen, value))
