"""What is typed in a real browser is never lost, and never lands elsewhere."""

import re
from pathlib import Path

import openpyxl
import polib
import pytest

from support import write_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
GAME = """
title: Test
components:
  deck: {front: card, items: deck.csv}
layouts:
  card: [{text: $name}, {text: $text, box: [5, 40, 53, 40]}]
"""
HEAD, IMP, ELF, ORC = "name,text,count\n", "Imp,Bite.,1\n", "Elf,Shoot.,1\n", "Orc,Hit.,1\n"
DECK, FRENCH = Path("game/deck.csv"), Path("game/locales/fr.po")


@pytest.fixture
def url(serve):
    files = {"deck.csv": HEAD + IMP + ELF + ORC, "locales/fr.po": ""}
    return serve(write_game(GAME, files)).url


@pytest.fixture
def design(url, visit):
    page = visit(url + "#screen=design&row=1")
    expect(page.locator(".items .row")).to_have_count(3)
    field(page, "text").click()
    return page


@pytest.fixture
def translate(url, visit):
    page = visit(url + "#screen=translate")
    expect(page.locator("p.source")).to_have_text("Imp")
    return page


def field(page, name):
    return page.get_by_label(name, exact=True)


def wait_until_saved(page):
    expect(page.locator("header .status")).to_have_text("Saved")


def translations():
    return {entry.msgid: entry.msgstr for entry in polib.pofile(str(FRENCH)) if entry.msgstr}


def test_typing_stays_in_its_card_while_rows_come_and_go(design, url, visit):
    DECK.write_text(HEAD + "Ent,Grow.,1\n" + IMP + ELF + ORC)
    design.keyboard.type(" Twice")
    expect(design.locator(".items .row")).to_have_count(4)
    visit(url + "#screen=design").get_by_role("button", name="Delete this item").click()
    expect(design.locator(".items .row")).to_have_count(3)
    design.keyboard.type(" over.")
    wait_until_saved(design)
    assert DECK.read_text() == HEAD + IMP + "Elf,Shoot. Twice over.,1\n" + ORC


def test_typing_in_a_card_that_has_gone_is_kept(design):
    DECK.write_text(HEAD + IMP + ORC)
    expect(design.locator(".fields .banner")).to_contain_text("deleted or renamed")
    design.keyboard.type(" Twice.")
    design.keyboard.press("Shift+Tab")
    design.keyboard.type("7")
    expect(design.get_by_role("alert")).to_have_count(2)
    design.locator(".items .row").first.click()
    expect(field(design, "text")).to_have_value("Bite.")
    expect(design.locator(".tray")).to_contain_text("Shoot. Twice.")
    assert DECK.read_text() == HEAD + IMP + ORC


def test_keys_after_page_down_go_to_the_next_card(design):
    design.route("**/item.json*", lambda route: None)  # as if the card were slow to come
    design.keyboard.press("PageDown")
    design.keyboard.type(" Hard.")
    wait_until_saved(design)
    assert DECK.read_text() == HEAD + IMP + ELF + "Orc,Hit. Hard.,1\n"


def test_a_refused_value_goes_with_its_card(design):
    field(design, "Number of copies").fill("-2")
    expect(design.get_by_role("alert")).to_be_visible()
    design.get_by_role("button", name="Delete this item").click()
    expect(field(design, "name")).to_have_value("Orc")
    expect(field(design, "Number of copies")).to_have_value("1")
    wait_until_saved(design)


def test_a_field_that_is_there_already_gets_the_cursor(design):
    design.get_by_label("Name of a new field").fill("NAME")
    design.keyboard.press("Enter")
    design.keyboard.press("End")
    design.keyboard.type(" King")
    wait_until_saved(design)
    assert DECK.read_text() == HEAD + IMP + "Elf King,Shoot.,1\n" + ORC


def test_a_reserved_field_starts_from_what_it_holds(design):
    design.get_by_label("Name of a new field").fill("ID")
    design.keyboard.press("Enter")
    expect(field(design, "id")).to_have_value("elf")
    field(design, "id").fill("archer")
    wait_until_saved(design)
    assert "Elf,Shoot.,1,archer" in DECK.read_text()


