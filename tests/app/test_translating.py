"""A translator's whole job in a real browser, through restarts and a spreadsheet program."""

import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import polib
import pytest

from support import write_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
GAME = """
title: Test
rules: rules.md
icons: {gem: "icon:gem"}
components:
  deck:
    front: card
    items: [{name: Imp, text: <gem> is yours., n: 2}, {name: Elf, text: Shoot., n: 1}]
  map: {kind: board, size: 400x300, front: map}
layouts:
  card:
    - {text: $name, box: [5, 5, 53, 10]}
    - {text: $n point, plural: $n points, number: $n, box: [5, 20, 53, 10]}
    - {text: $text, box: [5, 40, 53, 40]}
  map:
    - {text: Harbour, box: [20, 20, 40, 10]}
    - {text: Old harbour, box: [300, 240, 40, 10]}
"""
RULES = "# Test\n\n## Setup\n\nShuffle the deck.\n\n## Play\n\nDraw until the deck is empty.\n"


@pytest.fixture
def game():
    return write_game(GAME, {"rules.md": RULES})


@pytest.fixture
def page(game, serve, visit):
    return visit(serve(game).url + "#screen=translate")


@pytest.fixture
def tabs(browser):
    """One browser, whose tabs share their storage."""
    context, faults = browser.new_context(locale="en-GB"), []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context
    context.close()
    assert not faults


def opened(tabs, url):
    page = tabs.new_page()
    page.goto(url)
    return page


def start(page, name):
    page.get_by_label("Language to start").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("p.source")).to_have_text("Imp")


def choose(page, source):
    page.locator(".messages .row").filter(has=page.get_by_text(source, exact=True)).click()
    expect(page.locator("p.source").first).to_have_text(source)


def translations(page, code="fr", game="game"):
    expect(page.locator("header .status")).to_have_text("Saved")
    po = polib.pofile(f"{game}/locales/{code}.po")
    return {e.msgid: e.msgstr or list(e.msgstr_plural.values()) for e in po.translated_entries()}


def test_a_language_is_found_by_any_of_its_names(game, serve, visit):
    page = visit(serve(game).url + "#screen=translate", locale="hu")
    field, first = page.locator(".start input"), page.locator(".languages button > span").first
    for typed, name in {
        "Français": "Francia",
        "francais": "Francia",
        "fre": "Francia",
        "Welsh": "Walesi",
        "Cymraeg": "Walesi",
        "magyar": "Magyar",
        "nemet": "Német",
        "日本語": "Japán",
        "Brazilian Portuguese": "Brazíliai portugál",
        "portugues brasil": "Brazíliai portugál",
    }.items():
        field.fill(typed)
        expect(first).to_have_text(name)
    field.fill("jp")
    page.keyboard.press("Enter")
    expect(page.locator(".start")).to_contain_text("Nincs ilyen nevű nyelv")
    field.fill("cymraeg")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Walesi")).to_be_focused()
    assert [path.name for path in Path("game/locales").iterdir()] == ["cy.po"]


def test_a_catalogue_under_an_odd_code_opens(serve, visit):
    game = write_game(GAME, {"rules.md": RULES, "locales/jp.po": ""})
    page = visit(serve(game).url + "#screen=translate")
    page.locator("textarea").fill("小鬼")
    assert translations(page, "jp")["Imp"] == "小鬼"


def test_enter_goes_through_the_forms_of_a_plural(page):
    start(page, "polski")
    choose(page, "$n point")
    for form in ("$n punkt", "$n punkty", "$n punktów"):
        page.keyboard.type(form)
        page.keyboard.press("Enter")
    expect(page.locator("p.source")).to_have_text("<gem> is yours.")
    assert translations(page, "pl")["$n point"] == ["$n punkt", "$n punkty", "$n punktów"]


@pytest.mark.parametrize("sign", [{"keyCode": 229}, {"isComposing": True}])
def test_the_enter_that_ends_a_word_of_an_input_method_stays(page, sign):
    start(page, "Japanese")
    page.locator("textarea").dispatch_event("keydown", {"key": "Enter", **sign})
    page.keyboard.insert_text("小鬼")
    assert translations(page, "ja") == {"Imp": "小鬼"}


def test_an_arabic_field_runs_right_to_left_after_a_tag(page):
    start(page, "Arabic")
    choose(page, "<gem> is yours.")
    page.locator("textarea").fill("<gem> لك")
    expect(page.locator("textarea")).to_have_css("direction", "rtl")


def test_a_message_on_a_board_or_a_page_is_shown_close_and_pointed_at(page):
    def pointer():
        whole, box = (page.locator(f".whole {one}").bounding_box() for one in (".face", ".pointer"))
        return [
            (box[at] - whole[at]) / whole[size] for at, size in (("x", "width"), ("y", "height"))
        ]

    start(page, "French")
    choose(page, "Old harbour")
    close = page.locator(".close .translated .face")
    expect(close).to_have_css("--width", "80")
    assert pointer() == pytest.approx([0.75, 0.8], abs=0.06)
    before = close.locator("img").get_attribute("data-picture")
    page.keyboard.insert_text("Vieux port")
    expect(close.locator("img")).not_to_have_attribute("data-picture", before)
    assert pointer() == pytest.approx([0.75, 0.8], abs=0.06)
    places = []
    for source in ("Shuffle the deck.", "Draw until the deck is empty."):
        before = page.locator(".whole .pointer").get_attribute("style")
        choose(page, source)
        expect(page.locator(".whole .pointer")).not_to_have_attribute("style", before)
        places.append(pointer())
    assert places[0][0] < 0.5 <= round(places[1][0], 1)  # each section has a column


