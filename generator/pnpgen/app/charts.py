"""What a game is made of, as bar charts, and the field that tells its items apart."""

import re
from collections.abc import Iterable, Iterator

from pnpgen.app.answers import Chart
from pnpgen.checks.amounts import sums_of
from pnpgen.checks.counts import copies_by, in_order
from pnpgen.content.model import Component, Game
from pnpgen.files.scalars import as_number
from pnpgen.files.values import Seq, Text
from pnpgen.progress import Progress
from pnpgen.tables.words import is_title

_MOST_BARS, _MOST_CHECKED_BARS = 12, 40
_LONGEST_LABEL = 24
_MOST_CHARTS = 8
_SAMPLE = 100  # items
_WORDS = re.compile(r"(?!#|\S*\.\w{3,4}$).*[^\W\d].*", re.DOTALL)  # no colour, file or number


def charts_of(game: Game, component: Component, progress: Progress) -> list[Chart]:
    """The fields that checks look at, then any others that sort the items into a few groups."""
    known = {name.casefold(): name for name in sorted(component.field_names)}
    checked = [known.get(name.casefold(), name) for name in _checked_fields(game, component)]
    charts: list[Chart] = []
    for field in progress(list(dict.fromkeys((*checked, *known.values()))), "Counting"):
        if _is_varied(component, field) or (field not in checked and _is_count(component, field)):
            continue
        copies = copies_by(component, field)
        most = _MOST_CHECKED_BARS if field in checked else min(_MOST_BARS, len(component.items) - 1)
        is_few = 1 < len(copies) <= most and all(map(_is_label, copies))
        bars = [(value, copies[value]) for value in in_order(copies)] if is_few else []
        sums = _sums(component, field, copies) if len(copies) > 1 else None
        if bars or sums:
            charts.append({"field": field, "bars": bars, "sums": sums})
    return sorted(charts, key=lambda chart: not chart["bars"])[:_MOST_CHARTS]


def telling_field(component: Component) -> str:
    """The one to list items by: their title or id, or else what tells them apart best."""
    names, items = sorted(component.field_names), component.all_items[:_SAMPLE]
    if title := next(filter(is_title, names), ""):
        return title
    if not all(item.id.isdecimal() for item in items):
        return "id"

    def worth(name: str) -> tuple[int, int]:
        values = {value for item in items if isinstance(value := item.get(name), Text)}
        texts = [text for text in values if _WORDS.fullmatch(text)]
        return len(texts), sum(map(len, texts))

    return max(("id", *names), key=worth)


def _sums(component: Component, field: str, values: Iterable[str]) -> tuple[float, float] | None:
    if field == "id" or any(value and as_number(value) is None for value in values):
        return None
    if any(isinstance(item.get(field), Seq) for item in component.items):
        return None  # a check would add up the lengths of the lists
    total, mean, *_ = sums_of(component.items, field)
    return None if mean is None else (total, mean)


def _is_count(component: Component, field: str) -> bool:
    """A reading's column of copies is a field too."""
    cells = ((item.get(field), item.counted_at) for item in component.items[:1])
    return any(value and value.place == place for value, place in cells)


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
