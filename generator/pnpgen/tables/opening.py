"""Opens a table by what is in the file, whatever its name ends in."""

from pnpgen.diagnostics import Place, Problem, Report, unknown
from pnpgen.files.decoding import decode
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import place_of
from pnpgen.tables.worksheet import Tab, Worksheet

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "save it as XLSX, ODS or CSV"


def open_tabs(folder: Folder, name: str, report: Report) -> list[Tab]:
    return tabs_in(folder.read(name), folder.place(name), report)


def tabs_in(data: bytes, place: Place, report: Report, memo: Memo = NO_MEMO) -> list[Tab]:
    """A text file has one, with no name."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06", _OLD_OFFICE)):
        return _workbook(data, place)
    head = data[:2000].lstrip(b"\xef\xbb\xbf \r\n").lower()
    if head.startswith(b"<") and b"<office:document" in head:
        from pnpgen.tables.ods import read_ods

        return read_ods(data, place)
    if head.startswith((b"<?xml", b"<!doctype", b"<html", b"<table", b"%pdf", b"{\\rtf")):
        message = "this is a web page or a document, not a table"
        raise Problem("bad-workbook", message, place, f"open it as a spreadsheet, and {_SAVE_AS}")
    from pnpgen.tables.delimited import read_delimited

    sheet = read_delimited(decode(data, place, report), place.file, report, memo)
    return [Tab("", False, lambda: sheet)]


def _workbook(data: bytes, place: Place) -> list[Tab]:
    from pnpgen.tables import archive, ods

    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise archive.locked(place)
        raise Problem("bad-workbook", "this is the old XLS format of Excel", place, _SAVE_AS)
    parts = archive.Archive(data, place)
    manifest = "META-INF/manifest.xml"
    if parts.has(manifest) and b"encryption-data" in parts.read(manifest):
        raise archive.locked(place)
    if parts.has("content.xml"):
        styles = parts.read("styles.xml") if parts.has("styles.xml") else b""
        return ods.read_ods(parts.read("content.xml"), place, styles)
    if not parts.has("[Content_Types].xml") or parts.has("xl/workbook.bin"):
        raise Problem("bad-workbook", "this is not an XLSX or ODS workbook", place, _SAVE_AS)
    from pnpgen.tables.xlsx import read_xlsx

    return read_xlsx(data, parts)


def named_sheet(tabs: list[Tab], name: str, file: Place) -> Worksheet:
    """By its name in any letter case, else by its number. It may be a hidden one."""
    place = place_of(name, file)
    if [tab.name for tab in tabs] == [""]:
        raise no_sheets(name, place)
    known = {str(number): tab for number, tab in enumerate(tabs, 1)}
    known |= {tab.name.strip().casefold(): tab for tab in tabs}
    if name.strip().casefold() not in known:
        raise unknown("sheet", name, place, (tab.name for tab in tabs))
    return known[name.strip().casefold()].read()


def no_sheets(name: str, place: Place) -> Problem:
    message = f"there is no sheet '{name}': only workbooks have sheets"
    return Problem("unknown-sheet", message, place, "leave the sheet out")


def visible_sheets(tabs: list[Tab]) -> list[Worksheet]:
    """Those with something on them."""
    return [sheet for tab in tabs if not tab.hidden and (sheet := tab.read()).rows]
