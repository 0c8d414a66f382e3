import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

import pnpgen
from drawn_pdfs import NAVY, Sheets, color
from pnpgen.commands.new import start_from
from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.format.reading import Column, Reading, Tab
from reading import file
from support import Pdf, build, codes, expect, image_bytes, near, run, run_json

TOO_LONG = "Name,Text\nImp," + "Draw a card. " * 400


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


def picture(name, fill):
    return file(image_bytes(Image.new("RGB", (744, 1039), fill)), name)


def table():
    picture("elsewhere/art/imp.png", "red")
    file("Name,Qty,Picture\nImp,2,imp.png\n", "deck/deck.csv")
    return "deck/deck.csv", ["--pictures", "elsewhere/art", "--template", "fable"]


def folder():
    picture("deck/imp.png", "red"), picture("deck/elf.png", "lime")
    return "deck", []


def pdf():
    Path("deck").mkdir()
    return Sheets(name="deck/deck.pdf").grid(map(color, range(9))).saved(), []


@pytest.mark.parametrize("target", ["mine", "deck"])
@pytest.mark.parametrize("source", [table, folder, pdf])
def test_what_lies_outside_comes_along_and_the_game_prints_the_same(source, target):
    name, flags = source()
    flags += ["--back", str(picture("elsewhere/blue.png", NAVY))]
    bare = build(name, flags=flags).faces()
    run_json("new", target, "--from", name, *flags)
    Path("elsewhere").rename("gone")
    built = build(target)
    assert built.faces() == bare
    assert near(built.picture(built.faces("back")[0]), NAVY).mean() > 0.95


def test_the_reading_has_a_line_for_each_column():
    table = file('Name,Qty,"no: #1, {x}"\nImp,2,3\n')
    run_json("new", "mine", "--from", table)
    text = Path("mine/game.yaml").read_text("utf-8")
    assert "\n        - {header: Name, role: title}\n        - {header: Qty, role: count}\n" in text
    assert yaml.safe_load(text)["reading"]["tabs"][0]["columns"][2]["header"] == "no: #1, {x}"
    assert Path("mine/deck.csv").read_bytes() == table.read_bytes()


def errors_of(*words):
    said = run_json(*words, status=1)["diagnostics"]
    return [found for found in said if found["severity"] == "error"]


def test_what_would_stop_a_build_stops_new():
    expect("text-overflow")
    table = file(TOO_LONG)
    assert errors_of("new", "mine", "--from", table) == errors_of("build", table) != []
    assert not Path("mine").exists()


def test_so_do_the_rules_in_its_own_folder():
    expect("missing-file")
    table, _ = file("Name\nImp\n", "deck/deck.csv"), file("![](lost.png)", "deck/rules.md")
    assert [Path(e["file"]).name for e in errors_of("new", "deck", "--from", table)] == ["rules.md"]
    assert run_json("new", "mine", "--from", table)["ok"]


def test_the_app_may_have_it_written_anyway():
    reading = pnpgen.load(file(TOO_LONG)).reading
    made = start_from(Path("mine"), reading, Folder(Path()), "Mine", Report(), anyway=True)
    assert codes(made) == codes(pnpgen.check("mine")) == ["text-overflow"]


def test_a_game_may_start_from_a_given_reading():
    file("Name,Cost\nImp,7\n")
    tab = Tab("imps", columns=(Column("Name", "title"), Column("Cost", "count")))
    reading = Reading("deck.csv", tabs=(tab,), template="thrifty")
    start_from(Path("mine"), reading, Folder(Path()), "Imps", Report())
    assert [(c.id, c.total) for c in pnpgen.count("mine").components] == [("imps", 7)]


def test_a_game_that_is_there_is_refused_before_any_question():
    run_json("new", "mine")
    table = file("Name,Amount\nSmall loan,5\nBig loan,20\n")
    assert [found["code"] for found in errors_of("new", "mine", "--from", table)] == ["exists"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [("--size tarot", "name one with --from"), ("--template nope", "one of: starter")],
)
def test_without_a_source_only_a_template_is_taken(flags, said):
    result = run("new", "mine", *flags.split())
    assert (result.exit_code, said in result.stderr) == (2, True)
