import csv
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnpgen
from support import card_game, codes, extent, image_bytes, near, only, run, write_game

RED = [{"shape": "rect", "fill": "#ff0000"}]
MARKED = [*RED, {"shape": "rect", "fill": "#0000ff", "box": [5, 5, 20, 10]}]
PER_MM = 300 / 25.4


def pictures(result):
    images = [Image.open(file.path).copy() for file in result.files if file.role == "image"]
    assert {image.mode for image in images} == {"RGB"}
    return [np.asarray(image).astype(np.int16) for image in images]


def rows(result):
    (path,) = [file.path for file in result.files if file.role == "quantities"]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("thegamecrafter", "poker", (825, 1125)),
        ("thegamecrafter", "bridge", (750, 1125)),
        ("thegamecrafter", [44, 63], (600, 825)),
        ("thegamecrafter", "tarot", (900, 1500)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "poker-us", (822, 1122)),
        ("makeplayingcards", [62, 87], (816, 1110)),
        ("makeplayingcards", [44, 89], (597, 1122)),
        ("makeplayingcards", [51, 89], (672, 1122)),
    ],
)
def test_the_size_is_exact_and_the_colour_fills_the_bleed(service, size, pixels):
    (picture,) = pictures(pnpgen.export("pod", card_game(RED, size=size), service=service))
    assert picture.shape[1::-1] == pixels
    assert near(picture, (255, 0, 0), 0).all()


def test_every_product_is_found_by_its_size_and_named():
    made = {
        "PokerDeck": ("card", "square", [63.5, 88.9], (825, 1125)),
        "EuroPokerDeck": ("card", "rounded", [63, 88], (825, 1125)),
        "BridgeDeck": ("card", "square", [57.15, 88.9], (750, 1125)),
        "USGameDeck": ("card", "square", [56, 87], (750, 1125)),
        "MiniDeck": ("card", "square", [44, 63], (600, 825)),
        "TarotDeck": ("card", "square", [70, 120], (900, 1500)),
        "JumboDeck": ("card", "square", [89, 140], (1125, 1725)),
        "MicroDeck": ("card", "square", [32, 44], (450, 600)),
        "DominoDeck": ("card", "square", [44, 89], (600, 1125)),
        "BusinessDeck": ("card", "square", [89, 51], (675, 1125)),
        "SmallSquareDeck": ("card", "square", 63.5, (825, 825)),
        "EuroSquareDeck": ("card", "square", 70, (900, 900)),
        "SquareDeck": ("card", "square", 89, (1125, 1125)),
        "CircleDeck": ("card", "round", 89, (1125, 1125)),
        "HexDeck": ("card", "hex", [82.5, 95.25], (1200, 1050)),
        "SmallSquareTile": ("tile", "square", 50, (675, 675)),
        "MediumSquareTile": ("tile", "rounded", 63.5, (825, 825)),
        "LargeSquareTile": ("token", "square", 89, (1125, 1125)),
        "SmallCircleChit": ("token", "round", 12, (225, 225)),
        "MediumCircleChit": ("token", "round", 19, (300, 300)),
        "LargeCircleChit": ("tile", "round", 25, (375, 375)),
    }
    components = {
        name.lower(): {"kind": kind, "shape": shape, "size": size, "front": "red"}
        for name, (kind, shape, size, _) in made.items()
    }
    result = pnpgen.export("pod", write_game({"components": components, "layouts": {"red": RED}}))
    assert [row["product"] for row in rows(result)] == list(made)
    for piece, (*_, pixels) in zip(result.to_json()["pieces"], made.values(), strict=True):
        picture = Image.open(piece["faces"]["front"])
        assert (picture.size, picture.getcolors()[0][1]) == (pixels, (255, 0, 0)), piece["product"]


def test_the_summary_says_what_to_order_and_when_that_is_too_much():
    game = card_game(RED, [{"count": 613}], RED, size=[31, 44])
    result = run("export", "pod", game, "--service", "makeplayingcards")
    assert "deck: 613 as Micro" in result.stdout
    assert "takes 612 an order" in result.stderr


def test_a_63_by_88_card_is_extended_and_not_scaled():
    (picture,) = pictures(pnpgen.export("pod", card_game(MARKED)))
    corner = 3.175 + 0.25 + 5, 3.175 + 0.45 + 5
    assert extent(near(picture, (0, 0, 255)), PER_MM) == pytest.approx((*corner, 20, 10), abs=0.17)


def test_a_picture_that_ends_at_the_cut_goes_on_into_the_bleed():
    files = {"art.png": image_bytes(Image.new("RGB", (630, 880), "#008000"))}
    (picture,) = pictures(pnpgen.export("pod", card_game([{"image": "art.png"}], files=files)))
    assert near(picture, (0, 128, 0), 3).all()


def test_a_landscape_card_is_turned_with_both_tops_on_one_edge():
    game = card_game(MARKED, back=MARKED, size=[88, 63])
    front, back = (near(p, (0, 0, 255)) for p in pictures(pnpgen.export("pod", game)))
    assert front.shape == back.shape == (1125, 825)
    assert front[:562, 412:].sum() == front.sum() > 0
    assert back[562:, :412].sum() == back.sum() > 0


def test_the_list_has_each_card_with_its_quantity_and_files():
    items = [{"name": "Imp", "count": 3}, {"name": "Őz"}, {"name": "Gone", "count": 0}]
    game = card_game([{"text": "$name", "box": [5, 5, 50, 20]}], items, RED)
    result = pnpgen.export("pod", game)
    assert [list(row.values())[:7] for row in rows(result)] == [
        ["deck", "imp", "Imp", "poker", "3", "deck_imp_front.png", "deck_back.png"],
        ["deck", "őz", "Őz", "poker", "1", "deck_őz_front.png", "deck_back.png"],
    ]
    assert [row["quantity"] for row in rows(pnpgen.export("pod", game, only="deck/imp:7"))] == ["7"]


def test_text_in_the_list_stays_text():
    names = ["=1+1", "+2 Sword", "-1 Curse", "@home", 'Say "hi", then go']
    result = pnpgen.export("pod", card_game(RED, [{"id": name, "name": name} for name in names]))
    expected = ["'=1+1", "'+2 Sword", "'-1 Curse", "'@home", 'Say "hi", then go']
    assert [row["name"] for row in rows(result)] == expected
    assert [row["item"] for row in rows(result)] == expected


def test_other_pieces_are_skipped_with_a_notice_that_names_the_sizes():
    kinds = {"deck": {}, "odd": {"size": [50, 50]}, "coins": {"kind": "token"}}
    both = {"front": "red", "back": "red", "items": [{"id": "one"}]}
    components = {name: keys | both for name, keys in kinds.items()}
    result = pnpgen.export("pod", write_game({"components": components, "layouts": {"red": RED}}))
    assert [row["component"] for row in rows(result)] == ["deck"]
    notice = only(result, "not-made").message
    for words in (
        "odd (card, 50 × 50 mm), nearest to MiniDeck at 44.45",
        "coins (round token",
    ):
        assert words in notice


def test_a_missing_back_is_pointed_out():
    result = pnpgen.export("pod", card_game(RED))
    assert codes(result, "note") == ["no-back"]
    assert rows(result)[0]["back"] == ""


def test_when_all_is_skipped_nothing_is_written():
    result = run("export", "pod", card_game(RED, size=[50, 50]))
    assert result.exit_code == 1
    assert "nothing-exported" in result.stderr
    assert not Path("output").exists()
