"""Lays out the faces and figures of one job, notes their words, and has them inspected."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import Problem, Report, has_errors
from pnpgen.files import stock
from pnpgen.files.values import StandIn, Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, Size
from pnpgen.layout.even import EvenSizes
from pnpgen.layout.faces import Face, Mark
from pnpgen.layout.painter import Painter
from pnpgen.layout.placed import NOT_PAINTED, Frame, Painted, Placed, Subject, marks_of, walk
from pnpgen.layout.preflight import Preflight
from pnpgen.layout.text import paint_setting
from pnpgen.resolve.elements import (
    Element,
    FaultElement,
    ImageElement,
    TextElement,
    TextStyle,
    TranslatedText,
)
from pnpgen.resolve.panels import Panel
from pnpgen.resolve.resolver import Resolver
from pnpgen.resolve.scope import Scope
from pnpgen.resolve.words import Wording
from pnpgen.text.setting import Setting
from pnpgen.translate.messages import Use
from pnpgen.translate.pseudo import PSEUDO
from pnpgen.translate.transcript import IN_RULEBOOK, Transcript

_RULEBOOK = "the rulebook"
_LaidOut = tuple[tuple[Element, ...], tuple[Painted, ...]]


class Side(NamedTuple):
    """Laid out, but not yet inspected."""

    component: Component
    item: Item
    panel: Panel
    elements: tuple[Element, ...]
    painted: tuple[Painted, ...]


class Compositor:
    def __init__(
        self, resolver: Resolver, painter: Painter, transcript: Transcript, report: Report
    ) -> None:
        self._resolver, self._painter, self._transcript = resolver, painter, transcript
        self._game = resolver.edition.game
        is_trial = resolver.edition.language == PSEUDO
        self._preflight = Preflight(report, is_bare=self._game.bare, is_trial=is_trial)
        self._even = EvenSizes(painter)
        self.credits: dict[str, set[str]] = {}  # of the stock icons on each piece
        self._resolved: dict[tuple[str, str, int, str], tuple[Element, ...]] = {}

    def panels(self, component: Component, item: Item) -> list[Panel]:
        return self._resolver.panels_of(component, item)

    def copies(self, component: Component, item: Item) -> list[Item]:
        """The item alone; or each of its copies, if a face asks which one it is."""
        if item.copy:
            return [item]
        for panel in self.panels(component, item):
            self._elements(component, item, panel)
        return self._resolver.copies(component, item)

    def side(self, component: Component, item: Item, panel: Panel) -> Side:
        laid_out = self._laid_out(self._elements(component, item, panel), _frame(panel))
        return Side(component, item, panel, *laid_out)

    def face(self, side: Side, *, is_cut: bool) -> Face:
        """`is_cut` is false for a panel whose edges are mostly folds."""
        component, item, panel, elements, painted = side
        size, name = panel.outline.size, f"{component.id}/{item.id}"
        cut = panel.outline if is_cut and not self._game.bare else None
        fonts = self._painter.typesetter.fonts
        subject = Subject(name, True, cut, self._transcript, fonts, component.safe, item.copy)
        placed, remarks = self._preflight.inspect(elements, painted, size, subject)
        self._note(placed, name, Use(component.id, item.id))
        if remarks:  # which must point at this item's own cells, or at the messages just noted
            self._preflight.tell(*self._with_own_places(component, item, panel), size, subject)
        self._credit(name, [component.drawing])
        return self._painter.face(size, painted)

    def placed(self, component: Component, item: Item, panel: Panel) -> list[Placed]:
        """Where each element of a face lies."""
        return walk(*self._with_own_places(component, item, panel), panel.outline.size)

    def ground(self, component: Component, item: Item, panel: Panel) -> Color | None:
        """The colour under all of a face, found without laying out the rest of it."""
        for element in self._elements(component, item, panel):
            if marks := marks_of(self._painter.paint([element], _frame(panel))):
                return Face(panel.outline.size, marks).ground
        return None

    def piece(self, name: Text, side: str) -> tuple[tuple[Mark, ...], Size]:
        """For the rulebook, like all that follows."""
        element = self._resolver.piece(name, side)
        return marks_of(self._figure((element,), element.outline.size)), element.outline.size

    def picture(self, path: Text) -> tuple[tuple[Mark, ...], Size]:
        path = self._resolver.edition.picture(path)
        size = self._painter.pictures.get(path).size
        return marks_of(self._figure((ImageElement(path, None),), size)), size

    def layout(self, name: Text, size: Size) -> tuple[Painted, ...]:
        return self._figure(self._resolver.layout(name), size)

    def words(self, template: Text, to_markup: Callable[[str], str], role: str) -> Text:
        words = self._resolver.words.translated(Wording(template, role=role), Scope({}), to_markup)
        for said in words.said:
            self._transcript.add(said, IN_RULEBOOK)
        is_sound = not any(has_errors(said.faults) for said in words.said)
        return (Text if is_sound else StandIn)(words, words.place)

    def measure(self, text: Text, box: Box, style: TextStyle) -> Setting:
        return self._painter.typesetter.set(
            text, box, self._resolver.tagged(style, text, Scope({}))
        )

    def lines(self, text: Text, box: Box, style: TextStyle, setting: Setting) -> tuple[Mark, ...]:
        """Paints what `measure` gave, or some of its lines."""
        painted = paint_setting(setting, style, box, Frame(box.size), self._painter, text.place)
        self._inspect((TextElement(text, box, style),), (painted,), box.size)
        return painted.marks

    def _figure(self, elements: tuple[Element, ...], size: Size) -> tuple[Painted, ...]:
        elements, painted = self._laid_out(elements, Frame(size))
        self._inspect(elements, painted, size)
        return painted

    def _laid_out(self, elements: tuple[Element, ...], frame: Frame) -> _LaidOut:
        if self._resolver.has_even:
            elements = self._even.applied(elements, self._all_sides)
        return elements, self._painter.paint(elements, frame)

    def _with_own_places(self, component: Component, item: Item, panel: Panel) -> _LaidOut:
        return self._laid_out(self._resolver.face(component, item, panel), _frame(panel))

    def _elements(self, component: Component, item: Item, panel: Panel) -> tuple[Element, ...]:
        key = component.id, item.id, item.copy, panel.name
        if key not in self._resolved:
            self._resolved[key] = self._resolver.face(component, item, panel, reuse=True)
        return self._resolved[key]

    def _all_sides(self) -> Iterator[tuple[tuple[Element, ...], Size]]:
        for component in self._game.components.values():
            with suppress(Problem):  # which is told where the component is laid out
                for item in component.all_items:
                    panels = self.panels(component, item)
                    for one, panel in product(self.copies(component, item), panels):
                        yield self._elements(component, one, panel), panel.outline.size

    def _inspect(
        self, elements: Iterable[Element], painted: tuple[Painted, ...], size: Size
    ) -> None:
        subject = Subject(_RULEBOOK, False, None, self._transcript, self._painter.typesetter.fonts)
        self._note(walk(elements, painted, size), _RULEBOOK, IN_RULEBOOK)
        self._preflight.tell(elements, painted, size, subject)

    def _note(self, placed: Iterable[Placed], owner: str, use: Use) -> None:
        for one in placed:
            element, own = one.element, one.painted
            if own.paths:
                self._credit(owner, own.paths)
            if isinstance(element, TextElement) and isinstance(element.text, TranslatedText):
                self._note_words(element.text, element.style, own, use)
            elif isinstance(element, FaultElement) and element.diagnostic:
                self._transcript.gaps.append(element.diagnostic)

    def _credit(self, owner: str, paths: Iterable[str]) -> None:
        for credit in stock.credits_for(paths):
            self.credits.setdefault(owner, set()).add(credit)
            self._transcript.credits.add(credit)

    def _note_words(
        self, words: TranslatedText, style: TextStyle, painted: Painted, use: Use
    ) -> None:
        use = words.use or use
        if painted is not NOT_PAINTED:
            use = use._replace(room=painted.box.size, size=style.smallest)
        for said in words.said:
            self._transcript.add(said, use)


def _frame(panel: Panel) -> Frame:
    size = panel.outline.size
    return Frame(size, edge=size, cut=panel.outline.shape)
