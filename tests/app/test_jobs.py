"""Whole jobs in a real browser, with the files checked afterwards."""

import re
import zipfile
from pathlib import Path

import openpyxl
import polib
import pytest
import yaml
from PIL import Image

import pnpgen
from effects import catalogue
from support import build, card_game, image_bytes, run, write_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
GAME = """
format: 1
title: Test
icons: {gem: "icon:gem"}
components:
  deck:
    front: card
    items:
      - {name: Imp, text: Take a <gem>., count: 2}  # cheap
      - {name: Elf, text: Draw a card., count: 1}
layouts:
  card:
    - {text: $name, box: [10, 10, 30, 10]}  # the title
    - {text: $text, box: [5, 60, 53, 10]}
    - {image: tall.png, box: [10, 30, 40, 20], fit: cover}
checks:
  - {name: Three cards, of: deck, count: 3}
"""


@pytest.fixture
def own(serve, visit):
    picture = image_bytes(Image.linear_gradient("L").resize((500, 1000)))
    return visit(serve(write_game(GAME, {"tall.png": picture})).url)


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def downloaded(page, name):
    with page.expect_download() as waiting:
        click(page, name)
    waiting.value.save_as(path := Path("downloads", waiting.value.suggested_filename))
    return path


def saved(page):
    """The text of game.yaml, once the page has nothing more to write."""
    expect(page.locator("header .status")).to_have_text("Saved")
    return Path("game/game.yaml").read_text()


def drag(page, start, end):
    """Both are in mm on the card."""
    frame = page.locator(".overlay").bounding_box()
    points = [
        (frame["x"] + x * frame["width"] / 63, frame["y"] + y * frame["height"] / 88)
        for x, y in (start, end)
    ]
    page.mouse.move(*points[0])
    page.mouse.down()
    page.mouse.move(*points[1], steps=4)
    page.mouse.up()


def test_a_parent_prints_in_hungarian_the_bytes_that_the_command_writes(launch, visit):
    named = [{"text": "$name", "box": [5, 5, 53, 20]}]
    items, files = [{"name": "Imp", "count": 12}], catalogue({"Imp": "Manó", "deck": "pakli"})
    game = card_game(named, items, [{"shape": "rect", "fill": "navy"}], files)
    page = visit(launch("app", "--paper", "letter").url, locale="hu-HU", width=720)
    bundled = page.locator(".covers.bundled a").first
    expect(bundled).to_have_attribute("href", re.compile("screen=print&lang=hu"))
    page.get_by_text("Próba").click()
    click(page, "Nyomtatás", "link")
    click(page, "Magyar")
    click(page, "Takarékosan")
    page.get_by_label("Vissza tudom tenni az íveket").check()
    expect(page.locator(".summary")).to_contain_text("2 ív")
    expect(page.locator(".advice")).to_contain_text("hosszú élük")
    built = build(game, lang="hu", ink="low", sides="manual", paper="letter")
    for role, label in (("fronts", "Előlapok"), ("backs", "Hátlapok"), ("rules", "Szabály")):
        got = downloaded(page, f"{label} letöltése")
        assert got.name == built.path(role).name
        assert got.read_bytes() == built.path(role).read_bytes()


def test_calibration_and_exports_are_those_of_the_commands(serve, visit):
    game = card_game([{"shape": "rect", "fill": "red"}], back=[{"shape": "rect", "fill": "blue"}])
    page = visit(serve(game).url)
    click(page, "Print", "link")
    click(page, "Backs miss their fronts?")
    page.get_by_label("C", exact=True).fill("1.2")
    click(page, "Use these readings")
    expect(page.get_by_role("dialog")).to_have_count(0)
    got = downloaded(page, "Try one sheet first")
    run("calibrate", "--name", "home", "--margin", "6", "--stairs", "0,0,1.2")
    run("build", game, "--test-sheet")
    assert got.read_bytes() == Path("output/game", got.name).read_bytes()
    click(page, "Other files")
    with page.expect_download() as waiting:
        page.locator("li", has_text="A PNG of each face").get_by_role("button").click()
    with zipfile.ZipFile(waiting.value.path()) as archive:
        zipped = {Path(name).name: archive.read(name) for name in archive.namelist()}
    assert zipped == {f.path.name: f.path.read_bytes() for f in pnpgen.export("png", game).files}


def test_a_translator_works_by_keyboard_and_through_a_spreadsheet(own):
    click(own, "Translate", "link")
    own.get_by_label("Language to start").fill("French")
    own.keyboard.press("Enter")
    field, source = own.get_by_role("textbox", name="French"), own.locator("p.source")
    expect(source).to_have_text("Imp")
    picture = own.locator(".translated img")
    before = picture.get_attribute("data-picture")
    own.keyboard.type("Petit lutin")
    expect(picture).not_to_have_attribute("data-picture", before)
    own.keyboard.press("Enter")
    expect(source).to_have_text("Take a <gem>.")
    own.keyboard.type("Prends ")
    expect(own.locator(".token.error")).to_have_text("<gem>")
    own.locator(".token").click()
    expect(own.locator(".message-editor .diagnostic")).to_have_count(0)
    own.keyboard.press("Enter")
    field.fill("très long " * 30)
    expect(own.locator(".message-editor")).to_contain_text("does not fit")
    field.fill("Elfe")
    expect(own.locator(".progress")).to_contain_text("3 of 5 done")

    book = openpyxl.load_workbook(path := downloaded(own, "Export spreadsheet"))
    next(row for row in book.active if row[0].value == "Draw a card.")[1].value = "Pioche."
    book.save(path)
    own.get_by_label("Import spreadsheet").set_input_files(path)
    expect(own.locator(".notices")).to_contain_text("1 row taken in")
    texts = [entry.msgstr for entry in polib.pofile("game/locales/fr.po")]
    assert texts[:4] == ["Petit lutin", "Prends <gem>", "Elfe", "Pioche."]


