"""pnpgen translate"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import Command, out_option, reading_options
from pnpgen.shell import pasteable

if TYPE_CHECKING:
    from pnpgen.commands.results import FilesResult
    from pnpgen.commands.translate import TranslateResult
    from pnpgen.commands.translation_progress import Tally

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(cls=Command)
@click.argument("game", required=False, metavar="GAME")
@click.argument("lang", required=False)
@click.option("--export", "export_to", type=_FILE, help="Also write it as an .xlsx or .csv file.")
@click.option("--import", "import_from", type=_FILE, help="Take the translations from that file.")
@click.option("--proof", is_flag=True, help="Write a PDF of each piece beside its translation.")
@click.option("--translator", metavar="NAME", help="Name the translator in the catalogue.")
@click.option(
    "--template",
    is_flag=False,
    flag_value="",
    metavar="[NAME]",
    help="Write locales/GAME.pot instead; name no LANG. Or with NAME, the look of a table's cards.",
)
@out_option
@reading_options(without="template")
@reporting
def translate(
    game: str | None,
    lang: str | None,
    export_to: Path | None,
    import_from: Path | None,
    proof: bool,
    translator: str | None,
    template: str | None,
    out: str,
    **reading: Any,
) -> None:
    """Make or update the catalogue locales/LANG.po."""
    from pnpgen.cli.printing import progress_bar
    from pnpgen.commands import api
    from pnpgen.commands.translate import TranslateRequest, translate_game, write_template

    if template and game is None:  # as in `translate --template GAME`
        game, template = template, ""
    if game is None:
        raise click.UsageError("name a GAME")
    if template == "" and (lang or export_to or import_from or proof or translator):
        raise click.UsageError("--template is for all languages: give it only GAME")
    if template != "" and lang is None:
        raise click.UsageError("name a language, such as hu or pt_BR, or give --template")
    loaded = api.load(game, progress=progress_bar, template=template or None, **reading)
    if lang is None:
        written = write_template(loaded, progress_bar)
        finish(written, lambda: _list_files(written))
    request = TranslateRequest(
        lang, export_to, import_from, Path(out) if proof else None, translator
    )
    result = translate_game(loaded, request, progress_bar)
    finish(result, lambda: _summary(result, game))


def _summary(result: "TranslateResult", game: str) -> None:
    from pnpgen.cli.printing import print_table, say
    from pnpgen.diagnostics import plural

    if not result.ok:
        click.echo("Mend the game first; the catalogue is as it was.", err=True)
        return
    if taken := result.imported:
        say(
            f"Imported: {plural(taken.changed, 'row')} changed, {taken.unchanged} unchanged, "
            f"{plural(taken.conflicts, 'conflict')}.\n"
        )
    heads = ("messages", "translated", "need work", "missing", "done")
    rows = [(*tally, _done(tally, tally.part in result.blocked)) for tally in result.progress]
    print_table(("part", *heads), rows, heads)
    say()
    _list_files(result)
    whole = result.progress[-1]
    if left := whole.fuzzy + whole.missing:
        say(f"\n{plural(left, 'message')} to go. Use Poedit or any editor, or --export F.xlsx.")
    elif result.blocked:
        say("\nAll is translated, but the problems above stop a build.")
    else:
        command = pasteable("pnpgen", "build", game, "--lang", result.language)
        say(f"\nAll is translated. Print it with: {command}")


def _done(tally: "Tally", is_blocked: bool) -> str:
    percent = 100 * tally.translated // max(tally.messages, 1)
    return "blocked" if is_blocked and percent == 100 else f"{percent}%"


def _list_files(result: "FilesResult") -> None:
    from pnpgen.cli.printing import say

    for file in result.files:
        say(f"{file.role:<12}{file.path}")
