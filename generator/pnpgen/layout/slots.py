"""Measures the children of a flow: how much room each one takes."""

import math
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from pnpgen.diagnostics import Problem
from pnpgen.graphics.geometry import Size
from pnpgen.layout.placed import Need, Tools
from pnpgen.layout.sharing import shared_out
from pnpgen.resolve.elements import (
    Element,
    Extent,
    FlowElement,
    ShapeElement,
    SlotElement,
    is_hidden,
)

SLACK = 0.01  # mm
_ENDLESS = 1e5


class Taken(NamedTuple):
    """The room of one slot. In a row, a height of 0 stands for that of the tallest."""

    slot: SlotElement
    width: float
    height: float
    need: Need | None = None
    line: int = 0  # of a row that wraps

    @property
    def wraps(self) -> bool:
        return self.need is not None and self.need.least is not None


def measured(flow: FlowElement, room: Size, tools: Tools) -> list[Taken]:
    slots = [s for s in flow.children if isinstance(s, SlotElement) and takes_room(s)]
    if flow.arrange == "column":
        return [_in_column(slot, room, tools) for slot in slots]

    def in_row(row: list[SlotElement], width: float) -> list[Taken]:
        return _in_row(row, (width - flow.gap * (len(row) - 1), room[1]), room[0], tools)

    if not flow.wrap:
        return in_row(slots, room[0])
    natural = in_row([slot._replace(grow=False) for slot in slots], _ENDLESS)
    return [
        part._replace(line=number)
        for number, line in enumerate(
            _broken([p.width + flow.gap for p in natural], room[0] + flow.gap)
        )
        for part in in_row(slots[line], room[0])
    ]


def takes_room(slot: Element) -> bool:
    """An optional one that is left out has been emptied."""
    return isinstance(slot, SlotElement) and bool(slot.children) and not is_hidden(slot)


def lines_of(taken: list[Taken]) -> list[list[Taken]]:
    return [list(line) for _, line in groupby(taken, attrgetter("line"))]


def given_way(taken: list[Taken], excess: float, share: float, room: float) -> list[Taken]:
    """Those with a `min_height` give what is too much, up to this share of all that they can."""
    spare = [
        0 if (least := _length(part.slot.min_height, room)) is None else max(part.height - least, 0)
        for part in taken
    ]
    if excess <= 0 or not any(spare):
        return taken
    share = min(share, excess / sum(spare))
    return [p._replace(height=p.height - share * s) for p, s in zip(taken, spare, strict=True)]


def _broken(widths: list[float], room: float) -> list[slice]:
    """As few lines as will do, with about as many in each."""

    def filled(most: int) -> list[slice]:
        starts = [0]
        for end in range(1, len(widths)):
            if end - starts[-1] >= most or sum(widths[starts[-1] : end + 1]) > room + SLACK:
                starts.append(end)
        return [slice(*ends) for ends in pairwise([*starts, len(widths)])]

    lines = filled(len(widths))
    even = filled(math.ceil(len(widths) / len(lines)))
    return even if len(even) == len(lines) else lines


def _in_column(slot: SlotElement, room: Size, tools: Tools) -> Taken:
    width, height = _length(slot.width, room[0]), _length(slot.height, room[1])
    if width is not None and height is not None:
        return Taken(slot, width, height)
    need = tools.measure(slot.children, (room[0] if width is None else width, room[1]))
    if need and need.scales and not slot.grow:
        if width is None:
            width = min(room[0], _ENDLESS if height is None else height * need.width / need.height)
        return Taken(slot, width, width * need.height / need.width if height is None else height)
    if width is None:
        width = need.width if need and need.least is None and not need.scales else room[0]
    if height is not None:
        return Taken(slot, width, height)
    if not need or need.scales:
        return Taken(slot, width, _unsized(slot, "height"))
    return Taken(slot, width, need.height, need)


