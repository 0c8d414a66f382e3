import itertools

import pdfplumber
import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import pnpgen
from pnpgen.options import PAPERS
from support import MM, build, build_deck, card_game, extent, near, only, write_game

RED = [{"shape": "rect", "fill": "#ff0000"}]
SLACK = 0.002

components = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["card", "token", "tile"]),
        "size": st.tuples(st.integers(10, 110), st.integers(10, 110)).map(list),
        "items": st.lists(
            st.fixed_dictionaries({"count": st.integers(1, 12)}), min_size=1, max_size=3
        ),
        "front": st.just("red"),
    },
    optional={"back": st.just("red"), "bleed": st.sampled_from([0, 1, 3])},
)


def freed_by_straight_cuts(boxes):
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        for cut in {box[axis] + box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis] + box[axis + 2] <= cut + SLACK]
            after = [box for box in boxes if box[axis] >= cut - SLACK]
            if before and after and len(before) + len(after) == len(boxes):
                return freed_by_straight_cuts(before) and freed_by_straight_cuts(after)
    return False


@given(
    st.lists(components, min_size=1, max_size=4), st.sampled_from(sorted(PAPERS)), st.integers(0, 8)
)
def test_any_mix_prints_each_copy_once_where_it_can_be_cut_out(mix, paper, margin):
    named = {f"c{index}": component for index, component in enumerate(mix)}
    game = write_game({"components": named, "layouts": {"red": RED}})
    built = build(game, paper=paper, margin=margin, only=list(named))  # and no rulebook

    fronts = [(face["component"], face["item"], face["copy"]) for face in built.faces("front")]
    assert len(set(fronts)) == len(fronts) == sum(i["count"] for c in mix for i in c["items"])
    width, height = PAPERS[paper]
    for page in built.manifest["pages"]:
        boxes = [face["box"] for face in page["faces"]]
        assert freed_by_straight_cuts(boxes)  # so none overlap
        for face, (x, y, across, down) in zip(page["faces"], boxes, strict=True):
            assert min(x, y, width - x - across, height - y - down) >= margin - SLACK
            assert sorted((across, down)) == approx(sorted(named[face["component"]]["size"]))


def test_the_test_of_straight_cuts_fails_on_a_pinwheel():
    assert not freed_by_straight_cuts([(0, 0, 2, 1), (2, 0, 1, 2), (1, 2, 2, 1), (0, 1, 1, 2)])


@pytest.mark.parametrize(
    ("size", "bleed", "on_a4", "on_letter"),
    [
        ("poker", 0, 9, 9),
        ("poker-us", 0, 9, 9),
        ("poker", 3, 8, 6),
        ("mini-euro", 0, 16, 12),
        ("mini-us", 0, 18, 18),
        ("tarot", 0, 4, 4),
        ("square", 0, 8, 6),
    ],
)
def test_a_sheet_holds_as_many_as_a_grid_can(size, bleed, on_a4, on_letter):
    for paper, count in (("a4", on_a4), ("letter", on_letter)):
        game = card_game(RED, [{"count": count}], size=size)
        assert len(build_deck(game, paper=paper, bleed=bleed).sheets) == 1


def test_tokens_fill_the_gaps_on_a_decks_last_sheet():
    mix = {
        "cards": {"front": "red", "items": [{"count": 12}]},
        "coins": {"kind": "token", "size": 20, "front": "red", "items": [{"count": 40}]},
    }
    assert len(build(write_game({"components": mix, "layouts": {"red": RED}})).sheets) == 2


