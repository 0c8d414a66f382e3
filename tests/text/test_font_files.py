import io
from functools import cache
from pathlib import Path

import pytest
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from pytest import approx

import pnpgen
from pnpgen.files.folder import Folder
from pnpgen.graphics.geometry import Box
from pnpgen.locations import package_folder
from pnpgen.resolve.elements import TextStyle
from pnpgen.text.fonts import Fonts
from pnpgen.text.typesetter import Typesetter
from support import build, build_deck, card_game, codes, extent, near, only, write_game

FIRA = package_folder("pnpgen_fira_sans")
RED, BLUE = (255, 0, 0), (0, 0, 255)


@cache
def few_letters(style):
    made, cutter = TTFont(FIRA / f"FiraSans-{style}.ttf"), subset.Subsetter()
    cutter.populate(text="Hail lo-")
    cutter.subset(made)
    return saved(made)


def font(family="Mine", style="Regular", fs_type=0, flavor=None):
    """A few letters of Fira Sans, under another name."""
    made = TTFont(io.BytesIO(few_letters(style)))
    for number, name in {1: family, 4: f"{family} {style}", 6: f"{family}-{style}"}.items():
        made["name"].setName(name, number, 3, 1, 0x409)
    made["OS/2"].fsType, made.flavor = fs_type, flavor
    return saved(made)


def saved(made):
    buffer = io.BytesIO()
    made.save(buffer)
    return buffer.getvalue()


def collection(*members):
    made = TTCollection()
    made.fonts = [TTFont(io.BytesIO(member)) for member in members]
    return saved(made)


def game_of(text, files, **keys):
    files = {f"fonts/{name}": data for name, data in files.items()}
    return card_game([{"text": text, "box": [5, 5, 53, 70], "font": "Mine"} | keys], files=files)


def letters_of(built):
    return [c for c in built.sheets.letters() if c["size"] > 9 and c["text"] != " "]


def fonts_of(built):
    """Each letter's, without the `ABCDEF+` of a subset."""
    return [letter["fontname"][7:] for letter in letters_of(built)]


def leans(mask):
    """Of each stem, from left to right: how far across for each step up."""
    rows = mask.any(axis=1).nonzero()[0]
    upper, lower = rows[0] + len(rows) // 4, rows[-1] - len(rows) // 3
    top, foot = ((mask[row, 1:] & ~mask[row, :-1]).nonzero()[0] for row in (upper, lower))
    return list((top - foot) / (lower - upper))


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("l <i>l</i> l", {}, [0, 0.2, 0]),
        ("l <i>l</i> l", {"italic": True}, [0.2, 0, 0.2]),
        ("<b>l <i>l</i></b> l", {}, [0, 0.2, 0]),
        (
            "l <i>l</i> l",
            {"font": "fonts/a.ttf", "stroke": "red", "stroke_width": 0.3},
            [0, 0.2, 0],
        ),
        ("ן <i>ן</i> ן", {"font": "Fira Sans"}, [0, 0.2, 0]),
    ],
)
def test_a_family_without_an_italic_is_slanted(text, keys, expected):
    built = build_deck(game_of(text, {"a.ttf": font()}, size=60, **keys))
    ink = built.picture(per_mm=16)[40:-40, 40:-40, 1] < 128
    assert leans(ink) == approx(expected, abs=0.03)


def test_slanted_text_keeps_its_places_and_copies_as_typed():
    def places(text):
        built = build_deck(game_of(text, {"a.ttf": font()}, size=14, letter_spacing=0.1))
        assert "Hail all Hollo Hall" in built.sheets.text()
        return [c["matrix"][4] for c in letters_of(built)], built.faces()[0]

    upright, before = places("Hail all <b>Hollo</b> Hall")
    slanted, after = places("Hail <i>all <b>Hollo</b></i> Hall")
    assert slanted == approx(upright, abs=0.05) and before != after


def test_a_real_italic_is_not_slanted_again():
    built = build_deck(
        game_of("<i>l<b>l</b></i>", {"a.ttf": font(), "b.ttf": font(style="Italic")})
    )
    assert fonts_of(built) == ["Mine-Italic"] * 2
    assert [letter["matrix"][2] for letter in letters_of(built)] == [0, 0]


@pytest.mark.parametrize(
    ("file", "name", "expected"),
    [
        ("all.ttc", "Mine", ["Mine-Regular", "Mine-Bold", "Mine-Italic"]),
        ("all.OTC", "fonts/all.OTC", ["Mine-Regular", "Mine-Bold", "Mine-Italic"]),
        ("all.ttc", "Other", ["Other-Regular"] * 3),
    ],
)
def test_every_font_of_a_collection_is_read(file, name, expected):
    data = collection(font(style="Bold"), font("Other"), font(), font(style="Italic"))
    assert fonts_of(build_deck(game_of("a<b>a</b><i>a</i>", {file: data}, font=name))) == expected


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
@pytest.mark.parametrize("by_path", [True, False])
def test_web_fonts_print_as_their_plain_ones(flavor, by_path):
    def printed(flavor, suffix):
        files = {f"{s}.{suffix}": font(style=s, flavor=flavor) for s in ("Regular", "Bold")}
        name = f"fonts/Regular.{suffix}" if by_path else "Mine"
        built = build(game_of("H<b>a</b>", files, font=name))
        assert fonts_of(built) == ["Mine-Regular", "Mine-Bold"]
        for file in files:
            Path("game/fonts", file).unlink()
        return built.picture()

    assert (printed(flavor, flavor) == printed(None, "ttf")).all()


