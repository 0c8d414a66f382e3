"""What differs between a game and an earlier print of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnpgen.impose.selection import Chosen, Wanted, everything, only
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design
from pnpgen.pieces.piece import keeps_back
from pnpgen.reprint.manifest import Earlier, Printed, RulesRecord
from pnpgen.translate.edition import Edition

_Stock = dict[tuple[str, str, str], list[Printed]]  # by component, front and back


class Changes(NamedTuple):
    wanted: Wanted
    kept: list[Printed]  # the older pieces that a reprint goes with
    gone: list[Printed]  # those to take out, in the order that they were printed in


def is_another_game(earlier: Earlier, name: str, designs: Sequence[Design]) -> bool:
    """A game that was renamed or copied still has some of its fronts, or half of its ids.

    Backs prove nothing, since two games may well have the same plain one.
    """
    if earlier.game in ("", name) or not (earlier.printed and designs):
        return False
    fronts = {old.digests.get("front") for old in earlier.printed}
    if any(design.hashes["front"] in fronts for design in designs):
        return False
    then = {(old.component, old.item) for old in earlier.printed}
    now = {(design.component.id, design.item.id) for design in designs}
    # An item without a name is known by its number, in any game.
    named = [{key for key in keys if not key[1].isdecimal()} for keys in (then, now)]
    if any(named):
        then, now = named
    elif then != now:
        return True
    return 2 * len(then & now) < max(1, min(len(then), len(now)))


def rules_differ(earlier: Earlier, rules: RulesRecord, edition: Edition) -> bool:
    if earlier.rules.digest:
        return earlier.rules.digest != rules.digest
    if earlier.rules.source not in ("", rules.source):
        return True
    # A manifest without a rulebook can still tell of another language, and of other totals.
    game, copies = edition.game, Counter(old.component for old in earlier.printed)
    recounted = (key for key, now in game.components.items() if copies[key] not in (0, now.total))
    return bool(game.rules) and (
        earlier.language not in ("", edition.language)
        or any(f"${{total.{key}}}" in (game.rules or "") for key in recounted)
    )


def changes(
    designs: Sequence[Design],
    earlier: Earlier,
    options: PrintOptions,
    chosen: Chosen,
    *,
    any_deck: bool = False,
) -> Changes:
    """Copies are matched by their digests, so renaming or reordering items changes nothing.

    If some items are `chosen`, the others are left alone, and no more than those copies are new.
    With `any_deck` a copy may have been in another component, as under another reading.
    """
    printed = earlier.printed
    most = {design.name: len(copies) for design, copies in only(designs, chosen)}
    wanted = everything([d for d in designs if not chosen or (d.component.id, d.item.id) in chosen])
    kept = [old for old in printed if chosen and old[:2] not in chosen]
    stock: _Stock = {}
    for old in reversed([old for old in printed if not chosen or old[:2] in chosen]):
        key = old.component, old.digests.get("front", ""), old.digests.get("back", "")
        stock.setdefault(key, []).append(old)
    missing = {design.name: len(copies) for design, copies in wanted}
    # The surest matches come first, so that what is taken out has the name that went.
    others = dict.fromkeys(old.component for old in printed if any_deck)
    for other, same_item_only in (("", True), ("", False), *((deck, False) for deck in others)):
        for design, _ in wanted:
            own, needed = design.component.id, missing[design.name]
            taken = _take(stock, other or own, design, needed, same_item_only, options)
            kept += [old._replace(component=own, item=design.item.id) for old in taken]
            missing[design.name] -= len(taken)
    new = [
        (design, copies[-n:][: most.get(design.name)])
        for design, copies in wanted
        if (n := missing[design.name]) and (not chosen or design.name in most)
    ]
    left = {id(old) for alike in stock.values() for old in alike}
    return Changes(new, kept, [old for old in printed if id(old) in left])


def _take(
    stock: _Stock, name: str, design: Design, most: int, same_item_only: bool, options: PrintOptions
) -> list[Printed]:
    """Removes the old copies of that component that will do for the design.

    One without a back will, if the back does not matter in play and either print leaves it out.
    """
    digests = design.hashes
    back, taken = digests.get("back", ""), list[Printed]()
    for old_back in (back, "") if back and not keeps_back(design) else (back,):
        alike = stock.get((name, digests["front"], old_back), [])
        for index in reversed(range(len(alike))):
            if len(taken) == most:
                return taken
            old = alike[index]
            will_do = old_back == back or old.back_left_out or options.sides == "fronts"
            if will_do and (old.item == design.item.id or not same_item_only):
                taken.append(alike.pop(index))
    return taken
