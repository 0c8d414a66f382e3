"""Putting icons and the like into a text, and writing the rules beside their pages."""

from pathlib import Path

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

GAME = """\
format: 1
title: Sparks
icons: {fire: "icon:game-fire"}
keywords:
  Plunder $n: <b>Plunder $n</b> <i>(Take $n gold.)</i>
components:
  spells: {title: Spells, size: poker, front: card, items: spells.csv}
layouts:
  card:
    - {text: $name, box: [5, 5, 53, 10]}
    - {text: $text, box: [5, 20, 53, 50]}
"""
SPELLS = "name,count,school,text\nSpark,3,sun,Deal damage\nÉlő Fény,2,sun,Heal\nMist,4,moon,Hide\n"


@pytest.fixture
def game():
    (folder := Path("sparks")).mkdir()
    (folder / "game.yaml").write_text(GAME, "utf-8")
    (folder / "spells.csv").write_text(SPELLS, "utf-8")
    return folder


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page):
    expect(page.locator("header .status")).to_have_text("Saved")


def test_an_items_text_takes_emphasis_icons_and_keywords(game, serve, visit):
    page = visit(serve(game).url + "#screen=design")
    (text := page.locator("textarea[name=text]")).click()
    click(page, "Bold")
    page.keyboard.press("Control+i")
    expect(text).to_have_value("Deal <b><i>damage</i></b>")
    page.keyboard.press("Control+i")
    page.keyboard.press("End")
    page.keyboard.type(" ")
    click(page, "Icon")
    page.locator(".picture-offers").get_by_role("button", name="fire").click()
    page.keyboard.type(" ")
    click(page, "Keyword")
    click(page, "Plunder 1")
    click(page, "Icon")
    page.keyboard.type("broadsword")
    click(page, "broadsword")
    saved(page)
    typed = "Deal <b>damage</b> <fire> Plunder 1<icon:broadsword>"
    assert (game / "spells.csv").read_text("utf-8") == SPELLS.replace("Deal damage", typed)
    page.keyboard.press("Control+z")
    expect(text).to_have_value(typed.removesuffix("<icon:broadsword>"))
