"""The Table screen: many cells and rows in one step, and columns that come, go and are renamed."""

import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from pnpgen.files.editing import yaml_edits
from pnpgen.format import placeholders
from pnpgen.tables import csv_edits
from support import PASTE, ROOT, image_bytes, write_game

LAYOUTS = "layouts:\n  card:\n    - {text: $name costs $cost, box: [5, 5, 53, 30]}\n"
GAME = "components:\n  deck:\n    front: card\n    items: %s\n" + LAYOUTS
DECKS = {
    "deck.csv": "name,cost,count\r\nImp,1,2\r\nElf,10,1\r\nOrc,3,1\r\n",
    "deck.yaml": "# Foes\n- name: Imp\n  cost: 1  # cheap\n  count: 2\n- name: Elf\n  cost: 10\n"
    "  count: 1\n- {name: Orc, cost: 3, count: 1}\n",
    "deck.json": '[\n  {"name": "Imp", "cost": 1, "count": 2},\n'
    '  {"name": "Elf", "cost": 10, "count": 1},\n  {"name": "Orc", "cost": 3, "count": 1}\n]\n',
}


def deck(name, more=""):
    write_game(GAME % name + more)
    Path("game", name).write_bytes(DECKS[name].encode())
    return "game"


def files():
    return {path.name: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}


def grid(client):
    table = client.ask("table")
    names = [column["name"] for column in table["columns"]]
    return [names, *([row["values"][name] for name in names] for row in table["rows"])]


def keys(client):
    return [row["key"] for row in client.ask("table")["rows"]]


@pytest.mark.parametrize("name", DECKS)
def test_a_block_changes_cells_and_adds_rows_in_one_step(serve, name):
    client, before = serve(deck(name)), files()
    imp, _, orc = keys(client)
    cells = [[imp, "name", 'Imp, "Jr"', "Imp"], [imp, "cost", "7", "1"], [orc, "cost", "", "3"]]
    rows = [{"name": "Ent", "cost": "two\nlines"}, {"name": "Bat", "count": "4"}]
    added = client.do("cells", cells=cells, rows=rows)["items"]
    assert grid(client) == [
        ["name", "cost", "count"],
        ['Imp, "Jr"', "7", "2"],
        ["Elf", "10", "1"],
        ["Orc", "", "1"],
        ["Ent", "two\nlines", "1"],
        ["Bat", "", "4"],
    ]
    assert added == keys(client)[3:]
    assert (b"# cheap" in files()[name]) == (name == "deck.yaml")
    client.do("undo")
    assert files() == before


@pytest.mark.parametrize("name", DECKS)
def test_a_block_is_refused_whole(serve, name):
    client, before = serve(deck(name)), files()
    imp, elf, _ = keys(client)
    for bad in ([elf, "cost", "5", "9"], [elf, "count", "many", "1"], ["gone", "cost", "5", None]):
        assert client.post("cells", cells=[[imp, "cost", "7", "1"], bad], rows=[])["errors"]
    assert files() == before


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("rows", [(0, 1), (1, 2), (0, 2), (0, 1, 2)])
def test_rows_are_deleted_together(serve, name, rows):
    client = serve(deck(name))
    before, all_keys = grid(client), keys(client)
    client.do("delete-rows", was={all_keys[at]: {"name": before[at + 1][0]} for at in rows})
    assert grid(client)[1:] == [row for at, row in enumerate(before[1:]) if at not in rows]
    assert b"\n\n" not in files()[name].replace(b"\r", b"")
    client.do("cells", cells=[], rows=[{"name": "Ent", "cost": "1"}, {"name": "Bat", "cost": "2"}])
    assert [row[0] for row in grid(client)[-2:]] == ["Ent", "Bat"]


