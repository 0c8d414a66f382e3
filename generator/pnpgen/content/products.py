"""A component's `product`: a row for every combination of its axes."""

import itertools
import math
from collections.abc import Mapping, Sequence

from pnpgen import limits
from pnpgen.content.ranges import Counted, numbers_in
from pnpgen.content.shared_tables import SharedTables
from pnpgen.diagnostics import Place
from pnpgen.files.names import slug
from pnpgen.files.values import BLANK, Map, Text, Value, entries, place_of


def product_rows(axes: Mapping[str, Value], shared: SharedTables) -> list[Map]:
    """An entry of an axis is the field's value, or a mapping of several fields."""
    options = [_entries(axis, shared) for axis in axes.values()]
    place = place_of(next(iter(axes), None))
    size = math.prod(map(len, options))
    shared.combinations += size
    if shared.combinations > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of items in products", place)
    width = sum(max(map(_width, axis), default=0) for axis in options)
    if shared.budget.nodes + size * width > limits.NODES:
        raise limits.exceeded(limits.NODES, "this product", place)
    parts = [
        [_part(field, entry) for entry in axis] for field, axis in zip(axes, options, strict=True)
    ]
    return [_combined(choice, place) for choice in itertools.product(*parts)]


def _entries(axis: Value, shared: SharedTables) -> Sequence[Value]:
    if not isinstance(axis, Text):
        return entries(axis)
    if axis in shared.tables or not (numbers := numbers_in(axis)):
        return shared.rows(axis)
    shared.budget.spend(len(numbers), 0, axis.place)
    return numbers


def _width(entry: Value) -> int:
    return len(entry) + 1 if isinstance(entry, Map) else 1


def _part(field: str, entry: Value) -> tuple[Mapping[str, Value], str]:
    """What an entry gives to an item: fields, and a piece of its id."""
    label, fields = entry, {field: entry}
    if isinstance(entry, Map):
        label = entry.get("id") or next(iter(entry.values()), BLANK)
        fields = {field if key == "id" else key: value for key, value in entry.items()}
    if isinstance(label, Counted):  # a slug would lose the minus
        return fields, label
    return fields, slug(label) if isinstance(label, Text) else ""


def _combined(choice: Sequence[tuple[Mapping[str, Value], str]], place: Place) -> Map:
    row, labels = Map((), place), [label for _, label in choice]
    for fields, _ in choice:
        row.update(fields)
    row["id"] = Text("-".join(labels) if all(labels) else "", place)
    return row
