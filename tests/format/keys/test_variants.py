import polib

import pnpgen
from effects import effect_of, rect, text
from support import build, card_game, only, run

ITEMS = [
    {"id": "imp", "count": 3, "cost": 1, "duel": 2},
    {"id": "elf", "count": 2, "cost": 3, "duel": 0},
    {"id": "orc", "count": 0, "cost": 2, "duel": 1},
]


def duel(*checks, **change):
    game = {"variants": {"duel": {"deck": change}}, "checks": list(checks)}
    return card_game([rect()], ITEMS, game=game)


def printed(game, **flags):
    return [face["item"] for face in build(game, only="deck", **flags).faces("front")]


@effect_of("game", "variants")
@effect_of("variant", "where")
def test_a_variant_keeps_the_items_that_it_picks():
    game = duel(where={"cost": {"min": 2}})
    assert printed(game, variant="duel") == ["elf"] * 2
    assert printed(game) == ["imp"] * 3 + ["elf"] * 2


@effect_of("variant", "count")
def test_a_variant_counts_by_a_field_or_by_a_number():
    assert printed(duel(count="Duel"), variant="duel") == ["imp", "imp", "orc"]
    assert printed(duel(count=1), variant="duel") == ["imp", "elf"]


@effect_of("check", "variant")
def test_a_check_is_of_one_variant_or_of_the_whole_game():
    five = {"of": "deck", "count": 5}
    game = duel(five, five | {"variant": "duel"}, count=1)
    result = pnpgen.check(game)
    assert [(v.variant, v.found) for v in result.checks] == [("", "5"), ("duel", "2")]
    assert "in the variant 'duel'" in only(result, "check-failed").message
    assert pnpgen.build(game, only="deck").ok
    assert not pnpgen.build(game, variant="duel").files


@effect_of("check", "mean")
def test_mean():
    checks = [{"of": "deck", "mean": {"cost": {"max": most}}} for most in (1.8, 1.7)]
    result = pnpgen.check(duel(*checks))
    assert [(v.ok, v.found) for v in result.checks] == [(True, "1.8"), (False, "1.8")]
    assert "elf ×2, imp ×3" in only(result, "check-failed").hint


@effect_of("game", "version")
def test_version():
    built = build(card_game([text("v${game.version}")], game={"version": "0.30"}), only="deck")
    assert built.manifest["version"] == "0.30"
    assert "v0.30" in built.sheets.text() and "Test · 0.30 · en" in built.sheets.text()


def test_a_variant_is_named_on_its_sheets_by_its_title_in_their_language():
    game = card_game([rect()], ITEMS, game={"variants": {"duel": {"title": "Only we two"}}})
    assert "Only we two" in build(game, variant="duel").sheets.text()
    run("translate", game, "de")
    catalogue = polib.pofile(f"{game}/locales/de.po")
    for entry in catalogue.untranslated_entries():
        entry.msgstr = entry.msgid.replace("Only we two", "Nur wir zwei")
    catalogue.save()
    assert "Nur wir zwei" in build(game, variant="duel", lang="de").sheets.text()
