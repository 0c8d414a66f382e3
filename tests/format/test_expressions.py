"""The evaluator: what it gives, and what it refuses."""

import sys
import tracemalloc
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pnpgen.diagnostics import Problem
from pnpgen.files.values import Map, Seq, Text, plain, reach
from pnpgen.format.expressions import evaluate

FIELDS = {
    name: Text(value)
    for name, value in {
        "attack": "3",
        "def": "2.0",
        "Card name": "Old <gem> Guard",
        "code": "007",
        "rare": "yes",
        "zero": "0",
        "blank": "",
        "x": "X",
        "erő": "−4",
    }.items()
} | {"tags": Seq([Text("orc"), Text("2")]), "cost": Map({"gold": Text("5")})}
FIELDS["many"] = Seq([Text("1")] * 1_500)


def result(source):
    return plain(evaluate(Text(source), lambda name: reach(FIELDS, name) or Text()))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0.1 + 0.2", "0.3"),
        ("6 / 2", "3"),
        ("ceil(0.1 * 30)", "3"),
        ("floor(1 / 3 * 3)", "1"),
        ("2 / 3", "0.6666666667"),
        ("-7 // 2, -7 % 2, 2 ** -2, 9 ** 0.5", ["-4", "1", "0.25", "3"]),
        ("round(2.5), round(-2.5), round(1.005, 2), round(149, -2)", ["3", "-3", "1.01", "100"]),
        ("=$attack * def + cost.gold", "11"),
        ("abs(erő) + rare", "5"),
        ("signed(0), signed(erő)", ["+0", "−4"]),
        ("'No. ' + code", "No. 007"),
        ("code + '1'", "8"),
        ("'*' * attack", "***"),
        ("upper(field('Card name'))", "OLD <gem> GUARD"),
        ("replace(lower('A b C'), ' ', '_')", "a_b_c"),
        ("len(tags), len(code), len(blank)", ["2", "3", "0"]),
        ("max(attack, [1, 10]), min(attack, def)", ["10", "2"]),
        ("def == 2, rare == true, '10' > 9, 1 < attack < 3", ["true", "true", "true", "false"]),
        ("2 in tags, 'or' in tags, 'Guard' in field('Card name')", ["true", "false", "true"]),
        ("x not in ['X', 'Y'], 'gold' in cost", ["false", "true"]),
        ("(blank or 0) + 1, zero or 'none', not zero", ["1", "none", "true"]),
        ("1 / zero if zero else 'if $x class'", "if $x class"),
        ("mix('black', '#ffffff', 0.2), mix('red', 'none')", ["#333333", "#ff000080"]),
    ],
)
def test_it_gives(source, expected):
    assert result(source) == expected


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("attack + x", "not a number"),
        ("x * 2", "not a number"),
        ("blank < 3", "is blank"),
        ("attack ^ 2", "write **"),
        ("1 if attack = 3 else 2", "write =="),
        ("“a”", "straight quotes"),
        ("Card name", 'field("Card name")'),
        ("ciel(1)", "ceil"),
        ("replace(x)", "replace(text, old, new)"),
        ("mix('reddish', 'white')", "not a colour"),
        ("(-8) ** 0.5", "root"),
        ("0 ** -1", "zero"),
        ("", "no expression"),
    ],
)
def test_a_mistake_is_explained(source, said):
    with pytest.raises(Problem) as raised:
        result(source)
    assert said in str(raised.value.diagnostic) + raised.value.diagnostic.hint


HOSTILE = [
    "9**9**9",
    "4000000**4000000",
    "(1/3)**-999999999",
    "'a' * 10**9",
    "'%0999999999d' % 1",
    "[1] * 10**9",
    "1 << 10**9",
    "1e999",
    "9" * 1900,
    "replace('a' * 9999, '', 'b' * 9999)",
    "'a'.__class__",
    "x.upper()",
    "__import__('os')",
    "f'{1:999999999}'",
    "[n for n in tags]",
    "(lambda: 1)()",
    "max(*tags)",
    "(" * 900 + ")" * 900,
    "-" * 1900 + "1",
    "1+" * 900 + "1",
    "1\0",
    "+".join(["max(many)"] * 50),
]


def within_bounds(source):
    """The result, or None if it is refused. Calls are counted, in place of time."""
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1

    result("mix('red', 'oklch(0.5 0.1 20)')")  # its imports are not the expression's cost
    tracemalloc.start()
    sys.setprofile(count)
    try:
        return result(source)
    except Problem:
        return None
    finally:
        sys.setprofile(None)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < 2_000_000
        assert steps < 300_000


@pytest.mark.parametrize("source", HOSTILE, ids=lambda source: repr(source[:20]))
def test_a_hostile_expression_is_refused_cheaply(source):
    assert within_bounds(source) is None


ATOMS = st.sampled_from(
    [*FIELDS, "0", "-1", "0.5", "9999", "10**15", "1e-300", "'ab'", "''", "'a'*9999", "'1e400'"]
)
SIGNS = st.sampled_from(["+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "or", ","])
CALLS = st.sampled_from(["min", "round", "len", "upper", "replace", "signed", "mix", "ceil", ""])
SOURCES = st.recursive(
    ATOMS,
    lambda parts: (
        st.builds("({} {} {})".format, parts, SIGNS, parts)
        | st.builds("{}({})".format, CALLS, st.lists(parts, max_size=3).map(", ".join))
    ),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(SOURCES)
@example("(1 + 1e-15) ** 10**15")
@example("0.5 ** 10**15")
def test_any_expression_ends_soon_in_a_small_value_or_an_error(source):
    assert len(str(within_bounds(source))) < 250_000


SUMS = st.recursive(
    st.integers(1, 20).map(str),
    lambda parts: st.builds("({} {} {})".format, parts, st.sampled_from("+-*/"), parts),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(SUMS)
def test_arithmetic_agrees_with_pythons(source):
    try:
        expected = eval(source)
    except ZeroDivisionError:
        return
    assert Fraction(result(source)) == pytest.approx(expected, abs=1e-6)
