"""Reads a bare table, works out what its columns are for, and says what it took."""

import re
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Map, Seq, Text
from pnpgen.format.schema import ITEM
from pnpgen.graphics.geometry import Size
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.catalogued import Catalogued
from pnpgen.importers.table.columns import Column, columns_of, names_of
from pnpgen.importers.table.counts import copies, quantity_column
from pnpgen.importers.table.decklist import deck_list
from pnpgen.importers.table.filler import without_comments, without_filler
from pnpgen.importers.table.finished import Finished, finished, is_only_pictures
from pnpgen.importers.table.language import language_of
from pnpgen.importers.table.lists import yaml_table
from pnpgen.importers.table.palette import Accent
from pnpgen.importers.table.pictures import Gallery, picture_columns, white_art_in
from pnpgen.importers.table.rewording import reworded
from pnpgen.importers.table.roles import Roles, assign
from pnpgen.importers.table.translations import Translated, say_found, translations_in
from pnpgen.tables.side_tables import without_side_tables
from pnpgen.tables.table import Table, make_table
from pnpgen.tables.worksheet import Worksheet

ACCENT = "accent"  # the field through which the layout passes a card's colours
_UNKNOWN = "und"  # the code of a language that is not known
_LONGEST_FIELD = 60
_NO_QUANTITY = "no quantity column was taken, so each row is one card"


class Deck(NamedTuple):
    place: Place
    columns: list[Column]  # and last `count`, if there is a quantity
    counted: Column | None  # the quantity, as it was typed
    roles: Roles
    sheet: Worksheet | None  # as it was read, unless the file is YAML
    art: Finished
    translations: list[Translated]

    @property
    def size(self) -> Size:
        return self.art.size

    def items(self) -> Seq:
        fields = [Text(column.field, column.header.place) for column in self.columns]
        rows = zip(*(column.cells for column in self.columns), strict=True)
        return Seq((Map(zip(fields, row, strict=True), row[0].place) for row in rows), self.place)


def read_deck(
    folder: Folder,
    name: str,
    source: Worksheet | Seq,
    report: Report,
    choices: Choices,
) -> Deck:
    """`source` is a sheet of the file, or its entries if it is YAML."""
    chosen, count_column, catalogued = None, choices.count_column, Catalogued(folder, report)
    if isinstance(source, Seq):
        table = yaml_table(source, report)
    else:
        chosen, table = source, _table(source, count_column is not None, catalogued, report)
    table = without_filler(table, report)
    if not table.rows:
        hint = "add a row for each card below the header"
        raise Problem("empty-table", "this table has no cards in it", table.place, hint)
    if len(table.rows) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of rows", table.place)

    whole = table.place._replace(line=0, column=0)  # for what is said of no one cell
    columns = columns_of(table)
    counted = quantity_column(columns, count_column, report)
    shown = [column for column in columns if column is not counted]
    pictures = picture_columns(shown, Gallery(folder, name, choices.pictures), report)
    texts = [column for column in shown if column not in pictures]
    language, translations = translations_in(texts, catalogued, report)
    beside = [entry.column for entry in translations]
    sources = {entry.source for entry in translations}
    shown = [column for column in shown if column not in beside]
    texts = [column for column in texts if column not in beside]
    if (tidied := reworded(texts, catalogued, sources)) != texts:
        shown = [*tidied, *pictures]
        columns = [*shown, *beside, *filter(None, [counted])]
    roles = assign(shown, pictures)
    # The labels of the front's text are one message, which would change without this one.
    if len(roles.body) > 1 and roles.back_text and catalogued.has_label(roles.back_text[0].label):
        catalogued.say_kept(roles.back_text[0].header)
        roles = assign(shown, pictures, text_backs=False)
    printed = [column for column in columns if column not in (*pictures, *beside)]
    roles.language = language or _language(printed, translations)
    _say_what_was_taken(counted, roles, whole, report)
    say_found(translations, whole, report)
    if counted:
        count = _count_column(counted, report)
        columns = [*shown, *beside] if counted.header.lower() == "count" else columns
    _name_fields(columns, roles)
    columns = [*columns, count] if counted else columns
    if not is_only_pictures(roles):
        roles.white_art = white_art_in(roles.pictures, folder)
    art = finished(roles, folder, choices, whole, report)
    return Deck(table.place, columns, counted, roles, chosen, art, translations)


def _count_column(counted: Column, report: Report) -> Column:
    """The quantity in plain numbers, as a game's items have it."""
    cells = [copies(cell, report) for cell in counted.cells]
    if sum(map(int, cells)) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of cards", max(cells, key=int).place)
    return Column(Text("count", counted.header.place), cells, field="count")


def _language(printed: list[Column], translations: list[Translated]) -> str:
    """`Text` beside `Text (en)` is not English, whatever else it may be."""
    found = language_of(printed)
    return _UNKNOWN if found in (entry.language for entry in translations) else found


def _table(sheet: Worksheet, settled: bool, catalogued: Catalogued, report: Report) -> Table:
    """Once the quantity column is `settled`, the lack of a header does no harm."""
    if listed := deck_list(sheet, report):
        return listed
    sheet, said = without_side_tables(sheet, report), Report()
    try:
        table = make_table(sheet, said, bare=True, grouped=True)
        if kept := _translated_without_group(table, catalogued):
            catalogued.say_kept(kept)
            table = make_table(sheet, said := Report(), bare=True)
        return without_comments(table, said)
    finally:
        report.extend(found for found in said if not (settled and found.code == "no-header"))


def _translated_without_group(table: Table, catalogued: Catalogued) -> Text | None:
    for name in table.names:
        if group := table.groups.get(name):
            own = name.removeprefix(group).strip()
            is_known = catalogued.has_label(name) or catalogued.has_label(group)
            if catalogued.has_label(own) and not is_known:
                return Text(own, name.place)
    return None


def _name_fields(columns: list[Column], roles: Roles) -> None:
    """A field is called what its header says, unless that means something else to a game."""
    taken = {*ITEM, ACCENT}
    for column in columns:
        name = re.sub(r"[{}]|^\$+", "", column.header)[:_LONGEST_FIELD].strip() or "column"
        if column is roles.color:  # a dot would reach into the table of colours
            name = name.replace(".", " ").strip() or "column"
            if name.casefold() in Accent._fields:
                name += " text"
        if name.lower() == "id" and _can_name_items(column) and column is not roles.color:
            column.field = "id"
            continue
        if name.casefold() in taken:
            name = f"{name} {'picture' if column in (*roles.pictures, roles.back) else 'text'}"
        column.field, number = name, 1
        while column.field.casefold() in taken:
            number += 1
            column.field = f"{name} {number}"
        taken.add(column.field.casefold())


def _can_name_items(column: Column) -> bool:
    return len(column.distinct) in (0, len(column.cells)) and "/" not in "".join(column.values)


def _say_what_was_taken(counted: Column | None, roles: Roles, place: Place, report: Report) -> None:
    taken = {
        "title": names_of(roles.title) or "none",
        "picture": names_of(*roles.pictures) or "none",
        "back": names_of(roles.back, *roles.back_text),
        "colour": names_of(roles.color),
        "not printed": names_of(*(c for c in roles.unprinted if c is not roles.color)),
    }
    parts = [f"quantity: {names_of(counted)}" if counted else _NO_QUANTITY]
    parts += [f"{role}: {name}" for role, name in taken.items() if name]
    hint = "`pnpgen new DIR --from TABLE` makes a game whose layout you can change"
    if not counted:
        hint = "if there is one, --count-column NAME picks it"
    report.note("columns", "; ".join(parts), place, hint)
