"""Puts rows of words where they belong in a box. Until then, lengths are in type sizes."""

from collections.abc import Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pnpgen.format.markup import Look
from pnpgen.graphics.geometry import MM_PER_PT, Box, share_of
from pnpgen.resolve.elements import TextStyle
from pnpgen.text import direction
from pnpgen.text.setting import ASCENT, DESCENT, InlineIcon, Line, Setting
from pnpgen.text.shaping import ICON_GAP, ICON_SIZE, Run, Shaper, Word, scale_of
from pnpgen.text.wrapping import TextRow, justified

TextRows = list[TextRow]  # of one paragraph
_SCALE = attrgetter("scale")
_ICON_TOP = 0.92
_RULE_ROOM, _RULE = 0.8, 0.05
_RISES = {1: 0.36, 0: 0, -1: -0.14}


class Paragraph(NamedTuple):
    words: list[Word]
    align: str | None = None  # if it is not the text's
    bullet: Word | None = None
    indent: float = 0
    is_rule: bool = False


class Shaped(NamedTuple):
    paragraphs: list[Paragraph]
    shaper: Shaper
    plain: bool = True
    level: int | None = None  # the base direction, if any of it runs right to left
    ascent: float = ASCENT
    descent: float = DESCENT
    doubts: Sequence[str] = ()
    paired: bool = False  # brackets or isolates decide some of its directions
    is_styled: bool = False

    def pitch(self, style: TextStyle) -> float:
        """Tall scripts get the extra room that they need."""
        return style.line_height + (self.ascent - ASCENT) + (self.descent - DESCENT)


def rise_of(look: Look) -> float:
    return _RISES[look.shift] * look.scale


def height_of(shaped: Shaped, rows: list[TextRows], style: TextStyle) -> float:
    pitch = shaped.pitch(style)
    leading = pitch - shaped.ascent - shaped.descent
    if shaped.plain:
        return len(rows[0]) * pitch - leading
    steps = list(_steps(shaped, rows, style))
    return sum(step for _, step in steps) - leading * steps[-1][0]


def _steps(shaped: Shaped, rows: list[TextRows], style: TextStyle) -> Iterator[tuple[float, float]]:
    """For each row: the scale of its largest type, and how far it is to the next."""
    pitch = shaped.pitch(style)
    for paragraph, own in zip(shaped.paragraphs, rows, strict=False):
        for words, _ in own:
            if paragraph.is_rule and not words:
                yield 1, _RULE_ROOM
            elif not words and not paragraph.bullet:
                yield 1, pitch if style.paragraph_gap is None else style.paragraph_gap
            elif shaped.is_styled:
                scale = max(map(_SCALE, words), default=1)
                yield scale, scale * pitch
            else:
                yield 1, pitch


def place(
    shaped: Shaped, rows: list[TextRows], box: Box, size: float, style: TextStyle, fits: bool
) -> Setting:
    """Stored hashes round these sums, so even the order of their terms must stay."""
    if shaped.plain and style.align != "justify" and not style.letter_spacing:
        return _plainly(shaped, rows[0], box, size, style, fits)
    em, backwards = size * MM_PER_PT, bool(shaped.level)
    steps = list(_steps(shaped, rows, style))
    height = ((shaped.ascent + shaped.descent) * em - shaped.pitch(style) * em) * steps[-1][0]
    for _, step in steps:
        height += step * em
    top = box.y + share_of(style.valign) * max(box.height - height, 0)
    usual = top + shaped.ascent * em  # the baseline, for type of the text's own size
    lines: list[Line] = []
    rules: list[Box] = []
    strips: list[tuple[float, float]] = []  # the left end and the width of each row
    for (paragraph, row, is_first), (scale, step) in zip(
        _finished(shaped, rows, box.width / em, style), steps, strict=True
    ):
        (words, used), indent, bullet = row, paragraph.indent * em, paragraph.bullet
        across = share_of(paragraph.align or style.align, backwards)
        x = box.x + across * (box.width - indent - used * em)
        baseline = usual + shaped.ascent * (scale - 1) * em
        if bullet and is_first:
            at = x + indent + (used - bullet.width) * em if backwards else x
            lines.append(Line(at, baseline, [bullet]))
        if words:
            lines.append(Line(x if backwards else x + indent, baseline, words))
        is_rule = paragraph.is_rule and not words
        if is_rule:
            y = usual + ((step - _RULE) / 2 - shaped.ascent) * em
            rules.append(Box(box.x, y, box.width, _RULE * em))
        strips.append((box.x, box.width) if is_rule else (x, indent + used * em))
        usual += step * em
    left, width = _spanning(strips) if shaped.is_styled else max(strips, key=itemgetter(1))
    return Setting(
        size,
        tuple(lines),
        Box(left, top, width, height),
        fits,
        () if shaped.plain else tuple(_icons(lines, em)),
        _missing(shaped),
        shaped.doubts,
        share_of(style.align, backwards) * style.letter_spacing * em,
        tuple(rules),
        shaped.is_styled,
    )


