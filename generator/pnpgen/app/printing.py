"""Routes for printing. The files are made as the commands make them, and handed out."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pnpgen.app import answers, queries
from pnpgen.app.describing import total_of
from pnpgen.app.games import new_folder
from pnpgen.app.requests import Request
from pnpgen.commands import printers
from pnpgen.commands.advice import dialog_advice
from pnpgen.commands.arguments import parse_print_options
from pnpgen.commands.build_files import files_of, suffixes
from pnpgen.commands.export import ExportRequest, export_game
from pnpgen.commands.jobs import Job
from pnpgen.commands.narrowing import narrowed
from pnpgen.commands.prints import first_print
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Failure, Report
from pnpgen.export.naming import Labels
from pnpgen.impose.pages import Page
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.progress import Progress

_FLAGS = (
    *("paper", "sides", "flip", "ink", "cut_lines", "bleed", "cutter"),
    *("reverse_backs", "square_tokens", "sleeves", "test_sheet", "draft"),
)
_MOST_SHEETS = 200  # that are shown


def plan(request: Request[queries.Printing]) -> answers.Plan:
    """The sheets as they will print."""
    with request.game() as live:
        workspace, report = request.workspace(), Report()
        job = _job(
            request, workspace, report, lambda steps, _: live.cancellable(request.progress(steps))
        )
        pages, sheets, has_backs = list[Page](), 0, False
        with report.catching(Failure):
            job.require_pieces("print")
            pages, sheets, has_backs = job.pages, len(job.sheets), job.imposition.facts.has_backs
        job.report_so_far()
        index, labels = request.app.handouts.index(live, "print"), Labels(job.edition)
        shown = (page for page in pages if page.sheet <= _MOST_SHEETS)
        return {
            "sheets": sheets,
            "hasBacks": has_backs,
            "pages": list(map(index.sheet, shown)),
            "advice": list(dialog_advice(job.options, has_backs, request.asked.speaks)),
            "components": [total_of(c, labels) for c in job.game.components.values() if c.items],
            "diagnostics": request.sources.diagnostics(report),
        }


def build(request: Request[queries.Printing]) -> answers.Downloads:
    report = Report()
    job = _job(request, Workspace(_fresh(request, report)), report, request.progress).run()
    if report.errors and not job.options.draft:
        raise ContentError(report)
    suffix = suffixes(job.game, job.options, request.asked.only, is_changes=False)
    with_cuts = request.asked.cut_files or bool(job.options.cutter)
    offer, files, cuts = request.app.handouts.offer, [], {}
    for file, data in files_of(
        first_print(job), Path(job.game.name), suffix, with_cuts, request.progress
    ):
        if file.role in ("cuts", "dxf"):
            cuts[file.path] = data
        else:
            files.append(offer(file.path.name, data, file.role))
    if cuts:
        files.append(offer(*_zipped(cuts.items()), "cuts"))
    return {"files": files, "diagnostics": request.sources.diagnostics(report)}


def export(request: Request[queries.Exporting]) -> answers.Downloads:
    report, made = Report(), dict[Path, bytes]()
    result = export_game(
        _fresh(request, report), _asked(request), report, request.progress, made.update
    )
    if not result.ok:
        raise ContentError(result.diagnostics)
    files = [request.app.handouts.offer(*_zipped(made.items()))] if made else []
    return {"files": files, "diagnostics": request.sources.diagnostics(result.diagnostics)}


def export_to_folder(request: Request[queries.Exporting]) -> answers.Written:
    """Tabletop Simulator finds its pictures by their paths, so they cannot be a download."""
    game, asked = _fresh(request, report := Report()), _asked(request)
    asked = replace(asked, out=new_folder(request, f"{game.name} {asked.kind}"))
    result = export_game(game, asked, report, request.progress)
    if not result.ok:
        raise ContentError(result.diagnostics)
    folder = asked.folder(game, asked.lang or game.language)
    return {"folder": str(folder), "diagnostics": request.sources.diagnostics(result.diagnostics)}


def _job(
    request: Request[queries.Printing], workspace: Workspace, report: Report, progress: Progress
) -> Job:
    report.extend(workspace.game.diagnostics)
    workspace.verdicts(report)
    language, options = request.language(workspace.game), _options(request, report)
    return Job(workspace, language, options, report, only=request.asked.only, progress=progress)


def _fresh(request: Request[queries.Query], report: Report) -> Game:
    game = request.opened.live.read_anew()
    report.extend(game.diagnostics)
    return narrowed(game, request.asked.variant or None, (), report)


def _asked(request: Request[queries.Exporting]) -> ExportRequest:
    asked = request.asked
    return ExportRequest(asked.kind, asked.lang or None, Path(), asked.only, service=asked.service)


def _options(request: Request[queries.Printing], report: Report) -> PrintOptions:
    flags = {name: value for name in _FLAGS if (value := getattr(request.asked, name))}
    if flags.get("sides", BOTH_SIDES[0]) not in BOTH_SIDES:
        flags.pop("flip", None)
    flags, notes = printers.with_printer(request.asked.printer, flags)
    report.extend(found for found in notes if found.severity != "note")
    return parse_print_options(**flags)


def _zipped(files: Iterable[tuple[Path, bytes]]) -> tuple[str, bytes]:
    """Files of one folder, and the name of that."""
    packed, folder = io.BytesIO(), ""
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            folder = path.parts[1]
            archive.writestr(Path(*path.parts[1:]).as_posix(), data)
    return f"{folder}.zip", packed.getvalue()
