"""A parent measures a printer in the page, and PDFium sees where the backs go."""

import json
from pathlib import Path

import numpy as np
import pytest

from marked import PER_MM, dots, marked_game, turned_over
from support import Pdf, run_json

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
HELD = {"paper": "a4", "ruler": 70, "margin": "4,4,5,4", "flip": "long", "stairs": "1,1,-2"}


@pytest.fixture
def game():
    return marked_game({"cards": {"size": [63, 88], "pieces": 2}})


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, name):
    return page.locator(f"dialog [name='{name}']")


def fill(page, name, *texts):
    for index, text in enumerate(texts):
        field(page, f"{name} {index}").fill(text)


def downloaded(page, name):
    with page.expect_download() as waiting:
        click(page, name)
    return Pdf(waiting.value.path())


def expect_in_use(page, name):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".printer option:checked")).to_have_text(name)


def backs_lie(page, flip="long"):
    """Right of their fronts and below them, in mm, as seen from the front against the light."""
    pdf = downloaded(page, "Download the sheets")
    front = dots(pdf.pixels(0, PER_MM))
    back = dots(turned_over(pdf.pixels(1, PER_MM), pdf.size(), flip))
    return pytest.approx(list(np.mean([back[key] - front[key] for key in front], 0)), abs=0.15)


def stored():
    return run_json("calibrate", "--list")


def test_a_measured_printer_is_in_use_after_a_restart_on_another_port(game, launch, visit):
    first = launch("app", str(game))
    page = visit(f"{first.url}#screen=print")
    expect_in_use(page, "No measured printer")
    assert backs_lie(page) == [0, 0]
    click(page, "Measure your printer")
    sheet = downloaded(page, "Download the printer test").text()
    assert "“Measure your printer”" in sheet and "calibrate" not in sheet
    field(page, "name").fill("<Attic> & co")
    fill(page, "ruler", "69.5")
    fill(
        page, "stairs", "+1,4", "1.4", "−0,8"
    )  # the backs came out right of their fronts, and above
    click(page, "Use these readings")
    expect_in_use(page, "<Attic> & co")
    assert backs_lie(page) == [-1.4, 0.8]

    second = launch("app", str(game))  # while the first still holds its port
    first.kill()
    page = visit(f"{second.url}#screen=print")
    expect_in_use(page, "<Attic> & co")
    assert backs_lie(page) == [-1.4, 0.8]
    click(page, "Measure your printer")
    for index, text in enumerate(["1.4", "1.4", "-0.8"]):
        expect(field(page, f"stairs {index}")).to_have_value(text)
    field(page, "flip").select_option("short")
    field(page, "name").fill("Attic")
    click(page, "Use these readings")
    expect_in_use(page, "Attic")
    assert backs_lie(page, "short") == [-1.4, 0.8]
    assert list(stored()["printers"]) == ["Attic"]


def test_printers_are_added_chosen_and_forgotten(game, serve, visit):
    run_json("calibrate", "--name", "office", "--offset", "6,0")
    page = visit(f"{serve(game).url}#screen=print")
    click(page, "Measure your printer")
    expect(field(page, "shift 0")).to_have_value("6")  # beyond the stairs
    click(page, "Close")
    click(page, "Add another printer")
    field(page, "name").fill("office")
    fill(page, "stairs", "0", "0", "2")
    click(page, "Use these readings")
    expect(page.get_by_role("alert")).to_have_text("That name is taken. Choose another.")
    field(page, "name").fill("home")
    page.keyboard.press("Enter")
    expect_in_use(page, "home")
    assert backs_lie(page) == [0, -2]
    for label, name, lie in (("No measured printer", "", [0, 0]), ("office", "office", [-6, 0])):
        with page.expect_response("**/choose-printer.json*"):
            page.locator(".printer select").select_option(label=label)
        assert (backs_lie(page), stored()["default"]) == (lie, name)
    click(page, "Measure your printer")
    page.on("dialog", lambda question: question.accept())
    click(page, "Forget this printer")
    expect_in_use(page, "No measured printer")
    assert list(stored()["printers"]) == ["home"]


