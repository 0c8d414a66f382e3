"""One source that is read in several ways: the names of its files, and reprints."""

from pathlib import Path

import pytest

from drawn_pdfs import Sheets, color
from support import build
from workbooks import xlsx

HEADER = ["Name", "Qty", "Type"]


@pytest.fixture
def book():
    birds = [HEADER, ["Owl", 2, "Night"], ["Jay", 1, "Day"], ["Tit", 1, "Day"]]
    return xlsx({"Birds": birds, "Fish": [HEADER, ["Pike", 3, "Water"]]})


@pytest.fixture
def pdf():
    sheets = Sheets()
    for first in (0, 9, 18):
        sheets.grid(map(color, range(first, first + 9))).turn()
    return sheets.saved()


def names(source, *ways):
    return [build(source, flags=way.split()).path("sheets").name for way in ways]


def test_a_part_or_a_look_has_files_of_its_own(book, pdf):
    assert names(book, "--sheet Fish", "--sheet all", "--sheet Fish --template comic") == [
        "deck-fish-en-a4.pdf",
        "deck-all-en-a4.pdf",
        "deck-fish-comic-en-a4.pdf",
    ]
    assert names(pdf, *(f"--backs none --pages {pages}" for pages in ("1,2-3", "1-2,3", "2-"))) == [
        "cards-pages-1-and-2-3-en-a4.pdf",
        "cards-pages-1-2-and-3-en-a4.pdf",
        "cards-pages-2-end-en-a4.pdf",
    ]


def test_a_correction_replaces_what_it_corrects(book):
    wrong, right = (build(book, sheet="Fish", count_column=name) for name in ("none", "Qty"))
    assert wrong.path("sheets") == right.path("sheets")
    assert right.sheets.text().count("Pike") == 3
    assert len(list(Path("output").rglob("*.pdf"))) == 1


def test_a_reprint_has_just_what_another_reading_adds(book, pdf):
    birds = build(book, sheet="Birds").path("manifest")
    more = build(book, sheet="all", changed_since=birds)
    assert [face["item"] for face in more.faces()] == ["pike"] * 3
    assert more.result.printouts[0].take_out == {}
    assert not build(book, sheet="all", changed_since=more.path("manifest")).result.files

    middle = build(pdf, backs="none", pages="2").path("manifest")
    rest = build(pdf, backs="none", changed_since=middle)
    assert (len(rest.faces()), rest.result.printouts[0].take_out) == (18, {})


def test_a_reading_that_shares_no_card_is_still_the_same_game(book):
    birds = build(book, sheet="Birds").path("manifest")
    fish = build(book, sheet="Fish", changed_since=birds)
    assert (len(fish.faces()), sum(fish.result.printouts[0].take_out.values())) == (3, 4)
    build(xlsx([HEADER, ["Cod", 1, "Sea"]], "other.xlsx"), ["other-game"], changed_since=birds)


def test_another_look_is_the_same_game_with_new_cards(book):
    plain = build(book, sheet="Fish").path("manifest")
    again = build(book, sheet="Fish", template="comic", changed_since=plain)
    assert again.result.printouts[0].take_out == {"cards/pike": 3}
