"""The colours of a low-ink print, which depend on how much paper each one covers."""

import math

from pnpgen.graphics.colors import Color

DETAIL = 2.0  # mm²; an area no larger keeps its colour
LARGE_AREA = 50.0  # mm²; from here on it is palest
_GROUND = 1500.0  # mm²; a larger area is a background, and goes
_PALEST = 0.15  # the share of its ink that an area keeps
NEARLY_PAPER, NEARLY_WHITE = 0.84, 0.95  # an area lighter than the first is left as bare paper
PALE = 0.75  # what is lighter hardly shows on bare paper
_VIVID = 0.2  # between a colour's strongest channel and its weakest
ADDED_LINE = 0.12  # mm: the line that is drawn round a paled area
_LINE = 0.2  # mm: a fine line
BAND = 0.65  # mm: a line as wide as this is paled like an area
ICON_SIZE = 5.0  # mm: a picture no larger is read like a letter, and stays as it is
LARGEST_SYMBOL = 45.0  # mm: a larger picture is scenery


def letter_tone(color: Color) -> Color:
    """Pale words stood on a dark ground, which is gone."""
    return darkened(color, 0.15 if color.lightness > PALE else 0.35)


def symbol_tone(color: Color) -> Color:
    """A vivid one keeps its hue, since that may be what tells two players apart."""
    is_vivid = max(color.rgb) - min(color.rgb) > _VIVID
    return darkened(color, 0.65) if is_vivid else letter_tone(color)


def fill_tone(color: Color, area: float) -> Color:
    size = min(1, math.log(max(area, DETAIL) / DETAIL) / math.log(LARGE_AREA / DETAIL))
    if area > _GROUND or (size > 0.5 and color.lightness > NEARLY_PAPER):
        return color.paled(0)
    return color.paled(_PALEST**size)


def line_tone(color: Color, width: float) -> Color:
    """A band, such as an arm drawn with one stroke, is an area."""
    if width < BAND:
        return color.paled(0.8)
    return color.paled(max(_PALEST, _LINE / width) if color.lightness < NEARLY_PAPER else 0)


def thinned(width: float) -> float:
    return min(width, max(_LINE, 0.55 * width)) if width < BAND else width


def outline_tone(fill: Color, area: float) -> Color:
    """Pale scenery gets a pale outline; all else one that shows on bare paper."""
    return darkened(fill, 0.8 if fill.lightness > PALE and area > 2 * LARGE_AREA else 0.5)


def darkened(color: Color, lightness: float) -> Color:
    if color.lightness <= lightness:
        return color
    red, green, blue = (channel * lightness / color.lightness for channel in color.rgb)
    return Color(red, green, blue, color.alpha)
