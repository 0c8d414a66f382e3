"""SVG -> PDF objects."""

import re
from xml.etree import ElementTree

import svg2pdf_py

from pnpgen.content.files import Folder
from pnpgen.content.values import Text
from pnpgen.diagnostics import Report
from pnpgen.geometry import Box
from pnpgen.layout.pictures import Drawing, PdfObject, digest_of
from pnpgen.layout.svg_inspection import NAMESPACE, broken, inspected_svg, local_name
from pnpgen.text.fonts import default_font_files

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_OBJECT = re.compile(rb"(\d+) 0 obj\n(.*?)\n(stream\n|endobj)", re.DOTALL)
_LENGTH = re.compile(rb"/Length (\d+)")
_RESOURCE_LINES = re.compile(rb"(?:^ +/[a-z]{2}\d+ .*\n)+", re.MULTILINE)
_RASTER_PIXELS = 2000  # across a picture whose filters must be drawn as pixels
_NOT_AS_DRAWN = {
    "text": ("has text, which is set in Fira Sans and not translated", "convert the text to paths"),
    "filter": ("has a filter, which is printed as pixels", "remove it to keep the picture sharp"),
    "foreignObject": ("has HTML in it, which cannot be drawn", "convert it to paths"),
    "flowRoot": ("has flowed text, which cannot be drawn", "convert the text to paths"),
    "meshgradient": ("has a mesh gradient, which cannot be drawn", "use a linear or radial one"),
}


def read_svg(data: bytes, path: Text, folder: Folder, report: Report) -> Drawing:
    root = inspected_svg(data, path, folder)
    tags = {local_name(element.tag) for element in root.iter()}
    for tag in sorted(tags & _NOT_AS_DRAWN.keys()):
        problem, hint = _NOT_AS_DRAWN[tag]
        report.warning("svg-feature", f"'{path}' {problem}", path.place, hint)
    fonts = svg2pdf_py.FontDatabase()
    if "text" in tags:
        for file in default_font_files():
            fonts.load_font_file(str(file))
        style = ElementTree.SubElement(root, f"{{{NAMESPACE}}}style")
        style.text = "text, tspan, textPath {font-family: 'Fira Sans' !important}"
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    width = _NUMBER.match(root.get("width", "").replace("100%", ""))
    across = max([float(width[0])] if width else view[2:], default=100)
    options = svg2pdf_py.ConversionOptions(False, min(20, _RASTER_PIXELS / max(across, 1)), False)
    try:
        source = ElementTree.tostring(root, encoding="unicode")
        objects = _objects(svg2pdf_py.svg_to_chunk(source, fonts, options))
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        raise broken(path, str(error), path.place) from None
    edges = re.search(rb"/BBox \[0 0 (\S+) (\S+)\]", objects[1].entries)
    assert edges
    size = float(edges[1]), float(edges[2])
    return Drawing(
        digest_of(b"".join(entries + (stream or b"") for entries, stream in objects.values())),
        size,
        Box(*view) if len(view) == 4 and min(view[2:]) > 0 else Box(0, 0, *size),
        objects,
    )


def _objects(chunk: bytes) -> dict[int, PdfObject]:
    """The converter's objects, with device colours like the rest of the page, in a fixed order."""
    objects, position = {}, 0
    while found := _OBJECT.search(chunk, position):
        entries, stream, position = found[2], None, found.end()
        if found[3] != b"endobj":
            length = _LENGTH.search(entries)
            assert length
            stream = chunk[position : position + int(length[1])]
            entries, position = _LENGTH.sub(b"", entries, 1), position + len(stream)
        objects[int(found[1])] = PdfObject(entries, stream)
    for number, (entries, _) in list(objects.items()):
        if profile := re.match(rb"<<\s+/N ([13])\s+/Range", entries):
            del objects[number]
            device = b"/DeviceRGB" if profile[1] == b"3" else b"/DeviceGray"
            for other, (text, data) in objects.items():
                text = text.replace(b"[/ICCBased %d 0 R]" % number, device)
                objects[other] = PdfObject(text, data)
    return {
        number: PdfObject(_RESOURCE_LINES.sub(_sorted_lines, text), data)
        for number, (text, data) in sorted(objects.items())
    }


def _sorted_lines(found: re.Match[bytes]) -> bytes:
    return b"".join(sorted(found[0].splitlines(keepends=True)))
