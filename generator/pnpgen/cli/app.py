"""pnpgen app, and pnpgen preview"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from pnpgen.cli.ending import guard
from pnpgen.cli.flags import Command, reading_options

if TYPE_CHECKING:
    from pnpgen.app.shelf import Shelf


def _serving_options(command: Callable[..., None]) -> Callable[..., None]:
    any_port = "[default: 8765, or the next free one]"
    own_language = "The language to start in. [default: the game's own]"
    for option in (
        reading_options(),
        click.option(
            "--paper", metavar="NAME|WxH", default="a4", show_default=True, help="Of the sheets."
        ),
        click.option("--lang", metavar="CODE", help=own_language),
        click.option("--no-open", is_flag=True, help="Do not open the browser."),
        click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=any_port),
    ):
        command = option(command)
    return command


@click.command(cls=Command)
@click.argument("game", required=False)
@_serving_options
def app(**flags: Any) -> None:
    """Print, translate and design in the browser."""
    guard(partial(_until_interrupted, can_write=True, **flags))


@click.command(cls=Command)
@click.argument("game", required=False)
@_serving_options
def preview(**flags: Any) -> None:
    """The app, without the power to write."""
    guard(partial(_until_interrupted, can_write=False, **flags))


def _until_interrupted(**flags: Any) -> None:
    with suppress(KeyboardInterrupt):  # which is how it is meant to end
        _serve(**flags)


def _serve(
    game: str | None,
    can_write: bool,
    port: int | None,
    no_open: bool,
    lang: str | None,
    paper: str,
    **reading: Any,
) -> None:
    import secrets
    from pathlib import Path

    from pnpgen.app.requests import App
    from pnpgen.app.running import run, started_thumbnails
    from pnpgen.app.shelf import Shelf
    from pnpgen.commands.arguments import parse_paper
    from pnpgen.importers.choices import parse_reading
    from pnpgen.importers.load import kind_at, locate
    from pnpgen.options import PrintOptions

    if game is None and (lang or reading):
        raise click.UsageError("these flags are about a game: name one")
    options = PrintOptions(paper=parse_paper(paper))
    if path := None if game is None else locate(game):
        parse_reading(reading).require_suited_to(kind_at(path))
    shelf = Shelf(Path.cwd(), path, reading)
    language = _first_language(shelf, lang) if shelf.first and lang else ""
    is_usual = click.get_current_context().get_parameter_source("paper") is ParameterSource.DEFAULT
    asked_paper = "" if is_usual else options.paper.name
    token = secrets.token_urlsafe(24)
    with started_thumbnails() as thumbnails:
        served = App(shelf, token, thumbnails, can_write, options, language, asked_paper)
        run(served, port, partial(_announce, can_write, no_open))


def _first_language(shelf: "Shelf", lang: str) -> str:
    """A wrong language ends it here, but a broken game or a doubt is for the page."""
    from pnpgen.commands.arguments import languages_of
    from pnpgen.commands.jobs import require_language
    from pnpgen.diagnostics import ContentError

    live = shelf.open(shelf.first).live
    with live.held(), suppress(ContentError):
        lang = languages_of(live.game, lang)[0]
        require_language(live.game, lang)
    return lang


def _announce(can_write: bool, no_open: bool, url: str) -> None:
    import webbrowser
    from threading import Thread

    click.echo(f"The {'app' if can_write else 'preview'} is at {url}")
    click.echo("Leave this running while you use it. Press Ctrl-C to stop.", err=True)
    if not no_open:  # some browsers do not return until they are closed
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
