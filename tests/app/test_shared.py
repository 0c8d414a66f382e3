"""What components share: fonts, tables, styles, keywords and variants."""

import io
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from pnpgen.locations import package_folder
from support import write_game

GAME = """format: 1
title: Test
keywords:
  Soak: <kw>Soak</kw> <i>(It gets wet.)</i>
tables:
  factions: %s
links: {faction: factions}
components:
  deck: {front: card, items: cards.csv}
variants:
  small: {deck: {where: {faction: [moss]}}}
styles:
  kw: {bold: true}  # for keywords
  spare: {size: 8}
layouts:
  card:
    - {shape: rect, fill: "${faction.colour}"}
    - {text: "$name of ${faction.name} $text", box: [5, 5, 50, 60], style: [kw]}
checks:
  - {of: deck, variant: small, count: {min: 1}}
"""
INLINE = """
    - {id: moss, name: Moss, colour: "#33722f"}  # green
    - {id: ash, name: Ash, colour: "#b5321c"}"""
FILES = {
    "cards.csv": "name,faction,text\nImp,moss,<kw>Hop</kw>\nElf,ash,Soak\n",
    "factions.csv": "id;name;colour\nmoss;Moss;#33722f\nash;Ash;#b5321c\n",
}


def files():
    return {path.name: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}


def own_font():
    font = TTFont(next(package_folder("pnpgen_fira_sans").rglob("*Black.*")))
    for name in (name for name in font["name"].names if name.nameID in (1, 16)):
        name.string = "Goblin"
    font.save(data := io.BytesIO())
    return data.getvalue()


def test_a_dropped_font_is_kept_offered_and_undone(serve):
    client = serve(write_game(GAME % INLINE, FILES))
    before, font = files(), own_font()
    for bad in (b"", b"<html>", font[:2000]):
        assert "is no font" in str(client.send("add-font", bad, name="x.ttf")["errors"])
    assert client.do("add-font", font, name="../My Goblin.ttf")["name"] == "Goblin"
    assert client.do("add-font", font, name="My Goblin.ttf")["name"] == "Goblin"
    assert len(list(Path("game/fonts").iterdir())) == 1
    fonts = dict(client.ask("fonts")["fonts"])
    assert list(fonts)[:3] == ["Fira Sans", "Goblin", "Vollkorn"]
    assert len({face["picture"] for face in fonts.values()}) == len(fonts)
    client.do("undo")
    assert files() == before
    assert "Goblin" not in dict(client.ask("fonts")["fonts"])


@pytest.fixture(params=[INLINE, "factions.csv"], ids=["yaml", "csv"])
def client(request, serve):
    return serve(write_game(GAME % request.param, FILES))


def rows(client, table="factions"):
    return dict(client.ask("shared")["tables"][table]["rows"])


def codes(answer):
    return [error["code"] for error in answer.get("errors", [])]


def test_a_value_typed_letter_by_letter_gets_one_row_in_one_step(client):
    before = files()
    for typed in ("m", "mos", "moss", "mossy", "", "F", "Fro", "Frost"):
        client.do("field", row=0, name="faction", value=typed, gesture="typing")
    found = rows(client)
    assert list(found) == ["moss", "ash", "Frost"]
    assert found["Frost"][0] == "Frost"
    assert len({colour for _, colour in found.values()}) == 3
    assert client.ask("item", row=0)["diagnostics"] == []
    client.do("undo")
    assert files() == before


def test_a_pasted_block_gets_one_row_for_each_new_value(client):
    cell = [client.ask("item", row=0)["item"], "faction", "frost", "moss"]
    new = [{"name": "Yak", "faction": faction} for faction in ("Frost", "sand", "sand")]
    client.do("cells", cells=[cell], rows=new)
    assert list(rows(client)) == ["moss", "ash", "frost", "sand"]


def test_a_typed_row_stays_once_it_is_changed_or_shared(client):
    client.do("field", row=0, name="faction", value="frost")
    client.do("field", row=1, name="faction", value="frost")
    client.do("field", row=0, name="faction", value="sand")
    client.do("shared-cell", table="factions", id="sand", name="name", was="sand", value="Dune")
    client.do("field", row=0, name="faction", value="moss")
    assert list(rows(client)) == ["moss", "ash", "frost", "sand"]


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("styles", "kw", "marked"),
        ("rows", "moss", "fern"),
        ("columns", "colour", "hue"),
        ("variants", "small", "tiny"),
    ],
)
def test_a_name_is_followed_everywhere_and_not_deleted_while_in_use(client, kind, old, new):
    before, about = files(), {"kind": kind, "table": "factions", "old": old}
    assert codes(client.send("name", **about)) == ["still-used"]
    assert files() == before
    client.do("name", **about, new=new)
    expected = {name: data.replace(old.encode(), new.encode()) for name, data in before.items()}
    if b"factions.csv" not in before["game.yaml"]:
        expected["factions.csv"] = before["factions.csv"]
    assert files() == expected
    client.do("undo")
    assert files() == before


