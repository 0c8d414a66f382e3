"""Elements that are written wrongly, or that leave no room."""

import pytest

import pnpgen
from effects import FLAG, rect, text
from support import build, card_game, codes

BOX, TWO = [10, 10, 30, 30], ["red", "blue"]


@pytest.mark.parametrize(
    ("element", "code"),
    [
        (rect(fill={"linear": ["red"]}), "bad-value"),
        (rect(fill={"linear": ["red 60%", "blue 20%"]}), "bad-value"),
        (rect(fill={"linear": TWO, "radial": TWO}), "bad-value"),
        (rect(fill={"linear": ["red", "bleu"]}), "bad-value"),
        (rect(fill=TWO), "bad-value"),
        (rect(shadow={"blurr": 1}), "unknown-key"),
        (rect(shadow=True), "bad-value"),
        (rect(["75px", 0, 9, 9]), "bad-value"),
        (rect(height=3), "bad-element"),
        (rect(allow="text-overflow"), "bad-value"),
        ({"image": "flag.svg", "focus": [50, 20]}, "bad-value"),
        ({"image": "flag.svg", "zoom": 0}, "bad-value"),
        ({"image": "flag.svg", "clip": "elipse"}, "bad-value"),
        ({"image": "flag.svg", "clip": "gone.svg"}, "missing-file"),
        ({"image": "gone.svg", "fallback": "lost.svg"}, "missing-file"),
        ({"flow": [rect()]}, "missing-key"),
        ({"flow": [rect(height=99)]}, "flow-overflow"),
        ({"flow": [rect(width=99, height=1)]}, "flow-overflow"),
        ({"flow": [{"text": "A"}], "box": BOX, "padding": 20}, "text-overflow"),
        ({"repeat": 2, "elements": [], "turn": True}, "bad-element"),
        (text("Far too long " * 9, arc="top", box=BOX), "text-overflow"),
    ],
)
def test_a_mistake_is_an_error_with_its_place_and_a_hint(element, code):
    result = pnpgen.build(card_game([element], files={"flag.svg": FLAG}), draft=True)
    errors = [found for found in result.diagnostics if found.severity == "error"]
    assert code in codes(result, "error")
    assert all(found.place.line and found.hint for found in errors)


@pytest.mark.parametrize("arrange", ["track", "hex"])
@pytest.mark.parametrize("keys", [{"gap": -1}, {"gap": -9, "cell": [9, 9]}, {"box": [9, 9, 0, 0]}])
def test_cells_with_no_room_are_laid_out(arrange, keys):
    cells = {"repeat": 5, "arrange": arrange, "elements": [rect()]} | keys
    assert len(build(card_game([cells]), may=["repeat-overflow"]).faces()) == 1


@pytest.mark.parametrize("in_flow", [False, True])
def test_a_drafts_flag_is_named_above_the_words_that_it_marks(in_flow):
    words = {"text": "Zzz \U0010ffff", "size": 14}
    element = ({"flow": [words]} if in_flow else words) | {"box": [5, 30, 50, 20]}
    built = build(card_game([element]), ["missing-glyph"], draft=True)
    letters = built.sheets.letters()
    label = next(letter for letter in letters if letter["text"] == "y")
    assert label["bottom"] <= built.faces()[0]["box"][1] + 30


def test_a_fault_in_a_field_is_told_at_each_cell_that_has_it():
    game = card_game([{"shape": "path", "d": "$line"}], [{"line": "L5"}, {"line": "L5"}])
    result = pnpgen.check(game)
    assert codes(result) == ["bad-value"] * 2
    assert result.diagnostics[0].place != result.diagnostics[1].place
