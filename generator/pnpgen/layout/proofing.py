"""Warns of what would print badly."""

import math
from collections.abc import Iterable

from pnpgen.diagnostics import Diagnostic, Place, Report
from pnpgen.geometry import IDENTITY, MM_PER_INCH, MM_PER_PT, Box, Matrix, Outline, Point
from pnpgen.layout.faces import Face, Group, Image, Lettering, Mark
from pnpgen.layout.pictures import Photo

SAFE_MARGIN = 3.0
_SLACK = 0.05
_LEAST_DPI = 200
_LINE_PADDING = 0.15  # of a type size: what lines usually leave blank above and below


class Proofreader:
    """Each layout element and each picture is warned of once."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._warned: set[Place | str] = set()

    def read(self, face: Face, cut: Outline | None, piece: str) -> None:
        """`cut` is None for a panel whose edges are folds."""
        self._read(face.marks, IDENTITY, cut, piece)

    def _read(self, marks: Iterable[Mark], matrix: Matrix, cut: Outline | None, piece: str) -> None:
        for mark in marks:
            if isinstance(mark, Lettering):
                if cut and mark.place.file and mark.setting.lines:
                    self._lettering(mark, matrix, cut, piece)
            elif isinstance(mark, Image):
                if isinstance(mark.picture, Photo):
                    self._photo(mark, matrix, piece)
            elif isinstance(mark, Group):
                self._read(mark.marks, mark.matrix.then(matrix), cut, piece)

    def _lettering(self, mark: Lettering, matrix: Matrix, cut: Outline, piece: str) -> None:
        x, y, width, height = mark.setting.extent
        padding = _LINE_PADDING * mark.setting.size * MM_PER_PT
        y, height = y + padding, height - 2 * padding
        if matrix is IDENTITY and cut.shape == "square":
            gap = min(x, y, cut.size[0] - x - width, cut.size[1] - y - height)
        else:
            corners = map(matrix.point, Box(x, y, width, height).corners)
            gap = min(_inside(corner, cut) for corner in corners)
        if gap < SAFE_MARGIN - _SLACK:
            message = f"this text comes within {max(gap, 0):.1f} mm of the cut on {piece}"
            hint = f"keep text {SAFE_MARGIN:g} mm from the edge, where a cut may stray"
            found = Diagnostic("warning", "near-cut", message, mark.place, hint, piece)
            self._warn(mark.place, found)

    def _photo(self, mark: Image, matrix: Matrix, piece: str) -> None:
        inches = mark.box.width * matrix.scale / MM_PER_INCH
        pixels = mark.picture.size[0]
        if pixels < _LEAST_DPI * inches - 1:
            message = f"this picture prints at {pixels / inches:.0f} dpi on {piece}, and will blur"
            hint = f"use one that is {math.ceil(300 * inches)} pixels wide, or an SVG"
            found = Diagnostic("warning", "low-resolution", message, mark.place, hint, piece)
            self._warn(mark.picture.digest, found)

    def _warn(self, subject: Place | str, warning: Diagnostic) -> None:
        if subject not in self._warned:
            self._warned.add(subject)
            self._report.add(warning)


def _inside(point: Point, cut: Outline) -> float:
    """How far inside the cut a point lies."""
    (width, height), (x, y) = cut.size, point
    x, y = abs(x - width / 2), abs(y - height / 2)
    if cut.shape == "round":
        return (1 - math.hypot(2 * x / width, 2 * y / height)) * min(width, height) / 2
    gap = min(width / 2 - x, height / 2 - y)
    if cut.shape != "hex":
        return gap
    if width < height:
        width, height, x, y = height, width, y, x
    slant = ((width / 2 - x) * height / 2 - y * width / 4) / math.hypot(height / 2, width / 4)
    return min(gap, slant)
