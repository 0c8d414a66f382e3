"""The keys of flows and of their children, and the newer ways that a repeat's cells can lie."""

import math

import pytest
from pytest import approx

from effects import BLUE, LIME, PT, RED, WHITE, Card, about, catalogue, effect_of, rect, text

BOX = [5, 10, 50, 60]
LINE = 10 * PT * 1.2


def flow(*children, **keys):
    return {"flow": list(children), "box": BOX} | keys


def bar(fill="red", **keys):
    return rect(fill=fill, **{"width": 20, "height": 8} | keys)


@effect_of("flow", "flow")
def test_a_divider_follows_text_of_any_length():
    items = [{"rules": "One"}, {"rules": "One<br>Two<br>Three"}]
    card = Card(flow({"text": "$rules"}, rect(height=2)), items=items)
    assert [face.extent(RED) for face in card.faces] == [
        about(5, 10 + lines * LINE, 50, 2) for lines in (1, 3)
    ]


@effect_of("flow", "gap")
@pytest.mark.parametrize(
    "blank",
    [
        {"text": "$none"},
        {"image": "$none"},
        bar(when="none"),
        bar(low_ink="only"),
        {"flow": [{"text": "$none"}], "fill": "lime"},
        {"repeat": "$none", "cell": [4, 4], "elements": [rect()]},
        {"group": [{"text": "$none"}]},
        {"group": [{"text": "$none"}], "view": [20, 10]},
        {"text": "$none", "low_ink": "keep"},
        {"text": "$none", "height": 9, "shadow": {}},
        {"text": " $none $none"},
        {"flow": [bar(low_ink="only")], "padding": 2},
    ],
)
def test_a_blank_child_takes_no_room_and_no_gap(blank):
    card = Card(flow(bar(), blank, bar("blue"), gap=3), items=[{"none": ""}])
    assert card.extent(BLUE) == about(5, 21, 20, 8)


def test_a_child_that_is_partly_hidden_keeps_its_room():
    pair = {"group": [rect([0, 0, 9, 9], low_ink="only"), rect([0, 0, 9, 9])]}
    assert Card(flow(pair, bar("blue"))).extent(BLUE) == about(5, 19, 20, 8)


@effect_of("flow", "arrange")
@pytest.mark.parametrize(("language", "red", "blue"), [("en", 5, 27), ("he", 35, 13)])
def test_a_row_runs_in_the_direction_of_reading(language, red, blue):
    card = Card(flow(bar(), bar("blue"), arrange="row", gap=2), game={"language": language})
    assert (card.extent(RED), card.extent(BLUE)) == (about(red, 10, 20, 8), about(blue, 10, 20, 8))


@effect_of("flow", "align", "valign")
@pytest.mark.parametrize("arrange", ["row", "column"])
def test_align_and_valign(arrange):
    card = Card(flow(bar(), arrange=arrange, align="center", valign="bottom"))
    assert card.extent(RED) == about(20, 62, 20, 8)


@effect_of("flow", "padding", "fill")
def test_the_plate_hugs_the_contents():
    card = Card(flow(bar(), padding=[3, 2], fill="blue"))
    assert (card.extent(RED), card.extent(BLUE)) == (about(8, 12, 20, 8), about(5, 10, 26, 12))


@effect_of("flow", "stroke", "stroke_width", "radius")
def test_the_plates_outline():
    card = Card(flow(bar(), padding=6, stroke="blue", stroke_width=2, radius=6))
    assert card.extent(BLUE) == about(4, 9, 34, 22)
    assert (card.at(5, 10), card.at(5, 20)) == (WHITE, BLUE)


@effect_of("element", "width", "height")
def test_width_and_height():
    flag = {"image": "flag.svg", "height": 10}
    card = Card(flow(rect(fill="lime", width="50%", height="1cm"), flag))
    assert (card.extent(LIME), card.extent(BLUE)) == (about(5, 10, 25, 10), about(5, 20, 20, 10))


@effect_of("element", "grow")
def test_grow():
    column = Card(flow(bar(), rect(fill="blue", grow=True), bar(), gap=1))
    row = Card(flow(bar(), rect(fill="blue", grow=True), arrange="row"))
    assert (column.extent(BLUE), row.extent(BLUE)) == (about(5, 19, 50, 42), about(25, 10, 30, 8))


def test_in_a_row_a_text_is_as_wide_as_its_words():
    card = Card(flow({"text": "Name"}, rect(width=3), arrange="row", gap=2))
    assert card.extent(RED) == about(card.letters[-1]["x1"] + 2, 10, 3, LINE)


