import numpy as np
import pytest
from pytest import approx

from effects import BLACK, BLUE, PER_MM, PT, RED, Card, about, catalogue, effect_of, text
from support import near


@effect_of("text", "text")
def test_text():
    assert (
        Card(text("$name costs $$$cost"), items=[{"name": "Imp", "cost": 3}]).words
        == "Imp costs $3"
    )


@effect_of("text", "font")
def test_font():
    assert "Vollkorn" in Card(text("Imp", font="Vollkorn")).font


@effect_of("text", "size")
def test_size():
    capital = 0.69  # of Fira Sans, in type sizes
    assert Card(text("H", size=60)).extent(BLACK)[3] == approx(60 * PT * capital, abs=0.3)


@effect_of("text", "min_size")
def test_min_size():
    words = text("12345678", size=40, box=[5, 10, 30, 20])
    card = Card(words | {"min_size": 10})
    assert 28 < card.letters[-1]["x1"] - card.letters[0]["x0"] <= 30.01
    Card(words | {"min_size": 30}, flags={"draft": True}, expect=["text-overflow"])


def stem(**keys):
    """The width of a capital I, in thousandths of the type size."""
    row = near(Card(text("I", size=120, **keys)).pixels, BLACK, 127)[32 * PER_MM]
    return 1000 * row.sum() / PER_MM / (120 * PT)


@effect_of("text", "weight")
@effect_of("text", "bold")
@pytest.mark.parametrize(
    ("keys", "width"),
    [
        ({}, 95),
        ({"weight": 300}, 60),
        ({"weight": 900}, 206),
        ({"weight": 700}, 164),
        ({"bold": True}, 164),
    ],
)
def test_weight_is_the_width_of_a_stem(keys, width):
    assert stem(**keys) == approx(width, abs=8)  # as the font files have it


@effect_of("text", "italic")
@pytest.mark.parametrize(("italic", "degrees"), [(True, 8), (False, 0)])
def test_italic_leans_to_the_right(italic, degrees):
    rows, columns = np.nonzero(near(Card(text("I", size=120, italic=italic)).pixels, BLACK))
    assert -np.degrees(np.arctan(np.polyfit(rows, columns, 1)[0])) == approx(degrees, abs=1)


@effect_of("text", "caps")
def test_caps():
    assert Card(text("Tűz <b>maß</b> 2", caps=True)).words == "TŰZ MASS 2"


@effect_of("text", "color")
def test_color():
    assert Card(text("I", size=120, color="#1464c8")).at(11, 32) == (20, 100, 200)


@effect_of("text", "align")
@pytest.mark.parametrize(
    ("align", "share"), [("start", 0), ("left", 0), ("center", 0.5), ("right", 1), ("end", 1)]
)
def test_align(align, share):
    first, *_, last = Card(text("Imp", align=align)).letters
    assert first["x0"] + share * (last["x1"] - first["x0"]) == approx(5 + share * 50, abs=0.05)


@effect_of("text", "valign")
@pytest.mark.parametrize(("valign", "middle"), [("top", 12.1), ("middle", 40), ("bottom", 67.9)])
def test_valign(valign, middle):
    _, top, _, height = Card(text("H", valign=valign)).extent(BLACK)
    assert top + height / 2 == approx(middle, abs=0.4)


@effect_of("text", "line_height")
def test_line_height():
    first, second = Card(text("a<br>b", size=20, line_height=1.7)).each("baseline")
    assert second - first == approx(1.7 * 20 * PT, abs=0.02)


@effect_of("text", "paragraph_gap")
def test_paragraph_gap():
    a, b, c = Card(text("a\nb\n\nc", size=20, paragraph_gap=0.4)).each("baseline")
    assert (b - a, c - b) == about(1.2 * 20 * PT, 1.6 * 20 * PT, within=0.02)


@effect_of("text", "letter_spacing")
@pytest.mark.parametrize("spacing", [0.4, -0.1])
def test_letter_spacing(spacing):
    plain, spaced = (
        np.array(Card(text("HIM", size=20, align="left", letter_spacing=by)).each("x0"))
        for by in (0, spacing)
    )
    assert spaced - plain == approx(np.arange(3) * spacing * 20 * PT, abs=0.02)


@effect_of("text", "hyphenate")
def test_hyphenate():
    word = text("wonderful", size=20, box=[5, 10, 29, 30])
    assert Card(word | {"hyphenate": True}).words == "wonder-ful"
    Card(word | {"hyphenate": False}, flags={"draft": True}, expect=["text-overflow"])
    assert Card(word | {"hyphenate": False, "min_size": 8}).words == "wonderful"
    late = word | {"hyphenate": "late", "min_size": 8}
    assert Card(late).words == "wonderful"
    assert Card(late | {"box": [5, 10, 19, 30]}).words == "wonder-ful"


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    card = Card(text("12\xad345\xad678", size=20, box=[5, 10, 24, 30]))
    assert card.words == "12345-678"
    assert card.letters[6]["x0"] == approx(5, abs=0.05)


