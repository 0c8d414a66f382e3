"""The command line: parse, call the library, print.

Commands import the library inside their bodies, so that `--help` is instant.
"""

import atexit
import gc
import io
import sys

import click

from pnpgen import __version__
from pnpgen.cli.build import build
from pnpgen.cli.calibrate import calibrate
from pnpgen.cli.export import export
from pnpgen.cli.inspect import check, count, games, schema
from pnpgen.cli.new import new
from pnpgen.cli.preview import preview
from pnpgen.cli.translate import translate


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="pnpgen")
def pnpgen() -> None:
    """Print-and-play games from YAML and spreadsheets.

    GAME is a bundled game's name, a folder, a YAML file or a bare table (CSV, XLSX, ODS).
    """


for command in (games, build, check, count, translate, calibrate, export, new, preview, schema):
    pnpgen.add_command(command)


def main() -> None:
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()  # if closed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack some of a game's letters
            stream.reconfigure(errors="backslashreplace")
    # A command makes millions of small values and drops few cycles, so collecting them, on the way
    # or at the end, only costs time. The preview is the one that runs for long.
    if sys.argv[1:2] == ["preview"]:
        gc.set_threshold(200_000, 20, 100)
    else:
        gc.disable()
    atexit.register(gc.freeze)
    pnpgen(prog_name="pnpgen")
