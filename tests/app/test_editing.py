"""What the app writes: just the bytes that were meant, and never over someone else's."""

import difflib
import io
import random
import shutil
from pathlib import Path

import openpyxl
import polib
import pytest
import yaml
from PIL import Image

import pnpgen
from pnpgen.locations import TEMPLATES
from saves import REAL_DECKS
from support import card_game, image_bytes, run, write_game

GAME = """
format: 1
title: Test  # stays
components:
  deck: {front: card, items: deck.csv}
layouts:
  card:
    - {image: $art, box: [5, 20, 50, 20], fit: cover}  # the window
    - {text: $name, box: [5, 5, 53, 10]}
"""
TABLE = 'id;name;art;count\r\nimp;"Imp";wide.png;3\r\nelf;Elf;wide.png;1\r\n'
PICTURE = image_bytes(Image.linear_gradient("L").resize((1000, 1000)))


@pytest.fixture
def client(serve):
    return serve(write_game(GAME, {"deck.csv": TABLE, "wide.png": PICTURE}))


def table():
    return Path("game/deck.csv").read_bytes().decode()


def files():
    return {path: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}


def test_items_are_changed_copied_added_and_deleted_and_all_is_undone(client):
    client.do("field", row=0, name="name", value="Imp; the first")
    assert table() == TABLE.replace('"Imp"', '"Imp; the first"')
    assert client.do("copy-item", row=1)["item"] == client.ask("item", row=2)["item"]
    assert client.do("add-item", row=0)["item"] == client.ask("item", row=3)["item"]
    client.do("delete-item", row=0)
    assert table().splitlines()[1:] == [
        "elf;Elf;wide.png;1",
        "elf-2;Elf;wide.png;1",
        ";New;wide.png;1",
    ]
    last = table()
    for _ in range(4):
        client.do("undo")
    assert table() == TABLE
    for _ in range(4):
        client.do("redo")
    assert table() == last


def test_an_edit_that_would_break_the_game_is_refused(client):
    before = files()
    assert client.send("key", element="card@1", name="size", value="big")["errors"]
    assert client.send("field", row=0, name="count", value="many")["errors"]
    assert files() == before


def test_a_picture_is_framed_and_replaced_for_one_item(client):
    def digests():
        return [piece["faces"][0]["picture"] for piece in client.ask()["components"][0]["pieces"]]

    before = digests()
    client.do("frame", row=0, element="card@0", name="focus", value="50% 0%")
    framed = digests()
    assert (framed[0] != before[0], framed[1]) == (True, before[1])
    other = image_bytes(Image.new("RGB", (900, 900), "red"))
    client.do("picture", other, row=1, element="card@0", name="../My Elf.PNG")
    assert Path("game/art/my-elf.png").read_bytes() == other
    assert (digests()[0], "art/my-elf.png" in table()) == (framed[0], True)
    assert "# the window" in Path("game/game.yaml").read_text()
    assert client.send("picture", b"no picture", row=1, element="card@0", name="a.png")["errors"]


def small_game(component, layouts="{card: []}", more="", files=None):
    text = f"components: {{deck: {component}}}\nlayouts: {layouts}\n{more}\n"
    return write_game(text, {"wide.png": PICTURE} | (files or {}))


def written():
    return yaml.safe_load(Path("game/game.yaml").read_text())


def test_framing_leaves_other_pictures_and_items_as_they_were(serve):
    layouts = "{card: [{image: wide.png, style: near}, {image: wide.png}, {image: wide.png}]}"
    styles = "styles: {near: {zoom: 2, focus: [0, 10%]}}"
    client = serve(small_game("{front: card, items: [{id: a}, {id: b}]}", layouts, styles))

    def framed(row, key):
        return [
            one["placements"][0]["picture"][key] for one in client.ask("item", row=row)["elements"]
        ]

    for number, zoom in enumerate(["1.1", "1.2", "1.3"]):
        client.do("frame", row=0, element=f"card@{number}", name="zoom", value=zoom)
    client.do("frame", row=0, element="card@0", name="focus", value="20% 30%")
    assert (framed(0, "zoom"), framed(1, "zoom")) == ([1.1, 1.2, 1.3], [2, 1, 1])
    assert (framed(0, "focus")[0], framed(1, "focus")[0]) == ([0.2, 0.3], [0, 0.1])


def test_a_zoom_that_is_not_the_items_own_is_not_framed(serve):
    layouts = "{card: [{repeat: [1, 2], elements: [{image: wide.png, zoom: $each}]}]}"
    client = serve(small_game("{front: card}", layouts))
    answer = client.send("frame", row=0, element="card@0.0", name="zoom", value="3")
    assert answer["errors"][0]["code"] == "cannot-edit"


