"""A new game, and its components: added, resized, copied, deleted and given backs."""

import shutil
from pathlib import Path

import pdfplumber
import pytest
import yaml
from PIL import Image

import pnpgen
from pnpgen.commands.new import start_game
from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.format.schema import SIZES
from pnpgen.importers.choices import Choices
from pnpgen.locations import TEMPLATE_GAMES

GAME = """\
title: Duel
components:
  elves: {front: card, back: back, items: elves.csv}
  orcs: parts/orcs.yaml
  box: {kind: box, holds: [elves, orcs], front: plain}
variants:
  short: {elves: {count: 1}, orcs: {count: 1}}
styles:
  big: {size: 20}
layouts:
  card:
    - {shape: rect, box: [0, 0, 63, 20], fill: gold}  # the band
    - {text: $name, box: &name [6, 30, 51, 20], style: big}
    - {use: badge, box: [10, 60, 12, 12]}
  back: [{text: Duel, box: *name}]
  badge: [{shape: path, d: M0 0H12V12z, fill: red}]
  boss: [{text: Boss, box: [6, 6, 51, 20]}]
  plain: [{shape: rect, fill: teal}]
checks: checks.yaml
"""
FILES = {
    "game.yaml": GAME,
    "elves.csv": "name,count\nElf,2\n",
    "parts/orcs.yaml": "front: card\nitems:\n  - {name: Orc}\n  - {name: Chief, front: boss}\n",
    "checks.yaml": "- {of: orcs, count: 2}\n- {of: [elves, orcs], unique: name}\n",
}


@pytest.fixture
def duel(serve):
    for name, text in FILES.items():
        (path := Path("duel", name)).parent.mkdir(exist_ok=True, parents=True)
        path.write_text(text)
    return serve("duel")


