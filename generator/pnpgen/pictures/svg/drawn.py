"""The elements of an SVG that show. Drawing programs leave many more that are hidden or unused."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpgen.pictures.svg.measures import enlargement, numbers, pixels
from pnpgen.pictures.svg.styles import Styles
from pnpgen.pictures.svg.tree import NAMESPACE, by_id, link_of, local_name

_ONLY_WHERE_USED = {
    *("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "metadata", "font"),
    *("linearGradient", "radialGradient", "meshgradient", "hatch", "solidcolor", "solidColor"),
}
_INHERITED = ("fill", "stroke", "visibility", "direction", "text-anchor")
_MAY_REFER = ("fill", "stroke", "clip-path", "mask", "filter", "marker")
_URL = re.compile(r"""url\(\s*['"]?#(.*?)['"]?\s*\)""")


class Drawn(NamedTuple):
    element: Element
    name: str
    values: Mapping[str, str]  # its attributes and its style, with some that it inherits
    scale: float  # px of the whole drawing to a unit of its own


def target_of(value: str) -> str | None:
    """The id in a `url(#id)`."""
    return found[1] if (found := _URL.match(value)) else None


def drawn_in(root: Element, styles: Styles) -> Iterator[Drawn]:
    """Each once, as it is where it is first used."""
    known, seen = by_id(root), set()
    width, view = pixels(root.get("width", "")), numbers(root.get("viewBox", ""))[2:3]
    waiting: list[tuple[Element, dict[str, str], float]]
    waiting = [(root, {}, width / view[0] if width and any(view) else 1)]
    while waiting:
        element, inherited, scale = waiting.pop()
        own = element.attrib | styles.get(element, {})
        values = inherited | {key: value for key, value in own.items() if value != "inherit"}
        is_hidden = values.get("display") == "none" or values.get("opacity") == "0"
        if element in seen or is_hidden or not element.tag.startswith(f"{{{NAMESPACE}}}"):
            continue
        seen.add(element)
        name, scale = local_name(element.tag), scale * enlargement(values.get("transform", ""))
        if values.get("visibility") != "hidden":
            yield Drawn(element, name, values, scale)
        passed = {key: value for key, value in values.items() if key.startswith(_INHERITED)}
        used = (target_of(value) for key, value in own.items() if key.startswith(_MAY_REFER))
        waiting += [(known[target], {}, 1) for target in used if target in known]
        inside = _chosen(element) if name == "switch" else _in_place(element)
        if name != "a" and (linked := known.get(link_of(element)[1:])) is not None:
            inside.append(linked)
        waiting += [(child, passed, scale) for child in reversed(inside)]


def _in_place(element: Element) -> list[Element]:
    if local_name(element.tag) in ("flowRoot", "foreignObject"):
        return []
    return [child for child in element if local_name(child.tag) not in _ONLY_WHERE_USED]


def _chosen(switch: Element) -> list[Element]:
    """The first that the converter takes."""
    return [
        child
        for child in _in_place(switch)
        if "requiredExtensions" not in child.attrib and "en" in child.get("systemLanguage", "en")
    ][:1]
