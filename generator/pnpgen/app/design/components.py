"""Routes that show, add, resize, copy and delete a game's components, and give them backs."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import Any

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, gone
from pnpgen.app.describing import total_of
from pnpgen.app.design import layouts
from pnpgen.app.design.item_edits import set_field
from pnpgen.app.design.layouts import SIDES, renamed
from pnpgen.app.design.pictures import kept
from pnpgen.app.design.samples import sample
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.naming import free, usual_name
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.content.model import Component, Game
from pnpgen.content.sections import TABLE_SUFFIXES, YAML_SUFFIXES
from pnpgen.diagnostics import Report
from pnpgen.export.naming import Labels
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.names import file_stem
from pnpgen.files.values import Map, parts_of, plain
from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.format.schema import SIZES
from pnpgen.importers.making import with_reading
from pnpgen.options import PrintOptions, require_choice
from pnpgen.pieces.kind import kind_of


def components(request: Request[queries.Query]) -> answers.Components:
    with request.game() as live:
        game, index = live.game, request.app.handouts.index(live, "components")
        read = _read(live)
        firsts = [f"{one.id}/{one.items[0].id}:1" for one in game.components.values() if one.items]
        job = Job(live.workspace, game.language, PrintOptions(), Report(), only=firsts)
        faces = {design.component.id: index.sides(design) for design in job.designs}
        return {
            "components": [
                {
                    **total_of(one, Labels(job.edition)),
                    "size": one.outline.size,
                    "shape": one.outline.shape,
                    "faces": faces.get(one.id, []),
                    "backs": sorted({str(item.back) for item in one.items}),
                    "isRead": one.id in read,
                    "readsBacks": any(
                        "back" in row for row in read.get(one.id, {}).get("items", ())
                    ),
                }
                for one in game.components.values()
            ],
            "sizes": SIZES,
            "ownKeys": {kind: list(row.own_keys) for kind, row in PIECE_KINDS.items()},
        }


def add_component(request: Request[queries.Making]) -> answers.NewComponent:
    """Of a `kind`, from its template; or else a copy, with items and layouts of its own."""
    asked = request.asked
    with request.changing() as changes:
        game = changes.game
        name = free(file_stem(asked.title, asked.kind or "copy"), game.components)
        if asked.kind:
            require_choice("kind", asked.kind, PIECE_KINDS)
            template = sample(f"{asked.kind}/game.yaml", game.language)
            ((old, keys),), its = template["components"].items(), template["layouts"]
        else:
            like = _named(changes, old := asked.component)
            keys = _copied_keys(changes, like, name)
            sides = [*layouts.sides_of(like), *(keys.get(side, "") for side in SIDES)]
            its = {one: layouts.written(game, one) for one in layouts.reached(game, sides)}
        names = dict[str, str]()
        for one in its:
            names[one] = free(layouts.name_for(name, old, one), [*game.layouts, *names.values()])
        keys = {"title": ""} | renamed(keys, names, SIDES) | {"title": asked.title.strip() or name}
        changes.put(changes.at("components", name), keys)
        for one, new in names.items():
            changes.put(changes.at("layouts", new), renamed(its[one], names, ("use",)))
        request.save(Words.MAKE.of(keys["title"]), changes)
        return {"component": name}


def resize_component(request: Request[queries.Resizing]) -> answers.Nothing:
    asked = request.asked
    with request.changing() as changes:
        game, one = changes.game, _named(changes, asked.component)
        spot, size = changes.at("components", one.id), asked.size
        if one.id in _read(changes.live) and "size" not in _keys(changes, one):
            lengths = SIZES.get(size, ()) if isinstance(size, str) else (size * 2)[:2]
            changes.put(_deck(changes, one).at("size"), [f"{mm:g}" for mm in lengths])
        else:
            typed: Any = [size] if isinstance(size, str) else [f"{mm:g}" for mm in size]
            changes.put(spot.at("size"), typed[0] if len(typed) == 1 else typed)
        if asked.shape:
            is_usual = asked.shape == PIECE_KINDS[one.kind].shape
            changes.set(spot.at("shape"), None if is_usual else asked.shape)
        new = (changes.live.tried(changes.after) or game).components[one.id]
        shared = layouts.shown_by(game, _others(game, one))
        names = layouts.scaled(changes, layouts.sides_of(one), one, new, shared)
        _show(changes, one, {old: name for old, name in names.items() if name != old})
        request.save(Words.RESIZE.of(one.title or one.id), changes)
    return {}


def choose_back(request: Request[queries.Back]) -> answers.Nothing:
    """A `new` one, that of a component that it is `like`, the picture that is the body, or none."""
    asked = request.asked
    with request.changing() as changes:
        game, one = changes.game, _named(changes, asked.component)
        spot, back = changes.at("components", one.id, "back"), ""
        changes.set(spot, "none" if one.id in _read(changes.live) else None)
        like = _named(changes, asked.like) if asked.like else None
        if like and (back := next((item.back for item in like.items if item.back), "")):
            changes.put(
                spot, layouts.scaled(changes, [back], like, one, game.layouts).get(back, back)
            )
        layouts.drop_unused(changes, layouts.reached(game, (item.back for item in one.items)))
        if asked.new or asked.name:
            path = asked.name and kept(changes, asked.name, request.body).replace("$", "$$")
            taken = (changes.live.tried(changes.after) or game).layouts
            changes.put(spot, back := free(f"{one.id}-back", taken))
            elements: Any = [{"image": path, "fit": "cover"}] if path else sample("back.yaml", "en")
            if not path and not one.title:  # or it would be blank
                elements[-1]["text"] = "${game.title}"
            changes.put(changes.at("layouts", back), elements)
        request.save(Words.CHOOSE_BACK.of(), changes)
    return {}


def delete_component(request: Request[queries.Choice]) -> answers.Deleted:
    """Its tables and pictures stay. A box that is left with nothing to hold goes too."""
    with request.changing() as changes:
        game, one = changes.game, _named(changes, request.asked.component)
        if one.id in _read(changes.live):
            raise cannot_edit("this deck comes from your own file", "leave it out under Source")
        decks = {other.id for other in _others(game, one) if other.is_deck}
        boxes = [box for box in _others(game, one) if one.is_deck and kind_of(box.kind).holds_decks]
        going = [one, *(box for box in boxes if decks.isdisjoint(box.holds or decks))]
        names = [each.id for each in going]
        for box in boxes:
            _leave_out(changes, changes.at("components", box.id, "holds"), names)
        for index, check in reversed(list(enumerate(game.checks))):
            spot, targets = changes.at("checks", index), check.rules.get("refers", {}).values()
            if set(check.of) <= set(names) or any(to.split(".")[0] in names for to in targets):
                changes.delete(spot)
            else:
                _leave_out(changes, spot.at("of"), names)
        for name in names:
            for variant in (key for key, its in game.variants.items() if name in its.items):
                changes.delete(changes.at("variants", variant, name))
            changes.delete(changes.at("components").at(name))
        layouts.drop_unused(changes, layouts.shown_by(game, going))
        request.save(Words.DELETE.of(one.title or one.id), changes)
        left = changes.game
        words = f"{left.rules} {[layouts.written(left, name) for name in left.layouts]}"
        mention = rf"(piece\W+|total\.)({'|'.join(map(re.escape, names))})(?![\w-])"
        return {"isMentioned": bool(re.search(mention, words))}


def _named(changes: Changes, name: str) -> Component:
    if name not in changes.game.components:
        raise gone("this component")
    return changes.game.components[name]


def _others(game: Game, one: Component) -> list[Component]:
    return [other for other in game.components.values() if other is not one]


def _read(live: LiveGame) -> Any:
    """The components that the game's reading makes, as it makes them."""

    def made() -> Any:
        reading, memo = live.game.reading, live.workspace.memo
        keys = with_reading(Map(), reading, live.folder, Report(), memo) if reading else {}
        return parts_of(keys.get("components", Map()))

    return live.workspace.once("read components", made)


