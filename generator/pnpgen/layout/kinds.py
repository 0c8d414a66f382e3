"""The kinds of element, each with how it is measured and painted, and what can be wrong with it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pnpgen.graphics.geometry import Box, Size
from pnpgen.layout.containers import (
    inspect_group,
    measure_children,
    measure_group,
    measure_piece,
    paint_effect,
    paint_group,
    paint_piece,
)
from pnpgen.layout.flow import inspect_flow, measure_flow, paint_flow, paint_slot
from pnpgen.layout.image import inspect_image, measure_image, paint_image
from pnpgen.layout.placed import Frame, Need, Painted, Placed, Remark, Subject, Tools
from pnpgen.layout.repeat import inspect_repeat, measure_repeat, paint_repeat
from pnpgen.layout.shape import measure_shape, paint_shape
from pnpgen.layout.text import measure_text, paint_text
from pnpgen.layout.text_faults import inspect_text
from pnpgen.resolve.elements import (
    EffectElement,
    FaultElement,
    FlowElement,
    GroupElement,
    ImageElement,
    PieceElement,
    RepeatElement,
    ShapeElement,
    SlotElement,
    TextElement,
)

FLAG_ROOM = Need(4, 2)


class ElementKind(NamedTuple):
    paint: Callable[[Any, Box, Frame, Tools], Painted]
    measure: Callable[[Any, Size, Tools], Need | None]  # None if it takes whatever it is given
    inspect: Callable[[Any, Placed, Subject], Iterable[Remark]] | None = None


def _paint_fault(element: FaultElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    return Painted(box, tools.flag(box, element.code, frame))


def _measure_fault(element: FaultElement, room: Size, tools: Tools) -> Need:
    return FLAG_ROOM


ELEMENT_KINDS: dict[type, ElementKind] = {
    TextElement: ElementKind(paint_text, measure_text, inspect_text),
    ImageElement: ElementKind(paint_image, measure_image, inspect_image),
    ShapeElement: ElementKind(paint_shape, measure_shape),
    GroupElement: ElementKind(paint_group, measure_group, inspect_group),
    FlowElement: ElementKind(paint_flow, measure_flow, inspect_flow),
    SlotElement: ElementKind(paint_slot, measure_children),
    RepeatElement: ElementKind(paint_repeat, measure_repeat, inspect_repeat),
    EffectElement: ElementKind(paint_effect, measure_children),
    PieceElement: ElementKind(paint_piece, measure_piece),
    FaultElement: ElementKind(_paint_fault, _measure_fault),
}
