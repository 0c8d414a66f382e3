"""Right-to-left text. Lines are broken in the order of reading, and then each is reordered."""

import itertools
import re
import unicodedata
from operator import itemgetter

from pnpgen.format.markup import Span
from pnpgen.text.shaping import Word, runs_of

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_LEVELS = re.compile(r"^ +levels: \[(.*?)\]", re.MULTILINE | re.DOTALL)
_PAIRING = ("Ps", "Pe", "LRI", "RLI", "FSI", "PDI")  # brackets' categories, and isolates' classes


def base_level(text: str, in_rtl_language: bool) -> int:
    """That of the first letter outside isolates, unless the language runs right to left."""
    if not RIGHT_TO_LEFT.search(text):
        return 0
    if in_rtl_language:
        return 1
    depth = 0
    for kind in map(unicodedata.bidirectional, text):
        depth = max(0, depth + (kind in ("LRI", "RLI", "FSI")) - (kind == "PDI"))
        if kind in ("L", "R", "AL") and not depth:
            return int(kind != "L")
    return 0


def levels(text: str, base: int) -> list[int]:
    """Each letter's level, by the Unicode bidirectional algorithm.

    Only python-bidi's Rust side pairs brackets and knows isolates. It tells its levels only in
    its debugging text, where there is one for each byte of UTF-8.
    """
    from bidi import get_display

    letters = [letter.encode(errors="replace") for letter in text]
    told = get_display(b"".join(letters).decode(), base_dir="LR"[base], debug=True)
    by_byte = re.findall(r"\d+", _LEVELS.findall(told)[0])
    return [int(by_byte[end - 1]) for end in itertools.accumulate(map(len, letters))]


def turns_on_pairs(text: str, base: int) -> bool:
    """Whether brackets or isolates give it other levels than plain punctuation would."""
    plain = "".join(
        "!"
        if unicodedata.category(c) in _PAIRING or unicodedata.bidirectional(c) in _PAIRING
        else c
        for c in text
    )
    return plain != text and levels(plain, base) != levels(text, base)


def with_levels(spans: list[Span], base: int) -> list[Span]:
    """The spans, split wherever the level changes."""
    owners = [(index, letter) for index, span in enumerate(spans) for letter in span.text]
    found = levels("".join(span.text for span in spans), base)
    levelled = [((index, level), text) for (index, text), level in zip(owners, found, strict=True)]
    return [
        spans[index]._replace(text="".join(text for _, text in alike), level=level)
        for (index, level), alike in itertools.groupby(levelled, key=itemgetter(0))
    ]


def reordered(line: list[Word], signs_levels: bool) -> Word:
    """The whole line as one word, with its runs from left to right.

    Manifests hold signatures without levels, so those are added only where pairs decide them.
    """
    runs = runs_of(line)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = itertools.groupby(runs, key=lambda run: run.level >= level)
        runs = [run for turned, alike in stretches for run in list(alike)[:: -1 if turned else 1]]
    spans = tuple(span for word in line for span in word.spans)
    whole = Word(spans, tuple(runs), None, line[0].home)
    if signs_levels:
        whole.signature += str([run.level for run in runs])
    return whole
