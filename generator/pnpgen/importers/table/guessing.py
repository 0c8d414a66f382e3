"""The likeliest reading of a table under the user's choices, with what these leave open."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from pnpgen.diagnostics import Place, Problem, Report, excerpt, listed, unknown
from pnpgen.files.names import UniqueNames, file_stem
from pnpgen.files.values import place_of
from pnpgen.format.reading import Tab
from pnpgen.graphics.geometry import Size
from pnpgen.importers.art.cards import in_words
from pnpgen.importers.choices import Choices
from pnpgen.importers.doubts import Doubt, Option
from pnpgen.importers.flag_values import spelled_size
from pnpgen.importers.table.columns import Column, columns_of, having, stored
from pnpgen.importers.table.counts import counted_names, is_count, likelihood
from pnpgen.importers.table.decklist import deck_list
from pnpgen.importers.table.finished import likely_sizes
from pnpgen.importers.table.pictures import Gallery, folder_outside, is_file_name
from pnpgen.importers.table.roles import assign
from pnpgen.importers.table.rows import row_key, rows_named
from pnpgen.importers.table.sheet_sets import sheet_sets, sheets_named
from pnpgen.importers.table.sheets import Book, Sheet, in_short, rows_of
from pnpgen.importers.table.words import Words
from pnpgen.tables import words
from pnpgen.tables.header_search import find_header, is_certain, is_data, rivals
from pnpgen.tables.quantities import quantity
from pnpgen.tables.side_tables import without_side_tables
from pnpgen.tables.table import Table, tidy_rows
from pnpgen.tables.worksheet import Worksheet, column_letter, follows, row_number, width_of
from pnpgen.translate.sentences import Sentence

NONE = "none"
COMPONENT = "cards"
_KEPT_OUT = ("a total", "a heading")  # these are named in the reading, as they may go stale
_PHRASE = re.compile(r"\d+ (?!x )[a-zà-ÿ]")  # `10 squats` may be one card


class Guessed(NamedTuple):
    tab: Tab
    columns: list[Column]
    doubts: list[Doubt]  # whose outcomes do not say the number of cards yet
    size: Size | None = None

    @property
    def total(self) -> int:
        counts = having("count", self.columns)
        numbers = map(quantity, counts[0].cells) if counts else [1] * len(self.columns[0].cells)
        return sum(1 if number is None else number for number in numbers)


def option(english: str, *flags: str, **values: object) -> Option:
    return Option(Sentence(english, values), flags)


def _each(flag: str, values: Sequence[str]) -> Iterator[str]:
    return chain.from_iterable((flag, str(value)) for value in values)


def guessed_tabs(book: Book, choices: Choices, pictures_in: str) -> list[Guessed]:
    """The first one's doubts start with that about the sheets, if there is one."""
    sheets, *others = [sheets_named(book, choices.sheet)] if choices.sheet else sheet_sets(book)
    gallery, names, found = Gallery(book.folder, book.name, pictures_in), UniqueNames(), []
    headers = [header_rows(sheet) for sheet in sheets]
    for sheet, rows in zip(sheets, headers, strict=True):
        # Among several sheets, --header-row is for those whose header is in doubt.
        if choices.header_row is not None and (rows[1:] or all(len(r) == 1 for r in headers)):
            rows = [(choices.header_row, "")]
        deck = names.claim(file_stem(sheet.place.sheet, "sheet")) if sheets[1:] else COMPONENT
        tab = Tab(deck, sheet.place.sheet, rows[0][0])
        one = guessed_tab(sheet, tab, choices, gallery, is_alone=not sheets[1:])
        found.append(_sized(one, gallery, book, choices))
        if rows[1:]:
            found[-1].doubts.insert(0, _header_doubt(rows, sheet))
    columns = [column for one in found for column in one.columns]
    _require_known(choices, found, book.place)
    if not choices.pictures and (outside := folder_outside(columns, gallery, book.folder)):
        shown = f"'{outside.resolve().name}'"
        yes = option(Words.PICTURES, "--pictures", str(outside), folder=shown)
        no = option(Words.NO_PICTURES, "--pictures", str(book.folder.path))
        found[-1].doubts.append(Doubt(Sentence(Words.PICTURES_OUTSIDE, {}), book.place, [yes, no]))
    if others:
        options = list(map(_sheets_option, (sheets, *others)))
        found[0].doubts.insert(0, Doubt(Sentence(Words.WHICH_SHEETS, {}), book.place, options))
    return found


