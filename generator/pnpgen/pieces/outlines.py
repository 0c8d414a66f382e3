"""Traces the outlines of the components that are cut to a drawing."""

from dataclasses import replace

from pnpgen.content.model import Component, Game
from pnpgen.diagnostics import Problem, Report
from pnpgen.graphics import areas
from pnpgen.graphics.geometry import Box, Matrix, Outline
from pnpgen.pictures.picture import Drawing, flaws_in
from pnpgen.pictures.store import Pictures
from pnpgen.pictures.svg.tracing import covered
from pnpgen.text.fonts import Fonts

_TRACED_AT = 100.0  # mm, at least; its curves are then fine enough for a cutting machine
_HAIRLINE = 0.02  # mm; shapes that only touch are one
_SPECK = 1e-4  # of the whole area


def with_outlines(game: Game) -> Game:
    """One that cannot be traced is an error, and a rectangle in a draft."""
    pictures, report = Pictures(game.folder, Fonts(game.folder, game.language)), Report()
    components = dict(game.components)
    for name, component in components.items():
        if component.drawing:
            width, height = component.outline.size
            outline = Outline("square", (width, height or width))
            with report.catching():
                report.extend(flaws_in(pictures.get(component.drawing)))
                outline = _traced(component, pictures)
            components[name] = replace(component, outline=outline)
    return replace(game, components=components, diagnostics=(*game.diagnostics, *report))


def _traced(component: Component, pictures: Pictures) -> Outline:
    path, size = component.drawing, component.outline.size
    drawing = pictures.get(path)
    area = covered(drawing, max(_TRACED_AT, *size)) if isinstance(drawing, Drawing) else []
    area = areas.grown(areas.grown(area, _HAIRLINE), -_HAIRLINE)
    least = _SPECK * sum(map(areas.size_of, area))
    parts = [points for points in area if areas.size_of(points) > least]
    if len(parts) != 1:
        found = f"falls into {len(parts)} parts" if parts else "has no shapes"
        hint = "draw the piece as shapes that touch, or name one of them: FILE.svg#ID"
        raise Problem("bad-outline", f"'{path}' {found}, so it is no outline", path.place, hint)
    holes = [points for points in area if areas.size_of(points) < -least]
    own = Box.around(parts[0])
    size = size if size[1] else Box(0, 0, size[0], size[0]).fitted(own.size).size
    matrix = Matrix.move(-own.x, -own.y).then(Matrix.onto(own.size, Box(0, 0, *size)))
    edge, *inner = (
        tuple(dict.fromkeys((round(x, 3), round(y, 3)) for x, y in map(matrix.point, ring)))
        for ring in (parts[0], *holes)
    )
    return Outline("traced", size, points=edge, holes=tuple(inner))
