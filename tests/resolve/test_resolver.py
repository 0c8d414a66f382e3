import pytest
from pytest import approx

import pnpgen
from support import build, card_game, codes, extent, near, only

BOX = [5, 5, 53, 70]
RED = {"shape": "rect", "fill": "#ff0000"}
ITEM = {
    "name": "Imp",
    "Card name": "Big imp",
    "price": "$5",
    "n": "3",
    "tags": ["a", "b"],
    "no": "",
}


def printed(layout, item=ITEM, **game):
    text = build(card_game(layout, [item], game=game), only="deck").sheets.text()
    return text[: text.index("50 mm")].strip()


def red_extent(*layout, **game):
    built = build(card_game(list(layout), [ITEM], game=game), only="deck")
    return extent(near(built.picture(per_mm=10), (255, 0, 0), 110), 10)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("$name's turn", "Imp's turn"),
        ("${Card name}!", "Big imp!"),
        ("$$$n and $price", "$3 and $5"),
        ("$tags; ${tags.2}", "a, b; b"),
        ("${game.title} ${total.deck}", "Test 1"),
    ],
)
def test_placeholders(template, text):
    assert printed([{"text": template, "box": BOX}]) == text


def test_a_part_of_plain_text_is_an_error():
    result = pnpgen.check(card_game([{"text": "${name.price}"}], [ITEM]))
    assert "plain text 'Imp'" in only(result, "unknown-field").message


def test_an_unknown_field_suggests_one():
    found = only(pnpgen.check(card_game([{"text": "$nmae"}], [ITEM])), "unknown-field")
    assert "'name'" in found.hint and found.place.line


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ({"when": "name"}, True),
        ({"when": "no"}, False),
        ({"unless": "no"}, True),
        ({"when": {"n": {"min": 3}, "name": ["Imp", "Elf"]}}, True),
        ({"when": {"n": 4}}, False),
    ],
)
def test_when(keys, shown):
    assert printed([{"text": "Yes", "box": BOX} | keys]) == "Yes" * shown


def test_repeats_over_lists_and_numbers():
    def repeat(over):
        return [{"repeat": over, "box": BOX, "elements": [{"text": "$index:$each"}]}]

    assert printed(repeat("$tags")) == "1:a 2:b"
    assert printed(repeat("$n")) == "1:1 2:2 3:3"


def test_skip_blank_closes_up_lines_and_entries():
    lines = {"text": "$name\n\nNo: $no\n\nN: $n", "box": BOX, "skip_blank": True}
    assert printed([lines]) == "Imp N: 3"
    entries = [{"label": "No", "value": "$no"}, {"label": "N", "value": "$n"}]
    cells = {"repeat": entries, "box": BOX, "elements": [{"text": "$index ${each.label}"}]}
    assert printed([cells | {"skip_blank": True}]) == "1 N"


@pytest.mark.parametrize(
    ("arrange", "box"),
    [
        ("row", (18, 37.5, 24, 5)),
        ("column", (27.5, 28, 5, 24)),
        ("grid", (24.33, 34.33, 11.33, 11.33)),
        ("ring", (10, 20, 40, 40)),
    ],
)
def test_arrangements(arrange, box):
    keys = {"arrange": arrange, "box": [10, 20, 40, 40], "cell": [5, 5], "gap": 4 / 3}
    assert red_extent({"repeat": 4, "elements": [RED]} | keys) == approx(box, abs=0.21)


@pytest.mark.parametrize(
    ("element", "box"),
    [
        ({"group": [RED | {"box": [1, 2, "50%", 4]}], "box": [10, 10, 20, 20]}, (11, 12, 10, 4)),
        (
            {"group": [RED | {"box": [0, 0, 1, 1]}], "box": [10, 10, 20, 20], "view": [2, 2]},
            (10, 10, 10, 10),
        ),
        (RED | {"box": [10, 20, 20, 4], "rotate": 90}, (18, 12, 4, 20)),
        (RED | {"box": ["1cm", "1in", 5, 5]}, (10, 25.4, 5, 5)),
        (RED | {"shape": "ellipse", "box": [10, 10, 20, 30]}, (10, 10, 20, 30)),
        (
            RED
            | {"shape": "polygon", "box": [9, 9, 9, 9], "points": [[0, 0], [8, 0], [8, 6], [0, 6]]},
            (9, 9, 8, 6),
        ),
        (RED | {"shape": "path", "d": "M5 5h10v7H5Z"}, (5, 5, 10, 7)),
        (
            {"shape": "line", "stroke": "red", "stroke_width": 2, "box": [10, 10, 20, 0]},
            (9, 9, 22, 2),
        ),
    ],
)
def test_geometry(element, box):
    assert red_extent(element) == approx(box, abs=0.21)


