"""Reads the arguments of commands, given as text or as numbers."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pnpgen.content.model import Game
from pnpgen.diagnostics import suggestion
from pnpgen.files import scalars
from pnpgen.format.reading import COLUMN_ROLES
from pnpgen.format.schema import MOST_BLEED, SIZES
from pnpgen.graphics.geometry import Point, Size
from pnpgen.importers.choices import BACKS, LAST_PAGE, Choices, ReadingFlags
from pnpgen.languages import folded_language
from pnpgen.options import PAPERS, Margins, OptionError, Paper, PrintOptions
from pnpgen.translate.pseudo import PSEUDO


def parse_print_options(**flags: Any) -> PrintOptions:
    """Those of `build`'s flags that say how to print."""
    parsers: dict[str, Callable[[Any], object]] = {
        "paper": parse_paper,
        "margin": parse_margins,
        "offset": parse_offset,
        "bleed": parse_bleed,
        "card_thickness": parse_thickness,
    }
    for name, parse in parsers.items():
        if flags.get(name) is not None:
            flags[name] = parse(flags[name])
    return PrintOptions(margins=flags.pop("margin", Margins()), **flags)


def parse_paper(text: str) -> Paper:
    name = text.strip().lower()
    if size := PAPERS.get(name.removesuffix("-landscape")):
        return Paper(name, size if name in PAPERS else (size[1], size[0]))
    try:
        width, height = scalars.width_by_height(name, 30, 5000)
    except ValueError:
        known = ", ".join(PAPERS)
        raise OptionError(f"paper must be one of {known}, or WxH in mm, not '{text}'") from None
    return Paper(f"{width:g}x{height:g}", (width, height))


def parse_margins(given: str | float | Sequence[float]) -> Margins:
    lengths = parse_lengths(given, "margin", "MM or T,R,B,L", (1, 4), 0, 500)
    return Margins(*(lengths * 4)[:4])


def parse_offset(given: str | Sequence[float]) -> Point:
    right, down = parse_lengths(given, "offset", "X,Y", (2,), -20, 20)
    return right, down


def parse_bleed(given: str | float) -> float:
    return parse_lengths(given, "bleed", "a length", (1,), 0, MOST_BLEED)[0]


def parse_thickness(given: str | float) -> float:
    return parse_lengths(given, "card thickness", "a length", (1,), 0.01, 5)[0]


def parse_lengths(
    given: str | float | Sequence[float],
    name: str,
    shape: str,
    counts: tuple[int, ...],
    least: float,
    most: float,
) -> list[float]:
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


def languages_of(game: Game, lang: str | None) -> tuple[str, ...]:
    """What `--lang` asks for."""
    if lang == "all":
        return game.languages
    if lang is None or lang == PSEUDO:
        return (lang or game.language,)
    try:
        scalars.language(lang)
    except ValueError:
        raise OptionError(f"'{lang}' is not a language code, such as hu or pt_BR") from None
    known = {folded_language(code): code for code in game.languages}
    return (known.get(folded_language(lang), lang),)


def parse_reading(reading: ReadingFlags) -> Choices:
    if unknown := reading.keys() - set(Choices._fields):
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    given = {name: value for name, value in reading.items() if value not in (None, (), [])}
    parsers: dict[str, Callable[[Any], Any]] = {
        "count_column": str,
        "sheet": lambda names: (names,) if isinstance(names, str) else tuple(names),
        "size": parse_size,
        "back": Path,
        "pictures": Path,
        "art_bleed": lambda mm: parse_lengths(mm, "art bleed", "a length", (1,), 0, MOST_BLEED)[0],
        "grid": _parse_grid,
        "origin": lambda at: tuple(parse_lengths(at, "origin", "X,Y", (2,), -100, 5000)),
        "gap": lambda mm: tuple(parse_lengths(mm, "gap", "MM or X,Y", (1, 2), 0, 500) * 2)[:2],
        "pages": _parse_pages,
        "backs": _parse_backs,
        "column": lambda pairs: tuple(
            map(_parse_column, [pairs] if isinstance(pairs, str) else pairs)
        ),
        "header_row": int,
        "template": str,
        "guess": bool,
    }
    return Choices(**{name: parsers[name](value) for name, value in given.items()})


def parse_size(given: str | Sequence[float]) -> Size:
    text = given.strip().lower() if isinstance(given, str) else "x".join(map(str, given))
    try:
        return SIZES.get(text) or scalars.width_by_height(text, 5, 2000)
    except ValueError:
        known = ", ".join(SIZES)
        raise OptionError(f"size must be one of {known}, or WxH in mm, not '{given}'") from None


def _parse_column(given: str) -> tuple[str, str]:
    header, _, role = given.rpartition("=")
    if not header or role not in COLUMN_ROLES:
        raise OptionError(
            f"column must be HEADER=ROLE, not '{given}'; {suggestion(role, COLUMN_ROLES)}"
        )
    return header, role


def _parse_grid(given: str | Sequence[int]) -> tuple[int, int]:
    text = given if isinstance(given, str) else "x".join(map(str, given))
    if not (found := re.fullmatch(r"\s*([1-9][0-9]?)\s*[xX×]\s*([1-9][0-9]?)\s*", text)):
        raise OptionError(f"grid must be COLUMNSxROWS, such as 3x3, not '{given}'")
    return int(found[1]), int(found[2])


def _parse_pages(given: str) -> tuple[range, ...]:
    """`5-` runs to the end."""
    spans = []
    for part in str(given).split(","):
        found = re.fullmatch(r"\s*([1-9][0-9]{0,5})\s*(?:(-)\s*([0-9]{1,6})?)?\s*", part)
        last = found and int(found[3] or (LAST_PAGE if found[2] else found[1]))
        if not found or not last or last < int(found[1]):
            raise OptionError(f"pages must be such as 2-9 or 1,4-6, not '{given}'")
        spans.append(range(int(found[1]), last + 1))
    return tuple(spans)


def _parse_backs(given: str) -> str:
    if given not in BACKS:
        raise OptionError(f"backs must be one of {', '.join(BACKS)}, not '{given}'")
    return given
