"""Keeps each set of pieces on consecutive sheets and on few, without taking more paper.

The densest packing says how many sheets there may be. A recipe, which is the order in which the
lots are laid and how each starts, is then changed at random for as long as that does no harm.
"""

import marshal
import math
import random
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnpgen.files import cache
from pnpgen.graphics.geometry import Size
from pnpgen.impose.packing import Batch, Bin, Gang, Packing, densest, fits

_TRIES_A_LOT = 40
_EFFORT = 300_000  # bounds the tries, so that a large game is no slower than a small one
_ANYWHERE = 10**6
_REORDERED_SHEETS = 40


class Lot(NamedTuple):
    """Pieces of one set that are alike in size."""

    set: int  # its rank in the game
    batch: Batch
    gang: int  # lots with the same number may share a gang...
    back: str = ""  # ...and should, only if this is the same too
    lost_bleed: float = 0  # given up so as to lie in one gang, which may take the paper it saves


class Filled(NamedTuple):
    gang: Gang
    lots: tuple[tuple[int, int], ...]  # each lot in it, with its number of pieces

    @property
    def first_lot(self) -> int:
        return self.lots[0][0]


class Packed(NamedTuple):
    space: Size
    gangs: tuple[Filled, ...]


class _Laying(NamedTuple):
    """How a lot is laid."""

    lot: int
    shares: bool = True  # its gangs with the other lots that may
    looks_back: int = 1  # over this many sheets for room, unless one sheet has room for all
    turn_into_gaps: bool = False
    space: int = 0  # of the sheets that it starts
    seed: int = 0  # 0 lays it as neatly as can be


class _Cost(NamedTuple):
    excess: float  # sheets more than allowed
    gaps: int  # sheets that lie amid a set and hold none of it
    scraps: int  # the gangs, beyond the first, of lots that want to be in one
    spread: int  # the sheets that each set touches, and the paper
    cuts: int

    @property
    def is_flawed(self) -> bool:
        return bool(self.excess or self.gaps or self.scraps)


def dense_sheets(lots: Sequence[Lot], space: Size) -> list[Packed]:
    """As few as can be found, with no regard for sets or backs."""
    return _dense(_without_backs(lots), space)


def tidy_sheets(lots: tuple[Lot, ...], spaces: tuple[Size, ...]) -> list[Packed]:
    """The search is kept, since another language or an edit of words asks for it again."""
    if len(lots) < 2:
        return dense_sheets(lots, spaces[0])
    if not (kept := cache.recall(key := ascii((lots, spaces)).encode())):
        sheets = _tidiest(lots, spaces)
        plain = [(space, [(*gang, own) for gang, own in gangs]) for space, gangs in sheets]
        cache.keep(key, kept := marshal.dumps(plain))
    return [
        Packed(space, tuple(Filled(Gang(*gang), own) for *gang, own in gangs))
        for space, gangs in marshal.loads(kept)
    ]


def _tidiest(lots: tuple[Lot, ...], spaces: tuple[Size, ...]) -> list[Packed]:
    """Every lot fits the first space, whose densest packing sets the limit."""
    most = len(dense_sheets(lots, spaces[0]))
    if any(lot.lost_bleed for lot in lots):
        most = max(
            most, len(dense_sheets([_with_bleed(lot, spaces[0]) for lot in lots], spaces[0]))
        )
    for way in dict.fromkeys((lots, _without_backs(lots))):
        found = [_searched(way, spaces, most)]
        if _cost(found[0], way, most).is_flawed or way == _without_backs(lots):
            found.insert(0, _dense(way, spaces[0]))
        if enough := [_closed_up(sheets, lots) for sheets in found if len(sheets) <= most]:
            break
    return _in_game_order(min(enough, key=lambda sheets: _cost(sheets, lots, most)), lots)


def _with_bleed(lot: Lot, space: Size) -> Lot:
    (width, height), more = lot.batch.cell, 2 * lot.lost_bleed
    cell = width + more, height + more
    return lot._replace(batch=lot.batch._replace(cell=cell)) if fits(cell, space) else lot


