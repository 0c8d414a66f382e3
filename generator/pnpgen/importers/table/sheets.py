"""The sheets of a workbook that are asked for, each as a deck."""

from collections.abc import Iterable

from pnpgen.diagnostics import Problem, Report, listed
from pnpgen.files.folder import Folder
from pnpgen.files.names import UniqueNames, file_stem
from pnpgen.files.values import Seq
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.deck import Deck, read_deck
from pnpgen.tables.opening import no_sheets, open_tabs, visible_sheets
from pnpgen.tables.sheet_choice import choose_sheet, lists_pieces, ranked
from pnpgen.tables.worksheet import Tab, Worksheet

COMPONENT = "cards"
_ALL = "all"


def read_decks(
    folder: Folder, name: str, entries: Seq | None, report: Report, choices: Choices
) -> dict[str, Deck]:
    """By their components' names. `entries` is what the file holds, if it is YAML."""
    if entries is not None:
        if choices.sheet:
            raise no_sheets(choices.sheet[0], entries.place)
        return {COMPONENT: read_deck(folder, name, entries, report, choices)}
    sheets = _chosen(folder, name, choices.sheet or (), report)
    if len(sheets) == 1:
        return {COMPONENT: read_deck(folder, name, sheets[0], report, choices)}
    decks, names, lacking = {}, UniqueNames(), []
    for sheet in sheets:
        try:
            deck = read_deck(folder, name, sheet, report, choices)
        except Problem as problem:
            if problem.diagnostic.code != "unknown-column":
                raise
            lacking.append(problem)  # --count-column is for the sheets that have that column
            deck = read_deck(folder, name, sheet, report, choices._replace(count_column=None))
        decks[names.claim(file_stem(sheet.place.sheet, "sheet"))] = deck
    if len(lacking) == len(sheets):
        raise lacking[0]
    _name_translations_alike(decks.values())
    return decks


def sheet_suffix(folder: Folder, name: str, choices: Choices) -> str:
    """For the names of files, so that one sheet's do not replace another's."""
    if not choices.sheet:
        return ""
    chosen = [sheet.place.sheet for sheet in _chosen(folder, name, choices.sheet, Report())]
    usual = ranked(visible_sheets(open_tabs(folder, name, Report())))[:1]
    if chosen == [sheet.place.sheet for sheet in usual]:
        return ""
    is_all = len(chosen) > 1 and _ALL in map(str.casefold, choices.sheet)
    return "-" + (_ALL if is_all else file_stem(" ".join(chosen), "sheet"))


def _name_translations_alike(decks: Iterable[Deck]) -> None:
    """A game has one column for each field and language, whichever component it is in."""
    fields: dict[tuple[str, str], str] = {}
    for deck in decks:
        for language, source, column in deck.translations:
            column.field = fields.setdefault((language, source.field.casefold()), column.field)


def _chosen(folder: Folder, name: str, wanted: tuple[str, ...], report: Report) -> list[Worksheet]:
    tabs, place = open_tabs(folder, name, report), folder.place(name)
    found: list[Worksheet] = []
    for sheet in wanted or (None,):
        every = _every(tabs, report) if sheet and sheet.casefold() == _ALL else None
        if every is None:
            found.append(choose_sheet(tabs, place, sheet, report, bare=True))
        else:
            found += every or [choose_sheet(tabs, place, None, report, bare=True)]
    return list({sheet.place.sheet: sheet for sheet in found}.values())


def _every(tabs: list[Tab], report: Report) -> list[Worksheet] | None:
    """Those that list cards. None if a sheet is itself called All."""
    if any(tab.name.strip().casefold() == _ALL for tab in tabs):
        return None
    sheets = visible_sheets(tabs)
    decks = list(filter(lists_pieces, sheets))
    if decks and (others := [sheet.place for sheet in sheets if not lists_pieces(sheet)]):
        names = listed(f"'{place.sheet}'" for place in others)
        message = f"sheets that do not look like lists of cards are left out: {names}"
        report.warning("sheet-guessed", message, others[0], "another --sheet NAME adds one")
    return decks
