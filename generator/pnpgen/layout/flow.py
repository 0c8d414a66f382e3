"""Flows: their children are measured, and then put one after the other."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.diagnostics import Diagnostic
from pnpgen.graphics.geometry import Box, Size, share_of
from pnpgen.layout.containers import paint_group
from pnpgen.layout.placed import Frame, Need, Painted, Placed, Remark, Subject, Tools, marks_of
from pnpgen.layout.slots import SLACK, Taken, given_way, lines_of, measured, need_of, takes_room
from pnpgen.resolve.elements import (
    FlowElement,
    GroupElement,
    SlotElement,
    TextElement,
    TextStyle,
    restyled,
    texts_among,
)
from pnpgen.text.typesetter import sizes

_LEAST_TEXT = 2.0  # mm that a text keeps when it is cut short
_GUESSES = 5  # sizes next to each other, before it halves what is left


class _Trial(NamedTuple):
    flow: FlowElement
    taken: list[Taken]
    fits: bool
    fill: float  # its need, as a share of its room


def paint_flow(element: FlowElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    inner = _inside(box, element.padding)
    flow, taken, fits, _ = _fitted(element, inner.size, tools)
    if not fits and (fewer := _without_optional(element)) != element:
        flow, taken, fits, _ = _fitted(fewer, inner.size, tools)
    if not fits and flow.arrange == "column":
        taken = _cut_short(taken, need_of(flow, taken, inner.size).height - inner.height)
    boxes = _placed(flow, taken, inner, tools.typesetter.right_to_left)
    at = iter(boxes)
    slots = (slot._replace(box=next(at) if takes_room(slot) else inner) for slot in flow.children)
    children = tools.paint(slots, Frame(frame.size))
    marks = marks_of(children)
    used = Box.union(boxes or [inner.centered((0, 0))])
    if flow.plate and boxes:
        plate = _inside(used, (-flow.padding[0], -flow.padding[1]))
        marks = marks_of(tools.paint([flow.plate._replace(box=plate)], frame)) + marks
    if used.overhang(inner) > SLACK:
        marks += tools.flag(box, "flow-overflow", frame)
    return Painted(box, marks, children)


def measure_flow(element: FlowElement, room: Size, tools: Tools) -> Need:
    inner = _inside(Box(0, 0, *room), element.padding).size
    need = need_of(element, measured(element, inner, tools), inner)
    across, down = (2 * length for length in element.padding)
    return Need(need.width + across, need.height + down, (need.least or 0) + across, fits=need.fits)


def inspect_flow(element: FlowElement, placed: Placed, subject: Subject) -> Iterator[Remark]:
    """A text that has been cut short tells of that itself."""
    inner = _inside(placed.painted.box, element.padding)
    if (spill := max(slot.box.overhang(inner) for slot in placed.painted.children)) > SLACK:
        message = f"this flow runs {spill:.1f} mm past its box on {subject.owner}"
        hint = "give it a larger box, or its children less room, or its texts a smaller min_size"
        yield Remark(Diagnostic("error", "flow-overflow", message, element.origin.place, hint))


def paint_slot(element: SlotElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    return paint_group(GroupElement(element.children), box, frame, tools)


def _fitted(element: FlowElement, room: Size, tools: Tools) -> _Trial:
    """At the largest type that fits, or else at the smallest."""
    element = _led(element)
    by_slot = [[text.style for text in texts_among([slot])] for slot in element.children]
    shrinks = [any(style.smallest < style.largest for style in own) for own in by_slot]
    styles = [style for own in by_slot for style in own]
    largest = max((style.size for style in styles), default=1)
    least = min((style.smallest / style.size for style in styles), default=1)
    steps = sizes(largest, largest * least)
    trials: dict[float, _Trial] = {}

    def trial(size: float) -> _Trial:
        if size not in trials:
            flow = _shrunk(element, size / largest, shrinks)
            taken = measured(flow, room, tools)
            need = need_of(flow, taken, room)
            if not need.fits and flow.arrange == "column":
                # Heights give way over the third quarter of the texts' shrinking.
                left = (size - steps[-1]) / (largest - steps[-1] or 1)
                taken = given_way(
                    taken, need.height - room[1], min(max(2 - 4 * left, 0), 1), room[1]
                )
                need = need_of(flow, taken, room)
            trials[size] = _Trial(flow, taken, need.fits, need.height / (room[1] or 1))
        return trials[size]

    if (first := trial(steps[0])).fits or len(steps) == 1:
        return first
    low, high = 1, len(steps) - 1
    if first.fill > 1:  # text takes room as the square of its size, so start near the answer
        at = sum(size > steps[0] / first.fill**0.5 for size in steps[:-1])
        for _ in range(_GUESSES):
            if low < high:
                at = min(max(at, low), high - 1)
                low, high = (low, at) if trial(steps[at]).fits else (at + 1, high)
    return trial(steps[bisect_left(steps, True, low, high, key=lambda size: trial(size).fits)])


def _without_optional(flow: FlowElement) -> FlowElement:
    slots = (
        slot._replace(children=()) if isinstance(slot, SlotElement) and slot.optional else slot
        for slot in flow.children
    )
    return flow._replace(children=tuple(slots))


def _led(flow: FlowElement) -> FlowElement:
    """In a column, its texts follow its `align`."""

    def led(text: TextElement) -> TextStyle:
        return text.style._replace(align=flow.align) if text.style.align == "start" else text.style

    if flow.arrange != "column" or flow.align == "start":
        return flow
    return flow._replace(children=restyled(flow.children, led))


def _shrunk(flow: FlowElement, factor: float, shrinks: list[bool]) -> FlowElement:
    """The texts of those children shrink by one factor, each as far as its own min_size."""

    def shrunk(text: TextElement) -> TextStyle:
        style = text.style
        at_most = max(style.smallest, round(style.size * factor, 3))
        return style._replace(at_most=at_most) if at_most < style.largest else style

    slots = zip(flow.children, shrinks, strict=True)
    children = (restyled([slot], shrunk)[0] if does else slot for slot, does in slots)
    return flow._replace(children=tuple(children)) if factor < 1 else flow


def _cut_short(taken: list[Taken], excess: float) -> list[Taken]:
    """The tallest text gives way, so that the error names the words that are too many."""
    tallest = max((part for part in taken if part.wraps), key=lambda p: p.height, default=None)
    if excess <= 0 or not tallest or tallest.height - excess < _LEAST_TEXT:
        return taken
    return [p._replace(height=p.height - excess) if p is tallest else p for p in taken]


def _placed(flow: FlowElement, taken: list[Taken], inner: Box, backwards: bool) -> list[Box]:
    across, down = share_of(flow.align, backwards), share_of(flow.valign)
    gap, boxes = flow.gap, []
    if flow.arrange == "column":
        spare = max(inner.height - sum(part.height + gap for part in taken) + gap, 0)
        growing = sum(part.slot.grow for part in taken)
        y = inner.y + (0 if growing else down * spare)
        for part in taken:
            height = part.height + (spare / growing if part.slot.grow else 0)
            boxes.append(Box(inner.x + across * (inner.width - part.width), y, part.width, height))
            y += height + gap
        return boxes
    if len(lines := lines_of(taken)) > 1:
        heights = [max(part.height for part in line) for line in lines]
        y = inner.y + down * max(inner.height - sum(heights) - gap * (len(lines) - 1), 0)
        for line, height in zip(lines, heights, strict=True):
            boxes += _placed(flow, line, inner._replace(y=y, height=height), backwards)
            y += height + gap
        return boxes
    spare = max(inner.width - sum(part.width + gap for part in taken) + gap, 0)
    if flow.align == "justify" and len(taken) > 1:
        gap, spare = gap + spare / (len(taken) - 1), 0
    x = inner.x + across * spare
    tallest = max((part.height for part in taken), default=0) or inner.height
    for part in taken[:: -1 if backwards else 1]:
        height = part.height or tallest
        boxes.append(Box(x, inner.y + down * (inner.height - height), part.width, height))
        x += part.width + gap
    return boxes[:: -1 if backwards else 1]


def _inside(box: Box, padding: Size) -> Box:
    across, down = padding
    return box.centered((max(box.width - 2 * across, 0), max(box.height - 2 * down, 0)))
