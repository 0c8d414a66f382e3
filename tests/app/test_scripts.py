"""The page's scripts, as text."""

import re

import pytest

from page_words import english
from pnpgen.translate.catalogue import page_words
from support import ROOT

PAGE = ROOT / "generator/pnpgen/app/page"
SCRIPTS = {
    path.relative_to(PAGE).as_posix(): path.read_text("utf-8") for path in PAGE.rglob("*.js")
}
# These have no types yet. One leaves the list when it is rewritten, and none joins it.
UNCHECKED = """
    design/canvas.js design/geometry.js design/icons.js design/items.js
    design/tree.js dom.js frame.js home/dropping.js home/screen.js main.js
    notices.js overview/checks.js overview/close-look.js overview/pages.js overview/pieces.js
    overview/screens.js parts.js pictures.js
    screens.js state.js
"""


def test_every_new_script_is_type_checked():
    unchecked = {name for name, text in SCRIPTS.items() if not text.startswith("// @ts-check\n")}
    assert unchecked == set(UNCHECKED.split())


def test_a_screen_keeps_its_state_in_its_memory():
    loose = [
        name for name, text in SCRIPTS.items() if "/" in name and re.search("^let ", text, re.M)
    ]
    assert loose == []


@pytest.mark.parametrize("language", ["de", "es", "fr", "hu", "it", "pl"])
def test_each_catalogue_has_the_words_of_the_page_and_no_others(language):
    words = page_words()[language]
    assert words.keys() == set(english())
    for source, text in words.items():
        assert set(re.findall(r"\$\w+", text)) == set(re.findall(r"\$\w+", source)), source
