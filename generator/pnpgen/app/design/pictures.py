"""Routes that give an element or one item its picture, and frame that."""

import base64
import re
from contextlib import suppress
from pathlib import PurePosixPath

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, as_typed
from pnpgen.app.design.choosing import component_of, element_of, item_of, layouts_shown
from pnpgen.app.design.elements import add, saved
from pnpgen.app.design.item_edits import held, is_read, set_field
from pnpgen.app.editor import Target
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.naming import numbered
from pnpgen.app.requests import Request
from pnpgen.content.model import Item
from pnpgen.diagnostics import Problem, Refusal
from pnpgen.files import stock
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.folder import Folder
from pnpgen.files.names import file_stem
from pnpgen.files.values import Text
from pnpgen.format import placeholders
from pnpgen.format.nodes import Node
from pnpgen.importers.art.folder import SUFFIXES
from pnpgen.pictures.stock import stock_svg
from pnpgen.pictures.store import Pictures
from pnpgen.resolve.styles import styled
from pnpgen.text.fonts import Fonts

FRAMING = ("focus", "zoom")
_MOST_ICONS = 150
_WORD = re.compile(r"[^][, ]+")  # of `[20%, 50%]`, which a table's cell holds as `20% 50%`


def icons(request: Request[queries.Search]) -> answers.Icons:
    word, found = request.asked.search, list[answers.Icon]()
    first_names: dict[object, str] = {}  # an icon may have several
    for name in stock.search(word):
        first_names.setdefault(stock.find(name), name)
    names = list(first_names.values())
    for name in names[:_MOST_ICONS]:
        with suppress(Problem):
            drawing = base64.b64encode(stock_svg(Text(stock.PREFIX + name))).decode()
            found.append({"name": name, "picture": f"data:image/svg+xml;base64,{drawing}"})
    return {"icons": found, "total": len(names)}


def choose_picture(request: Request[queries.Addition]) -> answers.NewElement:
    """A stock icon, or the file that is the body. Where none is chosen, it is a new element."""
    with request.changing() as changes:
        asked, label = request.asked, Words.CHOOSE_PICTURE.of()
        path = stock.PREFIX + asked.icon if asked.icon else kept(changes, asked.name, request.body)
        node = element_of(request, changes.live) if asked.element else None
        image = path.replace("$", "$$")
        if not asked.for_all and is_read(changes.game, item_of(request, changes.live)):
            _set(changes, request, _picture_column(changes, request), path)
            request.save(label, changes)
            return {"element": ""}
        if not node or node.kind != "image":
            if not asked.for_all:
                _set(changes, request, field := _new_field(changes, request, "image", ""), path)
                image = f"${field}"
            return add(request, label, changes, {"image": image})
        if asked.for_all:
            changes.put(changes.spot(node.place).at("image"), image)
        else:
            _show(changes, request, node, path)
        return saved(request, label, changes, 0)


def frame_picture(request: Request[queries.ValueEdit]) -> answers.Saved:
    """Its `focus` or its `zoom`, for this one item."""
    live, key = request.opened.live, request.asked.name

    def holds() -> str:
        node = element_of(request, live)
        if key not in FRAMING or node.kind != "image":
            raise Refusal("bad-request", "only a picture can be framed", hint="reload the page")
        return framed(live, node, item_of(request, live), key)

    def put(changes: Changes, value: str) -> None:
        node = element_of(request, live)
        usual = _framing(live, node, key)
        names = placeholders.names(usual)
        if not names:
            field = _from_field(changes, request, node, key, " ".join(_WORD.findall(usual)))
        elif placeholders.is_lone(usual) and _is_field(changes, request, names[0]):
            field = names[0]
        else:
            raise cannot_edit(f"this `{key}` is made from other fields", "change those")
        _set(changes, request, field, value)

    return request.put(
        Words.FRAME_PICTURE.of(), Target(holds, put), request.asked.value, request.asked.was
    )


