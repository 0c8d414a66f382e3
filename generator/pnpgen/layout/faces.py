"""A face is a list of marks in mm, y down. Everything that is printed or exported is one."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import TypeAlias

from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import (
    IDENTITY,
    MM_PER_PT,
    Box,
    Matrix,
    Outline,
    Path,
    Point,
    Size,
    bounds,
)
from pnpgen.graphics.paints import Gradient, Paint, flat
from pnpgen.pictures.picture import PageDrawing, Picture
from pnpgen.text.setting import Setting

# Colour at the edge runs this far past it, so that a face is the same for every bleed.
OVERRUN = 25.0
_UNSEEN = 0.25  # mm; a cut strays further
_BLUR_REACH = 1.5  # times its blur, after which nothing is left of a shadow
_SIGNATURE = attrgetter("signature")


@dataclass(frozen=True, eq=False)
class Shape:
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    cap: str = "round"
    join: str = "round"
    is_under_text: bool = False  # so low ink, which darkens all text, must pale it

    @cached_property
    def digest(self) -> str:
        stroke = _paint_digest(self.stroke, self.width, *self.dash) if self.stroke else "[]"
        ends = "" if self.cap == self.join == "round" else self.cap + self.join
        return f"{_path_digest(self.path)}{_paint_digest(self.fill)}{stroke}{ends}"


@dataclass(frozen=True, eq=False)
class Image:
    picture: Picture
    box: Box  # of the whole picture
    window: Box  # the part that shows
    mirror: bool = False
    tint: Color | None = None  # of a drawing that has been given one colour

    @cached_property
    def digest(self) -> str:
        shown = self.picture.digest
        if isinstance(self.picture, PageDrawing):
            shown = self.picture.digest_of(self.in_shares(self.window))
        return shown + _rounded((*self.box, *self.window, self.mirror))

    def in_shares(self, part: Box) -> Box:
        """Of the whole picture, from its own top left."""
        x, y, width, height = self.box
        left = x + width - part.right if self.mirror else part.x - x
        return Box(left / width, (part.y - y) / height, part.width / width, part.height / height)


# It never changes, but a frozen one is much slower to make.
@dataclass(eq=False, slots=True, weakref_slot=True)
class Lettering:
    setting: Setting
    color: Paint | None
    stroke: Paint | None = None
    width: float = 0.25
    bars: tuple[Box, ...] = ()  # lines under, through or between the words, in their colour

    @property
    def digest(self) -> str:
        parts = [_pen(self.setting.size, self.color, self.stroke, self.width)]
        if self.stroke and self.setting.thickened:
            parts.append("+")  # its outline is wider
        # The spacing after a line's last letter counts only where it moves the line visibly.
        nudge = self.setting.nudge if abs(self.setting.nudge) < _UNSEEN else 0
        for x, baseline, words, turn in self.setting.lines:
            parts.append(point_text(x - nudge, baseline))
            parts += map(_SIGNATURE, words)
            if turn:
                parts.append(_rounded((turn,)))
        parts += map(_rounded, self.bars)
        return "".join(parts)


@dataclass(frozen=True, eq=False)
class Group:
    marks: tuple["Mark", ...]
    matrix: Matrix = IDENTITY
    opacity: float = 1
    clip: Path = ()
    keep_ink: bool = False
    mask: tuple["Mark", ...] = ()  # it shows only where these would
    is_stamp: bool = False  # the author's `stamp: true`, which a reprint ignores

    @cached_property
    def digest(self) -> str:
        clip = _path_digest(self.clip) + _digests(self.mask)
        return f"{_rounded((*self.matrix, self.opacity))}{clip}({_digests(self.marks)})"


@dataclass(frozen=True, eq=False)
class Silhouette:
    """Paint wherever the marks would put any. The marks themselves do not show."""

    marks: tuple["Mark", ...]
    paint: Paint
    blur: float = 0
    is_shadow: bool = False

    @cached_property
    def digest(self) -> str:
        return f"{_paint_digest(self.paint, self.blur)}<{_digests(self.marks)}>"

    @property
    def reach(self) -> Box:
        return reach_of(self.marks).grown(_BLUR_REACH * self.blur)


@dataclass(eq=False, slots=True)
class Stamp:
    """Another face, drawn on this one."""

    face: "Face"
    matrix: Matrix
    clip: Path  # in that face's own lengths

    @property
    def as_group(self) -> Group:
        return Group(self.face.marks, self.matrix, clip=self.clip)

    @property
    def digest(self) -> str:
        return f"{self.face.digest}{_rounded(self.matrix)}{_path_digest(self.clip)}"


Mark: TypeAlias = Shape | Image | Lettering | Group | Silhouette | Stamp


@dataclass(frozen=True, eq=False)
class Face:
    size: Size
    marks: tuple[Mark, ...]
    note: str = ""  # that a page carries unseen

    @cached_property
    def digest(self) -> str:
        """Changes exactly when the face looks different.

        Stored manifests hold it, so the text of every mark's `digest` must stay as it is.
        """
        return digest(point_text(*self.size), *[mark.digest for mark in self.marks])

    @property
    def ground(self) -> Color | None:
        """The colour that lies under all of it, if there is one."""
        first = self.marks[0] if self.marks else None
        while isinstance(first, Group) and first.marks and first.matrix == IDENTITY:
            first = first.marks[0]
        if not isinstance(first, Shape):
            return None
        box = bounds(first.path)
        is_whole = box.width >= self.size[0] and box.height >= self.size[1]
        return flat(first.fill) if is_whole else None


def reach_of(marks: Iterable[Mark]) -> Box:
    """A box that holds all of their ink, with some room to spare."""
    return Box.around([corner for mark in marks for corner in _corners(mark)] or [(0, 0)])


def _corners(mark: Mark) -> Iterable[Point]:
    match mark:
        case Shape():
            return bounds(mark.path).grown(2 * mark.width if mark.stroke else 0).corners
        case Image():
            return mark.window.corners
        case Lettering():
            return mark.setting.extent.grown(mark.setting.size * MM_PER_PT / 2 + mark.width).corners
        case Silhouette():
            return mark.reach.corners
    inner = mark.face.marks if isinstance(mark, Stamp) else mark.marks
    return map(mark.matrix.point, (bounds(mark.clip) if mark.clip else reach_of(inner)).corners)


@lru_cache(maxsize=4096)  # lines start at the same few places on every card
def point_text(x: float, y: float) -> str:
    return f"{x + 0.0:.3f} {y + 0.0:.3f}"  # never -0.0, which the cache takes for 0.0


@lru_cache(maxsize=256)
def _pen(size: float, color: Paint | None, stroke: Paint | None, width: float) -> str:
    fill = f"{size:g}{_paint_digest(color)}" if isinstance(color, Gradient) else ""
    fill = fill or _rounded((size, *(flat(color) or ())))
    return fill + (_paint_digest(stroke, width) if stroke else "[]")


def _paint_digest(paint: Paint | None, *more: float) -> str:
    if not isinstance(paint, Gradient):
        return _rounded((*(paint or ()), *more))
    stops = (number for offset, color in paint.stops for number in (offset, *color))
    return _rounded((paint.angle is None, *paint.matrix, *stops, *more))


def _digests(marks: Iterable[Mark]) -> str:
    return "".join([mark.digest for mark in marks])


def _path_digest(path: Path) -> str:
    return "".join(verb + "".join(map(_rounded, points)) for verb, points in path)


@lru_cache(maxsize=4096)
def _rounded(numbers: tuple[float, ...]) -> str:
    """Manifests are kept for years, and a float's last digits differ from system to system."""
    return str([round(number * 10_000) for number in numbers])


def digest(*parts: str) -> str:
    return hashlib.blake2b("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


def thumbnail(face: Face, outline: Outline, box: Box) -> tuple[Mark, ...]:
    """The piece as it looks once it is cut out, fitted into the box."""
    matrix, cut = Matrix.onto(face.size, box.fitted(face.size)), outline.path()
    return (
        Shape(matrix.path(cut), Color.grey(1)),
        Stamp(face, matrix, cut),
        Shape(matrix.path(cut), stroke=Color.grey(0.55), width=0.15),
    )
