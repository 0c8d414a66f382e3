"""pnpgen export png, pdf, pod, sheet and tts"""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import (
    Command,
    game_argument,
    lang_option,
    only_option,
    out_option,
    reading_options,
    variant_option,
    where_option,
)

if TYPE_CHECKING:
    from pnpgen.commands.results import FilesResult

_NEXT_STEPS = {
    "pdf": "Each page is one face, in RGB. Ask the shop which bleed and page order it wants.",
    "tts": "Copy the JSON file into Tabletop Simulator's Saves/Saved Objects folder.",
    "quantities": "Upload the pictures as they are: they have the service's size and bleed.",
}


@click.group()
def export() -> None:
    """Write pictures, or files for a print shop, print on demand or an online table."""


def _kind(command: Callable[..., None]) -> click.Command:
    """A subcommand with the flags that all exports take."""
    command = reading_options()(reporting(command))
    narrowing = only_option, where_option, variant_option
    for flag in (*narrowing, out_option, lang_option, game_argument):
        command = flag(command)
    return export.command(cls=Command)(command)


_dpi = click.option("--dpi", type=int, default=300, show_default=True, help="Pixels an inch.")


@_kind
@_dpi
def png(**flags: Any) -> None:
    """A picture of each distinct face, as it looks once it is cut out."""
    _run("png", **flags)


@_kind
@click.option("--bleed", metavar="MM", default="3", show_default=True, help="Around each face.")
@click.option(
    "--order",
    type=click.Choice(["front-back", "back-front", "separate"]),
    default="front-back",
    show_default=True,
    help="Of each piece's pages. `separate` puts the backs in a file of their own.",
)
def pdf(**flags: Any) -> None:
    """A PDF of each component for a print shop: a face a page, with bleed."""
    _run("pdf", **flags)


@_kind
@click.option("--columns", type=int, help="Cells across. [default: what fits 4096 px, up to 10]")
@click.option("--rows", type=int, help="Cells down. [default: what fits 4096 px, up to 7]")
@_dpi
def sheet(**flags: Any) -> None:
    """Faces in grids without gaps, for an online table."""
    _run("sheet", **flags)


@_kind
@click.option(
    "--base-url",
    metavar="URL",
    help="Where you will put the pictures on the web. Without it, only you can see them.",
)
def tts(**flags: Any) -> None:
    """The whole game as a saved object for Tabletop Simulator."""
    _run("tts", **flags)


@_kind
@click.option(
    "--service",
    type=click.Choice(["thegamecrafter", "makeplayingcards"]),
    default="thegamecrafter",
    show_default=True,
    help="Whose sizes and bleed to use.",
)
def pod(**flags: Any) -> None:
    """Cards, tiles and chits for a print-on-demand service, with what to order."""
    _run("pod", **flags)


def _run(kind: str, game: str, **flags: Any) -> None:
    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands import api

    result = api.export(kind, game, progress=progress_bar, **flags)
    finish(result, lambda: _summary(result, flags.get("base_url")))


def _summary(result: "FilesResult", base_url: str | None) -> None:
    from pnpgen.cli.printing import say
    from pnpgen.diagnostics import plural

    if not result.ok:
        click.echo("Nothing was written.", err=True)
    for game, language in dict.fromkeys((file.game, file.language) for file in result.files):
        files = [file for file in result.files if file.language == language]
        pictures = [file.path for file in files if file.role == "image"]
        size = plural(len(pictures), "picture") if pictures else plural(len(files), "file")
        say(f"{game} ({language}): {size}")
        if pictures:
            say(f"  {'pictures':<11} {pictures[0].parent}")
        for file in files:
            if file.role != "image":
                say(f"  {file.role:<11} {file.path}")
        for (component, product), copies in _orders(result, language).items():
            say(f"  {'order':<11} {component}: {copies} as {product}")
    for role in _NEXT_STEPS.keys() & {file.role for file in result.files}:
        say(f"\n{_NEXT_STEPS[role]}")
        if base_url:
            say(f"Put the pictures at {base_url}")
        elif role == "tts":
            say("Only this computer can see the pictures; to play with others, use --base-url.")


def _orders(result: "FilesResult", language: str) -> Counter[tuple[str, str]]:
    """How many pieces each component has, and which product they are."""
    orders: Counter[tuple[str, str]] = Counter()
    for piece in getattr(result, "pieces", ()):
        if "product" in piece and piece["language"] == language:
            orders[piece["component"], piece["product"]] += piece["count"]
    return orders
