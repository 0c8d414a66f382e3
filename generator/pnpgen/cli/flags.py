"""The arguments and flags that several commands take."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from pnpgen.importers.choices import FLAGS, flag_of

if TYPE_CHECKING:
    from pnpgen.content.model import Game
    from pnpgen.importers.choices import ReadingFlags

game_argument = click.argument("game")
lang_option = click.option(
    "--lang", metavar="CODE", help="A language, `all` or `pseudo`. [default: the game's own]"
)
out_option = click.option(
    "--out", metavar="DIR", default="output", show_default=True, help="Where to write."
)
only_option = click.option(
    "--only",
    multiple=True,
    metavar="COMPONENT[/ITEM[:COPIES]]",
    help="Just these pieces. May be given more than once.",
)
variant_option = click.option("--variant", metavar="NAME", help="One of the game's variants.")
where_option = click.option(
    "--where",
    multiple=True,
    metavar="FIELD=VALUE",
    help="Just these items. Also <=, >=, != and A,B. May be given more than once.",
)


def reading_options(*, without: str = "") -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds the flags for a source with no game.yaml. The command gets them as one `reading`."""
    flags = {name: flag for name, flag in FLAGS.items() if name != without}

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gathering(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in flags}
            command(reading={name: value for name, value in given.items() if value}, **arguments)

        decorated: Callable[..., None] = gathering
        for name, flag in reversed(flags.items()):
            decorated = click.option(
                flag_of(name),
                metavar=flag.metavar,
                is_flag=not flag.metavar,
                multiple=flag.repeats,
                help=flag.meaning,
            )(decorated)
        return decorated

    return decorate


def open_game(game: str, reading: "ReadingFlags") -> "Game | str":
    """What to hand to the library: the name, or with flags for reading it, the game they give."""
    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands.reading import read_game

    if not reading:
        return game
    loaded = read_game(game, progress=progress_bar, **reading)
    require_bare(loaded, reading)
    return loaded


def require_bare(game: "Game", reading: "ReadingFlags") -> None:
    if reading.keys() - {"guess"} and not game.bare:
        raise click.UsageError("--count-column and --sheet are for a bare table")
