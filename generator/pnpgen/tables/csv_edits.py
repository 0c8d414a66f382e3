"""Edits of a delimited file's bytes that leave its other cells, quotes and encoding as they are.

A row is named by the place of its item, or of any cell in it. A column is named as the reader names
it, in any letter case; `count` is also whichever column gives the quantity. `used` is the fields
that the game uses, as `make_table` takes them; it matters only if two rows could be the header.
What is `known` from an item wins over both, as a table's reading may differ from the likeliest.
Each result is read back first. What cannot be done raises a `Problem`.
"""

import re
from collections.abc import Container, Mapping

from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.decoding import with_plain_line_ends
from pnpgen.files.editing.text_file import Splice, TextFile, applied, cannot_edit
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.tables.csv_file import CsvFile, Known, cell_for, line_for
from pnpgen.tables.delimited import NO_SEPARATOR, Record, read_delimited
from pnpgen.tables.table import Table, make_table
from pnpgen.tables.worksheet import Uncomputed, Worksheet

_BY_HAND = "make this change in a spreadsheet program or a text editor"
_NO_TABLE = re.compile(
    rb"PK\x03\x04|PK\x05\x06|\xd0\xcf\x11\xe0|(\xef\xbb\xbf)?\s*<(\?xml|office:)"
)
Rows = list[list[str]]  # of cells as they are written


def set_field(
    data: bytes,
    row_place: Place,
    header: str,
    text: str,
    *,
    used: Container[str] = (),
    usual: str | None = "",
    memo: Memo = NO_MEMO,
    known: Known | None = None,
) -> bytes:
    cells = {row_place: {header: text}}
    return set_fields(data, cells, used=used, usual={header: usual}, memo=memo, known=known)


def set_fields(
    data: bytes,
    cells: Mapping[Place, Mapping[str, str]],
    *,
    used: Container[str] = (),
    usual: Mapping[str, str | None],
    memo: Memo = NO_MEMO,
    known: Known | None = None,
) -> bytes:
    """A missing column is added, with its `usual` text in the other rows, unless that is None."""
    file, csv = _opened(data, used, memo, known)
    columns, place = {header: csv.column(header) for header in usual}, next(iter(cells))
    indexes = list(map(csv.row_at, cells))
    for header in (header for header, column in columns.items() if column is None):
        if (filling := usual[header]) is None:
            raise cannot_edit(f"'{header}' is not a column of its own", _BY_HAND, place)
        if any(texts.get(header) for texts in cells.values()):
            wider = _with_column(file, csv, header, filling)
            return set_fields(wider, cells, used=used, usual=usual, known=known)
    changed: list[tuple[int, int, str]] = []
    for index, (place, texts) in zip(indexes, cells.items(), strict=True):
        new = {at: text for name, text in texts.items() if (at := columns[name]) is not None}
        if new:
            csv.require_whole(csv.records[index])
        old = dict(enumerate(map(str.strip, csv.cells(csv.records[index]))))
        if not "".join((old | new).values()).strip():
            raise cannot_edit("a row with nothing in it is no item", "delete the row", place)
        typed = ((index, at, with_plain_line_ends(new[at])) for at in sorted(new))
        changed += [cell for cell in typed if cell[2] != old.get(cell[1], "")]
    if not changed:
        return data
    for quoted in (False, True):  # without quotes, a sign in it might pass for the separator
        splices, rows = [], list(csv.rows)
        for index, at, text in changed:
            record = csv.records[index]
            grown = record._replace(written=record.written + rows[index][len(record.written) :])
            splice, row = csv.with_cell(grown, at, text, quoted)
            rows[index] = rows[index][:at] + row[min(at, len(rows[index])) :]
            splices.append(splice)
        if csv.reads_as(splices, rows):
            return file.spliced(splices)
    raise _misread(csv, place)


def add_column(
    data: bytes, header: str, *, used: Container[str] = (), known: Known | None = None
) -> bytes:
    file, csv = _opened(data, used, known=known)
    return _with_column(file, csv, header) if csv.column(header) is None else data


