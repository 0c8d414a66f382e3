"""Folds the nets in three dimensions, print side out."""

import itertools
from collections import Counter

import numpy as np
import pytest
from pytest import approx

import pnpgen
from pnpgen.pieces.kind import kind_of
from support import build, card_game, codes, near, only, write_game


def die(edge):
    return kind_of("die").net({"1": (edge, edge)})


def tuck_box(width, height, depth):
    return kind_of("box").net({"front": (width, height), "top": (width, depth)})


def standee(size):
    return kind_of("standee").net({"front": size})


def folded(net, angle=lambda part: 90):
    """Each part, with the function that takes its points into space. The print faces -z."""

    def hang(part, place):
        yield part, place
        for index, child in part.hinged.items():
            start, end = map(np.array, part.edge(index))
            along = (end - start) / np.linalg.norm(end - start)
            out, turn = np.array([along[1], -along[0]]), np.radians(angle(child))

            def bent(point, start=start, along=along, out=out, turn=turn):
                flat, height = np.array(point[:2]) - start, point[2]
                far = flat @ out
                across = far * np.cos(turn) - height * np.sin(turn)
                inward = far * np.sin(turn) + height * np.cos(turn)
                return place((*(start + along * (flat @ along) + out * across), inward))

            yield from hang(child, bent)

    return list(hang(net, np.array))


def spot(place, point):
    return tuple(np.round(place((*point, 0)), 3) + 0)


def edges(parts, wanted):
    """The ends, in space, of the edges of the wanted parts."""
    return [
        frozenset(spot(place, end) for end in part.edge(index))
        for part, place in parts
        if wanted(part)
        for index in range(4)
    ]


def hinges(parts, wanted):
    return Counter(
        frozenset(spot(place, end) for end in part.edge(3))
        for part, place in parts[1:]
        if wanted(part)
    )


def is_panel(part):
    return part.role not in ("glue", "flap")


def art_up(part, place):
    turn = np.radians(part.rotate)
    return tuple(np.round(place((np.sin(turn), -np.cos(turn), 0)) - place((0, 0, 0)), 3) + 0)


def seams(parts):
    """Edges where two panels meet, and that are no fold. A closed solid has no other kind."""
    met = Counter(edges(parts, is_panel))
    assert list(met.values()) == [2] * 12
    return set(met) - set(hinges(parts, is_panel))


def test_a_die_closes_with_one_tab_on_each_seam():
    parts = folded(die(18))
    assert hinges(parts, lambda part: part.role == "glue") == Counter(seams(parts))
    assert len(seams(parts)) == 7
    middles = {part.role: place((*part.box.center, 0)) for part, place in parts if is_panel(part)}
    for face in (1, 2, 3):
        assert np.linalg.norm(middles[str(face)] - middles[str(7 - face)]) == approx(18)


@pytest.mark.parametrize("size", [(64.8, 89.8, 18.6), (45.8, 69.8, 5), (71.8, 121.8, 35)])
def test_a_tuck_box_closes_with_one_flap_on_each_seam(size):
    parts = folded(tuck_box(*size))
    assert hinges(parts, lambda part: not is_panel(part)) == Counter(seams(parts))
    corners = np.array([spot(place, corner) for part, place in parts for corner in part.corners])
    assert np.ptp(corners, axis=0) == approx(size)  # so every flap lies inside
    ups = {
        part.role: art_up(part, place) for part, place in parts if part.role in ("front", "back")
    }
    assert ups == {"front": (0, -1, 0), "back": (0, -1, 0)}
    lid = next(
        (p, place) for p, place in parts if p.role == "top" and spot(place, p.box.center)[1] == 0
    )
    assert art_up(*lid) == (0, 0, -1)  # towards the back, so it reads from the front


def test_a_standee_stands_with_both_pictures_upright():
    lean = np.degrees(np.arcsin(1 / 4))
    parts = folded(standee((30, 40)), lambda p: 180 - 2 * lean if p.role == "back" else 90 + lean)
    floors = [{spot(place, c) for c in part.corners} for part, place in parts if not is_panel(part)]
    assert floors[0] == floors[1]
    ridge = np.array([15, 0, 0])
    for part, place in parts:
        if is_panel(part):
            head = place((*part.box.center, 0)) + 20 * np.array(art_up(part, place))
            assert head == approx(ridge, abs=0.05)


