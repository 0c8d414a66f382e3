"""Inside its cut a face looks the same everywhere, and what reaches the cut fills the bleed."""

import json
from functools import reduce
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

import pnpgen
from layouts import FILES, MAKERS, SAMPLE, Layouts
from pnpgen.format.elements import KINDS
from support import build, card_game, codes, near, write_game

PER_MM, DPI = 5, 127  # the same grain
# Made-up layouts are careless.
CARELESS = {"low-resolution", "near-cut", "hidden-text", "tiny-text"}
PIECES = {
    "card": {"size": "poker-us"},
    "rounded": {"size": "bridge", "shape": "rounded"},
    "token": {"kind": "token", "size": 30},
    "tile": {"kind": "tile", "size": [50, 36], "cut_line": False},
    "hex": {"kind": "tile", "shape": "hex", "size": 40},
    "traced": {"kind": "token", "shape": "mask.svg", "size": 44},
    "standee": {"kind": "standee"},
    "die": {"kind": "die", "size": 24},
    "board": {"kind": "board", "size": [120, 90]},
    "box": {"kind": "box"},
}


@pytest.fixture(autouse=True)
def _let_pictures_turn_off_the_face(monkeypatch):
    monkeypatch.setattr("pnpgen.layout.preflight._off_the_face", lambda *_: [])


def made_up(seed, piece, count, solid=False):
    layouts = Layouts(seed, solid)
    items = [{"id": f"p{number}", "front": layouts.new()} for number in range(count)]
    others = SAMPLE | {"held": {"size": "mini-us", "front": "sample"}}
    components = {"deck": PIECES[piece] | {"items": items}} | others
    return write_game({"components": components, "layouts": dict(layouts)}, FILES)


def printed(game, bleed, around=0):
    """Each piece from its sheet, upright, with that many mm around it."""
    built, pictures = build(game, may=CARELESS, bleed=bleed, only="deck"), {}
    for face in built.faces("front"):
        x, y, width, height = face["box"]
        box = x - around, y - around, width + 2 * around, height + 2 * around
        pictures[face["item"]] = built.picture(face | {"box": box}, PER_MM)
    return pictures


def exported(game, kind, **options):
    result = pnpgen.export(kind, game, only="deck", **options)
    assert set(codes(result)) <= CARELESS
    return result.to_json()


def resized(image, like):
    image = image if isinstance(image, Image.Image) else Image.fromarray(image.astype(np.uint8))
    return np.asarray(image.resize(like.shape[1::-1], Image.Resampling.BOX)).astype(np.int16)


def least_around(pixels, reach):
    """For each pixel, the least of those within reach. Of a mask, whether all are true."""
    for axis in (0, 1):
        places = np.arange(pixels.shape[axis])
        shifted = (pixels.take(places + by, axis, mode="clip") for by in range(-reach, reach + 1))
        pixels = reduce(np.minimum, shifted)
    return pixels


def shrunk(mask, reach):
    """On every side, and from the picture's edges too."""
    return least_around(np.pad(mask, reach), reach)[reach:-reach, reach:-reach]


def differing(one, other, inside):
    """The mm² inside the cut where they differ, though either may lie two pixels off."""
    other, wrong = resized(other, one), np.zeros(one.shape[:2], bool)
    for a, b in ((one, other), (other, one)):
        for channel in range(3):
            ours, theirs = a[..., channel], b[..., channel]
            least, most = least_around(theirs, 2), -least_around(-theirs, 2)
            wrong |= (ours < least - 45) | (ours > most + 45)
    wrong &= np.roll(wrong, 1, 0) & np.roll(wrong, 1, 1)  # readers draw hairlines unevenly
    return (wrong & inside).sum() / PER_MM**2


def inside_the_cut(png, like):
    """From where an exported picture is not clear, less the cut line's width."""
    inside = shrunk(resized(png.convert("RGBA").getchannel("A"), like) > 250, 3)
    assert inside.mean() > 0.4  # or there would be little to compare
    return inside


def test_every_kind_of_element_is_tried():
    assert set(MAKERS) == set(KINDS)


@pytest.mark.parametrize("piece", ["card", "rounded", "token", "tile", "hex", "traced", "board"])
def test_a_flat_piece_is_the_same_with_any_bleed_and_in_every_export(piece):
    game = made_up(piece, piece, 2 if piece == "board" else 6)
    plain, others = printed(game, 0), [printed(game, 1.5), printed(game, 7)]
    entries = exported(game, "png", dpi=DPI)["pieces"]
    pngs = {entry["item"]: Image.open(entry["faces"]["front"]) for entry in entries}
    others.append({item: png.convert("RGB") for item, png in pngs.items()})
    if piece in ("card", "rounded"):
        others.append(for_a_print_service(game))
    if piece != "board":
        others.append(on_the_virtual_table(game, piece, list(plain)))
    for item, picture in plain.items():
        inside = inside_the_cut(pngs[item], picture)
        wrong = [differing(picture, other[item], inside) for other in others]
        assert max(wrong) < 0.5, (item, wrong)


def for_a_print_service(game):
    """Each card without the service's 36 pixels of bleed."""
    entries = exported(game, "pod", service="makeplayingcards")["pieces"]
    return {e["item"]: ImageOps.crop(Image.open(e["faces"]["front"]), 36) for e in entries}


