"""The rulebook's typography: paragraphs, headings, lists and pictures, as slices."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pnpgen.diagnostics import Problem
from pnpgen.files.values import BLANK, StandIn, Text
from pnpgen.format import markup
from pnpgen.graphics.colors import WHITE, Color
from pnpgen.graphics.geometry import (
    MM_PER_PT,
    Box,
    Matrix,
    Size,
    ellipse,
    polygon,
    polyline,
    rectangle,
)
from pnpgen.layout.faces import Group, Mark, Shape
from pnpgen.layout.painter import alarm_frame
from pnpgen.resolve.elements import TextStyle
from pnpgen.resolve.styles import font_in
from pnpgen.rulebook.pagination import GUTTER
from pnpgen.rulebook.slices import Slice, stacked
from pnpgen.rulebook.tools import BookTools

PARAGRAPH_SPACE, BLOCK_SPACE, PADDING, PICTURE_GAP = 2.0, 3.2, 2.6, 3.0
INK = Color(0.13, 0.11, 0.1)
_ENDLESS = 1e5
_LINES_KEPT_WHOLE = 8
_INDENT, _DISC = 6.5, 4.4

Settable = Callable[[float], list[Slice]]  # sets itself at a width


class Figure(NamedTuple):
    marks: tuple[Mark, ...]
    size: Size
    caption: Text = BLANK

    def at(self, box: Box) -> Mark:
        return Group(self.marks, Matrix.onto(self.size, box.fitted(self.size)))


class Blocks:
    def __init__(self, tools: BookTools, area: Box, size: float) -> None:
        self._tools, self.area = tools, area
        self.page_width, self.column = area.width, (area.width - GUTTER) / 2
        edition, look = tools.edition, tools.edition.game.rulebook
        self.mirrored = edition.right_to_left
        self.accent: Color = look.get("color") or Color(0.16, 0.25, 0.42)
        self.on_accent = WHITE if self.accent.lightness < 0.6 else INK
        self.tint: Color = look.get("tint") or Color(0.94, 0.95, 0.97)
        font = font_in(edition, look.get("font", BLANK))
        self.body = TextStyle(font, size=size, min_size=7.5, color=INK, line_height=1.34)
        self.small = self.body._replace(size=8, line_height=1.2, align="center")
        title_font = font_in(edition, look.get("title_font", Text("Vollkorn")))
        self._title = TextStyle(
            title_font, weight=700, color=self.accent, line_height=1.15, min_size=8
        )

    def text(self, text: Text, width: float, style: TextStyle | None = None) -> list[Slice]:
        """A short paragraph is one slice; a long one can break after every few lines."""
        if not text:
            return []
        compositor, style = self._tools.compositor, style or self.body
        box = Box(0, 0, width, _ENDLESS)
        try:
            setting = compositor.measure(text, box, style)
        except Problem as problem:
            self._tools.report.add(problem.diagnostic)
            return []
        lines, slices, top = setting.lines, [], 0.0
        parts = math.ceil(len(lines) / _LINES_KEPT_WHOLE)
        for part in range(parts):
            first, after = (len(lines) * n // parts for n in (part, part + 1))
            bottom = setting.extent.height
            if after < len(lines):
                bottom = lines[after].baseline - lines[0].baseline
            icons = [icon for icon in setting.icons if top <= icon.box.center[1] < bottom]
            rules = tuple(rule for rule in setting.rules if top <= rule.y < bottom)
            some = setting._replace(lines=lines[first:after], icons=icons, rules=rules)
            marks = compositor.lines(text, box, style, some)
            if isinstance(text, StandIn):
                marks += (
                    Group(
                        (alarm_frame(Box(0, top, width, bottom - top).grown(0.5)),), keep_ink=True
                    ),
                )
            space, break_bonus = (0, -6) if part else (PARAGRAPH_SPACE, 0)
            slices.append(Slice(marks, bottom - top, space, break_bonus=break_bonus).moved(0, -top))
            top = bottom
        return slices

    def widths(self, text: Text, style: TextStyle) -> tuple[float, float]:
        """Of the longest word, and of all of it on one line."""
        setting = self._tools.compositor.measure(text, Box(0, 0, _ENDLESS, _ENDLESS), style)
        longest = max((word.width for line in setting.lines for word in line.words), default=0)
        return longest * style.size * MM_PER_PT + 0.1, setting.extent.width + 0.1

    def caption_width(self, figure: Figure) -> float:
        """Of its longest word."""
        return self.widths(figure.caption, self.small)[0] if figure.caption else 0

    def title(self, text: Text, size: float = 30) -> Slice:
        """Centred on the page, between two tapering rules if there is room for them."""
        style, width = self._title._replace(size=size, align="center"), self.page_width
        words = stacked(self.text(text, width, style))
        marks, middle = list(words.marks), words.height / 2 + 0.4
        length = (width - self.widths(text, style)[1]) / 2 - 5 if words.marks else 0
        for tip, way in ((0, 1), (width, -1)) if length > 10 else ():
            end, swell = tip + way * length, tip + way * (length - 1.6)
            points = (tip, middle), (swell, middle - 0.55), (end, middle), (swell, middle + 0.55)
            marks.append(Shape(polygon(points), self.accent))
        return Slice(
            tuple(marks), words.height, 9, 3, keep=True, wide=True, bookmark=self._plain(text)
        )

    def lead(self, text: Text) -> list[Slice]:
        """The words that open the book."""
        style = self._title._replace(
            size=self.body.size + 2, weight=400, italic=True, color=INK, align="center"
        )
        lines = self.text(text, self.page_width - 16, style._replace(line_height=1.28))
        return [part.moved(8)._replace(wide=True) for part in lines]

    def heading(self, text: Text, level: int, width: float = 0) -> Slice:
        if level == 1:
            return self.title(text)
        if level > 2:
            style = self._title._replace(size=self.body.size + (3 if level == 3 else 1))
            words = stacked(self.text(text, width or self.column, style))
            return words._replace(space=4, height=words.height - 1, keep=True, break_bonus=10)
        widened = partial(self._section, text, self.page_width)
        return self._section(text, self.column)._replace(widened=widened)

    def list_item(
        self, number: int | None, content: Settable, width: float, ticked: bool | None = None
    ) -> list[Slice]:
        """With a numbered disc, a box to tick, or a bullet."""
        indent = 0.65 * _INDENT if number is None and ticked is None else _INDENT
        slices = [part.moved(0 if self.mirrored else indent) for part in content(width - indent)]
        first, *rest = slices or [Slice((), _DISC)]
        middle = 0.6 * self.body.size * MM_PER_PT
        disc = Box(width - _DISC if self.mirrored else 0, middle - _DISC / 2, _DISC, _DISC)
        if number is not None:
            sign = self.numbered_disc(number, disc)
        elif ticked is not None:
            sign = self._tick_box(disc.centered((3.2, 3.2)), ticked)
        else:
            dot = disc.centered((1.4, 1.4)).moved(0.8 if self.mirrored else -0.8, 0.2)
            sign = (Shape(ellipse(dot), self.accent),)
        marks = (*first.marks, Group(sign, keep_ink=True))
        return [first._replace(marks=marks, space=1.7, break_bonus=-4), *rest]

    def numbered_disc(self, number: int, box: Box) -> tuple[Mark, ...]:
        style = TextStyle(
            size=8, min_size=4, weight=700, color=self.on_accent, align="center", valign="middle"
        )
        digits = self._tools.labeller.label(str(number), box, style)
        return (Group((Shape(ellipse(box), self.accent), *digits), keep_ink=True),)

    def callout(self, content: Settable, width: float) -> list[Slice]:
        """On a tinted panel; one that is too long to keep whole gets a bar at its side."""
        slices = content(width - 2 * PADDING)
        whole = stacked(slices)
        if whole.height > self.area.height / 2:
            return [self._barred(part, width) for part in slices]
        box = Box(0, 0, width, whole.height + 2 * PADDING)
        marks = (Shape(rectangle(box, 2), self.tint), *whole.moved(PADDING, PADDING).marks)
        return [Slice(marks, box.height, BLOCK_SPACE, BLOCK_SPACE)]

    def figures(self, figures: Sequence[Figure], width: float) -> Slice:
        """A centred row with captions. One that is too wide for a column spans the page."""
        gaps = PICTURE_GAP * (len(figures) - 1)
        natural = sum(figure.size[0] for figure in figures)
        wide = width == self.column and natural + gaps > 1.25 * width
        width = self.page_width if wide else width
        tallest = max(figure.size[1] for figure in figures)
        scale = min(1, max(width - gaps, 1) / natural, 0.85 * self.area.height / tallest)
        spare = max(0, width - gaps - natural * scale)
        slack = spare / len(figures) if any(figure.caption for figure in figures) else 0
        x, marks, below = (spare - slack * len(figures)) / 2, [], 0.0
        for figure in reversed(figures) if self.mirrored else figures:
            cell = Box(x, 0, figure.size[0] * scale + slack, tallest * scale)
            marks.append(figure.at(cell.centered((figure.size[0] * scale, figure.size[1] * scale))))
            caption = stacked(self.text(figure.caption, cell.width, self.small))
            marks += caption.moved(x, cell.height + 1).marks
            below = max(below, caption.height + 1 if figure.caption else 0)
            x += cell.width + PICTURE_GAP
        height = tallest * scale + below
        return Slice(tuple(marks), height, BLOCK_SPACE, BLOCK_SPACE - 0.6, wide=wide, floats=wide)

    def beside(
        self, figure: Figure, text: Text, width: float, style: TextStyle | None = None
    ) -> Slice:
        """A picture with a paragraph next to it."""
        scale = min(1, width / 2 / figure.size[0], self.area.height / 2 / figure.size[1])
        across, down = figure.size[0] * scale, figure.size[1] * scale
        x = width - across if self.mirrored else 0
        marks = [figure.at(Box(x, 0, across, down))]
        if figure.caption:
            room = max(across, min(0.8 * width, self.caption_width(figure)))
            caption = stacked(self.text(figure.caption, room, self.small))
            x = width - room if self.mirrored else 0
            marks = [figure.at(Box(x, 0, room, down).centered((across, down)))]
            marks += caption.moved(x, down + 1).marks
            across, down = room, down + 1 + caption.height
        words = stacked(self.text(text, width - across - PICTURE_GAP, style))
        left = 0 if self.mirrored else across + PICTURE_GAP
        words = words.moved(left, max(0, down - words.height) / 2)
        space = PARAGRAPH_SPACE + 0.3
        return Slice((*marks, *words.marks), max(down, words.height), space, space)

    def _tick_box(self, box: Box, ticked: bool) -> tuple[Mark, ...]:
        frame = Shape(rectangle(box, 0.5), WHITE, self.accent, 0.3)
        points = [(box.x + x, box.y + y) for x, y in ((0.7, 1.7), (1.4, 2.4), (2.6, 0.8))]
        return (frame, Shape(polyline(points), None, self.accent, 0.4)) if ticked else (frame,)

    def _section(self, text: Text, width: float) -> Slice:
        words = stacked(self.text(text, width, self._title._replace(size=16)))
        rule = Shape(rectangle(Box(0, words.height + 0.4, width, 0.3)), self.accent)
        marks = (*words.marks, Group((rule,), keep_ink=True))
        name = self._plain(text)
        return Slice(marks, words.height + 0.7, 5.5, 2.2, keep=True, bookmark=name, break_bonus=14)

    def _barred(self, part: Slice, width: float) -> Slice:
        bar = Box(width - 0.8 if self.mirrored else 0, -PARAGRAPH_SPACE / 2, 0.8, part.height + 2)
        return part._replace(marks=(Shape(rectangle(bar), self.accent), *part.moved(PADDING).marks))

    def _plain(self, text: Text) -> str:
        game = self._tools.edition.game
        spans, _ = markup.parse(text, game.icons, dict.fromkeys(game.styles, ()))
        return "".join(span.text for span in spans if span.text != markup.ICON).strip()
