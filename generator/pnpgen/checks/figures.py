"""The numbers that checks want, and what they would have to be for the game as it is."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pnpgen.format.conditions import Range
from pnpgen.format.nodes import Check

_STEP = 0.01  # a third is held between two of these


class Figure(NamedTuple):
    wanted: Range
    found: Range  # over all groups
    field: str = ""
    rule: str = ""

    @classmethod
    def of(cls, wanted: Range, found: float, field: str = "") -> "Figure":
        return cls(wanted, Range(found, found), field)

    @property
    def wanted_ends(self) -> tuple[float | None, float | None]:
        least, most = (end if math.isfinite(end) else None for end in self.wanted)
        return least, most

    @property
    def updated(self) -> Range:
        """An exact figure moves to what is there. A range gives way only as far as it must."""
        if all(map(self.wanted.holds, self.found)):
            return self.wanted
        least, most = _rounded(self.found.least).least, _rounded(self.found.most).most
        if round(self.wanted.most - self.wanted.least, 9) <= _STEP:
            return Range(least, most)
        return Range(min(least, self.wanted.least), max(most, self.wanted.most))


def merged(figures: Iterable[Figure]) -> tuple[Figure, ...]:
    """One for each number that is written, though it was held against many groups."""
    found: dict[tuple[str, str], Figure] = {}
    for figure in figures:
        ends = *figure.found, *found.get((figure.rule, figure.field), figure).found
        found[figure.rule, figure.field] = figure._replace(found=Range(min(ends), max(ends)))
    return tuple(found.values())


def keyed(checks: Iterable[Check]) -> dict[str, Check]:
    """By what they are about, which outlasts a new name, figure or place."""
    found, seen = {}, Counter[str]()
    for check in checks:
        seen[about := subject_of(check)] += 1
        found[f"{about} {seen[about]}"] = check
    return found


def subject_of(check: Check) -> str:
    rules = {key: list(rule) if isinstance(rule, dict) else [] for key, rule in check.rules.items()}
    return repr((check.variant, check.of, check.where, check.per, rules))


def _rounded(number: float) -> Range:
    if Range(short := round(number, 4), short).holds(number):
        return Range(short, short)
    least = math.floor(number / _STEP) * _STEP
    return Range(round(least, 4), round(least + _STEP, 4))
