"""The marks that a sheet is cut and folded by."""

from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.graphics.colors import BLACK, Color
from pnpgen.graphics.geometry import EPSILON, Box, Point
from pnpgen.impose.frames import SheetFrame
from pnpgen.impose.sheets import Placement
from pnpgen.layout.faces import Shape
from pnpgen.pieces import guides

_TICK_GAP, _TICK_LENGTH, _SHORTEST_TICK = 1.0, 5.0, 0.6
CROSS_ARM = 1.5

Line = tuple[Point, Point]


class GangCuts(NamedTuple):
    """All that a gang's crop marks depend on."""

    boxes: tuple[Box, ...]
    bleed: float
    straight: bool
    outlined: bool

    @classmethod
    def of(cls, gang: list[Placement]) -> "GangCuts":
        """One piece without a cut line is enough for the gang to need crosses."""
        cut = min((placement.piece.cut for placement in gang), key=lambda cut: len(cut.guides))
        return cls(
            tuple([placed.box for placed in gang]), cut.bleed, cut.straight, bool(cut.guides)
        )


def crop_marks(gangs: tuple[GangCuts, ...], area: Box, words: tuple[Box, ...]) -> tuple[Shape, ...]:
    """They stop short of the `words` that are printed among them."""
    taken = {box.grown(gang.bleed) for gang in gangs for box in gang.boxes}.union(words)
    ticks: list[Line] = []
    crosses: list[Line] = []
    for boxes, bleed, straight, outlined in gangs:
        if not straight:
            continue
        others = list(taken - {box.grown(bleed) for box in boxes})
        ticks += [tick for ray in _rays(boxes, bleed) if (tick := _tick(*ray, others, area))]
        if not bleed and not outlined:
            corners = {(round(x, 4), round(y, 4)) for box in boxes for x, y in box.corners}
            crosses += [arm for corner in sorted(corners) for arm in _cross(corner, area)]
    shapes = [
        Shape(guides.lines(ticks), None, BLACK, 0.12),
        Shape(guides.lines(crosses), None, Color.grey(0.5), 0.12),
    ]
    return tuple(shape for shape in shapes if shape.path)


def _rays(boxes: tuple[Box, ...], bleed: float) -> Iterator[tuple[Point, Point]]:
    """Where each cut leaves the gang's art, and the way that it is going."""
    columns: dict[float, list[float]] = {}
    rows: dict[float, list[float]] = {}
    for box in boxes:
        for x, y in box.corners:
            columns.setdefault(round(x, 4), []).append(y)
            rows.setdefault(round(y, 4), []).append(x)
    for x, ys in columns.items():
        yield from (((x, min(ys) - bleed), (0, -1)), ((x, max(ys) + bleed), (0, 1)))
    for y, xs in rows.items():
        yield from (((min(xs) - bleed, y), (-1, 0)), ((max(xs) + bleed, y), (1, 0)))


def _tick(start: Point, way: Point, others: list[Box], area: Box) -> Line | None:
    """A crop mark that stops short of other pieces and of the printable edge."""
    along = 0 if way[0] else 1
    across, sign = 1 - along, way[along]
    edge = area[along] + area[along + 2] if sign > 0 else area[along]
    room = (edge - start[along]) * sign - 0.1
    for box in others:
        if box[across] - 0.2 < start[across] < box[across] + box[across + 2] + 0.2:
            facing = box[along] if sign > 0 else box[along] + box[along + 2]
            distance = (facing - start[along]) * sign
            if distance > -EPSILON:
                room = min(room, distance - 0.4)
    near = min(_TICK_GAP, room / 5)
    far = min(room, near + _TICK_LENGTH)
    if far - near < _SHORTEST_TICK:
        return None
    (x, y), (dx, dy) = start, way
    return (x + dx * near, y + dy * near), (x + dx * far, y + dy * far)


def _cross(corner: Point, area: Box) -> list[Line]:
    """It is on the cards themselves, so it is still there after the first cuts."""
    (x, y), edge = corner, area.grown(-0.1)
    return [
        ((max(x - CROSS_ARM, edge.x), y), (min(x + CROSS_ARM, edge.right), y)),
        ((x, max(y - CROSS_ARM, edge.y)), (x, min(y + CROSS_ARM, edge.bottom))),
    ]


def sheet_fold(frame: SheetFrame) -> Line:
    (width, height), area = frame.page, frame.area
    if frame.vertical_axis:
        return (width / 2, area.y), (width / 2, area.bottom)
    return (area.x, height / 2), (area.right, height / 2)
