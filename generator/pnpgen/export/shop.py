"""PDFs for a print shop, which lays out its own sheets: a face a page, with bleed and no marks."""

from collections.abc import Iterator, Sequence
from functools import partial

from pnpgen.content.model import Component
from pnpgen.diagnostics import Report
from pnpgen.export.bundle import Bundle, BundledFile
from pnpgen.export.cuts import CutPlan, cut_files
from pnpgen.export.naming import Labels, stems
from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.impose.selection import Wanted
from pnpgen.layout.faces import Face, Stamp
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import credits_of
from pnpgen.pieces.labeller import Labeller
from pnpgen.pieces.piece import Cut, Piece, make_pieces
from pnpgen.render.pdf import render_pdf

ORDERS = ("front-back", "back-front", "separate")


def shop_bundle(
    wanted: Wanted, bleed: float, order: str, labeller: Labeller, labels: Labels, report: Report
) -> Bundle:
    components: dict[Component, list[Piece]] = {}
    for piece in make_pieces(wanted, PrintOptions(bleed=bleed), labeller):
        components.setdefault(piece.design.component, []).append(piece)
    names = stems(component.id for component in components)
    documents = []
    for component, pieces in components.items():
        stem, title = names[component.id], labels.component(component)
        credits = credits_of(piece.design for piece in pieces)
        _note_missing_backs(pieces, report)
        for ending, pages in _files(pieces, order).items():
            render = partial(
                render_pdf,
                pages,
                title=title,
                credits=credits,
                language=labeller.language,
                bleed=bleed,
            )
            documents.append(BundledFile(f"{stem}{ending}.pdf", "pdf", render))
        if not pieces[0].cut.straight:
            documents += _die_lines(stem, pieces[0].cut)
    return Bundle({}, documents).credited(design for design, _ in wanted)


def _files(pieces: Sequence[Piece], order: str) -> dict[str, list[Face]]:
    """The pages of each, by the ending of its name."""
    fronts = [page for piece in pieces for page in _copies(piece, piece.front)]
    if not any(piece.back for piece in pieces):
        return {"_fronts" if order == "separate" else "": fronts}
    backs = [page for piece in pieces for page in _copies(piece, piece.back)]
    if order == "separate":
        return {"_fronts": fronts, "_backs": backs}
    sides = (fronts, backs) if order == "front-back" else (backs, fronts)
    return {"": [page for pair in zip(*sides, strict=True) for page in pair]}


def _copies(piece: Piece, face: Face | None) -> list[Face]:
    """A missing back is a blank page, so that the pages after it stay in pairs."""
    page, onto_page = _page(piece.cut)
    marks = (Stamp(face, onto_page, ()),) if face else ()
    return [Face(page.size, marks)] * len(piece.copies)


def _page(cut: Cut) -> tuple[Box, Matrix]:
    return Box(0, 0, *cut.size).grown(cut.bleed), Matrix.move(cut.bleed, cut.bleed)


def _die_lines(stem: str, cut: Cut) -> Iterator[BundledFile]:
    """A TrimBox can only tell of a rectangle."""
    page, onto_page = _page(cut)
    plan = CutPlan(page.size, [onto_page.path(cut.path)], [onto_page.path(cut.folds)])
    for ending, role, data in cut_files(plan):
        yield BundledFile(f"{stem}_cut{ending}", role, data)


def _note_missing_backs(pieces: Sequence[Piece], report: Report) -> None:
    component, bare = pieces[0].design.component, sum(not piece.back for piece in pieces)
    if 0 < bare < len(pieces):
        message = f"some pieces of '{component.id}' have no back, and get a blank page for it"
    elif bare and component.is_deck:
        message = f"'{component.id}' has no back, so its PDF holds only fronts"
    else:
        return
    hint = "tell the shop, or give it a `back` layout"
    report.note("no-back", message, component.place, hint, component=component.id)
