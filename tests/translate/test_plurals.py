"""Each language's own forms, by the rule of its catalogue."""

import gettext
from pathlib import Path

import polib
import pytest

import pnpgen
from support import build, card_game, codes, run

POINTS = {"text": "$n point", "plural": "$n points", "number": "$n", "box": [5, 5, 50, 10]}
POLISH = ["$n punkt", "$n punkty", "$n punktów"]


def scores(element=POINTS, **keys):
    return card_game([element], [{"n": n} for n in (1, 2, 5, 12, 22)], **keys)


def fill(game, language, forms, rule=None):
    run("translate", game, language)
    po = polib.pofile(path := str(game / f"locales/{language}.po"))
    for entry in po:
        if entry.msgid_plural and not entry.msgctxt:
            entry.msgstr_plural = dict(enumerate(forms))
        elif not entry.msgid_plural:
            entry.msgstr = entry.msgid
    po.metadata["Plural-Forms"] = rule or po.metadata["Plural-Forms"]
    po.save(path)
    return po


@pytest.mark.parametrize(
    "element", [POINTS, {"text": "$n ${plural n: point; points}", "box": [5, 5, 50, 10]}]
)
def test_polish_has_three_forms(element):
    fill(game := scores(element), "pl", POLISH)
    assert "1 punkt 2 punkty 5 punktów 12 punktów 22 punkty" in build(game, lang="pl").sheets.text()


def test_the_rules_and_the_tools_own_words_have_forms_too():
    rules = {"rules.md": "Take ${total.deck} ${plural total.deck: card; cards}.\n"}
    game = card_game([{"shape": "rect"}], [{"count": 45}], files=rules)
    fill(game, "pl", [f"Weź ${{total.deck}} {word}." for word in ("kartę", "karty", "kart")])
    text = build(game, lang="pl").pdf("rules").text()
    assert "Weź 45 kart." in text
    assert "5 arkuszy" in text


@pytest.mark.parametrize(
    ("language", "numbers"),
    [("ja", [1]), ("fr", [0, 2]), ("ru", [21, 3, 11]), ("ar", [0, 1, 2, 3, 11, 100])],
)
def test_a_new_catalogue_has_its_languages_rule(language, numbers):
    run("translate", game := scores(), language)
    header = polib.pofile(str(game / f"locales/{language}.po")).metadata["Plural-Forms"]
    form_of = gettext.c2py(header.partition("plural=")[2].rstrip(";"))
    assert list(map(form_of, numbers)) == list(range(len(numbers)))


@pytest.mark.parametrize("rule", ["open('ran','w')", "n ** 99999999", "n / 0", "7", "(" * 5000])
def test_a_strangers_rule_is_never_run(rule):
    fill(game := scores(), "pl", POLISH, f"nplurals=3; plural={rule};")
    result = pnpgen.build(game, lang="pl")
    assert (result.ok, set(codes(result)), Path("ran").exists()) == (False, {"plural-forms"}, False)
    assert all(found.place.file.endswith("pl.po") for found in result.diagnostics)


def test_a_text_that_gains_a_plural_keeps_its_translation():
    game = scores({"text": "$n points", "box": [5, 5, 50, 10]})
    po = fill(game, "pl", [])
    po.find("$n points").msgstr = "$n punkty"
    po.save(str(game / "locales/pl.po"))
    assert codes(pnpgen.build(scores(), lang="pl")) == ["source-changed"]  # not "5 punkty"
    run("translate", game, "pl")
    entry = polib.pofile(str(game / "locales/pl.po")).find("$n point")
    assert (entry.fuzzy, set(entry.msgstr_plural.values())) == (True, {"$n punkty"})