def _without_backs(lots: Sequence[Lot]) -> tuple[Lot, ...]:
    return tuple(lot._replace(back="") for lot in lots)


def _dense(lots: Sequence[Lot], space: Size) -> list[Packed]:
    groups = _groups(lots, map(_Laying, range(len(lots))))
    return _dealt(densest(tuple(_batch(group, lots) for group in groups), space), groups, lots)


def _groups(lots: Sequence[Lot], steps: Iterable[_Laying]) -> list[list[_Laying]]:
    """The lots that are laid as one batch, in the way of the first."""
    groups: dict[object, list[_Laying]] = {}
    for step in steps:
        lot = lots[step.lot]
        groups.setdefault((lot.gang, lot.back) if step.shares else step.lot, []).append(step)
    return list(groups.values())


def _batch(group: list[_Laying], lots: Sequence[Lot]) -> Batch:
    if len(group) == 1:
        return lots[group[0].lot].batch
    cells, pieces, stocks = zip(*(lots[step.lot].batch for step in group), strict=True)
    return Batch(max(cells), sum(pieces), max(stocks))


def _searched(lots: Sequence[Lot], spaces: Sequence[Size], most: int) -> list[Packed]:
    chance = random.Random(0)
    areas = [math.prod(lot.batch.cell) * lot.batch.pieces for lot in lots]
    recipe = sorted(map(_Laying, range(len(lots))), key=lambda step: -areas[step.lot])
    best = _laid(recipe, lots, spaces)
    best_cost = cost = _cost(best, lots, most)
    tries = min(_TRIES_A_LOT * len(lots), _EFFORT // (len(lots) * (len(lots) + 2 * most)))
    for attempt in range(3 * tries):
        if attempt >= tries and not best_cost.is_flawed:
            break
        changed = _changed(recipe, len(spaces), chance)
        if not (sheets := _laid(changed, lots, spaces, most + int(cost.excess))):
            continue
        if (new_cost := _cost(sheets, lots, most)) <= cost:
            recipe, cost = changed, new_cost
        if new_cost < best_cost:
            best, best_cost = sheets, new_cost
    return best


def _changed(recipe: list[_Laying], spaces: int, chance: random.Random) -> list[_Laying]:
    recipe = list(recipe)
    for _ in range(chance.randint(1, 3)):
        index = chance.randrange(len(recipe))
        step = _Laying(
            recipe.pop(index).lot,
            shares=chance.random() < 0.7,
            looks_back=chance.choice((0, 1, 1, 1, 2, 3, _ANYWHERE)),
            turn_into_gaps=chance.random() < 0.5,
            space=chance.randrange(spaces),
            seed=chance.choice((0, chance.randrange(1000))),
        )
        recipe.insert(chance.choice((index, chance.randint(0, len(recipe)))), step)
    return recipe


def _laid(
    recipe: list[_Laying], lots: Sequence[Lot], spaces: Sequence[Size], most: float = math.inf
) -> list[Packed]:
    """None at all, as soon as there would be more than `most`."""
    groups = _groups(lots, recipe)
    sheets: list[Bin] = []
    for index, group in enumerate(groups):
        step, batch = group[0], _batch(group, lots)
        chance, left = random.Random(step.seed) if step.seed else None, batch.pieces
        if any(sheet.place(index, batch, left, chance, least=left) for sheet in sheets):
            continue
        for sheet in sheets[::-1][: step.looks_back]:
            left -= sheet.fill(index, batch, left, chance)
        space = spaces[step.space if fits(batch.cell, spaces[step.space]) else 0]
        while left:
            sheets.append(sheet := Bin(space))
            left -= sheet.place(index, batch, left, chance)
            if step.turn_into_gaps:
                left -= sheet.fill(index, batch, left, chance)
            full = sum(gang.pieces for gang in sheet.gangs)  # so that a deck's sheets are alike
            sheets += [sheet.copy() for _ in range(left // full)]
            left %= full
        if len(sheets) > most:
            return []
    return _dealt(sheets, groups, lots)


def _dealt(
    sheets: Sequence[Bin | Packing], groups: list[list[_Laying]], lots: Sequence[Lot]
) -> list[Packed]:
    """Each batch's gangs take its lots in turn."""
    queues = [deque((s.lot, lots[s.lot].batch.pieces) for s in group) for group in groups]

    def filled(gang: Gang) -> Filled:
        queue, room, taken = queues[gang.batch], gang.pieces, []
        while room:
            lot, pieces = queue.popleft()
            if pieces > room:
                queue.appendleft((lot, pieces - room))
                pieces = room
            taken.append((lot, pieces))
            room -= pieces
        return Filled(gang, tuple(sorted(taken)))

    return [Packed(sheet.space, tuple(map(filled, sheet.gangs))) for sheet in sheets]


def _cost(sheets: Sequence[Packed], lots: Sequence[Lot], most: int) -> _Cost:
    excess: float = max(0, len(sheets) - most)
    if excess:  # the emptier the emptiest sheet is, the nearer it is to going
        excess += min(map(_fullness, sheets))
    sets = [_sets_on(sheet, lots) for sheet in sheets]
    gangs = [filled for sheet in sheets for filled in sheet.gangs]
    wanted = [lot.gang for filled in gangs if (lot := lots[filled.first_lot]).lost_bleed]
    scraps = len(wanted) - len(set(wanted))
    cuts = sum(gang.columns + gang.rows + 2 for gang, _ in gangs)
    return _Cost(excess, _gaps(sets), scraps, sum(map(len, sets)) + 2 * len(sheets), cuts)


def _fullness(sheet: Packed) -> float:
    area = sum(math.prod(gang.cell) * gang.pieces for gang, _ in sheet.gangs)
    return area / math.prod(sheet.space)


def _sets_on(sheet: Packed, lots: Sequence[Lot]) -> set[int]:
    return {lots[lot].set for filled in sheet.gangs for lot, _ in filled.lots}


def _gaps(sheets: Iterable[set[int]]) -> int:
    last_seen: dict[int, int] = {}
    gaps = 0
    for index, sets in enumerate(sheets):
        for one in sets:
            gaps += index - 1 - last_seen.get(one, index - 1)
            last_seen[one] = index
    return gaps


def _closed_up(sheets: list[Packed], lots: Sequence[Lot]) -> list[Packed]:
    """Moves a sheet, or turns a run of them round, for as long as that closes gaps."""
    if len(sheets) > _REORDERED_SHEETS:
        return sheets
    sets = [_sets_on(sheet, lots) for sheet in sheets]
    order, gaps, before = list(range(len(sheets))), _gaps(sets), math.inf
    while 0 < gaps < before:
        before = gaps
        for end in range(2, len(order) + 1):
            for start in range(end - 1):
                run = order[start:end]
                for other in (run[::-1], run[1:] + run[:1], run[-1:] + run[:-1]):
                    tried = order[:start] + other + order[end:]
                    if (fewer := _gaps(sets[index] for index in tried)) < gaps:
                        order, gaps = tried, fewer
    return [sheets[index] for index in order]


def _in_game_order(sheets: list[Packed], lots: Sequence[Lot]) -> list[Packed]:
    """Sheets that are linked by a set move as one run. A sheet ranks by what was laid first."""
    sets = [_sets_on(sheet, lots) for sheet in sheets]
    last_seen = {one: index for index, found in enumerate(sets) for one in found}
    runs: list[list[Packed]] = []
    end = -1
    for index, sheet in enumerate(sheets):
        if index > end:
            runs.append([])
        runs[-1].append(sheet)
        end = max(end, *(last_seen[one] for one in sets[index]))
    runs.sort(key=lambda run: min(lots[sheet.gangs[0].first_lot].set for sheet in run))
    return [sheet for run in runs for sheet in run]
