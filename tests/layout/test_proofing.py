import pytest

import pnpgen
from support import card_game, codes

WORDS = "Deal two damage to every creature"


@pytest.mark.parametrize(
    ("element", "keys"),
    [
        ({"text": WORDS, "box": [30, 40, 80, 20]}, {}),
        ({"text": WORDS, "box": [70, 5, 40, 20]}, {}),
        ({"text": WORDS, "box": [5, 5, 80, 20]}, {"kind": "standee", "size": [30, 40]}),
        ({"text": WORDS, "box": [5, 5, 53, 12], "rotate": 90}, {}),
        (
            {
                "group": [{"text": WORDS, "box": [0, 0, 50, 20]}],
                "box": [5, 5, 25, 20],
                "clip": "rect",
            },
            {},
        ),
    ],
)
def test_text_that_is_cut_off_is_an_error(element, keys):
    assert codes(pnpgen.check(card_game([element], **keys)), "error") == ["text-cut-off"]


def test_a_box_may_run_off_the_card_if_its_words_do_not():
    assert codes(pnpgen.check(card_game([{"text": "Imp", "box": [30, 40, 80, 90]}]))) == []


def test_text_at_the_very_edge_is_only_warned_of():
    result = pnpgen.check(card_game([{"text": "Imp"}]))
    assert (result.ok, codes(result)) == (True, ["near-cut"])
