"""A game in one language -> the faces of each of its items."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from pnpgen.content.model import Component, Item
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Outline
from pnpgen.layout.compositor import Compositor
from pnpgen.layout.faces import Face, digest
from pnpgen.layout.low_ink import InkSaver
from pnpgen.options import PrintOptions
from pnpgen.pieces.kind import Kind, kind_of
from pnpgen.progress import Progress
from pnpgen.resolve.panels import Panel


class Design(NamedTuple):
    """An item, laid out."""

    component: Component
    item: Item
    outline: Outline  # of its front
    faces: Mapping[str, Face]  # by the name of the panel
    credits: frozenset[str] = frozenset()  # of the stock icons that it shows

    @property
    def name(self) -> str:
        return f"{self.component.id}/{self.item.id}"

    @property
    def kind(self) -> Kind:
        return kind_of(self.component.kind)

    @property
    def front(self) -> Face:
        return next(iter(self.faces.values()))

    def outline_of(self, side: str) -> Outline:
        """A box's panels differ in size, and a traced piece is mirrored from behind."""
        outline = self.outline.from_behind if side == "back" else self.outline
        return outline._replace(size=self.faces[side].size)

    @property
    def digests(self) -> dict[str, str]:
        """The hash of each printed side. A folded piece is all front."""
        return self.digests_of({side: face.digest for side, face in self.faces.items()})

    def digests_of(self, digests: dict[str, str]) -> dict[str, str]:
        """From those of its faces, and its cut."""
        if self.kind.net:
            return {"front": digest(*digests.values())}
        shape, _, radius, points, holes = self.outline
        if shape == "square":
            return digests
        corners = (point for ring in (points, *holes) for point in ring)
        cut = f"{shape}{radius:g}" + "".join(f"{x:.2f} {y:.2f}" for x, y in corners)
        return {side: digest(own, cut) for side, own in digests.items()}


def by_component(designs: Iterable[Design]) -> dict[str, list[Design]]:
    found: dict[str, list[Design]] = {}
    for design in designs:
        found.setdefault(design.component.id, []).append(design)
    return found


def credits_of(designs: Iterable[Design]) -> list[str]:
    return sorted({credit for design in designs for credit in design.credits})


def make_designs(
    items: Sequence[tuple[Component, Item]],
    compositor: Compositor,
    options: PrintOptions,
    progress: Progress,
    on_problem: Callable[[], AbstractContextManager[None]],
) -> list[Design]:
    designs = []
    for component, item in progress(items, "Laying out"):
        with on_problem():
            is_flat = not kind_of(component.kind).net
            panels = _panels(component, item, compositor, options)
            faces = {p.name: compositor.face(component, item, p, is_cut=is_flat) for p in panels}
            credits = frozenset(compositor.credits.get(f"{component.id}/{item.id}", ()))
            designs.append(Design(component, item, panels[0].outline, faces, credits))
    return designs


def in_low_ink(
    designs: list[Design], compositor: Compositor, options: PrintOptions, saver: InkSaver
) -> list[Design]:
    """Where backgrounds tell a component's pieces apart, a border does that in their place."""
    grounds: dict[tuple[Component, str], set[Color | None]] = defaultdict(set)
    for component in dict.fromkeys(design.component for design in designs):
        for item in component.all_items:  # all of them, even if only some are printed
            for panel in _panels(component, item, compositor, options):
                grounds[component, panel.name].add(compositor.ground(component, item, panel))

    def paled(design: Design, side: str, face: Face) -> Face:
        if len(grounds[design.component, side]) > 1:
            return saver.bordered(face, design.outline_of(side), design.component.safe)
        return saver.face(face)

    return [
        design._replace(
            faces={side: paled(design, side, face) for side, face in design.faces.items()}
        )
        for design in designs
    ]


def _panels(
    component: Component, item: Item, compositor: Compositor, options: PrintOptions
) -> list[Panel]:
    panels = compositor.panels(component, item)
    if options.square_tokens and kind_of(component.kind).may_be_square:
        return [panel._replace(outline=Outline("square", panel.outline.size)) for panel in panels]
    return panels
