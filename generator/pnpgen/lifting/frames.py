"""Which cards share a frame, and which of their paragraphs have the same place in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from pnpgen.graphics.geometry import Box
from pnpgen.lifting.keys import anchor, is_justified, stretch
from pnpgen.lifting.originals import Original
from pnpgen.lifting.stacks import STRAY, Stack, marks, stacks_of
from pnpgen.lifting.words import Lifted, Paragraph, Style, onto_card

_MARGIN = 1.5  # mm: as much of the margin on one side is kept on the other


@dataclass(eq=False)
class Row:
    """One field, on each card that has it."""

    style: Style  # on the first, like the next
    radius: float
    paragraphs: dict[Original, Paragraph] = field(default_factory=dict)
    gaps: dict[Original, float | None] = field(default_factory=dict)  # over it, in a flow

    def is_as_large(self, style: Style) -> bool:
        """A publisher shrinks a long text."""
        return 0.7 < style.size / self.style.size < 1.43

    def is_like(self, style: Style) -> bool:
        is_as_bold = abs(style.weight - self.style.weight) < 250
        return self.is_as_large(style) and is_as_bold and style.italic == self.style.italic


class Slot:
    """One box of a layout. Its lengths are placed like its words."""

    def __init__(self, side: Original, first: Stack) -> None:
        self.turn, self.card = first.turn, onto_card(-first.turn).box(side.card)
        self.words, self.room = first.words, first.room  # of all its cards
        self.stacks: dict[Original, Stack] = {}
        self.rows: list[Row] = []
        self._marks = marks(first.words)
        self._held = set(range(6))  # those of the marks that all its cards have in common

    def takes(self, stack: Stack) -> bool:
        return (
            abs(stack.turn - self.turn) < 1
            and all(bool(row.radius) == bool(stack.paragraphs[0].radius) for row in self.rows)
            and stack.words.overhang(self.room) <= STRAY
            and self.words.overhang(stack.room) <= STRAY
            and min(held := self._held_with(stack), default=3) < 3 <= max(held)
            and any(row.is_as_large(one.style) for one in stack.paragraphs for row in self.rows)
        )

    def add(self, side: Original, stack: Stack) -> None:
        self.stacks[side], self._held = stack, self._held_with(stack)
        self.words = Box.union((self.words, stack.words))
        self.room = Box.union((self.room.overlap(stack.room), self.words))
        at = 0
        for one, gap in zip(stack.paragraphs, stack.gaps, strict=True):
            later = (n for n in range(at, len(self.rows)) if self.rows[n].is_like(one.style))
            if (found := next(later, None)) is None:
                self.rows.insert(found := at, Row(one.style, one.radius))
            row, at = self.rows[found], found + 1
            row.paragraphs[side], row.gaps[side] = one, gap

    def _held_with(self, stack: Stack) -> set[int]:
        own, allowed = marks(stack.words), self._held & {*stack.across, 3, 4, 5}
        return {n for n in allowed if abs(own[n] - self._marks[n]) <= STRAY}

    @cached_property
    def is_justified(self) -> bool:
        long = [one for row in self.rows for one in row.paragraphs.values() if one.lines[2:]]
        return 0 in self._held and 2 * sum(map(is_justified, long)) > len(long)

    @cached_property
    def anchors(self) -> tuple[int, int]:
        """Of ACROSS and of DOWN: those by which the cards agree best. The room settles a tie."""
        found = zip(*(marks(stack.words) for stack in self.stacks.values()), strict=True)
        spreads = [max(mark) - min(mark) for mark in found]

        def best(start: int) -> set[int]:
            held = {n: spreads[start + n] for n in range(3) if start + n in self._held}
            return {n for n in held if held[n] <= min(held.values()) + STRAY / 2}

        words, room, across = self.words, self.room, best(0)
        if self.is_justified:
            across = {0}
        elif 1 in across and abs(words.center[0] - self.card.center[0]) < STRAY / 2:
            across = {1}
        down = anchor(best(3), words.y - room.y, room.bottom - words.bottom)
        return anchor(across, words.x - room.x, room.right - words.right), down

    @property
    def box(self) -> Box:
        words, room, (across, down) = self.words, self.room, self.anchors
        margin = min(words.x - room.x, room.right - words.right, _MARGIN)
        own = words.x, words.right
        sides = own if self.is_justified else (room.x + margin, room.right - margin)
        x, width = stretch(across, own, sides)
        y, height = stretch(down, (words.y, words.bottom), (room.y, room.bottom))
        return Box(x, y, width, height).overlap(self.card)


@dataclass(eq=False)
class Frame:
    sides: list[Original] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)

    def places(self, stacks: Sequence[Stack]) -> list[Slot | None] | None:
        """The slot that it has for each, if any. None if this card has another frame."""
        free, found = list(self.slots), []
        for stack in stacks:
            found.append(slot := next((slot for slot in free if slot.takes(stack)), None))
            free = [other for other in free if other is not slot]
        new = [stack for stack, slot in zip(stacks, found, strict=True) if not slot]
        is_in_the_way = any(
            stack.turn == slot.turn and stack.words.meets(slot.words)
            for stack in new
            for slot in free
        )
        return None if is_in_the_way or 2 * len(new) > len(stacks) else found

    def add(self, side: Original, stacks: Sequence[Stack], places: Sequence[Slot | None]) -> None:
        self.sides.append(side)
        for stack, slot in zip(stacks, places, strict=True):
            if not slot:
                self.slots.append(slot := Slot(side, stack))
            slot.add(side, stack)


def frames_of(sides: Mapping[Original, Lifted]) -> list[Frame]:
    """The commonest first, each with its slots in the order of reading."""
    frames: list[Frame] = []
    stacked = {side: stacks_of(lifted, side.size) for side, lifted in sides.items()}
    # The fullest cards show best where the boxes are.
    for side in sorted(sides, key=lambda side: -sum(one.words.height for one in stacked[side])):
        stacks = stacked[side]
        fitting = [(one, at) for one in frames if (at := one.places(stacks)) is not None]
        if not fitting:
            frames.append(Frame())
            fitting = [(frames[-1], [None] * len(stacks))]
        frame, places = min(fitting, key=lambda pair: pair[1].count(None))
        frame.add(side, stacks, places)
    for frame in frames:
        frame.slots.sort(key=lambda slot: (slot.turn % 360, round(slot.words.y), slot.words.x))
        for one, other in combinations(frame.slots, 2):
            _share_room(one, other)
    return sorted(frames, key=lambda frame: -len(frame.sides))


def _share_room(one: Slot, other: Slot) -> None:
    """If both would take the room between their words, each gets half."""
    onto_one = onto_card(other.turn - one.turn)
    if one.stacks.keys().isdisjoint(other.stacks) or not one.box.meets(onto_one.box(other.box)):
        return
    for slot, words in (
        (one, onto_one.box(other.words)),
        (other, onto_one.inverse.box(one.words)),
    ):
        between, edges = slot.words.overlap(words), list(slot.room.edges)
        axis = int(between.height < 0 or between.height < between.width)
        if slot.words.center[axis] < words.center[axis]:
            edges[axis + 2] = min(edges[axis + 2], between.center[axis])
        else:
            edges[axis] = max(edges[axis], between.center[axis])
        room = Box.around([(edges[0], edges[1]), (edges[2], edges[3])])
        if between.size[axis] < 3 * STRAY:  # as they may stray into each other from card to card
            slot.words = slot.words.overlap(room)
        slot.room = Box.union((room, slot.words))
