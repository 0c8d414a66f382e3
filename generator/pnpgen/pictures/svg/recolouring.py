"""A drawing in one colour, or in low ink: the converter's streams, painted again."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pnpgen.derived import derived
from pnpgen.graphics.colors import BLACK, WHITE, Color
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Point
from pnpgen.graphics.low_ink import (
    ADDED_LINE,
    BAND,
    DETAIL,
    ICON_SIZE,
    LARGEST_SYMBOL,
    NEARLY_PAPER,
    NEARLY_WHITE,
    fill_tone,
    letter_tone,
    line_tone,
    outline_tone,
    thinned,
)
from pnpgen.pictures.picture import Drawing

_COLOR = re.compile(rb"^[\d. ]+(?= (?:scn|SCN)$)", re.MULTILINE)
_LINE_ART = 0.2  # a drawing with this share of dark lines needs no outlines from us


def has_blends(drawing: Drawing) -> bool:
    """Gradients, masks and photos have no flat colours to change."""
    return any(
        re.search(rb"/Pattern|/SMask|/Subtype /Image", entry.entries)
        for entry in drawing.objects.values()
    )


@derived  # so that it is stored once
def tinted(drawing: Drawing, color: Color) -> Drawing:
    """For one without blends. Its opacities stay, and the colour's own is left out."""
    rgb = _rgb(color).encode()
    changed = {
        number: entry._replace(stream=_COLOR.sub(rgb, entry.stream))
        for number, entry in drawing.objects.items()
        if entry.stream and b"/Subtype /Form" in entry.entries
    }
    digest = f"{drawing.digest}{color.css}"
    return replace(drawing, digest=digest, objects=drawing.objects | changed)


@derived
def only_color(drawing: Drawing) -> Color | None:
    """Of a drawing that has just one."""
    if has_blends(drawing):
        return None
    colors = {paint.color for paint in _paints(drawing, 1, IDENTITY, math.inf, {})}
    return colors.pop() if len(colors) == 1 else None


class _InkedPath(NamedTuple):
    """One path of a drawing, filled or stroked."""

    form: int
    lines: slice  # of the form's stream; the last is the operator
    color: Color
    width: float | None  # of a stroke, in mm
    scale: float  # mm to a unit of the path
    area: float  # of its bounds, in mm²
    solid: float  # the area inside it, which is far less for a brow or a vein
    clip: float  # the area of the smallest clip around it


def recoloured(drawing: Drawing, step: int) -> Drawing:
    streams: dict[int, list[str]] = {}
    scale = 2 ** (step / 2)
    paints = list(_paints(drawing, 1, Matrix(scale, 0, 0, scale), math.inf, streams))
    side = max(drawing.size) * scale
    if side < 4 * ICON_SIZE and all(paint.color.lightness > NEARLY_WHITE for paint in paints):
        paints = [paint._replace(color=Color.grey(0.15)) for paint in paints]  # a white symbol
    elif side <= ICON_SIZE:
        return drawing
    whole = drawing.size[0] * drawing.size[1] * scale**2
    large = [paint for paint in paints if paint.area > DETAIL]
    inked = sum(paint.width is not None and paint.color.lightness < 0.2 for paint in large)
    is_line_art = inked > max(3, _LINE_ART * len(large))
    for paint in paints:
        # What is clipped to a shape is its shading, and what fills the picture is its ground.
        is_ground = paint.area >= 0.98 * whole and paint.solid >= 0.95 * paint.area
        is_shape = paint.clip > 0.7 * whole and not is_ground
        stream = streams[paint.form]
        *path, operator = stream[paint.lines]
        # Padded, so that the paths after this one stay where they were found.
        again = _repainted(paint, "\n".join(path), operator, is_shape, is_line_art, side)
        stream[paint.lines] = [again, *[""] * len(path)]
    changed = {
        number: drawing.objects[number]._replace(
            stream="\n".join(_with_dark_words(filter(None, lines))).encode("latin-1")
        )
        for number, lines in streams.items()
    }
    return replace(drawing, digest=f"{drawing.digest}~{step}", objects=drawing.objects | changed)


