"""One of pnpgen's own icons as a single outline, whose holes are real. The sheet says how."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from pnpgen.files import stock
from pnpgen.graphics import areas
from pnpgen.graphics.areas import Area
from pnpgen.graphics.contours import contours
from pnpgen.graphics.geometry import CLOSE, Box, Matrix, Point, Segment
from pnpgen.pictures.svg.measures import numbers
from pnpgen.pictures.svg.tree import by_id, local_name

_FINE = 4  # curves become lines at this many times the grid, so that a large icon stays smooth
_LINE, _GAP = 2, 1.5
VIEW = Box(*(_FINE * length for length in (0.5, 0.5, 23, 23)))


def path_data(name: str) -> str:
    rings = (" ".join(f"{x:.2f} {y:.2f}" for x, y in ring) for ring in _area(_parts()[name]))
    return "".join(f"M{ring}Z" for ring in rings)


@cache
def _parts() -> dict[str, Element]:
    return by_id(stock.game_sheet())


def _area(element: Element) -> Area:
    match local_name(element.tag):
        case "defs":
            return []
        case "use":
            matrix = _matrix(element.get("transform", ""))
            used = _area(_parts()[element.attrib["href"].removeprefix("#")])
            return [list(map(matrix.point, ring)) for ring in used]
        case "symbol" | "g":
            return _joined(element)
    kind, area = _classes(element), list[areas.Polygon]()
    width = float(element.get("stroke-width", _GAP if kind & {"cut", "hole"} else _LINE))
    for points, closed in contours(_segments(element)):
        area += areas.stroked(points, width * _FINE, closed)
        if not kind & {"line", "cut"}:
            area += areas.filled([points])
    return areas.filled(area)


def _joined(group: Element) -> Area:
    ink: Area = []
    for element in group:
        kind, area = _classes(element), _area(element)
        if "over" in kind:
            outer = [ring for ring in area if areas.size_of(ring) > 0]
            ink = areas.without(ink, areas.grown(outer, _GAP * _FINE))
        ink = areas.without(ink, area) if kind & {"cut", "hole"} else areas.filled([*ink, *area])
    return ink


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _matrix(transform: str) -> Matrix:
    matrix = Matrix.move(0, 0)
    for verb, values in re.findall(r"(\w+)\((.*?)\)", transform):
        first, *rest = numbers(values)
        if verb == "translate":
            step = Matrix.move(first * _FINE, rest[0] * _FINE)
        elif verb == "rotate":
            x, y = rest or (0, 0)
            step = Matrix.turn(first, (x * _FINE, y * _FINE))
        else:
            step = Matrix(first, 0, 0, first, 0, 0)
        matrix = step.then(matrix)
    return matrix


def _segments(shape: Element) -> tuple[Segment, ...]:
    builder, pen = PathBuilder(), _Pen()
    builder.add_path_from_element(shape)
    parse_path(builder.paths[0], pen)
    return Matrix(_FINE, 0, 0, _FINE, 0, 0).path(tuple(pen.segments))


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:
        self.segments.append(("M", (point,)))

    def _lineTo(self, point: Point) -> None:
        self.segments.append(("L", (point,)))

    def _curveToOne(self, *points: Point) -> None:
        self.segments.append(("C", points))

    def _closePath(self) -> None:
        self.segments.append(CLOSE)
