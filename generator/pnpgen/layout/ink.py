"""Low-ink faces: large areas turn pale and get an outline, like a colouring book.

Small details and all text stay dark, so that the game still reads in grey.
"""

import math
import re
from dataclasses import replace

from pnpgen.content.scalars import WHITE, Color
from pnpgen.geometry import IDENTITY, Box, Matrix, Point
from pnpgen.layout.faces import Face, Group, Image, Lettering, Mark, Shape, Stamp, bounds
from pnpgen.layout.pictures import Drawing, PdfObject

_DETAIL, _AREA = 2.0, 60.0  # mm²: a detail keeps its colour, and an area is palest
_PALEST = 0.2  # the share of its ink that an area keeps
_PAPER = 0.86  # an area lighter than this is left as bare paper
_GROUND = 1500.0  # mm²: a fill this large is a background
_OUTLINE = 0.11
_PHOTO = 0.3
_DARK_TEXT = 0.3
_TRUE_LINE = 0.3  # mm: a stroke this thin keeps its colour


class InkSaver:
    def __init__(self) -> None:
        self._faces: dict[Face, Face] = {}
        self._drawings: dict[tuple[Drawing, int], Drawing] = {}

    def face(self, face: Face) -> Face:
        if face not in self._faces:
            self._faces[face] = Face(face.size, self._marks(face.marks, 1))
        return self._faces[face]

    def _marks(self, marks: tuple[Mark, ...], scale: float) -> tuple[Mark, ...]:
        return tuple(self._mark(mark, scale) for mark in marks)

    def _mark(self, mark: Mark, scale: float) -> Mark:
        match mark:
            case Group(keep_ink=True):
                return mark
            case Group():
                return replace(mark, marks=self._marks(mark.marks, scale * mark.matrix.scale))
            case Stamp():
                return replace(mark, face=self.face(mark.face))
            case Lettering():
                color = mark.color or mark.stroke
                return replace(mark, color=color and _darkened(color, _DARK_TEXT), stroke=None)
            case Shape():
                return _shape(mark, scale)
            case Image():
                return self._image(mark, scale)

    def _image(self, image: Image, scale: float) -> Mark:
        drawing = image.picture
        if not isinstance(drawing, Drawing) or _has_blends(drawing):
            return Group((image,), opacity=_PHOTO)
        # Each version serves sizes within a fifth of its own.
        step = round(2 * math.log2(max(image.box.width * scale / drawing.size[0], 1e-6)))
        if (drawing, step) not in self._drawings:
            objects = dict(drawing.objects)
            _Recolouring(objects).form(1, Matrix(2 ** (step / 2), 0, 0, 2 ** (step / 2)))
            self._drawings[drawing, step] = replace(
                drawing, digest=f"{drawing.digest}~{step}", objects=objects
            )
        return replace(image, picture=self._drawings[drawing, step])


def _shape(shape: Shape, scale: float) -> Shape:
    stroke = shape.stroke and _stroke(shape.stroke, shape.width * scale)
    if not shape.fill:
        return replace(shape, stroke=stroke)
    box = bounds(shape.path)
    area = box.width * box.height * scale**2
    # Text may lie on any shape of a layout, and all text turns dark.
    fill = _fill(shape.fill, area if area < 4 * _DETAIL else max(area, _AREA))
    fill = WHITE._replace(alpha=fill.alpha) if area > _GROUND else fill
    if stroke or area < _DETAIL or not scale:
        return replace(shape, fill=fill, stroke=stroke)
    return Shape(shape.path, fill, _outline(shape.fill, area), 1.5 * _OUTLINE / scale)


def _fill(color: Color, area: float) -> Color:
    size = min(1, math.log(max(area, _DETAIL) / _DETAIL) / math.log(_AREA / _DETAIL))
    if size == 1 and color.lightness > _PAPER:
        return _paled(color, 0)
    return _paled(color, (1 - size * (1 - _PALEST)) * (0.5 if area > _GROUND else 1))


