"""The pages that every rulebook gets: what is in the box, and how to make it."""

import pytest

from page_words import PACKAGE
from pnpgen.rulebook.generated import Words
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


@pytest.mark.parametrize(
    ("language", "labels"),
    [
        ("en", ("“Try one sheet first”", "“Measure your printer”")),
        ("hu", ("„Először egy próbaív”", "„Mérd be a nyomtatódat”")),
    ],
)
def test_what_is_to_be_done_is_named_as_in_the_page(language, labels):
    deck = {"front": "red", "back": "blue", "items": [{"count": 20}]}
    layouts = {"red": RED, "blue": BLUE}
    game = write_game({"language": language, "components": {"deck": deck}, "layouts": layouts})
    text = build(game).pdf("rules").text()
    assert all(label in text for label in labels)


def test_the_controls_that_a_rulebook_names_are_on_the_print_screen():
    scripts = "".join(path.read_text("utf-8") for path in PACKAGE.glob("app/page/print/*.js"))
    assert [label for label in Words if f'"{label}"' not in scripts] == [Words.CONTROL]
