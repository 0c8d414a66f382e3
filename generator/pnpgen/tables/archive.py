"""The zip file that a workbook is, and the XML in it, read within the limits."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem
from pnpgen.tables.worksheet import require_room

Attributes = dict[str, str]
_TAGS_A_CELL = 5
_MOST_PARTS = 100_000
_PART_MARK = b"PK\x01\x02"  # starts each entry of a zip file's directory


def broken(place: Place, why: str) -> Problem:
    hint = "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV"
    return Problem("bad-workbook", f"this workbook cannot be read: {why}", place, hint)


def locked(place: Place) -> Problem:
    message = "this workbook is protected by a password"
    return Problem("bad-workbook", message, place, "save a copy without the password")


class Archive:
    def __init__(self, data: bytes, place: Place) -> None:
        self.place = place
        self._unpacked = 0
        if data.count(_PART_MARK) > _MOST_PARTS:
            raise limits.exceeded(limits.NODES, "this workbook", place)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # zipfile has no one class for damaged input
            raise broken(place, "it is damaged or cut short") from None
        self._parts = {_key(part.filename): part for part in self._zip.infolist()}

    def has(self, name: str) -> bool:
        return _key(name) in self._parts

    def read(self, name: str) -> bytes:
        if not (part := self._parts.get(_key(name))):
            raise broken(self.place, f"its part '{name}' is missing")
        if part.flag_bits & 1:
            raise locked(self.place)
        # Only these two can be stopped at the size that the part claims to have.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise broken(self.place, "it is packed in a way that no spreadsheet program uses")
        self._unpacked += part.file_size
        if self._unpacked > limits.FILE_BYTES:
            raise limits.exceeded(limits.FILE_BYTES, "this workbook, unpacked,", self.place)
        try:
            with self._zip.open(part) as stream:
                return stream.read(part.file_size + 1)
        except Exception:
            raise broken(self.place, "it is damaged or cut short") from None


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def refuse_if_huge(xml: bytes, cell: str, row: str, place: Place) -> None:
    """Counts the cells and rows that hold something. It is far quicker than parsing them."""
    if xml.count(f"</{cell}>".encode()) > limits.NODES:
        raise limits.exceeded(limits.NODES, "this sheet", place)
    require_room(len(re.findall(f"</{cell}>(?:<{cell}[^<>]*/>)*+</{row}>".encode(), xml)), place)


class _LocalNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        self[name] = name.rpartition(":")[2]
        return self[name]


def parse(
    xml: bytes,
    place: Place,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] = lambda name: None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Calls back with each element's name, without its prefix. No tree is built."""
    if xml.count(b"<") > limits.NODES * _TAGS_A_CELL:
        raise limits.exceeded(limits.NODES, "this workbook", place)
    local, depth = _LocalNames(), 0

    def opened(name: str, attributes: Attributes) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, "this workbook", place)
        start(local[name], attributes)

    def closed(name: str) -> None:
        nonlocal depth
        depth -= 1
        end(local[name])

    def refuse_entities(*_: object) -> None:
        raise broken(place, "it declares XML entities, as no spreadsheet program does")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = refuse_entities
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise broken(place, "its contents are damaged") from None
