"""--variant and --where."""

import re
from collections.abc import Iterable, Sequence

from pnpgen.content.model import Component, Game, require_fields
from pnpgen.content.narrowing import as_variant, filtered, picked
from pnpgen.diagnostics import Diagnostic, Problem, Report, Severity, suggestion
from pnpgen.files.scalars import as_number
from pnpgen.files.values import BLANK, Text, texts_in
from pnpgen.format.conditions import Filter, Range, meaning
from pnpgen.options import OptionError

_FILTER = re.compile(r"([^<>=]+?)(<=|>=|!=|=)(?![<>=])(.*)", re.DOTALL)


def narrowed(
    game: Game, variant: str | None, where: Sequence[str], report: Report, *, prints: bool = False
) -> Game:
    """A value that no item has is counted rightly as none, but would spoil a print."""
    if variant is not None:
        if variant not in game.variants:
            hint = suggestion(variant, game.variants)
            raise OptionError(f"'{game.name}' has no variant '{variant}'; {hint}")
        game = as_variant(game, variant)
    if where:
        components = list(game.components.values())
        game = filtered(
            game, filters_for(components, where, report, "error" if prints else "warning")
        )
    return game


def filters_for(
    components: list[Component],
    where: Sequence[str],
    report: Report,
    severity: Severity = "warning",
) -> list[Filter]:
    filters = list(map(_parse_filter, where))
    require_known_fields((each.field for each in filters), components)
    items = [item for component in components for item in component.all_items]
    hints = []
    for each in filters:
        if not isinstance(each.test, Range):
            values = [item.get(each.field) or BLANK for item in items]
            known = {text for value in values for text in texts_in(value) if text}
            for wanted in _strays(each, known):
                hints.append(suggestion(wanted, known))
                message = f"no item has the {each.field} '{wanted}'"
                report.add(Diagnostic(severity, "nothing-picked", message, hint=hints[-1]))
    if filters and not hints and not any(picked(component, filters) for component in components):
        hint = "an item must pass every --where; A,B takes either value"
        message = f"no item has {' and '.join(where)}"
        report.add(Diagnostic(severity, "nothing-picked", message, hint=hint))
    return filters


def require_known_fields(fields: Iterable[str], components: list[Component]) -> None:
    """A component that has lost items to an error may have lost the field with them."""
    try:
        if all(component.complete for component in components):
            require_fields(fields, components)
    except Problem as problem:
        raise OptionError(f"{problem}; {problem.diagnostic.hint}") from None


def _strays(wanted: Filter, known: set[Text]) -> list[Text]:
    assert not isinstance(wanted.test, Range)
    whole, *parts = wanted.test
    if whole in known:
        return []
    meant = set(map(meaning, known)) | {"", "false"}
    return [part for part in parts if meaning(part) not in meant]


def _parse_filter(written: str) -> Filter:
    if not (found := _FILTER.fullmatch(written)):
        raise OptionError(f"where must be FIELD=VALUE, or have <=, >= or !=, not '{written}'")
    field, sign, value = (part.strip() for part in found.groups())
    written = field + sign + value
    if sign in ("=", "!="):
        # A value may have a comma of its own.
        options = (Text(value), *(Text(part.strip()) for part in value.split(",")))
        return Filter(written, field, options, negated=sign == "!=")
    if (limit := as_number(value)) is None:
        raise OptionError(f"{sign} takes a number, not '{value}'")
    return Filter(written, field, Range(most=limit) if sign == "<=" else Range(least=limit))
