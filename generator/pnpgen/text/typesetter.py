"""Fits text into a box: as it is, else hyphenated, else smaller."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection
from functools import cached_property, lru_cache, partial
from operator import itemgetter

from pnpgen.format import markup
from pnpgen.format.elements import LATE
from pnpgen.format.markup import PLAIN, Look, Span
from pnpgen.graphics.geometry import EPSILON, MM_PER_PT, Box, Size
from pnpgen.languages import base_language, language_tag
from pnpgen.resolve.elements import TextStyle
from pnpgen.text import breaks, direction
from pnpgen.text.fonts import Fonts
from pnpgen.text.hyphenation import Hyphenator
from pnpgen.text.placing import Paragraph, Shaped, TextRows, height_of, place
from pnpgen.text.setting import ASCENT, DESCENT, Setting
from pnpgen.text.shaping import Shaper, Word
from pnpgen.text.wrapping import (
    Splitter,
    TextRow,
    anywhere,
    balanced,
    splitter,
    starts_with_tie,
    wrap,
)

_SHRINK_STEP, _MOST_STEPS = 0.25, 32
_NARROWEST_LETTER = 0.15
_LATE = 0.7  # of its size: a text that is hyphenated late shrinks to this first
# Just words between single spaces: no markup, no other place to break, and nothing to reorder.
_WORD = r"[!-,.0-;=-~\xa0-\xaa\xac\xae-\u02ff\u0370-\u052f\u2018-\u201e\u2026]++"
_PLAIN = re.compile(rf"{_WORD}(?: (?![;:!?»])(?:{_WORD}|[-/](?= )))*+")
_ENTITY = re.compile(r"&\w+;")
_WIDTH = itemgetter(1)  # of a row
_INDENT, _LOOSE = 0.9, 1.5  # type sizes: of a bullet, and the room that a justified line may spread
_RECENT = 64  # texts
_SPACES = re.compile(r"\t[ \t]*| [ \t]+")
_NEWLINES = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_TALL_SCRIPTS = re.compile("[\u0590-\u1fff]")


class Typesetter:
    def __init__(
        self,
        fonts: Fonts,
        language: str,
        icons: Collection[str],
        right_to_left: bool,
        stretch_of: Callable[[str], float] = lambda icon: 1,
    ) -> None:
        """`stretch_of` gives the width of one of the game's icons, in heights."""
        self.fonts, self._language, self._icons = fonts, language_tag(language), icons
        self.right_to_left, self._stretch_of = right_to_left, stretch_of
        self._shapers: dict[tuple[str, float, bool, float], Shaper] = {}
        self._recent: dict[tuple[object, ...], Shaped] = {}
        self._measured: dict[tuple[str, float], tuple[TextStyle, float, Setting]] = {}

    def set(self, text: str, box: Box, style: TextStyle) -> Setting:
        if self._measured and (text, style.at_most) in self._measured:
            own, width, setting = self._measured[text, style.at_most]
            if box == (0, 0, width, setting.extent.height) and setting.fits and own == style:
                return setting
        return self._set(text, box, style, style.smallest)

    def measure(self, text: str, room: Size, style: TextStyle) -> Setting:
        """At its largest size. A flow then mostly gives it just the box that it took."""
        on_top = style if style.valign == "top" else style._replace(valign="top")
        setting = self._set(text, Box(0, 0, *room), on_top, style.largest)
        if len(self._measured) >= _RECENT:
            self._measured.clear()
        self._measured[text, style.at_most] = style, room[0], setting
        return setting

    def _set(self, text: str, box: Box, style: TextStyle, smallest: float) -> Setting:
        if len(text) > 1000:  # shaping far more than any box holds would only waste time
            room = box.width * box.height / (smallest * MM_PER_PT) ** 2 / style.line_height
            text = text[: 1000 + int(room / _NARROWEST_LETTER)]
        shaped = self._recently_shaped(text, style)
        for size in sizes(style.largest, smallest):
            if rows := self._fit(shaped, box, size, style):
                if len(rows) == 1 and len(rows[0]) <= style.center_lines:
                    style = style._replace(align="center")
                    rows = self._fit(shaped, box, size, style) or rows
                return place(shaped, rows, box, size, style, fits=True)
        rows = _cut_short(shaped, box, smallest, style)
        return place(shaped, rows, box, smallest, style, fits=False)

    @cached_property
    def _hyphenator(self) -> Hyphenator:
        return Hyphenator(self._language)

    def _recently_shaped(self, text: str, style: TextStyle) -> Shaped:
        """A flow measures each of its texts before it sets them."""
        pen = style.font, style.weight, style.italic, style.letter_spacing
        key = text, pen, style.caps, style.tags
        if (shaped := self._recent.get(key)) is None:
            if len(self._recent) >= _RECENT:
                self._recent.clear()
            shaped = self._recent[key] = self._shape(text, style)
        return shaped

    def _shape(self, text: str, style: TextStyle) -> Shaped:
        key = style.font, style.weight, style.italic, style.letter_spacing
        if key not in self._shapers:
            self._shapers[key] = Shaper(self.fonts, self._language, *key)
        shaper = self._shapers[key]
        if not style.caps and _PLAIN.fullmatch(text) and not ("&" in text and _ENTITY.search(text)):
            return Shaped([Paragraph(list(map(shaper.__getitem__, text.split(" "))))], shaper)

        text = _NEWLINES.sub("\n", unicodedata.normalize("NFC", text))
        text = _SPACES.sub(" ", text).strip(" \n")
        spans, doubts = markup.parse(text, self._icons, dict(style.tags))
        spans = [self._prepared(span, style) for span in spans]
        level, paired = None, False
        if direction.RIGHT_TO_LEFT.search(text):
            bare = "".join(span.text for span in spans)
            level = direction.base_level(bare, self.right_to_left)
            paired = any(direction.turns_on_pairs(part, level) for part in bare.split("\n"))
        paragraphs = [self._paragraph(*found, shaper, level) for found in breaks.paragraphs(spans)]
        reach = _reach(paragraphs) if _TALL_SCRIPTS.search(text) else (ASCENT, DESCENT)
        is_styled = any(span.look != PLAIN or span.block for span in spans)
        return Shaped(paragraphs, shaper, False, level, *reach, doubts, paired, is_styled)

    def _prepared(self, span: Span, style: TextStyle) -> Span:
        if span.icon:
            is_own = span.icon in self._icons
            return span._replace(stretch=self._stretch_of(span.icon)) if is_own else span
        if not (style.caps if span.look.caps is None else span.look.caps):
            return span
        dotted = base_language(self._language) in ("tr", "az")
        return span._replace(text=(span.text.replace("i", "İ") if dotted else span.text).upper())

    def _paragraph(
        self, kind: str, spans: list[Span], shaper: Shaper, level: int | None
    ) -> Paragraph:
        if kind == "hr":
            return Paragraph([], is_rule=True)
        look = next((span.look for span in spans if span.text.strip()), PLAIN)
        if spans and level is not None:
            spans = direction.with_levels(spans, level)
        words = breaks.words(spans, shaper, self._language)
        if not kind:
            return Paragraph(words, look.align)
        bullet = shaper.word((Span("•", look=Look(scale=look.scale)),), None)
        return Paragraph(words, look.align, bullet if kind == "li" else None, _INDENT * look.scale)

    def _fit(
        self, shaped: Shaped, box: Box, size: float, style: TextStyle
    ) -> list[TextRows] | None:
        width, height = box.width / (size * MM_PER_PT), box.height / (size * MM_PER_PT)
        fitting = partial(_wrapped, shaped, width, height, style)
        may_split = size <= _LATE * style.size if style.hyphenate == LATE else style.hyphenate
        is_justified = style.align == "justify" and may_split  # which keeps its spaces even
        if not is_justified and (rows := fitting()):
            if shaped.plain and style.align != "center":
                return rows
            return [
                balanced(paragraph.words, own)
                if (paragraph.align or style.align) == "center"
                else own
                for paragraph, own in zip(shaped.paragraphs, rows, strict=True)
            ]
        words = [word for paragraph in shaped.paragraphs for word in paragraph.words]
        most = math.inf if shaped.is_styled else _most_lines(shaped, height, style)
        if not may_split or most < 2 or sum(word.width for word in words) > width * most:
            return fitting() if is_justified else None
        self._hyphenator.learn(span.text for word in words for span in word.spans)
        split = splitter(shaped.shaper, self._hyphenator.splits)

        def split_if_loose(word: Word, room: float) -> tuple[Word, Word] | None:
            return split(word, room) if room > _LOOSE else None

        return (is_justified and fitting(split_if_loose)) or fitting(split)


