"""An SVG file -> a drawing, and word of all in it that will not print as it was drawn."""

import base64
import re
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box, Size
from pnpgen.pictures.jpeg import without_metadata
from pnpgen.pictures.objects import digest_of_objects
from pnpgen.pictures.picture import Drawing, PdfObject
from pnpgen.pictures.svg.converter import convert, preview
from pnpgen.pictures.svg.inspection import inspected_svg
from pnpgen.pictures.svg.measures import numbers, pixels
from pnpgen.pictures.svg.mending import RASTER_PIXELS, mended
from pnpgen.pictures.svg.parts import frame, keep_only, set_view
from pnpgen.pictures.svg.tree import NAMESPACE, broken, named
from pnpgen.text.fonts import Fonts

if TYPE_CHECKING:
    from PIL.Image import Image

_REPEATING = re.compile(r' spreadMethod="(?:reflect|repeat)"')
_PREVIEW_PIXELS, _UNSEEN = 400, 16  # across; and levels of 255


def read_svg(
    data: bytes, path: Text, folder: Folder, fonts: Fonts, part: str = "", current: str = ""
) -> Drawing:
    """`current` is the CSS colour for `currentColor`, unless the drawing sets its own."""
    report = Report()
    mend = partial(mended, fonts=fonts, report=report)
    try:
        root = inspected_svg(data, path, folder, mend)
        if current:
            root.attrib.setdefault("color", current)
        if part:
            root = _part(root, part, path, fonts)
        size, objects = convert(source := mend(root, path))
        if _shows_a_repeat(source, size):
            message = f"'{path}' has a gradient that repeats, so it is printed as pixels"
            report.warning("svg-feature", message, path.place, "remove that to keep it sharp")
            objects = convert(_as_pixels(source, size))[1]
    except ValueError as error:
        raise broken(path, str(error), path.place) from None
    except RecursionError:
        raise broken(path, "its styles are nested too deeply", path.place) from None
    digest, view = digest_of_objects(objects), _view(root, size)
    has_current = "currentcolor" in source.lower()
    objects = {number: _without_metadata(entry) for number, entry in objects.items()}
    return Drawing(digest, size, view, objects, tuple(report), has_current_color=has_current)


def sketch_of(data: bytes, path: Text, folder: Folder, fonts: Fonts, side: int) -> "Image":
    """Squeezed into a square of pixels. Raises ValueError for a bad drawing."""
    mend = partial(mended, fonts=fonts, report=Report())
    root = inspected_svg(data, path, folder, mend)
    width, height = (pixels(root.get(key, "")) or side for key in ("width", "height"))
    set_view(root, _view(root, (width, height)), (side, side))
    return preview(mend(root, path))


def _as_pixels(source: str, size: Size) -> str:
    from pnpgen.pictures.photos import saved

    png = base64.b64encode(saved(preview(source, RASTER_PIXELS / max(size)), "PNG")).decode()
    whole = f'width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    image = f'<image {whole} href="data:image/png;base64,{png}"/>'
    return f'<svg xmlns="{NAMESPACE}" {whole}>{image}</svg>'


def _shows_a_repeat(source: str, size: Size) -> bool:
    """In a PDF the converter would draw it once. Most such gradients fill their shapes anyway."""
    if not _REPEATING.search(source):
        return False
    from PIL import ImageChops

    both = (
        preview(one, _PREVIEW_PIXELS / max(size)) for one in (source, _REPEATING.sub("", source))
    )
    return max(ImageChops.difference(*(one.convert("RGBa") for one in both)).tobytes()) > _UNSEEN


def _without_metadata(entry: PdfObject) -> PdfObject:
    """The converter embeds a JPEG whole. Stored manifests hold the digest of that."""
    if entry.stream and b"/DCTDecode" in entry.entries:
        return entry._replace(stream=without_metadata(entry.stream))
    return entry


def _part(root: Element, part: str, path: Text, fonts: Fonts) -> Element:
    def source() -> str:
        return mended(deepcopy(root), path, fonts, Report())

    keep_only(root, part, path)
    page = _view(root, convert(source())[0])
    for use in named(root, "use")[-1:]:  # a symbol is as large as the page, unless it is told
        if use in root and use.get("href") == f"#{part}":
            use.attrib |= {"width": str(page.width), "height": str(page.height)}
    if not frame(root, page, source):
        hint = "name a shape, a group or a symbol that shows"
        raise Problem("unknown-part", f"'{path}#{part}' draws nothing", path.place, hint)
    return root


def _view(root: Element, size: Size) -> Box:
    view = numbers(root.get("viewBox", ""))
    return Box(*view) if len(view) == 4 and min(view[2:]) > 0 else Box(0, 0, *size)
