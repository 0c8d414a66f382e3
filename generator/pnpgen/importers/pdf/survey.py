"""What is on a page of a PDF: the boxes of its objects, its straight lines, and its pixels.

Lengths are mm from the top left of the page, as a viewer shows it.
"""

import ctypes
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from PIL import Image
from pypdfium2 import raw

from pnpgen import limits
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix, Point, Size
from pnpgen.pictures.pdf.file import PdfFile
from pnpgen.pictures.pdfium import opened

_PER_MM = 3
SMALLEST = 12.0  # mm: the shorter side of a piece
_MOST_OBJECTS = 20_000  # that are looked at on a page
_MOST_SEGMENTS = 2_000
_THIN = 0.75


class Words(NamedTuple):
    box: Box
    turn: int  # to the nearest quarter, clockwise


class Objects(NamedTuple):
    boxes: list[Box]  # of what is large enough to be a piece, and of the clips round it
    lines: list[Box]  # thin, and level or upright
    words: list[Words]  # that no clip hides a part of


class Page:
    def __init__(self, page: Any, number: int, unit: float) -> None:
        self.number, self._page = number, page
        self.unit = unit = unit * MM_PER_PT  # the page's own
        width, height = page.get_size()
        self.size: Size = width * unit, height * unit
        self.box = Box(0, 0, *self.size)
        left, bottom, right, top = page.get_bbox()
        own = (right - left) * unit, (top - bottom) * unit
        upright = Matrix(unit, 0, 0, -unit, -left * unit, top * unit)
        self._matrix = upright.then(Matrix.placing(own, self.box, page.get_rotation()))

    def stated(self, name: str) -> Box | None:
        """Its trim box or bleed box, if it has one."""
        edges = getattr(self._page, f"get_{name}box")(fallback_ok=False)
        box = _placed(edges, self._matrix).overlap(self.box) if edges else None
        return box if box and min(box.size) >= 1 else None

    @cached_property
    def pixels(self) -> Image.Image:
        return self.drawn(min(_PER_MM, 1500 / max(self.size)))

    def drawn(self, per_mm: float) -> Image.Image:
        image: Image.Image = self._page.render(scale=per_mm * self.unit).to_pil().convert("RGB")
        return image

    def in_pixels(self, box: Box) -> tuple[int, int, int, int]:
        """At least one, and all on the page."""
        (width, height), scale = self.pixels.size, self.pixels.width / self.size[0]

        def span(start: float, end: float, most: int) -> tuple[int, int]:
            first = min(max(round(start * scale), 0), most - 1)
            return first, min(max(round(end * scale), first + 1), most)

        (left, right), (top, bottom) = (
            span(box.x, box.right, width),
            span(box.y, box.bottom, height),
        )
        return left, top, right, bottom

    def is_upside_down(self, cell: Box) -> bool:
        """By most of its words, once a card that lies on its side has been turned right."""
        wrong = 90 if cell.width > cell.height + 0.5 else 180
        lengths = [
            (max(box.size), turn) for box, turn in self.objects.words if box.overhang(cell) < 0
        ]
        against = sum(length for length, turn in lengths if turn == wrong)
        return against > 0.6 * sum(length for length, _ in lengths)

    @cached_property
    def objects(self) -> Objects:
        found, count = Objects([], [], []), raw.FPDFPage_CountObjects(self._page)
        waiting = [
            (raw.FPDFPage_GetObject(self._page, i), self._matrix, self.box, 0)
            for i in range(min(count, _MOST_OBJECTS))
        ]
        for handle, matrix, window, depth in waiting:
            clips = []
            for clip in _clips(handle, matrix):
                clips.append(window := window.overlap(clip))
            box, kind = _bounds(handle, matrix), raw.FPDFPageObj_GetType(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                a, b, *_ = _own(handle).then(matrix)
                turn = round(math.degrees(math.atan2(b, a)) / 90) % 4 * 90
                if box.overhang(window) < 0.5:
                    found.words.append(Words(box, turn))
                continue
            if kind == raw.FPDF_PAGEOBJ_PATH and max(box.size) > 1.5:
                box = _add_lines(handle, _own(handle).then(matrix), window, found.lines) or box
            found.boxes.extend(b for b in (*clips, box.overlap(window)) if min(b.size) >= SMALLEST)
            is_wrapper = box.width * box.height > self.size[0] * self.size[1] / 3
            if kind == raw.FPDF_PAGEOBJ_FORM and (depth < 1 or is_wrapper):
                inner, count = _own(handle).then(matrix), raw.FPDFFormObj_CountObjects(handle)
                indexes = range(min(count, _MOST_OBJECTS - len(waiting)))
                waiting += [
                    (raw.FPDFFormObj_GetObject(handle, i), inner, window, depth + (not is_wrapper))
                    for i in indexes
                ]
        return found


@contextmanager
def page_of(pdf: PdfFile, number: int) -> Iterator[Page]:
    """They are counted from 1."""
    source = pdf.page(number)
    size = [length * source.unit * MM_PER_PT for length in source.size]
    if not 1 <= min(size) <= max(size) <= limits.PAGE_MM:
        raise limits.exceeded(limits.PAGE_MM, f"page {number}", pdf.path.place)
    with opened(source.as_file()) as document, closing(document[0]) as own:
        yield Page(own, number, source.unit)


def _placed(edges: tuple[float, ...], matrix: Matrix) -> Box:
    left, bottom, right, top = edges
    return Box.around(
        map(matrix.point, ((left, bottom), (right, top), (left, top), (right, bottom)))
    )


def _bounds(handle: Any, matrix: Matrix) -> Box:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    return _placed(tuple(edge.value for edge in edges), matrix)


def _own(handle: Any) -> Matrix:
    matrix = raw.FS_MATRIX(1, 0, 0, 1, 0, 0)
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return Matrix(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)


def _point(segment: Any, matrix: Matrix) -> Point:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return matrix.point((x.value, y.value))


def _clips(handle: Any, matrix: Matrix) -> Iterator[Box]:
    """Only the plain ones: rectangles, with round corners or without."""
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        if 0 < (count := raw.FPDFClipPath_CountPathSegments(clip, path)) <= 20:
            segments = (raw.FPDFClipPath_GetPathSegment(clip, path, i) for i in range(count))
            yield Box.around(_point(segment, matrix) for segment in segments)


def _add_lines(handle: Any, matrix: Matrix, window: Box, lines: list[Box]) -> Box | None:
    """Gives the path's box without the width of its stroke. Crop marks are often one path."""
    count = raw.FPDFPath_CountSegments(handle)
    runs: list[list[Point]] = []
    for index in range(count if count <= _MOST_SEGMENTS else 0):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO and count > 20:
            return None
        if kind == raw.FPDF_SEGMENT_MOVETO or not runs:
            runs.append([])
        runs[-1].append(_point(segment, matrix))
    for run in runs:
        parts = map(Box.around, pairwise(run)) if len(run) == 3 else [Box.around(run)]  # an L
        shown = (part.overlap(window) for part in parts)
        lines += (line for line in shown if -0.01 < min(line.size) < _THIN < max(line.size))
    return Box.around(point for run in runs for point in run) if runs else None
