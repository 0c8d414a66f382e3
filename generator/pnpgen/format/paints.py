"""How gradients and shadows are written."""

import re
from typing import Any, NamedTuple

from pnpgen.diagnostics import Problem
from pnpgen.files import scalars
from pnpgen.files.values import Map, Text, Value
from pnpgen.format.basics import COLOR, DISTANCE, LENGTH, NUMBER
from pnpgen.format.forms import Either, ListOf, Record, Row, Scalar, Then
from pnpgen.graphics.colors import WHITE, Color, parse_color
from pnpgen.graphics.geometry import Point
from pnpgen.graphics.paints import Gradient, Stop

_WrittenStop = tuple[float | None, Color | None]


class Shadow(NamedTuple):
    offset: Point = (0.4, 0.4)
    blur: float = 0
    color: Color | None = Color(0, 0, 0, 0.5)


def _stop(text: Text) -> _WrittenStop:
    if found := re.fullmatch(r"(.*\S)\s+([\d.]+%)", text):
        return scalars.number(found[2], 0, 1), parse_color(found[1])
    return None, parse_color(text)


def _gradient(keys: dict[str, Any], value: Value) -> Gradient:
    stops = keys.get("linear") or keys.get("radial") or ()
    if len(stops) < 2 or ("radial" in keys and len(keys) > 1):
        message = "a gradient needs two or more colours, in either `linear` or `radial`"
        hint = "write {linear: [darkred, black], angle: 90} or {radial: [white, gold]}"
        raise Problem("bad-value", message, value.place, hint)
    offsets = _offsets([offset for offset, _ in stops])
    if offsets != sorted(offsets):
        message, hint = "this gradient's percentages go back", "list its colours from 0% to 100%"
        raise Problem("bad-value", message, value.place, hint)
    found = _coloured(offsets, [color for _, color in stops])
    (_, first), (_, last) = found[0], found[-1]
    ends = ((0, first), *found, (1, last))
    return Gradient(ends, None if "radial" in keys else keys.get("angle", 90))


def _offsets(given: list[float | None]) -> list[float]:
    """Those that are not given lie evenly between those that are."""
    known = {0: 0.0, len(given) - 1: 1.0} | {i: at for i, at in enumerate(given) if at is not None}
    found = []
    for index in range(len(given)):
        before, after = max(i for i in known if i <= index), min(i for i in known if i >= index)
        share = (index - before) / (after - before or 1)
        found.append(known[before] + share * (known[after] - known[before]))
    return found


def _coloured(offsets: list[float], colors: list[Color | None]) -> list[Stop]:
    """`none` is its neighbours' colours made clear, so that no grey lies between them."""
    found: list[Stop] = []
    for index, (offset, color) in enumerate(zip(offsets, colors, strict=True)):
        neighbours = [near for near in colors[max(index - 1, 0) : index + 2] if near] or [WHITE]
        found += [(offset, color)] if color else [(offset, n._replace(alpha=0)) for n in neighbours]
    return found


_STOPS = ListOf(Scalar('a colour, with or without its place, as in "gold 30%"', _stop, "string"))
_GRADIENT = Record(
    {
        "linear": (_STOPS, "the colours, from one side of the box to the other"),
        "radial": (_STOPS, "the colours, from the middle of the box to its sides"),
        "angle": (NUMBER, "0 runs left to right, and 90, the default, runs down"),
    }
)
PAINT = Either(
    "a colour, or a gradient such as {linear: [darkred, black]}",
    {Text: COLOR, Map: Then(_GRADIENT, _gradient)},
)
_SHADOW = Record(
    {
        "offset": (Row("[right, down]", LENGTH, LENGTH), "how far it falls"),
        "blur": (DISTANCE, "how wide its soft edge is"),
        "color": (COLOR, "its colour"),
    }
)
SHADOW = Then(_SHADOW, lambda keys, _: Shadow(**keys))