def _with_dark_words(lines: Iterable[str]) -> Iterator[str]:
    color = BLACK
    for line in lines:
        if line.endswith((" scn", " SCN")):
            color = Color(*map(float, line.split(" ")[:-1]))
        elif line == "BT":
            yield f"{_rgb(letter_tone(color))} rg {_rgb(letter_tone(color))} RG"
        yield line


def _repainted(
    paint: _InkedPath, path: str, operator: str, is_shape: bool, is_line_art: bool, side: float
) -> str:
    def pen(color: Color, width: float) -> str:
        return f"{_rgb(color)} RG {width / paint.scale:.4f} w"

    color, area = paint.color, paint.area
    if paint.width is not None:
        tint = line_tone(color, paint.width)
        width = thinned(paint.width) if is_line_art else paint.width
        if is_shape and width >= BAND and color.lightness < NEARLY_PAPER:
            edge = pen(outline_tone(color, area), width + 2 * ADDED_LINE)
            return f"{edge}\n{path}\nS\n{pen(tint, width)}\n{path}\nS"
        is_texture = width < BAND and not is_shape and color.lightness > 0.2
        return f"{pen(tint.paled(0.5) if is_texture else tint, width)}\n{path}\nS"
    area = min(area, max(1.5 * paint.solid, 0.2 * area))  # a crossed path has too little inside
    fill = f"{_rgb(fill_tone(color, area))} rg"
    if is_line_art or not is_shape or area < DETAIL * (1 if color.lightness > NEARLY_PAPER else 3):
        return f"{fill}\n{path}\n{operator}"
    line = pen(outline_tone(color, area if side > LARGEST_SYMBOL else 0), ADDED_LINE)
    return f"{fill} {line} 1 j\n{path}\n{operator.replace('f', 'B')}"


def _paints(
    drawing: Drawing, form: int, matrix: Matrix, clip: float, streams: dict[int, list[str]]
) -> Iterator[_InkedPath]:
    """Reads the converter's streams, which have one operator a line, into `streams`."""
    entries, stream = drawing.objects[form]
    lines = streams[form] = (stream or b"").decode("latin-1").split("\n")
    saved: list[tuple[Matrix, float]] = []
    start, color, width = 0, WHITE, 1.0
    for index, line in enumerate(lines):
        *operands, operator = line.split(" ")
        match operator:
            case "q":
                saved.append((matrix, clip))
            case "Q":
                matrix, clip = saved.pop()
            case "cm":
                matrix = Matrix(*map(float, operands)).then(matrix)
            case "scn" | "SCN":
                color = Color(*map(float, operands))
            case "w":
                width = float(operands[0])
            case "m":
                start = start or index
            case "n" if start:
                clip, start = min(clip, _areas(lines[start:index], matrix.scale)[0]), 0
            case "f" | "f*" | "S" if start:
                path, scale, start = slice(start, index + 1), matrix.scale or 1, 0
                wide = width * scale if operator == "S" else None
                yield _InkedPath(form, path, color, wide, scale, *_areas(lines[path], scale), clip)
            case "Do":
                named = re.findall(re.escape(operands[0].encode()) + rb" (\d+) 0 R", entries)
                for inner in set(map(int, named)) - streams.keys():
                    yield from _paints(drawing, inner, matrix, clip, streams)


def _areas(path: list[str], scale: float) -> tuple[float, float]:
    """Of its bounds, and roughly of its inside: the handles of curves count as corners."""
    loops: list[list[Point]] = []
    for line in path:
        *operands, operator = line.split(" ")
        if operator == "m":
            loops.append([])
        numbers = list(map(float, operands)) if operator in ("m", "l", "c") else []
        loops[-1] += zip(numbers[::2], numbers[1::2], strict=True)
    box = Box.around(point for loop in loops for point in loop)
    twice = sum(
        abs(sum(x * v - u * y for (x, y), (u, v) in pairwise([*loop, loop[0]]))) for loop in loops
    )
    return box.width * box.height * scale**2, twice / 2 * scale**2


def _rgb(color: Color) -> str:
    return f"{color.red:.3f} {color.green:.3f} {color.blue:.3f}"
