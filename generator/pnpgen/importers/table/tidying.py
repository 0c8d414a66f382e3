"""A component with `tidy`, from 1.1 -> the items that its layouts were written for."""

from collections.abc import Iterable
from dataclasses import replace

from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Seq, Text, Value, entries, find, parts_of, reach
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.cards import read_cards
from pnpgen.importers.table.colours import PLAIN, dark_and_pale
from pnpgen.importers.table.columns import fields_of, having
from pnpgen.importers.table.guessing import guessed_tabs
from pnpgen.importers.table.pictures import Gallery, names_pictures
from pnpgen.importers.table.rewording import merged
from pnpgen.importers.table.sheets import Book
from pnpgen.tables.opening import open_tabs
from pnpgen.tables.sheet_choice import choose_sheet


def tidy_items(component: Map, game: Map, folder: Folder, report: Report) -> None:
    """Puts the rows of the likeliest reading in place of the table's path."""
    path, sheet = component.get("items"), component.get("sheet")
    count = parts_of(component["tidy"]).get("count")
    if not isinstance(path, Text) or path.lower().endswith(YAML_SUFFIXES):
        hint = "write `items: cards.xlsx`, or leave out `tidy`"
        raise Problem("bad-value", "`tidy` is for one table's file", component["tidy"].place, hint)
    wanted, said = sheet if isinstance(sheet, Text) else None, Report()
    name = choose_sheet(open_tabs(folder, path, said), folder.place(path), wanted, said).place.sheet
    choices = Choices(sheet=(name,), count_column=count if isinstance(count, Text) else None)
    (guessed,) = guessed_tabs(book := Book(folder, path, said), choices, "")
    gallery = Gallery(folder, path)
    shown = {c.header for c in having("none", guessed.columns) if names_pictures(c, gallery)}
    columns = (replace(c, role="picture") if c.header in shown else c for c in guessed.tab.columns)
    cards = read_cards(book, replace(guessed.tab, columns=tuple(columns)), gallery, said)
    # A picture is missed only where a layout shows it.
    report.extend(f for f in said if f.severity != "note" and f.code != "missing-file")
    for column in cards.columns:  # 1.1 joined all lines and ticks, wherever they were to print
        column.role = "text" if column.role in ("type", "small-print", "flavour") else column.role
    fields = fields_of(merged(cards.columns, folder), {"accent"})
    links = parts_of(game.get("links", BLANK))
    for column, field in fields.items():  # a linked one's name has no dot, and is no colour's
        undotted = field.replace(".", " ").strip()
        linked = [name for name in (undotted, f"{undotted} text") if name in links]
        fields[column] = Text(linked[0], field.place) if linked else field
    for column in having("translation", fields):  # all sheets had the first one's names for them
        if named := entries(
            reach(game, f"languages.{column.language}.fields.{column.of}") or BLANK
        ):
            fields[column] = Text(str(named[0]), column.header.place)
    component["items"] = items = Seq((), cards.place)
    for *cells, copies in zip(*(column.cells for column in fields), cards.counts, strict=True):
        row = Map(zip(fields.values(), cells, strict=True), cells[0].place)
        items.append(Map(row | ({"count": copies} if copies else {}), row.place))
    if isinstance(tables := game.get("tables"), Map):
        for link, table in links.items():
            if isinstance(table, Text) and isinstance(rows := tables.get(table), Seq):
                tables[table] = _with_rows(rows, (find(parts_of(item), link) for item in items))


def _with_rows(written: Seq, values: Iterable[Value | None]) -> Seq:
    """A value that is new gets plain colours, so that a change in the table stops no build."""
    rows = Seq(written, written.place)  # the next reading starts from the written ones again
    known = {str(parts_of(row).get("id")).casefold() for row in rows}
    plain = {key: Text(colour) for key, colour in dark_and_pale(PLAIN).items()}
    for value in values:
        if isinstance(value, Text) and value and rows and value.casefold() not in known:
            known.add(value.casefold())
            cells = {key: plain.get(key, BLANK) for key in parts_of(rows[0])}
            rows.append(Map(cells | {"id": value}, value.place))
    return rows
