"""Keywords with numbers, fields and reminders; their translation; and the glossary."""

import polib
import pytest

import pnpgen
from effects import Card, catalogue, effect_of, text
from support import build, card_game, codes, run

KEYWORDS = {
    "Plunder $n": "<b>Plunder $n</b> (Take $n ${plural n: coin; coins}.)",
    "Guard": "<b>Guard</b> (Attack $name first.)",
    "Haste": "<b>Haste</b>",
    "~": "$name",
}
GAME = {"keywords": KEYWORDS}
CONTEXT = "game keyword"
HUNGARIAN = {
    "Wolf": "Farkas",
    (CONTEXT, "Plunder $n"): "Zsákmány $n; Zsákmánya $n",
    (CONTEXT, "Guard"): "Őr",
    "<b>${keyword}</b> (Take $n coin.)": "<b>${keyword}</b> (Kapsz $n érmét.)",
    "<b>${keyword}</b> (Attack $name first.)": "<b>${keyword}</b> ($name az első.)",
}
WIDE = {"size": 5, "box": [4, 5, 55, 70]}


def printed(words, game=GAME, **keys):
    items = [{"name": "Wolf", "rules": words}]
    return Card(text("$rules", **WIDE), items=items, game=game, **keys).words


def translated(source, translation, more=HUNGARIAN, **keys):
    files = catalogue(more | {source: translation})
    entry = 'coin.)"\nmsgstr "<b>${keyword}</b> (Kapsz $n érmét.)"\n'
    form = '"<b>${keyword}</b> (Kapsz $n érmét.)"\n'
    plural = 'coin.)"\nmsgid_plural "<b>${keyword}</b> (Take $n coins.)"\n'
    plural += f"msgstr[0] {form}msgstr[1] {form}"
    files = {name: po.replace(entry, plural) for name, po in files.items()}
    return printed(source, files=files, flags={"lang": "hu"}, **keys)


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("Plunder 2.", "Plunder 2 (Take 2 coins.)."),
        ("Plunder 1, Plunder X", "Plunder 1 (Take 1 coin.), Plunder X (Take X coins.)"),
        ("Plunder Xanadu or Plunder", "Plunder Xanadu or Plunder"),
        ("~ has Guard", "Wolf has Guard (Attack Wolf first.)"),
    ],
)
def test_numbers_and_fields(typed, wanted):
    assert printed(typed) == wanted


@pytest.mark.parametrize(
    ("word", "markup"),
    [("$", "USD"), ("$n", "N"), ("Rich", "$$"), ("Fee", "$5 or $USD"), ("$name", "$name!")],
)
def test_a_dollar_that_names_nothing_prints(word, markup):
    assert printed(f"a {word} b", {"keywords": {word: markup}}) == f"a {markup} b"


def test_a_slip_in_a_fields_name_is_an_error():
    game = card_game([text("~")], items=[{"name": "A"}], game={"keywords": {"~": "$nmae"}})
    assert "unknown-field" in codes(pnpgen.check(game))


@pytest.mark.parametrize(("number", "wanted"), [("3", "6"), ("X", "2 × X")])
def test_a_reminder_can_compute(number, wanted):
    game = {"keywords": {"Loot $n": "Loot $n (Take ${= 2 * n}.)"}}
    assert printed(f"Loot {number}", game) == f"Loot {number} (Take {wanted}.)"
    words = {(CONTEXT, "Loot $n"): "Préda $n"}
    words["${keyword} (Take ${= 2 * n}.)"] = "${keyword} (Kapsz: ${= 2 * n})"
    found = translated(f"Loot {number}", f"Préda {number}", words, game=game)
    assert found == f"Préda {number} (Kapsz: {wanted})"


def test_a_reminder_from_a_table():
    game = {
        "tables": {"glossary": [{"id": "guard", "reminder": "First."}]},
        "keywords": {"Guard": "Guard (${tables.glossary.guard.reminder})", "~": "$name"},
    }
    assert printed("~ has Guard.", game) == "Wolf has Guard (First.)."


@effect_of("text", "keywords")
@pytest.mark.parametrize("keys", [{"keywords": False}, {"style": "title"}])
def test_a_text_can_do_without(keys):
    game = GAME | {"styles": {"title": {"keywords": False}}}
    assert (
        Card(text("$name", **keys), items=[{"name": "Old Guard"}], game=game).words == "Old Guard"
    )


@pytest.mark.parametrize("word", ["Zsákmány", "Zsákmánya"])
def test_a_translation_finds_its_reminder(word):
    assert translated("~: Plunder 2", f"~: {word} 2") == f"Farkas: {word} 2 (Kapsz 2 érmét.)"


def test_a_translation_that_misses_the_keyword_is_told():
    assert translated("Guard", "Védő", expect=["translation-keyword"]) == "Védő"


