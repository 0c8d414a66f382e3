"""Routes for printing. The files are made as the commands make them, and kept in memory."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnpgen.app.describing import Json
from pnpgen.app.games import new_folder
from pnpgen.app.requests import Request
from pnpgen.commands import printers
from pnpgen.commands.advice import dialog_advice
from pnpgen.commands.arguments import parse_print_options
from pnpgen.commands.build_files import files_of, suffixes
from pnpgen.commands.export import ExportRequest, export_game
from pnpgen.commands.jobs import Job
from pnpgen.commands.narrowing import narrowed
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Failure, Report
from pnpgen.export.naming import Labels
from pnpgen.impose.calibration import RULER
from pnpgen.impose.pages import Page
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.progress import Progress

_WORDS = ("paper", "sides", "flip", "ink", "cut_lines", "bleed", "cutter")
_SWITCHES = ("reverse_backs", "square_tokens", "sleeves", "test_sheet", "draft")
_MOST_SHEETS = 200  # that are shown


def plan(request: Request) -> Json:
    """The sheets as they will print."""
    with request.game() as live:
        workspace, report = request.workspace(), Report()
        job = _job(request, workspace, report, live.patiently)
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
            "pages": [index.face(p.face) | {"sheet": p.sheet, "side": p.side} for p in shown],
            "advice": dialog_advice(job.options, has_backs, request.get("speaks", str, "en")),
            "components": [
                {"id": one.id, "title": labels.component(one), "kind": one.kind, "total": one.total}
                for one in workspace.game.components.values()
                if one.items
            ],
            "diagnostics": request.sources.diagnostics(report),
        }


def build(request: Request) -> Json:
    report = Report()
    job = _job(request, Workspace(_fresh(request, report)), report, request.progress).run()
    if report.errors and not job.options.draft:
        raise ContentError(report)
    suffix = suffixes(job.game, job.options, _only(request), is_changes=False)
    with_cuts = request.get("cut_files", bool, False) or bool(job.options.cutter)
    offer, files, cuts = request.app.handouts.offer, [], {}
    for file, data in files_of(job, Path(job.game.name), suffix, with_cuts, request.progress):
        if file.role in ("cuts", "dxf"):
            cuts[file.path] = data
        else:
            files.append(offer(file.path.name, data) | {"role": file.role})
    if cuts:
        files.append(offer(*_zipped(cuts.items())) | {"role": "cuts"})
    return {"files": files, "diagnostics": request.sources.diagnostics(report)}


def export(request: Request) -> Json:
    report, made = Report(), dict[Path, bytes]()
    result = export_game(
        _fresh(request, report), _asked(request), report, request.progress, made.update
    )
    if not result.ok:
        raise ContentError(result.diagnostics)
    files = [request.app.handouts.offer(*_zipped(made.items()))] if made else []
    return {"files": files, "diagnostics": request.sources.diagnostics(result.diagnostics)}


def export_to_folder(request: Request) -> Json:
    """Tabletop Simulator finds its pictures by their paths, so they cannot be a download."""
    game, asked = _fresh(request, report := Report()), _asked(request)
    asked = replace(asked, out=new_folder(request, f"{game.name} {asked.kind}"))
    result = export_game(game, asked, report, request.progress)
    if not result.ok:
        raise ContentError(result.diagnostics)
    folder = asked.folder(game, asked.lang or game.language)
    return {"folder": str(folder), "diagnostics": request.sources.diagnostics(result.diagnostics)}


def calibration(request: Request) -> Json:
    return request.app.handouts.offer(*printers.calibration_pdf(request.get("paper", str)))


def printer(request: Request) -> Json:
    """The one that these readings describe, or else the one that `calibrate` has stored."""
    stored = printers.read_printers()
    found = _measured(request) or stored.named.get(stored.default)
    return {"printer": found and found._asdict(), "ruler": RULER}


def _job(request: Request, workspace: Workspace, report: Report, progress: Progress) -> Job:
    report.extend(workspace.game.diagnostics)
    workspace.verdicts(report)
    language, options = request.language(workspace.game), _options(request, report)
    return Job(workspace, language, options, report, only=_only(request), progress=progress)


def _fresh(request: Request, report: Report) -> Game:
    game = request.opened.live.read_anew()
    report.extend(game.diagnostics)
    return narrowed(game, request.get("variant", str, "") or None, (), report)


def _only(request: Request) -> list[str]:
    return list(map(str, request.get("only", list, [])))


def _asked(request: Request) -> ExportRequest:
    service = request.get("service", str, ExportRequest.service)
    language = request.get("lang", str, "") or None
    return ExportRequest(
        request.get("kind", str), language, Path(), _only(request), service=service
    )


def _options(request: Request, report: Report) -> PrintOptions:
    flags: dict[str, Any] = {name: word for name in _WORDS if (word := request.get(name, str, ""))}
    flags |= {name: True for name in _SWITCHES if request.get(name, bool, False)}
    if flags.get("sides", BOTH_SIDES[0]) not in BOTH_SIDES:
        flags.pop("flip", None)
    if own := _measured(request):
        flags, notes = printers.over_printer(own, "your printer", flags)
    else:
        flags, notes = printers.with_printer(None, flags)
    report.extend(found for found in notes if found.severity != "note")
    return parse_print_options(**flags)


def _measured(request: Request) -> printers.Printer | None:
    if not (readings := request.get("readings", dict, {})):
        return None
    given = Request(request.app, readings)
    taken: dict[str, Any] = {name: given.get(name, str) for name in ("margin", "flip", "stairs")}
    taken["ruler"] = given.get("ruler", int)
    return printers.measured(printers.Printer(given.get("paper", str)), taken)


def _zipped(files: Iterable[tuple[Path, bytes]]) -> tuple[str, bytes]:
    """Files of one folder, and the name of that."""
    packed, folder = io.BytesIO(), ""
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            folder = path.parts[1]
            archive.writestr(Path(*path.parts[1:]).as_posix(), data)
    return f"{folder}.zip", packed.getvalue()
