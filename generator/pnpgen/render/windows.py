"""Which parts of strangers' pages a document shows, through all of its clips."""

from collections import defaultdict
from collections.abc import Iterable

from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Path, bounds
from pnpgen.layout.faces import Face, Group, Image, Mark, Silhouette, Stamp
from pnpgen.pictures.picture import PageDrawing


def shown_parts(pages: Iterable[Face]) -> dict[Image, set[Box]]:
    """In shares of each picture, from its top left."""
    parts: dict[Image, set[Box]] = defaultdict(set)

    def visit(marks: Iterable[Mark], view: Box, matrix: Matrix = IDENTITY, clip: Path = ()) -> None:
        if not matrix.scale:
            return
        view = matrix.inverse.box(view)
        view = view.overlap(bounds(clip)) if clip else view
        for mark in marks if min(view.size) > 0 else ():
            if isinstance(mark, Stamp):
                visit(mark.face.marks, view, mark.matrix, mark.clip)
            elif isinstance(mark, Group):
                visit(mark.marks + mark.mask, view, mark.matrix, mark.clip)
            elif isinstance(mark, Silhouette):
                visit(mark.marks, view)
            elif isinstance(mark, Image) and isinstance(mark.picture, PageDrawing):
                shown = view.overlap(mark.window)
                if min(shown.size) > 0:
                    parts[mark].add(Box(*(round(share, 6) for share in mark.in_shares(shown))))

    for page in set(pages):
        visit(page.marks, Box(0, 0, *page.size))
    return parts