def test_a_deck_reads_in_its_own_order():
    built = build(card_game(RED, [{"id": f"c{n}"} for n in range(20)]))
    assert [face["item"] for face in built.faces()] == [f"c{n}" for n in range(20)]
    assert [face["box"][:2] for face in built.faces()[2:4]] == [[136.5, 16.5], [10.5, 104.5]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_is_scaled_and_the_ruler_is_true(paper):
    built = build(card_game(RED), paper=paper)
    pdf = built.sheets
    assert pdf.size() == approx(PAPERS[paper], abs=0.01)
    red = near(pdf.pixels(0, 10), (255, 0, 0), 100)
    assert extent(red, 10) == approx(built.faces()[0]["box"], abs=0.11)
    assert extent(red, 10)[2:] == approx((63, 88), abs=0.11)
    assert all(words in pdf.text() for words in ("50 mm", "2 in", "Test · en", "sheet 1 of 1"))
    with pikepdf.open(built.path("sheets")) as document:
        assert document.Root.ViewerPreferences.PrintScaling == "/None"
    with pdfplumber.open(built.path("sheets")) as document:
        lines = document.pages[0].lines
    assert {50, 50.8} <= {round(max(line["width"], line["height"]) / MM, 1) for line in lines}


def test_no_mark_enters_a_card_or_its_bleed():
    built = build(card_game(RED, [{"count": 4}], back=RED), bleed=3)
    for face in built.faces():
        x, y, width, height = face["box"]
        around = (x - 2.85, y - 2.85, width + 5.7, height + 5.7)
        assert near(built.sheets.pixels(face["page"], 8, around), (255, 0, 0), 2).all()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_cut_is_marked_at_both_ends_and_on_the_strips(paper):
    built = build(card_game([{"shape": "rect", "fill": "white"}], [{"count": 9}]), paper=paper)
    dark = built.sheets.pixels(0, 10).max(axis=-1) < 220
    boxes = [face["box"] for face in built.faces()]
    xs = {round(10 * cut) for x, _, width, _ in boxes for cut in (x, x + width)}
    ys = {round(10 * cut) for _, y, _, height in boxes for cut in (y, y + height)}
    assert len(xs) == len(ys) == 4
    margin = 63  # in pixels
    for marks, cuts, others in ((dark, xs, ys), (dark.T, ys, xs)):
        for cut in cuts:
            along = marks[:, cut - 1 : cut + 2].any(axis=1)
            assert along[margin : min(others) - 2].any() and along[max(others) + 2 : -margin].any()
            # Once the sheet is in strips, each strip still has a guide at both of its edges.
            for start, end in itertools.pairwise(sorted(others)):
                assert along[start + 4 : start + 14].all() and along[end - 14 : end - 4].all()
    x, y, width, height = extent(dark, 10)
    assert min(x, y, PAPERS[paper][0] - x - width, PAPERS[paper][1] - y - height) >= 6.2


def test_an_oversize_card_is_an_error_and_a_long_one_is_turned(tmp_path):
    result = pnpgen.build(card_game(RED, size=[250, 320]))
    message = only(result, "piece-too-large").message
    assert "250 × 320" in message and "197.3 × 284.3" in message
    assert not (tmp_path / "output").exists()
    (face,) = build(card_game(RED, size=[250, 100])).faces()
    assert (face["box"][2:], face["rotate"]) == ([100, 250], 90)


def test_each_component_has_a_bookmark():
    deck = {"front": "red", "items": [{"count": 9}]}
    decks = {"a": deck | {"title": "Hősök (1)"}, "b": deck}
    built = build(write_game({"components": decks, "layouts": {"red": RED}}))
    with pikepdf.open(built.path("sheets")) as pdf, pdf.open_outline() as outline:
        found = [(entry.title, pikepdf.Page(entry.destination[0]).index) for entry in outline.root]
    assert found == [("Hősök (1)", 0), ("b", 1)]


def test_square_tokens_are_cut_straight():
    game = card_game(RED, kind="token", size=20)
    assert not near(build(game, bleed=0).picture()[8:12, 8:12], (255, 0, 0)).any()
    assert near(build(game, bleed=0, square_tokens=True).picture()[8:12, 8:12], (255, 0, 0)).all()


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_totals_are_each_decks_own(order):
    decks = {
        "a": {"front": "total", "items": [{"count": 2}, {"count": 0}, {"count": 3}]},
        "b": {"front": "total", "items": [{"count": 7}]},
    }
    total = [{"text": "<${component.total}>", "box": [5, 5, 50, 10]}]
    game = write_game({"components": {n: decks[n] for n in order}, "layouts": {"total": total}})
    counted, built = pnpgen.count(game), build(game)
    assert {c.id: c.total for c in counted.components} == {"a": 5, "b": 7}
    assert counted.total == len(built.faces()) == 12
    assert (built.sheets.text().count("<5>"), built.sheets.text().count("<7>")) == (5, 7)


def test_a_draft_says_so_even_with_no_room_for_a_label():
    assert "DRAFT" in build(card_game(RED), paper="78x103", draft=True).sheets.text()


def test_a_unit_at_the_end_of_a_size_is_for_both_sides():
    assert build(card_game(RED, size="2.5x3.5in")).faces()[0]["box"][2:] == [63.5, 88.9]


def test_the_rulebook_keeps_to_the_margins():
    rules = build(card_game(RED), margin=25).pdf("rules")
    x, y, width, height = extent(rules.pixels().min(axis=-1) < 250, 4)
    assert min(x, y, 210 - x - width, 297 - y - height) >= 24.7
