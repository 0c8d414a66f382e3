"""Stock icons, and their credits."""

from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path.parser import parse_path

import pnpgen
from effects import RED, Card, text
from pnpgen.files import stock
from pnpgen.files.values import Text
from pnpgen.pictures.stock import stock_svg
from support import build, card_game, only, run_json


def names(*words):
    return [icon["name"] for icon in run_json("icons", *words)["icons"]]


@pytest.mark.parametrize("name", ["broadsword", "coin", "Crossed Swords"])
def test_an_icon_fills_its_box_in_any_colour(name):
    card = Card({"image": f"icon:{name}", "box": [10, 10, 30, 30], "color": "red"})
    x, y, width, height = card.extent(RED)
    assert 29.5 < max(width, height) < 30.5 and min(x, y) > 9.7 and card.area(RED) < 700


def test_every_icon_lies_whole_within_its_view():
    for name in {icon: name for name, icon in stock.icons().items()}.values():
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
