"""What the signs and functions of an expression do.

Numbers are fractions, so that `ceil(0.1 * 30)` is 3. No result can grow large, so no step is slow.
"""

import ast
import inspect
import math
import operator
from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias

from pnpgen.diagnostics import Place, Problem, excerpt
from pnpgen.files.scalars import as_number
from pnpgen.files.values import Cut, DeadLink, Map, Seq, Text, Value, entries
from pnpgen.format.conditions import is_set, meaning
from pnpgen.format.markup import TAG
from pnpgen.graphics.colors import Color, parse_color

_LARGEST = 10**15
_FINEST = 10**30  # denominator
_LONGEST = 10_000  # letters
_DECIMALS = 10


class Fault(Exception):
    def __init__(self, what: str, hint: str = "") -> None:
        self.what, self.hint = what, hint


class Field:
    """A value of the game's. It is passed on as it is, with its place and its parts."""

    def __init__(self, name: str, value: Value) -> None:
        if isinstance(value, Cut | DeadLink):
            raise Problem.of(value.fault)
        self.name, self.value = name, value

    def __bool__(self) -> bool:
        return is_set(self.value)


class _Figure(Text):
    """A result that is rounded in print, but not for the expressions that go on with it."""

    __slots__ = ("exact",)
    exact: Fraction


Operand: TypeAlias = Fraction | bool | str | list[Any] | Field


def as_value(operand: Operand, place: Place) -> Value:
    if isinstance(operand, Field):
        return operand.value
    if isinstance(operand, list):
        return Seq((as_value(entry, place) for entry in operand), place)
    if not isinstance(operand, Fraction):
        return Text(_text(operand), place)
    figure = _Figure(_text(operand), place)
    figure.exact = operand
    return figure


def bounded(number: Fraction) -> Fraction:
    if abs(number) > _LARGEST:
        raise Fault("has a number that is too large", "numbers go up to 15 digits")
    return number.limit_denominator(_FINEST)


def _if_number(operand: Operand) -> Fraction | None:
    value = operand.value if isinstance(operand, Field) else operand
    if isinstance(value, _Figure):
        return value.exact
    if isinstance(value, Fraction | bool):
        return Fraction(value)
    if isinstance(value, str) and (number := as_number(value)) is not None:
        return bounded(Fraction(f"{max(min(number, 1e99), -1e99):.15g}"))
    return None


def _number(operand: Operand) -> Fraction:
    """A yes is 1, as where checks add it up."""
    if (number := _if_number(operand)) is not None:
        return number
    text, name = _text(operand), operand.name if isinstance(operand, Field) else ""
    if name and not text.strip():
        raise Fault(f"'{name}' is blank", f"fill it in, or write ({name} or 0)")
    if (truth := meaning(Text(text))) in ("true", "false"):
        return Fraction(truth == "true")
    hint = 'tell such items apart with A if C else B; to join texts, write a + "" + b'
    raise Fault(f"{excerpt(text)}{f' in {name!r}' if name else ''} is not a number", hint)


def _text(operand: Operand) -> str:
    if isinstance(operand, bool):
        return str(operand).lower()
    if isinstance(operand, Fraction):
        whole, rest = divmod(_whole(abs(operand) * 10**_DECIMALS), 10**_DECIMALS)
        digits = f"{whole}.{rest:0{_DECIMALS}}".rstrip("0").removesuffix(".")
        return f"-{digits}" if operand < 0 and digits != "0" else digits
    if isinstance(operand, str):
        return operand
    value = operand.value if isinstance(operand, Field) else operand
    if isinstance(value, Text):
        return value
    if isinstance(value, Map):
        raise Fault("a mapping is no text", "name one of its parts, as in cost.gold")
    parts = list(map(_text, _entries(operand)))
    _require_short(sum(map(len, parts)))
    return (value.separator if isinstance(value, Seq) else ", ").join(parts)


def _require_short(length: float) -> None:
    if length > _LONGEST:
        raise Fault("its text would be too long", f"a text goes up to {_LONGEST:,} letters")


def _is_list(operand: Operand) -> bool:
    return isinstance(operand.value if isinstance(operand, Field) else operand, list | Map)


def _entries(operand: Operand) -> list[Operand]:
    """Of a mapping, its keys."""
    if not isinstance(operand, Field):
        return operand if isinstance(operand, list) else [operand]
    if isinstance(operand.value, Map):
        return list(operand.value)
    return [Field(operand.name, entry) for entry in entries(operand.value)]


def _whole(number: Fraction) -> int:
    """A half goes away from zero, as in a spreadsheet."""
    return math.floor(abs(number) + Fraction(1, 2)) * (-1 if number < 0 else 1)


def _arithmetic(work: Callable[..., Any]) -> Callable[..., Fraction]:
    def worked(*operands: Operand) -> Fraction:
        try:
            return bounded(Fraction(work(*map(_number, operands))))
        except ZeroDivisionError:
            raise Fault("it divides by zero", "write A / B if B else 0") from None

    return worked


def _power(base: Fraction, exponent: Fraction) -> Fraction | float:
    if base < 0 and exponent.denominator > 1:
        raise Fault("a negative number has no such root")
    if base and exponent * math.log10(abs(base)) > 99:
        return 1e99  # which is refused
    is_exact = exponent.denominator == 1 and abs(exponent) < 100
    return base**exponent if is_exact else Fraction(f"{float(base) ** float(exponent):.15g}")


