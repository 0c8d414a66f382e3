"""Finds the row that names the columns, below whatever title stands over the table."""

from collections.abc import Container

from pnpgen.tables.quantities import is_numeric
from pnpgen.tables.words import is_heading, is_title
from pnpgen.tables.worksheet import Row, width_of

_SEARCHED, _SAMPLE = 30, 50  # rows
_LONGEST_NAME = 50


def find_header(rows: list[Row]) -> int:
    """The index of the header, or of the first row of data if there is none."""
    top = rows[: 2 * _SEARCHED]
    widths = sorted(map(width_of, top))
    usual = widths[len(widths) // 2]
    best = next(i for i, row in enumerate(top) if width_of(row) >= max(usual * 0.6, min(usual, 2)))
    # A row with few cells is still the header if they are the usual names.
    best = next((i for i in range(best) if _headings(top[i]) >= 2), best)
    for index in range(best + 1, min(len(top), _SEARCHED)):
        if _outranks(top, index, best):
            best = index
    has_two_rows = best + 2 < len(top) and _continues(*top[best : best + 3])
    return best + 1 if has_two_rows else best


def rivals(rows: list[Row], at: int) -> list[int]:
    """The rows above the supposed header that name all its columns too, so are no mere title."""
    filled = [index for index, cell in enumerate(rows[at]) if cell]
    return [above for above in range(at) if all(rows[above][index] for index in filled)]


def named_header(rows: list[Row], at: int, fields: Container[str]) -> int:
    """A game knows its header by the fields that it uses, though a card may read more like one."""

    def known(index: int) -> int:
        return sum(cell.casefold() in fields for cell in rows[index])

    return max([at, *rivals(rows, at)], key=known)


def is_data(row: Row, below: list[Row]) -> bool:
    """Whether the supposed header looks like the rows below it."""
    names, cells = _headings(row), [cell for cell in row if cell]
    numbers = sum(map(is_numeric, cells))
    if names > numbers or names >= 2 or any(map(is_title, cells)):
        return False
    if numbers or len(row) == 1 or not below:
        return True
    if any(cell and holds_numbers(below, index) for index, cell in enumerate(row)):
        return False
    return any(
        len(cell) > _LONGEST_NAME
        or (cell.endswith((".", "!", "?")) and cell.count(" ") > 1)
        or (cell and any(other[index] == cell for other in below[:_SAMPLE]))
        for index, cell in enumerate(row)
    )


def is_certain(row: Row, below: list[Row]) -> bool:
    """Whether it has a usual name, or words over a column of numbers."""
    return bool(_headings(row)) or any(holds_numbers(below, index) for index in range(len(row)))


def holds_numbers(rows: list[Row], index: int) -> bool:
    """Whether that column has numbers and nothing else, near its top."""
    cells = [row[index] for row in rows[:_SAMPLE] if row[index]]
    return bool(cells) and all(map(is_numeric, cells))


def _continues(upper: Row, lower: Row, below: Row) -> bool:
    """Whether the lower row names the columns that the upper one groups, and no others."""
    first = next(index for index, cell in enumerate(upper) if cell)
    gaps = {index for index in range(first, len(upper)) if not upper[index]}
    grouped = gaps | {index - 1 for index in gaps}
    named = not any(map(is_numeric, lower)) and max(map(len, lower)) < _LONGEST_NAME
    filled = {index for index, cell in enumerate(lower) if cell}
    return named and filled == grouped and first not in grouped and bool(below[first])


def _outranks(rows: list[Row], index: int, best: int) -> bool:
    """Whether this is the header, and what seemed to be was a note or the names of groups."""
    row, above = rows[index], rows[best:index]
    lead = _headings(row) - _headings(rows[best])
    if lead < 0 or (lead == 0 and width_of(row) <= width_of(rows[best])):
        return False
    numbers = sum(map(is_numeric, row))
    if numbers >= max(1, _headings(row)) or any(len(cell) > _LONGEST_NAME * 2 for cell in row):
        return False
    after_gap = row[0].place.line - above[-1][0].place.line > 1
    if width_of(row) == 1:
        return after_gap and len(above) < 3 and all(width_of(other) <= 1 for other in rows)
    if all(width_of(other) < width_of(row) for other in above):
        if _headings(row) >= 2 or (after_gap and not _headings(rows[best])):
            return True
        # Names of groups, over the names of their columns, over numbers.
        return not _headings(rows[best]) and len(above) == 1 and is_certain(row, rows[index + 1 :])
    return _headings(row) >= 2 and _headings(rows[best]) < 2 and (after_gap or len(above) < 4)


def _headings(row: Row) -> int:
    return len({cell.casefold() for cell in row if is_heading(cell)})
