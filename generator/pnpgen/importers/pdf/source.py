"""A PDF as a source of cards, and what the app needs to show its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Map, Text
from pnpgen.format.reading import AUTO, Cuts, Reading
from pnpgen.graphics.geometry import Size
from pnpgen.importers.art.cards import components, say_what_was_taken
from pnpgen.importers.choices import NO_CHOICES, Choices
from pnpgen.importers.doubts import Guess
from pnpgen.importers.pdf import ink
from pnpgen.importers.pdf.cards import Opener, cards_of, pairs_of
from pnpgen.importers.pdf.cuts import Pair, cells, merged, numbers, spelled
from pnpgen.importers.pdf.faces import sheet_of
from pnpgen.importers.pdf.grids import Grid, is_same
from pnpgen.importers.pdf.guessing import Guesser, cuts_of_sheet
from pnpgen.importers.pdf.ours import noted
from pnpgen.importers.pdf.pages import centred_cards, found_grids, trimmed
from pnpgen.importers.pdf.questions import about_backs, about_cuts
from pnpgen.importers.pdf.survey import Page, picture_of, size_of
from pnpgen.pictures.pdf.file import PdfFile, open_pdf
from pnpgen.progress import Progress

__all__ = ["cells", "merged", "numbers"]


def guess(folder: Folder, name: str, choices: Choices, report: Report, progress: Progress) -> Guess:
    guesser, doubts = Guesser(folder, name, _opener(folder, name, NO_MEMO), progress), []
    with _placed(folder, name):
        guessed = guesser.guessed(choices)
        for ask in (about_cuts, about_backs):
            if (doubt := ask(guesser, choices, guessed)) and doubt.options:
                doubts.append(doubt)
                choices = choices.adding(doubt.options[0].flags)
                guessed = guesser.guessed(choices)
    if not guessed.reading.pages:
        hint = "name other pages in --pages, or say where the cards are with --grid"
        raise Problem("no-grid", f"no cards were found in '{name}'", folder.place(name), hint)
    if pages := [page.number for page in guessed.left_out]:
        message = f"no cards are taken from page{'s' * (len(pages) > 1)} {spelled(pages)}"
        report.note("pdf-left-out", message, folder.place(name))
    if pages := guessed.plans[0].with_strays if guessed.plans else []:
        message = f"some backs on page{'s' * (len(pages) > 1)} {spelled(pages)} have no fronts"
        report.warning("pdf-left-out", message, folder.place(name), "they are left out")
    return Guess(guessed.reading, doubts)


def make(reading: Reading, folder: Folder, report: Report, memo: Memo) -> Map:
    place = folder.place(reading.source)
    with _placed(folder, reading.source):
        cards = cards_of(reading, _opener(folder, reading.source, memo), folder, report)
    say_what_was_taken(cards, place, "", report)
    return Map([(Text("components", place), components(cards, place))], place)


def files(reading: Reading, folder: Folder, report: Report) -> list[str]:
    others = [entry.file for entry in reading.pages] + [deck.back for deck in reading.decks]
    return [name for name in dict.fromkeys([reading.source, *others]) if name not in ("", AUTO)]


def pairs_in(reading: Reading, folder: Folder, memo: Memo = NO_MEMO) -> list[Pair]:
    """Each card's cell, with that of its back."""
    with _placed(folder, reading.source):
        return pairs_of(reading, _opener(folder, reading.source, memo))


def page_sizes(folder: Folder, name: str, memo: Memo = NO_MEMO) -> list[Size]:
    pdf = _opener(folder, name, memo)("")
    return [size_of(pdf, number) for number in range(1, len(pdf) + 1)]


def page_picture(
    folder: Folder, name: str, number: int, pixels: int, memo: Memo = NO_MEMO
) -> bytes:
    """A JPEG, with so many pixels along its longer side."""
    return picture_of(_opener(folder, name, memo)(""), number, pixels)


def cuts_of(folder: Folder, name: str, number: int, memo: Memo = NO_MEMO) -> Cuts:
    """The likeliest for that page alone, or else a centred grid of poker cards."""
    pdf = _opener(folder, name, memo)("")
    page = Page(pdf, number)
    if ours := noted(pdf, number):
        return ours.entry.cuts
    found = found_grids([page], NO_CHOICES).get(page)
    grid = trimmed(found, NO_CHOICES) if found else Grid(centred_cards(page.size)[1])
    return cuts_of_sheet(sheet_of(page, grid))


def refreshed(folder: Folder, name: str, number: int, cuts: Cuts, memo: Memo = NO_MEMO) -> Cuts:
    """With the cells that are blank or upside down on that page, found anew."""
    pdf, boxes = _opener(folder, name, memo)(""), cells(cuts)
    page = memo.made(("page", name), Page, pdf, number)
    is_sheet = not any(is_same(box.grown(cuts.bleed), page.box, 2) for box in boxes)
    blank = (n for n, is_blank in enumerate(ink.blanks(page, boxes), 1) if is_blank)
    turned = (n for n, box in enumerate(boxes, 1) if is_sheet and page.is_upside_down(box))
    return replace(cuts, blank=tuple(blank), upside_down=tuple(turned))


def _opener(folder: Folder, source: str, memo: Memo) -> Opener:
    @cache
    def pdf(file: str) -> PdfFile:
        name = file or source
        return open_pdf(folder, Text(name, folder.place(name)), memo)

    return pdf


@contextmanager
def _placed(folder: Folder, name: str) -> Iterator[None]:
    """Geometry does not know which file it is of."""
    try:
        yield
    except Problem as problem:
        found = problem.diagnostic
        place = found.place if found.place.file else folder.place(name)
        raise Problem.of(found._replace(place=place)) from None
