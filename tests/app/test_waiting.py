"""What the page does while the server is slow, or others are at work."""

from pathlib import Path

import pytest

from support import card_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def test_slow_work_shows_and_a_double_click_does_it_once(serve, visit):
    page, held = visit(serve("musketeers-rivals").url + "#screen=design"), []
    button = page.get_by_role("button", name="Make my own copy")
    expect(button).to_be_visible()
    expect(page.locator(".working")).to_have_count(0)
    page.route("**/copy.json*", lambda route: held.append(route))
    button.click()
    page.get_by_role("button", name="Make it").dblclick()
    expect(
        page.locator("dialog .working progress")
    ).to_be_visible()  # though no share of it is known
    held[0].continue_()
    expect(page.locator("header .status")).to_have_text("Saved")
    expect(page.locator(".working")).to_have_count(0)
    assert len(held) == len(list(Path().glob("*/game.yaml"))) == 1


def test_a_change_from_outside_is_announced(serve, visit):
    page = visit(serve(card_game([{"text": "Imp"}])).url + "#screen=design")
    expect(page.get_by_role("heading", level=1)).to_have_text("Test")
    expect(page.locator(".notice:not(.working)")).to_have_count(0)
    file = Path("game/game.yaml")
    file.write_text(file.read_text().replace("Imp", "Ogre"))
    expect(page.locator(".notices")).to_contain_text("another program, and read again: game.yaml")
