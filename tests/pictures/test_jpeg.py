import io
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnpgen
from pnpgen.pictures.jpeg import without_metadata
from support import build_deck, card_game, codes, image_bytes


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


BANDS = [(220, 30, 30), (30, 160, 30), (40, 40, 200)]
PIXELS = np.array([BANDS], np.uint8).repeat(32, axis=0).repeat(32, axis=1)


def lossless():
    """Each sample as its difference from the one before, with codes of four bits."""
    levels = PIXELS.astype(int)
    before = np.roll(levels, 1, axis=1)
    before[1:, 0], before[0, 0] = levels[:-1, 0], 128
    bits = ""
    for step in (levels - before).ravel().tolist():
        size = abs(step).bit_length()
        bits += f"{size:04b}" + (f"{(step - (step < 0)) % 2**size:0{size}b}" if size else "")
    bits += "1" * (-len(bits) % 8)
    return (
        b"\xff\xd8"
        + segment(0xC3, b"\x08\0\x20\0\x60\3R\x11\0G\x11\0B\x11\0")
        + segment(0xC4, bytes([0, 0, 0, 0, 9, *[0] * 12, *range(9)]))
        + segment(0xDA, b"\3R\0G\0B\0\1\0\0")
        + int(bits, 2).to_bytes(len(bits) // 8).replace(b"\xff", b"\xff\0")
        + b"\xff\xd9"
    )


def bands(mode="RGB", **options):
    return image_bytes(Image.fromarray(PIXELS).convert(mode), "JPEG", quality=95, **options)


def game_of(data):
    svg = '<svg viewBox="0 0 9 3"><image href="a.jpg" width="9" height="3"/></svg>'
    layout = [{"image": "a.jpg", "box": [9, 9, 9, 3]}, {"image": "a.svg", "box": [9, 19, 9, 3]}]
    return card_game(layout, files={"a.jpg": data, "a.svg": svg})


ODD = {
    "arithmetic": (Path(__file__).parent / "arithmetic.jpg").read_bytes(),
    "lossless": lossless(),
    "RGB by its channels' names": bands(keep_rgb=True).replace(b"Adobe", b"Other"),
    "CMYK": bands("CMYK"),
}
PLAIN = {
    "RGB": bands(keep_rgb=True),
    "progressive": bands(progressive=True),
    "restarts": bands(restart_marker_blocks=1),
    "no end marker": bands()[:-2],
}


@pytest.mark.parametrize("name", ODD | PLAIN)
def test_only_what_every_reader_decodes_goes_in_as_it_is(name):
    data = (ODD | PLAIN)[name]
    built = build_deck(game_of(data))
    assert np.abs(built.picture()[[63, 123]][:, [63, 81, 99]] - BANDS).max() < 8
    assert (without_metadata(data) in built.sheets.data) == (name in PLAIN)


@pytest.mark.parametrize("end", [b"", b"\xff\xd9"])
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}])
def test_one_that_is_cut_short_is_refused(options, end):
    data = noise(**options)
    game = game_of(data[: len(data) * 2 // 3] + end)
    assert set(codes(pnpgen.check(game), "error")) == {"bad-picture"}


def test_twelve_bits_are_refused():
    data = bands().replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c")
    assert set(codes(pnpgen.check(game_of(data)), "error")) == {"bad-picture"}
