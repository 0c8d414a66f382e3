"""Ranges, in a product and in a repeat."""

import pytest

import pnpgen
from support import build_deck, card_game, only, write_game


def product(axes, **keys):
    deck = {"size": "poker", "front": "front", "product": axes}
    front = [{"text": "$id=$n;", "box": [5, 5, 30, 20]}]
    return write_game({"components": {"deck": deck}, "layouts": {"front": front}} | keys)


def repeat(over, **fields):
    cells = {"repeat": over, "box": [5, 5, 50, 10], "elements": [{"text": "($each)", "size": 7}]}
    return card_game([cells], [{"id": "one"} | fields])


def printed(game, sign):
    return " ".join(word for word in build_deck(game).sheets.text().split() if sign in word)


@pytest.mark.parametrize(
    ("axis", "items"),
    [
        ("1..3", "1=1; 2=2; 3=3;"),
        ("1 .. -1", "1=1; 0=0; -1=-1;"),
        ("09..11", "09=09; 10=10; 11=11;"),
        ("0..0", "0=0;"),
        (["1..3"], "1-3=1..3;"),
    ],
)
def test_a_product_has_an_item_for_each_number(axis, items):
    assert printed(product({"n": axis}), "=") == items


def test_a_table_wins_over_a_range():
    assert printed(product({"n": "1..3"}, tables={"1..3": [{"id": "a"}]}), "=") == "a=a;"


@pytest.mark.parametrize(
    ("over", "n", "cells"),
    [
        ("1..$n", 3, "(1) (2) (3)"),
        ("1..$n", 0, ""),
        ("1..$n", "", ""),
        ("$n..0", 1, "(1) (0)"),
        ("$n", "-01..01", "(-01) (00) (01)"),
        (["1..3"], 0, "(1..3)"),
    ],
)
def test_a_repeat_has_a_cell_for_each_number(over, n, cells):
    assert printed(repeat(over, n=n), "(") == cells


@pytest.mark.parametrize("game", [lambda text: product({"n": text}), repeat])
class TestRefusals:
    @pytest.mark.parametrize("slip", ["1-100", "1...100", "1…100", "1 to 100"])
    def test_a_slip_gets_a_hint(self, game, slip):
        assert only(pnpgen.check(game(slip)), "bad-value").hint.endswith("1..100")

    @pytest.mark.parametrize("end", ["9" * 12, "9" * 5000], ids=len)
    def test_a_huge_range(self, game, end):
        assert "this range" in only(pnpgen.check(game(f"1..{end}")), "limit").message
