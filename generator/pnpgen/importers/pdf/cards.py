"""A reading of a PDF -> its cards. This is geometry: it looks at no page."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.format.reading import AUTO, Deck, Reading
from pnpgen.graphics.geometry import MM_PER_PT, Box, Size
from pnpgen.importers.art.cards import Card, Side, in_words
from pnpgen.importers.art.measuring import Gauge
from pnpgen.importers.art.sizes import known_size, mismatch, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.pdf.cuts import Cell, Pair, pairs
from pnpgen.importers.pdf.grids import is_same
from pnpgen.importers.pdf.survey import size_of
from pnpgen.pictures.pdf.file import PdfFile

Opener = Callable[[str], PdfFile]  # of an entry's `file`


def pairs_of(reading: Reading, pdf: Opener) -> list[Pair]:
    return pairs(reading.pages, lambda file: len(pdf(file)), lambda file, n: size_of(pdf(file), n))


def cut_sizes(found: Sequence[Pair], decks: Sequence[Deck]) -> list[Size]:
    """Of each card. Cells that differ by a hair are of one size."""
    given = {deck.name: upright(deck.size) for deck in decks if deck.size}
    sizes: list[Size] = []

    def own(box: Box) -> Size:
        size = upright((round(box.width, 2), round(box.height, 2)))
        if not any(is_same(size, other) for other in sizes):
            sizes.append(known_size(size, 0.12) or size)
        return next(other for other in sizes if is_same(size, other, 0.65))

    return [given.get(pair.deck) or own(pair.front.box) for pair in found]


def cards_of(reading: Reading, pdf: Opener, folder: Folder, report: Report) -> list[Card]:
    found, place = pairs_of(reading, pdf), folder.place(reading.source)
    on_page = Counter((pair.front.file, pair.front.page) for pair in found)
    alone = {entry.file for entry in reading.pages if entry.cuts.columns * entry.cuts.rows == 1}
    seen: Counter[tuple[str, int]] = Counter()
    misshapen: dict[Size, None] = {}
    cards = []

    def side(cell: Cell, size: Size, turn: int) -> Side:
        file, box, own = pdf(cell.file), cell.box, upright(cell.box.size)
        page = Box(0, 0, *size_of(file, cell.page))
        if min(own) < 1 or box.overhang(page) > 1.5:
            message = f"cards of {in_words(box.size)} run off page {cell.page}"
            hint = f"the page is {in_words(page.size)}; check their number, size, place and gap"
            raise Problem("bad-grid", message, place, hint, case="off-page", number=cell.page)
        unit = MM_PER_PT * file.page(cell.page).unit
        crop = Box(*(round(length / unit, 2) for length in box.grown(cell.bleed)))
        if (fit := "cover" if mismatch(own, size) < 0.025 else "contain") == "contain":
            misshapen[size] = None
        picture = Text(f"{cell.file or reading.source}#{cell.page}", file.path.place)
        return Side(picture, round(cell.bleed * size[1] / own[1], 3), turn % 360, fit, crop)

    deck_back = _deck_backs(reading.decks, folder, report)
    for (deck, front, back, edge), size in zip(found, cut_sizes(found, reading.decks), strict=True):
        seen[page := (front.file, front.page)] += 1
        is_alone = on_page[page] == 1 and front.file in alone
        name = f"page {front.page}" + ("" if is_alone else f" {seen[page]}")
        turn = 90 * _is_across(front) + 180 * front.is_upside_down
        if back and _is_across(back) != _is_across(front):  # so it never lay behind it
            behind: Side | None = side(back, size, 270 * _is_across(back))
        elif back:
            behind = side(back, size, 180 * (edge == "top") - turn)
        else:
            behind = deck_back(deck, size)
        cards.append(Card(name, size, side(front, size, turn), behind, deck=deck))
    for size in misshapen:
        message = f"some cuts have other proportions than a card of {in_words(size)}"
        report.warning("picture-shape", message, place, "all of each is shown, with white beside")
    return cards


def _is_across(cell: Cell) -> bool:
    return cell.box.width > cell.box.height + 0.5


def _deck_backs(
    decks: Sequence[Deck], folder: Folder, report: Report
) -> Callable[[str, Size], Side | None]:
    @cache
    def back_of(name: str, size: Size) -> Side | None:
        deck = next((deck for deck in decks if deck.name == name and deck.back), None)
        if not deck:
            return None
        path = Text(deck.back, folder.place(deck.back))
        if path == AUTO:
            raise Problem("bad-value", "a back is made only for a table", path.place, "name a file")
        gauge = Gauge([path], folder, Choices(size=size, art_bleed=deck.bleed or None), report)
        return gauge.side(path, size, is_back=True)

    return back_of
