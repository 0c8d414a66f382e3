"""The area that a drawing covers, read from the converter's streams."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.graphics import areas
from pnpgen.graphics.areas import Area
from pnpgen.graphics.contours import contours
from pnpgen.graphics.geometry import CLOSE, Box, Matrix, Path, Segment, rectangle
from pnpgen.pictures.picture import Drawing

_FULL = 0.97
_DARK = 0.5
_APART = 0.2  # mm; a line that is nearer to another is the same line
_VERBS = {"m": "M", "l": "L", "c": "C"}


class _Pen(NamedTuple):
    matrix: Matrix
    clip: Area | None = None
    width: float = 1
    is_dark: bool = False  # the colour, which in a mask hides
    is_opaque: bool = True

    def changed(self, operator: str, operands: list[str]) -> "_Pen":
        numbers = [float(operand) for operand in operands if not operand.startswith("/")]
        if operator == "cm":
            return self._replace(matrix=Matrix(*numbers).then(self.matrix))
        if operator == "w":
            return self._replace(width=numbers[0])
        return self._replace(is_dark=max(numbers, default=1) < _DARK)

    def clipped(self, area: Area) -> Area:
        return area if self.clip is None else areas.overlap(area, self.clip)


class _Traced(NamedTuple):
    ink: Area
    state: _Pen
    enclosed: Area | None = None  # by a stroke; None for a fill
    loops: tuple[Area, ...] = ()  # what each closed line of a stroke encloses


def covered(drawing: Drawing, longer_side: float) -> Area:
    """In mm, if it were that large. Where nothing is filled, lines mean what they enclose, and
    a closed line inside another is a hole."""
    drawn = _all_of(drawing, longer_side)
    if any(part.enclosed is None for part in drawn):
        return areas.filled(points for part in drawn for points in part.ink)
    whole = areas.filled(points for part in drawn for points in part.enclosed or part.ink)
    loops = [loop for part in drawn for loop in part.loops]
    insides = [inside for loop in loops if (inside := areas.grown(loop, -_APART))]
    holes = (loop for loop in loops if not all(areas.without(loop, inside) for inside in insides))
    return areas.without(whole, areas.filled(points for hole in holes for points in hole))


def opaque(drawing: Drawing, longer_side: float) -> Area:
    """Where nothing under it shows."""
    solid = (part for part in _all_of(drawing, longer_side) if part.state.is_opaque)
    return areas.filled(points for part in solid if part.enclosed is None for points in part.ink)


def fills_its_box(drawing: Drawing) -> bool:
    side = 50
    width, height = (side * length / max(drawing.size) for length in drawing.size)
    return sum(map(areas.size_of, covered(drawing, side))) > _FULL * width * height


def _all_of(drawing: Drawing, longer_side: float) -> list[_Traced]:
    scale = longer_side / max(drawing.size)
    upright = Matrix(scale, 0, 0, -scale, 0, drawing.size[1] * scale)
    return list(_drawn(drawing, 1, _Pen(upright)))


def _drawn(drawing: Drawing, form: int, state: _Pen) -> Iterator[_Traced]:
    entries, stream = drawing.objects[form]
    saved: list[_Pen] = []
    path: list[Segment] = []
    for line in (stream or b"").decode("latin-1").split("\n"):
        *operands, operator = line.split(" ")
        match operator:
            case "q":
                saved.append(state)
            case "Q":
                state = saved.pop()
            case "cm" | "w" | "scn" | "SCN":
                state = state.changed(operator, operands)
            case "gs":
                state = _with_effects(drawing, _named(operands[0], entries), state)
            case "m" | "l" | "c" | "h" | "re":
                path += state.matrix.path(_segments(operator, list(map(float, operands))))
            case "W" | "W*":
                state = state._replace(clip=state.clipped(_inside(path, operator)))
            case "n" | "f" | "f*" | "S":
                yield from _painted(path, operator, state)
                path = []
            case "Do":
                named = _named(operands[0], entries)
                if named and b"/Subtype /Form" in drawing.objects[named].entries:
                    yield from _drawn(drawing, named, state)


def _named(name: str, entries: bytes) -> int:
    """The number of the object that it refers to, or 0."""
    found = re.search(re.escape(name.encode()) + rb" (\d+) 0 R", entries)
    return int(found[1]) if found else 0


def _with_effects(drawing: Drawing, number: int, state: _Pen) -> _Pen:
    """A mask of shapes clips to its light ones."""
    entries = drawing.objects[number].entries if number else b""
    if re.search(rb"/SMask|/(ca|CA) 0|/BM /(?!Normal)", entries):
        state = state._replace(is_opaque=False)
    mask = _named("/G", entries)
    if not (shapes := list(_drawn(drawing, mask, _Pen(state.matrix))) if mask else []):
        return state
    lit: Area = []
    for shape in shapes:
        hides = shape.state.is_dark and b"/Luminosity" in entries
        lit = areas.without(lit, shape.ink) if hides else areas.filled([*lit, *shape.ink])
    return state._replace(clip=state.clipped(lit))


def _segments(operator: str, numbers: list[float]) -> Path:
    if operator == "re":
        return rectangle(Box(*numbers))
    points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    return (CLOSE if operator == "h" else (_VERBS[operator], points),)


def _inside(path: list[Segment], operator: str) -> Area:
    return areas.filled((found.points for found in contours(tuple(path))), "*" in operator)


def _painted(path: list[Segment], operator: str, state: _Pen) -> Iterator[_Traced]:
    if operator == "S":
        width, lines = state.width * state.matrix.scale, contours(tuple(path))
        ink = [band for points, closed in lines for band in areas.stroked(points, width, closed)]
        loops = tuple(areas.filled([points]) for points, closed in lines if closed)
        yield _Traced(state.clipped(ink), state, state.clipped(_inside(path, operator)), loops)
    elif operator != "n":
        yield _Traced(state.clipped(_inside(path, operator)), state)
