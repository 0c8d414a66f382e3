"""The cards of one `Tab`: its columns with their roles, and their counts."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem, Report, listed
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import BLANK, Text
from pnpgen.format.reading import Tab
from pnpgen.importers.table.columns import Column, columns_of, having
from pnpgen.importers.table.counts import copies
from pnpgen.importers.table.pictures import Gallery, with_paths
from pnpgen.importers.table.rewording import with_line_breaks
from pnpgen.importers.table.roles import assign
from pnpgen.importers.table.sheets import Book, rows_of
from pnpgen.tables.table import Table


class Cards(NamedTuple):
    place: Place
    columns: list[Column]  # a picture's cell holds its path, if it was found
    counts: list[Text]  # of each row
    paths: set[str]


def read_cards(
    book: Book, tab: Tab, gallery: Gallery, report: Report, memo: Memo = NO_MEMO
) -> Cards:
    sheet = book.sheet(tab.sheet)

    def parse(said: Report) -> Table:
        return rows_of(sheet, tab, said).cards(tab.left_out, sheet, said)

    # An equal sheet may have other places and looks, so it must be the very same.
    source = id(sheet), sheet, tab.header_row, tab.left_out, [c.header for c in tab.columns]
    table = memo.reported((read_cards, book.name, tab.sheet), parse, source, report)
    if len(table.rows) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of rows", table.place)
    columns, paths = with_roles(table, tab), set()
    _require_count(table, columns, tab)
    assign(columns, gallery)
    for at, column in enumerate(columns):
        if column.role in ("picture", "back"):
            column, found = with_paths(column, gallery, report)
            paths |= found
        columns[at] = with_line_breaks(column, book.folder)
    return Cards(table.place, columns, _counts(columns, len(table.rows), report), paths)


def with_roles(table: Table, tab: Tab) -> list[Column]:
    """A column that is new has none yet."""
    columns = {column.header.casefold(): column for column in columns_of(table)}
    for known in tab.columns:
        if column := columns.get(known.header.casefold()):
            column.role, column.of, column.language = known.role, known.of, known.language
    return list(columns.values())


def _require_count(table: Table, columns: list[Column], tab: Tab) -> None:
    """Of the columns that are gone, only this one is missed."""
    gone = [known.header for known in tab.columns if known.role == "count"]
    if gone and not having("count", columns):
        message = f"the column '{gone[0]}', which gives the number of copies, is gone"
        hint = "call it so again, or change its `header` under `reading` in game.yaml"
        raise Problem("unknown-column", message, next(iter(table.names), table).place, hint)


def _counts(columns: list[Column], rows: int, report: Report) -> list[Text]:
    counted = having("count", columns)
    if counted[1:]:
        message = f"only one of {listed(f'{c.header!r}' for c in counted)} can be the count"
        raise Problem("count-column", message, counted[1].header.place, "give the rest other roles")
    if not counted or not counted[0].values:
        return [BLANK] * rows
    counts = [copies(cell, report) for cell in counted[0].cells]
    if sum(map(int, counts)) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of cards", max(counts, key=int).place)
    return counts


def colour_cells(columns: Sequence[Column]) -> list[Text]:
    """For each row, what its colour goes by."""
    cells = (column.cells for column in (*having("colour", columns), *having("type", columns)))
    return [next(filter(None, row), BLANK) for row in zip(*cells, strict=True)]