def test_a_designer_changes_an_item_and_sees_the_check_fail(own):
    click(own, "Design", "link")
    own.get_by_label("name", exact=True).click()
    own.keyboard.type(" King")
    own.get_by_role("spinbutton").fill("5")
    expect(own.locator(".verdicts")).to_contain_text("found 6")
    assert saved(own) == GAME.lstrip().replace("Imp", "Imp King").replace("count: 2", "count: 5")
    own.keyboard.press("Control+z")
    expect(own.get_by_role("spinbutton")).to_have_value("2")
    click(own, "Copy this item")
    expect(own.locator(".items .row")).to_have_count(3)
    for _ in range(2):
        own.get_by_role("button", name=re.compile("^Undo")).click()
    expect(own.locator(".items .row")).to_have_text(["Imp×2", "Elf×1"])
    assert saved(own) == GAME.lstrip()


def test_a_designer_drags_resizes_adds_and_frames(own):
    def layout():
        return yaml.safe_load(saved(own))["layouts"]["card"]

    click(own, "Design", "link")
    drag(own, (20, 15), (26.2, 12.1))
    in_the_middle = "- {text: $name, box: [16.5, 7, 30, 10]}  # the title"
    assert in_the_middle in saved(own)
    expect(own.get_by_role("note")).to_contain_text("for all 3 pieces")
    expect(own.locator(".canvas .number")).to_have_text("63 × 88 mm")
    drag(own, (46.5, 17), (55.1, 23.9))
    own.keyboard.press("Shift+ArrowLeft")
    assert layout()[0]["box"] == [14.5, 7, 38.5, 17]
    own.get_by_role("combobox", name="Align across", exact=True).select_option("center")
    assert layout()[0]["align"] == "center"

    drag(own, (30, 40), (30, 40))
    click(own, "Drag the picture")
    drag(own, (30, 35), (30, 43))
    assert yaml.safe_load(saved(own))["components"]["deck"]["items"][0]["focus"] == "50% 40%"

    own.keyboard.press("Escape")
    click(own, "Pick an icon")
    own.get_by_role("searchbox", name="Search in English").fill("anvil")
    click(own, "anvil")
    expect(own.locator(".tree [aria-current=true]")).to_contain_text("anvil")
    click(own, "Draw it earlier, further back")
    expect(own.locator(".tree .row").nth(2)).to_contain_text("anvil")
    assert layout()[2]["image"] == "icon:anvil"
    click(own, "Delete this element")
    expect(own.locator(".tree .row")).to_have_count(3)
    assert len(layout()) == 3


def test_a_failed_write_keeps_the_file_and_what_was_typed(own):
    click(own, "Design", "link")
    expect(name := own.get_by_label("name", exact=True)).to_have_value("Imp")
    expect(own.locator(".all-hold")).to_be_visible()
    with own.expect_response(re.compile("component.json")):  # the page has seen it
        Path("game/game.yaml").chmod(0o444)
    name.fill("Goblin")
    expect(own.get_by_role("alert")).to_contain_text("read-only")
    assert "Goblin" not in Path("game/game.yaml").read_text()
    expect(name).to_have_value("Goblin")
    Path("game/game.yaml").chmod(0o644)
    assert "Goblin" in saved(own)


def test_what_is_undone_at_once_leaves_its_field(serve, visit):
    game = write_game(GAME, {"locales/fr.po": 'msgid "Imp"\nmsgstr "Lutin"\n'})
    page = visit(serve(game).url + "#screen=translate&find=Imp")
    page.locator(".messages .row", has_text="Lutin").click()
    held = []
    page.route("**/messages.json*", lambda route: held.append(route))  # as if the game were large
    (field := page.get_by_role("textbox", name="French")).fill("Diable")
    saved(page)
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Redo: Translate 'Imp'")).to_be_enabled()
    page.unroute("**/messages.json*")
    expect(field).to_have_value("Lutin")


def test_the_keys_find_the_next_item_before_the_list_has_come(serve, visit):
    game = card_game([], [{"name": name} for name in ("Imp", "Elf", "Orc")])
    page = visit(serve(game).url)
    page.route("**/component.json*", lambda route: None)
    page.evaluate("location.hash = 'screen=design&row=9'")
    expect(name := page.get_by_label("name", exact=True)).to_have_value("Orc")
    page.keyboard.press("PageUp")
    expect(name).to_have_value("Elf")


def test_delete_says_why_an_item_of_a_product_stays(serve, visit):
    game = card_game([], [], product={"suit": ["x", "y"]})
    page = visit(serve(game).url + "#screen=design")
    click(page, "Delete this item")
    expect(page.get_by_role("alert")).to_contain_text("makes every combination")


def test_an_error_is_not_hidden_behind_a_dialog(serve, visit):
    game = card_game([], files={"locales/fr.po": ""})
    page = visit(serve(game).url + "#screen=translate&starting=true")
    Path("game/locales/cy.po").mkdir()  # so that it cannot be written
    page.locator("dialog input").fill("Welsh")
    page.keyboard.press("Enter")
    page.get_by_role("alert").get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_visible()
