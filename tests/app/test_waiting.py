"""What the page does while the server is slow."""

from pathlib import Path

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def test_slow_work_shows_and_a_double_click_does_it_once(serve, visit):
    page, held = visit(serve("musketeers-rivals").url + "#screen=design"), []
    button = page.get_by_role("button", name="Make my own copy")
    expect(button).to_be_visible()
    expect(page.locator(".working")).to_have_count(0)
    page.route("**/copy.json*", lambda route: held.append(route))
    button.dblclick()
    expect(page.locator(".working progress")).to_be_visible()  # though no share of it is known
    held[0].continue_()
    expect(page.locator("header .status")).to_have_text("Saved")
    expect(page.locator(".working")).to_have_count(0)
    assert len(held) == len(list(Path().glob("*/game.yaml"))) == 1
