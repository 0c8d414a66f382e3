"""`1..100`, in a product or a repeat: the whole numbers from one end to the other."""

import re

from pnpgen import limits
from pnpgen.diagnostics import Problem, excerpt
from pnpgen.files.values import Text

RANGE = re.compile(r"\s*(-?[0-9]+)\s*\.\.\s*(-?[0-9]+)\s*")
_SLIP = re.compile(r"(-?[0-9]{1,9})\s*(?:\.{3,}|[-–—…:]|to)\s*(-?[0-9]{1,9})")
_MOST_DIGITS = 18


class Counted(Text):
    """One of a range's numbers."""

    __slots__ = ()


def numbers_in(text: Text) -> list[Counted] | None:
    """None if it is no range, nor meant as one. `01..12` keeps its zeros."""
    if slip := _SLIP.fullmatch(text):
        hint = f"write it with two dots: {slip[1]}..{slip[2]}"
        raise Problem("bad-value", f"{excerpt(text)} is not a range", text.place, hint)
    if not (ends := RANGE.fullmatch(text)):
        return None
    digits = [end.lstrip("-") for end in ends.groups()]
    if max(map(len, digits)) > _MOST_DIGITS or abs(int(ends[1]) - int(ends[2])) >= limits.PIECES:
        raise limits.exceeded(limits.PIECES, "this range", text.place)
    first, last = map(int, ends.groups())
    width = max((len(end) for end in digits if end[0] == "0"), default=0)
    step = 1 if first <= last else -1
    numbers = range(first, last + step, step)
    return [Counted(str(n).zfill(width + (n < 0)), text.place) for n in numbers]
