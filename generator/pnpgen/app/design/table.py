"""Routes for a component's items as a grid, and for edits of many cells or rows in one step."""

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, as_typed
from pnpgen.app.design import item_edits
from pnpgen.app.design.choosing import component_of, items_of
from pnpgen.app.editor import changed
from pnpgen.app.labels import Words
from pnpgen.app.requests import Request
from pnpgen.app.shared.tables import follow_links
from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import Report
from pnpgen.export.naming import Labels
from pnpgen.files.values import Plain
from pnpgen.format import expressions
from pnpgen.format.schema import ITEM


def table(request: Request[queries.Choice]) -> answers.Table:
    with request.game() as live:
        game, chosen = live.game, component_of(request, live.game)
        labels, rows = Labels(live.workspace.edition(game.language)), items_of(live, chosen)
        verdicts = live.workspace.once("verdicts", lambda: live.workspace.verdicts(Report()))
        names = _columns(chosen, list(rows.values()))
        written = (
            item_edits.formulas(Changes(live, is_mending=True), chosen)
            if not live.is_behind
            else {}
        )
        formulas = {name.casefold(): formula for name, formula in written.items()}
        files = {one.place.file: one for one in rows.values()}
        obstacles = {file: item_edits.obstacle(game, one) for file, one in files.items()}
        return {
            "id": chosen.id,
            "components": [(c.id, labels.component(c), c.total) for c in game.components.values()],
            "columns": [
                {
                    "name": name,
                    "isFixed": name in ITEM,
                    "formula": formulas.get(name.casefold(), ""),
                    "options": list(game.rows_for(name)),
                }
                for name in names
            ],
            "rows": [
                {
                    "key": key,
                    "id": one.id,
                    "copies": one.copies,
                    "values": {name: item_edits.held(one, name) for name in names},
                    "results": {name: as_typed(one.value(name)) for name in one.computed},
                    "isLocked": bool(obstacles[one.place.file]),
                }
                for key, one in live.cancellable(list(rows.items()))
            ],
            "locked": [(live.name_of(file), why) for file, why in obstacles.items() if why],
            "canCompute": not game.reading and not game.bare,
            "checks": list(map(request.sources.check, verdicts)),
        }


def _columns(component: Component, rows: list[Item]) -> list[str]:
    """In the order of the file, so that a block from its spreadsheet fits."""
    first = max(rows, key=lambda one: len(one.fields), default=None)
    if not first:
        return ["name", "count"]

    def order(name: str) -> tuple[bool, bool, int, int]:
        at = item_edits.written_at(first, name)
        is_own = at.file == first.place.file and at.line >= first.place.line
        return not is_own, not at.file, at.line, at.column

    # A quantity column is there already, as the count.
    counted = item_edits.written_at(first, "count")
    names = (n for n in component.field_names if not counted.file or order(n) != order("count"))
    return ["id"] * any(one.has_id for one in rows) + sorted(["count", *sorted(names)], key=order)


def save_cells(request: Request[queries.Cells]) -> answers.NewItems:
    with request.changing() as changes:
        live, asked = changes.live, request.asked
        component = component_of(request, changes.game)
        before, cells = items_of(live, component), []
        for key, name, value, was in asked.cells:
            if key not in before or was not in (None, now := item_edits.held(before[key], name)):
                raise changed("a cell")
            if value.strip() != now:
                cells.append((before[key], name, value.strip()))
        last = next(reversed(before.values()), None)
        rows = [_new_row(changes, component, last, row) for row in asked.rows if any(row.values())]
        item_edits.set_fields(changes, component, cells)
        if rows:
            typed = ((None, *cell) for row in asked.rows for cell in row.items())
            follow_links(changes, component, typed)
            item_edits.append(changes, component, rows, last)
        label = Words.CHANGE_CELLS if cells else Words.ADD_ROWS
        request.save(label.of(), changes, in_place=not rows)
        keys = list(items_of(live, live.game.components[component.id]))
        return {"items": keys[len(keys) - len(rows) :]}


def _new_row(
    changes: Changes, component: Component, last: Item | None, typed: dict[str, str]
) -> dict[str, Plain]:
    """A blank would break a formula, a link or a colour, so those start as in the last row."""
    row = {
        name: item_edits.meant(component, name, text.strip())
        for name, text in typed.items()
        if text
    }
    if not last:
        return row
    item_edits.require_writable(changes, last)
    read = {
        path.casefold().partition(".")[0]
        for formula in last.computed.values()
        for path in expressions.fields_of(formula)
    }
    read |= {"front", "back", *changes.game.links, *["count"] * item_edits.is_in_table(last)}
    usual = item_edits.new_fields(changes, component, last)
    needed = (name for name in usual if name.casefold() in read or str(usual[name])[:1] == "#")
    return row | {name: usual[name] for name in needed if name not in row}


def delete_rows(request: Request[queries.Rows]) -> answers.Nothing:
    with request.changing() as changes:
        component = component_of(request, changes.game)
        rows = items_of(changes.live, component)
        for key, was in request.asked.was.items():
            if key not in rows or any(
                item_edits.held(rows[key], name) != was[name] for name in was
            ):
                raise changed("a row")
        item_edits.delete(changes, component, [rows[key] for key in request.asked.was])
        request.save(Words.DELETE_ROWS.of(), changes)
    return {}
