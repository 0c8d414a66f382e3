"""Values out of a PDF's objects, which may be missing or of the wrong kind."""

import zlib
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

import pikepdf

from pnpgen import limits
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix


class TooLarge(Exception):
    """A small file can unpack, or repeat itself, into more than memory holds."""


def is_dictionary(value: Any) -> bool:
    return isinstance(value, pikepdf.Dictionary | pikepdf.Stream)


def entry(value: Any, *keys: Any) -> Any:
    """Each key is looked up in what the one before it gave. None if any is not there."""
    for key in keys:
        is_there = is_dictionary(value) and isinstance(key, str | pikepdf.Name) and key in value
        value = value[key] if is_there else None
    return value


def several(value: Any) -> list[Any]:
    """Where PDF allows one thing or an array of them."""
    if isinstance(value, pikepdf.Array | list):
        return list(value)
    return [] if value is None else [value]


def number(value: Any, default: float = 0) -> float:
    return float(value) if isinstance(value, int | float | Decimal) else default


def box_of(value: Any) -> Box | None:
    """With y up, as in PDF; so its `bottom` is its upper edge."""
    edges = list(map(number, several(value)))
    return Box.around([(edges[0], edges[1]), (edges[2], edges[3])]) if len(edges) == 4 else None


def matrix_of(value: Any) -> Matrix:
    numbers = several(value)
    return Matrix(*map(number, numbers)) if len(numbers) == 6 else IDENTITY


def identity(value: Any) -> Hashable:
    """Within its file."""
    key: Hashable = value.objgen if value.is_indirect else value.unparse()
    return key


@contextmanager
def bounded() -> Iterator[None]:
    """For what qpdf unpacks unasked, such as streams of objects. Older ones take no limit."""
    set_limits: Any = getattr(pikepdf.settings, "set_qpdf_limits", lambda **_: {})
    before = set_limits(flate_max_memory=limits.FILE_BYTES)
    try:
        yield
    finally:
        set_limits(**before)


def require_bounded(stream: Any) -> None:
    if several(entry(stream, "/Filter"))[:1] == ["/FlateDecode"]:
        with suppress(zlib.error):
            data = zlib.decompressobj().decompress(stream.read_raw_bytes(), limits.FILE_BYTES)
            if len(data) == limits.FILE_BYTES:
                raise TooLarge


def unpacked(stream: Any) -> bytes:
    require_bounded(stream)
    return bytes(stream.read_bytes(pikepdf.StreamDecodeLevel.specialized))
