"""The arguments and flags that several commands take."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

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


_READING = {
    "count_column": ("NAME", "A bare table's quantity column, or `none`."),
    "sheet": ("NAME|all", "The sheet of a bare workbook. May be given more than once."),
    "size": ("NAME|WxH", "The cut size of a table's, a folder's or a PDF's cards."),
    "back": ("FILE", "One back for all cards of a table or a folder."),
    "pictures": ("DIR", "Where a table's pictures are."),
    "art_bleed": ("MM", "The bleed that the pictures or pages have already."),
}
_GRID = {
    "grid": ("COLUMNSxROWS", "The cards on each page of a PDF."),
    "origin": ("X,Y", "The top left corner of the grid, in mm. [default: centred]"),
    "gap": ("X,Y", "The room between cards, in mm."),
    "pages": ("2-9", "The pages of the PDF that hold cards."),
    "backs": ("none|duplex|last|fold", "Where the PDF has the backs."),
}


def reading_options(*, grid: bool = False) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds the flags for a source with no game.yaml. The command gets them as one `reading`."""
    flags = _READING | _GRID if grid else _READING

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gathering(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in flags}
            command(reading={k: v for k, v in given.items() if v not in (None, ())}, **arguments)

        decorated: Callable[..., None] = gathering
        for name, (metavar, meaning) in reversed(flags.items()):
            flag, multiple = f"--{name.replace('_', '-')}", name == "sheet"
            option = click.option(flag, metavar=metavar, multiple=multiple, help=meaning)
            decorated = option(decorated)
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
    if reading and not game.bare:
        raise click.UsageError("--count-column and --sheet are for a bare table")
