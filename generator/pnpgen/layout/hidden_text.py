"""Finds words that leave no trace: in the colour of what they lie on, or under something solid.

A face is looked at point by point, without drawing it. The first point where a text shows settles
it, so most cost one. What cannot be known here, such as a photo's colours, counts as showing.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from pnpgen.graphics import areas
from pnpgen.graphics.areas import Area
from pnpgen.graphics.colors import WHITE, Color
from pnpgen.graphics.contours import contours, holds
from pnpgen.graphics.geometry import IDENTITY, MM_PER_PT, Box, Matrix, Path, Point
from pnpgen.graphics.paints import Paint, color_at
from pnpgen.layout.cover import area_in, hidden_by
from pnpgen.layout.faces import Group, Image, Lettering, Mark, Shape, Stamp, reach_of
from pnpgen.pictures.picture import Photo
from pnpgen.text.outlines import letter_outlines

_UNSEEN = 0.04  # of the difference between black and white
_POINTS_A_LETTER = 6
_UNKNOWN = Color(0, 0, 0, 0)  # something may show there, in any colour
_Patch = tuple[Area, Paint]


class _Colors(dict[Point, Color | None]):
    """Of a shape or a picture, at each point that was asked about. None where it draws nothing."""

    def __init__(self, mark: Shape | Image) -> None:
        self._mark = mark

    def __missing__(self, point: Point) -> Color | None:
        paints = (paint for area, paint in self._patches if holds(area, point))
        color = self[point] = next((color_at(paint, point) for paint in paints), None)
        return color

    @cached_property
    def _patches(self) -> list[_Patch]:
        """What it paints where, the topmost first."""
        if isinstance(mark := self._mark, Image):
            window = [mark.window.corners]
            if not mark.tint:
                return [(window, _UNKNOWN)]
            solid = areas.overlap(hidden_by(mark), window)
            return [(solid, mark.tint._replace(alpha=1)), (window, _UNKNOWN)]
        lines, patches = contours(mark.path), list[_Patch]()
        if mark.stroke:
            strokes = (areas.stroked(points, mark.width, closed) for points, closed in lines)
            bands = list(chain.from_iterable(strokes))
            patches.append((bands, _UNKNOWN if any(mark.dash) else mark.stroke))
        if mark.fill:
            patches.append(([line.points for line in lines], mark.fill))
        return patches


class _Layer(NamedTuple):
    """A mark, with all that the groups around it do to it."""

    mark: Mark
    reach: Box  # in the face's lengths, like its clips
    colors: _Colors | None = None  # unless they cannot be known, as under a mask
    matrix: Matrix = IDENTITY
    opacity: float = 1
    clips: tuple[Path, ...] = ()

    def color_at(self, point: Point) -> Color | None:
        """None where it draws nothing."""
        if self.clips and not all(holds(area_in(clip), point) for clip in self.clips):
            return None
        if self.colors is None:
            return _UNKNOWN
        color = self.colors[point if self.matrix is IDENTITY else self.matrix.inverse.point(point)]
        if self.opacity < 1 and color and color is not _UNKNOWN:
            return color._replace(alpha=color.alpha * self.opacity)
        return color

    def cover_at(self, point: Point) -> float:
        """How much it hides of what lies under it."""
        if not isinstance(image := self.mark, Image):
            return (self.color_at(point) or _UNKNOWN).alpha
        if self.colors is None or not self.color_at(point):
            return 0
        if isinstance(image.picture, Photo):
            return 0 if image.picture.is_clear else self.opacity
        return self.opacity * holds(hidden_by(image), self.matrix.inverse.point(point))

    def within(self, group: Group) -> "_Layer":
        matrix, clips = group.matrix, (*self.clips, group.clip) if group.clip else self.clips
        return _Layer(
            self.mark,
            matrix.box(self.reach),
            None if group.mask else self.colors,
            self.matrix.then(matrix),
            self.opacity * group.opacity,
            tuple(map(matrix.path, clips)),
        )


class HiddenText:
    """For one job. The cards of a deck share most of their marks, so each is taken apart once."""

    def __init__(self) -> None:
        self._layers: dict[Mark, tuple[_Layer, ...]] = {}

    def among(self, asked: Container[Mark], marks: Iterable[Mark]) -> set[Mark]:
        """One that is drawn several times must be hidden each time."""
        layers = [layer for mark in marks for layer in self._layers_of(mark)]
        hidden: set[Mark] = set()
        shown: set[Mark] = set()
        for index, layer in enumerate(layers):
            words = layer.mark
            if isinstance(words, Lettering) and words in asked and words.setting.lines:
                (shown if _shows(words, layers, index) else hidden).add(words)
        return hidden - shown

    def _layers_of(self, mark: Mark) -> tuple[_Layer, ...]:
        if isinstance(mark, Lettering):
            return (_Layer(mark, mark.setting.extent),)
        if mark not in self._layers:
            self._layers[mark] = self._taken_apart(mark)
        return self._layers[mark]

    def _taken_apart(self, mark: Mark) -> tuple[_Layer, ...]:
        if isinstance(mark, Stamp):
            mark = mark.as_group
        if isinstance(mark, Group):
            children = mark.marks if mark.matrix.scale else ()
            return tuple(one.within(mark) for child in children for one in self._layers_of(child))
        colors = _Colors(mark) if isinstance(mark, Shape | Image) else None
        return (_Layer(mark, reach_of([mark]), colors),)


def _shows(words: Lettering, layers: Sequence[_Layer], index: int) -> bool:
    line, em = words.setting.lines[0], words.setting.size * MM_PER_PT
    first = line.x + em / 3, line.baseline - em / 4
    x, y = line.turning.point(first) if line.turn else first
    # On a grid, the cards of a deck ask about the same few points.
    if _shows_at((round(x * 2) / 2, round(y * 2) / 2), words, layers, index):
        return True
    verdicts = (_shows_at(point, words, layers, index) for point in _ink(words))
    return next(verdicts, True) or any(verdicts)  # blank words are not hidden


def _shows_at(own: Point, words: Lettering, layers: Sequence[_Layer], index: int) -> bool:
    layer = layers[index]
    x, y = point = own if layer.matrix is IDENTITY else layer.matrix.point(own)
    seen, below = layer.opacity, []
    for at, other in enumerate(layers):
        left, top, width, height = other.reach
        if 0 <= y - top <= height and 0 <= x - left <= width:
            if at > index:
                seen *= 1 - other.cover_at(point)
            # The parts of one text have one reach, and do not lie on each other.
            elif other.reach != layer.reach or not isinstance(other.mark, Lettering):
                below.append(other)
    if seen <= _UNSEEN:
        return False
    ground = _ground(point, reversed(below))
    for paint in filter(None, (words.color, words.stroke)):
        color = color_at(paint, own)
        if seen * color.alpha * (_contrast(color, ground) if ground else 1) > _UNSEEN:
            return True
    return False


def _ink(words: Lettering) -> Iterator[Point]:
    for outline in letter_outlines(words.setting):
        yield from outline[:: len(outline) // _POINTS_A_LETTER or 1]


def _ground(point: Point, layers: Iterator[_Layer]) -> Color | None:
    """From the top layer down. None if it is not known."""
    for layer in layers:
        if (color := layer.color_at(point)) is None:
            continue
        if color is _UNKNOWN or color.alpha == 1:
            return None if color is _UNKNOWN else color
        if not (under := _ground(point, layers)):
            return None
        pairs = (color.red, under.red), (color.green, under.green), (color.blue, under.blue)
        return Color(*(below + (above - below) * color.alpha for above, below in pairs))
    return WHITE


@lru_cache(maxsize=256)
def _contrast(one: Color, other: Color) -> float:
    red, green, blue = one.red - other.red, one.green - other.green, one.blue - other.blue
    return float((0.3 * red * red + 0.59 * green * green + 0.11 * blue * blue) ** 0.5)
