"""What a placeholder can name, and filling placeholders in."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from pnpgen import limits
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import Place, Problem, excerpt, suggestion, within_slips
from pnpgen.files.rich_text import concatenated
from pnpgen.files.values import (
    BLANK,
    DeadLink,
    Link,
    Map,
    Seq,
    Text,
    Value,
    entries,
    find,
    parts_of,
    reach,
    texts_in,
)
from pnpgen.format import placeholders
from pnpgen.format.nodes import walk

Read = tuple[str, bool, bool]  # a name, whether it is optional, and whether its value prints


class Scope(NamedTuple):
    fields: Mapping[str, Value]  # the item's, with those of `with` and repeats over them
    component: Component | None = None
    item: Item | None = None
    layouts: tuple[str, ...] = ()  # those being drawn, outermost first
    in_flow: bool = False  # the elements are a flow's own children


class Fields:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.glossary: Callable[[], Value] = Seq  # whoever knows the language gives it
        self._common: dict[Component | None, Mapping[str, Value]] = {}
        self.numbered: set[tuple[Component, str]] = set()  # the items that asked for their copy
        self.used: set[int] = set()  # the id() of each value that has been filled in
        self.reads: list[tuple[Read, Value]] = []  # for the face in hand
        self.own = 0  # rises whenever something is made that can serve no other item
        self.ordinal = cache(_ordinal)  # each cell of a repeat has two

    def value(self, name: str, scope: Scope, place: Place, *, optional: bool = False) -> Value:
        """A field that only other items have is blank.

        An `optional` one may belong to another component, because layouts are shared.
        """
        found = self.found(name, scope, place, optional)
        if not name.startswith("=") or name in scope.fields:  # a formula notes its own
            self.note((name, optional, not optional), found)  # a condition prints nothing of it
        return found

    def note(self, read: Read, value: Value) -> None:
        self.reads.append((read, value))
        if read[2]:
            self.used.add(id(value))

    def found(self, name: str, scope: Scope, place: Place, optional: bool) -> Value:
        """Like `value`, but it leaves no trace."""
        if (found := scope.fields.get(name)) is None and not name:
            hint = "write a field's name in the braces, or $$ for a dollar sign"
            raise Problem("unknown-field", "this placeholder names no field", place, hint)
        if found is None and name.startswith("="):
            return self._evaluated(Text(name, place), scope, optional)
        if found is not None or (found := self._elsewhere(name, scope)) is not None:
            if type(found) is DeadLink:
                raise Problem.of(found.fault)
            return found
        head, *parts = name.casefold().split(".")
        if parts and not optional and type(whole := scope.fields.get(head)) is Text and whole:
            hint = "only a mapping, a list, or an item's field that is in `links` has parts"
            message = f"'{name}' asks for a part of the plain text {excerpt(whole)}"
            place = whole.place if whole.place.file else place
            raise Problem("unknown-field", message, place, hint)
        own = scope.component.field_names if scope.component else frozenset()
        heads = self._all_names if optional else self._passed | {key.casefold() for key in own}
        if name.casefold() in heads or (
            (head in heads or head in scope.fields) and self._all_names.issuperset(parts)
        ):
            return BLANK
        hint = suggestion(name, self._choices(name, scope, own))
        if name[0].isdigit():
            hint = "write $$ for a dollar sign"
        elif any(" " in key and key.casefold().startswith(head) for key in own):
            hint = f"a name with a space needs braces, as in ${{Card name}}; {hint}"
        raise Problem("unknown-field", f"unknown field '{name}'", place, hint)

    def fill(self, template: Value, scope: Scope, *, optional: bool = False) -> Value:
        """A lone placeholder gives its value whole, so it can be a list or a link."""
        if not isinstance(template, Text):
            return self._fill_entries(template, scope)
        if "$" not in template:
            return template
        parts = placeholders.split(template)
        if len(parts) == 3 and not parts[0] and not parts[2]:
            return self.value(parts[1], scope, template.place, optional=optional)
        values = [self.value(n, scope, template.place, optional=optional) for n in parts[1::2]]
        return joined(parts, [as_text(value, template.place) for value in values], template.place)

    def without_blanks(self, template: Value, scope: Scope) -> Value:
        """Less the entries, or the lines and the gaps below them, that would say nothing."""
        if isinstance(template, Seq):
            return Seq((e for e in template if not self._is_blank(e, scope)), template.place)
        if isinstance(template, Map):
            return template
        lines = (Text(line, template.place) for line in re.findall(r"[^\n]+\n*", template))
        kept = "".join(line for line in lines if not self._is_blank(line, scope))
        return Text(kept.rstrip("\n"), template.place)

    def linked(self, given: Mapping[str, Value]) -> Mapping[str, Value]:
        """The fields of a `with`. One that is in `links` finds its row, as an item's does."""
        if not (links := self._game.links):
            return given
        return {
            key: self._link(value, table) if (table := links.get(key.casefold())) else value
            for key, value in given.items()
        }

    def is_authors(self, name: str, scope: Scope) -> bool:
        """Such a name wins over a built-in one, even on an item that leaves it out."""
        own = scope.component.field_names if scope.component else ()
        return name in self._passed or any(field.casefold() == name for field in own)

    def is_field(self, name: str) -> bool:
        """Anywhere in the game. A slip counts, so that it is reported."""
        known, name = {*self._all_names, "id", "count", "index"}, name.casefold()
        return name in known or (len(name) > 3 and any(within_slips(name, k, 1) for k in known))

    @cached_property
    def texts_with_dollars(self) -> set[str]:
        return {text for _, value in self._game.fields() for text in texts_in(value) if "$" in text}

    def _evaluated(self, source: Text, scope: Scope, optional: bool) -> Value:
        from pnpgen.format.expressions import evaluate, parsed

        shown = parsed(source).shown

        def look_up(name: str) -> Value:
            found = self.found(name, scope, source.place, optional)
            self.note((name, optional, name in shown and not optional), found)
            return found

        return evaluate(source, look_up, scope.item.id if scope.item else "")

    def _link(self, value: Value, table: Text) -> Value:
        if isinstance(value, Seq):
            return Seq((self._link(entry, table) for entry in value), value.place)
        rows = parts_of(self._game.tables[table])
        if isinstance(value, Text) and not parts_of(value) and (row := find(rows, value)):
            return Link.to(parts_of(row), value, value.place)
        return value

    def _fill_entries(self, template: Seq | Map, scope: Scope) -> Value:
        if isinstance(template, Seq):
            return Seq((self.fill(entry, scope) for entry in template), template.place)
        return Map(((key, self.fill(template[key], scope)) for key in template), template.place)

    def _is_blank(self, template: Value, scope: Scope) -> bool:
        names = [name for text in texts_in(template) for name in placeholders.split(text)[1::2]]
        return bool(names) and not any(self.value(name, scope, template.place) for name in names)

    def _elsewhere(self, name: str, scope: Scope) -> Value | None:
        if (found := reach(scope.fields, name)) is not None:
            return found
        if scope.item and (found := scope.item.get(name)) is not None:
            return found
        if name == "glossary" and not self.is_authors(name, scope):
            return self.glossary()
        return reach(self._built_in(name, scope), name)

    def _built_in(self, name: str, scope: Scope) -> Mapping[str, Value]:
        component = scope.component
        if component not in self._common:
            self._common[component] = self._common_to(component)
        head, *parts = name.casefold().split(".")
        if head != "item" or not (component and scope.item) or self.is_authors("item", scope):
            return self._common[component]
        own = {"number": self.ordinal(scope.item.number, component.last_number)}
        if parts[:1] in ([], ["copy"]):
            self.own += 1
            self.numbered.add((component, scope.item.id))
            own["copy"] = self.ordinal(scope.item.copy or 1, scope.item.copies)
        return {**self._common[component], "item": Map(own)}

    def _common_to(self, component: Component | None) -> Mapping[str, Value]:
        game = self._game
        version = {"version": game.version} if game.version else {}
        found: dict[str, Value] = {
            "game": Map({"title": game.title} | version),
            "tables": game.tables,
            "total": self._totals,
        }
        if component:
            own = {"title": component.title, "total": self._totals[component.id]}
            width, height = (Text(f"{side:g}") for side in component.outline.size)
            own |= {"width": width, "height": height}
            found["component"] = Map(own | {"items": Text(str(component.last_number))})
        return found

    def _choices(self, name: str, scope: Scope, own: Iterable[str]) -> Iterable[str]:
        parent = name.rpartition(".")[0]
        if parent and (found := self._elsewhere(parent, scope)):
            return (f"{parent}.{part}" for part in parts_of(found))
        return {*own, *scope.fields}

    @cached_property
    def _totals(self) -> Map:
        components = self._game.components
        return Map(
            (name, Link.to(_Tally(c), str(c.total), c.place)) for name, c in components.items()
        )

    @cached_property
    def _passed(self) -> set[str]:
        """The names that some `with` or repeat gives; a layout may be used without them."""
        names = {"each"}
        for keys in self._passing_keys:
            names |= {str(keys.get("as", "each")), *parts_of(keys.get("with", BLANK))}
        return {name.casefold() for name in names}

    @cached_property
    def _all_names(self) -> set[str]:
        components = self._game.components.values()
        tables = self._game.tables.values()
        mappings = [item.fields for component in components for item in component.all_items]
        names = self._passed | {name for component in components for name in component.field_names}
        for value in (
            *(Map(parts_of(row)) for table in tables for row in parts_of(table).values()),
            self._game.tables,
            *(face for component in components for face in component.faces),
            *(value for mapping in (*mappings, *self._passing_keys) for value in mapping.values()),
        ):
            names.update(_keys_in(value))
        return {name.casefold() for name in names}

    @cached_property
    def _passing_keys(self) -> list[dict[str, Value]]:
        """The `as`, `repeat` and `with` of each element that gives fields to others."""
        found = []
        nodes = (node for layout in self._game.layouts.values() for node in walk(layout))
        for node in (node for node in nodes if node.kind in ("use", "repeat")):
            keys = {**node.attributes.values, **node.attributes.templates}
            passing = {key: keys[key] for key in ("as", "repeat") if key in keys}
            given = keys.get("with")
            found.append(passing | {"with": Map(given if isinstance(given, dict) else {})})
        return found