@pytest.mark.parametrize("name", DECKS)
def test_a_long_block_reads_its_file_only_a_few_times(serve, name, monkeypatch):
    client, reads = serve(deck(name)), []
    for module, reader in ((yaml_edits, "parse"), (csv_edits, "CsvFile")):
        real = getattr(module, reader)
        monkeypatch.setattr(module, reader, lambda *a, f=real, **k: reads.append(1) or f(*a, **k))
    added = client.do("cells", cells=[], rows=[{"name": f"n{n}"} for n in range(200)])["items"]
    cells = [[key, field, "5", None] for key in added for field in ("cost", "count", "name")]
    client.do("cells", cells=cells, rows=[])
    assert grid(client)[4:] == [["5", "5", "5"]] * 200
    client.do("delete-rows", was={key: {} for key in added})
    assert files()[name] == DECKS[name].encode() and len(reads) < 20


@pytest.mark.parametrize("name", DECKS)
def test_a_column_is_added_computed_and_deleted_without_a_trace(serve, name):
    client, before = serve(deck(name)), files()
    client.do("column", name="", to="Power")
    client.do("column", name="", to="twice", formula="=cost * 2")
    client.do("cells", cells=[[keys(client)[1], "twice", "5", ""]], rows=[{"name": "Ent"}])
    client.do("column", name="twice", to="thrice", formula="cost * 3")
    rows = client.ask("table")["rows"]
    assert [row["results"].get("thrice") for row in rows] == ["3", None, "9", "9"]
    assert rows[1]["values"]["thrice"] == "5" and rows[1]["values"]["Power"] == ""
    assert client.ask("uses", name="cost")["uses"] == [["layouts", "card"], ["formula", "thrice"]]
    assert client.post("delete-column", name="cost")["errors"][0]["code"] == "field-in-use"
    client.do("delete-rows", was={rows[3]["key"]: {}})
    for column in ("Power", "thrice"):
        client.do("delete-column", name=column)
    assert files() == before


@pytest.mark.parametrize("to", ["", "a.b", "${x}", "NAME", "count", "Id"])
def test_a_column_takes_no_name_that_cannot_work(serve, to):
    client, before = serve(deck("deck.csv")), files()
    assert client.post("column", name="cost", to=to)["errors"][0]["sentence"]
    assert files() == before


EVERYWHERE = """\
tables:
  prices: [{id: 1, word: low}, {id: 2, word: high}]
links: {FIELD: prices}
components:
  deck:
    front: card
    defaults: {FIELD: 1}
    computed: {twice: FIELD * 2 + len('cost')}
    items:
      - {id: base, count: 0, FIELD: 2}  # a pattern
      - {name: Imp, extends: base, text: Pay for $cost}
      - name: Elf
        FIELD: 1
  made:
    front: card
    product: {FIELD: [1, 2], name: [A]}
  apart:
    front: other
    items: [{cost: 2}]
variants:
  cheap: {deck: {where: {FIELD: 1}, count: FIELD}}
styles:
  big: {size: "${= 9 + FIELD}"}
layouts:
  card:
    - {text: "Take $FIELD ${plural FIELD: coin; coins}, $$cost", style: big, when: FIELD}
    - {text: "${FIELD.word}", when: &cheap {FIELD: {max: 1}}}
    - {use: part, unless: *cheap, with: {FIELD: 2}}
  part:
    - {text: $FIELD}
  other:
    - {text: "$cost of ${total.deck.FIELD.1}"}
checks:
  - {of: deck, where: {FIELD: 1}, per: [FIELD], sum: {FIELD: 1}, unique: FIELD}
  - {of: apart, sum: {cost: 2}}
  - {of: made, refers: {FIELD: deck.FIELD}}
"""
CATALOGUE = """\
msgid ""
msgstr "Language: de\\n"

# Kept
msgid "Take $FIELD ${plural FIELD: coin; coins}, $$cost"
msgstr "Nimm $FIELD ${plural FIELD: Münze; Münzen}, $$cost"

msgid "Pay for $cost"
msgstr "Zahle für $cost"
"""
RULES = "# Rules\n\nOf $cost, there are ${total.deck.FIELD.1} and ${total.apart.cost.2}.\n"


