"""A PDF's pictures of pixels, without what cameras and editors have noted in them."""

from typing import Any

import pikepdf

from pnpgen.pictures.jpeg import without_metadata
from pnpgen.pictures.pdf.values import entry, several

_PIXEL_KEYS = (
    *("/Type", "/Subtype", "/Width", "/Height", "/BitsPerComponent", "/ColorSpace", "/Intent"),
    *("/Decode", "/ImageMask", "/Mask", "/SMask", "/SMaskInData", "/Matte", "/Interpolate"),
    *("/Filter", "/DecodeParms"),
)
_JPEG, _JPX = ("/DCTDecode", "/DCT"), ("/JPXDecode",)
_PIXEL_BOXES = (b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jpch", b"jplh", b"jp2c")
_CODESTREAM, _COMMENT, _TILE, _TILE_DATA = b"\xff\x4f", b"\xff\x64", b"\xff\x90", b"\xff\x93"


def image_entries(image: Any) -> dict[str, Any]:
    """Those that go with `image_data`."""
    entries = {key: image[key] for key in _PIXEL_KEYS if key in image}
    if len(filters := _filters(image)) > 1 and filters[-1][0] in _JPEG + _JPX:
        entries["/Filter"], entries["/DecodeParms"] = filters[-1]
    return entries


def image_data(image: Any) -> bytes:
    """Still compressed, as its author left it."""
    data: bytes = image.read_raw_bytes()
    filters = _filters(image)
    if not filters or filters[-1][0] not in _JPEG + _JPX:
        return data
    if wrappers := filters[:-1]:
        with pikepdf.new() as scratch:
            names, settings = map(pikepdf.Array, zip(*wrappers, strict=True))
            wrapped = scratch.make_stream(data, Filter=names, DecodeParms=settings)
            data = wrapped.read_bytes(pikepdf.StreamDecodeLevel.specialized)
    return without_metadata(data) if filters[-1][0] in _JPEG else _plain_jpx(data)


def _filters(image: Any) -> list[tuple[Any, Any]]:
    names, settings = several(entry(image, "/Filter")), several(entry(image, "/DecodeParms"))
    return list(zip(names, settings + [None] * len(names), strict=False))


def _plain_jpx(data: bytes) -> bytes:
    """JPEG 2000 is a row of boxes, or just the codestream that is in the last of them."""
    if data.startswith(_CODESTREAM):
        return _without_comments(data)
    kept, start = list[bytes](), 0
    while start + 8 <= len(data):
        length, kind, head = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8], 8
        if length == 1:
            length, head = int.from_bytes(data[start + 8 : start + 16]), 16
        end = start + length if length >= head else len(data)
        if kind in _PIXEL_BOXES:
            body = data[start + head : end]
            kept += data[start : start + head], _without_comments(body) if kind == b"jp2c" else body
        start = end
    return b"".join(kept)


def _without_comments(codestream: bytes) -> bytes:
    """They are overwritten, since the tiles say how long they are."""
    data, at, next_tile = bytearray(codestream), 2, 0
    while at + 4 <= len(data):
        marker, length = data[at : at + 2], int.from_bytes(data[at + 2 : at + 4])
        if marker == _COMMENT:
            text = slice(at + 6, at + 2 + length)
            data[text] = b" " * len(data[text])
        elif marker == _TILE:
            next_tile = at + int.from_bytes(data[at + 6 : at + 10])
        elif marker == _TILE_DATA:
            at = next_tile if next_tile > at else len(data)
            continue
        at += 2 + length
    return bytes(data)
