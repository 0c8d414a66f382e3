"""pnpgen new"""

from pathlib import Path
from typing import Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import Command, reading_options
from pnpgen.cli.shell import pasteable
from pnpgen.locations import TEMPLATES


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="GAME",
    help="A game, a table, pictures, a PDF or a Google Sheet's address.",
)
@click.option(
    "--template",
    metavar="NAME",
    help=f"The kind of game, or the look of a table's cards: {', '.join(TEMPLATES)}.",
)
@reading_options(without="template")
@reporting
def new(folder: Path, source: str | None, **reading: Any) -> None:
    """Start a small working game, or an editable copy of another."""
    from pnpgen.cli.printing import plural, progress_bar, say
    from pnpgen.commands.new import start_game
    from pnpgen.commands.reading import settling
    from pnpgen.importers.load import game_file_in

    result = settling(
        source or "",
        lambda choices: start_game(folder, source, choices=choices, progress=progress_bar),
        reading,
    )
    quoted = pasteable(folder)
    main = game_file_in(folder)
    advice = (
        f"Wrote {plural(len(result.files), 'file')}. Edit {main}, and try:\n"
        f"  pnpgen app {quoted}\n  pnpgen build {quoted}"
    )
    finish(result, lambda: say(advice))
