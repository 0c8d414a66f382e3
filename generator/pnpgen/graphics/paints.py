"""What an area is filled with: one colour, or a gradient."""

import math
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Point

Stop: TypeAlias = tuple[float, Color]


class Gradient(NamedTuple):
    """It runs along x from 0 to 1, or from the origin out to a radius of 1."""

    stops: tuple[Stop, ...]  # in order, from 0 to 1
    angle: float | None  # 0 runs left to right, and 90 down; None is radial
    matrix: Matrix = IDENTITY  # to the lengths of whatever it fills

    @property
    def mean(self) -> Color:
        def channel(index: int) -> float:
            return sum((b - a) * (one[index] + two[index]) / 2 for (a, one), (b, two) in spans)

        spans = list(pairwise(self.stops))
        return Color(*map(channel, range(4)))

    @property
    def is_opaque(self) -> bool:
        return all(color.alpha == 1 for _, color in self.stops)


Paint: TypeAlias = Color | Gradient


def spread_over(paint: Paint | None, box: Box) -> Paint | None:
    """A linear gradient reaches the box's far corners, and a radial one its sides."""
    if not isinstance(paint, Gradient):
        return paint
    (x, y), width, height = box.center, max(box.width, 0.01), max(box.height, 0.01)
    if paint.angle is None:
        return paint._replace(matrix=Matrix(width / 2, 0, 0, height / 2, x, y))
    angle = math.radians(paint.angle)
    length = abs(width * math.cos(angle)) + abs(height * math.sin(angle))
    level = Matrix(length, 0, 0, length, x - length / 2, y)
    return paint._replace(matrix=level.then(Matrix.turn(paint.angle, (x, y))))


def moved(paint: Paint | None, matrix: Matrix) -> Paint | None:
    if isinstance(paint, Gradient):
        return paint._replace(matrix=paint.matrix.then(matrix))
    return paint


def color_at(paint: Paint, point: Point) -> Color:
    if not isinstance(paint, Gradient):
        return paint
    x, y = paint.matrix.inverse.point(point)
    along = max(math.hypot(x, y) if paint.angle is None else x, 0)
    for (start, one), (end, other) in pairwise(paint.stops):
        if along < end:
            share = (along - start) / (end - start or 1)
            return Color(*(a + (b - a) * share for a, b in zip(one, other, strict=True)))
    return paint.stops[-1][1]


def flat(paint: Paint | None) -> Color | None:
    return paint.mean if isinstance(paint, Gradient) else paint
