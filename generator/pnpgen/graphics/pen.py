"""Takes a path from fontTools or HarfBuzz, which both draw with the same kind of pen."""

from pnpgen.graphics.geometry import CLOSE, Point, Segment


class Pen(list[Segment]):
    def moveTo(self, point: Point) -> None:
        self.append(("M", (point,)))

    def lineTo(self, point: Point) -> None:
        self.append(("L", (point,)))

    def curveTo(self, *points: Point) -> None:
        self.append(("C", points))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        _, before = self[-1]
        (u, v), ends = handle, (before[-1], end)
        self.curveTo(*((x + 2 / 3 * (u - x), y + 2 / 3 * (v - y)) for x, y in ends), end)

    def closePath(self) -> None:
        self.append(CLOSE)

    def endPath(self) -> None:
        """An open line needs no segment to end it."""