@pytest.mark.parametrize("name", ["./data/deck.csv", "data\\deck.csv"])
def test_a_table_is_known_however_the_game_spells_its_name(serve, name):
    client = serve(small_game(f"{{front: card, items: {name}}}", files={"data/deck.csv": TABLE}))
    assert client.send("field", row=0, name="count", value="many")["errors"]
    for typed in ("1", "12"):  # faster than the page is drawn
        assert "errors" not in client.send("field", row=0, name="count", value=typed)
    assert client.ask("component")["total"] == 13


@pytest.mark.parametrize(
    ("items", "route"),
    [
        ("items: [{name: Imp, front: card, back: none}]", "add-item"),
        ("items: [{ID: imp, front: card, back: none}]", "copy-item"),
        ("items: deck.csv", "add-item"),
        ("product: {rank: [{id: ace, front: card, back: none}]}", "copy-item"),
    ],
)
def test_a_new_item_has_the_layouts_of_its_model(serve, items, route):
    table = {"deck.csv": "name,front,back\nImp,card,none\n"}
    serve(small_game(f"{{back: card, {items}}}", files=table)).do(route, row=0)
    made = pnpgen.load("game").components["deck"].items
    assert [(item.front, item.back) for item in made] == [("card", "")] * 2


PRODUCT = "{front: card, items: [{id: joker}], product: {a: [x, y], b: [{id: p, count: 1}, q]}}"


def test_an_item_keeps_its_row_when_its_count_becomes_zero(serve):
    client = serve(small_game(PRODUCT))
    client.do("field", row=0, name="count", value="0")
    rows = [(name, copies) for _, name, _, copies, _ in client.ask("component")["rows"]]
    assert rows == [("x-p", 0), ("x-q", 1), ("y-p", 0), ("y-q", 1), ("joker", 1)]


def test_one_combination_of_a_product_is_not_deleted(serve):
    client, before = serve(small_game(PRODUCT)), files()
    (error,) = client.send("delete-item", row=1)["errors"]
    assert "makes every combination" in error["message"] and error["place"].startswith("game.yaml")
    assert files() == before


def test_an_alias_is_copied_moved_and_deleted_where_it_stands(serve):
    layouts = "{other: [&a {text: a}], card: [{group: [{text: b}, *a]}]}"
    client = serve(small_game("{front: card}", layouts))
    for route, values, words in (
        ("copy-element", {}, "baa"),
        ("move-element", {"by": -1}, "aba"),
        ("delete-element", {}, "aa"),
    ):
        client.do(route, element="card@0.1", **values)
        group = [{"text": word} for word in words]
        assert written()["layouts"] == {"other": [{"text": "a"}], "card": [{"group": group}]}


@pytest.mark.parametrize("items", ["book.xlsx", "[./book.xlsx], sheet: Sheet"])
def test_a_workbook_is_not_written_but_gives_a_csv(serve, items):
    book = openpyxl.Workbook()
    book.active.append(["name", "art", "count"])
    book.active.append(["Imp", "wide.png", 2])
    book.save(data := io.BytesIO())
    more = {"book.xlsx": data.getvalue(), "wide.png": PICTURE}
    client = serve(write_game(GAME.replace("deck.csv", items), more))
    assert client.ask("item")["obstacle"] == "workbook"
    assert client.send("field", row=0, name="count", value="5")["errors"]
    client.do("make-csv", row=0)
    client.do("field", row=0, name="count", value="5")
    assert (pnpgen.count("game").total, Path("game/book.xlsx").read_bytes()) == (5, data.getvalue())


def lines_changed(before, after):
    assert before.keys() == after.keys()
    changed = [path for path in before if before[path] != after[path]]
    pairs = [[side[path].splitlines(keepends=True) for side in (before, after)] for path in changed]
    blocks = [
        b for pair in pairs for b in difflib.SequenceMatcher(None, *pair, False).get_opcodes()
    ]
    return [block for block in blocks if block[0] != "equal"]


def leaves(elements):
    return [one for element in elements for one in (element, *leaves(element["children"]))]


@pytest.mark.parametrize(
    "source", ["under-the-leaves", "musketeers-rivals", "trading-card", "playing-cards", "hex-map"]
)
def test_any_edit_of_our_games_changes_one_place_and_is_undone_to_the_byte(serve, source):
    run("new", "game", "--template" if source in TEMPLATES else "--from", source)
    client, dice, first, done = serve("game"), random.Random(source), files(), 0
    for name in client.ask("game")["components"][:3]:
        chosen = {
            "component": name,
            "row": dice.randrange(len(client.ask("component", component=name)["rows"])),
        }
        shown = client.ask("item", **chosen)
        element, item = dice.choice(leaves(shown["elements"])), shown["item"]
        (count,) = (field["value"] for field in shown["fields"] if field["name"] == "count")
        opacity, element = element["keys"].get("opacity", ""), element["id"]
        for route, values in (
            ("field", {"name": "count", "value": "7", "was": count}),
            ("key", {"element": element, "name": "opacity", "value": "0.25", "was": opacity}),
            ("copy-element", {"element": element}),
            ("add-element", {"element": element, "kind": "text", "box": [1, 1, 9, 9]}),
            ("add-item", {}),
            ("copy-item", {}),
        ):
            before = files()
            assert "errors" not in client.post(route, component=name, item=item, **values)
            assert len(lines_changed(before, files())) == 1, (name, route)
            done += 1
        assert client.ask("item", **chosen)["fields"]
    for _ in range(done):
        client.do("undo")
    assert files() == first