class _Tally(Mapping[str, Value]):
    """`${total.COMPONENT.FIELD.VALUE}`: the copies with that value, counted when asked for."""

    def __init__(self, component: Component) -> None:
        self._component = component
        self._names = sorted({"id", *component.field_names})

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __getitem__(self, name: str) -> Value:
        if name not in self._names:
            raise KeyError(name)
        copies: Counter[str] = Counter()
        left_out = (item._replace(copies=0) for item in self._component.left_out)
        for item in (*self._component.items, *left_out):
            values = (v for v in entries(item.get(name) or BLANK) if isinstance(v, Text))
            copies.update(dict.fromkeys(values, item.copies))
        return Map((value, Text(str(count))) for value, count in copies.items())


def _ordinal(number: int, most: int) -> Link:
    """A number that can also be had as 007, or as a spreadsheet's G."""
    letters, rest = "", number
    while rest > 0:
        rest, place = divmod(rest - 1, 26)
        letters = chr(ord("A") + place) + letters
    padded = str(number).zfill(max(2, len(str(most))))
    return Link.to({"padded": Text(padded), "letter": Text(letters)}, str(number))


def as_text(value: Value, place: Place, say: Callable[[Text], Text] | None = None) -> Text:
    """`say` translates it, or each entry of a list."""
    if isinstance(value, Text):
        return say(value) if say else value
    if isinstance(value, Seq):
        texts = (as_text(entry, place, say) for entry in value)
        parts = [part for text in texts for part in (value.separator, text)]
        return concatenated(parts[1:], value.place)
    hint = f"name one of its parts, as in ${{field.{next(iter(value), 'part')}}}"
    if value.place.file:
        hint += f"; if {value.place} is text with braces or ': ', put it in double quotes"
    raise Problem("bad-value", "this placeholder is a mapping, not text", place, hint)


def joined(parts: Sequence[str], values: list[Text], place: Place) -> Text:
    """A split template with its values. It is placed at the longest, the likeliest at fault."""
    if sum(map(len, values)) > limits.FILE_BYTES:
        raise limits.exceeded(limits.FILE_BYTES, "this text", place)
    filled = list(parts)
    filled[1::2] = values
    longest = max(values, key=len, default=BLANK)
    return concatenated(filled, longest.place if longest.place.file and longest else place)


def _keys_in(value: Value) -> Iterator[str]:
    if isinstance(value, Map):
        yield from value
    if not isinstance(value, Text):
        for entry in value.values() if isinstance(value, Map) else value:
            yield from _keys_in(entry)
