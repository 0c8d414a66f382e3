"""Pours slices of text and pictures into pages of two columns."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen.geometry import Box, Matrix
from pnpgen.layout.faces import Group, Mark

GUTTER = 8.0
_LEAST_BAND = 18.0  # columns shorter than this are not worth starting


class Slice(NamedTuple):
    """What no column break may cut through."""

    marks: tuple[Mark, ...]
    height: float
    space: float = 0  # above it, unless it starts a column
    keep: bool = False  # it stays with the next slice
    wide: bool = False  # it spans both columns
    new_page: bool = False
    bookmark: str = ""

    def moved(self, right: float, down: float = 0) -> "Slice":
        return self._replace(marks=(Group(self.marks, Matrix.move(right, down)),))


def stacked(slices: Sequence[Slice]) -> Slice:
    """Several as one."""
    marks: list[Mark] = []
    height = 0.0
    for index, piece in enumerate(slices):
        height += piece.space if index else 0
        marks += piece.moved(0, height).marks
        height += piece.height
    first = slices[0] if slices else Slice((), 0)
    return first._replace(
        marks=tuple(marks),
        height=height,
        keep=bool(slices) and slices[-1].keep,
        bookmark=next((piece.bookmark for piece in slices if piece.bookmark), ""),
    )


class Flow:
    def __init__(self, area: Box, right_to_left: bool) -> None:
        self._area = area
        second = area.x + (area.width + GUTTER) / 2
        self._columns = (second, area.x) if right_to_left else (area.x, second)
        self.pages: list[list[Mark]] = [[]]
        self.bookmarks: list[tuple[str, int]] = []
        self._used = 0.0

    def pour(self, slices: Sequence[Slice]) -> None:
        for wide, run in itertools.groupby(self._units(slices), key=lambda unit: unit.wide):
            if wide:
                for unit in run:
                    self._across(unit)
            else:
                self._in_columns(list(run))

    def _units(self, slices: Sequence[Slice]) -> Iterator[Slice]:
        """Joins what is kept together. A heading spans the page if what it heads does."""
        held: list[Slice] = []
        for piece in slices:
            if held and (piece.new_page or stacked([*held, piece]).height > self._area.height):
                yield stacked(held)
                held = []
            held.append(piece)
            if not piece.keep:
                yield stacked(held)._replace(wide=any(part.wide for part in held))
                held = []
        if held:
            yield stacked(held)

    def _across(self, unit: Slice) -> None:
        if unit.new_page or self._used + unit.space + unit.height > self._area.height:
            self._turn_page()
        self._used += unit.space if self._used else 0
        self._put([unit], self._area.x)
        self._used += unit.height

    def _in_columns(self, units: list[Slice]) -> None:
        while units:
            self._used += max(units[0].space, 4) if self._used else 0
            room = self._area.height - self._used
            if room < max(_LEAST_BAND, units[0].height) and self._used:
                self._turn_page()
                continue
            first = max(1, _fitting(units, room))
            count = first + _fitting(units[first:], room)
            if count == len(units):  # the last of the run: make the columns level
                options = range(1, first + 1)
                first = min(
                    options, key=lambda n: (max(_height(units[:n]), _height(units[n:])), -n)
                )
            columns = units[:first], units[first:count]
            for column, x in zip(columns, self._columns, strict=True):
                self._put(column, x)
            self._used += max(map(_height, columns))
            if units := units[count:]:
                self._turn_page()

    def _put(self, units: list[Slice], x: float) -> None:
        self.pages[-1] += stacked(units).moved(x, self._area.y + self._used).marks
        self.bookmarks += [(unit.bookmark, len(self.pages) - 1) for unit in units if unit.bookmark]

    def _turn_page(self) -> None:
        if self._used:
            self.pages.append([])
            self._used = 0


def _height(units: Sequence[Slice]) -> float:
    return sum(unit.space + unit.height for unit in units) - (units[0].space if units else 0)


def _fitting(units: Sequence[Slice], room: float) -> int:
    """How many of the first units fit."""
    bottom = -units[0].space if units else 0
    for count, unit in enumerate(units):
        bottom += unit.space + unit.height
        if bottom > room:
            return count
    return len(units)
