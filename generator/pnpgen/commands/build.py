"""Builds games: prepares each language, and writes once all is known to be well."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pnpgen.commands.arguments import languages_of
from pnpgen.commands.build_files import USUAL_ROLES, files_of, printout_of, stem_of, suffixes
from pnpgen.commands.jobs import Job
from pnpgen.commands.output import OutputFolder, source_of, write_output
from pnpgen.commands.prints import Print, first_print
from pnpgen.commands.results import BuildResult, File
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import Failure, Report
from pnpgen.impose.registration import cutter_settings
from pnpgen.options import OptionError, PrintOptions
from pnpgen.progress import Progress
from pnpgen.reprint.history import replaced_manifest


class BuildRequest(NamedTuple):
    options: PrintOptions
    lang: str | None
    out: Path
    only: Sequence[str]
    changed_since: Path | None
    cut_files: bool


def build_all(
    workspaces: Sequence[Workspace], request: BuildRequest, report: Report, progress: Progress
) -> BuildResult:
    games = [workspace.game for workspace in workspaces]
    if len({(source_of(game), game.name) for game in games}) < len(games):
        raise OptionError("one of these games is named twice, and would write the same files")
    prints = list(_prints(workspaces, request, report, progress))
    if report.errors and not request.options.draft:
        return BuildResult(diagnostics=tuple(report))

    is_changes = request.changed_since is not None
    folders: dict[Game, OutputFolder] = {}
    for game in games:
        folders[game] = OutputFolder(request.out, game, [other.path for other in folders.values()])
    made: list[File] = []
    roles = (*USUAL_ROLES, "cuts") if request.cut_files else USUAL_ROLES
    notes = Report()

    def contents() -> Iterator[tuple[Path, bytes]]:
        """One at a time, since a deck of finished pictures makes a large file in each language."""
        for ready in (
            ready for ready in prints if ready.job.pages or ready.job.book or ready.changes
        ):
            job = ready.job
            suffix = suffixes(job.game, request.options, request.only, is_changes)
            folder = folders[job.game]
            for file, data in files_of(ready, folder.path, suffix, roles, progress):
                made.append(file)
                if file.role == "manifest":
                    yield from replaced_manifest(file.path, data, notes)
                yield folder.recorded(stem_of(job, suffix), file.path, data)

    try:
        write_output(folders.values(), contents(), notes)
    except Failure as failure:
        return BuildResult(diagnostics=(*report, failure.diagnostic))
    if request.options.cutter and any(ready.job.pages for ready in prints):
        note_cutter_settings(request.options, notes)
    return BuildResult(
        files=tuple(made),
        printouts=tuple(printout_of(ready, folders[ready.job.game].path) for ready in prints),
        diagnostics=(*report, *notes),
    )


def note_cutter_settings(options: PrintOptions, report: Report) -> None:
    message = f"set the cutter's program to {cutter_settings(options)}"
    hint = "open each cut file at its own size and place, and do not centre it"
    paper, inset = options.paper.label, options.cutter_inset
    report.note("cutter-settings", message, hint=hint, paper=paper, inset=inset)


def _prints(
    workspaces: Sequence[Workspace], request: BuildRequest, report: Report, progress: Progress
) -> Iterator[Print]:
    options, only, since = request.options, request.only, request.changed_since
    for workspace in workspaces:
        workspace.verdicts(report)
        for language in languages_of(workspace.game, request.lang):
            with report.catching(Failure):
                given = workspace, language, options, report
                if since:
                    from pnpgen.commands.reprint import Reprint

                    yield Reprint(*given, since=since, only=only, progress=progress).prepared()
                else:
                    yield first_print(Job(*given, only=only, progress=progress).run())
