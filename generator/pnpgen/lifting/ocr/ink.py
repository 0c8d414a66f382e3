"""Tells a line's ink from what it is printed on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.lifting.ocr.models import Letter, Line, Pixels, cut_out

_HEIGHT = 64  # pixels. A lower line is enlarged, to be measured between its pixels.
_BESIDE, _ABOVE = 1.5, 0.35  # the margins round it, in its heights


class Blot(NamedTuple):
    """Ink that hangs together, or that stands one above the other: most often, one letter."""

    box: Box
    labels: tuple[int, ...]
    body: Box  # of its first and largest part

    @staticmethod
    def of(blots: Sequence["Blot"]) -> "Blot":
        box = Box.union(blot.box for blot in blots)
        return Blot(box, tuple(label for blot in blots for label in blot.labels), blots[0].body)

    def is_in(self, box: Box) -> bool:
        """Its middle is."""
        x, y = self.box.center
        return box.x < x < box.right and box.y < y < box.bottom

    def distance(self, x: float) -> float:
        return max(self.box.x - x, x - self.box.right, 0)


class Strip:
    """A line with its surroundings, level. Lengths are its own pixels."""

    def __init__(self, pixels: Pixels, line: Line) -> None:
        scale, height = max(1, _HEIGHT / line.box.height), line.box.height
        around = line.box.centered(
            (line.box.width + 2 * _BESIDE * height, (1 + 2 * _ABOVE) * height)
        )
        self.line, self.scale = line, scale
        self.onto_level = Matrix(1 / scale, 0, 0, 1 / scale, around.x, around.y)
        self.onto_pixels = self.onto_level.then(line.onto_pixels)
        self.box = self.onto_level.inverse.box(line.box)
        self.letters = [one._replace(x=(one.x - around.x) * scale) for one in line.letters]
        self.pixels = cut_out(pixels, line, around, scale)
        self.ground = self._ground()
        self.contrast: Pixels = np.linalg.norm(self.pixels - self.ground, axis=2)
        best = -1.0
        for handicap, mask in self._masks():
            labels, parts = self._parts(mask)
            if (score := self._score(labels, parts) - handicap) > best:
                best, self.labels, self.parts = score, labels, parts
            if best > 3.2:
                break

    def mask(self, blot: Blot) -> Pixels:
        return np.isin(self.labels[window(blot.box)], blot.labels)

    def depth(self, blot: Blot) -> Pixels:
        """How far within it each pixel is."""
        padded = np.pad(self.mask(blot), 1).astype(np.uint8)
        return cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1]

    def color(self, blot: Blot) -> Pixels:
        """Of the middle of its strokes."""
        depth = self.depth(blot)
        deep = depth >= np.percentile(depth[depth > 0], 85)
        return np.asarray(np.median(self.pixels[window(blot.box)][deep], axis=0))

    def _ground(self) -> Pixels:
        """For each column: the commonest colour near it, if the ground is at all plain."""
        rows, (left, _, right, _) = self.pixels[window(self.box)[0]][::2], self.box.edges
        reach = min(1.5 * self.box.height, self.box.width / 2)
        xs = np.linspace(left + reach, right - reach, 1 + int(self.box.width / reach))
        colors = np.array([_usual(rows[:, int(x - reach) : int(x + reach) + 1 : 2]) for x in xs])
        columns = np.arange(self.pixels.shape[1])
        return np.stack([np.interp(columns, xs, one) for one in colors.T], 1).astype(np.float32)

    def _masks(self) -> Iterator[tuple[float, Pixels]]:
        """What stands out; or else, as on art or within an outline, the darkest or the lightest."""
        inside = window(self.box)
        middle = window(self.box.centered((self.box.width, self.box.height / 3)))
        peaks = self.contrast[middle[0]].max(0, keepdims=True)
        usual = max(20, np.percentile(self.contrast[middle], 95))
        near = cv2.dilate(peaks, np.ones((1, int(self.box.height / 2)), np.uint8))
        yield 0, self.contrast > near.clip(0.5 * usual, usual) / 2
        grey = cv2.cvtColor(self.pixels, cv2.COLOR_RGB2GRAY)
        dark, light = np.percentile(grey[inside], (2, 98))
        for share in (0.5, 0.3, 0.12, 0.03):
            yield 0.5 - share / 2, grey < dark + share * (light - dark)
            yield 0.5 - share / 2, grey > light - share * (light - dark)

    def _parts(self, mask: Pixels) -> tuple[Pixels, list[Blot]]:
        ink, height = mask.astype(np.uint8), int(self.box.height)
        solid = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((height // 8 * 2 + 1,) * 2, np.uint8))
        # Rules and frames may touch the letters.
        for shape in ((1, int(self.box.width + height) | 1), (int(1.4 * height) | 1, 1)):
            ink[cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) > solid] = 0
        _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
        whole = Box(0, 0, *ink.shape[::-1])
        parts = []
        for label, (*edges, area) in enumerate(stats.tolist()):
            box = Box(*edges)
            is_frame = min(box.size) > 0.9 * height and area < 0.25 * box.width * box.height
            if label and area > 4 and box.overhang(whole) < 0 and not is_frame:
                parts.append(Blot(box, (label,), box))
        dots = [part for part in parts if max(part.box.size) < height / 6]
        return labels, [part for part in parts if not (part in dots and self._is_rule(part, dots))]

    def _is_rule(self, dot: Blot, dots: Sequence[Blot]) -> bool:
        """It is one of a row that runs on past both ends of the line."""
        middle = dot.box.center[1]
        row = [one.box.x for one in dots if abs(one.box.center[1] - middle) < one.box.height]
        return min(sum(x < self.box.x for x in row), sum(x > self.box.right for x in row)) > 2

    def _score(self, labels: Pixels, parts: Sequence[Blot]) -> float:
        """Up to 1 each: for ink at every letter, for its own, all along, and of one colour."""
        letters = [letter for letter in self.letters if letter.text.isalnum()]
        near = stacked([part for part in parts if part.is_in(self.box)])
        tall = [blot for blot in near if 0.27 < blot.body.height / self.box.height < 1.2]
        owners = [blot for one in letters if (blot := blot_at(one, tall, self.box.height / 10))]
        if not owners:
            return 0
        along = min(1, sum(blot.box.width for blot in set(owners)) / self.box.width)
        ink = np.isin(labels, Blot.of(owners).labels).astype(np.uint8)
        inner = cv2.erode(ink, np.ones((3, 3), np.uint8))
        colors = self.pixels[(inner if inner.any() else ink) > 0]
        alike = np.linalg.norm(colors - np.median(colors, axis=0), axis=1) < 90
        return (len(owners) + 0.8 * len(set(owners))) / len(letters) + along + float(alike.mean())


def blot_at(letter: Letter, blots: Sequence[Blot], reach: float) -> Blot | None:
    near = (blot for blot in blots if blot.distance(letter.x) <= reach)
    return min(
        near, key=lambda b: (b.distance(letter.x), abs(b.box.center[0] - letter.x)), default=None
    )


def stacked(parts: Sequence[Blot]) -> list[Blot]:
    """From left to right, with each dot and accent joined to its letter."""
    blots: list[Blot] = []
    for part in sorted(parts, key=lambda part: -part.box.width * part.box.height):
        shares = [_share(part.box, blot.box) for blot in blots]
        if max(shares, default=0) > 0.4:
            index = shares.index(max(shares))
            blots[index] = Blot.of([blots[index], part])
        else:
            blots.append(part)
    return sorted(blots, key=lambda blot: blot.box.center[0])


def window(box: Box) -> tuple[slice, slice]:
    left, top, right, bottom = (max(0, round(edge)) for edge in box.edges)
    return slice(top, bottom), slice(left, right)


def _share(part: Box, other: Box) -> float:
    """How much of it is above or below the other, or within it."""
    if part.x > other.right or part.right < other.x:
        return 0
    both = part.overlap(other)
    share = both.width / min(part.width, other.width)
    return share if both.height < 0.5 * part.height or both.width > part.width - 1 else 0


def _usual(pixels: Pixels) -> Pixels:
    colors = pixels.reshape(-1, 3)
    bins = (colors // 32) @ (64, 8, 1)
    mode = colors[bins == np.bincount(bins).argmax()]
    mode, median = np.median(mode, axis=0), np.median(colors, axis=0)
    return np.asarray(median if np.abs(median - mode).max() > 60 else mode)
