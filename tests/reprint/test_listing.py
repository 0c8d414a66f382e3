"""Stamps, the fields that a manifest keeps, and the list of changes."""

import json
from pathlib import Path

import polib
import pytest

import pnpgen
from support import build, card_game, run, run_json

FRONT = [
    {"text": "$name", "box": [5, 5, 53, 10]},
    {"text": "$cost $rule", "box": [5, 20, 53, 55], "size": 6},
]
STAMP = {"text": "v${game.version}", "box": [5, 78, 53, 6], "stamp": True}
IMP = {"name": "Imp", "cost": 1, "rule": "Draw a card.", "count": 3}
ELF = {"name": "Elf", "cost": 2, "rule": "Gain 1 gold.", "count": 2}
ORC = {"name": "Orc", "cost": 5, "rule": "Roar."}


def printed(items, front=FRONT, since=None, files=None, **game):
    since = since and since.path("manifest")
    return build(card_game(front, items, files=files, game=game), changed_since=since)


def told(built):
    return [(c.name, c.change, c.take_out, c.put_in, c.fields) for c in built.result.changes]


def words(built):
    return " ".join(built.pdf("changes").text().split())


@pytest.mark.parametrize(
    "stamp",
    [
        STAMP,
        STAMP | {"rotate": 3, "shadow": {"blur": 0}},
        {"group": [STAMP], "opacity": 0.5, "shadow": {"blur": 0}},
    ],
)
def test_a_reprint_ignores_stamps_in_the_rules_too_and_prints_the_new_one(stamp):
    files = {"rules.md": "# Rules\n\n![](piece:deck/imp)"}
    old = printed([IMP, ELF], [*FRONT, stamp], files=files, version="1")
    new = printed([IMP, ELF | {"cost": 3}], [*FRONT, stamp], old, version="22")
    assert told(new) == [("Elf", "changed", 2, 2, {"cost": ("2", "3")})]
    assert "v1" in old.pdf("rules").text() and "v22" in new.sheets.text()
    assert "rules" not in [file.role for file in new.result.files]
    assert "1 → 22" in words(new)


@pytest.mark.parametrize("version", ["1", "2"])
def test_making_a_printed_element_a_stamp_reprints_nothing(version):
    old = printed([IMP, ELF], [*FRONT, STAMP | {"stamp": False}], version="1")
    new = printed([IMP, ELF | {"cost": 3}], [*FRONT, STAMP], old, version=version)
    assert [change.name for change in new.result.changes] == ["Elf"]
    assert not printed([IMP, ELF | {"cost": 3}], [*FRONT, STAMP], new, version="3").result.files


def test_cards_that_differ_only_in_their_stamps_each_show_their_own():
    game = card_game([STAMP | {"text": "$name"}], [IMP, ELF])
    text = build(game).sheets.text()
    assert (text.count("Imp"), text.count("Elf")) == (3, 2)
    assert len([f for f in pnpgen.export("png", game).files if f.role == "image"]) == 2


def test_a_manifest_keeps_what_is_printed_and_nothing_else():
    front = [
        {"text": "$name ${stats.attack} ${side.motto}", "box": [5, 5, 53, 10]},
        {"shape": "rect", "box": [5, 20, 5, 5], "when": "flag"},
        {"text": "$notes", "box": [5, 30, 50, 9], "when": {"name": "Elf"}},
        {"text": "${= signed(luck) if idea else ''}", "box": [5, 50, 50, 9]},
    ]
    item = {"name": "Imp", "count": 2, "side": "red", "stats": {"attack": 4, "why": "secret 1"}}
    item |= {"flag": "secret 2", "notes": "secret 3", "idea": "secret 4", "luck": 2}
    tables = {"sides": [{"id": "red", "motto": "Go"}]}
    old = printed([item, ELF], front, tables=tables, links={"side": "sides"})
    text = old.path("manifest").read_text()
    fields = {"name": "Imp", "side": "red", "stats": "attack: 4", "luck": "2"}
    entry = {"component": "deck", "item": "imp", "count": 2, "fields": fields}
    assert json.loads(text)["items"][0] == entry and "secret" not in text


def test_a_bare_table_keeps_its_columns_but_for_those_with_no_role():
    Path("a.csv").write_text("Name,Text,Range,Plan\nImp,Draw a card.,far,secret\nElf,Hide.,near,x")
    text = build("a.csv", column=["Plan=none", "Range=text"]).path("manifest").read_text()
    fields = {"Name": "Imp", "Text": "Draw a card.", "Range": "far"}
    assert json.loads(text)["items"][0]["fields"] == fields


