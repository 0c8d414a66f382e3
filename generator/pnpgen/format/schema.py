"""The schema of game.yaml."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from pnpgen.diagnostics import Problem, Report, suggestion
from pnpgen.files import scalars
from pnpgen.files.values import BLANK, Map, Seq, Text, Value
from pnpgen.format.basics import (
    COLOR,
    DISTANCE,
    EXTENT,
    LANGUAGE,
    NAMES,
    NUMBER,
    NUMERIC,
    RANGE,
    TEXT,
    TRUTH,
    WHERE,
    WHOLE,
)
from pnpgen.format.elements import ELEMENT, LAYOUT, STYLE
from pnpgen.format.forms import (
    Anything,
    Choice,
    Either,
    Form,
    ListOf,
    MapOf,
    Record,
    Row,
    Scalar,
    Schema,
    Then,
)
from pnpgen.format.nodes import Check, Overrides
from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.format.reading import READING
from pnpgen.format.warnings import ALLOW
from pnpgen.graphics.geometry import Size

FORMAT = 1
MOST_BLEED = 20
SIZES: dict[str, Size] = {
    "poker": (63, 88),
    "poker-us": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59, 92),
    "mini-euro": (44, 68),
    "mini-us": (41, 63),
    "tarot": (70, 120),
    "square": (70, 70),
}
SHAPES = ("square", "rounded", "round", "hex")
_SHAPES = {shape: shape for shape in SHAPES} | {"hexagon": "hex", "rect": "square"}


def _size(text: Text) -> Size | float:
    if text.lower() in SIZES:
        return SIZES[text.lower()]
    if not re.match(r"[-+.\d]", text):
        hint = f"write [width, height] or a preset; {suggestion(text, SIZES)}"
        raise Problem("bad-value", f"unknown size '{text}'", text.place, hint)
    if re.search("[xX×]", text):
        return scalars.width_by_height(text, 1)
    return scalars.length(text, 1)


def _shape(text: Text) -> Text:
    """A name, or the path of a drawing."""
    if re.search(r"\.svgz?(#|$)|^icon:", text, re.IGNORECASE):
        return text
    if text.lower() not in _SHAPES:
        hint = f"name a shape or an SVG file; {suggestion(text, _SHAPES)}"
        raise Problem("bad-value", f"unknown shape '{text}'", text.place, hint)
    return Text(_SHAPES[text.lower()], text.place)


class _Size(Scalar):
    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(SIZES)}, super().schema()]}


class _Rows(Form):
    """Items, or the rows of a shared table. Their fields are the author's, so they pass as read."""

    expected = "a list of mappings, or the path of a file"

    def read(self, value: Value, report: Report) -> list[Map]:
        if value == "":
            return []
        if not isinstance(value, Seq):
            raise self.mismatch(value, "start each entry with '- '")
        for row in value:
            if not isinstance(row, Map):
                message = "expected an entry with fields, such as `- name: Spark`"
                report.error("bad-value", message, row.place, "give each field a name and a colon")
        return [row for row in value if isinstance(row, Map)]

    def schema(self) -> Schema:
        reserved = {
            key: form.schema() | {"description": meaning} for key, (form, meaning) in ITEM.items()
        }
        return {"type": "array", "items": {"type": "object", "properties": reserved}}


class _Items(_Rows):
    """The list may name files, whose rows are in their place before the schema is applied."""

    def schema(self) -> Schema:
        row = super().schema()["items"]
        return {"type": "array", "items": row | {"type": ["object", "string"]}}


class _OrPath(Form):
    """A section that may stand in a file of its own, which is read before the schema is applied."""

    def __init__(self, form: Form) -> None:
        self.expected, self._form = form.expected, form

    def read(self, value: Value, report: Report) -> Any:
        return self._form.read(value, report)

    def schema(self) -> Schema:
        return {"anyOf": [self._form.schema(), {"type": "string"}]}


