"""Designs -> pieces: what is cut out of a sheet."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from pnpgen.content.model import Component
from pnpgen.graphics.geometry import Box, Matrix, Outline, Path, Size, bounds, rectangle
from pnpgen.layout.bleed import with_bleed
from pnpgen.layout.faces import Face, Group, Mark, Shape, Stamp
from pnpgen.options import PrintOptions
from pnpgen.pieces import guides, nets
from pnpgen.pieces.designs import Design
from pnpgen.pieces.kind import kind_of
from pnpgen.pieces.labeller import Labeller

_DARK = 0.5
_Line = Literal["none", "grey", "light", "clear"]


class Cut(NamedTuple):
    """The shape of a piece. All pieces with an equal one can share a grid."""

    size: Size
    bleed: float
    path: Path
    art: Path  # how far its art shows
    guides: tuple[Shape, ...] = ()
    folds: Path = ()
    straight: bool = True  # a plain rectangle
    art_behind: Path = ()  # if it is not the same from both sides

    @property
    def shares_cuts(self) -> bool:
        return self.straight and not self.bleed


class Piece(NamedTuple):
    design: Design
    copies: range  # their numbers, from 1
    cut: Cut
    front: Face
    back: Face | None = None
    side: str = "front"  # the side of the design that `front` shows
    region: Box | None = None  # the part of a split board or net that it shows


def make_pieces(
    wanted: Iterable[tuple[Design, range]],
    options: PrintOptions,
    labeller: Labeller,
    halved: Container[str] = (),
) -> Iterator[Piece]:
    """`halved` names the designs whose nets come in two parts."""
    # Most backs are one face, and most pieces have one cut. They stay one, to be written once.
    bled, flat_cut = cache(with_bleed), cache(_flat_cut)

    def flat_side(design: Design, side: str, bleed: float) -> tuple[Face, Cut]:
        face, outline = design.faces[side], design.outline_of(side)
        cut = flat_cut(outline, bleed, _line_of(design, options))
        return bled(face, outline) if bleed else face, cut

    for design, copies in wanted:
        bleed = bleed_of(design.component, options)
        if design.kind.net:
            net = design.kind.net({side: face.size for side, face in design.faces.items()})
            if design.kind.halves and design.name in halved:
                whole = bounds(net.outline())
                for half in design.kind.halves(net):
                    region = bounds(half.outline()).moved(-whole.x, -whole.y)
                    yield _folded(design, half, copies, bleed, labeller)._replace(region=region)
            else:
                yield _folded(design, net, copies, bleed, labeller)
            continue
        if options.ink == "low" and design.outline.points:
            bleed = 0  # smeared outlines would hide the line to cut along
        front, cut = flat_side(design, "front", bleed)
        has_back = "back" in design.faces
        back, behind = flat_side(design, "back", bleed) if has_back else (None, cut)
        yield Piece(design, copies, cut, front, None if options.sides == "fronts" else back)
        if back and options.sides == "fronts" and keeps_back(design):
            yield Piece(design, copies, behind, back, side="back")


def bleed_of(component: Component, options: PrintOptions) -> float:
    is_squared = options.square_tokens and kind_of(component.kind).may_be_square
    return options.bleed_for(0 if is_squared else component.bleed)  # squares share their cuts


def _line_of(design: Design, options: PrintOptions) -> _Line:
    if options.cut_lines == "full":
        return "clear"
    if not design.component.cut_line:
        return "none"
    ground = design.front.ground
    return "light" if ground is not None and ground.lightness < _DARK else "grey"


def keeps_back(design: Design) -> bool:
    """Unless the author says, a back matters if it is the other, different side of a token."""
    component, back = design.component, design.faces.get("back")
    if back is None or design.kind.net:
        return False
    if component.keep_back is not None:
        return component.keep_back
    return design.kind.turns_over and back.digest != design.front.digest


def _flat_cut(outline: Outline, bleed: float, line: _Line) -> Cut:
    path, straight = outline.path(), outline.shape == "square"
    lines: tuple[Shape, ...] = ()
    if not straight and bleed >= guides.CUT_WIDTH:
        # No crop marks help here, and art often has a ring. This line is cut away, so may be bold.
        lines = guides.cut_line(outline.path(guides.CUT_WIDTH / 2))
    elif line == "clear":
        lines = guides.clear_hairline(path)
    elif line != "none" or not straight:
        lines = (guides.hairline(path, on_dark=line == "light"),)
    behind = outline.from_behind.path(bleed) if outline.points else ()
    return Cut(outline.size, bleed, path, outline.path(bleed), lines, (), straight, behind)


def _folded(
    design: Design, net: nets.Part, copies: range, bleed: float, labeller: Labeller
) -> Piece:
    extent = bounds(net.outline())
    shift = Matrix.move(-extent.x, -extent.y)
    size = round(extent.width, 6), round(extent.height, 6)
    path, folds = shift.path(net.outline()), shift.path(guides.lines(net.folds()))
    marks = tuple(_net_art(net, design.faces, bleed, labeller))
    lines = (*guides.fold_line(folds), *guides.cut_line(path))
    art = rectangle(Box(0, 0, *size).grown(bleed))
    cut = Cut(size, bleed, path, art, lines, folds, straight=False)
    return Piece(design, copies, cut, Face(size, (Group(marks, shift),)))


def _net_art(
    net: nets.Part, faces: Mapping[str, Face], bleed: float, labeller: Labeller
) -> Iterator[Mark]:
    """Flaps first, since their bleed may not lie over a panel; glue last, since it stays bare."""
    parts = list(net.parts())
    ground = next((faces[name].ground for name in ("top", "front") if name in faces), None)
    ground = ground or next(iter(faces.values())).ground
    for part in parts:
        if ground and (part.role == "flap" or (part.role in faces and not faces[part.role].marks)):
            yield Shape(part.own_outline(), ground, ground if bleed else None, 2 * bleed)
    for part in parts:
        if face := faces.get(part.role):
            matrix = Matrix.placing(face.size, part.box, part.rotate)
            if bleed:
                face = with_bleed(face, Outline("square", face.size))
            stamp = Stamp(face, matrix, rectangle(Box(0, 0, *face.size).grown(bleed)))
            yield Group((stamp,), clip=rectangle(_grown(part, bleed, is_first=part is net)))
    for part in parts:
        if part.role == "glue":
            yield from labeller.glue_area(part.own_outline())


def _grown(panel: nets.Part, bleed: float, is_first: bool) -> Box:
    """The panel, grown at the edges that are cut and not folded."""
    free = [index for index in range(4 if is_first else 3) if index not in panel.hinged]
    return Box.around([*panel.corners, *(panel.beside(index, 0, bleed) for index in free)])
