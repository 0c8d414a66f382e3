"""Which fields a game uses, and how. All names here are case-folded."""

from collections.abc import Iterable, Iterator

from pnpgen.content.model import Component, Game
from pnpgen.files.values import BLANK, Map, Text, Value
from pnpgen.format import placeholders
from pnpgen.format.conditions import Pending, Test
from pnpgen.format.nodes import Attributes, walk


class Usage:
    """It is read from the layouts as they are written, so it holds in every language."""

    def __init__(self, game: Game, links: Iterable[str]) -> None:
        self._game = game
        nodes = (node for layout in game.layouts.values() for node in walk(layout))
        changed = (style for each in game.overrides.values() for style in each.styles.values())
        self.attributes = [*(node.attributes for node in nodes), *game.styles.values(), *changed]
        self._links = list(links)
        keywords = (game.keywords, *(each.keywords for each in game.overrides.values()))
        self._markups = [markup for each in keywords for markup in each.values() if not game.bare]

    def tests(self) -> Iterator[tuple[Text, Test | Pending | None]]:
        """The fields of every `when` and `unless`, with a test unless they need only be set."""
        for values, _ in self.attributes:
            for condition in (values[key] for key in ("when", "unless") if key in values):
                yield from [(condition, None)] if isinstance(condition, Text) else condition

    def named(self) -> set[str]:
        """The fields that anything refers to."""
        names = [*self._placeholders(), *self._checked(), *self._links]
        names += [field for name, _ in self.tests() for field in placeholders.fields_of(name)]
        for check in self._game.checks:
            names += [*check.rules.get("unique", ()), *check.rules.get("refers", {}).values()]
        return {part for name in names for part in (name.casefold(), *name.casefold().split("."))}

    def as_lists(self) -> set[str]:
        """The fields whose entries are repeated over, numbered or looked through."""
        names = [*self._checked(), *self._links]
        names += [name for component in self._game.components.values() for name in component.lists]
        names += [name for name, test in self.tests() if test not in (None, ("",))]
        for _, templates in self.attributes:
            if isinstance(over := templates.get("repeat"), Text):
                names += placeholders.names(over)
        for name in self._placeholders():
            parts = name.split(".")
            names += [parts[at - 1] for at in range(1, len(parts)) if parts[at].isdigit()]
        return self._with_sources(names)

    def printed(self, component: Component | None = None) -> set[str]:
        """The fields in the texts of that component's layouts, or of the whole game."""
        attributes = self._drawn_by(component) if component else self.attributes
        texts = [templates.get("text", BLANK) for _, templates in attributes]
        texts += self._markups
        if not component:
            texts.append(self._game.rules or BLANK)
        return self._with_sources(name for text in texts for name in placeholders.names_in(text))

    def _placeholders(self) -> Iterator[str]:
        items = (item for one in self._game.components.values() for item in one.all_items)
        formulas = {formula for item in items for formula in item.computed.values()}
        values: list[Value] = [self._game.rules or BLANK, *self._markups]
        values += [Text(f"${{={formula.removeprefix('=')}}}") for formula in formulas]
        values += [value for _, templates in self.attributes for value in templates.values()]
        values += [test.template for _, test in self.tests() if isinstance(test, Pending)]
        return (name for value in values for name in placeholders.names_in(value))

    def _checked(self) -> Iterator[str]:
        for check in self._game.checks:
            yield from (*check.where, *check.per)
            for rule in ("sum", "mean", "distinct", "refers"):
                yield from check.rules.get(rule, ())

    def _drawn_by(self, component: Component) -> list[Attributes]:
        layouts, found = self._game.layouts, []
        seen = {name for item in component.items for name in (item.front, item.back)}
        seen |= {component.side, component.top}
        waiting = list(seen)
        while waiting:
            for node in walk(layouts.get(waiting.pop(), ())):
                if "use" in node.attributes.templates:  # it may be any layout
                    return self.attributes
                found.append(node.attributes)
                if (used := node.attributes.values.get("use", BLANK)) not in seen:
                    seen.add(used)
                    waiting.append(used)
        return found

    def _with_sources(self, names: Iterable[str]) -> set[str]:
        """The last part of each name, and the fields that a `with` passes under these names."""
        sources: dict[str, list[str]] = {}
        for _, templates in self.attributes:
            if isinstance(given := templates.get("with"), Map):
                for key, value in given.items():
                    sources.setdefault(key.casefold(), []).extend(placeholders.names_in(value))
        found, waiting = set(), list(names)
        while waiting:
            name = waiting.pop().casefold()
            for field in (name, name.rpartition(".")[2]):
                found.add(field)
                waiting += sources.pop(field, ())
        return found
