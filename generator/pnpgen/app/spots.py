"""Finds where on a face a message is printed."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Size
from pnpgen.layout.faces import Face, Group, Lettering, Mark

_UNPRINTED = re.compile(r"<[^<>]*>|\$\{[^{}]*\}|\$\w+|\]\([^()]*\)|[\W_]")
_BY_CHANCE = 0.3  # any two texts may be this alike
_LEAST_WINDOW = 80, 40  # mm, like the next two
_AROUND = 5
_STEP = 5  # so that a window does not shift with each letter that is typed


class Spot(NamedTuple):
    likeness: float  # from 0 to 1
    box: Box


def find(face: Face, texts: Iterable[str]) -> Spot | None:
    """The lettering that is most like one of the texts. It may hold more, or just a part."""
    wanted = list(filter(None, map(_letters, texts)))
    spots = (
        Spot(likeness, box)
        for printed, box in _letterings(face.marks, IDENTITY)
        if box.meets(Box(0, 0, *face.size))
        for letters in wanted
        if (likeness := _likeness(letters, printed)) > _BY_CHANCE or letters in printed
    )
    return max(spots, key=lambda spot: spot.likeness, default=None)


def window_on(box: Box, size: Size) -> Box:
    """The part of a face that shows the box with a little of what lies around it."""

    def span(start: float, end: float, least: float, whole: float) -> tuple[float, float]:
        start, end = (start - _AROUND) // _STEP * _STEP, -((-end - _AROUND) // _STEP) * _STEP
        length = min(max(end - start, least), whole)
        return min(max((start + end - length) / 2, 0), whole - length), length

    x, width = span(box.x, box.right, _LEAST_WINDOW[0], size[0])
    y, height = span(box.y, box.bottom, _LEAST_WINDOW[1], size[1])
    return Box(x, y, width, height)


def _letters(text: str) -> str:
    return _UNPRINTED.sub("", text).casefold()


def _likeness(one: str, other: str) -> float:
    """By pairs of letters: some scripts have no spaces, and a word may be hyphenated."""
    ours, theirs = (set(pairwise(f" {letters} ")) for letters in (one, other))
    return len(ours & theirs) / len(ours | theirs)


def _letterings(marks: Iterable[Mark], matrix: Matrix) -> Iterator[tuple[str, Box]]:
    for mark in marks:
        if isinstance(mark, Lettering):
            words = (word for line in mark.setting.lines for word in line.words)
            text = "".join(span.text for word in words for span in word.spans)
            yield _letters(text), matrix.box(mark.setting.extent)
        elif isinstance(mark, Group):
            yield from _letterings(mark.marks, mark.matrix.then(matrix))
