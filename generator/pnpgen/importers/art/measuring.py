"""Looks at the pictures of finished cards, and finds how each one lies on its card."""

import io
import posixpath
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from isal import isal_zlib
from PIL import ExifTags, Image

from pnpgen.diagnostics import Diagnostic, Problem, Report, listed
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import MM_PER_INCH, Size
from pnpgen.importers.art import sizes
from pnpgen.importers.art.cards import Side, in_words
from pnpgen.importers.art.sizes import POKER, Trim
from pnpgen.importers.choices import Choices
from pnpgen.pictures.photos import pixels_of
from pnpgen.pictures.store import Pictures
from pnpgen.text.fonts import Fonts

_UNSEEN, CROPPED = 0.0025, 0.025  # differences in proportion: as good as none, and worth hiding
_LARGEST_RADIUS = 0.05  # of its width: how far in from a corner a card has begun
_TRUE_SIZES = (10, 150)  # mm; a drawing that says it is larger was most likely made in pixels
_SVG_DPI = 96
_UNREADABLE = (Problem, OSError, ValueError, SyntaxError, Image.DecompressionBombError)

Learnt = TypeVar("Learnt")


class Seen(NamedTuple):
    """In its methods, `others` is the dpi of the pictures beside it, and `bleed` what was said."""

    pixels: Size
    checksum: int
    dpi: float = 0
    may_be_clear: bool = False
    is_drawing: bool = False
    links: frozenset[str] = frozenset()  # the pictures that a drawing shows

    @property
    def true_size(self) -> Size | None:
        """Of a drawing that was not made in pixels."""
        across, down = (length * MM_PER_INCH / _SVG_DPI for length in sizes.upright(self.pixels))
        is_true = self.is_drawing and _TRUE_SIZES[0] <= across <= down <= _TRUE_SIZES[1]
        return (across, down) if is_true else None

    def trim(self, others: float = 0, size: Size | None = None, bleed: float | None = None) -> Trim:
        if whole := self.true_size:
            return sizes.trim_of_mm(whole, size, bleed)
        return sizes.trim_of_pixels(self.pixels, self.dpi, others, size, bleed)

    def sure_size(self, bleed: float | None) -> Size | None:
        if whole := self.true_size:
            is_in_pixels = all(abs(length - round(length)) < 0.001 for length in self.pixels)
            is_sure = not is_in_pixels or sizes.makes_sense(whole) or bool(self.trim().bleed)
        else:
            is_sure = sizes.is_certain(self.pixels, self.dpi)
        return self.trim(bleed=bleed).size if is_sure else None

    def likely_sizes(self, others: float, bleed: float | None) -> list[Size]:
        size = self.trim(others, None, bleed).size
        if bleed is not None and sizes.misfit(self.pixels, size, bleed) < sizes.ASKEW:
            return [size]
        return sizes.likely_sizes(self.pixels, self.dpi, 0 if self.is_drawing else others)

    def bleed_on(self, size: Size, others: float, is_said: bool) -> float:
        """What it has, on a card of that size."""
        trim = self.trim(others, size if is_said else None)
        own = round(trim.bleed * max(size) / trim.size[1], 3)
        return own or sizes.bleed_by_shape(self.pixels, size)


def usual_dpi(pictures: Iterable[Seen]) -> float:
    """That of most whose resolution is certain, or 0."""
    known: Counter[float] = Counter()
    for seen, times in Counter(one._replace(checksum=0) for one in pictures).items():
        known[seen.trim().dpi] += times
    return max(filter(None, known), key=known.__getitem__, default=0)


