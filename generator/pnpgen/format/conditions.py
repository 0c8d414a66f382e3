"""How values are compared, in a check's `where` and an element's `when`."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from pnpgen.files.scalars import as_number, as_truth
from pnpgen.files.values import Map, Seq, Text, Value, entries

_SLACK = 1e-9  # 0.1 + 0.2 must count as 0.3


class Range(NamedTuple):
    least: float = -math.inf
    most: float = math.inf

    def holds(self, number: float) -> bool:
        return self.least - _SLACK <= number <= self.most + _SLACK

    def excess(self, number: float) -> float:
        """How far above it the number is; negative if it is below."""
        return number - min(max(number, self.least), self.most)


Test = Range | tuple[Text, ...]


class Filter(NamedTuple):
    """One `--where`."""

    written: str
    field: str
    test: Test
    negated: bool = False

    def admits(self, value: Value) -> bool:
        return passes(value, self.test) != self.negated


class Pending(NamedTuple):
    """A test with placeholders in it, as it was written: a value, a list or {min, max}."""

    template: Value


# A field that must be set, or fields with the tests that they must pass.
Condition = Text | list[tuple[Text, Test | Pending]]


def meaning(value: Value) -> Hashable:
    """Equal for values that mean the same: `2` and `2.0`, `yes` and `true`."""
    if isinstance(value, Seq):
        return tuple(map(meaning, value))
    if isinstance(value, Map):
        return frozenset((key, meaning(entry)) for key, entry in value.items())
    if (number := as_number(value)) is not None:
        return number
    if (truth := as_truth(value)) is not None:
        return "true" if truth else "false"
    return value.strip()


def is_set(value: Value) -> bool:
    """Not blank, empty, zero or false."""
    return meaning(value) not in ("", "false", 0, (), frozenset())


def passes(value: Value, test: Test) -> bool:
    """A list passes if any entry does, and a blank counts as false."""
    if isinstance(test, Range):
        numbers = map(meaning, entries(value))
        return any(isinstance(number, float) and test.holds(number) for number in numbers)
    found = set(map(meaning, entries(value))) or {"", "false"}
    return any(meaning(wanted) in found for wanted in test)
