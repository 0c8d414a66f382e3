"""Reads and checks pictures of pixels."""

import io
import warnings

from PIL import ExifTags, Image, ImageOps, ImageStat

from pnpgen import limits
from pnpgen.content.values import Text
from pnpgen.diagnostics import Problem
from pnpgen.layout.pictures import Photo, digest_of

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_NEARLY_WHITE = 235
_ON_ITS_SIDE = (5, 6, 7, 8)


def open_photo(data: bytes) -> Image.Image:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow's size warning: the limit here is our own
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def orientation(image: Image.Image) -> int:
    return int(image.getexif().get(ExifTags.Base.Orientation, 1))


def visible_on_white(photo: Photo) -> Photo:
    """A white symbol on a clear ground turns black; any other picture stays as it is."""
    image = open_photo(photo.data)
    if not image.has_transparency_data:
        return photo
    grey, alpha = ImageOps.exif_transpose(image).convert("RGBA").convert("LA").split()
    shown = ImageStat.Stat(grey, alpha)
    if not 0 < shown.count[0] < grey.width * grey.height or shown.mean[0] < _NEARLY_WHITE:
        return photo
    saved = io.BytesIO()
    Image.merge("LA", (ImageOps.invert(grey), alpha)).save(saved, "PNG")
    return Photo(digest_of(saved.getvalue()), photo.size, saved.getvalue())


def read_photo(data: bytes, path: Text) -> Photo:
    too_large = limits.exceeded(limits.PIXELS, f"'{path}'", path.place)
    try:
        image = open_photo(data)
        width, height = image.size
        if width * height > limits.PIXELS:
            raise too_large
        image.draft(None, (1, 1))  # a JPEG can be checked at an eighth of its size
        image.load()
        size = (height, width) if orientation(image) in _ON_ITS_SIDE else (width, height)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):
        message = f"'{path}' is broken, or is not a picture"
        hint = "save it again as PNG, JPEG or SVG"
        raise Problem("bad-picture", message, path.place, hint) from None
    return Photo(digest_of(data), size, data)
