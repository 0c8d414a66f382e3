"""A sheet -> named columns and rows of tidy cells."""

from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report
from pnpgen.files.values import Map, Text
from pnpgen.tables.cell_faults import checked, with_pictures
from pnpgen.tables.column_names import column_names
from pnpgen.tables.extra_cells import rejoined
from pnpgen.tables.extra_rows import rows_of_game
from pnpgen.tables.header import Header, read_header
from pnpgen.tables.tidying import drop_column_looks, tidy
from pnpgen.tables.worksheet import Row, Worksheet, padded, padded_row


class Table(NamedTuple):
    place: Place
    names: list[Text]  # of the columns; no two are alike in any letter case
    rows: list[Row]  # a cell for each name
    unnamed: frozenset[str] = frozenset()  # the names that are only a column's letter
    hidden: frozenset[str] = frozenset()
    groups: Mapping[str, str] = MappingProxyType({})  # by name, from the row over the header

    def records(self) -> list[Map]:
        return [Map(zip(self.names, row, strict=True), row[0].place) for row in self.rows]


def make_table(sheet: Worksheet, report: Report, *, fields: Container[str] = ()) -> Table:
    """As a game reads it. `fields` is those that the game uses, case-folded."""
    if not (rows := tidy_rows(sheet)):
        return Table(sheet.place, [], [])
    header = read_header(rows, fields, report)
    top, body = header.cells if header.exists else [], body_under(header, rows, sheet, report)
    body = rows_of_game(top, body, sheet.separator, report)
    return named(sheet, header, as_printed(body, sheet, report), report)


def tidy_rows(sheet: Worksheet) -> list[Row]:
    """Those that hold something, all of one length."""
    rows = (list(map(tidy, typed)) for typed in sheet.rows)
    return padded(list(filter(any, rows)), sheet.place)


def body_under(
    header: Header, rows: list[Row], sheet: Worksheet, report: Report, *, mends: bool = False
) -> list[Row]:
    """If it `mends`, a comma without quotes in one sentence of a row is only a warning."""
    body = rows[header.at + header.exists :]
    if header.exists and sheet.separator:
        typed = {row[0].place.line: row for row in sheet.rows}
        width = len(typed[header.cells[0].place.line])
        for at, row in enumerate(body):
            if any(row[width:]):
                whole = rejoined(typed[row[0].place.line], width, sheet.separator, mends, report)
                body[at] = padded_row(whole, len(header.cells))
    return body


def as_printed(body: list[Row], sheet: Worksheet, report: Report) -> list[Row]:
    body = [[checked(cell, bool(sheet.separator), report) for cell in row] for row in body]
    body = with_pictures(body, sheet.pictures, report)
    drop_column_looks(body)
    if hidden := [row for row in body if row[0].place.line in sheet.hidden_rows]:
        message = f"hidden rows are read like the others, and this sheet has {len(hidden):,}"
        hint = "to leave a row out, give it a count of 0"
        report.warning("hidden-rows", message, hidden[0][0].place, hint)
    return body


def named(sheet: Worksheet, header: Header, body: list[Row], report: Report) -> Table:
    """Without the columns and the rows that hold nothing."""
    is_blank = [not (header.exists and cell) for cell in header.cells]
    used = [at for at, blank in enumerate(is_blank) if not blank or any(row[at] for row in body)]
    if len(used) < len(header.cells):
        body = [[row[at] for at in used] for row in body]
    names = dict(zip(used, column_names(header, used, report), strict=True))
    blanks = {header.cells[at].place for at in used if is_blank[at]}
    return Table(
        sheet.place,
        list(names.values()),
        [row for row in body if any(row)],
        unnamed=frozenset(name for name in names.values() if name.place in blanks),
        hidden=frozenset(n for n in names.values() if n.place.column in sheet.hidden_columns),
        groups={str(names[at]): group for at, group in header.groups.items()},
    )
