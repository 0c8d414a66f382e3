"""Routes that change a component's items, wherever those are written."""

import posixpath
from functools import partial

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, as_meant, as_typed
from pnpgen.app.design.choosing import component_of, item_of, items_of
from pnpgen.app.editor import Target, changed
from pnpgen.app.labels import Words
from pnpgen.app.naming import numbered, usual_name
from pnpgen.app.requests import Request
from pnpgen.app.shared.tables import follow_links
from pnpgen.content.model import Component, Game, Item
from pnpgen.content.ranges import RANGE
from pnpgen.content.sections import TABLE_SUFFIXES, YAML_SUFFIXES
from pnpgen.diagnostics import NOWHERE, Place, Report
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.names import UniqueNames, file_stem
from pnpgen.files.values import BLANK, Plain, Seq, Text, Value, plain
from pnpgen.tables import csv_edits, words
from pnpgen.tables.csv_file import Known
from pnpgen.tables.opening import named_sheet, open_tabs
from pnpgen.translate.sentences import Sentence

_IN_A_PRODUCT = "this item cannot be deleted alone: a product makes every combination of its values"
_LEAVE_A_PRODUCT = (
    "in a text editor, take a value out of the `product`, which drops all items with it; "
    "or split that into a list of smaller products"
)


def obstacle(game: Game, item: Item) -> str:
    """Why the page cannot write this item: `source`, or `workbook`. Blank if it can."""
    if _is_read(game, item) and (item.place.sheet or not is_in_table(item)):
        return "source"
    return "workbook" if item.place.sheet else ""


def _is_read(game: Game, item: Item) -> bool:
    """A reading has made it, and so game.yaml has no entry of its component."""
    if not game.reading:
        return False
    file = item.place.file
    return (
        not file.lower().endswith(YAML_SUFFIXES)
        or file == game.folder.place(game.reading.source).file
    )


def save_field(request: Request[queries.ValueEdit]) -> answers.Saved:
    live, name = request.opened.live, request.asked.name.strip()

    def put(changes: Changes, typed: str) -> None:  # a space at the end would need quotes
        component, item = component_of(request, live.game), item_of(request, live)
        set_field(changes, component, item, name, typed.strip())

    target = Target(lambda: held(item_of(request, live), name), put, name.casefold() == "extends")
    return request.put(Words.CHANGE.of(name), target, request.asked.value, request.asked.was)


def held(item: Item, name: str) -> str:
    """What is computed stands in no file."""
    if name in item.computed:
        return ""
    return str(item.copies) if name.casefold() == "count" else as_typed(item.get(name) or BLANK)


def set_field(changes: Changes, component: Component, item: Item, name: str, typed: str) -> None:
    set_fields(changes, component, [(item, name, typed)])


def set_fields(changes: Changes, component: Component, cells: list[tuple[Item, str, str]]) -> None:
    """Each file is gone through once, however many cells there are."""
    follow_links(changes, component, cells)
    in_tables: dict[str, list[tuple[Item, str, str]]] = {}
    values, only = dict[Spot, Plain](), dict[str, Plain]()
    for item, name, typed in cells:
        require_writable(changes, item)
        if is_in_table(item):
            in_tables.setdefault(item.place.file, []).append((item, name, typed))
            continue
        value = meant(component, name, typed, item.fields.get(name))
        if row := row_of(changes, item):
            values[row.at(_key_for(name, changes.value(row)) or name)] = value
        elif not _is_product(changes, component):  # its one item is not written at all
            only[name] = value
            values[changes.section(component.place).at("items")] = [only]
        elif (place := written_at(item, name)).file:
            written = changes.value(spot := changes.spot(place))
            if RANGE.fullmatch(str(written)) and written != held(item, name):
                message = f"this number comes from the range {written}, and cannot be changed alone"
                raise cannot_edit(message, "change the range under Source", place)
            values[spot] = value
        else:
            values[changes.section(component.place).at("defaults", name)] = value
    changes.set_all(values.items())
    for own in in_tables.values():
        _set_cells(changes, component, own)


def meant(component: Component, name: str, typed: str, old: Value | None = None) -> Plain:
    """Brackets make a list, unless the field holds text."""
    if not typed.startswith(("[", "{")):
        return typed
    old = old or next((value for one in component.items if (value := one.get(name))), BLANK)
    is_text = isinstance(old, Text) or (isinstance(old, Seq) and old.typed)
    return typed if is_text else as_meant(typed)


def formulas(changes: Changes, component: Component) -> dict[str, str]:
    if changes.game.reading or changes.game.bare:
        return {}
    written = changes.find(changes.at("components", component.id, "computed"))
    return {name: str(written[name]) for name in written} if isinstance(written, dict) else {}


