"""What layout makes of an element, and what each kind's module is given to make it with."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, Protocol

from pnpgen.diagnostics import Diagnostic
from pnpgen.files.values import Text
from pnpgen.format.elements import RelativeBox
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Outline, Path, Size, bounds
from pnpgen.layout.faces import Face, Group, Image, Mark
from pnpgen.pictures.store import Pictures
from pnpgen.resolve.elements import Element, GivenBox, Parent, PieceElement
from pnpgen.text.fonts import Fonts
from pnpgen.text.setting import Setting
from pnpgen.text.typesetter import Typesetter
from pnpgen.translate.transcript import Transcript


class Frame(NamedTuple):
    """What an element lies in."""

    size: Size  # what a missing box, or 100%, means
    edge: Size | None = None  # the face's size, while nothing has moved or clipped it
    cut: str = ""  # the piece's shape, while the frame is the whole face

    def box(self, given: GivenBox) -> Box:
        if isinstance(given, RelativeBox):
            return given.within(self.size)
        return given or Box(0, 0, *self.size)


class Painted(NamedTuple):
    """It holds no place in a file, so it serves every equal element, in this build or the next."""

    box: Box
    marks: tuple[Mark, ...] = ()
    children: tuple["Painted", ...] = ()  # one for each of the element's, or for a text's icons
    matrix: Matrix = IDENTITY  # from its children's lengths to its own
    clip: Path = ()
    extent: Box | None = None  # of what a shape, a picture or a piece shows
    setting: Setting | None = None
    image: Image | None = None
    paths: tuple[str, ...] = ()  # of the pictures that it depends on
    problem: Diagnostic | None = None  # this one does have a place, so it is never kept


class Need(NamedTuple):
    """The room that an element would take, if it were free to choose within a given room."""

    width: float
    height: float
    least: float | None = None  # the width that it can wrap to; None if it does not wrap
    scales: bool = False  # only its proportions count
    fits: bool = True


NOT_PAINTED = Painted(Box(0, 0, 0, 0))


class Placed(NamedTuple):
    """An element where it has come to lie. Its `element.origin` is where it was written."""

    element: Element
    painted: Painted
    matrix: Matrix  # from its own lengths to the face's
    window: Box  # what is left of the face by the clips around it
    is_clipped: bool = False
    is_own: bool = True  # not in a picture of another piece, nor left out in this ink
    allow: tuple[str, ...] = ()  # by it, or by what it lies in
    clips: tuple[Path, ...] = ()  # around it, in the face's lengths
    masks: tuple[tuple[Mark, Matrix], ...] = ()  # the clips that are pictures


def walk(elements: Iterable[Element], painted: Iterable[Painted], size: Size) -> list[Placed]:
    """Every element of a face, in the order of drawing."""
    found: list[Placed] = []
    whole = Box(0, 0, *size)
    for element, own in zip(elements, painted, strict=True):
        found.append(Placed(element, own, IDENTITY, whole, False, True, element.origin.allow))
        if isinstance(element, Parent):
            _add_children(element, found[-1], found)
    return found


def _add_children(parent: Parent, placed: Placed, found: list[Placed]) -> None:
    own, outer = placed.painted, placed.matrix
    window, is_clipped, clips, masks = placed.window, placed.is_clipped, placed.clips, placed.masks
    matrix = own.matrix if outer is IDENTITY else own.matrix.then(outer)
    if own.clip:
        clips += (matrix.path(own.clip),)
        window = window.overlap(bounds(clips[-1]))
        is_clipped = is_clipped or min(window.size) > 0
        if isinstance(group := own.marks[0], Group):
            masks += tuple((mask, matrix) for mask in group.mask)
    is_own = placed.is_own and bool(own.children) and not isinstance(parent, PieceElement)
    children = own.children or [NOT_PAINTED] * len(parent.children)
    for child, part in zip(parent.children, children, strict=True):
        allowed = placed.allow + child.origin.allow
        found.append(Placed(child, part, matrix, window, is_clipped, is_own, allowed, clips, masks))
        if isinstance(child, Parent):
            _add_children(child, found[-1], found)


def marks_of(painted: Iterable[Painted]) -> tuple[Mark, ...]:
    return tuple([mark for part in painted for mark in part.marks])


class Tools(Protocol):
    """The painter, as the kinds of element see it."""

    typesetter: Typesetter
    pictures: Pictures
    icons: Mapping[str, Text]

    def paint(self, elements: Iterable[Element], frame: Frame) -> tuple[Painted, ...]: ...

    def measure(self, elements: Iterable[Element], room: Size) -> Need | None: ...

    def face(self, size: Size, painted: Iterable[Painted]) -> Face: ...

    def flag(self, box: Box, code: str, frame: Frame) -> tuple[Mark, ...]: ...


class Subject(NamedTuple):
    """What is being inspected."""

    owner: str  # for messages: a piece, or the rulebook
    is_piece: bool
    cut: Outline | None  # None unless its edges are cut, and its layout is the author's own
    transcript: Transcript
    fonts: Fonts
    safe: float = 0  # how far text must keep from the cut
    copy: int = 0  # of a numbered piece


class Remark(NamedTuple):
    """What inspecting an element gives."""

    diagnostic: Diagnostic
    once_for: Hashable = None  # it is told for the first piece only, among those with this
    cause: Hashable = None  # those that share one are told as one, which names the others' pieces
