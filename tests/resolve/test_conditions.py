import pytest

import pnpgen
from support import build, card_game, only

ITEM = {
    "level": 2,
    "top": 3,
    "levels": [1, 3],
    "none": "",
    "price": "$5",
    "fee": "US$x",
    "sign": "$",
    "Card name": "Imp",
}


def cells(keys, **game):
    """Which of four cells are drawn."""
    cell = {"text": "cell$index"} | keys
    layout = [{"repeat": 4, "box": [5, 5, 53, 70], "arrange": "column", "elements": [cell]}]
    text = build(card_game(layout, [ITEM], game=game), only="deck").sheets.text()
    return [number for number in (1, 2, 3, 4) if f"cell{number}" in text]


@pytest.mark.parametrize(
    ("condition", "drawn"),
    [
        ({"level": "$index"}, [2]),
        ({"index": ["$level", 4]}, [2, 4]),
        ({"index": "$levels"}, [1, 3]),
        ({"index": {"max": "$level"}}, [1, 2]),
        ({"index": {"min": "${level}", "max": 3}}, [2, 3]),
        ({"index": {"min": "$top", "max": "$none"}}, [3, 4]),
        ({"index": {"min": "$top", "max": "$level"}}, []),
        ({"index": "$none"}, []),
        ({"price": "$5", "fee": "US$x", "index": 1}, [1]),
        ({"price": "$$5", "sign": "$$", "index": 1}, [1]),
        ({"price": "$6"}, []),
        ("${Card name}", [1, 2, 3, 4]),
    ],
)
def test_placeholders_in_conditions(condition, drawn):
    assert cells({"when": condition}) == drawn
    others = cells({"style": "s"}, styles={"s": {"unless": condition}})
    assert sorted(drawn + others) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("test", "code"),
    [("$levle", "unknown-field"), ({"min": "$fee"}, "bad-value"), ({"mni": "$top"}, "unknown-key")],
)
def test_a_faulty_test_is_an_error(test, code):
    result = pnpgen.check(card_game([{"shape": "rect", "when": {"level": test}}], [ITEM]))
    assert only(result, code).place.line


def test_dollar_signs_that_the_items_hold_are_no_placeholder():
    layout = [{"text": "$id", "box": [5, 5, 50, 9], "when": {"tier": "$$"}}]
    items = [{"id": "Dear", "tier": "$$"}, {"id": "Cheap", "tier": "$"}]
    words = build(card_game(layout, items)).sheets.text()
    assert "Dear" in words and "Cheap" not in words
