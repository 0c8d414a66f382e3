import pytest

from pnpgen.commands.reading import read_game
from reading import bare, deck, file, read
from support import only, run, write_game
from workbooks import xlsx

GAME = "components: {deck: {front: face}}\nlayouts: {face: []}\n"


def test_a_game_is_a_folder_a_file_or_a_bundled_name():
    folder = write_game(GAME, {"other.yml": GAME}, "My Game")
    names = [read_game(game).name for game in (folder, folder / "game.yaml", folder / "other.yml")]
    assert names == ["my-game", "my-game", "other"]
    assert read_game("under-the-leaves").components


def test_what_is_no_game_says_so():
    file("", "empty/notes.md")
    assert "did you mean 'under-the-leaves'" in only(read("under-the-leafs"), "no-game").hint
    for path in ("empty", "empty/notes.md", file("", "a.yaml"), file("Hello", "b.yaml"), "a\0b"):
        assert read(path).codes == ["no-game"]


def test_a_newer_format_is_the_only_complaint():
    found = read(write_game("format: 2\nnovelty: yes"))
    assert found.codes == ["newer-format"]


def test_every_section_may_be_a_file():
    files = {
        "parts/all.yaml": "deck: parts/deck.yaml",
        "parts/deck.yaml": "front: face\nitems: parts/items.yml",
        "parts/items.yml": "- {school: fire, count: 2}",
        "face.json": '[{"shape": "rect"}]',
        "schools.csv": "ID;Color;Qty\nfire;red;9\n",
        "checks.yaml": "- {of: deck, count: 2}",
    }
    game = """
        components: parts/all.yaml
        layouts: {face: face.json}
        tables: {schools: schools.csv}
        links: {school: schools}
        checks: checks.yaml
    """
    found = read(write_game(game, files))
    assert (found.copies, found.column("school.color"), found.diagnostics) == ([2], ["red"], ())
    assert found.items[0].place.file.endswith("items.yml")


def test_errors_come_all_at_once_each_with_a_place_and_a_hint():
    game = """
        titel: Duel
        components:
          deck:
            kind: crad
            size: pokr
            front: fase
            items: [{id: a, count: two}, {id: b}, {id: b}, just text]
          die: {kind: die, faces: [1, 2], front: face, holds: deck}
        layouts:
          face:
            - {text: Hi, box: [1, 2, 3], size: big, style: loud}
            - {txet: Hi}
            - {shape: rect, fill: reddish}
        checks: {of: deck}
    """
    found = read(write_game(game))
    assert {entry.place.line for entry in found.diagnostics} == {1, 4, 5, 6, 7, 8, 11, 12, 13, 14}
    assert all(entry.hint and entry.place.column for entry in found.diagnostics)


def test_unreadable_files_do_not_hide_other_errors():
    game = """
        titel: Duel
        components:
          a: {items: card.csv}
          b: {items: broken.yaml}
          c: {items: Imp}
        layouts: lost.yaml
    """
    found = read(write_game(game, {"cards.csv": "", "broken.yaml": "- [a"}))
    assert found.codes == [
        "missing-file",
        "missing-file",
        "yaml-syntax",
        "bad-value",
        "unknown-key",
    ]
    assert found.diagnostics[1].hint == "did you mean 'cards.csv'?"


@pytest.mark.parametrize(
    "keys", ["items: {a: 1}", "defaults: [1]", "size: [1]", "product: 3", "sheet: [a]", "kind: {}"]
)
def test_wrong_types(keys):
    found = only(deck(keys), "bad-value")
    assert found.place.line == 4 and found.message.startswith("expected ")


def test_a_file_that_includes_itself_ends():
    assert read(write_game("components: game.yaml")).codes == ["unknown-key", "missing-key"]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("tidy: {}\nitems: a.yaml", "bad-value"),
        ("sheet: all\ntidy: {}\nitems: a.xlsx", "unknown-sheet"),
        ("tidy: {count: Copies}\nsheet: Imps\nitems: a.xlsx", "unknown-column"),
    ],
)
def test_what_cannot_be_tidied_is_an_error_at_its_key(keys, code):
    book = xlsx(dict.fromkeys(["Imps", "Elves"], (["Name", "Qty"], ["Imp", 2])))
    found = only(deck(keys, {"a.yaml": "- {name: Imp}", "a.xlsx": book.read_bytes()}), code)
    assert (found.place.file.endswith("game.yaml"), found.place.line) == (True, 4)


def test_a_mistyped_game_is_not_taken_for_a_table():
    assert "unknown-key" in bare("componets: {a: {}}\nlayouts: {}", "duel.yaml").codes


def test_an_error_is_printed_with_its_line():
    result = run("count", file("name,count\nImp,two\n"))
    assert result.exit_code == 1
    assert "deck.csv:2:5: error[bad-value]" in result.stderr and "Imp,two" in result.stderr


@pytest.mark.parametrize(("name", "text"), [("a.csv", "name,count\n"), ("a.yaml", "")])
def test_a_file_that_lists_nothing_is_a_warning(name, text):
    assert deck(f"items: {name}", {name: text}).codes == ["empty-file"]
