"""A JPEG file's segments: which of them make its pixels."""

import re
from collections.abc import Iterator

_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # those that have a length, and the end
_START, _END = b"\xff\xd8", b"\xff\xd9"
_HUFFMAN, _SCAN, _JFIF, _ADOBE = 0xC4, 0xDA, 0xE0, 0xEE
_BASELINE, _EXTENDED, _PROGRESSIVE = 0xC0, 0xC1, 0xC2  # frames that every reader decodes
_ARITHMETIC, _ARITHMETIC_PROGRESSIVE = 0xC9, 0xCA
_LOOKAHEAD = bytes(16)  # a decoder reads a little further than it needs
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


def is_plain(jpeg: bytes) -> bool:
    """Every reader of PDF decodes it, and all of them to the same colours."""
    found = dict(_segments(without_metadata(jpeg)))
    frame = found.get(_BASELINE) or found.get(_EXTENDED) or found.get(_PROGRESSIVE)
    if not frame or _HUFFMAN not in found:
        return False
    if _ADOBE in found:
        return found[_ADOBE][-1] != 0 or _JFIF not in found or frame[9] != 3  # or they disagree
    return _JFIF in found or frame[10::3] != b"RGB"


def can_shrink(jpeg: bytes) -> bool:
    """While it is decoded. A lossless one cannot."""
    frames = _BASELINE, _EXTENDED, _PROGRESSIVE, _ARITHMETIC, _ARITHMETIC_PROGRESSIVE
    return any(kind in frames for kind, _ in _segments(jpeg))


def for_checking(jpeg: bytes) -> bytes:
    """In a form that fails to decode if it is cut short, or raises ValueError.

    A decoder that meets the end marker too soon fills the rest with grey, and says nothing.
    """
    segments = list(_segments(jpeg))
    found, scans = dict(segments), [segment for kind, segment in segments if kind == _SCAN]
    if frame := found.get(_PROGRESSIVE) or found.get(_ARITHMETIC_PROGRESSIVE):
        # A channel's last scan is of it alone, up to coefficient 63 and down to bit 0.
        done = {s[5] for s in scans if len(s) > 9 and (s[4], s[8], s[9] & 15) == (1, 63, 0)}
        if not done >= set(frame[10::3]):
            raise ValueError("scans are missing")
    elif len(scans) == 1 and _ARITHMETIC not in found:
        return without_metadata(jpeg).removesuffix(_END) + _LOOKAHEAD
    return jpeg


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