def _plainly(
    shaped: Shaped, rows: TextRows, box: Box, size: float, style: TextStyle, fits: bool
) -> Setting:
    """What `place` comes to for one paragraph of plain words, which most texts are."""
    em, pitch, across = size * MM_PER_PT, shaped.pitch(style), share_of(style.align)
    height = (ASCENT + DESCENT) * em - pitch * em
    for _ in rows:
        height += pitch * em
    top = box.y + share_of(style.valign) * max(box.height - height, 0)
    lines, baseline, left, width = [], top + ASCENT * em, 0.0, -1.0
    for words, used in rows:
        x = box.x + across * (box.width - used * em)
        lines.append(Line(x, baseline, words))
        baseline += pitch * em
        if used * em > width:
            left, width = x, used * em
    return Setting(size, tuple(lines), Box(left, top, width, height), fits, (), _missing(shaped))


def _spanning(strips: list[tuple[float, float]]) -> tuple[float, float]:
    strips = [(x, width) for x, width in strips if width] or strips
    left = min(x for x, _ in strips)
    return left, max(x + width for x, width in strips) - left


def _finished(
    shaped: Shaped, rows: list[TextRows], width: float, style: TextStyle
) -> Iterator[tuple[Paragraph, TextRow, bool]]:
    """From left to right, less the spacing after the last letter; with whether it is the first."""
    for paragraph, own in zip(shaped.paragraphs, rows, strict=False):
        is_justified = (paragraph.align or style.align) == "justify"
        for index, row in enumerate(own):
            is_spread = is_justified and index < len(own) - 1
            words, used = justified(row, width - paragraph.indent) if is_spread else row
            if words and shaped.level is not None:
                words = [direction.reordered(words, shaped.paired)]
            if words and (style.letter_spacing or shaped.is_styled):
                used -= words[-1].trail
            yield paragraph, (words, used), not index


def _missing(shaped: Shaped) -> str:
    if not shaped.shaper.lacks_letters:
        return ""
    return "".join([word.missing for found in shaped.paragraphs for word in found.words])


def _icons(lines: Sequence[Line], em: float) -> Iterator[InlineIcon]:
    for line in (line for line in lines if not line.is_plain):
        x, baseline = line.x, line.baseline
        for word in line.words:
            start = x
            for run in () if word.is_plain else word.runs:
                if run.icon:
                    yield InlineIcon(run.icon, _icon_box(run, start, baseline, em), run.look)
                start += run.width * em
            x += word.step * em


def _icon_box(run: Run, x: float, baseline: float, em: float) -> Box:
    scale = scale_of(run.look)
    width = round(run.width - ICON_GAP * scale, 6)
    top = baseline - (_ICON_TOP * scale + rise_of(run.look)) * em
    return Box(x + (run.width - width) / 2 * em, top, width * em, ICON_SIZE * scale * em)
