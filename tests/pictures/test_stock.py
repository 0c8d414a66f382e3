"""Stock icons, and their credits."""

import math
import zlib
from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path.parser import parse_path

import pnpgen
from effects import RED, Card, text
from pnpgen.files import stock
from pnpgen.files.values import Text
from pnpgen.importers.table.icon_names import icon_named
from pnpgen.importers.table.marks import keywords_in
from pnpgen.pictures.stock import stock_svg
from support import build, card_game, only, run_json

OURS = {icon.letters for icon in stock.icons().values() if icon.set is stock.GAME}


def names(*words):
    return [icon["name"] for icon in run_json("icons", *words)["icons"]]


@pytest.mark.parametrize("name", ["broadsword", "coin", "Crossed Swords"])
def test_an_icon_fills_its_box_in_any_colour(name):
    card = Card({"image": f"icon:{name}", "box": [10, 10, 30, 30], "color": "red"})
    x, y, width, height = card.extent(RED)
    assert 29.5 < max(width, height) < 30.5 and min(x, y) > 9.7 and card.area(RED) < 700


def test_every_icon_lies_whole_within_its_view():
    glyphs = {icon: name for name, icon in stock.icons().items() if icon.set is not stock.GAME}
    for name in glyphs.values():
        root = ElementTree.fromstring(stock_svg(Text(f"icon:{name}")))
        parse_path(root[0].get("d"), outline := BoundsPen(None))
        left, bottom, right, top = outline.bounds
        x, y, side, _ = map(float, root.get("viewBox").split())
        beyond = max(x - left, y + top, right - x - side, -bottom - y - side)
        assert beyond < side * 0.0012, name


def test_the_search():
    assert len(names()) > 1800
    assert names("shield")[0] == "shield" and "broadsword" in names("sword")
    assert "broadsword" in names("brodsword")


@pytest.mark.parametrize("element", [{"image": "icon:brodsword"}, text("<icon:brodsword>")])
def test_a_wrong_name_gets_the_nearest(element):
    found = only(pnpgen.check(card_game([element])), "unknown-icon")
    assert "icon:broadsword" in found.hint and found.place.line


@pytest.mark.parametrize(
    ("element", "rules", "credited"),
    [
        (text("Plain ♥"), "", []),
        (text("<icon:meeple>"), "", []),
        ({"image": "icon:broadsword"}, "", ["RPG Awesome"]),
        ({"image": "flag.png", "fallback": "icon:coin"}, "", ["Noto Emoji"]),
        ({"group": [{"shape": "rect"}], "clip": "icon:broadsword"}, "", ["RPG Awesome"]),
        (text("<icon:broadsword> 🔥"), "", ["RPG Awesome", "Twemoji"]),
        (text("Plain"), "Take a 🔥.", ["Twemoji"]),
    ],
)
def test_the_rulebook_credits_the_sets_that_are_used(element, rules, credited):
    game = card_game([element], files={"rules.md": f"# Rules\n\nPlay. {rules}\n"})
    words = build(game).pdf("rules").text()
    assert [name for name in ("RPG Awesome", "Noto Emoji", "Twemoji") if name in words] == credited


def test_a_piece_that_is_cut_to_an_icon_credits_it():
    game = card_game([{"shape": "rect"}], files={"rules.md": "Play."}, shape="icon:hearts")
    assert "RPG Awesome" in build(game).pdf("rules").text()


def test_our_icons_lie_whole_within_their_view():
    assert len(OURS) == 136
    for name in OURS:
        root = ElementTree.fromstring(stock_svg(Text(f"icon:game-{name}")))
        parse_path(root[0].get("d"), outline := BoundsPen(None))
        left, top, right, bottom = outline.bounds
        start, _, side, _ = map(float, root.get("viewBox").split())
        assert start <= min(left, top) and max(right, bottom) <= start + side, name
        assert max(right - left, bottom - top) > 0.8 * side, name


def test_the_ground_shows_through_the_pips_of_a_die():
    ground = {"shape": "rect", "box": [15, 15, 20, 20], "fill": "red"}
    card = Card(ground, {"image": "icon:die-1", "box": [10, 10, 30, 30], "color": "blue"})
    assert card.area(RED) == pytest.approx(math.pi * (2.75 * 30 / 23) ** 2, rel=0.1)


def test_a_name_of_another_set_keeps_its_picture():
    assert stock.find("coin").set is stock.EVERYDAY and stock.find("sheep").set is stock.FANTASY
    assert stock.find("game-die").set is stock.EVERYDAY
    assert stock.find("meeple") == stock.find("game-meeple") == (stock.GAME, "meeple")


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("worker", ["meeple"]),
        ("grain", ["wheat"]),
        ("VP", ["points"]),
        ("lumber", ["game-wood"]),
        ("exhaust", ["tap"]),
        ("sheep", ["sheep", "game-sheep"]),
        ("discards", ["discard"]),
        ("", ["meeple"]),
    ],
)
def test_the_search_knows_other_words(word, first):
    assert names(word)[: len(first)] == first


def test_wheat_is_no_sweat():
    assert names("wheat") == ["wheat"]


def test_an_icon_without_its_prefix_is_suggested():
    game = card_game([text("Deal 2 <fire>")])
    assert "did you mean <icon:fire>" in only(pnpgen.check(game), "markup").hint


def test_a_table_gets_our_icons_only_by_asking():
    assert keywords_in(["[Action]"]) == {"[Action]": "<chip>Action</chip>"}
    cells = ["meeple", "game-sheep", "icon:stone", "stone"]
    expected = ["icon:meeple", "icon:game-sheep", "icon:stone", "icon:rock"]
    assert list(map(icon_named, cells)) == expected


def test_our_outlines_stay_as_stored_manifests_have_them():
    drawings = (stock_svg(Text(f"icon:{name}")) for name in ("meeple", "d20", "wheat", "dice"))
    assert zlib.crc32(b"".join(drawings)) == 860743728
