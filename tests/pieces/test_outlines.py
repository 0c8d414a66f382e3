"""Pieces that are cut to a drawing."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pytest import approx

import pnpgen
from effects import BLUE, RED, WHITE, Printed, about, rect, svg, text
from support import build, build_deck, card_game, codes, near, only

ELL = "M0 0H10V20H20V30H0Z"  # an L, whose hollow is at the top right


def token(shapes=f'<path d="{ELL}"/>', front=None, **keys):
    keys = {"kind": "token", "shape": "l.svg", "size": 30, "back": [rect(fill="blue")]} | keys
    return card_game(front or [rect()], files={"l.svg": svg(shapes, "-5 -5 40 40")}, **keys)


def corners(printed, color):
    """Top left, top right, bottom left and bottom right."""
    return [printed.at(x, y) == color for y in (4, 26) for x in (4, 16)]


@pytest.mark.parametrize(
    "shapes",
    [
        f'<path d="{ELL}"/>',
        f'<path d="{ELL}" fill="none" stroke="red" stroke-width="0.1"/>',
        '<rect width="10" height="20"/><rect y="20" width="20" height="10"/>',
        f'<clipPath id="c"><path d="{ELL}"/></clipPath><circle r="99" clip-path="url(#c)"/>',
        f'<g opacity="0.5" transform="scale(0.5)"><path d="{ELL}"/></g>',
        '<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>'
        f'<path d="{ELL}" fill="url(#g)"/>',
    ],
)
def test_it_is_cut_round_what_the_drawing_shows(shapes):
    built = build_deck(token(shapes), bleed=0)
    front = Printed(built, built.faces()[0])
    assert front.face["box"][2:] == about(20, 30, within=0.05)
    assert corners(front, RED) == [True, False, True, True]
    assert front.area(RED) == approx(400, 0.04)


@pytest.mark.parametrize(
    "flags", [{}, {"flip": "short"}, {"sides": "fold"}, {"sides": "fronts"}], ids=str
)
def test_the_back_is_its_mirror_image(flags):
    built = build(token(), bleed=1, **flags)
    (back,) = built.faces("back")
    assert corners(Printed(built, back), BLUE) == [False, True, True, True]


@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_held_to_the_light_the_sides_cover_each_other(flip, axis):
    sheets = build_deck(token(items=[{"count": 5}]), bleed=1.5, flip=flip).sheets
    front, back = near(sheets.pixels(0), RED), np.flip(near(sheets.pixels(1), BLUE), axis)
    assert (front & back).sum() > 0.9 * (front | back).sum()


@pytest.mark.parametrize("front", [[rect()], [{"image": "l.svg", "crop": [0, 0, 20, 30]}]])
def test_the_bleed_follows_it_into_its_hollow(front):
    built = build_deck(token(f'<path d="{ELL}" fill="red"/>', front), bleed=2)
    printed = Printed(built, built.faces()[0])
    assert [printed.at(*at) for at in ((11.5, 9), (16, 18.5), (13, 9))] == [RED, RED, WHITE]


def test_the_cut_file_has_its_outline():
    built = build(token(size=[40, 30]), cut_files=True)
    (path,) = ElementTree.parse(built.path("cuts")).iterfind(".//{*}g[@id='cut']/{*}path")
    numbers = np.array(re.findall(r"-?[\d.]+", path.get("d")), float).reshape(-1, 2)
    points = {tuple(point) for point in (numbers - built.faces()[0]["box"][:2]).round()}
    assert points == {(0, 0), (20, 0), (20, 20), (40, 20), (40, 30), (0, 30)}


def clear_corners(path):
    alpha = np.asarray(Image.open(path).convert("RGBA").resize((20, 30)))[..., 3]
    return [alpha[y, x] == 0 for y in (4, 26) for x in (4, 16)]


def test_exports_are_clear_outside_it():
    game, expected = token(), [[False, True, False, False], [True, False, False, False]]
    (piece,) = pnpgen.export("png", game).to_json()["pieces"]
    assert [clear_corners(piece["faces"][side]) for side in ("front", "back")] == expected
    saved = Path(next(f.path for f in pnpgen.export("tts", game).files if f.role == "tts"))
    (front,) = json.loads(saved.read_bytes())["ObjectStates"]
    names = (s["CustomImage"]["ImageURL"].rpartition("/")[2] for s in (front, front["States"]["2"]))
    assert front["Name"] == "Custom_Token"
    assert [clear_corners(saved.with_name(name)) for name in names] == expected


def test_text_must_keep_out_of_its_hollow():
    words = [text("Hi", box=[13, 5, 6, 6])]
    assert codes(pnpgen.check(token(front=words, safe=1))) == ["text-cut-off"]
    assert codes(pnpgen.check(token(back=words, safe=1))) == []


def test_text_across_a_hollow_is_near_the_cut():
    arch = '<path d="M0 0H30V30H20V10H10V30H0Z"/>'
    words = [text("MMMMMM", box=[2, 15, 26, 9], align="center")]
    assert codes(pnpgen.check(token(arch, words, safe=1))) == ["near-cut"]


def test_in_low_ink_nothing_is_smeared_round_it():
    front = [{"image": "l.svg", "crop": [0, 0, 20, 30]}]
    built = build(token(front=front), bleed=2, ink="low")
    assert Printed(built, built.faces()[0]).at(11, 9) == WHITE


def test_holes_are_not_cut():
    ring = '<path d="M0 0H20V30H0Z M5 5V25H15V5Z"/>'
    built = build_deck(token(ring), expect=["outline-holes"])
    assert Printed(built, built.faces()[0]).at(10, 15) == RED
    assert codes(pnpgen.check(token(ring, allow="outline-holes"))) == []


@pytest.mark.parametrize(
    ("shapes", "keys", "code"),
    [
        ("", {}, "bad-outline"),
        ('<rect width="5" height="5"/><rect x="9" width="5" height="5"/>', {}, "bad-outline"),
        ("<rect", {}, "bad-picture"),
        ("", {"shape": "gone.svg"}, "missing-file"),
        ("", {"shape": "l.svg#leg"}, "unknown-part"),
        ("", {"shape": "icon:brodsword"}, "unknown-icon"),
        ("", {"shape": "meeple.png"}, "bad-value"),
    ],
)
def test_a_bad_drawing(shapes, keys, code):
    found = only(pnpgen.build(token(shapes, **keys), draft=True), code)
    assert found.hint and found.place.line


@pytest.mark.parametrize(("shapes", "bleeds"), [(f'd="{ELL}"', False), ('d="M0 0H20V30H0Z"', True)])
def test_only_a_picture_that_fills_its_box_is_reflected_past_the_cut(shapes, bleeds):
    game = token(front=[rect(fill="lime"), {"image": "art.svg"}])
    (game / "art.svg").write_text(svg(f'<path {shapes} fill="red"/>', "0 0 20 30"))
    built = build_deck(game, bleed=2)
    x, y, width, height = built.faces()[0]["box"]
    red = near(built.sheets.pixels(0, 6, (x - 2, y - 2, width + 4, height + 4)), RED)
    red[11:-11, 11:-11] = False
    assert red.any() == bleeds
