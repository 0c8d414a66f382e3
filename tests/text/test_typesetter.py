import itertools
import sys
from importlib.util import find_spec
from pathlib import Path

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

import pnpgen
from pnpgen.files.folder import Folder
from pnpgen.graphics.geometry import Box
from pnpgen.resolve.elements import TextStyle
from pnpgen.text import fonts
from pnpgen.text.typesetter import Typesetter
from support import build, build_deck, card_game, codes, extent, near, only

DOT = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#ff0000"/></svg>'
DEJAVU = Path(find_spec("pnpgen_dejavu").submodule_search_locations[0])
TYPESETTER = Typesetter(fonts.Fonts(Folder(Path(__file__).parent), "en"), "en", {"dot"}, False)


def game_of(*texts, language="en", files=None, **keys):
    layout = [{"text": "$effect", "box": [5, 5, 53, 70]} | keys]
    items = [{"id": f"card{n}", "effect": text} for n, text in enumerate(texts, 1)]
    more = {"language": language, "icons": {"dot": "dot.svg"}}
    return card_game(layout, items, files={"dot.svg": DOT} | (files or {}), game=more)


def letters_of(built, card=0):
    """Those on the card, measured from its corner."""
    x, y, width, height = built.faces()[card]["box"]
    return [
        letter | {"x0": letter["x0"] - x, "x1": letter["x1"] - x, "bottom": letter["bottom"] - y}
        for letter in built.sheets.letters()
        if x <= letter["x0"] < x + width and y <= letter["bottom"] < y + height
    ]


def lines_of(built):
    """Each line's letters from left to right."""
    rows = []
    for letter in sorted(letters_of(built), key=lambda letter: letter["bottom"]):
        if not rows or letter["bottom"] - rows[-1][0]["bottom"] > 2.6:
            rows.append([])
        rows[-1].append(letter)
    ordered = (sorted(row, key=lambda letter: letter["x0"]) for row in rows)
    return ["".join(letter["text"] for letter in row).replace("\u200b", "") for row in ordered]


def ink_of(built):
    inner = built.picture(per_mm=10)[20:-20, 20:-20]  # clear of the crosses at the corners
    x, y, width, height = extent(inner.min(axis=-1) < 160, 10)
    return x + 2, y + 2, x + 2 + width, y + 2 + height


@pytest.mark.parametrize("font", ["Fira Sans", "Vollkorn"])
def test_text_copies_as_typed_from_embedded_subsets(font):
    text = "Őrült žluť Łódź office fjord ★ ♠ ⇒ (a\\b)"
    built = build(game_of(text, font=font, size=7))
    assert text in built.sheets.text()
    with pikepdf.open(built.path("sheets")) as pdf:
        fonts = pdf.pages[0].Resources.Font
        used = [font.DescendantFonts[0].FontDescriptor for _, font in fonts.items()]
        assert all(
            str(f.FontName)[7] == "+" and len(f.FontFile2.read_bytes()) < 30_000 for f in used
        )
        assert any("DejaVu" in str(f.FontName) for f in used)


def test_the_pdf_names_its_language_by_a_bcp_47_tag():
    with pikepdf.open(build(game_of("Zdravo", language="sr_RS@latin")).path("sheets")) as pdf:
        assert str(pdf.Root.Lang) == "sr-Latn-RS"


def test_letters_are_kerned_and_ligated():
    built = build_deck(game_of("AV fi", size=30))
    first, second, _, last = letters_of(built)
    assert second["x0"] < first["x1"] - 0.1
    assert last["text"] == "fi"


def test_a_letter_that_no_font_has_is_an_error():
    found = only(pnpgen.build(game_of("Hello \U0010fffd")), "missing-glyph")
    assert "U+10FFFD" in found.message and "deck/card1" in found.message
    assert found.place.line > 1


def test_a_missing_letter_names_the_extra_that_has_it(monkeypatch):
    installed = fonts._package
    monkeypatch.setattr(fonts, "_package", lambda f: None if "extra" in f else installed(f))
    found = only(pnpgen.build(game_of("山", language="ja")), "missing-glyph")
    assert "'山' (U+5C71" in found.message and "the extra 'ja'" in found.hint


