"""How a folder's pictures lie on their cards."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from pytest import approx

from folders import BLUE, GOLD, RED, card, folder, sizes
from support import build, extent, image_bytes, near, only, run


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


def test_the_pictures_of_a_table_are_one_size_at_any_resolution():
    table = {"list.csv": b"Picture,Qty\na.png,1\nb.png,1\nc.png,2\n"}
    folder(table | {"a": (745, 1040), "b": (488, 680), "c": (488, 680)})
    assert sizes("deck/list.csv") == {(63, 88): 4}


@pytest.mark.parametrize(("pixels", "bleed"), [((2176, 2960), 96), ((1088, 1480), 48)])
def test_a_back_loses_its_bleed_at_any_resolution(pixels, bleed):
    built = build(folder({"a.png": card(), "back.png": card(pixels, BLUE, bleed)}))
    back = built.picture(built.faces("back")[0])
    assert near(back, BLUE).mean() > 0.95 and not near(back[2:-2, 2:-2], GOLD).any()
