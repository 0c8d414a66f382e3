"""A page of a PDF -> a drawing. Its text, lines and photos stay as they are."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import pypdfium2

from pnpgen import limits
from pnpgen.diagnostics import Problem
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box
from pnpgen.pictures.objects import Objects, digest_of_objects, reachable, renumbered
from pnpgen.pictures.pdfium import opened
from pnpgen.pictures.picture import Drawing, PdfObject

_PX_PER_PT = 96 / 72  # a drawing's size is in px
_IN_USE = re.compile(rb"(\d{10}) \d{5} n")
_OBJECT = re.compile(rb"(\d+) 0 obj\s*(.*?)(stream\r\n(?<=>>stream\r\n)|\s*endobj)", re.DOTALL)
_FORM = re.compile(rb"/XObject<</\w+ (\d+) 0 R")  # the one that the copy's page draws
_STREAM = re.compile(rb">>\s*stream\r?\n")
_NOT_DRAWN = re.compile(
    rb"/(JavaScript|Launch|URI|EmbeddedFile|Filespec|Type/(Annot|Metadata|Page|Catalog))\b"
)
_LENGTH = re.compile(rb"/Length (\d+)(?![ \d]* R)")


@contextmanager
def document_of(data: bytes, path: Text) -> Iterator[Any]:
    try:
        with opened(data) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error).lower()
        reason = "it needs a password" if is_locked else "it is damaged, or is no PDF"
        hint = "open it in a PDF viewer, and save or print it as a new PDF"
        raise Problem("bad-picture", f"cannot read '{path}': {reason}", path.place, hint) from None


def require_bounded(data: bytes, path: Text) -> None:
    """PDFium would unpack a page's drawing however large it grew. Photos it takes line by line."""
    for found in _STREAM.finditer(data):
        head = data[max(found.start() - 1000, 0) : found.start()].rpartition(b" obj")[2]
        if b"/Image" not in head:
            packed = memoryview(data)[found.end() : data.find(b"endstream", found.end())]
            with suppress(zlib.error):
                unpacked = zlib.decompressobj().decompress(packed, limits.FILE_BYTES)
                if len(unpacked) == limits.FILE_BYTES:
                    what = f"a page of '{path}', unpacked,"
                    raise limits.exceeded(limits.FILE_BYTES, what, path.place)


def read_page(data: bytes, path: Text, part: str) -> Drawing:
    with document_of(data, path) as document:
        number = int(part) if re.fullmatch("[0-9]{1,9}", part) else 0 if part else 1
        if not 1 <= number <= len(document):
            hint = f"write {path}#1, with a number from 1 to {len(document)}"
            raise Problem("unknown-part", f"'{path}' has no page '{part}'", path.place, hint)
        with closing(document[number - 1]) as page:
            width, height = page.get_size()
            pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)  # its annotations
        objects = _as_form(document, number - 1)
    form = next(
        int(found[1])
        for entries, _ in objects.values()
        if (found := _FORM.search(entries)) and b"/Type/Page" in entries
    )
    objects = {
        n: entry
        for n, entry in objects.items()
        if n == form or not _NOT_DRAWN.search(entry.entries)
    }
    inner = renumbered(objects, {old: new for new, old in enumerate(reachable(objects, form), 2)})
    entries = (
        f"<</Type/XObject/Subtype/Form/BBox[0 0 {width:f} {height:f}]"
        f"/Matrix[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]/Resources<</XObject<</P 2 0 R>>>>>>"
    )
    objects = {1: PdfObject(entries.encode(), b"/P Do")} | inner
    size = width * _PX_PER_PT, height * _PX_PER_PT
    return Drawing(digest_of_objects(objects), size, Box(0, 0, width, height), objects, (), True)


def _as_form(document: Any, index: int) -> Objects:
    """PDFium copies the page with all that it needs, and writes a plain, unencrypted file."""
    file = io.BytesIO()
    with closing(pypdfium2.PdfDocument.new()) as copy:
        with (
            closing(copy.new_page(1, 1)) as page,
            closing(document.page_as_xobject(index, copy)) as form,
        ):
            page.insert_obj(form.as_pageobject())
            page.gen_content()
        copy.save(file)
    return _parsed(file.getvalue())


def _parsed(pdf: bytes) -> Objects:
    objects = {}
    for offset in _IN_USE.findall(pdf, pdf.rindex(b"\nxref")):
        found = _OBJECT.match(pdf, int(offset))
        assert found
        entries, stream = found[2], None
        if found[3].startswith(b"stream") and (length := _LENGTH.search(entries)):
            stream = pdf[found.end() : found.end() + int(length[1])]
            entries = _LENGTH.sub(b"", entries, 1)
        objects[int(found[1])] = PdfObject(entries, stream)
    return objects
