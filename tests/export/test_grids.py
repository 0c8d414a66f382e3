"""`export sheet`, read back with Pillow."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnpgen
from support import card_game, codes, only, run_json, write_game

FRONT, BACK = ([{"shape": "rect", "fill": fill}] for fill in ("#${n}0000", "#0000${n}"))
BLUE = [{"shape": "rect", "fill": "#0000ff"}]
ITEMS = [
    {"id": "a", "n": "aa", "count": 2},
    {"id": "b", "n": "bb", "count": 3},
    {"id": "c", "n": "cc"},
]
CELL = 50, 69  # a poker card at 20 dpi


def cells(path, channel):
    """Rows of each cell's colour, which must fill it."""
    pixels = np.asarray(Image.open(path).convert("RGB"))[..., channel]
    grid = pixels.reshape(-1, CELL[1], pixels.shape[1] // CELL[0], CELL[0])
    assert (grid.min(axis=(1, 3)) == grid.max(axis=(1, 3))).all()
    return [bytes(row).hex(" ") for row in grid[:, 0, :, 0].tolist()]


def paths(result):
    return {file.path.name: file.path for file in result.files}


def test_each_copy_has_a_cell_and_its_back_has_the_same_one():
    game = card_game(FRONT, ITEMS, BACK)
    answer = run_json("export", "sheet", game, "--columns", 2, "--rows", 2, "--dpi", 20)
    files = {Path(file["path"]).name: file["path"] for file in answer["files"]}
    assert len(files) == 4
    for side, channel in (("fronts", 0), ("backs", 2)):
        assert cells(files[f"deck_{side}_1_2x2_4.png"], channel) == ["aa aa", "bb bb"]
        assert cells(files[f"deck_{side}_2_2x2_2.png"], channel) == ["bb cc", "ff ff"]
    places = [(piece["item"], piece["cell"], piece["count"]) for piece in answer["pieces"]]
    assert places == [("a", 0, 2), ("b", 2, 2), ("b", 0, 1), ("c", 1, 1)]


def test_a_shared_back_is_one_picture():
    files = paths(pnpgen.export("sheet", card_game(FRONT, ITEMS, BLUE), dpi=20, rows=2))
    assert list(files) == ["deck_fronts_1_3x2_6.png", "deck_back.png"]
    assert cells(files["deck_back.png"], 0) == ["00"]


def test_a_card_without_a_back_leaves_its_cell_blank():
    items = [{"id": "a", "n": "aa"}, {"id": "b", "n": "bb", "back": "front"}]
    files = paths(pnpgen.export("sheet", card_game(FRONT, items), dpi=20))
    assert cells(files["deck_backs_1_2x1_2.png"], 0) == ["ff bb"]


def test_by_itself_a_picture_keeps_within_4096_pixels():
    result = pnpgen.export("sheet", card_game(BLUE, [{"count": 4}], size=[100, 5]))
    assert [Image.open(file.path).size for file in result.files] == [(3 * 1181, 2 * 59)]


def test_other_pieces_take_only_the_cells_that_they_need():
    components = {
        "deck": {"front": "blue"},
        "map": {"kind": "board", "front": "blue"},
        "die": {"kind": "die", "front": "blue", "faces": [1, 2, 3, 4, 5, 6]},
        "box": {"kind": "box", "front": "blue", "holds": ["deck"]},
    }
    game = write_game({"components": components, "layouts": {"blue": BLUE}})
    result = pnpgen.export("sheet", game, columns=4, rows=3, dpi=10)
    names = ["deck_fronts_1_4x3_1.png", "map_fronts_1_1x1_1.png", "die_fronts_1_4x2_6.png"]
    assert (list(paths(result)), codes(result, "note")) == (names, ["not-made"])


def test_too_large_a_picture_is_refused_with_the_flags_that_help():
    result = pnpgen.export("sheet", card_game(BLUE), columns=20, rows=20)
    assert "--dpi" in only(result, "limit").hint
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "wrong", [{"columns": 0}, {"rows": -1}, {"rows": 2.5}, {"columns": 101}, {"dpi": "300"}]
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(pnpgen.OptionError, match=next(iter(wrong))):
        pnpgen.export("sheet", "game", **wrong)


def test_a_shaped_piece_is_clear_outside_its_cut_which_is_mirrored_behind():
    wedge = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L40 40H0Z"/></svg>'
    keys = {"kind": "token", "shape": "wedge.svg", "size": 25.4, "files": {"wedge.svg": wedge}}
    result = pnpgen.export("sheet", card_game(FRONT, ITEMS, BACK, **keys), dpi=20, columns=3)
    fronts, backs = (np.asarray(Image.open(file.path))[..., 3] for file in result.files)
    for alpha, inside, outside in ((fronts, 2, 17), (backs, 17, 2)):
        assert alpha[10::20, inside::20].tolist() == [[255] * 3] * 2
        assert not alpha[10::20, outside::20].any()