ITEM: dict[str, tuple[Form, str]] = {
    "id": (TEXT, "names the item; by default it comes from its name, else its row"),
    "count": (WHOLE, "the number of copies; 1 by default, and 0 leaves it out"),
    "front": (TEXT, "the layout of its front, in place of the component's"),
    "back": (TEXT, "the layout of its back, or none"),
    "extends": (TEXT, "the id of an item of this component to take missing fields from"),
}
_ROWS = _OrPath(_Rows())
_BLEED = Scalar(
    f"a length from 0 to {MOST_BLEED} mm",
    partial(scalars.length, least=0, most=MOST_BLEED),
    *NUMERIC,
)
_SIZE = Either(
    "a preset, a length or [width, height]",
    {
        Text: _Size("a preset, or a length of 1 mm or more", _size, *NUMERIC),
        Seq: Row("[width, height]", EXTENT, EXTENT),
    },
)
_WITH_COMMAS = Then(NAMES, lambda names, _: dict.fromkeys(names, "commas"))
_LISTS = Either(
    "fields, or a mapping of `field: letters`",
    {Text: _WITH_COMMAS, Seq: _WITH_COMMAS, Map: MapOf(Choice("commas", "letters"))},
)
COMPONENT = Record(
    {
        "kind": (Choice(*PIECE_KINDS), "what sort of piece it is; card by default"),
        "title": (TEXT, "its name in the rulebook's list of parts"),
        "size": (_SIZE, "a preset, one length, or [width, height]"),
        "shape": (
            Scalar("a shape, or the path of an SVG", _shape, "string"),
            "what it is cut to: square, rounded, round, hex, or the outline of an SVG",
        ),
        "radius": (DISTANCE, "of the corners of a rounded piece"),
        "bleed": (_BLEED, "how far the art runs past the cut"),
        "safe": (DISTANCE, "how far text must keep from the cut; 3 mm by default"),
        "allow": (ALLOW, "warnings to keep quiet for this component"),
        "cut_line": (TRUTH, "print a hairline along the cut"),
        "front": (TEXT, "the layout of the front"),
        "back": (TEXT, "the layout of the back"),
        "keep_back": (TRUTH, "the back matters to play, so `--sides fronts` prints it to glue on"),
        "items": (
            _OrPath(_Items()),
            "a list, or the paths of one or more YAML files or spreadsheets",
        ),
        "sheet": (TEXT, "the sheet of the workbook that holds the items"),
        "source": (TEXT, "the Google Sheet that `pnpgen pull` fills that workbook from"),
        "tidy": (
            Record({"count": (TEXT, "the quantity column, or none")}),
            "{count: COLUMN}: read that table as a bare one is, repairs and all",
        ),
        "defaults": (MapOf(Anything()), "fields for the items that lack them"),
        "computed": (
            MapOf(TEXT),
            "field: an expression, for the items that have no value of their own",
        ),
        "product": (
            ListOf(MapOf(Anything()), or_one=True),
            "field: a list, a range or a table's name; makes an item for every combination",
        ),
        "lists": (_LISTS, "fields whose text is a list; or field: commas or letters"),
        "faces": (ListOf(Anything()), "of a die: what `$face` is on each of the six"),
        "holds": (NAMES, "of a box: the card components in it; all by default"),
        "side": (TEXT, "of a box: the layout of the two long sides"),
        "top": (TEXT, "of a box: the layout of the lid and the bottom"),
    }
)
_CHANCE = Record(
    {
        "draw": (WHOLE, "the copies drawn"),
        "at_least": (WHOLE, "how many of them must be picked ones; 1 by default"),
        "min": (NUMBER, "the lowest odds allowed"),
        "max": (NUMBER, "the highest odds allowed"),
    }
)


def _chance(keys: dict[str, Any], value: Value) -> dict[str, Any]:
    if "draw" not in keys or not keys.keys() & {"min", "max"}:
        hint = "write it like {draw: 6, at_least: 1, min: 0.5}"
        raise Problem("empty-check", "a chance needs `draw`, and `min` or `max`", value.place, hint)
    return keys


RULES: dict[str, tuple[Form, str]] = {
    "count": (RANGE, "that many copies"),
    "sum": (MapOf(RANGE), "field: what it adds up to over all copies"),
    "mean": (MapOf(RANGE), "field: its average over the copies that have it"),
    "distinct": (MapOf(RANGE), "field: how many different values it has"),
    "unique": (NAMES, "no two items share these fields' values"),
    "share": (RANGE, "the picked copies are that fraction of `of`"),
    "chance": (
        Then(_CHANCE, _chance),
        "the exact odds of drawing picked copies from the shuffled `of`",
    ),
    "refers": (MapOf(TEXT), "field: the COMPONENT.FIELD or TABLE.FIELD that has all its values"),
    "same": (Choice("back", "front"), "that side has the same elements on all of them"),
}


def _check(keys: dict[str, Any], value: Value) -> Check:
    assert isinstance(value, Map)
    if not any(value.get(key) for key in RULES):
        hint = f"add one of: {', '.join(RULES)}"
        raise Problem("empty-check", "this check states nothing that must hold", value.place, hint)
    if value.get("of") in ("", []):
        hint = "name a component in `of`"
        raise Problem("empty-check", "this check picks nothing", value.place, hint)
    # With a key misread, the rest would check something that the author did not mean.
    rules = {key: keys[key] for key in RULES if key in keys} if len(keys) == len(value) else {}
    of = keys.get("of", ())
    name = keys.get("name") or f"{' and '.join(rules)} of {', '.join(of)}"
    where, per = keys.get("where", {}), keys.get("per", ())
    source, note = keys.get("source", ""), keys.get("note", "")
    variant = keys.get("variant", BLANK)
    return Check(name, of, where, per, rules, source, note, value.place, variant)


