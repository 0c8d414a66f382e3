"""The pages that every game gets: its parts, and how to print, assemble and store them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnpgen.content.model import Component
from pnpgen.content.values import Text
from pnpgen.geometry import Box, rectangle
from pnpgen.layout import guides
from pnpgen.layout.designs import FOLDED, Design, Studio
from pnpgen.layout.faces import Group
from pnpgen.layout.pieces import keeps_back
from pnpgen.layout.rulebook.blocks import Blocks, Figure
from pnpgen.layout.rulebook.checklist import Checklist, name_of
from pnpgen.layout.rulebook.sketches import sketch
from pnpgen.layout.rulebook.slices import Slice, stacked
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.translate.phrases import Phrase

_FOLDING = (Phrase.FOLD_SHEETS, Phrase.MAKE_STANDEE, Phrase.MAKE_DIE, Phrase.MAKE_BOX)
_GLUING = (*_FOLDING, Phrase.MAKE_BOARD, Phrase.LOOSE_BACKS)


class PrintFacts(NamedTuple):
    """What came of putting the pieces on sheets."""

    sheets: int
    has_backs: bool
    has_split_board: bool


def printing_steps(options: PrintOptions, has_backs: bool) -> list[Phrase]:
    sides = [Phrase.ONE_SIDE]
    if has_backs and options.sides == "duplex":
        sides = [Phrase[f"DUPLEX_{options.flip.upper()}"]]
    elif has_backs and options.sides == "manual":
        order = Phrase.BACKS_REVERSED if options.reverse_backs else Phrase.BACKS_IN_ORDER
        sides = [Phrase[f"MANUAL_{options.flip.upper()}"], order]
    return [Phrase.ACTUAL_SIZE, *sides]


class Generated:
    def __init__(self, studio: Studio, designs: Sequence[Design], facts: PrintFacts) -> None:
        self._studio, self._designs, self._facts = studio, designs, facts
        self._say = studio.edition.phrase
        self._kinds = {design.component.kind for design in designs}

    def slices(self, blocks: Blocks) -> Iterator[Slice]:
        yield blocks.heading(self._say(Phrase.PARTS), 2)
        intro = stacked(blocks.text(self._say(Phrase.PARTS_INTRO), blocks.page_width))
        yield intro._replace(keep=True, wide=True)
        yield from Checklist(self._studio, blocks).slices(self._designs)

        steps = list(dict.fromkeys(self._assembly()))
        yield from self._section(blocks, Phrase.SUPPLIES, self._supplies(steps))
        yield from self._section(blocks, Phrase.PRINTING, self._printing())
        yield blocks.heading(self._say(Phrase.ASSEMBLY), 2)._replace(lure=50)
        if any(step in _FOLDING for step in steps):
            yield self._legend(blocks)
        shapes = {self._making(d.component): d.outline.shape for d in reversed(self._designs)}
        for step in steps:
            drawing = sketch(step, shapes.get(step, "square"), blocks.accent)
            yield blocks.beside(drawing, self._step(step), blocks.column)
        yield from self._section(blocks, Phrase.STORING, self._storing())

    def _supplies(self, steps: list[Phrase]) -> Iterator[Text]:
        paper, sheets = self._studio.options.paper.label, self._facts.sheets
        phrase = Phrase.ONE_SHEET if sheets == 1 else Phrase.PAPER
        yield self._say(phrase, paper=paper, sheets=sheets)
        if Phrase.FOLD_SHEETS in steps:
            yield self._say(Phrase.THIN_PAPER)
        yield self._say(Phrase.SCISSORS)
        if any(step in _GLUING for step in steps):
            yield self._say(Phrase.GLUE_STICK)
        plain = [Phrase.PLAIN_PAPER]
        if "card" in self._kinds:
            plain.append(Phrase.PLAIN_CARDS)
        if self._kinds - {"card", *FOLDED}:
            plain.append(Phrase.PLAIN_FLAT)
        if self._kinds.intersection(FOLDED):
            plain.append(Phrase.PLAIN_FOLDED)
        yield Text(" ".join(map(self._say, plain)))

    def _printing(self) -> Iterator[Text]:
        options, has_backs = self._studio.options, self._facts.has_backs
        yield from map(self._say, printing_steps(options, has_backs))
        yield self._say(Phrase.TRY_FIRST)
        if has_backs and options.sides in BOTH_SIDES:
            yield self._say(Phrase.TRY_BACKS)

    def _storing(self) -> Iterator[Text]:
        if "card" in self._kinds:
            yield self._say(Phrase.STORE_IN_BOX if "box" in self._kinds else Phrase.STORE_CARDS)
        if self._kinds - {"card", "box"}:
            yield self._say(Phrase.STORE_REST)

    def _assembly(self) -> Iterator[Phrase]:
        """In the order of the work: what is done to whole sheets, flat pieces, folded ones."""
        sides = self._studio.options.sides
        if sides == "fold" and self._facts.has_backs:
            yield Phrase.FOLD_SHEETS
        components = dict.fromkeys(design.component for design in self._designs)
        yield from sorted(map(self._making, components), key=list(Phrase).index)
        if sides == "fronts":
            flat = [design for design in self._designs if design.component.kind not in FOLDED]
            if any(map(keeps_back, flat)):
                yield Phrase.LOOSE_BACKS
            if any("back" in design.faces and not keeps_back(design) for design in flat):
                yield Phrase.NO_BACKS

    def _making(self, component: Component) -> Phrase:
        options, kind = self._studio.options, component.kind
        if kind in FOLDED:
            return Phrase[f"MAKE_{kind.upper()}"]
        if kind == "board" and self._facts.has_split_board:
            return Phrase.MAKE_BOARD
        is_squared = kind == "token" and options.square_tokens
        if component.cut_line or not (component.outline.shape == "square" or is_squared):
            lined = {"card": Phrase.CUT_LINES, "board": Phrase.CUT_BOARD, "tile": Phrase.CUT_TILES}
            return lined.get(kind, Phrase.CUT_TOKENS)
        if kind != "card":
            return Phrase.CUT_MARKS
        return Phrase.CUT_BLEED if options.bleed_of(component) else Phrase.CUT_SHARED

    def _step(self, step: Phrase) -> Text:
        if step != Phrase.LOOSE_BACKS:
            return self._say(step)
        components = dict.fromkeys(d.component for d in self._designs if keeps_back(d))
        names = dict.fromkeys(name_of(component, self._studio.edition) for component in components)
        return self._say(step, parts=", ".join(names))

    def _section(self, blocks: Blocks, title: Phrase, points: Iterator[Text]) -> list[Slice]:
        """Short enough to keep in one column."""
        slices = [blocks.heading(self._say(title), 2)]
        for point in points:
            slices += blocks.list_item(None, partial(blocks.text, point), blocks.column)
        return [*(part._replace(keep=True) for part in slices[:-1]), slices[-1]]

    def _legend(self, blocks: Blocks) -> Slice:
        line, size = guides.lines([((0, 4), (20, 4))]), (20, 5)
        glue = guides.glue_area(rectangle(Box(0, 0, 20, 8)), self._studio)
        figures = [
            Figure(guides.cut_line(line), size, self._say(Phrase.CUT_LINE)),
            Figure(guides.fold_line(line), size, self._say(Phrase.FOLD_LINE)),
            Figure(glue, size),
        ]
        row = blocks.figures(figures, blocks.column)
        return row._replace(marks=(Group(row.marks, keep_ink=True),), keep=True)