def change_column(
    data: bytes, header: str, new: str, *, used: Container[str] = (), known: Known | None = None
) -> bytes:
    """Renames it, or with no `new` name deletes it. A table that lacks it stays as it is."""
    file, csv = _opened(data, used, known=known)
    if (at := csv.column(header)) is None:
        return data
    if not csv.is_headed:
        raise cannot_edit("this table has no header", "add a row of column names on top")
    splices, rows = [], list(csv.rows)
    for index, record in enumerate(csv.records):
        cells = record.written
        if new and record is csv.header:
            splice, rows[index] = csv.with_cell(record, at, new, False)
            splices.append(splice)
        elif not new and record.line >= csv.header.line and at < len(cells):
            start = record.start + sum(map(len, cells[:at])) + max(at - 1, 0)
            splices.append(Splice(start, min(start + len(cells[at]) + 1, record.end)))
            rows[index] = cells[:at] + cells[at + 1 :]
    after = CsvFile(applied(file.text, splices), used, known=known)
    if after.rows != rows or not after.is_headed or after.header.line != csv.header.line:
        raise _misread(csv)
    return file.spliced(splices)


def duplicate_row(
    data: bytes, row_place: Place, new_id: str = "", *, known: Known | None = None
) -> bytes:
    """The copy follows the row. If that has an id, the copy has the new one."""
    file, csv = _opened(data, known=known)
    index = csv.row_at(row_place, whole=True)
    record, column = csv.records[index], csv.column("id")
    whole = slice(record.start, record.end)
    splices = [Splice(record.end, record.end, new) for new in ("\n", whole)]
    copied = _checked(file, csv, splices, csv.rows[: index + 1] + csv.rows[index:])
    if not new_id or column is None or not "".join(csv.cells(record)[column : column + 1]):
        return copied
    lines = file.text.count("\n", record.start, record.end) + 1
    return set_field(
        copied, row_place._replace(line=row_place.line + lines), "id", new_id, known=known
    )


def delete_row(data: bytes, *row_places: Place, known: Known | None = None) -> bytes:
    file, csv = _opened(data, known=known)
    indexes, splices = {csv.row_at(place, whole=True) for place in row_places}, []
    for start, end in ((csv.records[index].start, csv.records[index].end) for index in indexes):
        is_last = end == len(file.text)
        splices.append(Splice(max(start - 1, 0), end) if is_last else Splice(start, end + 1))
    return _checked(file, csv, splices, [r for at, r in enumerate(csv.rows) if at not in indexes])


def append_row(
    data: bytes, *rows: Mapping[str, str], used: Container[str] = (), known: Known | None = None
) -> bytes:
    """After the last row. Adds the columns that are missing."""
    file, csv = _opened(data, used, known=known)
    headers = dict.fromkeys(header for row in rows for header in row)
    columns = {}
    for header in headers:
        if (column := csv.column(header)) is not None:
            columns[header] = column
        elif any(row.get(header) for row in rows):
            return append_row(_with_column(file, csv, header), *rows, used=used, known=known)
    texts = [{at: row[name] for name, at in columns.items() if name in row} for row in rows]
    if not all("".join(row.values()).strip() for row in texts):
        raise cannot_edit("a row with nothing in it is no item", "fill in one of its fields")
    last, sign = csv.records[-1], csv.separator
    width = range(max(len(csv.header.written), max(columns.values()) + 1))
    all_quoted = all(cell.startswith('"') for cell in last.written)
    for quoted in (all_quoted, True):
        new = [
            [cell_for(with_plain_line_ends(row.get(at, "")), sign, quoted) for at in width]
            for row in texts
        ]
        splice = Splice(last.end, last.end, "".join(f"\n{sign.join(row)}" for row in new))
        if csv.reads_as([splice], csv.rows + new):
            return file.spliced([splice])
    raise _misread(csv)


