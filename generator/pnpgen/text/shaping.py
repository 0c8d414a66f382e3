"""Spans -> words of glyphs. All lengths here are in type sizes, so a word serves every size."""

import itertools
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import uharfbuzz as hb

from pnpgen.content.markup import Span
from pnpgen.text.fonts import Fonts
from pnpgen.text.typeface import Typeface

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
ICON_ADVANCE = 1.2
_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_NO_LIGATURES = {"liga": False, "clig": False}


class Glyph(NamedTuple):
    id: int
    text: str  # what it copies as
    advance: float
    right: float
    up: float


class Run(NamedTuple):
    """Glyphs of one typeface from left to right, or an icon."""

    typeface: Typeface
    glyphs: tuple[Glyph, ...]
    width: float
    level: int = 0
    icon: str = ""


@dataclass(eq=False, slots=True)
class Word:
    """What a line cannot be broken in, unless it is hyphenated."""

    spans: tuple[Span, ...]
    runs: tuple[Run, ...]
    space: Run | None  # drawn after it, unless it ends the line
    home: Typeface  # of the text that it stands in
    missing: str = ""  # letters that no font has
    width: float = 0
    step: float = 0  # its width with its space
    signature: str = ""  # equal for words that look the same

    def __post_init__(self) -> None:
        self.width = sum([run.width for run in self.runs])
        self.step = self.width + (self.space.width if self.space else 0)
        fonts = [run.icon or run.typeface.signature for run in self.runs]
        self.signature = f"{fonts}{[span.text for span in self.spans]}{self.step:.4f}"


class Shaper(dict[str, Word]):
    """Shapes in one font, weight and spacing. As a dictionary, it holds each plain word once."""

    def __init__(
        self, fonts: Fonts, language: str, font: str, weight: float, italic: bool, spacing: float
    ) -> None:
        self._fonts, self._language, self._spacing = fonts, language, spacing
        self._font, self._weight, self._italic = font, weight, italic
        self.home = fonts.typeface(font, weight, italic)
        self._words: dict[tuple[tuple[Span, ...], int | None], Word] = {}
        self._space = self._runs(Span(" "), [])[0]

    def __missing__(self, text: str) -> Word:
        word = self[text] = self._word((Span(text),), 0)
        return word

    def word(self, spans: tuple[Span, ...], space_level: int | None) -> Word:
        """`space_level` is the direction of the space after it; None if there is none."""
        key = spans, space_level
        if key not in self._words:
            self._words[key] = self._word(spans, space_level)
        return self._words[key]

    def _word(self, spans: tuple[Span, ...], space_level: int | None) -> Word:
        missing: list[str] = []
        runs = tuple([run for span in spans for run in self._runs(span, missing)])
        space = self._space._replace(level=space_level) if space_level else self._space
        return Word(
            spans, runs, None if space_level is None else space, self.home, "".join(missing)
        )

    def _runs(self, span: Span, missing: list[str]) -> list[Run]:
        if span.icon:
            return [Run(self.home, (), ICON_ADVANCE, span.level, span.icon)]
        weight = max(700, min(self._weight + 200, 900)) if span.bold else self._weight
        italic = self._italic != span.italic
        first = self._fonts.typeface(self._font, weight, italic)
        text = span.text.replace(SOFT_HYPHEN, "")
        run = self._shape(first, text, span.level)
        if all(glyph.id for glyph in run.glyphs):
            return [run]

        def having(letters: str) -> Typeface | None:
            needed = "".join(letter for letter in letters if not _is_invisible(letter))
            chain = itertools.chain([first], self._fonts.fallbacks(weight, italic))
            return next((typeface for typeface in chain if typeface.has(needed)), None)

        chosen = []
        for cluster in clusters(text):
            if not (typeface := having(cluster)):
                missing.append(
                    next((letter for letter in cluster if not having(letter)), cluster[-1])
                )
                cluster, typeface = _STAND_IN, having(_STAND_IN) or first
            chosen.append((typeface, cluster))
        return [
            self._shape(typeface, "".join(cluster for _, cluster in alike), span.level)
            for typeface, alike in itertools.groupby(chosen, key=lambda pair: pair[0])
        ]

    def _shape(self, typeface: Typeface, text: str, level: int) -> Run:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.language = self._language
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.guess_segment_properties()
        spacing = 0 if level % 2 else self._spacing  # spacing would tear joined letters apart
        hb.shape(typeface.font, buffer, typeface.features | (_NO_LIGATURES if spacing else {}))
        infos, positions, em = buffer.glyph_infos, buffer.glyph_positions or (), typeface.em
        starts = [info.cluster for info in infos]
        bounds = sorted({*starts, len(text)})
        unclaimed = {start: text[start:end] for start, end in itertools.pairwise(bounds)}
        texts = [""] * len(infos)
        # A cluster's text goes to its first glyph that takes up room, and not to a mark.
        for index in sorted(range(len(infos)), key=lambda index: not positions[index].x_advance):
            texts[index] = unclaimed.pop(starts[index], "")
        glyphs = tuple(
            [
                Glyph(
                    info.codepoint,
                    copied,
                    at.x_advance / em + (spacing if at.x_advance else 0),
                    at.x_offset / em,
                    at.y_offset / em,
                )
                for info, at, copied in zip(infos, positions, texts, strict=True)
            ]
        )
        return Run(typeface, glyphs, sum([glyph.advance for glyph in glyphs]), level)


def clusters(text: str) -> Iterator[str]:
    """Each letter with the marks and joiners that follow it."""
    cluster = ""
    for letter in text:
        if cluster and unicodedata.category(letter) not in ("Mn", "Mc", "Me", "Cf"):
            yield cluster
            cluster = ""
        cluster += letter
    if cluster:
        yield cluster


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
