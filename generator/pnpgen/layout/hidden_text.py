"""Finds words that leave no trace: in the colour of what they lie on, or under something solid.

A face is looked at point by point, without drawing it. The first point where a text shows settles
it, so most cost one. What cannot be known here, such as a photo's colours, counts as showing.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pnpgen.graphics import areas
from pnpgen.graphics.areas import Area
from pnpgen.graphics.colors import WHITE, Color
from pnpgen.graphics.contours import contours, holds
from pnpgen.graphics.geometry import IDENTITY, MM_PER_PT, Box, Matrix, Path, Point
from pnpgen.graphics.paints import Paint, color_at
from pnpgen.layout.faces import Group, Image, Lettering, Mark, Shape, Stamp, reach_of
from pnpgen.layout.silhouettes import silhouette_of
from pnpgen.pictures.picture import Photo
from pnpgen.text.ink import letter_outlines

_UNSEEN = 0.04  # of the difference between black and white
_POINTS_A_LETTER = 6
_UNKNOWN = Color(0, 0, 0, 0)  # something may show there, in any colour
_Patch = tuple[Area, Paint]


class _Layer(NamedTuple):
    """A mark, with all that the groups around it do to it."""

    mark: Mark
    reach: Box  # in the face's lengths, like its clips
    matrix: Matrix = IDENTITY
    opacity: float = 1
    clips: tuple[Path, ...] = ()
    is_masked: bool = False

    def color_at(self, point: Point) -> Color | None:
        """None where it draws nothing."""
        if self.clips and not all(holds(_inside(clip), point) for clip in self.clips):
            return None
        if self.is_masked or not isinstance(self.mark, Shape | Image):
            return _UNKNOWN
        own = point if self.matrix is IDENTITY else self.matrix.inverse.point(point)
        color = _paint_at(self.mark, own)
        if self.opacity < 1 and color and color is not _UNKNOWN:
            return color._replace(alpha=color.alpha * self.opacity)
        return color

    def cover_at(self, point: Point) -> float:
        """How much it hides of what lies under it."""
        if not isinstance(image := self.mark, Image):
            return (self.color_at(point) or _UNKNOWN).alpha
        if self.is_masked or not self.color_at(point):
            return 0
        if isinstance(image.picture, Photo):
            return 0 if image.picture.is_clear else self.opacity
        own = self.matrix.inverse.point(point)
        return self.opacity * holds(silhouette_of(image, only_opaque=True), own)


def hidden_among(asked: Container[Mark], marks: Iterable[Mark]) -> set[Lettering]:
    """One that is drawn several times must be hidden each time."""
    layers: list[_Layer] = []
    for mark in marks:
        if isinstance(mark, Lettering):
            layers.append(_Layer(mark, mark.setting.extent))
        else:
            layers += _layers_of(mark)
    hidden: set[Lettering] = set()
    shown: set[Lettering] = set()
    for index, layer in enumerate(layers):
        if isinstance(words := layer.mark, Lettering) and words in asked and words.setting.lines:
            (shown if _shows(words, layers, index) else hidden).add(words)
    return hidden - shown


@lru_cache(maxsize=256)  # the cards of a deck share most of their marks
def _layers_of(mark: Mark) -> list[_Layer]:
    if isinstance(mark, Stamp):
        mark = Group(mark.face.marks, mark.matrix, clip=mark.clip)
    if not isinstance(mark, Group):
        return [
            _Layer(mark, mark.setting.extent if isinstance(mark, Lettering) else reach_of([mark]))
        ]
    matrix, clips = mark.matrix, [mark.clip] if mark.clip else []
    return [
        _Layer(
            inner.mark,
            Box.around(map(matrix.point, inner.reach.corners)),
            inner.matrix.then(matrix),
            inner.opacity * mark.opacity,
            tuple(map(matrix.path, (*inner.clips, *clips))),
            inner.is_masked or bool(mark.mask),
        )
        for child in (mark.marks if matrix.scale else ())
        for inner in _layers_of(child)
    ]


def _shows(words: Lettering, layers: Sequence[_Layer], index: int) -> bool:
    x, baseline, _, turn = words.setting.lines[0]
    em = words.setting.size * MM_PER_PT
    first = x + em / 3, baseline - em / 4
    x, y = Matrix.turn(turn, (x, baseline)).point(first) if turn else first
    # On a grid, the cards of a deck ask about the same few points.
    if _shows_at((round(x * 2) / 2, round(y * 2) / 2), words, layers, index):
        return True
    verdicts = (_shows_at(point, words, layers, index) for point in _ink(words))
    return next(verdicts, True) or any(verdicts)  # blank words are not hidden


def _shows_at(own: Point, words: Lettering, layers: Sequence[_Layer], index: int) -> bool:
    layer = layers[index]
    point, seen = own if layer.matrix is IDENTITY else layer.matrix.point(own), layer.opacity
    for above in _around(point, layers[index + 1 :]):
        seen *= 1 - above.cover_at(point)
    if seen <= _UNSEEN:
        return False
    below = [one for one in _around(point, layers[:index]) if not _is_beside(one, layer)]
    ground = _ground(point, below[::-1])
    for paint in filter(None, (words.color, words.stroke)):
        color = color_at(paint, own)
        if seen * color.alpha * (_contrast(color, ground) if ground else 1) > _UNSEEN:
            return True
    return False


def _is_beside(one: _Layer, words: _Layer) -> bool:
    """The parts of one text have one reach, and do not lie on each other."""
    return isinstance(one.mark, Lettering) and one.reach == words.reach


def _ink(words: Lettering) -> Iterator[Point]:
    for outline in letter_outlines(words.setting):
        yield from outline[:: len(outline) // _POINTS_A_LETTER or 1]


def _around(point: Point, layers: Iterable[_Layer]) -> list[_Layer]:
    x, y = point
    return [
        layer
        for layer in layers
        if 0 <= y - (box := layer.reach).y <= box.height and 0 <= x - box.x <= box.width
    ]


def _ground(point: Point, layers: Sequence[_Layer]) -> Color | None:
    """From the top layer down. None if it is not known."""
    for index, layer in enumerate(layers):
        if (color := layer.color_at(point)) is None:
            continue
        if color is _UNKNOWN or color.alpha == 1:
            return None if color is _UNKNOWN else color
        if not (under := _ground(point, layers[index + 1 :])):
            return None
        return Color(*(b + (a - b) * color.alpha for a, b in zip(color[:3], under, strict=False)))
    return WHITE


def _contrast(one: Color, other: Color) -> float:
    red, green, blue = one.red - other.red, one.green - other.green, one.blue - other.blue
    return float((0.3 * red * red + 0.59 * green * green + 0.11 * blue * blue) ** 0.5)


@lru_cache(maxsize=256)
def _inside(clip: Path) -> Area:
    return [contour.points for contour in contours(clip)]


@lru_cache(maxsize=2048)
def _paint_at(mark: Shape | Image, point: Point) -> Color | None:
    paints = (paint for area, paint in _patches(mark) if holds(area, point))
    return next((color_at(paint, point) for paint in paints), None)


@lru_cache(maxsize=256)
def _patches(mark: Shape | Image) -> list[_Patch]:
    """What it paints where, the topmost first."""
    if isinstance(mark, Image):
        window: Area = [mark.window.corners]
        if not mark.tint:
            return [(window, _UNKNOWN)]
        solid = areas.overlap(silhouette_of(mark, only_opaque=True), window)
        return [(solid, mark.tint._replace(alpha=1)), (window, _UNKNOWN)]
    lines = contours(mark.path)
    patches: list[_Patch] = [([line.points for line in lines], mark.fill)] if mark.fill else []
    if mark.stroke:
        strokes = (areas.stroked(points, mark.width, closed) for points, closed in lines)
        bands = list(chain.from_iterable(strokes))
        patches.insert(0, (bands, _UNKNOWN if any(mark.dash) else mark.stroke))
    return patches
