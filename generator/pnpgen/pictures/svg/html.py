"""HTML inside an SVG, which is never drawn. Some programs write plain SVG to stand in for it."""

import re
from xml.etree.ElementTree import Element

from pnpgen.diagnostics import excerpt
from pnpgen.pictures.svg.flaws import TO_PIXELS, Flaw
from pnpgen.pictures.svg.tree import has_words, local_name, named

_BLURS = re.compile(r"backdrop-filter:\s*+(?!none|blur\(0(?:px)?\))")  # as Figma writes it
_HINT = f"in draw.io, turn off the text's Word Wrap and Formatted Text; or {TO_PIXELS}"


def drop_html_with_stand_ins(root: Element) -> None:
    """A stand-in must be a picture, or have all the words: draw.io cuts a long label short."""
    for switch in named(root, "switch"):
        first, *others = list(switch) or [switch]
        if local_name(first.tag) == "foreignObject":
            is_pictured = any(named(other, "image", "path") for other in others)
            if is_pictured or _letters(first) in "".join(map(_letters, others)):
                switch.remove(first)
        elif first.get("requiredFeatures", "").endswith("#Extensibility"):
            switch[:] = [first]  # the rest is draw.io's line on viewers that show no HTML


def lost_html(holder: Element) -> Flaw | None:
    if has_words(holder):
        words = excerpt(" ".join(holder.itertext()), 30)
        return Flaw(f"text as HTML, which cannot be drawn: {words}", _HINT)
    if any(_BLURS.search(part.get("style", "")) for part in holder.iter()):
        return Flaw("a blur of what lies behind a shape, which cannot be drawn", TO_PIXELS)
    paints = (re.search(r"background|border", part.get("style", "")) for part in holder.iter())
    if named(holder, "img", "svg", "canvas") or any(paints):
        return Flaw("HTML in it, which cannot be drawn", TO_PIXELS)  # as Figma's angular gradient
    return None


def _letters(element: Element) -> str:
    return "".join("".join(element.itertext()).split())
