"""Elements that hold others: groups, effects, and pictures of pieces."""

from collections.abc import Iterator

from pnpgen.format.elements import CLIP_SHAPES, ShorterSide
from pnpgen.graphics.geometry import IDENTITY, Box, Matrix, Path, Size, rectangle, shape_in
from pnpgen.layout.faces import Group, Mark, Silhouette, thumbnail
from pnpgen.layout.image import paint_image
from pnpgen.layout.placed import Frame, Need, Painted, Placed, Remark, Subject, Tools, marks_of
from pnpgen.pictures.picture import flaws_in
from pnpgen.resolve.elements import EffectElement, GroupElement, ImageElement, Parent, PieceElement


def paint_group(element: GroupElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    view = element.view or box.size
    view = view.within(box.size) if isinstance(view, ShorterSide) else view
    matrix = Matrix.onto(view, box.fitted(view)) if element.view else Matrix.move(box.x, box.y)
    if element.turn:
        view = (view[1], view[0]) if element.is_sideways else view
        matrix = Matrix.placing(view, box, element.turn)
    clip: Path = ()
    mask: tuple[Mark, ...] = ()
    image = None
    if element.clip in CLIP_SHAPES:
        clip = shape_in(element.clip, Box(0, 0, *view), element.radius)
    elif element.clip:
        stencil = paint_image(
            ImageElement(element.clip, None), Box(0, 0, *view), Frame(view), tools
        )
        clip, mask = rectangle(stencil.extent or stencil.box), stencil.marks
        image = stencil.image
    edge = frame.edge if matrix == IDENTITY and not clip else None
    children = tools.paint(element.children, Frame(view, edge))
    group = Group(marks_of(children), matrix, 1, clip, mask=mask)
    paths = (element.clip,) if mask else ()
    return Painted(box, (group,), children, matrix, clip, image=image, paths=paths)


def inspect_group(element: GroupElement, placed: Placed, subject: Subject) -> Iterator[Remark]:
    if image := placed.painted.image:
        for flaw in flaws_in(image.picture):
            yield Remark(flaw._replace(place=element.clip.place), once_for=flaw.message)


def measure_group(element: GroupElement, room: Size, tools: Tools) -> Need | None:
    if not element.view:
        return tools.measure(element.children, room)
    return None if isinstance(element.view, ShorterSide) else Need(*element.view, scales=True)


def measure_children(element: Parent, room: Size, tools: Tools) -> Need | None:
    return tools.measure(element.children, room)


def paint_effect(element: EffectElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    if element.is_hidden:
        return Painted(box)
    turn = Matrix.turn(element.rotate, box.center) if element.rotate else IDENTITY
    children = tools.paint(
        element.children, frame if turn == IDENTITY else frame._replace(edge=None)
    )
    marks = marks_of(children)
    if element.shadow and element.shadow.color and marks:
        shadow = Silhouette(marks, element.shadow.color, element.shadow.blur, is_shadow=True)
        marks = (Group((shadow,), Matrix.move(*element.shadow.offset)), *marks)
    group = Group(
        marks, turn, element.opacity, keep_ink=element.keep_ink, is_stamp=element.is_stamp
    )
    return Painted(box, (group,), children, turn)


def paint_piece(element: PieceElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    shape, size = element.outline.shape, element.outline.size
    children = tools.paint(element.children, Frame(size, size, shape))
    marks = thumbnail(tools.face(size, children), element.outline, box)
    shown = box.fitted(size)
    return Painted(box, marks, children, Matrix.onto(size, shown), extent=shown)


def measure_piece(element: PieceElement, room: Size, tools: Tools) -> Need:
    return Need(*element.outline.size, scales=True)
