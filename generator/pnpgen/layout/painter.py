"""Elements -> marks. It reports nothing, and equal elements give the very same marks."""

from collections.abc import Iterable, Mapping, Set

from pnpgen.diagnostics import Problem
from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, Size, rectangle
from pnpgen.layout.faces import Face, Group, Lettering, Mark, Shape
from pnpgen.layout.kinds import ELEMENT_KINDS, FLAG_ROOM
from pnpgen.layout.placed import Frame, Need, Painted, marks_of
from pnpgen.pictures.store import Pictures
from pnpgen.resolve.elements import EffectElement, Element, FlowElement, TextStyle
from pnpgen.text.typesetter import Typesetter

ALARM = Color(0.85, 0.05, 0.1)
_FLAG = TextStyle(size=4.5, min_size=3, weight=700, color=ALARM, valign="middle")
_TAB = (15, 2.1)
_MOST_NEEDS = 20_000

_Key = tuple[type, Element, Frame]


class Painter:
    """An element is laid out once, however many faces, and builds in a row, it is in."""

    def __init__(
        self, typesetter: Typesetter, pictures: Pictures, icons: Mapping[str, Text]
    ) -> None:
        self.typesetter, self.pictures, self.icons = typesetter, pictures, icons
        self._painted: dict[_Key, Painted] = {}
        self._faces: dict[tuple[Size, tuple[Mark, ...]], Face] = {}
        self._earlier, self._earlier_faces = self._painted.copy(), self._faces.copy()
        self._problems = 0  # they have places, so nothing that holds one is kept
        self._most = 0  # elements in one build
        self._needs: dict[tuple[Element, Size], Need | None] = {}  # of flows, which take long

    def start_over(self, changed_pictures: Set[str]) -> None:
        """After an edit. Work on one piece must not forget the rest, yet memory must not grow."""
        self._most = max(self._most, len(self._painted))
        if len(self._earlier) > 3 * self._most:
            self._earlier, self._earlier_faces = {}, {}
        self._earlier |= self._painted
        self._earlier_faces |= self._faces
        self._painted, self._faces, self._needs = {}, {}, {}
        if changed_pictures:
            kept = self._earlier.items()
            self._earlier = {key: old for key, old in kept if not _shows(old, changed_pictures)}

    def paint(self, elements: Iterable[Element], frame: Frame) -> tuple[Painted, ...]:
        found = []
        for element in elements:
            key = type(element), element, frame
            if (painted := self._painted.get(key)) is None:
                problems = self._problems
                painted = (self._earlier and self._earlier.get(key)) or self._new(element, frame)
                if self._problems == problems:
                    self._painted[key] = painted
            found.append(painted)
        return tuple(found)

    def measure(self, elements: Iterable[Element], room: Size) -> Need | None:
        """Of elements that lie over each other. One that has no size of its own fills the rest."""
        needs = [need for element in elements if (need := self._need(element, room))]
        sized = [need for need in needs if not need.scales]
        if len(sized) < 2:
            return next(iter(sized or needs), None)
        wraps = any(need.least is not None for need in sized)
        return Need(
            max(need.width for need in sized),
            max(need.height for need in sized),
            max(need.least or need.width for need in sized) if wraps else None,
            fits=all(need.fits for need in sized),
        )

    def face(self, size: Size, painted: Iterable[Painted]) -> Face:
        """Faces with the same marks are one object, so they are drawn and stored once."""
        key = size, marks_of(painted)
        if key not in self._faces:
            self._faces[key] = self._earlier_faces.get(key) or Face(*key)
        return self._faces[key]

    def label(self, text: str, box: Box, style: TextStyle) -> tuple[Mark, ...]:
        """pnpgen's own lettering, which is cut short if it has no room."""
        return (Lettering(self.typesetter.set(text, box, style), style.color),)

    def flag(self, box: Box, code: str, frame: Frame) -> tuple[Mark, ...]:
        """Marks a fault on the piece, for a draft. It has no fill, so that it hides nothing.

        Its words stand above the box. In a frame that has not moved, they keep on the face.
        """
        marks: tuple[Mark, ...] = (alarm_frame(box),)
        if box.width >= _TAB[0]:  # over a small box, its words would run into the neighbours
            top = max(box.y - _TAB[1], 0) if frame.edge else box.y - _TAB[1]
            marks += self.label(code, Box(box.x, top, *_TAB), _FLAG)
        return (Group(marks, keep_ink=True),)

    def _need(self, element: Element, room: Size) -> Need | None:
        if element.box and not isinstance(element, EffectElement):
            box = Frame(room).box(element.box)
            return Need(box.right, box.bottom) if isinstance(element.box, Box) else None
        is_flow = isinstance(element, FlowElement)
        if is_flow and (need := self._needs.get((element, room))):
            return need
        try:
            need = ELEMENT_KINDS[type(element)].measure(element, room, self)
        except Problem:  # painting it will tell
            return FLAG_ROOM
        if is_flow:
            if len(self._needs) >= _MOST_NEEDS:
                self._needs.clear()
            self._needs[element, room] = need
        return need

    def _new(self, element: Element, frame: Frame) -> Painted:
        box = frame.box(element.box)
        try:
            return ELEMENT_KINDS[type(element)].paint(element, box, frame, self)
        except Problem as problem:
            self._problems += 1
            flag = self.flag(box, problem.diagnostic.code, frame)
            return Painted(box, flag, problem=problem.diagnostic)


def _shows(painted: Painted, paths: Set[str]) -> bool:
    if not paths.isdisjoint(painted.paths):
        return True
    return any(_shows(child, paths) for child in painted.children)


def alarm_frame(box: Box) -> Shape:
    return Shape(rectangle(box), stroke=ALARM, width=0.35, dash=(1.2, 0.8))
