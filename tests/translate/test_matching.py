"""Finding the text that another was edited from."""

import random

from pnpgen.translate.matching import Matcher, pairs


def test_edited_texts_are_found_among_many():
    old = [f"Deal {n} damage to each foe, then draw a card." for n in range(500)]
    new = [text.replace("foe", "enemy") for text in reversed(old)]
    assert pairs(new, old) == {at: 499 - at for at in range(500)}
    assert Matcher(old).closest("Shuffle your hand away.") is None


def test_edited_texts_are_found_when_a_game_has_few_words():
    chance, words = random.Random(1), [f"word{n}" for n in range(40)]
    old = [chance.choices(words, k=12) for _ in range(1500)]
    new = [" ".join([*text[:5], "other", *text[6:]]) for text in old]
    assert pairs(new, list(map(" ".join, old))) == {at: at for at in range(len(old))}
