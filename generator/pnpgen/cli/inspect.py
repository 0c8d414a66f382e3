"""pnpgen games, check, icons and schema, which write no file."""

import json
from typing import TYPE_CHECKING, Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import Command, game_argument, reading_options, variant_option

if TYPE_CHECKING:
    from pnpgen.commands.results import CheckResult


@click.command()
@click.argument("word", default="")
@reporting
def icons(word: str) -> None:
    """List the stock icons, or those that WORD names or means."""
    from pnpgen.cli.printing import print_names, say
    from pnpgen.commands.results import Result
    from pnpgen.files import stock

    names = stock.search(word)

    def show() -> None:
        print_names(names)
        if names:
            say(f'Write {{image: "icon:{names[0]}"}}, or <icon:{names[0]}> in a text.')
        else:
            say(f"No icon's name is like '{word}'. The names are English.")

    finish(Result(), show, more={"icons": [{"name": name} for name in names]})


@click.command()
@reporting
def games() -> None:
    """List the bundled games and their languages."""
    from pnpgen.cli.printing import print_table
    from pnpgen.commands.reading import read_game
    from pnpgen.commands.results import Result
    from pnpgen.importers.load import bundled_games
    from pnpgen.locations import BUNDLED_GAMES

    found = [read_game(BUNDLED_GAMES / name) for name in bundled_games()]
    listed = [
        {"name": game.name, "title": game.title, "languages": game.languages} for game in found
    ]
    rows = [(game.name, game.title, ", ".join(game.languages)) for game in found]
    heads = "game", "title", "languages"
    finish(Result(), lambda: print_table(heads, rows), more={"games": listed})


@click.command(cls=Command)
@game_argument
@click.option(
    "--lang", metavar="CODE", help="A language, `all` or `pseudo`. [default: every language]"
)
@variant_option
@reading_options()
@reporting
def check(game: str, **flags: Any) -> None:
    """Find everything that `build` would find, and write nothing."""
    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands import api

    result = api.check(game, progress=progress_bar, **flags)
    finish(result, lambda: _show_checks(result))


@click.command()
@reporting
def schema() -> None:
    """Print the JSON Schema of game.yaml."""
    from pnpgen.commands.results import Result
    from pnpgen.format.schema import json_schema

    described = json_schema()
    finish(Result(), lambda: click.echo(json.dumps(described, indent=2)), more=described)


def _show_checks(result: "CheckResult") -> None:
    from pnpgen.cli.printing import print_table, say
    from pnpgen.diagnostics import plural

    rows = []
    for verdict in result.checks:
        outcome = "ok" if verdict.ok else "FAILS"
        source = ": ".join(filter(None, (verdict.source, verdict.note)))
        name = f"{verdict.variant}: {verdict.name}" if verdict.variant else verdict.name
        rows.append((outcome, name, verdict.expected, verdict.found, source))
    if rows:
        print_table(("", "check", "expected", "found", "source"), rows)
    severities = [found.severity for found in result.diagnostics]
    passed = sum(verdict.ok for verdict in result.checks)
    tallies = ", ".join(plural(severities.count(kind), kind) for kind in ("error", "warning"))
    say(f"{passed} of {plural(len(rows), 'check')} passed; {tallies}.")
