"""Low-ink faces: backgrounds go, and large areas turn pale inside an outline, like a tinted print.

Small details and all text stay dark, so that the game still reads in grey.
"""

import math
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from pnpgen.graphics.colors import BLACK, Color
from pnpgen.graphics.geometry import IDENTITY, Matrix, Outline, Point, bounds
from pnpgen.graphics.low_ink import (
    ADDED_LINE,
    DETAIL,
    ICON_SIZE,
    LARGE_AREA,
    LARGEST_SYMBOL,
    NEARLY_PAPER,
    NEARLY_WHITE,
    PALE,
    darkened,
    fill_tone,
    letter_tone,
    line_tone,
    outline_tone,
    symbol_tone,
    thinned,
)
from pnpgen.graphics.paints import flat
from pnpgen.layout.faces import (
    Face,
    Group,
    Image,
    Lettering,
    Mark,
    Shape,
    Silhouette,
    Stamp,
    reach_of,
)
from pnpgen.pictures.picture import Drawing, Photo
from pnpgen.pictures.svg.recolouring import has_blends, only_color, recoloured, tinted

_PHOTO, _SYMBOL = 0.28, 0.5  # the least share of its ink that each keeps
_SMALL_SYMBOL = 4 * ICON_SIZE  # mm
_BORDER, _BORDER_INSET = 1.2, 2.0
_THINNEST_BORDER, _BORDER_GAP = 0.4, 0.2


class InkSaver:
    def __init__(self) -> None:
        self._faces: dict[Face, Face] = {}
        self._photos: dict[Photo, Photo] = {}
        self._drawings: dict[tuple[Drawing, int], Drawing] = {}

    def face(self, face: Face) -> Face:
        if face not in self._faces:
            self._faces[face] = Face(face.size, self._marks(face.marks, 1, _under_text(face)))
        return self._faces[face]

    def bordered(self, face: Face, outline: Outline, safe: float) -> Face:
        """With a band of the colour that lay under it, in the margin that text keeps out of."""
        pale, ground = self.face(face), face.ground
        if ground is None or ground.lightness > NEARLY_PAPER:
            return pale
        # It keeps off the cut too, or it would run on and fill the bleed.
        room = max(safe - 2 * _BORDER_GAP, _THINNEST_BORDER)
        width = min(_BORDER, room)
        path = outline.path(-min(_BORDER_INSET, _BORDER_GAP + room - width / 2))
        return Face(face.size, (*pale.marks, Shape(path, stroke=ground, width=width)))

    def _marks(self, marks: tuple[Mark, ...], scale: float, plates: Set[Mark]) -> tuple[Mark, ...]:
        return tuple(self._mark(mark, scale, plates) for mark in marks)

    def _mark(self, mark: Mark, scale: float, plates: Set[Mark]) -> Mark:
        match mark:
            case Group(keep_ink=True):
                return mark
            case Group():
                inner = self._marks(mark.marks, scale * mark.matrix.scale, plates)
                return replace(mark, marks=inner)
            case Stamp():
                return replace(mark, face=self.face(mark.face))
            case Lettering():
                color = flat(mark.color or mark.stroke)
                return replace(mark, color=color and letter_tone(color), stroke=None)
            case Silhouette(is_shadow=True):
                return Group(())
            case Silhouette():
                side = max(mark.reach.size) * scale
                return replace(mark, paint=_tint(flat(mark.paint) or BLACK, side, mark in plates))
            case Shape():
                return _shape(mark, scale) if scale else mark
            case Image():
                return self._image(mark, scale, mark in plates)

    def _image(self, image: Image, scale: float, is_plate: bool) -> Mark:
        drawing, side = image.picture, max(image.window.size) * scale
        if isinstance(drawing, Drawing) and (
            tint := image.tint or (None if is_plate else _pale_symbol(drawing, side))
        ):
            return replace(image, picture=tinted(drawing, _tint(tint, side, is_plate)))
        if isinstance(drawing, Photo):
            if drawing not in self._photos:
                from pnpgen.pictures.photos import visible_on_white

                self._photos[drawing] = visible_on_white(drawing)
            image = replace(image, picture=self._photos[drawing])
        if not isinstance(drawing, Drawing) or has_blends(drawing):
            return (
                image
                if side <= ICON_SIZE
                else Group((image,), opacity=max(_PHOTO, ICON_SIZE / side))
            )
        # Each version serves sizes within a fifth of its own.
        step = round(2 * math.log2(max(image.box.width * scale / drawing.size[0], 1e-6)))
        if (drawing, step) not in self._drawings:
            self._drawings[drawing, step] = recoloured(drawing, step)
        return replace(image, picture=self._drawings[drawing, step])


def _under_text(face: Face) -> set[Mark]:
    """The pictures that have words written on them, as a shield has its number."""
    found: set[Mark] = set()
    later: list[Point] = []
    for mark, matrix in reversed(list(_flattened(face.marks, IDENTITY))):
        if isinstance(mark, Lettering):
            later.append(matrix.point(mark.setting.extent.center))
        elif isinstance(mark, Image | Silhouette):
            box = matrix.box(reach_of([mark]))
            if any(map(box.holds, later)):
                found.add(mark)
    return found


def _flattened(marks: Iterable[Mark], matrix: Matrix) -> Iterator[tuple[Mark, Matrix]]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _flattened(mark.marks, mark.matrix.then(matrix))
        else:
            yield mark, matrix


def _pale_symbol(drawing: Drawing, side: float) -> Color | None:
    """The colour of one that only showed against its ground. A larger drawing is scenery."""
    color = only_color(drawing) if side <= LARGEST_SYMBOL else None
    if not color or color.lightness <= PALE:
        return None
    return None if color.lightness > NEARLY_WHITE and side < _SMALL_SYMBOL else color  # recoloured


def _tint(color: Color, side: float, is_plate: bool) -> Color:
    """A picture of one colour is read like a letter, unless letters must be read on it."""
    share = _PHOTO if is_plate else max(_SYMBOL, _SMALL_SYMBOL / max(side, _SMALL_SYMBOL))
    return symbol_tone(color).paled(share)


def _shape(shape: Shape, scale: float) -> Shape:
    if stroke := flat(shape.stroke):
        # A white line stood on a dark ground, which is gone.
        stroke = darkened(stroke, 0.5) if stroke.lightness > NEARLY_WHITE else stroke
        width = shape.width * scale
        shape = replace(shape, stroke=line_tone(stroke, width), width=thinned(width) / scale)
    if not (color := flat(shape.fill)):
        return shape
    box = bounds(shape.path)
    area = box.width * box.height * scale**2
    # Text may lie on any shape of a layout, and all text turns dark.
    is_detail = area < 4 * DETAIL and not shape.is_under_text
    fill = fill_tone(color, area if is_detail else max(area, LARGE_AREA))
    if shape.stroke or area < DETAIL:
        return replace(shape, fill=fill)
    return Shape(shape.path, fill, outline_tone(color, area), 1.5 * ADDED_LINE / scale)
