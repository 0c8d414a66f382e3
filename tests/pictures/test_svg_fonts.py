"""The converter keeps its fonts for the whole process, and no game may print with another's."""

import io
import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import pnpgen
from pnpgen.files.cache import recall
from pnpgen.pictures.svg import converter, reading
from support import build_deck, card_game, codes, only

WARNED = ["svg-feature"]


@pytest.fixture(autouse=True)
def _convert_every_time(monkeypatch):
    monkeypatch.setattr(reading, "convert", converter.convert)
    monkeypatch.setattr(converter, "recall", lambda key: None)


def own_font(letters, height):
    """Each of its letters is a wedge of that height."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, height))
    pen.lineTo((500, 0))
    pen.closePath()
    builder, names, file = FontBuilder(1000), [".notdef", "wedge"], io.BytesIO()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "wedge"))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file)
    return file.getvalue()


def game_of(text, font=None):
    words = f'<text y="7" font-size="6" font-family="Own">{text}</text>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{words}</svg>'
    files = {"a.svg": svg.encode()} | ({"fonts/own.ttf": font} if font else {})
    shutil.rmtree("game", ignore_errors=True)
    return card_game([{"image": "a.svg", "box": [10, 20, 40, 40]}], files=files)


def printed(text, font=None):
    return build_deck(game_of(text, font), expect=WARNED).picture()


@pytest.mark.parametrize("is_cached", [False, True])
def test_fonts_of_one_name_stay_with_their_games(is_cached, monkeypatch):
    if is_cached:
        monkeypatch.setattr(converter, "recall", recall)
    fonts = None, own_font("x", 300), own_font("x", 700)
    first, again = ([printed("x", font) for font in fonts] for _ in range(2))
    assert all((one == other).all() for one, other in zip(first, again, strict=True))
    assert len({picture.tobytes() for picture in first}) == 3


@pytest.mark.parametrize("text", ["x\N{COMBINING OLD PERMIC LETTER AN}", "x\U000f1234"])
def test_what_a_games_fonts_lack_is_not_borrowed_from_another_game(text):
    printed(text, own_font(text, 700))
    result = pnpgen.check(game_of(text))
    assert codes(result) == [*WARNED, "missing-glyph"]
    assert f"U+{ord(text[1]):X}" in only(result, "missing-glyph").message


def test_a_letter_and_its_mark_come_from_a_font_that_has_both():
    text = "x\N{COMBINING ACUTE ACCENT}"
    assert (printed(text, own_font("x", 700)) == printed(text)).all()
