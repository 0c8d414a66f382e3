"""The keys of components and of their items."""

import io

import openpyxl
import pytest
from pytest import approx

from effects import BLUE, LIME, RED, WHITE, Card, about, effect_of, rect, text
from support import build, extent, near, run_json, write_game

COLORS = {name: [rect(fill=name)] for name in ("blue", "lime")}


def words_of(card):
    return [face.words for face in card.faces]


@effect_of("component", "kind")
@pytest.mark.parametrize(
    ("kind", "size"),
    [("card", [63, 88]), ("token", [22, 22]), ("tile", [40, 40]), ("board", [255, 370])],
)
def test_kind(kind, size):
    game = {"components": {"deck": {"kind": kind, "front": "front"}}}
    assert sorted(Card(rect(), game=game, flags={"paper": "a3"}).face["box"][2:]) == size


@effect_of("component", "title")
def test_title():
    built = Card(rect(), title="Spell scrolls", flags={"only": ()}).built
    assert "Spell scrolls" in built.pdf("rules").text()


@effect_of("component", "size")
@pytest.mark.parametrize(
    ("size", "mm"), [("tarot", (70, 120)), (30, (30, 30)), ([50, "1in"], (50, 25.4))]
)
def test_size(size, mm):
    assert Card(rect(), size=size).extent(RED) == about(0, 0, *mm)


@effect_of("component", "shape")
@pytest.mark.parametrize(("shape", "share"), [("square", 1), ("round", 0.785), ("hex", 0.75)])
def test_shape(shape, share):
    card = Card(rect(), shape=shape, size=[60, 50])
    assert card.area(RED) == approx(share * 60 * 50, rel=0.02)


@effect_of("component", "radius")
def test_radius():
    card = Card(rect(), shape="rounded", radius=10)
    assert [card.at(63 - way, way) for way in (2.5, 3.4)] == [WHITE, RED]


@effect_of("component", "bleed")
def test_bleed():
    card = Card(rect(), bleed=4)
    x, y, width, height = card.face["box"]
    red = extent(near(card.built.sheets.pixels(0, 4), RED), 4)
    assert red == about(x - 4, y - 4, width + 8, height + 8, within=0.5)


@effect_of("component", "cut_line")
@pytest.mark.parametrize("cut_line", [True, False])
def test_cut_line(cut_line):
    card = Card(rect([9, 9, 9, 9]), cut_line=cut_line)
    x, y, width, height = card.face["box"]
    for across_the_cut in ((x + width - 1, y + 30, 2, 9), (x + 20, y + height - 1, 9, 2)):
        assert (card.built.sheets.pixels(0, 10, across_the_cut).min() < 220) == cut_line


@effect_of("component", "front", "back")
@effect_of("game", "components")
def test_front_and_back():
    game = {"components": {"deck": {"front": "lime", "back": "blue"}}}
    card = Card(rect(), layouts=COLORS, game=game)
    assert {face.face["side"]: face.at(9, 9) for face in card.faces} == {
        "front": LIME,
        "back": BLUE,
    }


@effect_of("component", "keep_back")
@pytest.mark.parametrize(("kind", "keep", "backs"), [("card", True, [BLUE]), ("token", False, [])])
def test_keep_back(kind, keep, backs):
    card = Card(rect(), back=COLORS["blue"], kind=kind, keep_back=keep, flags={"sides": "fronts"})
    assert [face.at(30, 40) for face in card.side("back")] == backs


@effect_of("component", "items")
def test_items():
    assert words_of(Card(text("$name"), items=[{"name": "Imp"}, {"name": "Elf"}])) == ["Imp", "Elf"]


@effect_of("component", "sheet")
def test_sheet():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name in ("Imp", "Elf", "Orc"):
        sheet = book.create_sheet(f"{name}s")
        sheet["A1"], sheet["A2"] = "name", name
    book.save(saved)
    game = {"components": {"deck": {"front": "front", "items": "a.xlsx", "sheet": "Elfs"}}}
    assert words_of(Card(text("$name"), game=game, files={"a.xlsx": saved.getvalue()})) == ["Elf"]


