"""Boxes, transforms and paths. Lengths are mm, y runs down, and angles are clockwise degrees."""

import math
from collections.abc import Iterable
from typing import NamedTuple

MM_PER_INCH = 25.4
MM_PER_PT = MM_PER_INCH / 72
EPSILON = 1e-6  # 3 x 88.9 must fit in 266.7

Point = tuple[float, float]
Size = tuple[float, float]
Segment = tuple[str, tuple[Point, ...]]  # M, L, C or Z, as in SVG
Path = tuple[Segment, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top)

    @staticmethod
    def union(boxes: Iterable["Box"]) -> "Box":
        return Box.around([corner for box in boxes for corner in box.corners[::2]])

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        left, top, right, bottom = self.edges
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        x, y, width, height = self
        return Box(x - by, y - by, width + 2 * by, height + 2 * by)

    def overhang(self, frame: "Box") -> float:
        """The farthest that it reaches past an edge of the frame; negative if it lies inside."""
        (x, y, width, height), (left, top, across, down) = self, frame
        return max(left - x, top - y, x + width - (left + across), y + height - (top + down))

    def overlap(self, other: "Box") -> "Box":
        """A side is negative if there is none."""
        (x, y, width, height), (left, top, across, down) = self, other
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        x, y = max(x, left), max(y, top)
        return Box(x, y, right - x, bottom - y)

    def holds(self, point: Point) -> bool:
        """A point on an edge is not held."""
        left, top, right, bottom = self.edges
        return left < point[0] < right and top < point[1] < bottom

    def meets(self, other: "Box") -> bool:
        """They share some area."""
        return min(self.overlap(other).size) > 0

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def centered(self, size: Size) -> "Box":
        """A box of that size with the same centre."""
        x, y = self.center
        return Box(x - size[0] / 2, y - size[1] / 2, *size)

    def fitted(self, size: Size, *, cover: bool = False) -> "Box":
        """`size`, scaled to lie just inside this box, or just to cover it."""
        scale = (max if cover else min)(self.width / size[0], self.height / size[1])
        return self.centered((size[0] * scale, size[1] * scale))


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG write it."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @staticmethod
    def move(right: float, down: float) -> "Matrix":
        return Matrix(1, 0, 0, 1, right, down)

    @staticmethod
    def turn(degrees: float, about: Point) -> "Matrix":
        angle, (x, y) = math.radians(degrees), about
        cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
        return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    @staticmethod
    def onto(size: Size, box: Box) -> "Matrix":
        """Scales something of that size to fill the box."""
        return Matrix(box.width / size[0], 0, 0, box.height / size[1], box.x, box.y)

    @staticmethod
    def placing(size: Size, footprint: Box, degrees: float) -> "Matrix":
        """Turns something of that size, and centres it on the footprint."""
        if not degrees:
            return Matrix(1, 0, 0, 1, footprint.x, footprint.y)
        upright = footprint.centered(size)
        return Matrix.move(upright.x, upright.y).then(Matrix.turn(degrees, footprint.center))

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        size = a * d - b * c
        return Matrix(*(n / size for n in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    def then(self, outer: "Matrix") -> "Matrix":
        (p, q, r, s, x, y), (a, b, c, d, e, f) = self, outer
        x, y = a * x + c * y + e, b * x + d * y + f
        return Matrix(p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d, x, y)

    def point(self, point: Point) -> Point:
        (x, y), (a, b, c, d, e, f) = point, self
        return a * x + c * y + e, b * x + d * y + f

    def box(self, box: Box) -> Box:
        """The upright box round where that one lands."""
        a, b, c, d, e, f = self
        if b or c:
            return Box.around(map(self.point, box.corners))
        x, y, width, height = box  # as it mostly is, which is much quicker
        left, right, top, bottom = a * x + e, a * (x + width) + e, d * y + f, d * (y + height) + f
        return Box(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))

    def path(self, path: Path) -> Path:
        return tuple((verb, tuple(map(self.point, points))) for verb, points in path)


IDENTITY = Matrix()
CLOSE: Segment = ("Z", ())
_SHARES = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5}
_ARC = 0.5523  # how far a Bézier handle reaches, to draw a quarter circle


def polyline(points: Iterable[Point]) -> Path:
    return tuple(("L" if index else "M", (point,)) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Path:
    return (*polyline(points), CLOSE)


def quarter_arc(start: Point, corner: Point, end: Point) -> Segment:
    """The curve from `start` to `end` that rounds off `corner`."""

    def handle(point: Point) -> Point:
        return point[0] + (corner[0] - point[0]) * _ARC, point[1] + (corner[1] - point[1]) * _ARC

    return "C", (handle(start), handle(end), end)


def rectangle(box: Box, radius: float = 0) -> Path:
    if not radius:
        return polygon(box.corners)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Path:
    return _rounded(box, box.width / 2, box.height / 2)


def hexagon(box: Box) -> Path:
    """Its points lie along the box's longer side."""
    shares = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    if box.width < box.height:
        shares = [(y, x) for x, y in shares]
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in shares)


def shape_in(shape: str, box: Box, radius: float = 0) -> Path:
    """A rect, an ellipse or a hexagon that fills the box."""
    if shape == "rect":
        return rectangle(box, radius)
    return ellipse(box) if shape == "ellipse" else hexagon(box)


def _rounded(box: Box, across: float, down: float) -> Path:
    left, top, right, bottom = box.edges
    turns = (
        ((left, top + down), (left, top), (left + across, top)),
        ((right - across, top), (right, top), (right, top + down)),
        ((right, bottom - down), (right, bottom), (right - across, bottom)),
        ((left + across, bottom), (left, bottom), (left, bottom - down)),
    )
    path: list[Segment] = []
    for start, corner, end in turns:
        path += [("L" if path else "M", (start,)), quarter_arc(start, corner, end)]
    return (*path, CLOSE)


class Outline(NamedTuple):
    """The shape that a flat piece is cut to."""

    shape: str  # square, rounded, round, hex, or traced from a drawing
    size: Size
    radius: float = 0
    points: tuple[Point, ...] = ()  # of a traced one
    holes: tuple[tuple[Point, ...], ...] = ()  # in it; they run against its edge

    @property
    def from_behind(self) -> "Outline":
        if not self.points:
            return self
        edge, *holes = (
            tuple((self.size[0] - x, y) for x, y in ring[::-1])
            for ring in (self.points, *self.holes)
        )
        return self._replace(points=edge, holes=tuple(holes))

    def path(self, bleed: float = 0) -> Path:
        """That far outside the cut; inside it, if negative."""
        box = Box(0, 0, *self.size)
        if self.points:
            from pnpgen.graphics.areas import grown

            # Holes come first, since a machine loses its hold on a piece once that is cut free.
            rings = [*self.holes, self.points]
            parts = grown(rings, bleed) if bleed else rings
            return tuple(segment for points in parts for segment in polygon(points))
        if self.shape == "round":
            return ellipse(box.grown(bleed))
        if self.shape == "hex":
            scale = 1 + 2 * bleed / min(self.size)
            return hexagon(box.centered((box.width * scale, box.height * scale)))
        radius = max(0, self.radius + bleed) if self.shape == "rounded" else 0
        return rectangle(box.grown(bleed), radius)


def bounds(path: Path) -> Box:
    return Box.around([point for _, points in path for point in points] or [(0, 0)])


def share_of(align: str, backwards: bool = False) -> float:
    """How much of the spare room lies to the left of, or above, what is so aligned."""
    if align in ("start", "end", "justify"):
        return float((align == "end") != backwards)
    return _SHARES.get(align, 1)
