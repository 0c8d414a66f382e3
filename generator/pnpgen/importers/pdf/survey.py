"""What is on a page of a PDF: the boxes of its objects, its lines, words and pixels.

Lengths are mm from the top left of the page, as a viewer shows it.
"""

import ctypes
import io
import math
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from PIL import Image, ImageChops
from pypdfium2 import raw

from pnpgen import limits
from pnpgen.diagnostics import Problem, plural
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix, Point, Size
from pnpgen.pictures.pdf.file import PdfFile
from pnpgen.pictures.pdfium import opened
from pnpgen.pictures.photos import saved

_PER_MM = 3
_PAPER = 244  # a channel this light may be a scan's white
SMALLEST = 8.0  # mm: the shorter side of a piece
_MOST_OBJECTS = 20_000  # that are looked at on a page
_MOST_SEGMENTS = 2_000
_THIN = 0.75


class Run(NamedTuple):
    """Text, as the page draws it: a letter, or a line of several cards."""

    box: Box
    turn: int  # to the nearest quarter, clockwise


class Word(NamedTuple):
    box: Box
    text: str


class Objects(NamedTuple):
    boxes: list[Box]  # of what is large enough to be a piece, and of the clips round it
    lines: list[Box]  # thin, and level or upright
    runs: list[Run]  # that no clip hides a part of
    pictures: list[Box]


class Page:
    """It keeps its pixels packed, since all the pages of a file are compared."""

    def __init__(self, pdf: PdfFile, number: int) -> None:
        self.number, self.size = number, size_of(pdf, number)
        self.box = Box(0, 0, *self.size)
        with _shown(pdf, number) as (page, unit):
            left, bottom, right, top = page.get_bbox()
            own = (right - left) * unit, (top - bottom) * unit
            upright = Matrix(unit, 0, 0, -unit, -left * unit, top * unit)
            matrix = upright.then(Matrix.placing(own, self.box, page.get_rotation()))
            self.trim_box = self._stated(page.get_trimbox(fallback_ok=False), matrix)
            self.bleed_box = self._stated(page.get_bleedbox(fallback_ok=False), matrix)
            self.objects, self.words = _objects(page, matrix, self.box), _words(page, matrix)
            pixels = _drawn(page, unit * min(_PER_MM, 1500 / max(self.size)))
        self._width, self._height = pixels.size
        red, green, blue = pixels.split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        ink = darkest.point(lambda level: 255 * (level < _PAPER), "1")
        self._pixels, self._ink = (
            saved(pixels, "JPEG", quality=90, subsampling=0),
            zlib.compress(ink.tobytes(), 1),
        )
        self.per_mm = self._width / self.size[0]
        edges = [edge / self.per_mm for edge in ink.getbbox() or ()]
        corners = zip(edges[::2], edges[1::2], strict=True)
        self.printed = Box.around(corners).overlap(self.box) if edges else None

    def pixels(self) -> Image.Image:
        return Image.open(io.BytesIO(self._pixels))

    def ink(self) -> Image.Image:
        """White where anything is printed."""
        size = self._width, self._height
        return Image.frombytes("1", size, zlib.decompress(self._ink)).convert("L")

    def in_pixels(self, box: Box) -> tuple[int, int, int, int]:
        """At least one, and all on the page."""

        def span(start: float, end: float, most: int) -> tuple[int, int]:
            first = min(max(round(start * self.per_mm), 0), most - 1)
            return first, min(max(round(end * self.per_mm), first + 1), most)

        left, right = span(box.x, box.right, self._width)
        top, bottom = span(box.y, box.bottom, self._height)
        return left, top, right, bottom

    def is_upside_down(self, cell: Box) -> bool:
        """By most of its words, once a card that lies on its side has been turned right."""
        wrong = 90 if cell.width > cell.height + 0.5 else 180
        return self.turn_of(cell) == wrong

    def turn_of(self, cell: Box) -> int | None:
        """That most of its words have."""
        lengths: dict[int, float] = defaultdict(float)
        for box, turn in self.objects.runs:
            if box.overhang(cell) < 0:
                lengths[turn] += max(box.size)
        most = 0.6 * sum(lengths.values())
        return next((turn for turn, length in lengths.items() if length > most), None)

    def _stated(self, edges: tuple[float, ...] | None, matrix: Matrix) -> Box | None:
        box = _placed(edges, matrix).overlap(self.box) if edges else None
        return box if box and min(box.size) >= 1 else None


