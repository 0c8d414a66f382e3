"""`even: true`: a text has one size on all pieces, the smallest that any of them needs."""

import math
from collections.abc import Callable, Iterable

from pnpgen.diagnostics import Place
from pnpgen.graphics.geometry import Size
from pnpgen.layout.painter import Painter
from pnpgen.layout.placed import Frame, walk
from pnpgen.resolve.elements import (
    Element,
    FlowElement,
    Parent,
    PieceElement,
    TextElement,
    TextStyle,
    restyled,
    texts_among,
)

Sides = Callable[[], Iterable[tuple[tuple[Element, ...], Size]]]


class EvenSizes:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._sizes: dict[Place, float] = {}  # by the layout element

    def applied(self, elements: tuple[Element, ...], all_sides: Sides) -> tuple[Element, ...]:
        """`all_sides` gives every face of the game. It is asked only if a text is `even`."""
        texts = texts_among(elements, deep=True)
        if not (wanted := {text.origin.place for text in texts if text.style.even}):
            return elements
        if unknown := wanted - self._sizes.keys():
            self._measure(unknown, all_sides)
        return restyled(elements, self._evened, deep=True)

    def _measure(self, places: set[Place], all_sides: Sides) -> None:
        self._sizes |= dict.fromkeys(places, math.inf)
        for elements, size in all_sides():
            texts = _only(elements, places)
            for placed in walk(texts, self._painter.paint(texts, Frame(size)), size):
                setting, place = placed.painted.setting, placed.element.origin.place
                if setting and setting.fits and place in places:
                    self._sizes[place] = min(self._sizes[place], setting.size)

    def _evened(self, text: TextElement) -> TextStyle:
        size = self._sizes[text.origin.place] if text.style.even else math.inf
        return text.style._replace(at_most=size) if size < math.inf else text.style


def _only(elements: Iterable[Element], places: set[Place]) -> tuple[Element, ...]:
    """The texts of those layout elements, in whatever decides where they lie."""
    found: list[Element] = []
    for element in elements:
        if isinstance(element, TextElement) and element.origin.place in places:
            found.append(element)
        elif isinstance(element, FlowElement):  # in which all children decide that
            if any(text.origin.place in places for text in texts_among(element.children)):
                found.append(element)
        elif isinstance(element, Parent) and not isinstance(element, PieceElement):
            found.append(element._replace(children=_only(element.children, places)))
    return tuple(found)
