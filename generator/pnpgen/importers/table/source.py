"""A table as a source: guess its reading, show it, and make a game of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest
from pathlib import Path

from pnpgen.diagnostics import Place, Problem, Report, listed
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.names import file_stem, readable
from pnpgen.files.values import Map, Text
from pnpgen.format.reading import AUTO, Colour, Deck, Reading, Tab
from pnpgen.importers import templates
from pnpgen.importers.art.editable import files_of
from pnpgen.importers.art.folder import given_back
from pnpgen.importers.choices import NO_CHOICES, Choices
from pnpgen.importers.doubts import Doubt, Guess, Option
from pnpgen.importers.table.cards import colour_cells, read_cards, with_roles
from pnpgen.importers.table.colours import with_colours
from pnpgen.importers.table.columns import stored
from pnpgen.importers.table.decklist import deck_list
from pnpgen.importers.table.game import game_keys
from pnpgen.importers.table.guessing import Guessed, guessed_tab, guessed_tabs, header_rows
from pnpgen.importers.table.language import table_language
from pnpgen.importers.table.pictures import Gallery
from pnpgen.importers.table.roles import assign
from pnpgen.importers.table.sheets import Book, rows_of
from pnpgen.importers.table.words import Words
from pnpgen.progress import Progress
from pnpgen.tables.table import Table
from pnpgen.tables.worksheet import laid_out, row_number
from pnpgen.translate.sentences import Sentence, joined

_FIRST, _LAST = 30, 5  # rows of a preview
_MOST_OPTIONS = 9


def guess(folder: Folder, name: str, choices: Choices, report: Report, progress: Progress) -> Guess:
    templates.require_of_cards(template := choices.template or templates.AUTOMATIC)
    book = Book(folder, name, report)
    tabs = _tabs(book, choices)
    doubts = _doubts(book, choices, tabs)
    if choices.guess and doubts:  # only now may the pictures outside be read
        choices, tabs = _tried(book, choices, doubts[-1].options[0])
    columns = [column for tab in tabs for column in tab.columns]
    types = (cell for tab in tabs for cell in colour_cells(tab.columns))
    back = AUTO if str(choices.back) == AUTO else str(given_back(folder, choices) or "")
    reading = Reading(
        readable(name),
        tuple(Deck(tab.tab.deck, tab.size, back=back) for tab in tabs),
        tuple(replace(tab.tab, bleed=choices.art_bleed) for tab in tabs),
        language=table_language(columns, folder),
        colours=tuple(Colour(*pair) for pair in with_colours(types, {}).items()),
        pictures_in=_admitted(folder, choices.pictures),
        template=template,
    )
    _say_what_was_taken(book, tabs, report)
    return Guess(reading, doubts)


def make(reading: Reading, folder: Folder, report: Report, memo: Memo) -> Map:
    return game_keys(reading, folder, report, memo)


def files(reading: Reading, folder: Folder, report: Report) -> list[str]:
    names, book = [reading.source], Book(folder, reading.source, Report())
    gallery = Gallery(folder, reading.source, reading.pictures_in)
    paths = {
        path for tab in reading.tabs for path in read_cards(book, tab, gallery, Report()).paths
    }
    for path in sorted(paths | {deck.back for deck in reading.decks} - {"", AUTO}):
        with report.catching():
            names += files_of(Text(path, folder.place(path)), folder, report)
    return list(dict.fromkeys(names))


def preview(reading: Reading, folder: Folder, memo: Memo = NO_MEMO) -> dict[str, list[list[str]]]:
    """By sheet, its first and last rows: each is its number, and its cells from column A on."""
    shown = {}
    for sheet in Book(folder, reading.source, Report(), memo).visible:
        is_list = any(tab.header_row == 1 for tab in reading.tabs)
        if not isinstance(sheet, Table) and is_list and (listing := deck_list(sheet)):
            sheet = listing[0]
        if isinstance(sheet, Table):
            rows = [[str(n), *map(str, row)] for n, row in enumerate([sheet.names, *sheet.rows], 1)]
        else:
            rows = list(map(laid_out, sheet.rows[:_FIRST] + sheet.rows[_FIRST:][-_LAST:]))
        shown[sheet.place.sheet] = rows[:_FIRST] + rows[_FIRST:][-_LAST:]
    return shown


def tab_for(
    folder: Folder, name: str, sheet: str, header_row: int | None = None, memo: Memo = NO_MEMO
) -> Tab:
    """The likeliest. Its deck is named after the sheet."""
    found = Book(folder, name, Report(), memo).sheet(sheet)
    row = header_rows(found)[0][0] if header_row is None else header_row
    tab = Tab(file_stem(found.place.sheet, "cards"), found.place.sheet, row)
    return guessed_tab(found, tab, NO_CHOICES, Gallery(folder, name)).tab


def as_now(reading: Reading, tab: Tab, folder: Folder, memo: Memo = NO_MEMO) -> Tab:
    """A stored one, with the header's row and the columns that its sheet has today."""
    sheet = Book(folder, reading.source, Report(), memo).sheet(tab.sheet)
    table = rows_of(sheet, tab, Report()).cards(tab.left_out, sheet, Report())
    columns = with_roles(table, tab)
    assign(columns, Gallery(folder, reading.source, reading.pictures_in))
    rows = [row_number([name]) for name in table.names if tab.header_row and name.place.cell]
    return replace(tab, header_row=max(rows, default=tab.header_row), columns=stored(columns))


