"""The printer's test sheet, and the correction that follows from what is read off it.

The back is a plain cross through the middle of the page, which lies alike however the sheet turns
over. The front has three stairs of dashes, each a little further from where the cross should be.
"""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from pnpgen.files.folder import Folder
from pnpgen.graphics.colors import BLACK, Color
from pnpgen.graphics.geometry import Box, Matrix, Point, Size, rectangle
from pnpgen.impose.frames import flips_sideways
from pnpgen.layout.faces import Face, Group, Lettering, Mark, Shape
from pnpgen.locations import BUNDLED_FONTS
from pnpgen.options import FLIPS, OptionError, Paper, PrintOptions
from pnpgen.pieces import guides
from pnpgen.resolve.elements import TextStyle
from pnpgen.text.fonts import Fonts
from pnpgen.text.typesetter import Typesetter
from pnpgen.translate.sentences import Sentence

RULER = 70
REACH = 4.0  # of the stairs, either way
_STEP, _DASH, _PEN = 0.2, 2.05, 0.25
_SPREAD = 82.0  # from the middle of the page to the middle of stairs A and B
_MOST_EDGE, _EDGE_BOX = 15, 4.6
_BANK_CARD = 54.0
_SMALLEST = 200, 270
_BODY = TextStyle(size=9.5, line_height=1.3, hyphenate=False)
_NUMBER = TextStyle(size=7.5, min_size=7.5, align="center", valign="middle")
_TITLE = _BODY._replace(size=19, weight=700, color=Color(0.16, 0.25, 0.42))


class Words(StrEnum):
    TITLE = "Printer test"
    INTRO = (
        "Print this on <b>both sides</b> of one sheet of plain paper, at <b>actual size "
        "(100%)</b>, just as you will print games. Then read steps 1 to 4."
    )
    TO_PAGE = "Go back to pnpgen in your browser, and type in what you read under <b>“$label”</b>."
    TO_COMMAND = "This command asks for what you read:"
    DIALOG = "Measure your printer"
    SCALE = (
        "<b>1. Scale.</b> Measure the line below: it should be $length mm long. With no "
        "ruler at hand, the short side of a bank card just fills the bracket. If not, print "
        "again without “fit to page”."
    )
    BANK_CARD = "a bank card"
    EDGES = (
        "<b>2. Edges.</b> At each edge of the paper, find the <b>smallest number whose box "
        "is whole</b>. That many millimetres are out of your printer’s reach."
    )
    FLIP = (
        "<b>3. Flip edge.</b> Hold the sheet against a lamp or a window, with this side "
        "towards you. Which word shines through the frame, $long or $short?"
    )
    LONG = "LONG"
    SHORT = "SHORT"
    BACKS = (
        "<b>4. Backs.</b> Still against the light, a long line crosses each of the stairs "
        "A, B and C. On each, find the <b>dash that lies right on the line</b>, and note its "
        "number with its sign. Between two dashes, take the number between."
    )
    MEANING = (
        "Three zeros mean that backs meet their fronts. Equal numbers on A and B are a shift "
        "sideways, C is a shift up or down, and a difference between A and B is a skew. "
        "pnpgen will cancel them all."
    )

    def said(self, language: str, **values: object) -> str:
        return Sentence(self, values).said(language)


class Correction(NamedTuple):
    offset: Point
    skew: float


def correction(a: float, b: float, c: float, paper: Paper, flip: str) -> Correction:
    """What moves the back's cross from these three dashes to the middle of the front."""
    (ax, ay), (bx, by), (cx, cy) = _dash("A", a), _dash("B", b), _dash("C", c)
    slope = (ax - bx) / (by - ay)
    x = (ax + slope * (ay - cy) + slope**2 * cx) / (1 + slope**2)
    skew = math.degrees(math.atan(slope))
    right, down = Matrix.turn(-skew, (0, 0)).point((x, cy + slope * (x - cx)))
    # That is as seen from the front; on the back's own page it is mirrored.
    sideways = flips_sideways(PrintOptions(paper, flip=flip))
    offset = (right, -down) if sideways else (-right, down)
    # Adding 0 turns -0.0 into 0.0, which would else be shown with its sign.
    return Correction((round(offset[0], 2) + 0, round(offset[1], 2) + 0), round(skew, 3) + 0)


def stairs_for(wanted: tuple[Sequence[float], float], paper: Paper, flip: str) -> list[float]:
    """The readings whose correction is just that offset and skew, if the stairs have such."""
    (right, down), skew = wanted
    sideways = flips_sideways(PrintOptions(paper, flip=flip))
    x, y = Matrix.turn(skew, (0, 0)).point((right, -down) if sideways else (-right, down))
    slope, run = math.tan(math.radians(skew)), _DASH / _STEP
    exact = (
        (x + slope * (y + _SPREAD)) / (1 + slope * run),
        (x + slope * (y - _SPREAD)) / (1 + slope * run),
        (y - slope * x) / (1 - slope * run),
    )
    for digits in (1, 2):
        a, b, c = found = [round(mm, digits) + 0 for mm in exact]
        if max(map(abs, found)) <= REACH and correction(a, b, c, paper, flip) == wanted:
            return found
    return []


def calibration_sheet(paper: Paper, language: str, is_for_page: bool) -> list[Face]:
    width, height = paper.size
    if width < _SMALLEST[0] or height < max(width, _SMALLEST[1]):
        raise OptionError("the test sheet needs upright paper that is as large as A4 or Letter")
    sheet, middle = _TestSheet(paper, language), Matrix.move(width / 2, height / 2)
    return [
        Face(paper.size, (Group(tuple(sheet.front(is_for_page)), middle), *sheet.edges())),
        Face(paper.size, (Group(tuple(sheet.back()), middle),)),
    ]