def framed(live: LiveGame, node: Node, item: Item, key: str) -> str:
    """Its `focus` or its `zoom` on this item, as that would be typed in a field."""
    usual = _framing(live, node, key)
    if placeholders.is_lone(usual):
        return held(item, placeholders.names(usual)[0])
    return " ".join(_WORD.findall(usual))


def _framing(live: LiveGame, node: Node, key: str) -> str:
    """Its `focus` or its `zoom` as it might be typed, whether that is its own or its style's."""
    if key in node.written:
        return as_typed(node.written[key])
    values, templates, *_ = styled(node, live.workspace.edition(live.game.language))
    if key in templates:
        return as_typed(templates[key])
    if key not in values:
        return ""
    if key == "zoom":
        return f"{values[key]:g}"
    return " ".join(f"{100 * share:g}%" for share in values[key])


def _picture_column(changes: Changes, request: Request[queries.Choice]) -> str:
    """A reading's look has a place for it. A new one gets its role by its name."""
    game, deck = changes.game, component_of(request, changes.game).id
    tabs = (tab for tab in game.reading.tabs if tab.deck == deck) if game.reading else ()
    return next((c.header for tab in tabs for c in tab.columns if c.role == "picture"), "Art")


def _is_field(changes: Changes, request: Request[queries.Choice], name: str) -> bool:
    """Of the items, and not a part of one, or a name that a repeat or a `with` gives."""
    return name.casefold() in map(str.casefold, component_of(request, changes.game).field_names)


def _show(changes: Changes, request: Request[queries.Choice], node: Node, path: str) -> None:
    """On this item alone, which takes a field."""
    template, spot = as_typed(node.written["image"]), changes.spot(node.place)
    parts = placeholders.split(template)
    if len(parts) == 1:
        _set(changes, request, _from_field(changes, request, node, "image", parts[0]), path)
        return
    prefix = parts[0]
    is_whole = placeholders.is_lone(template) or parts[::2] == [stock.PREFIX, ""]
    if is_whole and _is_field(changes, request, parts[1]) and path.startswith(prefix):
        _set(changes, request, parts[1], path.removeprefix(prefix))
    elif "fallback" in node.written:
        raise cannot_edit("this picture's name is made from other fields", "change those")
    else:  # the field may have other uses, such as in checks
        changes.put(spot.at("fallback"), template)
        _set(changes, request, _from_field(changes, request, node, "image", ""), path)


def _from_field(
    changes: Changes, request: Request[queries.Choice], node: Node, key: str, usual: str
) -> str:
    """The element's key now comes from a new field, whose name this gives."""
    field = _new_field(changes, request, key, usual)
    changes.put(changes.spot(node.place).at(key), f"${field}")
    return field


def _new_field(changes: Changes, request: Request[queries.Choice], key: str, usual: str) -> str:
    """Every item that may show the layout has the `usual` value, until it gets its own."""
    game, asked = changes.game, request.asked
    layout = asked.element.rpartition("@")[0] or getattr(asked, "layout", "")
    users = {component for component, _, shown in layouts_shown(game) if layout in shown}
    users.add(component_of(request, game))
    taken = {name.casefold() for one in users for name in one.field_names}
    field = next(name for name in numbered(key, joint="_") if name not in taken)
    for component in users:
        changes.put(changes.section(component.place).at("defaults", field), usual)
    return field


def _set(changes: Changes, request: Request[queries.Choice], field: str, value: str) -> None:
    component = component_of(request, changes.game)
    set_field(changes, component, item_of(request, changes.live), field, value)


def kept(changes: Changes, file: str, data: bytes) -> str:
    """In `art/`, under a name that replaces nothing."""
    given, folder = PurePosixPath(file), changes.game.folder
    if (suffix := given.suffix.lower()) not in SUFFIXES:
        hint = f"drop a file that ends in {', '.join(SUFFIXES)}"
        raise Refusal("bad-picture", f"'{given.name}' is not a picture", hint=hint)
    name = changes.add_file(f"art/{file_stem(given.stem, 'picture')}", suffix, data, reuse=True)
    trial = Folder(folder.path, {name: data})
    Pictures(trial, Fonts(trial, changes.game.language)).get(Text(name))
    return name
