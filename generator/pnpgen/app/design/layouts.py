"""Which layouts are whose, and edits of them that leave other components as they are."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

from pnpgen.app.changes import Changes
from pnpgen.app.design.choosing import layouts_shown
from pnpgen.app.design.scaling import Scaler
from pnpgen.app.naming import free
from pnpgen.content.model import Component, Game
from pnpgen.diagnostics import Problem
from pnpgen.files.scalars import pixels_at
from pnpgen.files.values import Map, plain
from pnpgen.format.nodes import walk
from pnpgen.graphics.geometry import Size

SIDES = ("front", "back", "side", "top")  # a component's keys that name layouts


def written(game: Game, name: str) -> Any:
    return [plain(Map(node.written)) for node in game.layouts[name]]


def sides_of(one: Component) -> list[str]:
    sides = [side for item in (*one.items, *one.spare) for side in (item.front, item.back)]
    return list(dict.fromkeys(filter(None, (*sides, one.side, one.top))))


def reached(game: Game, names: Iterable[str]) -> list[str]:
    """These, and all that they `use` by name."""
    seen = [name for name in dict.fromkeys(names) if name in game.layouts]
    for name in seen:
        used = (node.attributes.values.get("use", "") for node in walk(game.layouts[name]))
        seen += [one for one in dict.fromkeys(used) if one in game.layouts and one not in seen]
    return seen


def shown_by(game: Game, components: Collection[Component]) -> set[str]:
    by_fields = (shown for one, _, shown in layouts_shown(game) if one in components)
    return set(reached(game, (side for one in components for side in sides_of(one)))).union(
        *by_fields
    )


def scaled(
    changes: Changes, sides: Iterable[str], old: Component, new: Component, shared: Collection[str]
) -> dict[str, str]:
    """Gives their names after that: one that is `shared` is copied, if it has to change."""
    game, names = changes.game, dict[str, str]()
    wanted = {name: written(game, name) for name in game.layouts}

    def follow(name: str, frame: Size, scale: Size) -> str:
        if name not in names and name in wanted:
            names[name] = name
            layout = [scaler.element(element, frame, scale) for element in wanted[name]]
            if layout != wanted[name] and name in shared:
                names[name] = free(name_for(new.id, old.id, name), wanted)
            wanted[names[name]] = layout
        return names.get(name, name)

    scaler = Scaler(changes.find(changes.at("styles")) or {}, follow)
    before, after = old.outline.size, new.outline.size
    if not all((*before, *after)):  # a side follows from a drawing, or both from a box's cards
        before, after = (max(before),) * 2, (max(after),) * 2
    with pixels_at(game.dpi):
        for side in sides if before != after and all((*before, *after)) else ():
            follow(side, before, (after[0] / before[0], after[1] / before[1]))
    for name, layout in wanted.items():  # all of them, since an anchor's edit reaches its aliases
        spot = changes.at("layouts", name)
        if layout != (changes.find(spot) or (name in game.layouts and written(game, name))):
            changes.put(spot, layout)
    return names


def name_for(owner: str, earlier: str, layout: str) -> str:
    """The copy that `orcs` gets of `elves-back` is `orcs-back`."""
    is_named_after = f"{layout}-".startswith(f"{earlier}-")
    return owner + layout.removeprefix(earlier) if is_named_after else f"{owner}-{layout}"


def renamed(value: Any, names: Mapping[str, str], keys: tuple[str, ...]) -> Any:
    """With other names for the layouts that those keys hold, at any depth."""
    if isinstance(value, list):
        return [renamed(entry, names, keys) for entry in value]
    if not isinstance(value, dict):
        return value
    return {
        key: names.get(held, held)
        if key in keys and isinstance(held, str)
        else renamed(held, names, keys)
        for key, held in value.items()
    }


def drop_unused(changes: Changes, names: Collection[str]) -> None:
    """Those that nothing shows after the changes so far, with the styles that only they had."""
    game = changes.live.tried(changes.after) or changes.game
    others = game.layouts.keys() - set(names)
    needed = reached(game, others | shown_by(game, game.components.values()))
    whole = dict(changes.after)
    with suppress(Problem):  # an anchor in one may be needed, and then they all stay
        for name in reversed(list(game.layouts)):
            if name not in needed:
                changes.set(changes.at("layouts").at(name), None)
        gone = {name: written(game, name) for name in game.layouts if name not in needed}
        rest = [written(game, name) for name in needed], game.rules, game.keywords, game.overrides
        words = repr((rest, list(game.fields()))) if gone else ""  # a style can be a tag in any
        for style in game.styles:
            is_named = re.compile(rf"(?<![\w-]){re.escape(style)}(?![\w-])").search
            if is_named(repr(gone)) and not is_named(words):
                changes.set(changes.at("styles", style), None)
        return
    changes.after = whole
