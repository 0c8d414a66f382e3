"""Text that has been fitted into a box. Lengths are mm."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from pnpgen.format.markup import PLAIN, Look
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix
from pnpgen.text.shaping import Word

# A line's room above and below its baseline. It holds accented capitals, and centres plain ones.
ASCENT, DESCENT = 0.95, 0.25
_IS_PLAIN = attrgetter("is_plain")


class Line(NamedTuple):
    x: float
    baseline: float
    words: Sequence[Word]
    turn: float = 0  # about its start

    @property
    def is_plain(self) -> bool:
        """It has no icon, and no word with a look of its own."""
        return all(map(_IS_PLAIN, self.words))

    @property
    def turning(self) -> Matrix:
        return Matrix.turn(self.turn, (self.x, self.baseline)) if self.turn else IDENTITY


class InlineIcon(NamedTuple):
    name: str
    box: Box
    look: Look = PLAIN
    turn: float = 0  # about its centre


class Setting(NamedTuple):
    size: float  # pt
    lines: tuple[Line, ...]
    extent: Box  # of the lines
    fits: bool  # if not, it is cut short
    icons: Sequence[InlineIcon] = ()
    missing: str = ""  # letters that no font has
    doubts: Sequence[str] = ()  # what looks like mistyped markup
    nudge: float = 0  # how far its lines moved, because their last letters' spacing is not counted
    rules: tuple[Box, ...] = ()  # each <hr>
    is_styled: bool = False  # some words have a look of their own

    @property
    def thickened(self) -> bool:
        words = (word for line in self.lines for word in line.words)
        return any(run.typeface.thickened and run.glyphs for word in words for run in word.runs)
