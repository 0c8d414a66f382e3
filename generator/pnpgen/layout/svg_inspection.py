"""Looks through an SVG before it is converted, because the converter trusts what it gets."""

import base64
import re
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpgen import limits
from pnpgen.content.files import Folder, parent_of
from pnpgen.content.values import Text
from pnpgen.diagnostics import Place, Problem

NAMESPACE = "http://www.w3.org/2000/svg"
_URL = re.compile(r"url\(\s*['\"]?\s*([^'\")\s]*)")


def inspected_svg(data: bytes, path: Text, folder: Folder) -> Element:
    """Its tree, within the limits, and with the contents of each file that it refers to."""
    return _Inspection(folder).inspected(data, path)


class _Inspection:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._open: list[str] = []
        self._bytes = 0

    def inspected(self, data: bytes, path: Text) -> Element:
        if path in self._open:
            raise Problem("cycle", f"'{path}' contains itself", path.place, "remove the reference")
        if len(self._open) > 1:
            raise broken(path, "SVG files are nested more than one deep", path.place)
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
        for element in root.iter():
            if "}" not in element.tag:
                element.tag = f"{{{NAMESPACE}}}{element.tag}"
            if local_name(element.tag) != "a":
                self._follow_references(element, path)
        self._open.pop()
        return root

    def _follow_references(self, element: Element, path: Text) -> None:
        for key, value in element.items():
            if local_name(key) != "href":
                continue
            if local_name(element.tag) in ("image", "feImage") and not value.startswith("#"):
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
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            kind, data = "svg+xml", ElementTree.tostring(self.inspected(data, name))
        else:
            read_photo(data, name)
            kind = str(open_photo(data).format).lower()
            if kind not in ("png", "jpeg", "gif", "webp"):
                raise broken(path, f"it holds a {kind.upper()} picture", path.place)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _bound(root: Element, path: Text) -> None:
    """Refuses a drawing that is too deep, or too big once every <use> is drawn."""
    by_id = {f"#{part.attrib['id']}": part for part in root.iter() if "id" in part.attrib}
    sizes: dict[Element, tuple[int, int]] = {}  # the nodes in each, and its height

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


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def broken(path: str, reason: str, place: Place) -> Problem:
    hint = "open it in a drawing program, and save it as plain SVG"
    return Problem("bad-picture", f"cannot draw '{path}': {reason}", place, hint)


def _outside(path: Text, target: str) -> Problem:
    message = f"'{path}' refers to '{target[:80]}', outside itself"
    hint = "an SVG may link only to pictures in the game's folder; embed anything else"
    return Problem("outside-game", message, path.place, hint)
