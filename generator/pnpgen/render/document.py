"""A PDF file's objects. ReportLab numbers them and writes the file's structure.

Its canvas is not used: that has no way to place shaped glyphs, and is several times slower than
writing content streams directly.
"""

import io
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from reportlab.pdfbase import pdfdoc

from pnpgen.languages import language_tag

Stream = tuple[bytes, bytes]  # a dictionary's entries, and the data as it is stored
Bookmark = tuple[str, int]  # a title, and its page from 0
_VERSION = (1, 7)
_EFFORT = 4  # zlib's usual 6 takes twice as long, to save a twentieth
_AT_ONCE = 16  # streams that are made together; more would only take memory


class Slot(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that can be referred to before it is filled."""

    reference: str
    body = b"null"
    make: Callable[[], Stream] | None = None  # gives a stream, once that is to be written
    is_copied: bool = False  # so it is made alone: it may be large, and a thread would gain nothing

    def format(self, document: Any) -> bytes:
        return self.body


class Document:
    def __init__(self) -> None:
        self._pdf = pdfdoc.PDFDocument(invariant=True, pdfVersion=_VERSION)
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
        slot.make = lambda: deflated(entries.encode("latin-1"), data)
        return slot.reference

    def add_page(
        self,
        size: tuple[float, float],
        resources: str,
        content: bytes,
        bleed: float | None = None,
        note: str = "",
    ) -> None:
        """In points. With a bleed, the page says that it is to be cut that far inside its edges."""

        def box(name: str, inset: float = 0) -> str:
            corner = f"{inset:.4f} {inset:.4f}" if inset else "0 0"
            return f"/{name}Box[{corner} {size[0] - inset:.4f} {size[1] - inset:.4f}]"

        boxes = box("Media") + ("" if bleed is None else box("Bleed") + box("Trim", bleed))
        noted = f"/pnpgen_Pieces({note})" if note else ""  # JSON, with no brackets to escape
        page = self.slot()
        page.body = (
            f"<</Type/Page/Parent {self._page_tree}{boxes}{noted}"
            f"/Resources{resources}/Contents {self.add_stream('', content)}>>"
        ).encode()
        self._pages.append(page)
        self._pdf.Pages.addPage(page)

    def finish(
        self,
        title: str,
        subject: str,
        language: str,
        bookmarks: Sequence[Bookmark],
        preferences: str,
    ) -> bytes:
        info, catalog = self._pdf.info, self._pdf.Catalog
        info.title, info.creator, info.author, info.subject = title, "pnpgen", "", subject
        catalog.Lang = _text(language_tag(language))
        catalog.ViewerPreferences = f"<<{preferences}>>"
        catalog.Outlines = self._outline(bookmarks) if bookmarks else None
        return self._written()

    def _written(self) -> bytes:
        """ReportLab's own `format` would hold each stream three times over."""
        pdf, file = self._pdf, io.BytesIO()
        root, info = pdf.Reference(pdf.Catalog), pdf.Reference(pdf.info)
        file.write(pdfdoc.PDFFile(_VERSION).format(pdf))
        names, checksum = [], 0
        for name, stream in self._objects():
            names.append(name)
            pdf.idToOffset[name] = file.tell()
            if stream:
                checksum += _write_stream(pdf.idToObjectNumberAndVersion[name][0], *stream, file)
            else:
                file.write(pdfdoc.PDFIndirectObject(name, pdf.idToObject[name]).format(pdf))
            del stream  # before the next is made
        pdf.updateSignature(b"%d" % checksum)
        table, start = pdfdoc.PDFCrossReferenceTable(), file.tell()
        table.addsection(0, names)
        trailer = pdfdoc.PDFTrailer(start, Size=len(names) + 1, Root=root, Info=info, ID=pdf.ID())
        file.write(table.format(pdf) + trailer.format(pdf))
        return file.getvalue()

    def _objects(self) -> Iterator[tuple[str, Stream | None]]:
        """Their names in order, each with its stream. Only a few of those exist at a time."""
        pdf, done = self._pdf, 0
        with ThreadPoolExecutor(max_workers=2) as workers:  # compressing frees the other core
            while done < len(pdf.numberToId):  # writing one object may add another
                last = min(done + _AT_ONCE, len(pdf.numberToId))
                names = [pdf.numberToId[number] for number in range(done + 1, last + 1)]
                makers = {name: _started(pdf.idToObject[name], workers) for name in names}
                for name in names:
                    make = makers.pop(name)
                    yield name, make() if make else None
                done = last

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


def _started(slot: object, workers: ThreadPoolExecutor) -> Callable[[], Stream] | None:
    if not (isinstance(slot, Slot) and (make := slot.make)):
        return None
    slot.make = None  # which frees what it is made from
    return make if slot.is_copied else workers.submit(make).result


def _write_stream(number: int, entries: bytes, data: bytes, file: io.BytesIO) -> int:
    """Gives a checksum of it."""
    file.write(b"%d 0 obj\n<<%s/Length %d>>\nstream\n" % (number, entries, len(data)))
    file.writelines((data, b"\nendstream\nendobj\n"))
    return int.from_bytes(data[-4:])  # where zlib keeps its own


def deflated(entries: bytes, data: bytes) -> Stream:
    if b"/Filter" in entries:  # it is compressed already
        return entries, data
    return entries + b"/Filter/FlateDecode", zlib.compress(data, _EFFORT)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


def _text(text: str) -> str:
    return f"<feff{utf16(text)}>"
