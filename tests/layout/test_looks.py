"""Whatever changes how a face looks changes its hash, and an edit of any of its files is seen."""

import json

import jsonschema
import pytest
import yaml

from effects import FLAG, rect, svg, text
from pnpgen.commands.jobs import Job
from pnpgen.diagnostics import Report
from pnpgen.options import PrintOptions
from support import build, card_game, run, write_game
from watching import catch_up, watched

BOX, TWO = [10, 10, 30, 30], ["red", "blue"]
WEDGE, BAR = (
    svg('<path id="a" d="M0 0H40L0 20Z"/>'),
    svg('<path id="a" d="M0 0H9V9H0Z"/>', "0 0 9 9"),
)
PAINTS = [
    "red",
    {"linear": TWO},
    {"linear": TWO, "angle": 0},
    {"linear": ["red 20%", "blue"]},
    {"linear": ["red", "none"]},
    {"radial": TWO},
]
SHADOWS = [{}, {"blur": 1}, {"blur": 2}, {"offset": [1, 0]}, {"color": "red"}]
TAGS = ["u", "s", "sup", "sub", "red", "blue", "big", "wide", "lined", "thick"]
PICTURE_KEYS = [
    {},
    {"zoom": 2},
    {"zoom": 2, "focus": ["0%", "0%"]},
    {"bleed": 1},
    {"clip": "wedge.svg"},
    {"clip": "icon:hearts"},
    {"clip": "ellipse"},
]
ALL_DIFFERENT = [
    *(rect(BOX, paint) for paint in PAINTS),
    *(rect(BOX, "none", stroke=paint) for paint in PAINTS),
    *(text("Ab", color=paint) for paint in PAINTS),
    *(text("Ab", stroke=paint) for paint in PAINTS),
    *({"image": "flag.svg", "box": BOX, "color": paint} for paint in PAINTS),
    *({"image": "flag.svg", "box": BOX} | keys for keys in PICTURE_KEYS),
    *(rect(BOX, shadow=shadow) for shadow in SHADOWS),
    *(rect(BOX, stroke="red", line_join=join) for join in ("round", "miter", "bevel")),
    *({"shape": "line", "box": BOX, "line_cap": cap} for cap in ("round", "butt", "square")),
    *(text(f"A<{tag}>b</{tag}>") for tag in TAGS),
    *(text(words) for words in ("Ab", "<li>Ab", "Ab<hr>", "🔥", "🍏", "<icon:coin>", "<icon:sun>")),
    text("<icon:coin>", color="red"),
    *(text("Ab", arc=arc) for arc in ("top", "bottom")),
    *(text("Odd words " * 9, align=align) for align in ("start", "justify")),
    *({"flow": [{"text": "A"}], "box": BOX, "padding": [n, 1], "fill": "red"} for n in (1, 2)),
]
STYLES = {
    "red": {"color": "red"},
    "blue": {"color": "blue"},
    "big": {"size": 12},
    "wide": {"letter_spacing": 0.3},
    "lined": {"stroke": "red"},
    "thick": {"stroke": "red", "stroke_width": 1},
}


def all_different():
    layouts = {f"l{number}": [element] for number, element in enumerate(ALL_DIFFERENT)}
    deck = {"items": [{"id": name, "front": name} for name in layouts]}
    game = {"components": {"deck": deck}, "layouts": layouts, "styles": STYLES}
    return write_game(game, {"flag.svg": FLAG, "wedge.svg": WEDGE})


def test_each_key_changes_the_hash():
    by_hash = {}
    for face in build(all_different()).faces("front"):
        by_hash.setdefault(face["hash"], []).append(ALL_DIFFERENT[int(face["item"][1:])])
    assert [alike for alike in by_hash.values() if len(alike) > 1] == []
    assert len(by_hash) == len(ALL_DIFFERENT)


def test_the_schema_accepts_them():
    game = yaml.safe_load((all_different() / "game.yaml").read_bytes())
    game |= {"dpi": 300, "allow": ["near-cut"], "keywords": {"{T}": "<br>"}}
    game["components"]["deck"] |= {"shape": "wedge.svg", "size": ["600px", 50], "safe": "9px"}
    game["components"]["deck"] |= {"lists": {"cost": "letters"}, "allow": "markup"}
    validator = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))
    assert list(validator.iter_errors(game)) == []
    assert not validator.is_valid(game | {"layouts": {"x": [rect(fill={"conic": TWO})]}})


def test_a_pieces_outline_is_part_of_its_hash():
    def hash_of(drawing):
        game = card_game([rect()], files={"a.svg": drawing}, shape="a.svg", size=[30, 30])
        return build(game).faces()[0]["hash"]

    assert hash_of(WEDGE) == hash_of(WEDGE.replace("<path", '<path fill="red"')) != hash_of(BAR)


def seen(workspace):
    designs = Job(workspace, "en", PrintOptions(), Report()).designs
    return [(design.front.digest, design.outline) for design in designs]


@pytest.mark.parametrize(
    ("element", "keys"),
    [
        ({"group": [rect()], "clip": "art.svg"}, {}),
        ({"image": "gone.svg", "fallback": "art.svg"}, {}),
        ({"image": "new.svg", "fallback": "flag.svg"}, {}),
        ({"image": "art.svg#a", "color": "red", "shadow": {}}, {}),
        ({"flow": [{"image": "art.svg"}, rect(height=2)], "box": BOX}, {}),
        (text("<art> after"), {"game": {"icons": {"art": "art.svg"}}}),
        (rect(), {"shape": "art.svg"}),
    ],
)
def test_an_edit_of_any_file_is_followed(element, keys):
    game = card_game([element], files={"art.svg": WEDGE, "flag.svg": FLAG}, **keys)
    workspace = watched(game)
    before = seen(workspace)
    for name in ("art.svg", "new.svg"):
        (game / name).write_text(BAR)
    catch_up(workspace)
    assert before != seen(workspace) == seen(watched(game))