class Looks:
    """Looks at each picture once, for as long as its file stays the same."""

    def __init__(self, folder: Folder, memo: Memo = NO_MEMO) -> None:
        self._folder, self._memo = folder, folder.opened if memo is NO_MEMO else memo
        self._pictures = Pictures(folder, Fonts(folder, "en"))
        self._misfits: dict[Size, tuple[Diagnostic, dict[Text, None]]] = {}

    def seen(self, path: Text) -> Seen | None:
        """None if it cannot be read, which is told where it is printed."""
        return self._kept(self._look_at, path)

    def side(self, path: Text, size: Size, bleed: float, is_back: bool, report: Report) -> Side:
        """A back that must be turned turns the other way, to keep the front's top edge."""
        if not (seen := self.seen(path)):
            return Side(path, fit="contain")
        is_across = (seen.pixels[0] - seen.pixels[1]) * (size[0] - size[1]) < 0
        turn = (270 if is_back else 90) if is_across else 0
        if (off := sizes.misfit(seen.pixels, size, bleed)) > CROPPED:
            self._tell_misfit(path, size, report)
            return Side(path, bleed, turn, "contain")
        corners = (self._kept(self._clear_corners, path) or ()) if seen.may_be_clear else ()
        if corners and turn:
            corners = tuple(corners[at] for at in ((2, 0, 3, 1) if turn == 90 else (1, 3, 0, 2)))
        fit = "cover" if bleed or off > _UNSEEN else "contain"
        return Side(path, bleed, turn, fit, corners=corners)

    def _tell_misfit(self, path: Text, size: Size, report: Report) -> None:
        """In one warning for all of a size."""
        rest = f"other proportions than a card of {in_words(size)}"
        hint = "nothing is cut off, so white shows beside; another size of card may fit better"
        found = Diagnostic("warning", "picture-shape", f"'{path}' has {rest}", path.place, hint)
        first, paths = self._misfits.setdefault(size, (found, {}))
        paths[path] = None
        report.add(first)
        if len(paths) > 1:
            report.reword(first, f"{listed(paths, 4)} have {rest}")

    def _kept(self, look: Callable[[Text], Learnt], path: Text) -> Learnt | None:
        def learnt(*_: object) -> Learnt | None:
            with suppress(*_UNREADABLE):
                return look(path)
            return None

        with suppress(Problem):
            return self._memo.made((look.__name__, str(path)), learnt, self._folder.stamp(path))
        return None

    def _look_at(self, path: Text) -> Seen:
        """A photo's head is enough."""
        checksum = isal_zlib.crc32(data := self._folder.read(path))
        if path.lower().endswith((".svg", ".svgz")):
            with self._folder.recording() as names:
                size = self._pictures.get(path).size
            links = frozenset(map(posixpath.normpath, names)) - {path}
            return Seen(size, checksum, is_drawing=True, links=links)
        image = Image.open(io.BytesIO(data))
        dpi = round(float(image.info.get("dpi", (0,))[0]))
        has_exif = "exif" in image.info or image.format == "TIFF"
        is_on_its_side = has_exif and image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        pixels = image.size[::-1] if is_on_its_side else image.size
        return Seen(pixels, checksum, dpi, image.has_transparency_data)

    def _clear_corners(self, path: Text) -> tuple[str, ...]:
        photo = self._pictures.photo(self._folder.read(path), path)
        return _corners(pixels_of(photo)) if photo.is_clear else ()


class Gauge:
    """For the pictures that a table names, whose cards are all of one size."""

    def __init__(
        self,
        paths: Iterable[Text],
        folder: Folder,
        choices: Choices,
        report: Report,
        memo: Memo = NO_MEMO,
    ) -> None:
        self._looks, self._choices, self._report = Looks(folder, memo), choices, report
        self._seen = {path: seen for path in paths if (seen := self._looks.seen(path))}
        self._dpi = usual_dpi(self._seen.values())

    def likely_sizes(self, fronts: Iterable[Text]) -> list[Size]:
        """That of most comes first. Equal proportions are one size, unless files state theirs."""
        pictures, bleed = [*filter(None, map(self._seen.get, fronts))], self._choices.art_bleed
        sure = [seen.sure_size(bleed) for seen in pictures]
        known = [size for size, _ in Counter(filter(None, sure)).most_common()]

        def sizes_of(seen: Seen) -> list[Size]:
            alike = [size for size in known if sizes.misfit(seen.pixels, size, bleed) < sizes.NEAR]
            return alike[:1] or seen.likely_sizes(self._dpi, bleed)

        each = ([size] if size else sizes_of(s) for size, s in zip(sure, pictures, strict=True))
        found = Counter(size for likely in each for size in likely)
        return [size for size, _ in found.most_common()] or [POKER]

    def side(self, path: Text, size: Size, is_back: bool = False) -> Side:
        bleed = self._choices.art_bleed
        if bleed is None and path in self._seen:
            bleed = self._seen[path].bleed_on(size, self._dpi, bool(self._choices.size))
        return self._looks.side(path, size, bleed or 0, is_back, self._report)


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
