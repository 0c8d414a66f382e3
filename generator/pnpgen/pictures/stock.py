"""A stock icon or an emoji, as the source of an SVG."""

from functools import cache

import uharfbuzz as hb
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen

from pnpgen.files import stock
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box
from pnpgen.pictures import game_icons
from pnpgen.pictures.svg.tree import NAMESPACE

_WEIGHT = 600  # of the line icons, so that they hold their own beside the solid ones
_SIDE = 96  # px: an inch, where a picture prints at its own size
_ROUNDING = 0.001  # of its side


def stock_svg(path: Text) -> bytes:
    name = path.removeprefix(stock.PREFIX)
    if not (icon := stock.find(name)):
        raise stock.unknown_icon(name, path.place)
    if icon.set is stock.EMOJI:
        return stock.emoji_svg(icon.letters)
    if icon.set is stock.GAME:
        return _svg(game_icons.VIEW, "", game_icons.path_data(icon.letters))
    font, pen = _font(icon.set.file), SVGPathPen(None, lambda number: f"{number:.1f}")
    glyph = font.get_nominal_glyph(ord(icon.letters))
    if not glyph or not (view := _square_round(font, glyph)):
        raise stock.unknown_icon(name, path.place)
    font.draw_glyph_with_pen(glyph, pen)
    return _svg(view, 'transform="scale(1 -1)" ', pen.getCommands())


def _svg(view: Box, transform: str, path_data: str) -> bytes:
    return (
        f'<svg xmlns="{NAMESPACE}" width="{_SIDE}" height="{_SIDE}" '
        f'viewBox="{" ".join(map(str, view))}">'
        f'<path {transform}fill="currentColor" d="{path_data}"/></svg>'
    ).encode()


def _square_round(font: hb.Font, glyph: int) -> Box | None:
    """With y down. The box that the font stores serves only if the outline keeps within it."""
    font.draw_glyph_with_pen(glyph, outline := BoundsPen(None))
    if not outline.bounds:
        return None
    left, bottom, right, top = outline.bounds
    drawn, ink = Box(left, -top, right - left, top - bottom), font.get_glyph_extents(glyph)
    stored, whole = (
        box.centered((max(box.size), max(box.size)))
        for box in (Box(ink.x_bearing, -ink.y_bearing, ink.width, -ink.height), drawn)
    )
    return stored if drawn.overhang(stored) <= _ROUNDING * stored.width else whole


@cache
def _font(file: str) -> hb.Font:
    font = hb.Font(hb.Face(stock.path_of(file).read_bytes()))
    font.set_variations({"wght": _WEIGHT})
    return font