def _stroke(color: Color, width: float) -> Color:
    return _paled(color, max(_PALEST, min(1, _TRUE_LINE / max(width, 1e-6))))


def _outline(fill: Color, area: float) -> Color:
    """Pale scenery gets a pale outline; all else one that shows on bare paper."""
    return _darkened(fill, 0.8 if fill.lightness > 0.75 and area > 2 * _AREA else 0.45)


def _paled(color: Color, share: float) -> Color:
    red, green, blue = (1 - (1 - channel) * share for channel in color[:3])
    return Color(red, green, blue, color.alpha)


def _darkened(color: Color, lightness: float) -> Color:
    if color.lightness <= lightness:
        return color
    red, green, blue = (channel * lightness / color.lightness for channel in color[:3])
    return Color(red, green, blue, color.alpha)


def _has_blends(drawing: Drawing) -> bool:
    """Gradients, masks and photos have no flat colours to change."""
    return any(
        re.search(rb"/Pattern|/SMask|/Subtype /Image", entry.entries)
        for entry in drawing.objects.values()
    )


class _Recolouring:
    """Rewrites the converter's content streams, which have one operator a line."""

    def __init__(self, objects: dict[int, PdfObject]) -> None:
        self._objects = objects
        self._done: set[int] = set()

    def form(self, number: int, matrix: Matrix = IDENTITY) -> None:
        if number in self._done:
            return
        self._done.add(number)
        entries, stream = self._objects[number]
        saved: list[Matrix] = []
        lines: list[str] = []
        points: list[Point] = []
        start, fill, stroke, width = 0, WHITE, WHITE, 1.0
        for line in (stream or b"").decode("latin-1").split("\n"):
            *operands, operator = line.split(" ")
            match operator:
                case "q":
                    saved.append(matrix)
                case "Q":
                    matrix = saved.pop()
                case "cm":
                    matrix = Matrix(*map(float, operands)).then(matrix)
                case "scn" | "SCN" | "w":
                    numbers = list(map(float, operands))
                    fill = Color(*numbers) if operator == "scn" else fill
                    stroke = Color(*numbers) if operator == "SCN" else stroke
                    width = numbers[0] if operator == "w" else width
                case "m" | "l" | "c":
                    start = start if points else len(lines)
                    numbers = list(map(float, operands))
                    points += zip(numbers[::2], numbers[1::2], strict=True)
                case "f" | "f*" | "S" | "n":
                    line = self._paint(
                        operator, points, matrix.scale, (fill, stroke, width), lines, start
                    )
                    points = []
                case "Do":
                    inner = re.search(re.escape(operands[0].encode()) + rb" (\d+) 0 R", entries)
                    assert inner
                    self.form(int(inner[1]), matrix)
            lines.append(line)
        self._objects[number] = PdfObject(entries, "\n".join(lines).encode("latin-1"))

    @staticmethod
    def _paint(
        operator: str,
        points: list[Point],
        scale: float,
        pen: tuple[Color, Color, float],
        lines: list[str],
        start: int,
    ) -> str:
        """Puts new colours before the path that starts at `start`; gives the operator to end it."""
        fill, stroke, width = pen
        if operator == "n" or not points or not scale:
            return operator
        if operator == "S":
            lines.insert(start, f"{_rgb(_stroke(stroke, width * scale))} RG")
            return operator
        box = Box.around(points)
        area = box.width * box.height * scale**2
        if area < _DETAIL:
            return operator
        outline = f"{_rgb(_outline(fill, area))} RG {_OUTLINE / scale:.4f} w 1 j"
        lines.insert(start, f"{_rgb(_fill(fill, area))} rg {outline}")
        return operator.replace("f", "B")


def _rgb(color: Color) -> str:
    return f"{color.red:.3f} {color.green:.3f} {color.blue:.3f}"
