"""The free room round words: as far as the ground stays like that under them."""

from collections.abc import Iterable
from functools import cache, partial, reduce

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pnpgen.content.model import SAFE_MARGIN
from pnpgen.graphics.geometry import Box, Matrix, Size
from pnpgen.lifting.words import onto_card

_PER_MM, _MOST_PIXELS = 4, 600  # along the longer side
# An edge is as strong as a blur changes a pixel beside it: a third of its step, out of 255.
_EDGE = 4, 16  # a weaker one never ends the room, and a stronger one always does
_DRIFT = 70  # how far a gradient may lead from the colour under the words
_SPECK = 64  # two pixels of nine
_PADDING = 0.5  # mm that stay clear before an edge

Pixels = tuple[int, int, int, int]


class Ground:
    """A card without its words, turned back like those with that turn."""

    def __init__(self, card: Image.Image, size: Size, turn: float) -> None:
        self._turn, self._per_mm = turn, min(_PER_MM, _MOST_PIXELS / max(size))
        self._card = Box(0, 0, *size)
        view = onto_card(-turn).box(self._card)
        self._to_pixels = Matrix.move(-view.x, -view.y).then(_scaled(self._per_mm))
        self._image = card.resize(self._count(size), Image.Resampling.BOX)
        if turn:
            back = self._to_pixels.inverse.then(onto_card(turn)).then(_scaled(self._per_mm))
            self._image = self._image.transform(
                self._count(view.size),
                Image.Transform.AFFINE,
                (back.a, back.c, back.e, back.b, back.d, back.f),
                Image.Resampling.BILINEAR,
            )
        blurred = self._image.filter(ImageFilter.BoxBlur(1))
        self._edges = reduce(
            ImageChops.lighter, ImageChops.difference(self._image, blurred).split()
        )
        # Cached methods would refer to it, and keep its pixels for as long as a command runs.
        self._lines = cache(partial(_lines, self._edges))
        self._drift = cache(partial(_drift, self._image))

    def room(self, words: Box, others: Iterable[tuple[Box, float]] = ()) -> Box:
        """Sideways first, since a longer line looks better than one more.

        The `others` are the boxes of more words, each with their turn.
        """
        left, top, right, bottom = self._pixels(words)
        # Words that were nearer to the cut than is safe may run on along it.
        safe = self._card.grown(-min(SAFE_MARGIN, min(self._card.size) / 4))
        reach = onto_card(self._turn).box(words).grown(1 / self._per_mm)
        inside = Box.union((safe, reach))
        walls = self._walls(*self._texture((left, top, right, bottom)), inside)
        for box, turn in others:
            self._draw(walls, box, turn, 255)
        padding = round(_PADDING * self._per_mm)
        left -= max(_clear(walls, (0, top, left, bottom), 2) - padding, 0)
        right += max(_clear(walls, (right, top, walls.width, bottom), 0) - padding, 0)
        top -= max(_clear(walls, (left, 0, right, top), 3) - padding, 0)
        bottom += max(_clear(walls, (left, bottom, right, walls.height), 1) - padding, 0)
        return self._to_pixels.inverse.box(Box(left, top, right - left, bottom - top))

    def _texture(self, under: Pixels) -> tuple[int, tuple[int, ...]]:
        """The strongest edge that belongs to the ground there, and its usual colour."""
        counts, strongest = self._edges.crop(under).histogram(), 255
        rare = sum(counts) * 0.02
        while strongest and (rare := rare - counts[strongest]) >= 0:
            strongest -= 1
        color = self._image.crop(under).resize((1, 1), Image.Resampling.BOX).tobytes()
        return min(max(2 * strongest, _EDGE[0]), _EDGE[1]), tuple(level & ~7 for level in color)

    def _walls(self, edge: int, color: tuple[int, ...], inside: Box) -> Image.Image:
        """Where the ground has a stronger edge or quite another colour, and all outside."""
        outside = Image.new("L", self._image.size, 255)
        self._draw(outside, inside, 0, 0)
        return reduce(ImageChops.lighter, (self._lines(edge), self._drift(color), outside))

    def _draw(self, mask: Image.Image, box: Box, turn: float, value: int) -> None:
        matrix = onto_card(turn - self._turn).then(self._to_pixels)
        ImageDraw.Draw(mask).polygon([matrix.point(corner) for corner in box.corners], value)

    def _pixels(self, box: Box) -> Pixels:
        """At least one, and none outside."""
        left, top, right, bottom = map(round, self._to_pixels.box(box).edges)
        width, height = self._image.size
        left, top = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
        return left, top, min(max(right, left + 1), width), min(max(bottom, top + 1), height)

    def _count(self, size: Size) -> tuple[int, int]:
        return max(round(size[0] * self._per_mm), 1), max(round(size[1] * self._per_mm), 1)


def _lines(edges: Image.Image, edge: int) -> Image.Image:
    return _above(_above(edges, edge).filter(ImageFilter.BoxBlur(1)), _SPECK)  # specks fade


def _drift(ground: Image.Image, color: tuple[int, ...]) -> Image.Image:
    drift = ImageChops.difference(ground, Image.new("RGB", ground.size, color))
    return _above(drift.convert("L"), _DRIFT)


def _clear(walls: Image.Image, strip: Pixels, side: int) -> int:
    """How many pixels of the strip are clear, from its left, top, right or bottom."""
    part = walls.crop(strip)
    length = part.size[side % 2]
    if not (found := part.getbbox()):
        return length
    return found[side] if side < 2 else length - found[side]


def _scaled(by: float) -> Matrix:
    return Matrix(by, 0, 0, by)


def _above(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))
