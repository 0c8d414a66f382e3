"""Reads a spreadsheet as it comes back from a translator, and finds the entry of each row."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import polib

from pnpgen.diagnostics import Place, Problem, Report, excerpt
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Text
from pnpgen.tables.opening import open_tabs, visible_sheets
from pnpgen.tables.worksheet import Uncomputed, Worksheet, column_letter, padded
from pnpgen.translate.migration import text_of_csv_cell
from pnpgen.translate.rows import COLUMNS, FOR_READING, STAMP, Slot, Stamp, digest, slots_of

MISPLACED = "misplaced-text"
_NO = ("", "0", "false", "no", "-")
_MARK = re.compile(r"\W*|[a-z\d]|xx+|yes|true|fuzzy|todo", re.IGNORECASE)
_CELL_ERROR = re.compile(r"#(NAME\?|(REF|VALUE|NUM|NULL|DIV/0|ERROR)!|N/A)|Err:\d+")


@dataclass
class Row:
    cells: dict[str, Text]  # of the columns that an export has
    others: list[Text]
    stamp: Stamp | None  # none if that column was dropped, or the file was made by hand
    slot: Slot | None = None  # none if the catalogue lacks its source

    def __getitem__(self, column: str) -> Text:
        return self.cells.get(column, BLANK)

    @property
    def text(self) -> Text:
        return self["translation"]

    @property
    def is_edited(self) -> bool:
        """An empty cell wipes nothing, so it is no edit."""
        return bool(self.text.strip()) and not (self.stamp and self.stamp.text == digest(self.text))

    @property
    def marked(self) -> bool | None:
        """None if the row does not say whether it needs work."""
        mark = self.cells.get("needs work")
        return None if mark is None else mark.strip().lower() not in _NO


def read_rows(
    path: Path, slots: Sequence[Slot], report: Report, data: bytes | None = None
) -> list[Row]:
    """Text that cannot be taken in is reported by its cell. `data` stands in for the file."""
    known = {
        text or ""
        for slot in slots
        for text in (slot.source, slot.text, slot.entry.tcomment, slot.entry.previous_msgid)
    }
    rows = [row for sheet in _sheets(path, data, report) for row in _rows(sheet, known)]
    finder, strays = _Finder(slots, rows), defaultdict(list)
    for row in rows:
        if isinstance(row.text, Uncomputed) or _CELL_ERROR.fullmatch(row.text.strip()):
            message = f"{at(row.text)} holds {excerpt(row.text)}, a formula without a result"
            hint = "type the text itself, with an apostrophe before a leading =, + or -"
            report.warning("cell-error", message, row.text.place, hint)
            row.cells["translation"] = Text("", row.text.place)
        finder.identify(row, report)
        for cell in _strays(row):
            strays[cell.place.sheet, column_letter(cell)].append((cell, row.text))
    for (cell, wanted), *more in strays.values():
        message = f"{excerpt(cell)} in {at(cell)} is not imported"
        if more:
            message += (
                f", nor are {len(more)} more in that column, down to {more[-1][0].place.cell}"
            )
        hint = f"a translation belongs in {at(wanted)}, and a remark under `comment`"
        report.warning(MISPLACED, message, cell.place, hint)
    return rows


def cells_of(path: Path, po: polib.POFile) -> dict[str, Text]:
    """Each translation's cell, by the id of its slot."""
    rows = read_rows(path, list(slots_of(po)), Report())
    return {row.slot.id: row.text for row in rows if row.slot}


def at(cell: Text) -> str:
    """The place of a text file's cell shows as a line, which a spreadsheet does not."""
    return f"cell {cell.place.cell}"


def loosely(text: str) -> str:
    """Spreadsheets are free with white space."""
    return " ".join(text.split())


def _heads(cells: Sequence[Text]) -> list[str]:
    return [loosely(cell).lower() for cell in cells]


def _header(sheet: Worksheet) -> list[Text]:
    """It may have been sorted in among the rows."""
    return next((row for row in sheet.rows if {"source", "translation"} <= {*_heads(row)}), [])


def _sheets(path: Path, data: bytes | None, report: Report) -> list[Worksheet]:
    """An export may have been split into several. A glossary may have the same two columns."""
    path = path.resolve() if path.is_symlink() else path
    folder = Folder(path.parent, None if data is None else {path.name: data})
    sheets = visible_sheets(open_tabs(folder, path.name, report))
    headed = [sheet for sheet in sheets if _header(sheet)]
    if not headed:
        raise _no_header(path, sheets)
    exported = [sheet for sheet in headed if {STAMP, "needs work"} & {*_heads(_header(sheet))}]
    named = [sheet for sheet in headed if sheet.place.sheet == "translation"]
    chosen = exported or named or headed
    for sheet in (sheet for sheet in sheets if sheet not in chosen):
        is_part = any(Stamp.read(cell) for row in sheet.rows for cell in row)
        message = f"the sheet '{sheet.place.sheet}' is not imported"
        hint = "if it holds translations, give it the header of an export"
        say = report.warning if is_part else report.note
        say(MISPLACED if is_part else "sheet-guessed", message, sheet.place, hint)
    return chosen


