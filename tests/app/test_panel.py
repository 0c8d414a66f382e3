"""The panel of a layout's elements, in a real browser."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

from pnpgen.format.elements import KINDS, LAYOUT
from support import image_bytes, write_game

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
GAME = """\
format: 1
components:
  deck:
    front: card
    items:
      - {title: Imp, type: beast, tint: red}
      - {title: Elf, type: folk, tint: green}
layouts:
  card:
    - {shape: rect, fill: wheat}
    - flow:
        - {text: <b>$title</b>, grow: true}
        - {text: $type}
      box: [5, 5, 50, 8]
      arrange: row
    - {shape: ellipse, box: [10, 60, 20%, 10], fill: navy}  # a seal
    - {text: Rare, box: [35, 72, 20, 8]}
"""
DROP = """(overlay, [bytes, clientX, clientY]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], `${bytes.length}.png`));
  overlay.dispatchEvent(new DragEvent("drop", { dataTransfer, clientX, clientY, bubbles: true }));
}"""


@pytest.fixture
def page(serve, visit):
    page = visit(serve(write_game(GAME)).url + "#screen=design&panel=layout")
    expect(page.locator(".canvas img[src]")).to_be_visible()
    return page


def saved(page):
    expect(page.locator("header .status")).to_have_text("Saved")
    return Path("game/game.yaml").read_text()


def layout(page):
    return yaml.safe_load(saved(page))["layouts"]["card"]


def on_card(page, x, y):
    card = page.locator(".overlay").bounding_box()
    return card["x"] + x * card["width"] / 63, card["y"] + y * card["height"] / 88


def drag(page, start, end):
    expect(page.locator(".canvas .number")).to_have_text("63 × 88 mm")
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=3)
    page.mouse.up()


def undo(page):
    page.get_by_role("button", name="Undo").click()


def test_every_key_of_an_element_has_a_control(serve):
    forms = serve(write_game(GAME)).ask("schema")["forms"]
    for kind, keys in KINDS.items():
        expected = {name for name, (form, _) in keys.items() if form is not LAYOUT}
        assert {key["name"] for key in forms[kind]} == expected
    text = {key["name"]: (key["sort"], key["unit"], key["isRare"]) for key in forms["text"]}
    assert [text[name] for name in ("size", "box", "font", "caps", "color", "shadow")] == [
        ("number", "pt", False),
        ("box", "mm", False),
        ("font", "", False),
        ("tick", "", True),
        ("paint", "", False),
        ("shadow", "", True),
    ]


def test_a_designer_changes_keys_without_their_syntax(page):
    rows = page.locator(".tree .row")
    expect(rows).to_have_text(["Background", "In a rowImp, beast2", "Ellipse", "TextRare"])
    rows.nth(2).click()
    page.get_by_label("From top").fill("")
    page.get_by_label("From top").press_sequentially("55,5")
    page.get_by_label("From a field…").first.select_option("tint")
    page.get_by_label("Show only when").select_option("type")
    page.get_by_label("Condition").select_option(label="is not")
    page.get_by_label("Value").fill("folk, wild")
    page.get_by_label("tint, for this item only", exact=True).fill("gold")
    seal = {"shape": "ellipse", "box": [10, 55.5, "20%", 10], "fill": "$tint"}
    assert layout(page)[2] == seal | {"unless": {"type": "folk, wild"}}
    assert "{title: Imp, type: beast, tint: gold}" in saved(page)
    page.get_by_label("Show only when").select_option(label="Always shown")
    assert layout(page)[2] == seal
    page.get_by_role("button", name="Make it a gradient").click()
    page.get_by_label("Fill", exact=True).last.fill("teal")
    assert layout(page)[2]["fill"] == {"linear": ["$tint", "teal"]}

    page.mouse.click(*on_card(page, 8, 7))
    expect(page.locator(".tree [aria-current=true]")).to_have_text("TitleImp")
    expect(page.get_by_label("Capitals")).to_have_count(0)
    page.get_by_role("button", name="More settings").click()
    page.get_by_label("Capitals").check()
    page.get_by_label("Shadow").check()
    assert "grow: true, caps: true, shadow: {}}" in saved(page)
    drag(page, (30, 13), (30, 20))
    assert layout(page)[1]["box"] == [5, 5, 50, 15]


def test_several_elements_are_moved_aligned_and_deleted_as_one_step(page):
    page.locator(".tree .row").nth(2).click()
    page.keyboard.down("Shift")
    page.mouse.click(*on_card(page, 45, 76))
    page.keyboard.up("Shift")
    expect(page.locator(".tree [aria-current=true]")).to_have_count(2)
    drag(page, (45, 76), (45, 56))
    assert [one["box"] for one in layout(page)[2:]] == [[10, 40, "20%", 10], [35, 52, 20, 8]]
    page.get_by_role("button", name="Align the right edges").click()
    assert [one["box"] for one in layout(page)[2:]] == [[42.4, 40, "20%", 10], [35, 52, 20, 8]]
    page.get_by_role("button", name="Delete this element").click()
    assert len(layout(page)) == 2
    for _ in range(3):
        undo(page)
    assert saved(page) == GAME


def test_a_dropped_picture_is_this_items_until_it_is_shared(page):
    def drop(side):
        picture = image_bytes(Image.new("RGB", (side, side), "red"))
        page.locator(".overlay").evaluate(DROP, [list(picture), *on_card(page, 40, 40)])
        expect(page.locator(".tree [aria-current=true]")).to_have_text(f"Picture{len(picture)}")
        return f"art/{len(picture)}.png"

    imp = drop(400)
    assert layout(page)[4:] == [{"image": "$image", "box": [24, 24, 32, 32]}]
    page.locator(".items .row").nth(1).click()
    expect(page.locator(".tree .row.spare")).to_have_count(1)
    elf = drop(800)
    items = yaml.safe_load(saved(page))["components"]["deck"]["items"]
    assert ([item["image"] for item in items], len(layout(page))) == ([imp, elf], 5)
    page.get_by_role("button", name="Show this picture on all of them").click()
    assert layout(page)[4]["image"] == elf


def test_a_picture_of_the_layout_stays_on_the_other_rows_of_a_table(serve):
    old, new = (image_bytes(Image.new("RGB", (800, 800), colour)) for colour in ("red", "blue"))
    text = "components: {deck: {front: card, items: a.csv}}\nlayouts: {card: [{image: old.png}]}\n"
    client = serve(write_game(text, {"a.csv": "name,cost\nImp,1\nElf,2\n", "old.png": old}))

    def shown():
        return [client.ask("item", row=row)["elements"][0]["shows"] for row in (0, 1)]

    client.do("picture", new, row=1, element="card@0", name="new.png")
    assert shown() == ["old.png", "art/new.png"]
    client.do("picture", row=1, element="card@0", icon="anvil", for_all=True)
    assert shown() == ["icon:anvil"] * 2


def test_a_field_is_added_from_the_menu(page):
    page.get_by_label("Add an element").select_option(label="tint")
    expect(page.locator(".tree [aria-current=true]")).to_have_text("Tintred")
    added = layout(page)[-1]
    assert added["text"] == "$tint"
    assert "size" not in added  # which would hide a style's
