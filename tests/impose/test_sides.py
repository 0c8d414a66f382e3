"""Backs are found from pixels, with the picture turned or folded as the paper would be."""

import random

import pikepdf
import pytest
from pytest import approx

from marked import PER_MM, dots, marked_game, misses, turned_over
from support import build, card_game, near, only, write_game

RED, BLUE = [{"shape": "rect", "fill": "#ff0000"}], [{"shape": "rect", "fill": "#0000ff"}]
PAPERS = ("a4", "letter", "a4-landscape", "letter-landscape", "200x240")
MODES = (
    {"sides": "duplex", "flip": "long"},
    {"sides": "duplex", "flip": "short"},
    {"sides": "manual", "flip": "long", "reverse_backs": True},
    {"sides": "manual", "flip": "short"},
    {"sides": "fold"},
    {"sides": "fold", "margin": "4,9,12,5"},
)


def both_sides(built, mode):
    """Each sheet's front, and its back as seen through it."""
    if mode["sides"] == "fold":
        for page in range(len(built.sheets)):
            yield folded(built.sheets.pixels(page, PER_MM))
        return
    if mode["sides"] == "manual":
        fronts, backs = built.pdf("fronts"), built.pdf("backs")
        order = range(len(backs))[:: -1 if mode.get("reverse_backs") else 1]
        pages = zip(range(len(fronts)), order, strict=True)
    else:
        fronts = backs = built.sheets
        pages = ((page, page + 1) for page in range(0, len(fronts), 2))
    for front, back in pages:
        behind = turned_over(backs.pixels(back, PER_MM), backs.size(back), mode["flip"])
        yield dots(fronts.pixels(front, PER_MM)), dots(behind)


