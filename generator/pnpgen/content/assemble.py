"""The values of game.yaml -> Game."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from pnpgen.content.doubts import report_doubts
from pnpgen.content.items import make_items
from pnpgen.content.keys import read_keys
from pnpgen.content.model import SAFE_MARGIN, Component, Game, Variant
from pnpgen.content.rules_file import read_rules
from pnpgen.content.shared_tables import SharedTables
from pnpgen.content.variants import fields_in, make_variants
from pnpgen.diagnostics import Place, Report, unknown
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.names import file_stem, readable
from pnpgen.files.values import BLANK, Map, Text, place_of
from pnpgen.format import schema
from pnpgen.format.nodes import walk
from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.graphics.geometry import Outline

_BLEED = 2.0
_RADIUS = 3.0


def assemble(
    root: Map,
    name: str,
    folder: Folder,
    report: Report,
    *,
    bare: bool = False,
    memo: Memo = NO_MEMO,
) -> Game:
    """`root` has all its sections in it. What is faulty is reported and left out."""
    keys = read_keys(root, report, memo)
    report.allow({"": keys.get("allow", ())})
    shared = SharedTables(keys.get("tables", {}), keys.get("links", {}), report)
    written = root.get("components")
    components = {}
    for key, component_keys in keys.get("components", {}).items():
        assert isinstance(written, Map)
        lost = {"items", "product"} & (set(written[key]) - set(component_keys))
        components[str(key)] = _component(key, component_keys, bool(lost), shared, report)
    if "components" in keys and not written:
        report.error("no-pieces", "the game has no components", root.place, "add a deck of cards")

    tables = [*keys.get("tables", {}).values()]
    tables += [component.get("items", ()) for component in keys.get("components", {}).values()]
    sources = {row.place.file for rows in tables for row in rows}
    rules = None if bare else read_rules(folder, sources, report)
    variants = make_variants(keys.get("variants", {}), components, shared.budget, report)
    _check_names(components, variants, keys, report)
    game = Game(
        name=file_stem(name, "game"),
        title=keys.get("title") or Text(readable(name), root.place),
        language=keys.get("language", "en"),
        folder=folder,
        components=components,
        layouts=keys.get("layouts", {}),
        font=keys.get("font", BLANK),
        dpi=keys.get("dpi", 0),
        allow=keys.get("allow", ()),
        keywords=keys.get("keywords", {}),
        icons=keys.get("icons", {}),
        styles=keys.get("styles", {}),
        tables=shared.tables,
        links=shared.links,
        checks=keys.get("checks", ()),
        overrides=keys.get("languages", {}),
        rules=rules,
        rulebook=keys.get("rulebook", {}),
        bare=bare,
        version=keys.get("version", BLANK),
        variants=variants,
        reading=keys.get("reading"),
    )
    _check_columns(game, report)
    if not bare:
        used = *keys.get("links", ()), *fields_in(keys.get("variants", {}))
        tabs = game.reading.tabs if game.reading else ()
        used += tuple(column.header for tab in tabs for column in tab.columns)
        report_doubts(game, used, report)
    return replace(game, diagnostics=tuple(report))


def _component(
    name: str, keys: Mapping[str, Any], lost_items: bool, shared: SharedTables, report: Report
) -> Component:
    place, kind = place_of(name), keys.get("kind", "card")
    row = PIECE_KINDS[kind]
    for key in keys:
        kinds = [name for name, other in PIECE_KINDS.items() if key in other.own_keys]
        if kinds and kind not in kinds:
            hint = f"it is for: {', '.join(kinds)}"
            report.error("unknown-key", f"a {kind} takes no `{key}`", place, hint)
    faces = keys.get("faces") or tuple(Text(str(pips), place) for pips in range(1, 7))
    if len(faces) != 6:
        report.error("bad-value", f"a die has 6 faces, not {len(faces)}", place, "list six")
    own, shape = Report(), keys.get("shape", row.shape)
    own.allow({"": keys.get("allow", ())})
    items, spare, field_names = make_items(keys, place, shared, own)
    report.extend(own)
    return Component(
        id=str(name),
        kind=kind,
        outline=_outline(kind, keys, place, report),
        items=items,
        spare=spare,
        field_names=field_names,
        place=place,
        title=keys.get("title", BLANK),
        bleed=keys.get("bleed", 0 if row.is_deck else _BLEED),
        cut_line=keys.get("cut_line", not row.is_deck or keys.get("shape", "square") != "square"),
        keep_back=keys.get("keep_back"),
        faces=(faces * 6)[:6],
        holds=keys.get("holds", ()),
        side=keys.get("side", BLANK),
        top=keys.get("top", BLANK),
        lists=tuple(keys.get("lists", ())),
        drawing=BLANK if shape in schema.SHAPES else shape,
        safe=keys.get("safe", SAFE_MARGIN),
        allow=keys.get("allow", ()),
        complete=not lost_items and not own.errors,
    )


def _outline(kind: str, keys: Mapping[str, Any], place: Place, report: Report) -> Outline:
    row = PIECE_KINDS[kind]
    size, shape = keys.get("size", row.size), keys.get("shape", row.shape)
    if shape not in schema.SHAPES:  # a side of 0 is to follow from the drawing
        return Outline("traced", size if isinstance(size, tuple) else (size, 0))
    if not isinstance(size, tuple):
        # One length measures a hexagon across its flats.
        size = (size * 2 / math.sqrt(3) if shape == "hex" else size, size)
    if row.is_cube and size[0] != size[1]:
        report.error("bad-value", f"a {kind} is a cube", place, "give `size` as one length")
    return Outline(str(shape), size, keys.get("radius", _RADIUS) if shape == "rounded" else 0)


def _check_columns(game: Game, report: Report) -> None:
    """Those that hold a language's translations must exist, and so must their sources."""
    pairs = [pair for changes in game.overrides.values() for pair in changes.fields.items()]
    if not pairs or not all(component.complete for component in game.components.values()):
        return
    known = {name for name, _ in game.fields()}
    known.update(*(component.field_names for component in game.components.values()))
    folded = {name.casefold() for name in known}
    for name in (name for field, columns in pairs for name in (field, *columns)):
        if folded.isdisjoint((name.casefold(), name.casefold().partition(".")[0])):
            report.add(unknown("field", name, place_of(name), known).diagnostic)


