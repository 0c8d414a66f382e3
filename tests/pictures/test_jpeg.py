import io
import random

import pytest
from PIL import Image

from pnpgen.pictures.jpeg import without_metadata


def noise(mode="RGB", size=(96, 64), **options):
    pixels = random.Random(1).randbytes(size[0] * size[1] * len(mode))
    Image.frombytes(mode, size, pixels).save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


def segment(kind, body):
    return bytes([0xFF, kind]) + (len(body) + 2).to_bytes(2) + body


def with_secrets(jpeg):
    thumbnail = noise(size=(8, 8), comment="SECRET")
    head = [
        segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\2\1SECRET") if b"JFIF" in jpeg else b"",
        segment(0xE0, b"JFXX\0\x10" + thumbnail),
        segment(0xE1, b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0" + thumbnail),
        segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0SECRET"),
        segment(0xEB, b"JP SECRET"),
        segment(0xED, b"Photoshop 3.0\0SECRET"),
        b"SECRET\xff\xff",
    ]
    tail = segment(0xFE, b"SECRET") + b"\xff\xd9" + thumbnail + b"SECRET"
    return jpeg[:2] + b"".join(head) + jpeg[2:-2] + tail


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
@pytest.mark.parametrize(
    "options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}, {"keep_rgb": True}]
)
def test_only_pixels_are_kept(mode, options):
    plain = noise(mode, **options)
    kept = without_metadata(with_secrets(plain))
    assert b"SECRET" not in kept
    assert kept.count(b"\xff\xd8") == 1
    assert Image.open(io.BytesIO(kept)).tobytes() == Image.open(io.BytesIO(plain)).tobytes()
    assert without_metadata(plain) == plain