def _in_row(slots: list[SlotElement], room: Size, whole: float, tools: Tools) -> list[Taken]:
    """`room` is less the gaps. A picture with no size is as tall as its tallest neighbour."""
    needs = [tools.measure(slot.children, (_ENDLESS, room[1])) for slot in slots]
    heights = [
        _length(slot.height, room[1]) or (need.height if need and not need.scales else 0)
        for slot, need in zip(slots, needs, strict=True)
    ]
    taken = []
    for slot, need, height in zip(slots, needs, heights, strict=True):
        width = _length(slot.width, whole)
        if need and need.scales:
            height = height or (width or 0) * need.height / need.width or max(heights) or room[1]
            natural = 0 if slot.grow else height * need.width / need.height
            taken.append(Taken(slot, natural if width is None else width, height))
        else:
            if width is None:
                width = need.width if need else _unsized(slot, "width")
            taken.append(Taken(slot, width, height, need))
    return [_wrapped(part, room[1], tools) for part in _narrowed(taken, room[0])]


def _narrowed(taken: list[Taken], width: float) -> list[Taken]:
    """Texts wrap if the row is too full; else what is left goes to those that grow."""
    spare = width - sum(part.width for part in taken)
    if spare >= 0:
        share = spare / (sum(part.slot.grow for part in taken) or 1)
        return [part._replace(width=part.width + share * part.slot.grow) for part in taken]
    free = {
        i: part.need
        for i, part in enumerate(taken)
        if part.need and part.wraps and not part.slot.width
    }
    natural = [need.width for need in free.values()]
    if (room := sum(natural) + spare) <= 0:
        return taken
    widths = dict(
        zip(free, shared_out(room, [n.least or 0 for n in free.values()], natural), strict=True)
    )
    return [part._replace(width=widths.get(i, part.width)) for i, part in enumerate(taken)]


def _wrapped(part: Taken, height: float, tools: Tools) -> Taken:
    if not (part.need and part.wraps) or part.slot.height:
        return part
    need = tools.measure(part.slot.children, (part.width, height)) or part.need
    return part._replace(height=min(need.height, height), need=part.need._replace(fits=need.fits))


def need_of(flow: FlowElement, taken: list[Taken], room: Size) -> Need:
    if taken and taken[0].line != taken[-1].line:
        needs = [need_of(flow, line, room) for line in lines_of(taken)]
        height = sum(need.height + flow.gap for need in needs) - flow.gap
        fits = all(need.fits for need in needs) and height <= room[1] + SLACK
        return Need(
            max(n.width for n in needs), height, max(n.least or 0 for n in needs), fits=fits
        )
    sizes = [_sizes_of(part) for part in taken] or [(0, 0, 0, 0)]
    widths, heights, natural, least = zip(*sizes, strict=True)
    gaps = flow.gap * (len(sizes) - 1)
    if flow.arrange == "column":
        used, free = (max(widths), sum(heights) + gaps), (max(natural), max(least))
    else:
        used, free = (sum(widths) + gaps, max(heights)), (sum(natural) + gaps, sum(least) + gaps)
    fits = used[0] <= room[0] + SLACK and used[1] <= room[1] + SLACK
    fits = fits and all(part.need.fits for part in taken if part.need)
    return Need(free[0], used[1], free[1], fits=fits)


def _sizes_of(part: Taken) -> tuple[float, float, float, float]:
    """Its width and height as it lies; and the most and the least width that it could take."""
    slot, width, height, need, _ = part
    if need and need.least is not None and not slot.width:
        return width, height, need.width, need.least
    return (width, height, 0, 0) if slot.grow else (width, height, width, width)


def _unsized(slot: SlotElement, key: str) -> float:
    """What has no size of its own takes none, if it is a line or is to grow."""
    first = slot.children[0]
    if slot.grow or (isinstance(first, ShapeElement) and first.shape == "line"):
        return 0
    hint = f"give it a `{key}`, or `grow: true`; `when` leaves out one that would be empty"
    raise Problem("missing-key", f"this has no {key} in its flow", slot.origin.place, hint)


def _length(extent: Extent | None, room: float) -> float | None:
    return extent[0] + extent[1] * room if extent else None
