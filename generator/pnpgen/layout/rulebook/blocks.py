"""The rulebook's typography: paragraphs, headings, lists, pictures and tables, as slices."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnpgen.content import markup
from pnpgen.content.scalars import WHITE, Color
from pnpgen.content.values import BLANK, Text
from pnpgen.diagnostics import Problem
from pnpgen.geometry import MM_PER_PT, Box, Matrix, Size, ellipse, rectangle
from pnpgen.layout import guides
from pnpgen.layout.designs import Studio
from pnpgen.layout.faces import Group, Mark, Shape
from pnpgen.layout.rulebook.flow import GUTTER, Slice, stacked
from pnpgen.resolve.elements import TextElement, TextStyle
from pnpgen.resolve.styles import font_in

PARAGRAPH_SPACE = 2.2
_INK = Color(0.13, 0.11, 0.1)
_ENDLESS = 1e5
_LINES_KEPT_WHOLE = 8
_INDENT, _PADDING, _PICTURE_GAP = 6.5, 2.6, 3.0
_HEADING_SIZES = (28, 16, 12)


class Figure(NamedTuple):
    marks: tuple[Mark, ...]
    size: Size
    caption: Text = BLANK

    def at(self, box: Box) -> Mark:
        return Group(self.marks, Matrix.onto(self.size, box.fitted(self.size)))


Cell = Callable[[float, TextStyle], list[Slice]]  # sets itself at a width


class Blocks:
    def __init__(self, studio: Studio, area: Box) -> None:
        self._studio, self._area = studio, area
        self.page_width, self.column = area.width, (area.width - GUTTER) / 2
        edition, look = studio.edition, studio.edition.game.rulebook
        self.accent: Color = look.get("color") or Color(0.16, 0.25, 0.42)
        self.tint: Color = look.get("tint") or Color(0.94, 0.95, 0.97)
        font = font_in(edition, look.get("font", BLANK))
        self.body = TextStyle(font, size=9.5, min_size=6, color=_INK, line_height=1.36)
        self.small = self.body._replace(size=8, line_height=1.2, align="center")
        title_font = font_in(edition, look.get("title_font", Text("Vollkorn")))
        self._title = TextStyle(
            title_font, weight=700, color=self.accent, line_height=1.15, min_size=8
        )
        self._mirrored = edition.right_to_left

    def text(self, text: Text, width: float, style: TextStyle | None = None) -> list[Slice]:
        """A short paragraph is one slice; a long one can break after every few lines."""
        style = style or self.body
        element, painter = (
            TextElement(text, Box(0, 0, width, _ENDLESS), style),
            self._studio.painter,
        )
        try:
            setting = painter.typesetter.set(text, element.box, style)
        except Problem as problem:
            self._studio.report.add(problem.diagnostic)
            return []
        lines, slices, top = setting.lines, [], 0.0
        parts = math.ceil(len(lines) / _LINES_KEPT_WHOLE)
        for part in range(parts):
            first, after = (len(lines) * n // parts for n in (part, part + 1))
            bottom = (
                lines[after].baseline - lines[0].baseline
                if after < len(lines)
                else setting.extent.height
            )
            icons = [icon for icon in setting.icons if top <= icon[1].center[1] < bottom]
            painted = painter.lettering(
                element, setting._replace(lines=lines[first:after], icons=icons)
            )
            painter.report(painted.findings, "the rulebook")
            slices.append(
                Slice(painted.marks, bottom - top, 0 if part else PARAGRAPH_SPACE).moved(0, -top)
            )
            top = bottom
        return slices

    def heading(self, text: Text, level: int) -> Slice:
        style = self._title._replace(size=_HEADING_SIZES[min(level, 3) - 1])
        spans, _ = markup.parse(text, self._studio.edition.game.icons)
        name = "".join(span.text for span in spans if not span.icon).strip()
        if level == 1:
            words = stacked(self.text(text, self.page_width, style._replace(align="center")))
            return words._replace(space=6, wide=True, bookmark=name, height=words.height + 1)
        words = stacked(self.text(text, self.column, style))
        if level > 2:
            return words._replace(space=4, keep=True, height=words.height - 1)
        rule = Shape(
            guides.lines([((0, words.height), (self.column, words.height))]), None, self.accent, 0.3
        )
        return Slice((*words.marks, rule), words.height + 0.4, 6, keep=True, bookmark=name)

    def list_item(
        self, number: int | None, content: Callable[[float], list[Slice]], width: float
    ) -> list[Slice]:
        """With a numbered disc, or a bullet."""
        indent = _INDENT if number is not None else 0.65 * _INDENT
        slices = [part.moved(0 if self._mirrored else indent) for part in content(width - indent)]
        slices = slices or [Slice((), 4)]
        disc = Box(width - 4.4 if self._mirrored else 0, -0.15, 4.4, 4.4)
        if number is None:
            dot = disc.centered((1.4, 1.4)).moved(0.8 if self._mirrored else -0.8, 0)
            sign: tuple[Mark, ...] = (Shape(ellipse(dot), self.accent),)
        else:
            style = TextStyle(
                size=8, min_size=4, weight=700, color=WHITE, align="center", valign="middle"
            )
            sign = (
                Shape(ellipse(disc), self.accent),
                *self._studio.painter.label(str(number), disc, style),
            )
        first = slices[0]._replace(marks=(*slices[0].marks, Group(sign, keep_ink=True)), space=1.5)
        return [first, *slices[1:]]

    def callout(self, content: Callable[[float], list[Slice]], width: float) -> list[Slice]:
        slices = content(width - 2 * _PADDING)
        whole = stacked(slices)
        if whole.height > self._area.height / 2:
            return [part.moved(_PADDING) for part in slices]
        box = Box(0, 0, width, whole.height + 2 * _PADDING)
        marks = (Shape(rectangle(box, 2), self.tint), *whole.moved(_PADDING, _PADDING).marks)
        return [Slice(marks, box.height, PARAGRAPH_SPACE + 0.8)]

    def figures(self, figures: Sequence[Figure], width: float) -> Slice:
        """A centred row with captions. One that is too wide for a column spans the page."""
        gaps = _PICTURE_GAP * (len(figures) - 1)
        natural = sum(figure.size[0] for figure in figures)
        wide = width == self.column and natural + gaps > 1.25 * width
        width = self.page_width if wide else width
        tallest = max(figure.size[1] for figure in figures)
        scale = min(1, max(width - gaps, 1) / natural, 0.85 * self._area.height / tallest)
        spare = max(0, width - gaps - natural * scale)
        slack = spare / len(figures) if any(figure.caption for figure in figures) else 0
        x, marks, below = (spare - slack * len(figures)) / 2, [], 0.0
        for figure in figures:
            cell = Box(x, 0, figure.size[0] * scale + slack, tallest * scale)
            marks.append(figure.at(cell.centered((figure.size[0] * scale, figure.size[1] * scale))))
            caption = stacked(self.text(figure.caption, cell.width, self.small))
            marks += caption.moved(x, cell.height + 1).marks
            below = max(below, caption.height + 1 if figure.caption else 0)
            x += cell.width + _PICTURE_GAP
        return Slice(tuple(marks), tallest * scale + below, PARAGRAPH_SPACE + 1, wide=wide)

    def beside(
        self, figure: Figure, text: Text, width: float, style: TextStyle | None = None
    ) -> Slice:
        """A picture with a paragraph next to it."""
        scale = min(1, width / 2 / figure.size[0], self._area.height / 2 / figure.size[1])
        across, down = figure.size[0] * scale, figure.size[1] * scale
        words = stacked(self.text(text, width - across - _PICTURE_GAP, style))
        picture = figure.at(Box(width - across if self._mirrored else 0, 0, across, down))
        words = words.moved(
            0 if self._mirrored else across + _PICTURE_GAP, max(0, down - words.height) / 2
        )
        return Slice((picture, *words.marks), max(down, words.height), PARAGRAPH_SPACE + 0.4)

    def table(
        self,
        rows: Sequence[Sequence[Cell]],
        needs: Sequence[tuple[float, float]],
        aligns: Sequence[str],
        width: float,
    ) -> Iterator[Slice]:
        """`needs` is each column's least and natural width. The first row is the head."""
        least, natural = ([need[n] + _PADDING for need in needs] for n in (0, 1))
        wide = width == self.column and (sum(least) > width or sum(natural) > 2.6 * width)
        width = self.page_width if wide else width
        stretch = [most - fewest or 0.01 for fewest, most in zip(least, natural, strict=True)]
        stretch = natural if sum(natural) < width or sum(least) > width else stretch
        widths = [
            low + (width - sum(least)) * more / sum(stretch)
            for low, more in zip(least, stretch, strict=True)
        ]
        for index, row in enumerate(rows):
            style = self.body._replace(size=9, line_height=1.25, weight=400 if index else 700)
            cells = [
                stacked(cell(max(across - _PADDING, 1), style._replace(align=align)))
                for cell, across, align in zip(row, widths, aligns, strict=True)
            ]
            height = max(cell.height for cell in cells) + _PADDING
            marks: list[Mark] = (
                [] if index else [Shape(rectangle(Box(0, 0, width, height), 1), self.tint)]
            )
            for column, cell in enumerate(cells):
                x = sum(widths[column + 1 :] if self._mirrored else widths[:column])
                marks += cell.moved(x + _PADDING / 2, (height - cell.height) / 2).marks
            if index:
                marks.append(
                    Shape(
                        guides.lines([((0, height), (width, height))]), None, Color.grey(0.8), 0.15
                    )
                )
            keep = index < len(rows) - 1 and (not index or len(rows) <= _LINES_KEPT_WHOLE)
            yield Slice(tuple(marks), height, 0 if index else PARAGRAPH_SPACE + 1, keep, wide)

    def widths(self, text: Text) -> tuple[float, float]:
        """Of a table cell's longest word, and of all of it on one line."""
        style = self.body._replace(size=9, weight=700)
        setting = self._studio.painter.typesetter.set(text, Box(0, 0, _ENDLESS, _ENDLESS), style)
        longest = max((word.width for line in setting.lines for word in line.words), default=0)
        return longest * style.size * MM_PER_PT + 0.1, setting.extent.width + 0.1
