"""pnpgen calibrate"""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import out_option

if TYPE_CHECKING:
    from pnpgen.commands.printers import Printers


class Words(StrEnum):
    RULER = "Measure the long line."
    MARGIN = "At each edge, find the smallest number whose box is whole."
    FLIP = "Hold the sheet against the light. Which word shines through the frame?"
    STAIRS = "On each stair, which dash lies on the line?"
    RANGE = "Type a number from $least to $most here."


@click.command()
@click.option("--paper", metavar="NAME|WxH", help="The paper in the printer. [default: a4]")
@click.option(
    "--lang", default="en", metavar="CODE", help="Of the sheet and its steps. [default: en]"
)
@out_option
@click.option("--name", metavar="NAME", help="Store the readings under this name; asks for them.")
@click.option("--ruler", type=float, metavar="MM", help="Step 1: the length of the line.")
@click.option("--margin", metavar="MM|T,R,B,L", help="Step 2: the smallest whole boxes.")
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    help="Step 3: the word in the frame.",
)
@click.option("--stairs", metavar="A,B,C", help="Step 4: the dashes that lie on the line.")
@click.option("--offset", metavar="X,Y", help="Or, if you know it: move the backs right and down.")
@click.option("--skew", type=float, metavar="DEGREES", help="And turn them clockwise.")
@click.option("--list", "show", is_flag=True, help="Show the stored printers.")
@click.option("--forget", metavar="NAME", help="Remove a stored printer.")
@reporting
def calibrate(
    paper: str | None,
    lang: str,
    out: str,
    name: str | None,
    show: bool,
    forget: str | None,
    **flags: Any,
) -> None:
    """Write the printer test sheet, or store what you read off it."""
    lang = _spoken(lang)
    readings = {key: value for key, value in flags.items() if value is not None}
    if not (name or readings or show or forget):
        _write_sheet(paper or "a4", lang, Path(out))
        return
    from pnpgen.commands.printers import (
        NO_PRINTER,
        Printer,
        Printers,
        measured,
        read_printers,
        write_printers,
    )
    from pnpgen.commands.results import Result
    from pnpgen.files.names import readable

    printers = read_printers()
    if forget:
        printers.find(forget)
        printers = printers.without(forget)
    if name == NO_PRINTER:
        raise click.UsageError(f"'{NO_PRINTER}' stands for no printer; choose another name")
    if name or readings:
        name = readable(name or printers.default or "default")
        earlier = printers.named.get(name, Printer())
        printer = measured(earlier._replace(paper=paper or earlier.paper), readings or _asked(lang))
        printers = Printers(printers.named | {name: printer}, name)
    if name or forget:
        write_printers(printers)
    finish(Result(), lambda: _list(printers), more=printers.to_json())


def _spoken(code: str) -> str:
    from pnpgen.diagnostics import suggestion
    from pnpgen.languages import base_language
    from pnpgen.translate.catalogue import page_words

    if base_language(code) not in (known := ["en", *page_words()]):
        raise click.UsageError(f"there is no test sheet in '{code}'; {suggestion(code, known)}")
    return base_language(code)


def _write_sheet(paper_name: str, language: str, out: Path) -> None:
    from pnpgen.cli.printing import say
    from pnpgen.commands.printers import calibration_pdf
    from pnpgen.commands.results import File, FilesResult
    from pnpgen.files.saving import save

    name, data = calibration_pdf(paper_name, language, is_for_page=False)
    save([(path := out / name, data)])
    advice = f"Print {path} on both sides of one sheet, at actual size (100%). It tells the rest."
    finish(FilesResult(files=(File(path, "sheets", "", language),)), lambda: say(advice))


def _asked(language: str) -> dict[str, Any]:
    """In the words of the page's dialog."""
    from pnpgen.commands.printers import require_true_scale, typed_number
    from pnpgen.impose.calibration import REACH, RULER
    from pnpgen.translate.sentences import Sentence

    def said(english: str, **values: object) -> str:
        return Sentence(english, values).said(language)

    def numbers(labels: Sequence[str], least: float, most: float, usual: float) -> list[float]:
        def parse(text: str) -> float:
            try:
                return typed_number(text, least, most)
            except ValueError:
                raise click.UsageError(said(Words.RANGE, least=least, most=most)) from None

        return [click.prompt(f"   {one}", str(usual), value_proc=parse, err=True) for one in labels]

    click.echo(f"1. {said(Words.RULER)}", err=True)
    require_true_scale(*numbers(["mm"], 1, 1000, RULER))
    click.echo(f"2. {said(Words.MARGIN)}", err=True)
    margin = numbers([said(edge) for edge in ("Top", "Right", "Bottom", "Left")], 0, 30, 6)
    flips = {said(flip.upper()): flip for flip in ("long", "short")}
    words = click.Choice(list(flips), case_sensitive=False)
    word = click.prompt(f"3. {said(Words.FLIP)}", said("LONG"), type=words, err=True)
    click.echo(f"4. {said(Words.STAIRS)}", err=True)
    stairs = numbers("ABC", -int(REACH), int(REACH), 0)
    return {"margin": margin, "flip": flips[word], "stairs": stairs}


def _list(printers: "Printers") -> None:
    from pnpgen.cli.printing import say
    from pnpgen.commands.printers import printers_file

    for name, printer in printers.named.items():
        remark = " (used by build)" if name == printers.default else ""
        say(f"{name}{remark}: {printer}")
    say(f"Stored in {printers_file()}" if printers.named else "No printer is stored.")
