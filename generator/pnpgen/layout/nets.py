"""The flat shapes that fold into a standee, a die and a tuck box."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pnpgen.geometry import CLOSE, Box, Path, Point, Segment, Size, quarter_arc

TOP, RIGHT, BOTTOM, LEFT = range(4)  # the edges of a net's first panel
BEFORE, FAR, AFTER = range(3)  # the free edges of any other part, clockwise from its hinge
_TONGUE, _TONGUE_PLAY, _TONGUE_RADIUS = 15.0, 0.5, 7.0
_NOTCH = 8.0


@dataclass
class Part:
    """A panel, a flap or a glue tab, with the parts that are hinged to it."""

    corners: list[Point]  # clockwise; the edge from the last to the first is its hinge
    role: str  # the name of a face, "flap" or "glue"
    rotate: int = 0  # of its art
    hinged: dict[int, "Part"] = field(default_factory=dict)
    curves: dict[int, list[Segment]] = field(default_factory=dict)  # edges that are not straight

    def edge(self, index: int) -> tuple[Point, Point]:
        return self.corners[index], self.corners[(index + 1) % len(self.corners)]

    def beside(self, index: int, along: float, out: float) -> Point:
        """A point measured from the start of an edge; a negative `along` is from its end."""
        (x, y), end = self.edge(index)
        length = math.dist((x, y), end)
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        if math.copysign(1, along) < 0:  # -0.0 is the very end
            along += length
        return x + dx * along + dy * out, y + dy * along - dx * out

    def attach(
        self, index: int, depth: float, role: str, rotate: int = 0, taper: float = 0
    ) -> "Part":
        start, end = self.edge(index)
        far = [self.beside(index, float(taper), depth), self.beside(index, -float(taper), depth)]
        self.hinged[index] = Part([start, *far, end], role, rotate)
        return self.hinged[index]

    def parts(self) -> Iterator["Part"]:
        yield self
        for part in self.hinged.values():
            yield from part.parts()

    def own_outline(self) -> Path:
        return ("M", (self.corners[0],)), *self._edges(len(self.corners), whole=False), CLOSE

    def outline(self) -> Path:
        """The cut around this part and all that hangs on it. A slit is cut in and out again."""
        return ("M", (self.corners[0],)), *self._edges(len(self.corners), whole=True), CLOSE

    def folds(self) -> list[tuple[Point, Point]]:
        return [part.edge(index) for part in self.parts() for index in part.hinged]

    @property
    def box(self) -> Box:
        return Box.around(self.corners)

    def _edges(self, count: int, whole: bool) -> Iterator[Segment]:
        for index in range(count):
            if whole and index in self.hinged:
                yield from self.hinged[index]._edges(3, whole)
            else:
                yield from self.curves.get(index, [("L", (self.edge(index)[1],))])


def _first(size: Size, role: str) -> Part:
    return Part(list(Box(0, 0, *size).corners), role)


def standee(size: Size) -> Part:
    """A tent: the heads meet at the ridge, and the two flaps overlap as its floor."""
    base = size[1] / 2
    front = _first(size, "front")
    front.attach(TOP, size[1], "back", 180).attach(FAR, base, "glue")
    front.attach(BOTTOM, base, "flap")
    return front


def die(edge: float) -> Part:
    """Opposite faces add up to 7, and each of the seven seams has one tab."""
    tab = edge / 3
    one = _first((edge, edge), "1")
    one.attach(TOP, edge, "2").attach(FAR, tab, "glue", taper=tab)
    one.attach(BOTTOM, edge, "5").attach(FAR, edge, "6")
    for wing in (one.attach(LEFT, edge, "3"), one.attach(RIGHT, edge, "4")):
        for side in (BEFORE, FAR, AFTER):
            wing.attach(side, tab, "glue", taper=tab)
    return one


def tuck_box(width: float, height: float, depth: float) -> Part:
    back = _first((width, height), "back")
    back.attach(LEFT, min(10, depth - 1), "glue", taper=3)
    first_side = back.attach(RIGHT, depth, "side", 270)
    front = first_side.attach(FAR, width, "front")
    last_side = front.attach(FAR, depth, "side", 90)
    for side in (first_side, last_side):
        for end in (BEFORE, AFTER):
            side.attach(end, min(depth, width / 2 - 1), "flap", taper=min(3, depth / 5))
    for lid in (back.attach(TOP, depth, "top", 180), front.attach(AFTER, depth, "top")):
        _tongue(lid, min(_TONGUE, height / 3), min(_TONGUE_RADIUS, width / 4, height / 4))
    _notch(front, BEFORE, width, min(_NOTCH, width / 4))
    return back


def _tongue(lid: Part, depth: float, radius: float) -> None:
    tongue = lid.attach(FAR, depth, "flap", taper=_TONGUE_PLAY)

    def at(along: float, out: float) -> Point:
        return lid.beside(FAR, along, out)

    play, straight = _TONGUE_PLAY, depth - radius
    tongue.curves = {
        BEFORE: [
            ("L", (at(play, 0),)),
            ("L", (at(play, straight),)),
            quarter_arc(at(play, straight), at(play, depth), at(play + radius, depth)),
        ],
        FAR: [("L", (at(-play - radius, depth),))],
        AFTER: [
            quarter_arc(at(-play - radius, depth), at(-play, depth), at(-play, straight)),
            ("L", (at(-play, 0),)),
            ("L", (tongue.corners[-1],)),
        ],
    }


def _notch(panel: Part, index: int, length: float, radius: float) -> None:
    def at(from_middle: float, inward: float) -> Point:
        return panel.beside(index, length / 2 + from_middle, -inward)

    panel.curves[index] = [
        ("L", (at(-radius, 0),)),
        quarter_arc(at(-radius, 0), at(-radius, radius), at(0, radius)),
        quarter_arc(at(0, radius), at(radius, radius), at(radius, 0)),
        ("L", (panel.edge(index)[1],)),
    ]
