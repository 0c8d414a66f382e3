"""pnpgen build"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from pnpgen.cli.ending import finish, reporting, tell
from pnpgen.cli.flags import (
    Command,
    lang_option,
    only_option,
    out_option,
    reading_options,
    variant_option,
    where_option,
)

if TYPE_CHECKING:
    from pnpgen.commands.results import BuildResult, Printout
    from pnpgen.diagnostics import Diagnostic


@click.command(cls=Command)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@lang_option
@click.option(
    "--paper",
    metavar="NAME|WxH",
    help="a4, letter, a3, legal, a4-landscape, or WxH in mm. [default: a4]",
)
@out_option
@click.option(
    "--sides",
    type=click.Choice(["duplex", "manual", "fold", "fronts"]),
    help="How the backs get behind the fronts. [default: duplex]",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help="The edge that a sheet turns over. [default: long]",
)
@click.option("--reverse-backs", is_flag=True, help="With --sides manual: the last back first.")
@click.option("--offset", metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option("--skew", type=float, metavar="DEGREES", help="Turn the backs clockwise.")
@click.option(
    "--printer", metavar="NAME", help="A stored printer, or `none`. [default: the last calibrated]"
)
@click.option("--bleed", metavar="MM", help="The bleed of every piece.")
@click.option(
    "--margin", metavar="MM|T,R,B,L", help="What the printer cannot print. [default: 6.35]"
)
@click.option(
    "--ink", type=click.Choice(["full", "low"]), help="`low` prints pale fills with outlines."
)
@click.option(
    "--cut-lines",
    type=click.Choice(["marks", "full"]),
    help="`full` draws a hairline along every cut, for scissors. [default: marks]",
)
@click.option("--square-tokens", is_flag=True, help="Cut tokens as squares, which is quicker.")
@click.option(
    "--card-thickness", metavar="MM", help="Of one card, to size a box. [default: 0.32; fold: 0.45]"
)
@click.option("--sleeves", is_flag=True, help="Size the box for cards in sleeves.")
@click.option("--test-sheet", is_flag=True, help="Just the first sheet that has backs, to try.")
@variant_option
@where_option
@only_option
@click.option(
    "--changed-since", metavar="MANIFEST", help="Just what differs from that earlier build."
)
@click.option("--cut-files", is_flag=True, help="Also write each sheet's cuts as SVG and DXF.")
@click.option(
    "--cutter",
    type=click.Choice(["silhouette"]),
    help="Print that machine's registration marks, and write the cut files.",
)
@click.option(
    "--draft", is_flag=True, help="Write in spite of errors, with each marked on its piece."
)
@click.option("--watch", is_flag=True, help="Build again after each edit, until Ctrl-C.")
@reading_options()
@reporting
def build(games: tuple[str, ...], printer: str | None, watch: bool, **flags: Any) -> None:
    """Write the sheets, the manifest and the rulebook.

    With no GAME: the game in this folder, else every bundled game in every language.
    """
    from dataclasses import replace

    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands import api
    from pnpgen.commands.printers import with_printer
    from pnpgen.importers.load import bundled_games, game_file_in

    given = {name: value for name, value in flags.items() if value is not None}
    given, notes = with_printer(printer, given)
    if not games and game_file_in(Path()):
        games = (".",)
    elif not games and watch:
        raise click.UsageError("there is no game.yaml in this folder; name the GAME to --watch")
    elif not games:
        games = tuple(bundled_games())
        given.setdefault("lang", "all")
    if watch:
        _watch(games, notes, progress=progress_bar, **given)
    result = api.build(games, progress=progress_bar, **given)
    result = replace(result, diagnostics=(*notes, *result.diagnostics))
    finish(result, lambda: _summary(result, set()))


def _watch(games: Sequence[str], notes: "Sequence[Diagnostic]", **flags: Any) -> NoReturn:
    import time
    from contextlib import suppress
    from dataclasses import replace
    from functools import partial

    from pnpgen.commands.watch import Watch

    advised: set[Sequence[str]] = set()
    with suppress(KeyboardInterrupt):
        for result in Watch(games, **flags):
            result = replace(result, diagnostics=(*notes, *result.diagnostics))
            tell(result, partial(_summary, result, advised))
            click.echo(f"\n{time.strftime('%X')} Waiting for an edit; Ctrl-C ends.\n", err=True)
    raise click.exceptions.Exit


def _summary(result: "BuildResult", advised: set[Sequence[str]]) -> None:
    """`advised` has the advice that was given before, which is not repeated."""
    from pnpgen.cli.printing import say
    from pnpgen.diagnostics import plural

    if not result.ok and not result.files:
        draft_helps = any(
            found.piece or found.code == "check-failed" for found in result.diagnostics
        )
        advice = " --draft prints in spite of errors." if draft_helps else ""
        click.echo(f"Nothing was written.{advice}", err=True)
    for printout in result.printouts:
        files = [
            file
            for file in result.files
            if file.language == printout.language and file.path.is_relative_to(printout.folder)
        ]
        cuts = [file.path for file in files if file.role in ("cuts", "dxf")]
        no_sheets = "only the rulebook" if files else "nothing to print"
        no_sheets = "no new pieces" if printout.changes else no_sheets
        size = plural(printout.sheets, "sheet") if printout.sheets else no_sheets
        say(f"{printout.game} ({printout.language}): {size}")
        for file in files:
            if file.role not in ("cuts", "dxf"):
                say(f"  {file.role:<9} {file.path}")
        if cuts:
            say(f"  {'cuts':<9} {cuts[0].parent} ({plural(len(cuts), 'file')})")
        for change in printout.changes:
            steps = ("take out", change.take_out), ("put in", change.put_in)
            told = ", ".join(f"{step} {copies}" for step, copies in steps if copies)
            fields = ", ".join(change.fields) if change.change == "changed" else ""
            say(f"  {change.change:<9} {change.name}{fields and f' ({fields})'}: {told}")
    _advise([one for one in result.printouts if one.sheets and one.settings not in advised])
    advised.update(printout.settings for printout in result.printouts)


def _advise(printouts: "list[Printout]") -> None:
    """In the build's language, if it has just one."""
    from pnpgen.cli.printing import say
    from pnpgen.commands.advice import plain_phrase
    from pnpgen.translate.phrases import Phrase

    languages = {printout.language for printout in printouts}
    language = min(languages) if len(languages) == 1 else None
    for advice in dict.fromkeys(p.advice if language else p.settings for p in printouts):
        say(f"\n{plain_phrase(Phrase.DIALOG, language or 'en')}")
        for sentence in advice:
            say(f"  {sentence}")
