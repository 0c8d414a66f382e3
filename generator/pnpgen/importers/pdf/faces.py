"""What the cards on a page look like, and whether some are like others."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import dist
from statistics import StatisticsError, correlation, fmean, median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnpgen.graphics.geometry import Box
from pnpgen.importers.pdf import ink
from pnpgen.importers.pdf.grids import Grid, is_same
from pnpgen.importers.pdf.survey import Page

_SMOOTH = Image.Resampling.BILINEAR
_FINE, _LOOK, _ALIKE = (140, 196), (28, 28), 30  # pixels, and levels of 255
ROUGHLY, EXACTLY = 36, 10  # levels: enough to suspect backs, and to rule them out
_ENOUGH = 40  # faces, to tell what a lot of them is like


class Face(NamedTuple):
    look: Image.Image
    contrast: Image.Image  # round each of its pixels
    words: tuple[str, ...]
    start: Box | None  # of its first word, from the card's corner
    turn: int | None  # of its words


class Sheet(NamedTuple):
    page: Page
    grid: Grid
    cells: list[Face | None]  # None is blank

    @property
    def faces(self) -> list[Face]:
        return [face for face in self.cells if face]


def sheet_of(page: Page, grid: Grid) -> Sheet:
    pixels = page.pixels()

    def face(cell: Box) -> Face:
        x, y, right, bottom = (mm * page.per_mm for mm in cell.grown(-ink.EDGE).edges)
        exact = pixels.transform(_FINE, Image.Transform.EXTENT, (x, y, right, bottom), _SMOOTH)
        look = exact.resize(_LOOK, _SMOOTH)
        words = [word for word in page.words if word.box.overhang(cell) < 1]
        start = words[0].box.moved(-cell.x, -cell.y) if words else None
        high, low = look.filter(ImageFilter.MaxFilter(3)), look.filter(ImageFilter.MinFilter(3))
        contrast = ImageChops.difference(high, low)
        return Face(look, contrast, tuple(word.text for word in words), start, page.turn_of(cell))

    blank = ink.blanks(page, grid.cells)
    return Sheet(
        page, grid, [None if b else face(c) for c, b in zip(grid.cells, blank, strict=True)]
    )


def is_alike(one: Face, other: Face, within: int = ROUGHLY) -> bool:
    """An edge may lie a hair further on."""
    if sorted(one.words) != sorted(other.words):
        return False
    apart = ImageChops.difference(one.look, other.look)
    slack = ImageChops.add(one.contrast, other.contrast, scale=7)
    return max(ImageChops.subtract(apart, slack).tobytes()) <= within


def distinct(faces: Iterable[Face], most: int = 60) -> list[Face]:
    found: list[Face] = []
    for face in faces:
        if len(found) < most and not is_among(face, found):
            found.append(face)
    return found


def is_among(face: Face, faces: Iterable[Face], within: int = ROUGHLY) -> bool:
    return any(is_alike(face, other, within) for other in faces)


def is_even(faces: Iterable[Face]) -> bool:
    """They are all one picture."""
    return len(distinct(faces, 2)) == 1


def says_back(face: Face) -> bool:
    return len(face.words) < 4 and any(word.lower() in ("back", "backs") for word in face.words)


def is_name(face: Face) -> bool:
    """A back has few words, if any, and no numbers."""
    return says_back(face) or (len(face.words) < 7 and not re.search(r"\d", "".join(face.words)))


class Family:
    """What some fronts have in common: colours in the same places, or the lines of a frame."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self._faces = faces = distinct(_some(faces))
        looks = zip(*(_colours(face) for face in faces), strict=True)
        self._usual = {}
        for at, colours in enumerate(looks):
            middle = sorted(colours, key=sum)[len(colours) // 2]
            if sum(dist(colour, middle) < _ALIKE for colour in colours) > 0.75 * len(colours):
                self._usual[at] = middle
        self._has_colours = len(self._usual) > 0.2 * _LOOK[0] * _LOOK[1]
        edges = [_edges(face) for face in faces]
        self._frame = [median(levels) for levels in zip(*edges, strict=True)]
        self._has_frame = fmean(level > 12 for level in self._frame) > 0.2
        self._least = 0.85 * median(self._framed(each) for each in edges)

    def has(self, face: Face) -> bool | None:
        """None if they have too little in common to tell."""
        if self._has_frame and self._framed(_edges(face)) > max(self._least, 0.4):
            return True
        if self._has_colours:
            look = _colours(face)
            return fmean(dist(look[at], usual) < _ALIKE for at, usual in self._usual.items()) > 0.8
        return False if self._has_frame and self._least > 0.5 else None

    def is_stranger(self, face: Face) -> bool:
        """It may be their back."""
        is_mute = self.is_wordy() and not face.words
        return says_back(face) or is_mute or (is_name(face) and self.has(face) is False)

    def is_set_like(self, face: Face) -> bool:
        """Its words start where those of a front do, at that size."""
        own, starts = face.start, (other.start for other in self._faces if other.start)
        return bool(own) and any(own and is_same(own[1::2], s[1::2], 0.3) for s in starts)

    def is_wordy(self) -> bool:
        return fmean(bool(face.words) for face in self._faces) > 0.5

    def _framed(self, edges: Sequence[float]) -> float:
        try:
            return correlation(edges, self._frame)
        except StatisticsError:  # one of them is flat
            return 0


def differ(one: Sequence[Face], other: Sequence[Face]) -> bool:
    """Whether they are two kinds of thing: by their looks, or by a word that only one kind has."""
    one, other = _some(one), _some(other)
    if (count := min(len(one), len(other))) < 3:
        return False
    means = _mean(one), _mean(other)
    lots = zip((one, other), means, strict=True)
    spread = fmean(_apart(face.look, mean) for faces, mean in lots for face in faces)
    shares = _shares(one), _shares(other)
    has_label = any(abs(shares[0][word] - shares[1][word]) > 0.8 for word in shares[0] | shares[1])
    return has_label or _apart(*means) > max(3, spread * (0.4 + 2 / count**0.5))


def share_labels(one: Sequence[Face], other: Sequence[Face]) -> bool:
    """Nearly all of both have the same word, as cards have that are made from one layout."""
    shares = _shares(one), _shares(other)
    return any(word.isalpha() and min(s[word] for s in shares) > 0.85 for word in list(shares[0]))


def _shares(faces: Sequence[Face]) -> dict[str, float]:
    """Of the faces that have each word, a question mark, or any word at all."""
    found: dict[str, float] = defaultdict(float)
    for face in faces:
        words = re.findall(r"[^\W\d]+|\?", " ".join(face.words))
        for word in {*words, *[""] * bool(face.words)}:
            found[word] += 1 / len(faces)
    return found


def _some(faces: Sequence[Face]) -> Sequence[Face]:
    count = min(len(faces), _ENOUGH)
    return [faces[n * len(faces) // count] for n in range(count)]


def _mean(faces: Sequence[Face]) -> Image.Image:
    levels = zip(*(face.look.tobytes() for face in faces), strict=True)
    return Image.frombytes("RGB", _LOOK, bytes(sum(each) // len(faces) for each in levels))


def _apart(one: Image.Image, other: Image.Image) -> float:
    return fmean(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def _colours(face: Face) -> list[bytes]:
    levels = face.look.tobytes()
    return [levels[at : at + 3] for at in range(0, len(levels), 3)]


def _edges(face: Face) -> list[float]:
    return list(face.contrast.convert("L").tobytes())
