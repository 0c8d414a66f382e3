"""A value knows where it starts and ends in its file."""

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.importers.load import read_start
from support import write_game
from workbooks import read_grid


def written(source, value):
    _, line, column, _, _, end_line, end_column = value.place
    lines = source.split("\n")[line - 1 : end_line]
    lines[-1] = lines[-1][: end_column - 1]
    return "\n".join(lines)[column - 1 :]


def test_in_yaml():
    source = 'title: Árvíz 😀 # a remark\nbox: [1, "2 mm", {a: b}]\nrules: "one\n  two"\n'
    root = read_start(Folder(write_game(source)), "game.yaml", Report())
    values = root["title"], root["box"], root["box"][1], root["box"][2], root["rules"]
    assert [written(source, value) for value in values] == [
        "Árvíz 😀",
        '[1, "2 mm", {a: b}]',
        '"2 mm"',
        "{a: b}",
        '"one\n  two"',
    ]


def test_in_a_csv_file():
    source = 'name,text,cost\nImp,"Say ""hi"",\nthen go",3\n'
    folder = Folder(write_game("", {"cards.csv": source}))
    _, row = read_grid(folder, "cards.csv", Report())
    assert [written(source, cell) for cell in row] == ["Imp", '"Say ""hi"",\nthen go"', "3"]
