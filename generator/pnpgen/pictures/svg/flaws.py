"""What the converter would leave out of an SVG, or draw otherwise than its author saw it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpgen.diagnostics import excerpt
from pnpgen.graphics.path_data import NUMBER, unread_part
from pnpgen.pictures.svg.drawn import Drawn, target_of
from pnpgen.pictures.svg.measures import numbers
from pnpgen.pictures.svg.tree import has_words, link_of, local_name, named

TO_PATHS = "convert the text to paths"
TO_PIXELS = "save the picture as a PNG"
SAVE_AGAIN = "correct it, or open the picture in a drawing program and save it again"
_AS_TEXT = f"{TO_PATHS}; in Inkscape, that is Path > Object to Path"
_PAINTED = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan")
_PAINTS = ("linearGradient", "radialGradient", "pattern")
# Properties that the converter does not know, with the values that make no difference.
_UNKNOWN = {
    "clip-path": r"none|url\(.*",
    "fr": r"[0.]*%?",
    "scale": r"none|1",
    "translate": r"none|yes|no",  # the last two are HTML's attribute
}


class Flaw(NamedTuple):
    what: str  # follows "has"
    hint: str


def flaws_of(drawn: Drawn, known: Mapping[str, Element]) -> Iterator[Flaw]:
    """`known` has the drawing's elements by their ids."""
    yield from _bad_geometry(drawn)
    yield from _loose_ends(drawn, known)
    yield from _lost_words(drawn)
    yield from (Flaw(f"{what}, which cannot be drawn", TO_PIXELS) for what in _unknown(drawn))


def _bad_geometry(drawn: Drawn) -> Iterator[Flaw]:
    _, name, values, _ = drawn
    rest = ""
    if name == "path" and values.get("d") != "none":
        rest = unread_part(values.get("d", ""))
    elif name in ("polygon", "polyline"):
        rest = unread_part(f"M{values.get('points', '')}")
    if rest:
        yield Flaw(f"a <{name}> that cannot be read from {excerpt(rest, 20)} on", SAVE_AGAIN)
    view = values.get("viewBox", "")
    if view and (len(numbers(view)) != 4 or re.sub(rf"{NUMBER}|px|[\s,]", "", view)):
        yield Flaw(f"a viewBox that is not four numbers: {excerpt(view)}", SAVE_AGAIN)
    if name in _PAINTED and any(values.get(key, "")[:1] == "-" for key in ("width", "height", "r")):
        yield Flaw(f"a <{name}> whose size is less than nothing", SAVE_AGAIN)


def _loose_ends(drawn: Drawn, known: Mapping[str, Element]) -> Iterator[Flaw]:
    """Every viewer ignores a clip, a mask, a filter or a clone of what is not there."""
    element, name, values, _ = drawn
    link = link_of(element)
    is_foreign = name == "use" and not link.startswith("#")
    needs_link = is_foreign or name == "textPath" or (name in _PAINTS and not len(element))
    if needs_link and link and link[1:] not in known:
        yield Flaw(f"a <{name}> of {excerpt(link)}, which is not in it", SAVE_AGAIN)
    elif not link and (name == "textPath" or (name == "image" and "width" in values)):
        yield Flaw(f"a <{name}> that links to nothing", SAVE_AGAIN)
    for paint in (values.get(key, "") for key in ("fill", "stroke") if name in _PAINTED):
        if (target := target_of(paint)) is None:
            continue
        if target not in known and paint.endswith(")"):  # else a colour follows, to stand in
            yield Flaw(f"a shape painted with {excerpt(paint)}, which is not in it", SAVE_AGAIN)
        elif target in known and (kind := local_name(known[target].tag)) not in _PAINTS:
            yield Flaw(f"a <{kind}>, which cannot be drawn", TO_PIXELS)


def _lost_words(drawn: Drawn) -> Iterator[Flaw]:
    element, name, values, _ = drawn
    wraps = {values.get("inline-size", "0"), values.get("shape-inside", "none")} != {"0", "none"}
    has_lines = name == "text" and any(
        "y" in span.attrib or "dy" in span.attrib for span in named(element, "tspan")
    )
    is_flowed = name in ("flowRoot", "textArea") or (name == "text" and wraps and not has_lines)
    if is_flowed and has_words(element):
        words = excerpt("".join(element.itertext()), 30)
        yield Flaw(f"flowed text, which cannot be drawn: {words}", _AS_TEXT)


def _unknown(drawn: Drawn) -> Iterator[str]:
    _, name, values, _ = drawn
    if name.startswith("fe"):  # a filter's `scale` is another thing
        return
    for key, harmless in _UNKNOWN.items():
        if key in values and not re.fullmatch(harmless, values[key]):
            yield f"`{key}: {excerpt(values[key], 30)[1:-1]}`"
    if values.get("rotate", "").endswith(("deg", "turn", "rad")):
        yield f"`rotate: {values['rotate']}`"
    if values.get("transform-box", "view-box") != "view-box" and values.get("transform"):
        yield "a transform about a shape's own box"
    if "pathLength" in values and values.get("stroke-dasharray", "none") != "none":
        yield "dashes that are measured by `pathLength`"
