"""Each verdict is held against the print: hidden words are those that change no pixel."""

import numpy as np
import pytest
from PIL import Image

import pnpgen
from effects import Card, rect, svg, text
from support import card_game, codes, image_bytes, only

OVER = [4, 8, 52, 12]
FILES = {
    "photo.png": image_bytes(Image.new("RGB", (520, 120), "teal")),
    "glass.png": image_bytes(Image.new("RGBA", (520, 120), (0, 0, 0, 90))),
    "left.svg": svg('<rect width="26" height="12" fill="teal"/>', "0 0 52 12"),
    "veil.svg": svg('<rect width="52" height="12" opacity="0.5"/>', "0 0 52 12"),
}
STYLES = {"styles": {"pale": {"color": "white"}, "chip": {"color": "white", "background": "navy"}}}
BAND = {"shape": "line", "box": [4, 12, 40, 0], "stroke": "red", "stroke_width": 9}
OVAL = {"group": [rect()], "box": [0, 0, 60, 88], "clip": "ellipse"}
FADE = {"linear": ["white 55%", "black"], "angle": 0}


def words(typed="Secret", **keys):
    return text(typed, box=[6, 10, 40, 8]) | keys


WHITE_WORDS = words(color="white")
HIDDEN = {
    "white on paper": [WHITE_WORDS],
    "in a frame": [rect([2, 2, 59, 80], "none", stroke="black"), WHITE_WORDS],
    "nearly the same": [rect(fill="#000080"), words(color="#000088")],
    "on a white plate": [rect(), rect(OVER, "white", radius=3), WHITE_WORDS],
    "on a mix": [rect(fill="#f00"), rect(OVER, "#0000ff80"), words(color="#7f0080")],
    "on its own plate": [words(color="white", background="white")],
    "on the pale end": [rect(fill=FADE), WHITE_WORDS],
    "on a tinted drawing": [{"image": "left.svg", "box": OVER, "color": "black"}, words()],
    "beside a clip": [OVAL, words("I", color="white", box=[4, 4, 9, 9])],
    "under a shape": [words(), rect(OVER)],
    "under two": [words(), rect([4, 8, 6, 12]), rect([9, 8, 30, 12], "blue")],
    "under a line": [words(), BAND],
    "turned": [words(rotate=180), rect([30, 8, 20, 12])],
    "scaled": [{"group": [words()], "view": [30, 44]}, rect([10, 18, 40, 12])],
    "under a photo": [words(), {"image": "photo.png", "box": OVER}],
    "under a drawing": [words(), {"image": "left.svg", "box": OVER}],
    "of no opacity": [words(opacity=0)],
}
SHOWN = {
    "on a ground": [rect(), WHITE_WORDS],
    "on a line": [BAND, WHITE_WORDS],
    "on a wash of its colour": [rect(fill="#f00"), rect(OVER, "#0000ff80"), words(color="#00f")],
    "outlined": [words(color="white", stroke="black")],
    "with a shadow": [words(color="white", shadow={"blur": 0})],
    "on a photo": [{"image": "photo.png", "box": OVER}, WHITE_WORDS],
    "on the dark end": [rect(fill=FADE), words(color="white", align="right", box=[6, 10, 52, 8])],
    "a watermark": [words(opacity=0.1)],
    "half covered": [words(), rect([4, 8, 9, 12])],
    "under a tint": [words(), rect(OVER, "#f008")],
    "under a faded shape": [words(), rect(OVER, opacity=0.5)],
    "under a frame": [words(), rect(OVER, "none", stroke="red")],
    "under glass": [words(), {"image": "glass.png", "box": OVER}],
    "under a veil": [words(), {"image": "veil.svg", "box": OVER}],
    "beside a drawing": [words(), {"image": "left.svg", "box": OVER, "mirror": True}],
    "on a chip": [words("<chip>Secret</chip>")],
}


def without_words(front):
    return [
        one | {"group": without_words(one["group"])} if "group" in one else one
        for one in front
        if "text" not in one
    ]


@pytest.mark.parametrize("name", HIDDEN | SHOWN)
def test_words_that_leave_no_trace_are_warned_of(name):
    front, keys = (HIDDEN | SHOWN)[name], {"files": FILES, "game": STYLES}
    printed = Card(*front, expect=["hidden-text"] * (name in HIDDEN), **keys).pixels.astype(int)
    blank = Card(rect([0, 0, 1, 1], "white"), *without_words(front), **keys)
    assert (np.abs(printed - blank.pixels)[12:-12, 12:-12].max() <= 10) == (name in HIDDEN)


def test_one_hidden_word_is_enough_and_a_layout_is_told_of_once():
    items = [{"name": f"Imp <pale>{number}</pale> of hell"} for number in range(5)]
    found = only(pnpgen.check(card_game([words("$name")], items, game=STYLES)), "hidden-text")
    assert found.place.line and found.severity == "warning"


def test_it_may_be_allowed():
    assert codes(pnpgen.check(card_game([WHITE_WORDS | {"allow": "hidden-text"}]))) == []