def _dash(stair: str, reading: float) -> Point:
    """Its centre, from the middle of the page."""
    along = reading / _STEP * _DASH
    if stair == "C":
        return along, reading
    return reading, along - _SPREAD if stair == "A" else along + _SPREAD


class _TestSheet:
    """But for the edges, all is measured from the middle of the page."""

    _WINDOW = Box(-80, 41, 44, 14)

    def __init__(self, paper: Paper, language: str) -> None:
        self._paper, self._language = paper, language
        self._type = Typesetter(Fonts(Folder(BUNDLED_FONTS), language), language, (), False)

    def front(self, is_for_page: bool) -> Iterator[Mark]:
        say = self._say
        then = say(Words.TO_PAGE, label=say(Words.DIALOG)) if is_for_page else self._command()
        yield self._text(say(Words.TITLE), Box(-82, -116, 66, 10), _TITLE)
        yield self._text(f"{say(Words.INTRO)}<br><br>{then}", Box(-82, -105, 66, 60))
        yield self._text(say(Words.SCALE, length=RULER), Box(16, -105, 68, 29))
        yield from self._ruler(14, -72)
        yield self._text(say(Words.EDGES), Box(16, -44, 68, 30))
        flip = say(Words.FLIP, long=say(Words.LONG), short=say(Words.SHORT))
        yield self._text(flip, Box(-80, 18, 64, 22))
        yield Shape(rectangle(self._WINDOW, 2), stroke=BLACK)
        yield self._text(f"{say(Words.BACKS)}<br><br>{say(Words.MEANING)}", Box(18, 18, 64, 80))
        for stair, (x, y) in (("A", (-22, -126)), ("B", (-20, 78)), ("C", (-54, -4))):
            yield self._text(stair, Box(x, y, 8, 8), _TITLE._replace(size=15, align="center"))
            yield from self._stair(stair)

    def back(self) -> Iterator[Mark]:
        half = REACH / _STEP * _DASH + 3
        upright = [((0, y - half), (0, y + half)) for y in (-_SPREAD, _SPREAD)]
        cross = guides.lines([*upright, ((-half, 0), (half, 0))])
        yield Shape(cross, stroke=BLACK, width=_PEN)
        for flip in FLIPS:  # in mirror writing, and behind the frame if the sheet turns that way
            style = _NUMBER._replace(size=26, weight=800)
            mirror = Matrix(-1, 0, 0, 1) if flip == "long" else Matrix(1, 0, 0, -1)
            yield Group((self._text(self._say(Words[flip.upper()]), self._WINDOW, style),), mirror)

    def edges(self) -> Iterator[Mark]:
        width, height = self._paper.size
        for mm in range(1, _MOST_EDGE + 1):
            along, far = 14 + mm * (_EDGE_BOX + 0.2), mm + _EDGE_BOX
            corners = (
                (width - along - _EDGE_BOX, mm),
                (width - far, height - along - _EDGE_BOX - 4),
                (along, height - far),
                (mm, height / 2 - along + 42),
            )
            for x, y in corners:
                box = Box(x, y, _EDGE_BOX, _EDGE_BOX)
                yield Shape(rectangle(box.grown(-0.1)), stroke=BLACK, width=0.2)
                yield self._text(str(mm), box, _NUMBER)

    def _command(self) -> str:
        lines = [f"{self._say(Words.TO_COMMAND)}<br><b>pnpgen calibrate --name home"]
        lines += [f"--paper {self._paper.name}"] * (self._paper.name != "a4")
        lines += [f"--lang {self._language}"] * (self._language != "en")
        return "<br>".join(lines) + "</b>"

    def _say(self, words: Words, **values: object) -> str:
        return words.said(self._language, **values)

    def _stair(self, stair: str) -> Iterator[Mark]:
        steps = round(REACH / _STEP)
        for step in range(-steps, steps + 1):
            reading, side = step * _STEP, 1 if step % 2 else -1
            x, y = _dash(stair, reading)
            size: Size = (_DASH - 0.3, _PEN) if stair == "C" else (_PEN, _DASH - 0.3)
            yield Shape(rectangle(Box(x, y, 0, 0).centered(size)), BLACK)
            words = f"{reading:+.1f}".replace("-", "−") if step else "0"
            aside = side * 5.2
            label = Box(x, y, 0, 0).centered((8, 3.4))
            placed = (
                Matrix.turn(-90, (x, y)).then(Matrix.move(0, aside))
                if stair == "C"
                else Matrix.move(aside, 0)
            )
            style = _NUMBER._replace(align="left" if (side > 0) != (stair == "C") else "right")
            yield Group((self._text(words, label, style),), placed)

    def _ruler(self, x: float, y: float) -> Iterator[Mark]:
        ticks = [
            ((x + mm, y), (x + mm, y - (3 if mm % 10 == 0 else 1.5))) for mm in range(RULER + 1)
        ]
        ends = (x, x + _BANK_CARD)
        bracket = [((end, y + 8), (end, y + 14)) for end in ends]
        spans = [((x, y), (x + RULER, y)), ((ends[0], y + 14), (ends[1], y + 14))]
        yield Shape(guides.lines([*ticks, *bracket, *spans]), stroke=BLACK, width=0.15)
        yield self._text(f"{RULER} mm", Box(x, y + 0.5, RULER, 4), _NUMBER)
        yield self._text(self._say(Words.BANK_CARD), Box(x, y + 9, _BANK_CARD, 4), _NUMBER)

    def _text(self, text: str, box: Box, style: TextStyle = _BODY) -> Mark:
        return Lettering(self._type.set(text, box, style), style.color)
