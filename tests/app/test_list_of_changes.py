"""Print's list of changes, through a browser."""

from pathlib import Path

import pytest

from support import Pdf, card_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
FRONT = [{"text": "$name $cost", "box": [5, 5, 53, 20]}]


def test_the_history_keeps_the_old_values_for_the_list_and_its_page(launch, visit):
    def download(name):
        with page.expect_download() as waiting:
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("button[aria-busy=true]")).to_have_count(0)
        return waiting.value.path()

    game = card_game(FRONT, [{"name": "Imp", "cost": 11}, {"name": "Elf", "cost": 2}])
    page = visit(launch("app", game).url + "#screen=print")
    download("Download the sheets")
    file = Path(game, "game.yaml")
    file.write_text(file.read_text().replace("cost: 11", "cost: 12"))
    page.get_by_label("Only what has changed since I downloaded it").check()
    expect(page.locator(".changes li")).to_have_text(["ImpTake out: 1Put in: 1cost: 11 → 12"])
    assert "cost: 11 → 12" in Pdf(download("Download the list of changes")).text()
    assert "Imp 12" in Pdf(download("Download the sheets")).text()
