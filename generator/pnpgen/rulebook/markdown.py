"""Reads rules.md into blocks, and warns of whatever will not print as it was meant.

A passage's text is its message in the catalogues, so stored ones depend on how it is cut out.
"""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from pnpgen import limits
from pnpgen.content.model import Game
from pnpgen.diagnostics import Place, Report, excerpt
from pnpgen.files.values import Text
from pnpgen.rulebook import html
from pnpgen.rulebook.inline import Dialect, Inline, PictureLink

_KEY = r"[\w-]+:(?:[ \t].*)?\n"
_FRONT_MATTER = re.compile(
    rf"---[ \t]*\n(?:#.*\n)*{_KEY}(?:{_KEY}|(?:[ \t#]|- ).*\n|\n)*?(?:---|\.\.\.)[ \t]*$"
    r"|\+\+\+\n(?:.*\n)*?\+\+\+$",
    re.MULTILINE,
)
# After a backslash and in code, there are no comments or pictures.
_VERBATIM = r"\\.|(?P<ticks>`+)(?!`)(?:(?!\n\s*\n).)*?(?<!`)(?P=ticks)(?!`)|`+"
_FENCE = r"^[ \t>]*(?P<fence>```+(?=[^`\n]*$)|~~~+).*?\n[ \t>]*(?P=fence)"
_COMMENT = re.compile(rf"{_FENCE}|{_VERBATIM}|(?P<comment><!--.*?-->)", re.DOTALL | re.MULTILINE)
_PICTURE = re.compile(
    rf"{_VERBATIM}|\s*!\[(?P<caption>[^\]]*)\]"
    r'\(\s*<?(?P<target>[^"()>]*?)>?(?:\s+"(?P<title>[^"]*)")?\s*\)\s*'
)
_HARD_BREAK = re.compile(r"(?: {2,}|\\)\n")
_BAR = re.compile(r"(?<!\\)\|")
_TASK = re.compile(r"\[([ xX])\](?: +|$)")
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]*>(?:(?!</?h\d).)*</h\1>", re.IGNORECASE)
_NEW_PAGE = ("\\newpage", "\\pagebreak", "\\clearpage", "\\page")
_REMARK = re.compile(r"[\s>]*\[.*\]:\s*(?:#|<>)(?:\s|$)")  # as in `[//]: # (a comment)`
_ADDRESS = re.compile(r"\]:\s*<?(#|\S*[/.:]\S)")  # which `[Action]: Draw` lacks


class Passage(NamedTuple):
    """A paragraph, a heading's words or a cell."""

    text: Text
    pictures: tuple[PictureLink, ...]  # taken out of the text; their captions are still Markdown
    has_words: bool
    align: str = ""
    is_task: bool = False


class Heading(NamedTuple):
    level: int
    words: Passage


class ListItem(NamedTuple):
    blocks: list["Block"]
    is_done: bool | None  # if it is a task


class ItemList(NamedTuple):
    first_number: int | None
    items: list[ListItem]


class Quotation(NamedTuple):
    blocks: list["Block"]


class PipeTable(NamedTuple):
    rows: list[list[Passage]]
    aligns: list[str]


class Code(NamedTuple):
    text: Text


class NewPage:
    pass


Block: TypeAlias = Passage | Heading | ItemList | Quotation | PipeTable | Code | NewPage


