"""Sets the rules as slices. Each paragraph, heading, cell and caption is one message."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from urllib.parse import unquote

from pnpgen.diagnostics import Place, Problem, excerpt
from pnpgen.files import scalars
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import BLANK, Text
from pnpgen.graphics.geometry import Box, Size, rectangle
from pnpgen.layout.faces import Group, Mark
from pnpgen.layout.placed import marks_of
from pnpgen.rulebook import markdown
from pnpgen.rulebook.blocks import Blocks, Figure
from pnpgen.rulebook.inline import PictureLink, literal
from pnpgen.rulebook.markdown import Block, Heading, Passage
from pnpgen.rulebook.slices import PAGE_BREAK, Slice, height_of, stacked
from pnpgen.rulebook.tables import Illustrated, table
from pnpgen.rulebook.tools import BookTools

_BARE_DOLLAR = re.compile(r"\$(?=[\w$])")
_APART = "\0"  # Markdown lets none through
_PIECE_SCALE, _LARGEST_PIECE, _IMAGE_WIDTH, _ICON_WIDTH = 0.45, 80.0, 43.0, 12.0
_NARROWEST = 15.0  # however deep lists are nested
_SHORT_LIST = 36.0
_LONGEST_LEAD = 600  # letters; a longer opening is set like any other text


class Rules:
    """Reads the rules once, and sets them as often as the book asks."""

    def __init__(self, source: Text, tools: BookTools) -> None:
        self._compositor, self._transcript = tools.compositor, tools.transcript
        self._report = tools.report
        self._manuscript = markdown.Manuscript(source, tools.edition.game, tools.report)
        self._passages: dict[tuple[Passage, Place], Illustrated] = {}
        self._section = ""  # the heading above what is being set
        self._settings: dict[tuple[Size, float], list[Slice]] = {}

    def slices(self, blocks: Blocks) -> list[Slice]:
        if (key := (blocks.area.size, blocks.body.size)) not in self._settings:
            self._settings[key] = self._set(blocks)
        return self._settings[key]

    def _set(self, blocks: Blocks) -> list[Slice]:
        nodes, slices, self._section = self._manuscript.blocks, [], ""
        if nodes and isinstance(nodes[0], Heading) and nodes[0].level == 1:
            slices += self._all(blocks, nodes[:1], blocks.column)
            nodes = nodes[1:]
        else:
            slices.append(blocks.title(self._transcript.title()))
        opening = _opening(nodes)
        for passage in opening:
            with self._transcript.catching(self._report):
                slices += self._lead(blocks, self._illustrated(passage))
        return slices + self._all(blocks, nodes[len(opening) :], blocks.column)

    @staticmethod
    def _lead(blocks: Blocks, content: Illustrated) -> list[Slice]:
        row = [blocks.figures(content.figures, blocks.page_width)] if content.figures else []
        return [part._replace(wide=True) for part in row] + blocks.lead(content.text)

    def _all(self, blocks: Blocks, nodes: Sequence[Block], width: float) -> list[Slice]:
        slices: list[Slice] = []
        for node in nodes:
            with self._transcript.catching(self._report):
                slices += self._block(blocks, node, max(width, _NARROWEST))
        return slices

    def _block(self, blocks: Blocks, node: Block, width: float) -> Iterator[Slice]:
        match node:
            case Heading(level, words):
                self._section = ""
                yield from self._heading(
                    blocks, self._illustrated(words, "A heading"), level, width
                )
                self._section = words.text if level > 1 else ""
            case Passage():
                yield from self._paragraph(blocks, self._illustrated(node), node.align, width)
            case markdown.ItemList():
                yield from self._list(blocks, node, width)
            case markdown.Quotation(inside):
                yield from blocks.callout(partial(self._all, blocks, inside), width)
            case markdown.PipeTable(rows, aligns):
                yield from table(blocks, self._table_cells(rows), aligns, width)
            case markdown.Code(source):
                said = self._transcript.say(source, "A block of code")
                code = type(said)(literal(said), said.place)
                yield from blocks.callout(partial(blocks.text, code), width)
            case markdown.NewPage():
                yield PAGE_BREAK

    @staticmethod
    def _heading(blocks: Blocks, content: Illustrated, level: int, width: float) -> Iterator[Slice]:
        """Its pictures follow it."""
        # Inside a list or an example there is no room for a section's rule.
        heading = blocks.heading(content.text, level if width == blocks.column else 4, width)
        yield heading
        if content.figures:
            row = blocks.figures(content.figures, blocks.page_width if heading.wide else width)
            yield row._replace(wide=row.wide or heading.wide)

    def _list(self, blocks: Blocks, node: markdown.ItemList, width: float) -> list[Slice]:
        """A short one is kept whole."""

        def items(width: float) -> list[Slice]:
            slices = []
            for index, (inside, is_done) in enumerate(node.items):
                number = None if node.first_number is None else node.first_number + index
                content = partial(self._all, blocks, inside)
                if is_done is not None and number is not None:
                    content = partial(blocks.list_item, None, content, ticked=is_done)
                slices += blocks.list_item(number, content, width, is_done)
            return slices

        slices = items(width)
        if height_of(slices) > _SHORT_LIST or width < blocks.column:
            return slices
        return [stacked(slices)._replace(widened=lambda: stacked(items(blocks.page_width)))]

    @staticmethod
    def _paragraph(blocks: Blocks, content: Illustrated, align: str, width: float) -> list[Slice]:
        style = blocks.body._replace(align=align) if align else None

        def widened() -> Slice:
            return stacked(content.slices(blocks, blocks.page_width, style))

        slices = content.slices(blocks, width, style)
        if len(slices) == 1 and content.text and width == blocks.column:
            slices[0] = slices[0]._replace(widened=widened)
        if slices and content.text.endswith((":", "\N{FULLWIDTH COLON}")):
            slices[-1] = slices[-1]._replace(keep=True)
        return slices

    def _table_cells(self, rows: list[list[Passage]]) -> list[list[Illustrated]]:
        head, *body = rows
        cells: list[list[Illustrated]] = [[]]
        for index, passage in enumerate(head):
            below = "".join(f", above {excerpt(r[index].text)}" for r in body[:1] if r[index].text)
            cells[0].append(self._illustrated(passage, f"The heading of a table's column{below}"))
        roles = [f"A table's cell, in the column {excerpt(p.text)}" for p in head]
        roles = [role if p.text else "A table's cell" for role, p in zip(roles, head, strict=True)]
        return cells + [list(map(self._illustrated, row, roles)) for row in body]

    def _illustrated(self, passage: Passage, role: str = "Running text") -> Illustrated:
        """A paragraph's pictures, wherever in it they stand, and its words."""
        place = passage.text.place
        if (passage, place) not in self._passages:
            pictures = [
                (picture, self._words(Text(picture.caption, place), _caption_of(picture))[0])
                for picture in passage.pictures
            ]
            if passage.has_words:
                words, more = self._words(passage.text, role, passage.is_task)
            else:
                words = BLANK
                more = [
                    (picture, BLANK) for picture in self._manuscript.inline(passage.text).pictures
                ]
            figures = [self._figure(*picture, place) for picture in pictures + more]
            self._passages[passage, place] = Illustrated(figures, words)
        return self._passages[passage, place]

    def _words(
        self, source: Text, role: str, is_task: bool = False
    ) -> tuple[Text, list[tuple[PictureLink, Text]]]:
        """Translated and filled in, with the pictures that are part of the message."""
        pictures: list[PictureLink] = []

        def to_markup(said: str) -> str:
            place = said.place if isinstance(said, Text) else source.place
            inline = self._manuscript.inline(Text(said, place), is_task)
            pictures.extend(inline.pictures)
            return _APART.join([inline.markup, *(picture.caption for picture in pictures)])

        # Only `${...}` is a placeholder here, so that prices print as typed.
        template = Text(_BARE_DOLLAR.sub("$$", source), source.place)
        role += f", in the section {excerpt(self._section)}" if self._section else ""
        whole = self._compositor.words(template, to_markup, role)
        words, *captions = (type(whole)(part, whole.place) for part in whole.split(_APART))
        return words, list(zip(pictures, captions, strict=False))

    def _figure(self, picture: PictureLink, caption: Text, place: Place) -> Figure:
        target = picture.target
        kind, _, name = target.partition(":")
        width, height = self._measures(picture, place)
        if kind == "piece":
            name, _, side = name.partition("#")
            marks, size = self._compositor.piece(Text(name, place), side)
            usual = min(size[0] * _PIECE_SCALE, _LARGEST_PIECE)
        elif kind == "layout":
            if not (width and height):
                hint = f'write ![](layout:{name} "120x60"), in mm'
                raise Problem("bad-value", "a picture of a layout needs its size", place, hint)
            size, usual = (width, height), width
            marks = (self._layout(Text(name, place), size),)
        else:
            marks, size = self._compositor.picture(Text(unquote(target), place))
            usual = _ICON_WIDTH if target.startswith(PREFIX) else _IMAGE_WIDTH
        width = width or height * size[0] / size[1] or usual
        shown = Box(0, 0, width, height or width * size[1] / size[0])
        drawn = Figure(marks, size)
        return Figure((drawn.at(shown),), shown.size, caption)

    def _measures(self, picture: PictureLink, place: Place) -> Size:
        """From its title: WIDTH or WIDTHxHEIGHT. Zero where it is not given."""
        title = picture.title.strip()
        if not re.match(r"\.?\d", title):
            if title and title != picture.caption:
                message = f"the picture's title {excerpt(title)} is not printed"
                hint = 'a picture is ![caption](file "size")'
                self._report.warning("markdown", message, place, hint)
            return picture.size
        try:
            if re.search("[xX×]", title):
                return scalars.width_by_height(title, 1)
            return scalars.length(title, 1), 0
        except ValueError:
            hint = 'write "40" or "40x30", in mm, or "4x3cm"'
            raise Problem("bad-value", f"'{title}' is not a size", place, hint) from None

    def _layout(self, name: Text, size: Size) -> Mark:
        """Cut to its size, but for the outer half of a frame's line."""
        parts, frame = self._compositor.layout(name, size), Box(0, 0, *size).grown(0.5)
        middles = [part.box.center for part in parts if part.extent or part.setting]
        if any(x > frame.right or y > frame.bottom for x, y in middles):
            message = f"part of '{name}' lies outside {size[0]:g} × {size[1]:g} mm, and is cut off"
            hint = "give the size that the layout is drawn for, or put it in a group with a `view`"
            self._report.error("picture-cut-off", message, name.place, hint)
        return Group(marks_of(parts), clip=rectangle(frame))


def _caption_of(picture: PictureLink) -> str:
    return f"The caption of a picture of {picture.target.removeprefix('piece:')}"


def _opening(nodes: Sequence[Block]) -> list[Passage]:
    """The paragraphs before the first heading, if they are brief."""
    passages = takewhile(lambda node: isinstance(node, Passage), nodes)
    opening = [node for node in passages if isinstance(node, Passage)]
    is_brief = sum(len(passage.text) for passage in opening) <= _LONGEST_LEAD
    following = nodes[len(opening)] if len(opening) < len(nodes) else None
    return opening if is_brief and isinstance(following, Heading) else []
