"""A field as a number to add up. Checks and counts share this, so that they agree."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pnpgen.content.model import Item
from pnpgen.files.values import Seq, Text
from pnpgen.format.conditions import meaning


class Sums(NamedTuple):
    """Over the copies that have a number."""

    sum: float = 0
    mean: float | None = None
    min: float | None = None
    max: float | None = None


def amount(item: Item, field: str) -> float | None:
    """A list counts its entries, and yes is 1. None for a blank or a word."""
    value = item.get(field)
    if not value:  # a blank cell may have been split into an empty list too
        return 0 if isinstance(value, Seq) and value.bracketed else None
    if not isinstance(value, Text):
        return len(value)
    meant = meaning(value)
    return meant if isinstance(meant, float) else {"false": 0, "true": 1}.get(str(meant))


def sums_of(items: Iterable[Item], field: str) -> Sums:
    amounts = ((amount(item, field), item.copies) for item in items)
    if not (numbers := [(number, copies) for number, copies in amounts if number is not None]):
        return Sums()
    total = math.fsum(number * copies for number, copies in numbers)
    mean = total / sum(copies for _, copies in numbers)
    (least, _), (most, _) = min(numbers), max(numbers)
    figures = total, mean, least, most
    return Sums(*(int(figure) if figure % 1 == 0 else figure for figure in figures))
