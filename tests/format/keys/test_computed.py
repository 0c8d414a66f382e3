"""Computed fields, and expressions in layouts and rules."""

import subprocess
import sys
from pathlib import Path

import pytest

import pnpgen
from effects import Card, catalogue, effect_of, rect, text
from support import build, card_game, only, run_json

CREW = [
    {"id": "boy", "attack": 1, "health": 2},
    {"id": "mate", "attack": 3, "health": 4},
    {"id": "captain", "attack": 4, "health": 5, "cost": 9},
]
COST = {"cost": "ceil((attack + health) / 2)"}


def words(card):
    return [face.words for face in card.faces]


def fault(code, items=CREW, front="$cost", **keys):
    return only(pnpgen.check(card_game([text(front)], items, **keys)), code)


@effect_of("component", "computed")
def test_a_field_is_computed_unless_the_item_has_its_own():
    assert words(Card(text("$cost"), items=CREW, computed=COST)) == ["2", "4", "9"]


def test_counts_checks_odds_and_where_see_it():
    checks = [{"of": "deck", "sum": {"cost": 2 * 3 + 4 + 9}}]
    computed = {"count": "3 if cost < 3 else 1"} | COST  # before the field that it needs
    game = card_game([rect()], CREW, computed=computed, game={"checks": checks})
    assert [verdict.ok for verdict in pnpgen.check(game).checks] == [True]
    built = build(game, only="deck", where="cost=4")
    assert [face["item"] for face in built.faces()] == ["mate"]
    odds = run_json("odds", game, "--where", "cost=2", "--draw", "1")
    assert odds["odds"][1]["at_least"] == pytest.approx(3 / 5)


def test_it_is_linked_and_split_and_stays_exact():
    game = {
        "tables": {"ranks": [{"id": "low", "pay": 2}, {"id": "high", "pay": 7}]},
        "links": {"rank": "ranks"},
    }
    computed = {
        "wage": "third * 3 + len(tags) * 10",
        "third": "rank.pay / 3",
        "rank": "'high' if attack > 1 else 'low'",
        "tags": "'a, b' if attack > 3 else id",
    }
    card = Card(text("$wage"), items=CREW, computed=computed, lists="tags", game=game)
    assert words(card) == ["12", "17", "27"]


def test_two_fields_may_follow_from_each_other_if_each_item_gives_one():
    items = [{"id": "a", "Gold": 2}, {"id": "b", "silver": 30}, {"id": "pattern", "count": 0}]
    items.append({"id": "c", "extends": "pattern", "gold": 1})
    computed = {"gold": "silver / 10", "silver": "gold * 10"}
    card = Card(text("$gold $silver"), items=items, computed=computed)
    assert [said.replace(" ", "") for said in words(card)] == ["220", "330", "110"]


def test_a_circle_is_named_once_for_an_item():
    found = fault("cycle", CREW[:1], computed={"cost": "price + 1", "price": "cost"})
    assert found.message == "'cost' is computed from itself for 'boy': cost > price > cost"


@pytest.mark.parametrize(
    ("item", "why"),
    [
        ({"attack": "", "health": 2}, "'attack' is blank"),
        ({"health": 2}, "'attack' is blank"),
        ({"attack": "X", "health": 2}, "'X' in 'attack' is not a number"),
        ({"attack": 2, "health": 0}, "it divides by zero"),
    ],
)
@pytest.mark.parametrize("is_field", [True, False])
def test_an_error_is_at_the_expression_and_names_the_item(item, why, is_field):
    items, formula = [CREW[0], {"id": "odd"} | item], "attack / health"
    keys = {"computed": {"cost": formula}} if is_field else {"front": f"${{= {formula}}}"}
    found = fault("cannot-compute", items, **keys)
    assert found.message.endswith(f"for 'odd': {why}")
    assert formula in Path(found.place.file).read_text().split("\n")[found.place.line - 1]


def test_a_mistyped_field_gets_the_nearest():
    assert "attack" in fault("unknown-field", computed={"cost": "atack + 1"}).hint


def test_an_expression_works_in_any_value_of_a_layout():
    card = Card(
        rect(["${= attack * 10}", 0, 5, 20], fill="${= mix('#ff0000', 'blue', 0.2)}"),
        text("${= signed(attack - 3)}", when="${= attack != 3}", box=[5, 40, 50, 20]),
        items=CREW,
    )
    assert words(card) == ["−2", "", "+1"]
    assert [tuple(face.at(x, 10)) for face, x in zip(card.faces, (12, 32, 42), strict=True)] == [
        (204, 0, 51)
    ] * 3


def test_markdown_leaves_an_expression_in_the_rules_alone():
    rules = (
        "# Rules\n\nDeal ${= total.deck*total.deck*2} cards ${= 'each' if 1 <total.deck else ''}.\n"
    )
    built = build(card_game([rect()], CREW, files={"rules.md": rules}))
    assert "Deal 18 cards each." in built.pdf("rules").text()


def test_a_result_with_letters_is_translated():
    files = catalogue({"weak": "gyenge", "strong": "erős", "BOY": "FIÚ"})
    front = text("$rank ${= upper(id) if attack < 2 else attack}")
    computed = {"rank": "'strong' if attack > 2 else 'weak'"}
    game = card_game([front], CREW[:2], computed=computed, files=files)
    printed = build(game, only="deck", lang="hu").sheets.text()
    assert "gyenge FIÚ" in printed
    assert "erős 3" in printed


def test_a_deck_without_expressions_loads_no_evaluator():
    game = card_game([text("$attack")], CREW)
    code = f"import pnpgen, sys; pnpgen.build({str(game)!r}); print('simpleeval' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
