"""gettext's `Plural-Forms`: which form of a message a number takes."""

import re
from collections.abc import Callable
from functools import lru_cache
from gettext import c2py
from typing import NamedTuple

from pnpgen.files.scalars import as_number
from pnpgen.languages import base_language

_HEADER = re.compile(r"\s*nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]+)[;\s]*")
_SAMPLES = range(201)
_MANY = 100  # stands for X, 1.5 and whatever else is no whole number

_TWO = "nplurals=2; plural=(n != 1);"
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_LANGUAGES = {
    _TWO: """af ast az bg ca da de el en eo es et eu fi fo fy gl ha he hu it ka kk ky lb ml mn mr nb
        ne nl nn no ps pt sd so sq sv sw ta te tk tr ug ur uz yi""",
    "nplurals=2; plural=(n > 1);": "am bn br fa fil fr gu hi hy kn oc pa pt_br si tl zu",
    "nplurals=1; plural=0;": "bo id ja jv km ko lo ms my th vi yo yue zh",
    "nplurals=2; plural=(n%10!=1 || n%100==11);": "is mk",
    f"nplurals=3; plural=(n==1 ? 0 : {_FEW} ? 1 : 2);": "pl",
    f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2);": "be bs hr ru sr uk",
    "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);": "cs sk",
    "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);": "ro",
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);": "lv",
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);": "lt",
    "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);": "sl",
    "nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3);": "gd",
    "nplurals=4; plural=(n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : "
    "n%100>10 && n%100<20 ? 2 : 3);": "mt",
    "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4);": "ga",
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);": "cy",
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
    "n%100>=11 ? 4 : 5);": "ar",
}
_HEADERS = {code: header for header, codes in _LANGUAGES.items() for code in codes.split()}


class Rule(NamedTuple):
    header: str
    forms: int
    formula: Callable[[int], int]

    def form(self, number: int) -> int:
        """Raises ValueError if the rule gives none."""
        try:
            index = self.formula(number)
        except ZeroDivisionError:
            raise ValueError(f"it divides by zero for {number}") from None
        if not 0 <= index < self.forms:
            raise ValueError(f"it has {self.forms} forms, and gives {number} the form [{index}]")
        return index

    def numbers(self, form: int) -> list[int]:
        """The small ones that take that form."""
        return [number for number in _SAMPLES if self.form(number) == form]

    @property
    def in_words(self) -> str:
        examples = (", ".join(map(str, self.numbers(form)[:4])) for form in range(self.forms))
        return "; ".join(f"[{i}] for {some or 'others'}" for i, some in enumerate(examples))


@lru_cache
def parse_rule(header: str) -> Rule:
    """Raises ValueError, which says why."""
    if not (found := _HEADER.fullmatch(header)):
        raise ValueError("it needs `nplurals` and then `plural`")
    try:  # it is a stranger's, and c2py takes nothing but C's arithmetic on `n`
        rule = Rule(header, int(found[1]), c2py(" ".join(found[2].split())))
    except SyntaxError:  # as `n + !n` is in Python
        raise ValueError("it needs more brackets") from None
    rule.numbers(0)  # most that can go wrong does so for a small number
    return rule


def usual_rule(language: str) -> Rule:
    """English's, for a language that is not known."""
    code = language.lower().replace("-", "_")
    return parse_rule(_HEADERS.get(code) or _HEADERS.get(base_language(code), _TWO))


def has_usual_rule(language: str) -> bool:
    return base_language(language) in _HEADERS


def is_given(header: str) -> bool:
    """A catalogue may have none, or still have a template's blanks."""
    return bool(header.strip()) and "EXPRESSION" not in header


def rule_of(header: str, language: str) -> Rule:
    return parse_rule(str(header)) if is_given(header) else usual_rule(language)


def counted(text: str) -> int:
    """The number that words agree with: 2 for `-2` and `×2`, and 5 for `2-5`."""
    last = re.fullmatch(r"(?:[×x]|\d+ ?[-–] ?)(\d+)", text.strip())
    number = as_number(last[1] if last else text.strip())
    return abs(int(number)) if number is not None and number.is_integer() else _MANY
