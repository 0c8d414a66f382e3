"""A table's reading -> the keys of a game."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.files.names import file_stem
from pnpgen.files.values import MadeRow, Map, Seq, Text, Value, parts_of, place_of
from pnpgen.format.reading import AUTO, Deck, Reading
from pnpgen.importers import templates
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.table import finished
from pnpgen.importers.table.cards import Cards, colour_cells, read_cards
from pnpgen.importers.table.colours import with_colours
from pnpgen.importers.table.columns import Column, fields_of, having
from pnpgen.importers.table.faces import WHOLE, Faces, literal
from pnpgen.importers.table.guessing import COMPONENT
from pnpgen.importers.table.icon_names import icon_like
from pnpgen.importers.table.language import DEFAULT
from pnpgen.importers.table.marks import keywords_in
from pnpgen.importers.table.pictures import Gallery
from pnpgen.importers.table.sheets import Book

_ONE = Text("1")


def game_keys(reading: Reading, folder: Folder, report: Report, memo: Memo) -> Map:
    book, language = Book(folder, reading.source, report, memo), reading.language or DEFAULT
    gallery = Gallery(folder, reading.source, reading.pictures_in)
    read = [(tab, read_cards(book, tab, gallery, report, memo)) for tab in reading.tabs]
    if not (read := [(tab, cards) for tab, cards in read if cards.counts]):
        hint = "choose a sheet, and give it a row for each card below the header"
        raise Problem("empty-table", "this table has no cards in it", book.place, hint)
    types = (cell for _, cards in read for cell in colour_cells(cards.columns))
    colours = with_colours(types, {one.of.casefold(): one.colour for one in reading.colours})
    names = [tab.deck or COMPONENT for tab, _ in read]
    deck_colours = with_colours(names, {})
    keys: dict[str, Any] = {"components": {}, "layouts": {}, "languages": {}}
    for number, (name, (tab, cards)) in enumerate(zip(names, read, strict=True), 1):
        deck = next((deck for deck in reading.decks if deck.name == tab.deck), Deck(name))
        is_shared, colour = names.count(name) > 1, deck_colours[name.casefold()]
        fields = fields_of(cards.columns, {"id"} if is_shared else set())
        whole = finished.sides(cards.columns, tab, deck, folder, report, memo)
        faces = Faces(cards, fields, whole, folder)
        own = literal(Text(tab.sheet if name == file_stem(tab.sheet, "") else name))
        title = "${game.title}" if name == COMPONENT else own
        icon = icon_like(book.name.rpartition(".")[0] if name == COMPONENT else name)
        # A deck without types has the colour of its back.
        palette = colours if colour_cells(cards.columns) else {"": colour}
        sides = {
            "front": faces.front(title, palette, language == DEFAULT),
            "back": faces.back(
                title, colour, icon if language == DEFAULT else "", deck.back == AUTO
            ),
        }
        prefix = f"{name}-{f'{number}-' * is_shared}" if names[1:] else ""
        layouts = {side: Text(prefix + side, cards.place) for side in sides if sides[side]}
        keys["layouts"] |= {layout: sides[side] for side, layout in layouts.items()}
        new = {"size": deck.size or POKER, "items": Seq((), cards.place)}
        component = keys["components"].setdefault(Text(name, cards.place), new)
        component |= {} if is_shared else layouts
        component["items"] += _items(cards, fields, faces, layouts if is_shared else {})
        for code, source, field in _translations(fields):
            columns = keys["languages"].setdefault(code, {"fields": {}})["fields"]
            columns.setdefault(source, []).append(field)
    if any(element["use"] == WHOLE for layout in keys["layouts"].values() for element in layout):
        placing = templates.template_values(templates.FINISHED, folder, report)["layouts"]
        keys["layouts"][WHOLE] = parts_of(placing)["front"]
    shown = (c for _, cards in read for c in cards.columns if c.role != "none" and not c.has_files)
    keys["keywords"] = keywords_in(text for c in shown for text in (c.label, *c.distinct))
    made = {key: value for key, value in keys.items() if value} | {"language": language}
    return Map(parts_of(_placed(made, book.place)), book.place)


def _items(
    cards: Cards, fields: Mapping[Column, Text], faces: Faces, sides: Mapping[str, Text]
) -> Iterator[MadeRow]:
    rows = zip(*(column.cells for column in fields), strict=True)
    for cells, count, *made in zip(rows, cards.counts, *faces.made.values(), strict=True):
        row = MadeRow(zip(fields.values(), cells, strict=True), cells[0].place)
        row.update(sides, count=count or _ONE)
        row.made = dict(zip(faces.made, made, strict=True))
        yield row


def _translations(fields: Mapping[Column, Text]) -> Iterator[tuple[str, Text, Text]]:
    """Each one's language, the field that it translates, and its own."""
    sources = {column.header.casefold(): field for column, field in fields.items()}
    for column in having("translation", fields):
        if not (column.language and (source := sources.get(column.of.casefold()))):
            message = f"it is not clear what '{column.header}' translates, or into which language"
            hint = "name it after that column and its language, as in `Text (de)`"
            place, name = column.header.place, f"'{column.header}'"
            raise Problem("unknown-column", message, place, hint, case="translated", name=name)
        yield column.language, source, fields[column]


def _placed(plain: Any, place: Place) -> Value:
    """As if it had been read there. What has a place already keeps it."""
    if isinstance(plain, Seq | Map) or (isinstance(plain, Text) and plain.place.file):
        return plain
    if isinstance(plain, dict):
        pairs = ((Text(key, place_of(key, place)), _placed(plain[key], place)) for key in plain)
        return Map(pairs, place)
    if isinstance(plain, list | tuple):
        return Seq((_placed(entry, place) for entry in plain), place)
    return Text(str(plain), place)
