"""A PDF file's objects. ReportLab numbers them and writes the file's structure.

Its canvas is not used: that has no way to place shaped glyphs, and is several times slower than
writing content streams directly.
"""

import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from reportlab.pdfbase import pdfdoc

Stream = tuple[bytes, bytes]  # a dictionary's entries, and the data as it is stored
Bookmark = tuple[str, int]  # a title, and its page from 0
_EFFORT = 4  # zlib's usual 6 takes twice as long, to save a twentieth


class Slot(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that can be referred to before it is filled."""

    reference: str
    body = b"null"

    def format(self, document: Any) -> bytes:
        return self.body


class Document:
    def __init__(self) -> None:
        self._unmade: list[tuple[Slot, Callable[[], Stream]]] = []
        self._pdf = pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 7))
        self._pages: list[Slot] = []
        self._page_tree = self._reference(self._pdf.Pages)

    def slot(self) -> Slot:
        slot = Slot()
        slot.reference = self._reference(slot)
        return slot

    def add(self, body: str) -> str:
        slot = self.slot()
        slot.body = body.encode("latin-1")
        return slot.reference

    def add_stream(self, entries: str, data: bytes) -> str:
        slot = self.slot()
        self.fill(slot, lambda: deflated(entries.encode("latin-1"), data))
        return slot.reference

    def fill(self, slot: Slot, make: Callable[[], Stream]) -> None:
        self._unmade.append((slot, make))

    def add_page(self, size: tuple[float, float], resources: str, content: bytes) -> None:
        page = self.slot()
        page.body = (
            f"<</Type/Page/Parent {self._page_tree}/MediaBox[0 0 {size[0]:.4f} {size[1]:.4f}]"
            f"/Resources{resources}/Contents {self.add_stream('', content)}>>"
        ).encode()
        self._pages.append(page)
        self._pdf.Pages.addPage(page)

    def finish(
        self, title: str, language: str, bookmarks: Sequence[Bookmark], preferences: str
    ) -> bytes:
        self._make_streams()
        info, catalog = self._pdf.info, self._pdf.Catalog
        info.title, info.creator, info.author, info.subject = title, "pnpgen", "", ""
        catalog.Lang = _text(language.replace("_", "-"))
        catalog.ViewerPreferences = f"<<{preferences}>>"
        catalog.Outlines = self._outline(bookmarks) if bookmarks else None
        return bytes(self._pdf.format())

    def _make_streams(self) -> None:
        """Compressing, and resizing photos, can use two cores."""

        def make_half(first: int) -> int:
            checksum = 0
            for slot, make in self._unmade[first::2]:
                entries, data = make()
                slot.body = b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries, len(data), data)
                checksum += int.from_bytes(data[-4:])  # where zlib keeps its own
            return checksum

        with ThreadPoolExecutor(max_workers=2) as workers:
            self._pdf.updateSignature(b"%d" % sum(workers.map(make_half, (0, 1))))

    def _outline(self, bookmarks: Sequence[Bookmark]) -> Slot:
        root, entries = self.slot(), [self.slot() for _ in bookmarks]
        for index, (title, page) in enumerate(bookmarks):
            before = f"/Prev {entries[index - 1].reference}" if index else ""
            after = f"/Next {entries[index + 1].reference}" if index + 1 < len(entries) else ""
            entries[index].body = (
                f"<</Title{_text(title)}/Parent {root.reference}{before}{after}"
                f"/Dest[{self._pages[page].reference}/Fit]>>"
            ).encode()
        ends = f"/First {entries[0].reference}/Last {entries[-1].reference}"
        root.body = f"<</Type/Outlines{ends}/Count {len(entries)}>>".encode()
        return root

    def _reference(self, value: object) -> str:
        return str(self._pdf.Reference(value).format(self._pdf).decode())


def deflated(entries: bytes, data: bytes) -> Stream:
    if b"/Filter" in entries:  # it is compressed already
        return entries, data
    return entries + b"/Filter/FlateDecode", zlib.compress(data, _EFFORT)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


def _text(text: str) -> str:
    return f"<feff{utf16(text)}>"
