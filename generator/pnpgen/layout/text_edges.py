"""Holds a placed text against the cut of its piece, and against the clips around it."""

import math
from collections.abc import Iterator
from functools import lru_cache

from pnpgen.diagnostics import Diagnostic
from pnpgen.graphics import areas
from pnpgen.graphics.contours import Edge, contours
from pnpgen.graphics.geometry import (
    IDENTITY,
    MM_PER_PT,
    Box,
    Outline,
    Path,
    Point,
    ellipse,
    polygon,
)
from pnpgen.layout.cover import area_in, covered_by
from pnpgen.layout.faces import Image, Lettering
from pnpgen.layout.placed import Placed, Subject
from pnpgen.text.arcs import letter_corners
from pnpgen.text.outlines import letter_outlines
from pnpgen.text.setting import Setting

_SLACK, _CUT_OFF = 0.05, 0.5
_SLICE = 0.2  # mm that a letter may lose unnoticed
_LINE_PADDING = 0.15  # of a type size: what lines usually leave blank above and below


def at_the_edge(
    setting: Setting, placed: Placed, subject: Subject, is_bent: bool
) -> Diagnostic | None:
    cut, safe, matrix = subject.cut, subject.safe, placed.matrix
    padding = _LINE_PADDING * setting.size * MM_PER_PT
    if cut and cut.shape == "square" and not placed.clips:  # as most are, which is quick to tell
        x, y, width, height = setting.extent if matrix is IDENTITY else matrix.box(setting.extent)
        gap = min(x, y, cut.size[0] - x - width, cut.size[1] - y - height)
        if gap >= safe and gap >= padding * (1 if matrix is IDENTITY else matrix.scale):
            return None
    x, y, width, height = setting.extent
    lines = Box(x, y + padding, width, height - 2 * padding)
    own = letter_corners(setting) if is_bent else lines.corners
    corners, padding = list(map(matrix.point, own)), padding * matrix.scale
    if (lost := Box.around(corners).overhang(placed.window)) > _CUT_OFF + padding:
        message = f"this text runs {lost:.1f} mm past the edge of what shows on {subject.owner}"
        hint = "keep its box inside the piece, and inside any clip, so that it wraps"
        return Diagnostic("error", "text-cut-off", message, hint=hint)
    for clip in _clips_around(placed):
        if _crosses(corners, area_in(clip, -padding)) and _slices(clip, placed):
            message = f"a clip cuts off letters of this text on {subject.owner}"
            hint = "keep its box inside the clip's shape, or take the text out of that group"
            return Diagnostic("error", "text-cut-off", message, hint=hint)
    if not cut:
        return None
    gap = min(_gap(corners[start : start + 4], cut) for start in range(0, len(corners), 4))
    if gap < padding and _slices(cut.path(), placed):
        message = f"the cut of {subject.owner} takes away letters of this text"
        hint = "move its box onto the piece, or make it smaller"
        hint += "; a back is the front's mirror image" if cut.points else ""
        return Diagnostic("error", "text-cut-off", message, hint=hint)
    if gap < safe - _SLACK:
        message = f"this text comes within {max(gap, 0):.1f} mm of the cut on {subject.owner}"
        hint = (
            f"keep text {safe:g} mm from the edge, where a cut may stray, or set the piece's `safe`"
        )
        return Diagnostic("warning", "near-cut", message, hint=hint)
    return None


def _clips_around(placed: Placed) -> Iterator[Path]:
    yield from placed.clips
    for mask, matrix in placed.masks:
        if isinstance(mask, Image) and (rings := covered_by(mask)):
            yield matrix.path(tuple(segment for ring in rings for segment in polygon(ring)))


def _crosses(corners: list[Point], area: areas.Area) -> bool:
    """Of boxes, in fours. A hollow or a hole may lie between their corners."""
    boxes = areas.filled(corners[start : start + 4] for start in range(0, len(corners), 4))
    return bool(areas.without(boxes, area))


def _slices(edge: Path, placed: Placed) -> bool:
    """The room of the lines only raises the question: their corners are mostly blank."""
    ink = areas.filled([list(map(placed.matrix.point, ring)) for ring in _ink(placed)])
    return bool(areas.without(ink, area_in(edge, _SLICE)))


def _ink(placed: Placed) -> Iterator[list[Point]]:
    for mark in placed.painted.marks:
        if isinstance(mark, Lettering):
            yield from letter_outlines(mark.setting)
    for icon in placed.painted.children:  # few fill the corners of their square
        yield from (ring.points for ring in contours(ellipse(icon.extent or icon.box)))


def _gap(corners: list[Point], cut: Outline) -> float:
    """How far inside the cut a box lies."""
    if not cut.points:
        return min(_inside(corner, cut) for corner in corners)
    if _crosses(corners, [cut.points, *cut.holes]):
        return 0
    sides, edge = Edge(polygon(corners)), _edge_of(cut)
    tips = (sides.nearest(point)[0] for ring in (cut.points, *cut.holes) for point in ring)
    return min(*tips, *(-edge.nearest(corner)[0] for corner in corners))


def _inside(point: Point, cut: Outline) -> float:
    (width, height), (x, y) = cut.size, point
    x, y = abs(x - width / 2), abs(y - height / 2)
    if cut.shape == "round":
        return (1 - math.hypot(2 * x / width, 2 * y / height)) * min(width, height) / 2
    across, down = width / 2 - x, height / 2 - y
    if max(across, down) < (radius := min(cut.radius, width / 2, height / 2)):
        return radius - math.hypot(radius - across, radius - down)
    if cut.shape != "hex":
        return min(across, down)
    if width < height:
        width, height, x, y = height, width, y, x
    slant = ((width / 2 - x) * height / 2 - y * width / 4) / math.hypot(height / 2, width / 4)
    return min(across, down, slant)


@lru_cache(maxsize=16)
def _edge_of(cut: Outline) -> Edge:
    return Edge(cut.path())
