"""Writes workbooks: with openpyxl, as a second opinion, and by hand where it has no way to."""

import io
import zipfile
from pathlib import Path

import openpyxl
from openpyxl.xml.constants import (
    CONTYPES_NS,
    PKG_REL_NS,
    REL_NS,
    SHARED_STRINGS,
    SHEET_MAIN_NS,
    XLSX,
)

from pnpgen.tables.opening import open_tabs, visible_sheets
from pnpgen.tables.worksheet import padded


def xlsx(sheets, name="deck.xlsx", change=None):
    """`sheets` maps names to rows, or is the rows of `Cards`. A cell may be (value, format)."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in (sheets if isinstance(sheets, dict) else {"Cards": sheets}).items():
        sheet = book.create_sheet(title)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(row, column, value)
                written.number_format = code or written.number_format
    if change:
        change(book)
    book.save(name)
    return Path(name)


def zipped(parts, name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, data in parts.items():
            archive.writestr(part, data)
    Path(name).write_bytes(buffer.getvalue())
    return Path(name)


def raw_xlsx(rows, strings="", name="deck.xlsx", before="", namespace=SHEET_MAIN_NS):
    """`rows` and `strings` are XML."""
    main = f'xmlns="{namespace}" xmlns:r="{REL_NS}"'
    sheets = '<sheets><sheet name="Cards" sheetId="1" r:id="a"/></sheets>'
    link = f'<Relationship Id="a" Type="{REL_NS}/worksheet" Target="/xl/one.xml"/>'
    types = f'<Override PartName="/xl/workbook.xml" ContentType="{XLSX}"/>'
    types += f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/>'
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{CONTYPES_NS}">{types}</Types>',
        "xl/workbook.xml": f"<workbook {main}>{sheets}</workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PKG_REL_NS}">{link}</Relationships>',
        "xl/one.xml": f"{before}<worksheet {main}><sheetData>{rows}</sheetData></worksheet>",
        "xl/strings.xml": f"<sst {main}>{strings}</sst>",
    }
    return zipped(parts, name)


def ods(tables, styles="", name="deck.ods"):
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content>{styles}{body}</office:document-content>"
    return zipped({"content.xml": content}, name)


def table(*rows, name="Cards", attributes=""):
    return f'<table:table table:name="{name}" {attributes}>{"".join(rows)}</table:table>'


def row(*cells, times=1):
    """A cell is its text, or XML."""
    inside = "".join(text if text.startswith("<table:") else cell(text) for text in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'


def cell(text="", attributes="", times=1):
    inside = f"<text:p>{text}</text:p>" if text else ""
    repeated = f'table:number-columns-repeated="{times}"'
    return f"<table:table-cell {repeated} {attributes}>{inside}</table:table-cell>"


def read_grid(folder, name, report):
    """The cells of the first visible sheet that has any, in rows of one length, none empty."""
    sheets = visible_sheets(open_tabs(folder, name, report))
    return padded(sheets[0].rows, sheets[0].place) if sheets else []
