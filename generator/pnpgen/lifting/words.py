"""What is read off a card. Lengths are mm on the upright card, from its top left.

Words that are turned are placed as if the card had been turned back, about that corner, until they
read from left to right.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix
from pnpgen.text.setting import ASCENT, DESCENT


class Style(NamedTuple):
    """Its fields are keys of a text."""

    font: str  # the nearest of our families
    size: float  # pt
    weight: int = 400
    italic: bool = False
    color: str = "#000000"
    stroke: str = ""
    stroke_width: float = 0
    letter_spacing: float = 0
    background: str = ""

    @property
    def em(self) -> float:
        return self.size * MM_PER_PT


@dataclass(frozen=True, eq=False)
class Icon:
    """A small picture within a line."""

    data: bytes  # a file that is ICON_SIZE type sizes high, with a clear ground
    suffix: str
    likeness: Image.Image  # in RGB, on mid grey: to tell which icons of a deck are the same


class Word(NamedTuple):
    """Or a part of one, if its style changes; or an icon, which has no text."""

    text: str
    x: float
    baseline: float
    width: float
    style: Style
    turn: float = 0  # clockwise degrees
    is_spaced: bool = True  # from the word before it on its line
    icon: Icon | None = None
    is_doubtful: bool = False
    is_underlined: bool = False
    radius: float = 0  # of the curve that it lay on; less than 0 if the middle of that was above it
    erased: tuple[
        Erasure, ...
    ] = ()  # of a PDF's: each of its glyphs, and the shapes that go with it

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def box(self) -> Box:
        """The room that a line of ours takes."""
        em = self.style.em
        return Box(self.x, self.baseline - ASCENT * em, self.width, (ASCENT + DESCENT) * em)

    @property
    def on_card(self) -> Box:
        return onto_card(self.turn).box(self.box) if self.turn else self.box


class Span(NamedTuple):
    """Some of a paragraph's text, as a reader would copy it."""

    text: str  # it may hold line breaks
    style: Style
    icon: Icon | None = None
    shift: int = 0  # 1 is raised, and -1 lowered
    is_underlined: bool = False


class Paragraph(NamedTuple):
    lines: Sequence[Sequence[Word]]  # as they lay
    spans: Sequence[Span]
    style: Style  # that the spans' own are told apart from
    erased: Sequence[Erasure] = ()  # where its words were in the original

    @property
    def words(self) -> list[Word]:
        return [word for line in self.lines for word in line]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def turn(self) -> float:
        return self.lines[0][0].turn

    @property
    def radius(self) -> float:
        return self.lines[0][0].radius

    @property
    def box(self) -> Box:
        return Box.union(word.box for word in self.words)

    @property
    def on_card(self) -> Box:
        return onto_card(self.turn).box(self.box)

    @property
    def is_doubtful(self) -> bool:
        return any(word.is_doubtful for word in self.words)


class Lifted(NamedTuple):
    """One side of a card, taken apart."""

    paragraphs: Sequence[Paragraph]
    ground: Image.Image  # the upright card without them, in RGB
    wordless: bytes = b""  # a PNG to print in its place, if they could only be painted out


@lru_cache
def onto_card(turn: float) -> Matrix:
    """From where words with that turn are placed."""
    return Matrix.turn(turn, (0, 0))
