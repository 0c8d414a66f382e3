"""An SVG's numbers, lengths and transforms, in the one spelling that the converter reads."""

import math
import re

from pnpgen.graphics.path_data import NUMBER

LENGTHS = {
    *("x", "y", "dx", "dy", "x1", "y1", "x2", "y2", "cx", "cy", "fx", "fy", "r", "rx", "ry"),
    *("width", "height", "offset", "font-size", "stroke-width", "stroke-dasharray"),
    *("opacity", "fill-opacity", "stroke-opacity", "stop-opacity"),
}
TRANSFORMS = {"transform", "gradientTransform", "patternTransform"}
_PX = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 4 / 3, "pc": 16}
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_MEASURE = re.compile(rf"({NUMBER})([a-z]*|%)")
_LIST = re.compile(rf"(?:{NUMBER}(?:px|in|cm|mm|pt|pc|em|ex|%)?[\s,]*+)*+")
_KEYWORD = re.compile(r"auto|none|inherit|medium|(?:x+-)?(?:small|large)r?|smaller")
_FUNCTION = re.compile(r"(\w+)\s*\(([^()]*)\)[\s,]*")
_ARGUMENTS = {"matrix": (6,), "translate": (1, 2), "scale": (1, 2), "rotate": (1, 3)}
_ROOT_TYPE_SIZE = 16  # px


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def pixels(length: str) -> float | None:
    """None unless it has a size of its own."""
    found = _MEASURE.fullmatch(length.strip())
    return float(found[1]) * _PX[found[2]] if found and found[2] in _PX else None


def plain_length(value: str, is_list: bool) -> str | None:
    """None if it cannot be read."""
    value = value.strip().lower()
    if (found := _MEASURE.fullmatch(value)) and found[2] == "rem":
        return f"{float(found[1]) * _ROOT_TYPE_SIZE:g}"
    is_sound = (found or is_list or not value) and _LIST.fullmatch(value)
    return value if is_sound or _KEYWORD.fullmatch(value) else None


def plain_transform(value: str) -> str | None:
    """Without CSS's units and functions of one axis. None if it cannot be read."""
    if _FUNCTION.sub("", value).strip() not in ("", "none"):
        return None
    functions = []
    for name, inside in _FUNCTION.findall(value):
        units = _DEGREES if name.startswith(("rotate", "skew")) else _PX
        found = _MEASURE.findall(inside)
        if _MEASURE.sub("", inside).strip(", \t\r\n") or any(u not in units for _, u in found):
            return None
        given = [repr(float(number) * units[unit]) for number, unit in found]
        if name in ("translateX", "translateY", "scaleX", "scaleY"):
            given.insert(name.endswith("X"), "1" if name.startswith("scale") else "0")
            name = name[:-1]
        if len(given) not in ((1,) if name in ("skewX", "skewY") else _ARGUMENTS.get(name, ())):
            return None
        functions.append(f"{name}({' '.join(given)})")
    return " ".join(functions)


def enlargement(transform: str) -> float:
    """Of lengths, by a plain transform."""
    area = 1.0
    for name, inside in _FUNCTION.findall(transform):
        match name, numbers(inside):
            case "scale", [*factors] if factors:
                area *= factors[0] * factors[-1]
            case "matrix", [a, b, c, d, _, _]:
                area *= a * d - b * c
    return math.sqrt(abs(area))
