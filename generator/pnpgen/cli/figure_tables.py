"""How counts and odds are shown."""

from collections.abc import Sequence

import click

from pnpgen.checks.counts import ComponentCount, GroupCount, in_order
from pnpgen.cli.charts import MOST_ROWS, print_chart
from pnpgen.cli.printing import harmless, say
from pnpgen.commands.results import CountResult, OddsResult
from pnpgen.diagnostics import plural

_MOST_COLUMNS = 12


def print_csv(table: str) -> None:
    """Excel takes a file for UTF-8 only if it starts with the mark."""
    click.echo(harmless(table).encode("utf-8" if table.isascii() else "utf-8-sig"), nl=False)


def show_counts(result: CountResult) -> None:
    lacking = []
    for component in result.components:
        title = f"{component.id} ({component.kind}): {component.total:,}"
        if not component.total or (result.by and not component.groups and not component.sums):
            lacking.append(component)
            continue
        if component.groups:
            _show_groups(title, component, result.by)
        elif len(component.items) > 1 and not result.by:
            rows = [(i.id, i.copies, f"{i.copies / component.total:.1%}") for i in component.items]
            print_chart(
                title, ["item"], ["copies", "share"], rows, [i.copies for i in component.items]
            )
        else:
            say(title)
        for field, sums in component.sums.items():
            figures = (f"{name} {_figure(value)}" for name, value in sums._asdict().items())
            say(f"{field}: {', '.join(figures)}")
        say()
    if empty := [component.id for component in lacking if not component.total]:
        say(f"None of: {', '.join(empty)}")
    if others := [f"{other.id} {other.total:,}" for other in lacking if other.total]:
        say(f"With no {' or '.join(map(repr, result.by))}: {', '.join(others)}")
    if result.components:
        say(f"{plural(result.total, 'piece')} in all.")


def _show_groups(title: str, component: ComponentCount, by: Sequence[str]) -> None:
    """Two fields make a grid, where its cells need hold only the copies and it is not too wide."""
    columns = in_order(group.values[-1] for group in component.groups)
    if len(by) == 2 and not component.sums and len(columns) <= _MOST_COLUMNS:
        _show_grid(title, component, by, columns)
        return
    orders = [
        {value: at for at, value in enumerate(in_order(values))}
        for values in zip(*(group.values for group in component.groups), strict=True)
    ]

    def rank(group: GroupCount) -> list[int]:
        return [order[value] for order, value in zip(orders, group.values, strict=True)]

    groups = sorted(component.groups, key=rank)
    heads = [f"{field}\n{name}" for field, sums in component.sums.items() for name in sums._fields]
    rows = [
        (
            *map(_label, group.values),
            group.copies,
            f"{group.copies / component.total:.1%}",
            *(_figure(value) for sums in group.sums.values() for value in sums),
        )
        for group in groups
    ]
    print_chart(title, by, ["copies", "share", *heads], rows, [group.copies for group in groups])


def _show_grid(
    title: str, component: ComponentCount, by: Sequence[str], columns: Sequence[str]
) -> None:
    copies = {group.values: group.copies for group in component.groups}
    names = in_order(values[0] for values in copies)
    grid = [[copies.get((name, column), 0) for column in columns] for name in names]
    totals = list(map(sum, grid))
    grid.append(list(map(sum, zip(*grid, strict=True))))
    rows = [
        (name, *(cell or "·" for cell in cells), sum(cells))
        for name, cells in zip((*map(_label, names), "all"), grid, strict=True)
    ]
    print_chart(title, [" \\ ".join(by)], [*map(_label, columns), "all"], rows, [*totals, 0])


def show_odds(result: OddsResult) -> None:
    if not result.odds:
        return
    draw, shown = len(result.odds) - 1, list(result.odds)
    if len(shown) > MOST_ROWS:
        likeliest = max(shown, key=lambda odds: odds.exactly).copies
        shown = shown[max(0, likeliest - MOST_ROWS // 2) :][:MOST_ROWS]
    title = f"{result.picked:,} of {result.total:,} are picked, and {draw:,} drawn"
    rows = [(copies, _percent(exactly), _percent(at_least)) for copies, exactly, at_least in shown]
    print_chart(
        title, [], ["copies", "exactly", "at least"], rows, [odds.exactly for odds in shown]
    )
    if less_likely := len(result.odds) - len(shown):
        say(f"... and {less_likely:,} less likely; --csv and --json have all")


def _label(value: str) -> str:
    return value or "(blank)"


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 3):,.15g}"


def _percent(odds: float) -> str:
    """What can happen never reads as 0%, nor what can fail as 100%."""
    if 0 < odds < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= odds < 1 else f"{odds:.2%}"
