"""The pages that every game gets: its parts, and how to print, assemble and store them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from pnpgen.content.model import Component
from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, rectangle
from pnpgen.layout.faces import Group
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.pieces import guides
from pnpgen.pieces.designs import Design
from pnpgen.pieces.kind import kind_of
from pnpgen.pieces.labeller import Labeller
from pnpgen.pieces.piece import bleed_of, keeps_back
from pnpgen.rulebook.blocks import Blocks, Figure
from pnpgen.rulebook.checklist import Checklist
from pnpgen.rulebook.sketches import sketch
from pnpgen.rulebook.slices import Slice, stacked
from pnpgen.translate.phrases import Phrase
from pnpgen.translate.sentences import Sentence

_FOLDING = (Phrase.FOLD_SHEETS, Phrase.MAKE_STANDEE, Phrase.MAKE_DIE, Phrase.MAKE_BOX)
_GLUING = (*_FOLDING, Phrase.MAKE_BOARD, Phrase.LOOSE_BACKS)


class Words(StrEnum):
    """The labels are those on the Print screen."""

    CONTROL = "“$label” ($typed)"
    TEST_SHEET = "Try one sheet first"
    CALIBRATE = "Measure your printer"
    SLEEVES = "A box for cards in sleeves"


class PrintFacts(NamedTuple):
    """What came of putting the pieces on sheets."""

    sheets: int
    has_backs: bool
    has_split_board: bool
    test_sheet: int  # the first that has backs
    has_halved_box: bool  # it outgrew the paper


def printing_steps(options: PrintOptions, has_backs: bool) -> list[Phrase]:
    sides = [Phrase.ONE_SIDE]
    if has_backs and options.sides == "duplex":
        sides = [Phrase[f"DUPLEX_{options.flip.upper()}"]]
    elif has_backs and options.sides == "manual":
        sides = [Phrase[f"MANUAL_{options.flip.upper()}"]]
        if not options.test_sheet:
            sides.append(Phrase.BACKS_REVERSED if options.reverse_backs else Phrase.BACKS_IN_ORDER)
    return [Phrase.ACTUAL_SIZE, *sides]


class Generated:
    def __init__(
        self,
        designs: Sequence[Design],
        facts: PrintFacts,
        options: PrintOptions,
        labeller: Labeller,
    ) -> None:
        self._designs, self._facts, self._options = designs, facts, options
        self._labeller, self._say = labeller, labeller.phrase
        self._components = components = dict.fromkeys(design.component for design in designs)
        self._has_cards = any(component.is_deck for component in components)
        self._others = [kind_of(c.kind) for c in components if not c.is_deck]
        self._has_box = any(kind.holds_decks for kind in self._others)

    def slices(self, blocks: Blocks) -> Iterator[Slice]:
        steps = [step for step in dict.fromkeys(self._assembly()) if self._step(step)]
        yield from self._section(blocks, Phrase.TESTING, self._testing())
        printing = printing_steps(self._options, self._facts.has_backs)
        yield from self._section(blocks, Phrase.PRINTING, map(self._say, printing))
        yield from self._section(blocks, Phrase.SUPPLIES, self._supplies(steps))

        yield blocks.heading(self._say(Phrase.PARTS), 2)
        intro = stacked(blocks.text(self._say(Phrase.PARTS_INTRO), blocks.page_width))
        yield intro._replace(keep=True, wide=True)
        yield from Checklist(self._labeller, blocks).slices(self._designs)

        yield blocks.heading(self._say(Phrase.ASSEMBLY), 2)._replace(break_bonus=50)
        if any(step in _FOLDING for step in steps):
            yield self._legend(blocks)
        shapes = {self._making(d.component): d.outline.shape for d in reversed(self._designs)}
        for step in steps:
            drawing = sketch(step, shapes.get(step, "square"), blocks.accent)
            words = self._step(step)
            if step is Phrase.MAKE_BOX and self._facts.has_halved_box:
                words = Text(f"{words} {self._say(Phrase.JOIN_BOX)}".rstrip())
            yield blocks.beside(drawing, words, blocks.column)
        yield from self._section(blocks, Phrase.STORING, self._storing())
        if credits := sorted(self._labeller.credits):
            style = blocks.small._replace(size=7.5, align="start", color=Color.grey(0.4))
            small_print = stacked(blocks.text(Text("\n".join(credits)), blocks.column, style))
            yield small_print._replace(space=5)

    def _supplies(self, steps: list[Phrase]) -> Iterator[Text]:
        paper, sheets = self._options.paper.label, self._facts.sheets
        phrase = Phrase.ONE_SHEET if sheets == 1 else Phrase.PAPER
        yield self._say(phrase, paper=paper, sheets=sheets)
        if Phrase.FOLD_SHEETS in steps:
            yield self._joined([Phrase.THIN_PAPER, *[Phrase.THIN_FOR_BOX] * self._has_box])
        yield self._say(Phrase.MACHINE if self._options.cutter else Phrase.SCISSORS)
        if any(step in _GLUING for step in steps):
            yield self._say(Phrase.GLUE_STICK)
        if self._has_box and self._options.sleeves:
            yield self._say(Phrase.SLEEVES)
        plain = [Phrase.PLAIN_PAPER]
        if self._has_cards:
            plain.append(Phrase.PLAIN_CARDS)
        if self._has_box and not self._options.sleeves:
            plain.append(Phrase.SLEEVES_NEED_ROOM)
        if any(not kind.net for kind in self._others):
            plain.append(Phrase.PLAIN_FLAT)
        if any(kind.net for kind in self._others):
            plain.append(Phrase.PLAIN_FOLDED)
        yield self._joined(plain)

    def _control(self, label: Words, typed: str) -> str:
        """As the page calls it, and as it is typed: both make this very rulebook."""
        language = self._labeller.language
        joined = typed.replace("-", "-\u2060")  # on one line, with its two hyphens apart
        values = {"label": f"<b>{Sentence(label).said(language)}</b>", "typed": joined}
        return Sentence(Words.CONTROL, values).said(language)

    def _joined(self, phrases: list[Phrase]) -> Text:
        flag = self._control(Words.SLEEVES, "--sleeves")
        said = (self._say(phrase, flag=flag) for phrase in phrases)
        return Text(" ".join(filter(None, said)))

    def _testing(self) -> Iterator[Text]:
        facts, flag = self._facts, self._control(Words.TEST_SHEET, "--test-sheet")
        yield self._say(Phrase.TRY_FIRST)
        if facts.sheets > 1:
            yield self._say(Phrase.TEST_SHEET, number=facts.test_sheet, flag=flag)
        if facts.has_backs and self._options.sides in BOTH_SIDES:
            yield self._say(Phrase.TRY_BACKS)
            command = self._control(Words.CALIBRATE, "pnpgen calibrate")
            yield self._say(Phrase.BACKS_MISS, command=command)

    def _storing(self) -> Iterator[Text]:
        if self._has_cards:
            yield self._say(Phrase.STORE_IN_BOX if self._has_box else Phrase.STORE_CARDS)
        if any(not kind.holds_decks for kind in self._others):
            yield self._say(Phrase.STORE_REST)

    def _assembly(self) -> Iterator[Phrase]:
        """In the order of the work: what is done to whole sheets, flat pieces, folded ones."""
        sides = self._options.sides
        if sides == "fold" and self._facts.has_backs:
            yield Phrase.FOLD_SHEETS
        yield from sorted(map(self._making, self._components), key=list(Phrase).index)
        if sides == "fronts":
            flat = [design for design in self._designs if not design.kind.net]
            if any(map(keeps_back, flat)):
                yield Phrase.LOOSE_BACKS
            if any("back" in design.faces and not keeps_back(design) for design in flat):
                yield Phrase.NO_BACKS

    def _making(self, component: Component) -> Phrase:
        options, kind = self._options, kind_of(component.kind)
        if kind.splits and self._facts.has_split_board:
            return Phrase.MAKE_BOARD
        is_straight = component.outline.shape == "square" or (
            kind.may_be_square and options.square_tokens
        )
        if options.cutter and not kind.net:
            return Phrase.CUT_BY_MACHINE
        has_line = component.cut_line or options.cut_lines == "full"
        if kind.net or not is_straight:
            return kind.making
        if has_line:
            touches = not (component.is_deck or kind.splits or bleed_of(component, options))
            return (
                Phrase.CUT_TOUCHING if touches and self._say(Phrase.CUT_TOUCHING) else kind.making
            )
        if not component.is_deck:
            return Phrase.CUT_MARKS
        return Phrase.CUT_BLEED if options.bleed_for(component.bleed) else Phrase.CUT_SHARED

    def _step(self, step: Phrase) -> Text:
        if step != Phrase.LOOSE_BACKS:
            return self._say(step)
        components = dict.fromkeys(d.component for d in self._designs if keeps_back(d))
        names = dict.fromkeys(map(self._labeller.name_of, components))
        return self._say(step, parts=", ".join(names))

    def _section(self, blocks: Blocks, title: Phrase, points: Iterator[Text]) -> list[Slice]:
        """Short enough to keep in one column."""
        slices = [blocks.heading(words, 2)] if (words := self._say(title)) else []
        for point in filter(None, points):
            slices += blocks.list_item(None, partial(blocks.text, point), blocks.column)
        return [*(part._replace(keep=True) for part in slices[:-1]), slices[-1]]

    def _legend(self, blocks: Blocks) -> Slice:
        line, size = guides.lines([((0, 4), (20, 4))]), (20, 5)
        glue = self._labeller.glue_area(rectangle(Box(0, 0, 20, 8)))
        figures = [
            Figure(guides.cut_line(line), size, self._say(Phrase.CUT_LINE)),
            Figure(guides.fold_line(line), size, self._say(Phrase.FOLD_LINE)),
            Figure(glue, size),
        ]
        row = blocks.figures(figures, blocks.column)
        return row._replace(marks=(Group(row.marks, keep_ink=True),), keep=True)