def size_of(pdf: PdfFile, number: int) -> Size:
    """Pages are counted from 1."""
    if not 1 <= number <= len(pdf):
        message = f"'{pdf.path}' has only {plural(len(pdf), 'page')}"
        raise Problem("unknown-part", message, pdf.path.place, "name other pages")
    page = pdf.page(number)
    width, height = (length * page.unit * MM_PER_PT for length in page.size)
    if not 1 <= min(width, height) <= max(width, height) <= limits.PAGE_MM:
        raise limits.exceeded(limits.PAGE_MM, f"page {number}", pdf.path.place)
    return width, height


def picture_of(pdf: PdfFile, number: int, pixels: int) -> bytes:
    """A JPEG, with so many pixels along its longer side."""
    per_mm = pixels / max(size_of(pdf, number))
    with _shown(pdf, number) as (page, unit):
        return saved(_drawn(page, unit * per_mm), "JPEG", quality=85)


@contextmanager
def _shown(pdf: PdfFile, number: int) -> Iterator[tuple[Any, float]]:
    """PDFium's page, and the mm in one of its lengths."""
    source = pdf.page(number)
    with opened(source.as_file()) as document, closing(document[0]) as page:
        yield page, source.unit * MM_PER_PT


def _drawn(page: Any, scale: float) -> Image.Image:
    image: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
    return image


def _objects(page: Any, page_matrix: Matrix, whole: Box) -> Objects:
    found, count = Objects([], [], [], []), raw.FPDFPage_CountObjects(page)
    waiting = [
        (raw.FPDFPage_GetObject(page, i), page_matrix, whole, 0)
        for i in range(min(count, _MOST_OBJECTS))
    ]
    known_clips: dict[object, Box] = {}
    for handle, matrix, window, depth in waiting:
        clips = []
        for clip in _clips(handle, matrix, known_clips):
            clips.append(window := window.overlap(clip))
        box, kind = _bounds(handle, matrix), raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            a, b, *_ = _own(handle).then(matrix)
            if box.overhang(window) < 0.5:
                found.runs.append(Run(box, round(math.degrees(math.atan2(b, a)) / 90) % 4 * 90))
            continue
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            found.pictures.append(box.overlap(window))
        if kind == raw.FPDF_PAGEOBJ_PATH and max(box.size) > 1.5:
            box = _add_lines(handle, _own(handle).then(matrix), window, found.lines) or box
        found.boxes.extend(b for b in (*clips, box.overlap(window)) if min(b.size) >= SMALLEST)
        is_wrapper = box.width * box.height > whole.width * whole.height / 3
        if kind == raw.FPDF_PAGEOBJ_FORM and (depth < 1 or is_wrapper):
            inner, count = _own(handle).then(matrix), raw.FPDFFormObj_CountObjects(handle)
            indexes = range(min(count, _MOST_OBJECTS - len(waiting)))
            waiting += [
                (raw.FPDFFormObj_GetObject(handle, i), inner, window, depth + (not is_wrapper))
                for i in indexes
            ]
    found.boxes[:] = {tuple(round(n, 1) for n in box): box for box in found.boxes}.values()
    return found


def _words(page: Any, matrix: Matrix) -> list[Word]:
    """A word's box is as high as its type, whichever letters it has."""
    with closing(page.get_textpage()) as text:
        codes = (
            raw.FPDFText_GetUnicode(text, i) for i in range(text.count_chars())[:_MOST_OBJECTS]
        )
        letters = "".join(chr(code) if 32 < code < 0xD800 else " " for code in codes)
        found = []
        for word in re.finditer(r"\S+", letters):
            ends = (text.get_charbox(i, loose=True) for i in (word.start(), word.end() - 1))
            corners = (matrix.point(corner) for end in ends for corner in (end[:2], end[2:]))
            found.append(Word(Box.around(corners), word[0]))
        return found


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


def _clips(handle: Any, matrix: Matrix, known: dict[object, Box]) -> Iterator[Box]:
    """Only the plain ones: rectangles, with round corners or without."""
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        if 0 < (count := raw.FPDFClipPath_CountPathSegments(clip, path)) <= 20:
            segment = partial(raw.FPDFClipPath_GetPathSegment, clip, path)
            key = ctypes.addressof(segment(0).contents), matrix  # all that it clips share it
            if key not in known:
                known[key] = Box.around(_point(segment(i), matrix) for i in range(count))
            yield known[key]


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
