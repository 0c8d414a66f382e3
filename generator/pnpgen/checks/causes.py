"""Which items are likeliest to have made a check fail. Each order is stable."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from pnpgen.checks.amounts import amount
from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import excerpt, nearest
from pnpgen.files.values import Text, entries
from pnpgen.format.conditions import Range, Test, meaning, passes

Rank = Callable[[Item], tuple[float, ...]]  # the lower, the likelier


def by_copies(items: Sequence[Item], excess: float) -> Rank:
    """First a count that is off the usual one by just the excess, then one that is all of it."""
    counts = Counter(item.copies for item in items)
    usual = counts.most_common(1)[0][0] if counts else 0
    sign = -1 if excess < 0 else 1

    def rank(item: Item) -> tuple[float, ...]:
        off = item.copies - usual
        return not off or off != excess, item.copies != excess, -sign * off

    return rank


def by_amount(field: str, excess: float) -> Rank:
    """The highest if there is too much, else the lowest."""
    sign = -1 if excess < 0 else 1
    return lambda item: (-sign * (amount(item, field) or 0), -item.copies)


def by_rarity(items: Sequence[Item], field: str, excess: float) -> Rank:
    """Of too many values, a rare one may be mistyped. Of too few, a common one was copied."""
    sign = -1 if excess < 0 else 1

    def values(item: Item) -> Iterator[object]:
        return map(meaning, entries(item.value(field)))

    users = Counter(value for item in items for value in values(item))
    return lambda item: (min((sign * users[value] for value in values(item)), default=len(items)),)


def near_misses(components: Sequence[Component], where: Mapping[str, Test]) -> Iterator[str]:
    """Items that `where` would pick but for a slip in a value, or but for `count: 0`."""

    @cache
    def is_slip(field: str, value: str) -> bool:
        test = where[field]
        if isinstance(test, Range) or not isinstance(meaning(Text(value)), str):
            return False
        return nearest(value, test) is not None

    for component in components:
        for item in (*component.items, *component.spare):
            values = {field: item.value(field) for field in where}
            failed = [field for field in where if not passes(values[field], where[field])]
            if not failed and not item.copies:
                yield f"{item.id} has a count of 0"
            elif len(failed) == 1 and item.copies:
                for value in entries(values[failed[0]]):
                    if isinstance(value, Text) and is_slip(failed[0], value):
                        yield f"{item.id} has the {failed[0]} {excerpt(value)}"
