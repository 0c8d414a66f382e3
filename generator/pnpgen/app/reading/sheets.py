"""A table's sheets as the page shows them."""

from dataclasses import replace

from pnpgen.app import answers, queries
from pnpgen.app.reading.study import Study, studying
from pnpgen.app.requests import Request
from pnpgen.diagnostics import Report
from pnpgen.files.values import Text
from pnpgen.format.reading import Reading, Tab
from pnpgen.importers.table.rows import row_key
from pnpgen.importers.table.sheets import Book, Rows, rows_of
from pnpgen.importers.table.source import as_now, preview, tab_for
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import letters, row_number


def tab(request: Request[queries.TabQuery]) -> answers.Guessed:
    asked = request.asked
    with studying(request) as study:
        return {"tab": tab_for(study.folder, asked.source, asked.sheet, asked.row, study.memo)}


def lettered(reading: Reading, study: Study) -> Reading:
    """With the columns that the sheets have now, wherever they have moved since it was stored."""
    tabs = (as_now(reading, tab, study.folder, study.memo) for tab in reading.tabs)
    return replace(reading, tabs=tuple(tabs))


def shown(reading: Reading, study: Study) -> list[answers.Worksheet]:
    sheets: list[answers.Worksheet] = []
    for name, rows in preview(reading, study.folder, study.memo).items():
        tabs = [tab for tab in reading.tabs if tab.sheet in (name, "")]
        odd = (extra for tab in tabs for extra in _rows(tab, reading, study).odd)
        never = {row_number(extra.row) for extra in odd if extra.sure and extra.row[0].place.cell}
        headers = {column.letter: column.header for tab in tabs for column in tab.columns}
        columns = [letters(number) for number in range(1, max(map(len, rows), default=0))]
        lines = [
            _line(row, [headers.get(letter, letter) for letter in columns], never) for row in rows
        ]
        sheets.append({"name": name, "letters": columns, "rows": lines})
    return sheets


def _rows(tab: Tab, reading: Reading, study: Study) -> Rows:
    book = Book(study.folder, reading.source, Report(), study.memo)
    return rows_of(book.sheet(tab.sheet), tab, Report())


def _line(row: list[str], headers: list[str], never: set[int]) -> answers.Line:
    number, *cells = row
    key = row_key([tidy(Text(cell)) for cell in cells], headers[: len(cells)])
    return {"number": int(number), "key": key, "cells": cells, "isNoCard": int(number) in never}
