"""A component's rows -> its items, with `extends`, defaults, lists and links filled in."""

import itertools
import re
from collections.abc import Iterable, Mapping
from typing import Any

from pnpgen import limits
from pnpgen.content.ids import rows_by_id, unknown_id
from pnpgen.content.model import Item
from pnpgen.content.products import product_rows
from pnpgen.content.shared_tables import SharedTables
from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.rich_text import split
from pnpgen.files.values import BLANK, Cut, DeadLink, MadeRow, Map, Seq, Text, Value, place_of
from pnpgen.format.basics import TEXT, WHOLE
from pnpgen.format.schema import ITEM
from pnpgen.tables import words

_LETTERS = re.compile(r"\{([^{}]*)\}|(\d+|[^\s,;]\ufe0f?)")  # {10}, 10 or G


def make_items(
    keys: Mapping[str, Any], place: Place, shared: SharedTables, report: Report
) -> tuple[tuple[Item, ...], tuple[Item, ...], frozenset[str]]:
    """A component's items (one, if none is listed), its spare ones, and their fields' names."""
    rows: list[Map] = []
    for axes in keys.get("product", ()):
        with report.catching():
            rows += product_rows(axes, shared)
    rows += keys.get("items", [] if "product" in keys else [Map((), place)])
    inherited: dict[str, Value] = {key: keys[key] for key in ("front", "back") if key in keys}
    inherited |= keys.get("defaults", {})
    if len(rows) * len(inherited) > limits.NODES:
        raise limits.exceeded(limits.NODES, "this component", place)
    inherited, *spelled = _spelled_alike([Map(inherited), *rows], report)
    by_id = rows_by_id(spelled, report)
    lists = {name.casefold(): how for name, how in keys.get("lists", {}).items()}

    def finish(fields: dict[str, Value]) -> None:
        if lists:
            listed = (key for key in fields if key.casefold() in lists)
            fields |= {key: _split(fields[key], lists[key.casefold()]) for key in listed}
        shared.link(fields)

    formulas = None
    if "computed" in keys:
        from pnpgen.content.computed import Formulas

        formulas = Formulas(keys["computed"], itertools.chain(inherited, *spelled), shared, report)
    items: list[Item] = []
    spare: list[Item] = []
    names: set[str] = set()
    patterns = {parent for row in spelled if isinstance(parent := row.get("extends"), Text)}
    for index, (name, row) in enumerate(by_id.items()):
        try:
            own = _extended(row, by_id, shared, report) if row.get("extends") else row
            finish(fields := _overlaid(inherited, own))
            is_pattern = name in patterns and fields.get("count") == "0"
            used = formulas.fill(name, fields, finish) if formulas and not is_pattern else None
            item = _item(name, fields, row, index, len(items) + 1, report)
            if used:
                item = item._replace(computed=used)
            if isinstance(written := rows[index], MadeRow):
                item = item._replace(made=written.made)
        except Problem as problem:
            report.add(problem.diagnostic)
            shared.budget.spend(len(inherited) + len(row), 0, row.place)
            continue
        shared.spend(item.fields, item.copies, row.place)
        names.update(item.fields)
        if item.copies:
            items.append(item)
        elif name not in patterns:
            spare.append(item)
    numbered = (item._replace(number=n) for n, item in enumerate(spare, len(items) + 1))
    return tuple(items), tuple(numbered), frozenset(names)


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
            say = report.note if in_table else report.warning
            say("count-column", message, place, hint)


def _item(
    name: str, fields: dict[str, Value], row: Map, index: int, number: int, report: Report
) -> Item:
    own = {key: fields.pop(key) for key in ITEM if key in fields}
    if isinstance(count := own.get("count"), DeadLink):
        raise Problem.of(count.fault)
    if count == "":
        hint = "write 1, or 0 to leave it out"
        report.warning("blank-count", "a blank count is taken as 1", own["count"].place, hint)
    copies = WHOLE.read(own["count"], report) if own.get("count", "1") not in ("1", "") else 1
    if copies > limits.PIECES:
        raise limits.exceeded(limits.PIECES, f"a count of {copies:,}", own["count"].place)
    back = TEXT.read(own.get("back", BLANK), report)
    front = TEXT.read(own.get("front", BLANK), report)
    back, counted_at = BLANK if back == "none" else back, own.get("count", BLANK).place
    has_id = row.get("id") == name
    return Item(name, copies, fields, front, back, row.place, number, counted_at, index, has_id)


def _overlaid(base: Mapping[str, Value], row: Mapping[str, Value]) -> dict[str, Value]:
    """A blank, such as an empty cell, does not replace a value."""
    merged = {**base, **row}
    for key, value in base.items():
        if merged[key] == "":
            merged[key] = value
    return merged


def _extended(
    row: Map, by_id: Mapping[str, Map], shared: SharedTables, report: Report
) -> dict[str, Value]:
    chain = [row]
    while parent := chain[-1].get("extends"):
        if not isinstance(parent, Text):
            raise TEXT.mismatch(parent, "name one item")
        if parent not in by_id:
            raise unknown_id("item", parent, by_id, report)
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


def _split(value: Value, how: str) -> Value:
    if not isinstance(value, Text) or isinstance(value, Cut | DeadLink):
        return value
    if how == "letters":
        parts = [Text(braced or bare, value.place) for braced, bare in _LETTERS.findall(value)]
    else:
        parts = [part for part in split(value, "[,;]") if part in value]  # and not struck out
    found = Seq(filter(None, parts), value.place)
    found.typed = value
    return found
