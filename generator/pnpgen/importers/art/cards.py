"""Finished cards, as the components of a game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report, plural
from pnpgen.files.names import UniqueNames, slug
from pnpgen.files.values import Map, Seq, Text, Value
from pnpgen.graphics.geometry import Box, Size

_LARGEST_CARD = (190, 260)  # that a sheet holds; a larger one is split like a board


class Side(NamedTuple):
    picture: Text
    bleed: float = 0
    turn: int = 0
    fit: str = "cover"
    crop: Box | None = None
    corners: tuple[str, ...] = ()  # the colours to lay under clear ones, row by row


class Card(NamedTuple):
    name: str
    size: Size
    front: Side
    back: Side | None = None
    copies: int = 1
    deck: str = ""


def components(cards: Iterable[Card], place: Place) -> Map:
    """A game's `components`, for the layouts of the template `finished`."""
    found = {name: _deck_keys(deck, place) for name, deck in _components(cards).items()}
    return _placed(found, place)


def side_fields(side: Side, size: Size, prefix: str = "") -> Map:
    """What those layouts need of an item. A back's have the prefix `back_`."""
    lying = Box(0, 0, *size).centered((size[1], size[0]))
    fields = {
        "picture": side.picture,
        "crop": side.crop,
        "bleed": side.bleed,
        "fit": side.fit,
        "rotate": side.turn,
        "box": side.turn % 180 and lying,
        "corners": side.corners,
    }
    return _placed({prefix + key: value or "" for key, value in fields.items()}, side.picture.place)


def _deck_keys(deck: Sequence[Card], place: Place) -> Map:
    size, names, items = deck[0].size, UniqueNames(), []
    for card in deck:
        item: dict[str, object] = {"id": names.claim(slug(card.name) or "card")}
        item |= {"count": str(card.copies), **side_fields(card.front, size)}
        if card.back:
            item |= {"back": "back", **side_fields(card.back, size, "back_")}
        items.append(_placed(item, card.front.picture.place))
    is_large = size[0] > _LARGEST_CARD[0] or size[1] > _LARGEST_CARD[1]
    keys = {"size": size, "front": "front", "items": items}
    return _placed(keys | ({"kind": "board"} if is_large else {}), place)


def _placed(keys: Mapping[str, object], place: Place) -> Map:
    """As if they had been read there. What has a place already keeps it."""

    def value(plain: object) -> Value:
        if isinstance(plain, Text | Seq | Map):
            return plain
        if isinstance(plain, tuple | list):
            return Seq(map(value, plain), place)
        if isinstance(plain, int | float):
            return Text(f"{round(plain, 3) + 0:.8g}", place)
        return Text(str(plain), place)

    return Map(((Text(key, place), value(plain)) for key, plain in keys.items()), place)


def say_what_was_taken(cards: Sequence[Card], place: Place, hint: str, report: Report) -> None:
    for name, deck in _components(cards).items():
        copies = sum(card.copies for card in deck)
        backs = sum(card.copies for card in deck if card.back)
        told = [f"{plural(copies, 'card')} of {in_words(deck[0].size)}"]
        told += [f"{backs} with a back"] if backs else []
        told += _what_was_done([card.front for card in deck])
        report.note("finished-cards", f"'{name}' is {'; '.join(told)}", place, hint)


def _what_was_done(sides: Sequence[Side]) -> Iterator[str]:
    for bleed in sorted({side.bleed for side in sides} - {0}):
        yield f"{bleed:.3g} mm of bleed is cut off"
    if turned := sum(side.turn % 180 != 0 for side in sides):
        yield f"{turned} turned to fill the card"
    if filled := sum(bool(side.corners) for side in sides):
        yield f"{filled} with clear corners filled"


def in_words(size: Size) -> str:
    return f"{size[0]:.5g} × {size[1]:.5g} mm"


def _components(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """One for each deck and size. The commonest size has the deck's plain name."""
    groups: dict[tuple[str, Size], list[Card]] = {}
    for card in cards:
        groups.setdefault((slug(card.deck) or "cards", card.size), []).append(card)
    usual: dict[str, Size] = {}
    for deck, size in sorted(groups, key=lambda key: -len(groups[key])):
        usual.setdefault(deck, size)
    names, found = UniqueNames(), {}
    for (deck, size), members in groups.items():
        suffix = "" if size == usual[deck] else f"-{size[0]:.0f}x{size[1]:.0f}"
        found[names.claim(deck + suffix)] = members
    return found
