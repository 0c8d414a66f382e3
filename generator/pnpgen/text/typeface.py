"""One font file at one weight, ready for HarfBuzz."""

import zlib
from collections.abc import Iterable

import uharfbuzz as hb

from pnpgen.diagnostics import Place, Problem

_BOLD = 600


class FontFile:
    def __init__(self, data: bytes, name: str, place: Place) -> None:
        self.face = hb.Face(data)
        tables = set(self.face.table_tags)
        if not (self.face.glyph_count and "cmap" in tables and tables & {"glyf", "CFF ", "CFF2"}):
            hint = "use a TTF or OTF file with outlines; WOFF and bitmap fonts do not work"
            raise Problem("bad-font", f"'{name}' is not a font that can be printed", place, hint)
        self.checksum = zlib.crc32(data)
        self.family: str = self.face.get_name(16) or self.face.get_name(1) or name
        metrics = self.face.reference_table("OS/2").data
        self.weight = int.from_bytes(metrics[4:6]) or 400
        self.italic = bool(int.from_bytes(metrics[62:64]) & 1)
        axes = {axis.tag: axis for axis in self.face.axis_infos}
        self.weights = (self.weight, self.weight)
        if axis := axes.get("wght"):
            self.weights = (axis.min_value, axis.max_value)

    def nearest_weight(self, wanted: float) -> float:
        return min(max(wanted, self.weights[0]), self.weights[1])


class Typeface:
    def __init__(self, file: FontFile, weight: float, features: Iterable[str] = ()) -> None:
        self.file = file
        self.weight = file.nearest_weight(weight)
        self.thickened = weight >= _BOLD > self.weight  # stands in for a bold that the family lacks
        self.features = dict.fromkeys(features, True)
        self.font = hb.Font(file.face)
        self.font.set_variations({"wght": self.weight})
        self.em: int = file.face.upem
        self.signature = f"{file.checksum:x}-{self.weight:g}{'+' if self.thickened else ''}"

    def has(self, letters: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(letter)) for letter in letters)