CHECK = Record(
    {
        "name": (TEXT, "what reports call it"),
        "variant": (TEXT, "the variant that it is of; the whole game by default"),
        "of": (NAMES, "a component, or a list of them"),
        "where": (WHERE, "field: a value, a list or {min, max}"),
        "per": (NAMES, "it must hold for each value of these fields"),
        **RULES,
        "source": (Choice("stated", "deduced", "chosen"), "where the figure comes from"),
        "note": (TEXT, "a remark for reports"),
    },
    "of",
)


def _copies(text: Text) -> Text | int:
    if not text:
        raise ValueError(text)
    return text if scalars.as_number(text) is None else scalars.whole(text)


VARIANT = Record(
    {
        "where": (WHERE, "field: a value, a list or {min, max}; only these items stay"),
        "count": (
            Scalar("a whole number, or the name of a field", _copies, *NUMERIC),
            "the field that holds the copies, or a number for every item",
        ),
    }
)


class _Variant(MapOf):
    """Its `title`, beside the components that differ in it. One of those may be called so."""

    def read(self, value: Value, report: Report) -> dict[str, Any]:
        if not isinstance(value, Map) or not isinstance(title := value.get("title"), Text):
            return super().read(value, report)
        rest = Map({key: entry for key, entry in value.items() if key != "title"}, value.place)
        return {"title": title} | super().read(rest, report)

    def schema(self) -> Schema:
        title = {"anyOf": [TEXT.schema(), VARIANT.schema()], "description": "the variant's name"}
        return super().schema() | {"properties": {"title": title}}


OVERRIDES = Record(
    {
        "font": (TEXT, "the default font in this language"),
        "fonts": (MapOf(TEXT), "font: the font to use in its place"),
        "styles": (MapOf(STYLE), "style: keys to change"),
        "pictures": (MapOf(TEXT), "path: the picture to use in its place"),
        "keywords": (MapOf(TEXT), "more keywords, for this language's words"),
        "fields": (MapOf(NAMES), "field: the column that holds its translation"),
    }
)
RULEBOOK = Record(
    {
        "font": (TEXT, "the font of the rules' text"),
        "title_font": (TEXT, "the font of the headings"),
        "color": (COLOR, "the colour of the headings"),
        "tint": (COLOR, "the pale colour behind examples and table heads"),
    }
)
_DPI = Scalar("a number from 10 to 2400", partial(scalars.number, least=10, most=2400), *NUMERIC)
_CHECKS = ListOf(Then(CHECK, _check))
GAME = Record(
    {
        "format": (WHOLE, f"the version of the game format: {FORMAT}"),
        "title": (TEXT, "the game's name"),
        "version": (TEXT, "of the game; it is on each sheet's label and in the manifest"),
        "language": (LANGUAGE, "the language that the content is written in; en by default"),
        "font": (TEXT, "the font of texts that name none"),
        "dpi": (_DPI, "lets any length be written in px"),
        "allow": (ALLOW, "warnings to keep quiet in the whole game"),
        "keywords": (_OrPath(MapOf(TEXT)), "word or sign: the markup that takes its place"),
        "icons": (_OrPath(MapOf(TEXT)), "name: picture, for use in any text as <name>"),
        "tables": (_OrPath(MapOf(_ROWS)), "name: rows that items share"),
        "links": (_OrPath(MapOf(TEXT)), "field: the table whose ids it holds"),
        "reading": (READING, "how a table, a folder of pictures or a PDF gives components"),
        "components": (_OrPath(MapOf(_OrPath(COMPONENT))), "id: a deck or other set of pieces"),
        "variants": (_OrPath(MapOf(_Variant(VARIANT))), "name: its title, and what differs in it"),
        "styles": (_OrPath(MapOf(STYLE)), "name: keys that elements share"),
        "layouts": (_OrPath(MapOf(_OrPath(LAYOUT))), "name: elements, drawn in order"),
        "checks": (
            _OrPath(_CHECKS),
            "what must be true of the pieces",
        ),
        "languages": (
            _OrPath(MapOf(Then(OVERRIDES, lambda keys, _: Overrides(**keys)))),
            "code: the fonts, styles and pictures that differ in that language",
        ),
        "rulebook": (_OrPath(RULEBOOK), "the look of the rulebook"),
    },
    "components",
)
SECTIONS = tuple(key for key, (form, _) in GAME.keys.items() if isinstance(form, _OrPath))


def game_with(wrapped: Callable[[Form], Form]) -> Record:
    """Like `GAME`, but for the forms of its layouts and its checks, which are slow to read."""
    forms = {"layouts": MapOf(_OrPath(wrapped(LAYOUT))), "checks": wrapped(_CHECKS)}
    keys = {key: (_OrPath(form), GAME.keys[key][1]) for key, form in forms.items()}
    return Record({**GAME.keys, **keys}, "components")


def json_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A pnpgen game",
        **GAME.schema(),
        "required": [],
        "anyOf": [{"required": ["components"]}, {"required": ["reading"]}],
        "$defs": {"element": ELEMENT.schema()},
    }
