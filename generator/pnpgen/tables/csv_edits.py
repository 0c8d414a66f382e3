"""Edits of a delimited file's bytes that leave its other cells, quotes and encoding as they are.

A row is named by the place of its item, or of any cell in it. A column is named as the reader names
it, in any letter case; `count` is also whichever column gives the quantity. `used` is the fields
that the game uses, as `make_table` takes them; it matters only if two rows could be the header.
Each result is read back first. What cannot be done raises a `Problem`.
"""

import re
from collections.abc import Container, Mapping

from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.decoding import with_plain_line_ends
from pnpgen.files.editing.text_file import Splice, TextFile, applied, cannot_edit
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.tables.csv_file import CsvFile, cell_for
from pnpgen.tables.delimited import NO_SEPARATOR, Record, read_delimited
from pnpgen.tables.sheet import Uncomputed, Worksheet
from pnpgen.tables.table import Table, make_table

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
) -> bytes:
    """A missing column is added, with the `usual` text in the other rows, unless that is None."""
    file, table_file = _opened(data, used, memo)
    index, text = table_file.row_at(row_place), with_plain_line_ends(text)
    if (column := table_file.column(header)) is None:
        if usual is None:
            raise cannot_edit(f"'{header}' is not a column of its own", _BY_HAND, row_place)
        if not text:
            return data
        return set_field(
            _with_column(file, table_file, header, usual), row_place, header, text, used=used
        )
    record = table_file.records[index]
    table_file.require_whole(record)
    cells = table_file.cells(record) + [""] * (column + 1)
    if cells[column].strip() == text:
        return data
    if not "".join([*cells[:column], text, *cells[column + 1 :]]).strip():
        raise cannot_edit("a row with nothing in it is no item", "delete the row", row_place)
    for quoted in (False, True):  # without quotes, a sign in it might pass for the separator
        splice, row = table_file.with_cell(record, column, text, quoted)
        if table_file.reads_as(
            [splice], [*table_file.rows[:index], row, *table_file.rows[index + 1 :]]
        ):
            return file.spliced([splice])
    raise _misread(table_file, row_place)


def duplicate_row(data: bytes, row_place: Place, new_id: str = "") -> bytes:
    """The copy follows the row. If that has an id, the copy has the new one."""
    file, table_file = _opened(data)
    index = table_file.row_at(row_place, whole=True)
    record, column = table_file.records[index], table_file.column("id")
    whole = slice(record.start, record.end)
    splices = [Splice(record.end, record.end, new) for new in ("\n", whole)]
    copied = _checked(
        file, table_file, splices, table_file.rows[: index + 1] + table_file.rows[index:]
    )
    if not new_id or column is None or not "".join(table_file.cells(record)[column : column + 1]):
        return copied
    lines = file.text.count("\n", record.start, record.end) + 1
    return set_field(copied, row_place._replace(line=row_place.line + lines), "id", new_id)


def delete_row(data: bytes, row_place: Place) -> bytes:
    file, table_file = _opened(data)
    index = table_file.row_at(row_place, whole=True)
    start, end = table_file.records[index].start, table_file.records[index].end
    splice = Splice(start, end + 1) if end < len(file.text) else Splice(max(start - 1, 0), end)
    return _checked(
        file, table_file, [splice], table_file.rows[:index] + table_file.rows[index + 1 :]
    )


def append_row(data: bytes, fields: Mapping[str, str], *, used: Container[str] = ()) -> bytes:
    """After the last row. Adds the columns that are missing."""
    file, table_file = _opened(data, used)
    texts = {}
    for header, text in fields.items():
        if (column := table_file.column(header)) is not None:
            texts[column] = with_plain_line_ends(text)
        elif text:
            return append_row(_with_column(file, table_file, header), fields, used=used)
    if not "".join(texts.values()).strip():
        raise cannot_edit("a row with nothing in it is no item", "fill in one of its fields")
    last = table_file.records[-1]
    width = max(len(table_file.header.written), max(texts) + 1)
    all_quoted = all(cell.startswith('"') for cell in last.written)
    for quoted in (all_quoted, True):
        row = [
            cell_for(texts.get(index, ""), table_file.separator, quoted) for index in range(width)
        ]
        splice = Splice(last.end, last.end, "\n" + table_file.separator.join(row))
        if table_file.reads_as([splice], [*table_file.rows, row]):
            return file.spliced([splice])
    raise _misread(table_file)


def csv_of(source: Worksheet) -> bytes:
    """In UTF-8, with the mark that Excel needs. It keeps title rows and gaps, if it can."""
    table = make_table(source, Report())
    for rows in (_laid_out(source), _contents(table)):
        lines = [",".join(cell_for(with_plain_line_ends(c), ",") for c in row) for row in rows]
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
    data: bytes, used: Container[str] = (), memo: Memo = NO_MEMO
) -> tuple[TextFile, CsvFile]:
    if _NO_TABLE.match(data):
        message = "a workbook is not written, as it would lose its formulas' results and pictures"
        raise cannot_edit(message, "edit it in a spreadsheet program, or make a CSV of it")
    file = TextFile(data)
    table_file = CsvFile(file.text, used, memo)
    if not table_file.table.names:
        raise cannot_edit("this table is empty", "type a header first, such as: name, count, text")
    return file, table_file


def _with_column(file: TextFile, table_file: CsvFile, header: str, usual: str = "") -> bytes:
    """Rows that were as long as the header stay so."""
    if not table_file.is_headed:
        hint = "add a row of column names on top, such as: name, count, text"
        raise cannot_edit(f"this table has no header, so it has no column '{header}'", hint)
    if not header.strip():
        raise cannot_edit("a column needs a name", "give it one")
    body = [record for record in table_file.records if record.line > table_file.header.line]
    for record in body:
        table_file.require_whole(record)
    if table_file.separator == NO_SEPARATOR:
        splices = _second_column(table_file.header, body, header)
    else:
        column = max(map(table_file.filled, [table_file.header, *body]))
        splices = [table_file.with_cell(table_file.header, column, header, False)[0]]
        if usual:
            splices += [table_file.with_cell(record, column, usual, False)[0] for record in body]
        else:
            splices += [
                Splice(r.end, r.end, table_file.separator) for r in body if len(r.written) == column
            ]
    new = CsvFile(applied(file.text, splices), table_file.used)
    is_alike = (
        len(new.records) == len(table_file.records)
        and new.table.names[:-1] == table_file.table.names
    )
    if not is_alike or [row[:-1] for row in new.table.rows] != table_file.table.rows:
        raise _misread(table_file)
    if new.column(header) is None:
        raise cannot_edit(f"a column cannot be called '{header}'", "choose another name")
    return file.spliced(splices)


def _second_column(top: Record, body: list[Record], header: str) -> list[Splice]:
    """A list of lines gets a separator that none of them holds."""
    lines = "".join(record.written[0] for record in (top, *body) if record.written[0][0] != '"')
    sign = next((sign for sign in ",;\t" if sign not in lines), "|")
    named = Splice(top.end, top.end, sign + cell_for(header, sign))
    return [named, *(Splice(record.end, record.end, sign) for record in body)]


def _checked(file: TextFile, table_file: CsvFile, splices: list[Splice], rows: Rows) -> bytes:
    if not table_file.reads_as(splices, rows):
        raise _misread(table_file)
    return file.spliced(splices)


def _misread(table_file: CsvFile, place: Place | None = None) -> Problem:
    message = "after this change, the table's rows or columns would be read differently"
    return cannot_edit(message, _BY_HAND, place or table_file.table.place)
