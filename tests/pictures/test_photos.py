"""Pictures of pixels print in their true colours, and are stored as they came."""

import base64
import random
import struct
import subprocess
import sys

import numpy as np
import pikepdf
import pytest
from PIL import ExifTags, Image, ImageCms

import pnpgen
from support import build, build_deck, card_game, codes, image_bytes, near

BOX = [10, 20, 30, 30]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def swapped_profile():
    """sRGB, with red for blue and blue for red."""
    return SRGB.replace(b"rXYZ", b"-XYZ").replace(b"bXYZ", b"rXYZ").replace(b"-XYZ", b"bXYZ")


def quarters(mode="RGB"):
    image = Image.new("RGB", (300, 300), (220, 30, 30))
    image.paste((30, 160, 30), (150, 0, 300, 150))
    image.paste((240, 220, 40), (0, 150, 150, 300))
    return image.convert(mode, palette=Image.Palette.ADAPTIVE)


def showing(data, name="a.png", **options):
    layout = [{"shape": "rect", "fill": "#0000ff"}, {"image": name, "box": BOX}]
    return build_deck(card_game(layout, files={name: data}), **options)


def corners(built):
    """Top left, top right, bottom left."""
    pixels = built.picture(per_mm=2)
    return np.array([pixels[50, 30], pixels[50, 70], pixels[90, 30]])


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "PNG", {}),
        ("RGBA", "PNG", {}),
        ("P", "PNG", {"bits": 2}),
        ("P", "GIF", {}),
        ("RGB", "BMP", {}),
        ("RGB", "TIFF", {}),
        ("RGB", "WEBP", {"lossless": True}),
        ("RGB", "WEBP", {}),
        ("RGB", "AVIF", {}),
        ("CMYK", "JPEG", {}),
    ],
)
def test_every_format_prints_directly_and_inside_an_svg(mode, kind, options):
    name, data = f"a.{kind.lower()}", image_bytes(quarters(mode), kind, **options)
    svg = f'<svg viewBox="0 0 9 9"><image href="{name}" width="9" height="9"/></svg>'
    inside = card_game([{"image": "a.svg", "box": BOX}], files={"a.svg": svg, name: data})
    for built in (build(inside, out="inside"), showing(data, name)):
        assert np.abs(corners(built) - [(220, 30, 30), (30, 160, 30), (240, 220, 40)]).max() < 8


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "PNG"), ("RGBA", "PNG"), ("RGB", "JPEG")])
def test_a_profile_says_what_the_numbers_mean(mode, kind):
    data = image_bytes(quarters(mode), kind, icc_profile=swapped_profile())
    assert np.abs(corners(showing(data)) - [(30, 30, 220), (30, 160, 30), (40, 220, 240)]).max() < 8


@pytest.mark.parametrize("profile", [SRGB, b"not a profile", SRGB[:200]])
def test_an_srgb_or_a_damaged_profile_changes_nothing(profile):
    data = image_bytes(quarters(), "JPEG", icc_profile=profile)
    assert image_bytes(quarters(), "JPEG") in showing(data).sheets.data


def test_a_photo_inside_an_svg_is_turned_as_its_camera_says():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # a quarter turn clockwise
    svg = '<svg viewBox="0 0 9 9"><image href="a.jpg" width="9" height="9"/></svg>'
    files = {"a.svg": svg, "a.jpg": image_bytes(quarters(), "JPEG", exif=exif)}
    found = corners(build_deck(card_game([{"image": "a.svg", "box": BOX}], files=files)))
    assert np.abs(found - [(240, 220, 40), (220, 30, 30), (220, 30, 30)]).max() < 8


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "GIF"])
@pytest.mark.parametrize("orientation", [1, 6])
def test_only_pixels_leave_a_photo(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist], exif[ExifTags.Base.Orientation] = "SECRET", orientation
    data = image_bytes(quarters(), kind, exif=exif, xmp=b"<a>SECRET</a>", comment="SECRET")
    assert b"SECRET" in data
    inline = f"data:image/{kind.lower()};base64,{base64.b64encode(data).decode()}"
    holding = '<svg viewBox="0 0 9 9"><image href="{}" width="9" height="9"/></svg>'.format
    files = {"a": data, "a.svg": holding("a"), "b.svg": holding(inline), "c.svg": holding("b.svg")}
    game = card_game([{"image": name, "box": BOX} for name in files], files=files)
    with pikepdf.open(build_deck(game).path("sheets")) as pdf:
        streams = [entry for entry in pdf.objects if isinstance(entry, pikepdf.Stream)]
        images = [stream for stream in streams if stream.get("/Subtype") == "/Image"]
        assert len(images) >= 2
        assert not any(b"SECRET" in stream.read_raw_bytes() for stream in streams)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "GIF", "BMP"])