@pytest.mark.parametrize("deck", sorted(REAL_DECKS.glob("*.csv")), ids=lambda path: path.stem)
def test_a_real_deck_is_edited_in_place(serve, deck):
    Path("game").mkdir()
    client = serve(shutil.copyfile(deck, Path("game", deck.name)))
    field, before = client.ask("item", row=3)["fields"][2]["name"], files()
    client.do("field", row=3, name=field, value="17")
    assert len(lines_changed(before, files())) == 1
    assert client.ask("item", row=3)["fields"][2]["value"] == "17"


@pytest.mark.parametrize("seed", range(2))
def test_a_translation_changes_only_its_own_entry(serve, seed):
    run("new", "game", "--from", "musketeers-rivals")
    path, dice = Path("game/locales/de.po"), random.Random(seed)
    if seed % 2:  # as another editor leaves it
        path.write_bytes(str(polib.pofile(str(path), wrapwidth=50)).replace("\n", "\r\n").encode())
    client = serve("game")
    for message in dice.sample(client.ask("messages", lang="de")["messages"], 12):
        texts = [
            dice.choice(['a "b"', "ß\\n", "one\ntwo", "#, fuzzy", ""]) for _ in message["texts"]
        ]
        keys = {key: message[key] for key in ("context", "source", "plural")}
        before, fuzzy = path.read_bytes(), dice.random() < 0.5
        value = {"texts": texts, "fuzzy": fuzzy}
        client.do("translation", lang="de", value=value, was=message["held"], **keys)
        entry = polib.pofile(str(path)).find(message["source"])
        assert (list(entry.msgstr_plural.values()) or [entry.msgstr], entry.fuzzy) == (texts, fuzzy)
        gap = b"\r\n\r\n" if seed % 2 else b"\n\n"
        pairs = zip(before.split(gap), path.read_bytes().split(gap), strict=True)
        assert sum(old != new for old, new in pairs) == 1


def translate(client, lang, source, text):
    value, was = ({"texts": texts, "fuzzy": False} for texts in ([text], []))
    client.do("translation", lang=lang, source=source, value=value, was=was)


def test_a_message_that_the_catalogue_lacks_or_has_set_aside_is_added(client):
    Path("game/locales").mkdir()
    path = Path("game/locales/fr.po")
    path.write_text(
        '# mine\nmsgid "Elf"\nmsgstr "Elfe"\n\n#, fuzzy\n#~ msgid "Imp"\n#~ msgstr "Vieux"\n'
    )
    translate(client, "fr", "Imp", "Lutin")
    found = [(e.msgid, e.msgstr, e.fuzzy, bool(e.obsolete)) for e in polib.pofile(str(path))]
    assert found == [("Elf", "Elfe", False, False), ("Imp", "Lutin", False, False)]


def test_a_language_that_has_only_columns_gets_its_catalogue(serve):
    deck, layouts = "{front: card, items: [{name: Imp, nev: Mano}]}", "{card: [{text: Hello}]}"
    client = serve(small_game(deck, layouts, "languages: {hu: {fields: {name: nev}}}"))
    translate(client, "hu", "Hello", "Szia")
    assert polib.pofile("game/locales/hu.po").find("Hello").msgstr == "Szia"


def test_a_table_without_counts_gets_a_column_of_them(serve):
    Path("deck.csv").write_text("Name,Text\nImp,Bite.\nElf,Shoot.\n")
    serve("deck.csv").do("field", row=1, name="count", value="4")
    assert Path("deck.csv").read_text() == "Name,Text,count\nImp,Bite.,1\nElf,Shoot.,4\n"


def test_a_computed_field_is_overridden_for_one_item_and_its_formula_stays(serve):
    items = [{"name": "Imp", "attack": 2}, {"name": "Elf", "attack": 3}]
    client = serve(card_game([{"text": "$cost"}], items, computed={"cost": "attack * 2"}))

    def cost(row):
        return next(one for one in client.ask("item", row=row)["fields"] if one["name"] == "cost")

    client.do("field", row=0, name="cost", value="9")
    client.do("add-item", row=1)
    client.do("field", row=2, name="attack", value="5")
    assert (cost(0)["value"], cost(1)["value"]) == ("9", "")
    assert [cost(row)["computed"] for row in (1, 2)] == [["attack * 2", "6"], ["attack * 2", "10"]]
