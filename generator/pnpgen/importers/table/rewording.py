"""Cells that would make poor reading as they are: ticks, text cut into lines, a typed `\\n`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from pnpgen.diagnostics import Place
from pnpgen.files.folder import Folder
from pnpgen.files.rich_text import concatenated, reworked
from pnpgen.files.values import DeadLink, Text
from pnpgen.importers.table.columns import Column, having
from pnpgen.tables import words

_TICKS = {"✓", "✔", "✅", "☑", "√", "true", "wahr", "vrai", "igaz"}
_YES = {"y", "yes", "ja", "oui", "sí", "igen", "tak", "да"}
_CROSSES = {"×", "☒", "✗", "✘"}  # they tick a box, unless ticks stand among them
_UNTICKED = {"", "-", "–", "☐", "false", "falsch", "faux", "hamis"}
_NUMBERED = re.compile(r"(.*?)[\s_.#-]*(\d{1,2})")
_BREAK = re.compile(r" *(?:(?:\\r)?\\{1,2}n(?!oindent|ew(?:page|line)\b)|\\newline\b) *")
_PATH = re.compile(r"\b[A-Za-z]:\\[^\s\\]+\\|\b[A-Z]:\\n[a-z]|\\n\S*\.[a-z]{3,4}$")
_TEX = re.compile(r"\\[a-mo-qs-z][a-z]{2}")
_OPEN_ENDS = {"a", "an", "the", "and", "or", "of", "to", "from", "der", "die", "das", "und", "eine"}


def with_line_breaks(column: Column, folder: Folder) -> Column:
    def broken(cell: Text) -> Text:
        is_code = _PATH.search(cell) or (
            _TEX.search(cell) and re.search(r"\\n(?!ewline)[a-z]", cell)
        )
        is_kept = is_code or "\\n" not in cell or isinstance(cell, DeadLink)
        return cell if is_kept else reworked(cell, lambda text: _BREAK.sub("\n", text))

    typed = [] if column.has_files else [cell for cell in column.values if "\\n" in cell]
    if not typed or _is_catalogued(typed, folder):
        return column
    return replace(column, cells=list(map(broken, column.cells)))


def merged(columns: list[Column], folder: Folder) -> list[Column]:
    """Several columns of text may be one. Not so if that would cost them their translations."""
    translated = {column.of for column in columns}
    for step in (_with_lines_joined, _with_ticks_named):
        new = step(columns)
        gone = [column for column in columns if column not in new]
        lost = {v for c in gone for v in c.values}.difference(*(c.values for c in new if gone))
        if not any(c.header in translated for c in gone) and not _is_catalogued(lost, folder):
            columns = new
    return columns


def _is_catalogued(cells: Collection[str], folder: Folder) -> bool:
    """A catalogue from 1.0 has the cells as they were typed."""
    for name in folder.names("locales", ".po") if cells else ():
        text = re.sub(r'"\s*\n"', "", folder.read(name).decode(errors="replace"))
        msgids = re.findall(r'^msgid "(.*)"', text, re.MULTILINE)
        plain = {re.sub(r"\\(.)", lambda sign: sign[1].replace("n", "\n"), one) for one in msgids}
        if not plain.isdisjoint(cells):
            return True
    return False


def _with_lines_joined(columns: list[Column]) -> list[Column]:
    """`line1`, `line2` and so on. `Ability 1` and `Ability 2` are two things, and stay apart."""
    runs: dict[str, list[Column]] = {}
    for column in (column for column in having("text", columns) if column.named):
        match = _NUMBERED.fullmatch(column.header)
        runs.setdefault((match[1] if match else column.header).casefold(), []).append(column)
    for stem, run in ((stem, run) for stem, run in runs.items() if run[1:]):
        run.sort(key=_line_number)
        named = set(words.words_of(stem))
        rows = [list(filter(None, row)) for row in zip(*(c.cells for c in run), strict=True)]
        runs_on = sum(cell[0].islower() and " " in cell for row in rows for cell in row[1:])
        is_text = named & words.LINE or named & {"text", "texte", "texto", "desc", "description"}
        if is_text or (named & words.TEXT and runs_on > len(rows) / 2):
            first = run[0]
            name = _NUMBERED.sub(r"\1", first.header) if named - words.LINE else "text"
            cells = list(map(_joined, rows, (cell.place for cell in first.cells)))
            whole = Column(Text(name, first.header.place), cells, name != "text", role="text")
            columns = [whole if c is first else c for c in columns if c not in run[1:]]
    return columns


def _line_number(column: Column) -> int:
    match = _NUMBERED.fullmatch(column.header)
    return int(match[2]) if match else 0


def _joined(lines: Sequence[str], place: Place) -> Text:
    """A sentence runs on. A line that starts anew stays a line."""
    parts = list(lines[:1])
    for before, line in pairwise(lines):
        is_open = before.endswith(",") or before.rpartition(" ")[2] in _OPEN_ENDS
        parts += [" " if line[0].islower() or is_open else "\n", line]
    return concatenated(parts, place)


def _with_ticks_named(columns: list[Column]) -> list[Column]:
    """The ticked columns' names, under the name of their group if they have one."""
    ticked = list(filter(holds_ticks, having("text", columns)))
    if len(ticked) == len([column for column in columns if column.values]):
        return columns
    has_both = any(marks & _TICKS and marks & _CROSSES for marks in map(_marks, ticked))
    unticked = _UNTICKED | _CROSSES if has_both else _UNTICKED
    ticked.sort(key=lambda column: column.group)
    for group, members in groupby(ticked, lambda column: column.group):
        run = list(members)
        first, names = run[0], [column.label.removeprefix(group).strip() for column in run]
        cells = []
        for row in zip(*(column.cells for column in run), strict=True):
            on = (n for n, cell in zip(names, row, strict=True) if _mark(cell) not in unticked)
            cells.append(Text(", ".join(on), row[0].place))
        header = Text(group or "ticked", first.header.place)
        whole = Column(header, cells, named=bool(group), role="text")
        columns = [whole if c is first else c for c in columns if c not in run[1:]]
    return columns


def is_ticked(cell: str) -> bool:
    return _mark(cell) in {"x"} | _TICKS | _YES


def holds_ticks(column: Column) -> bool:
    """Under Cost or Power, X is a number."""
    if not column.named or column.length > 6 or len(column.cells) < 2:
        return False
    marks = _marks(column)
    if marks <= {"x"} and not column.group and column.is_called(words.COST | words.STATS):
        return False
    if "x" in marks and marks & _TICKS:  # it may mean yes or no, so it prints as it was typed
        return False
    are_known = marks <= {"x"} | _TICKS | _YES | _CROSSES
    return bool(column.values) and are_known and not column.is_called(words.TITLE)


def _marks(column: Column) -> set[str]:
    return set(map(_mark, column.distinct)) - _UNTICKED


def _mark(cell: str) -> str:
    return cell.casefold().rstrip("\ufe0f")