def test_what_is_added_and_deleted_again_leaves_no_trace(client):
    before = files()
    for kind in ("styles", "keywords", "variants", "tables", "rows", "columns"):
        name = client.do("name", kind=kind, table="factions", new="Big one")["name"]
        assert files() != before
        assert codes(client.send("name", kind=kind, table="factions", new=name)) == ["name-taken"]
        client.do("name", kind=kind, table="factions", old=name)
        assert files() == before, kind
    assert codes(client.send("name", kind="styles", new="B")) == ["name-taken"]
    assert codes(client.send("name", kind="columns", table="factions", new="?")) == ["no-name"]


def test_a_table_is_made_from_a_field_renamed_and_linked(client):
    client.do("name", kind="tables", new="folk", start="name")
    client.do("name", kind="tables", old="folk", new="peoples")
    assert list(rows(client, "peoples")) == ["Imp", "Elf", "Moss", "Ash"]
    assert codes(client.send("name", kind="links", old="faction")) == ["still-used"]
    client.do("name", kind="links", old="name")
    client.do("name", kind="links", table="factions", new="name")
    assert list(rows(client)) == ["moss", "ash", "Imp", "Elf"]


def test_a_new_section_has_a_line_for_each_entry(serve):
    game = "format: 1\ncomponents: {deck: {front: card}}\nlayouts: {card: [{text: Hi}]}\n"
    client = serve(write_game(game))
    client.do("name", kind="keywords", new="Soak"), client.do("name", kind="keywords", new="Hop")
    added = "keywords:\n  Soak: <b>Soak</b>\n  Hop: <b>Hop</b>\n"
    assert Path("game/game.yaml").read_text() == game + added


def test_a_renamed_row_keeps_the_picture_that_is_named_for_it(serve):
    game = (GAME % INLINE).replace("  card:\n", "  card:\n    - {image: art/big-$faction.svg}\n")
    game = game.replace("  card:\n", "  card:\n    - {image: $faction}\n")  # it names no folder
    art = {f"art/{name}.svg": f"<svg id='{name}'/>" for name in ("big-moss", "big-mossy", "moss")}
    client = serve(write_game(game, FILES | art))
    before = files()
    client.do("name", kind="rows", table="factions", old="moss", new="fern")
    new = {name: data for name, data in files().items() if name not in before}
    assert new == {"big-fern.svg": before["big-moss.svg"]}


def test_a_row_that_goes_by_its_name_keeps_its_items(serve):
    client = serve(write_game(GAME % "[{name: Moss, colour: red}, {name: Ash}]", FILES))
    client.do("shared-cell", table="factions", id="moss", name="name", was="Moss", value="Fern")
    assert rows(client)["moss"] == ["Fern", "red"]


def test_all_of_it_is_done_in_the_page(serve, visit):
    from playwright.sync_api import expect

    client = serve(write_game(GAME % INLINE, FILES))
    page = visit(f"{client.url}#screen=game")

    def add(label, name):
        page.get_by_label(label).fill(name)
        page.get_by_label(label).press("Enter")

    page.locator("section > [data-key=font] > div > button").click()
    font = {"name": "goblin.ttf", "mimeType": "font/ttf", "buffer": own_font()}
    page.locator("dialog input[type=file]").set_input_files(font)
    expect(page.locator("section > [data-key=font] > div > button")).to_have_text("Goblin")
    add("New row", "frost")
    page.get_by_label("Colour: frost · colour").fill("#112233")
    add("New style", "Big title")
    expect(page.get_by_label("Rename big-title")).to_be_visible()
    page.get_by_role("region", name="Styles").get_by_label("Type size").fill("14")
    add("Rename big-title", "Huge")
    add("New keyword", "Heal")
    expect(page.get_by_label("Rename Heal")).to_be_visible()
    page.get_by_label("A number follows it").click()
    expect(page.get_by_role("button", name="Heal X")).to_be_visible()
    page.get_by_role("textbox", name="Reminder").press_sequentially("Gain X life.")
    add("New variant", "For two")
    expect(page.get_by_label("Rename for-two")).to_be_visible()
    page.get_by_label("Pick by a field…").select_option("faction")
    page.get_by_role("button", name="ash", exact=True).click()
    page.get_by_role("spinbutton", name="Copies of each").fill("3")
    expect(page.get_by_text("3 cards, against 2 in the whole game")).to_be_visible()
    game = client.ask("settings")["game"]
    assert game["font"] == "Goblin"
    assert game["tables"]["factions"][2] == {"id": "frost", "name": "frost", "colour": "#112233"}
    assert game["styles"]["huge"] == {"size": "14"}
    assert game["keywords"]["Heal $n"] == "<kw>Heal $n</kw> <i>(Gain $n life.)</i>"
    deck = {"where": {"faction": ["ash"]}, "count": "3"}
    assert game["variants"]["for-two"] == {"title": "For two", "deck": deck}


def test_a_row_that_is_named_for_a_colour_gets_that(serve):
    client = serve(
        write_game(GAME % "[{id: moss, colour: '#990000'}, {id: ash, colour: '#990000'}]", FILES)
    )
    client.do("name", kind="rows", table="factions", old="", new="Blue")
    assert rows(client)["Blue"] == ["#000099"]
