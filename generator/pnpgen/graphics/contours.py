"""Paths as runs of straight lines, to measure how they lie to one another."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnpgen.graphics.geometry import EPSILON, Path, Point

_STEP = 0.7  # mm of a curve to a line, which strays 0.01 mm from a small token's circle
_FEWEST_STEPS, _MOST_STEPS = 4, 24


class Contour(NamedTuple):
    points: list[Point]  # no two in a row are the same; a closed one does not repeat its first
    closed: bool

    @property
    def sides(self) -> list[tuple[Point, Point]]:
        """Of the area that it fills, which is closed even if its line is not."""
        return list(pairwise([*self.points, self.points[0]]))

    @property
    def is_clockwise(self) -> bool:
        return sum(x * v - u * y for (x, y), (u, v) in self.sides) >= 0

    def normals(self) -> list[Point]:
        """For each side, the way out of the area."""
        sign = 1 if self.is_clockwise else -1
        ways = (direction(start, end) for start, end in self.sides)
        return [(sign * down, -sign * right) for right, down in ways]


def contours(path: Path) -> list[Contour]:
    found: list[Contour] = []
    for verb, points in path:
        if verb == "M":
            found.append(Contour([points[0]], closed=False))
            continue
        run = found[-1].points
        if verb == "Z":
            is_back = len(run) > 1 and math.dist(run[0], run[-1]) < EPSILON
            found[-1] = Contour(run[:-1] if is_back else run, closed=True)
            found.append(Contour([run[0]], closed=False))
            continue
        for point in _curve(run[-1], *points) if verb == "C" else points:
            if math.dist(point, run[-1]) >= EPSILON:
                run.append(point)
    return [contour for contour in found if len(contour.points) > 1]


def holds(rings: Iterable[Sequence[Point]], point: Point) -> bool:
    """Whether a fill of them covers the point."""
    (x, y), turns = point, 0
    for ring in rings:
        left, top = ring[-1]
        for right, bottom in ring:
            if (top > y) != (bottom > y) and x < left + (y - top) / (bottom - top) * (right - left):
                turns += 1 if top > y else -1
            left, top = right, bottom
    return turns != 0


def direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def stepped(point: Point, way: Point, length: float) -> Point:
    return point[0] + way[0] * length, point[1] + way[1] * length


class Edge:
    """The edge of an area, such as a piece's cut."""

    def __init__(self, path: Path) -> None:
        self._sides = [
            (start, end, direction(start, end), math.dist(start, end), normal)
            for contour in contours(path)
            for (start, end), normal in zip(contour.sides, contour.normals(), strict=True)
        ]

    def nearest(self, point: Point) -> tuple[float, Point]:
        """How far outside it the point lies (inside, if negative), and the way out there."""
        (x, y), least, way_out, is_inside = point, math.inf, (0.0, 0.0), False
        for (left, top), (right, bottom), (dx, dy), length, normal in self._sides:
            along = (x - left) * dx + (y - top) * dy
            along = 0 if along < 0 else length if along > length else along
            if (distance := math.hypot(x - left - dx * along, y - top - dy * along)) < least:
                least, way_out = distance, normal
            if (top > y) != (bottom > y) and x < left + (y - top) / (bottom - top) * (right - left):
                is_inside = not is_inside
        return -least if is_inside else least, way_out


def _curve(*points: Point) -> Iterator[Point]:
    length = sum(math.dist(*pair) for pair in pairwise(points))
    steps = min(max(round(length / _STEP), _FEWEST_STEPS), _MOST_STEPS)
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points
    for step in range(1, steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
