"""The tags inside a text. All else prints as typed."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pnpgen.files.stock import PREFIX
from pnpgen.graphics.paints import Paint

TAG = re.compile(r"<(/?)(icon:[^<>\s/]*|[^\W\d][\w-]*) ?/?>")
ICON = "\N{OBJECT REPLACEMENT CHARACTER}"
NO_BREAK = "&nbsp;"
_HALF_A_TAG = re.compile(r"<(?:/\w+|b|i|br)(?=[\s<]|$)|<\s+/?(?:b|i|br)\s*>", re.IGNORECASE)
# HTML's and Pango's, of which only the words can print.
FOREIGN_TAG = re.compile(r"</?(span|font)(?:\s+[\w-]+=[^<>]*)?>", re.IGNORECASE)
UNFINISHED_TAG = re.compile(r"<([bi])(\w[^<>]*</\1>)")  # as in `<bImp</b>`
_SYNONYMS = {"strong": "b", "em": "i"}

Changes = tuple[tuple[str, Any], ...]  # to a Look
_RESERVED = ("b", "i", "br")  # an author's icon or style wins over the other tags
_BLOCKS = ("li", "hr")
_BUILT_IN: dict[str, Changes] = {
    "u": (("underline", True),),
    "s": (("strike", True),),
    "sup": (("shift", 1),),
    "sub": (("shift", -1),),
}
TAG_NAMES = (*_RESERVED, *_BUILT_IN, *_BLOCKS)
# For a workbook's cells, in a game that has taken the usual name.
SPARE_NAMES = {name: f"cell-{name}" for name in _BUILT_IN}
_BUILT_IN |= {spare: _BUILT_IN[name] for name, spare in SPARE_NAMES.items()}


class Look(NamedTuple):
    """How some words differ from the rest of their text. None is no difference."""

    font: str | None = None
    scale: float = 1  # of the text's size, so that all shrinks together
    weight: float | None = None
    italic: bool | None = None
    caps: bool | None = None
    letter_spacing: float | None = None
    color: Paint | None = None
    background: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float | None = None
    align: str | None = None  # of a paragraph that starts with them
    underline: bool = False
    strike: bool = False
    shift: int = 0  # 1 is raised, and -1 lowered


PLAIN = Look()


class Span(NamedTuple):
    text: str  # a line break is "\n", and an icon is ICON
    bold: bool = False
    italic: bool = False
    icon: str = ""  # the game's name for it, or icon:NAME
    level: int = 0  # odd for right-to-left
    look: Look = PLAIN
    block: str = ""  # li, /li or hr, and then it has no text
    stretch: float = 1  # of an icon: its width, in heights
    is_padding: bool = False  # the room at one end of a background; its text is ICON


def can_name_icon(name: str) -> bool:
    tag = TAG.fullmatch(f"<{name}>")
    return tag is not None and tag[2] == name and name.lower() not in _RESERVED and ":" not in name


def is_tag(name: str, own: Collection[str]) -> bool:
    """`own` holds the game's icons and styles."""
    return name in own or name in _BUILT_IN or name.lower() in TAG_NAMES or name.startswith(PREFIX)


def parse(
    text: str, icons: Collection[str], styles: Mapping[str, Changes] | None = None
) -> tuple[list[Span], list[str]]:
    """The spans, and whatever looks like a mistyped tag."""
    text, mended = _mended(text, {*icons, *(styles or ())}) if "</" in text else (text, [])
    reader, start = _Reader(text, icons, styles or {}), 0
    for tag in TAG.finditer(text):
        reader.add(text[start : tag.start()])
        start = tag.end()
        if not reader.takes(tag):
            reader.doubts.append(tag[0])
            reader.add(tag[0])
    reader.add(text[start:])
    unclosed = [f"<{name}>" for name in "bi" if reader.depth[name]]
    return reader.spans, [*mended, *reader.doubts, *unclosed]


def _mended(text: str, own: Collection[str]) -> tuple[str, list[str]]:
    """With what other programs write, or a slip that can mean only one thing, in our markup."""
    foreign = [tag[0] for tag in FOREIGN_TAG.finditer(text) if tag[1] not in own and "=" in tag[0]]
    mended = [*foreign, *(tag[0] for tag in UNFINISHED_TAG.finditer(text))]
    text = FOREIGN_TAG.sub(lambda tag: tag[0] if tag[1] in own else "", text)
    for theirs, ours in _SYNONYMS.items():
        if theirs not in own and f"{theirs}>" in text.casefold():
            text = re.sub(rf"(?i)<(/?){theirs}>", rf"<\1{ours}>", text)
    return UNFINISHED_TAG.sub(r"<\1>\2", text), mended


class _Reader:
    def __init__(self, text: str, icons: Collection[str], styles: Mapping[str, Changes]) -> None:
        self._icons, self._styles = icons, styles
        self._last_closed = {self._name(tag): tag.start() for tag in TAG.finditer(text) if tag[1]}
        self._open: list[str] = []
        self._look = PLAIN
        self.spans: list[Span] = []
        self.doubts = _HALF_A_TAG.findall(TAG.sub("", text))
        self.depth = {"b": 0, "i": 0}

    def add(self, words: str, icon: str = "", block: str = "") -> None:
        words = words.replace("&lt;", "<").replace("&gt;", ">").replace(NO_BREAK, "\xa0")
        if words or block:
            bold, italic = self.depth["b"] > 0, self.depth["i"] > 0
            self.spans.append(Span(words, bold, italic, icon, 0, self._look, block))

    def takes(self, tag: re.Match[str]) -> bool:
        closing, name = bool(tag[1]), self._name(tag)
        if name in self.depth and (self.depth[name] or not closing):
            self.depth[name] += -1 if closing else 1
        elif name == "br":
            self.add("\n")
        elif name in _RESERVED or (closing and name in self._icons):
            return False
        elif name == PREFIX:  # its name was a blank field
            pass
        elif name in self._icons or (name.startswith(PREFIX) and not closing):
            own = name.removeprefix(PREFIX)
            self.add(ICON, own if own in self._icons else name)
        elif name in self._styles or name in _BUILT_IN:
            return self._restyle(name, closing, tag.start())
        elif name in _BLOCKS and tag[1] + name != "/hr":
            self.add("", block=tag[1] + name)
        else:
            return False
        return True

    def _name(self, tag: re.Match[str]) -> str:
        name, folded = tag[2], tag[2].lower()
        is_own = name in self._icons or name in self._styles
        return folded if folded in _RESERVED or (folded in TAG_NAMES and not is_own) else name

    def _restyle(self, name: str, closing: bool, at: int) -> bool:
        """One that is never closed may be no tag at all, as in `Say <name> aloud`."""
        if closing and name in self._open:
            self._pad(name)
            del self._open[-1 - self._open[::-1].index(name)]
        elif not closing and self._last_closed.get(name, -1) > at:
            self._open.append(name)
        else:
            return False
        changes = (self._styles[n] if n in self._styles else _BUILT_IN[n] for n in self._open)
        self._look = Look(**{key: value for pairs in changes for key, value in pairs})
        if not closing:
            self._pad(name)
        return True

    def _pad(self, name: str) -> None:
        if dict(self._styles.get(name, ())).get("background"):
            self.spans.append(Span(ICON, look=self._look, is_padding=True))
