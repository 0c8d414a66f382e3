"""Rows below the header that may not be items: totals, units, rules and the header over again."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report, excerpt
from pnpgen.files.scalars import as_number
from pnpgen.tables import words
from pnpgen.tables.header_search import holds_numbers
from pnpgen.tables.quantities import is_numeric
from pnpgen.tables.worksheet import Row, Uncomputed, first_filled, width_of

_RULE = re.compile(r"[-=_:+]{6,}")
_UNIT = re.compile(r"[(\[].*[)\]]")
_KNOWN_UNIT = re.compile(r"[(\[].*[)\]]|[mck]m|kg|pcs|pts|[%$€£]")
_UNITS = "the columns' units"
_LONGEST_SECTION = 200  # rows under one subtotal
_LONGEST_LABEL = 80
_FOOT = 20  # the rows at the end among which a grand total is looked for


class Extra(NamedTuple):
    row: Row
    what: str
    sure: bool = True
    is_proven: bool = False  # it is called a total, and adds up


def extra_rows(header: Row, rows: list[Row]) -> list[Extra]:
    """For a reading, which leaves out those that are sure, and asks about the others."""
    found = [Extra(row, "the header") for row in rows if len(row) > 1 and _repeats(header, row)]
    found += [Extra(row, "a comment") for row in rows if _is_comment(row)]
    # One with no long stroke may be a card of plus and minus signs.
    found += [Extra(row, "a dividing line", _has_stroke(row)) for row in rows if _is_rule(row)]
    marked = {id(extra.row) for extra in found}
    return [*found, *_sums_and_units([row for row in rows if id(row) not in marked])]


def rows_of_game(header: Row, rows: list[Row], separator: str, report: Report) -> list[Row]:
    """In a game, a row is an item however odd it looks, unless it adds the rest up."""
    if rows and separator == "|" and _is_rule(rows[0]):  # as Markdown underlines a header
        rows = rows[1:]
    kept, has_columns = [], width_of(header) > 1
    for row in rows:
        if has_columns and _repeats(header, row):
            report.note("row-left-out", "the header is repeated here, and left out", _place(row))
        else:
            kept.append(row)
    extras = [Extra(row, "a comment") for row in kept if _is_comment(row)]
    extras += [Extra(row, "a dividing line") for row in kept if _is_line(row)]
    marked = {id(extra.row) for extra in extras}
    extras += _sums_and_units([row for row in kept if id(row) not in marked])
    for row, what, sure, is_proven in extras:
        if is_proven:
            message = f"the row {_shown(row)} is the total of those above it, and is left out"
            report.warning("row-left-out", message, _place(row), "if it is a piece, rename it")
        elif what != _UNITS or sure:
            message = f"the row {_shown(row)} looks like {what}, but counts like any other row"
            hint = "if it is no piece, delete it or move it to another sheet"
            report.warning("doubtful-row", message, _place(row), hint)
    totals = {id(extra.row) for extra in extras if extra.is_proven}
    return [row for row in kept if id(row) not in totals]


def _sums_and_units(rows: list[Row]) -> Iterator[Extra]:
    if len(rows) > 2 and _is_units(rows[0], rows[1:50]):
        # Any word over numbers might be a unit, but as a rule it is a card such as `Wild`.
        yield Extra(rows[0], _UNITS, any(map(_KNOWN_UNIT.fullmatch, rows[0])))
        rows = rows[1:]
    kept: list[Row] = []
    section = 0  # where the rows that a subtotal would add up begin
    for index, row in enumerate(rows):
        at_foot = index >= len(rows) - _FOOT
        if kept and _is_total(row, kept, section, at_foot):
            sure = all(words.is_total(label) or label == "-" for label in _labels(row))
            parts = (part for part in (kept[section:], kept) if len(part) > 1)
            adds_up = _has_sum_formula(row) or any(_adds_up(row, p, every=True) for p in parts)
            yield Extra(row, "a total", sure, sure and bool(_labels(row)) and adds_up)
            section = len(kept)
        elif at_foot and kept and section == len(kept) and _is_remark(row, kept):
            yield Extra(row, "a remark below the total", sure=False)
        elif index == len(rows) - 1 and _is_unnamed_total(row, kept[section:]):
            yield Extra(row, "a total", sure=False)
        else:
            kept.append(row)


def _shown(row: Row) -> str:
    return excerpt(" ".join(row), 30)


def _place(row: Row) -> Place:
    return first_filled(row).place


def _is_comment(row: Row) -> bool:
    return len(row) > 1 and row[0].startswith(("# ", "//")) and not any(row[1:])


def _is_rule(row: Row) -> bool:
    return bool(_RULE.fullmatch("".join(row))) and width_of(row) > 1


def _has_stroke(row: Row) -> bool:
    return any(re.search(r"--|==|__", cell) and len(cell) > 2 for cell in row)


def _is_line(row: Row) -> bool:
    """A rule that could not be a card of plus and minus signs."""
    return row[0][:3] in ("---", "===", "___") and _is_rule(row) and len(set("".join(row))) == 1


def _repeats(header: Row, row: Row) -> bool:
    if not header or row[0].casefold() != header[0].casefold():
        return False
    return [*map(str.casefold, row)] == [*map(str.casefold, header)]


def _is_units(row: Row, below: list[Row]) -> bool:
    """Short signs or words, over numbers only; or all in brackets."""
    if any(letter.isdigit() for letter in "".join(row)):
        return False
    over_numbers = bracketed = 0
    for index, cell in enumerate(row):
        if cell and len(cell) < 12 and holds_numbers(below, index):
            over_numbers += 1
        elif _UNIT.fullmatch(cell) or cell == "-":
            bracketed += 1
    return len(row) > 1 and over_numbers > 0 and over_numbers + bracketed == width_of(row)


def _labels(row: Row) -> list[str]:
    return [
        cell for cell in row if cell and not isinstance(cell, Uncomputed) and not is_numeric(cell)
    ]


def _is_remark(row: Row, above: list[Row]) -> bool:
    """Such as `Average, 2.5` or a footnote: emptier than any piece."""
    fewest = min(width_of(other) for other in above[-_LONGEST_SECTION:])
    return len(_labels(row)) <= 1 and width_of(row) < fewest


def _is_unnamed_total(row: Row, above: list[Row]) -> bool:
    """Such as `All cards, 9`."""
    return len(above) > 2 and _is_remark(row, above) and _adds_up(row, above, every=True)


def _is_total(row: Row, above: list[Row], section: int, at_foot: bool) -> bool:
    longest = max(row, key=len)
    if len(longest) > _LONGEST_LABEL and not isinstance(longest, Uncomputed):
        return False
    label = next((cell for cell in row if cell and not is_numeric(cell)), "")
    if label and not isinstance(label, Uncomputed) and not words.mentions_total(label):
        return False
    labels = _labels(row)
    if len(row) == 1 or not all(words.mentions_total(text) or text == "-" for text in labels):
        return False
    if not labels and not all(map(_labels, above[-3:])):  # a table of numbers alone
        return False
    if _has_sum_formula(row):
        return not labels or any(map(words.is_total, labels))
    part = above[max(section, len(above) - _LONGEST_SECTION) :]
    parts = [part, above] if at_foot else [part]
    if not any(map(words.is_total, labels)):
        return any(len(rows) > 1 and _adds_up(row, rows, every=True) for rows in parts)
    # A stale total is still one. But a card may be called Sum.
    unlike = label.endswith(":") or "total" in label.casefold() or len(_labels(above[-1])) > 1
    return any(_adds_up(row, rows) for rows in parts) or (unlike and _is_largest(row, part))


def _has_sum_formula(row: Row) -> bool:
    return any(isinstance(cell, Uncomputed) and re.match("=(SUM|SUBTOTAL)", cell) for cell in row)


def _is_largest(row: Row, above: list[Row]) -> bool:
    numbers = [(index, _number(cell)) for index, cell in enumerate(row) if _number(cell)]
    return not numbers or any(
        all(number > _number(other[index]) for other in above) for index, number in numbers
    )


def _adds_up(row: Row, above: list[Row], every: bool = False) -> bool:
    """Whether one of its numbers, or every one, is the sum of its column."""
    sums = []
    for index, cell in enumerate(row):
        if total := _number(cell):
            column = (_number(other[index]) for other in above)
            sums.append(math.isclose(total, sum(column), abs_tol=0.011))
    return bool(sums) and (all(sums) if every else any(sums))


def _number(cell: str) -> float:
    return as_number(cell.replace(",", ".")) or 0
