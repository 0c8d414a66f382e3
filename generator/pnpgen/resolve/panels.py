"""Which faces an item has, and how big each one is."""

from collections.abc import Mapping
from typing import NamedTuple

from pnpgen.content.model import Component, Game, Item
from pnpgen.content.values import BLANK, Text, Value
from pnpgen.diagnostics import Problem
from pnpgen.geometry import Outline

CARD_THICKNESS = 0.32
_STOCK = 0.3  # the box's own wall
_PLAY = 1.5
_LEAST_DEPTH = 5.0  # a thinner box cannot be folded and glued


class Panel(NamedTuple):
    name: str  # front or back; 1 to 6 on a die; side and top as well on a box
    layout: Text  # blank for a box's plain panel
    outline: Outline
    fields: Mapping[str, Value] = {}


def panels(game: Game, component: Component, item: Item, thickness: float) -> list[Panel]:
    outline = component.outline
    if component.kind == "die":
        return [
            Panel(str(number), item.front, outline, {"face": face})
            for number, face in enumerate(component.faces, 1)
        ]
    if component.kind == "box":
        width, height, depth = box_size(game, component, thickness)
        return [
            Panel("front", item.front, Outline("square", (width, height))),
            Panel("back", item.back or item.front, Outline("square", (width, height))),
            Panel("side", component.side, Outline("square", (height, depth))),
            Panel("top", component.top, Outline("square", (width, depth))),
        ]
    back = item.back or (item.front if component.kind == "standee" else BLANK)
    front = Panel("front", item.front, outline)
    return [front, Panel("back", back, outline)] if back else [front]


def box_size(game: Game, box: Component, thickness: float) -> tuple[float, float, float]:
    """From fold to fold. A box's own `size` is that of the cards in their sleeves."""
    held = [
        deck
        for deck in game.components.values()
        if deck.kind == "card" and deck.items and (not box.holds or deck.id in box.holds)
    ]
    if not held:
        hint = "a box is sized from card components; name them in `holds`"
        raise Problem("empty-box", f"there are no cards for '{box.id}' to hold", box.place, hint)
    sizes = [sorted(component.outline.size) for component in (box, *held)]
    width, height = (max(sides) + _PLAY + _STOCK for sides in zip(*sizes, strict=True))
    depth = sum(deck.total for deck in held) * thickness + 1 + _STOCK
    return round(width, 3), round(height, 3), round(max(depth, _LEAST_DEPTH), 3)