def _keys(changes: Changes, one: Component) -> Any:
    return changes.find(changes.at("components", one.id)) or {}


def _deck(changes: Changes, one: Component) -> Spot:
    """Its entry in the reading, by which its pictures are cut."""
    decks = changes.game.reading.decks if changes.game.reading else ()
    index = next((at for at, deck in enumerate(decks) if deck.name == one.id), len(decks))
    if index == len(decks):
        changes.insert(changes.at("reading", "decks"), index, {"name": one.id})
    return changes.at("reading", "decks", index)


def _show(changes: Changes, one: Component, names: dict[str, str]) -> None:
    """It takes the copies of layouts that it had shared."""
    made = {side: _read(changes.live).get(one.id, {}).get(side) for side in SIDES}
    usual = made | _keys(changes, one)
    for side in (side for side in SIDES if usual[side] in names):
        changes.put(changes.at("components", one.id, side), names[usual[side]])
    for item in (*one.items, *one.spare):
        for side, name in (("front", item.front), ("back", item.back)):
            if name in names and name != usual[side]:
                set_field(changes, one, item, side, names[name])


def _copied_keys(changes: Changes, one: Component, name: str) -> Any:
    """Files of items are copied; but those that name layouts, or are read, are written out."""
    made = _read(changes.live).get(one.id, Map())
    keys: Any = {key: plain(made[key]) for key in made if key != "items"} | _keys(changes, one)
    keys.pop("source", None)  # or a pull would overwrite the copy

    def copied(entry: Any) -> Any:
        if not isinstance(entry, str) or not entry.lower().endswith(TABLE_SUFFIXES + YAML_SUFFIXES):
            return entry
        path, data = PurePosixPath(usual_name(entry)), changes.game.folder.read(entry)
        return changes.add_file(str(path.with_name(name)), path.suffix, data)

    items, all_items = keys.get("items", []), (*one.items, *one.spare)
    is_in_files = isinstance(items, str) or any(isinstance(entry, str) for entry in items)
    usual = keys.get("front", ""), keys.get("back", "")
    if made or (is_in_files and any((item.front, item.back) != usual for item in all_items)):
        rows = list[Any]()
        for item in sorted(all_items, key=lambda item: item.row):
            own = {k: v for k, v in item.fields.items() if k not in item.computed} | dict(item.made)
            sides = zip(("front", "back"), (item.front, item.back), usual, strict=True)
            rows.append(
                {"id": item.id, "count": str(item.copies)}
                | {side: layout or "none" for side, layout, other in sides if layout != other}
                | {str(field): plain(value) for field, value in own.items()}
            )
        rest = {key: keys[key] for key in keys if key not in ("product", "sheet", "tidy")}
        return rest | {"items": rows}
    if is_in_files:
        keys["items"] = copied(items) if isinstance(items, str) else list(map(copied, items))
    return keys


def _leave_out(changes: Changes, spot: Spot, names: Collection[str]) -> None:
    if isinstance(listed := changes.find(spot), list):
        changes.put(spot, [name for name in listed if name not in names])
