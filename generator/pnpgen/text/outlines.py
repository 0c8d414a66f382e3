"""Where the letters of a setting really put ink, which is less than the room of their lines."""

from collections.abc import Iterator

from pnpgen.graphics.contours import contours
from pnpgen.graphics.geometry import MM_PER_PT, Matrix, Path, Point
from pnpgen.graphics.pen import Pen
from pnpgen.text.setting import Setting
from pnpgen.text.shaping import runs_of
from pnpgen.text.typeface import Typeface

SLANT = 0.2  # across for each step up: about 11 degrees, as italics lean


def letter_outlines(setting: Setting) -> Iterator[list[Point]]:
    """Of a setting in one size, as each `Lettering` has."""
    em = setting.size * MM_PER_PT
    for line in setting.lines:
        x = line.x
        for run in runs_of(line.words):
            pen, scale = x, em / run.typeface.em
            for glyph in run.glyphs:
                at = pen + glyph.right * em, line.baseline - glyph.up * em
                matrix = Matrix(scale, 0, SLANT * scale * run.typeface.slanted, -scale, *at)
                path = matrix.then(line.turning).path(_glyph_path(run.typeface, glyph.id))
                yield from (contour.points for contour in contours(path))
                pen += glyph.advance * em
            x += run.width * em


def _glyph_path(typeface: Typeface, glyph: int) -> Path:
    pen = Pen()
    typeface.font.draw_glyph_with_pen(glyph, pen)
    return tuple(pen)
