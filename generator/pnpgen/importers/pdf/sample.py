"""One page of a PDF with its grid, for someone who is adjusting that."""

from typing import NamedTuple

from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Size
from pnpgen.importers.choices import Choices
from pnpgen.importers.pdf.grids import Grid
from pnpgen.importers.pdf.pages import given_grid, own_grid
from pnpgen.importers.pdf.survey import page_of
from pnpgen.pictures.pdf.file import PdfFile
from pnpgen.pictures.photos import saved

_PIXELS = 1400


class Sample(NamedTuple):
    number: int
    total: int
    size: Size
    picture: bytes  # a JPEG
    grid: Grid | None


def sample_page(folder: Folder, name: str, number: int, choices: Choices) -> Sample:
    path = Text(name, folder.place(name))
    pdf = PdfFile(folder.read(path), path)
    number = min(max(number, 1), len(pdf))
    with page_of(pdf, number) as page:
        found = own_grid(page, choices)
        grid = given_grid(page, choices, found) if choices.grid else found
        picture = saved(page.drawn(_PIXELS / max(page.size)), "JPEG", quality=85)
        return Sample(number, len(pdf), page.size, picture, grid)
