"""Diagnostics, tables and progress on a terminal or down a pipe."""

import re
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import click

from pnpgen import limits
from pnpgen.diagnostics import Diagnostic, Place, Problem
from pnpgen.files.decoding import decoded
from pnpgen.files.excerpts import source_around
from pnpgen.progress import Step
from pnpgen.shell import pasteable

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MOST_OF_A_KIND = 30
_LINE_WIDTH = 110
_PATIENCE = 0.25  # seconds of work before a progress bar appears


def harmless(text: object) -> str:
    """A stranger's game may not send commands to the terminal."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", str(text))


def say(text: object = "") -> None:
    click.echo(harmless(text))


def print_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    lines_of = cache(_lines_of)
    kinds: Counter[str] = Counter()
    for found in diagnostics:
        kinds[found.code] += 1
        if kinds[found.code] > _MOST_OF_A_KIND:
            continue
        label = f"{found.severity}[{found.code}]"
        colored = click.style(label, fg=_COLORS[found.severity], bold=True)
        text = harmless(found).replace(label, colored, 1)
        before, after = map(harmless, source_around(found.place, lines_of, _LINE_WIDTH))
        if (before + after).strip():
            text += f"\n  {found.place.line:>4} | {before}{after}\n       | {' ' * len(before)}^"
        for choice in found.choices:
            text += harmless(f"\n  - {choice.label}\n      {pasteable(*choice.flags)}")
        if found.hint:
            text += f"\n  hint: {harmless(found.hint)}"
        if found.remedy:
            text += f"\n  remedy: {harmless(as_flags(found.remedy))}"
        click.echo(text, err=True)
    for code, total in kinds.items():
        if (more := total - _MOST_OF_A_KIND) > 0:
            click.echo(f"... and {more:,} more of [{code}]; --json has all", err=True)


def as_flags(remedy: Iterable[tuple[str, object]]) -> str:
    added, dropped = [], []
    for name, value in remedy:
        flag = f"--{name.replace('_', '-')}"
        if value is None:
            dropped.append(f"leave out {flag}")
        else:
            added += [pasteable(flag, v) for v in (value if isinstance(value, tuple) else [value])]
    return ", and ".join(dropped + [f"add {' '.join(added)}"] * bool(added))


def print_table(
    heads: Sequence[str], rows: Iterable[Sequence[object]], numeric: Sequence[str] = ()
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for head in heads:
        table.add_column(
            Text(harmless(head)), justify="right" if head in numeric else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 140)
    with console.capture() as shown:
        console.print(table)
    click.echo(re.sub(" +$", "", shown.get(), flags=re.MULTILINE), nl=False)


def progress_bar(steps: Sequence[Step], description: str, /) -> Iterator[Step]:
    """Shown only on a terminal, and only once the work has taken a moment."""
    patience = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    for done, step in enumerate(steps):
        if time.monotonic() > patience:
            from rich.console import Console
            from rich.progress import Progress

            with Progress(console=Console(stderr=True), transient=True) as bar:
                yield from bar.track(steps[done:], len(steps), done, description=description)
            return
        yield step


def _lines_of(file: str) -> list[str]:
    try:
        data = Path(file).read_bytes() if Path(file).stat().st_size <= limits.FILE_BYTES else b""
        return decoded(data, Place(file)).text.split("\n")
    except (OSError, ValueError, Problem):
        return []


def print_names(names: Sequence[str]) -> None:
    """In columns on a terminal, and a line each for a program."""
    width = max(map(len, names), default=0) + 2
    across = max(shutil.get_terminal_size().columns // width, 1) if sys.stdout.isatty() else 1
    for start in range(0, len(names), across):
        click.echo("".join(name.ljust(width) for name in names[start : start + across]).rstrip())