def test_a_new_name_follows_a_field_everywhere(serve):
    def written(field):
        texts = {"game.yaml": EVERYWHERE, "de.po": CATALOGUE, "rules.md": RULES}
        return {name: text.replace("FIELD", field).encode() for name, text in texts.items()}

    Path("game/locales").mkdir(parents=True)
    for name, data in written("cost").items():
        Path("game", "locales" if name == "de.po" else "", name).write_bytes(data)
    client = serve("game")
    client.do("column", component="deck", name="cost", to="price")
    expected = written("price")  # the component that is apart keeps its link
    expected["game.yaml"] = expected["game.yaml"].replace(b"prices}", b"prices, cost: prices}")
    assert files() == expected
    client.do("undo")
    assert files() == written("cost")


def test_a_new_name_follows_into_keywords_and_lists(serve):
    game = GAME.replace("    items", "    lists: [cost]\n    items") % "[{name: Pay, cost: 1}]"
    write_game(game := game + "keywords: {Pay: Pay $cost}\n")
    serve("game").do("column", name="cost", to="price")
    assert files()["game.yaml"].decode() == game.replace("cost", "price").replace("prices", "costs")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$max, $maximum, $$max, ${MAX.a}", "${top hat}, $maximum, $$max, ${top hat.a}"),
        ("${= max(max, a.max) + 'max'}", "${= max(field('top hat'), a.max) + 'max'}"),
        ('${= field("max") + $max}', "${= field(\"top hat\") + field('top hat')}"),
        ("${plural $max: max; maxes}", "${plural $top hat: max; maxes}"),
    ],
)
def test_a_name_with_a_space_is_written_as_each_place_needs(old, new):
    def rename(path):
        head, dot, rest = path.partition(".")
        return "top hat" + dot + rest if head.lower() == "max" else path

    assert placeholders.renamed(old, rename) == new


def test_a_reading_keeps_its_cards_when_its_columns_are_renamed(serve):
    client = serve(shutil.copytree(ROOT / "tests/release-1.2/table", "game"))
    before = client.ask("item")["faces"]
    assert grid(client)[0] == ["Name", "count", "Type", "Cost", "Text", "Text (de)"]
    for name in ("Name", "Cost", "Text"):
        client.do("column", name=name, to=f"My {name}")
    assert client.ask("item")["faces"] == before
    assert b"of: My Text" in files()["game.yaml"]


def test_a_new_row_has_what_its_card_cannot_do_without(serve):
    write_game(
        "tables: {sides: [{id: red}]}\nlinks: {side: sides}\n"
        + GAME % '[{name: Imp, cost: 1, side: red, sky: "#abc"}]'
    )
    client = serve("game")
    client.do("cells", cells=[], rows=[{"name": "Ent"}])
    assert grid(client)[2:] == [["Ent", "", "red", "#abc", "1"]]
    assert client.ask("table")["columns"][2]["options"] == ["red"]


def test_a_retyped_count_has_no_quotes(serve):
    client, before = serve(deck("deck.yaml")), files()["deck.yaml"]
    client.do("field", row=0, name="count", value="")
    client.do("field", row=0, name="count", value="5")
    assert files()["deck.yaml"] == before.replace(b"count: 2", b"count: 5")


def test_a_workbook_is_named_and_never_written(serve):
    write_game(GAME % "deck.xlsx")
    book = openpyxl.Workbook()
    for row in (["name", "cost", "note"], ["Imp", 1, "a"], ["Elf", 2, "b"]):
        book.active.append(row)
    book.save("game/deck.xlsx")
    client, before = serve("game"), files()
    assert client.ask("table")["locked"] == [["deck.xlsx", "workbook"]]
    for route, query in [
        ("cells", {"cells": [[keys(client)[0], "cost", "3", "1"]], "rows": []}),
        ("cells", {"cells": [], "rows": [{"name": "Ent"}]}),
        ("column", {"name": "cost", "to": "price"}),
        ("delete-column", {"name": "note"}),
    ]:
        assert client.post(route, **query)["errors"][0]["code"] == "cannot-edit"
    assert files() == before


