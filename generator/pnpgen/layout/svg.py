"""SVG -> PDF objects. A file is looked through first, because the converter trusts what it gets."""

import base64
import re
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svg2pdf_py

from pnpgen import limits
from pnpgen.content.files import Folder, parent_of
from pnpgen.content.values import Text
from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.geometry import Box
from pnpgen.layout.pictures import Drawing, PdfObject, digest_of
from pnpgen.text.fonts import default_font_files

_SVG = "http://www.w3.org/2000/svg"
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_URL = re.compile(r"url\(\s*['\"]?\s*([^'\")\s]*)")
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
    root = _Inspection(folder, report).inspected(data, path)
    tags = {_name(element.tag) for element in root.iter()}
    for tag in sorted(tags & _NOT_AS_DRAWN.keys()):
        problem, hint = _NOT_AS_DRAWN[tag]
        report.warning("svg-feature", f"'{path}' {problem}", path.place, hint)
    fonts = svg2pdf_py.FontDatabase()
    if "text" in tags:
        for file in default_font_files():
            fonts.load_font_file(str(file))
        style = ElementTree.SubElement(root, f"{{{_SVG}}}style")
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
        raise _broken(path, str(error), path.place) from None
    edges = re.search(rb"/BBox \[0 0 (\S+) (\S+)\]", objects[1].entries)
    assert edges
    size = float(edges[1]), float(edges[2])
    return Drawing(
        digest_of(b"".join(entries + (stream or b"") for entries, stream in objects.values())),
        size,
        Box(*view) if len(view) == 4 and min(view[2:]) > 0 else Box(0, 0, *size),
        objects,
    )


class _Inspection:
    """Bounds an SVG's size, and replaces its references to files with those files' contents."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._open: list[str] = []
        self._bytes = 0

    def inspected(self, data: bytes, path: Text) -> Element:
        if path in self._open:
            raise Problem("cycle", f"'{path}' contains itself", path.place, "remove the reference")
        if len(self._open) > 1:
            raise _broken(path, "SVG files are nested more than one deep", path.place)
        if re.search(rb"<!ENTITY[^>]*(&|SYSTEM|PUBLIC)", data.replace(b"\0", b"")):
            raise _broken(path, "it defines entities from other entities or files", path.place)
        try:
            root = ElementTree.fromstring(data)
        except ElementTree.ParseError as error:
            raise _broken(path, error.msg, self._folder.place(path, *error.position)) from None
        except (ValueError, LookupError) as error:
            raise _broken(path, str(error), path.place) from None
        if _name(root.tag) != "svg":
            raise _broken(path, "it has no <svg> element", path.place)
        _bound(root, path)
        self._open.append(path)
        for element in root.iter():
            if "}" not in element.tag:
                element.tag = f"{{{_SVG}}}{element.tag}"
            if _name(element.tag) != "a":
                self._follow_references(element, path)
        self._open.pop()
        return root

    def _follow_references(self, element: Element, path: Text) -> None:
        for key, value in element.items():
            if _name(key) != "href":
                continue
            if _name(element.tag) in ("image", "feImage") and not value.startswith("#"):
                element.set(key, self._embedded(value.strip(), path))
            elif not value.startswith("#"):
                raise _outside(path, value)
        for target in _URL.findall(" ".join([*element.attrib.values(), element.text or ""])):
            if target and not target.startswith(("#", "data:")):
                raise _outside(path, target)

    def _embedded(self, target: str, path: Text) -> str:
        from pnpgen.layout.photos import open_photo, read_photo

        if target.startswith("data:"):
            head, _, body = target.partition(",")
            try:
                data = base64.b64decode(body) if "base64" in head else unquote(body).encode()
            except ValueError:
                raise _broken(path, "a picture inside it is broken", path.place) from None
            name = Text(f"a picture in {path}", path.place)
        elif re.match(r"\w+:|[/\\]", target):
            raise _outside(path, target)
        else:
            name = Text(str(PurePosixPath(parent_of(path), unquote(target))), path.place)
            data = self._folder.read(name)
        self._bytes += len(data)
        if self._bytes > limits.FILE_BYTES:
            raise limits.exceeded(limits.FILE_BYTES, f"'{path}' with its pictures", path.place)
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            kind, data = "svg+xml", ElementTree.tostring(self.inspected(data, name))
        else:
            read_photo(data, name)
            kind = str(open_photo(data).format).lower()
            if kind not in ("png", "jpeg", "gif", "webp"):
                raise _broken(path, f"it holds a {kind.upper()} picture", path.place)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _bound(root: Element, path: Text) -> None:
    """Refuses a drawing that is too deep, or too big once every <use> is drawn."""
    by_id = {
        "#" + element.attrib["id"]: element for element in root.iter() if "id" in element.attrib
    }
    sizes: dict[Element, tuple[int, int]] = {}

    def measure(element: Element, depth: int) -> tuple[int, int]:
        if depth + sizes.get(element, (0, 1))[1] > limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, f"'{path}'", path.place)
        if element not in sizes:
            used = [by_id[v] for k, v in element.items() if k.endswith("href") and v in by_id]
            below = [measure(child, depth + 1) for child in (*element, *used)]
            sizes[element] = 1 + sum(n for n, _ in below), 1 + max((h for _, h in below), default=0)
            if sizes[element][0] > limits.NODES:
                raise limits.exceeded(limits.NODES, f"'{path}'", path.place)
        return sizes[element]

    measure(root, 0)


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
                objects[other] = PdfObject(
                    text.replace(b"[/ICCBased %d 0 R]" % number, device), data
                )
    return {
        number: PdfObject(
            _RESOURCE_LINES.sub(lambda m: b"".join(sorted(m[0].splitlines(True))), text), data
        )
        for number, (text, data) in sorted(objects.items())
    }


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _broken(path: str, reason: str, place: Place) -> Problem:
    hint = "open it in a drawing program, and save it as plain SVG"
    return Problem("bad-picture", f"cannot draw '{path}': {reason}", place, hint)


def _outside(path: Text, target: str) -> Problem:
    message = f"'{path}' refers to '{target[:80]}', outside itself"
    hint = "an SVG may link only to pictures in the game's folder; embed anything else"
    return Problem("outside-game", message, path.place, hint)
