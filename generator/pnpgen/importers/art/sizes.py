"""Tells a finished card's cut size, and the bleed that it has, from the size of its picture."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnpgen.format.schema import SIZES
from pnpgen.graphics.geometry import MM_PER_INCH, Size

POKER = SIZES["poker"]
# With the other sizes that print services make.
CARD_SIZES = (
    *SIZES.values(),
    (69.85, 120.65),
    (44.45, 63.5),
    (56, 87),
    (88.9, 139.7),
    (63.5, 63.5),
    (88.9, 88.9),
)
_BLEEDS = (3.175, 3.048, 3.0)  # 1/8 in, 36 px at 300 dpi, and the European one
_USUAL_DPI = (300, 600, 800, 1200)
_LEAST_DPI = 150  # programs write 72 or 96 when they know nothing
_EXACT = 0.13  # mm
NEAR, ASKEW = 0.012, 0.045  # shares of a length: as scans differ, and as cuts by hand do
_MOST_BLEED = 7
_PIECES = (10, 180)  # mm; the least and the most that a card or a tile measures
_PAPERS = ((210, 297), (215.9, 279.4))


class Trim(NamedTuple):
    size: Size  # upright: its width is never the greater
    bleed: float = 0
    dpi: float = 0  # that it was made at, if that is certain


def upright(size: Size) -> Size:
    return min(size), max(size)


def mismatch(one: Size, other: Size) -> float:
    """How far their proportions differ, as a share."""
    return abs(one[0] * other[1] / (one[1] * other[0]) - 1)


def known_size(size: Size, within: float = 0.6) -> Size | None:
    """The card size that is so many mm from it, or fewer, either way up."""
    off, nearest = min((apart(upright(size), known), known) for known in CARD_SIZES)
    return nearest if off <= within else None


def trim_of_mm(whole: Size, size: Size | None = None, bleed: float | None = None) -> Trim:
    """Of a page or a drawing, whose true size is known. The others are what the user said."""
    whole = upright(whole)
    if size:
        return Trim(upright(size), _margin(whole, upright(size)) if bleed is None else bleed)
    if bleed is not None:
        return Trim((max(whole[0] - 2 * bleed, 1), max(whole[1] - 2 * bleed, 1)), bleed)
    off, trim = min((apart(whole, _with_bleed(trim)), trim) for trim in _usual_trims())
    return trim if off <= 2 * _EXACT else Trim((round(whole[0], 2), round(whole[1], 2)))


def trim_of_pixels(
    pixels: Size, stated: float, others: float, size: Size | None, bleed: float | None
) -> Trim:
    """`stated` is the dpi in its file, and `others` that of the pictures beside it; or 0."""
    pixels, stated = upright(pixels), stated if stated >= _LEAST_DPI else 0
    found = _exactly(pixels, stated) or _roughly(pixels, stated or others)
    if not size and bleed in (None, found.bleed):
        return found
    whole = _in_mm(pixels, found.dpi or stated or _USUAL_DPI[0])
    if size and bleed is None and found.bleed and mismatch(upright(size), found.size) < NEAR:
        return Trim(upright(size), round(found.bleed * max(size) / found.size[1], 3))
    if size:
        return trim_of_mm(whole, size, bleed)
    own = trim_of_mm(whole, None, bleed).size
    return Trim(known_size(own, 1) or (own if found.dpi or stated else POKER), bleed or 0)


def is_certain(pixels: Size, stated: float) -> bool:
    """They are just those of a usual card, or the file states a size that makes sense."""
    pixels, stated = upright(pixels), stated if stated >= _LEAST_DPI else 0
    if _exactly(pixels, stated):
        return True
    whole = _in_mm(pixels, stated or _USUAL_DPI[0])
    return bool(stated) and makes_sense(whole) and not _exactly(pixels, 0)


def makes_sense(whole: Size) -> bool:
    """A usual card, or a size that someone chose. A usual one with a margin may be either."""
    if known_size(whole, NEAR * max(whole)):
        return True
    is_round = any(
        all(abs(side - unit * round(side / unit)) <= _EXACT for side in whole)
        for unit in (1, MM_PER_INCH / 8)
    )
    return is_round and _is_a_piece(whole) and not _within_margin(whole)


def likely_sizes(pixels: Size, stated: float, others: float) -> list[Size]:
    """Of a picture that is not certain, the likeliest first. Just one, if it needs no asking."""
    pixels, stated = upright(pixels), stated if stated >= _LEAST_DPI else 0
    whole = _in_mm(pixels, stated or others or _USUAL_DPI[0])
    own, inner = (round(whole[0], 1), round(whole[1], 1)), _within_margin(whole)
    if not (stated or inner or is_page(pixels)):
        is_tile = pixels[0] == pixels[1] and _is_a_piece(whole)
        if known := known_size(whole, NEAR * whole[1]):
            return [known]
        if others and (is_tile or makes_sense(whole)):
            return [own]
        rough = _roughly(pixels, 0)
        if rough.bleed or mismatch(pixels, SIZES["tarot"]) < NEAR:
            return [rough.size]
        if mismatch(pixels, POKER) < ASKEW:
            return [POKER]
    shaped = [size for size in SIZES.values() if mismatch(pixels, size) < NEAR]
    shaped = [size for size in shaped if size != SIZES["poker-us"]]
    scaled = max(5, round(POKER[1] * pixels[0] / pixels[1], 1)), POKER[1]
    exact = _exactly(pixels, 0)  # whatever the file says
    first = [exact.size] if exact else inner
    first += [own] * (makes_sense(whole) or bool(stated and not shaped and _is_a_piece(own)))
    last = [own] * (5 <= own[0] <= own[1] <= 2000)
    return list(dict.fromkeys([*first, *(shaped or [scaled]), POKER, *last]))


def is_page(pixels: Size) -> bool:
    """It may be a sheet of cards."""
    wholes = (_in_mm(upright(pixels), dpi) for dpi in (150, 200, 300, 600))
    return any(apart(whole, paper) < 1 for whole in wholes for paper in _PAPERS)


def bleed_by_shape(pixels: Size, size: Size) -> float:
    """A usual bleed, if it explains the proportions of a picture of any resolution."""
    off, bleed = min((misfit(pixels, size, bleed), bleed) for bleed in _BLEEDS)
    return bleed if off < NEAR / 4 and misfit(pixels, size, 0) > NEAR else 0


def misfit(pixels: Size, size: Size, bleed: float | None) -> float:
    """How far its proportions are from those of such a card, either way up."""
    bleed = bleed_by_shape(pixels, size) if bleed is None else bleed
    return mismatch(upright(pixels), _with_bleed(Trim(upright(size), bleed)))


def _is_a_piece(size: Size) -> bool:
    return _PIECES[0] <= min(size) <= max(size) <= _PIECES[1]


def _within_margin(whole: Size) -> list[Size]:
    cards = (size for size in SIZES.values() if size[0] != size[1])
    return [size for size in cards if _margin(whole, size)][:1]


@lru_cache
def _exactly(pixels: Size, stated: float) -> Trim | None:
    """Any square may be one with bleed, so that takes a stated resolution."""
    off, trim = min(
        (apart(_in_mm(pixels, dpi), _with_bleed(trim)), trim._replace(dpi=dpi))
        for dpi in ([stated] if stated else _USUAL_DPI)
        for trim in _usual_trims()
        if stated or not trim.bleed or trim.size[0] != trim.size[1]
    )
    return trim if off <= _EXACT else None


@lru_cache
def _roughly(pixels: Size, dpi: float) -> Trim:
    """A scan, or a picture that has been scaled."""
    size = _in_mm(pixels, dpi or _USUAL_DPI[0])
    if known := known_size(size, NEAR * size[1]):
        return Trim(known)
    pokers = [trim for trim in _usual_trims() if trim.size in (POKER, SIZES["poker-us"])]
    off, trim = min((mismatch(pixels, _with_bleed(trim)), trim) for trim in pokers if trim.bleed)
    if dpi and 8 <= size[0] <= size[1] <= 1000:
        return Trim((round(size[0], 1), round(size[1], 1)), dpi=dpi)
    if off < NEAR / 8:
        return trim
    return Trim(next((known for known in CARD_SIZES if mismatch(pixels, known) < NEAR), POKER))


def _usual_trims() -> Iterator[Trim]:
    return (Trim(size, bleed) for size in CARD_SIZES for bleed in (0, *_BLEEDS))


def _margin(whole: Size, size: Size) -> float:
    """What lies round that size, if it is the same on all sides. Else the whole is scaled."""
    across, down = ((outer - inner) / 2 for outer, inner in zip(whole, size, strict=True))
    is_even = abs(across - down) < 2 * _EXACT and 0.5 < across < _MOST_BLEED
    return round((across + down) / 2, 3) if is_even else 0


def _with_bleed(trim: Trim) -> Size:
    return trim.size[0] + 2 * trim.bleed, trim.size[1] + 2 * trim.bleed


def _in_mm(pixels: Size, dpi: float) -> Size:
    return pixels[0] / dpi * MM_PER_INCH, pixels[1] / dpi * MM_PER_INCH


def apart(one: Size, other: Size) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
