"""Layouts that are valid, but whose print would be spoiled."""

import pytest

import pnpgen
from support import card_game, codes


@pytest.mark.parametrize(
    ("lower", "box", "errors"),
    [
        ("And this one below too", [20, 20, 22, 22], ["text-overflow"]),
        ("Fits", [20, 20, 22, 22], []),
        ("And this one below too", [15, 15, 32, 32], []),
    ],
)
def test_texts_on_one_ellipse_must_not_meet(lower, box, errors):
    upper = {"text": "A long text goes round it", "arc": "top", "box": [20, 20, 22, 22]}
    front = [upper, {"text": lower, "arc": "bottom", "box": box}]
    assert codes(pnpgen.check(card_game([one | {"min_size": 10} for one in front]))) == errors


@pytest.mark.parametrize(("x", "errors"), [(100, ["picture-cut-off"]), (5, [])])
def test_a_crop_must_show_some_of_its_picture(x, errors):
    files = {"a.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'}
    game = card_game([{"image": "a.svg", "crop": [x, 0, 9, 9]}], files=files)
    assert codes(pnpgen.check(game)) == errors