def test_cells_that_run_past_their_box_stop_the_build():
    row = {"repeat": 5, "box": [9, 9, 40, 10], "cell": [10, 10], "elements": [RED]}
    found = only(pnpgen.build(card_game([row])), "repeat-overflow")
    assert found.severity == "error" and "10.0 mm" in found.message
    assert "repeat-overflow" in build(card_game([row]), [found.code], draft=True).sheets.text()


def test_a_group_fades_as_one():
    group = {"group": [RED, RED], "opacity": 0.5}
    assert tuple(build(card_game([group])).picture()[99, 99]) == approx((255, 127, 127), abs=2)


def test_styles_lie_under_an_elements_own_keys():
    styles = {"small": {"box": [5, 5, 5, 5], "fill": "blue"}, "red": {"fill": "red"}}
    element = {"shape": "rect", "style": ["small", "red"]}
    assert red_extent(element, styles=styles) == approx((5, 5, 5, 5), abs=0.21)
    assert red_extent(element | {"box": [7, 7, 7, 7]}, styles=styles) == approx((7,) * 4, abs=0.21)


def test_a_layout_uses_another_with_more_fields():
    layouts = {
        "front": [{"use": "tag", "with": {"who": "$name"}}],
        "tag": [{"text": "Hi $who", "box": BOX}],
    }
    assert printed([], layouts=layouts) == "Hi Imp"


@pytest.mark.parametrize("element", [{"use": "front"}, {"piece": "deck", "box": BOX}])
def test_a_layout_may_not_draw_itself(element):
    assert codes(pnpgen.check(card_game([element]))) == ["cycle"]


def test_an_endless_repeat_is_refused():
    assert codes(pnpgen.check(card_game([{"repeat": 10**9, "elements": [RED]}]))) == ["limit"]


@pytest.mark.parametrize("path", ["art/${school.art}.svg", "icon:${school.art}"])
def test_a_link_to_no_row_is_one_error(path):
    keys = {"tables": {"schools": [{"id": "sun", "art": "sun"}]}, "links": {"school": "schools"}}
    result = pnpgen.check(card_game([{"image": path, "box": BOX}], [{"school": "snu"}], game=keys))
    (error,) = [found for found in result.diagnostics if found.severity == "error"]
    assert "'snu'" in error.message


def test_an_icon_with_a_blank_name_is_left_out():
    pictures = [{"image": path, "box": BOX} for path in ("icon:$no", "goods.svg#$no")]
    assert printed([*pictures, {"text": "a<icon:$no>b", "box": BOX}]) == "ab"


def test_a_cell_may_be_under_a_millimetre():
    dots = {"repeat": 3, "box": BOX, "cell": [0.5, 0.5], "gap": 0.5, "elements": [RED]}
    assert red_extent(dots)[2:] == approx((2.5, 0.5), abs=0.25)


def test_a_repeat_takes_a_table_a_list_of_links_or_places():
    schools = [{"id": "sun", "name": "Sol"}, {"id": "rain", "name": "Wet", "water": True}]
    keys = {"tables": {"schools": schools}, "links": {"allies": "schools"}}
    item, name = {"allies": ["rain", "sun"]}, {"text": "${each.name}"}

    def repeat(entries, element):
        return {"repeat": entries, "box": BOX, "elements": [element]}

    assert printed([repeat("${tables.schools}", name)], item, **keys) == "Sol Wet"
    assert printed([repeat("$allies", name | {"when": "each.water"})], item, **keys) == "Wet"
    placed = repeat([[5, 5], [20, 12]], RED | {"box": ["${each.1}", "${each.2}", 8, 8]})
    assert red_extent(placed | {"arrange": "stack"}) == approx((10, 10, 23, 15), abs=0.25)


def test_a_field_that_with_gives_is_linked():
    front = [{"use": "inner", "with": {"good": "$name", "other": "none"}}]
    game = {
        "tables": {"goods": [{"id": "imp", "worth": "7"}]},
        "links": {"good": "goods", "other": "goods"},
        "layouts": {"front": front, "inner": [{"text": "${good.worth} $other", "box": BOX}]},
    }
    assert printed(front, **game) == "7 none"


def test_a_layout_knows_the_size_of_its_component():
    assert printed([{"text": "${component.width} ${component.height}", "box": BOX}]) == "63 88"
