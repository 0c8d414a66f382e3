"""Finds cards that nothing outlines, or that are all one picture, by how their print repeats."""

from collections.abc import Sequence
from itertools import groupby
from statistics import StatisticsError, correlation

from PIL import Image, ImageChops, ImageFilter

from pnpgen.graphics.geometry import Box
from pnpgen.importers.pdf.grids import Grid, Span, crossed, is_same
from pnpgen.importers.pdf.survey import Page

RHYTHM = "rhythm"
_PER_MM = 2
_SHORTEST = 22 * _PER_MM  # lines of text repeat too
_LIKE = 0.45  # the least correlation of the print with itself, one card further on


def frame_of(page: Page) -> Box:
    """The picture that holds all of its print, or else the page."""
    holding = (b for b in page.objects.pictures if page.printed and page.printed.overhang(b) < 1)
    return next(holding, page.box)


def by_rhythm(pages: Sequence[Page]) -> Grid | None:
    """One grid for pages with one frame. It is sure if bare gutters divide a picture evenly."""
    frame = frame_of(pages[0])
    axes = []
    for axis in (0, 1):
        busy = [sum(levels) for levels in zip(*(_busy(p, frame, axis) for p in pages), strict=True)]
        axes.append(_spans(busy, frame[axis], frame.size[axis]))
    (columns, across), (rows, down) = axes
    is_sure = across and down and not is_same(frame, pages[0].box)
    return Grid(crossed(columns, rows), 0, RHYTHM, is_sure) if columns and rows else None


def _busy(page: Page, frame: Box, axis: int) -> list[float]:
    """How much changes along each line. Little does in a gutter, or on an outline."""
    grey = page.pixels().convert("L").crop(page.in_pixels(frame))
    grey = grey.transpose(Image.Transpose.TRANSPOSE) if axis else grey
    moved = grey.crop((0, 1, grey.width, grey.height))
    changes = ImageChops.difference(grey, moved).point(lambda level: 255 * (level > 24))
    length = max(1, round(frame.size[axis] * _PER_MM))
    line = changes.resize((length, 1), Image.Resampling.BOX).filter(ImageFilter.BoxBlur(1))
    return [level**0.5 for level in line.tobytes()]


def _spans(busy: list[float], start: float, length: float) -> tuple[list[Span], bool]:
    """Of the cards along one axis, and whether bare gutters divide the length evenly."""
    if not (pitch := _pitch(busy)):
        return [], False
    count = round(len(busy) / pitch)
    at_cuts = [busy[round(n * len(busy) / count)] for n in range(1, count)]
    if count > 1 and abs(len(busy) / count - pitch) < 2.5 and max(at_cuts) < 0.3 * max(busy):
        step, is_bare = length / count, max(at_cuts) <= min(busy)
        return [(start + n * step, start + (n + 1) * step) for n in range(count)], is_bare
    folded = [sum(busy[at::pitch]) / len(busy[at::pitch]) for at in range(pitch)]
    low = min(folded) + 0.15 * (max(folded) - min(folded))
    runs = groupby(range(2 * pitch), lambda at: folded[at % pitch] <= low)
    gutter = max((list(run) for is_quiet, run in runs if is_quiet), key=len)
    first = (gutter[len(gutter) // 2] + 2) % pitch - 2
    starts = [
        at
        for at in range(first, len(busy) - pitch + 3, pitch)
        if any(busy[max(at, 0) : at + pitch])
    ]
    return [(start + at / _PER_MM, start + (at + pitch) / _PER_MM) for at in starts], False


def _pitch(busy: list[float]) -> int:
    """The shortest distance at which it repeats about as well as at any; 0 if it does not."""
    lags = range(_SHORTEST, round(0.52 * len(busy)))
    try:
        like = {lag: correlation(busy[:-lag], busy[lag:]) for lag in lags}
    except StatisticsError:  # a part of it is blank
        return 0
    least = max(_LIKE, 0.85 * max(like.values(), default=0))
    near = range(-6, 7)
    peaks = (n for n in lags[1:] if like[n] >= max(least, *(like.get(n + d, 0) for d in near)))
    return next(peaks, 0)
