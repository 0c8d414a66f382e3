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
    columns, paths = _with_roles(table, tab), set()
    assign(columns, gallery)
    for at, column in enumerate(columns):
        if column.role in ("picture", "back"):
            column, found = with_paths(column, gallery, report)
            paths |= found
        columns[at] = with_line_breaks(column, book.folder)
    counted = having("count", columns)
    if counted[1:]:
        message = f"only one of {listed(f'{c.header!r}' for c in counted)} can be the count"
        raise Problem(
            "count-column", message, counted[1].header.place, "give the others other roles"
        )
    counts = (
        [copies(cell, report) for cell in counted[0].cells]
        if counted
        else [BLANK] * len(table.rows)
    )
    if sum(int(count or 1) for count in counts) > limits.PIECES:
        raise limits.exceeded(
            limits.PIECES, "the number of cards", max(counts, key=lambda c: int(c or 1)).place
        )
    return Cards(table.place, columns, counts, paths)


def _with_roles(table: Table, tab: Tab) -> list[Column]:
    """A column that is new has none yet. One that is gone is missed only if it is the count."""
    columns = {column.header.casefold(): column for column in columns_of(table)}
    for known in tab.columns:
        if column := columns.get(known.header.casefold()):
            column.role, column.of, column.language = known.role, known.of, known.language
        elif known.role == "count":
            message = f"the column '{known.header}', which gives the number of copies, is gone"
            hint = "call it so again, or change its `header` under `reading` in game.yaml"
            raise Problem(
                "unknown-column",
                message,
                table.names[0].place if table.names else table.place,
                hint,
            )
    return list(columns.values())


def colour_cells(columns: Sequence[Column]) -> list[Text]:
    """For each row, what its colour goes by."""
    cells = (column.cells for column in (*having("colour", columns), *having("type", columns)))
    return [next(filter(None, row), BLANK) for row in zip(*cells, strict=True)]