def csv_of(source: Worksheet) -> bytes:
    """In UTF-8, with the mark that Excel needs. It keeps title rows and gaps, if it can."""
    table = make_table(source, Report())
    for rows in (_laid_out(source), _contents(table)):
        lines = list(map(line_for, rows))
        for opening in ([], ["sep=,"]):
            text = "".join(f"{line}\r\n" for line in opening + lines)
            sheet = read_delimited(with_plain_line_ends(text), "", Report())
            if _contents(make_table(sheet, Report())) == _contents(table):
                return text.encode("utf-8-sig", "replace")
    hint = "give each column a name in the first row, and remove any totals"
    raise cannot_edit("a CSV of this table would not be read as the same items", hint, table.place)


def _contents(table: Table) -> Rows:
    return [list(map(with_plain_line_ends, row)) for row in (table.names, *table.rows)]


def _laid_out(sheet: Worksheet) -> Rows:
    """Each cell in its column, and one blank row for each gap."""
    if sheet.separator:
        return [list(row) for row in sheet.rows]
    rows: Rows = []
    above = 0
    for cells in sheet.rows:
        for cell in cells:
            if isinstance(cell, Uncomputed):
                hint = "open the workbook in a spreadsheet program, and save it"
                raise cannot_edit("this formula has no result stored with it", hint, cell.place)
        texts = {cell.place.column: str(cell) for cell in cells}
        row = [texts.get(column, "") for column in range(1, max(texts) + 1)]
        if cells[0].place.line > above + 1:
            rows.append([""] * len(row))
        rows.append(row)
        above = cells[0].place.line
    return rows


def _opened(
    data: bytes, used: Container[str] = (), memo: Memo = NO_MEMO, known: Known | None = None
) -> tuple[TextFile, CsvFile]:
    if _NO_TABLE.match(data):
        message = "a workbook is not written, as it would lose its formulas' results and pictures"
        raise cannot_edit(message, "edit it in a spreadsheet program, or make a CSV of it")
    file = TextFile(data)
    csv = CsvFile(file.text, used, memo, known)
    if not csv.table.names:
        raise cannot_edit("this table is empty", "type a header first, such as: name, count, text")
    return file, csv


def _with_column(file: TextFile, csv: CsvFile, header: str, usual: str = "") -> bytes:
    """Rows that were as long as the header stay so."""
    if not csv.is_headed:
        hint = "add a row of column names on top, such as: name, count, text"
        raise cannot_edit(f"this table has no header, so it has no column '{header}'", hint)
    if not header.strip():
        raise cannot_edit("a column needs a name", "give it one")
    body = [record for record in csv.records if record.line > csv.header.line]
    for record in body:
        csv.require_whole(record)
    if csv.separator == NO_SEPARATOR:
        splices = _second_column(csv.header, body, header)
    else:
        column = max(map(csv.filled, [csv.header, *body]))
        splices = [csv.with_cell(csv.header, column, header, False)[0]]
        if usual:
            splices += [csv.with_cell(record, column, usual, False)[0] for record in body]
        else:
            splices += [
                Splice(r.end, r.end, csv.separator) for r in body if len(r.written) == column
            ]
    new = CsvFile(applied(file.text, splices), csv.used, known=csv.known)
    is_alike = len(new.records) == len(csv.records) and new.table.names[:-1] == csv.table.names
    if not is_alike or [row[:-1] for row in new.table.rows] != csv.table.rows:
        raise _misread(csv)
    if new.column(header) is None:
        raise cannot_edit(f"a column cannot be called '{header}'", "choose another name")
    return file.spliced(splices)


def _second_column(top: Record, body: list[Record], header: str) -> list[Splice]:
    """A list of lines gets a separator that none of them holds."""
    lines = "".join(record.written[0] for record in (top, *body) if record.written[0][0] != '"')
    sign = next((sign for sign in ",;\t" if sign not in lines), "|")
    named = Splice(top.end, top.end, sign + cell_for(header, sign))
    return [named, *(Splice(record.end, record.end, sign) for record in body)]


def _checked(file: TextFile, csv: CsvFile, splices: list[Splice], rows: Rows) -> bytes:
    if not csv.reads_as(splices, rows):
        raise _misread(csv)
    return file.spliced(splices)


def _misread(csv: CsvFile, place: Place | None = None) -> Problem:
    message = "after this change, the table's rows or columns would be read differently"
    return cannot_edit(message, _BY_HAND, place or csv.table.place)
