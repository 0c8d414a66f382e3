"""Excel workbooks. Each cell is its stored value, shown by its number format."""

import posixpath
import re
from functools import cached_property, lru_cache, partial
from string import ascii_letters, digits

from pnpgen import limits
from pnpgen.diagnostics import Place
from pnpgen.files.decoding import with_plain_line_ends
from pnpgen.files.tables import dates, formats
from pnpgen.files.tables.archive import Archive, Attributes, elements, parse, refuse_if_huge
from pnpgen.files.tables.sheet import Cells, Sheet, Span, Tab, Uncomputed

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_TRUE = ("1", "true")


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive, self._place = archive, archive.place
        self._budget = limits.Budget("this workbook")
        main = self._relations("").get("officeDocument", "xl/workbook.xml")
        self._related = self._relations(main)
        self._xml = archive.read(main)
        settings = elements(self._xml, self._place, "workbookPr")
        self.from_1904 = any(found.get("date1904") in _TRUE for found in settings)

    def tabs(self) -> list[Tab]:
        tabs = []
        for sheet in elements(self._xml, self._place, "sheet"):
            name = sheet.get("name", "")
            relation = next((sheet[key] for key in sheet if key.endswith(":id")), "")
            read = partial(self._sheet, name, self._related.get(relation, name))
            tabs.append(Tab(name, sheet.get("state", "") not in ("visible", ""), read))
        return tabs

    @cached_property
    def strings(self) -> list[str]:
        if "sharedStrings" not in self._related:
            return []
        xml = self._archive.read(self._related["sharedStrings"])
        if xml.count(b"<si") > limits.NODES:
            raise limits.exceeded(limits.NODES, "this workbook", self._place)
        reader = _Strings()
        parse(xml, self._place, reader.start, reader.end, reader.text)
        return reader.strings

    @cached_property
    def formats(self) -> list[str]:
        """The number format of each style."""
        codes, styles, inside = dict(formats.BUILT_IN), [], ""

        def start(name: str, attributes: Attributes) -> None:
            nonlocal inside
            if name in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                inside = name
            elif (inside, name) == ("numFmts", "numFmt") and attributes.get("numFmtId"):
                codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
            elif (inside, name) == ("cellXfs", "xf"):
                styles.append(int(attributes.get("numFmtId") or 0))

        if "styles" in self._related:
            parse(self._archive.read(self._related["styles"]), self._place, start)
        return [codes.get(style, "") for style in styles]

    def _relations(self, part: str) -> dict[str, str]:
        """The parts that this one refers to, by id and by type."""
        folder, name = posixpath.split(part)
        path, found = posixpath.join(folder, "_rels", f"{name}.rels"), {}
        if self._archive.has(path):
            for link in elements(self._archive.read(path), self._place, "Relationship"):
                target = posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
                if self._archive.has(target):
                    found[link.get("Id", "")] = target
                    found[link.get("Type", "").rpartition("/")[2]] = target
        return found

    def _sheet(self, name: str, part: str) -> Sheet:
        place = Place(self._place.file, sheet=name)
        xml = self._archive.read(part)
        refuse_if_huge(xml, "c", "row", place)
        reader = _SheetReader(self, Cells(place, self._budget))
        parse(xml, place, reader.start, reader.end, reader.text)
        return reader.cells.sheet()


class _Strings:
    """Gathers text from its runs, without the readings that Japanese Excel adds."""

    def __init__(self) -> None:
        self.strings: list[str] = []
        self._parts: list[str] = []
        self._wanted = self._in_reading = False

    def start(self, name: str, attributes: Attributes) -> None:
        self._in_reading |= name == "rPh"
        self._wanted = name == "t" and not self._in_reading

    def text(self, text: str) -> None:
        if self._wanted:
            self._parts.append(text)

    def end(self, name: str) -> None:
        self._wanted = False
        if name == "rPh":
            self._in_reading = False
        elif name == "si":
            self.strings.append(self.take())

    def take(self) -> str:
        text, self._parts = "".join(self._parts), []
        if "_x" in text:
            text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return with_plain_line_ends(text)


class _SheetReader(_Strings):
    def __init__(self, book: Workbook, cells: Cells) -> None:
        super().__init__()
        self._book, self.cells = book, cells
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._formula: str | None = None
        self._in_formula = False

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self._cell, self._formula = attributes, None
            address = attributes.get("r")
            self._column = _column(address.rstrip(digits)) if address else self._column + 1
        elif name == "v":
            self._wanted = True
        elif name == "f":
            self._formula, self._in_formula = "=", True
        elif name == "row":
            self._row, self._column = int(attributes.get("r") or self._row + 1), 0
            if attributes.get("hidden") in _TRUE:
                self.cells.hidden_rows.append(range(self._row, self._row + 1))
        elif name == "col" and attributes.get("hidden") in _TRUE:
            first = int(attributes.get("min") or 0)
            self.cells.hidden_columns.append(range(first, int(attributes.get("max") or first) + 1))
        elif name == "mergeCell" and ":" in attributes.get("ref", ""):
            (column, top), (_, bottom) = map(_address, attributes["ref"].split(":"))
            self.cells.merged.append(Span(column, top, bottom))
        else:
            super().start(name, attributes)

    def text(self, text: str) -> None:
        if self._wanted:
            self._parts.append(text)
        elif self._in_formula:
            self._formula = f"{self._formula}{text}"

    def end(self, name: str) -> None:
        self._in_formula = self._wanted = False
        if name == "rPh":
            super().end(name)
        elif name == "c" and (self._parts or self._formula):
            shown = self._shown(self.take())
            if shown and not shown.isspace():
                self.cells.put(self._row, self._column, shown)

    def _shown(self, stored: str) -> str:
        kind = self._cell.get("t") or "n"
        if not stored:
            return Uncomputed(self._formula) if self._formula and kind != "str" else ""
        style, codes = int(self._cell.get("s") or 0), self._book.formats
        code = codes[style] if 0 <= style < len(codes) else ""
        if kind == "e":
            return stored
        if kind == "b":
            return "" if formats.hides_text(code) else "TRUE" if stored in _TRUE else "FALSE"
        if kind == "d":
            return formats.show_number(dates.serial(stored), code or "yyyy-mm-dd")
        if kind == "n":
            return formats.show_number(stored, code, self._book.from_1904)
        return formats.show_text(self._book.strings[int(stored)] if kind == "s" else stored, code)


def _address(name: str) -> tuple[int, int]:
    """Column and row."""
    return _column(name.rstrip(digits)), int(name.lstrip(ascii_letters + "$"))


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch(r"\$?[A-Za-z]{1,3}\$?", letters):
        raise ValueError(letters)
    column = 0
    for letter in letters.strip("$").upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column
