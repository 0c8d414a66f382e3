"""Rows with more cells than the header, as some text holds the separator and is not quoted."""

from pnpgen.diagnostics import Report, excerpt
from pnpgen.files.values import Text
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import Row

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}


def rejoined(typed: Row, width: int, separator: str, mends: bool, report: Report) -> Row:
    """The row at that width. In a sentence a space follows the separator; else it is a guess."""
    row = list(map(tidy, typed))
    while not row[-1]:
        row.pop()
    surplus = len(row) - width
    spaced = [at for at in range(1, len(row)) if typed[at].startswith(" ")]
    is_sure = len(spaced) == surplus and spaced[-1] - spaced[0] == surplus - 1
    longest = max(range(width), key=lambda at: len(row[at]) + len(row[at + surplus]))
    start = spaced[0] - 1 if is_sure else longest
    text = Text(f"{separator} ".join(row[start : start + surplus + 1]), row[start].place)
    message = f"this row has {len(row)} cells, and the header has {width}"
    name = _SEPARATORS.get(separator, f"'{separator}'")
    hint = f"put text with a {name} in it in double quotes, or name the column in the header"
    if mends and is_sure:
        message += f"; {excerpt(text)} is taken as one"
    say = report.warning if mends and is_sure else report.error
    say("extra-cells", message, row[width].place, hint)
    return [*row[:start], text, *row[start + surplus + 1 :]]