def read(name="duel/game.yaml"):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def files(folder="duel"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def looks(client, **game):
    components = client.ask("view", **game)["components"]
    return {
        one["id"]: [face["picture"] for piece in one["pieces"] for face in piece["faces"]]
        for one in components
    }


def faults(game):
    found = pnpgen.check(game).diagnostics
    return [one.message for one in found if one.severity != "note"]


def test_a_new_game_takes_every_kind_and_size_with_no_warning(serve):
    client = serve()
    game = client.do("new-game", title="Sárkány: #1", lang="hu")["game"]
    assert game == "own/sárkány-1"
    keys = read("sárkány-1/game.yaml")
    assert (keys["title"], keys["language"]) == ("Sárkány: #1", "hu")
    assert keys["components"]["cards"]["title"] == "Kártyák"
    for kind in PIECE_KINDS:
        client.do("add-component", game=game, kind=kind, title=kind)
    assert not faults("sárkány-1")
    for kind in PIECE_KINDS.keys() - {"die"}:
        client.do("back", game=game, component=kind, new=True)
    client.do("resize", game=game, component="tile", size=[40], shape="hex")
    for size in SIZES:
        client.do("resize", game=game, component="card", size=size)
        assert not faults("sárkány-1"), size
        client.do("undo", game=game)
    assert all(one["faces"] for one in client.ask("components", game=game)["components"])


def test_a_copy_of_a_game_is_named(serve):
    assert serve().do("copy", game="template/starter", title="My Sky")["game"] == "own/my-sky"
    old = (TEMPLATE_GAMES / "starter" / "game.yaml").read_text()
    assert Path("my-sky/game.yaml").read_text().endswith(old.replace("Fair Weather", "My Sky"))


def test_the_layout_follows_and_one_that_shared_it_stays(duel):
    before, bytes_before = looks(duel), files()
    duel.do("resize", component="elves", size=[94.5, 176])
    after, layouts = looks(duel), read()["layouts"]
    assert after["orcs"] == before["orcs"]
    assert layouts["elves-card"] == [
        {"shape": "rect", "box": [0, 0, 94.5, 40], "fill": "gold"},
        {"text": "$name", "box": [9, 60, 76.5, 40], "style": "big", "size": 30},
        {"use": "elves-badge", "box": [15, 123, 18, 18]},
    ]
    assert layouts["elves-badge"][0]["d"] == "M0 0H18V18z"
    assert layouts["back"] == [{"text": "Duel", "box": [9, 60, 76.5, 40], "size": 15}]
    with pdfplumber.open(pnpgen.build("duel", only=["elves"], out="out").files[0].path) as pdf:
        assert 30 in {round(char["size"]) for char in pdf.pages[0].chars if char["text"] == "E"}
    duel.do("undo")
    assert files() == bytes_before


def test_a_layout_of_its_own_is_changed_where_it_stands(duel):
    duel.do("delete-component", component="orcs")
    duel.do("resize", component="elves", size="tarot")
    assert "box: [0, 0, 70, 27.27], fill: gold}  # the band" in Path("duel/game.yaml").read_text()
    assert read()["layouts"]["back"][0]["box"] == [6.67, 40.91, 56.66, 27.27]


@pytest.mark.parametrize("original", ["elves", "orcs"])
def test_a_copy_is_alike_and_independent(duel, original):
    assert duel.do("add-component", component=original, title="Imps")["component"] == "imps"
    before = looks(duel)
    assert before["imps"] == before[original]
    duel.do("field", component="imps", row=0, name="name", value="Imp")
    duel.do("key", component="imps", element="imps-card@0", name="fill", value="red")
    after = looks(duel)
    assert after[original] == before[original] != after["imps"]


def test_deleting_mends_what_named_it_and_keeps_its_files(duel):
    Path("duel/rules.md").write_text("Shuffle the ${total.orcs} orcs.")
    assert duel.do("delete-component", component="orcs")["isMentioned"]
    keys = read()
    assert keys["components"]["box"]["holds"] == ["elves"]
    assert keys["variants"] == {"short": {"elves": {"count": 1}}}
    assert list(keys["layouts"]) == ["card", "back", "badge", "plain"]
    assert read("duel/checks.yaml") == [{"of": ["elves"], "unique": "name"}]
    before = files()
    assert duel.send("delete-component", component="elves")["errors"]  # nothing would be left
    assert files() == before
    duel.do("add-component", kind="token", title="Gold")
    assert not duel.do("delete-component", component="elves")["isMentioned"]
    assert list(read()["components"]) == list(read()["layouts"]) == ["gold"]
    assert not read()["styles"]
    assert Path("duel/elves.csv").is_file()


def test_backs(duel):
    duel.do("back", component="orcs", like="elves")
    assert read("duel/parts/orcs.yaml")["back"] == "back"
    Image.new("RGB", (900, 1200), "navy").save("b.png")
    for _ in range(2):
        duel.do("back", Path("b.png").read_bytes(), component="orcs", name="My $back.png")
        assert read()["layouts"]["orcs-back"] == [{"image": "art/my-back.png", "fit": "cover"}]
    before = files()
    assert duel.send("back", b"no picture", component="orcs", name="b.png")["errors"]
    assert duel.send("resize", component="orcs", size=[0, -3])["errors"]
    assert files() == before
    duel.do("back", component="orcs")
    assert "back" not in read("duel/parts/orcs.yaml") and "orcs-back" not in read()["layouts"]
    duel.do("resize", component="orcs", size=[126, 176])
    duel.do("back", component="orcs", like="elves")
    assert read()["layouts"]["orcs-back"][0]["box"] == [12, 60, 102, 40]


@pytest.mark.parametrize("source", ["table", "folder", "pdf"])
def test_a_game_from_the_users_own_files(serve, source):
    Path("art").mkdir()
    pictures = [Image.new("RGB", (744, 1039), colour) for colour in ("red", "blue")]
    for number, picture in enumerate(pictures):
        picture.save(f"art/{number}.png", dpi=(300, 300))
    pictures[0].save("cards.pdf", resolution=300)
    shutil.copy(TEMPLATE_GAMES / "automatic" / "cards.csv", ".")
    given = {"table": "cards.csv", "folder": "art", "pdf": "cards.pdf"}[source]
    client = serve()
    start_game(Path("mine"), given, choices=Choices(guess=True))
    game = {"game": "own/mine"}
    (deck,) = client.ask("components", **game)["components"]
    assert deck["isRead"] and not deck["readsBacks"]
    client.do("add-component", **game, kind="token", title="Gold")
    client.do("add-component", **game, component=deck["id"], title="More")
    assert looks(client, **game)["more"] == looks(client, **game)[deck["id"]]
    client.do("resize", **game, component=deck["id"], size=[47.25, 66])
    client.do("back", **game, component=deck["id"], new=True)
    found = {one["id"]: one for one in client.ask("components", **game)["components"]}
    assert [face["size"] for face in found[deck["id"]]["faces"]] == [[47.25, 66]] * 2
    assert found["more"]["size"] == deck["size"]
    assert client.send("delete-component", **game, component=deck["id"])["errors"]
    client.do("delete-component", **game, component="more")
    assert pnpgen.check("mine").ok


def test_from_nothing_in_the_page(serve, visit):
    from playwright.sync_api import expect

    page = visit(serve().url)
    page.get_by_role("button", name="A new game").click()
    page.keyboard.type("Moon Race\n")
    page.get_by_role("button", name="Tokens").click()
    page.keyboard.type("Fuel\n")
    page.get_by_label("Size (mm)").fill("44")
    page.get_by_role("button", name="Resize").click()
    expect(page.locator(".part[aria-pressed=true]")).to_contain_text("44 × 44 mm")
    page.get_by_role("button", name="English").click()
    page.keyboard.type("Deutsch\n")
    expect(page.get_by_role("button", name="German")).to_be_visible()
    page.get_by_role("combobox", name="Back").select_option(label="A new back")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".desk")).to_be_visible()
    keys = read("moon-race/game.yaml")
    assert (keys["language"], keys["components"]["fuel"]["back"]) == ("de", "fuel-back")
    assert "\n  fuel:\n    title: Fuel\n" in Path("moon-race/game.yaml").read_text()
    assert keys["layouts"]["fuel"][2]["size"] == 44
