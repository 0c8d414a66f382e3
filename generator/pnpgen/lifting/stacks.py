"""The paragraphs of one card that follow each other in one room, and so become a flow."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pnpgen.graphics.geometry import Box, Size
from pnpgen.lifting.keys import alignments
from pnpgen.lifting.room import Ground
from pnpgen.lifting.words import Lifted, Paragraph

STRAY = 1.0  # mm that words may lie apart, and still have the same place
_WIDEST_GAP = 2.5  # type sizes
_HEADING = 1.45  # times the size of its neighbour: it has a box of its own
_SMALLEST_SIGN = 2  # mm


class Stack(NamedTuple):
    """Mostly of just one paragraph. Its lengths are placed like its words."""

    paragraphs: Sequence[Paragraph]
    gaps: Sequence[float | None]  # over each
    words: Box
    room: Box
    across: set[int]  # those of ACROSS that would put its lines where they were

    @property
    def turn(self) -> float:
        return self.paragraphs[0].turn


def stacks_of(lifted: Lifted, size: Size) -> list[Stack]:
    ground = cache(lambda turn: Ground(lifted.ground, size, turn))
    placed = sorted(((one.box, one) for one in lifted.paragraphs), key=lambda pair: pair[0].y)
    inks = [(_ink(box, one), one.turn) for box, one in placed]

    def room(words: Box, first: Paragraph) -> Box:
        others = (
            (box, turn) for box, turn in inks if box.overhang(words) > 0.01 or turn != first.turn
        )
        return Box.union((words, ground(first.turn).room(_ink(words, first), others)))

    def are_marked(upper: Stack, lower: Stack) -> bool:
        """Each has a sign of its own in the margin, which it must stay beside."""
        gap = Box(lower.words.x, (upper.words.bottom + lower.words.y) / 2, STRAY, 0)
        margin = ground(lower.turn).room(gap).x
        return min(upper.room.x, lower.room.x) - margin > _SMALLEST_SIGN

    def joined(run: list[Stack]) -> Stack:
        paragraphs = [one.paragraphs[0] for one in run]
        gaps = (max(lower.words.y - upper.words.bottom, 0) for upper, lower in pairwise(run))
        words = Box.union(one.words for one in run)
        return Stack(paragraphs, [None, *gaps], words, room(words, paragraphs[0]), _aligned(run))

    runs: list[list[Stack]] = []
    for box, one in placed:
        own = Stack([one], [None], box, room(box, one), alignments(one))
        above = next(
            (run for run in runs if _follows(own, run[-1]) and _aligned([*run, own])), None
        )
        if above and not are_marked(above[-1], own):
            above.append(own)
        else:
            runs.append([own])
    return [joined(run) if run[1:] else run[0] for run in runs]


def _ink(lines: Box, paragraph: Paragraph) -> Box:
    """Their top and bottom are blank, and may well reach past a plate or into another line."""
    return lines.centered((lines.width, lines.height - 0.45 * paragraph.style.em))


def _follows(lower: Stack, upper: Stack) -> bool:
    small, large = sorted(one.paragraphs[0].style.em for one in (lower, upper))
    return (
        lower.turn == upper.turn
        and not any(one.paragraphs[0].radius for one in (lower, upper))
        and lower.room.y - upper.words.bottom <= STRAY
        and large < _HEADING * small
        and -small / 2 < lower.words.y - upper.words.bottom < _WIDEST_GAP * large
        and lower.words._replace(height=0).overhang(upper.room) <= STRAY  # nothing lies between
    )


def _aligned(run: Sequence[Stack]) -> set[int]:
    held = list(zip(*(marks(one.words) for one in run), strict=True))
    allowed = set.intersection(*(one.across for one in run))
    return {n for n in allowed if max(held[n]) - min(held[n]) <= STRAY}


def marks(box: Box) -> tuple[float, ...]:
    """What each of ACROSS, and then of DOWN, holds in place."""
    return box.x, box.center[0], box.right, box.y, box.center[1], box.bottom