def test_a_word_that_is_a_keyword_only_by_chance_gets_no_reminder():
    assert translated("A warden", "Őr") == "Őr"


def test_a_catalogue_from_before_keywords_were_messages_is_whole():
    game = GAME | {"languages": {"hu": {"keywords": {"Őr": "Őr (Előbb őt.)"}}}}
    assert (
        translated("Guard, Haste", "Őr, Haste", {"Wolf": "Farkas"}, game=game)
        == "Őr (Előbb őt.), Haste"
    )


def test_a_reminder_that_the_catalogue_asks_for_must_be_translated():
    files = catalogue({"Guard": "Őr", "Wolf": "Farkas", (CONTEXT, "Guard"): ""})
    game = card_game([text("Guard")], items=[{"name": "Wolf"}], game=GAME, files=files)
    assert set(codes(pnpgen.check(game, lang="hu"))) == {"untranslated"}


def test_each_keyword_and_reminder_is_one_message():
    items = [{"name": "Wolf", "rules": f"Guard, Haste, Plunder {n}"} for n in "1X"]
    items = [item | {"id": str(at)} for at, item in enumerate(items)]
    game = card_game([text("$rules")], items=items, game=GAME)
    assert run("translate", game, "hu").exit_code == 0
    entries = {(one.msgctxt, one.msgid): one for one in polib.pofile(game / "locales/hu.po")}
    own = {"Test", *(item["rules"] for item in items), "Haste"}
    assert {key if key[0] else key[1] for key in entries if key[1] not in own} == set(HUNGARIAN)
    assert "$n stands for its number" in entries[CONTEXT, "Plunder $n"].comment
    assert (CONTEXT, "Haste") in entries


def test_the_pseudo_language_keeps_a_keyword_whose_number_is_a_field():
    front = text("Plunder $gold&nbsp;", **WIDE)
    card = Card(front, items=[{"gold": 3, "name": "A"}], game=GAME, flags={"lang": "pseudo"})
    assert card.words.startswith("Plunder 3 (Tá") and "&" not in card.words


def test_the_glossary_is_sorted_in_each_language():
    game = {"keywords": {"Zeal": "Zeal (Go.)", "Aim $n": "Aim $n (Hit.)", "Soak": "<b>Soak</b>"}}
    front = {"flow": [{"repeat": "$glossary", "elements": [{"text": "$each"}]}], **WIDE}
    del front["size"]
    assert Card(front, game=game).words == "Aim X (Hit.)Zeal (Go.)"
    words = {(CONTEXT, "Zeal"): "Áhítat", (CONTEXT, "Aim $n"): "Cél $n"}
    words |= {"${keyword} (Go.)": "${keyword} (Menj.)", "${keyword} (Hit.)": "${keyword} (Üss.)"}
    card = Card(front, game=game, files=catalogue(words), flags={"lang": "hu"})
    assert card.words == "Áhítat (Menj.)Cél X (Üss.)"


def test_the_rules_list_the_glossary_and_have_no_name():
    files = {"rules.md": "It takes ~5 minutes.\n\n${glossary}\n"}
    game = card_game([text("$name")], items=[{"name": "Wolf"}], game=GAME, files=files)
    book = build(game).pdf("rules")
    words = "".join(letter["text"] for letter in book.letters(0))
    assert "~5 minutes.Guard (Attack … first.)Plunder X (Take X coins.)" in words


def test_an_authors_own_glossary_wins():
    assert (
        Card(text("$glossary"), items=[{"glossary": "Mine", "name": "A"}], game=GAME).words
        == "Mine"
    )


def lines_of(words, width, height=30):
    card = Card(text(words, box=[5, 25, width, height]))
    lines = {}
    for letter in card.letters:
        lines.setdefault(round(letter["baseline"]), []).append(letter["text"])
    return ["".join(line).strip() for line in lines.values()]


@pytest.mark.parametrize("gain", ["1 <icon:gem>.", "1&nbsp;gem.", "1\xa0gem."])
def test_a_number_stays_with_what_it_counts(gain):
    first, second = lines_of(f"Pay gold to the bank to gain {gain}", 47)
    assert first.endswith("gain") and second.startswith("1") and "&" not in second


def test_a_number_leaves_its_icon_rather_than_overflow():
    assert lines_of("mmm 1 <icon:gem> mmm", 15, 9)[0] == "mmm 1"


def test_a_field_passed_through_with_keeps_its_link():
    game = {"tables": {"goods": [{"id": "wood", "word": "Oak"}]}, "links": {"good": "goods"}}
    use = {"use": "chip", "with": {"good": "$first"}}
    card = Card(use, items=[{"first": "wood"}], game=game, layouts={"chip": [text("${good.word}")]})
    assert card.words == "Oak"
