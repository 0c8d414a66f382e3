"""Where on the card each column of a bare table goes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.language import DEFAULT
from pnpgen.importers.table.palette import is_written_color
from pnpgen.tables import words

Test = Callable[[Column], bool]
_MOST_BADGES = 12
_MOST_DETAILS = 10
_MOST_COLORS = 1000
_LONGEST_DETAIL = 44  # letters, with its label
_TEMPLATE = re.compile(r"\{\{.*\}\}")
_WORDING = words.TEXT | words.TITLE | {"side"}
_NOT_A_TITLE = words.PICTURE | words.CATEGORY | words.NOTE | words.MAYBE_CATEGORY | words.COLOR


@dataclass
class Roles:
    pictures: list[Column] = field(default_factory=list)
    white_art: list[str] = field(default_factory=list)  # among those: it needs a dark ground
    back: Column | None = None  # of pictures
    back_text: list[Column] = field(default_factory=list)
    title: Column | None = None
    cost: Column | None = None
    category: Column | None = None
    color: Column | None = None  # the one whose values choose the colour
    badges: list[Column] = field(default_factory=list)
    body: list[Column] = field(default_factory=list)
    flavor: Column | None = None
    details: list[Column] = field(default_factory=list)  # a word or two each
    notes: list[Column] = field(default_factory=list)  # small print
    unprinted: list[Column] = field(default_factory=list)
    language: str = DEFAULT  # of the words that are printed


def assign(columns: list[Column], pictures: list[Column], *, text_backs: bool = True) -> Roles:
    """Each role takes its columns from those that are left."""
    left = [column for column in columns if column.values and column not in pictures]

    def take_all(test: Test, most: int | None = None) -> list[Column]:
        taken = list(filter(test, left))[:most]
        gone = set(taken)
        left[:] = [column for column in left if column not in gone]
        return taken

    def take(*tests: Test) -> Column | None:
        found = _first(left, tests)
        take_all(lambda column: column is found)
        return found

    roles = Roles()
    roles.back = _first(pictures, [lambda c: c.mentions(words.BACK)])
    roles.pictures = [column for column in pictures if column is not roles.back]
    if text_backs and not roles.back:
        backs = _for_the_back(left)
        roles.back_text = take_all(lambda c: c in backs)
    worded = take_all(lambda c: c.is_worded and not c.is_called(words.FLAVOR | words.TITLE))
    roles.color = _first(left, _COLOR_TESTS)
    roles.title = take(*_TITLE_TESTS)
    roles.unprinted = take_all(_is_for_a_tool) if roles.title or worded or len(left) > 1 else []
    roles.cost = take(lambda c: c.has_figures and c.longest <= 4 and c.is_called(words.COST))
    lines = [column for column in left if column.one_line]
    category = _first(lines, (*_CATEGORY_TESTS, lambda c: c is roles.color and c.longest <= 30))
    roles.category = take(lambda c: c is category)
    if not roles.color and roles.category and len(roles.category.distinct) <= _MOST_COLORS:
        roles.color = roles.category
    roles.badges = take_all(_is_badge, _MOST_BADGES)
    roles.notes = take_all(_is_small_print)
    roles.flavor = take(lambda c: c.mentions(words.FLAVOR) and c.longest > 15)
    # With no other text on the card, short facts are what it is about.
    wordy = roles.pictures or worded or not all(map(_is_detail, left))
    roles.details = take_all(lambda c: _is_detail(c) and bool(wordy or _is_aside(c)), _MOST_DETAILS)
    roles.body = sorted([*worded, *left], key=_is_prose)  # short facts first
    if not (roles.title or roles.body or roles.pictures):
        _fill_the_middle(roles)
    return roles


def _for_the_back(columns: list[Column]) -> list[Column]:
    """Those that are called so, or the one answer to a question."""
    shown = [column for column in columns if not _is_for_a_tool(column)]
    backs = [c for c in shown if c.mentions(words.BACK) and c.is_called(words.BACK | _WORDING)]
    answers = [column for column in shown if column.mentions(words.ANSWER - {"a"})]
    if len(shown) == 2 and shown[0].words == {"q"}:
        answers = shown[1:]
    is_quiz = len(answers) == 1 and any(
        c.is_called(words.QUESTION | {"text"}) and c.mentions(words.QUESTION) for c in shown
    )
    found = backs or (answers if is_quiz else [])
    return found if len(found) < len(shown) else []


def _fill_the_middle(roles: Roles) -> None:
    if roles.flavor:
        roles.body, roles.flavor = [roles.flavor], None
    elif spare := roles.badges or roles.details or roles.notes:
        roles.title = spare.pop(0)
    elif roles.category:
        roles.title, roles.category = roles.category, None


def _first(columns: list[Column], tests: Iterable[Test]) -> Column | None:
    return next((column for test in tests for column in columns if test(column)), None)


def _is_short(column: Column) -> bool:
    return column.longest <= 70 and sum(map(len, column.values)) <= 32 * len(column.values)


def _is_called_title(column: Column) -> bool:
    prose = sum(map(len, column.values)) > 70 * len(column.values)
    french_count = column.has_figures and "nombre" in column.words
    return column.is_called(words.TITLE) and not prose and not french_count


def _reads_like_names(column: Column) -> bool:
    if column.has_figures or column.hidden or not _is_short(column):
        return False
    if column.mentions(_NOT_A_TITLE | words.TEXT | words.FLAVOR | words.ID):
        return False
    sentences = sum(value.endswith((".", "?")) for value in column.values)
    named = len(column.values) - sentences
    varied = len(column.distinct) >= 0.6 * len(column.values)
    return varied and named >= 0.7 * len(column.cells) and not _is_for_a_tool(column)


def _has_groups(column: Column) -> bool:
    """A few short words, each on several cards."""
    few = 2 <= len(column.distinct) <= min(12, len(column.values) * 0.67)
    truths = (
        not words.TRUTH.isdisjoint(words.words_of(v)) and " " not in v for v in column.distinct
    )
    filled = len(column.values) >= 0.8 * len(column.cells)
    return few and filled and column.longest <= 20 and not column.has_figures and not any(truths)


def _is_for_a_tool(column: Column) -> bool:
    """Colour codes, another generator's settings, and what the workbook hides."""
    settings = (is_written_color(v) or _TEMPLATE.fullmatch(v) for v in column.distinct)
    if column.mentions(words.COLOR) or column.header.startswith("@"):
        return column.hidden or any(settings)
    return column.hidden or all(settings)


