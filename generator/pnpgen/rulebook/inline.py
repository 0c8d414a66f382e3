"""The Markdown inside one paragraph -> the markup that the typesetter reads, and pictures."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pnpgen import limits
from pnpgen.diagnostics import Diagnostic, Severity, excerpt
from pnpgen.files.stock import PREFIX
from pnpgen.graphics.geometry import Size
from pnpgen.rulebook import html

FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\]")
_EMPHASIS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
_TAGS = _EMPHASIS | {"s_open": "<s>", "s_close": "</s>"}
_VERBATIM = re.compile(rf"<{PREFIX}[^<>\s/]+ ?/?>|\$\{{\s*=[^{{}}]*\}}")
_DAGGER = re.compile("[†‡]")  # in bold, so that it is not taken for a last letter t
_ALERT = re.compile(r"^\[!(\w+)\]")
_PRODUCT = re.compile(r"[\d)}]\*+[0-9A-Za-z($]|[A-Za-z]\*+[\d$]")
_ADDRESS = re.compile(r"https?://[^\s<$]+")
_LONG_RUN = re.compile(r"[^/]{20}(?=[^/]{8})")
_TAG_START = re.compile(r"<(?=\s*/?[^\W\d])|&(?=[lg]t;)")
_ESCAPE = "to print it so, put a \\ before its first sign"
# What is left over when Markdown is mistyped or of another dialect, each with a hint.
_LEFTOVERS = {
    r"~~[^~\s][^~]*~~": "put no space just inside the ~~, and call no icon `s`",
    r"(?<![\w*])\*\* ?[^*\s][^*]*\*\*": "put no space just inside the **",
    r"==[^=\s][^=]*==": "write **bold** or *italic*",
    r"!\[.*?\](?:\[.*?\]|\])?": 'write ![caption](file "size"), or define `[name]: file`',
    r"\[[^\[\]]*[a-z] [^\[\]]*\]\[[^\[\]]*\]": "add its address on a line: `[name]: https://...`",
    r"\[[^\[\]]*\]\([^)]*[./#][^)]*\)": "write %20 for each space in the address",
    r"\{(?:[#.][A-Za-z]|: |\s*(?:width|height)=)[^{}]*\}": 'remove it; a size is ![](file "40")',
    r"\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]": "remove it; the PDF has a bookmark for each section",
    r"^(?:#{2,6}\w|#[^\W\d])\S*": "a heading needs a space after its #",
    r"\| *:?-{2,}:? *\|": "a table needs as many cells in its row of dashes as in its head",
    r"<!--": "end the comment with -->",
    r"^:::+ ?\w*": "start each line of a panel with >",
}


class PictureLink(NamedTuple):
    target: str
    caption: str = ""
    title: str = ""
    size: Size = (0, 0)  # as HTML gives it; zero where it does not


class Inline(NamedTuple):
    """What one paragraph, heading or cell comes to."""

    markup: str
    pictures: list[PictureLink]  # with their captions as markup
    doubts: list[Diagnostic]


class Dialect(MarkdownIt):
    """CommonMark with tables, footnotes and ~~. HTML is only inline, as icons look like it."""

    def __init__(self, icons: Container[str], styles: Container[str]) -> None:
        # The parser drops what is nested deeper than it is allowed. A list takes two levels.
        options = {"html": False, "store_labels": True, "maxNesting": 2 * limits.DEPTH + 4}
        super().__init__("commonmark", options)
        self.enable("table").disable("text_join")
        if "s" not in icons:  # or <s> would be that icon
            self.enable("strikethrough")
        self.block.ruler.before("reference", "footnote", _footnote_text)
        self.inline.ruler.before("link", "footnote", _footnote_mark)
        self.inline.ruler.before("autolink", "verbatim", _verbatim)
        self.inline.ruler.after("autolink", "tag", self._tag)
        self._icons, self._styles = icons, styles
        self.env: dict[str, Any] = {"references": {}}
        self.footnotes: dict[str, int] = {}  # the number of each

    def normalizeLink(self, url: str) -> str:
        return url  # it is for people to read

    def validateLink(self, url: str) -> bool:
        return True

    def tokens(self, text: str) -> list[Token]:
        return self.parseInline(text, self.env)[0].children or []

    def read(self, text: str) -> Inline:
        writer = _MarkupWriter(self.footnotes)
        markup = writer.markup(self.tokens(_ALERT.sub(lambda a: f"**{a[1].title()}:**", text)))
        return Inline(markup, writer.pictures, writer.doubts)

    def _tag(self, state: StateInline, silent: bool) -> bool:
        tag = html.tag_at(state.src, state.pos, state.posMax)
        if not tag:
            return False
        name = tag.source.strip("</ >")
        if name in self._icons or (name in self._styles and tag.name in html.STYLABLE):
            return False
        if tag.name not in html.KNOWN and not tag.attributes:
            return False  # the typesetter warns of it, and suggests an icon
        if not silent:
            state.push("tag", "", 0).meta = {"tag": tag}
        state.pos += len(tag.source)
        return True


def _verbatim(state: StateInline, silent: bool) -> bool:
    """To Markdown, a stock icon would be an address, and an expression's `*` emphasis."""
    if not (found := _VERBATIM.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("verbatim", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _footnote_text(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """It is a paragraph, though one of a single word looks like a link's definition."""
    is_note = FOOTNOTE.match(state.src, state.bMarks[line] + state.tShift[line])
    return bool(is_note) and paragraph(state, line, end, silent)


def _footnote_mark(state: StateInline, silent: bool) -> bool:
    if not (found := FOOTNOTE.match(state.src, state.pos, state.posMax)):
        return False
    defines = state.src.startswith(":", found.end()) and bool(FOOTNOTE.match(state.src))
    if not silent:
        state.push("footnote_text" if defines else "footnote", "", 0).content = found[1]
    state.pos = found.end() + defines
    return True


def literal(text: str) -> str:
    """So that the typesetter finds no tag in it."""
    return _TAG_START.sub("\\g<0>\N{WORD JOINER}", text)


class _OpenTag(NamedTuple):
    name: str
    start: int  # of its words, among the parts
    address: str


class _MarkupWriter:
    def __init__(self, footnotes: dict[str, int]) -> None:
        self._footnotes = footnotes
        self.pictures: list[PictureLink] = []
        self.doubts: list[Diagnostic] = []
        self._parts: list[str] = []
        self._open: list[_OpenTag] = []
        self._numbers: list[int | None] = []  # the last one in each open HTML list

    def markup(self, tokens: Sequence[Token]) -> str:
        for token in _with_products(tokens):
            self._parts.append(self._token(token))
        while self._open:
            self._parts.append(self._close(self._open[-1].name))
        typed = "".join(token.content if token.type == "text" else "_" for token in tokens)
        for pattern, hint in _LEFTOVERS.items():
            if found := re.search(pattern, typed):
                self._doubt(f"{excerpt(found[0])} would print as typed", f"{hint}; {_ESCAPE}")
        lines = (line.strip(" ") for line in "".join(self._parts).split("\n"))
        text = _ADDRESS.sub(_breakable, "<br>".join(filter(None, lines)))
        return _DAGGER.sub(r"<b>\g<0></b>", text)

    def _token(self, token: Token) -> str:
        match token.type:
            case "code_inline":
                return literal(token.content)
            case "text_special":  # an escape or an entity
                return token.content.replace("<", "<\N{WORD JOINER}")
            case "softbreak" | "hardbreak":
                return "<br>"
            case "link_open":
                return self._start("a", _joined(token.attrs.get("title"), token.attrs["href"]))
            case "link_close":
                return self._close("a")
            case "image":
                caption = _MarkupWriter(self._footnotes).markup(token.children or ())
                target, title = (str(token.attrs.get(key, "")) for key in ("src", "title"))
                return self._picture(PictureLink(target, caption, title))
            case "footnote" | "footnote_text":
                return self._footnote(token)
            case "tag":
                return self._tag(token.meta["tag"])
        return _TAGS.get(token.type, token.content)

    def _footnote(self, token: Token) -> str:
        label = token.content
        if (number := self._footnotes.get(label.casefold())) is None:
            self._doubt(f"the footnote [^{label}] has no text", f"add a line `[^{label}]: ...`")
            return f"[^{label}]"
        mark = f"<sup>{number}</sup>"
        return mark if token.type == "footnote" else f"\n{mark}"

    def _picture(self, picture: PictureLink) -> str:
        if re.match(r"(?:https?:)?//|data:|$", picture.target):
            message = f"the picture {excerpt(picture.target)} is not a file, and is left out"
            self._doubt(message, "save it in the game's folder, and name that file")
            return picture.caption
        self.pictures.append(picture)
        return " "

    def _tag(self, tag: html.Tag) -> str:
        name, given = tag.name, tag.attributes
        if name == "img":
            size = tag.length("width"), tag.length("height")
            picture = PictureLink(given.get("src", ""), given.get("alt", ""), size=size)
            return "" if tag.closes else self._picture(picture)
        if name not in html.KNOWN:
            self._doubt(
                f"{excerpt(tag.source)} would print as typed", "paper cannot show it; remove it"
            )
            return tag.source
        if name not in html.MARKUP:
            return self._close(name) if tag.closes else self._start(name, given.get("href", ""))
        if name in ("ul", "ol"):
            start = given.get("start", "")
            before = int(start) - 1 if start.isdecimal() and len(start) < 10 else 0
            inner = [] if tag.closes else [before if name == "ol" else None]
            self._numbers = self._numbers[: -1 if tag.closes else None] + inner
        if tag.closes:
            return html.MARKUP[name][1]
        if name == "li":
            return self._list_item()
        if name == "table":
            self._doubt("an HTML table would lose its columns", "write it as a pipe table")
        elif tag.is_styled:
            message = f"the words in {excerpt(tag.source)} print without that style"
            self._doubt(message, "name a style in game.yaml, and write <name>...</name>", "warning")
        return html.MARKUP[name][0]

    def _list_item(self) -> str:
        if not self._numbers or (last := self._numbers[-1]) is None:
            return "\n• "
        self._numbers[-1] = last + 1
        return f"\n{last + 1}. "

    def _start(self, name: str, address: str) -> str:
        self._open.append(_OpenTag(name, len(self._parts), address))
        return ""

    def _close(self, name: str) -> str:
        if not self._open or self._open[-1].name != name:
            return ""
        tag = self._open.pop()
        if name == "a":
            return _after_link("".join(self._parts[tag.start :]), tag.address)
        del self._parts[tag.start :]
        self._doubt(f"<{name}> is left out", "fonts and colours are set in game.yaml", "warning")
        return ""

    def _doubt(self, message: str, hint: str, severity: Severity = "error") -> None:
        self.doubts.append(Diagnostic(severity, "markdown", message, hint=hint))


def _breakable(address: re.Match[str]) -> str:
    """A hyphen at the end of a line would be taken for a part of it."""
    return _LONG_RUN.sub("\\g<0>\N{ZERO WIDTH SPACE}", address[0])


def _joined(title: object, address: object) -> str:
    """A place in the same book has no address on paper."""
    shown = "" if str(address).startswith("#") else address
    return ": ".join(str(part) for part in (title, shown) if part)


def _after_link(words: str, address: str) -> str:
    address = _joined("", address.removeprefix("mailto:"))
    said = re.sub("</?[bisu]>", "", words).strip().rstrip("/")
    whole = address.rstrip("/")
    if not address or said in (whole, whole.split("://", 1)[-1]):
        return ""
    return f" ({address})" if said else address


def _with_products(tokens: Sequence[Token]) -> Iterator[Token]:
    """In `2*3*4`, the stars are signs of multiplication, and not of emphasis."""
    is_sign: list[bool] = []  # for each emphasis that is open
    tokens = [token for token in tokens if token.content or token.type != "text"]
    for index, token in enumerate(tokens):
        if token.type in _EMPHASIS and token.nesting > 0:
            before = tokens[index - 1].content[-1:] if index else ""
            around = before + token.markup + tokens[index + 1].content[:1]
            is_sign.append(bool(_PRODUCT.fullmatch(around)))
        if token.type in _EMPHASIS and (is_sign[-1] if token.nesting > 0 else is_sign.pop()):
            yield Token("text", "", 0, content=token.markup)
        else:
            yield token
