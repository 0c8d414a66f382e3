"""A table's language, and its translations in columns and in catalogues."""

import re
from pathlib import Path

import pytest

import pnpgen
from reading import bare, file
from support import build, only, run
from workbooks import xlsx


def table(headers, second="Zieh zwei Karten."):
    rows = ["1,Imp,Draw a card.,Zieh eine Karte.", f"1,Elf,Draw two cards.,{second}"]
    Path("deck.csv").write_text("\n".join([f"Count,Name,{headers}", *rows]), "utf-8")
    return "deck.csv"


@pytest.mark.parametrize(
    "headers",
    ["Text,DE Text", "text,text_de", "Rules,Rules (de)", "Rules,Rules German", "text_en,text_de"],
)
def test_each_language_prints_its_own_column(headers):
    english, german = build(table(headers)), build("deck.csv", lang="de")
    assert "Draw two" in english.sheets.text() and "Zieh" not in english.sheets.text()
    assert "Zieh zwei" in german.sheets.text() and "Draw" not in german.sheets.text()
    assert "--lang de" in only(english.result, "columns").message


def test_an_empty_column_is_not_the_source():
    Path("deck.csv").write_text("Name,Text fr,Text de\nImp,,Zieh eine Karte.\n")
    assert "Zieh eine Karte." in build("deck.csv").sheets.text()


def test_a_region_is_kept():
    assert pnpgen.load(table("Text,Text pt-BR")).languages == ("en", "pt_BR")


@pytest.mark.parametrize("headers", ["English,German", "Text,Text id", "Text,Other de"])
def test_other_columns_are_printed(headers):
    assert "Zieh" in build(table(headers)).sheets.text()


def test_points_are_not_portuguese():
    Path("deck.csv").write_text("Count,Name,Attack,Attack pt\n1,Imp,Bite,3\n1,Elf,Bow,4\n")
    assert pnpgen.load("deck.csv").languages == ("en",)


def test_a_blank_cell_is_untranslated():
    found = only(pnpgen.build(table("Text,Text de", second=""), lang="de"), "untranslated")
    assert (found.place.line, "Text de" in found.hint) == (3, True)


def test_a_game_made_from_it_names_the_column():
    run("new", "mine", "--from", table("Text,Text de"))
    assert pnpgen.load("mine").languages == ("en", "de")
    assert "Zieh zwei" in build("mine", lang="de", draft=True, may=["untranslated"]).sheets.text()


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("Name,Anzahl\nOtter,2\n", "de"),
        ("Name,Text\nOtter,Ziehe eine Karte und lege sie ab.\n", "de"),
        ("Nom,Effet\nLoutre,Piochez une carte.\n", "fr"),
        ("Név,Hatás\nVidra,Húzz egy lapot.\n", "hu"),
        ("Name,Text\nEl Dorado,Roll a die.\nLa Paz,Die if you are in the den.\n", "en"),
    ],
)
def test_the_language_is_told(source, language):
    assert pnpgen.load(file(source)).languages == (language,)


def test_german_is_hyphenated_as_german_and_names_its_files_so():
    text = "Wenn die " + "Geschwindigkeitsbegrenzung und Schifffahrtsgesellschaft " * 14
    built = build(file(f"Name,Anzahl,Wirkung\nOtter,1,{text}\n"))
    assert built.path("sheets").name == "deck-de-a4.pdf"
    letters = "".join(letter["text"] for letter in built.sheets.letters())
    heads = re.findall(r"(\w+)-", letters)
    syllables = ("Ge", "schwin", "dig", "keits", "be", "gren", "Schiff", "fahrts", "ge", "sell")
    assert heads and all(head.endswith(syllables) for head in heads)


def test_sheets_may_name_their_translations_in_their_own_ways():
    imps = [["Name", "use", "use_de"], ["Imp", "**Bite, style: old, hard**", "Beiße."]]
    elves = [["Name", "use", "DE use"], ["Elf", "Sing.", "Singe."]]
    book = xlsx({"Imps": imps, "Elves": elves})
    assert "*" not in build(book, sheet="all").sheets.text()
    german = build(book, sheet="all", lang="de").sheets.text()
    assert "Beiße." in german and "Singe." in german


@pytest.mark.parametrize(
    "label",
    [{"Bonus": "Ráadás"}, {"$Text\\n\\n<b>Bonus:</b> $Bonus": "$Text\\n\\n<b>Ráadás:</b> $Bonus"}],
    ids=["today's", "from 1.1"],
)
def test_a_catalogue_applies_to_each_cell_and_label(label):
    pairs = {"Imp": "Manó", "Bite.": "Harapj.", "Run.": "Fuss."} | label
    file("".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in pairs.items()), "locales/hu.po")
    built = build(file("Name,Text,Bonus\nImp,Bite.,Run.\n"), lang="hu")
    assert "Manó Harapj. Ráadás: Fuss." in built.sheets.text()


def test_words_that_a_catalogue_has_as_typed_stay_so():
    file('msgid ""\n"Bite.\\\\nRun."\nmsgstr "Harapj."\n', "locales/hu.po")
    assert bare("Name,Text\nImp,Bite.\\nRun.\n").column("Text") == ["Bite.\\nRun."]


def test_a_table_is_not_in_the_language_of_a_catalogue_beside_it():
    file('msgid "Otter"\nmsgstr "Fischotter"\n', "locales/de.po")
    assert "Fischotter" in build(file("Name,Anzahl\nOtter,2\n"), lang="de").sheets.text()
