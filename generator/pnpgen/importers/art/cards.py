"""Finished cards, and the game.yaml that prints them.

A bare source is printed from this very text, so the game that `pnpgen new` makes looks the same.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.names import UniqueNames, slug
from pnpgen.files.values import Map, Seq, Text, Value
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.format.schema import FORMAT, SIZES
from pnpgen.graphics.geometry import Box, Size
from pnpgen.importers.templates import FINISHED, template_text

_LARGEST_CARD = (190, 260)  # that a sheet holds; a larger one is split like a board
_UNDER_CORNERS = "arrange: grid, elements: [{shape: rect, fill: $each}]"
_IMAGE_KEYS = ("crop", "bleed", "fit", "rotate", "box")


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


def game_yaml(cards: Sequence[Card], title: str) -> str:
    lines = [f"format: {FORMAT}", f"title: {quoted(title)}", "", "components:"]
    fields = {name for card in cards for name in _fields(card)}
    for name, deck in _components(cards).items():
        lines += [f"  {quoted(name)}:", *(f"    {line}" for line in _component(deck, fields))]
    lines += ["", "# An item's `bleed` is what its picture has already, and is cut off."]
    if "crop" in fields:
        lines += ["# Its `crop` is [x, y, width, height] on its page, in pt, with that bleed."]
    lines += ["layouts:", *_layout("front", "", fields)]
    if "back_picture" in fields:
        lines += _layout("back", "back_", fields)
    return "\n".join(lines) + "\n"


def game_values(cards: Sequence[Card], title: Text) -> Map:
    root = read_yaml(template_text(FINISHED), "", Report())
    assert isinstance(root, Map)
    return Map(root | {"title": title, "components": components(cards, title.place)}, title.place)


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
        told = [f"{copies} card{'s' * (copies != 1)} of {in_words(deck[0].size)}"]
        told += [f"{backs} with a back"] if backs else []
        told += what_was_done([card.front for card in deck])
        report.note("finished-cards", f"'{name}' is {'; '.join(told)}", place, hint)


def what_was_done(sides: Sequence[Side]) -> Iterator[str]:
    for bleed in sorted({side.bleed for side in sides} - {0}):
        yield f"{bleed:.3g} mm of bleed is cut off"
    if turned := sum(side.turn % 180 != 0 for side in sides):
        yield f"{turned} turned to fill the card"
    if filled := sum(bool(side.corners) for side in sides):
        yield f"{filled} with clear corners filled"


def face_lines(picture: str, side: Side, size: Size, condition: str = "") -> Iterator[str]:
    """The elements of one way to lie on a card, for a layout that has no fields to say it."""
    fields, only_if = _side_fields(side, size), f", {condition}" if condition else ""
    if side.corners:
        yield f"- {{repeat: {fields['corners']}, {_UNDER_CORNERS}{only_if}}}"
    keys = {"image": picture} | {key: fields[key] for key in _IMAGE_KEYS if key in fields}
    yield f"- {_mapping(keys)[:-1]}{only_if}}}"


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


def _component(deck: Sequence[Card], fields: set[str]) -> Iterator[str]:
    """`fields` are those of all decks, which share their layouts."""
    size, names = deck[0].size, UniqueNames()
    preset = next((name for name, known in SIZES.items() if known == size), "")
    if size[0] > _LARGEST_CARD[0] or size[1] > _LARGEST_CARD[1]:
        yield "kind: board"
    yield f"size: {preset or _numbers(size)}"
    yield "front: front"
    items = [_fields(card) for card in deck]
    shared = {
        key: value
        for key, value in items[0].items()
        if key != "picture" and all(item.get(key) == value for item in items)
    }
    lacking = fields.difference(*items, ["back"])
    has_backs = any(card.back for card in deck)
    shared |= {key: '""' for key in sorted(lacking) if has_backs or not key.startswith("back_")}
    if shared:
        yield f"defaults: {_mapping(shared)}"
    yield "items:"
    for card, item in zip(deck, items, strict=True):
        own = {"id": quoted(names.claim(slug(card.name) or "card")), "count": str(card.copies)}
        yield f"  - {_mapping(own | {key: item[key] for key in item if key not in shared})}"


def _fields(card: Card) -> dict[str, str]:
    found = _side_fields(card.front, card.size)
    if card.back:
        behind = _side_fields(card.back, card.size)
        found |= {"back": "back"} | {f"back_{key}": value for key, value in behind.items()}
    return found


def _side_fields(side: Side, size: Size) -> dict[str, str]:
    fields = {
        "picture": quoted(side.picture),
        "crop": side.crop and _numbers(side.crop),
        "bleed": side.bleed and f"{side.bleed:g}",
        "fit": side.fit,
        "rotate": side.turn and str(side.turn),
        "box": side.turn % 180 and _numbers(Box(0, 0, *size).centered((size[1], size[0]))),
        "corners": side.corners and f"[{', '.join(map(quoted, side.corners))}]",
    }
    return {key: str(value) for key, value in fields.items() if value}


def _layout(name: str, prefix: str, fields: set[str]) -> Iterator[str]:
    yield f"  {name}:"
    if f"{prefix}corners" in fields:
        yield f"    - {{repeat: ${prefix}corners, {_UNDER_CORNERS}}}  # under clear corners"
    keys = {key: f"${prefix}{key}" for key in _IMAGE_KEYS if prefix + key in fields}
    yield f"    - {_mapping({'image': f'${prefix}picture'} | keys)}"


def _mapping(keys: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"


def _numbers(numbers: Iterable[float]) -> str:
    return "[" + ", ".join(f"{round(number, 3) + 0:.8g}" for number in numbers) + "]"
