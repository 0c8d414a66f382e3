"""The geometry of a reading's pages: their cells, and which lies behind which."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product
from typing import NamedTuple

from pnpgen.diagnostics import Problem, plural
from pnpgen.format.reading import Cuts, Pages
from pnpgen.graphics.geometry import MM_PER_PT, Box, Size
from pnpgen.importers import flag_values
from pnpgen.importers.art.sizes import upright
from pnpgen.importers.pdf.grids import clusters, is_same, regular
from pnpgen.options import OptionError

_MOST_CELLS = 2500


class Cell(NamedTuple):
    file: str  # blank for the reading's source
    page: int
    box: Box
    bleed: float
    is_blank: bool
    is_upside_down: bool


class Pair(NamedTuple):
    deck: str
    front: Cell
    back: Cell | None = None
    turn: str = "side"


SizeOf = Callable[[str, int], Size]  # a file's page


def cells(cuts: Cuts) -> list[Box]:
    """The very cuts that are made, in mm on the page as it is shown."""
    if max(len(cuts.boxes), cuts.columns * cuts.rows) > _MOST_CELLS:
        raise Problem("bad-grid", f"a page cannot have over {_MOST_CELLS} cards")
    grid = regular(Box(*cuts.origin, *cuts.size), (cuts.columns, cuts.rows), cuts.gap)
    return [Box(*box) for box in cuts.boxes] or grid


def cuts_for(
    boxes: Sequence[Box], bleed: float, blank: Iterable[bool], upside_down: Iterable[bool]
) -> Cuts:
    """As a grid, if they lie on one. Its other cells are then blank."""
    across, down = (_in_step(boxes, axis, bleed) for axis in (0, 1))
    (columns, rows), origin, size, gap = zip(across, down, strict=True)
    cuts = Cuts(int(columns), int(rows), origin, size, gap, round(bleed, 3))
    grid = cells(cuts) if columns * rows <= 4 * len(boxes) else []
    crops = {_in_pt(*cell.grown(cuts.bleed)): n for n, cell in enumerate(grid, 1)}
    at = [crops.get(_in_pt(*box.grown(bleed)), 0) for box in boxes]
    if not all(at):
        listed = as_listed(boxes, bleed)
        cuts, at = Cuts(bleed=cuts.bleed, boxes=listed), list(range(1, len(boxes) + 1))
    filled = {n for n, is_blank in zip(at, blank, strict=True) if not is_blank}
    turned = {n for n, is_turned in zip(at, upside_down, strict=True) if is_turned}
    empty = set(range(1, len(cells(cuts)) + 1)) - filled
    return replace(cuts, blank=tuple(sorted(empty)), upside_down=tuple(sorted(turned & filled)))


def as_listed(boxes: Iterable[Box], bleed: float) -> tuple[Box, ...]:
    """Rounded, for `Cuts.boxes`."""
    return tuple(
        Box(*(_in_step([box], axis, bleed)[part] for part in (1, 2) for axis in (0, 1)))
        for box in boxes
    )


def numbers(pages: str, total: int) -> list[int]:
    """Of `1,4-6` or `3-`, in a file with so many pages."""
    try:
        spans = flag_values.pages(pages) if pages.strip() else ()
    except OptionError as error:
        raise Problem("unknown-part", str(error), case="pages") from None
    return numbers_in(spans, total)


def numbers_in(spans: Iterable[range], total: int) -> list[int]:
    found: list[int] = []
    for span in spans:
        if span.start > total or total < span[-1] < flag_values.LAST_PAGE:
            message = f"this PDF has only {plural(total, 'page')}"
            raise Problem("unknown-part", message, hint="name other pages", case="pages")
        found += span[: total - span.start + 1]
    return found


def spelled(pages: Iterable[int]) -> str:
    """The other way round."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def merged(entries: Iterable[Pages]) -> tuple[Pages, ...]:
    """Joins those that are alike. Backs stay with their fronts."""
    joined: dict[object, tuple[Pages, list[int], list[int]]] = {}
    for entry in entries:
        pages, of = (numbers(text, flag_values.LAST_PAGE) for text in (entry.pages, entry.of))
        is_shared = entry.role == "backs" and len(pages) != len(of)
        key = entry if is_shared else replace(entry, pages="", of="")
        _, all_pages, all_of = joined.setdefault(key, (entry, [], []))
        if not (is_shared and all_pages):
            all_pages += pages
            all_of += of
    return tuple(replace(e, pages=spelled(p), of=spelled(of)) for e, p, of in joined.values())


def mirrored(box: Box, page: Size, turn: str) -> Box:
    if turn == "top":
        return box._replace(y=page[1] - box.bottom)
    return box._replace(x=page[0] - box.right)