def test_texts_shrink_together_and_then_it_is_an_error():
    texts = [{"text": "A<br>A", "size": size, "min_size": 5} for size in (40, 20)]
    sizes = Card(flow(*texts, box=[5, 10, 50, 25])).each("size")
    assert sizes[0] == approx(2 * sizes[-1], 0.01)
    assert 23.5 < (sizes[0] + sizes[-1]) * 2 * 1.2 * PT <= 25.01
    Card(flow(*texts, box=[5, 10, 50, 7]), flags={"draft": True}, expect=["text-overflow"])


def test_a_flow_makes_room_for_a_translation():
    card = Card(
        flow({"text": "Short"}, rect(height=2)),
        files=catalogue({"Short": "Két<br>sor"}),
        flags={"lang": "hu"},
    )
    assert card.extent(RED) == about(5, 10 + 2 * LINE, 50, 2)


@pytest.mark.parametrize("keys", [{}, {"allow": "near-cut"}])
def test_a_bare_repeat_or_use_joins_the_flow(keys):
    card = Card(
        flow({"repeat": 2, "elements": [bar()]} | keys, {"use": "two"} | keys, gap=1),
        layouts={"two": [bar("lime"), bar("blue")]},
    )
    assert (card.extent(RED), card.extent(BLUE)) == (about(5, 10, 20, 17), about(5, 37, 20, 8))


def cells(count, *elements, **keys):
    return {"repeat": count, "box": [5, 10, 50, 50], "elements": list(elements)} | keys


def test_hexagons_leave_no_gap_and_know_their_row_and_column():
    hexagons = [
        {"shape": "hexagon", "fill": "blue"},
        {"shape": "hexagon", "fill": "red", "when": {"row": 2, "column": 2}},
    ]
    card = Card(cells(9, *hexagons, arrange="hex", box=[5, 10, 50, 70], valign="top"))
    high = 10 * math.sqrt(3)
    assert card.extent(RED) == about(20, 10 + 1.5 * high, 20, high, within=0.5)
    assert card.area(RED) + card.area(BLUE) == approx(9 * 15 * high, 0.03)


def test_a_track_runs_clockwise_round_the_edge():
    marked = [rect(fill="blue"), rect(when={"index": 7})]
    card = Card(cells(16, *marked, arrange="track"))
    assert (card.extent(RED), card.at(30, 35)) == (about(45, 30, 10, 10), WHITE)
    assert card.area(BLUE) == approx(1500, 0.02)


@effect_of("repeat", "turn")
@pytest.mark.parametrize(("arrange", "count", "index"), [("track", 16, 7), ("ring", 4, 2)])
def test_turn(arrange, count, index):
    top = rect([0, 0, 10, 2], when={"index": index})
    card = Card(cells(count, top, arrange=arrange, cell=[10, 10], turn=True))
    assert card.extent(RED) == about(53, 30, 2, 10)


def test_numbering():
    words = "${item.number.padded}/${component.items} ${item.number}"
    card = Card(text(words), items=[{"id": f"c{n}", "count": 1 + (n == 0)} for n in range(10)])
    assert [card.faces[n].words for n in (1, 2, -1)] == ["01/10 1", "02/10 2", "10/10 10"]
    grid = cells(4, {"text": "${column.letter}$row"}, arrange="grid")
    assert Card(grid).words == "A1B1A2B2"


def under_a_panel(lines, **keys):
    words = {"text": "<br>".join(["Word"] * lines), "size": 10, "min_size": 6}
    return Card(flow(bar(height=30, min_height=10, **keys), words))


@effect_of("element", "min_height")
def test_a_height_gives_way_once_the_text_is_half_shrunk():
    roomy, full = under_a_panel(8), under_a_panel(19)
    assert (roomy.extent(RED), roomy.letters[0]["size"]) == (
        about(5, 10, 20, 30),
        approx(8.75, abs=0.01),
    )
    assert full.extent(RED) == about(5, 10, 20, 60 - 19 * 0.6 * LINE)


@effect_of("element", "optional")
def test_an_optional_child_goes_only_if_nothing_else_will_do():
    assert under_a_panel(19, optional=True).area(RED) > 200
    without = under_a_panel(20, optional=True)
    assert (without.area(RED), without.words.count("Word")) == (0, 20)


@effect_of("flow", "wrap")
def test_a_row_wraps_into_lines_that_are_equally_full():
    bars = [bar(width=12)] * 2 + [bar("blue", width=12)] * 2
    row = {"flow": bars, "arrange": "row", "wrap": True, "gap": 2}
    card = Card(flow(row, bar("lime")))
    assert [card.extent(color) for color in (RED, BLUE, LIME)] == [
        about(5, 10, 26, 8),
        about(5, 20, 26, 8),
        about(5, 28, 20, 8),
    ]


def test_a_spaced_word_has_room_in_a_row():
    card = Card(flow({"text": "Beast", "letter_spacing": 0.2}, rect(width=3), arrange="row"))
    assert card.words == "Beast"