def _set_cells(changes: Changes, component: Component, cells: list[tuple[Item, str, str]]) -> None:
    rows: dict[Place, dict[str, str]] = {}
    usual: dict[str, str | None] = {}  # for the other rows, if the column is new
    for item, name, typed in cells:
        rows.setdefault(item.place, {})[name] = typed
        source = written_at(item, name).file
        usual[name] = "1" if name == "count" and not (source or name in item.computed) else ""
        if source == item.place.file:
            usual[name] = None  # it comes from this table, so a second column would hide it
    memo, known = changes.live.workspace.memo, known_of(changes.game, item)
    changes.apply(
        changes.live.name_of(item.place.file),
        lambda data: csv_edits.set_fields(
            data, rows, used=component.field_names, usual=usual, memo=memo, known=known
        ),
    )


def known_of(game: Game, item: Item) -> Known | None:
    """A reading has settled the header and the count, whatever they look like."""
    is_read = _is_read(game, item)
    return Known.of(item.fields, item.counted_at, item.place.file) if is_read else None


def _key_for(name: str, written: Plain) -> str | None:
    """As an item spells it, since any letter case will do."""
    assert isinstance(written, dict)
    return next((key for key in written if key.casefold() == name.casefold()), None)


def written_at(item: Item, name: str) -> Place:
    if name in item.computed:
        return NOWHERE
    return item.counted_at if name == "count" else item.fields.get(name, BLANK).place


def add_item(request: Request[queries.Choice]) -> answers.NewItem:
    """Like the one on show, but with a name of its own."""
    with request.changing() as changes:
        component = component_of(request, changes.game)
        like = item_of(request, changes.live) if items_of(changes.live, component) else None
        if like:
            require_writable(changes, like)
        append(changes, component, [new_fields(changes, component, like)], like)
        return _saved(request, Words.ADD_ITEM.of(), changes)


def copy_item(request: Request[queries.Choice]) -> answers.NewItem:
    with request.changing() as changes:
        component = component_of(request, changes.game)
        require_writable(changes, item := item_of(request, changes.live))
        taken = UniqueNames(one.id for one in items_of(changes.live, component).values())
        if is_in_table(item):
            name = changes.live.name_of(item.place.file)
            new_id, known = taken.claim(item.id), known_of(changes.game, item)
            changes.apply(
                name, lambda data: csv_edits.duplicate_row(data, item.place, new_id, known=known)
            )
        elif spot := row_of(changes, item):
            changes.duplicate(spot)
            if key := _key_for("id", changes.value(spot)):
                changes.put(spot.parent.at(int(spot.path[-1]) + 1, key), taken.claim(item.id))
        else:
            own = (name for name in item.fields if name not in item.computed)
            fields = {name: plain(item.fields[name]) for name in own}
            fields |= _own_sides(changes, component, item) | {"count": str(item.copies)}
            append(changes, component, [fields], item)
        return _saved(request, Words.COPY_ITEM.of(), changes)


def _saved(request: Request[queries.Choice], label: Sentence, changes: Changes) -> answers.NewItem:
    """With the key of the item that this adds."""
    live, component = changes.live, component_of(request, changes.game)
    before = items_of(live, component)
    request.save(label, changes)
    after = items_of(live, live.game.components[component.id])
    return {"item": next((key for key in reversed(after) if key not in before), "")}


def delete_item(request: Request[queries.Deletion]) -> answers.NewItem:
    with request.changing() as changes:
        component = component_of(request, changes.game)
        item = item_of(request, changes.live)
        if any(held(item, name) != value for name, value in request.asked.was.items()):
            raise changed("this item")
        delete(changes, component, [item])
        request.save(Words.DELETE.of(item.id), changes)
    return {"item": ""}


def delete(changes: Changes, component: Component, items: list[Item]) -> None:
    spots, in_tables = [], dict[str, list[Item]]()
    for item in sorted(items, key=lambda one: -one.row):
        require_writable(changes, item)
        if is_in_table(item):
            in_tables.setdefault(item.place.file, []).append(item)
        elif spot := row_of(changes, item):
            spots.append((spot, None))
        elif _is_product(changes, component):
            raise cannot_edit(_IN_A_PRODUCT, _LEAVE_A_PRODUCT, item.place)
        else:
            raise cannot_edit("this is its component's only item", "set its count to 0")
    changes.set_all(spots)

    def without(rows: list[Item], data: bytes) -> bytes:
        places = (one.place for one in rows)
        return csv_edits.delete_row(data, *places, known=known_of(changes.game, rows[0]))

    for file, rows in in_tables.items():
        changes.apply(changes.live.name_of(file), partial(without, rows))


