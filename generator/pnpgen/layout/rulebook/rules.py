"""Markdown -> slices. Each paragraph, heading, cell and caption is one message to translate."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnpgen.content import scalars
from pnpgen.content.values import BLANK, Text
from pnpgen.diagnostics import Place, Problem
from pnpgen.geometry import Box, Size
from pnpgen.layout.designs import Studio
from pnpgen.layout.rulebook.blocks import Blocks, Figure
from pnpgen.layout.rulebook.flow import Slice
from pnpgen.resolve.elements import Element, ImageElement, TextStyle
from pnpgen.resolve.scope import Scope
from pnpgen.translate.messages import Use

_PICTURE = re.compile(r'\s*!\[([^\]]*)\]\(\s*<?([^")>]*?)>?(?:\s+"([^"]*)")?\s*\)\s*')
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HARD_BREAK = re.compile(r"(?: {2,}|\\)\n")
_BARE_DOLLAR = re.compile(r"\$(?=[\w$])")
_TAGS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
_PIECE_SCALE, _LARGEST_PIECE = 0.45, 80.0


class Rules:
    def __init__(self, studio: Studio, blocks: Blocks) -> None:
        self._studio, self._blocks = studio, blocks
        self._markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
        self._file = ""

    def slices(self, source: Text) -> list[Slice]:
        self._file = source.place.file
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
        return self._all(SyntaxTreeNode(self._markdown.parse(text)).children, self._blocks.column)

    def _all(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Slice]:
        slices: list[Slice] = []
        for node in nodes:
            with self._studio.report.catching():
                slices += self._block(node, max(width, 15))
        return slices

    def _block(self, node: SyntaxTreeNode, width: float) -> Iterator[Slice]:
        blocks = self._blocks
        match node.type:
            case "heading":
                yield blocks.heading(self._words(self._source(node.children[0])), int(node.tag[1]))
            case "paragraph":
                yield from self._set(*self._inline(node.children[0]), width, None)
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    shown = number if node.type == "ordered_list" else None
                    yield from blocks.list_item(shown, partial(self._all, item.children), width)
            case "blockquote":
                yield from blocks.callout(partial(self._all, node.children), width)
            case "table":
                yield from self._table(node, width)
            case "hr":
                yield Slice((), 0, wide=True, new_page=True)
            case _:  # code, which keeps its lines
                words = self._studio.edition.say(
                    Text(node.content.strip(), self._place(node)), Use("rulebook")
                )
                yield from blocks.callout(partial(blocks.text, words), width)

    def _table(self, table: SyntaxTreeNode, width: float) -> Iterator[Slice]:
        rows = [row.children for section in table.children for row in section.children]
        contents = [[self._inline(cell.children[0]) for cell in row] for row in rows]
        needs = []
        for column in zip(*contents, strict=True):
            widths = [
                [
                    sum(figure.size[0] + 3 for figure in figures) + w
                    for w in self._blocks.widths(text)
                ]
                for figures, text in column
            ]
            needs.append((max(least for least, _ in widths), max(natural for _, natural in widths)))
        aligns = [
            str(cell.attrs.get("style", "start")).removeprefix("text-align:") for cell in rows[0]
        ]
        cells = [[partial(self._set, *content) for content in row] for row in contents]
        return self._blocks.table(cells, needs, aligns, width)

    def _set(
        self, figures: list[Figure], text: Text, width: float, style: TextStyle | None
    ) -> list[Slice]:
        if len(figures) == 1 and text:
            return [self._blocks.beside(figures[0], text, width, style)]
        row = [self._blocks.figures(figures, width)] if figures else []
        return row + self._blocks.text(text, width, style)

    def _inline(self, node: SyntaxTreeNode) -> tuple[list[Figure], Text]:
        """A paragraph's pictures, wherever in it they stand, and its words."""
        source = self._source(node)
        figures = [self._figure(*found, source.place) for found in _PICTURE.findall(source)]
        return figures, self._words(Text(_PICTURE.sub(" ", source).strip(), source.place))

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

    def _to_markup(self, markdown: str) -> str:
        if not re.search(r"[*_`\[\\&]", markdown):
            return markdown
        tokens = self._markdown.parseInline(markdown)[0].children or ()
        return "".join(_TAGS.get(token.type, token.content) for token in tokens)

    def _figure(self, caption: str, target: str, measures: str, place: Place) -> Figure:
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
            elements, size = resolver.layout(Text(name, place), (width, height)), (width, height)
        else:
            path = Text(unquote(target), place)
            path = self._studio.edition.overrides.pictures.get(path, path)
            size, width = painter.pictures.get(path).size, width or self._blocks.column / 2
            elements = [ImageElement(path, Box(0, 0, *size))]
        shown = Box(0, 0, width, height or width * size[1] / size[0])
        drawn = Figure(painter.marks(elements, owner="the rulebook"), size)
        words = self._words(Text(caption, place)) if caption else BLANK
        return Figure((drawn.at(shown),), shown.size, words)


def _measures(text: str, place: Place) -> Size:
    """From a picture's title: WIDTH or WIDTHxHEIGHT. Zero where it is not given."""
    if not text[:1].isdigit():
        return 0, 0
    try:
        width, height = [*(scalars.length(part, 1) for part in text.split("x", 1)), 0][:2]
    except ValueError:
        raise Problem(
            "bad-value", f"'{text}' is not a size", place, 'write "40" or "40x30", in mm'
        ) from None
    return width, height
