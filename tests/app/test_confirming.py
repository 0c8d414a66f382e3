"""The step of confirming, in a real browser, with the game that it makes read afresh."""

import re
from pathlib import Path

import openpyxl
import pytest
import yaml
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import pnpgen
from support import build, run

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


@pytest.fixture
def drop(serve, visit):
    def dropped(*files, **more):
        page = visit(serve().url, **more)
        page.locator(".drop [type=file]").set_input_files(files)
        return page

    return dropped


def totals(page, cards, backs):
    expect(page.locator(".outcome h2")).to_have_text(f"Cards: {cards}. With a back: {backs}.")


def make(page, label="Make the game"):
    page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator(".summary")).to_be_visible()


def pick(page, label, words):
    page.get_by_role("combobox", name=label, exact=True).select_option(label=words)


def counts(game):
    return {one["id"]: one["total"] for one in pnpgen.count(game).to_json()["components"]}


def sides(game):
    faces = [face["side"] for face in build(game).faces()]
    return faces.count("front"), faces.count("back")


def picture(name, color):
    Image.new("RGB", (744, 1039), color).save(name)
    return name


def test_a_table_is_confirmed_with_its_back_and_opened_again(drop):
    table = "Spells of mine\nName,Qty,Level,Text\nSpark,3,1,Zap.\nFrost,2,4,Freeze.\nTotal,5,,\n"
    Path("spells.csv").write_text(table)
    page = drop("spells.csv", picture("back.png", "navy"))
    totals(page, 5, 5)
    assert not Path("spells").exists()
    expect(page.get_by_label("Row 5 is a card")).not_to_be_checked()
    pick(page, "What Level is", "Number of copies")
    page.get_by_label("Row 3 is a card").uncheck()
    totals(page, 4, 4)
    page.get_by_role("button", name="Make the game").dblclick()
    expect(page.locator(".summary")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert (sides("spells"), Path("spells/spells.csv").read_text()) == ((4, 4), table)

    Path("spells/spells.csv").write_text("Text,Level,Name,Qty\nZap.,1,Spark,3\nHot.,2,Fire,7\n")
    page.get_by_role("link", name="Source").click()
    totals(page, 2, 2)
    pick(page, "What Qty is", "Number of copies")
    pick(page, "Back: cards", "None")
    totals(page, 7, 0)
    make(page, "Save")
    assert sides("spells") == (7, 0)


def test_a_doubt_comes_first_in_the_language_of_the_page(drop):
    Path("loans.csv").write_text("Name,Amount\nSmall loan,5\nLarge loan,20\n")
    page = drop("loans.csv", locale="hu-HU")
    expect(button := page.locator(".outcome .primary")).to_be_disabled()
    assert not re.search(r"--|\b(cards?|the|pnpgen)\b", page.locator(".doubt").inner_text())
    page.locator(".doubt .tick", has_text=re.compile(r"^2 ")).click()
    expect(page.locator(".outcome h2")).to_contain_text("2")
    button.click()
    expect(page.locator(".summary")).to_be_visible()
    assert counts("loans") == {"cards": 2}


def test_a_sheet_is_added_and_a_look_is_chosen_and_changed(drop):
    book = openpyxl.Workbook()
    book.active.title = "Gear"
    for row in (["Name", "Qty", "Text"], ["Axe", 2, "Chop."], ["Bow", 3, "Shoot."]):
        book.active.append(row)
    book.create_sheet("Notes").append(["Ask Sam"])
    book.save("deck.xlsx")
    page = drop("deck.xlsx")
    totals(page, 5, 0)
    page.get_by_role("button", name="Notes").click()
    page.get_by_label("This sheet lists cards").check()
    page.get_by_role("spinbutton", name="Row of the headers").fill("0")
    totals(page, 6, 0)
    looks = page.locator(".look")
    expect(looks.nth(1).locator("img")).to_have_count(2)
    looks.nth(1).click()
    make(page)
    before = [face["hash"] for face in build("deck").faces()]
    assert len(before) == 6
    page.get_by_role("link", name="Source").click()
    looks.nth(2).click()
    make(page, "Save")
    assert not {face["hash"] for face in build("deck").faces()} & set(before)


def test_each_picture_gets_its_role_and_its_copies(drop):
    colors = {"a.png": "red", "b.png": "green", "c.png": "tan", "d.png": "navy"}
    page = drop(*(picture(*pair) for pair in colors.items()))
    totals(page, 4, 0)
    expect(page.locator(".tile img").first).to_have_js_property("complete", True)
    assert page.locator(".tile img").first.evaluate("image => image.naturalWidth") > 100
    page.get_by_label("Copies: a.png").fill("3")
    pick(page, "What c.png is", "Left out")
    pick(page, "What d.png is", "The back of one card")
    pick(page, "The back of: d.png", "a.png")
    totals(page, 4, 3)
    page.get_by_label("Name of the game").fill("Mine")
    make(page)
    assert sides("mine") == (4, 3)


def sheets_of_cards(name, *pages):
    """Each page is the left edge of a grid of 3 x 2, and the words on its cards."""
    canvas = Canvas(name, pagesize=(210 * mm, 297 * mm))
    for left, words in pages:
        for at, word in enumerate(words):
            x, y = (left + at % 3 * 63) * mm, (297 - 20 - (at // 3 + 1) * 88) * mm
            canvas.setFillColorRGB(0.9, 0.4 + len(word) / 20, 0.3)
            canvas.rect(x, y, 63 * mm, 88 * mm, fill=True)
            canvas.setFillColorRGB(0, 0, 0)
            canvas.setFontSize(30)
            canvas.drawString(x + 8 * mm, y + 40 * mm, word)
        canvas.showPage()
    canvas.save()
    return name


def test_the_lines_shown_on_each_page_are_the_cuts_made(drop):
    fronts = ["Imp", "Elf", "Orc", "Ent", "Owl", "Fox"]
    page = drop(sheets_of_cards("cards.pdf", (5.5, fronts), (15.5, ["Back side"] * 6)))
    totals(page, 6, 6)
    shown = [
        float(tile.locator("rect").first.get_attribute("x")) for tile in page.locator(".tile").all()
    ]
    assert shown == pytest.approx([5.5, 15.5], abs=0.2)
    page.get_by_role("spinbutton", name="Rows").fill("1")
    totals(page, 3, 3)
    pick(page, "What Page 2 is", "Fronts")
    pick(page, "Deck: Page 2", "A new deck")
    totals(page, 9, 0)
    make(page)
    assert list(counts("cards").values()) == [3, 6]
    stored = yaml.safe_load(Path("cards/game.yaml").read_text())["reading"]["pages"]
    assert [entry["cuts"]["origin"][0] for entry in stored] == pytest.approx(shown, abs=0.01)


def test_a_page_with_a_back_among_its_fronts_is_shown_as_both(drop):
    page = drop(sheets_of_cards("cards.pdf", (10.5, ["Imp", "Elf", "Orc", "Ent", "Owl", "Back"])))
    page.locator(".doubt .tick", has_text="among the fronts").click()
    totals(page, 5, 5)
    expect(page.locator(".tile")).to_have_count(2)
    make(page)
    assert sides("cards") == (5, 5)


def test_backs_in_a_second_pdf_are_taken(drop):
    fronts = sheets_of_cards("deck.pdf", (10.5, ["Imp", "Elf", "Orc", "Ent", "Owl", "Fox"]))
    page = drop(sheets_of_cards("backs.pdf", (10.5, ["Back side"] * 6)), fronts)
    totals(page, 6, 6)
    make(page)
    assert sides("deck") == (6, 6)


def test_a_page_is_folded_either_way_and_its_cells_are_numbered(drop):
    page = drop(sheets_of_cards("cards.pdf", (10.5, ["Imp", "Elf", "Orc", "Ent", "Owl", "Fox"])))
    totals(page, 6, 0)
    pick(page, "What Page 1 is", "Left out")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is a card now")
    pick(page, "What Page 1 is", "Both, to fold")
    totals(page, 3, 3)
    pick(page, "The fronts are: Page 1", "On the left")
    expect(page.get_by_role("alert")).to_contain_text("Page 1 does not fold")
    pick(page, "The fronts are: Page 1", "At the bottom")
    expect(page.locator(".close > .paper text")).to_have_text(list("123123"))
    expect(page.locator(".close > .paper g").first).to_have_class("behind")
    ends = {"source_position": {"x": 100, "y": 100}, "target_position": {"x": 104, "y": 100}}
    (paper := page.locator(".close > .paper")).drag_to(paper, **ends)
    expect(page.get_by_label("From the left")).to_have_value(re.compile(r"^13"))
    make(page)
    page.get_by_role("link", name="Source").click()
    expect(page.get_by_label("The fronts are: Page 1")).to_have_value("top second")


def test_a_drop_with_two_sources_asks_which_and_a_new_back_takes_the_old_ones_place(drop):
    files = [picture(f"{name}.png", name) for name in ("red", "green", "tan")]
    pdf = sheets_of_cards("sample.pdf", (10.5, ["Imp"] * 6))
    page = drop(pdf, sheets_of_cards("rules.pdf", (10.5, [])), picture("back.png", "navy"), *files)
    expect(page.locator(".doubt .tick")).to_have_text(["The pictures", "sample.pdf"])
    expect(page.locator(".outcome .primary")).to_be_disabled()
    page.locator(".doubt .tick").first.click()
    expect(page.locator(".outcome .primary")).to_be_enabled()
    totals(page, 3, 3)
    pick(page, "What tan.png is", "The back of a deck")
    totals(page, 2, 2)


def test_a_card_called_fight_back_is_no_back_and_words_are_no_copies(drop):
    Path("moves.csv").write_text("Name,Art,Text\nFight Back,fight-back.png,Hit.\n")
    page = drop("moves.csv", picture("fight-back.png", "red"), locale="de-DE")
    expect(page.locator(".outcome h2")).to_have_text("Karten: 1. Mit Rückseite: 0.")
    page.locator(".cells select").last.select_option("count")
    expect(page.get_by_role("alert")).to_contain_text("'Hit.' ist keine Anzahl")
    expect(page.locator(".outcome .primary")).to_be_disabled()


def test_backs_that_do_not_fit_are_no_dead_end_and_no_flag_is_named(drop):
    backs = sheets_of_cards("backs.pdf", *[(10.5, [word] * 6) for word in ("A", "Bb", "Ccc")])
    page = drop(backs, sheets_of_cards("deck.pdf", (10.5, ["Imp", "Elf", "Orc", "Ent"])))
    expect(page.get_by_role("alert")).to_contain_text("The backs in 'backs.pdf' do not fit")
    page.get_by_role("button", name="Go on without backs").click()
    totals(page, 4, 0)
    pick(page, "Backs", "On the last page")
    expect(page.get_by_role("alert")).to_contain_text("No backs were found that way")


def test_a_document_is_refused_without_a_word_of_the_terminal(drop):
    Path("rules.docx").write_bytes(b"PK\x03\x04")
    page = drop("rules.docx")
    expect(page.locator("main")).to_contain_text("can be saved as a PDF first")
    assert "pnpgen" not in page.locator("main").inner_text()


def test_an_empty_table_is_called_so_and_another_file_is_taken_on_the_spot(drop):
    Path("empty.csv").write_text("")
    Path("cards.csv").write_text("Name,Text\nImp,Take a gem.\nElf,Draw a card.\n")
    page = drop("empty.csv")
    expect(page.locator("main")).to_contain_text("There are no cards in this")
    page.locator("input[type=file]").set_input_files("cards.csv")
    expect(page.locator("main")).to_contain_text("Is this how your cards should be?")


def test_a_whole_game_needs_no_confirming(drop):
    Path("game.yaml").write_text("components: {deck: {front: card}}\nlayouts: {card: []}\n")
    expect(drop("game.yaml").locator(".summary")).to_be_visible()


def test_the_app_asks_about_the_file_that_it_was_started_with(launch, visit):
    Path("loans.csv").write_text("Name,Amount\nSmall loan,5\nLarge loan,20\n")
    page = visit(launch("app", "loans.csv").url)
    page.locator(".doubt .tick", has_text=re.compile(r"^25 ")).click()
    totals(page, 25, 0)
    make(page)
    assert counts("loans") == {"cards": 25}


@pytest.mark.parametrize("header", ["Qty", "Amount"])
def test_a_table_of_a_reading_is_edited_in_place(serve, header):
    Path("spells.csv").write_text(
        f"My spells\nName,{header},Text\nSpark,3,Zap.\nFrost,2,Freeze.\nTotal,5,\n"
    )
    run("new", "game", "--from", "spells.csv", "--count-column", header)
    client = serve("game")
    client.do("field", row=1, name="Name", value="Ice")
    client.do("field", row=0, name="count", value="4")
    assert f"Name,{header},Text\nSpark,4," in Path("game/spells.csv").read_text()
    client.do("add-item", row=0)
    client.do("delete-item", row=0)
    items = pnpgen.count("game").to_json()["components"][0]["items"]
    assert [(item["fields"]["Name"], item["count"]) for item in items] == [("Ice", 2), ("New", 1)]


def test_finished_cards_are_changed_under_source(serve, visit):
    Path("cards").mkdir()
    picture("cards/a.png", "red")
    run("new", "game", "--from", "cards")
    page = visit(serve("game").url + "#screen=design")
    page.locator(".fields .banner").get_by_role("button").click()
    page.get_by_label(re.compile("Copies: .*a.png")).fill("2")
    make(page, "Save")
    assert counts("game") == {"cards": 2}
