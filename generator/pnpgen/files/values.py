"""What files are read into: text, lists and mappings that remember their place.

There are no numbers or truth values here. A scalar stays as it was typed until the schema, or a
check, asks for something else.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self, TypeAlias

from pnpgen.diagnostics import NOWHERE, Diagnostic, Place


class Text(str):
    __slots__ = ("place",)
    place: Place

    def __new__(cls, text: str = "", place: Place = NOWHERE) -> Self:
        self = str.__new__(cls, text)
        self.place = place
        return self


class StandIn(Text):
    """A source that is printed for want of a sound translation."""

    __slots__ = ()


class Cut(Text):
    """What YAML has left of a text. As a name it may be just what was meant, but not in print."""

    __slots__ = ("fault",)
    fault: Diagnostic

    @classmethod
    def of(cls, text: str, place: Place, fault: Diagnostic) -> Self:
        cut = cls(text, place)
        cut.fault = fault
        return cut

    def __repr__(self) -> str:  # by which filled-in keys are told apart
        return repr((str(self), self.fault))


class Link(Text):
    """Text with parts behind it, such as the id of a row in a shared table."""

    __slots__ = ("parts", "source")
    parts: Mapping[str, "Value"]
    source: Text  # what it prints as

    @classmethod
    def to(cls, parts: Mapping[str, "Value"], text: str, place: Place = NOWHERE) -> Self:
        link = cls(text, place)
        link.parts, link.source = parts, text if isinstance(text, Text) else Text(text, place)
        return link


class DeadLink(Link):
    """An id that names no row, a cell such as `#REF!`, or a part of either.

    Whatever needs it has the same fault.
    """

    __slots__ = ("fault",)
    fault: Diagnostic

    @classmethod
    def of(cls, name: Text, keys: Iterable[str], fault: Diagnostic) -> Self:
        part = cls.to({}, "")
        link = cls.to(dict.fromkeys(keys, part), name, name.place)
        link.fault = part.fault = fault
        return link


class Seq(list["Value"]):
    bracketed = False  # written as `[...]` in YAML, where it may have been meant as text
    typed = ""  # the text that it was split from
    separator = ", "  # between its entries, where it prints; without one, they are one text

    def __init__(self, entries: Iterable["Value"] = (), place: Place = NOWHERE) -> None:
        super().__init__(entries)
        self.place = place


class Map(dict[str, "Value"]):
    __slots__ = ("place",)

    def __init__(
        self,
        pairs: Mapping[str, "Value"] | Iterable[tuple[str, "Value"]] = (),
        place: Place = NOWHERE,
    ) -> None:
        super().__init__(pairs)
        self.place = place


class MadeRow(Map):
    """A row of a table, with what its reading has made of it. Only layouts see that."""

    __slots__ = ("made",)
    made: Mapping[str, "Value"]


Value: TypeAlias = Text | Seq | Map
Plain: TypeAlias = str | list["Plain"] | dict[str, "Plain"]
BLANK = Text()


def place_of(value: object, default: Place = NOWHERE) -> Place:
    """For keys and names, which are `Text` when they were read from a file."""
    return value.place if isinstance(value, Text | Seq | Map) else default


def entries(value: Value) -> list[Value]:
    """A list's entries; a single value as a list of one; a blank as none."""
    if isinstance(value, Seq) and value.separator:
        return value
    return [value] if value else []


def texts_in(value: Value) -> Iterator[Text]:
    """At any depth, but for the keys of mappings."""
    if isinstance(value, Text):
        yield value
    else:
        for entry in value.values() if isinstance(value, Map) else value:
            yield from texts_in(entry)


def find(mapping: Mapping[str, Value], name: str) -> Value | None:
    """The value under that name. Spreadsheet headers come in any letter case, so any will do."""
    if name in mapping:
        return mapping[name]
    if (folded := name.casefold()) not in map(str.casefold, mapping):
        return None
    return next(mapping[key] for key in mapping if key.casefold() == folded)


def parts_of(value: Value) -> Mapping[str, Value]:
    """What `${value.part}` can reach. A list's entries are numbered from 1."""
    if isinstance(value, Link):
        return value.parts
    if isinstance(value, Seq):
        return {str(number): entry for number, entry in enumerate(value, 1)}
    return value if isinstance(value, Map) else {}


def reach(mapping: Mapping[str, Value], path: str) -> Value | None:
    """The value at `field` or `field.part.part`. A field's own name may hold a dot."""
    if (value := find(mapping, path)) is not None:
        return value
    head, dot, rest = path.partition(".")
    if not dot or (value := find(mapping, head)) is None:
        return None
    if not value:
        return value if isinstance(value, DeadLink) else BLANK
    return reach(parts_of(value), rest)


class SizeCounter:
    """Measures values as if all their aliases were written out, without writing them out."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Value, tuple[int, int]]] = {}  # the value keeps its id in use

    def count(self, value: Value) -> tuple[int, int]:
        """Its nodes and its letters."""
        if isinstance(value, Text):
            return 1, len(value)
        if id(value) not in self._known:
            nodes, letters = self.count_all(value.values() if isinstance(value, Map) else value)
            self._known[id(value)] = value, (nodes + 1, letters)
        _, size = self._known[id(value)]
        return size

    def count_all(self, values: Iterable[Value]) -> tuple[int, int]:
        nodes = letters = 0
        for value in values:
            own_nodes, own_letters = (1, len(value)) if type(value) is Text else self.count(value)
            nodes += own_nodes
            letters += own_letters
        return nodes, letters


def plain(value: Value) -> Plain:
    """The value as bare strings, lists and dictionaries, for JSON."""
    if isinstance(value, Seq):
        return [plain(entry) for entry in value]
    if isinstance(value, Map):
        return {str(key): plain(entry) for key, entry in value.items()}
    return str(value)
