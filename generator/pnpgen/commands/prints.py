"""A job that is ready to be written, with what its manifest has to account for besides."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pnpgen.commands.jobs import Job
from pnpgen.diagnostics import Report
from pnpgen.layout.faces import Face
from pnpgen.options import PrintOptions
from pnpgen.reprint.listing import Change
from pnpgen.reprint.manifest import Printed, RulesRecord
from pnpgen.rulebook.book import SetRules, set_rules

_CHANGING_PIECES = ("ink", "square_tokens", "card_thickness", "sleeves", "sides")  # of the options


class Print(NamedTuple):
    job: Job
    rules: RulesRecord  # of the rulebook that will lie in the box
    kept: Sequence[Printed] = ()  # the pieces of earlier prints that it goes with
    take_out: Mapping[tuple[str, str], int] = {}  # copies of those, by component and item
    changes: Sequence[Change] = ()
    changes_pages: Callable[[], list[Face]] = list  # for playtesters


def first_print(job: Job) -> Print:
    """One that goes with no earlier print."""
    return Print(job, RulesRecord.of(job.game, usual_rules(job).digest if job.book else ""))


def usual_rules(job: Job) -> SetRules:
    """As a print without options sets them."""
    usual = PrintOptions(draft=job.options.draft)
    if any(getattr(job.options, name) != getattr(usual, name) for name in _CHANGING_PIECES):
        job = Job(job.workspace, job.edition.language, usual, Report())
    return set_rules(job.rules, job.tools)
