import pyphen
import pytest

from pnpgen.text.hyphenation import Hyphenator


@pytest.mark.parametrize(
    ("language", "word"), [("mr", "खेळाडूंसाठी"), ("te", "ఆటగాడికోసం"), ("kn", "ಆಟಗಾರನಿಗಾಗಿ")]
)
def test_words_with_vowel_signs_get_pyphens_breaks(language, word):
    wanted = pyphen.Pyphen(lang=language, left=2, right=3).iterate(word)
    found = Hyphenator(language).splits(f"({word})")
    assert found and found == [(f"({head}-", f"{tail})") for head, tail in wanted]


@pytest.mark.parametrize("word", ["विद्यार्थ्यांच्या", "राष्ट्रपतींकडून", "दुसर्\u200dयांसाठी"])
def test_a_cluster_is_never_split(word):
    found = Hyphenator("mr").splits(word)
    assert found
    assert all(tail[0].isalpha() and head[-2] not in "्\u200d" for head, tail in found)


def test_hyphenating_leaves_nothing_in_pyphens_cache():
    before = set(pyphen.hdcache)
    assert ("hyphen-", "ation") in Hyphenator("en_US").splits("hyphenation")
    assert set(pyphen.hdcache) == before
