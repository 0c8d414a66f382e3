"""All that the later stages need to know of a kind of piece."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from pnpgen.content.model import Component, Game, Item
from pnpgen.graphics.geometry import Size
from pnpgen.options import PrintOptions
from pnpgen.pieces.nets import Part
from pnpgen.resolve.panels import Panel, PanelsOf
from pnpgen.translate.phrases import Phrase

OnTable = Literal["deck", "tile", "board", "figure", "die", "nothing"]
SPLIT_IT = "`kind: board` to split it over sheets"


class Kind(NamedTuple):
    title: Phrase  # of a component that has none
    making: Phrase  # how to cut it along its line, or to fold it
    on_table: OnTable  # what it becomes in Tabletop Simulator
    panels: Callable[[Game, Component, Item, PrintOptions], list[Panel]]
    net: Callable[[Mapping[str, Size]], Part] | None = None  # from its panels; None if it is flat
    splits: bool = False  # over sheets, if it is too large for one
    remedy: str = ""  # what else to do if it is too large
    turns_over: bool = False  # in play, so a back that differs from its front matters
    may_be_square: bool = False  # with --square-tokens
    shows_every_face: bool = False  # in the list of parts
    holds_decks: bool = False
    halves: Callable[[Part], tuple[Part, Part]] | None = None  # of a net that outgrows the paper


@cache
def kind_of(component_kind: str) -> Kind:
    """Each row of `format.piece_kinds` has a module of its name here, which defines `KIND`."""
    kind: Kind = import_module(f"pnpgen.pieces.{component_kind}").KIND
    return kind


def panels_in(game: Game, options: PrintOptions) -> PanelsOf:
    return lambda component, item: kind_of(component.kind).panels(game, component, item, options)


def front_and_back(
    game: Game, component: Component, item: Item, options: PrintOptions
) -> list[Panel]:
    """The panels of a flat piece."""
    front = Panel("front", item.front, component.outline)
    return (
        [front, Panel("back", item.back, component.outline.from_behind)] if item.back else [front]
    )
