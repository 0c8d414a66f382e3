"""Excel's number formats: a stored value -> the text that its cell shows.

A workbook does not say which country's marks it was seen with, so numbers come out as `1,234.5`,
and the formats that follow the computer's own date order as `2031-03-09`.
"""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pnpgen.tables import date_formats

_LONGEST_CODE = 255  # Excel's own limit
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_EMPTY_DIGIT = {"0": "0", "#": "", "?": ""}
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_STORED = Context(prec=15, rounding=ROUND_HALF_UP)
_GENERAL = Context(prec=10, rounding=ROUND_HALF_UP)


class _Condition(NamedTuple):
    sign: str
    bound: Decimal


class _Section(NamedTuple):
    tokens: tuple[str, ...]  # literal text starts with a quote
    condition: _Condition | None


def show_text(text: str, code: str) -> str:
    """The fourth section is for text, or else a last one that has an @."""
    sections = _sections(code)
    for_text = sections[min(len(sections), 4) - 1]
    tokens = ["@" if token.lower() == "general" else token for token in for_text.tokens]
    if tokens.count("@") > 1 or (len(sections) < 4 and "@" not in for_text.tokens):
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


def hides_text(code: str) -> bool:
    return not show_text("x", code)


def show_number(stored: str, code: str, from_1904: bool = False) -> str:
    if not code and len(stored) < 12 and stored.isdigit():
        return stored
    try:
        number = _STORED.plus(Decimal(stored))
    except ArithmeticError:
        return stored
    if not number.is_finite() or abs(number.adjusted()) > 308:
        return stored
    tokens, signed = _section_for(number, _sections(code))
    if any(map(date_formats.is_part, tokens)):
        return date_formats.show(number, tokens, from_1904, _locale(code)) or _general(number)
    try:
        shown = _digits(abs(number), list(tokens))
    except InvalidOperation:
        return _general(number)
    shown = " ".join(shown.split())
    return f"-{shown}" if signed and number < 0 and re.search("[1-9]", shown) else shown


def _locale(code: str) -> str:
    """`407` of `[$-407]`, and `de-DE` of `[$-de-DE]`."""
    tag = re.search(r"\[\$[^\]-]*-([^\],]+)", code[:_LONGEST_CODE])
    return tag[1] if tag else ""


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    sections, tokens, condition = [], list[str](), None
    for token in [*_TOKEN.findall(code[:_LONGEST_CODE] or "general"), ";"]:
        if token == ";":
            sections.append(_Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif test := _CONDITION.fullmatch(token):
            condition = _Condition(test[1], Decimal(test[2]))
        elif token.startswith("[$"):  # a currency, with a locale after it
            tokens.append('"' + token[2:-1].partition("-")[0])
        elif token[0] in '"\\':
            tokens.append('"' + (token[1:] if token[0] == "\\" else token.strip('"')))
        elif token[0] not in "[_*" or date_formats.is_part(token):  # not a colour or padding
            tokens.append(token)
    return tuple(sections)


def _section_for(number: Decimal, sections: tuple[_Section, ...]) -> tuple[tuple[str, ...], bool]:
    """The tokens, and whether a minus sign is still to be added."""
    sections = tuple(section for section in sections[:3] if "@" not in section.tokens)
    if not sections:
        return ("general",), True
    if any(section.condition for section in sections):
        for tokens, condition in sections:
            if not condition or _TESTS[condition.sign](number, condition.bound):
                return tokens, not (condition and condition.sign == "<" and condition.bound <= 0)
        return ("general",), True
    index = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[index].tokens, False) if index < len(sections) else (sections[0].tokens, True)


def _literal(token: str) -> str:
    return token.removeprefix('"')


def _general(number: Decimal) -> str:
    if not number:
        return "0"
    if not -10 < number.adjusted() < 15:
        return f"{float(number):.6G}"
    whole = number == number.to_integral_value()
    return f"{(_STORED if whole else _GENERAL).normalize(number):f}"


