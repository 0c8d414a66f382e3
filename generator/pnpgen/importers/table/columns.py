"""A column of a bare table, and what can be told from its header and its values."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

from pnpgen.diagnostics import listed
from pnpgen.files.values import Text
from pnpgen.tables import words
from pnpgen.tables.quantities import is_numeric
from pnpgen.tables.table import Table

_FIGURE = re.compile(r"[-+−×x]?\d*[dX*?∞]?\d*( ?[-+−/:] ?\d+|[+*%]|[A-Z]{1,4}| ?[a-z]{1,2})?|[-–—]")
_WIDEST_FIGURE = 8
LINE_BREAK = re.compile(r"\n|<br ?/?>")


@dataclass(eq=False)
class Column:
    header: Text
    cells: list[Text]
    named: bool = True  # false if the header is only the column's letter
    hidden: bool = False
    field: str = ""  # what placeholders call it
    group: str = ""  # from the upper row of the header
    is_worded: bool = False  # pnpgen made its cells from several columns, for the card's text

    @property
    def label(self) -> str:
        plain = self.header.replace("_", " ").strip("@: ") or self.header
        return plain if self.named else ""

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words.words_of(self.header) if self.named else ())

    @cached_property
    def values(self) -> list[Text]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def distinct(self) -> list[Text]:
        """In order of appearance, whatever their letter case."""
        first: dict[str, Text] = {}
        for value in self.values:
            first.setdefault(value.casefold(), value)
        return list(first.values())

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.distinct), default=0)

    @cached_property
    def one_line(self) -> bool:
        return not any(LINE_BREAK.search(value) for value in self.distinct)

    @cached_property
    def has_figures(self) -> bool:
        """Numbers, and such as `X`, `+2`, `2d6` or `3/4` among them."""
        if not self.values or self.longest > _WIDEST_FIGURE or not self.one_line:
            return False
        figures = [v for v in self.values if is_numeric(v) or _FIGURE.fullmatch(v)]
        return len(figures) >= 0.7 * len(self.values) and bool(re.search(r"\d", "".join(figures)))

    def is_called(self, names: Set[str]) -> bool:
        """`Name` and `Card name` are called a name; `Artist name` only mentions one."""
        return self.mentions(names) and self.words - words.FILLER <= names

    def mentions(self, names: Set[str]) -> bool:
        return not self.words.isdisjoint(names)


def columns_of(table: Table) -> list[Column]:
    columns = []
    for index, name in enumerate(table.names):
        cells = [row[index] for row in table.rows]
        named, hidden = name not in table.unnamed, name in table.hidden
        columns.append(Column(name, cells, named, hidden, group=table.groups.get(name, "")))
    return columns


def names_of(*columns: Column | None) -> str:
    """For a message."""
    return listed(f"'{c.header}'" if c.named else f"column {c.header}" for c in columns if c)
