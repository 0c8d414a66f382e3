"""Other people's files, which are not part of the project. Without them these tests are skipped."""

import pytest

from reading import read
from support import ROOT, build, run_json

DECKS = ROOT.parent / "shared/real-decks"
pytestmark = pytest.mark.skipif(not DECKS.is_dir(), reason="../shared/real-decks is not there")


@pytest.mark.parametrize(
    ("name", "rows", "copies", "warnings"),
    [
        ("spider-monkey.xlsx", 52, 111, []),
        ("affirmations.yml", 15, 58, []),
        ("dungeon-deck.csv", 50, 62, ["markup"]),
        ("features-de.csv", 27, 27, []),
        ("gratticartes.csv", 36, 36, ["markup"]),
        ("tickets.csv", 27, 39, []),
    ],
)
def test_it_prints_unedited_and_the_same_as_an_editable_game(name, rows, copies, warnings):
    assert len(read(DECKS / name).items) == rows
    built = build(DECKS / name, warnings)
    assert len(built.faces()) == copies and "None" not in built.sheets.text()
    run_json("new", "new", "--from", DECKS / name)
    assert build("new", warnings).faces() == built.faces()
