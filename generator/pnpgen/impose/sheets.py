"""Puts every copy of every piece on a sheet."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpgen.content.model import Game
from pnpgen.diagnostics import Diagnostic, Report, listed
from pnpgen.graphics.geometry import Box, Size
from pnpgen.impose.frames import SheetFrame, clear_of_margins, frames, loses_back
from pnpgen.impose.outgrown import on_larger_paper
from pnpgen.impose.packing import Batch, Gang, capacity, fits
from pnpgen.impose.registration import frames_between_marks
from pnpgen.impose.sets import Lot, Packed, dense_sheets, tidy_sheets
from pnpgen.layout.faces import Face
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.pieces import splitting
from pnpgen.pieces.kind import kind_of
from pnpgen.pieces.labeller import Labeller
from pnpgen.pieces.piece import Piece

_LARGER_PAPER = "nothing is scaled to fit: use larger paper or less margin or bleed"


class Placement(NamedTuple):
    piece: Piece
    copy: int
    box: Box  # its cut box on the page
    rotate: int


class Sheet(NamedTuple):
    frame: SheetFrame
    gangs: list[list[Placement]]  # the pieces of one share their crop marks

    @property
    def placements(self) -> list[Placement]:
        return [placement for gang in self.gangs for placement in gang]


class _Plan(NamedTuple):
    frame: SheetFrame
    pieces: list[list[Piece]]  # of each lot
    lots: tuple[Lot, ...]
    dense: Sequence[Packed]
    too_large: list[Piece]


def make_sheets(
    pieces: Sequence[Piece], game: Game, options: PrintOptions, labeller: Labeller, report: Report
) -> list[Sheet]:
    """In the order of the game's components, as far as packing allows."""
    runs = [list(pieces)]
    if options.sides == "fold":  # a one-sided piece needs no fold, and gets the whole sheet
        runs = [[piece for piece in pieces if bool(piece.back) == two] for two in (True, False)]
    # People try their printer on the first sheet, which should not be the one with most ink.
    components = sorted(game.components.values(), key=lambda c: kind_of(c.kind).splits)
    order = {component.id: index for index, component in enumerate(components)}

    def laid(said: Report, narrow: bool) -> list[Sheet]:
        each = (_sheets(run, order, options, labeller, said, narrow) for run in runs if run)
        return list(itertools.chain.from_iterable(each))

    sheets = laid(said := Report(), narrow=False)
    # Only then, since fronts that are printed already must not move with the correction.
    if options.sides in BOTH_SIDES and any(_loses_backs(sheet, options) for sheet in sheets):
        before, sheets = len(sheets), laid(said := Report(), narrow=True)
        message = "the pieces are laid out anew, or the offset would move backs into the margin"
        if len(sheets) > before:
            message += f"; they take {len(sheets)} sheets, not {before}"
        hint = "print the fronts from this build too; a smaller --margin leaves more room"
        said.note("back-in-margin", message, hint=hint)
    report.extend(said)
    return sheets


def _loses_backs(sheet: Sheet, options: PrintOptions) -> bool:
    backed = (placed.box for placed in sheet.placements if placed.piece.back)
    is_moved = any((*options.offset, options.skew))
    return is_moved and any(loses_back(sheet.frame, box, options) for box in backed)


def _sheets(
    pieces: list[Piece],
    order: Mapping[str, int],
    options: PrintOptions,
    labeller: Labeller,
    report: Report,
    narrow: bool,
) -> Iterator[Sheet]:
    two_sided = any(piece.back for piece in pieces)
    bleed = min(piece.cut.bleed for piece in pieces)
    backs = _hiding_backs(pieces)

    def ways(labelled: bool) -> Iterator[SheetFrame]:
        found = (
            frames_between_marks(options)
            if options.cutter
            else frames(options, two_sided, bleed, labelled)
        )
        return (clear_of_margins(frame, options) if narrow else frame for frame in found)

    def best(labelled: bool) -> _Plan:
        plans = (_plan(pieces, frame, order, backs, options, labeller) for frame in ways(labelled))
        return min(plans, key=_cost)

    plan = best(labelled=True)
    if plan.too_large and len((bare := best(labelled=False)).too_large) < len(plan.too_large):
        plan = bare
        report.note("no-label", "the pieces leave no room for the sheets' ruler and label")
    _report_sizes(plan, next(ways(labelled=False)).area.size, options, report)
    by_space: dict[Size, SheetFrame] = {}
    for frame in (plan.frame, *ways(labelled=bool(plan.frame.strip))):
        by_space.setdefault(frame.area.size, frame)
    packed = tidy_sheets(plan.lots, tuple(by_space))
    _report_mixed_backs(plan, packed, report)
    return _fill(plan, packed, by_space)


def _hiding_backs(pieces: Sequence[Piece]) -> dict[Face, str]:
    """The backs that several fronts have and that no bleed guards, each with a name for its colour.

    If the printer drifts, a sliver of another colour on such a back would give its front away.
    """
    bare = [(p.design.component, p.back) for p in pieces if p.back and p.cut.shares_cuts]
    fronts = Counter(back.digest for _, back in bare)
    printed = Counter(component.id for component, _ in bare)
    colours: dict[object, str] = {}
    return {
        back: colours.setdefault((component.id, back.ground or back.digest), back.digest)
        for component, back in dict.fromkeys(bare)
        if fronts[back.digest] > 1 or printed[component.id] == 1 < len(component.items)
    }


