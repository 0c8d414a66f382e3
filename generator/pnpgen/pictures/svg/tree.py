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


def by_id(root: Element) -> dict[str, Element]:
    return {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}


def links_in(element: Element) -> dict[str, str]:
    """Its `href`, by the key that it has: with a namespace or without."""
    return {key: value for key, value in element.items() if local_name(key) == "href"}


def link_of(element: Element) -> str:
    return next(iter(links_in(element).values()), "")


def parents_in(root: Element) -> dict[Element, Element]:
    return {child: parent for parent in root.iter() for child in parent}


def broken(path: str, reason: str, place: Place) -> Problem:
    hint = "open it in a drawing program, and save it as plain SVG"
    return Problem("bad-picture", f"cannot draw '{path}': {reason}", place, hint)
