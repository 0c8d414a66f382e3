"""Lines such as `3x Imp`, with the comments and headings that deck builders write among them."""

import re
from typing import NamedTuple

from pnpgen.diagnostics import Report, excerpt, listed
from pnpgen.files.values import Text
from pnpgen.tables import words
from pnpgen.tables.table import Table
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import Row, Worksheet

_COUNT_FIRST = re.compile(r"(?P<count>\d{1,3})(?P<sign> ?[xX×*]\s+|\s+|×|x(?=[A-Z]))(?P<name>\S.*)")
_COUNT_LAST = re.compile(r"(?P<name>\S.*) +\(?(?P<count>[xX×] ?\d{1,3}|\d{1,3}[xX×])\)?")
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


def deck_list(sheet: Worksheet, report: Report) -> Table | None:
    """None unless most of its lines have a count, and it has no columns."""
    rows = [row for row in sheet.rows if not _is_comment(row)]
    later = [cell for row in rows for cell in row[1:] if cell]
    if later and not (sheet.separator in (",", ";") and all(c.startswith(" ") for c in later)):
        return None
    lines = [_read(_whole(row, sheet.separator)) for row in rows]
    if lines and not lines[0].is_heading and any(map(words.is_heading, rows[0])):
        return None
    if lines[1:] and lines[0].text == "About" and lines[1].text.startswith("Name "):  # by Arena
        lines[:2] = [line._replace(is_heading=True) for line in lines[:2]]
    cards = [line for line in lines if not line.is_heading]
    if sum(bool(card.copies) for card in cards) <= len(cards) / 2:
        return None

    cards = _without_plain_headings(_with_x_kept(cards), sheet, report)
    _report_headings(lines, report)
    if comments := [_whole(row, sheet.separator) for row in sheet.rows if _is_comment(row)]:
        message = f"comments are left out: {listed(map(excerpt, comments))}"
        report.note("row-left-out", message, comments[0].place)
    for card in cards:
        if not card.copies and re.search(r"\d", card.name):
            message = f"no count is read in {excerpt(card.text)}, so it is one card of that name"
            hint = "write its count before it, from 0 to 999"
            report.warning("blank-count", message, card.text.place, hint)
    names = [Text(name, cards[0].text.place) for name in ("count", "name")]
    cells = [
        [Text(cell, card.text.place) for cell in (card.copies or "1", card.name)] for card in cards
    ]
    return Table(sheet.place, names, cells)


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


def _with_x_kept(cards: list[_Line]) -> list[_Line]:
    """Among lines such as `3 Imp`, the X of `2 X Factor` is a part of its name."""
    if 2 * sum(card.sign.isspace() for card in cards) <= len(cards):
        return cards
    return [card._replace(name=f"X {card.name}") if card.sign == " X " else card for card in cards]


def _without_plain_headings(cards: list[_Line], sheet: Worksheet, report: Report) -> list[_Line]:
    """The lines without a count are headings if each has a gap above it, and cards below."""
    filled = {row[0].place.line for row in sheet.rows}
    counted = {card.text.place.line for card in cards if card.copies}

    def heads_a_block(line: int) -> bool:
        return line - 1 not in filled and not counted.isdisjoint((line + 1, line + 2))

    uncounted = [card.text for card in cards if not card.copies]
    if not uncounted or not all(heads_a_block(text.place.line) for text in uncounted):
        return cards
    message = f"{listed(map(excerpt, uncounted))} has no count, and is taken as a heading"
    report.warning(
        "row-left-out", message, uncounted[0].place, "if it is a card, write 1 before it"
    )
    return [card for card in cards if card.copies]


def _report_headings(lines: list[_Line], report: Report) -> None:
    sections: list[tuple[Text, list[int]]] = []  # each heading, and the counts below it
    for line in lines:
        if line.is_heading:
            sections.append((line.text, []))
        elif sections:
            sections[-1][1].append(int(line.copies or 1))
    for heading, counts in sections:
        if _may_be_card(heading, counts):
            message = f"{excerpt(heading)} is taken as a heading, but {sum(counts)} cards follow it"
            hint = "if it is a card, write its count before it"
            report.warning("row-left-out", message, heading.place, hint)
    if headings := [heading for heading, _ in sections]:
        message = f"headings are left out: {listed(map(excerpt, headings))}"
        report.note("row-left-out", message, headings[0].place)


def _may_be_card(heading: str, counts: list[int]) -> bool:
    """`Forest: 3` may, unless three cards or three lines stand below it."""
    if not (match := _NUMBERED_HEADING.fullmatch(heading)):
        return False
    name, number = match[1], int(match[2] or match[3] or match[4])
    is_known = _is_section(name) or words.is_total(name)
    return not is_known and number not in (sum(counts), len(counts))