def _digits(number: Decimal, tokens: list[str]) -> str:
    number = number.scaleb(2 * tokens.count("%"))
    lowered = [token.lower() for token in tokens]
    if "general" in lowered or not any(token in _EMPTY_DIGIT for token in tokens):
        return "".join(_general(number) if t.lower() == "general" else _literal(t) for t in tokens)
    if at := next((i for i, token in enumerate(lowered) if token in ("e+", "e-")), 0):
        return _scientific(number, tokens[:at], tokens[at], tokens[at + 1 :])
    if match := re.search(r"([#0?]+)/([#0?]+|[1-9]\d*)", "".join(token[0] for token in tokens)):
        return _fraction(number, tokens[: match.start()], match[2], tokens[match.end() :])
    return _decimal(number, tokens)


def _decimal(number: Decimal, tokens: list[str]) -> str:
    last = max((i for i, token in enumerate(tokens) if token in _EMPTY_DIGIT), default=-1)
    while tokens[last + 1 : last + 2] == [","]:  # each comma after the digits means thousands
        number = number.scaleb(-3)
        del tokens[last + 1]
    point = tokens.index(".") if "." in tokens else len(tokens)
    after = tokens[point + 1 :]
    places = sum(token in _EMPTY_DIGIT for token in after)
    rounded = _EXACT.quantize(number, Decimal(1).scaleb(-places))
    whole, _, part = f"{rounded:f}".partition(".")
    digits = iter(part.rstrip("0"))
    tail = "".join(
        next(digits, _EMPTY_DIGIT[t]) if t in _EMPTY_DIGIT else _literal(t) for t in after
    )
    head = _whole(whole.lstrip("0"), tokens[:point])
    return f"{head}.{tail}" if "." in tokens else head


def _whole(digits: str, tokens: list[str]) -> str:
    slots = [index for index, token in enumerate(tokens) if token in _EMPTY_DIGIT]
    shown = list(map(_literal, tokens))
    if not slots:
        return "".join(shown) + digits
    if "," in tokens[slots[0] : slots[-1]]:
        grouped = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits.zfill(tokens.count("0")))
        return "".join([*shown[: slots[0]], grouped, *shown[slots[-1] + 1 :]])
    for slot in reversed(slots):
        taken = digits if slot == slots[0] else digits[-1:]
        shown[slot], digits = taken or _EMPTY_DIGIT[tokens[slot]], digits[:-1]
    return "".join(shown)


def _scientific(number: Decimal, before: list[str], mark: str, after: list[str]) -> str:
    point = before.index(".") if "." in before else len(before)
    step = max(1, sum(token in _EMPTY_DIGIT for token in before[:point]))
    places = sum(token in _EMPTY_DIGIT for token in before[point:])
    rounded = Context(prec=step + places, rounding=ROUND_HALF_UP).plus(number)
    power = rounded.adjusted() // step * step if number else 0
    sign = "-" if power < 0 else mark[1].strip("-")
    exponent = _whole(str(abs(power)), after)
    return f"{_decimal(number.scaleb(-power), before)}{mark[0]}{sign}{exponent}"


def _convergent(number: Fraction, most: int) -> tuple[int, int]:
    """Excel cuts the continued fraction short, so 0.3 is 1/3, though 2/7 is nearer."""
    whole, rest = divmod(number, 1)
    (earlier_above, earlier_under), (above, under) = (1, 0), (whole, 1)
    while rest:
        whole, rest = divmod(1 / rest, 1)
        if whole * under + earlier_under > most:
            break
        earlier_above, above = above, whole * above + earlier_above
        earlier_under, under = under, whole * under + earlier_under
    return above, under


def _fraction(number: Decimal, before: list[str], below: str, after: list[str]) -> str:
    if below[0] in _EMPTY_DIGIT:
        above, under = _convergent(Fraction(number), 10 ** len(below) - 1)
    else:
        under = int(below)
        above = int(_EXACT.to_integral_value(number * under))
    whole, rest = divmod(above, under) if any(t in _EMPTY_DIGIT for t in before) else (0, above)
    part = f"{rest}/{under}" if rest else "" if whole else "0"
    return _whole(str(whole or ""), before) + part + "".join(map(_literal, after))
