"""Rows below the header that are not items: totals, units, rules and the header over again."""

import math
import re

from pnpgen.content import words
from pnpgen.content.scalars import as_number
from pnpgen.content.tables.quantities import is_numeric
from pnpgen.content.tables.sheet import Row, Uncomputed
from pnpgen.diagnostics import Report, excerpt

_RULE = re.compile(r"(?:[:+]?[-=_]{3,}:?)+\+?")
_UNIT = re.compile(r"[(\[].*[)\]]")
_LONGEST_SECTION = 200  # rows under one subtotal
_FOOT = 6  # the rows at the end among which a grand total is looked for


def without_extras(header: Row, rows: list[Row], report: Report) -> list[Row]:
    names = [cell.casefold() for cell in header]
    rows = [row for row in rows if not _is_furniture(row, names)]
    if len(rows) > 2 and _is_units(rows[0], rows[1:50]):
        _left_out(rows.pop(0), "the columns' units", report)
    kept: list[Row] = []
    section = 0  # where the rows that a subtotal would add up begin
    for index, row in enumerate(rows):
        at_foot = index >= len(rows) - _FOOT and all(map(_is_remark, rows[index + 1 :]))
        if not kept or not _is_total(row, kept, section, at_foot):
            kept.append(row)
            continue
        _left_out(row, "a total", report)
        section = len(kept)
        if at_foot and _adds_up(row, kept):
            for remark in rows[index + 1 :]:
                _left_out(remark, "a remark below the total", report, sure=False)
            break
    return kept


def _left_out(row: Row, what: str, report: Report, sure: bool = True) -> None:
    first = next(cell for cell in row if cell)
    message = f"the row {excerpt(' '.join(row), 30)} is taken as {what}, and left out"
    hint = "if it is a piece, fill in its other cells"
    (report.note if sure else report.warning)("row-left-out", message, first.place, hint)


def _is_furniture(row: Row, names: list[str]) -> bool:
    text = "".join(row)
    if len(row) > 1 and text == row[0] and text.startswith(("# ", "//")):
        return True
    if len(row) > 1 and _RULE.fullmatch(text) and all(row):
        return True
    return bool(names) and row[-1].casefold() == names[-1] and [*map(str.casefold, row)] == names


def _is_units(row: Row, below: list[Row]) -> bool:
    """Short signs or words, over numbers only; or all in brackets."""
    if any(letter.isdigit() for letter in "".join(row)):
        return False
    over_numbers = bracketed = 0
    for index, cell in enumerate(row):
        column = [other[index] for other in below if other[index]]
        if cell and len(cell) < 12 and column and all(map(is_numeric, column)):
            over_numbers += 1
        elif _UNIT.fullmatch(cell) or cell == "-":
            bracketed += 1
    return len(row) > 1 and over_numbers > 0 and over_numbers + bracketed == sum(map(bool, row))


def _labels(row: Row) -> list[str]:
    return [
        cell for cell in row if cell and not isinstance(cell, Uncomputed) and not is_numeric(cell)
    ]


def _is_remark(row: Row) -> bool:
    """Such as `Average, 2.5` or a footnote."""
    return len(_labels(row)) <= 1 and (len(row) > 2 or not all(row))


def _is_total(row: Row, above: list[Row], section: int, at_foot: bool) -> bool:
    label = next((cell for cell in row if cell and not is_numeric(cell)), "")
    if not (at_foot or words.mentions_total(label)):
        return False
    labels = _labels(row)
    if any(isinstance(cell, Uncomputed) and re.match("=(SUM|SUBTOTAL)", cell) for cell in row):
        return at_foot and all(map(words.mentions_total, labels))
    if not all(words.mentions_total(label) or label == "-" for label in labels):
        return False
    named = any(map(words.is_total, labels))
    if not labels:
        if not at_foot or len(above) < 2 or not all(map(_labels, above[-3:])):
            return False
    elif named and (at_foot or labels[0].endswith(":")) and len(row) > 1:
        # A stale total is still one, but a card may be called Sum.
        if len(_labels(above[-1])) > len(labels) or "total" in labels[0].casefold():
            return True
    elif not named and len(above) - section < 2:
        return False
    parts = [above[max(section, len(above) - _LONGEST_SECTION) :], *[above] * at_foot]
    return any(_adds_up(row, part, every=not named) for part in parts)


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
