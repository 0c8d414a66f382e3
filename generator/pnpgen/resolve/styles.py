"""An element's keys, with its styles and its language's changes laid under them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pnpgen.diagnostics import NOWHERE, Problem, Report
from pnpgen.files.scalars import pixels_at
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import BLANK, Map, Text, Value
from pnpgen.format import placeholders
from pnpgen.format.basics import TEXT
from pnpgen.format.elements import KINDS
from pnpgen.format.markup import Changes, Look
from pnpgen.format.nodes import Attributes, Node
from pnpgen.graphics.colors import Color
from pnpgen.resolve.elements import Origin, TextStyle
from pnpgen.resolve.words import Wording
from pnpgen.translate.edition import Edition

KeyValues = Mapping[str, Any]
_WORDING_KEYS = ("plural", "number", "context", "skip_blank", "keywords")
_TEXT_KEYS = frozenset((*TextStyle._fields, "bold", *_WORDING_KEYS))
_PAINTS = ("fill", "stroke", "color", "background")
_CLEAR = Color(0, 0, 0, 0)
_NO_CHANGE = Attributes({}, {})


class Styled(NamedTuple):
    """All that can be worked out about an element before its item is known."""

    values: dict[str, Any]
    templates: dict[str, Value]  # but for a text's own words
    gradients: dict[str, list[str]]  # the templates that are one, with the fields in each
    origin: Origin
    text_parts: tuple[Wording, TextStyle] | None  # None if they depend on the item


def styled(node: Node, edition: Edition) -> Styled:
    layers = []
    is_own_picture = node.kind == "image" and not _shows_stock_icon(node)
    for name in node.attributes.values.get("style", ()):
        for styles in (edition.game.styles, edition.overrides.styles):
            layer = styles.get(name, _NO_CHANGE)
            # In a style that texts use too, `color` may be meant for the letters alone.
            if is_own_picture and name in edition.game.styles_of_texts:
                layer = Attributes(
                    *({k: v for k, v in keys.items() if k != "color"} for keys in layer)
                )
            layers.append(layer)
    values: dict[str, Any] = {}
    templates: dict[str, Value] = {}
    for layer in (*layers, node.attributes):
        given = {*layer.values, *layer.templates}
        for key in given | ({"bold", "weight"} if given & {"bold", "weight"} else set()):
            values.pop(key, None)
            templates.pop(key, None)
        values |= {key: layer.values[key] for key in layer.values if key in KINDS[node.kind]}
        templates |= {
            key: layer.templates[key] for key in layer.templates if key in KINDS[node.kind]
        }
    for key, template in list(templates.items()):
        if key != "text" and not placeholders.occur_in(template):  # it only waited for the kind
            with suppress(Problem):  # which each item then reports
                values[key] = read_key(node.kind, key, template, edition.game.dpi)
                del templates[key]
    paints = among(templates, _PAINTS).items()
    gradients = {key: placeholders.names_in(one) for key, one in paints if isinstance(one, Map)}
    allow = values.get("allow", ())
    if node.kind != "text":
        return Styled(values, templates, gradients, Origin(node.place, allow=allow), None)
    words = values["text"] = templates.pop("text")
    assert isinstance(words, Text)
    label = " and ".join(f"'{name}'" for name in placeholders.names(words)) or "the text"
    fixed = text_parts(values, edition) if _TEXT_KEYS.isdisjoint(templates) else None
    return Styled(values, templates, gradients, Origin(node.place, label, allow), fixed)


def among(keys: KeyValues, names: Iterable[str]) -> dict[str, Any]:
    return {name: keys[name] for name in names if name in keys}


def _shows_stock_icon(node: Node) -> bool:
    values, templates = node.attributes
    return str(values.get("image", templates.get("image"))).startswith(PREFIX)


def tag_node(name: str) -> Node:
    """A text with just that style, whose keys are what its tag changes."""
    return Node("text", Attributes({"style": (name,)}, {"text": BLANK}), (), NOWHERE)


def tag_changes(keys: KeyValues, size: float, edition: Edition) -> Changes:
    """`size` is that of the text that the tag stands in."""
    changes = {key: keys[key] for key in Look._fields if key in keys}
    changes |= {key: _CLEAR for key in ("color", "stroke") if changes.get(key, _CLEAR) is None}
    if "bold" in keys:
        changes.setdefault("weight", 700 if keys["bold"] else 400)
    if "size" in keys:
        changes["scale"] = keys["size"] / size
    if "font" in keys:
        changes["font"] = font_in(edition, keys["font"])
    return tuple(changes.items())


def read_key(kind: str, key: str, value: Value, dpi: float) -> Any:
    """Raises a Problem for the first thing that is wrong with it."""
    form, _ = KINDS[kind][key]
    if form is TEXT and isinstance(value, Text):  # as each card's picture is
        return value
    report = Report()
    with pixels_at(dpi):
        found = form.read(value, report)
    for fault in report:
        raise Problem.of(fault)
    return found


def text_parts(keys: KeyValues, edition: Edition) -> tuple[Wording, TextStyle]:
    given = among(keys, TextStyle._fields)
    given.setdefault("weight", 700 if keys.get("bold") else 400)
    given["font"] = font_in(edition, keys.get("font", BLANK))
    return Wording(keys["text"], **among(keys, _WORDING_KEYS)), TextStyle(**given)


def font_in(edition: Edition, font: Text = BLANK) -> Text:
    """The font that this language sets text in, where the author chose `font`."""
    font = font or edition.overrides.font or edition.game.font
    return edition.overrides.fonts.get(font, font)
