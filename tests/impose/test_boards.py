import numpy as np
import pytest

from support import build, card_game

PER_MM = 2
ART = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 40">
<linearGradient id="g" x2="1" y2="1"><stop stop-color="gold"/><stop offset="1" stop-color="teal"/>
</linearGradient><rect width="50" height="40" fill="url(#g)"/>
<circle cx="22" cy="19" r="15" fill="none" stroke="navy" stroke-width="3"/>
<path d="M0 0 50 34V40Z" fill="crimson"/></svg>"""


def board(size):
    return card_game([{"image": "art.svg"}], files={"art.svg": ART}, kind="board", size=size)


@pytest.mark.parametrize("paper", ["a4", "letter", "a4-landscape"])
def test_the_parts_put_together_make_the_whole(paper):
    game = board([420, 330])
    whole = build(game, paper="500x400", out="whole").picture(per_mm=PER_MM)
    built = build(game, paper=paper)
    table = np.zeros((330 * PER_MM + 4, 420 * PER_MM + 4, 3))
    assert len(built.faces()) > 2
    for face in sorted(built.faces(), key=lambda face: face["region"][1::-1]):
        part = built.picture(face, PER_MM)
        x, y = (round(length * PER_MM) for length in face["region"][:2])
        left, top = (5 * PER_MM + 1 if start else 0 for start in (x, y))  # the strips cut off
        table[y + top : y + part.shape[0], x + left : x + part.shape[1]] = part[top:, left:]
    inner = np.s_[2 : 330 * PER_MM - 2, 2 : 420 * PER_MM - 2]
    differs = np.abs(table[inner] - whole[inner]).max(axis=-1) > 60
    assert differs.mean() < 0.008  # the edges of shapes, by under a pixel


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_large_board_takes_six_labelled_sheets(paper):
    pdf = build(board([500, 500]), paper=paper).sheets
    assert len(pdf) == 6
    assert "row 1, column 1: glue the next part here" in pdf.text(0)
    assert "cut off this strip" in pdf.text(5)
