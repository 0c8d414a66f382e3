"""A table whose pictures are whole cards, or lie elsewhere."""

from pathlib import Path

from PIL import Image
from pytest import approx

import pnpgen
from support import build, extent, image_bytes, near, only, run_json, write_game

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
    whole = build("t/t.csv", ["picture-shape"], art_bleed=0, size="poker-us")
    assert near(whole.picture()[2:-2, 2:-2], GOLD).any()


def test_a_column_of_words_puts_them_in_a_frame_unless_it_is_left_out():
    write_game("", {"a.png": card((750, 1050)), "t.csv": "Image,Count,Status\na.png,1,done\n"}, "t")
    assert near(build("t/t.csv").picture(), GREEN).mean() < 0.7
    assert near(build("t/t.csv", column="Status=none").picture(), GREEN).mean() > 0.95


def test_each_card_has_its_own_back_or_else_the_decks():
    files = {"a.png": card((750, 1050)), "b.png": card((750, 1050), color=GOLD)}
    write_game("", files | {"t.csv": "front,back,count\na.png,b.png,1\nb.png,,1\n"}, "t")
    built = build("t/t.csv", back="t/a.png")
    backs = sorted(built.faces("back"), key=lambda face: face["item"])
    assert [near(built.picture(face), GREEN).mean() > 0.9 for face in backs] == [False, True]


def test_pictures_elsewhere_and_one_back():
    files = {"data/t.csv": "title,icon,text\nOtter,icons/otter.png,Swim.\nHeron,heron,Fish.\n"}
    art = {name: card((700, 500)) for name in ("icons/otter.png", "images/heron.png")}
    write_game("", files | art | {"back.png": card((816, 1110), 36)}, "t")
    assert only(pnpgen.check("t/data/t.csv"), "unsure").choices[0].flags == ("--pictures", "t")

    built = build("t/data/t.csv", pictures="t", back="t/back.png")
    assert [near(built.picture(face), GREEN).any() for face in built.faces()] == [True] * 4
    assert not near(built.picture(built.faces("back")[0])[2:-2, 2:-2], GOLD).any()
    run_json("new", "mine", "--from", "t/data/t.csv", "--pictures", "t", "--back", "t/back.png")
    Path("t").rename("gone")
    assert [face["hash"] for face in build("mine").faces()] == [
        face["hash"] for face in built.faces()
    ]
