"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import re
from bisect import bisect_right

from pnpgen import limits
from pnpgen.diagnostics import Place
from pnpgen.files.rich_text import Run, of_runs
from pnpgen.tables.archive import Attributes, parse, refuse_if_huge
from pnpgen.tables.worksheet import CellError, Cells, Merge, Tab, Uncomputed, require_room

_CELLS = ("table-cell", "covered-table-cell")
# Comments, the readings over Japanese, and drawings, which may lie in a cell and have words too.
_NOT_SHOWN = {
    *("annotation", "ruby-text", "tracked-changes", "dde-links"),
    *("shapes", "frame", "custom-shape", "g", "caption", "rect", "ellipse", "circle", "measure"),
    *("line", "connector", "polyline", "polygon", "regular-polygon", "path"),
}
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_Looks = dict[str, bool]  # the tags that a style turns on or off


def read_ods(xml: bytes, place: Place, styles: bytes = b"") -> list[Tab]:
    """`styles` is the part that holds the named ones."""
    refuse_if_huge(xml, "table:table-cell", "table:table-row", place)
    reader = _Reader(place)
    for part in filter(None, (styles, xml)):
        parse(part, place, reader.start, reader.end, reader.text)
    return reader.tabs


def _times(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key) or 1))


def _looks(properties: Attributes) -> _Looks:
    looks = {}
    if weight := properties.get("fo:font-weight"):
        looks["b"] = weight in ("bold", "600", "700", "800", "900")
    if slant := properties.get("fo:font-style"):
        looks["i"] = slant != "normal"
    for tag, line in (("u", "style:text-underline"), ("s", "style:text-line-through")):
        # LibreOffice may write either without the other.
        if given := {properties.get(f"{line}-{key}") for key in ("style", "type")} - {None}:
            looks[tag] = "none" not in given
    if position := properties.get("style:text-position"):  # as `super 58%`, `-33% 58%` or `0%`
        looks["sup"] = bool(re.match("super|[1-9]", position))
        looks["sub"] = bool(re.match("sub|-[1-9]", position))
    return looks


class _Reader:
    def __init__(self, place: Place) -> None:
        self.tabs: list[Tab] = []
        self._file, self._budget = place.file, limits.Budget("this workbook")
        self._cells = Cells(place, self._budget)
        self._style, self._hidden_styles = "", set[str]()
        self._rows = self._columns = range(1, 1)  # what the element at hand stands for
        self._cell: Attributes = {}
        self._styles: dict[str, _Looks] = {}
        self._column_styles: list[tuple[int, str]] = []  # each from that column on
        self._row_style = ""
        self._open: list[_Looks] = []  # of the cell, and of each span that the text lies in
        self._runs: list[Run] = []
        self._in_paragraph = False
        self._skipping = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "image":  # one that is anchored to the page counts as over the first cell
            at = (self._rows.start, self._columns.start) if self._open else (1, 1)
            self._cells.pictures.append(at)
        if self._skipping or name in _NOT_SHOWN:
            self._skipping += 1
        elif name in _CELLS:
            self._cell, self._runs = attributes, []
            self._next_columns(attributes)
            self._open = [self._cell_looks()]
        elif name == "span" and self._open:
            own = self._styles.get(attributes.get("text:style-name", ""), {})
            self._open.append(self._open[-1] | own)
        elif name in ("p", "h"):
            self._runs.append(Run("\n" if self._runs else ""))
            self._in_paragraph = bool(self._open)
        elif name in _SPACES:
            times = _times(attributes, "text:c")
            self._budget.spend(0, times, self._cells.place)
            self.text(_SPACES[name] * times)
        else:
            self._structure(name, attributes)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._skipping:
            self._runs.append(Run(text, frozenset(t for t, on in self._open[-1].items() if on)))

    def end(self, name: str) -> None:
        if self._skipping:
            self._skipping -= 1
        elif name in ("p", "h"):
            self._in_paragraph = False
        elif name == "span" and len(self._open) > 1:
            self._open.pop()
        elif name == "style":
            self._style = ""
        elif name in _CELLS:
            self._in_paragraph, self._open = False, []
            if name == "table-cell" and (text := self._shown()).strip():
                self._put(text)

    def _structure(self, name: str, attributes: Attributes) -> None:
        hidden = attributes.get("table:visibility", "") not in ("visible", "")
        if name == "table-row":
            first = self._rows.stop
            self._rows = range(first, first + _times(attributes, "table:number-rows-repeated"))
            self._columns = range(1, 1)
            self._row_style = attributes.get("table:default-cell-style-name", "")
            if hidden:
                self._cells.hidden_rows.append(self._rows)
        elif name == "table-column":
            self._next_columns(attributes)
            style = attributes.get("table:default-cell-style-name", "")
            self._column_styles.append((self._columns.start, style))
            if hidden:
                self._cells.hidden_columns.append(self._columns)
        elif name == "table":
            title = attributes.get("table:name", f"Sheet{len(self.tabs) + 1}")
            self._cells = Cells(Place(self._file, sheet=title), self._budget)
            self._rows = self._columns = range(1, 1)
            self._column_styles = []
            hidden = attributes.get("table:style-name") in self._hidden_styles
            self.tabs.append(Tab(title, hidden, self._cells.sheet))
        elif name == "style":
            self._style = attributes.get("style:name", "")
            parent = self._styles.get(attributes.get("style:parent-style-name", ""), {})
            self._styles[self._style] = dict(parent)
        elif name == "text-properties" and self._style:
            self._styles[self._style] |= _looks(attributes)
        elif name == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def _cell_looks(self) -> _Looks:
        """A spreadsheet underlines a whole cell by itself, when it holds an address."""
        at = bisect_right(self._column_styles, self._columns.start, key=lambda pair: pair[0])
        inherited = self._row_style or (self._column_styles[at - 1][1] if at else "")
        return self._styles.get(self._cell.get("table:style-name", inherited), {}) | {"u": False}

    def _next_columns(self, attributes: Attributes) -> None:
        first = self._columns.stop
        self._columns = range(first, first + _times(attributes, "table:number-columns-repeated"))

    def _shown(self) -> str:
        if self._runs:
            text = of_runs(self._runs)
            return CellError(text) if self._cell.get("calcext:value-type") == "error" else text
        for key in _VALUES:
            if f"office:{key}" in self._cell:
                return self._cell[f"office:{key}"]
        formula = self._cell.get("table:formula", "")
        return Uncomputed(formula[formula.find("=") :]) if formula else ""

    def _put(self, text: str) -> None:
        rows, columns, cells = self._rows, self._columns, self._cells
        require_room(rows.stop - rows.start, cells.place)
        size = (rows.stop - rows.start) * (columns.stop - columns.start)  # `len` would overflow
        if size > limits.NODES or max(rows.stop, columns.stop) > limits.NODES**2:
            raise limits.exceeded(limits.NODES, "this sheet", cells.place)
        for row in rows:
            for column in columns:
                cells.put(row, column, text)
        if (height := _times(self._cell, "table:number-rows-spanned")) > 1:
            cells.merged.append(Merge(columns.start, rows.start, rows.start + height - 1))