def halves(boxes: Sequence[Box], turn: str, folds: int = 1) -> list[tuple[int, int]]:
    """Each box before a fold, with the one that it meets. None, unless all of them meet one."""
    axis = int(turn == "top")
    lines = clusters((box.center[axis] for box in boxes), 3)
    if not lines or folds < 1 or len(lines) % folds:
        return []
    starts, found = [*lines[:: len(lines) // folds], math.inf], []
    for start, end in pairwise(starts):
        strip = {n: box for n, box in enumerate(boxes) if start <= box.center[axis] < end}
        x, y = middle = Box.union(strip.values()).center
        for index, box in strip.items():
            place = mirrored(box, (2 * x, 2 * y), turn).center
            other = min(strip, key=lambda n: math.dist(boxes[n].center, place))
            if box.center[axis] < middle[axis] - 1 and math.dist(boxes[other].center, place) < 3:
                found.append((index, other))
    return sorted(found) if 2 * len(found) == len(boxes) else []


def pairs(entries: Sequence[Pages], total: Callable[[str], int], size_of: SizeOf) -> list[Pair]:
    """Every card, in the order of the pages. `total` gives the number of pages in a file."""
    behind: dict[int, tuple[Pages, int, bool]] = {}
    for entry in (entry for entry in entries if entry.role == "backs"):
        own, fronts = numbers(entry.pages, total(entry.file)), numbers(entry.of, total(""))
        if len(own) not in (1, len(fronts)) and fronts:
            message = f"pages {entry.pages} cannot be the backs of pages {entry.of}"
            raise Problem("bad-grid", message, hint="name one page of backs, or one for each")
        for index, front in enumerate(fronts):
            behind[front] = entry, own[index % len(own)], len(own) < len(fronts)
    found: list[Pair] = []
    for entry in (entry for entry in entries if entry.role in ("fronts", "folded")):
        for number in numbers(entry.pages, total(entry.file)):
            on_page = _cells_on(entry, number)
            if entry.role == "folded":
                found += _folded(entry, on_page)
            elif number in behind and not entry.file:
                its, page, is_shared = behind[number]
                backs = [c for c in _cells_on(its, page) if not (is_shared and c.is_blank)]
                each = _behind(on_page, backs, size_of("", number), its.turn)
                found += (Pair(entry.deck, *two, its.turn) for two in each)
            else:
                found += (Pair(entry.deck, cell) for cell in on_page)
    found.sort(key=lambda pair: (pair.front.file, pair.front.page))
    return [
        pair._replace(back=None) if pair.back and pair.back.is_blank else pair
        for pair in found
        if not pair.front.is_blank
    ]


def _cells_on(entry: Pages, page: int) -> list[Cell]:
    cuts = entry.cuts
    return [
        Cell(entry.file, page, box, cuts.bleed, n in cuts.blank, n in cuts.upside_down)
        for n, box in enumerate(cells(cuts), 1)
    ]


def _folded(entry: Pages, on_page: Sequence[Cell]) -> Iterator[Pair]:
    meeting = halves([cell.box for cell in on_page], entry.turn, entry.folds)
    if on_page and not meeting:
        message = f"the cards on page {on_page[0].page} do not lie in two equal halves"
        hint = "fold it the other way, or change its cuts"
        raise Problem("bad-grid", message, hint=hint, case="halves", number=on_page[0].page)
    for two in meeting:
        front, back = two[::-1] if entry.fronts == "second" else two
        yield Pair(entry.deck, on_page[front], on_page[back], entry.turn)


def _behind(
    fronts: Sequence[Cell], backs: Sequence[Cell], page: Size, turn: str
) -> Iterator[tuple[Cell, Cell | None]]:
    """The nearest, once the sheet is turned. As many backs as fronts may lie anywhere."""
    right = down = 0.0
    filled = [[cell for cell in side if not cell.is_blank] for side in (fronts, backs)]
    for one, other in (filled, (fronts, backs)):
        if one and len(one) == len(other):
            x, y = mirrored(Box.union(cell.box for cell in one), page, turn).center
            u, v = Box.union(cell.box for cell in other).center
            right, down = u - x, v - y
            break
    for front in fronts:
        place, size = mirrored(front.box, page, turn).moved(right, down), upright(front.box.size)
        alike = [cell for cell in backs if is_same(upright(cell.box.size), size, 1.5)] or backs
        yield front, min(alike, key=lambda c: math.dist(c.box.center, place.center), default=None)


def _in_pt(*lengths: float) -> tuple[float, ...]:
    """As a card's crop has them."""
    return tuple(round(mm / MM_PER_PT, 2) for mm in lengths)


def _in_step(boxes: Sequence[Box], axis: int, bleed: float) -> tuple[float, float, float, float]:
    """The number, start, size and gap of the columns or rows, to a thousandth of a mm.

    They are rounded so as to crop the page as the boxes do, since a card's hash hangs on that.
    """
    starts, size = clusters((box[axis] for box in boxes), 0.3), boxes[0].size[axis]
    gap = (starts[-1] - starts[0]) / (len(starts) - 1) - size if len(starts) > 1 else 0

    def crops(places: Iterable[float], length: float) -> object:
        return _in_pt(*(at - bleed for at in places), length + 2 * bleed), round(length, 2)

    steps = 0, 0.001, -0.001
    ways = list(product(*([round(n + by, 3) + 0 for by in steps] for n in (starts[0], size, gap))))
    exact = (
        (at, length, between)
        for at, length, between in ways
        if crops((at + n * (length + between) for n in range(len(starts))), length)
        == crops(starts, size)
    )
    start, size, gap = next(exact, ways[0])
    return len(starts), start, size, gap
