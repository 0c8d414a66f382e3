"""Spans -> words of glyphs. All lengths here are in type sizes, so a word serves every size."""

import itertools
import math
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple
from zlib import crc32

import uharfbuzz as hb

from pnpgen.files.stock import PREFIX
from pnpgen.format.markup import PLAIN, Look, Span
from pnpgen.text import emoji
from pnpgen.text.fonts import Fonts
from pnpgen.text.typeface import Typeface

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
ICON_SIZE, ICON_GAP = 1.14, 0.06
PADDING = 0.28  # at each end of a background
_SHIFTED_SIZE = 0.65
_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_NO_LIGATURES = {"liga": False, "clig": False}
_GLYPH_ID, _CLUSTER, _POSITION = map(attrgetter, ("codepoint", "cluster", "position"))
_ID, _ADVANCE, _ID_AND_TEXT = attrgetter("id"), attrgetter("advance"), attrgetter("id", "text")
_LOOK = attrgetter("look")
_Parts = tuple[tuple[Look, "Word"], ...]
_Position = tuple[int, int, int, int]  # right, up, and the advance in each direction


@dataclass(frozen=True, eq=False, slots=True)  # each is made once, so identity will do
class Glyph:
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
    spacing: float = 0  # after each letter, the last one too
    look: Look = PLAIN  # its width is in the text's type sizes, and its glyphs' in its own

    @property
    def is_padding(self) -> bool:
        return not (self.glyphs or self.icon)


def scale_of(look: Look) -> float:
    return look.scale * _SHIFTED_SIZE if look.shift else look.scale


def is_icon(span: Span) -> bool:
    return bool(span.icon) or "\U0001f000" <= span.text < "\U0001fb00"


class Word:
    """What a line cannot be broken in, unless it is hyphenated."""

    __slots__ = (
        "_parts",
        "has_icon",
        "home",
        "is_plain",
        "missing",
        "runs",
        "scale",
        "signature",
        "slanted",
        "space",
        "spans",
        "step",
        "width",
    )

    def __init__(
        self,
        spans: tuple[Span, ...],
        runs: tuple[Run, ...],
        space: Run | None,
        home: Typeface,
        missing: str = "",
    ) -> None:
        self.spans, self.runs = spans, runs
        self.space = space  # drawn after it, unless it ends the line
        self.home = home  # the typeface of the text that it stands in
        self.missing = missing  # letters that no font has
        self.is_plain = not space or space.look == PLAIN  # it has no icon, and no look of its own
        width, signature, self.slanted = 0.0, "", False
        for run in runs:
            width += run.width
            signature += run.icon or run.typeface.signature
            self.slanted |= run.typeface.slanted
            if run.icon or run.look != PLAIN:
                self.is_plain = False
        # Of its largest type.
        self.scale = 1 if self.is_plain else max([run.look.scale for run in runs], default=0)
        self.has_icon = False
        for span in spans:
            signature += f"\0{span.text}"
            self.has_icon |= is_icon(span)
        self.width = width
        self.step = width + space.width if space else width  # its width with its space
        checksum = crc32(signature.encode(errors="replace"), round(abs(self.step) * 10_000))
        self.signature = hex(checksum)  # equal for words that look the same
        self._parts: tuple[_Parts, _Parts] = (), ()

    @classmethod
    def of(cls, runs: tuple[Run, ...], home: Typeface) -> "Word":
        """A part of another."""
        text = "".join([glyph.text for run in runs for glyph in run.glyphs])
        return cls((Span(text),), runs, None, home)

    def parts(self, *, with_space: bool) -> _Parts:
        """Cut wherever its look changes, each measured in its own type size.

        They are kept, so that each is also hashed and written once.
        """
        if not self._parts[with_space]:
            whole = (*self.runs, self.space) if with_space and self.space else self.runs
            parts = []
            for look, alike in itertools.groupby(whole, key=_LOOK):
                if (scale := scale_of(look)) != 1:
                    alike = (run._replace(width=run.width / scale) for run in alike)
                parts.append((look, Word.of(tuple(alike), self.home)))
            bare, spaced = self._parts
            self._parts = (bare, tuple(parts)) if with_space else (tuple(parts), spaced)
        return self._parts[with_space]

    @property
    def trail(self) -> float:
        """The letter spacing at its right end, which is part of its width but spaces nothing."""
        for run in reversed(self.runs):
            if run.width:
                return run.spacing and run.spacing * scale_of(run.look)
        return 0


