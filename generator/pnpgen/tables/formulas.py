"""Keeps a CSV cell such as `=HYPERLINK(...)` from being run by the spreadsheet that opens it."""

import re
from collections.abc import Container

# Apostrophes of the text's own count too, so that the guard can be told from them.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r\n]")
_ALWAYS_GUARDED = re.compile(r"'*[=+\-@\t\r]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str, known: Container[str] = ()) -> str:
    """Version 1.0 wrote a text such as `' - a` as it was, so a `known` one keeps its apostrophe."""
    is_plain = cell in known and not _ALWAYS_GUARDED.match(cell)
    return cell[1:] if cell == guarded(cell[1:]) and not is_plain else cell
