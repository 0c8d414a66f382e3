"""pnpgen count and odds"""

from typing import Any

import click

from pnpgen.cli.ending import finish, reporting, wants_json
from pnpgen.cli.flags import Command, game_argument, reading_options, variant_option, where_option

_csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print a table for a spreadsheet.")


@click.command(cls=Command)
@game_argument
@click.option(
    "--by",
    metavar="FIELD",
    multiple=True,
    help="Count the copies for each value of this field. Twice gives a cross table.",
)
@click.option("--sum", metavar="FIELD", multiple=True, help="Its sum, mean, least and most.")
@variant_option
@where_option
@_csv_option
@reading_options()
@reporting
def count(game: str, as_csv: bool, **flags: Any) -> None:
    """Show what is in the box, with shares."""
    from pnpgen.cli.figure_tables import print_csv, show_counts
    from pnpgen.commands import api

    _require_one_form(as_csv)
    result = api.count(game, **flags)
    finish(result, lambda: print_csv(result.to_csv()) if as_csv else show_counts(result))


@click.command(cls=Command)
@game_argument
@click.option("--of", metavar="COMPONENT", multiple=True, help="What is shuffled and drawn from.")
@where_option
@click.option("--draw", metavar="N", type=int, required=True, help="The copies drawn.")
@variant_option
@_csv_option
@reading_options()
@reporting
def odds(game: str, as_csv: bool, **flags: Any) -> None:
    """Show the exact odds of drawing the items that --where picks."""
    from pnpgen.cli.figure_tables import print_csv, show_odds
    from pnpgen.commands import api

    _require_one_form(as_csv)
    result = api.odds(game, **flags)
    finish(result, lambda: print_csv(result.to_csv()) if as_csv else show_odds(result))


def _require_one_form(as_csv: bool) -> None:
    if as_csv and wants_json():
        raise click.UsageError("give either --csv or --json")