@pytest.mark.parametrize("net", [die(18), tuck_box(64.8, 89.8, 18.6), standee((30, 40))])
def test_no_parts_overlap_on_the_sheet(net):
    for one, other in itertools.combinations(net.parts(), 2):
        boxes = one.box, other.box
        across = min(box.right for box in boxes) - max(box.x for box in boxes)
        down = min(box.bottom for box in boxes) - max(box.y for box in boxes)
        # Two tabs may share a corner square, which their mitres split between them.
        assert min(across, down) < 1e-6 or one.role == other.role == "glue"


def boxed_deck(cards, **deck):
    red = [{"shape": "rect", "fill": "red"}]
    components = {
        "deck": {"front": "red", "items": [{"count": cards}], **deck},
        "box": {"kind": "box", "front": "red"},
    }
    return write_game({"components": components, "layouts": {"red": red}})


@pytest.mark.parametrize(("cards", "thickness"), [(54, 0.32), (70, 0.25), (30, 0.7)])
def test_the_cards_fit_the_printed_box(cards, thickness):
    built = build(boxed_deck(cards), only="box", card_thickness=thickness)
    height, width = sorted(built.faces()[0]["box"][2:])
    depth = (height - 89.8 - 30) / 2  # the net is a front, two lids and two tongues high
    assert cards * thickness + 0.5 < depth < cards * thickness + 2
    assert 63.5 < (width - 2 * depth - 10) / 2 < 66  # and two fronts, two sides and a tab wide


@pytest.mark.parametrize(
    ("deck", "options", "card"),
    [
        ({"back": "red"}, {"sides": "fold"}, (63, 88, 0.45)),
        ({"back": "red"}, {"sides": "fold", "card_thickness": 0.6}, (63, 88, 0.6)),
        ({}, {"sides": "fold"}, (63, 88, 0.32)),
        ({"back": "red"}, {"sides": "fronts"}, (63, 88, 0.32)),
        ({"back": "red", "keep_back": True}, {"sides": "fronts"}, (63, 88, 0.64)),
        ({}, {"sleeves": True}, (66.5, 91.5, 0.52)),
        ({"back": "red"}, {"sides": "fold", "sleeves": True}, (66.5, 91.5, 0.65)),
    ],
)
def test_the_box_follows_how_the_cards_are_made(deck, options, card):
    built = build(boxed_deck(40, **deck), only="box", **options)
    width, height, depth = card[0] + 1.8, card[1] + 1.8, 40 * card[2] + 1.3
    net = height + 2 * depth + 30, 2 * width + 2 * depth + 10
    assert sorted(built.faces()[0]["box"][2:]) == approx(net, abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_box_that_outgrows_the_paper_comes_in_two_parts(paper):
    built = build(boxed_deck(100), sleeves=True, paper=paper)
    width, height, depth = 63 + 3.5 + 1.8, 88 + 3.5 + 1.8, 100 * 0.52 + 1.3
    tall = height + depth + 15 + width / 2 - 1  # with a lid at one end, and a flap at the other
    parts = sorted(sorted(face["box"][2:]) for face in built.faces() if face["component"] == "box")
    assert parts == [approx([width + depth + tabs, tall], abs=0.01) for tabs in (0, 20)]
    assert "two parts" in only(built.result, "box-in-parts").message
    assert "comes in two parts" in " ".join(built.pdf("rules").text().split())
    again = build("game", sleeves=True, paper=paper, changed_since=built.path("manifest"))
    assert not again.result.files


def test_a_box_too_deep_for_the_paper_is_an_error():
    assert codes(pnpgen.build(boxed_deck(300), only="box")) == ["piece-too-large"]


def test_a_printed_standee_has_its_heads_at_the_ridge():
    head = [{"shape": "rect", "box": [0, 0, 30, 10], "fill": "#ff0000"}]
    built = build(card_game(head, kind="standee", size=[30, 40]))
    red = near(built.picture(per_mm=4), (255, 0, 0))[:, 60]
    assert len(red) == approx(4 * 120, abs=2)
    assert np.flatnonzero(red)[[0, -1]] / 4 == approx([50, 70], abs=0.5)
    assert "glue" in built.sheets.text()