def _wrapped(
    shaped: Shaped,
    width: float,
    height: float,
    style: TextStyle,
    split: Splitter | None = None,
    tied: bool = True,
) -> list[TextRows] | None:
    """None if it does not fit."""
    found = []
    for paragraph in shaped.paragraphs:
        found.append(wrap(paragraph.words, room := width - paragraph.indent, split, tied))
        if max(map(_WIDTH, found[-1])) > room + EPSILON:
            return None
    if height_of(shaped, found, style) <= height + EPSILON:
        return found
    # A number leaves its icon before the text shrinks, or fails.
    has_ties = tied and any(starts_with_tie(row) for rows in found for row, _ in rows[1:])
    return _wrapped(shaped, width, height, style, split, False) if has_ties else None


def _cut_short(shaped: Shaped, box: Box, size: float, style: TextStyle) -> list[TextRows]:
    width, height = (length / (size * MM_PER_PT) for length in box.size)
    split = splitter(shaped.shaper, anywhere)

    def split_if_too_long(word: Word, room: float) -> tuple[Word, Word] | None:
        return split(word, room) if word.width > width else None

    def with_dots(row: TextRow, room: float) -> TextRow:
        (words, _), dots = row, shaped.shaper["…"]
        words, _ = wrap(words, room - dots.step, split_if_too_long)[0]
        return [*words, dots], sum(word.step for word in words) + dots.width

    kept: list[TextRows] = []
    for paragraph in shaped.paragraphs:
        kept.append([])
        for row in wrap(paragraph.words, width - paragraph.indent, split_if_too_long):
            kept[-1].append(row)
            if sum(map(len, kept)) > 1 and height_of(shaped, kept, style) > height + EPSILON:
                kept[-1].pop()
                kept = kept if kept[-1] else kept[:-1]
                room = width - shaped.paragraphs[len(kept) - 1].indent
                kept[-1][-1] = with_dots(kept[-1][-1], room)
                return kept
    return kept


@lru_cache(maxsize=256)
def sizes(largest: float, smallest: float) -> tuple[float, ...]:
    """The type sizes to try."""
    step = max(_SHRINK_STEP, (largest - smallest) / _MOST_STEPS)
    steps = math.ceil((largest - smallest) / step)
    return tuple(max(smallest, largest - count * step) for count in range(steps + 1))


def _most_lines(shaped: Shaped, height: float, style: TextStyle) -> int:
    pitch, below_first = shaped.pitch(style), height - shaped.ascent - shaped.descent
    if style.paragraph_gap is not None:
        empty = sum(not paragraph.words for paragraph in shaped.paragraphs)
        below_first += empty * (pitch - style.paragraph_gap)
    return math.floor(below_first / pitch + EPSILON) + 1


def _reach(paragraphs: list[Paragraph]) -> tuple[float, float]:
    above, below = ASCENT, DESCENT
    for run in (run for found in paragraphs for word in found.words for run in word.runs):
        for glyph in run.glyphs:
            if ink := run.typeface.font.get_glyph_extents(glyph.id):
                top = glyph.up + ink.y_bearing / run.typeface.em
                above, below = max(above, top), max(below, -top - ink.height / run.typeface.em)
    return above, below