def _admitted(folder: Folder, given: Path | None) -> str:
    """It may be named from where the user stands, or from the table's own folder."""
    if not given:
        return ""
    if not (path := given if given.is_dir() else folder.path / given).is_dir():
        message, hint = f"there is no folder '{given}'", "name the folder of the pictures"
        raise Problem("missing-file", message, Place(str(given)), hint)
    return "" if (name := folder.admit(path)) == "." else name


def _tabs(book: Book, choices: Choices) -> list[Guessed]:
    return guessed_tabs(book, choices, _admitted(book.folder, choices.pictures))


def _doubts(book: Book, choices: Choices, tabs: list[Guessed]) -> list[Doubt]:
    """Two at most: which sheets, and all else. The second waits for the first one's answer."""
    found, doubts = [], [doubt for tab in tabs for doubt in tab.doubts]
    if doubts and doubts[0].question.english == Words.WHICH_SHEETS:
        first, *doubts = doubts
        tried = ((option, _tried(book, choices, option)) for option in first.options)
        found.append(
            first._replace(options=[_counted(one, tabs) for one, (_, tabs) in tried if tabs])
        )
    if doubts and (choices.guess or not found):
        questions = {doubt.question.said(): doubt.question for doubt in doubts}
        question = joined(Words.TWO_QUESTIONS, questions.values())
        settled = choices._replace(sheet=tuple(tab.tab.sheet for tab in tabs)) if found else choices
        options = islice(_outcomes(book, settled, doubts[0], None), _MOST_OPTIONS)
        found.append(Doubt(question, doubts[0].place, list(options)))
    return found


def _outcomes(
    book: Book, choices: Choices, doubt: Doubt, before: Option | None
) -> Iterator[Option]:
    """Each option, with each way to settle what it leaves open; the likeliest ways first."""
    ways = []
    for option in doubt.options:
        more, tabs = _tried(book, choices, option)
        if before:
            both = joined(Words.TWO_ANSWERS, (before.outcome, option.outcome))
            both = before.outcome if before.outcome == option.outcome else both
            option = Option(both, before.flags + option.flags)
        if left := [other for tab in tabs for other in tab.doubts]:
            ways.append(_outcomes(book, more, left[0], option))
        elif tabs:
            ways.append(iter([_counted(option, tabs)]))
    yield from filter(None, chain.from_iterable(zip_longest(*ways)))


def _tried(book: Book, choices: Choices, option: Option) -> tuple[Choices, list[Guessed]]:
    """As if its flags were added. There are no tabs if it leaves no cards."""
    choices = choices.adding(option.flags)
    try:
        return choices, _tabs(book, choices)
    except Problem:
        return choices, []


def _counted(option: Option, tabs: list[Guessed]) -> Option:
    values = {"cards": sum(tab.total for tab in tabs), "how": option.outcome}
    return option._replace(outcome=Sentence(Words.OUTCOME, values))


def _say_what_was_taken(book: Book, tabs: list[Guessed], report: Report) -> None:
    for tab, columns, *_ in tabs:
        roles: dict[str, list[str]] = {}
        for column in columns:
            role = {"none": "not printed", "translation": f"--lang {column.language}"}
            roles.setdefault(role.get(column.role, column.role), []).append(f"'{column.header}'")
        said = [f"{role}: {listed(names)}" for role, names in roles.items()]
        said += [] if "count" in roles else ["each row is one card"]
        place = book.place._replace(sheet=tab.sheet)
        report.note("columns", "; ".join(said), place, "--column HEADER=ROLE changes one")
    taken = {tab.tab.sheet for tab in tabs}
    if others := [f"'{s.place.sheet}'" for s in book.visible if s.place.sheet not in taken]:
        message = f"these sheets are left out: {listed(others)}"
        report.note(
            "sheet-guessed", message, book.place, "--sheet NAME picks one, and may be repeated"
        )
