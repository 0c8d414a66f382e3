"""Routes that change the elements of a layout."""

from itertools import accumulate

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, as_meant, as_typed
from pnpgen.app.design.choosing import CHILDREN, element_named, element_of, siblings_of
from pnpgen.app.editor import Target
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.diagnostics import Refusal
from pnpgen.files.values import BLANK, Plain, place_of
from pnpgen.format.basics import TEXT
from pnpgen.format.elements import KINDS
from pnpgen.format.nodes import Node
from pnpgen.translate.sentences import Sentence

_NEW: dict[str, dict[str, Plain]] = {
    "text": {"text": "Text", "align": "center", "valign": "middle"},
    "image": {"image": "icon:crown"},
    "rect": {"shape": "rect", "fill": "goldenrod"},
    "ellipse": {"shape": "ellipse", "fill": "goldenrod"},
    "line": {"shape": "line", "stroke": "black"},
    "group": {"group": [{"shape": "rect", "fill": "wheat"}]},
    "flow": {"flow": [{"text": "First"}, {"text": "Second"}], "gap": "1"},
}


def save_key(request: Request[queries.ValueEdit]) -> answers.Saved:
    live, key = request.opened.live, request.asked.name
    target = Target(
        lambda: _held(element_of(request, live), key),
        lambda changes, typed: _put(changes, element_of(request, live), key, typed),
    )
    return request.put(Words.CHANGE.of(key), target, request.asked.value, request.asked.was)


def save_keys(request: Request[queries.KeysEdit]) -> answers.Saved:
    """Of one element or of several, as one step."""
    live, asked = request.opened.live, request.asked

    def holds() -> dict[str, dict[str, str]]:
        return {
            name: {key: _held(element_named(live, name), key) for key in keys}
            for name, keys in asked.value.items()
        }

    def put(changes: Changes, value: dict[str, dict[str, str]]) -> None:
        for name, keys in value.items():
            for key, typed in keys.items():
                _put(changes, element_named(live, name), key, typed)

    return request.put(Words.CHANGE_ELEMENTS.of(), Target(holds, put), asked.value, asked.was)


def _held(node: Node, key: str) -> str:
    return as_typed(node.written.get(key, BLANK))


def _put(changes: Changes, node: Node, key: str, typed: str) -> None:
    """A blank takes the key away."""
    spot, typed = changes.spot(node.place).at(key), typed.strip()
    is_text = key in KINDS[node.kind] and KINDS[node.kind][key][0] is TEXT
    if typed or key == node.kind:
        changes.put(spot, typed if is_text else as_meant(typed))
    elif key in node.written:
        changes.delete(spot)


def add_element(request: Request[queries.Addition]) -> answers.NewElement:
    with request.changing() as changes:
        if not (keys := _NEW.get(request.asked.kind)):
            raise Refusal("bad-request", "there is no such kind of element", hint="reload the page")
        if request.asked.text:
            keys = keys | {"text": request.asked.text}
        return add(request, Words.ADD_ELEMENT.of(), changes, keys)


def add(
    request: Request[queries.Addition], label: Sentence, changes: Changes, keys: dict[str, Plain]
) -> answers.NewElement:
    """After the chosen element, or on top of the face."""
    if box := request.asked.box:
        (kind, own), *rest = keys.items()
        keys = {kind: own, "box": [f"{length:g}" for length in box], **dict(rest)}
    if request.asked.element:
        spot = _entry(changes, request.asked.element)
        changes.insert(spot.parent, int(spot.path[-1]) + 1, keys)
        return saved(request, label, changes, 1)
    name = request.asked.layout
    changes.insert(_layout(changes, name), len(changes.game.layouts[name]), keys)
    request.save(label, changes)
    return {"element": list(siblings_of(changes.live, f"{name}@"))[-1]}


def copy_element(request: Request[queries.Choice]) -> answers.NewElement:
    with request.changing() as changes:
        changes.duplicate(_entry(changes, request.asked.element))
        return saved(request, Words.COPY_ELEMENT.of(), changes, 1)


def delete_element(request: Request[queries.Several]) -> answers.NewElement:
    with request.changing() as changes:
        names = request.asked.element, *request.asked.others
        # From the last, so that the others keep their numbers.
        for spot in sorted({_entry(changes, name) for name in names}, reverse=True):
            changes.delete(spot)
        request.save(Words.DELETE_ELEMENT.of(), changes)
    return {"element": ""}


def move_element(request: Request[queries.Move]) -> answers.NewElement:
    with request.changing() as changes:
        spot, by = _entry(changes, request.asked.element), request.asked.by
        index = int(spot.path[-1])
        changes.move(spot.parent, index, index + by)
        return saved(request, Words.REORDER.of(), changes, by)


def saved(
    request: Request[queries.Choice], label: Sentence, changes: Changes, by: int
) -> answers.NewElement:
    """With the name of the element that then stands so far from where the chosen one stood."""
    layout, way = _way(request.asked.element, changes.live)
    request.save(label, changes)
    name, numbers = f"{layout}@", [number for number, _ in way]
    for number in (*numbers[:-1], numbers[-1] + by):
        name = "".join(list(siblings_of(changes.live, name))[number : number + 1]) + "."
    return {"element": name.removesuffix(".")}


def _way(element: str, live: LiveGame) -> tuple[str, list[tuple[int, Node]]]:
    """The chosen element's layout, and each element on the way to it with its number."""
    element_named(live, element)
    layout, _, keys = element.rpartition("@")
    way = []
    for steps in accumulate(keys.split("."), "{}.{}".format):
        siblings = siblings_of(live, name := f"{layout}@{steps}")
        way.append((list(siblings).index(name), siblings[name]))
    return layout, way


def _layout(changes: Changes, name: str) -> Spot:
    written = next((key for key in changes.game.layouts if key == name), None)
    if written is None:
        hint = "add it under `layouts` in a text editor"
        raise Refusal("unknown-layout", f"there is no layout '{name}'", hint=hint)
    return changes.section(place_of(written))


def _entry(changes: Changes, element: str) -> Spot:
    """The chosen element in its list. Its place will not do: that of an alias is its anchor's."""
    if changes.live.errors:  # faulty elements are left out, so its numbers may not be the file's
        return changes.spot(element_named(changes.live, element).place)
    layout, way = _way(element, changes.live)
    steps: list[str | int] = []
    for number, node in way[:-1]:
        steps += [number, next(key for key in CHILDREN if key in node.written)]
    return _layout(changes, layout).at(*steps, way[-1][0])
