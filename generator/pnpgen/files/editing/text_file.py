"""A file as its readers see it, and the way back from a change in that text to the file's bytes."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from pnpgen.diagnostics import NOWHERE, Place, Problem
from pnpgen.files.decoding import FENCE, SAVE_AS_UTF8, decoded, unfenced

_SAVE_AS_UTF8 = f"{SAVE_AS_UTF8}, and try again"


class Splice(NamedTuple):
    """What takes the place of `text[start:end]`: new text, or a copy of the file's own."""

    start: int
    end: int
    new: str | slice = ""


def cannot_edit(message: str, hint: str, place: Place = NOWHERE) -> Problem:
    return Problem("cannot-edit", message, place, hint)


def applied(text: str, splices: Iterable[Splice]) -> str:
    parts, done = [], 0
    for start, end, new in _in_order(splices):
        parts += [text[done:start], new if isinstance(new, str) else text[new]]
        done = end
    return "".join(parts) + text[done:]


def _in_order(splices: Iterable[Splice]) -> list[Splice]:
    return sorted(splices, key=lambda splice: (splice.start, splice.end))


def _codec_for_parts(encoding: str, data: bytes) -> str:
    """One that puts no byte-order mark before each part, and does not hold a file to ASCII."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(b"\xff") else "-be")
    is_ascii = data.isascii() and not encoding.startswith("utf")
    return "utf-8" if is_ascii or encoding == "utf-8-sig" else encoding


class TextFile:
    """`text` is what `decode` gives: no byte-order mark, and `\\n` for every line end."""

    def __init__(self, data: bytes, *, is_prose: bool = False) -> None:
        """In prose, a fence of backticks is part of the text."""
        self.data, self._is_prose = data, is_prose
        text, encoding = decoded(data, NOWHERE)
        self.text = text if is_prose else unfenced(text)
        self.encoding = _codec_for_parts(encoding, data)
        self._letters = data.decode(self.encoding)  # with its mark and its own line ends
        self._marks = len(self._letters) - len(self._letters.lstrip("\ufeff"))
        fence = None if is_prose else FENCE.match(text)
        self._fence = range(fence.end(1), fence.end()) if fence else range(0)

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """Splices at one spot keep their order."""
        splices = _in_order(splices)
        copies = [new for _, _, new in splices if isinstance(new, slice)]
        spots = {spot for splice in splices for spot in (splice.start, splice.end)}
        byte = self._bytes_at(spots.union(*((copy.start, copy.stop) for copy in copies)))
        parts, done = [], 0
        for start, end, new in splices:
            parts.append(self.data[done : byte[start]])
            if isinstance(new, slice):
                parts.append(self.data[byte[new.start] : byte[new.stop]])
            else:
                parts.append(self._encoded(new))
            done = byte[end]
        data = b"".join(parts) + self.data[done:]
        if TextFile(data, is_prose=self._is_prose).text != applied(self.text, splices):
            message = "this file does not say its encoding, and would be misread after this change"
            raise Problem("encoding", message, NOWHERE, _SAVE_AS_UTF8)
        return data

    def _encoded(self, text: str) -> bytes:
        try:
            return text.replace("\n", self._line_end).encode(self.encoding)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            shown = f"'{letter}'" if letter.isprintable() else f"U+{ord(letter):04X}"
            message = f"this file's encoding, {self.encoding}, has no {shown}"
            hint = "leave it out" if self.encoding.startswith("utf") else _SAVE_AS_UTF8
            raise Problem("encoding", message, NOWHERE, hint) from None

    @cached_property
    def _line_end(self) -> str:
        """That of the first line, since Excel puts another kind inside cells."""
        found = re.search("\r\n|\r|\n", self._letters)
        return found[0] if found else "\n"

    def _bytes_at(self, spots: Iterable[int]) -> dict[int, int]:
        pairs = re.finditer("\r\n", self._letters)
        doubled = [pair.start() - self._marks - number for number, pair in enumerate(pairs)]
        found, letter, byte = {}, 0, 0
        for spot in sorted(spots):
            at = spot + len(self._fence) * (spot >= self._fence.start)
            at += self._marks + bisect_left(doubled, at)
            byte += len(self._letters[letter:at].encode(self.encoding))
            found[spot], letter = byte, at
        return found
