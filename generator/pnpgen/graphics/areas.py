"""Joins, cuts and grows areas, by the Clipper library. An area is a list of closed polygons."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import pyclipper

Polygon: TypeAlias = Sequence[tuple[float, float]]
Area: TypeAlias = Sequence[Polygon]  # its holes run against its outer edges

_UNITS = 10_000  # to a mm; Clipper counts in whole numbers
_ARC_ERROR = 0.005 * _UNITS


def filled(polygons: Iterable[Polygon], even_odd: bool = False) -> Area:
    """What a fill of them covers."""
    rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    return _in_mm(pyclipper.SimplifyPolygons(_in_units(polygons), rule))


def overlap(one: Area, other: Area) -> Area:
    if not (one and other):
        return []
    return _clipped(one, other, pyclipper.CT_INTERSECTION)


def without(one: Area, other: Area) -> Area:
    return _clipped(one, other, pyclipper.CT_DIFFERENCE) if one and other else one


def grown(area: Iterable[Polygon], by: float) -> Area:
    return _offset(area, by, pyclipper.ET_CLOSEDPOLYGON)


def stroked(line: Polygon, width: float, closed: bool) -> Area:
    return _offset([line], width / 2, pyclipper.ET_CLOSEDLINE if closed else pyclipper.ET_OPENROUND)


def size_of(polygon: Polygon) -> float:
    """In mm²; negative for a hole."""
    return float(pyclipper.Area(_in_units([polygon])[0])) / _UNITS**2


def _clipped(one: Area, other: Area, how: int) -> Area:
    clipper, rule = pyclipper.Pyclipper(), pyclipper.PFT_NONZERO
    clipper.AddPaths(_in_units(one), pyclipper.PT_SUBJECT)
    clipper.AddPaths(_in_units(other), pyclipper.PT_CLIP)
    return _in_mm(clipper.Execute(how, rule, rule))


def _offset(polygons: Iterable[Polygon], by: float, ends: int) -> Area:
    offsetter = pyclipper.PyclipperOffset(arc_tolerance=_ARC_ERROR)
    offsetter.AddPaths(_in_units(polygons), pyclipper.JT_ROUND, ends)
    return _in_mm(offsetter.Execute(by * _UNITS))


def _in_units(polygons: Iterable[Polygon]) -> list[list[tuple[int, int]]]:
    return [[(round(x * _UNITS), round(y * _UNITS)) for x, y in points] for points in polygons]


def _in_mm(polygons: Iterable[Iterable[Sequence[int]]]) -> Area:
    return [[(x / _UNITS, y / _UNITS) for x, y in points] for points in polygons]
