"""A sheet -> named columns and rows of tidy cells."""

import re
import unicodedata
from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import Diagnostic, Place, Report, Severity, excerpt
from pnpgen.files import words
from pnpgen.files.rich import Rich, Run, of_runs, reworked, runs_of
from pnpgen.files.values import Map, Text
from pnpgen.tables.extras import with_extras, without_extras
from pnpgen.tables.faults import checked, with_pictures
from pnpgen.tables.groups import groups_over
from pnpgen.tables.header import find_header, is_certain, is_data, named_header, rivals
from pnpgen.tables.sheet import Row, Worksheet, letters

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ufeff]|^\u200b+|\u200b+$")
_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}


class Table(NamedTuple):
    place: Place
    names: list[Text]  # of the columns; no two are alike in any letter case
    rows: list[Row]  # a cell for each name
    unnamed: frozenset[str] = frozenset()  # the names that are only a column's letter
    hidden: frozenset[str] = frozenset()
    groups: Mapping[str, str] = MappingProxyType({})  # by name, from the row over a bare header

    def records(self) -> list[Map]:
        return [Map(zip(self.names, row, strict=True), row[0].place) for row in self.rows]


def make_table(
    sheet: Worksheet,
    report: Report,
    *,
    bare: bool = False,
    grouped: bool = False,
    fields: Container[str] = (),
) -> Table:
    """A bare table may lack a header, and may have a comma in a sentence that is not quoted.

    `fields` is those that the game uses, case-folded. If it is `grouped`, the upper row of a
    header is part of the names; a game's layouts know the columns by the lower row alone.
    """
    severity: Severity = "warning" if bare else "error"
    filled = [(raw, row) for raw in sheet.rows if any(row := list(map(tidy, raw)))]
    if not filled:
        return Table(sheet.place, [], [])
    typed, rows = [raw for raw, _ in filled], [row for _, row in filled]
    lengths = list(map(len, rows))
    grid = padded(rows, sheet.place)
    at = named_header(grid, find_header(grid), fields)
    headed = not is_data(grid[at], grid[at + 1 :]) or (not bare and max(lengths) == 1)
    if not headed and sum(map(bool, grid[0])) > 1:
        at = 0
    top = grid[at]
    above = grid[at - 1] if at and top[0].place.line - grid[at - 1][0].place.line == 1 else []
    groups = groups_over(top, above) if grouped and headed else {}
    top = [Text(f"{groups[i]} {c}", c.place) if i in groups else c for i, c in enumerate(top)]
    if groups:
        _report_header([*grid[: at - 1], *grid[at:]], at - 1, headed, severity, report)
    else:
        _report_header(grid, at, headed, severity, report)
    header, body = (grid[at], grid[at + 1 :]) if headed else ([], grid[at:])
    if headed and sheet.separator:
        for index, row in enumerate(rows[at + 1 :]):
            if any(row[lengths[at] :]):
                whole = _rejoined(typed[at + 1 + index], lengths[at], sheet.separator, bare, report)
                body[index] = _padded(whole, len(header))
    if bare:
        body = without_extras(header, body, report)
    else:
        body = with_extras(header, body, sheet.separator, report)
    body = [[checked(cell, bool(sheet.separator), report) for cell in row] for row in body]
    body = with_pictures(body, sheet.pictures, report)
    _drop_column_looks(body)
    _report_hidden(body, sheet, report)

    used = [i for i, cell in enumerate(top) if (headed and cell) or any(row[i] for row in body)]
    names = _names(top, above, used, headed, report)
    blanks = {cell.place for cell in top if not cell or not headed}
    unnamed = frozenset(name for name in names if name.place in blanks)
    hidden = frozenset(name for name in names if name.place.column in sheet.hidden_columns)
    if len(used) < len(top):
        body = [[row[index] for index in used] for row in body]
    by_name = {str(name): groups[i] for i, name in zip(used, names, strict=True) if i in groups}
    return Table(sheet.place, names, [row for row in body if any(row)], unnamed, hidden, by_name)


def tidy(cell: Text) -> Text:
    """Without stray spaces and control codes, and with accents joined to their letters."""
    if isinstance(cell, Rich):
        return reworked(cell, _clean)
    text = _clean(cell.strip()).strip()
    return cell if text == cell else type(cell)(text, cell.place)


