"""Where the letters of a setting really put ink, which is less than the room of their lines."""

from collections.abc import Iterator

from pnpgen.graphics.contours import contours
from pnpgen.graphics.geometry import CLOSE, MM_PER_PT, Matrix, Path, Point, Segment
from pnpgen.text.setting import Setting
from pnpgen.text.shaping import runs_of
from pnpgen.text.typeface import Typeface

SLANT = 0.2  # across for each step up: about 11 degrees, as italics lean


def letter_outlines(setting: Setting) -> Iterator[list[Point]]:
    """Of a setting in one size, as each `Lettering` has."""
    em = setting.size * MM_PER_PT
    for x, baseline, words, turn in setting.lines:
        turned = Matrix.turn(turn, (x, baseline))
        for run in runs_of(words):
            pen, scale = x, em / run.typeface.em
            for glyph in run.glyphs:
                at = pen + glyph.right * em, baseline - glyph.up * em
                matrix = Matrix(scale, 0, SLANT * scale * run.typeface.slanted, -scale, *at)
                path = matrix.then(turned).path(_glyph_path(run.typeface, glyph.id))
                yield from (contour.points for contour in contours(path))
                pen += glyph.advance * em
            x += run.width * em


def _glyph_path(typeface: Typeface, glyph: int) -> Path:
    pen = _Pen()
    typeface.font.draw_glyph_with_pen(glyph, pen)
    return tuple(pen)


class _Pen(list[Segment]):
    def moveTo(self, point: Point) -> None:
        self.append(("M", (point,)))

    def lineTo(self, point: Point) -> None:
        self.append(("L", (point,)))

    def curveTo(self, *points: Point) -> None:
        self.append(("C", points))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        (u, v), start = handle, self[-1][1][-1]
        self.curveTo(*(((x + 2 * u) / 3, (y + 2 * v) / 3) for x, y in (start, end)), end)

    def closePath(self) -> None:
        self.append(CLOSE)
