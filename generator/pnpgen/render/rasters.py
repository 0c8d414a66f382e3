"""What a PNG is to show. Each is drawn from a PDF, so that it looks exactly like the print."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pnpgen import limits
from pnpgen.diagnostics import NOWHERE
from pnpgen.graphics.colors import BLACK, WHITE
from pnpgen.graphics.geometry import MM_PER_INCH, Box, Matrix, Outline, Size, rectangle
from pnpgen.layout.faces import Face, Shape, Stamp, digest
from pnpgen.render.pdf import render_pdf
from pnpgen.render.worker import Pixels, Task

# Pages are scaled to this, so that the renderer keeps photos as fine as the pixels need.
_PAGE_DPI = 300


class View(NamedTuple):
    """A face, turned, in the middle of a window. The window may show its bleed."""

    face: Face
    window: Size
    turn: int = 0

    @classmethod
    def of(cls, face: Face) -> Self:
        return cls(face, face.size)

    def page(self, pixels: Pixels) -> Face:
        size = pixels[0] * MM_PER_INCH / _PAGE_DPI, pixels[1] * MM_PER_INCH / _PAGE_DPI
        window = Box(0, 0, *self.window)
        placed = Matrix.placing(self.face.size, window.centered(self.face.size), self.turn)
        matrix = placed.then(Matrix.onto(self.window, Box(0, 0, *size)))
        return Face(size, (Stamp(self.face, matrix, ()),))


class Raster(NamedTuple):
    """One PNG: a grid of equal cells, which are filled row by row."""

    views: tuple[View | None, ...]
    cell: Pixels
    columns: int = 1
    cut: Outline | None = None  # what lies outside it, in each cell, is clear
    dpi: float | None = None  # for the file's header

    @classmethod
    def cut_out(cls, face: Face, outline: Outline, dpi: float) -> Self:
        cut = None if outline.shape == "square" else outline
        return cls((View.of(face),), pixels_at(face.size, dpi), cut=cut, dpi=dpi)

    @property
    def size(self) -> Pixels:
        return self.cell[0] * self.columns, self.cell[1] * len(self.views) // self.columns

    @property
    def digest(self) -> str:
        views = (
            f"{view.face.digest}{view.window, view.turn}" if view else "" for view in self.views
        )
        return digest(*views, repr((self.cell, self.columns, self.cut, self.dpi)))


def pixels_at(size: Size, dpi: float) -> Pixels:
    width, height = (max(1, round(length * dpi / MM_PER_INCH)) for length in size)
    return width, height


def tasks_for(rasters: Sequence[Raster]) -> tuple[bytes, list[Task]]:
    """One PDF for all of the rasters, and how to make each of them from its pages."""
    pages: dict[tuple[View, Pixels], int] = {}
    masks = {cut: _mask(cut) for cut in {raster.cut for raster in rasters} if cut}

    def page(view: View | None, cell: Pixels) -> int | None:
        return pages.setdefault((view, cell), len(pages)) if view else None

    tasks = []
    for raster in rasters:
        width, height = raster.size
        if width * height > limits.PIXELS:
            what = f"a picture of {width:,} × {height:,} pixels"
            raise limits.exceeded(limits.PIXELS, what, NOWHERE)
        cells = tuple(page(view, raster.cell) for view in raster.views)
        mask = page(masks[raster.cut], raster.cell) if raster.cut else None
        tasks.append(Task(raster.size, raster.cell, cells, mask, raster.dpi))
    return render_pdf([view.page(cell) for view, cell in pages]), tasks


def _mask(cut: Outline) -> View:
    """Clipping the art instead would leave a fringe of the white paper under it."""
    outside = Shape(rectangle(Box(0, 0, *cut.size).grown(1)), BLACK)
    return View.of(Face(cut.size, (outside, Shape(cut.path(), WHITE))))
