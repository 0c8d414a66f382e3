"""Bytes -> text, for files that do not say what encoding they are in."""

import codecs
import re
from typing import NamedTuple

from pnpgen.diagnostics import Place, Problem, Report, excerpt

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
FENCE = re.compile(r"(\s*+)```\w*(?=\n)")  # of text pasted from a chat or a README
_SAMPLE = 20_000


class Decoded(NamedTuple):
    letters: str  # with their line ends, and any byte-order mark
    encoding: str
    guessed: bool


def decode(data: bytes, place: Place, report: Report) -> str:
    """Line ends become `\\n`. A guess at the encoding is reported."""
    letters, encoding, guessed = decoded(data, place)
    text = with_plain_line_ends(letters.lstrip("\ufeff").rstrip("\x1a"))
    if fence := FENCE.match(text):
        text = fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    if guessed:
        _report_guess(text, encoding, place, report)
    return text


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decoded(data: bytes, place: Place) -> Decoded:
    codec = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    guessed = None if codec else _unmarked_utf16(data[:_SAMPLE])
    try:
        text = data.decode(codec or guessed or "utf-8")
    except UnicodeDecodeError:
        if codec or guessed:
            message = "this UTF-16 text is damaged or cut short"
            raise Problem("encoding", message, place, "save it again, as UTF-8") from None
        from pnpgen.files.code_pages import guess

        text, guessed = guess(data.removeprefix(codecs.BOM_UTF8))
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) / 100:
        hint = "save it as text in UTF-8, or as an XLSX or ODS workbook"
        raise Problem("encoding", "this is not a text file", place, hint)
    return Decoded(text, codec or guessed or "utf-8", bool(guessed))


def _unmarked_utf16(data: bytes) -> str | None:
    """Separators, digits and Latin letters leave a zero in every other byte."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) < max(2, len(data) / 20) or min(even, odd) > max(even, odd) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _report_guess(text: str, codec: str, place: Place, report: Report) -> None:
    message = f"this file is not UTF-8, so its encoding was guessed: {codec}"
    if odd := re.search(r"[^\x00-\x7f][\w’]{0,20}", text):
        before = re.findall(r"\w*\Z", text[max(0, odd.start() - 20) : odd.start()])[0]
        message += f", which gives {excerpt(before + odd[0])}"
        column = odd.start() - text.rfind("\n", 0, odd.start())
        place = Place(place.file, text.count("\n", 0, odd.start()) + 1, column)
    hint = "if letters look wrong, save it as UTF-8 (in Excel: 'CSV UTF-8')"
    report.warning("guessed-encoding", message, place, hint)
