"""Keeps a CSV cell such as `=HYPERLINK(...)` from being run by the spreadsheet that opens it."""

import re

# Apostrophes of the text's own count too, so that the guard can be told from them.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r\n]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell == guarded(cell[1:]) else cell
