"""Every kind of PNG, written here byte by byte."""

import struct
import zlib

import numpy as np
import pytest

import pnpgen
from support import build_deck, card_game, codes

ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]
DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
KINDS = [(kind, depth) for kind, depths in DEPTHS.items() for depth in depths]
GROUND = (0, 0, 255)


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(levels, kind, depth, interlaced=False, more=b"", pack=zlib.compress):
    rows = b""
    for x, y, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in levels[y::down, x::across]:
            bits = row.reshape(-1, 1) >> np.arange(depth)[::-1] & 1
            rows += b"\0" + np.packbits(bits).tobytes()
    head = struct.pack(">IIBBxx?", levels.shape[1], levels.shape[0], depth, kind, interlaced)
    body = chunk(b"IHDR", head) + more + chunk(b"IDAT", pack(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def banded(kind, depth, **options):
    """A dark band, a clear one, and one of nearly the clear colour. Also how they should look."""
    most = 2**depth - 1
    key = most * 2 // 3 or 1
    levels = [0, key, key - 1]
    greys = [(level * 255 / most,) * 3 for level in levels]
    pixels, more = [[level] * (3 if kind in (2, 6) else 1) for level in levels], b""
    if kind in (4, 6):
        pixels = [[*pixel, alpha] for pixel, alpha in zip(pixels, (most, 0, most), strict=True)]
    elif kind == 3:
        palette = bytes(level * 255 // most for level in range(most + 1) for _ in "RGB")
        more = chunk(b"PLTE", palette) + chunk(b"tRNS", b"\xff" * key + b"\0")
    else:
        more = chunk(b"tRNS", struct.pack(">H", key) * len(pixels[0]))
    levels = np.array([pixels]).repeat(27, axis=1).repeat(21, axis=0)
    return png(levels, kind, depth, more=more, **options), [greys[0], GROUND, greys[2]]


def game_of(data):
    svg = '<svg viewBox="0 0 81 21"><image href="a.png" width="81" height="21"/></svg>'
    layout = [{"shape": "rect", "fill": "#0000ff"}]
    layout += [{"image": "a.png", "box": [9, 9, 9, 3]}, {"image": "a.svg", "box": [9, 19, 9, 3]}]
    return card_game(layout, files={"a.png": data, "a.svg": svg})


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth"), KINDS)
def test_what_is_clear_shows_the_ground(kind, depth, interlaced):
    data, colours = banded(kind, depth, interlaced=interlaced)
    pixels = build_deck(game_of(data)).picture()
    for row in (63, 123):
        assert np.abs(pixels[row, [63, 81, 99]] - colours).max() < 3


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth"), [(0, 2), (2, 8), (3, 4), (6, 16)])
@pytest.mark.parametrize(
    "pack",
    [
        lambda rows: zlib.compress(rows[:-1]),
        lambda rows: zlib.compress(rows[: len(rows) // 3]),
        lambda rows: zlib.compress(rows, 0)[:-40],
        lambda rows: zlib.compress(b"\x09" + rows[1:]),
    ],
)
def test_sound_checksums_do_not_hide_missing_rows(kind, depth, interlaced, pack):
    data, _ = banded(kind, depth, interlaced=interlaced, pack=pack)
    assert set(codes(pnpgen.check(game_of(data)), "error")) == {"bad-picture"}


@pytest.mark.parametrize(
    ("options", "tail"),
    [
        ({"more": chunk(b"tEXt", b"Author\0SECRET") + chunk(b"prVt", b"SECRET")}, b""),
        ({}, chunk(b"IDAT", b"SECRET")),
        ({"pack": lambda rows: zlib.compress(rows) + b"SECRET"}, b""),
        ({"pack": lambda rows: zlib.compress(rows + b"SECRET", 0)}, b""),
    ],
)
def test_only_its_rows_leave_it(options, tail):
    built = build_deck(game_of(png(np.full((21, 81, 3), 99), 2, 8, **options) + tail))
    assert b"SECRET" not in built.sheets.data
    assert (built.picture()[[63, 123], 81] == 99).all()
