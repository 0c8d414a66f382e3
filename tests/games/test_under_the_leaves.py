"""Under the Leaves: its counts, written out a second time here, and how it prints."""

import itertools
import shutil
from collections import Counter

import numpy as np
import pytest

import pnpgen
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Report
from support import ROOT, build, near

GAME = "under-the-leaves"
MATERIALS = ("twig", "leaf", "grass", "acorn", "berry", "feather")
STARS = {"1": 4, "2": 3, "3": 1}
BOX = {
    "board": ("board", 1),
    "cart": ("board", 1),
    "ship-tiles": ("tile", 15),
    "figures": ("standee", 5),
    "active-marker": ("token", 1),
    "flox-tiles": ("tile", 6),
    "telescopes": ("tile", 8),
    "material-tokens": ("token", 36),
    "frost-tokens": ("token", 9),
    "adventure-cards": ("card", 59),
    "character-cards": ("card", 4),
    "island-card": ("card", 1),
    "die": ("die", 1),
    "player-aids": ("card", 4),
    "tuck-box": ("box", 1),
}
ADVENTURES = {
    "now": {
        "gift": 12,
        "pet": 6,
        "omnivore": 2,
        "giant": 3,
        "telescope": 2,
        "accident": 2,
        "flox": 3,
        "bird": 3,
    },
    "keep": {
        "fire": 3,
        "wizard": 2,
        "village": 2,
        "doubling": 3,
        "lucky-beetle": 3,
        "tools": 2,
        "wonder-beetle": 2,
    },
    "secret": {"passenger": 8, "chaos": 1},
}
PARTS = ("bow", "stern", "drive")
COSTS = {
    "twig": ("twig leaf acorn", "twig leaf berry", "twig twig grass"),
    "leaf": ("leaf acorn berry", "leaf acorn feather", "leaf leaf grass"),
    "acorn": ("acorn berry feather", "acorn berry twig", "acorn acorn grass"),
    "berry": ("berry feather twig", "berry feather leaf", "berry berry grass"),
    "feather": ("feather twig leaf", "feather twig acorn", "feather feather grass"),
}
SKY = (0xEF, 0xF7, 0xF4)
PER_MM = 10


@pytest.fixture(scope="module")
def components():
    return {component["id"]: component for component in pnpgen.count(GAME).to_json()["components"]}


def tally(component, field, **where):
    copies = Counter()
    for item in component["items"]:
        if where.items() <= item["fields"].items():
            copies[item["fields"][field]] += item["count"]
    return copies


def test_the_box_holds_every_component(components):
    assert {name: (entry["kind"], entry["total"]) for name, entry in components.items()} == BOX


def test_the_adventure_deck_splits_by_type_and_timing(components):
    deck = components["adventure-cards"]
    assert {timing: tally(deck, "type", timing=timing) for timing in ADVENTURES} == ADVENTURES
    assert tally(deck, "material", type="gift") == dict.fromkeys(MATERIALS, 2)
    assert tally(deck, "material", type="pet") == dict.fromkeys(MATERIALS, 1)
    assert tally(deck, "stars", type="passenger") == STARS


def test_tokens_and_small_tiles_split_as_listed(components):
    assert tally(components["material-tokens"], "material") == dict.fromkeys(MATERIALS, 6)
    assert tally(components["flox-tiles"], "mood") == {"happy": 3, "sad": 3}
    assert tally(components["telescopes"], "stars") == STARS


def test_each_ship_tile_has_its_cost(components):
    tiles = [item["fields"] for item in components["ship-tiles"]["items"]]
    assert {(tile["style"], tile["part"]): tile["cost"] for tile in tiles} == {
        (style, part): cost.split()
        for style, costs in COSTS.items()
        for part, cost in zip(PARTS, costs, strict=True)
    }


def test_moving_a_gift_to_another_material_fails_a_check(tmp_path):
    copy = shutil.copytree(ROOT / "content" / GAME, tmp_path / "copy")
    deck = copy / "adventure-cards.yaml"
    text = deck.read_text(encoding="utf-8")
    text = text.replace("count: 2, material: twig", "count: 3, material: twig")
    text = text.replace("count: 2, material: leaf", "count: 1, material: leaf")
    deck.write_text(text, encoding="utf-8")
    verdicts = Workspace(pnpgen.load(copy)).verdicts(Report())
    assert [one.name for one in verdicts if not one.ok] == ["Two gifts of each material"]


def test_any_stern_drive_and_bow_join_without_a_step():
    built = build(GAME, only=["ship-tiles"])
    tiles = {face["item"]: built.picture(face, PER_MM) for face in built.faces("front")}

    def profile(style, part, column):
        """Where the rope and the hull begin and end, in mm down a column just inside the cut."""
        above_the_cost = tiles[f"{style}-{part}"][PER_MM : 53 * PER_MM, column]
        drawn = ~near(above_the_cost, SKY, tolerance=16)
        return 1 + np.flatnonzero(np.diff(drawn)) / PER_MM

    joins = (("stern", "drive"), ("drive", "bow"))
    for (left, right), first, second in itertools.product(joins, COSTS, COSTS):
        leaving, entering = profile(first, left, -5), profile(second, right, 4)
        assert leaving == pytest.approx([14.8, 15.2, 35, 50], abs=0.3), (first, left)
        assert entering == pytest.approx(leaving, abs=0.21), (first, left, second, right)
