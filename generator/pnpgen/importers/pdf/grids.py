"""Finds the cards on a sheet: by its crop marks, else by equal objects, else by its pixels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, pairwise
from statistics import median
from typing import NamedTuple

from PIL import Image

from pnpgen.graphics.geometry import Box, Size
from pnpgen.importers.art.sizes import CARD_SIZES, POKER, known_size, trim_of_mm, upright
from pnpgen.importers.pdf.ink import has_more
from pnpgen.importers.pdf.survey import SMALLEST, Page

_SAME = 0.5  # mm
_MOST_BLEED, _MOST_CELLS = 7, 400
_OUTLINE = 1.5  # by which neighbours may overlap
_WIDEST_GUTTER = 12
_CONVINCING = 0.3  # of the page, for pieces of a size that says nothing

INDEX_CARD = 76.2, 127  # 3 x 5 in, which is also a tarot card with its bleed

MARKS, BOXES = "crop marks", "equal boxes"

Span = tuple[float, float]


class Grid(NamedTuple):
    cells: list[Box]  # in the order of reading
    bleed: float = 0
    evidence: str = ""
    is_sure: bool = True

    @property
    def size(self) -> Size:
        return self.cells[0].size

    @property
    def taken(self) -> list[Box]:
        """What it accounts for. Only marks prove that a wide rim is bleed."""
        return [cell.grown(self.bleed * (self.evidence == MARKS)) for cell in self.cells]

    @property
    def shape(self) -> tuple[int, int]:
        """Its columns and its rows."""
        xs, ys = zip(*(cell.center for cell in self.cells), strict=True)
        return len(clusters(xs)), len(clusters(ys))


def is_same(one: Sequence[float], other: Sequence[float], within: float = _SAME) -> bool:
    return all(abs(a - b) <= within for a, b in zip(one, other, strict=True))


def find_grid(page: Page) -> Grid | None:
    """The first that takes all of the page's print. One that cuts through words is not the grid."""
    groups, partial = equal_boxes(page), None
    for find in (_by_marks, _by_objects, _by_pixels):
        for grid in find(page, groups):
            if cut_words(page, grid.cells):
                continue
            if not has_more(page, grid.taken):
                return grid
            partial = partial or grid
    return partial and _with_other_sizes(partial, page, groups)


def regular(box: Box, shape: tuple[int, int], gap: Size) -> list[Box]:
    """`box` is the first."""
    across, down = box.width + gap[0], box.height + gap[1]
    return [box.moved(c * across, r * down) for r in range(shape[1]) for c in range(shape[0])]


def resized(cells: Iterable[Box], size: Size) -> list[Box]:
    """Each keeps its centre, and its way up."""
    short, long = upright(size)
    return [
        cell.centered((short, long) if cell.width <= cell.height else (long, short))
        for cell in cells
    ]


def is_bleed_or_frame(box: Size, card: Size) -> bool:
    """Whether it differs from the card by the same few mm on every side."""
    across, down = (a - b for a, b in zip(upright(box), upright(card), strict=True))
    return abs(across - down) < 2 * _SAME and abs(across) < 2 * _MOST_BLEED


def cut_words(page: Page, cells: Sequence[Box]) -> int:
    def is_cut(word: Box, cell: Box) -> bool:
        shared = word.overlap(cell)
        return min(shared.size) > 1 and word.overhang(cell) > 1.5

    # One object may hold a line of several cards, or a large initial.
    words = (box for box, _ in page.objects.runs if box.width < 0.9 * cells[0].width)
    return sum(any(is_cut(word, cell) for cell in cells) for word in words)


def equal_boxes(page: Page) -> list[list[Box]]:
    """Sets of one size, either way up, that do not overlap, the most covering first."""
    groups: list[list[Box]] = []
    largest = sorted(page.objects.boxes, key=lambda box: -box.width * box.height)
    for box in largest[: 5 * _MOST_CELLS]:
        size = upright(box.size)
        group = next((group for group in groups if is_same(upright(group[0].size), size)), None)
        if group is None:
            groups.append([box])
        elif not any(is_same(box, other) for other in group):
            group.append(box)
    apart = []
    for group in (group for group in groups if len(group) <= _MOST_CELLS):
        shared = max((min(a.overlap(b).size) for a, b in combinations(group, 2)), default=0)
        if shared < _OUTLINE:
            apart.append(
                in_reading_order(box.grown(-shared / 2 * (shared >= _SAME)) for box in group)
            )
    return sorted(apart, key=_area, reverse=True)


def in_reading_order(cells: Iterable[Box]) -> list[Box]:
    cells = list(cells)
    rows = clusters(cell.y for cell in cells)
    return sorted(cells, key=lambda cell: (min(rows, key=lambda y: abs(y - cell.y)), cell.x))


