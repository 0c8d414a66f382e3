"""Edits of shared tables, in YAML or in CSV. A value that a linked field gets is given its row."""

import colorsys
import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress

from pnpgen.app.changes import Changes, as_meant, as_typed, gone
from pnpgen.content.model import Component, Item
from pnpgen.content.sections import TABLE_SUFFIXES
from pnpgen.files.editing.text_file import TextFile
from pnpgen.files.editing.yaml_edits import Key
from pnpgen.files.values import BLANK, Link, Plain, Seq, Text, Value, entries, parts_of, plain
from pnpgen.graphics.colors import parse_color
from pnpgen.tables import csv_edits, words
from pnpgen.tables.csv_file import CsvFile

_TURN = 0.382  # of the colour wheel; however often it is made, hues stay far apart
FIRST_COLOUR = "#b5401f"


class SharedTable:
    """Its rows are those that the game was read with, so deletions come last."""

    def __init__(self, changes: Changes, name: str) -> None:
        if name not in changes.game.tables:
            raise gone(f"the table '{name}'")
        self._changes, self._spot = changes, changes.at("tables", name)
        self.rows = parts_of(changes.game.tables[name])
        self.columns = columns_of(self.rows)
        self.fields = [field for field, table in changes.game.links.items() if table == name]
        self._written = written = changes.find(self._spot)
        is_csv = isinstance(written, str) and written.lower().endswith(TABLE_SUFFIXES)
        self._csv = str(written) if is_csv else ""

    def cell(self, row: str, column: str) -> str:
        if row not in self.rows:
            raise gone(f"the row '{row}'")
        return as_typed(parts_of(self.rows[row]).get(column, BLANK))

    def set(self, row: str, column: str, typed: str) -> None:
        # A row with no id of its own goes by its name, and items must go on finding it.
        cells = {"id": row, column: typed} if words.is_title(column) else {column: typed}
        for name, text in cells.items():
            if self._csv:
                data = self._changes.now(self._csv)
                self._write(csv_edits.set_field(data, self.rows[row].place, name, text))
            else:
                held = (parts_of(one).get(name, BLANK) for one in self.rows.values())
                value = text if all(isinstance(one, Text) for one in held) else as_meant(text)
                self._changes.put(self._spot.at(list(self.rows).index(row), name), value)

    def add(self, names: Iterable[str], spare: Container[str] = ()) -> dict[str, dict[str, Plain]]:
        """Those that it lacks. Each is like the last row, so that cards draw, in other colours."""
        known = {name.casefold() for name in (*self.rows, *self._ids_now())}
        new = {name.casefold(): name for name in names if name.casefold() not in known}
        last = parts_of([BLANK, *(row for name, row in self.rows.items() if name not in spare)][-1])
        added = {name: _like(last, name, turns) for turns, name in enumerate(new.values(), 1)}
        if self._csv and added:
            cells = ({key: str(cell) for key, cell in row.items()} for row in added.values())
            self._write(csv_edits.append_row(self._changes.now(self._csv), *cells))
        elif added:
            for index, row in enumerate(added.values(), len(self._written or ())):
                self._changes.insert(self._spot, index, row)
        return added

    def delete(self, row: str) -> None:
        if self._csv:
            self._write(csv_edits.delete_row(self._changes.now(self._csv), self.rows[row].place))
        else:
            self._changes.delete(self._spot.at(list(self.rows).index(row)))

    def add_column(self, name: str, colour: str) -> None:
        if self._csv:
            self._write(csv_edits.add_column(self._changes.now(self._csv), name))
        for turns, row in enumerate(self.rows):
            self.set(row, name, turned(colour, turns, row))

    def change_column(self, name: str, new: str) -> None:
        """With no `new` name, it is deleted."""
        for row in self.rows if words.is_title(name) else ():
            self.set(row, "id", row)
        if self._csv:
            self._write(csv_edits.change_column(self._changes.now(self._csv), name, new))
        else:
            spots = (self._spot.at(index, name) for index in range(len(self.rows)))
            self._changes.set_all((spot, Key(new) if new else None) for spot in spots)

    def _ids_now(self) -> list[str]:
        """This very step may have added some."""
        rows: object = self._written
        if self._csv and self._csv in self._changes.after:
            rows = CsvFile(TextFile(self._changes.now(self._csv)).text).table.records()
        return [str(row.get("id")) for row in rows if "id" in row] if isinstance(rows, list) else []

    def _write(self, data: bytes) -> None:
        self._changes.replace(self._csv, data)


def columns_of(rows: Mapping[str, Value]) -> list[str]:
    return [name for name in parts_of(next(iter(rows.values()), BLANK)) if name != "id"]


def turned(colour: str, turns: int, row: str) -> str:
    """As light, in another hue: blue for a row called Blue. What is no plain colour stays."""
    found = parse_color(colour) if colour.startswith("#") else None
    if not found or found.alpha < 1:
        return colour
    hue, lightness, saturation = colorsys.rgb_to_hls(*found[:3])
    hue = (hue + turns * _TURN) % 1
    with suppress(ValueError):
        if (named := parse_color(row)) and max(named[:3]) > min(named[:3]):
            hue = colorsys.rgb_to_hls(*named[:3])[0]
    channels = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def _like(row: Mapping[str, Value], name: str, turns: int) -> dict[str, Plain]:
    new: dict[str, Plain] = {"id": name}
    for column, value in row.items():
        if words.is_title(column) and column != "id":
            new[column] = name
        elif value and column != "id":
            new[column] = (
                turned(str(value), turns, name) if isinstance(value, Text) else plain(value)
            )
    return new


def follow_links(
    changes: Changes, component: Component, cells: Iterable[tuple[Item | None, str, str]]
) -> None:
    """Each cell is an item, if that is not new, a field, and what is typed there."""
    game, made = changes.game, changes.live.made_rows
    linked = [cell for cell in cells if cell[1].casefold() in game.links]
    for name in dict.fromkeys(game.links[field.casefold()] for _, field, _ in linked):
        table = SharedTable(changes, name)
        own = [cell for cell in linked if cell[1].casefold() in table.fields]
        wanted = [
            one for _, field, typed in own for one in _names(changes, component, field, typed)
        ]
        left = [one for item, field, _ in own if item for one in entries(item.value(field))]
        # A row that was made for the letters so far goes again, unless it has since been taken up.
        spare = [
            row
            for row, link in table.rows.items()
            if made.get((name, row)) == {k: plain(v) for k, v in parts_of(link).items() if v}
            and row.casefold() not in map(str.casefold, wanted)
            and len(links_to(link, left)) == len(links_to(link, (v for _, v in game.fields()))) > 0
        ]
        made.update(((name, row), cells) for row, cells in table.add(wanted, spare).items())
        for row in reversed(spare):
            table.delete(row)


def links_to(row: Value, values: Iterable[Value]) -> list[Link]:
    found = (entry for value in values for entry in (value if isinstance(value, Seq) else [value]))
    return [one for one in found if isinstance(one, Link) and one.parts is parts_of(row)]


def _names(changes: Changes, component: Component, field: str, typed: str) -> list[str]:
    how = changes.find(changes.at("components", component.id, "lists"))
    if isinstance(how, dict) and how.get(field) == "letters":
        return []  # one row for each letter would be a guess
    is_list = typed.startswith("[") or field.casefold() in map(str.casefold, component.lists)
    names = re.split("[,;]", typed.strip("[]")) if is_list else [typed]
    return [name.strip() for name in names if name.strip()]
