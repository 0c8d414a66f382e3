"""Converted SVGs and packings are kept between runs, and nothing but the time may show it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from pnpgen.diagnostics import Problem
from pnpgen.files import cache
from pnpgen.files.values import Text
from pnpgen.impose import sets
from pnpgen.pictures import jpeg, png
from pnpgen.pictures.photos import read_photo, saved
from support import build, card_game, write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
DISC = '<circle id="disc" cx="5" cy="5" r="{}" fill="currentColor"/><path d="M0 0h2v2z"/>'
FILES = {
    "plain.svg": SVG.format(DISC.format(4)),
    "sized.svg": SVG.format(DISC.format(2)).replace('viewBox="0 0 10 10"', 'width="9" height="9"'),
    "linked.svg": SVG.format('<image href="dot.png" width="9" height="9"/>'),
    "words.svg": SVG.format('<text y="7" font-size="6" font-family="Own">x</text>'),
    "dot.png": saved(Image.new("RGB", (200, 200), "red"), "PNG"),
}
RED = {"shape": "ellipse", "fill": "red"}
IMAGES = ("plain.svg", "plain.svg#disc", "sized.svg", "linked.svg", "words.svg")
FRONT = [{"image": name, "box": [10, 8 + 14 * at, 12, 12]} for at, name in enumerate(IMAGES)]


@pytest.fixture(autouse=True)
def folder(monkeypatch):
    monkeypatch.setenv("PNPGEN_CACHE", str(Path("cache").absolute()))
    return Path("cache/kept")


def built(**variables):
    """By a process of its own: all that it said and wrote, and whether it took the converter."""
    shutil.rmtree("output", ignore_errors=True)
    command = [sys.executable, "-Ximporttime", "-m", "pnpgen", "build", "game", "--only", "deck"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | variables)
    said = [line for line in done.stderr.splitlines() if not line.startswith(b"import time")]
    files = {file.name: file.read_bytes() for file in Path("output").rglob("*.*")}
    assert files and b"svg-feature" in done.stderr
    return (done.stdout, said, files), b" vl_convert.vl_convert" in done.stderr


def test_warm_damaged_and_unusable_caches_give_what_a_cold_one_does(folder):
    card_game(FRONT, files=FILES)
    Path("temporary").mkdir()
    cold, has_converted = built(TMPDIR=str(Path("temporary").absolute()))
    assert has_converted and not any(Path("temporary").iterdir())
    assert built() == (cold, False)

    files = sorted(folder.iterdir())
    whole = [file.read_bytes() for file in files]
    for at, (file, data) in enumerate(zip(files, whole, strict=True)):
        file.write_bytes((b"", data[:-1], data[:-9] + b"?" + data[-8:], whole[at - 1])[at % 4])
    assert built() == (cold, True)
    assert built() == (cold, False)
    assert built(PNPGEN_CACHE="game/game.yaml") == (cold, True)


def test_a_packing_is_searched_for_once_and_again_for_other_counts(monkeypatch):
    def sheets(tokens):
        coins = {"kind": "token", "size": 21, "front": "red", "items": [{"count": tokens}]}
        components = {"deck": {"size": "poker", "front": "red"}, "coins": coins}
        game = write_game({"components": components, "layouts": {"red": [RED]}})
        return build(game).path("sheets").read_bytes()

    searched = Mock(wraps=sets._tidiest)
    monkeypatch.setattr(sets, "_tidiest", searched)
    assert sheets(5) == sheets(5) != sheets(6)
    assert searched.call_count == 2


def test_builds_may_share_it():
    card_game(FRONT, files=FILES)
    command = [sys.executable, "-m", "pnpgen", "build", "game", "--only", "deck", "--out"]
    builds = [subprocess.Popen([*command, out]) for out in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    (_, _, files), has_converted = built()
    assert not has_converted
    for out in "ab":
        assert {file.name: file.read_bytes() for file in Path(out).rglob("*.*")} == files


def test_a_changed_drawing_or_link_is_converted_again():
    card_game(FRONT, files=FILES)
    before, _ = built()
    Path("game/plain.svg").write_text(SVG.format(DISC.format(3)))
    Image.new("RGB", (200, 200), "blue").save("game/dot.png")
    assert before != built()[0] == built(PNPGEN_CACHE="another")[0]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_whole_picture_is_checked_once_and_a_broken_one_always(monkeypatch, kind):
    whole = saved(Image.radial_gradient("L").convert("RGB"), kind)
    read_photo(whole, Text())
    for _ in range(2):
        with pytest.raises(Problem):
            read_photo(whole[:-100], Text())
    monkeypatch.delattr(png, "holds_just_its_rows")
    monkeypatch.delattr(jpeg, "for_checking")
    assert read_photo(whole, Text()).is_as_stored


def test_other_code_finds_nothing(monkeypatch):
    Path("a_library.py").write_text("VERSION = 9")
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(cache, "_LIBRARIES", ["a_library"])
    monkeypatch.setattr(cache, "_code", cache._code.__wrapped__)
    cache.keep(b"key", b"data")
    assert cache.recall(b"key") == b"data"
    Path("a_library.py").write_text("VERSION = 10")
    assert cache.recall(b"key") is None


def test_it_is_bounded_and_keeps_what_is_in_use_and_what_is_not_its_own(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 200_000)
    cache.keep(b"used", b"data")
    (folder / "mine.svg").write_text("mine")
    for number in range(100):
        for file in folder.iterdir():  # a minute passes
            os.utime(file, (0, file.stat().st_mtime - 60))
        assert cache.recall(b"used") == b"data"
        cache.keep(b"%d" % number, bytes(5000))
        assert sum(file.stat().st_size for file in folder.iterdir()) <= 200_000
    cache.keep(b"huge", bytes(200_000))
    assert [bool(cache.recall(key)) for key in (b"0", b"99", b"huge")] == [False, True, False]
    assert (folder / "mine.svg").exists()


def test_it_may_be_deleted_while_in_use():
    cache.keep(b"key", b"data")
    shutil.rmtree("cache")
    assert cache.recall(b"key") is None
    cache.keep(b"key", b"data")
    assert cache.recall(b"key") == b"data"


def test_a_user_with_no_home_does_without(monkeypatch):
    monkeypatch.delenv("PNPGEN_CACHE")
    monkeypatch.setattr("platformdirs.user_cache_path", Mock(side_effect=RuntimeError))
    cache.keep(b"key", b"data")
    assert cache.recall(b"key") is None


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="it stands for a full disk")
def test_a_full_disk_is_no_fault(folder):
    folder.mkdir(parents=True)
    cache._file(b"key").symlink_to("/dev/full")
    cache.keep(b"key", b"data")  # which would raise
