"""Sets an SVG's text in the fonts that pnpgen knows, so that it prints alike on every computer.

Left alone, the converter would pick from the computer's fonts, and from those of other games. So
each stretch of letters gets a font that holds just those, all of them, under a name of its own.
"""

import io
import itertools
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from pnpgen.diagnostics import Problem
from pnpgen.pictures.picture import digest_of
from pnpgen.pictures.svg.converter import add_font
from pnpgen.pictures.svg.styles import Styles
from pnpgen.pictures.svg.tree import local_name, new_element
from pnpgen.text.fonts import Fonts
from pnpgen.text.shaping import clusters, is_invisible
from pnpgen.text.typeface import Typeface

_HOLD_TEXT = ("text", "tspan", "textPath", "a")
_GENERIC = ("", "inherit", "serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui")
_WEIGHTS = {"normal": 400, "lighter": 300, "bold": 700, "bolder": 700}
_PROPERTIES = ("font-family", "font-weight", "font-style", "text-transform")  # those of a _Font
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
_STAND_IN = "\N{REPLACEMENT CHARACTER}"


class _Font(NamedTuple):
    families: str = ""
    weight: str = "normal"
    style: str = "normal"
    case: str = "none"


class Lettered(NamedTuple):
    unknown_families: list[str]  # the default font stands in for these
    missing: str  # letters that no font has


def set_text(root: Element, styles: Styles, fonts: Fonts) -> Lettered:
    setter = _Setter(styles, fonts)
    setter.visit(root, _Font(), is_in_text=False)
    for typeface, spans in setter.spans.items():
        name = _lend(typeface, "".join(span.text or "" for span in spans))
        for span in spans:
            span.set("font-family", name)
    return Lettered(list(setter.unknown), setter.missing)


class _Setter:
    def __init__(self, styles: Styles, fonts: Fonts) -> None:
        self._styles, self._fonts = styles, fonts
        self.spans: dict[Typeface, list[Element]] = defaultdict(list)
        self.unknown: dict[str, None] = {}
        self.missing = ""
        self._has_family = cache(partial(_has_family, fonts))  # slow for one that is not there

    def visit(self, element: Element, outer: _Font, is_in_text: bool) -> None:
        given, name = element.attrib | self._styles.get(element, {}), local_name(element.tag)
        values = (given.get(key, "inherit") for key in _PROPERTIES)
        font = _Font(*(o if v == "inherit" else v for v, o in zip(values, outer, strict=True)))
        is_in_text = name == "text" or (is_in_text and name in _HOLD_TEXT)
        for child in element:
            self.visit(child, font, is_in_text)
        if is_in_text:
            children = list(self._stretches(element.text, font))
            for child in element:
                children += [child, *self._stretches(child.tail, font)]
                child.tail = None
            element.text, element[:] = None, children

    def _stretches(self, text: str | None, font: _Font) -> Iterator[Element]:
        weight = int(font.weight) if font.weight.isdecimal() else _WEIGHTS.get(font.weight, 400)
        italic = font.style != "normal"
        first = self._fonts.typeface(self._family(font, text or ""), weight, italic)

        def having(cluster: str) -> Typeface | None:
            chain = itertools.chain([first], self._fonts.fallbacks(weight, italic))
            needed = "".join(" " if c.isspace() else c for c in cluster if not is_invisible(c))
            return next((typeface for typeface in chain if typeface.has(needed)), None)

        chosen = []
        for cluster in clusters(_CASES.get(font.case, str)(text or "")):
            if not (typeface := having(cluster)):
                self.missing += next((c for c in cluster if not having(c)), cluster[-1])
                cluster, typeface = _STAND_IN, having(_STAND_IN) or first
            chosen.append((typeface, cluster))
        for typeface, alike in itertools.groupby(chosen, key=lambda pair: pair[0]):
            span = new_element("tspan")
            span.text = "".join(cluster for _, cluster in alike)
            self.spans[typeface].append(span)
            yield span

    def _family(self, font: _Font, text: str) -> str:
        """The first that pnpgen has; blank for its default."""
        families = [name.strip(" '\"") for name in font.families.split(",")]
        if found := next(filter(self._has_family, families), None):
            return found
        if families[0] not in _GENERIC and text.strip():
            self.unknown[families[0]] = None
        return ""


def _has_family(fonts: Fonts, family: str) -> bool:
    with suppress(Problem):
        return family not in _GENERIC and bool(fonts.typeface(family, 400, False))
    return False


def _lend(typeface: Typeface, letters: str) -> str:
    """Gives the converter these letters of the typeface, and says what it calls that font."""
    face, wanted = typeface.file.face, hb.SubsetInput()
    wanted.unicode_set.update(map(ord, f" {letters}"))
    if face.has_var_data:  # the converter knows no variable fonts
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", typeface.weight)
    data = hb.SubsetPlan(face, wanted).execute().blob.data
    name, file = f"pnpgen-{digest_of(data)}", io.BytesIO()
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    font["name"].names = []
    for key in (1, 6):  # the family, and the PostScript name
        font["name"].setName(name, key, platformID=3, platEncID=1, langID=0x409)
    font.save(file)
    add_font(name, file.getvalue())
    return name
