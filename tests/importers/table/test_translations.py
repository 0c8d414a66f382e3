"""Translations that a bare table keeps in columns."""

from pathlib import Path

import pytest

import pnpgen
from support import build, only, run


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
    assert any(found.hint == "--lang de prints it" for found in english.result.diagnostics)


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
