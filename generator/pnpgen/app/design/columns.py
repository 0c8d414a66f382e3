"""Routes that add, rename and delete a field of all of a component's items."""

import re
from collections.abc import Collection, Iterable

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, gone
from pnpgen.app.design import item_edits
from pnpgen.app.design.choosing import component_of
from pnpgen.app.labels import Words
from pnpgen.app.renames.fields import FieldRenaming, Mention
from pnpgen.app.requests import Request
from pnpgen.content.model import Component
from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import Problem
from pnpgen.files.editing.yaml_edits import Key
from pnpgen.files.values import find, parts_of, place_of
from pnpgen.format.schema import ITEM
from pnpgen.tables import csv_edits

_DEFINING = ("defaults", "lists", "computed", "links", "reading")  # these go with their field
_NO_NAME = "\0"


def uses(request: Request[queries.ColumnEdit]) -> answers.Uses:
    with request.game(urgent=True) as live:
        changes, name = Changes(live), request.asked.name
        component = component_of(request, live.game)
        found = _mentions(changes, name, [component.id])
        tied = (live.game.components[one] for one in sorted(_tied(changes, component, name)))
        return {
            "uses": [*dict.fromkeys((m.kind, m.name) for m in found if m.kind not in _DEFINING)],
            "alike": [c.title or c.id for c in tied if c is not component and _has(c, name)],
        }


def save_column(request: Request[queries.ColumnEdit]) -> answers.Nothing:
    """One without a `name` is new."""
    old, formula = request.asked.name, request.asked.formula.strip().removeprefix("=").strip()
    new = " ".join(request.asked.to.split())
    with request.changing() as changes:
        component = component_of(request, changes.game)
        if old and not _has(component, old) and old not in ITEM:
            raise gone(f"the field '{old}'")
        tied = _tied(changes, component, old) if old else frozenset([component.id])
        if new != old or not old:
            _require_free(changes, old, new, tied)
        if formula or _formula_at(changes, component, old):
            _set_formula(changes, component, old or new, formula)
        elif not old:
            _add(changes, component, new)
        if old and new != old:
            _rename(changes, old, new, tied)
        request.save(Words.CHANGE.of(old) if old else Words.MAKE.of(new), changes, in_place=True)
    return {}


def delete_column(request: Request[queries.ColumnEdit]) -> answers.Nothing:
    with request.changing() as changes:
        component, name = component_of(request, changes.game), request.asked.name
        found = _mentions(changes, name, [component.id])
        if name in ITEM or any(one.kind not in _DEFINING for one in found):
            raise Problem("field-in-use", f"the field '{name}' is in use", name=name)
        _in_items(changes, component, name, "")
        for kind, _, _, spot, _ in reversed(found):
            if kind != "links" or not _is_elsewhere(changes, name, [component.id]):
                changes.prune(spot.parent if kind == "reading" else spot)
        request.save(Words.DELETE.of(name), changes, in_place=True)
    return {}


def _formula_at(changes: Changes, component: Component, name: str) -> Spot | None:
    written = (key for key in item_edits.formulas(changes, component) if _same(key, name))
    return next((changes.at("components", component.id, "computed", key) for key in written), None)


def _set_formula(changes: Changes, component: Component, name: str, formula: str) -> None:
    spot = _formula_at(changes, component, name)
    if formula:
        changes.put(spot or changes.at("components", component.id, "computed", name), formula)
    elif spot:
        _add(changes, component, name)
        changes.prune(spot)


def _add(changes: Changes, component: Component, name: str) -> None:
    """In YAML, one blank is enough for a layout to know it."""
    first = next(iter(component.items + component.spare), None)
    if first:
        item_edits.require_writable(changes, first)
    if first and item_edits.is_in_table(first):
        item_edits.edit_table(
            changes, first, csv_edits.add_column, name, used=component.field_names
        )
        return
    row = first and item_edits.row_of(changes, first)
    spot = (row or changes.at("components", component.id, "defaults")).at(name)
    if changes.find(spot) is None:
        changes.put(spot, "")


def _rename(changes: Changes, old: str, new: str, tied: frozenset[str]) -> None:
    renaming = FieldRenaming(changes, old, new, tied)
    found = list(renaming.mentions())
    for name in tied:
        if _has(component := changes.game.components[name], old):
            _in_items(changes, component, old, new)
    renaming.write(found)
    for one in found:
        if one.kind == "links" and _is_elsewhere(changes, old, tied) and not _same(old, new):
            changes.put(one.spot, changes.value(one.spot.parent.at(one.new)))


def _in_items(changes: Changes, component: Component, old: str, new: str) -> None:
    """Renames the field in each row that has it. With no `new` name, it is deleted."""
    rows, tables = [], {}
    for item in component.items + component.spare:
        if changes.game.reading or place_of(find(item.fields, old)).file == item.place.file:
            item_edits.require_writable(changes, item)
        if item_edits.is_in_table(item) and not item.place.sheet:
            tables[item.place.file] = item
        elif item.place.file.lower().endswith(YAML_SUFFIXES) and (
            row := item_edits.row_of(changes, item)
        ):
            rows.append(row.parent)
    for item in tables.values():
        used = component.field_names
        item_edits.edit_table(changes, item, csv_edits.change_column, old, new, used=used)
    changes.set_all(  # whole lists, since a pattern for `extends` is no item
        (entries.at(index, key), Key(new) if new else None)
        for entries in dict.fromkeys(rows)
        for index, written in enumerate(changes.value(entries))
        if isinstance(written, dict)
        for key in written
        if _same(key, old)
    )


def _mentions(changes: Changes, name: str, components: Iterable[str]) -> list[Mention]:
    return list(FieldRenaming(changes, name, _NO_NAME, frozenset(components)).mentions())


def _tied(changes: Changes, component: Component, name: str) -> frozenset[str]:
    """Components that name a field in the same layout, style or check must call it the same."""
    tied, wider = frozenset[str](), frozenset([component.id])
    while wider != tied:
        tied = wider
        wider = tied.union(*(one.components for one in _mentions(changes, name, tied)))
    return tied


def _require_free(changes: Changes, old: str, new: str, tied: frozenset[str]) -> None:
    if not new or re.search(r"""[${}.:;"'\\]|^=""", new):
        raise Problem("field-name", f"a field cannot be called '{new}'")
    is_taken = any(_has(changes.game.components[name], new) for name in tied)
    if old:  # a new field may be just what a layout is waiting for
        is_taken = is_taken or new.casefold() in ITEM or bool(_mentions(changes, new, tied))
    if (is_taken and not _same(old, new)) or old in ITEM:
        raise Problem("field-taken", f"the name '{new}' is taken", name=new)


def _is_elsewhere(changes: Changes, name: str, components: Collection[str]) -> bool:
    """A link holds for the whole game, so other components and shared tables may still need it."""
    game = changes.game
    rows = (row for table in game.tables.values() for row in parts_of(table).values())
    others = (one for one in game.components.values() if one.id not in components)
    in_tables = any(find(parts_of(row), name) is not None for row in rows)
    return in_tables or any(_has(one, name) for one in others)


def _has(component: Component, name: str) -> bool:
    return any(_same(field, name) for field in component.field_names)


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
