"""A catalogue as a spreadsheet. The same catalogue gives the same bytes."""

import csv
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime

import polib

from pnpgen.tables.formulas import guarded
from pnpgen.translate.rows import COLUMNS, STAMP, Slot, Stamp, slots_of

SUFFIXES = (".xlsx", ".csv")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")
_NO_DATE = (1980, 1, 1, 0, 0, 0)
_TO_DO, _FAULTY = "FFF6D6", "FFD6D6"


def to_spreadsheet(
    po: polib.POFile, suffix: str, problems: Mapping[str, list[str]], language: str, game: str
) -> bytes:
    """`problems` are by the id of their slot."""
    slots = [slot for slot in slots_of(po) if not slot.entry.obsolete]
    rows = [_cells(slot, problems.get(slot.id, [])) for slot in slots]
    for slot, row in zip(slots, rows, strict=True):
        row[STAMP] = str(Stamp.of(slot, row, language, game))
    heads = [head for head in COLUMNS if head != "number" or any(row[head] for row in rows)]
    return _workbook(heads, rows) if suffix == ".xlsx" else _csv(heads, rows)


def _cells(slot: Slot, problems: list[str]) -> dict[str, str]:
    entry = slot.entry
    return {
        "source": slot.source,
        "translation": slot.text,
        "needs work": "x" if entry.fuzzy else "",
        "number": slot.number,
        "problem": "\n".join(problems),
        "previous source": entry.previous_msgid or "",
        "notes": entry.comment,
        "comment": entry.tcomment,
        "context": entry.msgctxt or "",
    }


def _csv(heads: list[str], rows: Sequence[dict[str, str]]) -> bytes:
    text = io.StringIO()
    lines = [heads, *([guarded(row[head]) for head in heads] for row in rows)]
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(lines)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a code page


def _workbook(heads: list[str], rows: Sequence[dict[str, str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "translation", "B2"
    wrapped, grey = Alignment(wrap_text=True, vertical="top"), Font(color="999999", size=8)
    for column, head in enumerate(heads, 1):
        sheet.column_dimensions[get_column_letter(column)].width = COLUMNS[head]
        sheet.cell(1, column, head).font = Font(bold=True)
    for number, row in enumerate(rows, 2):
        for column, head in enumerate(heads, 1):
            cell = sheet.cell(number, column)
            if row[head]:
                cell.value = _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", row[head])
                cell.data_type = "s"  # or a text that starts with = would be a formula
            cell.number_format = "@"
            if head == STAMP:
                cell.font = grey
            else:
                cell.alignment = wrapped
        if row["problem"] or row["needs work"] or not row["translation"]:
            sheet.cell(number, 2).fill = PatternFill("solid", _FAULTY if row["problem"] else _TO_DO)
    book.properties.created = book.properties.modified = datetime(*_NO_DATE)
    saved = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(saved, "w")).save()  # `book.save` would put in the time
    return _undated(saved)


def _undated(archive: io.BytesIO) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            part = zipfile.ZipInfo(name, _NO_DATE)
            part.create_system = 0
            new.writestr(part, old.read(name), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
