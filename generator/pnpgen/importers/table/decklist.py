"""Lines such as `3x Imp`, with the comments and headings that deck builders write among them."""

import re
from itertools import takewhile
from typing import NamedTuple

from pnpgen.files.values import Text
from pnpgen.tables import words
from pnpgen.tables.extra_rows import Extra
from pnpgen.tables.table import Table
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import Row, Worksheet

_COUNT_FIRST = re.compile(r"(?P<count>\d{1,3})(?P<sign> ?[xX×*]\s+|\s+|×|x(?=[A-Z]))(?P<name>\S.*)")
_COUNT_LAST = re.compile(r"(?P<name>\S.*) +\(?(?P<count>[xX×] ?\d{1,4}|\d{1,3}[xX×])\)?")
_MATCHED = 200  # letters of a line, since those patterns are slow on a long one
_COMMENT = re.compile(r"//|#|;|!|(?!\*\*[^*]+\*\* +\S)[-=_*]{2}")  # `**Elf** x2` is a card
_LEAD = re.compile(r"(?:SB|MB|CMDR): *|[-*•] +", re.IGNORECASE)
_REMARK = re.compile(r" # .*")  # `//` may part the halves of a card's name
_HEADING = re.compile(r".*:|\[.*\]")
_NUMBERED_HEADING = re.compile(r"(\D+)(?:\((\d+)(?: \w+)?\)|: ?(\d+)| [-–] (\d+))")
_TOTAL = re.compile(r"\d+ cards?( total)?", re.IGNORECASE)


class _Line(NamedTuple):
    text: Text
    copies: str  # blank if it has no count
    name: str
    sign: str = ""  # between a leading count and the name
    is_heading: bool = False


def deck_list(sheet: Worksheet) -> tuple[Table, list[Extra]] | None:
    """With the rows that may be no cards. None unless most lines have a count, and no columns."""
    rows = [row for row in sheet.rows if not _is_comment(row)]
    later = [cell for row in rows for cell in row[1:] if cell]
    if later and not (sheet.separator in (",", ";") and all(c.startswith(" ") for c in later)):
        return None
    lines = [_read(_whole(row, sheet.separator)) for row in rows]
    if lines and not lines[0].is_heading and any(map(words.is_heading, rows[0])):
        return None
    if lines[1:] and lines[0].text == "About" and lines[1].text.startswith("Name "):  # by Arena
        lines = lines[2:]
    cards = [line for line in lines if not line.is_heading]
    if sum(bool(card.copies) for card in cards) <= len(cards) / 2:
        return None
    # Among lines such as `3 Imp`, the X of `2 X Factor` is a part of its name.
    keeps_x = 2 * sum(card.sign.isspace() for card in cards) > len(cards)
    filled = {row[0].place.line for row in sheet.rows}
    table = Table(sheet.place, [Text(name, sheet.place) for name in ("count", "name")], [])
    extras = []
    for at, (text, copies, name, sign, is_heading) in enumerate(lines):
        name, is_sure = f"X {name}" if keeps_x and sign == " X " else name, is_heading
        if is_heading and (match := _NUMBERED_HEADING.fullmatch(text)):
            # `Forest: 3` may be a card, unless three cards or three lines stand below it.
            name, copies = match[1].strip(), match[2] or match[3] or match[4]
            below = takewhile(lambda line: not line.is_heading, lines[at + 1 :])
            counts = [int(line.copies or 1) for line in below]
            is_known = _is_section(name) or words.is_total(name)
            is_sure = is_known or int(copies) in (sum(counts), len(counts))
        table.rows.append([Text(cell, text.place) for cell in (copies or "1", name)])
        starts_a_block = text.place.line - 1 not in filled and at + 1 < len(lines)
        if is_heading or (not copies and starts_a_block):
            extras.append(Extra(table.rows[-1], "a heading", is_sure))
    return table, extras


def _is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row[0].strip()))


def _whole(row: Row, separator: str) -> Text:
    return tidy(Text(separator.join(filter(None, row)), row[0].place))


def _read(text: Text) -> _Line:
    lead = _LEAD.match(text)
    name = _REMARK.sub("", text[lead.end() :] if lead else text).rstrip()
    start, rest = name[:_MATCHED], name[_MATCHED:]
    if match := _COUNT_FIRST.fullmatch(start) or _COUNT_LAST.fullmatch(start):
        count, sign = match["count"].strip("xX× "), match.groupdict().get("sign", "")
        return _Line(text, count, match["name"] + rest, sign, bool(_TOTAL.fullmatch(text)))
    return _Line(text, "", name, is_heading=len(text) <= 60 and _reads_like_heading(text))


def _reads_like_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(text) or _NUMBERED_HEADING.fullmatch(text)) or _is_section(text)


def _is_section(text: str) -> bool:
    named = set(words.words_of(text))
    return bool(named) and named <= words.SECTION
