"""A bare table -> the files of a game that prints the same cards, and can be changed."""

import posixpath
from pathlib import Path

from pnpgen.content.rows import rows_of
from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.folder import Folder
from pnpgen.files.names import readable
from pnpgen.files.values import DeadLink, Map, Text
from pnpgen.format.emphasis import marked_up
from pnpgen.importers.art.editable import files_of
from pnpgen.importers.choices import NO_CHOICES, Choices
from pnpgen.importers.google_sheets import tab_in
from pnpgen.importers.load import read_start
from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.deck import Deck
from pnpgen.importers.table.emblems import emblems
from pnpgen.importers.table.game import game_yaml
from pnpgen.importers.table.joining import joined
from pnpgen.importers.table.sheets import read_decks
from pnpgen.tables import words
from pnpgen.tables.csv_file import line_for
from pnpgen.tables.delimited import read_delimited
from pnpgen.tables.table import make_table

_OF_THE_FILE = ("guessed-encoding", "stray-quote")  # a copy would warn again
_HEADING = "# Made from {}. `pnpgen build` prints it, and `pnpgen app .` shows your changes.\n"


def editable_game(
    path: Path,
    report: Report,
    choices: Choices = NO_CHOICES,
    source: tuple[str, bytes] | None = None,
    *,
    target: Path | None = None,
) -> dict[str, bytes]:
    """game.yaml, the table and its pictures, by their paths in the new game's folder.

    `source` is the address and the contents of a workbook that is not saved yet.
    `target` is the new folder, in which the table itself may lie.
    """
    choices.require_suited_to("a table")
    folder = Folder(path.parent, {path.name: source[1]} if source else None)
    entries = read_start(folder, path.name, report)
    if isinstance(entries, Map):
        hint = "edit it where it is; --from copies a game's folder, or a bare table"
        raise Problem("no-game", "this game has no folder of its own", Place(str(path)), hint)
    decks = read_decks(folder, path.name, entries, report, choices)
    is_in_doubt = any(found.code in _OF_THE_FILE for found in report)
    is_one_tab = source and tab_in(source[0]) and not choices.sheet  # even once it is renamed
    files: dict[str, bytes] = {}
    sources = {}
    for component, deck in decks.items():
        _report_faults(deck, report)
        files |= _pictures(deck, folder, report, is_fetched=bool(source))
        if source or (not is_in_doubt and _reads_the_same(deck)):
            table, chosen = readable(path.name), deck.place.sheet
            files[table] = folder.read(path.name)
        else:
            suffix, data = _written_anew(deck)
            table, chosen = f"{component}.{suffix}", ""
            if target and (target / table).exists() and (target / table).samefile(path):
                table = f"{component}-tidy.{suffix}"
            files[table] = data
        items = [f"items: {quoted(table)}  # a row for each card"]
        if not deck.counted:
            items += ["defaults: {count: 1}  # a `count` column would give each card its own"]
        if chosen and not is_one_tab:
            items += [f"sheet: {quoted(chosen)}"]
        if source:
            counted = quoted(deck.counted.header) if deck.counted else "none"
            items += [f"source: {quoted(source[0])}  # `pnpgen pull` fetches it again"]
            items += [f"tidy: {{count: {counted}}}  # it is read as a bare table is"]
        sources[component] = game_yaml(deck, readable(path.stem), items)
    text = _HEADING.format(quoted(readable(path.name))) + joined(sources, decks)
    return {"game.yaml": text.encode(errors="replace")} | files


def _report_faults(deck: Deck, report: Report) -> None:
    """A cell that cannot be printed would stop the new game's first build."""
    for column in (column for column in deck.columns if column not in deck.roles.unprinted):
        report.extend(cell.fault for cell in column.cells if isinstance(cell, DeadLink))


def _pictures(deck: Deck, folder: Folder, report: Report, is_fetched: bool) -> dict[str, bytes]:
    """The cell of a picture that cannot be read is emptied, since it would stop the build.

    A fetched workbook is kept as it came, so there the user has to bring the picture.
    """
    outcome = "add it before you build" if is_fetched else "this card is left without a picture"
    files: dict[str, bytes] = {}
    if back := deck.art.given_back:
        files |= files_of(back.picture, folder, report)
    for column in filter(None, (*deck.roles.pictures, deck.roles.back)):
        for index, cell in enumerate(column.cells):
            name = posixpath.normpath(cell.replace("\\", "/"))
            try:
                if cell and name not in files:
                    files |= files_of(Text(name, cell.place), folder, report)
            except Problem as problem:
                message = f"{problem}, so {outcome}"
                report.add(problem.diagnostic._replace(severity="warning", message=message))
                column.cells[index] = Text("", cell.place)
    return files


def _reads_the_same(deck: Deck) -> bool:
    """Whether the file, as it is, gives a component these very items without a complaint."""
    if not deck.sheet:
        return False
    report = Report()
    with report.catching():
        rows = rows_of(make_table(deck.sheet, report), report)
        return rows == deck.items() and all(found.severity == "note" for found in report)
    return False


def _as_typed(column: Column, deck: Deck) -> list[Text]:
    """With its looks as markup, unless its cells also name something."""
    pictured = emblems(deck.roles)
    if column.field == "id" or column in (deck.roles.color, pictured and pictured.column):
        return column.cells
    return [marked_up(cell, ()) for cell in column.cells]


def _written_anew(deck: Deck) -> tuple[str, bytes]:
    """A suffix and the contents: CSV, unless some row would be taken for a total or the like."""
    columns = [column for column in deck.columns if column is not deck.counted]
    if deck.counted:
        columns.insert(0, columns.pop())  # `count`, in place of the column that it came from
    elif any(words.is_quantity(column.field) for column in columns):  # which a game would take
        columns.insert(0, Column(Text(), [Text("1")] * len(columns[0].cells), field="count"))
    names = [column.field for column in columns]
    rows = list(map(list, zip(*(_as_typed(column, deck) for column in columns), strict=True)))
    text, report = "".join(f"{line_for(row)}\n" for row in (names, *rows)), Report()
    table = make_table(read_delimited(text, "", report), report)
    in_doubt = report.errors or any(found.code == "doubtful-row" for found in report)
    if (table.names, table.rows) == (names, rows) and not in_doubt:
        return "csv", text.encode("utf-8-sig")  # Excel needs the mark
    entries = (zip(map(quoted, names), map(quoted, row), strict=True) for row in rows)
    lines = ("- " + "\n  ".join(map(": ".join, entry)) + "\n" for entry in entries)
    return "yaml", "".join(lines).encode()