def _add(left: Operand, right: Operand) -> Operand:
    """Words in quotes join anything. A field that says X does not join a number by accident."""
    if not any(map(_is_wording, (left, right))):
        return _arithmetic(operator.add)(left, right)
    _require_short(len(joined := _text(left) + _text(right)))
    return joined


def _is_wording(operand: Operand) -> bool:
    return isinstance(operand, str) and _if_number(operand) is None


def _multiply(left: Operand, right: Operand) -> Operand:
    for text, times in ((left, right), (right, left)):
        if _is_wording(text):
            _require_short(len(_text(text)) * (count := max(0, math.floor(_number(times)))))
            return _text(text) * count
    return _arithmetic(operator.mul)(left, right)


def _meaning(operand: Operand) -> Hashable:
    if not isinstance(operand, bool) and (number := _if_number(operand)) is not None:
        return number
    return (
        tuple(map(_meaning, _entries(operand)))
        if _is_list(operand)
        else meaning(Text(_text(operand)))
    )


def _equal(left: Operand, right: Operand) -> bool:
    return _meaning(left) == _meaning(right)


def _order(compare: Callable[[Any, Any], bool]) -> Callable[[Operand, Operand], bool]:
    def compared(left: Operand, right: Operand) -> bool:
        are_words = all(_if_number(one) is None and _text(one) for one in (left, right))
        return compare(*map(_text if are_words else _number, (left, right)))

    return compared


def _within(part: Operand, whole: Operand) -> bool:
    if _is_list(whole):
        return _meaning(part) in map(_meaning, _entries(whole))
    return _text(part) in _text(whole)


def _extreme(pick: Callable[..., Fraction]) -> Callable[..., Fraction]:
    def picked(first: Operand, *others: Operand) -> Fraction:
        lists = (_entries(one) if _is_list(one) else [one] for one in (first, *others))
        if not (numbers := [_number(entry) for entries in lists for entry in entries]):
            raise Fault("its list is empty", "give it a number too, as in max(0, list)")
        return pick(numbers)

    return picked


def _round(number: Operand, decimals: Operand = Fraction(0)) -> Fraction:
    scale = Fraction(10) ** max(-15, min(math.floor(_number(decimals)), 15))
    return _whole(_number(number) * scale) / scale


def _len(operand: Operand) -> Fraction:
    return Fraction(len(_entries(operand) if _is_list(operand) else _text(operand)))


def _cased(change: Callable[[str], str]) -> Callable[[Operand], str]:
    def cased(operand: Operand) -> str:
        """Icons and other tags keep their names."""
        _require_short(len(text := _text(operand)))
        ends = [0, *(end for tag in TAG.finditer(text) for end in tag.span()), len(text)]
        parts = [text[start:end] for start, end in pairwise(ends)]
        parts[::2] = map(change, parts[::2])
        return "".join(parts)

    return cased


def _replace(text: Operand, old: Operand, new: Operand) -> str:
    text, old, new = _text(text), _text(old), _text(new)
    _require_short(len(text) + text.count(old) * max(0, len(new) - len(old)))
    return text.replace(old, new)


def _signed(operand: Operand) -> str:
    """With a true minus, which is as wide as the plus."""
    return ("\N{MINUS SIGN}" if (number := _number(operand)) < 0 else "+") + _text(abs(number))


def _mix(colour: Operand, other: Operand, share: Operand = Fraction(1, 2)) -> str:
    if not 0 <= (part := _number(share)) <= 1:
        raise Fault(f"a mix cannot have a share of {_text(part)}", "give one from 0 to 1")
    first, second = _colour(colour), _colour(other)
    first = first or (second or Color(0, 0, 0))._replace(alpha=0)
    second = second or first._replace(alpha=0)
    mixed = Color(
        *(one + (two - one) * float(part) for one, two in zip(first, second, strict=True))
    )
    return mixed.css.removesuffix("ff")


def _colour(operand: Operand) -> Color | None:
    try:
        return parse_color(_text(operand))
    except ValueError:
        hint = "write a name such as 'white', or a code such as '#fa0'"
        raise Fault(f"{excerpt(_text(operand))} is not a colour", hint) from None


def _checked(name: str, function: Callable[..., Operand]) -> Callable[..., Operand]:
    signature = inspect.signature(function)

    def called(*operands: Operand) -> Operand:
        try:
            signature.bind(*operands)
        except TypeError:
            wanted = ", ".join(signature.parameters)
            raise Fault(
                f"{name}() has too many or too few values", f"write {name}({wanted})"
            ) from None
        return function(*operands)

    return called


OPERATORS: dict[type[ast.AST], Callable[..., Operand]] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _multiply,
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.USub: _arithmetic(operator.neg),
    ast.UAdd: _number,
    ast.Not: operator.not_,
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: _order(operator.lt),
    ast.LtE: _order(operator.le),
    ast.Gt: _order(operator.gt),
    ast.GtE: _order(operator.ge),
    ast.In: _within,
    ast.NotIn: lambda part, whole: not _within(part, whole),
}
_FUNCTIONS: dict[str, Callable[..., Operand]] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": lambda number: abs(_number(number)),
    "round": _round,
    "floor": lambda number: Fraction(math.floor(_number(number))),
    "ceil": lambda number: Fraction(math.ceil(_number(number))),
    "len": _len,
    "upper": _cased(str.upper),
    "lower": _cased(str.lower),
    "replace": _replace,
    "signed": _signed,
    "mix": _mix,
}
FUNCTIONS = {name: _checked(name, function) for name, function in _FUNCTIONS.items()}
