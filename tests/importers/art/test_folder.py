"""A folder of pictures is a game."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from pytest import approx

import pnpgen
from support import build, codes, extent, image_bytes, near, only, run, run_json

RED, GREEN, BLUE, GOLD = (200, 0, 0), (0, 160, 0), (0, 0, 200), (240, 190, 0)


def card(size=(744, 1039), color=GREEN, bleed=0, **options):
    """Gold in its bleed, with a red square of 118 px (10 mm) in its top left corner."""
    image = Image.new("RGB", size, GOLD)
    image.paste(color, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    image.paste(RED, (bleed, bleed, bleed + 118, bleed + 118))
    return image_bytes(image, compress_level=1, **options)


def folder(files, name="deck"):
    for path, data in files.items():
        Path(name, path).parent.mkdir(parents=True, exist_ok=True)
        Path(name, path).write_bytes(data)
    return name


def listed(game, **reading):
    """Each component's items, with their copies and the files of their sides."""
    return {
        component.id: [
            (item.copies, item.fields["picture"], item.fields.get("back_picture"))
            for item in component.items
        ]
        for component in pnpgen.count(game, **reading).components
    }


@pytest.mark.parametrize(
    ("pixels", "bleed", "reading", "size"),
    [
        ((744, 1039), 0, {}, (63, 88)),
        ((750, 1050), 0, {}, (63.5, 88.9)),
        ((816, 1110), 36, {}, (63, 88)),
        ((822, 1122), 36, {}, (63.5, 88.9)),
        ((825, 1125), 38, {}, (63.5, 88.9)),
        ((900, 1500), 38, {}, (69.85, 120.65)),
        ((822, 1122), 36, {"size": "poker"}, (63, 88)),
        ((862, 1157), 59, {"art_bleed": 5}, (63, 88)),
        ((661, 898), 35, {"size": "50x70"}, (50, 70)),
    ],
)
def test_it_is_cut_at_its_trim_line(pixels, bleed, reading, size):
    built = build(folder({"a.png": card(pixels, bleed=bleed)}), **reading)
    assert sorted(built.faces()[0]["box"][2:]) == approx(size)
    face = built.picture()
    assert extent(near(face, RED), 6) == approx((0, 0, 10, 10), abs=0.4)
    assert not near(face[2:-2, 2:-2], GOLD).any()
    assert ("bleed" in only(built.result, "finished-cards").message) == bool(bleed)


def test_its_own_bleed_is_printed():
    built = build(folder({"a.png": card((822, 1122), bleed=36)}), bleed=2)
    x, y, width, _ = built.faces()[0]["box"]
    assert near(built.sheets.pixels(0, 6, (x + 5, y - 1.7, width - 10, 1.4)), GOLD).all()


def test_names_give_backs_copies_and_order():
    names = ["10.png", "2.png", "3x imp.png", "imp-back.png", "Elf x2.PNG", "back.png"]
    names += ["orc_front.png", "orc_back x4.png", "Fight Back.png", "box 3x3.png"]
    assert listed(folder(dict.fromkeys(names, card()))) == {
        "cards": [
            (1, "2.png", "back.png"),
            (3, "3x imp.png", "imp-back.png"),
            (1, "10.png", "back.png"),
            (1, "box 3x3.png", "back.png"),
            (2, "Elf x2.PNG", "back.png"),
            (1, "Fight Back.png", "back.png"),
            (1, "orc_front.png", "orc_back x4.png"),
        ]
    }


def test_folders_give_sides_and_decks():
    names = ["front/a.png", "front/b.png", "back/any.png", "double_sided/b.png"]
    names += ["events/rain.png", "events/back.png", "output/old.png"]
    assert listed(folder(dict.fromkeys(names, card()))) == {
        "cards": [(1, "front/a.png", "back/any.png"), (1, "front/b.png", "double_sided/b.png")],
        "events": [(1, "events/rain.png", "events/back.png")],
    }


def test_each_size_is_a_component():
    files = {"a.png": card(), "b.png": card((745, 1041)), "mini.png": card((520, 803))}
    found = listed(folder(files | {"tile.png": card((472, 472))}))
    assert {name: len(items) for name, items in found.items()} == {
        "cards": 2,
        "cards-44x68": 1,
        "cards-40x40": 1,
    }


