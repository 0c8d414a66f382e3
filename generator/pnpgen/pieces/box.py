"""Tuck boxes, sized from the cards that they hold."""

from collections.abc import Mapping

from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import Problem
from pnpgen.graphics.geometry import Outline, Point, Size, quarter_arc
from pnpgen.options import CARD_THICKNESS, PrintOptions
from pnpgen.pieces.kind import Kind
from pnpgen.pieces.nets import AFTER, BEFORE, FAR, LEFT, RIGHT, TOP, Part, first_panel
from pnpgen.resolve.panels import Panel
from pnpgen.translate.phrases import Phrase

_STOCK = 0.3  # the box's own wall
_PLAY = 1.5
_LEAST_DEPTH = 5.0  # a thinner box cannot be folded and glued
_TONGUE, _TONGUE_PLAY, _TONGUE_RADIUS = 15.0, 0.5, 7.0
_NOTCH = 8.0
_SHORTEST_TONGUE, _ACROSS_A4 = 9.0, 193.2  # what is printable, less the bleed
_FOLDED_CARD = 0.45  # two layers of 160 g/m², and glue
_SLEEVE, _SLEEVE_THICKNESS = (3.5, 3.5), 0.2  # what a sleeve adds to a card


def _panels(game: Game, component: Component, item: Item, options: PrintOptions) -> list[Panel]:
    width, height, depth = _size(game, component, options)
    return [
        Panel("front", item.front, Outline("square", (width, height))),
        Panel("back", item.back or item.front, Outline("square", (width, height))),
        Panel("side", component.side, Outline("square", (height, depth))),
        Panel("top", component.top, Outline("square", (width, depth))),
    ]


def _size(game: Game, box: Component, options: PrintOptions) -> tuple[float, float, float]:
    """From fold to fold. A box's own `size` is that of the cards in their sleeves."""
    held = [
        deck
        for deck in game.components.values()
        if deck.is_deck and deck.items and (not box.holds or deck.id in box.holds)
    ]
    if not held and game.narrowed_from:
        return _size(game.narrowed_from, box, options)
    if not held:
        hint = "a box is sized from card components; name them in `holds`"
        raise Problem("empty-box", f"there are no cards for '{box.id}' to hold", box.place, hint)
    across, down = _SLEEVE if options.sleeves else (0, 0)
    cards = (sorted(deck.outline.size) for deck in held)
    sizes = [sorted(box.outline.size), *([short + across, long + down] for short, long in cards)]
    width, height = (max(sides) + _PLAY + _STOCK for sides in zip(*sizes, strict=True))
    pile = sum(
        item.copies * _thickness(deck, item, options) for deck in held for item in deck.items
    )
    depth = pile + 1 + _STOCK
    return round(width, 3), round(height, 3), round(max(depth, _LEAST_DEPTH), 3)


def _thickness(deck: Component, card: Item, options: PrintOptions) -> float:
    thickness = options.card_thickness
    if card.back and options.sides == "fold" and thickness == CARD_THICKNESS:  # not measured
        thickness = _FOLDED_CARD
    elif card.back and options.sides == "fronts" and deck.keep_back:  # its back is glued on
        thickness *= 2
    return thickness + (_SLEEVE_THICKNESS if options.sleeves else 0)


def _net(sizes: Mapping[str, Size]) -> Part:
    (width, height), depth = sizes["front"], sizes["top"][1]
    back = first_panel((width, height), "back")
    _glue_tab(back, LEFT, depth)
    first_side = back.attach(RIGHT, depth, "side", 270)
    front = first_side.attach(FAR, width, "front")
    last_side = front.attach(FAR, depth, "side", 90)
    for side in (first_side, last_side):
        for end in (BEFORE, AFTER):
            side.attach(end, min(depth, width / 2 - 1), "flap", taper=min(3, depth / 5))
    spare = (_ACROSS_A4 - height - 2 * depth) / 2
    tongue = spare if _SHORTEST_TONGUE <= spare < _TONGUE else _TONGUE  # shorter, if it then fits
    for lid in (back.attach(TOP, depth, "top", 180), front.attach(AFTER, depth, "top")):
        _tongue(lid, min(tongue, height / 3), min(_TONGUE_RADIUS, width / 4, height / 4))
    _notch(front, BEFORE, width, min(_NOTCH, width / 4))
    return back


def _halves(net: Part) -> tuple[Part, Part]:
    """The fold between the first side and the front becomes a second seam."""
    side = net.hinged[RIGHT]
    front = side.hinged[FAR]
    _glue_tab(side, FAR, side.box.width)
    return net, front


def _glue_tab(panel: Part, edge: int, depth: float) -> None:
    panel.attach(edge, min(10, depth - 1), "glue", taper=3)


def _tongue(lid: Part, depth: float, radius: float) -> None:
    tongue = lid.attach(FAR, depth, "flap", taper=_TONGUE_PLAY)

    def at(along: float, out: float) -> Point:
        return lid.beside(FAR, along, out)

    play, straight = _TONGUE_PLAY, depth - radius
    tongue.curves = {
        BEFORE: [
            ("L", (at(play, 0),)),
            ("L", (at(play, straight),)),
            quarter_arc(at(play, straight), at(play, depth), at(play + radius, depth)),
        ],
        FAR: [("L", (at(-play - radius, depth),))],
        AFTER: [
            quarter_arc(at(-play - radius, depth), at(-play, depth), at(-play, straight)),
            ("L", (at(-play, 0),)),
            ("L", (tongue.corners[-1],)),
        ],
    }


def _notch(panel: Part, index: int, length: float, radius: float) -> None:
    def at(from_middle: float, inward: float) -> Point:
        return panel.beside(index, length / 2 + from_middle, -inward)

    panel.curves[index] = [
        ("L", (at(-radius, 0),)),
        quarter_arc(at(-radius, 0), at(-radius, radius), at(0, radius)),
        quarter_arc(at(0, radius), at(radius, radius), at(radius, 0)),
        ("L", (panel.edge(index)[1],)),
    ]


KIND = Kind(
    Phrase.BOX,
    Phrase.MAKE_BOX,
    "nothing",
    _panels,
    _net,
    remedy="share the decks between two boxes; --only can leave it out",
    holds_decks=True,
    halves=_halves,
)
