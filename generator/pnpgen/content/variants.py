"""A game's `variants` -> the items that each has."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnpgen import limits
from pnpgen.content.model import Component, Item, Variant, require_fields
from pnpgen.diagnostics import Problem, Report, excerpt, unknown
from pnpgen.files.values import BLANK, Text, place_of, plain
from pnpgen.tables.quantities import quantity

Changes = Mapping[str, Any]  # by component: its `where` and its `count`; and the variant's title


def make_variants(
    written: Mapping[str, Changes],
    components: Mapping[str, Component],
    budget: limits.Budget,
    report: Report,
) -> dict[str, Variant]:
    variants: dict[str, Variant] = {}
    for name, changes in written.items():
        title, changed = changes.get("title"), dict[str, tuple[Item, ...]]()
        variants[name] = Variant(title if isinstance(title, Text) else BLANK, changed)
        for key, change in _by_component(changes).items():
            with report.catching():
                if key not in components:
                    raise unknown("component", key, place_of(key), components)
                if (component := components[key]).complete:
                    budget.spend(len(component.items) + len(component.spare), 0, place_of(key))
                    changed[key] = _items(component, change, report)
        kept = (changed.get(key, component.items) for key, component in components.items())
        if sum(item.copies for items in kept for item in items) > limits.PIECES:
            raise limits.exceeded(limits.PIECES, f"the variant '{name}'", place_of(name))
    return variants


def fields_in(written: Mapping[str, Changes]) -> Iterator[str]:
    for changes in written.values():
        for change in _by_component(changes).values():
            yield from _fields_of(change)


def _by_component(changes: Changes) -> Changes:
    return {key: change for key, change in changes.items() if not isinstance(change, Text)}


def _fields_of(change: Mapping[str, Any]) -> list[str]:
    count = change.get("count")
    return [*change.get("where", ()), *([count] if isinstance(count, Text) else [])]


def _items(component: Component, change: Mapping[str, Any], report: Report) -> tuple[Item, ...]:
    require_fields(_fields_of(change), [component])
    where, count = change.get("where", {}), change.get("count")
    # Only a field of its own brings in an item that the whole game leaves out.
    items = component.items + (component.spare if isinstance(count, Text) else ())
    picked = [item for item in items if item.matches(where)]
    if where and not picked:
        message, hint = f"this picks none of '{component.id}'", "to leave all out, write `count: 0`"
        report.warning("nothing-picked", message, place_of(next(iter(where))), hint)
    counted = []
    for item in picked:
        with report.catching():
            counted.append(item._replace(copies=_copies(item, count, report)))
    return tuple(item for item in counted if item.copies)


def _copies(item: Item, count: Text | int | None, report: Report) -> int:
    if isinstance(count, int):
        return count
    if count is None or (value := item.get(count)) is None:
        return item.copies
    if value == "":
        if item.copies:
            message = f"a blank '{count}' leaves the count of '{item.id}' at {item.copies}"
            report.warning("blank-count", message, value.place, "write it, or 0 to leave it out")
        return item.copies
    if not isinstance(value, Text) or (copies := quantity(value)) is None:
        message = f"{excerpt(str(plain(value)))} in '{count}' is not a number of copies"
        hint = "write a whole number; to pick items by a field, a variant takes `where`"
        raise Problem("bad-value", message, value.place, hint)
    return copies