def test_a_landscape_card_is_turned_and_its_back_keeps_the_same_top_edge():
    built = build(folder({"a.png": card((1039, 744)), "back.png": card((1039, 744), BLUE)}))
    front, back = (built.picture(face) for face in built.faces())
    assert extent(near(front, RED), 6) == approx((53, 0, 10, 10), abs=0.4)
    assert extent(near(back, RED), 6) == approx((0, 78, 10, 10), abs=0.4)


def test_clear_corners_are_filled_through_the_bleed():
    image, corners = Image.new("RGBA", (745, 1040), BLUE), Image.new("L", (745, 1040))
    image.paste(RED, (0, 0, 300, 300))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, 744, 1039), 40, fill=255)
    image.putalpha(corners)
    built = build(folder({"a.png": image_bytes(image)}), bleed=2)
    x, y, width, height = built.faces()[0]["box"]
    around = built.sheets.pixels(0, 6, (x - 1.8, y - 1.8, width + 3.6, height + 3.6))
    assert not near(around, (255, 255, 255), 100).any()
    assert near(around[10, 10], RED) and near(around[-10, -10], BLUE)


def test_what_is_not_printed_is_named():
    files = {"a.png": card(), "b-back.png": card(), "c.psd": b"", "cards.csv": b"name\n"}
    result = pnpgen.check(folder(files | {"odd.png": card((900, 1000)), "notes.TXT": b""}))
    said = " ".join(found.message for found in result.diagnostics if found.severity == "warning")
    assert set(codes(result)) == {"file-left-out"}
    assert [name in said for name in ("b-back", "c.psd", "cards.csv", "notes")] == [1, 1, 1, 0]
    assert codes(pnpgen.check("deck", size="poker")).count("picture-shape") == 1


@pytest.mark.parametrize("name", ["x/y/z/deep.png", "events/back.png", "b.heic", "a-back.jpg"])
def test_no_picture_is_left_out_in_silence(name):
    result = pnpgen.count(folder(dict.fromkeys(["a.png", "a-back.png", name], card())))
    assert name.removesuffix("deep.png") in only(result, "file-left-out").message


def test_a_front_that_was_named_on_a_mac_finds_its_back():
    ((_, _, back),) = listed(folder({"tu\u030bz.png": card(), "tűz-back.png": card()}))["cards"]
    assert back == "tűz-back.png"


def test_no_copies_make_no_game():
    found = run_json("new", "mine", "--from", folder({"0x a.png": card()}), status=1)
    assert [entry["code"] for entry in found["diagnostics"]] == ["no-pieces"]


def test_an_editable_game_prints_the_same_and_has_the_given_back():
    game = folder({"2x a#1.png": card((822, 1122), bleed=36), "b: $c.png": card((1050, 750))})
    Path("blue.png").write_bytes(card((750, 1050), BLUE))
    run_json("new", "mine", "--from", game, "--back", "blue.png")
    bare, made = build(game, back="blue.png"), build("mine")
    assert [face["hash"] for face in bare.faces()] == [face["hash"] for face in made.faces()]
    assert near(made.picture(made.faces("back")[0])[200, 200], BLUE)


def test_a_flag_for_another_kind_of_source_is_refused():
    result = run("build", folder({"a.png": card()}), "--count-column", "n")
    assert (result.exit_code, "is for a table" in result.stderr) == (2, True)
    assert run("build", "musketeers-rivals", "--size", "poker").exit_code == 2


def test_decks_that_lie_differently_share_their_layouts():
    Path("mixed").mkdir()
    sizes = {"a": (822, 1122), "a-back": (1122, 822), "big": (825, 1425), "big-back": (825, 1425)}
    for name, size in sizes.items():
        Image.new("RGB", size, "red").save(f"mixed/{name}.png")
    assert run("new", "made", "--from", "mixed").exit_code == 0
    for game in ("mixed", "made"):
        built = build(game)
        assert [near(built.picture(f), (255, 0, 0)).mean() > 0.9 for f in built.faces()] == [
            True
        ] * 4


def test_a_new_game_has_what_its_drawings_link_to_and_is_not_made_of_broken_pictures():
    svg = b'<svg viewBox="0 0 63 88"><image href="../output/a.png" width="63" height="88"/></svg>'
    run_json("new", "mine", "--from", folder({"x/a.svg": svg, "output/a.png": card()}))
    assert near(build("mine").picture(), GREEN).mean() > 0.8
    found = run_json("new", "other", "--from", folder({"a.png": card()[:900]}, "cut"), status=1)
    assert "bad-picture" in [entry["code"] for entry in found["diagnostics"]]