def workbook_to_csv(request: Request[queries.Choice]) -> answers.NewFile:
    """The component then reads a CSV of its sheet, and the workbook stays as it is."""
    with request.changing() as changes:
        component, folder = component_of(request, changes.game), changes.game.folder
        place = item_of(request, changes.live).place
        if not place.sheet:
            raise cannot_edit("this item is not in a workbook", "reload the page", place)
        book, own = usual_name(changes.live.name_of(place.file)), changes.section(component.place)
        stem = posixpath.join(posixpath.dirname(book), file_stem(component.id, "cards"))
        name = next(name for name in numbered(stem, ".csv") if not folder.has(name))
        sheet = named_sheet(open_tabs(folder, book, Report()), place.sheet, place)
        changes.replace(name, csv_edits.csv_of(sheet))
        keys = _keys_of(changes, component)
        places = (item.place for item in items_of(changes.live, component).values())
        books = {place.file for place in places if place.sheet}
        if isinstance(items := keys["items"], list):
            files = [usual_name(entry) if isinstance(entry, str) else "" for entry in items]
            changes.put(own.at("items", files.index(book)), name)
        else:
            changes.put(own.at("items"), name)
        if len(books) == 1:
            for key in keys.keys() & {"sheet", "source"}:
                changes.delete(own.at(key))
        request.save(Words.MAKE.of(name), changes)
    return {"name": name}


def append(
    changes: Changes, component: Component, rows: list[dict[str, Plain]], like: Item | None
) -> None:
    if like and is_in_table(like):
        name, known = changes.live.name_of(like.place.file), known_of(changes.game, like)
        _append_rows(changes, name, component, rows, known)
        return
    entries = changes.section(component.place).at("items")
    if like and (row := row_of(changes, like)):
        entries = row.parent
    elif isinstance(items := changes.find(entries), str) and items.lower().endswith(TABLE_SUFFIXES):
        _append_rows(changes, items, component, rows)
        return
    elif isinstance(items, str) and items.lower().endswith(YAML_SUFFIXES):
        entries = Spot(items, ())
    elif like and not items and not _is_product(changes, component):
        changes.put(entries, [{"id": like.id}])
    length = len(changes.find(entries) or ())
    changes.set_all((entries.at(index), row) for index, row in enumerate(rows, length))


def _append_rows(
    changes: Changes,
    name: str,
    component: Component,
    rows: list[dict[str, Plain]],
    known: Known | None = None,
) -> None:
    cells, used = [{key: str(row[key]) for key in row} for row in rows], component.field_names
    changes.apply(name, lambda data: csv_edits.append_row(data, *cells, used=used, known=known))


def new_fields(changes: Changes, component: Component, like: Item | None) -> dict[str, Plain]:
    """A blank might break the layout, so it starts with defaults, or its neighbour's values."""
    titles: dict[str, Plain] = dict.fromkeys(filter(words.is_title, component.field_names), "New")
    if not like:
        return titles | {"count": "1"}
    in_table = is_in_table(like)
    fields: dict[str, Plain] = {
        key: value.typed if isinstance(value, Seq) and value.typed else plain(value)
        for key, value in like.fields.items()
        if value
        and key not in like.computed
        and (not in_table or value.place.file == like.place.file)
    }
    usual = {} if _is_read(changes.game, like) else _keys_of(changes, component).get("defaults")
    fields = {
        key: fields[key] for key in fields if not (isinstance(usual, dict) and usual.get(key))
    }
    fields |= titles | _own_sides(changes, component, like)
    is_counted = not in_table or like.counted_at.file == like.place.file
    is_counted = is_counted and "count" not in like.computed
    return fields | {"count": "1"} if is_counted or not fields else fields


def _own_sides(changes: Changes, component: Component, item: Item) -> dict[str, Plain]:
    """Its `front` and `back`, where they are not its component's."""
    if _is_read(changes.game, item):
        return {}
    keys = _keys_of(changes, component)
    defaults = keys.get("defaults")
    usual = keys | defaults if isinstance(defaults, dict) else keys
    sides = {"front": str(item.front), "back": str(item.back) or "none"}
    return {
        side: layout
        for side, layout in sides.items()
        if layout and layout != (usual.get(side) or "none")
    }


def _keys_of(changes: Changes, component: Component) -> dict[str, Plain]:
    keys = changes.value(changes.section(component.place))
    return keys if isinstance(keys, dict) else {}


def row_of(changes: Changes, item: Item) -> Spot | None:
    """None for an item that has no entry of its own."""
    spot = changes.spot(item.place)
    is_entry = spot.path and isinstance(spot.path[-1], int) and "product" not in spot.path[-2:]
    return spot if is_entry else None


def _is_product(changes: Changes, component: Component) -> bool:
    return "product" in _keys_of(changes, component)


def is_in_table(item: Item) -> bool:
    return item.place.file.lower().endswith(TABLE_SUFFIXES)


def require_writable(changes: Changes, item: Item) -> None:
    if reason := obstacle(changes.game, item):
        hint = (
            "make a CSV of it"
            if reason == "workbook"
            else "change it under Source, or in its own file"
        )
        raise cannot_edit("pnpgen does not write this kind of file", hint, item.place)
