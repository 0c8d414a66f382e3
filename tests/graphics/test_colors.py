import pytest
from pytest import approx

import pnpgen
from support import build_deck, card_game, codes


@pytest.mark.parametrize(
    ("colour", "printed"),
    [
        ("rgba(200, 0, 0, 1)", (200, 0, 0)),
        ("rgba(200, 0, 0, 0.5)", (227, 127, 127)),
        ("rgba(200, 0, 0, 128)", (227, 127, 127)),
        ("rgb(200 0 0 / 50%)", (227, 127, 127)),
        ("RGB(78.4% 0% none)", (200, 0, 0)),
        ("hsla(0.5turn, 100%, 25%, 1)", (0, 128, 128)),
        ("hsv(120, 100%, 50%)", (0, 128, 0)),
        ("hwb(240 0% 50%)", (0, 0, 128)),
        ("oklab(0.628 0.225 0.126)", (255, 0, 0)),
        ("lch(29.57 131.2 301.36)", (0, 0, 255)),
        ("color(srgb-linear 0.216 0 0)", (128, 0, 0)),
        ("rebeccapurple", (102, 51, 153)),
    ],
)
def test_a_layout_takes_every_css_colour(colour, printed):
    card = build_deck(card_game([{"shape": "rect", "fill": colour}])).picture(per_mm=1)
    assert tuple(card[40, 30]) == approx(printed, abs=2)


@pytest.mark.parametrize("colour", ["rgb(1 2)", "rgba(1,2,3,x)", "color(nowhere 1 2 3)", "lab()"])
def test_a_bad_colour_is_an_error(colour):
    assert codes(pnpgen.check(card_game([{"shape": "rect", "fill": colour}]))) == ["bad-value"]
