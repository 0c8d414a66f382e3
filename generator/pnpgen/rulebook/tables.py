"""Tables: column widths from what is in them, and a slice for each row."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, rectangle
from pnpgen.layout.faces import Group, Mark, Shape
from pnpgen.layout.sharing import shared_out
from pnpgen.resolve.elements import TextStyle
from pnpgen.rulebook.blocks import BLOCK_SPACE, PICTURE_GAP, Blocks, Figure
from pnpgen.rulebook.slices import Slice, stacked

_ACROSS, _DOWN = 3.2, 2.2  # a cell's padding, both sides together
_ROWS_KEPT_WHOLE = 9
_RULE = Color.grey(0.75)


class Illustrated(NamedTuple):
    """A paragraph, a heading or a cell, with its pictures."""

    figures: list[Figure]
    text: Text

    def slices(self, blocks: Blocks, width: float, style: TextStyle | None = None) -> list[Slice]:
        """One picture stands beside the words; several stand in a row above them."""
        if len(self.figures) == 1 and self.text:
            return [blocks.beside(self.figures[0], self.text, width, style)]
        row = [blocks.figures(self.figures, width)] if self.figures else []
        return row + blocks.text(self.text, width, style)


def table(
    blocks: Blocks, rows: Sequence[Sequence[Illustrated]], aligns: Sequence[str], width: float
) -> list[Slice]:
    """The first row is the head. A table that a column would cramp spans the page."""
    style = blocks.body._replace(size=blocks.body.size - 0.5, line_height=1.25)
    bold = style._replace(weight=700, color=blocks.on_accent)
    needs = [_needs(blocks, column, bold) for column in zip(*rows, strict=True)]
    least, natural = zip(*needs, strict=True)
    wide = width == blocks.column and (sum(least) > width or sum(natural) > 2.6 * width)
    width = blocks.page_width if wide else width
    widths = shared_out(width, least, natural)
    if blocks.mirrored:  # digits have no direction of their own to start from
        aligns = ["right" if align == "start" else align for align in aligns]

    head = _row(blocks, rows[0], widths, aligns, bold)
    band = Shape(rectangle(Box(0, 0, width, head.height), 0.8), blocks.accent)
    head = Slice((band, *head.marks), head.height, BLOCK_SPACE, keep=True, wide=wide)
    slices = [head]
    for number, cells in enumerate(rows[1:], 2):
        row = _row(blocks, cells, widths, aligns, style)
        line = Shape(rectangle(Box(0, row.height - 0.15, width, 0.15)), _RULE)
        rule = Group((line,), keep_ink=True)
        # No row is left alone at the foot or the head of a column.
        keep = len(rows) <= _ROWS_KEPT_WHOLE or number in (2, len(rows) - 1)
        slices.append(Slice((*row.marks, rule), row.height, keep=keep, wide=wide, head=head))
    slices[-1] = slices[-1]._replace(keep=False, after=BLOCK_SPACE)
    return slices


def _needs(blocks: Blocks, column: Sequence[Illustrated], style: TextStyle) -> tuple[float, float]:
    """The column's least width, and its width with no line broken."""
    least = natural = 0.0
    for figures, text in column:
        pictures = sum(max(f.size[0], blocks.caption_width(f)) + PICTURE_GAP for f in figures)
        word, line = blocks.widths(text, style) if text else (-PICTURE_GAP, -PICTURE_GAP)
        least, natural = max(least, pictures + word), max(natural, pictures + line)
    return least + _ACROSS, natural + _ACROSS


def _row(
    blocks: Blocks,
    row: Sequence[Illustrated],
    widths: list[float],
    aligns: Sequence[str],
    style: TextStyle,
) -> Slice:
    cells = [
        stacked(cell.slices(blocks, max(across - _ACROSS, 1), style._replace(align=align)))
        for cell, across, align in zip(row, widths, aligns, strict=True)
    ]
    height = max(cell.height for cell in cells) + _DOWN
    marks: list[Mark] = []
    for column, cell in enumerate(cells):
        x = sum(widths[column + 1 :] if blocks.mirrored else widths[:column])
        marks += cell.moved(x + _ACROSS / 2, (height - cell.height) / 2).marks
    return Slice(tuple(marks), height)
