import pytest

from reading import bare
from support import only


@pytest.mark.parametrize(
    "source",
    [
        "- {name: Imp, count: 2}\n- {name: Elf}",
        "- {Name: Imp, Qty: 2}\n- {name: Elf, qty: 1}\n-",
        "title: Duel\ncards:\n  - {name: Imp, count: 2}\n  - Elf",
        "Imp: {count: 2}\nElf: {cost: 1}",
        "- Imp: {count: 2}\n- Elf: {cost: 1}",
        "demons: [{name: Imp, count: 2}]\nfolk: [Elf]",
        '[{"name": "Imp", "count": 2}, {"name": "Elf", "cost": null}]',
    ],
)
def test_shapes_of_yaml(source):
    found = bare(source, "deck.yaml")
    assert (found.column("name"), found.copies, found.codes) == (["Imp", "Elf"], [2, 1], [])


def test_nested_values_become_columns():
    found = bare("- {name: Imp, stats: {atk: 1}, tags: [a, b], text: ~}", "deck.yaml")
    assert found.items[0].fields == {"name": "Imp", "stats atk": "1", "tags": "a, b", "text": ""}


def test_a_list_gives_its_name_to_the_cards_without_a_group():
    found = bare("demons: [{name: Imp, Group: big}]\nfolk: [Elf]\nOrc: {cost: 1}", "deck.yaml")
    assert (found.column("group"), found.codes) == (["big", "folk"], [])
    assert "'Orc'" in only(found, "row-left-out").message


def test_a_deck_list():
    found = bare("4 Bolt\n2x Giant Growth\nForest x3\nJoker\n", "deck.txt")
    assert found.column("name") == ["Bolt", "Giant Growth", "Forest", "Joker"]
    assert found.copies == [4, 2, 3, 1]


@pytest.mark.parametrize(("source", "name"), [("[]", "a.yaml"), ("name,count\n", "a.csv")])
def test_no_cards(source, name):
    assert bare(source, name).codes == ["empty-table"]


@pytest.mark.parametrize(
    "source",
    [
        "// River\n\n// 4 Main\n4 Otter, Old\nSB: 2 Fire // Ice\n",
        "Deck\n4 Otter, Old\n\nSideboard\n2 Fire // Ice # spare\n",
        "Beasts (4)\n- 4x Otter, Old\nSpells: 2\nFire // Ice x2\n6 cards\n",
    ],
)
def test_deck_lists(source):
    found = bare(source, "deck.txt")
    assert found.column("name")[:2] == ["Otter, Old", "Fire // Ice"]
    assert (found.copies[:2], found.codes) == ([4, 2], [])


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("3 X Factor", [(3, "X Factor")]),
        ("3 x Orc", [(3, "Orc")]),
        ("Orc 3X", [(3, "Orc")]),
        ("**Orc** x3", [(3, "**Orc**")]),
        ("**Sideboard**", []),
        ("Total: 6", []),
        ("Rat x1000", [(1000, "Rat")]),
    ],
)
def test_doubtful_lines_of_a_deck_list(line, card):
    found = bare(f"4 Imp\n2 Elf\n{line}\n", "deck.txt")
    assert list(zip(found.copies, found.column("name"), strict=True))[2:] == card
    assert found.codes == []


def test_an_unquoted_colour_stops_a_bare_list_too():
    found = bare("- title: Imp\n  ink: #000000\n", "deck.yml")
    assert (found.copies, only(found, "unquoted-color").severity) == ([1], "error")
