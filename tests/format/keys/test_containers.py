"""The keys of the elements that hold others."""

import math

import pytest
from pytest import approx

from effects import BLUE, RED, WHITE, Card, about, effect_of, rect, text

BOX = [5, 10, 40, 30]
EITHER = pytest.mark.parametrize("kind", ["group", "use"])


def holding(kind, element, **keys):
    container = {kind: [element] if kind == "group" else "part", "box": BOX} | keys
    return Card(container, layouts={"part": [element]})


@effect_of("group", "group")
@effect_of("use", "use")
@effect_of("game", "layouts")
@EITHER
def test_contents_are_placed_from_the_corner_of_the_box(kind):
    assert holding(kind, rect([2, 3, "50%", 7])).extent(RED) == about(7, 13, 20, 7)


@effect_of("group", "view")
@effect_of("use", "view")
@EITHER
def test_view(kind):
    assert holding(kind, rect([2, 3, 4, 5]), view=[20, 10]).extent(RED) == about(9, 21, 8, 10)


@effect_of("group", "clip")
@effect_of("use", "clip")
@EITHER
@pytest.mark.parametrize(
    ("clip", "share"), [("rect", 1), ("ellipse", math.pi / 4), ("hexagon", 0.75)]
)
def test_clip(kind, clip, share):
    card = holding(kind, rect([-3, -3, 50, 50]), clip=clip)
    assert card.extent(RED) == about(*BOX, within=0.5)
    assert card.area(RED) == approx(share * 40 * 30, rel=0.015)


@effect_of("group", "radius")
@effect_of("use", "radius")
@EITHER
def test_radius(kind):
    card = holding(kind, rect(), clip="rect", radius=10)
    assert [card.at(45 - way, 10 + way) for way in (2.6, 3.25)] == [WHITE, RED]


@effect_of("use", "with")
def test_with():
    use, item = {"use": "part", "with": {"a": "$b!"}}, {"a": "own", "b": "Imp"}
    assert Card(use, layouts={"part": [text("$a $b")]}, items=[item]).words == "Imp! Imp"


@effect_of("piece", "piece", "side")
@pytest.mark.parametrize(("keys", "color"), [({}, RED), ({"side": "back"}, BLUE)])
def test_piece(keys, color):
    items = [{"id": "a", "paint": "lime"}, {"id": "b", "paint": "red"}]
    tile = {"kind": "tile", "size": [20, 10], "front": "up", "back": "down", "items": items}
    layouts = {"up": [rect([2, 1, 5, 4], "$paint")], "down": [rect([2, 1, 5, 4], "blue")]}
    game = {"components": {"deck": {"front": "front"}, "tile": tile}}
    card = Card({"piece": "tile/b", "box": BOX} | keys, layouts=layouts, game=game)
    assert card.extent(color) == about(9, 17, 10, 8)


def repeated(over, words="$each", item=None, **keys):
    repeat = {"repeat": over, "box": [5, 10, 48, 60], "elements": [{"text": words}]}
    return Card(repeat | keys, items=[item or {"id": "one"}])


def corners(count, **keys):
    """Of the cells, in order, from the corner of the box."""
    card = repeated(count, **keys)
    drop = 3.35  # from the top of a line of 10 pt to its baseline
    return [(letter["x0"] - 5, letter["baseline"] - 10 - drop) for letter in card.letters]


def at(*points):
    return [about(*point) for point in points]


@effect_of("repeat", "repeat", "elements")
@pytest.mark.parametrize(("over", "words"), [(3, "123"), (["x", "a"], "xa"), ("$costs", "72")])
def test_repeat(over, words):
    assert repeated(over, item={"costs": [7, 2]}).words == words


@effect_of("repeat", "as")
def test_as():
    assert repeated(["x", "a"], "$sign", **{"as": "sign"}).words == "xa"


@effect_of("repeat", "from")
def test_from():
    assert repeated(["x", "a"], "$each$index", **{"from": 4}).words == "x4a5"


@effect_of("repeat", "arrange")
@pytest.mark.parametrize(
    ("arrange", "points"),
    [
        ("row", [(0, 0), (12, 0), (24, 0), (36, 0)]),
        ("column", [(0, 0), (0, 15), (0, 30), (0, 45)]),
        ("grid", [(0, 0), (24, 0), (0, 30), (24, 30)]),
        ("ring", [(18, 0), (36, 24), (18, 48), (0, 24)]),
        ("stack", [(0, 0)] * 4),
    ],
)
def test_arrange(arrange, points):
    assert corners(4, arrange=arrange) == at(*points)


@effect_of("repeat", "cell")
def test_cell():
    assert corners(2, cell=[10, 20]) == at((14, 20), (24, 20))


@effect_of("repeat", "gap")
def test_gap():
    assert corners(3, gap=6) == at((0, 0), (18, 0), (36, 0))


@effect_of("repeat", "columns")
def test_columns():
    assert corners(4, arrange="grid", columns=3) == at((0, 0), (16, 0), (32, 0), (16, 30))


@effect_of("repeat", "align", "valign")
@pytest.mark.parametrize(
    ("align", "valign", "x", "y"), [("left", "bottom", 0, 40), ("end", "top", 28, 0)]
)
def test_alignment(align, valign, x, y):
    assert corners(2, cell=[10, 20], align=align, valign=valign) == at((x, y), (x + 10, y))


@effect_of("repeat", "skip_blank")
@pytest.mark.parametrize(("skip", "words"), [(True, "1B7"), (False, "1A2B7")])
def test_skip_blank(skip, words):
    card = repeated(["A$a", "B$b"], "$index$each", {"a": "", "b": 7}, skip_blank=skip)
    assert card.words == words


@pytest.mark.parametrize(
    ("ends", "scale"), [({"max": 21}, 3), ({"min": 126}, 0.5), ({"max": 70}, 1)]
)
def test_a_view_that_follows_its_box(ends, scale):
    card = Card({"group": [rect([4, "50%", 10, 6])], "view": ends})
    assert card.extent(RED) == about(4 * scale, 44, 10 * scale, 6 * scale)
