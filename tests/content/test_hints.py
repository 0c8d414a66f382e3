"""Slips get the hint that mends them, and never an internal error."""

import copy
import os
import sys
from pathlib import Path

import pytest
from PIL import Image

import pnpgen
from pnpgen.commands.jobs import Job
from pnpgen.diagnostics import suggestion
from pnpgen.format import elements, schema
from support import Pdf, card_game, codes, expect, image_bytes, run, run_json, write_game

PNG = image_bytes(Image.new("RGB", (750, 1050), "red"))


def first_error(element, files=None):
    text = f"components: {{c: {{front: f}}}}\nlayouts:\n  f:\n    - {element}\n"
    result = pnpgen.check(write_game(text, files))
    return next(found for found in result.diagnostics if found.severity == "error")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("colour", "color"),
        ("szie", "size"),
        ("frint", "front"),
        ("minSize", "min_size"),
        ("bx", "box"),
        ("<rb>", "<br>"),
        ("<Star>", "<star>"),
        ("art/sun", "art/sun.svg"),
        ("art/snu.svg", "art/sun.svg"),
        ("where", None),
        ("count", None),
        ("<li>", None),
        ("<hr>", None),
        ("art/moon.svg", None),
        ("", None),
    ],
)
def test_only_near_misses_are_offered(typed, meant):
    known = ["color", "size", "min_size", "front", "sheet", "box", "art/sun.svg"]
    hint = suggestion(typed, [*known, "<i>", "<b>", "<br>", "<star>"])
    assert hint == f"did you mean '{meant}'?" if meant else hint.startswith("choose from: ")


@pytest.mark.parametrize("typed", ["art/sun.png", "art/Snu.jpg", "art/sun.svg.svg"])
def test_a_near_file_name(typed):
    found = first_error(f"image: {typed}", {"art/sun.svg": "", "art/moon.png": ""})
    assert found.hint == "did you mean 'art/sun.svg'?"


@pytest.mark.parametrize("name", ["sun", "new", "tree", "up", "x", "0", "axe", "_a", "Lamp"])
def test_a_backslash_in_quotes(name):
    found = first_error(f'image: "art\\{name}.svg"')
    assert "write /" in found.hint and found.place.line == 4


@pytest.mark.parametrize(
    ("element", "meant"),
    [
        ("{shape: rect, radius: 5,5}", "5.5"),
        ("{shape: rect, opacity: 0,25, fill: red}", "0.25"),
        ("{shape: rect, box: [1, 5,5, 53, 20]}", "5.5"),
        ("shape: rect\n      radius: 5,5mm", "5.5mm"),
        ("shape: rect\n      radius: 1,000", "1000"),
    ],
)
def test_a_decimal_comma(element, meant):
    assert meant in first_error(element).hint


@pytest.mark.parametrize(
    "keys",
    [
        "when:",
        "unless:",
        "when: $",
        'when: " "',
        "when: ${ }",
        'when: {"": 1}',
        "when: {$: 1}",
        'when: {id: "${ }"}',
        "size: ${ }",
    ],
)
def test_a_blank_name_is_an_error_at_its_line(keys):
    expect("near-cut")
    assert first_error(f"text: a\n      {keys}").place.line == 5


_ELEMENTS = {
    "text": {"text": "$name"},
    "image": {"image": "a.svg"},
    "shape": {"shape": "polygon", "points": [[0, 0], [5, 5], [0, 5]]},
    "piece": {"piece": "other"},
    "group": {"group": []},
    "flow": {"flow": [{"text": "$name"}]},
    "use": {"use": "plain"},
    "repeat": {"repeat": 2, "elements": [{"text": "$each"}]},
}
_WHOLE = {
    "components": {
        "deck": {"front": "face", "items": [{"name": "Imp", "none": "", "two": ["a", "b"]}]},
        "other": {"front": "plain"},
    },
    "layouts": {"face": [{"text": "$name", "style": "s", "when": "name"}], "plain": []},
    "styles": {"s": {}},
    "checks": [{"of": "deck", "count": 1}],
    "languages": {"en": {}},
    "rulebook": {},
}
_PLACES = {
    "game": ((), schema.GAME.keys),
    "component": (("components", "deck"), schema.COMPONENT.keys),
    "item": (("components", "deck", "items", 0), schema.ITEM),
    "check": (("checks", 0), schema.CHECK.keys),
    "language": (("languages", "en"), schema.OVERRIDES.keys),
    "rulebook": (("rulebook",), schema.RULEBOOK.keys),
    "style": (("styles", "s"), ("when", "with", "box", "size")),
    **{kind: (("layouts", "face", 0), keys) for kind, keys in elements.KINDS.items()},
}
_SHARED = set.intersection(*map(set, elements.KINDS.values()))
ODD = ["", [""], {"": ""}, "$none"]


@pytest.mark.parametrize("part", _PLACES)
def test_any_key_may_be_blank_or_of_the_wrong_shape(part, monkeypatch):
    expect("near-cut", "blank-count", "nothing-picked", "off-face", "lost-brackets", "icon-name")
    path, keys = _PLACES[part]
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    if part in elements.KINDS:
        monkeypatch.setattr(Job, "book", None)  # it is slow, and only stamps the finished faces
        if part != "shape":  # the keys that all kinds share are tried once
            keys = [key for key in keys if key not in _SHARED or key == "box"]
    for key, value in ((key, value) for key in keys for value in ODD):
        game = target = copy.deepcopy(_WHOLE)
        if part in elements.KINDS:
            game["layouts"]["face"] = [dict(_ELEMENTS[part])]
        for step in path:
            target = target[step]
        target[key] = value
        result = pnpgen.check(write_game(game, {"a.svg": svg}))
        errors = [found for found in result.diagnostics if found.severity == "error"]
        assert all(found.place.file for found in errors), (key, value, errors)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")
def test_names_that_are_not_utf8():
    folder, table, picture = map(os.fsdecode, (b"d\xe9p\xf4t", b"caf\xe9.csv", b"f\xe9e.png"))
    files = {table: "name,count,image\nImp,2,fée.png\n", picture: PNG}
    game = card_game([{"image": "fée.png"}], files=files).rename(folder)
    built = run_json("build", game / table)
    assert {found["severity"] for found in built["diagnostics"]} <= {"note"}
    assert Pdf(built["files"][0]["path"]).text().count("Imp") == 2
    assert run("new", "made", "--from", game / table).exit_code == 0
    Path(game, "game.yaml").write_text(Path(game, "game.yaml").read_text().replace("title", "#"))
    for each in (game, "made"):
        assert codes(pnpgen.build(each)) == []


@pytest.mark.parametrize(
    ("key", "hint"),
    [
        ("image: a.png", "write it on the element"),
        ("elements: []", "elements: [{use: NAME}]"),
        ("style: base", "style: [base, special]"),
    ],
)
def test_what_a_style_cannot_hold_is_shown_its_place(key, hint):
    text = f"components: {{c: {{front: f}}}}\nlayouts: {{f: []}}\nstyles: {{s: {{{key}}}}}\n"
    (error,) = (d for d in pnpgen.check(write_game(text)).diagnostics if d.severity == "error")
    assert error.message == f"a style cannot hold `{key.partition(':')[0]}`"
    assert hint in error.hint
