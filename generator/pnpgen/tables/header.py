"""The row that is taken as a table's header, and what its author is told of that."""

from collections.abc import Container
from typing import NamedTuple

from pnpgen.diagnostics import Report, excerpt
from pnpgen.tables.column_groups import groups_over
from pnpgen.tables.header_search import find_header, is_certain, is_data, named_header, rivals
from pnpgen.tables.worksheet import Row, first_filled, follows, width_of


class Header(NamedTuple):
    at: int  # among the rows
    exists: bool  # or else this is the first row of data
    cells: Row
    above: Row  # the row straight over it, if there is one
    groups: dict[int, str]  # that the row above puts columns in, by their indexes


def read_header(
    rows: list[Row], fields: Container[str], bare: bool, grouped: bool, report: Report
) -> Header:
    at = named_header(rows, find_header(rows), fields)
    exists = not is_data(rows[at], rows[at + 1 :]) or (not bare and len(rows[at]) == 1)
    if not exists and width_of(rows[0]) > 1:
        at = 0
    above = rows[at - 1] if at and follows(rows[at], rows[at - 1]) else []
    groups = groups_over(rows[at], above) if grouped and exists else {}
    titles = rows[: at - 1 if groups else at]
    _report_doubts(rows[at], rows[at + 1 :], exists, bare, report)
    if titles:
        _report_titles(titles, rows[at], bare, report)
    return Header(at, exists, rows[at], above, groups)


def _report_doubts(top: Row, below: list[Row], exists: bool, bare: bool, report: Report) -> None:
    place, shown = first_filled(top).place, excerpt(", ".join(filter(None, top)))
    hint = "add a row of column names on top, such as: name, count, text"
    if not exists:
        message = f"this table has no header: its first row, {shown}, reads like the others"
        if bare:
            hint += "; or name the quantity column by its letter, as in --count-column B"
        say = report.warning if bare else report.error
        say("no-header", message, place, hint)
    elif bare and not is_certain(top, below):
        message = f"the row {shown} is taken as the header, and is not printed"
        report.warning("header-guessed", message, place, f"if it is a card, {hint}")


def _report_titles(titles: list[Row], top: Row, bare: bool, report: Report) -> None:
    title, start = first_filled(titles[0]), first_filled(top).place.cell
    message = f"the table starts at {start}; {excerpt(title)} above it is left out"
    if not bare and follows(top, titles[-1]) and rivals([*titles, top], len(titles)):
        hint = "if that is a title, put an empty row below it; else use its names in a layout"
        report.warning("row-left-out", message, title.place, hint)
    else:
        report.note("row-left-out", message, title.place)