def test_a_file_that_is_cut_short_is_refused(kind):
    data = image_bytes(Image.effect_noise((300, 300), 60).convert("RGB"), kind)
    game = card_game([{"image": "a", "box": BOX}], files={"a": data[: len(data) * 2 // 3]})
    assert codes(pnpgen.check(game), "error") == ["bad-picture"]


def test_sixteen_bit_grey_with_a_clear_colour():
    levels = np.full((300, 300), 0x8000, np.uint16)
    levels[:150, 150:], levels[150:, :150] = 0x4000, 0x4001
    found = corners(showing(image_bytes(Image.fromarray(levels), transparency=0x4000)))
    assert np.abs(found - [(127, 127, 127), (0, 0, 255), (64, 64, 64)]).max() < 3


def test_a_picture_of_floats_is_refused():
    files = {"a.tif": image_bytes(Image.new("F", (300, 300), 0.5), "TIFF")}
    assert codes(pnpgen.check(card_game([{"image": "a.tif"}], files=files))) == ["bad-picture"]


def test_few_colours_stay_exact():
    colours = np.random.default_rng(1).integers(0, 255, (16, 16, 4), np.uint8)
    colours[..., 3] = 255
    image = Image.fromarray(colours).resize((480, 480), Image.Resampling.NEAREST)
    pixels = showing(image_bytes(image)).picture(per_mm=16)[320:800, 160:640]
    assert (pixels[15::30, 15::30] == colours[..., :3]).all()


def test_a_pngs_rows_go_in_as_they_are():
    data = image_bytes(quarters())
    start = data.index(b"IDAT")
    (length,) = struct.unpack(">I", data[start - 4 : start])
    built = showing(data)
    assert data[start + 4 : start + 4 + length] in built.sheets.data
    assert near(built.picture(), (30, 160, 30), 1).sum() > 7000


# For each game, it prints the bytes of its sheets and the most kB of memory held so far.
MEASURING = """
import sys, pnpgen
for game in sys.argv[1:]:
    size = pnpgen.build(game).files[0].path.stat().st_size
    print(size, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_finished_cards_take_little_memory_and_room(mode):
    files = {}
    for number in range(24):
        grain = random.Random(number).randbytes(75 * 105 * 3)
        image = Image.frombytes("RGB", (75, 105), grain).convert(mode)
        enlarged = image.resize((750, 1050), Image.Resampling.NEAREST)
        files[f"{number}.png"] = image_bytes(enlarged, compress_level=1)
    items = [{"n": number} for number in range(24)]
    card_game([{"image": "$n.png"}], items[:6], files=files).rename("few")
    card_game([{"image": "$n.png"}], items, files=files).rename("many")

    told = subprocess.check_output([sys.executable, "-c", MEASURING, "few", "many"])
    (_, peak_of_few), (size, peak_of_many) = (map(int, line.split()) for line in told.splitlines())
    assert size < 1.1 * sum(map(len, files.values())) + 30_000
    assert peak_of_many - peak_of_few < 20_000  # the pixels of 18 more cards take 42,000 kB


@pytest.mark.parametrize("harm", ["cut short", "one byte"])
def test_a_large_png_is_known_to_be_broken_by_its_checksums(harm):
    data = bytearray(image_bytes(Image.effect_noise((300, 400), 60).convert("RGB")))
    data[-5000:] = b"" if harm == "cut short" else bytes([data[-5000] ^ 1]) + data[-4999:]
    build_deck(card_game([{"image": "a.png"}], files={"a.png": bytes(data)}), ["bad-picture"])