def test_a_conflict_shows_both_and_the_user_chooses(design):
    design.route(re.compile("(item|component).json"), lambda route: None)
    DECK.write_text(HEAD + IMP + "Elf,Theirs.,1\n" + ORC)
    design.keyboard.type(" Mine.")
    expect(design.get_by_role("alert")).to_contain_text("changed by another")
    design.unroute_all()
    expect(design.get_by_role("alert")).to_contain_text("Theirs.")
    design.get_by_role("button", name="Save mine").click()
    wait_until_saved(design)
    assert "Elf,Shoot. Mine.," in DECK.read_text()


def test_a_download_has_all_that_was_typed(translate):
    for words in ("Lutin", " vert"):
        translate.get_by_role("textbox", name="French").click()
        translate.keyboard.type(words)
        with translate.expect_download() as waiting:
            translate.get_by_role("button", name="Export spreadsheet").click()
        waiting.value.save_as("fr.xlsx")
        cells = [cell for row in openpyxl.load_workbook("fr.xlsx").active.values for cell in row]
        assert translations()["Imp"] in cells and translations()["Imp"].endswith(words)


def test_a_translation_that_cannot_be_saved_is_marked_kept_and_saved_later(translate):
    FRENCH.chmod(0o444)
    translate.keyboard.type("Lutin")
    translate.keyboard.press("Enter")
    expect(translate.locator(".tray")).to_contain_text("Lutin")
    expect(translate.get_by_role("img", name="Not saved")).to_have_count(1)
    expect(translate.get_by_role("button", name="To do · 7")).to_be_visible()
    DECK.write_text(HEAD + "Imps,Bite.,1\n" + ELF + ORC)
    expect(translate.locator(".messages .row", has_text="Imps")).to_be_visible()
    expect(translate.locator(".messages .row", has_text="Lutin")).to_have_count(1)
    FRENCH.chmod(0o644)
    wait_until_saved(translate)
    assert translations() == {"Imp": "Lutin"}


def test_a_translation_is_saved_once_its_broken_catalogue_is_mended(translate):
    sound = FRENCH.read_bytes()
    FRENCH.write_bytes(sound + b'\nmsgid "broken\n')
    translate.keyboard.type("Lutin")
    expect(translate.locator(".unsaved")).to_contain_text("as soon as it can be")
    FRENCH.write_bytes(sound)
    wait_until_saved(translate)
    assert translations() == {"Imp": "Lutin"}


def test_typing_stays_in_a_message_whose_source_changes(translate):
    DECK.write_text(HEAD + ELF + ORC)
    expect(translate.locator(".message-editor")).to_contain_text("no longer has this text")
    translate.keyboard.type("Lutin")
    wait_until_saved(translate)
    assert translations() == {"Imp": "Lutin"}


def test_undo_shows_what_it_undoes_and_spares_other_tabs(translate, url, visit):
    translate.keyboard.type("Lutin")
    translate.keyboard.press("Enter")
    wait_until_saved(translate)
    other = visit(url + "#screen=translate")
    other.locator(".messages .row", has_text="Orc").click()
    other.get_by_role("textbox", name="French").fill("Orque")
    wait_until_saved(other)
    translate.reload()
    expect(translate.locator("p.source")).to_have_text("Bite.")
    translate.route("**/messages.json*", lambda route: None)  # as if the game were large
    translate.keyboard.press("Control+z")
    expect(translate.locator("p.source")).to_have_text("Imp")
    expect(translate.locator(".notices")).to_contain_text("Undone: Translate 'Imp'")
    assert translations() == {"Orc": "Orque"}
    translate.keyboard.type("Diable")
    wait_until_saved(translate)
    assert translations() == {"Imp": "Diable", "Orc": "Orque"}


def test_an_export_says_what_the_command_says(serve, visit):
    odd = GAME.replace("layouts:", "  odd: {front: card, size: 31x97, items: deck.csv}\nlayouts:")
    page = visit(serve(write_game(odd.replace("53, 40", "20, 40"), {"deck.csv": HEAD + IMP})).url)
    page.get_by_role("link", name="Print").click()
    page.get_by_role("button", name="Other files").click()
    page.locator("li", has_text="The Game Crafter").get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("odd (card, 31 × 97 mm)")
