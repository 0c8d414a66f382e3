"""Tables of figures, with bars where a terminal has room for them."""

import shutil
import sys
from collections.abc import Sequence

import click
from rich.cells import cell_len, chop_cells

from pnpgen.cli.printing import harmless, say

MOST_ROWS = 200
_SHORTEST_BAR, _LONGEST_BAR, _LONGEST_LABEL = 6, 24, 40
_GAP = "  "


def print_chart(
    title: str,
    labels: Sequence[str],
    figures: Sequence[str],
    rows: Sequence[Sequence[object]],
    sizes: Sequence[float],
) -> None:
    """Each row has its labels, then its figures. A long label is folded, but never a figure."""

    def lines(cell: object) -> list[str]:
        parts = harmless(cell).expandtabs(1).split("\n")
        return [line for part in parts for line in chop_cells(part, _LONGEST_LABEL) or [""]]

    heads, *shown = (list(map(lines, row)) for row in ((*labels, *figures), *rows[:MOST_ROWS]))
    columns = zip(heads, *shown, strict=True)
    widths = [max(cell_len(line) for cell in column for line in cell) for column in columns]
    width = sum(widths) + len(_GAP) * (len(widths) - 1)
    room = min(_LONGEST_BAR, shutil.get_terminal_size().columns - width - len(_GAP) - 1)
    scale = room / max(sizes) if sys.stdout.isatty() and room >= _SHORTEST_BAR else 0

    def padded(line: str, column: int) -> str:
        padding = " " * (widths[column] - cell_len(line))
        return line + padding if column < len(labels) else padding + line

    def print_row(cells: list[list[str]], bar: str = "") -> None:
        for at in range(max(map(len, cells))):
            texts = (padded("".join(cell[at : at + 1]), n) for n, cell in enumerate(cells))
            say(_GAP.join((*texts, "" if at else bar)).rstrip())

    click.secho(harmless(title), bold=True)
    height = max(map(len, heads))
    print_row([[""] * (height - len(head)) + head for head in heads])
    say("─" * width)
    for row, size in zip(shown, sizes, strict=False):
        print_row(row, _bar(size * scale))
    if more := len(rows) - len(shown):
        say(f"... and {more:,} more; --csv and --json have all")


def _bar(length: float) -> str:
    """Old Windows consoles have only these two blocks."""
    whole, half = divmod(round(2 * length), 2)
    return "█" * whole + "▌" * half
