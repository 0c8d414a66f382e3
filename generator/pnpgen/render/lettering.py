"""Lines of glyphs -> the text operators of a content stream."""

import itertools
import re
from collections.abc import Callable
from operator import attrgetter

from pnpgen.graphics.geometry import MM_PER_PT, Matrix
from pnpgen.graphics.paints import Paint
from pnpgen.layout.faces import Lettering, point_text
from pnpgen.render.fonts import Glyphs
from pnpgen.text.outlines import SLANT
from pnpgen.text.setting import Line, Setting
from pnpgen.text.shaping import runs_of

SetColors = Callable[[Paint | None, Paint | None], str]  # the operators for a fill and a stroke
_THICKENING = 0.03  # of the type size
_EMPTY_STRING = re.compile(r"\(\)(?<=[\d\[]\(\))")  # and not an escaped bracket that ends a string
_SLANTED = attrgetter("slanted")


def write_lettering(lettering: Lettering, glyphs: Glyphs, set_colors: SetColors) -> str:
    setting = lettering.setting
    if not setting.lines:
        return ""
    em = setting.size * MM_PER_PT
    lines = glyphs.written(lettering, lambda: _lines(setting, em, glyphs))
    text = f"BT/{glyphs.font(setting.lines[0].words[0].home).name} 1 Tf "
    drawn = ""
    if lettering.stroke:
        # The outline lies under the letters, which hide its inner half, and more if thickened.
        width = 2 * lettering.width
        thin, thick = f"{width:.3f} w", f"{width + _THICKENING * em:.3f} w"
        outline = lines.replace("]TJ 2 Tr[", f"]TJ {thick}[").replace("]TJ 0 Tr[", f"]TJ {thin}[")
        drawn = f"q {set_colors(None, lettering.stroke)}{thin} 1 j 1 Tr {text}{outline}ET Q\n"
    if color := lettering.color:
        pen = (
            f"{set_colors(color, color)}{_THICKENING * em:.3f} w "
            if " Tr[" in lines
            else set_colors(color, None)
        )
        filled = f"q {pen}{text}{lines}ET Q\n"
        # Outlined text must copy once. It is the second that is marked, as PDFium skips a repeat.
        drawn += f"/Artifact<</ActualText()>>BDC {filled}EMC\n" if drawn else filled
    return drawn


def _lines(setting: Setting, em: float, glyphs: Glyphs) -> str:
    scale, lines = _text_scale(em), ""
    for line in setting.lines:
        x, y, words, turn = line
        upright = glyphs.line(words)  # first, since it is what finds a slanted font
        if turn or (glyphs.has_slanted and any(map(_SLANTED, words))):
            lines += _leaning(line, em, glyphs)
        else:
            lines += f"{scale} {point_text(x, y)} Tm{upright}\n"
    return _EMPTY_STRING.sub(" ", lines)  # PDFium loses the moves beside one


def _leaning(line: Line, em: float, glyphs: Glyphs) -> str:
    """Only a new text matrix can slant or turn, and it must say again where the text has got to."""
    x, y, words, turn = line
    written, turned = "", Matrix.turn(turn, (x, y))
    for slanted, alike in itertools.groupby(runs_of(words), key=lambda run: run.typeface.slanted):
        runs = list(alike)
        matrix = f"{_text_scale(em, slanted, turn)} {point_text(*turned.point((x, y)))}"
        written += f"{matrix} Tm{glyphs.runs(runs, words[0].home)}\n"
        x += em * sum(run.width for run in runs)
    return written


def _text_scale(em: float, slanted: bool = False, turn: float = 0) -> str:
    if turn:
        a, b, c, d, _, _ = Matrix(em, 0, SLANT * em * slanted, -em).then(Matrix.turn(turn, (0, 0)))
        return f"{a:.4f} {b:.4f} {c:.4f} {d:.4f}"
    shear = f"{SLANT * em:.4f}" if slanted else "0"
    return f"{em:.4f} 0 {shear} {-em:.4f}"
