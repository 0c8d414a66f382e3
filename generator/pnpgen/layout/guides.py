"""How cuts, folds and glue look, wherever they are printed."""

from collections.abc import Iterable

from pnpgen.content.scalars import BLACK, Color
from pnpgen.geometry import Box, Matrix, Path, Point, polyline
from pnpgen.layout.designs import Studio
from pnpgen.layout.faces import Group, Mark, Shape, bounds
from pnpgen.resolve.elements import TextStyle
from pnpgen.translate.phrases import Phrase

SMALL_PRINT = TextStyle(
    size=6.5, min_size=5, color=Color.grey(0.2), valign="middle", hyphenate=False
)
_HALO = Color.grey(0.9)  # keeps a line in sight on dark art
_HATCH_PITCH = 1.6


def lines(pairs: Iterable[tuple[Point, Point]]) -> Path:
    return tuple(segment for pair in pairs for segment in polyline(pair))


def hairline(path: Path, on_dark: bool = False) -> Shape:
    """Along the cut of a flat piece: faint, because half of it stays on the piece."""
    return Shape(path, stroke=Color.grey(0.9 if on_dark else 0.55), width=0.12)


def cut_line(path: Path) -> tuple[Shape, ...]:
    return Shape(path, stroke=_HALO, width=0.36), Shape(path, stroke=BLACK, width=0.2)


def fold_line(path: Path) -> tuple[Shape, ...]:
    dash = (1.4, 1.2)
    return Shape(path, None, _HALO, 0.3, dash), Shape(path, None, Color.grey(0.25), 0.15, dash)


def glue_area(path: Path, studio: Studio) -> tuple[Mark, ...]:
    box = bounds(path)
    starts = (
        box.x + step * _HATCH_PITCH
        for step in range(int((box.width + box.height) / _HATCH_PITCH) + 1)
    )
    hatch = lines([((x, box.y), (x - box.height, box.bottom)) for x in starts])
    return (
        Shape(path, Color.grey(1)),
        Group((Shape(hatch, stroke=Color.grey(0.78), width=0.15),), clip=path),
        caption(studio.edition.phrase(Phrase.GLUE), box, studio),
    )


def caption(text: str, box: Box, studio: Studio) -> Mark:
    """A few words along the box's longer side."""
    style = SMALL_PRINT._replace(align="center", weight=600)
    lying = max(box.size), min(box.size)
    marks = studio.painter.label(text, Box(0, 0, *lying), style)
    return Group(marks, Matrix.placing(lying, box, 0 if lying == box.size else 270))
