"""Right-to-left text. Lines are broken in the order of reading, and then each is reordered."""

import itertools
import re
import unicodedata

from pnpgen.content.markup import Span
from pnpgen.text.shaping import Run, Word

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


def base_level(text: str, in_rtl_language: bool) -> int:
    if not RIGHT_TO_LEFT.search(text):
        return 0
    kinds = map(unicodedata.bidirectional, text)
    return int(in_rtl_language or next((k for k in kinds if k in ("L", "R", "AL")), "L") != "L")


def with_levels(spans: list[Span], base: int) -> list[Span]:
    """The spans, split wherever the Unicode bidirectional algorithm changes level."""
    from bidi import algorithm

    owners = [(index, letter) for index, span in enumerate(spans) for letter in span.text]
    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = base, "LR"[base]
    algorithm.get_embedding_levels("".join(letter for _, letter in owners), storage)
    letters = list(storage["chars"])
    for letter in letters:
        # The library predates isolates, and would drop joiners, which shaping needs.
        if letter["type"] in ("LRI", "RLI", "FSI", "PDI", "BN", "B", ""):
            letter["type"] = letter["orig"] = "NSM" if letter["type"] == "BN" else "ON"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levelled = [(index, e["level"], text) for (index, text), e in zip(owners, letters, strict=True)]
    return [
        spans[index]._replace(text="".join(text for _, _, text in alike), level=level)
        for (index, level), alike in itertools.groupby(levelled, key=lambda entry: entry[:2])
    ]


def reordered(line: list[Word]) -> Word:
    """The whole line as one word, with its runs from left to right."""
    runs: list[Run] = []
    for index, word in enumerate(line, 1):
        runs += word.runs
        if word.space and index < len(line):
            runs.append(word.space)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = itertools.groupby(runs, key=lambda run: run.level >= level)
        runs = [run for turned, alike in stretches for run in list(alike)[:: -1 if turned else 1]]
    spans = tuple(span for word in line for span in word.spans)
    return Word(spans, tuple(runs), None, line[0].home)
