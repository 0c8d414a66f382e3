"""What the app needs to show a PDF's reading, and the readings that it may send back."""

import io
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from drawn_pdfs import NAVY, Sheets, guessed, nine
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.format.reading import PAGE_ROLES, Cuts, Deck, Pages, Reading
from pnpgen.importers.pdf import source


def test_the_cuts_on_a_page_of_backs_are_its_own():
    sheets = Sheets()
    for first in (0, 9):
        sheets.grid(nine(first), (5, 9)).turn().grid([NAVY] * 9, (16, 9)).turn()
    for flags in ((), ("--grid", "3x3", "--origin", "5,9")):
        fronts, backs = guessed(sheets.saved() if not flags else "cards.pdf", *flags).reading.pages
        assert (fronts.pages, backs.pages, backs.of) == ("1,3", "2,4", "1,3")
        assert source.cells(backs.cuts)[0] == approx((16, 9, 63, 88), abs=0.01)


def test_pages_that_are_alike_are_joined():
    backs = [Pages(*two[:1], "backs", of=two[1]) for two in (("4", "2"), ("5", "1"), ("7", "3,6"))]
    found = source.merged([Pages("1"), Pages("2"), Pages("3"), Pages("6", deck="b"), *backs])
    assert [(e.pages, e.of) for e in found] == [
        ("1-3", ""),
        ("6", ""),
        ("4-5", "2,1"),
        ("7", "3,6"),
    ]
    assert source.numbers("1,4-", 6) == [1, 4, 5, 6]


def test_a_page_is_shown_and_its_cells_are_found_again():
    name = Sheets().worded(["a", "b", "c", "d"], turn=180).prose().saved()
    folder, memo = Folder(Path()), Memo()
    assert source.page_sizes(folder, name) == [approx((210, 297), abs=0.01)] * 2
    assert Image.open(io.BytesIO(source.page_picture(folder, name, 1, 297, memo))).height in (
        297,
        298,
    )
    cuts = source.cuts_of(folder, name, 1, memo)
    assert (cuts.columns, cuts.rows, cuts.blank, cuts.upside_down) == (3, 2, (5, 6), (1, 2, 3, 4))
    found = source.refreshed(folder, name, 1, replace(cuts, columns=2, rows=3), memo)
    assert (found.blank, found.upside_down) == ((4, 5, 6), (1, 2, 3))
    assert source.cuts_of(folder, name, 2, memo).origin == approx((10.5, 16.5), abs=0.01)
    with pytest.raises(Problem, match="only 2 pages"):
        source.page_picture(folder, name, 3, 100, memo)


def test_any_reading_makes_cards_or_names_its_problem():
    name, chance, made = Sheets().turn().turn().turn().saved(), random.Random(1), 0
    pick, folder = chance.choice, Folder(Path())
    spans = ["1", "2", "3", "1-2", "2-"] * 6 + ["", "9", "x"]

    def entry():
        size = pick([(63, 88), (88, 63), (30, 30), (30, 30), (0, 5)])
        cuts = Cuts(pick([0, 1, 2, 2]), pick([1, 2]), (5, 5), size, blank=(pick([1, 99]),))
        role, turn = pick(PAGE_ROLES), pick(["side", "top"])
        return Pages(
            pick(spans), role, pick("ab"), pick(spans), turn, cuts, folds=pick([0, 1, 1, 2])
        )

    for _ in range(300):
        reading = Reading(name, (Deck("a", (50, 70)),), pages=(entry(), entry(), entry()))
        with suppress(Problem):
            made += bool(source.make(reading, folder, Report(), Memo())["components"])
    assert made > 30
