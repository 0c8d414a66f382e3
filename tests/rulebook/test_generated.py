"""The pages that every rulebook gets: what is in the box, and how to make it."""

import pytest

from support import build, card_game, near, write_game

RED = [{"shape": "rect", "fill": "#ff0000"}]
BLUE = [{"shape": "rect", "fill": "#0000ff"}]


def mixed_game():
    two_sided = {"front": "red", "back": "blue"}
    components = {
        "deck": {"title": "Spells", "items": [{"id": "a", "count": 10}], **two_sided},
        "coins": {"kind": "token", "title": "Coins", "items": [{"count": 3}], **two_sided},
        "heroes": {"kind": "standee", "front": "red"},
    }
    return write_game({"components": components, "layouts": {"red": RED, "blue": BLUE}})


def test_a_game_without_rules_gets_the_list_of_its_parts():
    built = build(mixed_game(), paper="letter")
    book = built.pdf("rules")
    assert len(book) == 1
    assert book.size() == pytest.approx((215.9, 279.4), abs=0.01)
    for words in ("Spells (10)", "Coins (3)", "Figures (1)", "Only plain paper?", "glue stick"):
        assert words in book.text()
    assert f"{len(built.sheets) // 2} sheets of Letter card" in book.text()
    assert near(book.pixels(0, 1), (255, 0, 0)).sum() > 300  # the thumbnails


_BY_MODE = {
    "flip on long edge": {},
    "flip on short edge": {"flip": "short"},
    "feed sheet 1 first": {"sides": "manual"},
    "feed the last sheet first": {"sides": "manual", "reverse_backs": True},
    "fold each sheet": {"sides": "fold"},
    "pieces of their own (Coins)": {"sides": "fronts"},
}


@pytest.mark.parametrize("words", _BY_MODE)
def test_the_steps_are_those_of_the_mode_that_was_used(words):
    text = build(mixed_game(), **_BY_MODE[words]).pdf("rules").text()
    assert [other for other in _BY_MODE if other in text] == [words]


def test_plain_cards_need_no_glue():
    text = build(card_game(RED)).pdf("rules").text()
    assert "One sheet of A4 card" in text
    assert "one side" in text
    assert "glue" not in text.lower()