def on_the_virtual_table(game, piece, items):
    saved = next(file for file in exported(game, "tts")["files"] if file["role"] == "tts")
    states = json.loads(Path(saved["path"]).read_bytes())["ObjectStates"]

    def picture(address):
        return Image.open(Path(saved["path"]).with_name(address.rpartition("/")[2]))

    if piece not in ("card", "rounded"):
        tiles = {state["Nickname"]: picture(state["CustomImage"]["ImageURL"]) for state in states}
        if piece == "hex":  # it lies in the middle of a square
            side = tiles[items[0]].width
            spare = round(side * (1 - 3**0.5 / 2) / 2)
            return {item: tile.crop((0, spare, side, side - spare)) for item, tile in tiles.items()}
        return {item: tile.convert("RGB") for item, tile in tiles.items()}
    (sheet,) = states[0]["CustomDeck"].values()
    image, columns = picture(sheet["FaceURL"]), sheet["NumWidth"]
    width, height = image.width // columns, image.height // sheet["NumHeight"]
    slots = (divmod(number % 100, columns) for number in states[0]["DeckIDs"])
    corners = ((column * width, row * height) for row, column in slots)
    cells = (image.crop((x, y, x + width, y + height)) for x, y in corners)
    return dict(zip(items, cells, strict=True))


@pytest.mark.parametrize(
    ("piece", "side", "corner"),
    [("standee", "front", (0, 60)), ("die", "1", (32, 32)), ("box", "back", (4, 20))],
)
def test_a_folded_pieces_panel_is_the_same_with_any_bleed_and_as_a_picture(piece, side, corner):
    game = made_up(piece, piece, 4)
    nets = printed(game, 0), printed(game, 4)
    for entry in exported(game, "png", dpi=DPI)["pieces"]:
        png = Image.open(entry["faces"][side]).convert("RGB")
        x, y = (length * PER_MM for length in corner)
        plain, bled = (net[entry["item"]][y : y + png.height, x : x + png.width] for net in nets)
        inside = inside_the_cut(png, plain)
        assert max(differing(plain, bled, inside), differing(plain, png, inside)) < 0.5


@pytest.mark.parametrize("seed", range(3))
def test_what_reaches_a_straight_cut_leaves_no_white_in_the_bleed(seed):
    bleed, reached = 4 * PER_MM, 0
    for item, picture in printed(made_up(seed, "tile", 12, solid=True), 4, around=4).items():
        for turn in range(4):  # each edge comes to the top
            inked = np.rot90(~near(picture, (255, 255, 255), 12), turn)
            # What ends a hair short of the cut is paler in its last pixel.
            last, before = np.rot90(picture, turn)[bleed : bleed + 2]
            reaches = inked[bleed] & (np.abs(last - before).max(-1) < 15)
            at_cut = least_around(reaches[None], 3)[0]
            at_cut[:bleed] = at_cut[-bleed:] = False
            assert inked[1:bleed, at_cut].all(), (item, turn)
            reached += at_cut.sum()
    assert reached > 2000


@pytest.mark.parametrize(
    ("piece", "element"),
    [
        ("token", {"shape": "ellipse", "box": [0, 0, 30, 30], "fill": "navy"}),
        ("token", {"group": [{"image": "photo.png", "fit": "cover"}], "clip": "ellipse"}),
        ("token", {"shape": "ellipse", "box": [1, 1, 28, 28], "stroke": "red", "stroke_width": 2}),
        ("hex", {"group": [{"shape": "hexagon", "fill": "navy"}], "view": [46.188, 40]}),
        ("hex", {"group": [{"image": "drawing.svg", "fit": "cover"}], "clip": "hexagon"}),
        ("rounded", {"shape": "rect", "box": [0, 0, "100%", "100%"], "radius": 3, "fill": "navy"}),
        ("tile", {"shape": "path", "d": "M0 0 V36 H50 V0 Z", "fill": "navy"}),
        ("tile", {"shape": "rect", "box": [1, 1, 48, 34], "stroke": "navy", "stroke_width": 2}),
        ("tile", {"image": "photo.png", "box": [7, -7, 36, 50], "fit": "cover", "rotate": 270}),
    ],
)
def test_what_follows_the_whole_cut_fills_the_whole_bleed(piece, element):
    def bleed_of(element):
        game = card_game([element], files=FILES, **PIECES[piece])
        return printed(game, 3, around=3)["one"]

    art = ~near(bleed_of({"shape": "rect", "fill": "grey"}), (255, 255, 255))
    art = least_around(art, 1)
    picture = bleed_of(element)
    ring = art & ~shrunk(art, 10)
    assert ring.sum() > 1000 and not near(picture, (255, 255, 255), 12)[ring].any()


def test_a_picture_across_the_top_is_reflected_outwards_only():
    layout = [{"image": "photo.png", "box": [0, 0, 63, 40], "fit": "cover"}]
    picture = printed(card_game(layout, files=FILES), 3, around=3)["one"]
    cut = 3 * PER_MM
    assert near(picture[44 * PER_MM : -1, 1:-1], (255, 255, 255), 3).all()
    assert np.abs(picture[cut - 10, cut:-cut] - picture[cut + 9, cut:-cut]).mean() < 4
    assert np.abs(picture[cut:200, cut - 10] - picture[cut:200, cut + 9]).mean() < 4


def test_words_are_in_the_file_once():
    layout = [{"image": "drawing.svg"}, {"text": "Once", "box": [5, 5, 50, 9]}]
    assert build(card_game(layout, files=FILES), bleed=3).sheets.text().count("Once") == 1