def _report_mixed_backs(plan: _Plan, sheets: Sequence[Packed], report: Report) -> None:
    gangs = ([lot for lot, _ in filled.lots] for sheet in sheets for filled in sheet.gangs)
    mixed = (lots for lots in gangs if len({plan.lots[lot].back for lot in lots}) > 1)
    names = dict.fromkeys(plan.pieces[lot][0].design.component.id for lots in mixed for lot in lots)
    if names:
        message = f"to save paper, unlike backs share cuts in {listed(names)}"
        hint = "a printer that drifts could mark those pieces; bleed keeps them apart"
        report.add(Diagnostic("note", "backs-touch", message, hint=hint).remedied_by(bleed=2))


def _report_sizes(plan: _Plan, space: Size, options: PrintOptions, report: Report) -> None:
    for piece, *_ in plan.pieces:
        component, bleed = piece.design.component, piece.cut.bleed
        if piece.design.kind.splits and (lost := _lost_bleed(piece, options)):
            message = (
                f"'{component.id}' has {bleed:g} mm of bleed, not {bleed + lost:g}, "
                "so that it takes fewer sheets"
            )
            report.note("less-bleed", message, component.place, component=component.id)
    for piece in plan.too_large:
        width, height = space
        room = "the room between the cutter's marks" if options.cutter else "the printable area"
        component, (across, down) = piece.design.component, _cell(piece)
        found = Diagnostic(
            "error",
            "piece-too-large",
            f"'{component.id}' takes {across:.4g} × {down:.4g} mm, "
            f"and {room} is {width:.4g} × {height:.4g} mm",
            component.place,
            ", or ".join(filter(None, (_LARGER_PAPER, piece.design.kind.remedy))),
        )
        report.add(on_larger_paper(found, component.id, (across, down), options))


def _cost(plan: _Plan) -> tuple[int, int, int, float]:
    """Between packings with as many sheets, fewer board parts win, then room for crop marks."""
    area = plan.frame.area
    first = plan.dense[0].gangs[0].gang.box if plan.dense else area
    return (
        len(plan.too_large),
        len(plan.dense),
        sum(map(len, plan.pieces)),
        -min(area.width - first.width, area.height - first.height, 6),
    )


def _plan(
    pieces: list[Piece],
    frame: SheetFrame,
    order: Mapping[str, int],
    backs: Mapping[Face, str],
    options: PrintOptions,
    labeller: Labeller,
) -> _Plan:
    room = frame.area.size
    alike: dict[tuple[str, Size, float, bool, str], list[Piece]] = {}
    for piece in pieces:
        cut, back = piece.cut, backs.get(piece.back, "") if piece.back else ""
        key = piece.design.component.id, cut.size, cut.bleed, cut.straight, back
        alike.setdefault(key, []).append(piece)
    gangs: dict[object, int] = {}
    fitting, lots, too_large = [], [], []
    for (name, *_, back), found in alike.items():
        if not fits(_cell(found[0]), room):
            if not (found[0].design.kind.splits and splitting.can_split(found[0], room)):
                too_large += found
                continue
            found = [part for board in found for part in splitting.split(board, room, labeller)]
        first, copies = found[0], sum([len(piece.copies) for piece in found])
        # A board's sheets are glued to each other and to a backing, and cards are not.
        is_board = first.region and first.design.kind.splits
        stock = "board" if is_board else "card" if first.design.component.is_deck else ""
        shape = first.cut.size, first.cut.bleed, first.cut.straight, bool(first.region)
        gang = gangs.setdefault(shape, len(gangs))
        fitting.append(found)
        lost = _lost_bleed(first, options) if first.design.kind.may_be_square else 0
        lots.append(Lot(order[name], Batch(_cell(first), copies, stock), gang, back, lost))
    return _Plan(frame, fitting, tuple(lots), dense_sheets(lots, room), too_large)


def _lost_bleed(piece: Piece, options: PrintOptions) -> float:
    return options.bleed_for(piece.design.component.bleed) - piece.cut.bleed


def _cell(piece: Piece) -> Size:
    (width, height), bleed = piece.cut.size, piece.cut.bleed
    return width + 2 * bleed, height + 2 * bleed


def _fill(
    plan: _Plan, sheets: Sequence[Packed], by_space: Mapping[Size, SheetFrame]
) -> Iterator[Sheet]:
    """Sheets have their turn before they are filled, so that a deck reads in its own order."""
    queues = [
        iter([(piece, copy) for piece in lot for copy in piece.copies]) for lot in plan.pieces
    ]
    for sheet in sheets:
        frame = by_space[sheet.space]
        corner = frame.position(_extent([filled.gang for filled in sheet.gangs], frame))
        gangs = []
        for gang, lots in sheet.gangs:
            copies = [copy for lot, count in lots for copy in itertools.islice(queues[lot], count)]
            gangs.append(_placed(gang, copies, corner, copies[0][0].cut.bleed))
        yield Sheet(frame, gangs)


def _placed(
    gang: Gang, copies: Iterable[tuple[Piece, int]], corner: Box, bleed: float
) -> list[Placement]:
    width, height = gang.cell
    left, top = corner.x + gang.x + bleed, corner.y + gang.y + bleed
    size, rotate = (width - 2 * bleed, height - 2 * bleed), 90 if gang.turned else 0
    placements = []
    for index, (piece, copy) in enumerate(copies):
        row, column = divmod(index, gang.columns)
        box = Box(left + column * width, top + row * height, *size)
        placements.append(Placement(piece, copy, box, rotate))
    return placements


def _extent(gangs: list[Gang], frame: SheetFrame) -> Size:
    """A part-filled gang counts as full, so that its cuts lie as on the other sheets."""
    first, boxes = gangs[0], [gang.box for gang in gangs]
    columns, rows = capacity(first.cell, frame.area.size)
    return (
        max(columns * first.cell[0], *(box.right for box in boxes)),
        max(rows * first.cell[1], *(box.bottom for box in boxes)),
    )
