"""Sheets -> the pages that print them, with each back behind its front."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from pnpgen.graphics.geometry import IDENTITY, Box, Matrix
from pnpgen.impose.frames import printer_correction
from pnpgen.impose.marks import GangCuts, crop_marks, sheet_fold
from pnpgen.impose.registration import registration_marks
from pnpgen.impose.rims import rims
from pnpgen.impose.sheets import Placement, Sheet
from pnpgen.impose.strips import Strips
from pnpgen.layout.faces import Face, Group, Mark, Shape, Stamp
from pnpgen.options import PrintOptions
from pnpgen.pieces import guides
from pnpgen.pieces.labeller import Labeller


class Shown(NamedTuple):
    """A side of a piece, on a page."""

    placement: Placement
    side: str
    box: Box
    rotate: int


class Page(NamedTuple):
    sheet: int  # from 1
    side: str
    face: Face
    shown: list[Shown]


def make_pages(
    sheets: Sequence[Sheet], options: PrintOptions, labeller: Labeller, credit: str
) -> list[Page]:
    """In the order that they are printed. With no backs at all, there are no blank pages."""
    strips = Strips(labeller, len(sheets), options.draft, credit)
    cropping = cache(crop_marks)  # most sheets of a deck are alike
    fronts = [_front(sheet, n, strips, cropping, options) for n, sheet in enumerate(sheets, 1)]
    has_backs = any(placed.piece.back for sheet in sheets for placed in sheet.placements)
    if options.sides == "fold" or not has_backs:
        return fronts
    backs = [_back(sheet, number, strips, options) for number, sheet in enumerate(sheets, 1)]
    if options.sides == "manual":
        return fronts + (backs[::-1] if options.reverse_backs else backs)
    return [page for pair in zip(fronts, backs, strict=True) for page in pair]


def _front(
    sheet: Sheet,
    number: int,
    strips: Strips,
    cropping: Callable[..., tuple[Shape, ...]],
    options: PrintOptions,
) -> Page:
    shown = [Shown(p, p.piece.side, p.box, p.rotate) for p in sheet.placements]
    stamps = _stamps(shown, back=False)
    marks: list[Mark] = [*stamps]
    for stamp, placement in zip(stamps, sheet.placements, strict=True):
        if placement.piece.cut.guides:
            marks.append(Group(placement.piece.cut.guides, stamp.matrix))
    if sheet.frame.folded:
        backs = _behind(sheet)
        marks += _backs(backs, sheet)
        marks += guides.fold_line(guides.lines([sheet_fold(sheet.frame)]))
        shown += backs
    labels, taken = strips.front(sheet, number)
    if options.cutter:
        marks.append(registration_marks(options))
    else:
        marks += cropping(tuple(map(GangCuts.of, sheet.gangs)), sheet.frame.area, taken)
    marks += labels
    note = _note(sheet, number, "folded" if sheet.frame.folded else "fronts", shown)
    return Page(number, "front", Face(sheet.frame.page, tuple(marks), note), shown)


def _back(sheet: Sheet, number: int, strips: Strips, options: PrintOptions) -> Page:
    """Only the side that is cut from has crop marks, and a page without backs stays blank."""
    shown, page = _behind(sheet), sheet.frame.page
    marks = (*_backs(shown, sheet), *strips.back(sheet.frame, number)) if shown else ()
    correction = printer_correction(options)
    if shown and correction != IDENTITY:
        marks = (Group(marks, correction),)
        moved = [
            Box(*correction.point(entry.box.center), 0, 0).centered(entry.box.size)
            for entry in shown
        ]
        shown = [entry._replace(box=box) for entry, box in zip(shown, moved, strict=True)]
    return Page(number, "back", Face(page, marks, _note(sheet, number, "backs", shown)), shown)


def _note(sheet: Sheet, number: int, role: str, shown: Sequence[Shown]) -> str:
    """Where the pieces lie, so that `importers/pdf/ours.py` can take the sheet apart again."""
    bare = [] if role == "fronts" else [p for p in sheet.placements if not p.piece.back]
    boxes = [entry.box for entry in shown] + [sheet.frame.behind(p.box, 0)[0] for p in bare]
    on_head = (
        entry.rotate == (90 if entry.box.width > entry.box.height else 180) for entry in shown
    )
    note = {
        "sheet": number,
        "role": role,
        "turn": "side" if sheet.frame.vertical_axis else "top",
        "page": sheet.frame.page,
        "bleed": min(placed.piece.cut.bleed for placed in sheet.placements),
        "boxes": [[round(length, 4) for length in box] for box in boxes],
        "blank": list(range(len(shown), len(boxes))),
        "turned": [index for index, is_turned in enumerate(on_head) if is_turned],
    }
    return json.dumps(note, separators=(",", ":"))


def _behind(sheet: Sheet) -> list[Shown]:
    return [
        Shown(p, "back", *sheet.frame.behind(p.box, p.rotate))
        for p in sheet.placements
        if p.piece.back
    ]


def _backs(shown: Sequence[Shown], sheet: Sheet) -> list[Mark]:
    stamps = _stamps(shown, back=True)
    pairs = zip(stamps, shown, strict=True)
    bare = [(stamp, back.box) for stamp, back in pairs if back.placement.piece.cut.shares_cuts]
    area, _ = sheet.frame.behind(sheet.frame.area, 0)
    return [rims(bare, area, len(sheet.gangs) == 1), *stamps] if bare else [*stamps]


def _stamps(shown: Iterable[Shown], back: bool) -> list[Stamp]:
    stamps = []
    for placement, _, box, rotate in shown:
        piece = placement.piece
        face = (piece.back if back else None) or piece.front
        matrix = Matrix.placing(piece.cut.size, box, rotate)
        stamps.append(Stamp(face, matrix, (back and piece.cut.art_behind) or piece.cut.art))
    return stamps