def runs_of(line: Sequence[Word]) -> list[Run]:
    """With the spaces between its words."""
    runs: list[Run] = []
    for index, word in enumerate(line, 1):
        runs += word.runs
        if word.space and index < len(line):
            runs.append(word.space)
    return runs


class Shaper(dict[str, Word]):
    """Shapes in one font, weight and spacing. As a dictionary, it holds each plain word once."""

    def __init__(
        self, fonts: Fonts, language: str, font: str, weight: float, italic: bool, spacing: float
    ) -> None:
        self._fonts, self._language, self._spacing = fonts, language, spacing
        self._font, self._weight, self._italic = font, weight, italic
        self.home = fonts.typeface(font, weight, italic)
        self._words: dict[tuple[tuple[Span, ...], Span | None], Word] = {}
        self._alike: dict[Hashable, dict[str, Word]] = {}
        self.lacks_letters = False  # some word of its has `missing` ones
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._glyphs: dict[tuple[int, float], _Glyphs] = {}
        self._used: set[Glyph] = set()  # those of `home` that the fonts have been told of
        self._space = self._runs(Span(" "), [])[0]

    def __missing__(self, text: str) -> Word:
        spans, run = (Span(text),), self._shape(self.home, text, 0, self._spacing)
        if not self._used.issuperset(run.glyphs):
            if not all(map(_ID, run.glyphs)):
                return self.setdefault(text, self._word(spans, Span(" ")))
            self._fonts.use(self.home, map(_ID_AND_TEXT, run.glyphs))
            self._used.update(run.glyphs)
        return self.setdefault(text, Word(spans, (run,), self._space, self.home))

    def word(self, spans: tuple[Span, ...], space: Span | None) -> Word:
        """`space` is the one after it, if there is one."""
        key = spans, space
        if key not in self._words:
            self._words[key] = self._word(spans, space)
        return self._words[key]

    def words_like(self, span: Span) -> dict[str, Word]:
        """A place to keep the words of spans that differ only in their text."""
        return self._alike.setdefault(span[1:], {})

    def _word(self, spans: tuple[Span, ...], space: Span | None) -> Word:
        missing: list[str] = []
        runs = tuple([run for span in spans for run in self._runs(span, missing)])
        self.lacks_letters |= bool(missing)
        after = self._space
        if space and space.look != PLAIN:
            after = self._runs(space._replace(level=0), [])[0]
        for run in (*runs, after):
            self._fonts.use(run.typeface, map(_ID_AND_TEXT, run.glyphs))
        after = after._replace(level=space.level) if space and space.level else after
        return Word(spans, runs, after if space else None, self.home, "".join(missing))

    def _runs(self, span: Span, missing: list[str]) -> list[Run]:
        look = span.look
        runs = self._at_full_size(span, missing)
        if look == PLAIN:
            return runs
        return [run._replace(width=run.width * scale_of(look), look=look) for run in runs]

    def _at_full_size(self, span: Span, missing: list[str]) -> list[Run]:
        if span.is_padding:
            return [Run(self.home, (), PADDING, span.level)]
        if span.icon:
            return [self._icon(span.icon, span.level, span.stretch)]
        look = span.look
        weight = look.weight or self._weight
        weight = max(700, min(weight + 200, 900)) if span.bold else weight
        italic = (self._italic if look.italic is None else look.italic) != span.italic
        first = self._fonts.typeface(look.font or self._font, weight, italic)
        text = span.text.replace(SOFT_HYPHEN, "")

        def having(letters: str) -> Typeface | None:
            needed = "".join(letter for letter in letters if not is_invisible(letter))
            chain = itertools.chain([first], self._fonts.fallbacks(weight, italic))
            return next((typeface for typeface in chain if typeface.has(needed)), None)

        runs: list[Run] = []
        may_have_emoji = emoji.MAYBE.search(text)
        parts = (
            emoji.split(text, lambda one: bool(having(one))) if may_have_emoji else [(text, False)]
        )
        for part, is_emoji in parts:
            if is_emoji:
                runs.append(self._icon(PREFIX + part, span.level))
            else:
                runs += self._letters(span._replace(text=part), first, having, missing)
        return runs

    def _icon(self, name: str, level: int, stretch: float = 1) -> Run:
        return Run(self.home, (), round(ICON_SIZE * stretch + ICON_GAP, 6), level, name)

    def _letters(
        self,
        span: Span,
        first: Typeface,
        having: Callable[[str], Typeface | None],
        missing: list[str],
    ) -> list[Run]:
        text, level, own = span.text, span.level, span.look.letter_spacing
        spacing = self._spacing if own is None else own
        run = self._shape(first, text, level, spacing)
        if all(map(_ID, run.glyphs)):
            return [run]
        chosen = []
        for cluster in clusters(text):
            if not (typeface := having(cluster)):
                lacking = (letter for letter in cluster if not having(letter))
                missing.append(next(lacking, cluster[-1]))
                cluster, typeface = _STAND_IN, having(_STAND_IN) or first
            chosen.append((typeface, cluster))
        return [
            self._shape(typeface, "".join(cluster for _, cluster in alike), level, spacing)
            for typeface, alike in itertools.groupby(chosen, key=lambda pair: pair[0])
        ]

    def _shape(self, typeface: Typeface, text: str, level: int, spacing: float) -> Run:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.language = self._language
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.guess_segment_properties()
        spacing = 0 if level % 2 else spacing  # spacing would tear joined letters apart
        features = typeface.features | _NO_LIGATURES if spacing else typeface.features
        hb.shape(typeface.font, buffer, features)
        infos, positions = buffer.glyph_infos, list(map(_POSITION, buffer.glyph_positions or ()))
        starts = list(map(_CLUSTER, infos))
        is_letter_by_letter = starts == list(range(len(text)))
        texts = text if is_letter_by_letter else _copied_texts(text, starts, positions)
        known = self._glyphs.get((typeface.em, spacing))
        if known is None:
            known = self._glyphs[typeface.em, spacing] = _Glyphs(typeface.em, spacing)
        found = zip(map(_GLYPH_ID, infos), texts, positions, strict=True)
        glyphs = tuple(map(known.__getitem__, found))
        return Run(typeface, glyphs, math.fsum(map(_ADVANCE, glyphs)), level, spacing=spacing)


class _Glyphs(dict[tuple[int, str, _Position], Glyph]):
    """A few hundred glyphs make up all the words of a deck, so each is made once."""

    def __init__(self, em: int, spacing: float) -> None:
        self._em, self._spacing = em, spacing

    def __missing__(self, key: tuple[int, str, _Position]) -> Glyph:
        (number, text, (right, up, advance, _)), em = key, self._em
        spacing = self._spacing if advance else 0
        glyph = self[key] = Glyph(number, text, advance / em + spacing, right / em, up / em)
        return glyph


def _copied_texts(text: str, starts: list[int], positions: list[_Position]) -> list[str]:
    """A cluster's text goes to its first glyph that takes up room, and not to a mark."""
    bounds = sorted({*starts, len(text)})
    unclaimed = {start: text[start:end] for start, end in itertools.pairwise(bounds)}
    texts = [""] * len(starts)
    for index in sorted(range(len(starts)), key=lambda index: not positions[index][2]):
        texts[index] = unclaimed.pop(starts[index], "")
    return texts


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


def is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
