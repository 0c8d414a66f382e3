"""Games of one name keep their own files, and a command removes only what it wrote before."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import pnpgen
from pnpgen.commands.output import RECORD
from support import Pdf, build, card_game, codes, only, run, run_json, write_game

FRONT = [{"text": "$id", "box": [5, 5, 50, 10]}]


def table(folder, word):
    (folder / "cards.csv").write_text(f"Name,Text\n{word},Hit\nElf,Heal\n")
    return folder / "cards.csv"


def game(folder, word):
    keys = {"components": {"deck": {"front": "f", "items": [{"id": word}]}}}
    return write_game(keys | {"layouts": {"f": FRONT}}, folder=folder / "cards")


def pictures(folder, word):
    (folder / "cards").mkdir(exist_ok=True)
    Image.new("RGB", (750, 1050), tuple(word.encode()[:3])).save(folder / "cards/one.png")
    return folder / "cards"


def pdf(folder, word):
    made = build(table(folder, word), out=folder / "first").path("sheets")
    return Path(shutil.copy(made, folder / "cards.pdf"))


def source(make, word):
    Path(word).mkdir(exist_ok=True)
    return make(Path(word), word)


def contents(result):
    assert result.files, result.diagnostics
    return {file.path: file.path.read_bytes() for file in result.files}


def shop(path):
    return pnpgen.export("pdf", path)


@pytest.mark.parametrize("command", [pnpgen.build, shop])
@pytest.mark.parametrize("make", [table, game, pictures, pdf])
def test_two_sources_of_one_name_are_both_kept(make, command):
    imps, orcs = source(make, "imp"), source(make, "orc")
    first = contents(command(imps))
    second = contents(result := command(orcs))
    assert only(result, "same-name").place.file == str(Path("output/cards_2"))
    assert {path.parts[1] for path in first} == {"cards"}
    assert all(path.read_bytes() == data for path, data in first.items())
    assert (contents(command(orcs)), contents(command(imps.resolve()))) == (second, first)


def test_a_table_and_a_list_in_one_folder_and_one_command():
    Path("cards.yaml").write_text("- {name: Orc, text: Bite}")
    said = run("build", table(Path(), "Imp"), "cards.yaml").stdout
    assert said.count(".pdf") == 2
    assert "Imp" in Pdf("output/cards/cards-en-a4.pdf").text()
    assert "Orc" in Pdf("output/cards_2/cards-en-a4.pdf").text()


def test_proofs_of_one_name_are_both_kept():
    answers = [run_json("translate", source(game, w), "de", "--proof") for w in ("imp", "orc")]
    for answer, word in zip(answers, ("imp", "orc"), strict=True):
        assert word in Pdf(answer["files"][-1]["path"]).text()


def test_the_folder_stays_its_sources_through_an_edit_and_a_move_and_holds_no_path(tmp_path):
    Path("old").mkdir()
    build(table(Path("old"), "Imp"), out="old/output")
    Path("old").rename("new")
    Path("new/cards.csv").write_text("Name\nAll\nOthers")
    assert build("new/cards.csv", out="new/output").path("sheets").parent.name == "cards"
    for path in Path("new/output/cards").iterdir():
        assert tmp_path.name.encode() not in path.read_bytes()


@pytest.mark.parametrize("record", [None, "{", "[]", '{"source": "x", "written": {"a": 1}}'])
def test_without_a_record_the_manifests_tell_whose_it_is(record):
    imps, orcs = source(game, "imp"), source(game, "orc")
    build(imps)
    Path("output/cards", RECORD).unlink()
    if record:
        Path("output/cards", RECORD).write_text(record)
    folders = [build(one).path("sheets").parent.name for one in (orcs, imps)]
    assert folders == ["cards_2", "cards"]


def test_a_folder_that_was_emptied_is_free():
    for file in build(source(table, "imp")).result.files:
        file.path.unlink()
    assert build(source(table, "orc")).path("sheets").parent.name == "cards"


def test_a_build_removes_its_own_old_files_and_no_others():
    long = card_game(FRONT, [{"id": "a", "count": 20}])
    cuts = build(long, cut_files=True).path("cuts").parent
    other_print = contents(build(long, cut_files=True, paper="letter").result)
    (cuts / "sheet-2-of-3.svg").write_text("edited")
    (cuts / "notes.txt").write_text("mine")
    result = build(card_game(FRONT), cut_files=True).result
    left = ["notes.txt", "sheet-1-of-1.dxf", "sheet-1-of-1.svg", "sheet-2-of-3.svg"]
    assert sorted(path.name for path in cuts.iterdir()) == left
    assert "notes.txt, sheet-2-of-3.svg" in only(result, "leftovers").message
    assert all(path.read_bytes() == data for path, data in other_print.items())
    emptied = build("game", paper="letter").path("sheets").with_name("game-en-letter-cuts")
    assert not emptied.exists()
    assert cuts.with_name("game-en-a4.manifest.1.json").exists()


def test_an_export_removes_its_own_old_files():
    pnpgen.export("png", card_game(FRONT, [{"id": "a"}, {"id": "b"}]), dpi=20)
    result = pnpgen.export("png", card_game(FRONT, [{"id": "c"}]), dpi=20)
    assert [path.name for path in Path("output").rglob("*.png")] == ["deck_c_front.png"]
    assert codes(result, "note") == []


def test_a_failed_build_removes_nothing():
    before = contents(build(card_game(FRONT), cut_files=True).result)
    assert not pnpgen.build(card_game([{"image": "none.png"}])).ok
    assert all(path.read_bytes() == data for path, data in before.items())


def test_nothing_outside_the_folder_is_removed():
    cuts = build(card_game(FRONT), cut_files=True).path("cuts")
    shutil.copy(cuts, "mine.svg")
    record = json.loads((path := Path("output/game", RECORD)).read_text())
    files = record["written"]["game-en-a4"]
    files["../../mine.svg"] = files[f"{cuts.parent.name}/{cuts.name}"]
    path.write_text(json.dumps(record))
    build("game")
    assert (cuts.exists(), Path("mine.svg").exists()) == (False, True)
