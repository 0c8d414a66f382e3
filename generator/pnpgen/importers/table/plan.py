"""Shares the card's height among its parts, by what the fullest cards of the deck need.

Lengths are mm, and type sizes pt. Text is only estimated here; the typesetter has the last word.
"""

import heapq
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pnpgen.format.markup import TAG
from pnpgen.graphics.geometry import MM_PER_PT, Box, Size
from pnpgen.importers.table.columns import LINE_BREAK, Column
from pnpgen.importers.table.emblems import Emblems, emblems
from pnpgen.importers.table.marks import as_seen
from pnpgen.importers.table.roles import Roles

_LEFT = 6.0
_COST_WIDTH = 11.0
SMALLEST = 6.0
LONGEST_WORD = 44  # that a line holds at that size
GAP = 1.2
_EMBLEM, _LEAST_EMBLEM = 22.0, 10.0
_LETTER = 0.52  # its mean width, in type sizes
_BODY_SIZES = (10.5, 10, 9.5, 9, 8.5, 8)
_LARGE_SIZES = (17, 16, 15, 14, 13, 12, 11, *_BODY_SIZES)


class Grid(NamedTuple):
    box: Box
    columns: int
    cell: tuple[float, float]


class Plan(NamedTuple):
    """A part that the deck does not have is 0 high."""

    frame: Box
    band: float  # its height
    title: Box
    title_size: float
    category: Box
    picture: Box
    emblems: Emblems | None
    emblem_height: float
    body: Box
    body_size: float
    flavor: Box
    badges: Grid
    details: Grid
    notes: Box
    centered: bool  # the body text


def view_of(size: Size) -> Size:
    """What a card is planned for, and scaled from. Type grows with a card, but shrinks little."""
    width, height = size
    scale = min(max(math.sqrt(width * height / (63 * 88)), 0.85), min(size) / 50)
    return round(width / scale, 2), round(height / scale, 2)


def make_plan(roles: Roles, view: Size) -> Plan:
    frame, line = Box(3, 3, view[0] - 6, view[1] - 6), view[0] - 2 * _LEFT
    need = partial(_need, width=line)
    width = line - _COST_WIDTH if roles.cost else line
    title_size, title_height = _title(roles, width)
    title = Box(_LEFT, 4.6, width, title_height)
    category = Box(_LEFT, title.bottom + 0.2, width, 3.4 if roles.category else 0)
    bottom = max(category.bottom + 1.4, 17 if roles.cost else 0)
    if not title_height:
        category = category._replace(y=(frame.y + bottom - category.height) / 2)
    elif not roles.category:
        title = title._replace(y=(frame.y + bottom - title_height) / 2)
    band = bottom - frame.y if title_height or roles.category or roles.cost else 0
    top, floor = frame.y + band + 2, frame.bottom - 2

    def from_below(height: float) -> Box:
        nonlocal floor
        box = Box(_LEFT, floor - height, line, height)
        if height:
            floor -= height + GAP
        return box

    details, badges = _details(roles.details, line), _badges(roles.badges, line)
    details = details._replace(box=from_below(details.box.height))
    notes = from_below(min(need(_rows(roles.notes), SMALLEST), 11))
    badges = badges._replace(box=from_below(badges.box.height))
    if roles.badges:
        floor -= 0.8
    texts = _rows(roles.body)
    quotes = need(roles.flavor.cells if roles.flavor else (), 8)
    flavor = from_below(min(quotes, max(8, (floor - top) * 0.3)))
    picture = Box(_LEFT, top, line, _picture(roles, floor - top, need(texts, 8.5)))
    if picture.height:
        top += picture.height + GAP
    body = Box(_LEFT, top, line, max(floor - top, 4))
    usual = sorted(texts, key=len)[: math.ceil(len(texts) * 0.9)]
    sizes = _BODY_SIZES if roles.title or roles.pictures else _LARGE_SIZES
    size = next((size for size in sizes if need(usual, size) <= body.height * 0.85), sizes[-1])
    centered = (
        len(roles.body) == 1 and not any(map(LINE_BREAK.search, usual)) and len(usual[-1]) < 200
    )
    hero = need(roles.title.distinct, 22) if roles.title and is_hero(roles) else 0
    spare = body.height - max(need(texts, 7), need(usual, 9), hero) - 2
    emblem = round(min(spare, _EMBLEM), 1)
    return Plan(
        frame,
        band,
        title,
        title_size,
        category,
        picture,
        emblems(roles) if emblem >= _LEAST_EMBLEM else None,
        emblem,
        body,
        size,
        flavor,
        badges,
        details,
        notes,
        centered,
    )


