"""Which copies to print: all, or the ones asked for."""

import re
from collections.abc import Mapping, Sequence

from pnpgen import limits
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import NOWHERE, suggestion
from pnpgen.options import OptionError
from pnpgen.pieces.designs import Design

Wanted = list[tuple[Design, range]]
Chosen = Mapping[tuple[str, str], Mapping[int, int]]  # by item: how many of each copy, or of 0, any

_COPIES = re.compile(r"(.*):([1-9]\d{0,9})")
_NUMBER = re.compile(r"(.*)#(\d{1,10})")


def everything(designs: Sequence[Design]) -> Wanted:
    return [(design, design.copies) for design in designs]


def parse_only(choices: Sequence[str], game: Game) -> Chosen:
    """Each is COMPONENT[/ITEM[#NUMBER][:COPIES]]."""
    chosen: dict[tuple[str, str], dict[int, int]] = {}
    all_counts = {
        name: {item.id: item.copies for item in component.items}
        for name, component in game.components.items()
        if choices
    }
    for choice in choices:
        name, slash, item = (choice, "", "") if choice in game.components else choice.partition("/")
        if name not in game.components:
            hint = suggestion(name, game.components)
            raise OptionError(f"there is no component '{name}'; {hint}")
        counts, wanted, number = all_counts[name], 0, 0
        if item not in counts and (asked := _COPIES.fullmatch(item)):
            item, wanted = asked[1], int(asked[2])
        if item not in counts and (asked := _NUMBER.fullmatch(item)):
            item, number, wanted = asked[1], int(asked[2]), wanted or 1
            if item in counts and not 1 <= number <= counts[item]:
                raise OptionError(f"'{item}' has no copy {number}; its count is {counts[item]}")
        if slash and item not in counts:
            raise OptionError(f"'{name}' has no item '{item}'; {suggestion(item, counts)}")
        for key in [item] if slash else counts:
            chosen.setdefault((name, key), {})[number] = wanted or counts[key]
    if sum(sum(asked.values()) for asked in chosen.values()) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "this choice", NOWHERE)
    return chosen


def copies_of(chosen: Chosen, component: Component, item: Item) -> range:
    """Past the count, numbered copies start again: of 10, the 17th is another No. 7."""
    asked = chosen.get((component.id, item.id), {})
    if not item.copy:
        return range(1, sum(asked.values()) + 1)
    last = max(asked.get(0, 0), asked.get(item.copy, 0) * item.copies)
    return range(item.copy, last + 1, item.copies)


def only(designs: Sequence[Design], chosen: Chosen) -> Wanted:
    wanted = ((design, copies_of(chosen, design.component, design.item)) for design in designs)
    return [(design, copies) for design, copies in wanted if copies]
