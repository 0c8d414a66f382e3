"""Routes for the named things that components share."""

import re
from collections.abc import Iterable

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, as_typed, gone
from pnpgen.app.editor import Target
from pnpgen.app.labels import Words
from pnpgen.app.renames.shared import SharedRenaming
from pnpgen.app.requests import Request
from pnpgen.app.shared.tables import FIRST_COLOUR, SharedTable, columns_of, turned
from pnpgen.content.model import Component, Game
from pnpgen.diagnostics import Refusal
from pnpgen.files.names import slug
from pnpgen.files.values import BLANK, Plain, Text, Value, entries, parts_of
from pnpgen.format.markup import TAG_NAMES

_MOST_VALUES = 100


def shared(request: Request[queries.Query]) -> answers.Shared:
    with request.game() as live:
        game = live.game
        tables: dict[str, answers.SharedTable] = {}
        for name, table in game.tables.items():
            rows, columns = parts_of(table), columns_of(parts_of(table))
            cells = [(row, [as_typed(parts_of(rows[row])[c]) for c in columns]) for row in rows]
            place = next(iter(rows.values()), BLANK).place
            book = live.name_of(place.file) if place.sheet else ""
            tables[name] = {"columns": columns, "rows": cells, "workbook": book}
        return {
            "tables": tables,
            "components": [
                {
                    "id": one.id,
                    "title": one.title or one.id,
                    "kind": one.kind,
                    "total": one.total,
                    "totals": {
                        name: sum(item.copies for item in variant.items.get(one.id, one.items))
                        for name, variant in game.variants.items()
                    },
                    "values": {
                        field: values
                        for field in live.cancellable([*sorted(one.field_names), "id"])
                        if len(values := _values(one, field)) <= _MOST_VALUES
                    },
                }
                for one in game.components.values()
            ],
        }


def _values(component: Component, field: str) -> list[str]:
    return _texts(item.value(field) for item in component.items + component.spare)


def _texts(values: Iterable[Value]) -> list[str]:
    found = (one for value in values for one in entries(value) if isinstance(one, Text))
    return list(dict.fromkeys(map(str, found)))


def save_cell(request: Request[queries.SharedCell]) -> answers.Saved:
    asked, live = request.asked, request.opened.live
    target = Target(
        lambda: SharedTable(Changes(live), asked.table).cell(asked.id, asked.name),
        lambda changes, text: SharedTable(changes, asked.table).set(
            asked.id, asked.name, text.strip()
        ),
    )
    return request.put(Words.CHANGE.of(asked.name), target, asked.value, asked.was)


def name(request: Request[queries.SharedName]) -> answers.NewFile:
    """Adds, renames or deletes. It answers with the new name, as the game spells it."""
    kind, old, typed = request.asked.kind, request.asked.old, " ".join(request.asked.new.split())
    new = _spelled(kind, typed)
    with request.changing() as changes:
        names = _names(changes, kind, request.asked.table)
        if old and old not in names:
            raise gone(f"'{old}'")
        reserved = {"styles": (*TAG_NAMES, *changes.game.icons), "columns": ("id",)}.get(kind, ())
        if new.casefold() in (one.casefold() for one in (*names, *reserved) if one != old):
            raise Refusal("name-taken", f"the name '{new}' is taken", name=new)
        if not old:
            _add(changes, request.asked, new)
        elif new != old:
            getattr(SharedRenaming(changes, request.asked.table, old, new), kind)()
        label = Words.MAKE.of(new) if not old else (Words.CHANGE if new else Words.DELETE).of(old)
        request.save(label, changes)
    return {"name": new}


def _spelled(kind: str, typed: str) -> str:
    """So that it can stand in a tag, a placeholder or a file's name."""
    if kind in ("keywords", "rows", "links") or not typed:
        return typed
    name = "_".join(re.findall(r"\w+", typed)) if kind in ("tables", "columns") else slug(typed)
    if not name or (name[0].isdigit() and kind != "variants"):
        raise Refusal("no-name", f"'{typed}' does not start with a letter")
    return name


def _names(changes: Changes, kind: str, table: str) -> list[str]:
    if kind in ("rows", "columns"):
        return list(getattr(SharedTable(changes, table), kind))
    return list(changes.entries(changes.at(kind)))


def _add(changes: Changes, asked: queries.SharedName, new: str) -> None:
    kind, game = asked.kind, changes.game
    if not new:
        raise Refusal("no-name", "it needs a name")
    if kind == "rows":
        SharedTable(changes, asked.table).add([new])
    elif kind == "columns":
        SharedTable(changes, asked.table).add_column(new, FIRST_COLOUR if asked.start else "")
    elif kind == "links":
        SharedTable(changes, asked.table).add(_all_values(game, new))
        changes.put(changes.at("links", new), asked.table)
    elif kind == "tables":
        ids = {one.casefold(): one for one in _all_values(game, asked.start)}.values()
        rows: Plain = [
            {"id": one, "colour": turned(FIRST_COLOUR, n, one)} for n, one in enumerate(ids)
        ]
        changes.put(changes.at(kind, new), rows)
        if asked.start:
            changes.put(changes.at("links", asked.start), new)
    else:
        tag = next((style for style in ("keyword", "kw") if style in game.styles), "b")
        starts: dict[str, Plain] = {
            "keywords": f"<{tag}>{new}</{tag}>",
            "variants": {"title": asked.new.strip()},
        }
        changes.put(changes.at(kind, new), starts.get(kind, {}))


def _all_values(game: Game, field: str) -> list[str]:
    """A link holds for a shared table's column of that name too."""
    items = (item for one in game.components.values() for item in one.items + one.spare)
    cells = (value for name, value in game.fields() if name.casefold() == field.casefold())
    return _texts([*(item.value(field) for item in items), *cells])
