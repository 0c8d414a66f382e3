"""Keeps a CSV cell such as `=HYPERLINK(...)` from being run by the spreadsheet that opens it."""

import re

from pnpgen.files.scalars import as_number

# Apostrophes of the text's own count too, so that the guard can be told from them.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r\n]")


def is_formula(text: str) -> bool:
    """Whether a spreadsheet may run it. A number and a lone sign are safe as they are."""
    is_signed = len(text) > 1 and bool(_FORMULA.match(text))
    return is_signed and as_number(text.replace(",", ".")) is None


def guarded(text: str) -> str:
    """Numbers too, since a spreadsheet would make 1 of a text such as `+1`."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell == guarded(cell[1:]) else cell
