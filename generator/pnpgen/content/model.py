"""A game as it was read: nothing is translated, filled in or laid out yet."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import Any, NamedTuple

from pnpgen.diagnostics import NOWHERE, Diagnostic, Place, unknown
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Text, Value, parts_of, place_of, reach
from pnpgen.format.conditions import Test, passes
from pnpgen.format.nodes import Attributes, Check, Node, Overrides, walk
from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.format.reading import Reading
from pnpgen.graphics.geometry import Outline
from pnpgen.languages import folded_language, is_language

SAFE_MARGIN = 3.0


class Item(NamedTuple):
    id: str
    copies: int
    fields: Mapping[str, Value]
    front: Text
    back: Text  # blank if it has none
    place: Place
    number: int = 0  # among its component's items, from 1
    counted_at: Place = NOWHERE
    row: int = 0  # as they are written, with those that are not printed
    has_id: bool = False  # or else its id follows its name, or its row
    made: Mapping[str, Value] = MappingProxyType({})  # of its cells, by a table's reading
    computed: Mapping[str, Text] = MappingProxyType({})  # the fields that are, with their formulas
    copy: int = 0  # from 1, while one of its numbered copies is laid out

    def get(self, name: str) -> Value | None:
        """A field, a part of one, or a reserved key."""
        if (value := reach(self.fields, name)) is not None:
            return value
        own = {"id": self.id, "count": self.copies, "front": self.front, "back": self.back}
        return Text(str(own[name]), self.place) if name in own else None

    def value(self, name: str) -> Value:
        """Like `get`, but what it lacks is blank."""
        return self.get(name) or BLANK

    def matches(self, where: Mapping[str, Test]) -> bool:
        return all(passes(self.value(name), test) for name, test in where.items())


class Variant(NamedTuple):
    title: Text  # blank if it has none
    items: Mapping[str, tuple[Item, ...]]  # of each component that it changes


@dataclass(frozen=True, eq=False)
class Component:
    id: str
    kind: str
    outline: Outline  # a box's size is (0, 0) if it comes from the cards that it holds
    items: tuple[Item, ...]  # those with `count: 0` are left out
    field_names: frozenset[str]
    place: Place
    title: Text = BLANK
    bleed: float = 0
    cut_line: bool = False
    keep_back: bool | None = None
    faces: tuple[Value, ...] = ()  # of a die
    holds: tuple[Text, ...] = ()  # of a box, like the next two
    side: Text = BLANK
    top: Text = BLANK
    lists: tuple[Text, ...] = ()  # the fields that are said to be lists
    drawing: Text = BLANK  # that its outline is to be traced from
    safe: float = SAFE_MARGIN
    allow: tuple[str, ...] = ()
    complete: bool = True  # false if errors cost it some items
    spare: tuple[Item, ...] = ()  # with `count: 0`, but for patterns; a variant may bring them in
    left_out: tuple[Item, ...] = ()  # by a variant or a `where`; they can still be pictured

    @cached_property
    def all_items(self) -> tuple[Item, ...]:
        """What a face takes from other items comes from these, so that narrowing keeps its look."""
        return self.items + self.left_out

    @cached_property
    def last_number(self) -> int:
        return max((item.number for item in self.all_items), default=0)

    @property
    def is_deck(self) -> bool:
        return PIECE_KINDS[self.kind].is_deck

    @property
    def total(self) -> int:
        return sum(item.copies for item in self.items)


@dataclass(frozen=True, eq=False)
class Game:
    name: str  # safe in file names
    title: Text
    language: str
    folder: Folder
    components: Mapping[str, Component]
    layouts: Mapping[str, tuple[Node, ...]]
    font: Text = BLANK
    dpi: float = 0
    allow: tuple[str, ...] = ()
    keywords: Mapping[str, Text] = field(default_factory=dict)
    icons: Mapping[str, Text] = field(default_factory=dict)
    styles: Mapping[str, Attributes] = field(default_factory=dict)
    tables: Map = field(default_factory=Map)
    links: Mapping[str, Text] = field(default_factory=dict)  # a field, folded -> its table
    checks: tuple[Check, ...] = ()
    overrides: Mapping[str, Overrides] = field(default_factory=dict)
    rules: Text | None = None  # the source of rules.md
    rulebook: Mapping[str, Any] = field(default_factory=dict)
    bare: bool = False  # made from a bare table, so it prints whatever goes wrong on a card
    diagnostics: tuple[Diagnostic, ...] = ()  # from reading it
    version: Text = BLANK
    variants: Mapping[str, Variant] = field(default_factory=dict)
    variant: str = ""  # that it is narrowed to, like the next
    where: tuple[str, ...] = ()
    narrowed_from: "Game | None" = None
    reading: Reading | None = None  # that its components were made from

    def fields(self) -> Iterator[tuple[str, Value]]:
        """Every field of every item and of every shared table's row, with its value."""
        for component in self.components.values():
            for item in component.all_items:
                yield from item.fields.items()
        for table in self.tables.values():
            for row in parts_of(table).values():
                yield from parts_of(row).items()

    def rows_for(self, field: str) -> Mapping[str, Value]:
        """Those of the shared table that a field links to, if it does."""
        return parts_of(self.tables.get(self.links.get(field.casefold(), ""), BLANK))

    @cached_property
    def styles_of_texts(self) -> set[str]:
        nodes = (node for layout in self.layouts.values() for node in walk(layout))
        texts = (node.attributes.values for node in nodes if node.kind == "text")
        return {name for values in texts for name in values.get("style", ())}

    @property
    def allowed(self) -> dict[str, tuple[str, ...]]:
        """As a report takes them."""
        return {"": self.allow} | {name: found.allow for name, found in self.components.items()}

    @property
    def languages(self) -> tuple[str, ...]:
        """Its own language, then those that have a catalogue or columns."""
        codes = (PurePosixPath(name).stem for name in self.folder.names("locales", ".po"))
        found = {folded_language(code): code for code in (self.language, *codes)}
        for code in (code for code, changes in self.overrides.items() if changes.fields):
            found.setdefault(folded_language(code), str(code))
        return tuple(dict.fromkeys((self.language, *filter(is_language, found.values()))))


def require_fields(names: Iterable[str], components: list[Component]) -> None:
    items = [item for component in components for item in component.all_items]
    known = {name for component in components for name in component.field_names}
    folded = {name.casefold() for name in (*known, "id", "count", "front", "back")}
    for name in names:
        if name.casefold() not in folded and not any(item.get(name) for item in items):
            raise unknown("field", name, place_of(name), known)
