"""Looks at the pictures of finished cards, and finds how each one lies on its card."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image

from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import MM_PER_INCH, Size
from pnpgen.importers.art.cards import Card, Side, in_words
from pnpgen.importers.art.sizes import POKER, Trim, mismatch, trim_of_mm, trim_of_pixels, upright
from pnpgen.importers.choices import NO_CHOICES, Choices
from pnpgen.pictures.photos import pixels_of
from pnpgen.pictures.store import Pictures
from pnpgen.text.fonts import Fonts

_UNSEEN, _CROPPED = 0.0025, 0.025  # differences in proportion: as good as none, and worth hiding
_LARGEST_RADIUS = 0.05  # of its width: how far in from a corner a card has begun
_TRUE_SIZES = (10, 150)  # mm; a drawing that says it is larger was most likely made in pixels


class Pair(NamedTuple):
    """A card whose pictures have only been named."""

    name: str
    front: Text
    back: Text | None = None
    copies: int = 1
    deck: str = ""


class _Seen(NamedTuple):
    pixels: Size
    dpi: float = 0
    corners: tuple[str, ...] = ()
    is_drawing: bool = False


class Gauge:
    """Pictures tell of each other: one of no usual size was made at its neighbours' dpi."""

    def __init__(
        self, paths: Iterable[Text], folder: Folder, choices: Choices, report: Report
    ) -> None:
        drawings, self._report = Pictures(folder, Fonts(folder, "en")), report
        looked = {path: _look_at(path, folder, drawings) for path in dict.fromkeys(paths)}
        self._seen = {path: seen for path, seen in looked.items() if seen}
        known = Counter(_trim(seen, 0, NO_CHOICES).dpi for seen in self._seen.values())
        dpi = max(filter(None, known), key=known.__getitem__, default=0)
        self.trims = {path: _trim(seen, dpi, choices) for path, seen in self._seen.items()}

    def usual_size(self, fronts: Iterable[Text]) -> Size:
        sizes = Counter(self.trims[path].size for path in fronts if path in self.trims)
        return max(sizes, key=sizes.__getitem__, default=POKER)

    def side(self, path: Text, size: Size, is_back: bool = False) -> Side:
        """A back that must be turned turns the other way, to keep the front's top edge."""
        if path not in self._seen:  # which is told where it is printed
            return Side(path, fit="contain")
        turn = 270 if is_back else 90
        return _side(path, self._seen[path], self.trims[path], size, turn, self._report)


def measured(pairs: Sequence[Pair], folder: Folder, choices: Choices, report: Report) -> list[Card]:
    paths = (path for pair in pairs for path in (pair.front, pair.back) if path)
    gauge, cards = Gauge(paths, folder, choices, report), []
    usual = gauge.usual_size(pair.front for pair in pairs)
    for name, front, back, copies, deck in pairs:
        size = gauge.trims[front].size if front in gauge.trims else usual
        # Scans differ by a hair, and a pixel rounds.
        size = usual if all(abs(a - b) < 1 for a, b in zip(size, usual, strict=True)) else size
        size = choices.size or size
        behind = gauge.side(back, size, is_back=True) if back else None
        cards.append(Card(name, size, gauge.side(front, size), behind, copies, deck))
    return cards


def _trim(seen: _Seen, others: float, choices: Choices) -> Trim:
    whole = seen.pixels[0] * MM_PER_INCH / 96, seen.pixels[1] * MM_PER_INCH / 96
    if seen.is_drawing and _TRUE_SIZES[0] <= min(whole) <= max(whole) <= _TRUE_SIZES[1]:
        return trim_of_mm(whole, choices.size, choices.art_bleed)
    return trim_of_pixels(seen.pixels, seen.dpi, others, choices.size, choices.art_bleed)


def _side(path: Text, seen: _Seen, trim: Trim, size: Size, turn: int, report: Report) -> Side:
    """`turn` is for a picture that lies across the card."""
    is_across = (seen.pixels[0] - seen.pixels[1]) * (size[0] - size[1]) < 0
    bleed = round(trim.bleed * max(size) / trim.size[1], 3)
    off = mismatch(upright(seen.pixels), upright((size[0] + 2 * bleed, size[1] + 2 * bleed)))
    if off > _CROPPED:
        message = f"'{path}' has other proportions than a card of {in_words(size)}"
        hint = "all of it is shown, with white beside it; --size WxH gives the cards another size"
        report.warning("picture-shape", message, path.place, hint)
        return Side(path, bleed, turn if is_across else 0, "contain")
    corners = seen.corners
    if corners and is_across:
        corners = tuple(corners[index] for index in ((2, 0, 3, 1) if turn == 90 else (1, 3, 0, 2)))
    fit = "cover" if bleed or off > _UNSEEN else "contain"
    return Side(path, bleed, turn if is_across else 0, fit, corners=corners)


def _look_at(path: Text, folder: Folder, drawings: Pictures) -> _Seen | None:
    """A photo's head is enough, unless it may have clear corners."""
    with suppress(Problem, OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        if path.lower().endswith((".svg", ".svgz")):
            return _Seen(drawings.get(path).size, is_drawing=True)
        image = Image.open(io.BytesIO(data := folder.read(path)))
        dpi = round(float(image.info.get("dpi", (0,))[0]))
        if image.has_transparency_data:
            photo = drawings.photo(data, path)
            return _Seen(photo.size, dpi, _corners(pixels_of(photo)) if photo.is_clear else ())
        has_exif = "exif" in image.info or image.format == "TIFF"
        is_on_its_side = has_exif and image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        return _Seen(image.size[::-1] if is_on_its_side else image.size, dpi)
    return None


def _corners(image: Image.Image) -> tuple[str, ...]:
    """The first solid colour on the way in from each. None unless just the corners are clear."""
    right, bottom, reach = image.width - 1, image.height - 1, int(_LARGEST_RADIUS * min(image.size))
    pixels, found = image.load(), []
    assert pixels

    def solid(x: int, y: int) -> Color | None:
        pixel = pixels[x, y]
        assert isinstance(pixel, tuple)
        return Color(*(level / 255 for level in pixel)) if pixel[3] == 255 else None

    edge = min(2, reach)
    if not (solid(right // 2, edge) and solid(edge, bottom // 2)):
        return ()
    for x, y in ((0, 0), (right, 0), (0, bottom), (right, bottom)):
        way = (solid(abs(x - step), abs(y - step)) for step in range(reach + 1))
        if solid(x, y) or not (inside := list(filter(None, way))):
            return ()
        found.append(inside[min(2, len(inside) - 1)].css[:7])  # past its soft edge
    return tuple(found)
