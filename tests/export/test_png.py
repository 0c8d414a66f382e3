import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pnpgen
from pnpgen.export.naming import stems
from support import build, card_game, codes, extent, image_bytes, near, run, run_json, write_game

RED = [{"shape": "rect", "fill": "#ff0000"}]
NAMED = [{"text": "$name", "box": [5, 5, 53, 20], "size": 14}]


def export(game, **options):
    result = pnpgen.export("png", game, **options)
    assert not codes(result), result.diagnostics
    return {file.path.name: Image.open(file.path).copy() for file in result.files}


def pixels(image):
    return np.asarray(image).astype(np.int16)


@pytest.mark.parametrize(("dpi", "size"), [(300, (744, 1039)), (72, (179, 249))])
def test_a_face_has_its_exact_size_and_no_bleed(dpi, size):
    (image,) = export(card_game(RED, bleed=3), dpi=dpi).values()
    assert (image.size, image.mode) == (size, "RGB")
    assert image.getcolors() == [(size[0] * size[1], (255, 0, 0))]
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)


def test_it_looks_like_the_print():
    game = card_game([NAMED[0] | {"color": "blue"}], [{"name": "Spark"}])
    (image,) = export(game, dpi=254).values()
    drawn, printed = pixels(image), build(game).picture(per_mm=10)
    boxes = [extent(near(found, (0, 0, 255)), 10) for found in (drawn, printed)]
    assert boxes[0] == pytest.approx(boxes[1], abs=0.25)


