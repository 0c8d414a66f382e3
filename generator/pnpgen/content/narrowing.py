"""A game narrowed to a variant, or to some of its items, is a game like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnpgen.content.model import Component, Game, Item
from pnpgen.format.conditions import Filter


def as_variant(game: Game, name: str) -> Game:
    return replace(_narrowed(game, game.variants[name].items), variant=name)


def filtered(game: Game, filters: Sequence[Filter]) -> Game:
    kept = {name: picked(component, filters) for name, component in game.components.items()}
    return replace(_narrowed(game, kept), where=tuple(each.written for each in filters))


def picked(component: Component, filters: Sequence[Filter]) -> tuple[Item, ...]:
    return tuple(
        item
        for item in component.items
        if all(each.admits(item.value(each.field)) for each in filters)
    )


def _narrowed(game: Game, kept: Mapping[str, tuple[Item, ...]]) -> Game:
    components = dict(game.components)
    for name, items in kept.items():
        ids = {item.id for item in items}
        left_out = tuple(item for item in components[name].all_items if item.id not in ids)
        components[name] = replace(components[name], items=items, left_out=left_out)
    return replace(game, components=components, narrowed_from=game)
