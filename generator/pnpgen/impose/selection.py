"""Which copies to print: all, or the ones asked for."""

import re
from collections.abc import Sequence

from pnpgen import limits
from pnpgen.content.model import Game
from pnpgen.diagnostics import NOWHERE, suggestion
from pnpgen.options import OptionError
from pnpgen.pieces.designs import Design

Wanted = list[tuple[Design, range]]


def everything(designs: Sequence[Design]) -> Wanted:
    return [(design, range(1, design.item.copies + 1)) for design in designs]


def parse_only(choices: Sequence[str], game: Game) -> dict[tuple[str, str], int]:
    """COMPONENT[/ITEM[:COPIES]] -> the copies of each item."""
    copies: dict[tuple[str, str], int] = {}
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
        counts, wanted = all_counts[name], None
        if item not in counts and (asked := re.fullmatch(r"(.*):([1-9]\d{0,9})", item)):
            item, wanted = asked[1], int(asked[2])
        if slash and item not in counts:
            raise OptionError(f"'{name}' has no item '{item}'; {suggestion(item, counts)}")
        copies |= {(name, key): wanted or counts[key] for key in ([item] if slash else counts)}
    if sum(copies.values()) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "this choice", NOWHERE)
    return copies


def only(designs: Sequence[Design], copies: dict[tuple[str, str], int]) -> Wanted:
    counts = ((design, copies.get((design.component.id, design.item.id))) for design in designs)
    return [(design, range(1, count + 1)) for design, count in counts if count]
