"""Routes for printing. The files are made as the commands make them, and handed out."""

import io
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from pnpgen.app import answers, queries
from pnpgen.app.describing import PictureIndex, total_of
from pnpgen.app.games import new_folder
from pnpgen.app.history import History
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.commands import printers
from pnpgen.commands.advice import dialog_advice
from pnpgen.commands.arguments import parse_bleed, parse_print_options
from pnpgen.commands.build import note_cutter_settings
from pnpgen.commands.build_files import files_of, stem_of, suffixes
from pnpgen.commands.export import ExportRequest, export_game
from pnpgen.commands.jobs import Job
from pnpgen.commands.narrowing import narrowed
from pnpgen.commands.prints import Print, first_print
from pnpgen.commands.reprint import Reprint
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, Failure, Report, errors_in, has_errors
from pnpgen.export.naming import Labels
from pnpgen.impose.pages import Page
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.progress import Progress
from pnpgen.reprint.manifest import Earlier, RulesRecord, printed_on, read_manifest
from pnpgen.translate.transcript import UNFINISHED

_FLAGS = (
    *("paper", "sides", "flip", "ink", "cut_lines", "bleed", "cutter", "offset", "skew", "margin"),
    *("reverse_backs", "square_tokens", "card_thickness", "sleeves", "test_sheet", "draft"),
)
_MOST_SHEETS = 200  # that are shown


def plan(request: Request[queries.Printing]) -> answers.Plan:
    """The sheets as they will print."""
    with request.game() as live:
        job = _job(request, request.workspace(), Report(), _yielding(request, live))
        pages, sheets, has_backs, printed = list[Page](), 0, False, Counter[str]()
        found, changes, has_new_rules = _of_sheets(job), list[answers.Change](), False
        with suppress(Failure):  # which has been found
            pages, sheets, has_backs = job.pages, len(job.sheets), job.imposition.facts.has_backs
            for design, copies in job.wanted:
                printed[design.component.id] += len(copies)
        index, labels = request.app.handouts.index(live, "print"), Labels(job.edition)
        if isinstance(job, Reprint):
            with suppress(Failure):
                changes, has_new_rules = list(_changes(job, index, labels)), job.has_new_rules
        shown = (page for page in pages if page.sheet <= _MOST_SHEETS)
        return {
            "sheets": sheets,
            "hasBacks": has_backs,
            "pages": list(map(index.sheet, shown)),
            "advice": list(dialog_advice(job.options, has_backs, request.asked.speaks)),
            "paper": job.options.paper.size,
            "components": [total_of(c, labels) for c in job.game.components.values() if c.items],
            "printed": printed,
            "changes": changes,
            "hasNewRules": has_new_rules,
            "diagnostics": request.sources.diagnostics(found),
        }


def _changes(job: Reprint, index: PictureIndex, labels: Labels) -> Iterator[answers.Change]:
    for change in job.listed:
        design = None if change.change == "removed" else job.pictured[change[:2]]
        fields = change.fields.items() if change.change == "changed" else ()
        yield {
            "name": change.name,
            "change": change.change,
            "takeOut": change.take_out,
            "putIn": change.put_in,
            "fields": [(n, labels.plain(str(a)), labels.plain(str(b))) for n, (a, b) in fields],
            "face": index.face(design.front, design.outline) if design else None,
        }


def book(request: Request[queries.Printing]) -> answers.Findings:
    """The errors that make a draft of the rulebook."""
    with request.game() as live:
        job = _job(request, request.workspace(), report := Report(), live.cancellable)
        with report.catching(Failure):
            job.run()
        return {"diagnostics": request.sources.diagnostics(errors_in(report))}


def build(request: Request[queries.Printing]) -> answers.Downloads:
    """One file. Faults of the rulebook hold no sheets back, and make a draft of that."""
    with request.game():
        return _built(request)


def _built(request: Request[queries.Printing]) -> answers.Downloads:
    asked, report = request.asked, Report()
    job = _job(request, _latest(request, report), report, request.progress)
    found, ready = _of_sheets(job), Print(job, RulesRecord.of(job.game, ""))
    with report.catching(Failure):
        ready = job.prepared() if isinstance(job, Reprint) else first_print(job.run())
    if "rules" in asked.roles:
        if report.errors and not asked.draft:
            return _built(Request(request.app, structs.replace(asked, draft=True)))
        found = list(report)
    if has_errors(found) and not asked.draft:
        raise ContentError(found)
    suffix = suffixes(job.game, job.options, asked.only, isinstance(job, Reprint))
    files = list(files_of(ready, Path(), suffix, asked.roles, request.progress))
    if job.options.cutter:
        note_cutter_settings(job.options, notes := Report())
        found += notes
    contents = [(file.path.as_posix(), data) for file, data in files]
    if len(contents) > 1:  # some browsers keep only one of several downloads
        contents = [(f"{stem_of(job, suffix)}.zip", _zipped(contents))]
    note = _noting(request, ready, [file.role for file, _ in files])
    offered = [request.app.handouts.offer(name, data, note) for name, data in contents]
    return {"files": offered, "diagnostics": request.sources.diagnostics(found)}


