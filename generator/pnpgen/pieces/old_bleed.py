"""Tells the faces that pnpgen 1.0 printed wrongly once they had bleed.

Their hashes differ from those in its manifests, so that `--changed-since` prints them again. This
describes that release, and must not follow changes to how bleed is made now.
"""

from collections.abc import Iterable
from functools import lru_cache

from pnpgen.graphics.geometry import EPSILON, IDENTITY, Box, Matrix, Size, bounds
from pnpgen.layout.faces import Face, Group, Image, Lettering, Mark, Shape

_RECTANGLE = ["M", "L", "L", "L", "Z"]


def was_spoiled_by_bleed(face: Face) -> bool:
    return any(_spoiled(mark, face.size) for mark in face.marks if not isinstance(mark, Lettering))


@lru_cache(maxsize=1024)  # the cards of a deck share most of their marks
def _spoiled(mark: Mark, size: Size) -> bool:
    return _any_spoiled([mark], IDENTITY, Box(0, 0, *size))


def _any_spoiled(marks: Iterable[Mark], matrix: Matrix, face: Box) -> bool:
    for mark in marks:
        if isinstance(mark, Group):
            if not mark.clip and _any_spoiled(mark.marks, mark.matrix.then(matrix), face):
                return True
        elif isinstance(mark, Image) and matrix == IDENTITY:
            # It was mirrored to all sides, over whatever lay there.
            if mark.window.overhang(face) > -EPSILON and face.overhang(mark.window) > EPSILON:
                return True
        elif matrix != IDENTITY and (box := _filled_box(mark)):
            # Once it was moved, it left the bleed white.
            placed = Box.around(map(matrix.point, box.corners))
            gaps = placed.x, placed.y, face.right - placed.right, face.bottom - placed.bottom
            if min(map(abs, gaps)) < EPSILON:
                return True
    return False


def _filled_box(mark: Mark) -> Box | None:
    if isinstance(mark, Shape) and mark.fill and [verb for verb, _ in mark.path] == _RECTANGLE:
        return bounds(mark.path)
    return mark.window if isinstance(mark, Image) else None
