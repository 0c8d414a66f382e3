"""Names in an SVG's tree, and what is wrong with one."""

from xml.etree.ElementTree import Element

from pnpgen.diagnostics import Place, Problem

NAMESPACE = "http://www.w3.org/2000/svg"


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def new_element(name: str, attributes: dict[str, str] | None = None) -> Element:
    return Element(f"{{{NAMESPACE}}}{name}", attributes or {})


def named(root: Element, *names: str) -> list[Element]:
    return [element for element in root.iter() if local_name(element.tag) in names]


def has_words(element: Element) -> bool:
    return bool("".join(element.itertext()).strip())


def parents_in(root: Element) -> dict[Element, Element]:
    return {child: parent for parent in root.iter() for child in parent}


def broken(path: str, reason: str, place: Place) -> Problem:
    hint = "open it in a drawing program, and save it as plain SVG"
    return Problem("bad-picture", f"cannot draw '{path}': {reason}", place, hint)