def test_the_grid_works_as_a_spreadsheet(serve, visit):
    from playwright.sync_api import expect

    page = visit(serve(deck("deck.csv")).url + "#screen=table")
    cells = page.locator(".lines .cell")

    def holds(text, *rows):
        expect(cells).to_have_text([*text.split("|"), "", "", ""])
        expect(page.locator(".status")).to_have_text("Saved")
        assert not rows or files()["deck.csv"].decode().split("\r\n")[1:-1] == list(rows)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    holds("Imp|1|2|Elf|10|1|Orc|3|1")
    press(*"Bat", "Tab", "4", "Enter")
    press("9", "Escape", "ArrowRight", "F2", "0", "Enter", "Shift+ArrowUp", "Control+d")
    holds("Bat|4|2|Elf|100|1|Orc|100|1", "Bat,4,2", "Elf,100,1", "Orc,100,1")
    press("Home", "ArrowDown")
    page.evaluate(PASTE, '"Old\nOak"\t2\r\n"Hi"\t30\r\n')
    holds('Bat|4|2|Elf|100|1|Old Oak|2|1|"Hi"|30|1')
    press("Control+z")
    holds("Bat|4|2|Elf|100|1|Orc|100|1")
    cells.nth(9).click()
    press(*"Ent", "Tab", "5", "Tab", "3", "Tab", *"Yak", "Tab", *"20", "Enter")
    rows = ["Bat,4,2", "Elf,100,1", "Orc,100,1", "Ent,5,3", "Yak,20,1"]
    holds("Bat|4|2|Elf|100|1|Orc|100|1|Ent|5|3|Yak|20|1", *rows)
    expect(page.locator(".totals")).to_contain_text("Σ 8")

    page.get_by_role("button", name="cost", exact=True).click()
    holds("Bat|4|2|Ent|5|3|Yak|20|1|Elf|100|1|Orc|100|1", *rows)
    page.get_by_role("searchbox").fill("100")
    cells.first.click()
    press("Shift+ArrowDown")
    page.get_by_label("Delete the selected rows").click()
    expect(cells).to_have_count(3)
    page.get_by_role("searchbox").fill("")
    holds("Bat|4|2|Ent|5|3|Yak|20|1", "Bat,4,2", "Ent,5,3", "Yak,20,1")

    page.get_by_label("Change the column: cost").click()
    expect(page.locator("dialog li")).to_have_text("Layout: card")
    page.locator("dialog [name=to]").fill("Gold cost")
    press("Enter")
    expect(page.get_by_role("columnheader").nth(1)).to_contain_text("Gold cost")
    assert b"${Gold cost}" in files()["game.yaml"]


def test_a_reading_takes_an_element_and_one_card_s_picture(serve):
    client = serve(shutil.copytree(ROOT / "tests/release-1.2/table", "game"))
    layout = client.ask("item")["layout"]
    added = client.do("add-element", layout=layout, kind="text", text="$Cost", box=[5, 5, 9, 9])
    assert client.ask("item")["elements"][-1]["id"] == added["element"]
    before = [client.ask("item", row=row)["faces"] for row in (0, 1)]
    picture = image_bytes(Image.new("RGB", (900, 900), "red"))
    client.do("picture", picture, row=0, layout=layout, name="imp.png")
    assert [client.ask("item", row=row)["faces"] == before[row] for row in (0, 1)] == [False, True]
    assert [row[-1] for row in grid(client)[:3]] == ["Art", "art/imp.png", ""]
