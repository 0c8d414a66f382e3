"""Where the cards lie on one page: as the user says, as the page says, or as they are found."""

from pnpgen.graphics.geometry import Box, Size
from pnpgen.importers.art.sizes import POKER, known_size, trim_of_mm, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.pdf.grids import (
    Grid,
    equal_boxes,
    find_grid,
    is_bleed_or_frame,
    is_same,
    regular,
    resized,
    with_bleed_found,
)
from pnpgen.importers.pdf.survey import Page
from pnpgen.options import PAPERS

_LARGEST_FACE = (110, 155)  # mm; a larger page may well be a sheet


def own_grid(page: Page, choices: Choices) -> Grid | None:
    trim = page.stated("trim")
    is_trimmed = trim is not None and not is_same(trim, page.box)
    face = trim or page.box
    is_small = all(a <= b for a, b in zip(upright(face.size), _LARGEST_FACE, strict=True))
    is_paper = any(is_same(upright(face.size), paper, 2) for paper in PAPERS.values())
    is_card = known_size(trim_of_mm(face.size).size) or (is_trimmed and is_small)
    if not is_card and (grid := find_grid(page)):
        covered = len(grid.cells) * grid.size[0] * grid.size[1] / (face.width * face.height)
        # One card may have equal boxes on it, but is not made of them.
        is_made_of = len(grid.cells) > 1 and (covered > 0.95 or known_size(grid.size))
        if is_paper or not is_small or is_made_of or grid.evidence == "crop marks":
            return _trimmed(grid, choices)
    is_said_to_be_card = choices.size and is_same(upright(choices.size), upright(face.size), 15)
    if is_paper and not is_trimmed and not is_said_to_be_card:
        return None
    if not is_trimmed:
        return _trimmed(Grid([face], 0, "page"), choices)
    # Crop marks may lie on the page, outside its bleed box.
    bleed_box = page.stated("bleed")
    bleed = max(0, -face.overhang(bleed_box)) if bleed_box else 0
    return Grid(
        [face], round(bleed, 3) if choices.art_bleed is None else choices.art_bleed, "trim box"
    )


def given_grid(page: Page, choices: Choices, found: Grid | None) -> Grid:
    """Its size is that of the cards that were found, if the user names none."""
    assert choices.grid
    (columns, rows), gap = choices.grid, choices.gap or (0, 0)
    x, y = choices.origin or (0, 0)
    between = gap[0] * (columns - 1), gap[1] * (rows - 1)
    most = (page.size[0] - x - between[0]) / columns, (page.size[1] - y - between[1]) / rows
    share = max(most[0] - x / columns, 1), max(most[1] - y / rows, 1)
    seen = [found.size] if found and len(found.cells) > 1 else []
    wanted = [choices.size] if choices.size else [*seen, POKER, share]
    ways = [way for size in wanted for way in (size, (size[1], size[0]))]
    size = next(
        (way for way in ways if way[0] <= most[0] + 0.5 and way[1] <= most[1] + 0.5), ways[0]
    )
    if not choices.origin:
        x, y, _, _ = page.box.centered(
            (size[0] * columns + between[0], size[1] * rows + between[1])
        )
    return Grid(regular(Box(x, y, *size), choices.grid, gap), choices.art_bleed or 0, "--grid")


def like(page: Page, size: Size, expected: list[Box]) -> Grid | None:
    """Cards of a size that is known already: on a last sheet, or as backs with no marks."""
    groups = equal_boxes(page)
    for cells in groups:
        is_backs = len(cells) == len(expected) and is_bleed_or_frame(cells[0].size, size)
        if is_backs or is_same(upright(cells[0].size), upright(size)):
            return with_bleed_found(resized(cells, size), groups, "equal boxes")
    return Grid(expected) if expected else None


def _trimmed(grid: Grid, choices: Choices) -> Grid:
    """Where no marks show the cut, what was found may hold the bleed as well."""
    if grid.bleed or grid.evidence == "crop marks":
        return grid if choices.art_bleed is None else grid._replace(bleed=choices.art_bleed)
    trim = trim_of_mm(grid.size, choices.size, choices.art_bleed)
    bleed = min(trim.bleed, min(grid.size) / 2 - 1)
    return Grid([cell.grown(-bleed) for cell in grid.cells], bleed, grid.evidence)