def earlier(request: Request[queries.Query]) -> answers.Earlier:
    with request.game(urgent=True):
        return {"downloads": _history(request, request.workspace().game).entries()}


def downloaded(request: Request[queries.Receipt]) -> answers.Nothing:
    download = request.app.handouts.download(request.asked.url.rpartition("/")[2])
    if download and download.note:
        download.note()
    return {}


def take_record(request: Request[queries.Upload]) -> answers.Recalled:
    """The manifest of a print that was made elsewhere."""
    read_manifest(request.upload or Path(request.app.scratch.name))
    with request.game(urgent=True):
        return {"id": _history(request, request.workspace().game).add("given", request.body)}


def export(request: Request[queries.Exporting]) -> answers.Downloads:
    report, made = Report(), dict[Path, bytes]()
    with request.game():
        workspace = _latest(request, report)
        result = export_game(workspace, _asked(request), report, request.progress, made.update)
    if not result.ok:
        raise ContentError(result.diagnostics)
    name = next(iter(made)).parts[1]
    inside = ((Path(*path.parts[1:]).as_posix(), data) for path, data in made.items())
    files = [request.app.handouts.offer(f"{name}.zip", _zipped(inside))]
    return {"files": files, "diagnostics": request.sources.diagnostics(result.diagnostics)}


def export_to_folder(request: Request[queries.Exporting]) -> answers.Written:
    """Tabletop Simulator finds its pictures by their paths, so they cannot be a download."""
    with request.game():
        workspace, asked = _latest(request, report := Report()), _asked(request)
        game = workspace.game
        asked = replace(asked, out=new_folder(request, f"{game.name} {asked.kind}"))
        result = export_game(workspace, asked, report, request.progress)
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
    given, only = (workspace, language, options, report), request.asked.only
    if since := _history(request, workspace.game).find(request.asked.changed_since):
        return Reprint(*given, since=since, only=only, progress=progress)
    return Job(*given, only=only, progress=progress)


def _yielding(request: Request[queries.Query], live: LiveGame) -> Progress:
    return lambda steps, _: live.cancellable(request.progress(steps))


def _of_sheets(job: Job) -> list[Diagnostic]:
    """Lays them out. Words that stand on no piece, as in the margin, may wait for a translation."""
    with job.report.catching(Failure):
        job.require_pieces("print")
        _ = job.pages
    job.report_so_far()
    return [found for found in job.report if found.piece or found.code not in UNFINISHED]


def _history(request: Request[queries.Query], game: Game) -> History:
    """A bundled game goes by its name, since an upgrade may move it."""
    opened = request.opened
    key = str(opened.live.path.resolve()) if opened.is_own else opened.live.path.parent.name
    return History(key, request.language(game), game.variant)


def _noting(
    request: Request[queries.Printing], ready: Print, roles: list[str]
) -> Callable[[], None] | None:
    """How to put these files in the history, if they belong there."""
    job = ready.job
    if roles == ["changes"] and not job.pages:  # there are only pieces to take out
        roles = ["sheets"]
    if (
        job.options.test_sheet
        or not request.app.can_write
        or set(roles) <= {"changes", "manifest", "cuts", "dxf"}
    ):
        return None
    kind = "changes" if isinstance(job, Reprint) else "some" if request.asked.only else "all"
    printed = [*ready.kept, *printed_on(job.pages, job.options.sides, job.fields_of)]
    new = Earlier(job.game.name, job.edition.language, (), printed, ready.rules, job.game.version)
    return partial(_history(request, job.game).note, roles, kind, new)


def _latest(request: Request[queries.Query], report: Report) -> Workspace:
    """The screens may show an earlier game, but a download is of the files as they are."""
    live = request.opened.live
    report.extend((game := live.latest).diagnostics)
    return live.workspace.of(narrowed(game, request.asked.variant or None, (), report))


def _asked(request: Request[queries.Exporting]) -> ExportRequest:
    names = "kind", "only", "service", "dpi", "bleed", "order", "columns", "rows", "base_url"
    given = {name: getattr(request.asked, name) for name in names}
    given["bleed"] = parse_bleed(given["bleed"])
    return ExportRequest(lang=request.asked.lang or None, out=Path(), **given)


def _options(request: Request[queries.Printing], report: Report) -> PrintOptions:
    flags = {name: value for name in _FLAGS if (value := getattr(request.asked, name))}
    if request.asked.skew == 0:  # which overrides a printer's
        flags["skew"] = 0
    if flags.get("sides", BOTH_SIDES[0]) not in BOTH_SIDES:
        flags.pop("flip", None)
    flags, notes = printers.with_printer(request.asked.printer, flags)
    report.extend(found for found in notes if found.severity != "note")
    return parse_print_options(**flags)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(name, data)
    return packed.getvalue()
