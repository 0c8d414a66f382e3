"""Packs rectangles onto sheets so that straight cuts, edge to edge, can free each one.

Equal pieces go in gangs. Each gang splits the space around it in two, as a guillotine would.
"""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnpgen.graphics.geometry import EPSILON, Box, Size

GAP = 2.5  # between gangs, for their crop marks
_SHUFFLES = 120
_SHUFFLED_SHEETS = 40  # beyond this, one sheet more hardly counts, and the search is slow
_EFFORT = 300_000  # a try takes as long as the square of the number of batches


# Like a Box, with a gap right and below. A search makes so many that a plain tuple is worth it.
_Room = tuple[float, float, float, float]


class Batch(NamedTuple):
    """Pieces of one size."""

    cell: Size  # with the bleed
    pieces: int
    stock: str = ""  # what it is printed on, if that matters; a sheet is of one stock


class Gang(NamedTuple):
    batch: int
    pieces: int  # they fill its rows from the top left
    x: float
    y: float
    cell: Size  # as it lies
    columns: int
    turned: bool

    @property
    def rows(self) -> int:
        return math.ceil(self.pieces / self.columns)

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.columns * self.cell[0], self.rows * self.cell[1])


class Packing(NamedTuple):
    """Of one sheet."""

    space: Size
    gangs: tuple[Gang, ...]


class Bin:
    """A sheet that is being filled."""

    def __init__(self, space: Size) -> None:
        self.space, self.stock = space, ""
        self.gangs: list[Gang] = []
        self._free: list[_Room] = [(0, 0, space[0] + GAP, space[1] + GAP)]

    def copy(self) -> "Bin":
        twin = Bin(self.space)
        twin.stock, twin.gangs, twin._free = self.stock, list(self.gangs), list(self._free)
        return twin

    def place(
        self, index: int, batch: Batch, most: int, chance: random.Random | None, least: int = 1
    ) -> int:
        """Puts as many as it can in one gang. `chance` decides what neatness otherwise does."""
        (wide, tall), _, stock = batch
        if stock and self.stock not in ("", stock):
            return 0
        best, best_score = None, (0, 0.0, 0.0)
        shorter = wide if wide < tall else tall
        for room in self._free:
            _, _, width, height = room
            if width < shorter or height < shorter:
                continue
            for turned, across, down in ((False, wide, tall), (True, tall, wide)):
                columns = int((width - GAP) / across + EPSILON)
                rows = int((height - GAP) / down + EPSILON)
                pieces = most if most < columns * rows else columns * rows
                neatness = chance.random() if chance else -turned
                if pieces >= least and (score := (pieces, -width * height, neatness)) > best_score:
                    if chance and chance.random() < 0.5:
                        columns = math.ceil(pieces / rows)
                    best, best_score = (room, (across, down), columns, turned), score
        if not best:
            return 0
        (room, cell, columns, turned), pieces = best, best_score[0]
        gang = Gang(index, pieces, room[0], room[1], cell, min(columns, pieces), turned)
        self._free.remove(room)
        self._free += _around(gang, room, chance)
        self.gangs.append(gang)
        self.stock = self.stock or stock
        return pieces

    def fill(self, index: int, batch: Batch, most: int, chance: random.Random | None) -> int:
        """Puts as many as it can, in as many gangs as that takes."""
        left = most
        while left and (placed := self.place(index, batch, left, chance)):
            left -= placed
        return most - left


class _Tactics(NamedTuple):
    order: Sequence[int]
    turn_into_gaps: bool = False  # put more of a batch, turned, beside its own full gang
    chance: random.Random | None = None


def capacity(cell: Size, space: Size) -> tuple[int, int]:
    """Columns and rows."""
    return int(space[0] / cell[0] + EPSILON), int(space[1] / cell[1] + EPSILON)


def fits(cell: Size, space: Size) -> bool:
    return all(capacity(cell, space)) or all(capacity(cell[::-1], space))


@lru_cache(maxsize=16)  # a search over numbers, which another language or an edit asks again
def densest(batches: tuple[Batch, ...], space: Size) -> tuple[Packing, ...]:
    """The neatest of the packings with the fewest sheets. Every cell must fit the space."""
    area = sum(cell[0] * cell[1] * count for cell, count, _ in batches)
    fewest = math.ceil(area / (space[0] * space[1]) - EPSILON)
    best: list[Bin] = []
    for tactics in _tactics(batches, fewest):
        sheets = _first_fit(batches, space, tactics)
        if not best or len(sheets) < len(best):
            best = sheets
        if len(best) <= fewest:
            break
    return tuple(Packing(space, tuple(sheet.gangs)) for sheet in best)


def _tactics(batches: Sequence[Batch], fewest: int) -> Iterator[_Tactics]:
    given = range(len(batches))
    areas = [math.prod(batch.cell) for batch in batches]
    largest = max(areas, default=0)
    deck_first = sorted(
        given, key=lambda n: (areas[n] * batches[n].pieces < largest * 2, -areas[n])
    )
    largest_first = sorted(given, key=lambda n: -areas[n])
    for turn_into_gaps in (False, True):
        for order in dict.fromkeys((tuple(deck_first), tuple(largest_first))):
            yield _Tactics(order, turn_into_gaps)
    if len(batches) > 1 and fewest <= _SHUFFLED_SHEETS:
        chance = random.Random(0)
        for _ in range(min(_SHUFFLES, _EFFORT // len(batches) ** 2)):
            shuffled = sorted(given, key=lambda n: -areas[n] * chance.uniform(0.3, 1))
            yield _Tactics(shuffled, True, chance)


def _first_fit(batches: Sequence[Batch], space: Size, tactics: _Tactics) -> list[Bin]:
    sheets: list[Bin] = []
    for index in tactics.order:
        left, sheet = batches[index].pieces, 0
        while left:
            is_new = sheet == len(sheets)
            if is_new:
                sheets.append(Bin(space))
            placed = sheets[sheet].place(index, batches[index], left, tactics.chance)
            if not placed:
                assert not is_new
                sheet += 1
                continue
            left -= placed
            if is_new and not tactics.turn_into_gaps:  # the next full sheets are the same
                sheets += [sheets[sheet].copy() for _ in range(left // placed)]
                left %= placed
                sheet = len(sheets)
    return sheets


def _around(gang: Gang, room: _Room, chance: random.Random | None) -> list[_Room]:
    (x, y, whole_width, whole_height), (wide, tall), rows = room, gang.cell, gang.rows
    width, height = gang.columns * wide + GAP, rows * tall + GAP
    across = not chance or chance.random() < 0.5  # which way the first cut runs
    beside = x + width, y, whole_width - width, height if across else whole_height
    below = x, y + height, whole_width if across else width, whole_height - height
    empty = (gang.columns * rows - gang.pieces) * wide
    in_last_row = x + width - empty, y + height - tall, empty, tall
    return [(x, y, w, h) for x, y, w, h in (beside, below, in_last_row) if w > GAP < h]
