"""Cards -> a deck, whose faces are cells on sheets."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen.export.naming import Labels
from pnpgen.export.tts.objects import MM_PER_UNIT, Publish, State, Thing, cell_pixels, new_state
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, Size, rectangle
from pnpgen.impose.selection import Wanted
from pnpgen.layout.faces import Face, Shape
from pnpgen.pieces.designs import Design
from pnpgen.render.rasters import Raster, View

_COLUMNS, _ROWS = 10, 7
_PER_SHEET = _COLUMNS * _ROWS - 1  # the last cell is what others see of a card in a hand
_CARD_HEIGHT = 3.06  # in units, at scale 1; the width follows the picture
_TYPES = {"rounded": 0, "square": 1, "traced": 1, "hex": 3, "round": 4}
_EDGE = Color.grey(0.7132)


class _Card(NamedTuple):
    front: Face
    back: Face


def make_deck(wanted: Wanted, labels: Labels, keys: Iterator[int], publish: Publish) -> Thing:
    """`keys` numbers the sheets across all decks, since players may shuffle decks together."""
    component = wanted[0][0].component
    shape, size = component.outline.shape, component.outline.size
    # The game takes a landscape card as an upright one, with its picture turned clockwise.
    is_sideways = size[0] > size[1] and shape in ("rounded", "square")
    cell, turn = ((size[1], size[0]), 90) if is_sideways else (size, 0)
    blank = Face(size, ())
    distinct = {_digests(d): _Card(d.front, d.faces.get("back", blank)) for d, _ in wanted}
    is_lone = sum(len(copies) for _, copies in wanted) == 1

    ids: dict[tuple[str, ...], int] = {}
    digests, sheets = list(distinct), {}
    for start in range(0, len(digests), _PER_SHEET):
        key, chosen = next(keys), digests[start : start + _PER_SHEET]
        ids |= {pair: 100 * key + slot for slot, pair in enumerate(chosen)}
        on_sheet = [distinct[pair] for pair in chosen]
        sheet = _sheet(on_sheet, cell, turn, is_lone, component.id, publish)
        sheets[str(key)] = sheet | {"Type": _TYPES[shape]}

    def state(name: str, nickname: str, **own: object) -> State:
        scale = cell[1] / MM_PER_UNIT / _CARD_HEIGHT
        shared = {"HideWhenFaceDown": True, "SidewaysCard": is_sideways}
        made = new_state(
            name, nickname, (scale, 1, scale), turn=-turn, face_down=not is_lone, color=_EDGE
        )
        return made | shared | own

    def card(design: Design) -> State:
        number = ids[_digests(design)]
        sheet = {str(number // 100): sheets[str(number // 100)]}
        name = "CardCustom" if is_lone else "Card"
        return state(name, labels.piece(design), Hands=True, CardID=number, CustomDeck=sheet)

    cards = [card(design) for design, copies in wanted for _ in copies]
    if is_lone:
        return Thing(cards[0], size)
    deck = state(
        "DeckCustom",
        labels.component(component),
        DeckIDs=[entry["CardID"] for entry in cards],
        CustomDeck=sheets,
        ContainedObjects=cards,
    )
    return Thing(deck, size)


def _digests(design: Design) -> tuple[str, ...]:
    return tuple(design.digests.values())


def _sheet(
    cards: Sequence[_Card], size: Size, turn: int, is_lone: bool, name: str, publish: Publish
) -> State:
    columns, rows = (1, 1) if is_lone else _sharpest_grid(len(cards) + 1, size)
    own_backs = len({card.back.digest for card in cards}) > 1
    # Any one card's back would tell a lie about the others.
    hidden = _grey(cards[0].front.size) if own_backs else cards[0].back

    def view(face: Face) -> View:
        return View(face, size, turn)

    def grid(faces: Sequence[Face]) -> Raster:
        spare = [None] * (columns * rows - len(faces) - 1)
        views = (*map(view, faces), *spare, view(hidden))
        return Raster(views, cell_pixels(size, columns, rows), columns)

    def single(face: Face) -> Raster:
        return Raster((view(face),), cell_pixels(size))

    fronts = single(cards[0].front) if is_lone else grid([card.front for card in cards])
    backs = grid([card.back for card in cards]) if own_backs else single(hidden)
    return {
        "FaceURL": publish(f"{name} fronts", fronts),
        "BackURL": publish(f"{name} back", backs),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": is_lone or own_backs,
        "UniqueBack": own_backs,
    }


def _sharpest_grid(cells: int, size: Size) -> tuple[int, int]:
    """The one with the sharpest cells, and of those the smallest. The game wants 2 x 2 at least."""
    grids = ((columns, max(2, math.ceil(cells / columns))) for columns in range(2, _COLUMNS + 1))
    return min(
        (grid for grid in grids if grid[1] <= _ROWS),
        key=lambda grid: (-cell_pixels(size, *grid)[0], grid[0] * grid[1]),
    )


def _grey(size: Size) -> Face:
    return Face(size, (Shape(rectangle(Box(0, 0, *size).grown(1)), Color.grey(0.5)),))
