"""The row that is taken as a table's header, and what its author is told of that."""

from collections.abc import Container
from typing import NamedTuple

from pnpgen.diagnostics import Report, excerpt
from pnpgen.tables.column_groups import groups_over
from pnpgen.tables.header_search import find_header, is_data, named_header, rivals
from pnpgen.tables.worksheet import Row, first_filled, follows, width_of


class Header(NamedTuple):
    at: int  # among the rows
    exists: bool  # or else this is the first row of data
    cells: Row
    above: Row  # the row straight over it, if there is one
    groups: dict[int, str]  # that the row above puts columns in, by their indexes


def header_at(rows: list[Row], at: int | None, *, grouped: bool = False) -> Header:
    """None if there is none. If it is `grouped`, the row above it is part of the names."""
    if at is None:
        return Header(0, False, rows[0], [], {})
    above = rows[at - 1] if at and follows(rows[at], rows[at - 1]) else []
    return Header(at, True, rows[at], above, groups_over(rows[at], above) if grouped else {})


def read_header(rows: list[Row], fields: Container[str], report: Report) -> Header:
    at = named_header(rows, find_header(rows), fields)
    if len(rows[at]) > 1 and is_data(rows[at], rows[at + 1 :]):
        top = rows[0 if width_of(rows[0]) > 1 else at]
        shown = excerpt(", ".join(filter(None, top)))
        message = f"this table has no header: its first row, {shown}, reads like the others"
        hint = "add a row of column names on top, such as: name, count, text"
        report.error("no-header", message, first_filled(top).place, hint)
        return header_at(rows, None)
    if at:
        _report_titles(rows[:at], rows[at], report)
    return header_at(rows, at)


def _report_titles(titles: list[Row], top: Row, report: Report) -> None:
    title, start = first_filled(titles[0]), first_filled(top).place.cell
    message = f"the table starts at {start}; {excerpt(title)} above it is left out"
    if follows(top, titles[-1]) and rivals([*titles, top], len(titles)):
        hint = "if that is a title, put an empty row below it; else use its names in a layout"
        report.warning("row-left-out", message, title.place, hint)
    else:
        report.note("row-left-out", message, title.place)
