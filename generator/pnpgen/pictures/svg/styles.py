"""Gives each element of an SVG its own style, in words that the converter knows.

The converter paints black wherever it cannot read a colour, and ignores any other value that it
cannot read. It reads only the older spellings.
"""

import copy
import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from pnpgen.graphics.colors import parse_color
from pnpgen.pictures.svg import css
from pnpgen.pictures.svg.measures import LENGTHS, TRANSFORMS, plain_length, plain_transform
from pnpgen.pictures.svg.tree import by_id, link_of, links_in, local_name, named, new_element

Styles = dict[Element, dict[str, str]]

_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_CHECKED = {*_COLOURS, *LENGTHS, *TRANSFORMS}
_GEOMETRY = ("x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "d")
_SHAPES = ("rect", "circle", "ellipse", "path", "image")  # CSS may give these their geometry
_NOT_SET = ("", "null", "undefined", "initial")  # as drawing programs in the browser write it
_KEYWORDS = ("none", "inherit", "currentColor", "context-fill", "context-stroke", "transparent")
_PLAIN = re.compile(
    r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|url\([^()]*\)(?:\s+#?\w+)?"
    r"|(?:rgba?\([\d.]+%?|hsla?\([\d.]+)(?:\s*,\s*[\d.]+%?){2}(?:\s*,\s*[\d.]+)?\)",
    re.IGNORECASE,
)
_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"  # with brackets in it, two deep
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_INSIDE}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(((?:[^(),]|\({_INSIDE}\))*),.*\)")
_FOR_A_PRESS = re.compile(r"(?:icc-color|icc-named-color|device-\w+|cielab|cielchab)\(.*\)")
_MOST_SUBSTITUTIONS = 20
_MOST_COPIED = 100_000  # elements


def resolved_styles(root: Element) -> tuple[Styles, Styles]:
    """Takes each element's style out of the tree. Also gives the values that cannot be read."""
    declared = css.take_styles(root)
    _copy_what_is_used_with_variables(root, declared)
    styles: Styles = {}
    unread: Styles = {}

    def visit(element: Element, variables: Mapping[str, str]) -> None:
        own, kind = declared.get(element, {}), local_name(element.tag)
        variables = {**variables, **{name: own[name][0] for name in own if name[:2] == "--"}}
        for name, value in list(element.attrib.items()):
            if name in _COLOURS or "var(" in value or value.startswith("url("):
                own.setdefault(name, []).append(element.attrib.pop(name))
        style, junk = styles[element], unread[element] = {}, {}
        for name, values in own.items():
            if readable := next(_readable(kind, name, values, variables), None):
                style[name] = readable
            elif _is_needed(kind, name, values[0]):
                junk[name] = values[0]
        if element is not root:
            junk |= _respell_attributes(element, style)
        for child in element:
            visit(child, variables)

    visit(root, {})
    return styles, unread


def _respell_attributes(element: Element, style: dict[str, str]) -> dict[str, str]:
    """Gives those that cannot be read."""
    kind, junk = local_name(element.tag), {}
    for name in _GEOMETRY if kind in _SHAPES else ():
        if style.get(name, "auto") != "auto":
            element.set(name, style.pop(name).removeprefix("path(").strip("'\")"))
    for name, value in element.items():
        if name in _CHECKED and (plain := _plain(kind, name, value)) is not None:
            element.set(name, plain)
        elif name not in style and _is_needed(kind, name, value):
            junk[name] = value
    if kind == "path" and "," in (data := element.get("d", "")):
        element.set("d", data.replace(",", " "))  # the converter stops at one too many
    return junk


def _is_needed(kind: str, name: str, value: str) -> bool:
    """Whether the drawing suffers if that value is ignored."""
    if name not in _CHECKED:
        return False
    return kind not in ("g", "svg") if name in _GEOMETRY else value.strip() not in _NOT_SET


def _copy_what_is_used_with_variables(root: Element, declared: dict[Element, css.Declared]) -> None:
    """What a <use> draws takes its variables from the <use>, so each needs a copy of its own."""
    known, copied = by_id(root), 0
    for number, use in enumerate(named(root, "use")):
        target = known.get(link_of(use)[1:])
        if target is None or copied > _MOST_COPIED:
            continue
        styles = [declared.get(element, {}) for element in target.iter()]
        if "var(" not in f"{styles}{[element.attrib for element in target.iter()]}":
            continue
        twin, holder = copy.deepcopy(target), new_element("defs")
        declared |= zip(twin.iter(), copy.deepcopy(styles), strict=True)
        twin.set("id", f"pnpgen-used-{number}")
        use.attrib |= dict.fromkeys(links_in(use), f"#pnpgen-used-{number}")
        holder.append(twin)
        use.append(holder)
        copied += len(styles)


def _readable(
    kind: str, name: str, values: list[str], variables: Mapping[str, str]
) -> Iterator[str]:
    for value in values if name[:1] != "-" else ():
        for _ in range(_MOST_SUBSTITUTIONS):
            if not (found := _VARIABLE.search(value)):
                break
            meaning = variables.get(found[1], found[2] or "")
            value = value[: found.start()] + meaning + value[found.end() :]
        if "var(" not in value and (plain := _plain(kind, name, value)) is not None:
            yield plain or ("scale(1)" if name == "transform" else "")


def _plain(kind: str, name: str, value: str) -> str | None:
    """None if it cannot be read."""
    value = unquote(value) if value.startswith("url(") else value
    if name in LENGTHS:
        return plain_length(value, kind in ("text", "tspan") or name == "stroke-dasharray")
    if name in TRANSFORMS:
        return plain_transform(value)
    return (_plain_colour(value) if name in _COLOURS else value.strip()) or None


def _plain_colour(value: str) -> str:
    """Blank if it cannot be read."""
    value = _FOR_A_PRESS.sub("", value).strip()  # the screen's colour stands before it
    if choice := _LIGHT_DARK.fullmatch(value):
        value = choice[1].strip()  # paper is light
    if _is_plain(value):
        return value
    if value.startswith("url("):
        return value[: value.find(")") + 1]
    keywords = {word.lower(): word for word in _KEYWORDS} | {"unset": "inherit"}
    if value.lower() in keywords:
        return keywords[value.lower()]
    try:
        red, green, blue, alpha = parse_color(value) or (0, 0, 0, 0)
    except ValueError:
        return ""
    return f"rgba({red * 255:.0f},{green * 255:.0f},{blue * 255:.0f},{alpha:.4f})"


def _is_plain(colour: str) -> bool:
    if colour in _KEYWORDS or _PLAIN.fullmatch(colour):
        return True
    from PIL import ImageColor

    return colour.lower() in ImageColor.colormap and colour.lower() != "rebeccapurple"
