"""A table whose pictures are whole cards, or lie elsewhere."""

from pathlib import Path

from PIL import Image
from pytest import approx

import pnpgen
from support import build, codes, extent, image_bytes, near, only, run_json, write_game

RED, GREEN, GOLD = (200, 0, 0), (0, 160, 0), (240, 190, 0)


def card(size, bleed=0, color=GREEN):
    image = Image.new("RGB", size, GOLD)
    image.paste(color, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    image.paste(RED, (bleed, bleed, bleed + 118, bleed + 118))
    return image_bytes(image, compress_level=1)


def test_each_picture_lies_on_its_card_in_its_own_way():
    files = {"a.png": card((822, 1122), 36), "b.png": card((1050, 750)), "c.png": card((750, 1050))}
    write_game("", files | {"t.csv": "Image,Count\na.png,1\nb.png,1\nc.png,1\n"}, "t")
    built = build("t/t.csv")
    faces = [built.picture(face) for face in sorted(built.faces(), key=lambda face: face["item"])]
    corners = [extent(near(face, RED), 6) for face in faces]
    assert corners == [approx((x, 0, 10, 10), abs=0.4) for x in (0, 53.5, 0)]
    assert not near(faces[0][2:-2, 2:-2], GOLD).any()
    assert "bleed is cut off" in only(built.result, "finished-cards").message


def test_a_row_without_its_picture_is_pointed_out():
    write_game("", {"a.png": card((750, 1050)), "t.csv": "Image,Count\na.png,1\n,2\n"}, "t")
    assert only(pnpgen.count("t/t.csv"), "doubtful-row").place.cell == "A3"


def test_a_column_that_puts_finished_cards_in_a_frame_is_named():
    write_game("", {"a.png": card((750, 1050)), "t.csv": "Image,Count,Status\na.png,1,done\n"}, "t")
    assert "room for 'Status'" in only(pnpgen.count("t/t.csv"), "finished-cards").message


def test_pictures_elsewhere_and_one_back():
    files = {"data/t.csv": "title,icon,text\nOtter,icons/otter.png,Swim.\nHeron,heron,Fish.\n"}
    art = {name: card((700, 500)) for name in ("icons/otter.png", "images/heron.png")}
    write_game("", files | art | {"back.png": card((816, 1110), 36)}, "t")
    lost = pnpgen.check("t/data/t.csv")
    assert "--pictures" in only(lost, "pictures-elsewhere").hint
    assert set(codes(lost)) == {"missing-file"}

    built = build("t/data/t.csv", pictures="t", back="t/back.png")
    assert [near(built.picture(face), GREEN).any() for face in built.faces()] == [True] * 4
    assert not near(built.picture(built.faces("back")[0])[2:-2, 2:-2], GOLD).any()
    run_json("new", "mine", "--from", "t/data/t.csv", "--pictures", "t", "--back", "t/back.png")
    Path("t").rename("gone")
    assert [face["hash"] for face in build("mine").faces()] == [
        face["hash"] for face in built.faces()
    ]