def test_a_web_font_beside_its_plain_one_changes_no_hash():
    plain = {"b.ttf": font()}
    alone = build_deck(game_of("Hail", plain)).faces()
    assert build_deck(game_of("Hail", plain | {"a.woff": font(flavor="woff")})).faces() == alone


@pytest.mark.parametrize("suffix", ["ttf", "ttc", "woff", "woff2"])
@pytest.mark.parametrize("by_path", [True, False])
def test_a_font_that_is_cut_short_is_named(suffix, by_path):
    data = font(flavor=suffix if "woff" in suffix else None)
    data = collection(data, font(style="Bold")) if suffix == "ttc" else data
    file = f"Mine-Regular.{suffix}"
    for length in (0, 5, 13, 100, *range(400, len(data) - 4, len(data) // 6), len(data) - 8):
        game = game_of("Hail", {file: data[:length]}, font=f"fonts/{file}" if by_path else "Mine")
        assert file in only(pnpgen.build(game, only="deck"), "bad-font").message


@pytest.mark.parametrize("table", ["cmap", "glyf", "head", "hmtx", "loca", "maxp"])
@pytest.mark.parametrize("filler", [b"\0", b"\xff"])
def test_a_font_with_a_damaged_table_is_named_by_check(table, filler):
    data = font()
    entry = TTFont(io.BytesIO(data)).reader.tables[table]
    data = data[: entry.offset] + filler * entry.length + data[entry.offset + entry.length :]
    result = pnpgen.check(game_of("Hail", {"a.ttf": data}, font="fonts/a.ttf"))
    assert "fonts/a.ttf" in only(result, "bad-font").message


def test_an_unknown_family_may_be_in_a_file_that_is_broken():
    result = pnpgen.check(game_of("Hail", {"x.ttf": font()[:900]}))
    assert "fonts/x.ttf" in only(result, "unknown-font").hint


def test_a_font_that_has_none_of_the_letters_is_sound():
    assert fonts_of(build_deck(game_of("z z", {"a.ttf": font()}))) == ["FiraSans-Regular"] * 2


def warnings_of(files, *texts):
    game = write_game({}, {f"fonts/{name}": data for name, data in files.items()})
    fonts = Fonts(Folder(game), "en")
    for text in texts:
        Typesetter(fonts, "en", (), False).set(text, Box(0, 0, 50, 50), TextStyle("Mine"))
    return fonts.warnings


@pytest.mark.parametrize(
    ("fs_type", "count"), [(0, 0), (2, 1), (4, 0), (6, 0), (8, 0), (0x104, 1), (0x200, 1)]
)
def test_a_font_that_forbids_embedding_is_warned_of_once(fs_type, count):
    found = warnings_of({"a.ttf": font(fs_type=fs_type)}, "Hail", "<b>all</b> <i>ill</i>")
    assert [warning.code for warning in found] == ["font-licence"] * count
    assert all("'Mine Regular'" in warning.message for warning in found)


def test_a_font_that_is_only_looked_at_needs_no_licence():
    files = {"a.ttf": font(), "b.ttf": font(style="Bold", fs_type=2), "c.ttf": font("C", fs_type=2)}
    assert warnings_of(files, "Hail \U0010fffd") == []
    assert [w.code for w in warnings_of(files, "<b>Hail</b>")] == ["font-licence"]


def test_a_broken_bold_is_not_passed_over_in_silence():
    files = {"Mine.ttf": font(), "Mine-Bold.ttf": font(style="Bold")[:900]}
    assert warnings_of(files, "Hail") == []
    (found,) = warnings_of(files, "<b>Hail</b>")
    assert (found.severity, found.code) == ("error", "bad-font") and "Mine-Bold" in found.message


def test_a_build_reports_the_licence():
    result = pnpgen.build(game_of("Hail <b>all</b>", {"a.ttf": font(fs_type=2)}))
    assert codes(result) == ["font-licence"] and result.files
    assert "fonts/a.ttf" in only(result, "font-licence").message


@pytest.mark.parametrize("text", ["l", "<b>l</b>"])
def test_an_outline_lies_outside_its_letters_at_its_full_width(text):
    def boxes(**keys):
        built = build_deck(game_of(text, {"a.ttf": font()}, size=60, color="blue", **keys))
        pixels = built.picture(per_mm=20)
        return extent(near(pixels, BLUE), 20), pixels

    plain, _ = boxes()
    (x, y, width, height), pixels = boxes(stroke="red", stroke_width=0.8)
    assert (x, y, width, height) == approx(plain, abs=0.11)
    outer = (x - 0.8, y - 0.8, width + 1.6, height + 1.6)
    assert extent(near(pixels, RED), 20) == approx(outer, abs=0.15)


@pytest.mark.parametrize("typed", ["Hail all ill", "Hail <i>all</i> <b>ill</b>"])
@pytest.mark.parametrize("color", ["white", "none"])
def test_outlined_text_copies_once(color, typed):
    game = game_of(typed, {"a.ttf": font()}, stroke="red", color=color)
    text = build_deck(game).sheets.text()
    assert "Hail all ill" in text and text.count("Hail") == 1
