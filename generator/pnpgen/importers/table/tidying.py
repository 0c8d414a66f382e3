"""A game's table that is read as a bare one is, because it is edited where it cannot be tidied."""

from collections.abc import Iterable

from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Seq, Text, Value, find, parts_of
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.palette import plain_accent
from pnpgen.importers.table.sheets import read_decks


def tidy_items(component: Map, game: Map, folder: Folder, report: Report) -> None:
    """Puts the rows in place of the table's path."""
    path, sheet = component.get("items"), component.get("sheet")
    count = parts_of(component["tidy"]).get("count")
    if not isinstance(path, Text) or path.lower().endswith(YAML_SUFFIXES):
        hint = "write `items: cards.xlsx`, or leave out `tidy`"
        raise Problem("bad-value", "`tidy` is for one table's file", component["tidy"].place, hint)
    choices = Choices(
        count_column=count if isinstance(count, Text) else None,
        sheet=(sheet,) if isinstance(sheet, Text) else None,
    )
    said = Report()
    try:
        deck, *others = read_decks(folder, path, None, said, choices).values()
    finally:
        report.extend(found for found in said if found.severity != "note")
    if others:
        hint = "give each sheet a component of its own"
        raise Problem("bad-value", "a component has only one sheet", component["sheet"].place, hint)
    component["items"] = items = deck.items()
    if not isinstance(tables := game.get("tables"), Map):
        return
    for field, table in parts_of(game.get("links", BLANK)).items():
        if isinstance(table, Text) and isinstance(rows := tables.get(table), Seq):
            tables[table] = _with_rows(rows, (find(parts_of(item), field) for item in items))


def _with_rows(written: Seq, values: Iterable[Value | None]) -> Seq:
    """A value that is new gets plain colours, so that a change in the table stops no build."""
    rows = Seq(written, written.place)  # the next reading starts from the written ones again
    known = {str(parts_of(row).get("id")).casefold() for row in rows}
    plain = {key: Text(color) for key, color in plain_accent()._asdict().items()}
    for value in values:
        if isinstance(value, Text) and value and rows and value.casefold() not in known:
            known.add(value.casefold())
            cells = {key: plain.get(key, BLANK) for key in parts_of(rows[0])}
            rows.append(Map(cells | {"id": value}, value.place))
    return rows