def test_ampersands_and_angle_brackets_are_text():
    built = build_deck(game_of("R&D wins if HP<ATK and ATK>2. <b>Draw</b>", size=6))
    assert lines_of(built) == ["R&D wins if HP<ATK and ATK>2. Draw"]
    assert "".join(c["text"] for c in letters_of(built) if "Bold" in c["fontname"]) == "Draw"


def test_a_mistyped_tag_prints_only_in_a_draft():
    built = build_deck(game_of("Take <dott>"), expect=["markup"], draft=True)
    assert lines_of(built) == ["Take <dott>"]
    assert "<dot>" in only(built.result, "markup").hint


@pytest.mark.parametrize(
    "typed", ["a <dott>", "a</b>", "<u>a", "<b a</b>", "<b>a</b", "<big>a</big>", "<dot>a</dot>"]
)
def test_markup_that_would_print_stops_the_build(typed):
    result = pnpgen.build(game_of(typed))
    assert set(codes(result, "error")) == {"markup"} and not result.files


@pytest.mark.parametrize(
    ("typed", "printed", "warns"),
    [
        ("Say <whom> aloud", "Say <whom> aloud", True),
        ("<b>Imp", "Imp", True),
        ("Hit <bImp</b>.", "Hit Imp.", True),
        ('<span size="small">Imp</span>', "Imp", True),
        ("<strong>An</strong> <em>imp</em>", "An imp", False),
        ("Take &lt;dott&gt;", "Take <dott>", False),
        ("&lt;b>", "<b>", False),
    ],
)
def test_markup_that_prints_rightly(typed, printed, warns):
    assert lines_of(build_deck(game_of(typed), expect=["markup"] * warns)) == [printed]


def test_overflow_names_the_item_and_the_field():
    result = pnpgen.build(game_of("word " * 200, box=[5, 5, 53, 10], size=10, min_size=8))
    message = only(result, "text-overflow").message
    assert "'effect' of deck/card1" in message and "8 pt" in message
    assert not Path("output").exists()


@pytest.mark.parametrize("width", [17, 19, 21, 23])
def test_an_icon_counts_for_width(width):
    built = build_deck(game_of("Now take two <dot>", box=[5, 5, width, 30]))
    assert near(built.picture(), (255, 0, 0)).any()
    assert ink_of(built)[2] <= 5 + width + 0.1


def test_text_shrinks_only_as_far_as_it_must():
    built = build_deck(
        game_of("Short", "A much longer name of a card", box=[5, 5, 40, 6], size=12, min_size=6)
    )
    short, long = (letters_of(built, card)[0]["size"] for card in (0, 1))
    assert short == approx(12, abs=0.01) and 8 < long < 10


def test_even_texts_share_one_size():
    game = game_of(
        "Short", "A much longer name of a card", box=[5, 5, 40, 6], min_size=6, even=True
    )
    built = build_deck(game)
    short, long = (letters_of(built, card)[0]["size"] for card in (0, 1))
    assert short == long < 10


@pytest.mark.parametrize(
    ("language", "word", "width", "lines"),
    [
        ("hu", "asszony", 9, ["asz-", "szony"]),
        ("de", "Spielfiguren", 14, ["Spielfi-", "guren"]),
        ("en", "hyphenation", 14, ["hyphen-", "ation"]),
        ("sr@latin", "razumevanje", 14, ["razume-", "vanje"]),
        ("sr_RS@latin", "razumevanje", 14, ["razume-", "vanje"]),
        ("en", "hyp\xadhena\xadtion", 16, ["hyphena-", "tion"]),
        ("en", "hyp\xadhena\xadtion", 9, ["hyp-", "hena-", "tion"]),
        ("en", "hyp\xadhena\xadtion", 40, ["hyphenation"]),
        ("en", "<b>hyp</b>\xadhenation", 16, ["hyp-", "henation"]),
        ("en", "hyp\xad<b>henation</b>", 16, ["hyp-", "henation"]),
        ("en", "\xadhyp \xad hen\xad", 8, ["hyp ", "hen"]),
        ("ja", "山 hyp\xadhenation", 16, ["山 hyp-", "henation"]),
    ],
)
def test_words_are_hyphenated_before_they_shrink(language, word, width, lines):
    built = build_deck(game_of(word, language=language, box=[5, 5, width + 0.5, 30], min_size=5))
    assert lines_of(built) == lines
    assert letters_of(built)[0]["size"] == approx(10, abs=0.01)


