"""Where a game names a field, and what stands there if the field is called something else."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

from pnpgen.app.changes import Changes, Spot
from pnpgen.app.design.choosing import CHILDREN, layouts_shown
from pnpgen.app.renames import writing
from pnpgen.files.editing.yaml_edits import Key
from pnpgen.files.values import BLANK, Plain, parts_of
from pnpgen.format import expressions, placeholders
from pnpgen.format.nodes import walk

Found = Iterator[tuple[Spot, str]]  # each with its new text, or its new `Key`
Part = tuple[str, str, Collection[str], Found]  # of a game, as a `Mention` describes it
_IN_CHECKS = ("where", "per", "sum", "mean", "distinct", "unique", "refers")
_IN_RULES = re.compile(r"(\$\{[^{}]+\})")  # only what is in braces is a placeholder there


class Mention(NamedTuple):
    kind: str  # the section or the key that it is in, or `rules`
    name: str  # of the layout, check or other entry there
    components: frozenset[str]  # whose field it means
    spot: Spot
    new: str


class FieldRenaming:
    """A layout's own fields, from `with` and `as`, are renamed too, so they hide what they hid."""

    def __init__(self, changes: Changes, old: str, new: str, components: frozenset[str]) -> None:
        self._changes, self._components = changes, components
        self._old, self._new = old.casefold(), new

    def write(self, found: Collection[Mention]) -> None:
        """Its `mentions`, as they were found before any edit, and the translations of those."""
        changes, totals = self._changes, partial(self.template, is_own=False)
        edits = [(one.spot, one.new) for one in found if one.kind != "rules"]
        texts = [str(changes.find(spot)) for spot, new in edits if not isinstance(new, Key)]
        writing.in_yaml(changes, edits)
        for file in (one.spot.file for one in found if one.kind == "rules"):
            writing.in_file(changes, file, _IN_RULES, totals)
        if found:
            writing.in_catalogues(changes, texts, self.template, self._rules)

    def field(self, path: str) -> str:
        head, dot, parts = path.partition(".")
        if path.casefold() == self._old:
            return self._new
        return self._new + dot + parts if head.casefold() == self._old else path

    def total(self, path: str, stem: str = "total.") -> str:
        """As in `total.deck.field`, which means the same wherever it stands."""
        starts = (f"{stem}{name}." for name in self._components)
        start = next((one for one in starts if path.casefold().startswith(one.casefold())), "")
        return path[: len(start)] + self.field(path[len(start) :]) if start else path

    def template(self, text: str, is_own: bool = True) -> str:
        """If the fields in it are not our `own`, only its totals change."""
        return placeholders.renamed(text, self._path if is_own else self.total)

    def _path(self, path: str) -> str:
        return path if path.partition(".")[0] in self._roles else self.total(self.field(path))

    @cached_property
    def _roles(self) -> set[str]:
        """What a reading passes to the layouts, such as `text`, whatever its columns are called."""
        written = self._changes.entries(self._changes.at("layouts"))
        made = (nodes for name, nodes in self._changes.game.layouts.items() if name not in written)
        return {key for node in chain(*made) for key in parts_of(node.written.get("with", BLANK))}

    def mentions(self) -> Iterator[Mention]:
        """All but those in the items themselves."""
        game = self._changes.game
        if game.bare:
            return
        for kind, name, components, found in chain(self._looks(), self._checks(), self._own()):
            yield from (Mention(kind, name, frozenset(components), *one) for one in found)
        if game.rules and (new := self._rules(game.rules)) != game.rules:
            file = self._changes.live.name_of(game.rules.place.file)
            yield Mention("rules", "", self._components, Spot(file, ()), new)

    def _looks(self) -> Iterator[Part]:
        game, at, entries = self._changes.game, self._changes.at, self._changes.entries
        showing, wearing = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for component, _, layouts in layouts_shown(game):
            for name in layouts:
                showing[name].add(component.id)
        for name, nodes in game.layouts.items():
            for style in chain(*(node.attributes.values.get("style", ()) for node in walk(nodes))):
                wearing[style] |= showing[name]
        having = [  # what nothing shows yet may be meant for any of these
            name
            for name, component in game.components.items()
            if self._old in map(str.casefold, component.field_names)
        ]

        def look(kind: str, name: str, users: Collection[str], spot: Spot) -> Part:
            is_own = not self._components.isdisjoint(users)
            found = self._element(spot, self._changes.find(spot), is_own)
            return kind, name, users if is_own else self._components, found

        for name in entries(at("layouts")):
            yield look("layouts", name, showing[name] or having, at("layouts", name))
        for name, spot in entries(at("styles")).items():
            yield look("styles", name, wearing[name] or having, spot)
        for name, spot in entries(at("keywords")).items():
            yield look("keywords", name, game.components, spot)
        for code, spot in entries(at("languages")).items():
            yield look("languages", code, game.components, spot.at("styles"))
            yield look("languages", code, game.components, spot.at("keywords"))
            for names in (spot.at("fields"), *entries(spot.at("fields")).values()):
                yield "languages", code, game.components, self._names(names)

    def _checks(self) -> Iterator[Part]:
        game = self._changes.game
        for index, check in enumerate(game.checks):
            spot, picked = self._changes.at("checks", index), game.components.keys() & check.of
            for key in _IN_CHECKS if picked & self._components else ():
                yield "checks", check.name, picked, self._names(spot.at(key))
            for other in self._changes.entries(spot.at("refers")).values():
                found = self._names(other, partial(self.total, stem=""))
                yield "checks", check.name, self._components, found

    def _own(self) -> Iterator[Part]:
        """What is said of one component."""
        at, reading, own = self._changes.at, self._changes.game.reading, self._components
        formula = partial(expressions.renamed, rename=self.field)
        yield "links", "", own, self._names(at("links"))
        for name in own:
            keys = at("components", name)
            for variant, spot in self._changes.entries(at("variants")).items():
                for key in ("where", "count"):
                    yield "variants", variant, own, self._names(spot.at(name, key))
            for key in ("defaults", "lists", "computed"):
                yield key, "", own, self._names(keys.at(key))
            for field, spot in self._changes.entries(keys.at("computed")).items():
                yield "formula", field, own, self._names(spot, formula)
            axes = self._changes.find(keys.at("product"))
            yield "product", "", own, self._axes(keys.at("product"), axes)
        for index, tab in enumerate(reading.tabs if reading else ()):
            for number, column in enumerate(tab.columns if tab.deck in own else ()):
                spot = at("reading", "tabs", index, "columns", number)
                yield "reading", "", own, self._names(spot.at("header"))
                yield "languages", column.language, own, self._names(spot.at("of"))

    def _rules(self, text: str) -> str:
        return _IN_RULES.sub(lambda found: self.template(found[0], False), text)

    def _names(self, spot: Spot, rename: Callable[[str], str] | None = None) -> Found:
        """A name, a list of them, or the keys of a mapping."""
        held, rename = self._changes.find(spot), rename or self.field
        if isinstance(held, dict):
            yield from ((spot.at(key), Key(new)) for key in held if (new := rename(key)) != key)
        elif isinstance(held, list):
            for index in range(len(held)):
                yield from self._names(spot.at(index), rename)
        elif held and (new := rename(held)) != held:
            yield spot, new

    def _element(self, spot: Spot, value: Plain | None, is_own: bool, key: str = "") -> Found:
        """`key` is the element's key that the value is under."""

        def condition(text: str) -> str:
            return self.template(text, is_own) if "$" in text or not is_own else self._path(text)

        if key in ("when", "unless") or (key in ("with", "as") and is_own):
            yield from self._names(spot, condition)
            if isinstance(value, str):
                return
        if isinstance(value, str) and (new := self.template(value, is_own)) != value:
            yield spot, new
        elif isinstance(value, list | dict):
            holds_keys = key in ("", *CHILDREN)
            for step, entry in value.items() if isinstance(value, dict) else enumerate(value):
                inner = (step if isinstance(step, str) else "") if holds_keys else "."
                yield from self._element(spot.at(step), entry, is_own, inner)

    def _axes(self, spot: Spot, value: Plain | None, depth: int = 0) -> Found:
        """The names of a product's axes, and the fields of the mappings on them."""
        if isinstance(value, list):
            for index, entry in enumerate(value):
                yield from self._axes(spot.at(index), entry, depth)
        elif isinstance(value, dict):
            for key in value if not depth else ():
                yield from self._axes(spot.at(key), value[key], 1)
            yield from self._names(spot)
