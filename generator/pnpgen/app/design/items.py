"""Routes that change a component's items one at a time."""

import posixpath

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes
from pnpgen.app.design import item_edits
from pnpgen.app.design.choosing import component_of, item_of, items_of
from pnpgen.app.editor import Target, changed
from pnpgen.app.labels import Words
from pnpgen.app.naming import usual_name
from pnpgen.app.requests import Request
from pnpgen.diagnostics import Report
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.names import UniqueNames, file_stem
from pnpgen.files.values import plain
from pnpgen.tables import csv_edits
from pnpgen.tables.opening import named_sheet, open_tabs
from pnpgen.translate.sentences import Sentence


def save_field(request: Request[queries.ValueEdit]) -> answers.Saved:
    live, name = request.opened.live, request.asked.name.strip()

    def put(changes: Changes, typed: str) -> None:  # a space at the end would need quotes
        component, item = component_of(request, live.game), item_of(request, live)
        item_edits.set_field(changes, component, item, name, typed.strip())

    target = Target(
        lambda: item_edits.held(item_of(request, live), name), put, name.casefold() == "extends"
    )
    return request.put(Words.CHANGE.of(name), target, request.asked.value, request.asked.was)


def add_item(request: Request[queries.Choice]) -> answers.NewItem:
    """Like the one on show, but with a name of its own."""
    with request.changing() as changes:
        component = component_of(request, changes.game)
        like = item_of(request, changes.live) if items_of(changes.live, component) else None
        if like:
            item_edits.require_writable(changes, like)
        item_edits.append(
            changes, component, [item_edits.new_fields(changes, component, like)], like
        )
        return _saved(request, Words.ADD_ITEM.of(), changes)


def copy_item(request: Request[queries.Choice]) -> answers.NewItem:
    with request.changing() as changes:
        component = component_of(request, changes.game)
        item_edits.require_writable(changes, item := item_of(request, changes.live))
        taken = UniqueNames(one.id for one in items_of(changes.live, component).values())
        if item_edits.is_in_table(item):
            item_edits.edit_table(
                changes, item, csv_edits.duplicate_row, item.place, taken.claim(item.id)
            )
        elif spot := item_edits.row_of(changes, item):
            changes.duplicate(spot)
            if key := item_edits.key_for("id", changes.value(spot)):
                changes.put(spot.parent.at(int(spot.path[-1]) + 1, key), taken.claim(item.id))
        else:
            own = (name for name in item.fields if name not in item.computed)
            fields = {name: plain(item.fields[name]) for name in own}
            fields |= item_edits.own_sides(changes, component, item) | {"count": str(item.copies)}
            item_edits.append(changes, component, [fields], item)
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
        if any(item_edits.held(item, name) != value for name, value in request.asked.was.items()):
            raise changed("this item")
        item_edits.delete(changes, component, [item])
        request.save(Words.DELETE.of(item.id), changes)
    return {"item": ""}


def workbook_to_csv(request: Request[queries.Choice]) -> answers.NewFile:
    """The component then reads a CSV of its sheet, and the workbook stays as it is."""
    with request.changing() as changes:
        component, folder = component_of(request, changes.game), changes.game.folder
        place = item_of(request, changes.live).place
        if not place.sheet:
            raise cannot_edit("this item is not in a workbook", "reload the page", place)
        book, own = usual_name(changes.live.name_of(place.file)), changes.section(component.place)
        stem = posixpath.join(posixpath.dirname(book), file_stem(component.id, "cards"))
        sheet = named_sheet(open_tabs(folder, book, Report()), place.sheet, place)
        name = changes.add_file(stem, ".csv", csv_edits.csv_of(sheet))
        keys = item_edits.keys_of(changes, component)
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
