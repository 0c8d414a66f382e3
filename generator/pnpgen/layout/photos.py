"""Reads and checks pictures of pixels."""

import io
import warnings

from PIL import ExifTags, Image

from pnpgen import limits
from pnpgen.content.values import Text
from pnpgen.diagnostics import Problem
from pnpgen.layout.pictures import Photo, digest_of

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ON_ITS_SIDE = (5, 6, 7, 8)


def open_photo(data: bytes) -> Image.Image:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow's size warning: the limit here is our own
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def orientation(image: Image.Image) -> int:
    return int(image.getexif().get(ExifTags.Base.Orientation, 1))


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
