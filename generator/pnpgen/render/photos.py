"""Embeds pictures of pixels, no finer than a printer can show them."""

import io
from functools import partial

from PIL import Image, ImageOps

from pnpgen.geometry import MM_PER_INCH
from pnpgen.layout.photos import open_photo, orientation
from pnpgen.layout.pictures import Photo
from pnpgen.render.document import Document, Slot, Stream, deflated

_DPI = 600
_FAR_ABOVE = 1.5
_QUALITY = 90
_SPACES = {"L": b"DeviceGray", "RGB": b"DeviceRGB"}


def embed_photo(photo: Photo, printed_width: float, slot: Slot, document: Document) -> None:
    scale = _DPI * printed_width / MM_PER_INCH / photo.size[0]
    scale = scale if scale * _FAR_ABOVE < 1 else 1
    size = max(1, round(photo.size[0] * scale)), max(1, round(photo.size[1] * scale))
    image = open_photo(photo.data)
    if not image.has_transparency_data:
        document.fill(slot, partial(_opaque, image, photo.data if scale == 1 else None, size))
        return
    image = _upright(image, size)
    alpha, entries = image.getchannel("A"), b""
    if alpha.getextrema() != (255, 255):
        mask = document.slot()
        document.fill(mask, lambda: deflated(_entries(alpha), alpha.tobytes()))
        entries = f"/SMask {mask.reference}".encode()
    colors = image.convert("RGB")
    document.fill(slot, lambda: deflated(_entries(colors) + entries, colors.tobytes()))


def _opaque(image: Image.Image, untouched: bytes | None, size: tuple[int, int]) -> Stream:
    if image.format not in ("JPEG", "MPO"):
        image = _upright(image, size)
        return deflated(_entries(image), image.tobytes())
    if not untouched or image.mode not in _SPACES or orientation(image) != 1:
        image, saved = _upright(image, size), io.BytesIO()
        image.save(saved, "JPEG", quality=_QUALITY)
        untouched = saved.getvalue()
    return _entries(image) + b"/Filter/DCTDecode", untouched


def _upright(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """At that size, in grey, RGB or RGBA."""
    image.draft(None, size if orientation(image) < 5 else size[::-1])
    image = ImageOps.exif_transpose(image)
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    elif image.mode not in _SPACES:
        image = image.convert("RGB")
    return image if image.size == size else image.resize(size, Image.Resampling.BICUBIC)


def _entries(image: Image.Image) -> bytes:
    shape = image.width, image.height, _SPACES[image.mode]
    return (
        b"/Type/XObject/Subtype/Image/BitsPerComponent 8/Width %d/Height %d/ColorSpace/%s" % shape
    )