def _no_header(path: Path, sheets: Sequence[Worksheet]) -> Problem:
    message = "there are no columns named `source` and `translation` here"
    for row in (row for sheet in sheets for row in sheet.rows):
        if len(COLUMNS.keys() & _heads(row)) > 1 or _heads(row[:1]) == ["source"]:
            lacking = "translation" if "source" in _heads(row) else "source"
            cell = next((cell for cell in row if loosely(cell).lower() not in COLUMNS), row[0])
            hint = f"if that is the column of {at(cell)}, write `{lacking}` there"
            return Problem("bad-spreadsheet", f"no column is named `{lacking}`", cell.place, hint)
    hint = "import a file that `--export` made, with its header as it was"
    return Problem("bad-spreadsheet", message, Place(str(path)), hint)


def _rows(sheet: Worksheet, known: Container[str]) -> Iterator[Row]:
    heads = _heads(_header(sheet))
    columns = {name: heads.index(name) for name in COLUMNS if name in heads}
    is_above_header = True
    for cells in padded(sheet.rows, sheet.place):
        if _heads(cells)[: len(heads)] == heads:
            is_above_header = False
        elif not is_above_header or sum(map(bool, cells)) > 1:  # else it is a title
            if sheet.separator:
                cells = [Text(text_of_csv_cell(cell, known), cell.place) for cell in cells]
            named = {name: cells[column] for name, column in columns.items()}
            others = [cell for column, cell in enumerate(cells) if column not in columns.values()]
            yield Row(named, others, Stamp.read(named.get(STAMP, "")))


def _strays(row: Row) -> Iterator[Text]:
    """What was typed elsewhere in a row whose translation was left alone."""
    if row.is_edited and (row.stamp or not row.slot or row.text != row.slot.text):
        return
    if row.marked and not _MARK.fullmatch(row["needs work"].strip()):
        yield row.cells.pop("needs work")
    if row.stamp:
        filled = (name for name in FOR_READING if row[name].strip())
        yield from (row[name] for name in filled if not row.stamp.had(name, row[name]))
    elif not row.text.strip() and row["previous source"].strip():
        yield row["previous source"]
    if not row.text.strip() or row.stamp:
        yield from (cell for cell in row.others if any(map(str.isalpha, cell)))


class _Finder:
    def __init__(self, slots: Sequence[Slot], rows: Sequence[Row]) -> None:
        self._stamps = {row.stamp.id: row.stamp for row in rows if row.stamp}
        self._by_id: dict[str, Slot] = {}
        self._by_source: dict[str, list[Slot]] = defaultdict(list)
        for slot in sorted(slots, key=lambda slot: slot.entry.obsolete):
            if self._by_id.setdefault(slot.id, slot) is slot:
                self._by_source[loosely(slot.source)].append(slot)

    def identify(self, row: Row, report: Report) -> None:
        source = row["source"]
        stamped = self._by_id.get(row.stamp.id) if row.stamp else None
        alike = self._by_source.get(loosely(source), [])
        if stamped and loosely(stamped.source) == loosely(source):
            row.slot = stamped
        elif alike and (stamped or not row.stamp or any(s.id in self._stamps for s in alike)):
            # The stamp is another row's, if only some of the columns were sorted.
            row.slot = self._choose(row, alike, report)
            if row.stamp:
                row.stamp = self._stamps.get(row.slot.id) if row.slot else None
                row.cells = {k: cell for k, cell in row.cells.items() if k not in FOR_READING}
        elif stamped:
            row.slot = stamped
            if source.strip():
                message = f"the source in {at(source)} was {excerpt(stamped.source)}"
                message += f"; {excerpt(source)} is not imported"
                hint = f"leave the source as it is; its translation belongs in {at(row.text)}"
                report.warning(MISPLACED, message, source.place, hint)
        elif not source.strip():
            self._refuse(row, f"{at(row.text)} has no source beside it", report)
        elif not row.stamp and not row.text.strip():
            message = f"{excerpt(source)} in {at(source)} is no text of the game"
            hint = f"if it is a translation, put the source back, and this in {at(row.text)}"
            report.warning(MISPLACED, message, source.place, hint)

    def _choose(self, row: Row, alike: list[Slot], report: Report) -> Slot | None:
        context = row["context"].strip()
        if context and not row.stamp:
            alike = [slot for slot in alike if (slot.entry.msgctxt or "").strip() == context]
        alike = [slot for slot in alike if slot.number == row["number"].strip()] or alike
        if "context" in row.cells:
            alike = [s for s in alike if (s.entry.msgctxt or "").strip() == context] or alike
        alike = [slot for slot in alike if not slot.entry.obsolete] or alike
        alike = [slot for slot in alike if slot.source == row["source"]] or alike
        alike = [slot for slot in alike if slot.entry.comment == row["notes"]] or alike
        if len(alike) > 1:
            problem = f"{at(row.text)} may translate any of {len(alike)} rows with that source"
            self._refuse(row, problem, report)
        return alike[0] if len(alike) == 1 else None

    def _refuse(self, row: Row, problem: str, report: Report) -> None:
        if row.text.strip():
            hint = "copy it into a new export, and leave the other columns there as they are"
            report.warning(MISPLACED, f"{problem}, so it is not imported", row.text.place, hint)
        row.cells["translation"] = Text("", row.text.place)
