"""Puts the rulebook's pages together."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from pnpgen.files.values import BLANK
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, rectangle
from pnpgen.layout.faces import Face, Group, Mark, Shape, digest
from pnpgen.layout.stamps import unstamped_marks
from pnpgen.options import A4, PrintOptions
from pnpgen.pieces.designs import Design
from pnpgen.pieces.labeller import Labeller
from pnpgen.rulebook.blocks import Blocks
from pnpgen.rulebook.generated import Generated, PrintFacts
from pnpgen.rulebook.pagination import Pagination
from pnpgen.rulebook.slices import PAGE_BREAK, Slice
from pnpgen.rulebook.tools import BookTools
from pnpgen.translate.phrases import Phrase

if TYPE_CHECKING:
    from pnpgen.rulebook.rules import Rules

_SIDE, _TOP, _FOOT = 15.0, 13.0, 18.0
_FOOTER, _WIDEST_MARGIN = 9.8, 45.0
_NARROWEST, _WIDEST, _TALLEST = 200, 230, 360  # on other paper, the rulebook is A4
# What each choice costs, in pages. Smaller type must save a page, or mend a bad break.
_TYPE_SIZES = {10.0: 0.0, 9.5: 0.08, 9.0: 0.2}
_MAKING_SIZES = _TYPE_SIZES | {8.5: 0.5}  # these pages are read once
_SHARED_PAGE, _FLAW = 0.4, 1 / 150


class Book(NamedTuple):
    pages: list[Face]
    bookmarks: list[tuple[str, int]]


class SetRules(NamedTuple):
    """The game's own rules for A4, before they are broken into columns."""

    title: str
    slices: Sequence[Slice]

    @property
    def digest(self) -> str:
        """Changes when they read or look different."""
        digests = (
            f"{Group(unstamped_marks(part.marks)).digest}{part.new_page}" for part in self.slices
        )
        return digest(self.title, *digests)


def rules_of(tools: BookTools) -> "Rules | None":
    if not (source := tools.edition.game.rules):
        return None
    from pnpgen.rulebook.rules import Rules

    return Rules(source, tools)


def make_book(
    rules: "Rules | None",
    designs: Sequence[Design],
    facts: PrintFacts,
    options: PrintOptions,
    tools: BookTools,
) -> Book:
    size, area = page_and_area(options)
    generated = Generated(designs, facts, options, tools.labeller)
    pagination = _best_pages(tools, rules, generated, area)
    blocks = Blocks(tools, area, max(_TYPE_SIZES))
    pages = [
        Face(size, (*marks, *_footer(tools.labeller, blocks, area, number, pagination)))
        for number, marks in enumerate(pagination.pages, 1)
    ]
    return Book(pages, pagination.bookmarks)


def page_and_area(options: PrintOptions) -> tuple[tuple[float, float], Box]:
    width, height = sorted(options.paper.size)
    if not (_NARROWEST <= width <= _WIDEST and height <= _TALLEST):
        width, height = A4.size
    top, right, bottom, left = (min(margin, _WIDEST_MARGIN) for margin in options.margins)
    side, top, foot = max(_SIDE, left, right), max(_TOP, top), max(_FOOT, bottom + _FOOTER)
    return (width, height), Box(side, top, width - 2 * side, height - top - foot)


def set_rules(rules: "Rules | None", tools: BookTools) -> SetRules:
    if not rules:
        return SetRules("", [])
    area = Box(0, 0, A4.size[0] - 2 * _SIDE, A4.size[1] - _TOP - _FOOT)
    return SetRules(tools.transcript.title(), rules.slices(Blocks(tools, area, max(_TYPE_SIZES))))


class _Attempt(NamedTuple):
    cost: float
    slices: list[Slice]
    pagination: Pagination


def _best_pages(
    tools: BookTools, rules: "Rules | None", generated: Generated, area: Box
) -> Pagination:
    def attempt(slices: list[Slice], cost: float) -> _Attempt:
        pagination = Pagination(slices, area, tools.edition.right_to_left)
        return _Attempt(cost + len(pagination.pages) + pagination.flaws * _FLAW, slices, pagination)

    def best(
        make: Callable[[Blocks], list[Slice]], sizes: dict[float, float] = _TYPE_SIZES
    ) -> _Attempt:
        found: list[_Attempt] = []
        for size, cost in sizes.items():
            found.append(attempt(make(Blocks(tools, area, size)), cost))
            if not found[-1].pagination.could_gain:
                break
        return min(found, key=attrgetter("cost"))

    if not rules:
        return best(
            lambda blocks: [blocks.title(tools.transcript.title()), *generated.slices(blocks)]
        ).pagination
    title = tools.labeller.phrase(Phrase.MAKING)
    playing = best(rules.slices)
    making = best(
        lambda blocks: [blocks.title(title, 22)._replace(landmark=True), *generated.slices(blocks)],
        _MAKING_SIZES,
    )
    # On pages of their own, the generated ones can be left out once the game is made.
    apart = attempt([*playing.slices, PAGE_BREAK, *making.slices], 0)
    together = attempt([*playing.slices, *making.slices], _SHARED_PAGE)
    return min(apart, together, key=attrgetter("cost")).pagination


def _footer(
    labeller: Labeller, blocks: Blocks, area: Box, number: int, pagination: Pagination
) -> tuple[Mark, ...]:
    foot = Box(area.x, area.bottom + 5.4, area.width, 4.4)
    disc = Box(foot.x if blocks.mirrored else foot.right - 4.4, foot.y, 4.4, 4.4)
    style = blocks.small._replace(color=Color.grey(0.4), font=BLANK, valign="middle")
    rule = Shape(rectangle(Box(area.x, foot.y - 1.2, area.width, 0.15)), Color.grey(0.75))
    title = " · ".join((labeller.title(), *labeller.print_run))
    if (
        number == 1
        and pagination.landmark
        and (pointer := labeller.phrase(Phrase.MAKING_POINTER, page=pagination.landmark + 1))
    ):
        title, style = pointer, style._replace(size=9, weight=700, color=blocks.accent)
    words = labeller.label(title, foot.centered((area.width - 14, 4.4)), style)
    return (Group((rule, *words), keep_ink=True), *blocks.numbered_disc(number, disc))
