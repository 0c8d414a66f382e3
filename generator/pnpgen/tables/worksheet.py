"""The cells of a sheet, as text, before anything is made of them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import Place
from pnpgen.files.rich_text import Rich, letters_of, of_runs
from pnpgen.files.values import Text

Row = list[Text]
MOST_ROWS = limits.PIECES + 1  # and a header


class Uncomputed(Text):
    """A formula whose result is not in the file."""


class CellError(Text):
    """What a formula that has failed shows, such as `#REF!`."""


class EnglishDate(Text):
    """A date whose format asks for a language that pnpgen has no names in."""


class Worksheet(NamedTuple):
    place: Place
    rows: list[Row]  # only those with text; a text file's may differ in length
    separator: str = ""  # of a text file
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    pictures: frozenset[Place] = frozenset()  # the cells that they lie in, or start over


class Tab(NamedTuple):
    """A sheet that is read only if it is wanted."""

    name: str
    hidden: bool
    read: Callable[[], Worksheet]


class Merge(NamedTuple):
    """The cells of a column that are merged into one."""

    column: int
    top: int
    bottom: int


@cache
def letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    return letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column > 0 else ""


def column_letter(cell: Text) -> str:
    return cell.place.cell.rstrip("0123456789")


def row_number(row: Row) -> int:
    """As a spreadsheet shows it. In a text file, a row may have several lines."""
    return int(row[0].place.cell.removeprefix(column_letter(row[0])))


def laid_out(row: Row) -> list[str]:
    """Its number, and its cells from column A on. A workbook's rows lack its empty columns."""
    cells, count = {column_letter(cell): str(cell) for cell in row}, row[-1].place.column
    width = count if row[-1].place.sheet else len(row)
    return [str(row_number(row)), *(cells.get(letters(n), "") for n in range(1, width + 1))]


def width_of(row: Row) -> int:
    """The number of its cells that hold something."""
    return sum(map(bool, row))


def first_filled(row: Row) -> Text:
    return next(filter(None, row), row[0])


def follows(row: Row, above: Row) -> bool:
    """With no empty row between them."""
    return row[0].place.line - above[0].place.line == 1


def padded(rows: list[Row], place: Place) -> list[Row]:
    """The rows, all as long as the longest."""
    width = max(map(len, rows), default=0)
    limits.Budget("this table").spend(width * len(rows), 0, place)
    return [padded_row(row, width) for row in rows]


def padded_row(row: Row, width: int) -> Row:
    if len(row) >= width:
        return row
    last, number = row[-1].place, row[-1].place.cell.removeprefix(column_letter(row[-1]))
    places = (
        last._replace(cell=f"{letters(index + 1)}{number}") for index in range(len(row), width)
    )
    return row + [Text("", place) for place in places]


def require_room(rows: int, place: Place) -> None:
    if rows > MOST_ROWS:
        raise limits.exceeded(limits.PIECES, "the number of rows", place)


@dataclass
class Cells:
    """Gathers the cells of a workbook's sheet, which may lie far apart."""

    place: Place
    budget: limits.Budget
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    merged: list[Merge] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    pictures: list[tuple[int, int]] = field(default_factory=list)  # by row and column

    def put(self, row: int, column: int, text: str) -> None:
        self.budget.spend(1, len(letters_of(text)), self.place)
        if row not in self.rows:
            self.rows[row] = {}
            require_room(len(self.rows), self.place)
        self.rows[row][column] = text

    def sheet(self) -> Worksheet:
        self._fill_merged()
        columns = sorted(set[int]().union(*self.rows.values()))
        empty = len(columns) * len(self.rows) - sum(map(len, self.rows.values()))
        self.budget.spend(empty, 0, self.place)
        rows = []
        for number, cells in sorted(self.rows.items()):
            row = []
            for column in columns:
                row.append(_placed(cells.get(column, ""), self._at(number, column)))
            rows.append(row)
        hidden = _among(self.rows, self.hidden_rows), _among(columns, self.hidden_columns)
        pictures = frozenset(self._at(*cell) for cell in self.pictures)
        return Worksheet(self.place, rows, "", *hidden, pictures)

    def _at(self, row: int, column: int) -> Place:
        return Place(self.place.file, row, column, self.place.sheet, f"{letters(column)}{row}")

    def _fill_merged(self) -> None:
        """A cell merged downwards belongs to each of its rows that has something of its own."""
        numbers = sorted(self.rows)
        for column, top, bottom in self.merged:
            if text := self.rows.get(top, {}).get(column):
                for number in _within(numbers, range(top + 1, bottom + 1)):
                    self.put(number, column, text)


def _placed(text: str, place: Place) -> Text:
    if isinstance(text, Rich):
        return of_runs(text.runs, place)
    return (type(text) if isinstance(text, Text) else Text)(text, place)


def _within(numbers: list[int], span: range) -> list[int]:
    return numbers[bisect_left(numbers, span.start) : bisect_left(numbers, span.stop)]


def _among(numbers: Iterable[int], spans: list[range]) -> frozenset[int]:
    ordered, found, reached = sorted(numbers), [], 0
    for span in sorted(spans, key=lambda span: span.start):
        found += _within(ordered, range(max(span.start, reached), span.stop))
        reached = max(reached, span.stop)
    return frozenset(found)