def test_each_kind_of_change_is_listed_in_the_games_order():
    old = printed([IMP, ELF, ORC])
    items = [{"name": "Bat"}, IMP | {"count": 1}, ELF | {"name": "Fairy"}]
    new = printed(items, since=old)
    gone = {"name": ("Orc", None), "cost": ("5", None), "rule": ("Roar.", None), "count": (1, 0)}
    assert told(new) == [
        ("Bat", "added", 0, 1, {"name": (None, "Bat"), "count": (0, 1)}),
        ("Imp", "changed", 2, 0, {"count": (3, 1)}),
        ("Fairy", "changed", 2, 2, {"name": ("Elf", "Fairy")}),
        ("Orc", "removed", 1, 0, gone),
    ]
    for part in ("Take out: 5 · Put in: 3", "copies: 3 → 1", "name: Elf → Fairy", "5 · Roar."):
        assert part in words(new)


def test_the_command_gives_names_and_json():
    since = "--changed-since", printed([IMP, ELF]).path("manifest")
    game = card_game(FRONT, [IMP, ELF | {"cost": 4}])
    assert "changed   Elf (cost): take out 2, put in 2" in run("build", game, *since).stdout
    (change,) = run_json("build", game, *since)["changes"]
    wanted = {"component": "deck", "item": "elf", "change": "changed"}
    assert change.items() >= (wanted | {"fields": {"cost": ["2", "4"]}}).items()


def test_a_chain_of_reprints_keeps_the_values_even_if_one_only_takes_out():
    second = printed([IMP, ELF], since=printed([IMP, ELF, ORC]))
    assert [file.role for file in second.result.files] == ["changes", "manifest"]
    third = printed([IMP | {"cost": 9}, ELF], since=second)
    assert told(third) == [("Imp", "changed", 3, 3, {"cost": ("1", "9")})]


def test_a_row_that_is_gone_is_not_taken_for_the_one_that_has_its_number():
    rows = [{"rule": rule} for rule in ("One", "Two", "Three")]
    front = [{"text": "$rule", "box": [5, 5, 53, 10]}]
    (change,) = printed(rows[1:], front, printed(rows, front)).result.changes
    assert (change.change, change.fields["rule"]) == ("removed", ("One", None))


def test_a_manifest_without_values_still_gives_a_list():
    old = printed([IMP, ELF])
    manifest = json.loads(old.path("manifest").read_text())
    del manifest["items"]
    old.path("manifest").write_text(json.dumps(manifest))
    new = printed([IMP, ELF | {"cost": 4}], since=old)
    assert told(new) == [("Elf", "changed", 2, 2, {})]
    assert "These look different" in words(new)


def test_a_new_layout_for_a_whole_deck_takes_one_page():
    items = [ORC | {"name": f"Orc {number}"} for number in range(120)]
    new = printed(items, [*FRONT, {"shape": "rect", "box": [5, 80, 5, 3]}], printed(items))
    assert len(new.pdf("changes")) == 1 and "All of them look different" in words(new)


def test_a_long_text_shows_what_differs_and_markup_does_not_show():
    rule = "Then wait a while. " * 30 + "Gain <b>%s</b> gold if a < b."
    new = printed([ELF | {"rule": rule % 7}], since=printed([ELF | {"rule": rule % 1}]))
    assert "Gain 1 gold if a < b. → …" in words(new) and "<b>" not in words(new)


@pytest.mark.parametrize(("language", "title"), [("de", "Herausnehmen: 2"), ("lv", "Take out: 2")])
def test_the_page_is_in_the_games_language_if_pnpgen_has_it(language, title):
    old = printed([ELF], language=language)
    assert title in words(printed([ELF | {"cost": 4}], since=old, language=language))


def test_a_whole_catalogue_needs_no_words_for_the_page_and_its_values_are_translated():
    def translated(rule, since=None):
        game = card_game(FRONT, [ELF | {"rule": rule}])
        run("translate", game, "lv")
        po = polib.pofile("game/locales/lv.po")
        for entry in po:
            entry.msgstr, entry.flags = entry.msgid.replace("gold", "zelts"), []
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural)
        assert "What has changed" not in str(po)
        po.save()
        return build(game, lang="lv", changed_since=since and since.path("manifest"))

    new = translated("Gain 2 gold.", translated("Gain 1 gold."))
    assert "rule: Gain 1 zelts. → Gain 2 zelts." in words(new)


def test_numbered_copies_are_one_entry():
    front = [{"text": "$name ${item.copy}", "box": [5, 5, 53, 10]}]
    new = printed([IMP | {"count": 1}, ELF | {"count": 4}], front, printed([IMP, ELF], front))
    assert told(new) == [
        ("Imp", "changed", 2, 0, {"count": (3, 1)}),
        ("Elf", "changed", 0, 2, {"count": (2, 4)}),
    ]


def test_printing_only_some_copies_changes_no_count():
    since = printed([IMP, ELF]).path("manifest")
    new = build(card_game(FRONT, [IMP | {"cost": 2}, ELF]), changed_since=since, only="deck/imp:1")
    assert [change.fields for change in new.result.changes] == [{"cost": ("1", "2")}]
