import json
from pathlib import Path

import pytest

from support import Pdf, run, run_json


def test_new_writes_a_game_that_builds_and_names_its_schema():
    run_json("new", "mine")
    assert run_json("build", "mine")["diagnostics"] == []
    line = Path("mine/game.yaml").read_text("utf-8").split("\n")[0]
    schema = json.loads(Path("mine", line.partition("$schema=")[2]).read_text("utf-8"))
    assert schema == json.loads(run("schema").stdout)


@pytest.mark.parametrize("name", ["game.yaml", "rules.md", "art/star.svg"])
def test_new_never_overwrites(name):
    path = Path("mine", name)
    path.parent.mkdir(parents=True)
    path.write_text("mine")
    assert run("new", "mine").exit_code == 1
    assert [found for found in Path("mine").rglob("*") if found.is_file()] == [path]
    assert path.read_text() == "mine"


def test_new_copies_a_bundled_game():
    run_json("new", "mine", "--from", "musketeers-rivals")
    assert run_json("count", "mine") == run_json("count", "musketeers-rivals")
    assert Path("mine/locales/hu.po").is_file()


def test_new_turns_a_table_into_a_game():
    Path("deck.csv").write_text("Name,Qty,Cost\nImp,2,1\nElf,3,4\n")
    run_json("new", "mine", "--from", "deck.csv")
    assert "layouts:" in Path("mine/game.yaml").read_text("utf-8")
    assert Pdf(run_json("build", "mine")["files"][0]["path"]).text().count("Elf") == 3
