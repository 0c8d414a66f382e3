"""Puts the rulebook's pages together."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpgen.content.scalars import Color
from pnpgen.content.values import BLANK
from pnpgen.geometry import Box
from pnpgen.layout.designs import Design, Studio
from pnpgen.layout.faces import Face
from pnpgen.layout.rulebook.blocks import Blocks
from pnpgen.layout.rulebook.flow import Flow, Slice
from pnpgen.layout.rulebook.generated import Generated, PrintFacts
from pnpgen.options import A4

_SIDE, _TOP, _FOOT = 15.0, 14.0, 19.0
_NARROWEST, _WIDEST = 200, 230  # on other paper, the rulebook is A4


class Book(NamedTuple):
    pages: list[Face]
    bookmarks: list[tuple[str, int]]


def make_book(studio: Studio, designs: Sequence[Design], facts: PrintFacts) -> Book:
    edition, painter = studio.edition, studio.painter
    width, height = sorted(studio.options.paper.size)
    if not _NARROWEST <= width <= _WIDEST:
        width, height = A4.size
    area = Box(_SIDE, _TOP, width - 2 * _SIDE, height - _TOP - _FOOT)
    blocks = Blocks(studio, area)
    slices: list[Slice] = [blocks.heading(edition.title, 1)]
    if edition.game.rules:
        from pnpgen.layout.rulebook.rules import Rules

        # The generated pages start on a page of their own, so that they can be left out.
        slices = [
            *Rules(studio, blocks).slices(edition.game.rules),
            Slice((), 0, wide=True, new_page=True),
        ]
    flow = Flow(area, edition.right_to_left)
    flow.pour([*slices, *Generated(studio, blocks, designs).slices(facts)])

    foot = Box(area.x, area.bottom + 5, area.width, 4)
    style = blocks.small._replace(color=Color.grey(0.4), font=BLANK)
    pages = [
        Face((width, height), (*marks, *painter.label(f"{edition.title} · {number}", foot, style)))
        for number, marks in enumerate(flow.pages, 1)
    ]
    return Book([studio.inked(page) for page in pages], flow.bookmarks)