def test_a_bad_reading_is_told_in_the_pages_language_and_stores_nothing(game, serve, visit):
    page = visit(f"{serve(game).url}#screen=print", locale="de-DE")
    click(page, "Miss deinen Drucker aus")
    assert "Druckertest" in downloaded(page, "Druckertest herunterladen").text()
    for name, bad, good, told in (
        ("ruler 0", "65,8", "70", "Das Blatt kam mit 94"),
        ("margin 2", "", "6", "Gib hier eine Zahl von 0 bis 500 ein."),
        ("margin 0", "200", "6", "kein Platz"),
        ("stairs 1", "14", "0", "Gib hier eine Zahl von -4 bis 4 ein."),
        ("name", " ", "Flur", "Gib dem Drucker einen Namen."),
    ):
        field(page, name).fill(bad)
        click(page, "Diese Werte verwenden")
        expect(page.get_by_role("alert")).to_contain_text(told)
        expect(field(page, name)).to_be_focused()
        field(page, name).fill(good)
    fill(page, "stairs", "4", "-4", "0")
    click(page, "Diese Werte verwenden")
    expect(page.get_by_role("alert")).to_contain_text("Vorzeichen")
    assert not Path("settings").exists()


def holding_readings(visit, url):
    page = visit(url)
    page.evaluate("held => localStorage.setItem('printer', held)", json.dumps(HELD))
    page.goto(f"{url}#screen=print")
    page.reload()
    return page


def test_readings_of_1_1_are_taken_over_once_beside_a_stored_printer(game, serve, visit):
    earlier = run_json("calibrate", "--name", "My printer", "--offset", "3,3")["printers"]
    url = serve(game).url
    page = holding_readings(visit, url)
    expect_in_use(page, "My printer 2")
    assert backs_lie(page) == [-1, 2]
    expect_in_use(holding_readings(visit, url), "My printer 2")  # another browser has the same
    taken = {"paper": "a4", "margin": [4, 4, 5, 4], "flip": "long", "offset": [1, 2], "skew": 0}
    assert stored()["printers"] == earlier | {"My printer 2": taken}
    run_json("calibrate", "--forget", "My printer 2")
    page.reload()
    expect_in_use(page, "No measured printer")


def test_a_preview_keeps_the_readings_in_the_browser_and_says_so(game, serve, visit):
    page = holding_readings(visit, serve(game, can_write=False).url)
    expect(page.locator(".printer")).to_contain_text("are not in use")
    assert json.loads(page.evaluate("localStorage.getItem('printer')")) == HELD


def test_broken_settings_give_no_uncalibrated_sheets_and_lose_nothing(game, serve, visit):
    Path("settings").mkdir()
    Path("settings/printers.json").write_text("{")
    page = holding_readings(visit, serve(game).url)
    expect(page.locator(".result .diagnostic.error")).to_be_visible()
    expect(page.get_by_role("button", name="Download the sheets")).to_have_count(0)
    assert Path("settings/printers.json").read_text() == "{"
    assert json.loads(page.evaluate("localStorage.getItem('printer')")) == HELD


def test_a_printer_can_be_measured_over_damaged_settings_which_are_kept(game, serve, visit):
    Path("settings").mkdir()
    Path("settings/printers.json").write_text("{")
    Path("settings/printers-damaged.json").write_text("[")
    page = visit(serve(game).url + "#screen=print")
    click(page, "Measure your printer")
    click(page, "Use these readings")
    expect_in_use(page, "My printer")
    expect(page.get_by_role("button", name="Download the sheets")).to_be_visible()
    assert Path("settings/printers-damaged.json").read_text() == "["
    assert Path("settings/printers-damaged-2.json").read_text() == "{"
