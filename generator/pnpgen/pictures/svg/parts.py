"""One part of an SVG, by its id, as a drawing of its own."""

from collections.abc import Callable
from itertools import pairwise
from xml.etree.ElementTree import Element

from pnpgen.diagnostics import Problem, suggestion
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box, Size
from pnpgen.pictures.svg.converter import ink_of
from pnpgen.pictures.svg.tree import by_id, local_name, new_element, parents_in

_NOT_DRAWN_IN_PLACE = ("defs", "symbol", "clipPath", "mask", "pattern", "marker")
_PIXELS = 800  # across a picture that is drawn only to find the part in


def keep_only(root: Element, part: str, path: Text) -> None:
    """The rest stays as definitions, since the part may use it."""
    parts = by_id(root)
    if part not in parts:
        hint = f"a part is named by its `id`; {suggestion(part, parts)}"
        raise Problem("unknown-part", f"'{path}' has no part '{part}'", path.place, hint)
    line, parents = [parts[part]], parents_in(root)
    while line[-1] in parents:
        line.append(parents[line[-1]])
    for element in line:  # a layer may be hidden
        element.set("style", f"{element.get('style', '')};display:inline".lstrip(";"))
    if any(local_name(element.tag) in _NOT_DRAWN_IN_PLACE for element in line):
        root.append(use := new_element("use", {"href": f"#{part}"}))
        line = [use, root]
    for kept, parent in pairwise(line):
        rest = new_element("defs")
        rest.extend(child for child in parent if child is not kept)
        parent[:] = [rest, kept]


def frame(root: Element, page: Box, source: Callable[[], str]) -> bool:
    """Makes the view just hold what is drawn, on the page or round it. False if nothing is."""
    view = page.grown(2 * max(page.size))
    for is_last in (False, False, True):  # each look is closer
        pixel = max(view.size) / _PIXELS
        set_view(root, view, (view.width / pixel, view.height / pixel))
        if not (ink := ink_of(source())):
            return False
        left, top, width, height = (length * pixel for length in ink)
        view = Box(view.x + left, view.y + top, width, height).grown(0 if is_last else pixel)
    set_view(root, view, view.size)
    return True


def set_view(root: Element, view: Box, size: Size) -> None:
    root.attrib |= {
        "viewBox": " ".join(f"{length:.5g}" for length in view),
        "width": f"{size[0]:.5g}",
        "height": f"{size[1]:.5g}",
        "preserveAspectRatio": "none",
    }
