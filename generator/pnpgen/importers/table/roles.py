"""What each column is on the card. Headers count first, so that a new row seldom changes it."""

import re
from collections.abc import Callable

from pnpgen.importers.table.colours import is_written_color
from pnpgen.importers.table.columns import Column, having
from pnpgen.importers.table.counts import is_count
from pnpgen.importers.table.language import mark_translations, named_language
from pnpgen.importers.table.pictures import Gallery, names_pictures
from pnpgen.importers.table.rewording import holds_ticks
from pnpgen.tables import words

_MOST_STATS = 10
_TEMPLATE = re.compile(r"\{\{.*\}\}")
_BACK = words.BACK | words.TEXT | words.TITLE | words.PICTURE | {"side"}
_PARTS = {"icon", "symbol", "number", "colour", "color"}  # of a back, which has no place for them
_NO_TITLE = words.PICTURE | words.CATEGORY | words.MAYBE_CATEGORY | words.COLOR | words.ID
_NO_NAME = _NO_TITLE | words.NOTE  # as in `Artist name`
_TRUTHS = ("yes", "true", "false", "nein")
_WORDING = words.TEXT | words.FLAVOR | words.LINE


def assign(columns: list[Column], gallery: Gallery) -> None:
    """Gives a role to those that have none."""
    if all(column.role and (column.role != "translation" or column.of) for column in columns):
        return

    def every(role: str, test: Callable[[Column], object]) -> None:
        for column in having("", columns):
            column.role = role if test(column) else ""

    def one(role: str, *tests: Callable[[Column], object]) -> None:
        """The first that passes the first test, and so on; one with values before one without."""
        left = [] if having(role, columns) else having("", columns)
        found = (
            c
            for filled in (True, False)
            for test in tests
            for c in left
            if bool(c.values) == filled and test(c)
        )
        if column := next(found, None):
            column.role = role

    mark_translations(columns)
    for column in columns:
        if any(other.of == column.header for other in columns):
            column.words = frozenset(named_language(column.header)[1])
    one("count", is_count)
    every("none", lambda c: c.hidden or (not c.values and is_count(c)))
    every("none", lambda c: c.mentions(words.BACK) and c.mentions(_PARTS))
    every("back", lambda c: c.mentions(words.BACK) and c.is_called(_BACK) and len(columns) > 1)
    every("picture", lambda c: names_pictures(c, gallery))
    one("colour", lambda c: not c.mentions({"text", "font"}) and _are_all(is_written_color, c))
    every("none", lambda c: len(columns) > 1 and _is_for_a_tool(c))
    every("text", holds_ticks)
    if _is_quiz(columns):
        one("back", lambda c: c.mentions(words.ANSWER))
    one(
        "title",
        lambda c: c.is_called(words.TITLE) and c.length <= 70 and not _is_french_count(c),
        lambda c: c.mentions(words.TITLE) and not c.mentions(_NO_NAME) and _has_names(c),
        lambda c: c.is_called(words.MAYBE_TITLE) and _has_names(c),
        lambda c: _may_be_title(c, columns) and 2 * len(c.distinct) > len(c.values),
        lambda c: _may_be_title(c, columns) and c is columns[0],
        lambda c: c.words == {"id"} and _has_names(c) and not re.search(r"\d", "".join(c.values)),
    )
    one("cost", lambda c: c.is_called(words.COST) and c.length <= 12 and not c.is_prose)
    one("flavour", lambda c: c.mentions(words.FLAVOR))
    one("type", lambda c: c.is_called(words.CATEGORY) and c.length <= 45)
    # Alone, a column of colours' names is the type: it prints, and gives the colour too.
    one("colour" if having("type", columns) else "type", lambda c: c.is_called(words.COLOR))
    every("none", lambda c: _is_aside(c) and max(map(len, c.cells), default=0) > 200)
    every("small-print", _is_aside)
    one(
        "type",
        lambda c: c.is_called(words.MAYBE_CATEGORY) and _has_names(c),
        lambda c: len(columns) > 2 and _has_kinds(c) and having("title", columns),
    )
    is_stat = words.STATS | words.MEASURE
    every("stat", lambda c: c.has_figures or (not c.values and c.is_called(is_stat)))
    every("text", lambda _: True)
    for column in having("stat", columns)[_MOST_STATS:]:
        column.role = "text"
    if not any(c.values for c in columns if c.role in ("title", "text", "picture", "flavour")):
        spare = (c for role in ("stat", "small-print", "type") for c in having(role, columns))
        if first := next((c for c in spare if c.values), None):
            first.role = "title"


def _are_all(test: Callable[[str], object], column: Column) -> bool:
    return bool(column.values) and all(map(test, column.distinct))


def _is_for_a_tool(column: Column) -> bool:
    """Colour codes, and another generator's settings."""
    if column.mentions(words.COLOR) and not column.is_called(words.COLOR):
        return any(map(is_written_color, column.distinct))
    return _are_all(lambda value: is_written_color(value) or _TEMPLATE.fullmatch(value), column)


def _is_french_count(column: Column) -> bool:
    """In Spanish, Nombre is the name."""
    return "nombre" in column.words and column.has_figures


def _is_quiz(columns: list[Column]) -> bool:
    """A question with one answer. Several are choices, and stay on the front."""
    answers = [c for c in columns if c.mentions(words.ANSWER) and c.role != "translation"]
    asks = any(
        c.mentions(words.QUESTION) and c.is_called(words.QUESTION | {"text"}) for c in columns
    )
    return asks and len(answers) == 1 and (answers[0].words != {"a"} or len(columns) <= 3)


def _has_names(column: Column) -> bool:
    return bool(column.values) and not column.has_figures and not column.is_prose


def _may_be_title(column: Column, columns: list[Column]) -> bool:
    """`Status` may, in the first column."""
    is_other = column.mentions(_NO_TITLE | _WORDING) or (
        _is_aside(column) and column is not columns[0]
    )
    return _has_names(column) and not is_other and 2 * len(column.values) > len(column.cells)


def _has_kinds(column: Column) -> bool:
    """A word or two, on most cards."""
    values = column.values
    if not _has_names(column) or column.mentions(_WORDING | words.COST):
        return False
    is_short = 2 < column.length <= 16 and "".join(values).count(" ") <= len(values)
    is_other = re.search(r"\d", column.header) or values[0].casefold() in _TRUTHS
    return is_short and len(values) >= 0.75 * len(column.cells) and not is_other


def _is_aside(column: Column) -> bool:
    """For the designer more than for the players."""
    is_serial = len(column.distinct) == len(column.cells) and column.is_called(words.ID)
    is_remark = column.mentions(words.NOTE | words.PICTURE | {"id"})
    return (is_serial or is_remark) and not column.mentions(words.TEXT)
