"""A workbook's cell whose words are bold, italic, underlined, struck out, raised or lowered."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from pnpgen.diagnostics import NOWHERE, Place
from pnpgen.files.values import Cut, DeadLink, Link, Text

_SHIFTED = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


class Run(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()  # of b, i, u, s, sup and sub, as the markup calls them


class Rich(Text):
    """Its runs are what prints. As text it is what the cell means, for counts, checks and links:
    a struck-out 3 before a 2 is 2, and 10² is not 102."""

    __slots__ = ("runs",)
    runs: tuple[Run, ...]

    def __repr__(self) -> str:  # by which filled-in keys are told apart
        return repr(self.runs)


def runs_of(text: str) -> tuple[Run, ...]:
    return text.runs if isinstance(text, Rich) else (Run(text),)


def letters_of(text: str) -> str:
    """All that the cell holds, struck out or not."""
    return "".join(run.text for run in text.runs) if isinstance(text, Rich) else text


def of_runs(runs: Iterable[Run], place: Place = NOWHERE) -> Text:
    """Plain text, unless some of its letters have a look."""
    alike = groupby((run for run in runs if run.text), lambda run: run.tags)
    merged = tuple(Run("".join(run.text for run in group), tags) for tags, group in alike)
    if not any(run.tags and run.text.strip() for run in merged):
        return Text("".join(run.text for run in merged), place)
    rich = Rich(_meaning(merged), place)
    rich.runs = merged
    return rich


def concatenated(parts: Iterable[str], place: Place) -> Text:
    """With the looks of its parts, and with a fault if one of them has it."""
    texts = [part.source if type(part) is Link else part for part in parts]
    whole = Text("".join(texts), place)
    for text in texts:
        if isinstance(text, DeadLink):
            return DeadLink.of(whole, (), text.fault)
        if isinstance(text, Cut):
            return Cut.of(whole, place, text.fault)
    if any(isinstance(text, Rich) for text in texts):
        return of_runs((run for text in texts for run in runs_of(text)), place)
    return whole


def reworked(text: Text, change: Callable[[str], str]) -> Text:
    """With each run changed, and no spaces around the whole."""
    return _stripped([Run(change(run.text), run.tags) for run in runs_of(text)], text.place)


def split(text: Text, separator: str) -> list[Text]:
    """At a pattern, and without the spaces around each part."""
    parts: list[list[Run]] = [[]]
    for run in runs_of(text):
        first, *rest = (Run(piece, run.tags) for piece in re.split(separator, run.text))
        parts[-1].append(first)
        parts += ([piece] for piece in rest)
    return [_stripped(runs, text.place) for runs in parts]


def _stripped(runs: list[Run], place: Place) -> Text:
    filled = [index for index, run in enumerate(runs) if run.text.strip()]
    if not filled:
        return Text("", place)
    runs = runs[filled[0] : filled[-1] + 1]
    runs[0] = runs[0]._replace(text=runs[0].text.lstrip())
    runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip())
    return of_runs(runs, place)


def _meaning(runs: tuple[Run, ...]) -> str:
    standing = [run for run in runs if "s" not in run.tags]
    text = ""
    for words, tags in standing if any(run.text.strip() for run in standing) else runs:
        shift = next((_SHIFTED[tag] for tag in tags if tag in _SHIFTED), None)
        text += words.translate(shift) if shift and text[-1:].isdigit() else words
    return text.strip()
