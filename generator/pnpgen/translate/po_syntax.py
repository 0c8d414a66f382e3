"""Reads PO, by polib. gettext is free with white space and polib is not, so it is respelled."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from pnpgen.diagnostics import Place, Problem

if TYPE_CHECKING:
    import polib

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<string>"(?:[^"\\]|\\.)*")
      | (?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d+\s*\])?)
      | \#(?P<prefix>~\s*\||[~|])
      | \#(?P<comment>.*)
      | (?P<stray>\S)
    )""",
    re.VERBOSE,
)
_QUOTING = 'each text stands in "double quotes", with \\" for a quote inside it'


class Token(NamedTuple):
    """A comment, or a string with its keyword."""

    text: str  # as a line for polib
    line: int
    start: int
    end: int

    def moved(self, by: int) -> "Token":
        return self._replace(start=self.start + by, end=self.end + by)


class _Lines(str):
    """polib would also end a line at U+2028 and its like, which a text may hold."""

    def splitlines(self, keepends: object = False) -> list[str]:
        return self.split("\n")


def parse_po(text: str, file: str = "") -> tuple["polib.POFile", list[list[Token]]]:
    """With the tokens of each entry, whose `linenum` is that of its msgstr."""
    import polib

    tokens = list(_tokens(text, file))
    lines = _Lines("\n".join(token.text for token in tokens) + "\n")
    try:
        po = polib.pofile(lines, encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError) as error:
        found = re.search(r"line (\d+)", str(error))
        place = Place(file, tokens[int(found[1]) - 1].line if found else 1, 1)
        hint = "each entry is a msgid and then a msgstr"
        raise Problem("po-syntax", "this line is out of place", place, hint) from None
    starts = [max(entry.linenum or 1, 1) - 1 for entry in po]
    by_entry = [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]
    for entry, own in zip(po, by_entry, strict=True):
        while own[-1].text.startswith("#") and not own[-1].text.startswith("#~") and own[1:]:
            own.pop()  # a comment at the file's end is no entry's
        msgstrs = (token.line for token in own if token.text.startswith(("msgstr", "#~ msgstr")))
        entry.linenum = next(msgstrs, own[-1].line)
    return po, by_entry


def _tokens(text: str, file: str) -> Iterator[Token]:
    keyword: Token | None = None  # which waits for its string
    at = 0
    for number, line in enumerate(text.split("\n"), 1):
        prefix, start = "", None  # of an obsolete entry, or of a previous source
        for found in _TOKEN.finditer(line.rstrip()):
            end = at + found.end()
            start = end - len(found[0].lstrip()) if start is None else start
            if found["prefix"]:
                prefix = "#~ " if found["prefix"] == "~" else "#| "
                continue
            if found["string"]:
                head = keyword or Token(prefix, number, start, end)
                yield Token(head.text + found["string"], head.line, head.start, end)
                keyword = None
            elif found["stray"] or keyword or re.search(r"\d\d", found["keyword"] or ""):
                raise _not_po(Place(file, keyword.line if keyword else number, 1))
            elif found["keyword"]:
                keyword = Token(f"{prefix}{''.join(found['keyword'].split())} ", number, start, end)
            elif comment := _comment(found["comment"]):
                yield Token(comment, number, start, end)
            start = None
        at += len(line) + 1
    if keyword:
        raise _not_po(Place(file, keyword.line, 1))


def _comment(text: str) -> str:
    """From what follows the `#`. Blank if it says nothing."""
    sign, rest = text[:1], text[1:].removeprefix(" ")
    if sign in (",", "!"):
        parts = re.split(r",|(?<![^\s,])(fuzzy)(?![^\s,])", rest)  # a space parts flags too
        sign, rest = ",", ", ".join(part.strip() for part in parts if part and part.strip())
    if sign in (",", ".", ":"):
        return rest and f"#{sign} {rest}"
    return f"#{text}" if sign in ("", " ", "#") else f"# {text}"


def _not_po(place: Place) -> Problem:
    return Problem("po-syntax", "this is not a PO line", place, _QUOTING)
