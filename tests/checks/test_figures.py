"""Cross tables, sums and odds."""

import csv
import itertools
import random
from fractions import Fraction

import pytest

import pnpgen
from support import card_game, only, run, run_json

SPELLS = [
    {"id": "spark", "count": 6, "school": "fire", "rarity": "common", "cost": 1},
    {"id": "blaze", "count": 2, "school": "fire", "rarity": "rare", "cost": 4},
    {"id": "frost", "count": 3, "school": "ice", "rarity": "common", "cost": 2},
    {"id": "storm", "count": 1, "school": "=ice", "rarity": "rare", "cost": "X"},
]


def deck(items=SPELLS, **game):
    return card_game([{"shape": "rect"}], items, game=game)


def test_two_fields_make_a_cross_table():
    (found,) = run_json("count", deck(), "--by", "school", "--by", "rarity")["components"]
    counts = {tuple(group["values"]): group["count"] for group in found["groups"]}
    assert counts == {
        ("fire", "common"): 6,
        ("fire", "rare"): 2,
        ("ice", "common"): 3,
        ("=ice", "rare"): 1,
    }
    table = run("count", deck(), "--by", "school", "--by", "rarity").stdout
    assert ["all", "9", "3", "12"] in [line.split() for line in table.splitlines()]


def test_a_sum_is_over_copies_and_names_what_is_no_number():
    result = pnpgen.count(deck(), sum="cost")
    (found,) = result.to_json()["components"]
    assert found["sums"]["cost"] == {"sum": 20, "mean": pytest.approx(20 / 11), "min": 1, "max": 4}
    assert "storm" in only(result, "not-a-number").message


def test_an_empty_list_counts_as_0_and_a_blank_is_left_out():
    items = [{"id": "dear", "cost": ["a", "b"]}, {"id": "free", "cost": []}, {"id": "blank"}]
    result = pnpgen.count(deck(items), sum="cost")
    assert result.components[0].sums["cost"] == (2, 1, 0, 2)
    assert only(result, "not-a-number").message.endswith("left out: blank")


def test_a_table_for_a_spreadsheet_holds_no_formula():
    rows = list(csv.reader(run("count", deck(), "--by", "school", "--csv").stdout.splitlines()))
    assert [row[1:3] for row in rows] == [
        ["school", "count"],
        ["fire", "8"],
        ["ice", "3"],
        ["'=ice", "1"],
    ]


@pytest.mark.parametrize(
    ("where", "total"),
    [
        ("school=fire", 8),
        ("school=fire,ice", 11),
        ("school!=fire", 4),
        ("cost<=2", 9),
        (["cost>=2", "rarity=rare"], 2),
    ],
)
def test_where_picks_what_is_counted(where, total):
    assert pnpgen.count(deck(), where=where).total == total


@pytest.mark.parametrize("seed", range(12))
def test_odds_are_those_of_all_possible_hands(seed):
    dice = random.Random(seed)
    good, bad = dice.randint(1, 6), dice.randint(1, 6)
    draw = dice.randint(1, good + bad)
    game = deck([{"id": "good", "count": good}, {"id": "bad", "count": bad}])
    hands = [sum(hand) for hand in itertools.combinations([1] * good + [0] * bad, draw)]
    odds = pnpgen.odds(game, where="id=good", draw=draw).odds
    assert [entry.copies for entry in odds] == list(range(draw + 1))
    for copies, exactly, at_least in odds:
        assert exactly == pytest.approx(Fraction(hands.count(copies), len(hands)))
        assert at_least == pytest.approx(Fraction(sum(n >= copies for n in hands), len(hands)))


def test_odds_hold_at_the_limit_of_pieces():
    game = deck([{"id": "good", "count": 30_000}, {"id": "bad", "count": 70_000}])
    odds = pnpgen.odds(game, where="id=good", draw=50_000).odds
    assert sum(entry.exactly for entry in odds) == pytest.approx(1)
    assert sum(entry.copies * entry.exactly for entry in odds) == pytest.approx(15_000)


@pytest.mark.parametrize(("allow", "warnings"), [([], 1), (["nothing-picked"], 0)])
def test_odds_keep_an_allowed_warning_quiet(allow, warnings):
    assert len(pnpgen.odds(deck(allow=allow), where="school=air").diagnostics) == warnings


def test_a_hand_larger_than_the_deck_is_refused():
    result = run("odds", deck(), "--where", "school=fire", "--draw", 13)
    assert (result.exit_code, "12" in result.stderr) == (2, True)


def test_a_word_fails_a_check_unless_where_leaves_it_out():
    check = {"name": "Cheap", "of": "deck", "mean": {"cost": {"max": 2}}}
    assert run("check", deck(checks=[check])).exit_code == 1
    assert run("check", deck(checks=[check | {"where": {"cost": {"min": 0}}}])).exit_code == 0


def test_a_failed_mean_leads_with_the_likeliest_cause_and_says_when_it_cuts_the_list():
    items = [{"id": f"card{number}", "cost": 2} for number in range(60)]
    items[41]["cost"] = 30
    game = deck(items, checks=[{"name": "Cheap", "of": "deck", "mean": {"cost": {"max": 2}}}])
    (verdict,) = run_json("check", game, status=1)["checks"]
    assert ("card41" in verdict["items"][0], len(verdict["items"])) == (True, 60)
    assert " more" in run("check", game).stderr