def test_the_screen_has_no_word_of_gettext(page):
    start(page, "Toki Pona")  # whose plurals pnpgen does not know
    choose(page, "$n point")
    words = page.locator("main").text_content()
    assert not re.search(r"msgstr|fuzzy|\.po\b|Plural-Forms|\[0\]|catalogue", words)


@pytest.fixture
def stopped(game, launch, tabs):
    """A page in which two messages were typed after its server had stopped."""
    server = launch("app", "game")
    page = opened(tabs, server.url + "#screen=translate")
    start(page, "French")
    page.keyboard.type("Lu")
    assert translations(page) == {"Imp": "Lu"}
    server.kill()
    expect(page.locator(".stopped")).to_be_visible()
    page.keyboard.type("tin")
    choose(page, "Elf")
    page.keyboard.type("Elfe")
    expect(page.locator(".unsaved")).to_have_count(2)
    page.port = urlsplit(server.url).port
    return page


def test_what_was_typed_is_saved_after_a_restart_and_the_old_tab_goes_on(stopped, launch, tabs):
    url = launch("app", "game", port=stopped.port).url
    opened(tabs, url)
    stopped.wait_for_url(f"{url}#*")
    expect(stopped.locator(".progress")).to_contain_text("2 of")
    expect(stopped.locator("textarea")).to_have_value("Elfe")
    stopped.locator("textarea").fill("Elfe noir")
    assert translations(stopped) == {"Imp": "Lutin", "Elf": "Elfe noir"}
    assert stopped.evaluate("localStorage.length") == 0


def test_it_outlasts_its_tab_and_overwrites_no_newer_work(stopped, launch, tabs):
    stopped.close()
    po = polib.pofile("game/locales/fr.po")
    po.find("Imp").msgstr = "Diablotin"
    po.save()
    page = opened(tabs, launch("app", "game", port=stopped.port).url + "#screen=translate")
    expect(page.locator(".progress")).to_contain_text("2 of")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    choose(page, "Imp")
    expect(page.locator("textarea")).to_have_value("Lutin")
    expect(page.locator(".unsaved")).to_contain_text("Diablotin")
    page.get_by_role("button", name="Use the file’s").click()
    assert translations(page) == {"Imp": "Diablotin", "Elf": "Elfe"}


def test_it_is_handed_to_a_server_at_another_port(stopped, launch, tabs):
    url = launch("app", "game").url
    with tabs.expect_page() as new:
        stopped.get_by_label("paste that page’s address").fill(url)
    expect(new.value.locator(".progress")).to_contain_text("2 of")
    assert translations(new.value) == {"Imp": "Lutin", "Elf": "Elfe"}
    expect(stopped.locator(".unsaved")).to_have_count(0)


def test_an_address_without_the_right_token_takes_nothing(stopped, launch, tabs):
    with tabs.expect_page() as new:
        stopped.get_by_label("paste that page’s address").fill(launch("app", "game").url[:-1])
    expect(new.value.locator("main")).to_contain_text("This cannot be opened")
    assert new.value.evaluate("localStorage.length") == 0
    expect(stopped.locator(".unsaved")).to_have_count(2)


def test_it_is_not_saved_in_another_game_of_that_name(stopped, launch, tabs, monkeypatch):
    shutil.copytree("game", "elsewhere/game")
    monkeypatch.chdir("elsewhere")
    page = opened(tabs, launch("app", "game", port=stopped.port).url + "#screen=translate")
    expect(page.locator(".progress")).to_contain_text("1 of")
    assert translations(page) == {"Imp": "Lu"}
    expect(stopped.locator(".unsaved")).to_have_count(2)


def test_a_field_that_was_typed_under_design_is_kept_to_copy(game, launch, tabs):
    server = launch("app", "game")
    page = opened(tabs, server.url + "#screen=design")
    page.get_by_label("name", exact=True).click()
    server.kill()
    expect(page.locator(".stopped")).to_be_visible()
    page.get_by_label("name", exact=True).fill("Imp King")
    expect(page.locator(".unsaved")).to_be_visible()
    page = opened(tabs, launch("app", "game", port=urlsplit(server.url).port).url)
    expect(page.locator(".tray")).to_contain_text(re.compile("Imp King.*Copy it into its field"))


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_the_spreadsheet_comes_back_from_libreoffice(page):
    start(page, "French")
    page.keyboard.type("Lutin")
    with page.expect_download() as waiting:
        page.get_by_role("button", name="Export spreadsheet").click()
    waiting.value.save_as("sent.xlsx")

    def convert(name, kind):
        profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
        words = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "back", name]
        subprocess.run(words, check=True, capture_output=True)

    convert("sent.xlsx", "fods")  # which is text, so that a cell can be edited
    flat = Path("back/sent.fods")
    flat.write_text(flat.read_text("utf-8").replace(">Lutin<", ">Petit démon<", 1), "utf-8")
    convert(flat, "xlsx")
    page.get_by_label("Import spreadsheet").set_input_files("back/sent.xlsx")
    expect(page.locator(".notices")).to_contain_text("1 row taken in")
    expect(page.locator("textarea")).to_have_value("Petit démon")
    assert translations(page) == {"Imp": "Petit démon"}
