"""Reads the arguments of commands, given as text or as numbers."""

from collections.abc import Callable, Sequence
from typing import Any

from pnpgen.content.model import Game
from pnpgen.files import scalars
from pnpgen.graphics.geometry import Point
from pnpgen.importers.flag_values import bleed, parse_lengths
from pnpgen.languages import (
    code_named,
    folded_language,
    in_words,
    is_known,
    is_language,
    nearest_code,
)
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
    return bleed(given, "bleed")


def parse_thickness(given: str | float) -> float:
    return parse_lengths(given, "card thickness", "a length", (1,), 0.01, 5)[0]


def languages_of(game: Game, lang: str | None) -> tuple[str, ...]:
    """What `--lang` asks for."""
    if lang == "all":
        return game.languages
    if lang is None or lang == PSEUDO:
        return (lang or game.language,)
    own = {folded_language(code): code for code in game.languages}
    code = lang if folded_language(lang) in own or is_known(lang) else code_named(lang)
    if not code:
        raise OptionError(_no_language(lang))
    return (own.get(folded_language(code), code),)


def _no_language(typed: str) -> str:
    if near := nearest_code(typed):
        return f"'{typed}' is not a language code; did you mean {in_words(near)}?"
    message = f"'{typed}' is not a language code, such as hu or pt_BR, or a language's name"
    rare = f"; if it is a rare one, first make the empty file locales/{typed}.po"
    return message + (rare if is_language(typed) else "")
