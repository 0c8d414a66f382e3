"""Which cell of a PDF is the back of which."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from pnpgen.graphics.geometry import Box, Point, Size
from pnpgen.importers.pdf.ink import distinct, is_alike


class Cell(NamedTuple):
    page: int
    box: Box
    bleed: float
    look: Image.Image | None  # None if it is blank
    is_upside_down: bool = False
    turn: int = 0  # of a back, against its front


class Sheet(NamedTuple):
    """A page, with where its cards lie; the cells of a blank or unknown one may be none."""

    number: int
    size: Size
    cells: list[Cell]


Pair = tuple[Cell, Cell | None]  # a front and its back
Paired = Iterator[Pair]


def looks_duplex(sheets: Sequence[Sheet]) -> bool:
    """Every second page has few pictures, which are on none of the others."""
    odd, even = sheets[::2], sheets[1::2]
    if len(sheets) % 2 or any(b.number != a.number + 1 for a, b in zip(odd, even, strict=True)):
        return False
    fronts = distinct(_looks(cell for sheet in odd for cell in sheet.cells))
    all_backs = _looks(cell for sheet in even for cell in sheet.cells)
    backs = distinct(all_backs)
    are_repeated = len(all_backs) > 1 and len(backs) <= max(1, len(all_backs) // 4)
    # Two pages of one picture each may as well be two kinds of card.
    are_fewer = len(backs) < len(fronts) or (len(backs) == len(fronts) and len(sheets) > 2)
    are_shared = any(is_alike(back, front) for back in backs for front in fronts)
    return are_repeated and are_fewer and not are_shared


def suspected(sheets: Sequence[Sheet]) -> str:
    """Where backs seem to lie. It is too little to act on: a deck may repeat a card as often."""
    halves = [pair for sheet in sheets for pair in _folded(sheet)]
    fronts, backs = _looks(front for front, _ in halves), _looks(back for _, back in halves if back)
    if len(backs) == len(fronts) and len(distinct(backs)) == 1 < len(distinct(fronts)):
        return "fold"
    last = _looks(sheets[-1].cells)
    return "last" if len(sheets) > 1 and len(last) > 1 and len(distinct(last)) == 1 else ""


def paired(sheets: Sequence[Sheet], backs: str, tumbles: bool) -> Paired:
    """A sheet that `tumbles` turns over its top edge, so its backs are upside down."""
    if backs == "duplex":
        for front, back in zip(sheets[::2], [*sheets[1::2], None], strict=False):
            yield from _behind(front, back, tumbles)
    elif backs == "last":
        for sheet in sheets[:-1]:
            yield from _behind(sheet, sheets[-1], tumbles, is_shared=True)
    elif backs == "fold":
        for sheet in sheets:
            yield from _folded(sheet)
    else:
        yield from ((cell, None) for sheet in sheets for cell in sheet.cells)


def pages_with_strays(sheets: Sequence[Sheet], pairs: Sequence[Pair]) -> Iterator[int]:
    """Those with a picture that is on no card. Spare copies of a back are not missed."""
    used = {(cell.page, cell.box) for pair in pairs for cell in pair if cell}
    for sheet in sheets:
        if spare := _looks(cell for cell in sheet.cells if (cell.page, cell.box) not in used):
            backs = _looks(back for _, back in pairs if back)
            if not all(any(is_alike(look, back) for back in backs) for look in spare):
                yield sheet.number


def mirrored(box: Box, page: Size, tumbles: bool) -> Box:
    return box._replace(y=page[1] - box.bottom) if tumbles else box._replace(x=page[0] - box.right)


def _behind(front: Sheet, back: Sheet | None, tumbles: bool, is_shared: bool = False) -> Paired:
    places = [mirrored(cell.box, front.size, tumbles) for cell in front.cells]
    cells = [c for c in back.cells if c.look or not is_shared] if back else []
    shift = 0.0, 0.0
    if cells and len(cells) == len(places):  # the backs' grid may lie anywhere
        (x, y), (u, v) = _middle(places), _middle([cell.box for cell in cells])
        shift = u - x, v - y
    for cell, place in zip(front.cells, places, strict=True):
        place = place.moved(*shift)
        found = _nearest(place.center, cells)
        if (
            found
            and not is_shared
            and math.dist(found.box.center, place.center) > min(place.size) / 2
        ):
            found = None
        yield cell, found and found._replace(turn=180 * tumbles)


def _folded(sheet: Sheet) -> Paired:
    """The fold runs between two equal halves. The one with fewer pictures holds the backs."""
    boxes = [cell.box for cell in sheet.cells]
    ways = []
    for axis in (1, 0) if boxes else ():
        middle = _middle(boxes)[axis]
        first = [cell for cell in sheet.cells if cell.box.center[axis] < middle - 1]
        second = [cell for cell in sheet.cells if cell.box.center[axis] > middle + 1]
        if len(first) == len(second) and 2 * len(first) == len(boxes):
            depth = len({round(cell.box.center[axis]) for cell in first})
            for order, (fronts, backs) in enumerate(((first, second), (second, first))):
                ways.append(((len(distinct(_looks(backs))), depth, order), axis, fronts, backs))
    if not ways:
        yield from ((cell, None) for cell in sheet.cells)
        return
    _, axis, fronts, backs = min(ways, key=lambda way: way[0])
    fold = _middle(boxes)
    for cell in fronts:
        found = _nearest(mirrored(cell.box, (2 * fold[0], 2 * fold[1]), axis == 1).center, backs)
        yield cell, found and found._replace(turn=180 * axis)


def _nearest(point: Point, cells: Sequence[Cell]) -> Cell | None:
    return min(cells, key=lambda cell: math.dist(cell.box.center, point), default=None)


def _middle(boxes: Sequence[Box]) -> Point:
    return Box.around(corner for box in boxes for corner in box.corners).center


def _looks(cells: Iterable[Cell]) -> list[Image.Image]:
    return [cell.look for cell in cells if cell.look]
