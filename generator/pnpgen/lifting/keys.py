"""The keys of a text that sets a paragraph again, as they are written.

A turned text has the box that it would have upright, about the same centre, and `rotate`.
"""

import math
import re
from itertools import pairwise
from statistics import median

from pnpgen.files.scalars import as_number
from pnpgen.files.values import Plain
from pnpgen.graphics.geometry import Box
from pnpgen.lifting.words import Paragraph, Style, onto_card

Keys = dict[str, str]

ACROSS = ("left", "center", "right")
DOWN = ("top", "middle", "bottom")
_NEAR = 4  # mm
SMALLEST = 4  # pt, under which a text is `tiny-text`
# What a text has unless it says otherwise.
UNSAID = {"weight": "400", "italic": "false", "color": "#000000", "stroke": "none"}
UNSAID |= {"font": "Fira Sans", "stroke_width": "0", "letter_spacing": "0", "line_height": "1.2"}
UNSAID |= {"align": "left", "valign": "top", "rotate": "0", "gap": "0"}
# How far a number may be from the usual one, for a reader's noise. A size's is a share of it.
_NOISE = {"size": 0.04, "weight": 100, "stroke_width": 0.1, "letter_spacing": 0.03}
_NOISE |= {"line_height": 0.06, "gap": 0.6}
_COLOR = re.compile("#[0-9a-f]{6}")
_COLOR_NOISE = 36  # out of 255


def number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:g}"


def keys_of(style: Style) -> Keys:
    return {
        "font": style.font,
        "size": number(style.size),
        "weight": str(style.weight),
        "italic": str(style.italic).lower(),
        "color": style.color,
        "stroke": style.stroke or "none",
        "stroke_width": number(style.stroke_width if style.stroke else 0, 2),
        "letter_spacing": number(min(max(style.letter_spacing, -0.2), 2), 2),
    }


def paragraph_keys(paragraph: Paragraph) -> Keys:
    """Only several lines tell a `line_height`."""
    baselines = [median(word.baseline for word in line) for line in paragraph.lines]
    pitches = [(below - above) / paragraph.style.em for above, below in pairwise(baselines)]
    pitch = {"line_height": number(min(max(median(pitches), 0.8), 2.5), 2)} if pitches else {}
    return keys_of(paragraph.style) | pitch


def is_near(key: str, one: str, other: str) -> bool:
    if _COLOR.fullmatch(one) and _COLOR.fullmatch(other):
        return math.dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:])) <= _COLOR_NOISE
    first, second = as_number(one), as_number(other)
    if first is None or second is None:
        return one == other
    return abs(first - second) <= _NOISE.get(key, 0) * (second if key == "size" else 1)


def min_size(size: float) -> str:
    """Half, but legible; or if it was hardly that, still with room for a longer language."""
    return number(math.floor(max(size / 2, min(SMALLEST, 0.6 * size), 1) * 2) / 2)


def line_edges(paragraph: Paragraph) -> list[tuple[float, float, float]]:
    """The left end, the middle and the right end of each line."""
    ends = ((min(w.x for w in line), max(w.right for w in line)) for line in paragraph.lines)
    return [(left, (left + right) / 2, right) for left, right in ends]


def alignments(paragraph: Paragraph) -> set[int]:
    """Those of ACROSS that its lines allow. An indented first line is no sign of any."""
    spreads = [max(edge) - min(edge) for edge in zip(*line_edges(paragraph), strict=True)]
    return {n for n in range(3) if spreads[n] < 0.4 * paragraph.style.em} or {0}


def is_justified(paragraph: Paragraph) -> bool:
    ends = [right for _, _, right in line_edges(paragraph)[:-1]]
    is_flush = len(ends) > 1 and max(ends) - min(ends) < 0.08 * paragraph.style.em
    return is_flush and 0 in alignments(paragraph)


def upright(box: Box, turn: float) -> Box:
    """From where words with that turn are placed, to an element's `box`."""
    return Box(*onto_card(turn).point(box.center), 0, 0).centered(box.size)


def placing(box: Box, turn: float) -> dict[str, Plain]:
    """Of a box that is placed like words with that turn."""
    return {"box": [number(n) for n in upright(box, turn)], "rotate": number(turn % 360)}


def said(keys: dict[str, Plain]) -> dict[str, Plain]:
    return {key: value for key, value in keys.items() if UNSAID.get(key) != value}


def text_element(paragraph: Paragraph, field: str, drawn: Box) -> dict[str, Plain]:
    """For one paragraph, in a box that was drawn round it on the card."""
    words, size = paragraph.box, paragraph.style.size
    room = onto_card(-paragraph.turn).box(drawn)
    across = anchor(alignments(paragraph), words.x - room.x, room.right - words.right)
    down = anchor({0, 1, 2}, words.y - room.y, room.bottom - words.bottom)
    x, width = stretch(across, (words.x, words.right), (room.x, room.right))
    y, height = stretch(down, (words.y, words.bottom), (room.y, room.bottom))
    keys = {"text": f"${field}", **placing(Box(x, y, width, height), paragraph.turn)}
    keys |= paragraph_keys(paragraph)
    return said(keys | {"min_size": min_size(size), "align": ACROSS[across], "valign": DOWN[down]})


def anchor(allowed: set[int], before: float, after: float) -> int:
    """The start, middle or end, by the room on each side. Words lean on the side that is near."""
    is_centred = abs(before - after) <= max(1, 0.2 * (before + after))
    if is_centred or before > after > _NEAR:
        return min(allowed, key=(1, 0, 2).index)
    return min(allowed) if before < after else max(allowed)


def stretch(
    anchor: int, words: tuple[float, float], room: tuple[float, float]
) -> tuple[float, float]:
    """The start and length of the most of the room in which the words stay where they are."""
    before, after = max(words[0] - room[0], 0), max(room[1] - words[1], 0)
    before, after = ((0, after), (min(before, after),) * 2, (before, 0))[anchor]
    length = words[1] - words[0] + before + after
    spare = 0.1  # so that rounding shrinks nothing
    return words[0] - before - spare * anchor / 2, length + spare
