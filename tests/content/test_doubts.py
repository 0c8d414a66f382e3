"""Valid games that will hardly do what their authors meant."""

import pytest

from reading import bare, deck, read
from support import build, card_game, only, write_game


def game(items, layout="[{text: $effect}]", keys="", more="", files=None):
    text = f"components:\n  deck:\n    front: face\n    items: {items}\n    {keys}\n"
    return read(write_game(f"{text}layouts:\n  face: {layout}\n{more}", files))


@pytest.mark.parametrize("name", [":sword:", "{T}", "<x>", "big axe", "2x", "b", "I", "br", "a/"])
def test_a_name_that_no_tag_can_hold(name):
    found = only(deck("", more=f'icons: {{"{name}": a.svg}}'), "icon-name")
    assert "starts with a letter" in found.hint and found.place.line


def test_sound_icon_names():
    assert deck("", more="icons: {T: a.svg, big-axe_2: a.svg, tűz: a.svg, u: a.svg}").codes == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cuont", "count"),
        ("Counts", "count"),
        ("bakc", "back"),
        ("frnot", "front"),
        ("extend", "extends"),
    ],
)
def test_an_unused_field_that_is_nearly_a_reserved_key(typed, meant):
    for found in (
        game(f"[{{{typed}: 2}}]"),
        game("[{id: a}, {id: b}]", keys=f"defaults: {{{typed}: 2}}"),
        game("a.csv", files={"a.csv": f"name,{typed}\nImp,2\nElf,3\n"}),
    ):
        warning = only(found, "unused-field")
        assert warning.hint == f"did you mean '{meant}'?" and warning.place.line


@pytest.mark.parametrize("field", ["cost", "font", "black", "mount", "pack", "frost", "back2"])
def test_an_unused_word_is_no_slip(field):
    assert game(f"[{{{field}: 2}}]").codes == []


@pytest.mark.parametrize(
    "use",
    [
        {"layout": "[{text: $Cont}]"},
        {"layout": "[{shape: rect, unless: cont}]"},
        {"layout": "[{shape: rect, when: {id: $cont}}]"},
        {"more": "styles: {s: {size: $cont}}"},
        {"more": "checks: [{of: deck, unique: cont}]"},
        {"more": "links: {cont: t}\ntables: {t: [{id: 2}]}"},
        {"files": {"rules.md": "${total.deck.cont.2}"}},
    ],
)
def test_a_used_field_is_no_slip(use):
    assert game("[{cont: 2}]", **use).codes == []


@pytest.mark.parametrize(
    "case",
    [
        {"items": "[{effect: [Action]}, {effect: Pass}]"},
        {"items": "[{id: a}]", "keys": "defaults: {Effect: [Action]}"},
        {"items": "[{x: [Action]}]", "layout": "[{use: b, with: {y: $x}}]\n  b: [{text: Do $y}]"},
        {"items": "[{x: {y: [Action]}}]", "layout": '[{text: "${x.y}"}]'},
        {
            "items": "[{x: a}]",
            "layout": '[{text: "${x.y}"}]',
            "more": "links: {x: t}\ntables: {t: [{id: a, y: [Action]}]}",
        },
    ],
)
def test_brackets_that_will_not_print(case):
    found = only(game(**case), "lost-brackets")
    assert "'[Action]'" in found.message and found.place.line


@pytest.mark.parametrize(
    "case",
    [
        {"items": '[{effect: "[Action]"}]'},
        {"items": "[{effect: [a]}, {effect: [a, b]}]"},
        {"items": "[{effect: Pass, tags: [a]}]"},
        {"items": "\n      - effect:\n        - a"},
        {"items": "a.json", "files": {"a.json": '[{"effect": ["a"]}]'}},
        {"keys": "lists: effect"},
        {"layout": "[{text: $effect}, {repeat: $effect, elements: []}]"},
        {"layout": '[{text: "$effect ${effect.1}"}]'},
        {"layout": "[]\n  other: [{text: $effect}]"},
    ],
)
def test_lists_that_are_meant(case):
    assert game(**{"items": "[{effect: [a]}]"} | case).codes == []


def test_brackets_in_a_bare_table():
    assert bare("- {name: Imp, text: [Action]}\n", "a.yaml").codes == ["lost-brackets"]
    assert bare("- {name: Imp, x: [a]}\n- {name: Elf, x: [a, b]}\n", "a.yaml").codes == []


@pytest.mark.parametrize("name", ["Rules.md", "RULES.MD"])
def test_the_rules_in_any_letter_case(name):
    built = build(card_game([], files={name: "Roll twice.", "rules.txt": "Old."}))
    assert "Roll twice." in built.pdf("rules").text()


@pytest.mark.parametrize(
    "name", ["rules.txt", "Rules.md.txt", "rules.markdown", "rulebook.md", "rule.md", "ruels.md"]
)
def test_rules_under_another_name(name):
    assert "Roll twice." in build(card_game([], files={name: "Roll twice."})).pdf("rules").text()


def test_a_game_may_say_that_such_a_file_is_not_its_rules():
    game = card_game([], files={"rules.txt": "Secret."}, game={"allow": "rules-name"})
    assert "Secret" not in build(game).pdf("rules").text()


def test_of_two_such_files_the_one_that_is_not_read_is_named():
    found = only(deck("", {"rules.txt": "Old.", "rulebook.md": "New."}), "rules-name")
    assert found.message.startswith("'rules.txt' is not read")


def test_files_that_are_not_the_rules():
    files = {
        "rules.txt": "name,text\nImp,Roar\n",
        "roles.md": "",
        "rules.png": "",
        "rules/a.md": "",
    }
    assert deck("items: rules.txt", files).codes == []
