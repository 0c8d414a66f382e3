"""pnpgen pull"""

from typing import TYPE_CHECKING

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import game_argument

if TYPE_CHECKING:
    from pnpgen.commands.pull import PullResult


@click.command()
@game_argument
@reporting
def pull(game: str) -> None:
    """Fetch the game's Google Sheets again, and say what has changed."""
    from pnpgen.commands.pull import pull_game

    result = pull_game(game)
    finish(result, lambda: _summary(result))


def _summary(result: "PullResult") -> None:
    from pnpgen.cli.printing import say

    for change in result.changes:
        earlier = f", from {change.before}" if change.before != change.after else ""
        say(f"{change.component}: {change.after} pieces{earlier}")
        for name in change.added:
            say(f"  added    {name}")
        for name in change.removed:
            say(f"  removed  {name}")
        for name, fields in change.changed.items():
            say(f"  changed  {name}: {', '.join(fields)}")
    for file in result.files:
        say(f"Wrote {file.path}" + ("" if result.changes else "; no item has changed"))
    if not result.files:
        say("Nothing has changed.")
