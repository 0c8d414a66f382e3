"""Repeats, and where their cells lie."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnpgen.diagnostics import Diagnostic
from pnpgen.graphics.geometry import Box, Size, share_of
from pnpgen.layout.placed import Frame, Need, Painted, Placed, Remark, Subject, Tools, marks_of
from pnpgen.resolve.elements import Arrangement, GroupElement, RepeatElement

_SLACK = 1.0  # mm that the cells may take beyond their box, since it hardly shows
_REGULAR = math.sqrt(3) / 2  # a hexagon's height, in widths, with its points left and right


class _Spot(NamedTuple):
    """Where a cell lies."""

    box: Box
    outwards: float = 0  # the turn that points its top away from the middle


def paint_repeat(element: RepeatElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    places = _cells(len(element.children), box, element.arrangement)
    is_track, turns = element.arrangement.arrange == "track", element.arrangement.turn
    cells = (
        cell._replace(box=at, turn=turn * turns, is_sideways=is_track and turn % 180 != 0)
        for cell, (at, turn) in zip(element.children, places, strict=True)
        if isinstance(cell, GroupElement)
    )
    children = tools.paint(cells, frame)
    is_too_full = element.box and _spill(children, box) > _SLACK
    flag = tools.flag(box, "repeat-overflow", frame) if is_too_full else ()
    return Painted(box, marks_of(children) + flag, children)


def measure_repeat(element: RepeatElement, room: Size, tools: Tools) -> Need | None:
    arrangement = element.arrangement
    if not arrangement.cell or arrangement.arrange in ("ring", "track", "stack"):
        return None
    cells = _cells(len(element.children), Box(0, 0, 0, 0), arrangement)
    return Need(*Box.union(cell.box for cell in cells).size)


def inspect_repeat(element: RepeatElement, placed: Placed, subject: Subject) -> Iterator[Remark]:
    box, cells = placed.painted.box, placed.painted.children
    if element.box and (spill := _spill(cells, box)) > _SLACK:
        message = f"these {len(cells)} cells run {spill:.1f} mm past their box on {subject.owner}"
        hint = "give it a larger box, or a smaller `cell`, or none so that the cells share it"
        yield Remark(Diagnostic("error", "repeat-overflow", message, element.origin.place, hint))


def _spill(cells: Iterable[Painted], box: Box) -> float:
    taken = Box.union([cell.box for cell in cells] or [box])
    return max(taken.width - box.width, taken.height - box.height)


def _cells(count: int, box: Box, arrangement: Arrangement) -> list[_Spot]:
    match arrangement.arrange:
        case "stack":
            return [_Spot(box)] * count
        case "ring":
            return _ring(count, box, arrangement.cell or (min(box.size) / 4, min(box.size) / 4))
        case "track":
            return _track(count, box, arrangement)
        case "hex":
            return list(map(_Spot, _hexagons(count, box, arrangement)))
    return list(map(_Spot, _grid(count, box, arrangement)))


def _grid(count: int, box: Box, arrangement: Arrangement) -> Iterator[Box]:
    columns, cell, gap = arrangement.columns_for(count), arrangement.cell, arrangement.gap
    rows = math.ceil(count / columns)
    width, height = cell or ((box.width + gap) / columns - gap, (box.height + gap) / rows - gap)
    across, down = share_of(arrangement.align), share_of(arrangement.valign)
    top = box.y + down * (box.height + gap - rows * (height + gap))
    step = width + gap
    if arrangement.align == "justify" and columns > 1:
        step = max(step, (box.width - width) / (columns - 1))
    for row in range(rows):
        in_row = min(columns, count - row * columns)
        left = box.x + across * (box.width + gap - in_row * (width + gap))
        y = top + row * (height + gap)
        yield from (Box(left + n * step, y, width, height) for n in range(in_row))


def _hexagons(count: int, box: Box, arrangement: Arrangement) -> list[Box]:
    """Every second column lies half a cell lower; or, if they stand on a point, row further on."""
    columns, gap = arrangement.columns_for(count), arrangement.gap

    def laid(width: float, height: float) -> list[Box]:
        short, long = sorted((width, height))
        along, between = short + gap, 0.75 * long * (1 + gap / short)
        places = (divmod(index, columns) for index in range(count))
        if width >= height:
            return [Box(c * between, (r + c % 2 / 2) * along, width, height) for r, c in places]
        return [Box((c + r % 2 / 2) * along, r * between, width, height) for r, c in places]

    def size_of(cells: list[Box]) -> Size:
        return Box.union(cells).size

    if not (cell := arrangement.cell):
        # The grid's size grows in step with a cell's, so two trials tell the largest that fits.
        one, two = size_of(laid(1, _REGULAR)), size_of(laid(2, 2 * _REGULAR))
        fitting = (
            1 + (room - a) / (b - a or 1) for room, a, b in zip(box.size, one, two, strict=True)
        )
        width = max(min(fitting), 0.1)
        cell = width, width * _REGULAR
    cells = laid(*cell)
    width, height = size_of(cells)
    x = box.x + share_of(arrangement.align) * (box.width - width)
    y = box.y + share_of(arrangement.valign) * (box.height - height)
    return [cell.moved(x, y) for cell in cells]


def _ring(count: int, box: Box, cell: Size) -> list[_Spot]:
    """Clockwise from the top, with every cell inside the box."""
    middle = box.centered(cell)
    across, down = middle.x - box.x, middle.y - box.y
    angles = (math.tau * step / count for step in range(count))
    return [
        _Spot(middle.moved(across * math.sin(angle), -down * math.cos(angle)), math.degrees(angle))
        for angle in angles
    ]


def _track(count: int, box: Box, arrangement: Arrangement) -> list[_Spot]:
    """Clockwise from the top left corner. A corner belongs to the side that it starts."""
    gap, (width, height) = arrangement.gap, arrangement.cell or (1, 1)
    both = max(math.ceil(count / 2) + 2, 4)  # columns and rows together
    across, down = box.size
    if arrangement.cell and min(width, height) + gap > 0:
        across, down = (box.width + gap) / (width + gap), (box.height + gap) / (height + gap)
    columns = arrangement.columns or round(both * across / (across + down or 1))
    columns = min(max(columns, 2), both - 2)
    rows = both - columns
    if not arrangement.cell:
        width = max((box.width + gap) / columns - gap, 0)
        height = max((box.height + gap) / rows - gap, 0)
    step_x = max((box.width - width) / (columns - 1), width + gap)
    step_y = max((box.height - height) / (rows - 1), height + gap)
    way = [
        *((column, 0, 0) for column in range(columns - 1)),
        *((columns - 1, row, 90) for row in range(rows - 1)),
        *((column, rows - 1, 180) for column in range(columns - 1, 0, -1)),
        *((0, row, 270) for row in range(rows - 1, 0, -1)),
    ]
    return [
        _Spot(Box(box.x + column * step_x, box.y + row * step_y, width, height), turn)
        for column, row, turn in way[:count]
    ]
