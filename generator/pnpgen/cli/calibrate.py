"""pnpgen calibrate"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnpgen.cli.ending import finish, reporting
from pnpgen.cli.flags import out_option

if TYPE_CHECKING:
    from pnpgen.commands.printers import Printers


@click.command()
@click.option("--paper", metavar="NAME|WxH", help="The paper in the printer. [default: a4]")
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
    paper: str | None, out: str, name: str | None, show: bool, forget: str | None, **flags: Any
) -> None:
    """Write the printer test sheet, or store what you read off it."""
    readings = {key: value for key, value in flags.items() if value is not None}
    if not (name or readings or show or forget):
        _write_sheet(paper or "a4", Path(out))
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
        rest = {key: printer for key, printer in printers.named.items() if key != forget}
        printers = Printers(rest, "" if printers.default == forget else printers.default)
    if name == NO_PRINTER:
        raise click.UsageError(f"'{NO_PRINTER}' stands for no printer; choose another name")
    if name or readings:
        name = readable(name or printers.default or "default")
        earlier = printers.named.get(name, Printer())
        printer = measured(earlier._replace(paper=paper or earlier.paper), readings or _asked())
        printers = Printers(printers.named | {name: printer}, name)
    if name or forget:
        write_printers(printers)
    finish(Result(), lambda: _list(printers), more=printers.to_json())


def _write_sheet(paper_name: str, out: Path) -> None:
    from pnpgen.cli.printing import say
    from pnpgen.commands.printers import calibration_pdf
    from pnpgen.commands.results import File, FilesResult
    from pnpgen.files.saving import save

    name, data = calibration_pdf(paper_name)
    save([(path := out / name, data)])
    advice = f"Print {path} on both sides of one sheet, at actual size (100%). It tells the rest."
    finish(FilesResult(files=(File(path, "sheets", "", "en"),)), lambda: say(advice))


def _asked() -> dict[str, Any]:
    from pnpgen.commands.printers import require_true_scale
    from pnpgen.impose.calibration import REACH, RULER

    def number(question: str, least: float, most: float, default: float) -> float:
        def parse(text: str) -> float:
            typed = str(text).replace(",", ".").replace("−", "-")
            return float(click.FloatRange(least, most)(typed))

        return float(click.prompt(question, str(default), value_proc=parse, err=True))

    ruler = number("1. The line's length in mm", 1, 1000, RULER)
    require_true_scale(ruler)
    edges = ("top", "right", "bottom", "left")
    margin = [number(f"2. The smallest whole box at the {edge}", 0, 30, 6) for edge in edges]
    words = click.Choice(["long", "short"], case_sensitive=False)
    flip = click.prompt("3. The word in the frame", "long", type=words, err=True)
    stairs = [number(f"4. The dash on the line, on {stair}", -REACH, REACH, 0) for stair in "ABC"]
    return {"margin": margin, "flip": flip, "stairs": stairs}


def _list(printers: "Printers") -> None:
    from pnpgen.cli.printing import say
    from pnpgen.commands.printers import printers_file

    for name, printer in printers.named.items():
        remark = " (used by build)" if name == printers.default else ""
        say(f"{name}{remark}: {printer}")
    say(f"Stored in {printers_file()}" if printers.named else "No printer is stored.")
