"""Catalogues and spreadsheets as 1.0 wrote them."""

import re

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnpgen
from pnpgen.tables.formulas import guarded
from pnpgen.translate.migration import text_of_csv_cell
from pnpgen.translate.phrases import CONTEXT, Phrase
from support import build, card_game, codes, only, run

PO = "game/locales/lv.po"


def game_of_1_0(cards, without=Phrase.TESTING):
    """In a language of three forms, which pnpgen has no words in."""
    game = card_game([{"shape": "rect"}], [{"count": cards}])
    run("translate", game, "lv")
    old = polib.POFile()
    for entry in polib.pofile(PO):
        if entry.msgid_plural:
            old.append(polib.POEntry(msgctxt=CONTEXT, msgid=entry.msgid, msgstr="Viena $paper"))
            many = "$sheets lapas $paper"
            old.append(polib.POEntry(msgctxt=CONTEXT, msgid=entry.msgid_plural, msgstr=many))
        elif entry.msgid != without:
            entry.msgstr = entry.msgid
            old.append(entry)
    old.save(PO)
    return game


@pytest.mark.parametrize(("cards", "words"), [(1, "Viena A4"), (45, "5 lapas A4")])
def test_it_prints_without_later_advice_and_with_two_forms_for_sheets(cards, words):
    built = build(game_of_1_0(cards), lang="lv", may=["translation-number", "translation-sign"])
    text = built.pdf("rules").text()
    assert words in text and Phrase.TESTING not in text and Phrase.PRINTING in text
    assert only(built.result, "advice-left-out")


def test_a_phrase_that_it_was_asked_for_is_missed():
    assert "untranslated" in codes(pnpgen.check(game_of_1_0(1, Phrase.PRINTING), lang="lv"))


def test_an_update_keeps_the_two_forms_and_asks_for_a_look_at_the_third():
    run("translate", game_of_1_0(45), "lv")
    (entry,) = (entry for entry in polib.pofile(PO) if entry.msgid_plural)
    assert entry.fuzzy and "$sheets lapas $paper" in entry.msgstr_plural.values()
    assert "Viena $paper" in str(entry)


@given(st.text("'= +\t\na", max_size=4))
def test_a_cell_reads_as_it_was_written_then_or_now(text):
    then = f"'{text}" if re.match(r"'*[=+\-@\t\r]", text) else text
    assert text_of_csv_cell(then, {text}) == text_of_csv_cell(guarded(text), {text}) == text
