"""The bytes of a font file -> the fonts in it."""

import io
import struct
import zlib
from functools import cached_property
from typing import NamedTuple

import uharfbuzz as hb

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_SINGLE, _COLLECTION, _WEB = (b"\0\1\0\0", b"OTTO", b"true"), b"ttcf", (b"wOFF", b"wOF2")
_NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_SHAPES = {*_OUTLINES, "gvar", "hhea", "hmtx", "loca"}
_ITALIC_OR_OBLIQUE, _MAC_ITALIC = 0x201, 0x2  # bits of fsSelection, and of macStyle


class _TableRecord(NamedTuple):
    tag: str
    checksum: int
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


class FontFile:
    """One font: a whole file, or a member of a collection."""

    def __init__(self, face: hb.Face, checksum: int, name: str, place: Place) -> None:
        self.face, self.checksum, self.name, self.place = face, checksum, name, place
        tables = set(face.table_tags)
        if not tables & _OUTLINES:
            raise _not_a_font(name, place)
        if not (face.glyph_count and tables >= _NEEDED and len(face.unicodes)):
            raise damaged(name, place)
        self.family: str = self.named(16) or self.named(1) or name
        metrics, head = face.reference_table("OS/2").data, face.reference_table("head").data
        self.weight = int.from_bytes(metrics[4:6]) or 400
        self.italic = bool(
            int.from_bytes(metrics[62:64]) & _ITALIC_OR_OBLIQUE
            or int.from_bytes(head[44:46]) & _MAC_ITALIC
        )
        self.forbids = _forbidden(int.from_bytes(metrics[8:10]))
        axes = {axis.tag: axis for axis in face.axis_infos}
        self.weights = (self.weight, self.weight)
        if axis := axes.get("wght"):
            self.weights = (axis.min_value, axis.max_value)

    @cached_property
    def fails_checksums(self) -> bool:
        """Of the tables that shape its glyphs. Alone it proves nothing: some sound fonts do."""
        from fontTools.ttLib.sfnt import calcChecksum

        data = self.face.blob.data
        return any(
            table.tag in _SHAPES and calcChecksum(data[table.start : table.end]) != table.checksum
            for table in _directories(data)[self.face.index]
        )

    def named(self, number: int) -> str:
        """An entry of its `name` table."""
        return self.face.get_name(number) or ""

    def nearest_weight(self, wanted: float) -> float:
        return min(max(wanted, self.weights[0]), self.weights[1])


def read_fonts(data: bytes, name: str, place: Place) -> list[FontFile]:
    checksum = zlib.crc32(data)
    if not data.startswith((*_SINGLE, _COLLECTION, *_WEB)):
        raise _not_a_font(name, place)
    if data.startswith(_WEB):
        if int.from_bytes(data[16:20]) > limits.FILE_BYTES:  # its size when unpacked
            raise limits.exceeded(limits.FILE_BYTES, f"'{name}'", place)
        data = _unpacked(data)
    blob = hb.Blob(data)
    try:
        directories = _directories(data)
        # HarfBuzz would take a table that is cut short for an empty one. A signature is not needed.
        ends = [table.end for tables in directories for table in tables if table.tag != "DSIG"]
        if max(ends) > len(data):
            raise damaged(name, place)
        faces = [hb.Face(blob, index) for index in range(len(directories))]
        return [FontFile(face, checksum + face.index, name, place) for face in faces]
    except (struct.error, ValueError):  # the list of tables is itself broken
        raise damaged(name, place) from None


def damaged(name: str, place: Place) -> Problem:
    hint = "copy or download it again, or use another font"
    return Problem("bad-font", f"the font '{name}' is damaged or cut short", place, hint)


def _not_a_font(name: str, place: Place) -> Problem:
    hint = "use a TTF, OTF or WOFF file with outlines; bitmap fonts do not work"
    return Problem("bad-font", f"'{name}' is not a font that can be printed", place, hint)


def _directories(data: bytes) -> list[list[_TableRecord]]:
    """For each font in the file, its tables."""
    starts: tuple[int, ...] = (0,)
    if data.startswith(_COLLECTION):
        starts = struct.unpack_from(f">{int.from_bytes(data[8:12])}L", data, 12)
    if len(starts) != hb.Face(data).count:
        raise ValueError("the list of fonts is wrong")
    found = []
    for start in starts:
        (count,) = struct.unpack_from(">H", data, start + 4)
        entries = struct.iter_unpack(">4s3L", data[start + 12 : start + 12 + 16 * count])
        found.append([_TableRecord(tag.decode(), *numbers) for tag, *numbers in entries])
    return found


def _unpacked(data: bytes) -> bytes:
    """A web font as the TTF or OTF that it was made from; empty if it is damaged."""
    from fontTools.ttLib import TTFont

    plain = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain, reorderTables=None)
    except ImportError:  # a fault of the installation, and not of the font
        raise
    except Exception:  # fontTools fails on bad data with errors of every kind
        return b""
    return plain.getvalue()


def _forbidden(fs_type: int) -> str:
    """What the font's `fsType` does not allow. Of its low bits, the most liberal counts."""
    if fs_type & 0xE == 0x2:
        return "embedding it"
    if fs_type & 0x200:
        return "embedding its outlines"
    return "embedding only a part of it" if fs_type & 0x100 else ""
