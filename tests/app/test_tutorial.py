"""docs/tutorial.md, step by step: from nothing to a printed game, in the browser alone."""

import re
from pathlib import Path

import pytest

import pnpgen
from support import PASTE, ROOT, Pdf

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def tables():
    """The tutorial's, as a spreadsheet would copy them, without their headings."""
    text = (ROOT / "docs/tutorial.md").read_text("utf-8")
    for table in re.findall(r"^\| name \|.*\n.*\n((?:\|.*\n)+)", text, re.M):
        rows = (row.strip("| ").replace("`", "").split(" | ") for row in table.splitlines())
        yield "\n".join(map("\t".join, rows))


def test_a_whole_game_is_made_in_the_page(serve, visit):
    page = visit(serve().url, width=1280)
    keys = page.keyboard

    def click(name, role="button"):
        page.get_by_role(role, name=name, exact=True).click()

    def saved():
        expect(page.locator("header .status")).to_have_text("Saved")

    def download(name):
        with page.expect_download() as waiting:
            click(name)
        waiting.value.save_as(path := Path("downloads", waiting.value.suggested_filename))
        return Pdf(path)

    click("A new game")
    keys.type("Berry Picking\n")
    expect(page.locator(".part")).to_have_count(1)
    page.get_by_label("Name", exact=True).fill("Harvest")
    for kind, name in (("Cards", "Visitors"), ("Tokens", "Baskets")):
        page.get_by_role("group", name="Add a component").get_by_role("button", name=kind).click()
        keys.type(f"{name}\n")
        expect(page.locator(".part[aria-pressed=true]")).to_contain_text(name)

    click("Table", "tab")
    for deck, rows in zip(("Visitors", "Harvest"), reversed([*tables()]), strict=True):
        page.get_by_label("Set", exact=True).select_option(label=f"{deck} (1)")
        page.get_by_role("gridcell", name="First card").click()
        page.evaluate(PASTE, rows)
        expect(page.get_by_role("gridcell", name="First card")).to_have_count(0)
        expect(page.get_by_role("row").last).to_contain_text("Σ")
        saved()

    click("Look", "tab")
    page.get_by_label("Set", exact=True).select_option(label="Visitors (6)")
    click("Layout")
    page.locator(".tree .row").nth(2).click()
    page.locator(".element-keys [type=color]").first.fill("#f6d9c4")
    saved()

    page.get_by_label("Set", exact=True).select_option(label="Harvest (12)")
    click("+ Check: It has 12 copies")
    expect(page.locator(".all-hold")).to_contain_text("1 of 1 hold")

    click("Rules", "tab")
    page.get_by_role("textbox", name="Rules").click()
    keys.type("Shuffle all ")
    click("How many")
    click("In all 12")
    keys.type(" harvest cards.")
    saved()

    click("Print", "link")
    sheets, rules = download("Download the sheets"), download("Download the rulebook")
    words = sheets.text()
    assert [words.count(name) for name in ("Strawberry", "Cherries", "Hedgehog")] == [5, 3, 2]
    assert "DRAFT" not in words + rules.text()
    assert "Shuffle all 12 harvest cards." in rules.text()

    result = pnpgen.check("berry-picking")
    assert ([check.ok for check in result.checks], result.diagnostics) == ([True], ())
    written = Path("berry-picking/game.yaml").read_text("utf-8")
    assert "\n      - {name: Grapes, count: 4, text: Take 2 baskets., art: " in written
    assert (written.count("#f6d9c4"), written.count('fill: "#d5ebe8"')) == (1, 1)  # a deck each