def _is_badge(column: Column) -> bool:
    serial = len(column.distinct) == len(column.cells) and column.is_called(words.ID | {"card"})
    serial |= column.cells[:20] == [str(number) for number in range(1, 21)]
    return column.has_figures and not serial and "id" not in column.words


def _is_aside(column: Column) -> bool:
    """For the designer more than for the players."""
    is_remark = column.mentions(words.NOTE | words.PICTURE | words.ID)
    return is_remark and not column.mentions(words.TEXT)


def _is_small_print(column: Column) -> bool:
    return _is_aside(column) and not _is_detail(column) and column.longest <= 200


def _is_detail(column: Column) -> bool:
    if column.is_called(words.TEXT) or column.is_called(words.STATS) or not column.named:
        return False
    short = column.longest <= (_LONGEST_DETAIL if _is_aside(column) else 16)
    return short and column.one_line and column.longest + len(column.label) <= _LONGEST_DETAIL


def _is_prose(column: Column) -> bool:
    return column.longest > 30 or column.mentions(words.TEXT)


def _is_number_of(column: Column) -> bool:
    return column.has_figures or column.mentions(words.ID)


_TITLE_TESTS: tuple[Test, ...] = (
    _is_called_title,
    lambda c: c.mentions(words.TITLE) and not c.mentions(_NOT_A_TITLE) and _is_short(c),
    lambda c: c.is_called(words.MAYBE_TITLE) and _is_short(c) and not _is_number_of(c),
    _reads_like_names,
    lambda c: c.words == {"id"} and not re.search(r"\d", "".join(c.values)) and _is_short(c),
)
_CATEGORY_TESTS: tuple[Test, ...] = (
    lambda c: c.is_called(words.CATEGORY) and c.longest <= 45,
    lambda c: c.is_called(words.MAYBE_CATEGORY) and c.longest <= 45 and not c.has_figures,
    lambda c: c.is_called(words.COLOR) and c.longest <= 30,
    lambda c: _has_groups(c) and not c.mentions(words.TEXT | words.NOTE | words.PICTURE),
)
_COLOR_TESTS: tuple[Test, ...] = (
    lambda c: c.is_called(words.COLOR) and len(c.distinct) <= _MOST_COLORS and c.longest <= 45,
    lambda c: (
        1 < len(c.distinct) <= _MOST_COLORS
        and all(map(is_written_color, c.distinct))
        and not c.mentions({"text", "font"})
    ),
)
