"""Putting icons and the like into a text, and writing the rules beside their pages."""

import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import pnpgen
from support import image_bytes, write_game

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
PICTURE = image_bytes(Image.linear_gradient("L").resize((900, 600)))
WRITTEN = """\
## The aim of the game

1. Shuffle the ${total.spells} spells
2. Find ${total.spells.school.sun} **suns**

> Ada plays ![](piece:spells/élő-fény)

${glossary}

Have fun!
"""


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


def write(client, value):
    return client.do("write-rules", value=value, was=client.ask("rules")["text"])


@pytest.mark.parametrize("name", ["rules.md", "Rules.txt", "rulebook.md"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_changes_only_the_bytes_that_differ(game, serve, name, encoding):
    typed = "```\r\nÉlő 🦊\r\n```\n\nDraw one.\r\n\rEnd  "
    (game / name).write_bytes(typed.encode(encoding))
    write(client := serve(game), "```\nÉlő 🦊\n```\n\nDraw two\nőr.\n\nEnd  ")
    assert (game / name).read_bytes() == typed.replace("one", "two\r\nőr").encode(encoding)
    assert {file.name for file in game.iterdir()} == {"game.yaml", "spells.csv", name}
    client.do("undo")
    assert (game / name).read_bytes() == typed.encode(encoding)


def test_the_first_letter_makes_the_file_and_an_outside_edit_stays(game, serve):
    (client := serve(game)).ask("game")
    write(client, "é")
    rules = game / "rules.md"
    assert rules.read_text("utf-8") == "é" and not client.ask("game")["fromOutside"][1]
    client.do("undo")
    assert not rules.exists()
    rules.write_text("Theirs")
    assert client.send("write-rules", value="Mine", was="")["errors"][0]["code"] == "changed"
    assert rules.read_text() == "Theirs"
    write(client, "")
    assert rules.read_text() == ""


@pytest.mark.parametrize(
    "fault",
    ["${total.}", "${no}", "${= 1 /}", "![](art/no.png)", "![](../x.png)", "![](piece:no)", "<b"],
)
def test_a_fault_is_saved_and_told_with_its_line(game, serve, fault):
    client = serve(game)
    for typed in (fault[:2], fault[:-1], fault):
        write(client, f"## Play\n\nTake {typed}")
    shown = client.ask("rule-pages", line=3)
    assert [found["place"].split(":")[:2] for found in shown["diagnostics"]] == [["rules.md", "3"]]
    assert shown["pages"] and not client.ask("game")["broken"]
    write(client, "## Play")
    assert not client.ask("rule-pages", line=1)["diagnostics"]


def test_a_line_is_found_on_its_page(game, serve):
    write(client := serve(game), "Shuffle well.\n\n---\n\nScore your\ngold.\n\n- Count\n- Win\n\n")
    spots = [client.ask("rule-pages", line=line)["spot"] for line in (1, 5, 6, 8, 9, 11)]
    assert [page for page, _ in spots] == [0, 1, 1, 1, 1, 1]
    assert spots[1] == spots[2] and spots[3] < spots[4] == spots[5]


def test_a_picture_is_one_step_and_a_faulty_one_changes_nothing(game, serve):
    write(client := serve(game), "One\nTwo\n")
    assert client.send("rules-picture", b"no picture", name="map.png", line=1)["errors"]
    client.do("rules-picture", PICTURE, name="My map.png", line=1)
    assert client.ask("rules")["text"] == 'One\n\n![](art/my-map.png "60")\n\nTwo\n'
    assert not client.ask("rule-pages", line=3)["diagnostics"]
    client.do("undo")
    assert client.ask("rules")["text"] == "One\nTwo\n" and not list(game.glob("art/*"))


def test_rules_are_written_without_knowing_markdown(game, serve, visit):
    page = visit(serve(game).url + "#screen=rules")
    text, keys = page.get_by_role("textbox", name="Rules"), page.keyboard
    click(page, "Start with the usual headings")
    click(page, "Steps")
    keys.type("Shuffle the ")
    click(page, "How many")
    click(page, "In all 9")
    keys.type(" spells\nFind ")
    click(page, "How many")
    click(page, "school: sun 5")
    keys.type(" suns")
    click(page, "Bold")
    keys.press("End")
    keys.type("\n\nAda plays ")
    click(page, "Piece")
    click(page, "Élő Fény")
    click(page, "Example box")
    click(page, "Glossary")
    keys.type("\nOops ${no}")
    expect(page.locator(".manuscript .diagnostic")).to_have_count(1)
    keys.press("Control+Home")
    click(page, "Go to line 10")
    keys.type("Have fun")
    expect(page.locator(".manuscript .diagnostic")).to_have_count(0)
    page.locator(".manuscript [type=file]").set_input_files(
        {"name": "map.png", "mimeType": "image/png", "buffer": PICTURE}
    )
    expect(text).to_have_value(re.compile("map.png"))
    text.press("Control+z")
    expect(text).not_to_have_value(re.compile("map.png"))
    keys.type("!")
    saved(page)
    assert (game / "rules.md").read_text("utf-8").startswith(WRITTEN)
    expect(page.locator(".book .here")).to_be_in_viewport()
    pnpgen.build(game, out="out")
    with pdfplumber.open(next(Path("out").rglob("*rule*.pdf"))) as book:
        printed = book.pages[0].extract_text()
    assert all(words in printed for words in ("the 9 spells", "Find 5 suns", "Take X gold"))


def test_a_piece_in_the_rules_outlasts_a_new_name(serve):
    client = serve(write_game(GAME, {"spells.csv": SPELLS, "rules.md": "![](piece:spells/mist)\n"}))
    client.do("field", row=0, name="name", value="Flash")
    client.do("field", row=2, name="name", value="Fog")
    assert [row[1:3] for row in client.ask("component")["rows"]] == [
        ["flash", "Flash"],
        ["élő-fény", "Élő Fény"],
        ["mist", "Fog"],
    ]
    assert not client.ask("rule-pages", line=1)["diagnostics"]