@effect_of("component", "defaults")
def test_defaults():
    card = Card(text("$cost"), items=[{"cost": 2}, {"id": "b"}], defaults={"cost": 7})
    assert words_of(card) == ["2", "7"]


@effect_of("component", "product")
def test_product():
    deck = {"front": "front", "product": {"suit": ["x", "y"], "rank": [1, 2, 3]}}
    card = Card(text("$suit$rank"), game={"components": {"deck": deck}})
    assert words_of(card) == ["x1", "x2", "x3", "y1", "y2", "y3"]


@effect_of("component", "lists")
def test_lists():
    assert Card(text("${cost.2}"), items=[{"cost": "wood, ore, clay"}], lists="cost").words == "ore"


@effect_of("component", "faces")
def test_faces():
    paints = ["red", "blue", "red", "lime", "red", "blue"]
    card = Card(rect([5, 5, 10, 10], "$face"), kind="die", size=20, faces=paints)
    assert [card.area(color) for color in (RED, BLUE, LIME)] == about(300, 200, 100, within=12)


def box(**keys):
    decks = {
        name: {"front": "front", "items": [{"count": n}]} for name, n in (("a", 50), ("b", 20))
    }
    game = {"components": decks | {"deck": {"kind": "box", "front": "front"} | keys}}
    return Card(
        rect([9, 9, 9, 9]),
        layouts={"part": [rect([0, 0, "50%", "100%"], "blue")]},
        game=game,
        flags={"bleed": 0},
    )


@effect_of("component", "holds")
def test_holds():
    both, one = (sorted(box(holds=holds).face["box"][2:]) for holds in (["a", "b"], "a"))
    girths = [lengths[1] for lengths in (both, one)]
    assert girths[0] - girths[1] == approx(2 * 20 * 0.32, abs=0.01)


@effect_of("component", "side")
@effect_of("component", "top")
@pytest.mark.parametrize(("key", "length"), [("side", 88 + 1.8), ("top", 63 + 1.8)])
def test_a_box_has_two_of_each_narrow_panel(key, length):
    depth = 70 * 0.32 + 1.3
    assert box(**{key: "part"}).area(BLUE) == approx(2 * length / 2 * depth, rel=0.04)


@effect_of("item", "id")
def test_id():
    card = Card(text("$id"), items=[{"id": "x7", "name": "Imp"}])
    assert (card.face["item"], card.words) == ("x7", "x7")


@effect_of("item", "count")
def test_count():
    items = [{"id": "a", "count": 3}, {"id": "b", "count": 0}, {"id": "c"}]
    assert words_of(Card(text("$id"), items=items)) == ["a", "a", "a", "c"]


@effect_of("item", "front", "back")
def test_an_items_own_layouts():
    items = [{"id": "a", "front": "lime", "back": "none"}, {"id": "b", "back": "blue"}, {"id": "c"}]
    card = Card(rect(), back=[rect()], items=items, layouts=COLORS | {"back": [rect()]})
    assert [face.at(9, 9) for face in card.side("front")] == [LIME, RED, RED]
    assert {face.face["item"]: face.at(9, 9) for face in card.side("back")} == {"b": BLUE, "c": RED}


@effect_of("item", "extends")
def test_extends():
    items = [{"id": "imp", "a": 1, "b": 2}, {"extends": "imp", "b": 7}]
    assert words_of(Card(text("$a$b"), items=items, defaults={"a": 9})) == ["12", "17"]


@effect_of("component", "tidy", "source")
def test_a_tidied_table_and_a_source_that_is_only_asked_by_pull():
    files = {"cards.csv": "Name,Prints\nImp,2\n// Elf,1\n"}
    keys = {"source": "https://elsewhere.invalid/sheet", "tidy": {"count": "Prints"}}
    deck = {"front": "front", "items": "cards.csv"} | keys
    game = write_game({"components": {"deck": deck}, "layouts": {"front": [text("$Name")]}}, files)
    assert build(game).sheets.text().count("Imp") == 2
    assert run_json("pull", game, status=1)["diagnostics"][0]["code"] == "bad-source"
