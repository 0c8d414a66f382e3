"""A delimited text's rows as they are written, and which of its columns has which name."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from pnpgen.diagnostics import Place, Report
from pnpgen.files.decoding import with_plain_line_ends
from pnpgen.files.editing.text_file import Splice, applied, cannot_edit
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Text, Value, place_of
from pnpgen.tables import words
from pnpgen.tables.delimited import Record, scan, sheet_of
from pnpgen.tables.formulas import is_formula
from pnpgen.tables.header import header_at
from pnpgen.tables.side_tables import without_side_tables
from pnpgen.tables.table import Table, make_table, named, tidy_rows
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import column_letter, letters

_HEAD = 85  # rows: the reader looks for the header in 30, and at 50 below it


def cell_for(text: str, separator: str, quoted: bool = False) -> str:
    """A space keeps a spreadsheet from running `=1+1` or `+2 gold`, and our reader drops it."""
    if is_formula(text):
        text, quoted = f" {text}", True
    if quoted or any(sign in text for sign in (separator, '"', "\n")):
        return '"' + text.replace('"', '""') + '"'
    return text


def line_for(row: Iterable[str]) -> str:
    return ",".join(cell_for(with_plain_line_ends(cell), ",") for cell in row)


class Known(NamedTuple):
    """What an item that was read from the file tells of it, so that nothing is guessed again."""

    header_line: int  # 0 if there is no header
    letters: Mapping[str, str]  # of the columns, by their fields in lower case

    @classmethod
    def of(cls, fields: Mapping[str, Value], counted_at: Place, file: str) -> Self | None:
        own = {name: place_of(name) for name in fields if place_of(name).file == file}
        own |= {"count": counted_at} if counted_at.file == file else {}
        found = {name.casefold(): column_letter(Text("", at)) for name, at in own.items()}
        lines = [
            at.line for name, at in own.items() if name not in ("count", found[name.casefold()])
        ]
        return cls(max(lines, default=0), found) if found and all(found.values()) else None


class CsvFile:
    def __init__(
        self, text: str, used: Container[str] = (), memo: Memo = NO_MEMO, known: Known | None = None
    ) -> None:
        self.text, self.used, self._memo, self.known = text, used, memo, known
        self.records, self.separator = scan(text, "", memo)
        self.rows = [record.written for record in self.records]
        self._head = sheet_of(self.records[:_HEAD], self.separator, "", Report())
        report = Report()
        self.table = make_table(self._head, report, fields=used)  # of the head alone
        self._is_named = not any(found.code == "no-header" for found in report)
        if known and (rows := tidy_rows(self._head)):
            lines = [row[0].place.line for row in rows]
            at = (
                bisect_right(lines, known.header_line) - 1
                if known.header_line >= lines[0]
                else None
            )
            header, self._is_named = header_at(rows, at), at is not None
            self.table = named(self._head, header, rows[header.at + header.exists :], report)

    @cached_property
    def is_headed(self) -> bool:
        """A single column may be a list of lines, such as `3x Imp`."""
        names = self.table.names
        return self._is_named and not (len(names) == 1 and re.search(r"^\d|\d\)?$", names[0]))

    @cached_property
    def header(self) -> Record:
        """Or the first row, if there is none."""
        return self.records[self._index(max(name.place.line for name in self.table.names))]

    def column(self, name: str) -> int | None:
        wanted = " ".join(tidy(Text(name)).split()).casefold()
        found = _named(self.table, wanted)
        if not found and self.header is not self.records[0]:  # the row above may name groups
            found = _named(self._grouped(), wanted)
        if not found and wanted == "count":
            found = next(filter(words.is_quantity, self.table.names), None)
        letter = column_letter(found) if found else None
        if not found and len(self.records) > _HEAD:  # a nameless one may be filled further down
            blanks = (i for i, cell in enumerate(self.cells(self.header), 1) if not cell.strip())
            letter = name if name in map(letters, blanks) else None
        letter = self.known.letters.get(wanted, letter) if self.known else letter
        width = max(map(len, self.rows[:_HEAD]))
        return next((index for index in range(width) if letters(index + 1) == letter), None)

    def row_at(self, place: Place, whole: bool = False) -> int:
        """If the `whole` row is wanted, it must hold nothing but its item."""
        index = self._index(place.line)
        record = self.records[max(index, 0)]
        last_line = record.line + self.text.count("\n", record.start, record.end)
        first_line = self.header.line + self.is_headed
        is_header = self.is_headed and record is self.header
        if not first_line <= place.line <= last_line or (is_header and len(self.table.names) > 1):
            hint = "the file may have changed; load it again"
            raise cannot_edit("there is no item in this row", hint, place)
        if whole and self._has_side_cells(record):
            message = "this row also holds cells that stand beside the table"
            raise cannot_edit(message, "move those to a file of their own", place)
        return index

    def cells(self, record: Record) -> list[str]:
        rows = sheet_of([record], self.separator, "", Report()).rows
        return list(rows[0]) if rows else []

    def filled(self, record: Record) -> int:
        """The number of its cells, without the empty ones at its end."""
        cells = record.written
        return next((n for n in range(len(cells), 0, -1) if cells[n - 1].strip(' "')), 0)

    def require_whole(self, record: Record) -> None:
        if self._is_named and self.filled(record) > len(self.header.written):
            message = f"row {record.number} has more cells than the header"
            hint = "put text with a separator in it in double quotes, or name the column"
            raise cannot_edit(message, hint, Place("", record.line, 1))

    def with_cell(
        self, record: Record, column: int, text: str, quoted: bool
    ) -> tuple[Splice, list[str]]:
        """The splice, and the row that it gives. The cell keeps its quotes and its padding."""
        row = record.written
        if column >= len(row):
            quoted = quoted or all(cell.startswith('"') for cell in row)
            added = [""] * (column - len(row)) + [cell_for(text, self.separator, quoted)]
            return Splice(record.end, record.end, self.separator.join(["", *added])), row + added
        old = row[column].strip(" ")
        before, _, after = row[column].partition(old) if old else (row[column][:1], "", "")
        after = after if old else row[column][1:]
        new = cell_for(text, self.separator, quoted or old.startswith('"'))
        start = record.start + sum(map(len, row[:column])) + column + len(before)
        cells = [*row[:column], before + new + after, *row[column + 1 :]]
        return Splice(start, start + len(old), new), cells

    def reads_as(self, splices: list[Splice], rows: list[list[str]]) -> bool:
        """The separator and the header are guessed, and a quote may close a stray one above it."""
        new = CsvFile(applied(self.text, splices), self.used, self._memo, self.known)
        if new.rows != rows or not self.is_headed:
            return new.rows == rows
        ours, theirs = self.header, new.header
        return new._is_named and (ours.line, ours.written) == (theirs.line, theirs.written)

    def _grouped(self) -> Table:
        rows = tidy_rows(self._head)
        at = next(at for at, row in enumerate(rows) if row[0].place.line == self.header.line)
        return named(self._head, header_at(rows, at, grouped=True), [], Report())

    def _index(self, line: int) -> int:
        return bisect_right(self.records, line, key=lambda record: record.line) - 1

    def _has_side_cells(self, record: Record) -> bool:
        records = sorted({r.line: r for r in (*self.records[:_HEAD], record)}.values())
        if all(map(str.strip, self.header.written)):
            return False
        sheet = without_side_tables(sheet_of(records, self.separator, "", Report()), Report())
        kept = next((row for row in sheet.rows if row[0].place.line == record.line), [])
        return "".join(kept).strip() != "".join(self.cells(record)).strip()


def _named(table: Table, folded: str) -> Text | None:
    return next((name for name in table.names if name.casefold() == folded), None)
