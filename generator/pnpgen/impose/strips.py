"""The strip at a sheet's edge: rulers, the game, its language, the sheet's number and credits."""

from pnpgen.graphics.colors import BLACK
from pnpgen.graphics.geometry import MM_PER_INCH, Box, Matrix, polygon
from pnpgen.impose.frames import STRIP, SheetFrame
from pnpgen.impose.marks import CROSS_ARM, Line
from pnpgen.impose.sheets import Sheet
from pnpgen.layout.faces import Group, Lettering, Mark, Shape
from pnpgen.layout.painter import ALARM
from pnpgen.pieces import guides
from pnpgen.pieces.labeller import SMALL_PRINT, Labeller
from pnpgen.translate.phrases import Phrase

RULER = 50.0
_RULER_ROOM, _NUMBER_ROOM = 72.0, 52.0
_LEAST_NUMBER_ROOM = 38.0  # beside the ruler, on small paper
_CREDIT = SMALL_PRINT._replace(size=6, min_size=4.5, line_height=1.1)
_WORD_GAP = 2.5
_ARROW = Shape(
    polygon([(2.6, 0.5), (4, 2.3), (3, 2.3), (3, 4), (2.2, 4), (2.2, 2.3), (1.2, 2.3)]),
    SMALL_PRINT.color,
)


class Strips:
    """Of all the sheets of one print."""

    def __init__(self, labeller: Labeller, total: int, is_draft: bool, credit: str) -> None:
        self._labeller, self._total, self._is_draft = labeller, total, is_draft
        self._credit = credit
        self._shared: dict[float, tuple[tuple[Mark, ...], bool]] = {}

    def front(self, sheet: Sheet, number: int) -> tuple[tuple[Mark, ...], tuple[Box, ...]]:
        """With the room that the marks take outside the strip."""
        frame, marks, is_credited = sheet.frame, tuple[Mark, ...](), False
        if frame.strip:
            length = max(frame.strip.size)
            if length not in self._shared:
                self._shared[length] = self._same_on_all(length)
            shared, is_credited = self._shared[length]
            marks = self._numbered(frame.strip, number, shared, 0)
        elif self._is_draft:  # a draft must say so, even over its pieces
            over = frame.area._replace(height=STRIP)
            marks = (_along(over, self._number(over.width, number)),)
        if self._credit and not is_credited and (found := self._credit_in_gap(sheet)):
            edge, credit = found
            return (*marks, _along(edge, (credit,))), (edge,)
        return marks, ()

    def back(self, frame: SheetFrame, number: int) -> tuple[Mark, ...]:
        """Behind the front's strip. Both arrows point to the same edge of the paper."""
        if not frame.strip:
            return ()
        strip, rotate = frame.behind(frame.strip, 0)
        return self._numbered(strip, number, (), rotate)

    def _numbered(
        self, strip: Box, number: int, rest: tuple[Mark, ...], rotate: int
    ) -> tuple[Mark, ...]:
        is_level = strip.width > strip.height
        end = Box(strip.right - STRIP if is_level else strip.x, strip.y, STRIP, STRIP)
        arrow = Group((_ARROW,), Matrix.placing(end.size, end, rotate))
        return _along(strip, (*rest, *self._number(max(strip.size), number))), arrow

    def _number(self, length: float, number: int) -> tuple[Mark, ...]:
        words: str = self._labeller.phrase(Phrase.SHEET, number=number, total=self._total)
        style = SMALL_PRINT._replace(align="right")
        if self._is_draft:
            words = f"{self._labeller.phrase(Phrase.DRAFT)} · {words}"
            style = style._replace(color=ALARM, weight=700)
        start = max(0, length - _NUMBER_ROOM)
        return self._labeller.label(words, Box(start, 0, length - start - STRIP, STRIP), style)

    def _same_on_all(self, length: float) -> tuple[tuple[Mark, ...], bool]:
        """With whether there was room for the credit."""
        labeller, ruler, title = self._labeller, tuple[Mark, ...](), tuple[Mark, ...]()
        if length >= _RULER_ROOM + _LEAST_NUMBER_ROOM:
            words = labeller.label("50 mm, 2 in", Box(RULER + 2.4, 0, 19, STRIP), SMALL_PRINT)
            ruler = _rulers(), *words
        named = " · ".join((labeller.title(), *labeller.print_run, labeller.language))
        if (room := length - _RULER_ROOM - _NUMBER_ROOM) > 10:
            title = labeller.label(named, Box(_RULER_ROOM, 0, room, STRIP), SMALL_PRINT)
        if self._credit and title:
            end = _extent(self._number(length, self._total)).x - _WORD_GAP
            for kept, start, text in (
                (title, _extent(title).right + _WORD_GAP, self._credit),
                ((), _RULER_ROOM, f"{named} · {self._credit}"),
            ):
                box = Box(start, 0, end - start, STRIP)
                if end > start and (credit := labeller.fitted(text, box, _CREDIT)):
                    return (*ruler, *kept, credit), True
        return (*ruler, *title), False

    def _credit_in_gap(self, sheet: Sheet) -> tuple[Box, Mark] | None:
        """Along an edge that the pieces leave free. It is not worth a sheet."""
        area = sheet.frame.area
        art = [placed.box.grown(placed.piece.cut.bleed + CROSS_ARM) for placed in sheet.placements]
        for edge in (
            area._replace(y=area.bottom - STRIP, height=STRIP),
            area._replace(height=STRIP),
            area._replace(x=area.right - STRIP, width=STRIP),
            area._replace(width=STRIP),
        ):
            credit = self._labeller.fitted(self._credit, Box(0, 0, max(edge.size), STRIP), _CREDIT)
            if credit and not any(map(edge.meets, art)):
                return edge, credit
        return None


def _extent(label: tuple[Mark, ...]) -> Box:
    return Box.union(mark.setting.extent for mark in label if isinstance(mark, Lettering))


def _along(strip: Box, marks: tuple[Mark, ...]) -> Group:
    turn = 0 if strip.width > strip.height else 270
    return Group(marks, Matrix.placing((max(strip.size), STRIP), strip, turn))


def _rulers() -> Shape:
    start, upper, lower = 0.3, 2.0, 2.6
    found: list[Line] = [
        ((start, upper), (start + RULER, upper)),
        ((start, lower), (start + 2 * MM_PER_INCH, lower)),
    ]
    for mm in range(int(RULER) + 1):
        height = 1.8 if mm % 10 == 0 else 1.2 if mm % 5 == 0 else 0.7
        found.append(((start + mm, upper), (start + mm, upper - height)))
    for quarter in range(9):
        x = start + quarter * MM_PER_INCH / 4
        found.append(((x, lower), (x, lower + (0.8 if quarter % 4 else 1.6))))
    return Shape(guides.lines(found), stroke=BLACK, width=0.12)
