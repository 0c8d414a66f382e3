"""Our own sheets say where their pieces lie, in the note that `impose/pages.py` gives each page."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnpgen.format.reading import Pages
from pnpgen.graphics.geometry import Box
from pnpgen.importers.pdf.cuts import cells, cuts_for
from pnpgen.importers.pdf.grids import is_same
from pnpgen.importers.pdf.survey import size_of
from pnpgen.pictures.pdf.file import PdfFile


class Noted(NamedTuple):
    sheet: int
    entry: Pages


def noted(pdf: PdfFile, number: int) -> Noted | None:
    """None if the page is not ours, or if another program has turned or scaled it."""
    try:
        note = json.loads(pdf.page(number).note)
        boxes = [Box(*map(float, box)) for box in note["boxes"]]
        role, turn, bleed = note["role"], note["turn"], float(note["bleed"])
        page = Box(0, 0, *size_of(pdf, number))
        is_known = role in ("fronts", "backs", "folded") and turn in ("side", "top")
        are_on_it = all(box.overhang(page) < 1 <= min(box.size) for box in boxes)
        if not (is_known and are_on_it and 0 <= bleed < 50 and is_same(note["page"], page.size)):
            return None
        blank, turned = ([n in note[key] for n in range(len(boxes))] for key in ("blank", "turned"))
        cuts = cuts_for(boxes, bleed, blank, turned)
        turn = "side" if role == "fronts" else turn
        return Noted(int(note["sheet"]), Pages(str(number), role, "cards", "", turn, cuts))
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        return None


def own_entries(pages: Sequence[Noted]) -> list[Pages]:
    """Backs belong to the latest fronts of their sheet. A file of backs alone is one of cards."""
    fronts: dict[int, str] = {}
    entries = []
    for sheet, entry in pages:
        if len(entry.cuts.blank) == len(cells(entry.cuts)):
            continue
        if entry.role == "fronts":
            fronts[sheet] = entry.pages
        elif entry.role == "backs" and sheet in fronts:
            entry = replace(entry, deck="", of=fronts.pop(sheet))
        elif entry.role == "backs":
            entry = replace(entry, role="fronts")
        entries.append(entry)
    return entries
