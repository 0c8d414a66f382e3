"""What a repeat runs over, and the fields that each of its cells gets."""

import math
from collections.abc import Callable, Iterator

from pnpgen.content.ranges import numbers_in
from pnpgen.diagnostics import Place, Problem, excerpt
from pnpgen.files.scalars import as_number
from pnpgen.files.values import BLANK, Link, Map, Text, Value
from pnpgen.resolve.elements import Arrangement
from pnpgen.resolve.scope import Fields, Scope
from pnpgen.resolve.styles import KeyValues, among

Spend = Callable[[int, Place], None]  # is told of the cells before any is made, and may refuse


def arrangement_of(keys: KeyValues) -> Arrangement:
    return Arrangement(**among(keys, Arrangement._fields))


def cell_scopes(keys: KeyValues, scope: Scope, fields: Fields, spend: Spend) -> Iterator[Scope]:
    first = keys.get("from", 1)
    entries = _entries(keys.get("repeat", BLANK), first, spend)
    columns = max(arrangement_of(keys).columns_for(len(entries)), 1)
    rows = math.ceil(len(entries) / columns)
    ours = [name for name in ("row", "column") if not fields.is_authors(name, scope)]
    for index, value in enumerate(entries):
        row, column = divmod(index, columns)
        place = {
            "row": fields.ordinal(row + 1, rows),
            "column": fields.ordinal(column + 1, columns),
        }
        own = {**scope.fields, **among(place, ours), "index": Text(str(first + index))}
        yield scope._replace(fields=own | {keys.get("as", "each"): value})


def counts_to_nothing(template: Value, filled: Value) -> bool:
    """`1..$n` has no cells where n is 0 or blank, though a typed `1..0` counts down."""
    return filled in ("1..0", "1..") and str(template).startswith("1..$")


def _entries(over: Value, first: int, spend: Spend) -> list[Value]:
    if isinstance(over, Text):
        times = as_number(over or "0")
        if times is None and isinstance(over, Link):
            return [over]
        if times is None and (numbers := numbers_in(over)):
            spend(len(numbers), over.place)
            return [*numbers]
        if times is None or times < 0 or not times.is_integer():
            hint = "if it is a list with commas, name its field in the component's `lists`"
            message = f"expected a list, a range or a whole number, found {excerpt(over)}"
            raise Problem("bad-value", message, over.place, hint)
        spend(int(times), over.place)
        return [Text(str(first + step), over.place) for step in range(int(times))]
    spend(len(over), over.place)
    return list(over.values()) if isinstance(over, Map) else over
