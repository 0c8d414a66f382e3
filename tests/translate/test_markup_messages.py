"""What the catalogue holds of texts in flows, and of styles, icons and keywords in them."""

import re

import pytest

import pnpgen
from effects import FLAG, catalogue, text
from support import card_game, codes, run

GAME = {
    "styles": {"kw": {"bold": True}},
    "icons": {"tap": "flag.svg"},
    "keywords": {"Haste": "<kw>Haste</kw>", "{T}": "<tap>"},
}


def game_of(*front, **files):
    return card_game(list(front), game=GAME, files={"flag.svg": FLAG} | files)


def test_the_messages_are_what_was_written():
    words = ["Haste {T}", "<li><kw>Go</kw> <icon:coin>", "{T}<icon:coin><hr>🔥", "<kw>2</kw>"]
    hidden = {"text": "Only in low ink", "low_ink": "only"}
    flow = {"flow": [*({"text": one} for one in words), hidden], "box": [5, 5, 50, 70]}
    game = game_of(flow, text("Round", arc="top"))
    assert run("translate", game, "hu").exit_code == 0
    found = set(re.findall(r'^msgid "(.+)"', (game / "locales/hu.po").read_text("utf-8"), re.M))
    assert found == {"Test", *words[:2], "Haste", "Only in low ink", "Round"}


@pytest.mark.parametrize(
    ("translation", "is_sound"),
    [("<icon:coin> {T} <u>Most</u>", True), ("<icon:coin> Most", False), ("{T} Most", False)],
)
def test_a_translation_keeps_signs_and_icons(translation, is_sound):
    source = "{T} <icon:coin> <kw>Now</kw>"
    result = pnpgen.check(game_of(text(source), **catalogue({source: translation})), lang="hu")
    assert (codes(result) == []) == is_sound
