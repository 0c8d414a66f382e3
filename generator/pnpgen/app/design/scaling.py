"""A layout as it would have been written for a piece of another size."""

import re
from collections.abc import Callable
from itertools import cycle
from typing import Any

from pnpgen.app.design.choosing import CHILDREN
from pnpgen.files import scalars
from pnpgen.format.elements import KINDS
from pnpgen.graphics.geometry import Size
from pnpgen.resolve.elements import TextStyle

_EVEN = ("size", "min_size", "radius", "stroke_width", "gap", "padding", "dash", "cell")
_TYPE = ("size", "min_size")
_SMALLEST_TYPE = 4  # pt; any less gets a warning
_MOST = 0.75
_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?", re.IGNORECASE)


class Scaler:
    """Percentages and placeholders stay, and so does all inside a `view`, which scales itself."""

    def __init__(self, styles: Any, follow: Callable[[str, Size, Size], str]) -> None:
        """`follow` scales a layout that an element uses, and gives its name."""
        self._styles, self._follow = styles, follow

    def element(self, written: Any, frame: Size, scale: Size) -> Any:
        """`frame` is the size that its face or container had."""
        kind = next(kind for kind in KINDS if kind in written)
        keys = {"size": f"{TextStyle().size:g}"} if kind == "text" else {}
        styles = written.get("style", ())
        for style in [styles] if isinstance(styles, str) else styles:  # which others may share
            keys |= {k: v for k, v in (self._styles.get(style) or {}).items() if k in KINDS[kind]}
        keys |= written
        new = dict[str, Any]()
        if "box" in keys:
            new["box"], frame, scale = _box(keys, frame, scale)
        (across, down), even = scale, min(scale)
        factors = dict.fromkeys(_EVEN, (even,)) | {"points": scale, "width": (across,)}
        for key, by in (factors | {"height": (down,), "min_height": (down,)}).items():
            if key in keys and by != (1,) and not ("view" in keys and key == "radius"):
                new[key] = _type(keys[key], even) if key in _TYPE else _times(keys[key], by)
        if "d" in keys and "$" not in keys["d"]:
            new["d"] = _path(keys["d"], across, down)
        if "view" not in keys:
            for key in filter(written.get, CHILDREN):
                new[key] = [self.element(child, frame, scale) for child in written[key]]
            if kind == "use" and "$" in written["use"]:  # each item may name another
                new["view"] = list(map(_written, frame))
            elif kind == "use":
                new["use"] = self._follow(written["use"], frame, scale)
        return written | {key: value for key, value in new.items() if value != keys.get(key)}


def _box(keys: Any, frame: Size, scale: Size) -> tuple[Any, Size, Size]:
    """With its old size, and the scale inside it. A circle stays one, unless it fills its frame."""
    try:
        x, y, width, height = map(scalars.length, keys["box"])
    except (ValueError, TypeError):
        return _times(keys["box"], scale), frame, scale
    is_round = width == height and keys.get("shape") != "rect" and width < _MOST * max(frame)
    inner = (min(scale), min(scale)) if is_round else scale
    starts, lengths = [], []
    for start, length, outer, own in zip((x, y), (width, height), scale, inner, strict=True):
        middle, half = (start + length / 2) * outer, length * own / 2
        starts.append(round(middle - half, 2))
        lengths.append(round(middle + half, 2) - starts[-1])  # so that it still ends at the cut
    return [_written(part) for part in (*starts, *lengths)], (width, height), inner


def _times(value: Any, factors: tuple[float, ...]) -> Any:
    if isinstance(value, list):
        pairs = zip(value, cycle(factors))
        return [_times(one, factors if isinstance(one, list) else (by,)) for one, by in pairs]
    try:
        return _written(scalars.length(value) * factors[0]) if factors[0] != 1 else value
    except ValueError:
        return value


def _type(value: Any, factor: float) -> Any:
    try:
        size = scalars.length(value, unit="pt")
    except ValueError:
        return value
    return _written(round(max(size * factor, min(size, _SMALLEST_TYPE)), 1))


def _path(data: str, across: float, down: float) -> str:
    factors = {"h": [across], "v": [down], "a": [across, down, 1, 1, 1, across, down]}
    steps = []
    for verb, numbers in re.findall("([a-df-z])([^a-df-z]*)", data, re.IGNORECASE):
        pairs = zip(_NUMBER.findall(numbers), cycle(factors.get(verb.lower(), [across, down])))
        steps.append(verb + " ".join(_written(float(number) * by) for number, by in pairs))
    return "".join(steps)


def _written(number: float) -> str:
    return f"{round(number, 2) + 0:g}"