def _clean(text: str) -> str:
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _drop_column_looks(rows: list[Row]) -> None:
    """A column that is all bold or italic is so for the table's sake. The layout has its own."""
    for index, column in enumerate(zip(*rows, strict=True)):
        cells = [cell for cell in column if cell]
        if len(cells) < 2 or not all(isinstance(cell, Rich) for cell in cells):
            continue
        looks = (run.tags for cell in cells for run in runs_of(cell) if run.text.strip())
        if common := {"b", "i"}.intersection(*looks):
            for row in rows:
                runs = (Run(run.text, run.tags - common) for run in runs_of(row[index]))
                row[index] = of_runs(runs, row[index].place)


def padded(rows: list[Row], place: Place) -> list[Row]:
    """The rows, all as long as the longest."""
    width = max(map(len, rows), default=0)
    limits.Budget("this table").spend(width * len(rows), 0, place)
    return [_padded(row, width) for row in rows]


def column_letter(cell: Text) -> str:
    return cell.place.cell.rstrip("0123456789")


def _padded(row: Row, width: int) -> Row:
    if len(row) >= width:
        return row
    last, number = row[-1].place, row[-1].place.cell.removeprefix(column_letter(row[-1]))
    places = (
        last._replace(cell=f"{letters(index + 1)}{number}") for index in range(len(row), width)
    )
    return row + [Text("", place) for place in places]


def _report_header(
    rows: list[Row], at: int, headed: bool, severity: Severity, report: Report
) -> None:
    first = next(cell for cell in rows[at] if cell)
    shown = excerpt(", ".join(filter(None, rows[at])))
    hint = "add a row of column names on top, such as: name, count, text"
    if not headed:
        message = f"this table has no header: its first row, {shown}, reads like the others"
        if severity == "warning":
            hint += "; or name the quantity column by its letter, as in --count-column B"
        report.add(Diagnostic(severity, "no-header", message, first.place, hint))
    elif severity == "warning" and not is_certain(rows[at], rows[at + 1 :]):
        message = f"the row {shown} is taken as the header, and is not printed"
        report.warning("header-guessed", message, first.place, f"if it is a card, {hint}")
    if at:
        title = next(cell for cell in rows[0] if cell)
        message = f"the table starts at {first.place.cell}; {excerpt(title)} above it is left out"
        is_apart = rows[at][0].place.line - rows[at - 1][0].place.line > 1
        if severity == "error" and rivals(rows, at) and not is_apart:
            hint = "if that is a title, put an empty row below it; else use its names in a layout"
            report.warning("row-left-out", message, title.place, hint)
        else:
            report.note("row-left-out", message, title.place)


def _rejoined(typed: Row, width: int, separator: str, bare: bool, report: Report) -> Row:
    """A row with more cells than the header has a separator in some text that is not quoted.

    In a sentence, a space follows it. Without that, the row that comes back is a guess.
    """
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
    if bare and is_sure:
        message += f"; {excerpt(text)} is taken as one"
    say = report.warning if bare and is_sure else report.error
    say("extra-cells", message, row[width].place, hint)
    return [*row[:start], text, *row[start + surplus + 1 :]]


def _report_hidden(rows: list[Row], sheet: Worksheet, report: Report) -> None:
    if hidden := [row for row in rows if row[0].place.line in sheet.hidden_rows]:
        message = f"hidden rows are read like the others, and this sheet has {len(hidden):,}"
        hint = "to leave a row out, give it a count of 0"
        report.warning("hidden-rows", message, hidden[0][0].place, hint)


def _names(top: Row, above: Row, used: list[int], headed: bool, report: Report) -> list[Text]:
    names: dict[str, Text] = {}
    repeats: dict[str, int] = {}
    grouped = sum(map(bool, above)) > 1
    for index in used:
        cell, letter = top[index], column_letter(top[index])
        if headed and not cell and above and (words.is_heading(above[index]) or grouped):
            cell = above[index]  # a header of two rows, of which this column uses the upper
        name = " ".join(cell.split()) if headed else ""
        if headed and not name:
            message = f"column {letter} has no header, so it is called '{letter}'"
            report.warning("unnamed-column", message, cell.place, "give it a name in the header")
        name = wanted = name or letter
        while name.casefold() in names:
            repeats[wanted] = repeats.get(wanted, 1) + 1
            name = f"{wanted} {repeats[wanted]}"
        if name != wanted:
            message = f"two columns are called '{wanted}', so this one is '{name}'"
            report.warning("duplicate-column", message, cell.place, "rename one")
        names[name.casefold()] = Text(name, cell.place)
    return list(names.values())
