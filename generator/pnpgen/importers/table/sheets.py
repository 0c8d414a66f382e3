"""A table's file -> its sheets -> the rows and columns that a `Tab` says."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from pnpgen.content.sections import YAML_SUFFIXES, read_yaml_file
from pnpgen.diagnostics import Problem, Report, excerpt, listed
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Map, Seq
from pnpgen.format.reading import Tab
from pnpgen.importers.table.decklist import deck_list
from pnpgen.importers.table.lists import entries_in, yaml_table
from pnpgen.importers.table.rows import odd_rows, rows_named
from pnpgen.tables import worksheet
from pnpgen.tables.extra_rows import Extra
from pnpgen.tables.header import Header, header_at
from pnpgen.tables.opening import named_sheet, no_sheets, tabs_in, visible_sheets
from pnpgen.tables.sheet_choice import choose_sheet
from pnpgen.tables.side_tables import without_side_tables
from pnpgen.tables.table import Table, as_printed, body_under, named, tidy_rows
from pnpgen.tables.worksheet import Row, Worksheet, row_number

Sheet = Worksheet | Table  # a YAML list is a table from the start
_SEARCHED = 100  # rows, for a header that has moved


class Book:
    def __init__(self, folder: Folder, name: str, report: Report, memo: Memo = NO_MEMO) -> None:
        self.folder, self.name, self.place = folder, name, folder.place(name)
        self._list: Table | None = None
        if name.lower().endswith(YAML_SUFFIXES):
            root = read_yaml_file(folder, name, report, memo)
            entries = entries_in(root, report) if isinstance(root, Map) else root
            self._list = yaml_table(
                entries if isinstance(entries, Seq) else Seq((), root.place), report
            )
        else:
            data = folder.read(name)

            def opened(said: Report) -> list[worksheet.Tab]:
                tabs = tabs_in(data, self.place, said, memo)
                return [tab._replace(read=cache(tab.read)) for tab in tabs]

            self._tabs = memo.reported((Book, name), opened, data, report)

    @cached_property
    def visible(self) -> Sequence[Sheet]:
        """Those with something on them. Raises a Problem if there is none."""
        if self._list:
            return [self._list]
        return visible_sheets(self._tabs) or [choose_sheet(self._tabs, self.place, None, Report())]

    def sheet(self, name: str) -> Sheet:
        """Without a name, the first."""
        if name and self._list:
            raise no_sheets(name, self.place)
        return named_sheet(self._tabs, name, self.place) if name else self.visible[0]


class Rows(NamedTuple):
    table: Table  # with every row below the header
    odd: list[Extra]

    def cards(self, left_out: Sequence[str], sheet: Sheet, report: Report) -> Table:
        gone = [*(extra.row for extra in self.odd if extra.sure), *rows_named(left_out, self.table)]
        if gone:
            shown = listed(dict.fromkeys(map(in_short, gone)))
            hint = "if one is a card, give it a name and fill in its other cells"
            report.note("row-left-out", f"no cards, and left out: {shown}", gone[0][0].place, hint)
        ids = set(map(id, gone))
        rows = [row for row in self.table.rows if id(row) not in ids]
        return self.table._replace(
            rows=as_printed(rows, sheet, report) if isinstance(sheet, Worksheet) else rows
        )


def rows_of(sheet: Sheet, tab: Tab, report: Report) -> Rows:
    if isinstance(sheet, Table):
        return Rows(sheet, [])
    if tab.header_row == 1 and (listing := deck_list(sheet)):
        return Rows(*listing)
    known = {column.header for column in tab.columns}
    sheet = without_side_tables(sheet, report, known)
    if not (rows := tidy_rows(sheet)):
        return Rows(Table(sheet.place, [], []), [])
    header, said = _header(rows, tab.header_row, known, sheet), Report()
    if header.at > bool(header.groups):
        message = f"{in_short(rows[0])} stands above the header, and is left out"
        report.note("row-left-out", message, rows[0][0].place)
    table = named(sheet, header, body_under(header, rows, sheet, report, mends=True), said)
    report.extend(found for found in said if found.code != "unnamed-column")
    return Rows(table, odd_rows(table))


def in_short(row: Row) -> str:
    return excerpt(" ".join(filter(None, row)), 30)


def _header(rows: list[Row], number: int, known: set[str], sheet: Worksheet) -> Header:
    """The row with the most of the `known` headers, as rows may have been put above it."""
    if not number:
        return header_at(rows, None)
    folded = set(map(str.casefold, known))

    def fit(at: int) -> tuple[int, bool]:
        cells = {" ".join(cell.split()).casefold() for cell in rows[at]}
        return len(cells & folded), row_number(rows[at]) == number

    at = max(range(min(len(rows), number + _SEARCHED)), key=fit)
    if fit(at) == (0, False):
        hint = "name the row that has the columns' names, or 0 if there is none"
        message = f"row {number} is empty, so it is no header"
        raise Problem("no-header", message, sheet.place, hint, case="empty", number=number)
    header = header_at(rows, at, grouped=True)
    names = {f"{group} {rows[at][index]}" for index, group in header.groups.items()}
    return header if not known or names & known else header_at(rows, at)
