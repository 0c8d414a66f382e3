"""What manifests know a page by.

They hold hashes of PDFium's own copy of the page, which is therefore made to be hashed, and never
printed. Where that copy is not the page that a viewer prints, the page's own hash counts too.
"""

import io
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from pnpgen.graphics.geometry import Box, Size
from pnpgen.pictures.objects import REFERENCE, digest_of_objects, reachable, renumbered
from pnpgen.pictures.pdfium import opened
from pnpgen.pictures.picture import PdfObject, digest_of

_UNHASHED = (
    *(b"/JavaScript", b"/Launch", b"/URI", b"/EmbeddedFile", b"/Filespec"),
    *(b"/Type/Annot", b"/Type/Metadata", b"/Type/Page", b"/Type/Catalog"),
)
_PIXELS, _SAME = 1000, 6  # along the longer side, and levels of 255


class PageHash(NamedTuple):
    usual: str
    own: str = ""
    differences: Image.Image | None = None  # white where the copy is not the page

    def of(self, part: Box) -> str:
        """`part` is in shares of the page, from its top left."""
        if self.differences:
            (width, height), (left, top, _, _) = self.differences.size, part
            edges = left * width, top * height, part.right * width, part.bottom * height
            if self.differences.crop(edges).getbbox():
                return digest_of((self.usual + self.own).encode())
        return self.usual


def page_hash(
    data: bytes, index: int, own: str, as_printed: Callable[[], bytes] | None
) -> PageHash:
    """`as_printed` gives a PDF of the page, if that may look unlike the copy."""
    # qpdf mends some files that PDFium gives up on, or finds no size in.
    with suppress(pypdfium2.PdfiumError, ZeroDivisionError):
        copy, size = _copy(data, index)
        usual = _digest(copy, size)
        if not as_printed:
            return PageHash(usual)
        channels = ImageChops.difference(_pixels(copy), _pixels(as_printed())).split()
        most = ImageChops.lighter(ImageChops.lighter(*channels[:2]), channels[2])
        return PageHash(usual, own, most.point(lambda level: 255 * (level > _SAME), "1"))
    return PageHash(own)


def _copy(data: bytes, index: int) -> tuple[bytes, Size]:
    file = io.BytesIO()
    with opened(data) as document, closing(pypdfium2.PdfDocument.new()) as copy:
        with closing(document[index]) as page:
            size = page.get_size()
            pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
        with (
            closing(copy.new_page(*size)) as page,
            closing(document.page_as_xobject(index, copy)) as form,
        ):
            page.insert_obj(form.as_pageobject())
            page.gen_content()
        copy.save(file)
    return file.getvalue(), size


def _digest(copy: bytes, size: Size) -> str:
    objects = dict(_objects(copy))
    page = next(entries for entries, _ in objects.values() if entries.endswith(b"/Type/Page>>"))
    form = int(REFERENCE.findall(page.partition(b"/XObject")[2])[0])
    objects = {
        number: entry
        for number, entry in objects.items()
        if number == form or not any(name in entry.entries for name in _UNHASHED)
    }
    inner = renumbered(objects, {old: new for new, old in enumerate(reachable(objects, form), 2)})
    width, height = size
    entries = (
        f"<</Type/XObject/Subtype/Form/BBox[0 0 {width:f} {height:f}]"
        f"/Matrix[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]/Resources<</XObject<</P 2 0 R>>>>>>"
    )
    return digest_of_objects({1: PdfObject(entries.encode(), b"/P Do")} | inner)


def _objects(copy: bytes) -> Iterator[tuple[int, PdfObject]]:
    """As PDFium spells them, which a library would not keep."""
    table = copy.rindex(b"\nxref")
    offsets = sorted(int(line[:10]) for line in copy[table:].splitlines() if line[17:18] == b"n")
    for start, end in pairwise([*offsets, table]):
        number, _, body = copy[start : copy.rindex(b"endobj", start, end)].partition(b" 0 obj")
        entries, is_stream, rest = body.strip().partition(b">>stream\r\n")
        stream = rest.removesuffix(b"\r\nendstream") if is_stream else None
        if stream is not None:
            entries = entries.replace(b"/Length %d" % len(stream), b"", 1) + b">>"
        yield int(number), PdfObject(entries, stream)


def _pixels(file: bytes) -> Image.Image:
    with opened(file) as document, closing(document[0]) as page:
        image: Image.Image = page.render(_PIXELS / max(page.get_size())).to_pil().convert("RGB")
    return image.resize((_PIXELS, _PIXELS), Image.Resampling.BOX)
