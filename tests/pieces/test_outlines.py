"""Pieces that are cut to a drawing."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from pytest import approx

import pnpgen
from effects import BLUE, PT, RED, WHITE, Printed, about, rect, svg, text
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


def test_text_across_a_hollow_is_cut_off():
    arch = '<path d="M0 0H30V30H20V10H10V30H0Z"/>'
    words = [text("MMMMMM", box=[2, 15, 26, 9], align="center")]
    assert codes(pnpgen.check(token(arch, words, safe=1))) == ["text-cut-off"]


def test_in_low_ink_nothing_is_smeared_round_it():
    front = [{"image": "l.svg", "crop": [0, 0, 20, 30]}]
    built = build(token(front=front), bleed=2, ink="low")
    assert Printed(built, built.faces()[0]).at(11, 9) == WHITE


# The hole is 2 to 8 mm from the left, and 4 to 14 from the top.
PIERCED = '<path d="M0 0H20V30H0Z M2 4V14H8V4Z"/>'
EDGE, HOLE = {(0, 0), (20, 0), (20, 30), (0, 30)}, {(2, 4), (8, 4), (8, 14), (2, 14)}
LINE = 'fill="none" stroke="red" stroke-width="0.1"'


def rings_in(svg_file, corner):
    (path,) = ElementTree.parse(svg_file).iterfind(".//{*}g[@id='cut']/{*}path")
    rings = (re.findall(r"-?[\d.]+", ring) for ring in path.get("d").split("M")[1:])
    return [
        set(map(tuple, (np.array(ring, float).reshape(-1, 2) - corner).round())) for ring in rings
    ]


@pytest.mark.parametrize(
    "shapes",
    [
        PIERCED,
        '<path fill-rule="evenodd" d="M0 0H20V30H0Z M2 4H8V14H2Z"/>',
        f'<path {LINE} d="M0 0H20V30H0Z M2 4H8V14H2Z"/>',
        f'<g {LINE}><rect x="2" y="4" width="6" height="10"/><rect width="20" height="30"/></g>',
        '<path d="M0 0H20V4H0Z M0 14H20V30H0Z"/><path d="M0 0H2V30H0Z M8 0H20V30H8Z"/>',
        '<mask id="m"><rect width="20" height="30" fill="white"/><path d="M2 4H8V14H2Z"/></mask>'
        '<rect width="20" height="30" mask="url(#m)"/>',
    ],
)
def test_a_hole_is_cut_and_before_the_edge(shapes):
    built = build_deck(token(shapes), cut_files=True)
    assert rings_in(built.path("cuts"), built.faces()[0]["box"][:2]) == [HOLE, EDGE]
    assert Path(built.path("dxf")).read_text().count("POLYLINE") == 2


def test_a_print_shop_gets_the_hole():
    files = pnpgen.export("pdf", token(PIERCED), bleed=3).files
    assert rings_in(next(f.path for f in files if f.role == "cuts"), (3, 3)) == [HOLE, EDGE]


@pytest.mark.parametrize("flags", [{"bleed": 0}, {"bleed": 0, "cut_lines": "full"}, {"bleed": 1}])
def test_a_hole_has_its_guide_and_is_mirrored_behind(flags):
    built = build_deck(token(PIERCED), **flags)
    front, back = (Printed(built, built.faces(side)[0]) for side in ("front", "back"))
    assert (front.at(5, 9), front.at(15, 9)) == (WHITE, RED)
    assert (back.at(5, 9), back.at(15, 9)) == (BLUE, WHITE)
    if flags["bleed"]:
        assert front.at(7.3, 9) == RED
    lines = pdfplumber.open(built.path("sheets")).pages[0].objects
    drawn = (one for kind in ("rect", "curve") for one in lines.get(kind, ()) if one["stroke"])
    assert any((one["width"] * PT, one["height"] * PT) == about(6, 10, within=0.4) for one in drawn)


def test_a_hole_is_clear_in_pictures():
    (piece,) = pnpgen.export("png", token(PIERCED)).to_json()["pieces"]
    for side, expected in ("front", [0, 255]), ("back", [255, 0]):
        alpha = np.asarray(Image.open(piece["faces"][side]).resize((20, 30)))[..., 3]
        assert [alpha[9, 5], alpha[9, 15]] == expected


def test_a_new_hole_is_reprinted():
    def look(shapes):
        return build_deck(token(shapes)).faces()[0]["hash"]

    assert look(PIERCED) != look('<path d="M0 0H20V30H0Z"/>')


@pytest.mark.parametrize(
    ("shapes", "x", "found"),
    [
        (PIERCED, 3, ["text-cut-off"]),
        (PIERCED, 8.5, ["near-cut"]),
        (PIERCED, 10, []),
        ('<path d="M0 0H20V30H0Z M9 7V10H11V7Z"/>', 7, ["text-cut-off"]),  # amid the letters
    ],
)
def test_text_must_keep_off_a_hole(shapes, x, found):
    assert codes(pnpgen.check(token(shapes, [text("HIM", box=[x, 6, 9, 6])], safe=1))) == found


@pytest.mark.parametrize(
    ("shapes", "keys", "code"),
    [
        ("", {}, "bad-outline"),
        ('<rect width="5" height="5"/><rect x="9" width="5" height="5"/>', {}, "bad-outline"),
        ('<path d="M0 0H20V30H0Z M2 4V14H8V4Z M4 6H6V8H4Z"/>', {}, "bad-outline"),  # an island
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
