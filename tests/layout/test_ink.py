"""`--ink low`, measured from pixels."""

import re
import shutil
from collections import defaultdict

import pypdfium2
import pytest
from PIL import Image, ImageStat

import pnpgen
from support import ROOT, build, build_deck, card_game, extent, image_bytes, near

NAVY = {"shape": "rect", "fill": "#102050"}
WHITE_WORD = {"text": "WORD", "box": [5, 30, 53, 20], "size": 24, "color": "#ffffff"}


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def darkness(pixels):
    return 1 - (pixels @ (0.299, 0.587, 0.114)) / 255


def ink_of(built):
    """Pages with the same faces are read once. At a coarser grain, the reader thickens lines."""
    alike = defaultdict(list)
    for index, page in enumerate(built.manifest["pages"]):
        alike[tuple((face["hash"], *face["box"]) for face in page["faces"])].append(index)
    document = pypdfium2.PdfDocument(built.path("sheets"))
    ink = 0
    for pages in alike.values():
        picture = document[pages[0]].render(scale=1).to_pil().convert("L")
        ink += len(pages) * (255 - ImageStat.Stat(picture).mean[0])
    return ink


def low(front, files=None):
    """The card's darkness at 6 pixels a mm, without its edge and the cutting marks there."""
    return darkness(build_deck(card_game(front, files=files), ink="low").picture())[18:-18, 18:-18]


@pytest.mark.parametrize("name", ["musketeers-rivals", "under-the-leaves"])
def test_a_bundled_game_takes_at_most_two_fifths_of_the_ink(name):
    pieces = [component.id for component in pnpgen.count(name).components]  # and no rulebook
    full, saving = (ink_of(build(name, only=pieces, ink=ink)) for ink in ("full", "low"))
    assert 0 < saving <= 0.4 * full


def test_it_needs_no_help_from_the_author(tmp_path):
    game = shutil.copytree(ROOT / "content" / "musketeers-rivals", tmp_path / "untuned")
    (game / "layouts" / "race-back.yaml").write_text("- {image: art/back.svg}")
    for path in game.rglob("*.yaml"):
        path.write_text(re.sub(r", low_ink: \w+", "", path.read_text("utf-8")), "utf-8")
    options = {"only": ["race-cards/athos-plain:4", "race-cards/porthos-plain:5"]}
    full, saving = (build(game, ink=ink, **options).sheets for ink in ("full", "low"))
    assert darkness(saving.pixels(0, 6)).mean() <= 0.4 * darkness(full.pixels(0, 6)).mean()


def test_a_dark_ground_goes_and_its_white_words_turn_dark():
    card = low([NAVY, WHITE_WORD])
    assert card[:100].max() < 0.02
    assert extent(card > 0.7, 6)[2] > 18


@pytest.mark.parametrize(
    "element",
    [
        {"image": "symbol.svg", "box": [20, 20, 4, 4]},
        {"image": "symbol.svg", "box": [20, 20, 15, 15]},
        {"shape": "ellipse", "box": [20, 20, 4, 4], "fill": "#ffffff"},
        {"shape": "line", "box": [20, 20, 10, 0], "stroke": "#ffffff", "stroke_width": 0.4},
    ],
)
def test_what_was_white_on_dark_still_shows(element):
    files = {"symbol.svg": svg('<circle cx="50" cy="50" r="40" fill="#fff"/>')}
    assert (low([NAVY, element], files) > 0.25).sum() > 30


def test_in_a_drawing_areas_turn_pale_in_an_outline_and_details_stay():
    face = svg('<circle cx="50" cy="50" r="30" fill="#802010"/><circle cx="50" cy="50" r="1.2"/>')
    card = low([{"image": "face.svg", "box": [3, 3, 50, 50]}], {"face.svg": face})
    across = card[150]
    assert 0.05 < across[100] < 0.2
    assert across[55:65].max() > 0.4
    assert across[150] > 0.9


def test_a_photo_is_faded():
    files = {"photo.png": image_bytes(Image.new("RGB", (750, 1050), "#202020"))}
    assert 0.1 < low([{"image": "photo.png"}], files).mean() < 0.3


