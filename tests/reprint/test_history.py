"""A rebuild loses no record of a printed copy, and leaves no heap of files."""

import os
import re
import zipfile
from pathlib import Path

import pytest

import pnpgen
from pnpgen.reprint import history
from support import build, card_game, only


def rebuilt(number):
    return build(card_game([{"text": str(number), "box": [5, 5, 50, 10]}]))


def test_quick_rebuilds_share_one_archive_and_give_no_note():
    written = []
    for number in range(5):
        built = rebuilt(number)
        written.append(built.path("manifest").read_bytes())
    manifest = built.path("manifest")
    assert "manifest-kept" not in [found.code for found in built.result.diagnostics]
    assert [path.read_bytes() for path in manifest.parent.glob("*.?.json")] == written[:1]
    with zipfile.ZipFile(manifest.with_suffix(".zip")) as archive:
        assert [archive.read(name) for name in archive.namelist()] == written[1:4]


def test_a_full_archive_is_not_written_again_and_is_still_searched(monkeypatch):
    monkeypatch.setattr(history, "_FULL", 1)
    latest = [rebuilt(number) for number in range(5)][-1].path("manifest")
    for ending in (".zip", ".2.zip", ".3.zip"):
        with zipfile.ZipFile(latest.with_suffix(ending)) as archive:
            assert len(archive.namelist()) == 1
    assert len(named_in(only(build("game", changed_since=latest).result, "no-changes"))) == 4


def test_one_that_stood_for_long_gets_a_number():
    rebuilt(0)
    manifest = rebuilt(1).path("manifest")
    printed = manifest.read_bytes()
    os.utime(manifest, (1e9, 1e9))
    rebuilt(2)
    assert manifest.with_suffix(".2.json").read_bytes() == printed


def named_in(found):
    return re.findall(r"(\S+\.json) \(", found.hint)


def test_the_manifest_just_written_leads_to_those_that_differ_even_in_the_archive():
    latest = [rebuilt(number) for number in range(3)][-1].path("manifest")
    build("game", paper="letter")  # it does not differ
    build("game", lang="pseudo")  # another edition
    named = named_in(only(build("game", changed_since=latest).result, "no-changes"))
    assert sorted(Path(name).parent.suffix for name in named) == ["", ".zip"]
    for name in named:
        assert build("game", changed_since=name).result.printouts[0].take_out == {"deck/one": 1}


@pytest.mark.parametrize("folder", ["output", "output/game"])
def test_a_folder_is_answered_with_its_manifests_that_differ(folder):
    rebuilt(0)
    assert "no manifest" in only(pnpgen.build("game", changed_since=folder), "bad-manifest").hint
    kept = rebuilt(1).path("manifest").with_suffix(".1.json")
    found = only(pnpgen.build("game", changed_since=folder), "bad-manifest")
    assert ("folder" in found.message, named_in(found)) == (True, [str(kept)])


@pytest.mark.parametrize("name", ["old.zip", "old.zip/a.json", "game/game.yaml/a.json"])
def test_what_is_no_archive_is_an_error(name):
    Path("old.zip").write_text("PK")
    assert only(pnpgen.build(card_game([]), changed_since=name), "bad-manifest")
