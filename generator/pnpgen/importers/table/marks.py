"""What people type in cells for icons and emphasis -> the `keywords` that print it so."""

import re
import unicodedata
from collections.abc import Iterable

from pnpgen.files.stock import AS_EMOJI, PREFIX, is_emoji
from pnpgen.importers.table.icon_names import icon_called

CHIP = "chip"  # the style of a mark that has no icon
_WORD = r"[^\W\d_][\w-]{0,23}"
_WORDS = rf"{_WORD}(?: {_WORD}){{0,2}}"
_SIGN = re.compile(
    # An address and a TeX command are matched only to pass over what is inside them.
    r"https?://\S+|\\[A-Za-z]+(?:\{[^{}]*\})*"
    rf"|\{{\{{ *(?:icons?[_.:-])?(?P<template>{_WORD})(?::\w+)? *\}}\}}"
    rf"|(?<![${{])\{{(?P<brace>{_WORDS}|\d\d?|\w/\w)\}}"
    rf"|\[\[(?P<double>{_WORDS})\]\]"
    rf"|\[(?P<bracket>{_WORDS})\](?!\()"
    rf"|(?<![^\W\d]):(?P<colon>{_WORD}):(?![^\W\d])"
)
_INSIDE = r"[^\s*](?:[^*\n]*[^\s*])?"
_EMPHASIS = re.compile(
    rf"(?<![\w*\\])(?:\*\*\*(?P<both>{_INSIDE})\*\*\*|\*(?P<italic>(?![\d.,;:)]){_INSIDE})\*)(?![\w*])"
    r"|(?<![\d*\\])\*\*(?P<bold>(?![\s*])(?:[^*\n]|\*[^*\n]+\*)+?(?<!\s))\*\*(?!\*)"
)
_TAGS = {"both": "<b><i>{}</i></b>", "bold": "<b>{}</b>", "italic": "<i>{}</i>"}
_MARK = re.compile(f"{_EMPHASIS.pattern}|{_SIGN.pattern}")
_MAY_BE_MARKED = re.compile(r"[*{\[]|:\S+:")
_JOINS = "\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff"  # what makes an emoji part of a longer one
_LONE = re.compile(f"(?<!\u200d)(?![{_JOINS}])[\u231a-\u2b55\U0001f000-\U0001faff](?![{_JOINS}])")
_REMARKS = ("sic", "optional", "etc")


def keywords_in(texts: Iterable[str]) -> dict[str, str]:
    """Each mark that they hold, with its markup."""
    keywords = {}
    for text in texts:
        for mark in _MARK.finditer(text) if _MAY_BE_MARKED.search(text) else ():
            if mark[0] not in keywords and (markup := _markup(mark)) != mark[0]:
                keywords[mark[0]] = markup
        if not text.isascii():
            keywords |= {sign: sign + AS_EMOJI for sign in filter(_is_emoji, _LONE.findall(text))}
    return dict(sorted(keywords.items()))


def _markup(mark: re.Match[str]) -> str:
    if not (kind := mark.lastgroup):
        return mark[0]
    words = mark[kind]
    if kind in _TAGS:  # a keyword's markup is not searched for others
        inner = _MARK.sub(_markup, words)
        inner = _LONE.sub(lambda one: one[0] + AS_EMOJI * _is_emoji(one[0]), inner)
        return _TAGS[kind].format(inner)
    if icon := icon_called(words):
        return f"<{PREFIX}{icon}>"
    # Square brackets also hold asides, footnotes and boxes to tick.
    is_prose = (
        " " in words or words.lower() in _REMARKS or (len(words) == 1 and not words.isupper())
    )
    if kind == "bracket" and is_prose:
        return mark[0]
    return f"<{CHIP}>{words.replace('_', ' ')}</{CHIP}>"


def _is_emoji(sign: str) -> bool:
    """One that a phone shows in colour unasked, unlike ♥ or ©."""
    return unicodedata.east_asian_width(sign) == "W" and is_emoji(sign)