def _check_names(
    components: Mapping[str, Component],
    variants: Mapping[str, Variant],
    keys: Mapping[str, Any],
    report: Report,
) -> None:
    """Every layout, style, component and variant that is named must exist."""

    def require(what: str, name: Text, known: Mapping[str, object] | list[str]) -> None:
        if name and name not in known:
            report.add(unknown(what, name, name.place, known).diagnostic)

    layouts, styles = keys.get("layouts", {}), keys.get("styles", {})
    decks = [name for name, component in components.items() if component.is_deck]
    for component in components.values():
        in_variants = (variant.items.get(component.id, ()) for variant in variants.values())
        items = [*component.items, *chain(*in_variants)]
        used = {(name, name.place) for item in items for name in (item.front, item.back)}
        for name, _ in sorted(used | {(component.side, Place()), (component.top, Place())}):
            require("layout", name, layouts)
        for name in component.holds:
            require("deck", name, decks)
        if not all(item.front for item in items):
            message = f"'{component.id}' has items with no front"
            report.error("missing-key", message, component.place, "add `front`: a layout's name")
    for node in (node for layout in layouts.values() for node in walk(layout)):
        require("layout", node.attributes.values.get("use", BLANK), layouts)
        for name in node.attributes.values.get("style", ()):
            require("style", name, styles)
    for check in keys.get("checks", ()):
        require("variant", check.variant, variants)
    for overrides in keys.get("languages", {}).values():
        for name in overrides.styles:
            require("style", name, styles)