def _sized(one: Guessed, gallery: Gallery, book: Book, choices: Choices) -> Guessed:
    if choices.size:
        return one._replace(size=choices.size)
    sizes = likely_sizes(one.columns, gallery, book.folder, choices)
    if sizes[1:]:
        options = [
            option(Words.OF_SIZE, "--size", spelled_size(size), size=in_words(size))
            for size in sizes
        ]
        one.doubts.append(Doubt(Sentence(Words.WHICH_SIZE, {}), book.place, options))
    return one._replace(size=next(iter(sizes), None))


def _header_doubt(rows: list[tuple[int, str]], sheet: Sheet) -> Doubt:
    shown = rows[0][1] or rows[1][1]
    is_list = isinstance(sheet, Worksheet) and deck_list(sheet)
    question, yes = (Words.IS_LIST, Words.LIST) if is_list else (Words.IS_HEADER, Words.HEADER)
    options = [
        option(yes if n else Words.NO_HEADER, "--header-row", str(n), row=row) for n, row in rows
    ]
    return Doubt(Sentence(question, {"row": shown}), sheet.place, options)


def _sheets_option(sheets: list[Sheet]) -> Option:
    names = [sheet.place.sheet for sheet in sheets]
    shown = listed(f"'{name}'" for name in names)
    return option(Words.FROM_SHEETS, *_each("--sheet", names), sheets=shown)


def _require_known(choices: Choices, found: list[Guessed], place: Place) -> None:
    """A column or a row that a flag names must be on one of the sheets."""
    for name in (*(name for name, _ in choices.column or ()), choices.count_column or NONE):
        if name.lower() != NONE and not any(_column(name, one.columns) for one in found):
            headers = (column.header for one in found for column in one.columns)
            raise unknown("column", name, place_of(name, place), headers)
    for key in set(choices.leave_out or ()) - {NONE}:
        if not any(key in one.tab.left_out for one in found):
            hint = "name a row by its first filled cell, which no other row may start with"
            raise Problem("unknown-row", f"{excerpt(key)} names no one row", place, hint)


def guessed_tab(
    sheet: Sheet, tab: Tab, choices: Choices, gallery: Gallery, *, is_alone: bool = True
) -> Guessed:
    """`tab` has no columns yet."""
    rows, doubts = rows_of(sheet, tab, Report()), []
    names = rows.table.names
    if not rows.table.rows:
        hint = "add a row for each card below the header"
        raise Problem("empty-table", "this table has no cards in it", sheet.place, hint)
    if choices.header_row is None and _runs_across(rows.table):
        message = "this table seems to have a card in each column, and it must have one in each row"
        hint = "copy it, and paste it into a new sheet with Paste Special > Transpose"
        raise Problem("no-header", message, sheet.place, hint, case="across")
    keys = [row_key(odd.row, names) for odd in rows.odd if odd.sure and odd.what in _KEPT_OUT]
    unsure = [odd.row for odd in rows.odd if not odd.sure]
    if choices.leave_out is not None:
        keys += [key for key in choices.leave_out if rows_named([key], rows.table)]
    elif unsure:
        keys += (asked := list(dict.fromkeys(row_key(row, names) for row in unsure)))
        shown = listed(map(in_short, unsure), 3)
        out = option(Words.WITHOUT_ROWS, *_each("--leave-out", asked), names=shown)
        kept = option(Words.WITH_ROWS, "--leave-out", NONE, names=shown)
        question = Sentence(Words.ARE_CARDS, {"rows": len(unsure), "names": shown})
        doubts.append(Doubt(question, unsure[0][0].place, [out, kept]))
    columns = columns_of(rows.cards(keys, sheet, Report()))
    for name, role in choices.column or ():
        if column := _column(name, columns):
            column.role = role
    doubts += _count(columns, choices.count_column, is_alone)
    assign(columns, gallery)
    doubts += _back(columns, choices)
    if not (choices.count_column or having("count", columns)):
        doubts += _counts_in_names(columns)
    tab = replace(tab, left_out=tuple(dict.fromkeys(keys)), columns=stored(columns))
    return Guessed(tab, columns, doubts)


def _runs_across(table: Table) -> bool:
    """Its first column reads as a header would, and its first row does not."""
    labels = [row[0] for row in table.rows]
    is_wordy = any(words.is_quantity(one) or one.casefold() in words.TEXT for one in labels)
    are_headings = 2 * sum(map(words.is_heading, labels)) > len(labels) > 1
    is_headed = not table.names[1:] or any(map(words.is_heading, table.names[1:]))
    return is_wordy and are_headings and not is_headed


