"""Rows that may be no cards, and how a reading names them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from pnpgen.files.values import Text
from pnpgen.importers.table.columns import Column, columns_of
from pnpgen.importers.table.rewording import is_ticked
from pnpgen.tables import words
from pnpgen.tables.extra_rows import Extra, extra_rows
from pnpgen.tables.header_search import holds_numbers
from pnpgen.tables.quantities import is_numeric
from pnpgen.tables.table import Table
from pnpgen.tables.worksheet import Row, Uncomputed, first_filled, width_of

# What formulas make of empty cells, such as `{}`, `0`, `#N/A`, `Cost:` and `art/.png`.
_LEFTOVER = re.compile(
    r"[\s{}()\[\]<>,;:/|.0%$€£–—-]*|FALSE|#[A-Z/0]+[!?]?|\w+:|(\w+/)*\.[a-z]{3,4}"
)
_NOTHING = ("", "FALSE", "{}", "#N/A", "#REF!", "#VALUE!")
# `#1 Fan` is a name, and `#f00` a colour.
_COMMENT = re.compile(r"//|#(?!\d+ \w|[A-Z/0]+[!?]$|N/A$|$|(?i:[0-9a-f]{3}){1,2}$)")
_WORD = re.compile(r"[^\W\d_]{3}")
_SWITCH = {"print", "include", "included", "enabled", "drucken", "imprimer", "imprimir"}


def odd_rows(table: Table) -> list[Extra]:
    """Those that are `sure` are never cards. About the others, the user is asked."""
    columns, found = columns_of(table), dict[int, Extra]()
    header = [] if len(table.unnamed) == len(table.names) else table.names
    for extra in (
        *extra_rows(header, table.rows),
        *_comments(table, columns[0]),
        *_thin(table, columns),
        *_further_header(table),
        *_switched_off(table, columns),
    ):
        found.setdefault(id(extra.row), extra)
    return sorted(found.values(), key=lambda extra: extra.row[0].place.line)


def row_key(row: Row, names: Sequence[str]) -> str:
    """Its words, since a total's numbers change; else the columns that it has numbers in."""
    texts = (cell for cell in row if cell and not (is_numeric(cell) or type(cell) is Uncomputed))
    filled = (name for name, cell in zip(names, row, strict=True) if cell)
    return " | ".join(sorted(texts)) or f"({', '.join(sorted(filled))})"


def rows_named(keys: Collection[str], table: Table) -> list[Row]:
    """By their `row_key`; or, where that fits none, by a first filled cell that no other has."""
    if not keys:
        return []
    own = [row_key(row, table.names) for row in table.rows]
    firsts = Counter(map(first_filled, table.rows))
    others = {key for key in keys if key not in own and firsts[Text(key)] == 1}
    pairs = zip(table.rows, own, strict=True)
    return [row for row, key in pairs if key in keys or first_filled(row) in others]


def _comments(table: Table, first: Column) -> Iterator[Extra]:
    """Where most of a column starts with `#`, it holds numbers or tags."""
    marked = [row for row in table.rows if _COMMENT.match(row[0])]
    is_count = words.is_quantity(first.header)
    is_usual = 2 * len(marked) > len(first.values)
    if is_count or not (is_usual or first.mentions(words.ID | words.COLOR | {"tag", "tags"})):
        yield from (Extra(row, "a comment", is_count or row[0][0] == "/") for row in marked)


def _further_header(table: Table) -> Iterator[Extra]:
    """A row near the top with words over columns of numbers, and the rows above it."""
    head, below = table.rows[:3], table.rows[3:]
    numbered = [index for index in range(len(table.names)) if holds_numbers(below, index)]
    for at, row in enumerate(head if below[2:] else ()):
        if len({row[index] for index in numbered if _WORD.search(row[index])}) > 2:
            yield from (Extra(one, "a header", sure=False) for one in head[: at + 1])


def _switched_off(table: Table, columns: list[Column]) -> Iterator[Extra]:
    """Those that a column such as `Print?` does not tick."""
    for column in (column for column in columns if column.is_called(_SWITCH)):
        ticks = list(map(is_ticked, column.cells))
        off = (row for row, tick in zip(table.rows, ticks, strict=True) if not tick)
        yield from (Extra(row, "switched off", sure=False) for row in off if any(ticks))


def _thin(table: Table, columns: list[Column]) -> Iterator[Extra]:
    """Rows that were only numbered ahead, or that have one cell where the others have several."""
    title = next((column for column in columns if words.is_title(column.header)), None)
    count = next((c for c in columns if words.is_quantity(c.header) and c.values), None)
    serials = [
        c
        for c in columns
        if c is not title and (c.is_called(words.ID) or (title and _counts_up(c)))
    ]
    others = [column for column in columns if column not in serials]
    usual = sorted(map(width_of, table.rows))[len(table.rows) // 2] if table.rows else 0

    def is_empty(column: Column, at: int) -> bool:
        cell = column.cells[at]
        if not title or column is title:  # a card may be called 0
            return cell in _NOTHING
        return bool((cell == "1" and serials and column is count) or _LEFTOVER.fullmatch(cell))

    empty = [all(is_empty(column, at) for column in others) for at in range(len(table.rows))]
    # Among the cards, a lone number may be a card that needs no words.
    is_ranked = not title or any(column.words & {"number", "card"} for column in serials)
    last = max((at for at, is_bare in enumerate(empty) if not is_bare), default=len(empty))
    for at, row in enumerate(table.rows):
        if empty[at] and (at > last or (not is_ranked and last < len(empty))):
            yield Extra(row, "filler")
        elif width_of(row) == 1 < usual and count and count.cells[at]:
            yield Extra(row, "a total", sure=False)
        elif width_of(row) == 1 and usual > 2 and (count or row[0]):
            is_stray = bool(count and is_numeric(first_filled(row)) and not any(row[:3]))
            yield Extra(row, "a remark", is_stray)


def _counts_up(column: Column) -> bool:
    found = [re.fullmatch(r"\D{0,12}(\d{1,9})", cell) for cell in column.cells[:30]]
    steps = {int(match[1]) - at if match else None for at, match in enumerate(found)}
    is_stat = column.mentions(words.STATS | words.COST | words.QUANTITY)
    return len(found) > 3 and len(steps) == 1 and None not in steps and not is_stat
