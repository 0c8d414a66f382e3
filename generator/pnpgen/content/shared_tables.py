"""What all components share: the tables that fields link to, and one count against the limits."""

from collections.abc import Mapping

from pnpgen import limits
from pnpgen.content.ids import rows_by_id, unknown_id
from pnpgen.diagnostics import NOWHERE, Place, Report, unknown
from pnpgen.files.values import BLANK, DeadLink, Link, Map, Seq, SizeCounter, Text, Value


class SharedTables:
    def __init__(
        self, tables: Mapping[str, list[Map]], links: Mapping[str, Text], report: Report
    ) -> None:
        self._report = report
        self._sizes, self.budget = SizeCounter(), limits.Budget("this game")
        self.pieces = self.combinations = 0  # so far
        self._rows = {name: self._filled(rows) for name, rows in tables.items()}
        self._folded = {
            name: {key.casefold(): rows[key] for key in reversed(rows)}
            for name, rows in self._rows.items()
        }
        self.links: dict[str, Text] = {}
        for field, table in links.items():
            with report.catching():
                self.rows(table)
                self.links[field.casefold()] = table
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
        if self.links:
            for key, value in fields.items():
                if table := self.links.get(key.casefold()):
                    fields[key] = self._linked(value, table)

    def spend(self, fields: Mapping[str, Value], copies: int, place: Place) -> None:
        """Counts an item against the limits."""
        self.budget.spend(*self._sizes.count_all(fields.values()), place)
        self.pieces += copies
        if self.pieces > limits.PIECES:
            raise limits.exceeded(limits.PIECES, "this game", place)

    def _filled(self, rows: list[Map]) -> dict[str, Map]:
        """Copies of the rows, each with all the table's fields."""
        blanks = {key: BLANK for row in rows for key in row}
        self.budget.spend(len(rows) * len(blanks), 0, rows[0].place if rows else NOWHERE)
        return {
            name: Map({**blanks, **row, "id": Text(name, row.place)}, row.place)
            for name, row in rows_by_id(rows, self._report).items()
        }

    def _linked(self, value: Value, table: Text) -> Value:
        if isinstance(value, Seq):
            linked = Seq((self._linked(entry, table) for entry in value), value.place)
            linked.typed = value.typed
            return linked
        if not value or isinstance(value, Map):
            return value
        rows = self._rows[table]
        if isinstance(value, DeadLink):
            return DeadLink.of(value, next(iter(rows.values()), ()), value.fault)
        if (row := rows.get(value) or self._folded[table].get(value.casefold())) is None:
            self._report.add(fault := unknown_id("row", value, rows, self._report).diagnostic)
            return DeadLink.of(value, next(iter(rows.values()), ()), fault)
        return Link.to(row, value, value.place)
