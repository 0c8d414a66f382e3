"""Embeds pictures of pixels: as their files store them if PDF can, and no finer than print."""

from functools import partial

from PIL import Image

from pnpgen.graphics.geometry import MM_PER_INCH
from pnpgen.pictures import jpeg, png
from pnpgen.pictures.photos import is_lossy, pixels_of, saved
from pnpgen.pictures.picture import Photo
from pnpgen.render.document import Document, Slot, Stream
from pnpgen.render.worker import Pixels

_DPI = 600
_FAR_ABOVE = 1.5
_QUALITY = 90
_SPACES = {"L": b"/DeviceGray", "RGB": b"/DeviceRGB"}
_MOST_COLOURS = 256  # of a palette


def embed_photo(photo: Photo, printed_width: float, slot: Slot, document: Document) -> None:
    """Nothing is decoded until the file is written, so only a few pictures are ever in memory."""
    scale = _DPI * printed_width / MM_PER_INCH / photo.size[0]
    scale = scale if scale * _FAR_ABOVE < 1 else 1
    size = max(1, round(photo.size[0] * scale)), max(1, round(photo.size[1] * scale))
    mask = b""
    if photo.is_clear:
        alpha = document.slot()
        alpha.make = lambda: _exactly(pixels_of(photo, size).getchannel("A"))
        mask = f"/SMask {alpha.reference}".encode()
    slot.make = partial(_colours, photo, size, mask)
    slot.is_copied = photo.is_as_stored and size == photo.size and photo.mode in _SPACES


def _colours(photo: Photo, size: Pixels, mask: bytes) -> Stream:
    stream = _as_stored(photo, size) if photo.is_as_stored and size == photo.size else None
    if not stream:
        image = pixels_of(photo, size)
        image = image.convert("RGB") if photo.is_clear else image
        if is_lossy(photo):
            stream = _jpeg(saved(image, "JPEG", quality=_QUALITY), size, image.mode)
        else:
            stream = _exactly(image)
    return stream[0] + mask, stream[1]


def _as_stored(photo: Photo, size: Pixels) -> Stream | None:
    if photo.format == "JPEG" and photo.mode in _SPACES:
        return _jpeg(jpeg.without_metadata(photo.data), size, photo.mode)
    return _png(photo.data) if photo.format == "PNG" else None


def _exactly(image: Image.Image) -> Stream:
    if image.mode == "RGB" and (colours := image.getcolors(_MOST_COLOURS)):
        image = image.quantize(len(colours))  # which loses nothing, with as many as it has
    stream = _png(saved(image, "PNG"))
    assert stream
    return stream


def _jpeg(data: bytes, size: Pixels, mode: str) -> Stream:
    return _entries(size, 8, _SPACES[mode]) + b"/Filter/DCTDecode", data


def _png(data: bytes) -> Stream | None:
    """PDF reads PNG's compressed rows, unless they are interlaced or mixed with alpha."""
    width, height, depth, kind, is_interlaced = png.header_of(data)
    if is_interlaced or depth > 8 or kind not in (png.GREY, png.RGB, png.PALETTE):
        return None
    space = _SPACES["RGB" if kind == png.RGB else "L"]
    if kind == png.PALETTE:
        palette = png.joined(data, b"PLTE").ljust(3, b"\0")
        space = b"[/Indexed/DeviceRGB %d<%s>]" % (len(palette) // 3 - 1, palette.hex().encode())
    rows = b"/Predictor 15/Colors %d/BitsPerComponent %d/Columns %d"
    rows %= (3 if kind == png.RGB else 1, depth, width)
    entries = _entries((width, height), depth, space)
    return entries + b"/Filter/FlateDecode/DecodeParms<<%s>>" % rows, png.joined(data, b"IDAT")


def _entries(size: Pixels, depth: int, space: bytes) -> bytes:
    entries = b"/Type/XObject/Subtype/Image/BitsPerComponent %d/Width %d/Height %d/ColorSpace%s"
    return entries % (depth, *size, space)
