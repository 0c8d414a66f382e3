"""A game in one language -> the faces of each of its items."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, product, starmap
from typing import NamedTuple

from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import Catching
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Outline
from pnpgen.layout.compositor import Compositor, Side
from pnpgen.layout.faces import Face, digest
from pnpgen.layout.low_ink import InkSaver
from pnpgen.layout.stamps import unstamped
from pnpgen.options import PrintOptions
from pnpgen.pieces.kind import Kind, kind_of
from pnpgen.progress import Progress, Step
from pnpgen.resolve.panels import Panel

_BATCH = 50  # items; with more, progress and a keystroke in the app would wait long


class Design(NamedTuple):
    """An item, laid out; or just one of its copies, if they are numbered."""

    component: Component
    item: Item
    outline: Outline  # of its front
    faces: Mapping[str, Face]  # by the name of the panel
    credits: frozenset[str] = frozenset()  # of the stock icons that it shows

    @property
    def id(self) -> str:
        """As `--only` takes it: `ticket`, or `ticket#7`."""
        return f"{self.item.id}#{self.item.copy}" if self.item.copy else self.item.id

    @property
    def name(self) -> str:
        return f"{self.component.id}/{self.id}"

    @property
    def copies(self) -> range:
        """The numbers of those that look like this."""
        return range(self.item.copy or 1, (self.item.copy or self.item.copies) + 1)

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

    @property
    def hashes(self) -> dict[str, str]:
        """Its digests without its stamps. Only a reprint may go by these."""
        return self.digests_of({side: unstamped(face).digest for side, face in self.faces.items()})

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
    catching: Catching,
    is_wanted: Callable[[Component, Item], object] | None = None,
) -> list[Design]:
    def laid_out(component: Component, item: Item) -> list[Side]:
        panels = _panels(component, item, compositor, options)
        return [compositor.side(component, item, panel) for panel in panels]

    def design(sides: list[Side]) -> Design:
        component, item, first, _, _ = sides[0]
        is_flat = not kind_of(component.kind).net
        faces = {side.panel.name: compositor.face(side, is_cut=is_flat) for side in sides}
        credits = frozenset(compositor.credits.get(f"{component.id}/{item.id}", ()))
        return Design(component, item, first.outline, faces, credits)

    def wanted(component: Component, item: Item) -> list[Item]:
        with catching:
            copies = compositor.copies(component, item)
            return [one for one in copies if not is_wanted or is_wanted(component, one)]
        return []

    def first_copies() -> Iterator[tuple[list[Side], list[Item]]]:
        """Each laid out, with the item's other copies."""
        resolved = _in_batches(starmap(wanted, items))
        for (component, _), copies in zip(progress(items, "Laying out"), resolved, strict=True):
            with catching:
                if copies:
                    yield laid_out(component, copies[0]), copies[1:]

    designs: list[list[Design]] = []  # of each item
    numbered = []  # these wait, since progress can only be shown once their number is known
    for sides, others in _in_batches(first_copies()):
        with catching:
            designs.append([design(sides)])
            numbered += [(designs[-1], sides[0].component, one) for one in others]
    for own, component, item in progress(numbered, "Numbering") if numbered else ():
        with catching:
            own.append(design(laid_out(component, item)))
    return list(chain.from_iterable(designs))


def _in_batches(steps: Iterator[Step]) -> Iterator[Step]:
    """One stage for many items in a row is a tenth quicker than all stages for each."""
    while batch := list(islice(steps, _BATCH)):
        yield from batch


def in_low_ink(
    designs: list[Design], compositor: Compositor, options: PrintOptions, saver: InkSaver
) -> list[Design]:
    """Where backgrounds tell a component's pieces apart, a border does that in their place."""
    grounds: dict[tuple[Component, str], set[Color | None]] = defaultdict(set)
    for component in dict.fromkeys(design.component for design in designs):
        for item in component.all_items:  # all of them, even if only some are printed
            panels = _panels(component, item, compositor, options)
            for one, panel in product(compositor.copies(component, item), panels):
                grounds[component, panel.name].add(compositor.ground(component, one, panel))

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
