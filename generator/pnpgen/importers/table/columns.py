"""A column of a table, and what can be told from its header and its values."""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from pnpgen.files.values import Text
from pnpgen.format import reading
from pnpgen.format.schema import ITEM
from pnpgen.tables import words
from pnpgen.tables.quantities import is_numeric
from pnpgen.tables.table import Table
from pnpgen.tables.worksheet import column_letter, letters

_FIGURE = re.compile(r"[-+−×x]?\d*[dX*?∞]?\d*( ?[-+−/:] ?\d+|[+*%]|[A-Z]{1,4}| ?[a-z]{1,2})?|[-–—]")
_WIDEST_FIGURE = 8
_LONGEST_FIELD = 60


@dataclass(eq=False)
class Column:
    header: Text
    cells: list[Text]
    named: bool = True  # false if the header is only the column's letter
    hidden: bool = False
    group: str = ""  # from the upper row of the header
    role: str = ""  # this and the next two are as in a reading
    of: str = ""
    language: str = ""
    has_files: bool = False  # its cells have become the paths of pictures

    @cached_property
    def label(self) -> Text:
        plain = self.header.replace("_", " ").strip("@: ") or self.header
        return Text(plain if self.named else "", self.header.place)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words.words_of(self.header) if self.named else ())

    @cached_property
    def values(self) -> list[Text]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def distinct(self) -> list[Text]:
        return list(dict.fromkeys(self.values))

    @cached_property
    def length(self) -> float:
        """Of a usual value, which one more row hardly changes."""
        return median([*map(len, self.values)] or [0])

    @cached_property
    def is_prose(self) -> bool:
        ends = sum(value.endswith((".", "?")) or "\n" in value for value in self.values)
        return self.length > 32 or 2 * ends > len(self.values)

    @cached_property
    def has_figures(self) -> bool:
        """Numbers, and such as `X`, `+2`, `2d6` or `3/4` among them."""
        if max(map(len, self.values), default=0) > _WIDEST_FIGURE:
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
        columns.append(Column(name, cells, named, hidden, table.groups.get(name, "")))
    return columns


def stored(columns: Iterable[Column]) -> tuple[reading.Column, ...]:
    """The columns of a list are lettered by their order."""
    return tuple(
        reading.Column(
            str(c.header), c.role, c.of, c.language, column_letter(c.header) or letters(n)
        )
        for n, c in enumerate(columns, 1)
    )


def having(role: str, columns: Iterable[Column]) -> list[Column]:
    return [column for column in columns if column.role == role]


def fields_of(columns: Iterable[Column], reserved: Set[str] = frozenset()) -> dict[Column, Text]:
    """A field is called what its header says, unless that means something else to a game."""
    taken, fields = {*ITEM, *reserved}, {}
    for column in columns:
        name = re.sub(r"[{}]|^\$+", "", column.header)[:_LONGEST_FIELD].strip() or "column"
        is_unique = len(set(map(str.casefold, column.values))) in (0, len(column.cells))
        names_items = is_unique and "/" not in "".join(column.values) and "id" not in reserved
        if (name.lower(), column.role) == ("count", "count") or (
            name.lower() == "id" and names_items
        ):
            fields[column] = Text(name.lower(), column.header.place)
            continue
        if name.casefold() in taken:
            name += " picture" if column.has_files else " text"
        field, number = name, 1
        while field.casefold() in taken:
            field = f"{name} {(number := number + 1)}"
        taken.add(field.casefold())
        fields[column] = Text(field, column.header.place)
    return fields
