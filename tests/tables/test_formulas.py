import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpgen.tables.formulas import guarded, is_formula, unguarded

TEXTS = st.text("'= +\t\na", max_size=4)


@pytest.mark.parametrize("text", ["=A1", "+1", "-1", "@a", "\ta", "\ra", "\na", "  =A1", "'=A1"])
def test_what_might_run_gets_an_apostrophe(text):
    assert guarded(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "a=1", " a", "'tis", "'"])
def test_other_text_is_left_alone(text):
    assert guarded(text) == unguarded(text) == text


def test_numbers_and_lone_signs_are_no_formulas():
    texts = ["=A1", "+2 gold", " -1+A1", "@a", "-1", "+2,5", "-", "a=1", ""]
    assert list(filter(is_formula, texts)) == ["=A1", "+2 gold", " -1+A1", "@a"]


@given(TEXTS)
def test_the_guard_comes_off_again(text):
    assert unguarded(guarded(text)) == text
