"""A JPEG file's segments: which of them make its pixels."""

import re
from collections.abc import Iterator

_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # those that have a length, and the end
_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _JFIF, _ADOBE = 0xDA, 0xE0, 0xEE
_PLAIN_JFIF = b"\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0"  # says YCbCr; has no thumbnail


def without_metadata(jpeg: bytes) -> bytes:
    """The same pixels, without EXIF, XMP, IPTC, comments, thumbnails, or what follows the picture.

    The orientation and the colour profile go too: no reader of PDF looks for them in a JPEG.
    """
    kept = [_START]
    for kind, segment in _segments(jpeg):
        if kind < _JFIF:
            kept.append(segment)
        elif kind == _JFIF and segment.startswith(b"JFIF\0", 4):
            kept.append(_PLAIN_JFIF)
        elif kind == _ADOBE and segment.startswith(b"Adobe", 4) and len(segment) >= 16:
            kept.append(b"\xff\xee\0\x0e" + segment[4:16])  # says RGB, YCbCr, CMYK or YCCK
    return b"".join([*kept, _END])


def _segments(jpeg: bytes) -> Iterator[tuple[int, bytes]]:
    """Each with its marker, up to the picture's end. A scan comes with its data."""
    end = 0
    while (marker := _MARKER.search(jpeg, end)) and marker[0] != _END:
        kind, end = marker[0][1], marker.end()
        end += int.from_bytes(jpeg[end : end + 2])
        if kind == _SCAN:
            following = _MARKER.search(jpeg, end)
            end = following.start() if following else len(jpeg)
        yield kind, jpeg[marker.start() : end]
