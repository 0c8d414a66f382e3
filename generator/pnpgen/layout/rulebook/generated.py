"""The pages that every game gets: its parts, and how to print, assemble and store them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnpgen.content.scalars import WHITE
from pnpgen.content.values import Text
from pnpgen.geometry import Box, rectangle
from pnpgen.layout import guides
from pnpgen.layout.designs import Design, Studio
from pnpgen.layout.faces import Face, Group, Mark, Shape, thumbnail
from pnpgen.layout.pieces import keeps_back
from pnpgen.layout.rulebook.blocks import Blocks, Figure
from pnpgen.layout.rulebook.flow import Slice, stacked
from pnpgen.options import PrintOptions
from pnpgen.translate.messages import Use
from pnpgen.translate.phrases import Phrase

_MOST_THUMBNAILS, _SAMPLE = 48, 12  # a deck with more designs than the first shows a sample
_THUMBNAIL_HEIGHTS = {"card": 14.0, "token": 8.0, "board": 22.0, "die": 8.0, "box": 18.0}
_TICK_BOX, _GAP, _COUNT_ROOM = 4.0, 1.2, 3.0
_ASSEMBLY = {
    "token": Phrase.CUT_TOKENS,
    "tile": Phrase.CUT_TOKENS,
    "standee": Phrase.MAKE_STANDEE,
    "die": Phrase.MAKE_DIE,
    "box": Phrase.MAKE_BOX,
}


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
    def __init__(self, studio: Studio, blocks: Blocks, designs: Sequence[Design]) -> None:
        self._studio, self._blocks, self._designs = studio, blocks, designs
        self._say = studio.edition.phrase
        self._kinds = {design.component.kind for design in designs}

    def slices(self, facts: PrintFacts) -> Iterator[Slice]:
        options, kinds = self._studio.options, self._kinds
        yield self._blocks.heading(self._say(Phrase.PARTS), 2)
        yield stacked(
            self._blocks.text(self._say(Phrase.PARTS_INTRO), self._blocks.column)
        )._replace(keep=True)
        for component in self._studio.edition.game.components.values():
            if designs := [design for design in self._designs if design.component is component]:
                yield from self._parts(designs)

        steps = list(dict.fromkeys(self._assembly(facts)))
        is_glued = not set(steps) <= {
            Phrase.CUT_LINES,
            Phrase.CUT_SHARED,
            Phrase.CUT_BLEED,
            Phrase.CUT_TOKENS,
        }
        paper = self._say(Phrase.PAPER, paper=options.paper.label, sheets=facts.sheets)
        tools = [Phrase.PLAIN_PAPER, Phrase.SCISSORS, *[Phrase.GLUE_STICK] * is_glued]
        yield from self._section(Phrase.SUPPLIES, [paper, *map(self._say, tools)])
        printing = [*printing_steps(options, facts.has_backs), Phrase.TRY_FIRST]
        yield from self._section(Phrase.PRINTING, list(map(self._say, printing)))
        heading, *how = self._section(Phrase.ASSEMBLY, list(map(self._say, steps)), numbered=True)
        yield from (heading, *([self._legend()] if is_glued else []), *how)
        storing = [Phrase.STORE_IN_BOX if "box" in kinds else Phrase.STORE_CARDS] * (
            "card" in kinds
        )
        storing += [Phrase.STORE_REST] * bool(kinds - {"card", "box"})
        yield from self._section(Phrase.STORING, list(map(self._say, storing)))

    def _assembly(self, facts: PrintFacts) -> Iterator[Phrase]:
        options = self._studio.options
        if options.sides == "fold" and facts.has_backs:
            yield Phrase.FOLD_SHEETS
        for component in dict.fromkeys(design.component for design in self._designs):
            if component.kind == "card":
                bleed = component.bleed if options.bleed is None else options.bleed
                lined = component.cut_line
                yield (
                    Phrase.CUT_LINES if lined else Phrase.CUT_BLEED if bleed else Phrase.CUT_SHARED
                )
            elif component.kind != "board":
                yield _ASSEMBLY[component.kind]
            elif facts.has_split_board:
                yield Phrase.MAKE_BOARD
        if options.sides == "fronts" and any(map(keeps_back, self._designs)):
            yield Phrase.LOOSE_BACKS

    def _section(
        self, title: Phrase, points: list[Text], *, numbered: bool = False
    ) -> Iterator[Slice]:
        blocks = self._blocks
        yield blocks.heading(self._say(title), 2)
        for number, point in enumerate(points, 1):
            yield from blocks.list_item(
                number if numbered else None, partial(blocks.text, point), blocks.column
            )

    def _legend(self) -> Slice:
        line = guides.lines([((0, 3), (20, 3))])
        figures = [
            Figure(guides.cut_line(line), (20, 6), self._say(Phrase.CUT_LINE)),
            Figure(guides.fold_line(line), (20, 6), self._say(Phrase.FOLD_LINE)),
            Figure(guides.glue_area(rectangle(Box(0, 0, 20, 6)), self._studio), (20, 6)),
        ]
        row = self._blocks.figures(figures, self._blocks.column)
        return row._replace(marks=(Group(row.marks, keep_ink=True),), keep=True)

    def _parts(self, designs: list[Design]) -> Iterator[Slice]:
        blocks, component = self._blocks, designs[0].component
        name = self._studio.edition.say(component.title, Use("rulebook")) or self._say(
            Phrase[component.kind.upper()]
        )
        tick = Shape(rectangle(Box(0, 0, _TICK_BOX, _TICK_BOX), 0.6), WHITE, blocks.accent, 0.3)
        label = Text(f"<b>{name}</b> ({component.total})", name.place)
        line = blocks.beside(Figure((tick,), (_TICK_BOX, _TICK_BOX)), label, blocks.column)
        yield line._replace(keep=True, space=3)

        copies: Counter[Face] = Counter()
        for design in designs:
            for face in design.faces.values() if component.kind == "die" else [design.front]:
                copies[face] += design.item.copies
        shown = list(copies.items())[
            : _MOST_THUMBNAILS if len(copies) <= _MOST_THUMBNAILS else _SAMPLE
        ]
        outline, left = designs[0].outline, _TICK_BOX + 3
        room = Box(0, 0, blocks.column - left, _THUMBNAIL_HEIGHTS.get(component.kind, 12))
        size = room.fitted(outline.size).size
        in_row = max(1, int((room.width + _GAP) / (size[0] + _GAP)))
        for start in range(0, len(shown), in_row):
            row, marks = shown[start : start + in_row], list[Mark]()
            counted = component.kind != "die" and len(copies) > 1 and any(n > 1 for _, n in row)
            for index, (face, count) in enumerate(row):
                box = Box(left + index * (size[0] + _GAP), 0, *size)
                marks.append(Group(thumbnail(face, outline, box), keep_ink=True))  # inked already
                if counted:
                    below = Box(box.x - _GAP, box.bottom, box.width + 2 * _GAP, _COUNT_ROOM + 0.2)
                    marks += self._studio.painter.label(
                        f"×{count}", below, blocks.small._replace(size=7.5)
                    )
            yield Slice(tuple(marks), size[1] + _COUNT_ROOM * counted, _GAP)
