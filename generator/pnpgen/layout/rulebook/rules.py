"""Markdown -> slices. Each paragraph, heading, cell and caption is one message to translate."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnpgen import limits
from pnpgen.content import scalars
from pnpgen.content.values import BLANK, Text
from pnpgen.diagnostics import Place, Problem
from pnpgen.geometry import Box, Size, rectangle
from pnpgen.layout.designs import Studio
from pnpgen.layout.rulebook.blocks import Blocks, Figure
from pnpgen.layout.rulebook.slices import PAGE_BREAK, Slice, height_of, stacked
from pnpgen.layout.rulebook.tables import Cell, table
from pnpgen.resolve.elements import Element, GroupElement, ImageElement
from pnpgen.resolve.scope import Scope
from pnpgen.translate.messages import Use

_PICTURE = re.compile(r'\s*!\[([^\]]*)\]\(\s*<?([^")>]*?)>?(?:\s+"([^"]*)")?\s*\)\s*')
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HARD_BREAK = re.compile(r"(?: {2,}|\\)\n")
_BARE_DOLLAR = re.compile(r"\$(?=[\w$])")
_DAGGER = re.compile("[†‡]")  # in bold, so that it is not taken for a last letter t
_TAGS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
_PIECE_SCALE, _LARGEST_PIECE, _IMAGE_WIDTH = 0.45, 80.0, 43.0
_NARROWEST = 15.0  # however deep lists are nested
_SHORT_LIST = 36.0
_LONGEST_LEAD = 600  # letters; a longer opening is set like any other text


class Rules:
    """Reads the rules once, and sets them as often as the book asks."""

    def __init__(self, studio: Studio, source: Text) -> None:
        self._studio, self._file = studio, source.place.file
        # The parser drops what is nested deeper than it is allowed. A list takes two levels.
        options = {"html": False, "maxNesting": 2 * limits.DEPTH + 4}
        self._markdown = MarkdownIt("commonmark", options).enable("table")
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
        tokens = self._markdown.parse(text)
        if any(token.level > 2 * limits.DEPTH + 1 for token in tokens):
            raise limits.exceeded(limits.DEPTH, "a list or a quotation", source.place)
        self._nodes = SyntaxTreeNode(tokens).children
        self._cells: dict[SyntaxTreeNode, Cell] = {}

    def slices(self, blocks: Blocks) -> list[Slice]:
        nodes, slices = self._nodes, []
        if not nodes or nodes[0].tag != "h1":
            slices.append(blocks.title(self._studio.edition.title))
        else:
            slices += self._all(blocks, nodes[:1], blocks.column)
            nodes = nodes[1:]
        opening = list(takewhile(lambda node: node.type == "paragraph", nodes))
        is_brief = sum(len(node.children[0].content) for node in opening) <= _LONGEST_LEAD
        if is_brief and len(opening) < len(nodes) and nodes[len(opening)].type == "heading":
            for node in opening:
                with self._studio.report.catching():
                    slices += self._lead(blocks, self._cell(node))
            nodes = nodes[len(opening) :]
        return slices + self._all(blocks, nodes, blocks.column)

    @staticmethod
    def _lead(blocks: Blocks, cell: Cell) -> list[Slice]:
        row = [blocks.figures(cell.figures, blocks.page_width)] if cell.figures else []
        return [part._replace(wide=True) for part in row] + blocks.lead(cell.text)

    def _all(self, blocks: Blocks, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Slice]:
        slices: list[Slice] = []
        for node in nodes:
            with self._studio.report.catching():
                slices += self._block(blocks, node, max(width, _NARROWEST))
        return slices

    def _block(self, blocks: Blocks, node: SyntaxTreeNode, width: float) -> Iterator[Slice]:
        match node.type:
            case "heading":
                # Inside a list or an example there is no room for a section's rule.
                level = int(node.tag[1]) if width == blocks.column else 4
                yield blocks.heading(self._cell(node).text, level, width)
            case "paragraph":
                yield from self._paragraph(blocks, self._cell(node), width)
            case "bullet_list" | "ordered_list":
                yield from self._list(blocks, node, width)
            case "blockquote":
                yield from blocks.callout(partial(self._all, blocks, node.children), width)
            case "table":
                rows = [row.children for section in node.children for row in section.children]
                styles = (str(cell.attrs.get("style", "start")) for cell in rows[0])
                aligns = [style.removeprefix("text-align:") for style in styles]
                cells = [list(map(self._cell, row)) for row in rows]
                yield from table(blocks, cells, aligns, width)
            case "hr":
                yield PAGE_BREAK
            case _:  # code, which keeps its lines
                source = Text(node.content.strip(), self._place(node))
                words = self._studio.edition.say(source, Use("rulebook"))
                yield from blocks.callout(partial(blocks.text, words), width)

    def _list(self, blocks: Blocks, node: SyntaxTreeNode, width: float) -> list[Slice]:
        """A short one is kept whole."""

        def items(width: float) -> list[Slice]:
            slices = []
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                shown = number if node.type == "ordered_list" else None
                slices += blocks.list_item(shown, partial(self._all, blocks, item.children), width)
            return slices

        slices = items(width)
        if height_of(slices) > _SHORT_LIST or width < blocks.column:
            return slices
        return [stacked(slices)._replace(widened=lambda: stacked(items(blocks.page_width)))]

    @staticmethod
    def _paragraph(blocks: Blocks, cell: Cell, width: float) -> list[Slice]:
        def widened() -> Slice:
            return stacked(cell.slices(blocks, blocks.page_width))

        slices = cell.slices(blocks, width)
        if len(slices) == 1 and cell.text and width == blocks.column:
            slices[0] = slices[0]._replace(widened=widened)
        if slices and cell.text.endswith((":", "\N{FULLWIDTH COLON}")):
            slices[-1] = slices[-1]._replace(keep=True)
        return slices

    def _cell(self, node: SyntaxTreeNode) -> Cell:
        """A paragraph's pictures, wherever in it they stand, and its words."""
        if node not in self._cells:
            source = self._source(node.children[0])
            figures = [self._figure(found, source.place) for found in _PICTURE.finditer(source)]
            words = self._words(Text(_PICTURE.sub(" ", source).strip(), source.place))
            self._cells[node] = Cell(figures, words)
        return self._cells[node]

    def _source(self, node: SyntaxTreeNode) -> Text:
        text = re.sub(r"\s*\n\s*", " ", _HARD_BREAK.sub("<br>", node.content))
        return Text(text, self._place(node))

    def _place(self, node: SyntaxTreeNode) -> Place:
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        return Place(self._file, node.map[0] + 1 if node.map else 1, 1)

    def _words(self, source: Text) -> Text:
        """Only `${...}` is a placeholder here, so that prices print as typed."""
        template = Text(_BARE_DOLLAR.sub("$$", source), source.place)
        scope = Scope({}, (0, 0))
        return self._studio.resolver.words(template, scope, Use("rulebook"), "", self._to_markup)

    def _to_markup(self, text: str) -> str:
        if re.search(r"[*_`\[\\&]", text):
            tokens = self._markdown.parseInline(text)[0].children or ()
            text = "".join(_TAGS.get(token.type, token.content) for token in tokens)
        return _DAGGER.sub(r"<b>\g<0></b>", text)

    def _figure(self, picture: re.Match[str], place: Place) -> Figure:
        caption, target, measures = picture.groups("")
        resolver, painter = self._studio.resolver, self._studio.painter
        kind, _, name = target.partition(":")
        width, height = _measures(measures, place)
        elements: Sequence[Element]
        if kind == "piece":
            name, _, side = name.partition("#")
            piece = resolver.piece(Text(name, place), side)
            elements, size = [piece], piece.box.size
            width = width or min(size[0] * _PIECE_SCALE, _LARGEST_PIECE)
        elif kind == "layout":
            if not (width and height):
                hint = f'write ![](layout:{name} "120x60"), in mm'
                raise Problem("bad-value", "a picture of a layout needs its size", place, hint)
            size = width, height
            elements = [self._layout(Text(name, place), size)]
        else:
            path = Text(unquote(target), place)
            path = self._studio.edition.overrides.pictures.get(path, path)
            size, width = painter.pictures.get(path).size, width or _IMAGE_WIDTH
            elements = [ImageElement(path, Box(0, 0, *size))]
        shown = Box(0, 0, width, height or width * size[1] / size[0])
        drawn = Figure(painter.marks(elements, owner="the rulebook"), size)
        words = self._words(Text(caption, place)) if caption else BLANK
        return Figure((drawn.at(shown),), shown.size, words)

    def _layout(self, name: Text, size: Size) -> Element:
        """Cut to its size, but for the outer half of a frame's line."""
        elements, frame = self._studio.resolver.layout(name, size), Box(0, 0, *size).grown(0.5)
        middles = [part.box.center for part in elements if not isinstance(part, GroupElement)]
        if any(x > frame.right or y > frame.bottom for x, y in middles):
            message = f"part of '{name}' lies outside {size[0]:g} × {size[1]:g} mm, and is cut off"
            hint = "give the size that the layout is drawn for, or put it in a group with a `view`"
            self._studio.report.warning("picture-cut-off", message, name.place, hint)
        return GroupElement(elements, clip=rectangle(frame))


def _measures(text: str, place: Place) -> Size:
    """From a picture's title: WIDTH or WIDTHxHEIGHT. Zero where it is not given."""
    if not text[:1].isdigit():
        return 0, 0
    try:
        width, height = [*(scalars.length(part, 1) for part in text.split("x", 1)), 0][:2]
    except ValueError:
        hint = 'write "40" or "40x30", in mm'
        raise Problem("bad-value", f"'{text}' is not a size", place, hint) from None
    return width, height
