"""An SVG file -> a drawing, and word of all in it that will not print as it was drawn."""

import re
from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpgen.diagnostics import Problem, Report, excerpt, listed
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box, Size
from pnpgen.pictures.jpeg import without_metadata
from pnpgen.pictures.objects import digest_of_objects
from pnpgen.pictures.picture import Drawing, PdfObject
from pnpgen.pictures.svg import css
from pnpgen.pictures.svg.converter import FILTER_PIXELS, convert
from pnpgen.pictures.svg.inspection import inspected_svg
from pnpgen.pictures.svg.parts import frame, keep_only
from pnpgen.pictures.svg.styles import Styles, has_newer_styles, resolved_styles
from pnpgen.pictures.svg.tree import broken, local_name, named, new_element, parents_in
from pnpgen.text.fonts import Fonts
from pnpgen.text.letters import letter_name

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_RASTER_PIXELS, _MOST_PIXELS_A_UNIT = 2000, 20  # for a picture whose filters become pixels
_TO_PATHS = "convert the text to paths"
_NOT_AS_DRAWN = {
    "filter": ("has a filter, which is printed as pixels", "remove it to keep the picture sharp"),
    "foreignObject": ("has HTML in it, which cannot be drawn", "convert it to paths"),
    "flowRoot": ("has flowed text, which cannot be drawn", _TO_PATHS),
    "meshgradient": ("has a mesh gradient, which cannot be drawn", "use a linear or radial one"),
}


def read_svg(
    data: bytes, path: Text, folder: Folder, fonts: Fonts, part: str = "", current: str = ""
) -> Drawing:
    """`current` is the CSS colour for `currentColor`, unless the drawing sets its own."""
    report = Report()

    def mended(root: Element, name: Text) -> str:
        return _Mending(root, name, fonts, report).source()

    root = inspected_svg(data, path, folder, mended)
    if current:
        root.attrib.setdefault("color", current)
    try:
        if part:
            root = _part(root, part, path, fonts)
        size, objects = convert(source := mended(root, path))
    except ValueError as error:
        raise broken(path, str(error), path.place) from None
    digest, view = digest_of_objects(objects), _view(root, size)
    has_current = "currentcolor" in source.lower()
    objects = {number: _without_metadata(entry) for number, entry in objects.items()}
    return Drawing(digest, size, view, objects, tuple(report), has_current_color=has_current)


def _without_metadata(entry: PdfObject) -> PdfObject:
    """The converter embeds a JPEG whole. Stored manifests hold the digest of that."""
    if entry.stream and b"/DCTDecode" in entry.entries:
        return entry._replace(stream=without_metadata(entry.stream))
    return entry


def _part(root: Element, part: str, path: Text, fonts: Fonts) -> Element:
    def source() -> str:
        return _Mending(deepcopy(root), path, fonts, Report()).source()

    keep_only(root, part, path)
    page = _view(root, convert(source())[0])
    for use in named(root, "use")[-1:]:  # a symbol is as large as the page, unless it is told
        if use in root and use.get("href") == f"#{part}":
            use.attrib |= {"width": str(page.width), "height": str(page.height)}
    if not frame(root, page, source):
        hint = "name a shape, a group or a symbol that shows"
        raise Problem("unknown-part", f"'{path}#{part}' draws nothing", path.place, hint)
    return root


def _view(root: Element, size: Size) -> Box:
    view = _numbers(root.get("viewBox", ""))
    return Box(*view) if len(view) == 4 and min(view[2:]) > 0 else Box(0, 0, *size)


class _Mending:
    def __init__(self, root: Element, path: Text, fonts: Fonts, report: Report) -> None:
        self._root, self._path, self._fonts, self._report = root, path, fonts, report

    def source(self) -> str:
        root = self._root
        source = ElementTree.tostring(root, encoding="unicode")
        for element in named(root, "foreignObject", "flowRoot", "meshgradient"):
            if self._is_lost(element, source):
                self._warn(*_NOT_AS_DRAWN[local_name(element.tag)])
        has_text = any(map(_has_words, named(root, "text")))
        if not (has_text or "filter" in source or has_newer_styles(source)):
            return source

        styles, unread = resolved_styles(root)
        if unread:
            colours = listed(dict.fromkeys(map(excerpt, unread)), 3)
            problem = f"has colours that cannot be read, and may print black: {colours}"
            self._warn(problem, "write them like #e03020")
        if has_text:
            self._set_text(styles)
        self._sharpen_filters(styles)
        for element, style in styles.items():
            css.put_style(element, style)
        return ElementTree.tostring(root, encoding="unicode")

    def _is_lost(self, element: Element, source: str) -> bool:
        """Drawing programs leave empty and unused ones, and give HTML a plain stand-in."""
        match local_name(element.tag):
            case "meshgradient":
                return f"#{element.get('id')}" in source
            case "foreignObject":
                if any(element in switch[:-1] for switch in named(self._root, "switch")):
                    return False
                return _has_words(element) or any("xhtml" in part.tag for part in element.iter())
        return _has_words(element)

    def _set_text(self, styles: Styles) -> None:
        from pnpgen.pictures.svg.lettering import set_text

        unknown, missing = set_text(self._root, styles, self._fonts)
        problem, hint = "has text, which is not translated", _TO_PATHS
        if unknown:
            problem += f", and is set in Fira Sans in place of {listed(unknown)}"
            hint += ", or put the font's file in the game's fonts/ folder"
        self._warn(problem, hint)
        for letter in dict.fromkeys(missing):
            message = f"no font has {letter_name(letter)}, in '{self._path}'"
            hint = f"{self._fonts.advice(letter)}; or {_TO_PATHS}"
            self._report.error("missing-glyph", message, self._path.place, hint)

    def _sharpen_filters(self, styles: Styles) -> None:
        """What is filtered is drawn larger, in a group that shrinks it, to get more pixels."""
        root, parents = self._root, parents_in(self._root)
        across = _numbers(root.get("viewBox", ""))[2:] or _numbers(root.get("width", ""))
        scale = min(_MOST_PIXELS_A_UNIT, _RASTER_PIXELS / max(*across, 1, 1)) / FILTER_PIXELS
        for element, style in styles.items():
            if style.get("filter", element.get("filter", "none")) == "none":
                continue
            self._warn(*_NOT_AS_DRAWN["filter"])
            is_in_text = local_name(element.tag) in ("tspan", "textPath")
            if element in parents and not is_in_text and "transform-origin" not in element.attrib:
                transform = style.pop("transform", element.get("transform", ""))
                element.set("transform", f"scale({scale}) {transform}")
                self._wrap(element, parents[element], f"scale({1 / scale})")

    @staticmethod
    def _wrap(element: Element, parent: Element, transform: str) -> None:
        """The group takes the element's id, so that a <use> draws both."""
        group = new_element("g", {"transform": transform})
        if "id" in element.attrib:
            group.set("id", element.attrib.pop("id"))
        parent[list(parent).index(element)] = group
        group.append(element)

    def _warn(self, problem: str, hint: str) -> None:
        self._report.warning("svg-feature", f"'{self._path}' {problem}", self._path.place, hint)


def _has_words(element: Element) -> bool:
    return bool("".join(element.itertext()).strip())


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
