"""Shapes."""

from pnpgen.diagnostics import Problem, excerpt
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import (
    EPSILON,
    Box,
    Matrix,
    Path,
    Size,
    bounds,
    polygon,
    polyline,
    rectangle,
    shape_in,
)
from pnpgen.graphics.paints import Gradient, spread_over
from pnpgen.graphics.path_data import unread_part
from pnpgen.graphics.pen import Pen
from pnpgen.layout.faces import OVERRUN, Shape
from pnpgen.layout.placed import Frame, Need, Painted, Tools
from pnpgen.resolve.elements import ShapeElement

_SHAPE_OF_CUT = {"round": "ellipse", "hex": "hexagon", "rounded": "rect"}


def paint_shape(element: ShapeElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    marks: tuple[Shape, ...] = ()
    if element.fill and not element.box and _SHAPE_OF_CUT.get(frame.cut) == element.shape:
        # A fill of the piece's own shape is its ground.
        marks = _marks(ShapeElement("rect", None, element.fill), box, frame.edge)
        element = element._replace(fill=None)
    marks += _marks(element, box, frame.edge)
    extents = (bounds(mark.path).grown(mark.width / 2 if mark.stroke else 0) for mark in marks)
    return Painted(box, marks, extent=next(extents, None))


def measure_shape(element: ShapeElement, room: Size, tools: Tools) -> Need | None:
    if element.points or element.d:
        own = bounds(_path(element, room))
        return Need(own.right, own.bottom)
    return None


def _marks(element: ShapeElement, box: Box, edge: Size | None) -> tuple[Shape, ...]:
    path = Matrix.move(box.x, box.y).path(_path(element, box.size))
    fill, stroke = element.fill, element.stroke
    if isinstance(fill, Gradient) or isinstance(stroke, Gradient):
        fill, stroke = spread_over(fill, bounds(path)), spread_over(stroke, bounds(path))
    if element.shape == "line":
        stroke, fill = stroke or fill, None
    marks = []
    is_plain = element.shape == "rect" and not element.radius
    if fill and edge and is_plain and (bled := _into_bleed(box, edge)) != box:
        marks, fill = [Shape(rectangle(bled), fill)], None
    if not element.stroke_width:
        stroke = None
    if fill or stroke:
        pen = element.stroke_width, element.dash, element.line_cap, element.line_join
        marks.append(Shape(path, fill, stroke, *pen))
    return tuple(marks)


def _path(element: ShapeElement, size: Size) -> Path:
    match element.shape:
        case "line":
            return polyline(element.points or ((0, 0), size))
        case "polygon":
            return polygon(element.points)
        case "path":
            return _parse_path(element.d)
    return shape_in(element.shape, Box(0, 0, *size), element.radius)


def _into_bleed(box: Box, face: Size) -> Box:
    """Each side that reaches the cut is moved far past it."""
    left = min(box.x, -OVERRUN) if box.x <= EPSILON < box.right else box.x
    top = min(box.y, -OVERRUN) if box.y <= EPSILON < box.bottom else box.y
    right = face[0] + OVERRUN if box.x < face[0] - EPSILON <= box.right else box.right
    bottom = face[1] + OVERRUN if box.y < face[1] - EPSILON <= box.bottom else box.bottom
    if (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom):
        return box
    return Box(left, top, right - left, bottom - top)


def _parse_path(data: Text) -> Path:
    from fontTools.svgLib.path.parser import parse_path

    segments = Pen()
    try:
        parse_path(data, segments)
        sound = all(abs(x) + abs(y) < 1e6 for _, points in segments for x, y in points)
    except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
        sound = False
    if not sound or unread_part(data) or not segments or segments[0][0] != "M":
        hint = "write SVG path data, such as M0 0 L10 0 Q10 10 0 10 Z"
        raise Problem("bad-value", f"{excerpt(data)} is not a path", data.place, hint)
    return tuple(segments)
