"""`--changed-since` writes the rulebook again when, and only when, it would read differently."""

import json
from pathlib import Path

import pytest

from support import build, card_game, codes, only

FRONT = [{"text": "$name", "box": [5, 5, 53, 10]}]
BACK = [{"shape": "rect", "fill": "navy"}]
IMP = {"id": "imp", "name": "Imp", "count": 3}


def test_changed_rules_are_named():
    old = build(card_game(FRONT, [IMP], files={"rules.md": "Draw one."})).path("manifest")
    Path("game/rules.md").write_text("Draw two.")
    assert "rules.md" in only(build("game", changed_since=old).result, "rules-changed").place.file


def ruled(value=1, count=3, color="red", art="red", more=""):
    """A game whose rules show a table's value, a total, a layout, a picture and a piece."""
    rules = "Score ${tables.points.win.value} of ${total.deck}.\n\n"
    files = {
        "rules.md": f'{rules}![](layout:plan "20x20") ![](art.svg) ![](piece:deck#back){more}',
        "art.svg": f'<svg viewBox="0 0 9 9"><circle r="5" fill="{art}"/></svg>',
    }
    keys = {
        "tables": {"points": [{"id": "win", "value": value}]},
        "layouts": {"front": FRONT, "back": BACK, "plan": [{"shape": "rect", "fill": color}]},
    }
    return card_game(FRONT, [IMP | {"count": count}], BACK, files, keys)


@pytest.mark.parametrize("first", [{}, {"sides": "fronts"}])
@pytest.mark.parametrize(
    "change", [{"value": 2}, {"count": 2}, {"color": "blue"}, {"art": "blue"}, {"more": " Go."}]
)
def test_changed_rules_are_written_once(change, first):
    old = build(ruled(), **first).path("manifest")
    built = build(ruled(**change), changed_since=old)
    listed = ["changes"] if "count" in change else []
    assert [file.role for file in built.result.files] == [*listed, "manifest", "rules"]
    assert codes(built.result, "note") == ["rules-changed"]
    text = built.pdf("rules").text()
    assert f"Score {change.get('value', 1)} of {change.get('count', 3)}." in text
    assert "One sheet of A4" in text  # for the whole game
    again = build("game", changed_since=built.path("manifest")).result
    assert (again.files, codes(again, "note")) == ((), ["no-changes"])


@pytest.mark.parametrize(
    "options", [{"paper": "letter", "margin": 20}, {"sides": "fold", "bleed": 2}, {"ink": "low"}]
)
def test_print_options_and_comments_do_not_change_the_rules(options):
    old = build(ruled()).path("manifest")
    result = build(ruled(more="<!-- new -->"), changed_since=old, **options).result
    assert "rules-changed" not in codes(result, "note")


def test_a_changed_translation_changes_the_rules():
    def game(word):
        catalogue = f'msgid "Test"\nmsgstr "T"\n\nmsgid "Go"\nmsgstr "{word}"\n'
        return card_game(BACK, files={"rules.md": "Go", "locales/hu.po": catalogue})

    old = build(game("Menj"), lang="hu").path("manifest")
    assert "Indulj" in build(game("Indulj"), lang="hu", changed_since=old).pdf("rules").text()


def test_rules_that_a_partial_reprint_leaves_out_are_still_due():
    old = build(ruled()).path("manifest")
    part = build(ruled(count=4), changed_since=old, only="deck")
    assert "rules" not in [file.role for file in part.result.files]
    assert "of 4." in build("game", changed_since=part.path("manifest")).pdf("rules").text()


@pytest.mark.parametrize(("change", "files"), [({}, 0), ({"more": "Go."}, 2), ({"count": 2}, 3)])
def test_a_manifest_without_the_look_of_the_rules(change, files):
    manifest = build(ruled()).manifest
    del manifest["rules_look"]
    Path("old.json").write_text(json.dumps(manifest))
    assert len(build(ruled(**change), changed_since="old.json").result.files) == files


def test_a_renamed_game_has_not_changed():
    old = build(ruled()).path("manifest")
    assert not build(Path("game").rename("other"), changed_since=old).result.files