@effect_of("text", "even")
def test_even():
    def sizes(even):
        words = text("$name", size=40, min_size=10, box=[5, 10, 30, 20], even=even)
        card = Card(words, items=[{"name": "1"}, {"name": "12345678"}])
        return [face.letters[0]["size"] for face in card.faces]

    short, long = sizes(False)
    assert short == approx(40) and long < 25
    assert sizes(True) == approx([long, long])


@effect_of("text", "plural", "number")
@pytest.mark.parametrize(("n", "words"), [(1, "1 point"), (0, "0 points"), ("X", "X points")])
def test_plural(n, words):
    card = Card(text("$n point", plural="$n points", number="$n"), items=[{"n": n}])
    assert card.words.replace(" ", "") == words.replace(" ", "")


@effect_of("language", "fields")
def test_a_language_reads_a_field_from_another_column():
    keys = {"game": {"languages": {"hu": {"fields": {"name": "név"}}}}, "files": catalogue({})}
    keys["items"] = [{"name": "Imp", "név": "Manó"}]
    assert Card(text("$name"), **keys).words == "Imp"
    assert Card(text("$name"), **keys, flags={"lang": "hu"}).words == "Manó"


@effect_of("text", "context")
def test_context():
    files = catalogue({"Draw": "Húzz", ("result", "Draw"): "Döntetlen"})
    texts = text("Draw", context="result"), text("Draw", box=[5, 40, 50, 10])
    assert Card(*texts, files=files, flags={"lang": "hu"}).words == "DöntetlenHúzz"


@effect_of("text", "translate")
def test_translate():
    texts = text("Imp", translate=False), text("Imp", box=[5, 40, 50, 10])
    assert Card(*texts, files=catalogue({"Imp": "Manó"}), flags={"lang": "hu"}).words == "ImpManó"


@effect_of("text", "skip_blank")
@pytest.mark.parametrize(("skip", "words"), [(True, "B2"), (False, "AB2")])
def test_skip_blank(skip, words):
    assert Card(text("A$a\nB$b", skip_blank=skip), items=[{"a": "", "b": 2}]).words == words


@effect_of("text", "background")
def test_a_background_lies_behind_all_the_words_or_those_in_a_tag():
    whole = Card(text("HIM HIM", size=20, background="red"))
    x, _, width, height = whole.extent(RED)
    assert whole.each("x0") == Card(text("HIM HIM", size=20)).each("x0")
    assert x < 5 < whole.each("x1")[-1] < x + width and height == approx(23 * PT, abs=0.4)
    assert whole.area(BLACK) > 10

    game = {"styles": {"chip": {"background": "red"}}}
    card = Card(text("A<chip>B</chip><chip>C</chip>D", size=20), game=game)
    (a, b, c, d), (x, y, width, _) = card.letters, card.extent(RED)
    assert a["x1"] < x + 0.2 < b["x0"] - 1 and c["x1"] + 1 < x + width - 0.2 < d["x0"]
    assert card.at((b["x1"] + c["x0"]) / 2, y + 4) == (255, 255, 255)


def test_a_background_is_in_the_hash_and_pales_in_low_ink():
    red, blue = (Card(text("i", size=6, background=color)) for color in ("red", "blue"))
    assert red.face["hash"] != blue.face["hash"] and blue.area(BLUE) > 1
    pale = Card(text("i", size=6, background="blue"), flags={"ink": "low"})
    assert blue.at(4.8, 11.2) == BLUE and min(pale.at(4.8, 11.2)) > 180


@effect_of("text", "stroke", "stroke_width")
def test_an_outline_lies_around_the_letter():
    letter = text("I", size=120, color="blue")
    x, y, width, height = Card(letter).extent(BLUE)
    card = Card(letter | {"stroke": "red", "stroke_width": 1.5})
    assert card.extent(BLUE) == about(x, y, width, height)
    assert card.extent(RED) == about(x - 1.5, y - 1.5, width + 3, height + 3)


@effect_of("text", "center_lines")
@pytest.mark.parametrize(("words", "centred"), [("Word " * 8, 1), ("Word " * 18, 0), ("A<br>B", 0)])
def test_only_a_short_paragraph_is_centred(words, centred):
    assert (Card(text(words, center_lines=2)).letters[0]["x0"] > 6) == centred
