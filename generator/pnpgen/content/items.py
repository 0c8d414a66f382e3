"""Rows -> items: products, ids, `extends`, defaults and links to shared tables."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pnpgen import limits
from pnpgen.content import words
from pnpgen.content.basics import TEXT, WHOLE
from pnpgen.content.model import Item
from pnpgen.content.names import UniqueNames, slug
from pnpgen.content.schema import ITEM
from pnpgen.content.values import BLANK, Link, Map, Scales, Seq, Text, Value, entries, place_of
from pnpgen.diagnostics import NOWHERE, Place, Problem, Report, unknown

_MOST_COMPARISONS = 10_000


class Shared:
    """The game's shared tables, and the fields that link to them."""

    def __init__(
        self, tables: Mapping[str, list[Map]], links: Mapping[str, Text], report: Report
    ) -> None:
        self._report = report
        self._scales, self.budget = Scales(), limits.Budget("this game")
        self.pieces = self.combinations = 0  # so far
        self._rows = {name: self._filled(rows) for name, rows in tables.items()}
        self._folded = {
            name: {key.casefold(): rows[key] for key in reversed(rows)}
            for name, rows in self._rows.items()
        }
        self._links: dict[str, Text] = {}
        for field, table in links.items():
            with report.catching():
                self.rows(table)
                self._links[field.casefold()] = table
        for rows in self._rows.values():
            for row in rows.values():
                self.link(row)
        self.tables = Map()
        for name in tables:
            self.tables[name] = Map((str(row), row) for row in self.rows(Text(name)))

    def rows(self, table: Text) -> list[Link]:
        if table not in self._rows:
            raise unknown("table", table, table.place, self._rows)
        return [Link.to(row, name, row.place) for name, row in self._rows[table].items()]

    def link(self, fields: dict[str, Value]) -> None:
        if self._links:
            for key, value in fields.items():
                if table := self._links.get(key.casefold()):
                    fields[key] = self._linked(value, table)

    def spend(self, fields: Mapping[str, Value], copies: int, place: Place) -> None:
        """Counts an item against the limits."""
        self.budget.spend(*self._scales.weigh_all(fields.values()), place)
        self.pieces += copies
        if self.pieces > limits.PIECES:
            raise limits.exceeded(limits.PIECES, "this game", place)

    def _filled(self, rows: list[Map]) -> dict[str, Map]:
        """Copies of the rows, each with all the table's fields."""
        blanks = {key: BLANK for row in rows for key in row}
        self.budget.spend(len(rows) * len(blanks), 0, rows[0].place if rows else NOWHERE)
        return {
            name: Map({**blanks, **row, "id": Text(name, row.place)}, row.place)
            for name, row in _by_id(rows, self._report).items()
        }

    def _linked(self, value: Value, table: Text) -> Value:
        if isinstance(value, Seq):
            return Seq((self._linked(entry, table) for entry in value), value.place)
        if not value or isinstance(value, Map):
            return value
        rows = self._rows[table]
        if (row := rows.get(value) or self._folded[table].get(value.casefold())) is None:
            self._report.add(_unknown("row", value, rows, self._report).diagnostic)
            return Link.to(dict.fromkeys(next(iter(rows.values()), ()), BLANK), value, value.place)
        return Link.to(row, value, value.place)


def make_items(
    keys: Mapping[str, Any], place: Place, shared: Shared, report: Report
) -> tuple[tuple[Item, ...], frozenset[str]]:
    """A component's items, and the names of their fields. With no items listed, it has one."""
    rows: list[Map] = []
    for axes in keys.get("product", ()):
        with report.catching():
            rows += _product(axes, shared)
    rows += keys.get("items", [] if "product" in keys else [Map((), place)])
    inherited: dict[str, Value] = {key: keys[key] for key in ("front", "back") if key in keys}
    inherited |= keys.get("defaults", {})
    if len(rows) * len(inherited) > limits.NODES:
        raise limits.exceeded(limits.NODES, "this component", place)
    inherited, *spelled = _spelled_alike([Map(inherited), *rows], report)
    by_id = _by_id(spelled, report)
    lists = {name.casefold() for name in keys.get("lists", ())}

    items: list[Item] = []
    names: set[str] = set()
    for name, row in by_id.items():
        try:
            own = _extended(row, by_id, shared, report) if row.get("extends") else row
            fields = _overlaid(inherited, own)
            if lists:
                fields |= {key: _split(fields[key]) for key in fields if key.casefold() in lists}
            shared.link(fields)
            item = _item(name, fields, row.place, report)
        except Problem as problem:
            report.add(problem.diagnostic)
            shared.budget.spend(len(inherited) + len(row), 0, row.place)
            continue
        shared.spend(item.fields, item.copies, row.place)
        names.update(item.fields)
        if item.copies:
            items.append(item)
    return tuple(items), frozenset(names)


def _spelled_alike(rows: list[Map], report: Report) -> list[Map]:
    """Letter case does not tell fields apart: `Cost` replaces a default for `cost`."""
    keys = dict.fromkeys(itertools.chain.from_iterable(rows))
    first = {key: key for key in ITEM}
    usual = {key: first.setdefault(key.casefold(), key) for key in keys}
    if "count" not in usual.values():
        _mention_quantities(keys, report)
    if all(key == spelling for key, spelling in usual.items()):
        return rows
    for row in rows:
        for key in row:
            if usual[key] != key and usual[key] in row:
                message = f"'{key}' is given twice, the other time as '{usual[key]}'"
                report.error("duplicate-key", message, place_of(key, row.place), "rename one")
    return [Map(((usual[key], value) for key, value in row.items()), row.place) for row in rows]


