from pathlib import Path

import pytest
from PIL import Image

from pnpgen.diagnostics import Problem, Report
from pnpgen.importers.choices import parse_reading
from pnpgen.importers.table.editable import editable_game
from reading import file, read
from support import build, image_bytes, run, run_json
from workbooks import xlsx

CARDS = "Name,Qty,Type,Cost,Power,Text\nImp,2,Beast,1,0,Draw a card.\nElf,1,Folk,,3,\n"


def made(path, **options):
    report = Report()
    files = editable_game(path, report, parse_reading(options))
    for name, data in files.items():
        file(data, f"new/{name}")
    return files, [found.code for found in report if found.severity != "note"]


def digests(game, expect=()):
    return [(face["item"], face["hash"]) for face in build(game, expect).faces()]


def test_the_table_is_kept_as_it_is_where_it_can_be():
    book = xlsx({"Notes": [["Soon"]], "Cards": [line.split(",") for line in CARDS.splitlines()]})
    for path in (file(CARDS), book):
        files, _ = made(path)
        assert list(files) == ["game.yaml", path.name] and files[path.name] == path.read_bytes()
        assert digests("new") == digests(path)
    assert b"# The numbers, as badges" in files["game.yaml"]


@pytest.mark.parametrize(
    ("name", "source", "warnings"),
    [
        ("a.csv", "Imp,3,Draw a card.\nElf,1,Pass.\n", ["no-header", "count-column-guessed"]),
        ("a.csv", "name,amount,back\nImp,3,Odd\nElf,3,Even\n", ["count-column-guessed"]),
        ("a.csv", "name;qty\nTűz;\nVíz;2\n".encode("cp1250"), ["guessed-encoding", "blank-count"]),
        ("a.yaml", "- {name: Imp, count: 2}\n- {name: Total, count: 2}", []),
        ("a.txt", "Apple\nA\n", ["no-header"]),
        ("a.csv", "id,name\n1,Imp\n1,Elf\n", []),
        ("a.yaml", "- {name: Imp, count: 2, stats: {atk: 1}}\n- {name: Total}\n- {name: Elf}", []),
    ],
)
def test_else_it_is_written_anew(name, source, warnings):
    files, said = made(path := file(source, name))
    assert said == warnings and path.name not in files
    assert digests("new") == digests(path, warnings)


def test_a_table_that_is_written_anew_holds_no_formula():
    files, _ = made(path := file("id,name,power\n1,=1+1,-2\n1,+2 gold,-\n"))
    assert files["cards.csv"].decode().splitlines()[1:] == ['1," =1+1",-2', '1," +2 gold",-']
    assert digests("new") == digests(path)


def test_a_flag_is_carried_over():
    made(file(CARDS), count_column="none")
    assert len(digests("new")) == 2


def test_pictures_come_along_and_a_missing_one_is_dropped():
    file(image_bytes(Image.new("RGB", (700, 500), "red")), "art/imp.png")
    files, said = made(path := file("name,art\nImp,imp\nElf,elf.png\n"))
    assert (sorted(files), said) == (["art/imp.png", "cards.csv", "game.yaml"], ["missing-file"])
    assert digests("new")[0] == digests(path, ["missing-file"])[0]


def test_a_game_is_no_table():
    with pytest.raises(Problem, match="no folder of its own"):
        made(file("components: {}", "duel.yaml"))


def test_a_tidy_copy_does_not_clash_with_the_table_beside_it():
    path = file("name;qty\nImp;\nElf;2\n", "mine/cards.csv")
    run_json("new", "mine", "--from", path)
    assert (read("mine").copies, read("mine").codes) == ([1, 2], [])


def test_catalogues_that_stay_behind_are_mentioned():
    file('msgid "Imp"\nmsgstr "Manó"\n', "locales/hu.po")
    assert "are not copied" in run("new", "mine", "--from", file(CARDS)).stderr
    assert "are not copied" not in run("new", ".", "--from", "deck.csv").stderr


def test_a_copy_of_a_game_has_all_that_it_can_print():
    for name in ("output/a.pdf", "art/output/a.png", "../secret/a.png"):
        file("", f"old/{name}")
    file("components: {}\r\n", "old/game.yml")
    try:
        for link, folder in {"icons": "art/output", "art/up": "..", "far": "../secret"}.items():
            Path("old", link).symlink_to(Path(folder), target_is_directory=True)
    except OSError:
        pytest.skip("this user may not make links")
    assert f"Edit {Path('new/game.yml')}," in run("new", "new", "--from", "old").stdout
    copied = {path.as_posix() for path in Path("new").rglob("a.*")}
    assert copied == {"new/art/output/a.png", "new/icons/a.png"}
    assert Path("new/game.yml").read_bytes().endswith(b".json\r\ncomponents: {}\r\n")
