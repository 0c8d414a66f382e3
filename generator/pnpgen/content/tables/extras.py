"""Rows below the header that are not items: totals, units, rules and the header over again."""

import math
import re

from pnpgen.content import words
from pnpgen.content.scalars import as_number
from pnpgen.content.tables.header import holds_numbers
from pnpgen.content.tables.quantities import is_numeric
from pnpgen.content.tables.sheet import Row, Uncomputed
from pnpgen.diagnostics import Report, excerpt

_RULE = re.compile(r"[-=_:+]{6,}")
_UNIT = re.compile(r"[(\[].*[)\]]")
_LONGEST_SECTION = 200  # rows under one subtotal
_LONGEST_LABEL = 80
_FOOT = 20  # the rows at the end among which a grand total is looked for


def without_extras(header: Row, rows: list[Row], report: Report) -> list[Row]:
    names = [cell.casefold() for cell in header]
    rows = [row for row in rows if not _is_furniture(row, names)]
    if len(rows) > 2 and _is_units(rows[0], rows[1:50]):
        _left_out(rows.pop(0), "the columns' units", report)
    kept: list[Row] = []
    section = 0  # where the rows that a subtotal would add up begin
    for index, row in enumerate(rows):
        at_foot = index >= len(rows) - _FOOT
        if kept and _is_total(row, kept, section, at_foot):
            sure = all(words.is_total(label) or label == "-" for label in _labels(row))
            _left_out(row, "a total", report, sure)
            section = len(kept)
        elif at_foot and kept and section == len(kept) and _is_remark(row, kept):
            _left_out(row, "a remark below the total", report, sure=False)
        else:
            kept.append(row)
    return kept


def _left_out(row: Row, what: str, report: Report, sure: bool = True) -> None:
    first = next(cell for cell in row if cell)
    message = f"the row {excerpt(' '.join(row), 30)} is taken as {what}, and left out"
    hint = "if it is a piece, fill in its other cells"
    say = report.note if sure else report.warning
    say("row-left-out", message, first.place, hint)


def _is_furniture(row: Row, names: list[str]) -> bool:
    text = "".join(row)
    if len(row) > 1 and text == row[0] and text.startswith(("# ", "//")):
        return True
    if _RULE.fullmatch(text) and sum(map(bool, row)) > 1:
        return True
    return bool(names) and row[-1].casefold() == names[-1] and [*map(str.casefold, row)] == names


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
    return len(row) > 1 and over_numbers > 0 and over_numbers + bracketed == sum(map(bool, row))


def _labels(row: Row) -> list[str]:
    return [
        cell for cell in row if cell and not isinstance(cell, Uncomputed) and not is_numeric(cell)
    ]


def _is_remark(row: Row, above: list[Row]) -> bool:
    """Such as `Average, 2.5` or a footnote: emptier than any piece."""
    fewest = min(sum(map(bool, other)) for other in above[-_LONGEST_SECTION:])
    return len(_labels(row)) <= 1 and sum(map(bool, row)) < fewest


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
    if any(isinstance(cell, Uncomputed) and re.match("=(SUM|SUBTOTAL)", cell) for cell in row):
        return not labels or any(map(words.is_total, labels))
    part = above[max(section, len(above) - _LONGEST_SECTION) :]
    parts = [part, above] if at_foot else [part]
    if not any(map(words.is_total, labels)):
        return any(len(rows) > 1 and _adds_up(row, rows, every=True) for rows in parts)
    # A stale total is still one. But a card may be called Sum.
    unlike = label.endswith(":") or "total" in label.casefold() or len(_labels(above[-1])) > 1
    return any(_adds_up(row, rows) for rows in parts) or (unlike and _is_largest(row, part))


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
