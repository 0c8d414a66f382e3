"""pnpgen new"""

from pathlib import Path
from typing import Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import Command, reading_options
from pnpgen.locations import TEMPLATES
from pnpgen.shell import pasteable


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
@click.option(
    "--lift-text",
    is_flag=True,
    help="Take the words off finished cards and set them again, so that they can be translated.",
)
@reading_options(without="template")
@reporting
def new(folder: Path, source: str | None, lift_text: bool, **reading: Any) -> None:
    """Start a small working game, or an editable copy of another."""
    from pnpgen.cli.printing import progress_bar, say
    from pnpgen.commands.new import start_game
    from pnpgen.commands.reading import settling
    from pnpgen.diagnostics import plural
    from pnpgen.importers.load import game_file_in

    result = settling(
        source or "",
        lambda choices: start_game(
            folder, source, choices=choices, progress=progress_bar, lift_text=lift_text
        ),
        reading,
    )
    quoted = pasteable(folder)
    main = game_file_in(folder)
    advice = (
        f"Wrote {plural(len(result.files), 'file')}. Edit {main}, and try:\n"
        f"  pnpgen app {quoted}\n  pnpgen build {quoted}"
    )
    if lift_text:
        advice = (
            f"Wrote {plural(len(result.files), 'file')}. Compare the cards with their originals, "
            f"and translate them:\n  pnpgen app {quoted}\n"
            f"Or fill in a catalogue, with your language in place of de:\n"
            f"  pnpgen translate {quoted} de\n  pnpgen build {quoted} --lang de"
        )
    finish(result, lambda: say(advice))
