"""Bleed round the backs of a gang whose pieces share their cuts, so that drift shows no white."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pnpgen.derived import derived
from pnpgen.graphics.colors import WHITE
from pnpgen.graphics.geometry import Box, Outline, Path, rectangle
from pnpgen.impose.packing import GAP
from pnpgen.layout.bleed import with_bleed
from pnpgen.layout.faces import Face, Group, Lettering, Mark, Shape, Stamp

_RIM = 2.0


def rims(backs: Sequence[tuple[Stamp, Box]], area: Box, is_one_gang: bool) -> Mark:
    """To be drawn under those backs. Where two gangs face each other, each has half of the gap."""
    reaches = (_RIM,) if is_one_gang else (_RIM, GAP / 2)
    stamps = [
        Stamp(_bled(back.face), back.matrix, _grown(back.face, reach))
        for reach in reaches
        for back, _ in backs
    ]
    # A back with no colour of its own must not show its neighbour's.
    paper = Shape(tuple(segment for _, box in backs for segment in rectangle(box)), WHITE)
    return Group((*stamps, paper), clip=rectangle(area))


@derived  # so that it is stored once
def _bled(face: Face) -> Face:
    return with_bleed(Face(face.size, tuple(_art(face.marks))), Outline("square", face.size))


def _art(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Without words, which a search of the PDF would else find twice."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=tuple(_art(mark.marks)))
        elif not isinstance(mark, Lettering):
            yield mark


@derived
def _grown(face: Face, reach: float) -> Path:
    return rectangle(Box(0, 0, *face.size).grown(reach))
