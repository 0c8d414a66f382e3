"""Which copies to print: all, the ones asked for, or the ones that have changed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnpgen import limits
from pnpgen.content.model import Game
from pnpgen.diagnostics import NOWHERE, suggestion
from pnpgen.impose.manifest import Printed
from pnpgen.layout.designs import Design
from pnpgen.options import OptionError

Wanted = list[tuple[Design, range]]


class Reprint(NamedTuple):
    wanted: Wanted
    kept: list[Printed]
    take_out: Counter[tuple[str, str]]  # copies, by component and item


def everything(designs: Sequence[Design]) -> Wanted:
    return [(design, range(1, design.item.copies + 1)) for design in designs]


def parse_only(choices: Sequence[str], game: Game) -> dict[tuple[str, str], int]:
    """COMPONENT[/ITEM[:COPIES]] -> the copies of each item."""
    copies: dict[tuple[str, str], int] = {}
    for choice in choices:
        name, slash, item = (choice, "", "") if choice in game.components else choice.partition("/")
        if name not in game.components:
            hint = suggestion(name, game.components)
            raise OptionError(f"there is no component '{name}'; {hint}")
        counts = {entry.id: entry.copies for entry in game.components[name].items}
        if item not in counts and (asked := re.fullmatch(r"(.*):([1-9]\d{0,9})", item)):
            item = asked[1]
            if item in counts:
                counts[item] = int(asked[2])
        if slash and item not in counts:
            raise OptionError(f"'{name}' has no item '{item}'; {suggestion(item, counts)}")
        copies |= {(name, key): count for key, count in counts.items() if not slash or key == item}
    if sum(copies.values()) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "this choice", NOWHERE)
    return copies


def only(designs: Sequence[Design], copies: dict[tuple[str, str], int]) -> Wanted:
    counts = ((design, copies.get((design.component.id, design.item.id))) for design in designs)
    return [(design, range(1, count + 1)) for design, count in counts if count]


def changes(
    designs: Sequence[Design],
    printed: Sequence[Printed],
    backs_matter: bool,
    chosen: Mapping[tuple[str, str], int],
) -> Reprint:
    """Copies are matched by their looks, so renaming or reordering items changes nothing.

    An old copy without a back will do unless `backs_matter`: a print of fronts has none.
    If some items are `chosen`, the others are left alone, and no more than those copies are new.
    """
    most = {f"{component}/{item}": copies for (component, item), copies in chosen.items()}
    wanted = everything([design for design in designs if not chosen or design.name in most])
    kept = [old for old in printed if chosen and old[:2] not in chosen]
    stock: dict[tuple[str, str, str], list[Printed]] = {}
    for old in reversed([old for old in printed if not chosen or old[:2] in chosen]):
        key = old.component, old.looks.get("front", ""), old.looks.get("back", "")
        stock.setdefault(key, []).append(old)
    missing = {design.name: len(copies) for design, copies in wanted}
    for same_item_only in (True, False):  # so that what is taken out has the name that went
        for design, _ in wanted:
            name, looks = design.component.id, design.looks
            item, back = design.item.id if same_item_only else None, looks.get("back", "")
            for old_back in (back, "") if back and not backs_matter else (back,):
                alike = stock.get((name, looks["front"], old_back), [])
                taken = _take(alike, missing[design.name], item)
                kept += [old._replace(item=design.item.id) for old in taken]
                missing[design.name] -= len(taken)
    new = [
        (design, copies[-n:][: most.get(design.name)])
        for design, copies in wanted
        if (n := missing[design.name])
    ]
    take_out = Counter((old.component, old.item) for alike in stock.values() for old in alike)
    return Reprint(new, kept, take_out)


def _take(stock: list[Printed], most: int, item: str | None) -> list[Printed]:
    taken: list[Printed] = []
    for index in range(len(stock) - 1, -1, -1):
        if len(taken) == most:
            break
        if item in (None, stock[index].item):
            taken.append(stock.pop(index))
    return taken