def is_hero(roles: Roles) -> bool:
    """With nothing else for the middle of the card, the title goes there."""
    return bool(roles.title) and not roles.body and not roles.pictures


def longest_word(columns: Sequence[Column]) -> int:
    cells = (as_seen(cell) for column in columns for cell in column.distinct)
    words = TAG.sub(" ", " ".join(cells)).split()
    return max(map(len, words), default=0)


def _title(roles: Roles, width: float) -> tuple[float, float]:
    if not roles.title or is_hero(roles):
        return 0, 0
    if roles.title.one_line and roles.title.longest * _LETTER * 9.5 * MM_PER_PT <= width:
        return 13, 6.2
    return (12, 9.4) if roles.title.longest < 45 else (10.5, 9.4)


def _picture(roles: Roles, room: float, text: float) -> float:
    if not roles.pictures:
        return 0
    return max(min(room - text - 2 * GAP, 38), room * 0.3) if roles.body else room


def _rows(columns: Sequence[Column]) -> list[str]:
    """Each card's text from these columns, with labels."""
    cells = (
        [f"{column.label}: {as_seen(cell)}" if cell else "" for cell in column.cells]
        for column in columns
    )
    return ["\n".join(filter(None, row)) for row in zip(*cells, strict=True)]


def _need(texts: Sequence[str], size: float, width: float) -> float:
    """The height of the tallest of them."""
    across = width / (size * MM_PER_PT * _LETTER)
    lines = (
        sum(math.ceil(len(line) / across) or 0.5 for line in LINE_BREAK.split(text))
        for text in heapq.nlargest(20, filter(None, texts), key=len)
    )
    return round(max(lines, default=0) * size * MM_PER_PT * 1.22 + 0.049, 1)


def _fullest(columns: Sequence[Column]) -> int:
    rows = zip(*(column.cells for column in columns), strict=True)
    return max((sum(map(bool, row)) for row in rows), default=0)


def _badges(columns: Sequence[Column], line: float) -> Grid:
    most = _fullest(columns)
    if not most:
        return Grid(Box(0, 0, 0, 0), 0, (0, 0))
    letter = SMALLEST * MM_PER_PT * _LETTER * 1.05
    label = max(len(column.label) for column in columns) * letter
    word = max(len(word) for c in columns for word in c.label.split() or [""]) * letter
    figure = max(column.longest for column in columns) * 2.2
    least = max(word * 0.9, label / 2.2, figure, 6) + 1
    rows = min(math.ceil(most / max(1, (line + GAP) // (least + GAP))), 3)
    across = math.ceil(most / rows)
    width = min((line + GAP) / across - GAP, max(label + 2, least, 12), 26)
    height = 9.4 if label * 0.9 <= width - 1 else 11.6
    if not label:
        height -= 2.6
    return Grid(Box(0, 0, line, rows * (height + GAP) - GAP), across, (width // 0.1 / 10, height))


def _details(columns: Sequence[Column], line: float) -> Grid:
    longest = max((len(column.label) + column.longest for column in columns), default=0)
    across = 2 if longest <= 26 * line / 51 and len(columns) > 1 else 1
    rows = math.ceil(_fullest(columns) / across)
    return Grid(Box(0, 0, line, rows * 2.7), across, (line / across, 2.7))