def with_bleed_found(cells: list[Box], groups: Iterable[list[Box]], evidence: str) -> Grid:
    """Its bleed is how far the least of its pictures reach round their cells."""

    def reach(box: Box, cell: Box) -> float:
        across, down = (box.width - cell.width) / 2, (box.height - cell.height) / 2
        is_round = is_same(box.center, cell.center) and abs(across - down) < _SAME
        return across if is_round and _SAME < across <= _MOST_BLEED else 0

    boxes = [box for group in groups for box in group]
    reaches = [max((reach(box, cell) for box in boxes), default=0) for cell in cells]
    return Grid(cells, round(min(reaches), 2), evidence)


def _with_other_sizes(grid: Grid, page: Page, groups: list[list[Box]]) -> Grid:
    """Pieces that lie beside those of the grid."""
    cells, is_sure = list(grid.cells), grid.is_sure
    for group in groups:
        is_card = bool(known_size(group[0].size))
        free = [b for b in group if all(min(b.overlap(cell).size) < _SAME for cell in cells)]
        if free and (is_card or len(free) == len(group) > 1) and not cut_words(page, free):
            cells, is_sure = cells + free, is_sure and is_card
    if cells == grid.cells:
        return grid
    return with_bleed_found(cells, groups, grid.evidence)._replace(is_sure=is_sure)


def between_lines(page: Page) -> list[Box]:
    lines = page.objects.lines
    upright_lines = [(n.center[0], n.y, n.bottom) for n in lines if n.height > n.width]
    level_lines = [(n.center[1], n.x, n.right) for n in lines if n.width > n.height]

    def cells(share: float) -> list[Box]:
        columns = _cards_between(upright_lines, page.size[0], page.size[1], share)
        rows = _cards_between(level_lines, page.size[1], page.size[0], share)
        return crossed(columns, rows) if len(columns) * len(rows) <= _MOST_CELLS else []

    # The lines of a frame on each card reach nearly as far as the cuts round it.
    inner, outer = cells(0.93), cells(0.995)
    return outer if len(outer) == len(inner) > 1 and not known_size(inner[0].size) else inner


def _by_marks(page: Page, groups: list[list[Box]]) -> Iterator[Grid]:
    lines = page.objects.lines
    if not (cells := between_lines(page)):
        return
    # Lines that only run between the cells may be those of a table in the rules.
    block = Box.around((cells[0].corners[0], cells[-1].corners[2]))
    if sum(line.overhang(block) > 2 for line in lines) < 8 and not _is_convincing(cells, page):
        return
    # Marks round a single block of cards tell nothing of the cuts inside it.
    if len(cells) == 1 and not known_size(cells[0].size):
        return
    size = cells[0].size
    if not all(is_same(cell.size, size) for cell in cells):  # as a word processor's table has them
        size = median(cell.width for cell in cells), median(cell.height for cell in cells)
        cells = resized(cells, size)
    # On a sheet that is not full, the marks of its last cards do not reach across it.
    alike = (
        resized(group, size)
        for group in groups
        if is_bleed_or_frame(group[0].size, size)
        and any(is_same(box.center, cells[0].center) for box in group)
    )
    yield with_bleed_found(max([cells, *alike], key=len), groups, MARKS)


def _cards_between(
    lines: list[tuple[float, float, float]], room: float, long: float, share: float
) -> list[Span]:
    """A cut is marked at both ends of the sheet, so it spans more than any line of the art.

    The page has that `room` across the lines, and is so `long` along them. A cut reaches
    that `share` as far as the longest line, or further.
    """
    reach = {}
    for at in clusters((line[0] for line in lines), 0.15):
        ends = [end for where, *both in lines if abs(where - at) <= 0.15 for end in both]
        reach[at] = max(ends, default=0) - min(ends, default=0)

    def longest(places: Sequence[float]) -> list[float]:
        most = max((reach[at] for at in places), default=0)
        return [at for at in places if reach[at] >= share * most]

    def between(cuts: Sequence[float], least: float) -> list[Span]:
        spans = [span for span in pairwise(cuts) if span[1] - span[0] >= least]
        most = max((end - start for start, end in spans), default=0)
        is_fold = [a - 1 < room / 2 < b + 1 and b - a < most / 3 for a, b in spans]
        return _if_equal([s for s, fold in zip(spans, is_fold, strict=True) if not fold], 1)

    cuts = longest(list(reach))
    beside_a_fold = longest([at for at in reach if abs(at - room / 2) > 1])
    is_across = cuts and reach[cuts[0]] > 0.9 * long  # then the paper's edges may be cuts too
    to_edges = _if_equal(list(pairwise([0, *cuts, room])), 1) if is_across else []
    return (
        (to_edges if len(cuts) > 1 else [])
        or between(cuts, _WIDEST_GUTTER)
        or between(cuts, SMALLEST)
        or between(beside_a_fold, _WIDEST_GUTTER)
        or to_edges
    )


