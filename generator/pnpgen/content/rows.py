"""A table as a component's items, or as a shared table."""

from pnpgen.diagnostics import Report, listed
from pnpgen.files.values import Seq, Text
from pnpgen.format.schema import ITEM
from pnpgen.tables import words
from pnpgen.tables.quantities import quantity
from pnpgen.tables.table import Table


def rows_of(table: Table, report: Report, *, counted: bool = True) -> Seq:
    """A mapping for each row. If they are `counted`, a quantity column gives each its `count`."""
    names = [Text(n.lower(), n.place) if n.lower() in ITEM else n for n in table.names]
    rows = table._replace(names=names).records()
    if counted and (column := _quantity_column(names, report)):
        for row in rows:
            cell = row[column]
            assert isinstance(cell, Text)
            copies = quantity(cell)
            row["count"] = cell if copies is None else Text(str(copies), cell.place)
    return Seq(rows, table.place)


def _quantity_column(names: list[Text], report: Report) -> Text | None:
    if "count" in names:
        return Text("count")
    found = [name for name in names if words.is_quantity(name)]
    hint = "to choose the column yourself, call it `count`"
    if len(found) > 1:
        message = f"{listed(f'{name!r}' for name in found)} could each be the number of copies"
        report.error("count-column", message, found[1].place, hint)
    elif found:
        message = f"the column '{found[0]}' gives the number of copies"
        report.note("count-column", message, found[0].place, hint)
    return found[0] if found else None
