"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from pnpgen import limits
from pnpgen.diagnostics import Place
from pnpgen.files.tables.archive import Attributes, parse, refuse_if_huge
from pnpgen.files.tables.sheet import Cells, Span, Tab, Uncomputed, require_room

_CELLS = ("table-cell", "covered-table-cell")
# Comments, the readings over Japanese, and drawings, which may lie in a cell and have words too.
_NOT_SHOWN = {
    *("annotation", "ruby-text", "tracked-changes", "dde-links"),
    *("shapes", "frame", "custom-shape", "g", "caption", "rect", "ellipse", "circle", "measure"),
    *("line", "connector", "polyline", "polygon", "regular-polygon", "path"),
}
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_ods(xml: bytes, place: Place) -> list[Tab]:
    refuse_if_huge(xml, "table:table-cell", "table:table-row", place)
    reader = _Reader(place)
    parse(xml, place, reader.start, reader.end, reader.text)
    return reader.tabs


def _times(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key) or 1))


class _Reader:
    def __init__(self, place: Place) -> None:
        self.tabs: list[Tab] = []
        self._file, self._budget = place.file, limits.Budget("this workbook")
        self._cells = Cells(place, self._budget)
        self._style, self._hidden_styles = "", set[str]()
        self._rows = self._columns = range(1, 1)  # what the element at hand stands for
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False
        self._skipping = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if self._skipping or name in _NOT_SHOWN:
            self._skipping += 1
        elif name in _CELLS:
            self._cell, self._paragraphs = attributes, []
            self._next_columns(attributes)
        elif name in ("p", "h"):
            self._paragraphs.append([])
            self._in_paragraph = True
        elif name in _SPACES:
            times = _times(attributes, "text:c")
            self._budget.spend(0, times, self._cells.place)
            self.text(_SPACES[name] * times)
        else:
            self._structure(name, attributes)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._skipping:
            self._paragraphs[-1].append(text)

    def end(self, name: str) -> None:
        if self._skipping:
            self._skipping -= 1
        elif name in ("p", "h"):
            self._in_paragraph = False
        elif name in _CELLS:
            self._in_paragraph = False
            if name == "table-cell" and (text := self._shown()).strip():
                self._put(text)

    def _structure(self, name: str, attributes: Attributes) -> None:
        hidden = attributes.get("table:visibility", "") not in ("visible", "")
        if name == "table-row":
            first = self._rows.stop
            self._rows = range(first, first + _times(attributes, "table:number-rows-repeated"))
            self._columns = range(1, 1)
            if hidden:
                self._cells.hidden_rows.append(self._rows)
        elif name == "table-column":
            self._next_columns(attributes)
            if hidden:
                self._cells.hidden_columns.append(self._columns)
        elif name == "table":
            title = attributes.get("table:name", f"Sheet{len(self.tabs) + 1}")
            self._cells = Cells(Place(self._file, sheet=title), self._budget)
            self._rows = self._columns = range(1, 1)
            hidden = attributes.get("table:style-name") in self._hidden_styles
            self.tabs.append(Tab(title, hidden, self._cells.sheet))
        elif name == "style":
            self._style = attributes.get("style:name", "")
        elif name == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def _next_columns(self, attributes: Attributes) -> None:
        first = self._columns.stop
        self._columns = range(first, first + _times(attributes, "table:number-columns-repeated"))

    def _shown(self) -> str:
        if self._paragraphs:
            return "\n".join(map("".join, self._paragraphs))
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
            cells.merged.append(Span(columns.start, rows.start, rows.start + height - 1))
