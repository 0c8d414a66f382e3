"""Reads the values of flags, given as text or as numbers.

The format is imported late, since `--help` comes by here.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from pnpgen.options import OptionError

BACKS = (
    "none",
    "duplex",
    "following",
    "last",
    "fold",
    "beside",
    "before",
    "first",
    "halves",
    "among",
)
CUTS = ("found", "both", "whole", "grid")
LAST_PAGE = 10**6  # stands for the last, whichever that is
_SPELLINGS = {"color": "colour", "flavor": "flavour"}

Lengths = str | float | Sequence[float]


def parse_lengths(
    given: Lengths, name: str, shape: str, counts: tuple[int, ...], least: float, most: float
) -> list[float]:
    from pnpgen.files import scalars

    if isinstance(given, str):
        parts = given.split(",")
    else:
        parts = [f"{part:f}" for part in (given if isinstance(given, Sequence) else [given])]
    try:
        if len(parts) in counts:
            return [scalars.length(part, least, most) for part in parts]
    except ValueError:
        pass
    raise OptionError(f"{name} must be {shape}, from {least:g} to {most:g} mm, not '{given}'")


def bleed(given: Lengths, name: str = "art bleed") -> float:
    from pnpgen.format.schema import MOST_BLEED

    return parse_lengths(given, name, "a length", (1,), 0, MOST_BLEED)[0]


def origin(given: Lengths) -> tuple[float, ...]:
    return tuple(parse_lengths(given, "origin", "X,Y", (2,), -100, 5000))


def gap(given: Lengths) -> tuple[float, ...]:
    return tuple(parse_lengths(given, "gap", "MM or X,Y", (1, 2), 0, 500) * 2)[:2]


def size(given: str | Sequence[float]) -> tuple[float, float]:
    from pnpgen.files import scalars
    from pnpgen.format.schema import SIZES

    text = given.strip().lower() if isinstance(given, str) else "x".join(map(str, given))
    try:
        return SIZES.get(text) or scalars.width_by_height(text, 5, 2000)
    except ValueError:
        known = ", ".join(SIZES)
        raise OptionError(f"size must be one of {known}, or WxH in mm, not '{given}'") from None


def spelled_size(size: tuple[float, float]) -> str:
    """As --size takes it."""
    return f"{size[0]:g}x{size[1]:g}"


def column(given: str) -> tuple[str, str]:
    from pnpgen.diagnostics import suggestion
    from pnpgen.format.reading import COLUMN_ROLES

    header, _, typed = given.rpartition("=")
    role = "-".join(typed.lower().replace("_", " ").split())
    role = _SPELLINGS.get(role, role)
    if not header.strip():
        raise OptionError(f"column must be HEADER=ROLE, such as Qty=count, not '{given}'")
    if role not in COLUMN_ROLES:
        raise OptionError(f"'{typed}' is no role of a column; {suggestion(role, COLUMN_ROLES)}")
    return header.strip(), role


def picture(given: str) -> tuple[str, str | int | tuple[float, float]]:
    """A file or a pattern, with its role, its copies or its size."""
    from pnpgen.format.reading import PICTURE_ROLES

    found = re.fullmatch(r"(.+?)=(back:.+|[^=]+)", given)
    if found and (found[2] in (*PICTURE_ROLES, "counted") or found[2].startswith("back:")):
        return found[1], found[2]
    if found and re.fullmatch("[0-9]{1,6}", found[2]):
        return found[1], int(found[2])
    with suppress(OptionError):
        if found:
            return found[1], size(found[2])
    roles = f"{', '.join(PICTURE_ROLES)}, back:FRONT, a number of copies, counted, or a size"
    raise OptionError(f"picture must be FILE=ROLE, not '{given}'; the roles are {roles}")


def row(given: str | int) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,7}\s*", str(given)):
        raise OptionError(f"header row must be a row's number, or 0 for none, not '{given}'")
    return int(given)


def grid(given: str | Sequence[int]) -> tuple[int, int]:
    text = given if isinstance(given, str) else "x".join(map(str, given))
    if not (found := re.fullmatch(r"\s*([1-9][0-9]?)\s*[xX×]\s*([1-9][0-9]?)\s*", text)):
        raise OptionError(f"grid must be COLUMNSxROWS, such as 3x3, not '{given}'")
    return int(found[1]), int(found[2])


def pages(given: str) -> tuple[range, ...]:
    """`5-` runs to the end."""
    spans = []
    for part in str(given).split(","):
        found = re.fullmatch(r"\s*([1-9][0-9]{0,5})\s*(?:(-)\s*([0-9]{1,6})?)?\s*", part)
        last = found and int(found[3] or (LAST_PAGE if found[2] else found[1]))
        if not found or not last or last < int(found[1]):
            raise OptionError(f"pages must be such as 2-9 or 1,4-6, not '{given}'")
        spans.append(range(int(found[1]), last + 1))
    return tuple(spans)


def one_of(name: str, *words: str) -> Callable[[str], str]:
    def word(given: str) -> str:
        if given not in words:
            raise OptionError(f"{name} must be one of {', '.join(words)}, not '{given}'")
        return given

    return word


backs = one_of("backs", *BACKS)
cuts = one_of("cuts", *CUTS)
turn = one_of("turn", "side", "top")
