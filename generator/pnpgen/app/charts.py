"""What a game is made of, as bar charts."""

from collections.abc import Iterator

from pnpgen.app.answers import Chart
from pnpgen.checks.counts import copies_by, in_order
from pnpgen.content.model import Component, Game
from pnpgen.progress import Progress

_MOST_BARS, _MOST_CHECKED_BARS = 12, 40
_LONGEST_LABEL = 24
_MOST_CHARTS = 8


def charts_of(game: Game, component: Component, progress: Progress) -> list[Chart]:
    """The fields that checks look at, then any others that sort the items into a few groups."""
    known = {name.casefold(): name for name in sorted(component.field_names)}
    checked = [known.get(name.casefold(), name) for name in _checked_fields(game, component)]
    charts: list[Chart] = []
    for field in progress(list(dict.fromkeys((*checked, *known.values()))), "Counting"):
        if _is_varied(component, field):
            continue
        copies = copies_by(component, field)
        most = _MOST_CHECKED_BARS if field in checked else min(_MOST_BARS, len(component.items) - 1)
        if 1 < len(copies) <= most and all(map(_is_label, copies)):
            charts.append({"field": field, "bars": [(v, copies[v]) for v in in_order(copies)]})
    return charts[:_MOST_CHARTS]


def _is_varied(component: Component, field: str) -> bool:
    """Told from the first items, since grouping thousands of names is slow."""
    values = (item.get(field) for item in component.items[: 4 * _MOST_CHECKED_BARS])
    different = {value.casefold() for value in values if isinstance(value, str)}
    return len(different) > 2 * _MOST_CHECKED_BARS


def _checked_fields(game: Game, component: Component) -> Iterator[str]:
    for check in game.checks:
        if component.id in check.of:
            yield from (*check.per, *check.where)
            for rule in ("sum", "mean", "distinct"):
                yield from check.rules.get(rule, ())


def _is_label(value: str) -> bool:
    return len(value) <= _LONGEST_LABEL and "/" not in value
