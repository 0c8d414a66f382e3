"""The HTML that people write inside Markdown, and what each tag becomes on paper."""

import re
from html import unescape
from typing import NamedTuple

from pnpgen.graphics.geometry import MM_PER_INCH, MM_PER_PT

_ATTRIBUTE = r"""\s+([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+?)(?=\s|/?>|$)))"""
# An attribute needs its value, or `a<b and c>d` would be a tag.
_TAG = re.compile(rf"<(/?)([A-Za-z][\w-]*)((?:{_ATTRIBUTE}|\s+(?:open|controls))*)\s*/?>")
_LENGTH = re.compile(r"\s*(\d+(?:\.\d+)?)\s*(px|%|mm|cm|in|pt|)\s*")
_PX = MM_PER_INCH / 96
_MM_PER = {"": _PX, "px": _PX, "pt": MM_PER_PT, "mm": 1, "cm": 10, "in": MM_PER_INCH}
_COLUMN = 86.0  # what a percentage is of
_BREAK = re.compile(r"(?:page-)?break-(?:before|after)")

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
ALIGNED = ("p", "div", "center")
_BOLD_LINES = (*HEADINGS, "summary", "dt", "caption")
_LINES = (*ALIGNED, "details", "section", "blockquote", "figure", "figcaption", "pre", "hr")
_ROWS = ("ul", "ol", "li", "dl", "dd", "table", "tr")
_PLAIN = ("span", "font", "code", "kbd", "tt", "samp", "small", "big", "abbr", "nobr", "picture")
# Its tags' markup. A line starts anew at "\n".
MARKUP = {
    **dict.fromkeys(("b", "strong"), ("<b>", "</b>")),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), ("<i>", "</i>")),
    **dict.fromkeys(_BOLD_LINES, ("\n<b>", "</b>\n")),
    **dict.fromkeys((*_LINES, *_ROWS), ("\n", "\n")),
    **dict.fromkeys((*_PLAIN, "thead", "tbody", "tfoot", "mark"), ("", "")),
    **dict.fromkeys(("u", "ins"), ("<u>", "</u>")),
    **dict.fromkeys(("s", "del", "strike"), ("<s>", "</s>")),
    "sup": ("<sup>", "</sup>"),
    "sub": ("<sub>", "</sub>"),
    "br": ("<br>", "<br>"),
    "q": ("“", "”"),
    "td": (" ", " "),
    "th": (" <b>", "</b> "),
}
KNOWN = {*MARKUP, "a", "img", "style", "script"}
# A game's style of the same name wins over these.
STYLABLE = {*_PLAIN, "mark", "ins", "del", "strike", "cite", "var", "dfn", "em", "strong", "q"}


class Tag(NamedTuple):
    name: str
    closes: bool
    attributes: dict[str, str]
    source: str

    @property
    def style(self) -> dict[str, str]:
        rules = (rule.partition(":") for rule in self.attributes.get("style", "").split(";"))
        return {key.strip().lower(): value.strip().lower() for key, _, value in rules if value}

    @property
    def align(self) -> str:
        given = self.attributes.get("align", self.style.get("text-align", "")).lower()
        given = "center" if self.name == "center" else given
        return given if given in ("left", "center", "right") else ""

    @property
    def breaks_page(self) -> bool:
        asked = (value for key, value in self.style.items() if _BREAK.fullmatch(key))
        return self.name == "hr" or not {"always", "page"}.isdisjoint(asked)

    @property
    def is_styled(self) -> bool:
        """It asks for a look that the rulebook does not have."""
        styles = [key for key in self.style if key != "text-align" and not _BREAK.fullmatch(key)]
        return bool(styles) or self.name in ("mark", "font")

    def length(self, side: str) -> float:
        """Its width or height in mm; zero where it is not given."""
        found = _LENGTH.fullmatch(self.style.get(side) or self.attributes.get(side, ""))
        if not found or (found[2], side) == ("%", "height"):
            return 0
        return float(found[1]) * _MM_PER.get(found[2], _COLUMN / 100)


def tag_at(text: str, start: int, end: int) -> Tag | None:
    if not (found := _TAG.match(text, start, end)):
        return None
    pairs = re.findall(_ATTRIBUTE, found[3])
    attributes = {key.lower(): unescape("".join(values)) for key, *values in pairs}
    return Tag(found[2].lower(), bool(found[1]), attributes, found[0])
