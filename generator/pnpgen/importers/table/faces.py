"""The layouts that hand a table's rows to the template's `card` and `card-back`.

An item's fields are the table's own columns. What is made of them has names that start with `~`.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Seq, Text, Value
from pnpgen.importers.table import finished
from pnpgen.importers.table.cards import Cards, colour_cells
from pnpgen.importers.table.colours import PLAIN, dark_and_pale
from pnpgen.importers.table.columns import Column, having
from pnpgen.importers.table.icon_names import icon_like, icon_named
from pnpgen.importers.table.rewording import merged
from pnpgen.tables import words

WHOLE = "whole-picture"  # the layout of a finished side
_NEUTRAL = ("rosette", "moon-sun", "diamond", "fleur-de-lis", "glowing-star", "crown", "clover")
_SEPARATORS = {"title": " ", "type": " · ", "cost": " ", "flavour": "\n", "small-print": " · "}
Layout = list[dict[str, Any]]


class Faces:
    def __init__(
        self,
        cards: Cards,
        fields: Mapping[Column, Text],
        sides: tuple[list[Map], list[Map]],
        folder: Folder,
    ) -> None:
        """`sides` is how the rows' finished fronts and backs lie."""
        self._cards, self._fields, self._folder = cards, fields, folder
        self._fronts, self._backs = sides
        self.made: dict[str, Iterable[Value]] = {}  # a value for each row

    def front(self, title: str, colours: Mapping[str, str], is_english: bool) -> Layout:
        """`colours` is by type. Icons have English names, so other words suggest none."""
        if self._fronts:
            return [self._whole("front", self._fronts)]
        roles: dict[str, object] = {
            role.replace("-", "_"): self._words(role) for role in ("text", *_SEPARATORS)
        }
        roles["stats"] = [
            {"label": literal(c.label), "value": self._field(c), "icon": icon_like(c.label)}
            for c in having("stat", self._cards.columns)
        ]
        looks = list(self._looks(colours, is_english))
        roles |= {key: self._passed(key, [look[key] for look in looks]) for key in looks[0]}
        return [{"use": "card", "with": roles | {"deck": title}}]

    def back(self, title: str, colour: str, icon: str, is_auto: bool) -> Layout:
        """Empty if the cards have none."""
        layout = [self._whole("back", self._backs)] if self._backs else []
        if (text := self._words("back")) or is_auto:
            roles = {"deck": title, "text": text, "icon": icon or _neutral("")}
            only = {"unless": "~whole-back.picture"} if self._backs else {}
            layout.append({"use": "card-back", "with": roles | dark_and_pale(colour), **only})
        return layout

    def _field(self, column: Column) -> str:
        return f"${{{self._fields[column]}}}"

    def _passed(self, name: str, values: Iterable[Value]) -> str:
        self.made[f"~{name}"] = values
        return f"${{~{name}}}"

    def _whole(self, side: str, ways: list[Map]) -> dict[str, Any]:
        self._passed(name := f"whole-{side}", ways)
        return {"use": WHOLE, "with": {key: f"${{~{name}.{key}}}" for key in finished.NO_SIDE}}

    def _words(self, role: str) -> str:
        """The main text needs no label."""
        every = merged(self._cards.columns, self._folder) if role == "text" else self._cards.columns
        columns = [
            column for column in having(role, every) if column.values and not column.has_files
        ]
        prose = [column for column in columns if column.is_prose]
        called = [column for column in columns if column.is_called(words.TEXT | words.QUESTION)]
        main = {"text": called[:1] or prose[: len(prose) == 1], "small-print": []}.get(
            role, columns
        )
        labels = {column: BLANK if column in main else column.label for column in columns}
        if len(columns) == 1 and columns[0] in self._fields and not labels[columns[0]]:
            return self._field(columns[0])
        return self._passed(role, _passages(role, labels)) if columns else ""

    def _looks(self, colours: Mapping[str, str], is_english: bool) -> Iterator[dict[str, Value]]:
        columns = self._cards.columns
        kinds = [cell.casefold() for cell in colour_cells(columns)] or [""] * len(
            self._cards.counts
        )
        looks = {}
        for kind in set(kinds):
            shades = dark_and_pale(colours.get(kind, PLAIN))
            looks[kind] = {"icon": Text(_neutral(kind))} | {k: Text(v) for k, v in shades.items()}
        pictured = having("picture", columns)
        named = [*having("title", columns), *having("type", columns)] if is_english else []
        for at, kind in enumerate(kinds):
            cells = [column.cells[at] for column in pictured if column.cells[at]]
            pictures = Seq(cell for cell in cells if cell in self._cards.paths)
            look: dict[str, Value] = {**looks[kind], "pictures": pictures}
            look["picture"] = pictures[0] if pictures else BLANK
            icons = chain(map(icon_named, cells), (icon_like(c.cells[at]) for c in named))
            if not pictures and (icon := next(filter(None, icons), "")):
                look["icon"] = Text(icon)
            yield look


def literal(text: Text) -> Text:
    """For a layout, in which a dollar sign would start a placeholder."""
    return Text(text.replace("$", "$$"), text.place)


def _neutral(kind: str) -> str:
    return f"icon:{_NEUTRAL[zlib.crc32(kind.encode(errors='replace')) % len(_NEUTRAL)]}"


def _passages(role: str, labels: Mapping[Column, Text]) -> Iterator[Value]:
    """Each row's cells with their labels. They stay apart, so that each is translated alone."""
    start, end = map(Text, ("<b>", ":</b> ") if role == "text" else ("", ": "))
    near, far = (Text(_SEPARATORS.get(role, gap)) for gap in ("\n", "\n\n"))
    for row in zip(*(column.cells for column in labels), strict=True):
        passage, is_fact = Seq((), max(row, key=len).place), False
        for (column, label), cell in zip(labels.items(), row, strict=True):
            if cell:
                was_fact, is_fact = is_fact, bool(label) and not column.is_prose
                passage += [near if was_fact and is_fact else far] if passage else []
                passage += (start, label, end, cell) if label else [cell]
        passage.separator = ""
        yield passage or BLANK
