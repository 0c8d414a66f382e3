"""Looks through an SVG before it is converted, because the converter trusts what it gets.

It would read any file, and fetch any address, that a picture names. So every link that leaves the
drawing is replaced here by what it names, or is refused.
"""

import base64
import re
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpgen import limits
from pnpgen.diagnostics import Problem
from pnpgen.files.folder import Folder, parent_of
from pnpgen.files.values import Text
from pnpgen.pictures.svg import css
from pnpgen.pictures.svg.tree import NAMESPACE, broken, by_id, links_in, local_name, named

Mend = Callable[[Element, Text], str]  # the source of an SVG that lies inside another
_URL = re.compile(r"url\(\s*['\"]?\s*([^'\")\s]*)")
_GZIP = b"\x1f\x8b"
_READ_AS_THEY_ARE = ("PNG", "JPEG", "GIF")
_NOT_DRAWN = ("a", "script", "link", "color-profile", "font-face-uri", "metadata", "foreignObject")


def inspected_svg(data: bytes, path: Text, folder: Folder, mend: Mend) -> Element:
    """Its tree, within the limits, and with the contents of each file that it refers to."""
    return _Inspection(folder, mend).inspected(data, path)


class _Inspection:
    def __init__(self, folder: Folder, mend: Mend) -> None:
        self._folder, self._mend = folder, mend
        self._open: list[str] = []
        self._bytes = 0

    def inspected(self, data: bytes, path: Text) -> Element:
        if path in self._open:
            raise Problem("cycle", f"'{path}' contains itself", path.place, "remove the reference")
        if len(self._open) > 1:
            raise broken(path, "SVG files are nested more than one deep", path.place)
        data = _unpacked(data, path)
        if re.search(rb"<!ENTITY[^>]*(&|SYSTEM|PUBLIC)", data.replace(b"\0", b"")):
            raise broken(path, "it defines entities from other entities or files", path.place)
        try:
            root = ElementTree.fromstring(data)
        except ElementTree.ParseError as error:
            raise broken(path, error.msg, self._folder.place(path, *error.position)) from None
        except (ValueError, LookupError) as error:
            raise broken(path, str(error), path.place) from None
        if local_name(root.tag) != "svg":
            raise broken(path, "it has no <svg> element", path.place)
        _bound(root, path)
        self._open.append(path)
        ids = {element.get("id") for element in root.iter()}
        for sheet in named(root, "style"):
            sheet.text = css.plain_rules(sheet.text or "")
        for element in root.iter():
            if "}" not in element.tag:
                element.tag = f"{{{NAMESPACE}}}{element.tag}"
            is_ours = element.tag.startswith(f"{{{NAMESPACE}}}")
            if is_ours and local_name(element.tag) not in _NOT_DRAWN:
                self._follow_references(element, ids, path)
            else:
                for key in links_in(element):
                    del element.attrib[key]
        self._open.pop()
        return root

    def _follow_references(self, element: Element, ids: set[str | None], path: Text) -> None:
        name = local_name(element.tag)
        for key, value in links_in(element).items():
            if value.startswith("#"):
                element.set(key, value if value[1:] in ids else unquote(value))
                if name == "image" or (name == "feImage" and value[1:] not in ids):
                    del element.attrib[key]  # the converter would take it for a file's name
            elif name in ("image", "feImage"):
                element.set(key, self._embedded(value.strip(), path))
            else:
                raise _outside(path, value)
        sheet = element.text or "" if name == "style" else ""
        for target in _URL.findall(" ".join([*element.attrib.values(), sheet])):
            if target and not target.startswith(("#", "data:")):
                raise _outside(path, target)

    def _embedded(self, target: str, path: Text) -> str:
        from pnpgen.pictures.photos import is_lossy, pixels_of, read_photo, saved

        if target.startswith("data:"):
            head, _, body = target.partition(",")
            try:
                data = unquote_to_bytes(body)
                data = base64.b64decode(data + b"==") if "base64" in head else data
            except ValueError:
                raise broken(path, "a picture inside it is broken", path.place) from None
            name = Text(f"a picture in {path}", path.place)
        elif re.match(r"\w+:|[/\\]", target):
            raise _outside(path, target)
        else:
            name = Text(str(PurePosixPath(parent_of(path), unquote(target))), path.place)
            data = self._folder.read(name)
        self._bytes += len(data)
        if self._bytes > limits.FILE_BYTES:
            raise limits.exceeded(limits.FILE_BYTES, f"'{path}' with its pictures", path.place)
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", _GZIP)):
            kind, data = "svg+xml", self._mend(self.inspected(data, name), name).encode()
        else:
            photo = read_photo(data, name)
            kind = photo.format.lower()
            is_read = photo.format in _READ_AS_THEY_ARE and photo.mode != "CMYK"
            if not (is_read and photo.is_as_stored):
                kind = "jpeg" if is_lossy(photo) and not photo.is_clear else "png"
                data = saved(pixels_of(photo), kind, quality=95)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _bound(root: Element, path: Text) -> None:
    """Refuses a drawing that is too deep, or too big once every <use> is drawn."""
    known = {f"#{name}": part for name, part in by_id(root).items()}
    sizes: dict[Element, tuple[int, int]] = {}  # the nodes in each, and its height

    def measure(element: Element, depth: int) -> tuple[int, int]:
        if depth + sizes.get(element, (0, 1))[1] > limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, f"'{path}'", path.place)
        if element not in sizes:
            used = [known[link] for link in links_in(element).values() if link in known]
            below = [measure(child, depth + 1) for child in (*element, *used)]
            sizes[element] = 1 + sum(n for n, _ in below), 1 + max((h for _, h in below), default=0)
            if sizes[element][0] > limits.NODES:
                raise limits.exceeded(limits.NODES, f"'{path}'", path.place)
        return sizes[element]

    measure(root, 0)


def _unpacked(data: bytes, path: Text) -> bytes:
    """An SVGZ file is an SVG, gzipped."""
    if not data.startswith(_GZIP):
        return data
    try:
        data = zlib.decompressobj(wbits=31).decompress(data, limits.FILE_BYTES + 1)
    except zlib.error:
        raise broken(path, "it is damaged", path.place) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.exceeded(limits.FILE_BYTES, f"'{path}', unpacked,", path.place)
    return data


def _outside(path: Text, target: str) -> Problem:
    message = f"'{path}' refers to '{target[:80]}', outside itself"
    hint = "an SVG may link only to pictures in the game's folder; embed anything else"
    return Problem("outside-game", message, path.place, hint)
