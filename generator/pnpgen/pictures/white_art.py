"""Tells art that was made for a dark ground, and would be lost on white paper."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnpgen.diagnostics import Failure
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.pictures.photos import sketch_if_clear
from pnpgen.text.fonts import Fonts

_SIDE = 128  # pixels; it is looked at in a square of this size
_NEARLY_WHITE = 225
_MOST_COVERED = 0.9  # a picture that covers more brings its own ground


def is_white_art(path: Text, folder: Folder, fonts: Fonts) -> bool:
    """Most of its edge is white, and much of the rest. A white thing in a dark outline shows."""
    try:
        if path.lower().endswith((".svg", ".svgz")):
            from pnpgen.pictures.svg.reading import sketch_of

            image: Image.Image | None = sketch_of(folder.read(path), path, folder, fonts, _SIDE)
        else:
            image = sketch_if_clear(folder.read(path), _SIDE)
    except (Failure, ValueError, RecursionError):
        return False  # which is told where it is printed
    if not image:
        return False
    grey, alpha = image.convert("LA").split()
    white = grey.point(lambda level: 255 * (level >= _NEARLY_WHITE))
    edge = ImageChops.subtract(alpha, alpha.filter(ImageFilter.MinFilter(3)))
    return (
        _mean(alpha) < _MOST_COVERED
        and _mean(ImageChops.multiply(edge, white)) > _mean(edge) / 2
        and _mean(ImageChops.multiply(alpha, white)) > _mean(alpha) / 3
    )


def _mean(channel: Image.Image) -> float:
    return ImageStat.Stat(channel).mean[0] / 255