class Manuscript:
    def __init__(self, source: Text, game: Game, report: Report) -> None:
        self._file, self._report = source.place.file, report
        self._dialect = Dialect(game.icons, game.styles)
        text = self._without_comments(self._without_front_matter(re.sub("\r\n?", "\n", source)))
        self._lines = text.split("\n")
        tokens = self._dialect.parse(text, self._dialect.env)
        if any(token.level > 2 * limits.DEPTH + 1 for token in tokens):
            raise limits.exceeded(limits.DEPTH, "a list or a quotation", source.place)
        inner = list(_inner(tokens))
        self._number_footnotes(inner)
        self._check_definitions({token.meta.get("label") for token in inner})
        self._aligns: list[str] = []  # of the HTML blocks that are open
        self.blocks = self._blocks(SyntaxTreeNode(tokens).children)

    def inline(self, text: Text, is_task: bool = False) -> Inline:
        """A passage's text, or its translation, ready to be set."""
        box = _TASK.match(text) if is_task else None
        inline = self._dialect.read(text[box.end() if box else 0 :])
        self._report.extend(doubt._replace(place=text.place) for doubt in inline.doubts)
        return inline

    def _without_front_matter(self, text: str) -> str:
        if not (found := _FRONT_MATTER.match(text)):
            return text
        hint = "the book's title is its first `# heading`, or else the game's"
        self._report.note("front-matter", "the front matter is not printed", self._at(0), hint)
        return "\n" * found[0].count("\n") + text[found.end() :]

    def _without_comments(self, text: str) -> str:
        """Their lines stay, so that the lines after them keep their numbers."""
        if "<!--" not in text:
            return text
        indented = [
            range(*token.map)
            for token in self._dialect.parse(text)
            if token.type == "code_block" and token.map and token.content.lstrip()[:4] != "<!--"
        ]

        def emptied(found: re.Match[str]) -> str:
            if not found["comment"]:
                return found[0]
            before = text[: found.start()]
            line, length = before.count("\n"), found[0].count("\n")
            if any(line in code for code in indented):
                return found[0]
            if before.rpartition("\n")[2].strip(" \t>") and re.search(r"\n\s*\n", found[0]):
                message = f"all from this <!-- to the --> in line {line + length + 1} is left out"
                self._refuse(message, line, "start a long comment on a new line; `<!--` prints")
            return "\n" * length

        return _COMMENT.sub(emptied, text)

    def _number_footnotes(self, tokens: Sequence[Token]) -> None:
        marks, texts = (
            dict.fromkeys(token.content.casefold() for token in tokens if token.type == kind)
            for kind in ("footnote", "footnote_text")
        )
        labels = (label for label in marks | texts if label in texts)
        self._dialect.footnotes = {label: number for number, label in enumerate(labels, 1)}

    def _check_definitions(self, used: Container[object]) -> None:
        env = self._dialect.env
        unused = [entry for label, entry in env["references"].items() if label not in used]
        for line in sorted(entry["map"][0] for entry in (*unused, *env.get("duplicate_refs", ()))):
            if not _REMARK.match(typed := self._lines[line]):
                message = f"{excerpt(typed)} defines a link that is never used, and is not printed"
                tell = self._warn if _ADDRESS.search(typed) else self._refuse
                tell(message, line, "to print it, write \\[ for its first bracket")

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> list[Block]:
        return [block for node in nodes for block in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield Heading(int(node.tag[1]), self._passage(node))
            case "paragraph":
                yield from self._paragraph(node)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield ItemList(first, [self._item(item) for item in node.children])
            case "blockquote":
                yield Quotation(self._blocks(node.children))
            case "table":
                yield self._table(node)
            case "hr":
                yield NewPage()
            case _:
                yield self._code(node)

    def _paragraph(self, node: SyntaxTreeNode) -> Iterator[Block]:
        """Its HTML may align it and those after it, make it a heading, or break the page."""
        passage, align, breaks_after = self._passage(node), None, False
        if passage.text in _NEW_PAGE:
            yield NewPage()
            return
        for token in self._dialect.tokens(passage.text):
            if not (tag := token.meta.get("tag")):
                if align is None and token.content.strip():
                    align = "".join(self._aligns[-1:])
                continue
            if tag.breaks_page and align is None:
                yield NewPage()
            breaks_after |= tag.breaks_page and align is not None
            if tag.name in html.ALIGNED and tag.closes:
                del self._aligns[-1:]
            elif tag.name in html.ALIGNED:
                self._aligns.append(tag.align or "".join(self._aligns[-1:]))
        if heading := _HTML_HEADING.fullmatch(passage.text):
            yield Heading(int(heading[1]), passage)
        elif passage.has_words or passage.pictures or self.inline(passage.text).pictures:
            yield passage._replace(align=align or "")
        if breaks_after:
            yield NewPage()

    def _item(self, node: SyntaxTreeNode) -> ListItem:
        blocks = self._blocks(node.children)
        if blocks and isinstance(first := blocks[0], Passage) and (box := _TASK.match(first.text)):
            return ListItem([first._replace(is_task=True), *blocks[1:]], box[1] != " ")
        return ListItem(blocks, None)

    def _table(self, node: SyntaxTreeNode) -> PipeTable:
        rows = [row for section in node.children for row in section.children]
        for row in rows[1:]:
            line = _line_of(row)
            cells = _BAR.split(self._lines[line].lstrip(" \t>").removeprefix("|"))
            if extra := "|".join(cells[len(row.children) :]).strip(" \t|"):
                message = f"{excerpt(extra)} lies past the table's last column, and is left out"
                self._refuse(message, line, "write \\| for a bar inside a cell, or add a column")
        styles = (str(cell.attrs.get("style", "start")) for cell in rows[0].children)
        aligns = [style.removeprefix("text-align:") for style in styles]
        return PipeTable([list(map(self._passage, row.children)) for row in rows], aligns)

    def _code(self, node: SyntaxTreeNode) -> Code:
        first, after = node.map or (0, 0)
        if node.type == "fence" and after - first < len(node.content.splitlines()) + 2:
            message = f"this {node.markup} is never closed, so what follows prints as typed"
            self._refuse(message, first, f"end the code with a line of {node.markup}")
        return Code(Text(node.content.strip(), self._at(first)))

    def _passage(self, node: SyntaxTreeNode) -> Passage:
        pictures = []

        def taken_out(found: re.Match[str]) -> str:
            if found["target"] is None:
                return found[0]
            pictures.append(PictureLink(found["target"], found["caption"], found["title"] or ""))
            return " "

        source = re.sub(r"\s*\n\s*", " ", _HARD_BREAK.sub("<br>", node.children[0].content))
        text = Text(_PICTURE.sub(taken_out, source).strip(), self._at(_line_of(node)))
        inline = self._dialect.read(text)
        has_words = bool(inline.markup) or any(picture.caption for picture in inline.pictures)
        return Passage(text, tuple(pictures), has_words)

    def _at(self, line: int) -> Place:
        return Place(self._file, line + 1, 1)

    def _refuse(self, message: str, line: int, hint: str) -> None:
        self._report.error("markdown", message, self._at(line), hint)

    def _warn(self, message: str, line: int, hint: str) -> None:
        self._report.warning("markdown", message, self._at(line), hint)


def _inner(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _inner(token.children or ())


def _line_of(node: SyntaxTreeNode) -> int:
    while not node.map and node.parent and not node.parent.is_root:
        node = node.parent
    return node.map[0] if node.map else 0
