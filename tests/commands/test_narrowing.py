"""A variant, or a part that `where` picks, goes through everything."""

import polib
import pytest

import pnpgen
from support import build, card_game, codes, run, write_game

GAME = """
format: 1
title: Duel
components:
  spells:
    front: spell
    items:
      - {id: sun, name: Sunbeam, count: 30, duel: 2}
      - {id: rain, name: Downpour, count: 30, duel: 0}
      - {id: feud, name: Vendetta, count: 0, duel: 1}
  case: {kind: box, holds: [spells], front: lid}
layouts:
  spell: [{text: "$name of ${total.spells}", box: [5, 5, 50, 10]}]
  lid: [{shape: rect, fill: tan}]
variants:
  duel: {spells: {count: duel}}
"""


@pytest.fixture
def game():
    return write_game(GAME, {"rules.md": "Shuffle all ${total.spells} spells.\n"})


@pytest.mark.parametrize(
    ("flags", "suffix", "items"),
    [
        ({"variant": "duel"}, "variant-duel", ["sun", "sun", "feud"]),
        ({"where": "id=rain"}, "where-id-rain", ["rain"] * 30),
    ],
)
def test_sheets_totals_rules_and_exports_follow(game, flags, suffix, items):
    built = build(game, **flags)
    assert [face["item"] for face in built.faces() if face["component"] == "spells"] == items
    assert f" of {len(items)}" in built.sheets.text()
    assert f"all {len(items)} spells" in built.pdf("rules").text()
    exported = pnpgen.export("png", game, dpi=72, only="spells", **flags).files
    assert len(exported) == len(set(items))
    assert all(suffix in str(file.path) for file in (*built.result.files, *exported))


def test_the_box_is_as_deep_as_the_variant_needs(game):
    def area(**flags):
        (box,) = (f["box"] for f in build(game, **flags).faces() if f["component"] == "case")
        return box[2] * box[3]

    assert area(variant="duel") < area()


def test_one_catalogue_covers_every_variant(game):
    run("translate", game, "de")
    sources = {entry.msgid for entry in polib.pofile(str(game / "locales/de.po"))}
    assert {"Sunbeam", "Downpour", "Vendetta"} <= sources


def test_an_unknown_variant_names_the_known(game):
    result = run("build", game, "--variant", "dual")
    assert (result.exit_code, "duel" in result.stderr) == (2, True)


@pytest.mark.parametrize("where", ["suit=hearts,spdes", "suit!=spdes"])
def test_a_value_that_no_item_has_stops_a_print_but_not_a_count(where):
    game = card_game(
        [{"text": "$suit", "box": [9, 9, 40, 9]}], [{"suit": "hearts"}, {"suit": "spades"}]
    )
    for result in (pnpgen.build(game, where=where), pnpgen.export("pdf", game, where=where)):
        assert (codes(result, "error"), result.files) == (["nothing-picked"], ())
    assert pnpgen.build(game, where=where, draft=True).files
    assert codes(pnpgen.count(game, where=where), "warning") == ["nothing-picked"]
