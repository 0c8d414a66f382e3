"""`--cutter silhouette`, on the pixels of the PDF."""

import pytest
from pytest import approx

import pnpgen
from marked import PER_MM, dots, marked_game, misses, turned_over
from support import build, card_game, extent, near, only, write_game

RED = [{"shape": "rect", "fill": "#ff0000"}]


@pytest.mark.parametrize(
    ("options", "inset"),
    [
        ({}, 10),
        ({"paper": "letter", "bleed": 3}, 10),
        ({"paper": "a4-landscape", "sides": "fronts", "draft": True}, 10),
        ({"margin": "4,4,12.5,4"}, 13),
        ({"margin": "12"}, 13),
    ],
)
def test_the_marks_are_where_they_are_said_to_be_and_alone_in_their_corners(options, inset):
    components = {
        "cards": {"front": "red", "items": [{"count": 6}]},
        "coins": {"kind": "token", "front": "red", "items": [{"count": 50}]},
        "map": {"kind": "board", "size": [300, 200], "front": "red"},
    }
    game = write_game({"components": components, "layouts": {"red": RED}})
    built = build(game, cutter="silhouette", **options)
    assert f"0.5 mm thick and {inset} mm from" in only(built.result, "cutter-settings").message
    (width, height), side = built.sheets.size(), inset + 24.5
    for page in range(len(built.sheets)):
        for x, y, mark, area in (
            (0, 0, (inset - 0.25, inset - 0.25, 5.5, 5.5), 30.25),
            (width - side, 0, (4.5, inset - 0.25, 20.25, 20.25), 20),
            (0, height - side, (inset - 0.25, 4.5, 20.25, 20.25), 20),
        ):
            pixels = built.sheets.pixels(page, 20, (x, y, side, side))
            assert extent(~near(pixels, (255, 255, 255)), 20) == approx(mark, abs=0.12)
            assert (1 - pixels / 255).mean() * side**2 == approx(area, rel=0.12)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_lie_behind_their_fronts_and_have_no_marks(flip):
    game = marked_game({"cards": {"size": [63, 88], "pieces": 5}})
    sheets = build(game, cutter="silhouette", flip=flip).sheets
    front, back = (sheets.pixels(page, PER_MM) for page in (0, 1))
    assert max(misses(dots(front), dots(turned_over(back, sheets.size(), flip)))) < 0.3
    assert not near(back, (0, 0, 0)).any()


def test_the_files_have_a_suffix_and_the_cuts_come_with_them():
    files = build(card_game(RED), cutter="silhouette").result.files
    assert files[0].path.name == "game-en-a4-silhouette.pdf"
    assert [(file.role, file.path.parts[-2:]) for file in files[-2:]] == [
        ("cuts", ("game-en-a4-silhouette-cuts", "sheet-1-of-1.svg")),
        ("dxf", ("game-en-a4-silhouette-cuts", "sheet-1-of-1.dxf")),
    ]


def test_a_piece_that_would_touch_the_marks_is_refused():
    result = pnpgen.build(card_game(RED, size=[180, 250]), cutter="silhouette")
    assert "between the cutter's marks" in only(result, "piece-too-large").message


@pytest.mark.parametrize("wrong", [{"sides": "fold"}, {"paper": "80x80"}, {"cutter": "knife"}])
def test_what_cannot_work_is_refused(wrong):
    with pytest.raises(pnpgen.OptionError, match="cutter"):
        pnpgen.build("game", **{"cutter": "silhouette"} | wrong)