@pytest.mark.parametrize("shape", ["round", "hex", "rounded"])
def test_a_shaped_piece_has_clear_corners_and_no_fringe(shape):
    (image,) = export(card_game(RED, kind="tile", shape=shape, size=30), dpi=100).values()
    found = pixels(image)
    assert [found[y, x, 3] for y in (0, -1) for x in (0, -1)] == [0, 0, 0, 0]
    assert image.getpixel((image.width // 2, 2)) == (255, 0, 0, 255)
    assert near(found[found[..., 3] > 0][:, :3], (255, 0, 0), 0).all()


def test_equal_faces_share_a_file_and_the_json_says_which():
    items = [{"name": "Imp", "count": 3}, {"name": "Elf"}, {"id": "twin", "name": "Elf"}]
    result = run_json("export", "png", card_game(NAMED, items, RED), "--dpi", 20)
    names = [Path(file["path"]).name for file in result["files"]]
    assert names == ["deck_imp_front.png", "deck_back.png", "deck_elf_front.png"]
    imp, elf, twin = result["pieces"]
    assert (imp["count"], twin["item"], twin["faces"]) == (3, "twin", elf["faces"])


def test_a_die_gives_six_faces():
    pips = [{"text": "$face", "box": [4, 4, 12, 12]}]
    assert len(export(card_game(pips, kind="die", size=20), dpi=50)) == 6


@pytest.mark.parametrize("key", ["name", "id"])
def test_overwritten_pngs(key):
    names = ["Imp", "Imp" if key == "name" else "IMP", "imp"]
    items = [{key: name, "cost": cost} for cost, name in enumerate(names)]
    game = card_game([{"text": "$cost", "box": [5, 5, 50, 20]}], items)
    first = export(game, dpi=30)
    assert len({name.casefold() for name in first}) == 3
    assert export(game, dpi=30) == first


def test_names_illegal_on_windows():
    names = ["Who?", "Who*", 'A/B: "C"', "CON", "nul.x", "End."]
    game = card_game(NAMED, [{"name": name} for name in names])
    export(game, dpi=30)
    files = list(Path("output/game").glob("*/*"))
    assert len(files) == 6
    assert len({file.parent for file in files}) == 1
    for file in files:
        assert re.fullmatch(r"deck_[a-z0-9-]+_front\.png", file.name)
    assert all(name in build(game).sheets.text() for name in names)


@given(st.lists(st.text("aAıIiİßsS?*/._- é\u0301ﬁf", max_size=3), unique=True, max_size=12))
def test_stems_never_collide_on_any_file_system(ids):
    found = list(stems(ids).values())
    for fold in (str.upper, str.casefold):
        assert len(set(map(fold, found))) == len(ids)
    assert all(re.fullmatch(r"[^\W_]+(-[^\W_]+)*", stem) for stem in found)


def test_stems_do_not_depend_on_the_order():
    ids = ["Who?", "who", "Who*", "Other"]
    assert stems(ids) == stems(reversed(ids))
    assert (stems(ids)["who"], stems(ids)["Other"]) == ("who", "other")


@pytest.mark.parametrize("bleed", [0, 3])
def test_art_scale(bleed):
    files = {
        f"{side}.png": image_bytes(Image.new("RGB", (side, side), "blue"), dpi=(dpi, dpi))
        for side, dpi in ((300, 72), (1200, 600))
    }
    front = [{"image": "$id.png", "box": [10, 20, 30, 30]}]
    images = export(card_game(front, [{"id": "300"}, {"id": "1200"}], None, files, bleed=bleed))
    assert len(images) == 2
    for image in images.values():
        box = extent(near(pixels(image), (0, 0, 255)), 300 / 25.4)
        assert box == pytest.approx((10, 20, 30, 30), abs=0.15)


def test_cmyk_image():
    files = {"cyan.jpg": image_bytes(Image.new("CMYK", (400, 400), (255, 0, 0, 0)), "JPEG")}
    game = card_game([{"image": "cyan.jpg", "box": [10, 20, 30, 30]}], files=files)
    (image,) = export(game, dpi=100).values()
    red, green, blue = image.getpixel((100, 140))
    assert red < 80 and min(green, blue) > 150


def test_a_part_has_the_same_names_in_a_folder_of_its_own():
    game = card_game(NAMED, [{"name": "Imp"}, {"name": "Elf"}], RED)
    files = run_json("export", "png", game, "--only", "deck/elf", "--out", "there")["files"]
    folder = Path("there/game/game-en-png-only-deck-elf")
    assert [Path(f["path"]) for f in files] == [
        folder / "deck_elf_front.png",
        folder / "deck_back.png",
    ]


def test_each_language_has_a_folder():
    catalogue = 'msgid "Test"\nmsgstr "Próba"\n\nmsgid "Imp"\nmsgstr "Manó"\n'
    game = card_game(NAMED, [{"name": "Imp"}], files={"locales/hu.po": catalogue})
    english, hungarian = pnpgen.export("png", game, lang="all", dpi=50).files
    assert (english.language, hungarian.language) == ("en", "hu")
    assert english.path.name == hungarian.path.name
    assert english.path.read_bytes() != hungarian.path.read_bytes()


@pytest.mark.parametrize("kind", ["png", "tts", "pod"])
@pytest.mark.parametrize(
    ("name", "checks", "lang", "code"),
    [
        ("word " * 200, [], "en", "text-overflow"),
        ("Imp", [{"of": "deck", "count": 2}], "en", "check-failed"),
        ("Imp", [], "hu", "no-catalogue"),
    ],
    ids=["overflow", "check", "language"],
)
def test_nothing_is_written_unless_all_is_well(kind, name, checks, lang, code):
    game = card_game(NAMED, [{"name": name}], game={"checks": checks})
    result = run_json("export", kind, game, "--lang", lang, status=1)
    assert [found["code"] for found in result["diagnostics"]] == [code]
    assert not result["files"] and not Path("output").exists()


def test_a_picture_past_the_limit_is_refused():
    result = pnpgen.export("png", card_game(RED, kind="board", size=[500, 500]), dpi=1200)
    assert codes(result) == ["limit"]
    assert not Path("output").exists()


def test_a_game_without_pieces_is_an_error():
    game = write_game(
        {"components": {"deck": {"front": "a", "items": [{"count": 0}]}}, "layouts": {"a": RED}}
    )
    assert codes(pnpgen.export("png", game)) == ["no-pieces"]


@pytest.mark.parametrize(
    "words",
    [
        ["png", "--dpi", "0"],
        ["png", "--only", "dock"],
        ["png", "--service", "thegamecrafter"],
        ["tts", "--base-url", "example.org"],
        ["pod", "--service", "nobody"],
    ],
)
def test_a_wrong_command_line(words):
    assert run("export", *words, card_game(RED)).exit_code == 2
