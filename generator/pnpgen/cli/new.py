"""pnpgen new"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import reading_options
from pnpgen.locations import TEMPLATES
from pnpgen.options import require_choice

if TYPE_CHECKING:
    from pnpgen.importers.choices import ReadingFlags


@click.command()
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
    help="The kind of game to start; starter by default.",
)
@reading_options(without="template")
@reporting
def new(
    folder: Path,
    source: str | None,
    template: str | None,
    reading: "ReadingFlags",
) -> None:
    """Start a small working game, or an editable copy of another."""
    from pnpgen.cli.printing import plural, progress_bar, say
    from pnpgen.commands.new import start_game
    from pnpgen.importers.choices import parse_reading
    from pnpgen.importers.load import game_file_in

    if not source and template:
        require_choice("template", template, TEMPLATES)
    result = start_game(
        folder,
        source,
        template=template or TEMPLATES[0],
        choices=parse_reading({**reading, "template": source and template}),
        progress=progress_bar,
    )
    quoted = f'"{folder}"' if " " in str(folder) else folder
    main = game_file_in(folder)
    advice = (
        f"Wrote {plural(len(result.files), 'file')}. Edit {main}, and try:\n"
        f"  pnpgen app {quoted}\n  pnpgen build {quoted}"
    )
    finish(result, lambda: say(advice))
