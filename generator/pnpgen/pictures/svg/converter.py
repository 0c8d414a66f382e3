"""A mended SVG -> PDF objects, by the svg2pdf library that vl-convert carries.

A drawing's digest is made from these objects, and stored manifests hold it. So another converter
must give the same bytes: tests/format-1 shows whether it does.
"""

import io
import re
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pnpgen.files.cache import keep, recall
from pnpgen.graphics.geometry import Box, Size
from pnpgen.pictures.objects import REFERENCE, Objects, reachable, renumbered
from pnpgen.pictures.picture import PdfObject

if TYPE_CHECKING:
    from PIL.Image import Image

FILTER_PIXELS = 1.5  # to a unit of the drawing; the converter has no setting for it

_PAGE = re.compile(rb"/Type /Page\b")
_OBJECT = re.compile(rb"(\d+) 0 obj\n(.*?)\n(stream\n|endobj)", re.DOTALL)
_LENGTH = re.compile(rb"/Length (\d+)")
_RESOURCE_LINES = re.compile(rb"(?:^ +/[a-z]{2}\d+ .*\n)+", re.MULTILINE)
_DRAWS = re.compile(rb"/Subtype /Form|/PatternType 1")

_waiting_fonts: dict[str, bytes] = {}  # until the converter is needed


def convert(source: str) -> tuple[Size, Objects]:
    """Object 1 is a form that fills the unit square. Raises ValueError for a bad drawing."""
    objects = _parsed(_converted("svg_to_pdf", source))
    page = next(entry for entry in objects.values() if _PAGE.search(entry.entries))
    form = int(REFERENCE.findall(page.entries)[-1])  # it ends with its contents
    size, objects[form] = _page_as_form(page, _inflated(objects[form]))
    objects = {number: _tidied(entry, objects) for number, entry in objects.items()}
    used = reachable(objects, form)
    numbers = {number: number - form + 1 for number in used}
    if any(b"/Type /Font" in objects[number].entries for number in used):
        numbers = {number: index for index, number in enumerate(used, 1)}  # fonts come in any order
    return size, renumbered(objects, numbers)


def ink_of(source: str) -> Box | None:
    """Where the drawing has any, in pixels of its own size. Raises ValueError like `convert`."""
    edges = preview(source).getchannel("A").getbbox()
    return Box.around([edges[:2], edges[2:]]) if edges else None


def preview(source: str, scale: float = 1) -> "Image":
    """As pixels, in which the converter can draw some things that it cannot in a PDF."""
    from PIL import Image

    png = _converted("svg_to_png", source, scale)
    with _refusing():
        return Image.open(io.BytesIO(png)).convert("RGBA")


def add_font(name: str, data: bytes) -> None:
    """The converter keeps its fonts for the whole process, so `name` must stand for the data."""
    _waiting_fonts[name] = data


def _converted(function: str, source: str, *more: float) -> bytes:
    """A source holds its linked files and its colours, and names each font by its digest."""
    key = f"{function} {more} {source}".encode()
    if found := recall(key):
        return found
    import vl_convert

    for name, data in list(_waiting_fonts.items()):
        if not (folder := Path(_font_folder().name, name)).exists():
            folder.mkdir()
            (folder / "font.ttf").write_bytes(data)
            vl_convert.register_font_directory(str(folder))
        _waiting_fonts.pop(name, None)
    with _refusing():
        made: bytes = getattr(vl_convert, function)(source, *more)
    keep(key, made)
    return made


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        raise ValueError(str(error).strip().splitlines()[-1]) from None


@cache
def _font_folder() -> tempfile.TemporaryDirectory[str]:
    """One for the process, since the converter reads its files until that ends."""
    return tempfile.TemporaryDirectory(prefix="pnpgen-", ignore_cleanup_errors=True)


def _parsed(pdf: bytes) -> Objects:
    objects, position = {}, 0
    while found := _OBJECT.search(pdf, position):
        entries, stream, position = found[2], None, found.end()
        if found[3] != b"endobj":
            length = _LENGTH.search(entries)
            assert length
            stream = pdf[position : position + int(length[1])]
            entries, position = _LENGTH.sub(b"", entries, 1), position + len(stream)
        objects[int(found[1])] = PdfObject(entries, stream)
    return objects


def _inflated(entry: PdfObject) -> PdfObject:
    entries = entry.entries.replace(b"\n  /Filter /FlateDecode", b"")
    return PdfObject(entries, zlib.decompress(entry.stream or b""))


def _page_as_form(page: PdfObject, contents: PdfObject) -> tuple[Size, PdfObject]:
    found = re.search(rb"(  /Resources .*)  /MediaBox \[0 0 (\S+) (\S+)\]", page.entries, re.DOTALL)
    assert found and contents.stream
    resources, width, height = found.groups()
    entries = (
        b"<<\n  \n  /Type /XObject\n  /Subtype /Form\n  /BBox [0 0 %s %s]\n"
        b"  /Matrix [%s 0 0 %s 0 0]\n%s>>"
    ) % (width, height, _inverse(width), _inverse(height), resources)
    drawn = contents.stream.split(b"\n")[2:-1]  # within the page's own `q`, `cm` and `Q`
    return (float(width), float(height)), PdfObject(entries, b"\n".join(drawn))


def _inverse(number: bytes) -> bytes:
    """As the converter writes numbers: the fewest digits that tell a 32-bit float apart."""

    def single(value: float) -> float:
        return float(struct.unpack("f", struct.pack("f", value))[0])

    inverse = single(1 / single(float(number)))
    spellings = (f"{inverse:.{places}f}" for places in range(60))
    return next(text for text in spellings if single(float(text)) == inverse).encode()


def _tidied(entry: PdfObject, objects: Objects) -> PdfObject:
    """With device colours like the rest of the page, and its resources in a fixed order."""

    def device(found: re.Match[bytes]) -> bytes:
        return b"/DeviceGray" if b"/N 1" in objects[int(found[1])].entries else b"/DeviceRGB"

    def in_order(found: re.Match[bytes]) -> bytes:
        return b"".join(sorted(found[0].splitlines(keepends=True)))

    if _DRAWS.search(entry.entries) and b"/Filter" in entry.entries:
        entry = _inflated(entry)  # low ink reads it
    entries = re.sub(rb"\[/ICCBased (\d+) 0 R\]", device, entry.entries)
    return entry._replace(entries=_RESOURCE_LINES.sub(in_order, entries))
