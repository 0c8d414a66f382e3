"""What is in the box."""

import itertools
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pnpgen.checks.amounts import Sums, amount, sums_of
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import Report, excerpt, listed
from pnpgen.files.scalars import as_number
from pnpgen.files.values import BLANK, entries, plain
from pnpgen.format.conditions import meaning


class ItemCount(NamedTuple):
    id: str
    copies: int
    fields: Mapping[str, object]


class GroupCount(NamedTuple):
    values: tuple[str, ...]  # one for each field that is counted by
    copies: int
    sums: Mapping[str, Sums]

    @property
    def label(self) -> str:
        return " / ".join(self.values)


class ComponentCount(NamedTuple):
    id: str
    kind: str
    total: int
    items: tuple[ItemCount, ...]
    groups: tuple[GroupCount, ...]  # none if it lacks the fields that are counted by
    sums: Mapping[str, Sums]  # of those summed fields that it has

    @property
    def by(self) -> dict[str, int]:
        return {group.label: group.copies for group in self.groups}

    def to_json(self, with_sums: bool = False) -> dict[str, object]:
        def sums(found: Mapping[str, Sums]) -> dict[str, object]:
            return {"sums": {field: found[field]._asdict() for field in found}} if with_sums else {}

        items = [{"id": i.id, "count": i.copies, "fields": i.fields} for i in self.items]
        groups = [
            {"value": group.label, "count": group.copies, "share": group.copies / self.total}
            | {"values": list(group.values), **sums(group.sums)}
            for group in self.groups
        ]
        found = {"id": self.id, "kind": self.kind, "total": self.total, "items": items}
        return found | ({"groups": groups} if groups else {}) | sums(self.sums)


def count_components(
    game: Game, by: Sequence[str], summed: Sequence[str], report: Report
) -> tuple[ComponentCount, ...]:
    return tuple(_count(component, by, summed, report) for component in game.components.values())


def copies_by(component: Component, field: str) -> dict[str, int]:
    groups = _grouped(component, [field]).items()
    return {value: sum(item.copies for item in items) for (value,), items in groups}


def in_order(values: Iterable[str]) -> list[str]:
    """Each once. Numbers rise, so that a curve shows; then words in the author's order; a blank."""

    def rank(value: str) -> tuple[bool, bool, float]:
        number = as_number(value)
        return not value, number is None, number or 0

    return sorted(dict.fromkeys(values), key=rank)


def _count(
    component: Component, by: Sequence[str], summed: Sequence[str], report: Report
) -> ComponentCount:
    own = [field for field in summed if any(item.get(field) for item in component.items)]
    for field in own:
        _name_left_out(component, field, report)

    def sums(items: Sequence[Item]) -> dict[str, Sums]:
        return {field: sums_of(items, field) for field in own}

    items = (
        ItemCount(item.id, item.copies, {str(k): plain(v) for k, v in item.fields.items()})
        for item in component.items
    )
    groups = (
        GroupCount(values, sum(item.copies for item in alike), sums(alike))
        for values, alike in _grouped(component, by).items()
    )
    return ComponentCount(
        component.id,
        component.kind,
        component.total,
        tuple(items),
        tuple(groups),
        sums(component.items),
    )


def _grouped(component: Component, fields: Sequence[str]) -> dict[tuple[str, ...], list[Item]]:
    """An item counts under each value in its list. Values that mean the same are one."""
    labels: dict[tuple[str, Hashable], str] = {}

    def labels_of(item: Item, field: str) -> dict[str, None]:
        values = entries(item.value(field)) or [BLANK]
        return {labels.setdefault((field, meaning(v)), str(plain(v))): None for v in values}

    groups: dict[tuple[str, ...], list[Item]] = {}
    for item in component.items:
        for values in itertools.product(*(labels_of(item, field) for field in fields)):
            groups.setdefault(values, []).append(item)
    return groups if any(map(any, groups)) else {}


def _name_left_out(component: Component, field: str, report: Report) -> None:
    left_out = {
        item.id: item.value(field) for item in component.items if amount(item, field) is None
    }
    if words := {name: value for name, value in left_out.items() if value}:
        named = listed((f"{name} has {excerpt(str(word))}" for name, word in words.items()), 20)
        message = f"a {field} that is no number is left out: {named}"
        place = next(iter(words.values())).place
        report.warning("not-a-number", message, place, f"`--by {field}` shows every value")
    if blank := [name for name in left_out if name not in words]:
        message = f"these have no {field}, so they are left out: {listed(blank, 20)}"
        report.note("not-a-number", message, component.place, "write 0 where it should count")
