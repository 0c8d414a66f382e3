"""Numbers, lengths and truth values, read from text. Bad text raises ValueError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pnpgen.graphics.geometry import MM_PER_INCH, MM_PER_PT
from pnpgen.languages import is_language

_DIGITS = r"[+-]?(?:[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)"
_NUMBER = re.compile(rf"\s*({_DIGITS})\s*(%?)\s*")
_LENGTH = re.compile(rf'\s*({_DIGITS})\s*(mm|cm|in|"|pt|px|)\s*', re.IGNORECASE)
_MM_PER = {"": 1, "mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH, "pt": MM_PER_PT}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
LONGEST = 10_000.0  # mm
_DPI: ContextVar[float] = ContextVar("dpi", default=0)


@contextmanager
def pixels_at(dpi: float) -> Iterator[None]:
    """Inside the block, a length may be written in px. With 0, it may not."""
    earlier = _DPI.set(dpi)
    try:
        yield
    finally:
        _DPI.reset(earlier)


def as_number(text: str) -> float | None:
    """`25%` is 0.25."""
    if match := _NUMBER.fullmatch(text.replace("\N{MINUS SIGN}", "-")):
        return float(match[1]) / (100 if match[2] else 1)
    return None


def as_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().lower())


def number(text: str, least: float = -1e15, most: float = 1e15) -> float:
    value = as_number(text)
    if value is None or not least <= value <= most:
        raise ValueError(text)
    return value


def whole(text: str, least: int = 0, most: int = 10**15) -> int:
    value = number(text, least, most)
    if not value.is_integer() or "%" in text:
        raise ValueError(text)
    return int(value)


def truth(text: str) -> bool:
    value = as_truth(text)
    if value is None:
        raise ValueError(text)
    return value


def length(text: str, least: float = -LONGEST, most: float = LONGEST, unit: str = "mm") -> float:
    """A length in `unit`, which is also what a bare number means."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(text)
    value = float(match[1])
    if match[2]:
        value = round(value * _mm_per(match[2].lower()) / _MM_PER[unit], 9)
    if not least <= value <= most:
        raise ValueError(text)
    return value


def _mm_per(unit: str) -> float:
    if unit != "px":
        return _MM_PER[unit]
    if not _DPI.get():
        raise ValueError(unit)
    return MM_PER_INCH / _DPI.get()


def width_by_height(text: str, least: float, most: float = LONGEST) -> tuple[float, float]:
    """In `2.5x3.5in`, the unit is for both."""
    sides = [side.strip() for side in re.split("[x×]", text.lower())]
    unit = re.sub(r"^[\d.\s]+", "", sides[-1])
    width, height = (length(s + unit if s[-1:].isdigit() else s, least, most) for s in sides)
    return width, height


def language(text: str) -> str:
    if not is_language(text):
        raise ValueError(text)
    return str(text)
