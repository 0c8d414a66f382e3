"""`reading`, and what a game says beside it. The tests of importers/ have each of its keys."""

import pytest

import pnpgen
from effects import effect_of
from support import build, codes, write_game

GAME = """
reading:
  source: cards.csv
  decks:
    - {name: foes, size: [70, 120]}
    - {name: pals}
  tabs:
    - deck: foes
      columns:
        - {header: Name, role: title}
        - {header: Cost, role: count}
    - {deck: pals, columns: [{header: Name, role: title}, {header: Cost, role: none}]}
  colours: [{of: imp, colour: red}]
layouts:
  card: [{text: $title, box: [5, 5, 50, 20]}]
  dot: [{shape: rect, fill: red}]
"""


def game(more="", old="", new=""):
    return write_game(GAME.replace(old, new) + more, {"cards.csv": "Name,Cost\nImp,3\n"})


def totals(path):
    return [(component.id, component.total) for component in pnpgen.count(path).components]


@effect_of("game", "reading")
def test_reading():
    built = build(game(), only="foes")
    assert [sorted(face["box"][2:]) for face in built.faces()] == [[70, 120]] * 3
    assert built.sheets.text().count("Imp") == 3


def test_a_game_adds_keys_to_a_deck_and_components_of_its_own():
    more = "components:\n  coins: {kind: token, size: 20, front: dot}\n  foes: {size: [50, 50]}\n"
    assert totals(game(more)) == [("foes", 3), ("pals", 1), ("coins", 1)]
    assert build(game(more), only="foes").faces()[0]["box"][2:] == [50, 50]


@pytest.mark.parametrize("more", ["components:\n", "components:\n  foes:\n"])
def test_a_key_that_says_nothing_takes_nothing_away(more):
    assert totals(game(more)) == [("foes", 3), ("pals", 1)]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("cards.csv", "card.csv", "missing-file", 2),
        ("cards.csv", "cards.pdf", "missing-file", 2),
        ("cards.csv", "../cards.csv", "outside-game", 2),
        ("source: cards.csv", "source:", "bad-value", 2),
        ("[70, 120]", "[70]", "bad-value", 4),
        ("{name: pals}", "{name: pals, back: lost.png}", "missing-file", 5),
        ("deck: foes", "deck: fose", "unknown-deck", 7),
        ("role: count", "role: cuont", "bad-value", 10),
        ("colour: red", "colour: reed", "bad-value", 12),
    ],
)
def test_a_fault_is_one_error_at_its_place(old, new, code, line):
    checked = pnpgen.check(game("", old, new))
    assert codes(checked) == [code]
    assert (checked.diagnostics[0].place.file[-9:], checked.diagnostics[0].place.line) == (
        "game.yaml",
        line,
    )