def _by_objects(page: Page, groups: list[list[Box]]) -> Iterator[Grid]:
    """Few small boxes are pieces only if there is nothing else."""
    several = [group for group in groups if len(group) > 1 or known_size(group[0].size)]
    cells = next((group for group in several if _is_convincing(group, page)), None)
    if cells:
        if not known_size(size := cells[0].size, 0.3):
            size = _true_size(cells, groups) or size
        if max(cells[0].size) - max(size) > 8:  # that is a wide rim for a bleed
            yield Grid(cells, 0, BOXES, is_sure=False)
        yield with_bleed_found(resized(cells, size), groups, BOXES)
    elif several and not has_more(page, several[0]):
        yield Grid(resized(several[0], several[0][0].size), 0, BOXES, len(several[0]) > 8)


def _true_size(cells: list[Box], groups: list[list[Box]]) -> Size | None:
    """The boxes may be the cards with their bleed, or frames on white cards that touch."""
    first, trim = cells[0], trim_of_mm(cells[0].size)
    inner = (
        g[0].size for g in groups if len(g) == len(cells) and is_same(g[0].center, first.center)
    )
    for size in inner:
        if known_size(size) and is_same(first.size, size, 2 * _MOST_BLEED):
            return size
    if trim.bleed and not is_same(upright(first.size), INDEX_CARD):
        return first.grown(-trim.bleed).size
    xs, ys = (clusters(places) for places in zip(*(cell.center for cell in cells), strict=True))
    pitch = (xs[1] - xs[0], ys[1] - ys[0]) if min(len(xs), len(ys)) > 1 else None
    return pitch if pitch and known_size(pitch, 0.3) else None


def _by_pixels(page: Page, groups: list[list[Box]]) -> Iterator[Grid]:
    """For a scan: cards with white between them, or a block of cards of a known size."""
    ink = page.ink()
    columns, rows = (_inked(ink, page.size, axis) for axis in (0, 1))
    if is_block := len(columns) == len(rows) == 1:
        cells = next(_tilings(crossed(columns, rows)[0]), [])
    else:
        cells = crossed(_if_equal(columns, 1), _if_equal(rows, 1))
    if cells and (size := known_size(cells[0].size, 1)):
        # A board may happen to be as large as some cards of a rarer size.
        is_sure = not is_block or len(cells) == 1 or is_same(size, POKER, 1)
        yield Grid(resized(cells, size), 0, "edges", is_sure)


def _inked(ink: Image.Image, size: Size, axis: int) -> list[Span]:
    """The stretches along that axis where more is printed than a few marks."""
    count = ink.size[axis]
    levels = ink.resize((1, count) if axis else (count, 1), Image.Resampling.BOX).tobytes()
    runs = (
        list(run) for is_inked, run in groupby(range(count), lambda i: levels[i] > 30) if is_inked
    )
    spans = ((run[0] * size[axis] / count, (run[-1] + 1) * size[axis] / count) for run in runs)
    return [span for span in spans if span[1] - span[0] >= _WIDEST_GUTTER]


def _tilings(block: Box) -> Iterator[list[Box]]:
    ways = [way for size in CARD_SIZES for way in (size, (size[1], size[0]))]
    shapes = {way: (round(block.width / way[0]), round(block.height / way[1])) for way in ways}

    def off(way: Size) -> float:
        return max(
            abs(n * side - whole)
            for n, side, whole in zip(shapes[way], way, block.size, strict=True)
        )

    for way in sorted((way for way in ways if off(way) < 1), key=off):
        whole = block.centered((shapes[way][0] * way[0], shapes[way][1] * way[1]))
        yield regular(Box(whole.x, whole.y, *way), shapes[way], (0, 0))


def _is_convincing(cells: list[Box], page: Page) -> bool:
    is_card = known_size(trim_of_mm(cells[0].size).size)
    return bool(is_card) or _area(cells) >= _CONVINCING * page.size[0] * page.size[1]


def crossed(columns: list[Span], rows: list[Span]) -> list[Box]:
    return [Box(x, y, right - x, bottom - y) for y, bottom in rows for x, right in columns]


def _if_equal(spans: list[Span], within: float = _SAME) -> list[Span]:
    lengths = [end - start for start, end in spans]
    return spans if spans and max(lengths) - min(lengths) <= within else []


def clusters(numbers: Iterable[float], within: float = 1) -> list[float]:
    """In order, with one for each lot that lies close together."""
    found: list[float] = []
    for number in sorted(numbers):
        if not found or number - found[-1] > within:
            found.append(number)
    return found


def _area(cells: list[Box]) -> float:
    return len(cells) * cells[0].width * cells[0].height
