"""A PNG file's chunks and rows."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from isal import isal_zlib  # five times as quick as zlib

GREY, RGB, PALETTE = 0, 2, 3  # the colour types without an alpha channel
_CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, 4: 2, 6: 4}
_LAST_FILTER = 4
# The passes of an interlaced picture: each one's first column and row, and its steps.
_ADAM7 = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)


class Header(NamedTuple):
    width: int
    height: int
    depth: int  # bits a channel
    kind: int  # its colour type
    is_interlaced: bool


def header_of(png: bytes) -> Header:
    return Header(*struct.unpack_from(">IIBBxx?", joined(png, b"IHDR")))


def chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Up to its end. After that, a cropped screenshot may still hold what was cut away."""
    at, name = 8, b""
    while at + 8 <= len(png) and name != b"IEND":
        length, name = struct.unpack_from(">I4s", png, at)
        yield name, memoryview(png)[at + 8 : at + 8 + length]
        at += length + 12


def joined(png: bytes, wanted: bytes) -> bytes:
    return b"".join(chunk for name, chunk in chunks(png) if name == wanted)


def holds_just_its_rows(png: bytes) -> bool:
    """Raises ValueError if it lacks any, which Pillow and readers of PDF would leave blank."""
    passes = list(_passes(header_of(png)))
    wanted, stream = sum(step * rows for step, rows in passes), isal_zlib.decompressobj()
    try:
        data = stream.decompress(joined(png, b"IDAT"), wanted + 1)
    except isal_zlib.error as error:  # type: ignore[misc]  # its stub calls it a value
        raise ValueError(error) from None
    if len(data) < wanted:
        raise ValueError("rows are missing")
    start = 0
    for step, rows in passes:
        if max(data[start : (start := start + step * rows) : step]) > _LAST_FILTER:
            raise ValueError("rows are damaged")
    return len(data) == wanted and stream.eof and not stream.unused_data


def _passes(header: Header) -> Iterator[tuple[int, int]]:
    """The bytes in a row of each, with the one that names its filter; and how many rows."""
    for x, y, across, down in _ADAM7 if header.is_interlaced else [(0, 0, 1, 1)]:
        columns, rows = len(range(x, header.width, across)), len(range(y, header.height, down))
        if columns and rows:
            yield 1 + (columns * _CHANNELS[header.kind] * header.depth + 7) // 8, rows