def _mention_quantities(fields: Iterable[str], report: Report) -> None:
    for field in fields:
        place = place_of(field)
        in_table = place.cell and field.casefold() in ("amount", "number", "num", "menge")
        if in_table or words.is_quantity(field):
            message = f"'{field}' is a field like any other, so there is one copy of each item"
            hint = "if it is the number of copies, call it `count`"
            (report.note if in_table else report.warning)("count-column", message, place, hint)


def _unknown(what: str, name: Text, known: Mapping[str, Map], report: Report) -> Problem:
    """Looking for a near match is slow, so a flood of errors goes without."""
    if (report.errors + 1) * len(known) > _MOST_COMPARISONS:
        hint = "check its spelling"
        return Problem(f"unknown-{what}", f"unknown {what} '{name}'", name.place, hint)
    return unknown(what, name, name.place, known)


def _item(name: str, fields: dict[str, Value], place: Place, report: Report) -> Item:
    own = {key: fields.pop(key) for key in ITEM if key in fields}
    if own.get("count") == "":
        hint = "write 1, or 0 to leave it out"
        report.warning("blank-count", "a blank count is taken as 1", own["count"].place, hint)
    copies = WHOLE.read(own["count"], report) if own.get("count", "1") not in ("1", "") else 1
    if copies > limits.PIECES:
        raise limits.exceeded(limits.PIECES, f"a count of {copies:,}", own["count"].place)
    back = TEXT.read(own.get("back", BLANK), report)
    front = TEXT.read(own.get("front", BLANK), report)
    return Item(name, copies, fields, front, BLANK if back == "none" else back, place)


def _overlaid(base: Mapping[str, Value], row: Mapping[str, Value]) -> dict[str, Value]:
    """A blank, such as an empty cell, does not replace a value."""
    merged = {**base, **row}
    for key, value in base.items():
        if merged[key] == "":
            merged[key] = value
    return merged


def _extended(
    row: Map, by_id: Mapping[str, Map], shared: Shared, report: Report
) -> dict[str, Value]:
    chain = [row]
    while parent := chain[-1].get("extends"):
        if not isinstance(parent, Text):
            raise TEXT.mismatch(parent, "name one item")
        if parent not in by_id:
            raise _unknown("item", parent, by_id, report)
        if any(by_id[parent] is link for link in chain):
            message = f"'{parent}' extends itself, in a cycle"
            raise Problem("cycle", message, parent.place, "remove one `extends`")
        if len(chain) >= limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, "this chain of `extends`", row.place)
        chain.append(by_id[parent])
        shared.budget.spend(1, 0, row.place)
    fields: dict[str, Value] = {}
    for link in reversed(chain):
        if fields.get("count") == "0":  # a pattern that is not printed itself
            del fields["count"]
        fields = _overlaid(fields, link)
    return fields


def _split(value: Value) -> Value:
    if not isinstance(value, Text):
        return value
    parts = (part.strip() for part in re.split("[,;]", value))
    return Seq((Text(part, value.place) for part in parts if part), value.place)


def _by_id(rows: Sequence[Map], report: Report) -> dict[str, Map]:
    given: dict[str, Map] = {}
    for row in rows:
        name = row.get("id", BLANK)
        if not isinstance(name, Text):
            report.add(TEXT.mismatch(name).diagnostic)
        elif name and given.setdefault(name, row) is not row:
            hint = f"the first is at {given[name].place}; give each its own id"
            report.error("duplicate-id", f"the id '{name}' is used twice", name.place, hint)
    names = UniqueNames(given)
    keys = dict.fromkeys(itertools.chain.from_iterable(rows))
    labels = sorted(filter(words.is_title, keys), key=lambda key: key.casefold() != "name")
    found = {}
    for number, row in enumerate(rows, 1):
        name = row.get("id", BLANK)
        if isinstance(name, Text) and given.get(name) is row and name not in found:
            found[str(name)] = row
        else:
            label = next(filter(None, map(row.get, labels)), None)
            found[names.claim(slug(label if isinstance(label, Text) else "") or str(number))] = row
    return found


def _product(axes: Mapping[str, Value], shared: Shared) -> list[Map]:
    """An entry of an axis is the field's value, or a mapping of several fields."""
    options: list[Sequence[Value]] = [
        shared.rows(axis) if isinstance(axis, Text) else entries(axis) for axis in axes.values()
    ]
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


def _width(entry: Value) -> int:
    return len(entry) + 1 if isinstance(entry, Map) else 1


def _part(field: str, entry: Value) -> tuple[Mapping[str, Value], str]:
    """What an entry gives to an item: fields, and a piece of its id."""
    label, fields = entry, {field: entry}
    if isinstance(entry, Map):
        label = entry.get("id") or next(iter(entry.values()), BLANK)
        fields = {field if key == "id" else key: value for key, value in entry.items()}
    return fields, slug(label) if isinstance(label, Text) else ""


def _combined(choice: Sequence[tuple[Mapping[str, Value], str]], place: Place) -> Map:
    row, labels = Map((), place), [label for _, label in choice]
    for fields, _ in choice:
        row.update(fields)
    row["id"] = Text("-".join(labels) if all(labels) else "", place)
    return row