def test_the_author_may_keep_hide_and_add():
    front = [
        {"shape": "rect", "box": [10, 5 + 25 * row, 20, 20], "fill": fill, "low_ink": choice}
        for row, (fill, choice) in enumerate([("#f00", "keep"), ("#0f0", "hide"), ("#00f", "only")])
    ]
    for ink, shown in (("full", [True, True, False]), ("low", [True, False, True])):
        card = build(card_game(front), ink=ink).picture()
        colors = (255, 0, 0), (0, 255, 0), (0, 0, 255)
        assert [near(card, color).any() for color in colors] == shown


def test_pieces_that_differ_only_in_their_background_still_differ():
    colors = {"red": (255, 0, 0), "blue": (0, 0, 255), "black": (0, 0, 0)}
    items = [{"c": name} for name in colors]
    built = build_deck(
        card_game([{"shape": "rect", "fill": "$c"}], items, kind="token", size=22), ink="low"
    )
    for face, color in zip(built.faces(), colors.values(), strict=True):
        assert 0.05 < near(built.picture(face), color).mean() < 0.2


def test_a_white_symbol_stays_in_sight_when_its_ground_goes():
    symbol = Image.new("RGBA", (200, 200))
    symbol.paste("white", (50, 50, 150, 150))
    layout = [{"shape": "rect", "fill": "black"}, {"image": "a.png", "box": [20, 20, 10, 10]}]
    built = build(card_game(layout, files={"a.png": image_bytes(symbol)}), ink="low")
    assert built.picture()[150, 150].max() < 150


@pytest.mark.parametrize("safe", [1, 1.5, 3])
def test_the_border_keeps_out_of_the_safe_area_and_the_bleed(safe):
    items = [{"c": "red"}, {"c": "blue"}]
    keys = {"kind": "token", "shape": "square", "size": 20, "safe": safe}
    built = build_deck(
        card_game([{"shape": "rect", "fill": "$c"}], items, **keys), ink="low", bleed=2
    )
    x, y, width, height = built.faces()[0]["box"]
    red = near(built.sheets.pixels(0, 20, (x - 1, y - 1, width + 2, height + 2)), (255, 0, 0))
    assert 1.1 < extent(red, 20)[0] < 1 + safe
    inside = round(20 * (1 + safe))
    assert not red[inside:-inside, inside:-inside].any()


@pytest.mark.parametrize("side", [3, 12, 40])
@pytest.mark.parametrize(
    "keys",
    [
        {"image": "icon:shield", "color": "white"},
        {"image": "icon:shield", "color": {"linear": ["ivory", "white"]}},
        {"image": "cream.svg"},
    ],
)
def test_a_pale_symbol_shows_at_any_size(keys, side):
    files = {"cream.svg": svg('<circle cx="50" cy="50" r="40" fill="#fed"/>')}
    card = low([NAVY, keys | {"box": [10, 10, side, side]}], files)
    assert (card > 0.3).sum() > 0.2 * (6 * side) ** 2


def test_a_tinted_symbol_keeps_its_hue():
    front = [{"image": "icon:shield", "color": "gold", "box": [10, 10, 15, 15]}]
    red, green, blue = build_deck(card_game(front), ink="low").picture()[105, 105]
    assert red > 180 and green > 150 and blue < 40


def test_a_symbol_under_words_is_pale():
    box = [10, 10, 15, 15]
    number = {"text": "7", "box": box, "color": "white", "align": "center", "valign": "middle"}
    card = low([{"image": "icon:shield", "color": "navy", "box": box}, number])
    assert 0.1 < card[60, 87] < 0.35
    assert card.max() > 0.8


def test_a_pale_figure_that_touches_all_its_sides_gets_an_outline():
    moon = svg('<path d="M100 0V100H0Z" fill="#fec"/><circle cx="80" cy="80" r="2"/>')
    card = low([{"image": "moon.svg", "box": [13, 13, 20, 20]}], {"moon.svg": moon})
    assert card[110:130, 110:130].max() > 0.25
