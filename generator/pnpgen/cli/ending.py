"""What all commands share: their flags, how they end, and that none ends in a traceback."""

import functools
import json
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from pnpgen.cli.interruptions import INTERRUPTED, is_interruption

if TYPE_CHECKING:
    from pnpgen.commands.results import Result
    from pnpgen.content.model import Game
    from pnpgen.importers.choices import Reading

Command = TypeVar("Command", bound=Callable[..., Any])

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
            decorated = click.option(flag, metavar=metavar, multiple=multiple, help=meaning)(
                decorated
            )
        return decorated

    return decorate


def reporting(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--json`, which `finish` reads, and turns every exception into a message."""

    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    @functools.wraps(command)
    def guarded(*, as_json: bool, **arguments: Any) -> None:
        click.get_current_context().meta["json"] = as_json
        guard(lambda: command(**arguments))

    return guarded


def guard(work: Callable[[], None]) -> None:
    from pnpgen.commands.results import Result
    from pnpgen.diagnostics import ContentError, Diagnostic, Failure, Place
    from pnpgen.options import OptionError

    try:
        work()
    except OptionError as error:
        raise click.UsageError(str(error)) from None
    except ContentError as error:
        finish(Result(diagnostics=error.diagnostics))
    except Failure as failure:
        finish(Result(diagnostics=(failure.diagnostic,)))
    except (click.ClickException, click.exceptions.Exit):
        raise
    except (Exception, KeyboardInterrupt) as error:
        if isinstance(error, click.Abort) or is_interruption(error):
            stopped = Diagnostic("error", "interrupted", "stopped; nothing is left half written")
            finish(Result(diagnostics=(stopped,)), status=INTERRUPTED)
        if isinstance(error, OSError):
            place = Place(str(error.filename or ""))
            finish(Result(diagnostics=(Diagnostic("error", "system", str(error.strerror), place),)))
        if os.environ.get("PNPGEN_DEBUG"):
            raise
        hint = "this is a fault in pnpgen; PNPGEN_DEBUG=1 shows where"
        fault = Diagnostic("error", "internal", f"{type(error).__name__}: {error}", hint=hint)
        finish(Result(diagnostics=(fault,)))


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def open_game(game: str, reading: "Reading") -> "Game | str":
    """What to hand to the library: the name, or with flags for reading it, the game they give."""
    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands.reading import read_game

    if not reading:
        return game
    loaded = read_game(game, progress=progress_bar, **reading)
    require_bare(loaded, reading)
    return loaded


def require_bare(game: "Game", reading: "Reading") -> None:
    if reading and not game.bare:
        raise click.UsageError("--count-column and --sheet are for a bare table")


def finish(
    result: "Result",
    show: Callable[[], None] | None = None,
    *,
    more: dict[str, object] | None = None,
    status: int | None = None,
) -> NoReturn:
    """Diagnostics go to standard error. Then the JSON, with `more` in it, or what `show` prints."""
    from pnpgen.cli.printing import print_diagnostics

    print_diagnostics(result.diagnostics)
    if wants_json():
        click.echo(json.dumps((more or {}) | result.to_json()))
    elif show:
        show()
    raise click.exceptions.Exit(status or (0 if result.ok else 1))
