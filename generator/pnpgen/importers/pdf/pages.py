"""Where the cards lie on each page: as the user says, as it shows, or as the other pages do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnpgen.format.schema import SIZES
from pnpgen.graphics.geometry import Box, Size
from pnpgen.importers.art.sizes import POKER, known_size, trim_of_mm, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.pdf import ink
from pnpgen.importers.pdf.cuts import mirrored
from pnpgen.importers.pdf.grids import (
    BOXES,
    MARKS,
    Grid,
    between_lines,
    cut_words,
    equal_boxes,
    find_grid,
    is_bleed_or_frame,
    is_same,
    regular,
    resized,
    with_bleed_found,
)
from pnpgen.importers.pdf.rhythm import RHYTHM, by_rhythm, frame_of
from pnpgen.importers.pdf.survey import Page
from pnpgen.options import PAPERS

PAGE, TRIM_BOX, WHOLE, GIVEN = "page", "trim box", "whole page", "--grid"
ALONE = (PAGE, TRIM_BOX, WHOLE)  # the evidence for a page that is one piece
_LARGEST_FACE = (110, 155)  # mm; a larger page may well be a sheet

Grids = dict[Page, Grid]  # of the pages that have one


def found_grids(pages: Sequence[Page], choices: Choices) -> Grids:
    """A last sheet with few cards shows too little, and is read as the others are."""
    printed = [page for page in pages if page.printed or _is_one_card(page)]
    grids = {page: grid for page in printed if (grid := _own_grid(page, choices))}
    sure = {page: grid for page, grid in grids.items() if grid.is_sure}
    sizes = _sizes(sure)
    for page in printed:
        own = sure.get(page)
        for size in sizes:
            if own and is_same(upright(own.size), size, 1):
                break
            is_larger = own and max(own.size) > size[1] and not ink.has_more(page, own.taken)
            if not is_larger and (grid := _of_size(page, size, or_framed=not own)):
                grids[page] = grid
                break
    for full in (page for page, grid in sure.items() if grid.evidence == MARKS):
        grids |= {p: sure[full] for p in printed if _is_part_of(p, grids.get(p), full, sure[full])}
    rest = [page for page in printed if page not in grids]
    while rest:
        alike = [page for page in rest if is_same(frame_of(page), frame_of(rest[0]), 1)]
        rest = [page for page in rest if page not in alike]
        tiled = (_of_size(alike[0], size) for size in _sizes(grids))
        if grid := next(filter(None, tiled), None) or by_rhythm(alike):
            # Beside plain sheets of cards, a picture that repeats is most likely a board.
            likely = (page for page in alike if grid.is_sure or not sure or ink.is_prose(page))
            grids |= {page: grid for page in likely if not cut_words(page, grid.cells)}
    return {page: grids[page] for page in printed if page in grids}


def trimmed(grid: Grid, choices: Choices) -> Grid:
    """Where nothing shows the cut, what was found may hold the bleed as well."""
    is_inner = choices.cuts and choices.size and trim_of_mm(grid.size, choices.size).bleed
    if (grid.bleed or grid.evidence in (MARKS, TRIM_BOX)) and not is_inner:
        return grid if choices.art_bleed is None else grid._replace(bleed=choices.art_bleed)
    trim = trim_of_mm(grid.size, choices.size, choices.art_bleed)
    bleed = min(trim.bleed, min(grid.size) / 2 - 1)
    return grid._replace(cells=[cell.grown(-bleed) for cell in grid.cells], bleed=bleed)


def whole_pages(pages: Sequence[Page], choices: Choices) -> Grids:
    """Each is one piece. A sheet of paper loses the margins that are bare on all of them."""
    grids = {}
    for page in pages:
        box = page.trim_box or page.box
        if _is_paper(box.size):
            box = Box.union(p.printed for p in pages if p.printed and p.size == page.size)
        grids[page] = trimmed(Grid([box], 0, WHOLE), choices)
    return grids


def given_grid(page: Page, choices: Choices, found: Grid | None) -> Grid:
    """What the user leaves unsaid is as it was found: the cards' size, and a page's own place."""
    assert choices.grid
    (columns, rows), gap = choices.grid, choices.gap or (0, 0)
    x, y = choices.origin or (0, 0)
    between = gap[0] * (columns - 1), gap[1] * (rows - 1)
    most = (page.size[0] - x - between[0]) / columns, (page.size[1] - y - between[1]) / rows
    share = max(most[0] - x / columns, 1), max(most[1] - y / rows, 1)
    seen = [found.size] if found and found.evidence not in ALONE else []
    wanted = [choices.size] if choices.size else [*seen, POKER, share]
    ways = [way for size in wanted for way in (size, (size[1], size[0]))]
    size = next(
        (way for way in ways if way[0] <= most[0] + 0.5 and way[1] <= most[1] + 0.5), ways[0]
    )
    if not choices.origin:
        whole = size[0] * columns + between[0], size[1] * rows + between[1]
        x, y, _, _ = page.box.centered(whole)
    grid = Grid(regular(Box(x, y, *size), choices.grid, gap), choices.art_bleed or 0, GIVEN)
    if choices.cuts:
        return grid
    if not found or not found.is_sure or found.evidence in ALONE or _lie_on(found.cells, grid):
        return grid._replace(is_sure=not cut_words(page, grid.cells))
    turned = ([mirrored(c, page.size, turn) for c in found.cells] for turn in ("side", "top"))
    is_behind = any(_lie_on(cells, grid) for cells in turned)
    is_part = found.shape[0] <= columns and found.shape[1] <= rows
    is_like = is_part and is_same(upright(found.size), upright(size), 1)
    return found if is_behind or (is_like and not choices.origin) else grid._replace(is_sure=False)


def centred_cards(page: Size) -> tuple[tuple[int, int], list[Box]]:
    """As many poker cards as fit, with their columns and rows."""
    ways = [
        ((max(1, int(page[0] // size[0])), max(1, int(page[1] // size[1]))), size)
        for size in (POKER, (POKER[1], POKER[0]))
    ]
    shape, size = max(ways, key=lambda way: way[0][0] * way[0][1])
    size = min(size[0], page[0]), min(size[1], page[1])
    x, y, _, _ = Box(0, 0, *page).centered((shape[0] * size[0], shape[1] * size[1]))
    return shape, regular(Box(x, y, *size), shape, (0, 0))


def backs_like(page: Page, size: Size, count: int) -> Grid | None:
    """Backs have no marks as a rule, so their boxes may be larger or smaller than the cards."""
    groups = equal_boxes(page)
    for cells in groups:
        if len(cells) == count and is_bleed_or_frame(cells[0].size, size):
            return with_bleed_found(resized(cells, size), groups, BOXES)
    return None


def poker_within(grid: Grid) -> list[Size]:
    """Where no marks show the cut, an odd size may be a poker card with an unusual bleed."""
    if grid.bleed or grid.evidence not in (BOXES, PAGE, RHYTHM) or known_size(grid.size):
        return []
    pokers = POKER, SIZES["poker-us"]
    return [size for size in pokers if trim_of_mm(grid.size, size).bleed > 1.2][:1]


def is_ruled_to_edges(page: Page, grid: Grid) -> bool:
    """Lines run across the paper between the boxes and not round them, so its edges may be cuts."""
    across = [n for n in page.objects.lines if n.overhang(page.box.grown(-3)) > 0]
    across = [n for n in across if max(n.size) > 0.9 * min(page.size)]
    return grid.evidence == BOXES and 0 < len(across) == sum(grid.shape) - 2


def inner_sizes(page: Page, grid: Grid) -> Iterator[Size]:
    """Of boxes just inside the cells, which may be the real cards."""
    for group in equal_boxes(page):
        inset = (max(grid.size) - max(group[0].size)) / 2
        is_round = any(is_same(group[0].center, cell.center) for cell in grid.cells)
        most = 7 if known_size(group[0].size) else 3.5
        if is_round and 0.9 < inset < most and is_bleed_or_frame(group[0].size, grid.size):
            width, height = upright(grid.size)
            yield round(width - 2 * inset, 1), round(height - 2 * inset, 1)


def _own_grid(page: Page, choices: Choices) -> Grid | None:
    face = page.trim_box or page.box
    is_trimmed, is_small = not is_same(face, page.box), _is_small(face.size)
    if not _is_one_card(page) and (grid := find_grid(page)):
        covered = len(grid.cells) * grid.size[0] * grid.size[1] / (face.width * face.height)
        # One card may have equal boxes on it, but is not made of them.
        is_made_of = len(grid.cells) > 1 and (covered > 0.95 or known_size(grid.size))
        if not is_small or is_made_of or grid.evidence == MARKS:
            return grid
    is_said = bool(choices.size and is_same(upright(choices.size), upright(face.size), 15))
    if is_trimmed:  # crop marks may lie on the page, outside its bleed box
        bleed = max(0, -face.overhang(page.bleed_box)) if page.bleed_box else 0
        is_sheet = _is_paper(face.size) and not is_said
        return None if is_sheet else Grid([face], round(bleed, 3), TRIM_BOX)
    return Grid([face], 0, PAGE) if is_small or is_said else None


def _of_size(page: Page, size: Size, or_framed: bool = False) -> Grid | None:
    """Boxes of that size, or a picture that holds a whole number of them; and nothing else."""
    groups, frame = equal_boxes(page), frame_of(page)
    found = [resized(g, size) for g in groups if is_same(upright(g[0].size), size)]
    found += [resized(g, size) for g in groups if or_framed and is_bleed_or_frame(g[0].size, size)]
    if (ruled := between_lines(page)) and is_same(upright(ruled[0].size), size, 1):
        found.append(resized(ruled, size))
    for way in (size, (size[1], size[0])) if frame != page.box else ():
        shape = round(frame.width / way[0]), round(frame.height / way[1])
        if is_same(frame.size, (shape[0] * way[0], shape[1] * way[1])):
            found.append(regular(Box(frame.x, frame.y, *way), shape, (0, 0)))
    whole = (cells for cells in found if not ink.has_more(page, cells))
    cells = next((cells for cells in whole if not cut_words(page, cells)), None)
    return with_bleed_found(cells, groups, BOXES) if cells else None


def _is_part_of(page: Page, own: Grid | None, full: Page, grid: Grid) -> bool:
    """It has the lines of some of that sheet's cards, and no print beside them."""
    if own and (len(own.cells) >= len(grid.cells) or not _lie_on(own.cells, grid)):
        return False
    lines, theirs = ({tuple(map(round, line)) for line in p.objects.lines} for p in (page, full))
    is_ruled = len(lines & theirs) >= max(4, len(lines) / 2)
    return is_ruled and not cut_words(page, grid.cells) and not ink.has_more(page, grid.cells)


def _sizes(grids: Grids) -> list[Size]:
    """Of the cards on sheets, the commonest first."""
    counts: Counter[Size] = Counter()
    for grid in grids.values():
        if grid.evidence not in ALONE and (grid.is_sure or grid.evidence == RHYTHM):
            size = upright(grid.size)
            counts[next((s for s in counts if is_same(s, size)), size)] += len(grid.cells)
    return [size for size, _ in counts.most_common(5)]


def _lie_on(cells: Sequence[Box], grid: Grid) -> bool:
    return all(any(is_same(cell, other, 1.2) for other in grid.cells) for cell in cells)


def _is_one_card(page: Page) -> bool:
    face = page.trim_box or page.box
    is_trimmed = not is_same(face, page.box)
    return bool(known_size(trim_of_mm(face.size).size)) or (is_trimmed and _is_small(face.size))


def _is_small(size: Size) -> bool:
    return all(a <= b for a, b in zip(upright(size), _LARGEST_FACE, strict=True))


def _is_paper(size: Size) -> bool:
    return any(is_same(upright(size), paper, 2) for paper in PAPERS.values())