def header_rows(sheet: Sheet) -> list[tuple[int, str]]:
    """The numbers that the header's row may have, the likeliest first, each with its cells."""
    if isinstance(sheet, Table):
        return [(1, "")]
    if deck_list(sheet):
        phrases = [row for row in sheet.rows if _PHRASE.match(row[0])]
        is_unclear = 2 * len(phrases) > len(sheet.rows)
        return [(1, in_short(phrases[0])), (0, "")] if is_unclear else [(1, "")]
    if not (rows := tidy_rows(without_side_tables(sheet, Report()))):
        return [(0, "")]
    at = find_header(rows)
    top, below = rows[at], rows[at + 1 :]
    found = row_number(top), in_short(top)
    if is_data(top, below):
        is_plain = len(top) == 1 and len(top[0]) < 25 and not re.search(r"[\d.!?]", top[0])
        return [(0, ""), found] if is_plain and below else [(0, "")]
    above = rivals(rows, at)
    is_joined = above and follows(top, rows[at - 1]) and width_of(top) > 1
    if is_joined and not any(map(words.is_quantity, top)):  # so those above it may be cards
        return [found, (row_number(rows[above[0]]), in_short(rows[above[0]])), (0, "")]
    columns = (Column(name, [row[n] for row in below]) for n, name in enumerate(top))
    heads_prose = any(c.is_prose and c.header.isalpha() for c in columns)
    return [found] if heads_prose or is_certain(top, below) else [found, (0, "")]


def _column(name: str, columns: list[Column]) -> Column | None:
    """By its header, else by its letter."""
    known = {column_letter(column.header).lower(): column for column in columns}
    known |= {column.header.casefold(): column for column in columns}
    return known.get(" ".join(name.split()).casefold() or NONE)


def _shown(column: Column) -> str:
    return f"'{column.header}'" if column.named else f"{column.header} ({listed(column.values, 3)})"


def _count(columns: list[Column], wanted: str | None, is_alone: bool) -> Iterator[Doubt]:
    """Marks the likeliest. --count-column is for those of several sheets that have that column."""
    left = having("", columns)
    sure = sorted((c for c in left if is_count(c) and c.values), key=lambda c: len(c.words))
    if wanted and (chosen := _column(wanted, columns)):
        for column in having("count", columns):
            column.role = ""
        chosen.role = "count"
    elif wanted and wanted.lower() == NONE:
        for column in filter(is_count, left):
            column.role = "stat"
    elif not having("count", columns):
        odds = {c: likelihood(c, c is columns[0]) for c in left} if not sure else {}
        rivals = sure or sorted(filter(odds.get, left), key=lambda c: -odds[c])[:4]
        is_likely = bool(sure) or max(odds.values(), default=0) > 1
        if is_likely:
            rivals[0].role = "count"
        if rivals and not (sure and all(column.cells == sure[0].cells for column in sure)):
            yield _count_doubt(rivals, is_likely, is_alone)


def _count_doubt(rivals: list[Column], is_likely: bool, is_alone: bool) -> Doubt:
    def flags(column: Column | None) -> Iterator[str]:
        if is_alone:
            return _each("--count-column", [column.header if column else NONE])
        roles = [f"{column.header}=count"] if column else [f"{c.header}=stat" for c in rivals]
        return _each("--column", roles)

    options = [option(Words.COUNT, *flags(column), column=_shown(column)) for column in rivals]
    options.insert(len(options) * is_likely, option(Words.ONE_EACH, *flags(None)))
    return Doubt(Sentence(Words.WHICH_COUNT, {}), rivals[0].header.place, options)


def _counts_in_names(columns: list[Column]) -> Iterator[Doubt]:
    for names in filter(None, map(counted_names, having("title", columns))):
        question = Sentence(Words.IN_NAMES, {"name": excerpt(names[0])})
        yield Doubt(question, names[0].place, [option(Words.ONE_EACH, "--count-column", NONE)])


def _back(columns: list[Column], choices: Choices) -> Iterator[Doubt]:
    """`Back text` beside `Back icon` may be a part of a back, and a few words may name kinds."""
    said = [_column(name, columns) for name, _ in choices.column or ()]
    parts = [c for c in columns if c.mentions(words.BACK) and c.role not in ("back", "translation")]
    for column in having("back", columns):
        is_odd = parts or (not column.is_prose and 3 * len(column.distinct) <= len(column.values))
        if is_odd and column not in said and not any(map(is_file_name, column.values)):
            yes = option(Words.BACKS, "--column", f"{column.header}=back", column=_shown(column))
            no = option(Words.NO_BACKS, "--column", f"{column.header}=none")
            question = Sentence(Words.IS_BACK, {"column": _shown(column)})
            yield Doubt(question, column.header.place, [yes, no])
