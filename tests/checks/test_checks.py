from pathlib import Path

import pytest

import pnpgen
from support import codes, only, run, run_json, write_game

GAME = """
title: Test
components:
  cards:
    front: plain
    back: back
    items:
      - {id: imp, count: 3, side: dark, stars: 1, cost: [wood, wood], rare: no, mark: a}
      - {id: elf, count: 2, side: light, stars: 2.0, cost: [stone], rare: yes, mark: a}
      - {id: orc, count: 5, side: dark, stars: 2, cost: [], rare: false, mark: b}
      - {id: cut, count: 0, side: grey, stars: 9, cost: [gold]}
  goods:
    kind: token
    size: 20
    front: plain
    items: [{material: wood}, {material: stone}]
layouts:
  plain: [{shape: rect}]
  back: [{text: $mark, box: [9, 9, 30, 9]}]
checks:
"""


def game_with(*checks):
    return write_game(GAME + "".join(f"  - {{of: cards, {check}}}\n" for check in checks))


@pytest.mark.parametrize(
    ("holds", "fails", "found"),
    [
        ("count: 10", "count: 11", "10"),
        ("count: {min: 10}", "count: {max: 9}", "10"),
        ("where: {stars: 2}, count: 7", "where: {stars: {max: 1}}, count: 7", "3"),
        ("where: {rare: false}, count: 8", "where: {side: [light, grey]}, count: 8", "2"),
        ("per: side, count: {min: 2}", "per: side, count: 8", "2 for light"),
        (
            "per: side, where: {stars: 2}, count: {min: 1}",
            "per: side, where: {stars: 1}, count: 3",
            "0 for light",
        ),
        ("sum: {stars: 17}", "sum: {stars: 5}", "17"),
        ("sum: {cost: 8}", "sum: {cost: 3}", "8"),
        ("mean: {stars: 1.7}", "mean: {stars: {max: 1.5}}", "1.7"),
        ("mean: {cost: 0.8}", "mean: {cost: 1.6}", "0.8"),
        ("distinct: {side: 2}", "distinct: {stars: 3}", "2"),
        ("unique: [side, stars]", "unique: stars", "2 items that share theirs"),
        (
            "where: {side: light}, share: 0.2",
            "where: {side: dark}, share: {max: 0.5}",
            "0.8 (8 of 10)",
        ),
        (
            "where: {id: imp}, chance: {draw: 2, min: 0.533, max: 0.534}",
            "where: {id: imp}, chance: {draw: 2, at_least: 2, min: 0.5}",
            "0.06667",
        ),
        ("refers: {cost: goods.material}", "refers: {mark: goods.material}", "'a', 'b', not there"),
        ("where: {mark: a}, same: back", "same: back", "2"),
    ],
)
def test_each_kind_of_check_can_hold_and_fail(holds, fails, found):
    result = pnpgen.check(game_with(holds, fails))
    assert [verdict.ok for verdict in result.checks] == [True, False]
    assert result.checks[1].found == found
    assert only(result, "check-failed").place.line == 21


@pytest.mark.parametrize(
    ("check", "code"),
    [
        ("where: {sied: dark}, count: 0", "unknown-field"),
        ("per: colour, count: 0", "unknown-field"),
        ("refers: {cost: good.material}", "unknown-component"),
        ("refers: {cost: goods.materail}", "unknown-field"),
        ("sum: {side: 1}", "not-a-number"),
        ("name: Nothing", "empty-check"),
    ],
)
def test_a_mistaken_check_never_passes(check, code):
    result = pnpgen.check(game_with(check))
    assert codes(result) == [code]
    assert not any(verdict.ok for verdict in result.checks)


def test_a_failed_check_stops_the_build_and_says_why():
    result = run(
        "build", game_with("name: Dozen, count: 12, source: stated, note: The box says so")
    )
    assert result.exit_code == 1 and not Path("output").exists()
    for words in (
        "game.yaml:20",
        "expected 12 copies, found 10",
        "imp ×3",
        "stated",
        "The box says so",
    ):
        assert words in result.stderr


def test_check_as_json_and_as_a_table():
    game = game_with("name: Ten, count: 10", "name: Nine, count: 9")
    answer = run_json("check", game, status=1)
    assert answer["ok"] is False
    assert [(check["name"], check["ok"]) for check in answer["checks"]] == [
        ("Ten", True),
        ("Nine", False),
    ]
    assert "1 of 2 checks passed" in run("check", game).stdout


def test_count_as_json_and_with_shares():
    game = game_with("count: 10")
    answer = run_json("count", game)
    assert answer["total"] == 12
    cards = answer["components"][0]
    assert (cards["id"], cards["kind"], cards["total"]) == ("cards", "card", 10)
    assert [(item["id"], item["count"]) for item in cards["items"]] == [
        ("imp", 3),
        ("elf", 2),
        ("orc", 5),
    ]
    assert cards["items"][1]["fields"]["stars"] == "2.0"
    assert "dark 8 80.0%" in " ".join(run("count", game, "--by", "side").stdout.split())
    assert "wood 3 30.0%" in " ".join(run("count", game, "--by", "cost").stdout.split())
    assert run("count", game, "--by", "sied").exit_code == 2
