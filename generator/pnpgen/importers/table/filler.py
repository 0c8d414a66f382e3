"""Rows of a bare table that are no cards: commented out, or waiting to be filled in."""

import re

from pnpgen.diagnostics import Report, excerpt
from pnpgen.importers.table.columns import Column, columns_of
from pnpgen.tables import words
from pnpgen.tables.table import Table
from pnpgen.tables.worksheet import Row

# What formulas make of empty cells, such as `{}`, `0`, `#N/A`, `Cost:` and `art/.png`.
_LEFTOVER = re.compile(
    r"[\s{}()\[\]<>,;:/|.0%$€£–—-]*|FALSE|#[A-Z/0]+[!?]?|\w+:|(\w+/)*\.[a-z]{3,4}"
)
_COMMENT = re.compile(r"//|#(?!\d+ \w|[A-Z/0]+[!?]$|N/A$|$)")  # `#1 Fan` is a name
_COLOR = re.compile(r"#([0-9a-f]{3}){1,2}", re.IGNORECASE)
_SERIAL = re.compile(r"(\D{0,12})(\d{1,9})")


def without_comments(table: Table, report: Report) -> Table:
    """Where most of a column starts with `#`, it holds numbers or tags."""
    marked = [row for row in table.rows if _COMMENT.match(row[0]) and not _COLOR.fullmatch(row[0])]
    if not marked or len(marked) == len(table.rows):
        return table
    first = columns_of(table)[0]
    if not words.is_quantity(first.header):
        is_usual = 2 * sum(cell[0] in "#/" for cell in first.values) > len(first.values)
        if is_usual or first.mentions(words.ID | words.COLOR | {"tag", "tags", "hashtag"}):
            return table
    for row in marked:
        message = f"the row {excerpt(' '.join(row), 30)} is taken as a comment, and left out"
        hint = "if it is a card, take away the sign that it starts with"
        report.warning("row-left-out", message, row[0].place, hint)
    return _without(table, marked)


def without_filler(table: Table, report: Report) -> Table:
    """Rows that were numbered ahead, or have only what formulas and tick boxes start with."""
    columns = columns_of(table)
    title = next((column for column in columns if words.is_title(column.header)), None)
    serials = [column for column in columns if column is not title and _is_serial(column, title)]
    others = [column for column in columns if column not in serials]

    def is_empty(column: Column, index: int) -> bool:
        cell = column.cells[index]
        if not title or column is title:  # a card may be called 0
            return cell in ("", "FALSE", "{}", "#N/A", "#REF!", "#VALUE!")
        is_default = cell == "1" and bool(serials) and words.is_quantity(column.header)
        return is_default or bool(_LEFTOVER.fullmatch(cell))

    empty = [all(is_empty(column, index) for column in others) for index in range(len(table.rows))]
    if all(empty) or not any(empty):
        return table
    # Among the cards, a lone number may be a card that needs no words.
    is_ranked = any(column.words & {"number", "card"} for column in serials)
    start = 0 if title and not is_ranked else len(empty) - empty[::-1].index(False)
    if not (spare := [table.rows[i] for i in range(start, len(empty)) if empty[i]]):
        return table
    which = f"{len(spare):,} rows from here on have" if spare[1:] else "this row has"
    message = f"{which} nothing but a serial number or a formula's leftovers: left out as filler"
    report.warning("row-left-out", message, spare[0][0].place, "give a card a name, or some text")
    return _without(table, spare)


def _is_serial(column: Column, title: Column | None) -> bool:
    if column.words and column.is_called(words.ID):
        return True
    found = [_SERIAL.fullmatch(cell) for cell in column.cells]
    if not title or not all(found) or column.mentions(words.STATS | words.COST):
        return False
    numbers = [int(match[2]) for match in found if match]
    return len(numbers) > 3 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _without(table: Table, rows: list[Row]) -> Table:
    gone = set(map(id, rows))
    return table._replace(rows=[row for row in table.rows if id(row) not in gone])