@pytest.mark.parametrize(
    ("align", "valign"), [("left", "middle"), ("center", "bottom"), ("right", "top")]
)
def test_text_lies_in_its_box_as_it_is_aligned(align, valign):
    left, top, right, bottom = ink_of(build_deck(game_of("HHH", align=align, valign=valign)))
    off_across = {"left": left - 5, "center": (left + right) / 2 - 31.5, "right": right - 58}
    off_down = {"top": top - 5, "middle": (top + bottom) / 2 - 40, "bottom": bottom - 75}
    assert abs(off_across[align]) < 0.5
    assert abs(off_down[valign]) < 1.1


def test_a_soft_hyphen_shows_only_at_a_break():
    def picture(text, width):
        return build_deck(game_of(text, box=[5, 5, width, 30])).picture()

    assert (picture("of\xadfice A\xadV", 50) == picture("office AV", 50)).all()
    assert (picture("hyp\xadhenation", 16) == picture("hyp-<br>henation", 16)).all()


@pytest.mark.parametrize("align", ["center", "right", "end"])
@pytest.mark.parametrize("text", ["HH", "HHHH\nH", "HHH HHH HHH", "H<b>H</b>", "ם HH"])
def test_spaced_text_is_aligned_by_its_letters(text, align):
    def aligned_at(spacing):
        game = game_of(text, size=20, letter_spacing=spacing, align=align)
        left, _, right, _ = ink_of(build_deck(game))
        end = left if "ם" in text else right
        return {"center": (left + right) / 2, "right": right, "end": end}[align]

    assert [aligned_at(1), aligned_at(-0.1)] == approx([aligned_at(0)] * 2, abs=0.15)


def test_an_icon_ends_a_spaced_line_at_the_edge():
    built = build_deck(game_of("H<dot>", size=20, letter_spacing=1, align="right"))
    assert ink_of(built)[2] == approx(58, abs=0.4)


def test_a_paragraph_gap_sets_the_height_of_an_empty_line():
    first, second = letters_of(
        build_deck(game_of("H\n\nH", size=20, line_height=1, paragraph_gap=0.5))
    )
    assert second["bottom"] - first["bottom"] == approx(30 * 25.4 / 72, abs=0.05)


@pytest.mark.parametrize("with_icu", [True, False])
def test_japanese_breaks_between_letters_but_not_before_a_stop(with_icu, monkeypatch):
    if not with_icu:
        monkeypatch.setitem(sys.modules, "icu4py.breakers", None)
    text = "山札からカードを二枚引く。その後、手札を一枚捨てる。"
    built = build(game_of(text, language="ja", box=[5, 5, 25, 70]))
    lines = lines_of(built)
    assert len(lines) >= 4 and "".join(lines) == text
    assert not any(line[0] in "。、" for line in lines)
    assert ink_of(built)[2] <= 30.1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("well-known 3-4 a/b", ["well-", "known", "3-4", "a/b"]),
        ("so—then so— then", ["so—", "then", "so—", "then"]),
        ("« oui » non !", ["« oui »", "non !"]),
    ],
)
def test_where_a_line_may_break(text, words):
    (line,) = TYPESETTER.set(text, Box(0, 0, 200, 20), TextStyle()).lines
    assert ["".join(span.text for span in word.spans) for word in line.words] == words


def test_thai_breaks_between_words():
    words = ["จั่ว", "การ์ด", "สอง", "ใบ", "แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ"]
    built = build(game_of("".join(words), language="th", box=[5, 5, 20, 70]))
    line_ends = set(itertools.accumulate(map(len, lines_of(built))))
    assert len(line_ends) >= 2 and line_ends <= set(itertools.accumulate(map(len, words)))
    assert ink_of(built)[2] <= 25.1


