import pytest

import pnpgen
from support import card_game, codes, only, write_game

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


ROUND = {"kind": "token", "shape": "round", "size": 30}
OVAL = {"box": [9, 9, 30, 30], "clip": "ellipse"}


@pytest.mark.parametrize(
    ("element", "keys"),
    [
        ({"text": "Health", "box": [2, 2, 26, 6]}, ROUND),
        ({"text": "<icon:sun>", "box": [2, 2, 26, 6]}, ROUND),
        ({"text": "Health", "box": [2, 2, 26, 6]}, ROUND | {"shape": "hex"}),
        ({"text": "Health", "box": [1, 1, 26, 6]}, ROUND | {"shape": "rounded", "radius": 12}),
        ({"text": "Health", "box": [-0.9, 20, 26, 6]}, {}),
        ({"text": "gypsy", "box": [9, 85, 26, 6]}, {}),
        ({"group": [{"text": "Health", "box": [2, 2, 26, 6]}]} | OVAL, {}),
    ],
)
def test_letters_that_are_sliced_are_an_error(element, keys):
    assert codes(pnpgen.check(card_game([element], **keys | {"safe": 0}))) == ["text-cut-off"]


@pytest.mark.parametrize(("y", "found"), [(2, []), (22, ["text-cut-off"])])
def test_a_clip_to_a_drawing_may_slice_them_too(y, found):
    arch = '<svg viewBox="0 0 40 40"><path d="M0 0H40V40H23V15H17V40H0Z"/></svg>'
    words = {"text": "Hit and heal", "box": [2, y, 36, 6], "align": "center"}
    group = {"group": [words], "box": [9, 9, 40, 40], "clip": "a.svg"}
    assert codes(pnpgen.check(card_game([group], files={"a.svg": arch}))) == found


def test_the_blank_corners_of_a_text_may_cross_a_curve():
    words = {"text": "o<br>o<br>wonderful token<br>o<br>o<br>o", "size": 9}
    words |= {"align": "center", "valign": "middle"}
    assert codes(pnpgen.check(card_game([words], **ROUND))) == ["near-cut"]
    assert codes(pnpgen.check(card_game([{"group": [words]} | OVAL]))) == []


def test_a_box_may_run_off_the_card_if_its_words_do_not():
    assert codes(pnpgen.check(card_game([{"text": "Imp", "box": [30, 40, 80, 90]}]))) == []


def test_text_at_the_very_edge_is_only_warned_of():
    result = pnpgen.check(card_game([{"text": "Imp"}]))
    assert (result.ok, codes(result)) == (True, ["near-cut"])


def test_type_that_a_view_makes_tiny_is_warned_of():
    def scaled(size):
        words = {"text": "Imp", "box": [75, 75, 600, 200], "size": size}
        return pnpgen.check(card_game([{"view": [630, 880], "group": [words]}]))

    assert "1.2 pt" in only(scaled(12), "tiny-text").message
    assert codes(scaled(40)) == []


@pytest.mark.parametrize(
    "element",
    [
        {"shape": "rect", "box": [75, 75, 600, 200], "fill": "red"},
        {"shape": "line", "box": [5, 90, 50, 0]},
        {"image": "a.svg", "box": [-20, 5, 20, 20]},
        {"piece": "other", "box": [5, 100, 20, 20]},
        {"group": [{"shape": "ellipse", "box": [30, 0, 9, 9]}], "box": [40, 5, 9, 9]},
        {"group": [{"shape": "ellipse"}], "box": [70, 5, 9, 9], "clip": "rect"},
    ],
)
def test_an_element_that_lies_wholly_off_its_face_is_told_of(element):
    components = {"deck": {"front": "front"}, "other": {"front": "plain"}}
    layouts = {"front": [element], "plain": [{"shape": "rect"}]}
    files = {"a.svg": '<svg viewBox="0 0 1 1"/>'}
    result = pnpgen.check(write_game({"components": components, "layouts": layouts}, files))
    assert codes(result) == ["off-face"] and only(result, "off-face").place.line
    assert result.ok == element.keys().isdisjoint(("image", "piece"))


def test_a_pattern_may_run_off_its_face():
    dots = {"repeat": 9, "box": [0, 5, 120, 9], "elements": [{"shape": "ellipse"}]}
    assert codes(pnpgen.check(card_game([dots]))) == []


def test_a_box_too_low_for_any_words_is_one_error_of_the_layouts():
    items = [{"name": f"Imp {number}"} for number in range(5)]
    result = pnpgen.check(card_game([{"text": "$name", "box": [5, 5, 50, 2]}], items))
    assert "too low for even one line at 10 pt" in only(result, "text-overflow").message
    height = float(only(result, "text-overflow").hint.split(" mm")[0].split()[-1])
    assert pnpgen.check(card_game([{"text": "$name", "box": [5, 5, 50, height]}], items)).ok
