"""The list of a game's parts: a panel for each component, with a box to tick and thumbnails."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen.files.values import Text
from pnpgen.graphics.colors import WHITE, Color
from pnpgen.graphics.geometry import Box, Outline, Size, rectangle
from pnpgen.layout.faces import Face, Group, Mark, Shape, thumbnail
from pnpgen.pieces.designs import Design, by_component
from pnpgen.pieces.labeller import Labeller
from pnpgen.rulebook.blocks import PICTURE_GAP, Blocks, Figure
from pnpgen.rulebook.slices import Slice

_MOST_THUMBNAILS, _SAMPLE = 48, 11  # a deck with more designs than the first shows a sample
_TICK_BOX, _PADDING, _PANEL_GAP, _GAP, _COUNT_ROOM = 3.8, 2.2, 2.0, 1.2, 3.2
_SCALES = (1, 0.92, 0.84)  # smaller thumbnails are used only where they save a row of panels
_SQUEEZE = 0.85
_LONGEST_LABEL = 36.0  # a longer one is broken into lines
_FRAME = Color.grey(0.72)


class _Panel(NamedTuple):
    label: Text
    outline: Outline
    size: Size  # of a thumbnail
    pictures: list[tuple[Face, str]]  # each with what is written under it
    more: int  # the designs that are not shown
    width: float  # that it would like


def _copies(designs: list[Design]) -> Counter[Face]:
    copies: Counter[Face] = Counter()
    for design in designs:
        for face in design.faces.values() if design.kind.shows_every_face else [design.front]:
            copies[face] += len(design.copies)
    return copies


class Checklist:
    def __init__(self, labeller: Labeller, blocks: Blocks) -> None:
        self._labeller, self._blocks = labeller, blocks
        self._style = blocks.body._replace(size=blocks.body.size - 1, line_height=1.15)

    def slices(self, designs: Sequence[Design]) -> Iterator[Slice]:
        sets = [(some[0], _copies(some)) for some in by_component(designs).values()]
        ways = (
            self._shelved([self._panel(first, copies, scale) for first, copies in sets])
            for scale in _SCALES
        )
        shelves = min(ways, key=len)
        return map(self._shelf, shelves)

    def _shelved(self, panels: list[_Panel]) -> list[list[_Panel]]:
        shelves: list[list[_Panel]] = []
        for panel in panels:
            # A small one may go back a row or two, to fill a gap.
            shelf = next((s for s in shelves[-3:] if self._spare([*s, panel]) >= 0), None)
            if shelf is None:
                shelves.append([panel])
            else:
                shelf.append(panel)
        return shelves

    def _spare(self, shelf: list[_Panel]) -> float:
        used = sum(panel.width + _PANEL_GAP for panel in shelf) - _PANEL_GAP
        return self._blocks.page_width - used

    def _panel(self, first: Design, copies: Counter[Face], scale: float) -> _Panel:
        component, outline = first.component, first.outline
        name = self._labeller.name_of(component)
        label = Text(f"<b>{name}</b>\N{NO-BREAK SPACE}({component.total})", name.place)

        is_counted = (
            not first.kind.shows_every_face and len(copies) > 1 and max(copies.values()) > 1
        )
        shown = list(copies)[: _MOST_THUMBNAILS if len(copies) <= _MOST_THUMBNAILS else _SAMPLE]
        pictures = [(face, f"×{copies[face]}" if is_counted else "") for face in shown]
        more = len(copies) - len(shown)

        # Large pieces shrink the most, so that a token is still seen next to a board.
        in_type_sizes = min(3.2, max(0.8, math.sqrt(max(outline.size)) / 5))
        longer = scale * self._blocks.body.size * in_type_sizes
        size = Box(0, 0, longer, longer).fitted(outline.size).size
        count, room = len(pictures) + bool(more), self._blocks.page_width - 2 * _PADDING + _GAP
        # They shrink a little where that saves a row.
        columns = math.ceil(count / math.ceil(count / (room // (_SQUEEZE * size[0] + _GAP))))
        size = Box(0, 0, room / columns - _GAP, size[1]).fitted(size).size
        row = columns * (size[0] + _GAP) - _GAP
        word, line = self._blocks.widths(label, self._style)
        words = _TICK_BOX + PICTURE_GAP + max(word, min(line, _LONGEST_LABEL))
        width = min(max(row, words) + 2 * _PADDING, self._blocks.page_width)
        return _Panel(label, outline, size, pictures, more, width)

    def _shelf(self, shelf: list[_Panel]) -> Slice:
        blocks, extra = self._blocks, self._spare(shelf) / len(shelf)
        tick = Shape(rectangle(Box(0, 0, _TICK_BOX, _TICK_BOX), 0.6), WHITE, blocks.accent, 0.3)
        box = Figure((tick,), (_TICK_BOX, _TICK_BOX))
        shelf = shelf[::-1] if blocks.mirrored else shelf
        widths = [panel.width + extra - 2 * _PADDING for panel in shelf]
        labels = [
            blocks.beside(box, panel.label, width, self._style)
            for panel, width in zip(shelf, widths, strict=True)
        ]
        grids = [self._grid(panel, width) for panel, width in zip(shelf, widths, strict=True)]
        inside = max(a.height + 1.8 + b.height for a, b in zip(labels, grids, strict=True))
        marks: list[Mark] = []
        x, height = 0.0, inside + 2 * _PADDING
        for label, grid, width in zip(labels, grids, widths, strict=True):
            frame = Box(x, 0, width + 2 * _PADDING, height)
            top = _PADDING + (label.height + 1.8 + inside - grid.height) / 2
            marks.append(Shape(rectangle(frame, 1.6), stroke=_FRAME, width=0.2))
            marks += label.moved(x + _PADDING, _PADDING).marks
            marks += grid.moved(x + _PADDING, top).marks
            x = frame.right + _PANEL_GAP
        return Slice(tuple(marks), height, _PANEL_GAP, wide=True, break_bonus=-6)

    def _grid(self, panel: _Panel, width: float) -> Slice:
        """The thumbnails, centred, in rows of even length."""
        (across, down), count = panel.size, len(panel.pictures) + bool(panel.more)
        rows = math.ceil(count / max(1, int((width + _GAP + 0.01) / (across + _GAP))))
        columns = math.ceil(count / rows)
        left = (width + _GAP - columns * (across + _GAP)) / 2
        pitch = down + _GAP + (_COUNT_ROOM - 0.4 if panel.pictures[0][1] else 0)
        cells = [
            Box(left + n % columns * (across + _GAP), n // columns * pitch, across, down)
            for n in range(count)
        ]
        label, style = self._labeller.label, self._blocks.small._replace(size=7.5)
        marks: list[Mark] = []
        for (face, copies), cell in zip(panel.pictures, cells, strict=False):
            # With --ink low, the face has been paled already.
            marks.append(Group(thumbnail(face, panel.outline, cell), keep_ink=True))
            below = Box(cell.x - _GAP, cell.bottom, across + 2 * _GAP, _COUNT_ROOM)
            if copies:
                marks += label(copies, below, style)
        if panel.more:
            marks += label(f"+{panel.more}", cells[-1], style._replace(size=9, valign="middle"))
        return Slice(tuple(marks), rows * pitch - _GAP)