def test_hebrew_starts_at_the_right_and_keeps_its_numbers():
    built = build(
        game_of("שלוף 12 קלפים ואז השלך קלף אחד", language="he", size=12, box=[5, 5, 25, 70])
    )
    assert lines_of(built)[0].endswith("12 " + "שלוף"[::-1])
    assert ink_of(built)[2] == approx(30, abs=0.5)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("א Fire (x2) ב", "ב Fire (x2) א"),
        ("א a [b (c)] ב", "ב a [b (c)] א"),
        ("א a <b>(b</b>) ב", "ב a <b>(b</b>) א"),
        ("a א (ב) c", "a (ב) א c"),
        ("a א [ב] c", "a [ב] א c"),
        ("א (b) ג", "ג (b) א"),
        ("א \u2066b!\u2069 ג", "ג b! א"),
        ("\u2067א!\u2069 b", "!א b"),
    ],
)
def test_brackets_pair_and_isolates_hold(typed, seen):
    def picture(text):
        return build_deck(game_of(text, font="DejaVu Sans", size=14, align="left")).picture(
            per_mm=10
        )

    in_order = f"\u202d{seen}\u202c"  # an override: just as it is written here, left to right
    assert abs(picture(typed) - picture(in_order)).max() < 100


def test_a_hash_tells_where_pairing_has_moved_a_bracket():
    """Only then does a signature list the bidi levels, so that older manifests still match."""

    def signature(text):
        return TYPESETTER.set(text, Box(0, 0, 90, 9), TextStyle()).lines[0].words[0].signature

    assert "[" in signature("א a ( b ) ב") and "[" not in signature("א (ב) ג")


def test_an_icon_keeps_its_place_in_right_to_left_text():
    built = build_deck(game_of("שלוף <dot> קלף", language="he"))
    middle = extent(near(built.picture(per_mm=10), (255, 0, 0)), 10)[0]
    assert {c["text"] for c in letters_of(built) if c["x0"] > middle} >= set("שלוף")


def test_vowel_marks_do_not_move_their_letters():
    def width(text):
        left, _, right, _ = ink_of(build_deck(game_of(text, language="ar", size=20)))
        return right - left

    assert width("(اِسْحَبْ بِطَاقَة)") == approx(width("(اسحب بطاقة)"), abs=0.3)


def test_arabic_letters_join():
    built = build(
        game_of("اسحب بطاقتين ثم تخلص من بطاقة واحدة", language="ar", size=12, box=[5, 5, 25, 70])
    )
    assert lines_of(built)[0].endswith("اسحب"[::-1])
    word = build_deck(game_of("سحب", language="ar", size=30)).picture(per_mm=10)[20:-20, 20:-20]
    inked_columns = (word < 128).any(axis=(0, 2))
    assert [inked for inked, _ in itertools.groupby(inked_columns)].count(True) == 1


@pytest.mark.parametrize("path", ["fonts/DejaVuSans.ttf", "fonts\\DejaVuSans.ttf"])
def test_a_game_may_bring_its_own_font_with_its_bold(path):
    files = {
        f"fonts/{name}": (DEJAVU / name).read_bytes()
        for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
    }
    built = build_deck(game_of("a<b>b</b>", files=files, font=path))
    assert [c["fontname"][7:] for c in letters_of(built)] == ["DejaVuSans", "DejaVuSans-Bold"]


def test_a_font_among_the_users_settings_can_be_named():
    Path("settings/fonts").mkdir(parents=True)
    font = TTFont(DEJAVU / "DejaVuSans.ttf")
    for record in font["name"].names:
        record.string = "Mine"
    font.save("settings/fonts/mine.ttf")
    assert letters_of(build_deck(game_of("a", font="mine")))[0]["fontname"].endswith("+Mine")


@pytest.mark.parametrize(
    ("font", "code"),
    [
        ("Fira San", "unknown-font"),
        ("none.ttf", "missing-file"),
        ("bad.ttf", "bad-font"),
        ("../x.ttf", "outside-game"),
    ],
)
def test_a_bad_font_is_an_error(font, code):
    assert codes(pnpgen.build(game_of("Hi", files={"bad.ttf": b"junk"}, font=font))) == [code]


PARTS = ["a", "word", "extraordinary", " ", "\n", "<b>", "</b>", "<dot>", "-", "ש", "山", "\u0301"]


@given(st.lists(st.sampled_from(PARTS)), st.floats(8, 60), st.floats(5, 40))
def test_text_that_fits_stays_in_its_box(parts, width, height):
    setting = TYPESETTER.set("".join(parts), Box(0, 0, width, height), TextStyle(min_size=6))
    assume(setting.fits)
    assert setting.extent.right <= width + 1e-3
    assert setting.extent.bottom <= height + 1e-3