def folded(pixels):
    """Along the dashed line, whichever way it runs."""
    height, width, _ = pixels.shape
    grey = pixels.max(axis=-1) < 190
    down = grey[:, width // 2 - 1 : width // 2 + 2].any(axis=1).mean()
    across = grey[height // 2 - 1 : height // 2 + 2].any(axis=0).mean()
    assert max(down, across) > 0.3
    if down > across:
        return dots(pixels[:, : width // 2]), dots(pixels[:, ::-1][:, : width // 2])
    return dots(pixels[: height // 2]), dots(pixels[::-1][: height // 2])


@pytest.mark.parametrize("seed", range(len(PAPERS) * len(MODES)))
def test_each_back_lies_on_its_front(seed):
    chance, mode = random.Random(seed), MODES[seed % len(MODES)]

    def pieces(kind, shape, least, most):
        size = [round(chance.uniform(least, most), 1) for _ in "wh"]
        return {"kind": kind, "shape": shape, "size": size, "pieces": chance.randint(1, 7)}

    components = {
        "cards": pieces("card", "square", 40, 75),
        "tokens": pieces("token", chance.choice(["round", "square"]), 16, 30),
        "tiles": pieces("tile", chance.choice(["hex", "rounded"]), 30, 55),
    }
    options = {"paper": PAPERS[seed // len(MODES)], "bleed": chance.choice([None, 0, 3])}
    built = build(marked_game(components), **mode, **options)

    found = [miss for front, back in both_sides(built, mode) for miss in misses(front, back)]
    assert len(found) == 2 * sum(keys["pieces"] for keys in components.values())
    assert max(found) < 0.2


@pytest.mark.parametrize(
    ("paper", "flip", "order", "rotate"),
    [
        ("a4", "long", "321654987", 0),
        ("a4", "short", "789456123", 180),
        ("300x280", "long", "789456123", 180),
        ("300x280", "short", "321654987", 0),
    ],
)
def test_duplex_order(paper, flip, order, rotate):
    number = [{"text": "$id", "box": [20, 30, 23, 28], "size": 40, "align": "center"}]
    game = card_game(RED, [{"id": n} for n in "123456789"], back=number)
    margin = "6.35" if paper == "a4" else "5,40,5,40"
    letters = build(game, paper=paper, flip=flip, margin=margin).sheets.letters(1)
    letters = [letter for letter in letters if letter["height"] > 20]  # not the sheet's number
    letters.sort(key=lambda letter: (round(letter["top"] / 10), letter["x0"]))
    assert "".join(letter["text"] for letter in letters) == order
    assert {letter["matrix"][0] < 0 for letter in letters} == {rotate == 180}


def test_a_deck_without_backs_keeps_its_blank_page():
    deck = {"front": "red", "items": [{"count": 9}]}
    decks = {"a": deck | {"back": "blue"}, "b": deck, "c": deck | {"back": "blue"}}
    pdf = build(write_game({"components": decks, "layouts": {"red": RED, "blue": BLUE}})).sheets
    middles = [tuple(pdf.pixels(page, 1)[148, 105]) for page in range(len(pdf))]
    red, blue, white = (255, 0, 0), (0, 0, 255), (255, 255, 255)
    assert middles == [red, blue, red, white, red, blue]
    assert (pdf.pixels(3, 1) == 255).all()


def test_a_game_without_backs_has_no_blank_pages_and_does_not_ask_for_duplex():
    built = build(card_game(RED, [{"count": 10}]))
    assert len(built.sheets) == 2
    with pikepdf.open(built.path("sheets")) as pdf:
        assert dict(pdf.Root.ViewerPreferences) == {"/PrintScaling": "/None"}


def test_a_part_filled_sheet_mirrors_by_position():
    built = build(card_game(RED, [{"count": 10}], back=BLUE))
    for front, back in zip(built.faces("front"), built.faces("back"), strict=True):
        x, y, width, height = front["box"]
        assert back["box"] == approx([210 - x - 63, y, width, height])
    assert built.faces("back")[-1]["box"] == [136.5, 16.5, 63, 88]
    assert near(built.picture(built.faces("back")[-1]), (0, 0, 255)).mean() > 0.99


def test_an_offset_moves_only_the_backs():
    game = marked_game({"cards": {"size": [63, 88], "pieces": 4}})
    plain, moved = build(game).sheets, build(game, offset="1.5,-2", out="moved").sheets
    assert (plain.pixels(0) == moved.pixels(0)).all()
    before, after = dots(plain.pixels(1, PER_MM)), dots(moved.pixels(1, PER_MM))
    assert len(before) == 8
    for key in before:
        assert after[key] - before[key] == approx([1.5, -2], abs=0.1)


def test_fronts_prints_only_the_backs_that_matter():
    sides = {"front": "red", "back": "blue", "items": [{"count": 2}]}
    components = {
        "cards": sides,
        "frost": sides | {"kind": "token", "size": 20},
        "coins": sides | {"kind": "token", "size": 20, "back": "red"},
    }
    game = write_game({"components": components, "layouts": {"red": RED, "blue": BLUE}})
    built = build(game, sides="fronts")
    assert len(built.sheets) == 1
    assert [face["component"] for face in built.faces("back")] == ["frost", "frost"]
    assert tuple(built.picture(built.faces("back")[0])[60, 60]) == (0, 0, 255)


@pytest.mark.parametrize("shape", ["round", "square", "rounded", "hex"])
def test_a_drifting_back_shows_no_white(shape):
    game = card_game(RED, [{"count": 3}], back=BLUE, kind="token", size=24, shape=shape)
    cut = build(game, bleed=0, out="cut")
    inside = near(cut.picture(cut.faces("back")[0], 10), (0, 0, 255))
    built = build(game)
    face = built.faces("back")[0]
    x, y, width, height = face["box"]
    for right, down in ((1.5, 0), (-1.5, 0), (0, 1.5), (1.06, -1.06)):
        seen = built.picture(face | {"box": (x + right, y + down, width, height)}, 10)
        rows, columns = (min(a, b) for a, b in zip(seen.shape, inside.shape, strict=False))
        assert near(seen[:rows, :columns], (0, 0, 255))[inside[:rows, :columns]].all()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_folded_sheet_holds_four_poker_cards(paper):
    built = build(card_game(RED, [{"count": 8}], back=BLUE), sides="fold", paper=paper)
    assert len(built.sheets) == 2


@pytest.mark.parametrize(
    ("options", "sheets"),
    [
        ({"paper": "letter", "offset": "0,2.5"}, 1),
        ({"paper": "letter", "offset": "0,-2.5", "flip": "short"}, 1),
        ({"paper": "letter", "offset": "0,4"}, 2),
        ({"offset": "-5,0"}, 1),
        ({"offset": "3,3", "skew": 1, "sides": "manual"}, 1),
        ({"offset": "9,0", "cutter": "silhouette", "paper": "a4-landscape"}, 2),
    ],
)
def test_no_correction_moves_a_back_into_the_margin(options, sheets):
    built = build(card_game(RED, [{"count": 9}], back=BLUE), **options)
    width, height = built.manifest["pages"][0]["size"]
    for face in built.faces():
        x, y, across, down = face["box"]
        assert min(x, y, width - x - across, height - y - down) > 6.35 - 0.51
    assert (len(built.faces("back")), built.result.printouts[0].sheets) == (9, sheets)


def test_fronts_move_only_to_save_their_backs_and_that_is_said():
    game = card_game(RED, [{"count": 9}], back=BLUE)
    fronts = build(game, paper="letter").faces("front")
    assert build(game, paper="letter", offset="1,1").faces("front") == fronts
    moved = build(game, paper="letter", offset="0,4")
    assert "2 sheets, not 1" in only(moved.result, "back-in-margin").message
