"""CSV, TSV and the like. A stray quote or comma never swallows the rows after it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import NOWHERE, Failure, Place, Report, excerpt
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Text
from pnpgen.tables import words
from pnpgen.tables.worksheet import Row, Worksheet, letters, require_room

_SEPARATORS = "\t,;|"
NO_SEPARATOR = "\n"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_LETTERS, _SAMPLE_ROWS = 200_000, 200


class Record(NamedTuple):
    line: int
    number: int  # the row that a spreadsheet would show it in
    written: list[str]  # its cells, with their quotes
    start: int  # in the text
    end: int


def read_delimited(text: str, file: str, report: Report, memo: Memo = NO_MEMO) -> Worksheet:
    return sheet_of(*scan(text, file, memo), file, report, memo)


def scan(text: str, file: str, memo: Memo = NO_MEMO) -> tuple[list[Record], str]:
    """The rows as they are written, and their separator."""
    try:  # one topic for all files: an edit is checked, then read, and is the start of the next
        return memo.made(scan, _scanned, text)
    except Failure as failure:
        failure.diagnostic = failure.diagnostic._replace(place=Place(file))
        raise


def _scanned(text: str) -> tuple[list[Record], str]:
    if declared := _DECLARED.match(text):
        separator, start = declared[1], declared.end() - 1
    else:
        separator, start = _separator(text[:_SAMPLE_LETTERS]), 0
    return list(_records(text, separator, start)), separator


def sheet_of(
    records: list[Record], separator: str, file: str, report: Report, memo: Memo = NO_MEMO
) -> Worksheet:
    rows = []
    for index, (line, number, written, _, _) in enumerate(records):
        row, strays = memo.made((file, index), _row, line, number, written, file, separator)
        for cell in strays:
            message = f"the quote that opens {excerpt(cell)} is never closed, so it is kept as text"
            hint = 'close it, and write "" for a quote inside'
            # A separator or a line end that the quote was to hold leaves rows of uneven widths.
            widths = {len(near.written) for near in records[max(0, index - 1) : index + 2]}
            say = report.error if len(widths) > 1 else report.warning
            say("stray-quote", message, cell.place, hint)
        if "".join(row).strip():
            rows.append(list(row))
    return Worksheet(Place(file), rows, separator)


@cache
def _quoted(separator: str) -> re.Pattern[str]:
    """A quoted cell. Quotes inside it are doubled, or have a backslash before them."""
    pad = "" if separator == " " else " *+"
    inside = r'((?:[^"]++|"")*+)"|((?:[^"\\\n]++|\\.)*+)"'
    return re.compile(rf'{pad}"(?:{inside}){pad}(?=[{re.escape(separator)}\n]|\Z)')


def _records(text: str, separator: str, start: int = 0) -> Iterator[Record]:
    sign = re.escape(separator)
    cell = re.compile(rf"{_quoted(separator).pattern}|[^{sign}\n]*")
    nothing = re.compile(rf"[ \t\n,;{sign}]*+")
    budget = limits.Budget("this table")
    line, number, found = 1, 1, 0
    while (blank := nothing.match(text, start)) and blank.end() < len(text):
        skipped = text.count("\n", start, blank.end())
        start = max(start, text.rfind("\n", start, blank.end()) + 1)
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        if text.find('"', start, end) < 0:
            written = text[start:end].split(separator, limits.NODES)
        else:
            written, end = [], start - 1
            while len(written) <= limits.NODES and (match := cell.match(text, end + 1)):
                written.append(match[0])
                end = match.end()
                if text[end : end + 1] in "\n":
                    break
        found += 1
        budget.spend(len(written), 0, NOWHERE)
        require_room(found, NOWHERE)
        yield Record(line + skipped, number + skipped, written, start, end)
        line += skipped + 1 + text.count("\n", start, end)
        number += skipped + 1
        start = end + 1


def _row(
    line: int, number: int, written: list[str], file: str, separator: str
) -> tuple[Row, list[Text]]:
    """With the cells whose quote is never closed."""
    strays: list[Text] = []
    row, column, row_name = [], 1, str(number)
    for index, cell in enumerate(written, 1):
        first_line, first_column = line, column
        if "\n" in cell:
            line, column = line + cell.count("\n"), len(cell) - cell.rfind("\n")
        else:
            column += len(cell)
        place = Place(file, first_line, first_column, "", letters(index) + row_name, line, column)
        column += 1  # the separator
        text, is_stray = _unquoted(cell, separator) if '"' in cell else (cell, False)
        row.append(Text(text, place))
        if is_stray:
            strays.append(row[-1])
    return row, strays


def _unquoted(cell: str, separator: str) -> tuple[str, bool]:
    """Its text, and whether it opens a quote that is never closed."""
    if match := _quoted(separator).fullmatch(cell):
        text = match[2].replace('\\"', '"') if match[1] is None else match[1].replace('""', '"')
        return text, False
    return cell, cell.lstrip().startswith('"') and cell.count('"') % 2 == 1


def _separator(sample: str) -> str:
    """The one that gives the most even rows."""
    scores = {NO_SEPARATOR: 0.45}
    for sign in _SEPARATORS:
        if sign in sample:
            records = islice(_records(sample, sign), _SAMPLE_ROWS)
            scores[sign] = _evenness([record.written for record in records], sign)
    return max(scores, key=scores.__getitem__)


def _evenness(rows: list[list[str]], sign: str) -> float:
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 0
    header = max(split[:20], key=lambda row: min(2, sum(map(words.is_heading, row))))
    named = any(map(words.is_heading, header))
    if not named and sign in ",;" and _is_prose(rows):
        return 0
    if named:  # what stands above the header is a title
        rows = rows[rows.index(header) :]
    width = len(header) if named else Counter(map(len, split)).most_common(1)[0][0]
    fits = sum(
        1 if len(row) == width else 0.1 if len(row) == 1 else 0.7 if len(row) < width else 0.5
        for row in rows
    )
    torn = sum(any(cell.count('"') % 2 for cell in row) for row in rows)
    return (fits - torn / 2) / len(rows) + 0.4 * named + min(width, 20) / 200


def _is_prose(rows: list[list[str]]) -> bool:
    """Sentences, one a line, which happen to have commas in them."""
    later = [cell for row in rows for cell in row[1:]]
    if not all(re.match(r' +[^\d"]', cell) for cell in later):
        return False
    return len(set(map(len, rows))) > 1 or all(len(cell.split()) > 1 for cell in rows[0][1:])
