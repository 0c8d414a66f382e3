"""Routes that change the elements of a layout."""

from collections.abc import Iterator

from pnpgen.app.describing import Json
from pnpgen.app.design.changes import Changes, Spot, as_meant, changing
from pnpgen.app.design.choosing import CHILDREN, element_of, way_to_element
from pnpgen.app.requests import Request
from pnpgen.diagnostics import Refusal
from pnpgen.files.editing import yaml_edits
from pnpgen.files.values import Plain, place_of
from pnpgen.format.basics import TEXT, TRUTH
from pnpgen.format.elements import KINDS, LAYOUT
from pnpgen.format.forms import Choice
from pnpgen.format.paints import PAINT

_NEW: dict[str, dict[str, Plain]] = {
    "text": {"text": "Text", "size": "10", "align": "center", "valign": "middle"},
    "image": {"image": "icon:crown"},
    "rect": {"shape": "rect", "fill": "goldenrod"},
    "ellipse": {"shape": "ellipse", "fill": "goldenrod"},
    "line": {"shape": "line", "stroke": "black"},
    "group": {"group": [{"shape": "rect", "fill": "wheat"}]},
    "flow": {"flow": [{"text": "First"}, {"text": "Second"}], "gap": "1"},
}


def schema(request: Request) -> Json:
    return {"kinds": {kind: list(_keys_of(kind)) for kind in KINDS}}


def save_key(request: Request) -> Json:
    """A blank takes the key away."""
    with changing(request) as changes:
        node, key = element_of(request, changes.game), request.get("key", str)
        typed, spot = request.get("value", str).strip(), changes.spot(node.place).at(key)
        is_text = key in KINDS[node.kind] and KINDS[node.kind][key][0] is TEXT
        if typed or key == node.kind:
            changes.put(spot, typed if is_text else as_meant(typed))
        elif key in node.written:
            changes.delete(spot)
        changes.save(f"Change {key}")
    return {}


def add_element(request: Request) -> Json:
    with changing(request) as changes:
        if not (keys := _NEW.get(request.get("kind", str))):
            raise Refusal("bad-request", "there is no such kind of element", hint="reload the page")
        added = add(changes, request, keys)
        changes.save("Add an element", shifts=True)
    return {"element": added}


def add(changes: Changes, request: Request, keys: dict[str, Plain]) -> str:
    """After the chosen element, or on top of the face. It gives the new one's name."""
    if box := request.get("box", list, []):
        keys = keys | {"box": list(map(str, box))}
    if request.get("element", str, ""):
        spot = _entry(changes, request)
        changes.insert(spot.parent, int(spot.path[-1]) + 1, keys)
        return _neighbour(request, 1)
    name = request.get("layout", str)
    entries = _layout(changes, name)
    last = len(changes.game.layouts[name])
    changes.insert(entries, last, keys)
    return f"{name}@{last}"


def copy_element(request: Request) -> Json:
    with changing(request) as changes:
        changes.duplicate(_entry(changes, request))
        changes.save("Copy an element", shifts=True)
    return {"element": _neighbour(request, 1)}


def delete_element(request: Request) -> Json:
    with changing(request) as changes:
        changes.delete(_entry(changes, request))
        changes.save("Delete an element", shifts=True)
    return {"element": ""}


def move_element(request: Request) -> Json:
    with changing(request) as changes:
        spot, by = _entry(changes, request), request.get("by", int)
        index, entries = int(spot.path[-1]), spot.parent.path
        changes.apply(spot.file, lambda data: yaml_edits.move(data, entries, index, index + by))
        changes.save("Reorder elements", shifts=True)
    return {"element": _neighbour(request, by)}


def _layout(changes: Changes, name: str) -> Spot:
    written = next((key for key in changes.game.layouts if key == name), None)
    if written is None:
        hint = "add it under `layouts` in a text editor"
        raise Refusal("unknown-layout", f"there is no layout '{name}'", hint=hint)
    return changes.section(place_of(written))


def _entry(changes: Changes, request: Request) -> Spot:
    """The chosen element in its list. Its place will not do: that of an alias is its anchor's."""
    if changes.live.errors:  # faulty elements are left out, so its numbers may not be the file's
        return changes.spot(element_of(request, changes.game).place)
    layout, way = way_to_element(request, changes.game)
    steps: list[str | int] = []
    for number, node in way[:-1]:
        steps += [number, next(key for key in CHILDREN if key in node.written)]
    return _layout(changes, layout).at(*steps, way[-1][0])


def _neighbour(request: Request, by: int) -> str:
    name = request.get("element", str)
    stem = name.rstrip("0123456789")
    return f"{stem}{int(name.removeprefix(stem)) + by}"


def _keys_of(kind: str) -> Iterator[Json]:
    for name in dict.fromkeys((kind, "box", *KINDS[kind])):
        form, meaning = KINDS[kind][name]
        options = form.options if isinstance(form, Choice) else ()
        if form is TRUTH:
            options = "true", "false"
        if form is not LAYOUT:
            yield {"name": name, "about": meaning, "options": options, "isPaint": form is PAINT}
