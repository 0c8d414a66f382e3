"""Manifests without a `hash_version`. The hashes here are those that 1.1 wrote."""

import json
from pathlib import Path

import pnpgen
from pdfs import GROUND, pdf_of
from support import ROOT, build, card_game, only

SPOILED = ROOT / "tests/format-1/spoiled"
PLAIN = [{"shape": "rect", "fill": "red"}]


def stored(manifest, **keys):
    del manifest["hash_version"]
    Path("old.json").write_text(json.dumps(manifest | keys))
    return "old.json"


def test_a_card_whose_bleed_1_1_had_mended_matches_on_a_page_and_among_the_kept():
    manifest = build(SPOILED, bleed=3).manifest
    for page in manifest["pages"]:
        page["faces"] = [face for face in page["faces"] if face["item"] != "bled-top"]
        for face in (face for face in page["faces"] if face["item"] == "bled-footer"):
            component, face["hash"] = face["component"], "21a2cda71c6fc40d"
    kept = {"component": component, "item": "bled-top", "hashes": {"front": "72fa275f76cc998a"}}
    assert not build(SPOILED, changed_since=stored(manifest, kept=[kept])).result.files


def test_a_print_of_fronts_had_left_its_backs_out():
    game = card_game(PLAIN, back=[{"shape": "rect", "fill": "navy"}])
    manifest = build(game, sides="fronts").manifest
    del manifest["pages"][0]["faces"][0]["back_left_out"]
    again = build(game, changed_since=stored(manifest)).result
    assert "left the backs out" in only(again, "no-changes").hint


def test_rules_that_show_a_page_of_a_pdf_still_match():
    game = card_game(PLAIN, files={"rules.md": "Look.\n\n![](a.pdf)\n"})
    (game / "a.pdf").write_bytes(pdf_of(GROUND))
    old = stored(build(game).manifest, rules_look="18bf6abded91ca85")
    assert not build(game, changed_since=old).result.files
    (game / "a.pdf").write_bytes(pdf_of(f"{GROUND} 1 0 0 rg 9 9 9 9 re f"))
    assert only(build(game, changed_since=old).result, "rules-changed")


def test_hashes_of_a_later_version_are_refused():
    Path("new.json").write_text(json.dumps({"format": 1, "hash_version": 3, "pages": []}))
    assert only(pnpgen.build(card_game(PLAIN), changed_since="new.json"), "newer-format")
