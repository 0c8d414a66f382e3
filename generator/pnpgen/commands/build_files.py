"""A prepared job -> the files of a build, and their names."""

import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from pnpgen.commands.advice import dialog_advice
from pnpgen.commands.jobs import Job
from pnpgen.commands.prints import Print
from pnpgen.commands.results import File, Printout
from pnpgen.content.model import Game
from pnpgen.files.names import file_stem
from pnpgen.impose.pages import Page
from pnpgen.layout.faces import digest
from pnpgen.options import BOTH_SIDES, PrintOptions
from pnpgen.progress import Progress
from pnpgen.render.fonts import Written
from pnpgen.render.pdf import render_pdf
from pnpgen.reprint.manifest import write_manifest

USUAL_ROLES = ("sheets", "fronts", "backs", "changes", "manifest", "rules")


def suffixes(game: Game, options: PrintOptions, only: Sequence[str], is_changes: bool) -> str:
    """So that a variant or a partial print never replaces the full one."""
    usual = PrintOptions()
    parts = {
        f"variant-{_named(game.variant, '-')}": bool(game.variant),
        f"where-{_named(' '.join(game.where), ' =')}": bool(game.where),
        options.sides: options.sides != usual.sides,
        "short-edge": options.flip != usual.flip and options.sides in BOTH_SIDES,
        "reversed": options.reverse_backs,
        f"bleed{options.bleed or 0:g}": options.bleed is not None,
        "low-ink": options.ink != usual.ink,
        "cut-lines": options.cut_lines != usual.cut_lines,
        "square-tokens": options.square_tokens,
        f"thickness{options.card_thickness:g}": options.card_thickness != usual.card_thickness,
        "sleeves": options.sleeves,
        f"{options.cutter}": options.cutter is not None,
        f"only-{_named(' '.join(only), ' /:')}": bool(only),
        "changes": is_changes,
        "test-sheet": options.test_sheet,
        "draft": options.draft,
    }
    return "".join(f"-{part}" for part, applies in parts.items() if applies)


def _named(chosen: str, separators: str) -> str:
    """Names that were cut short, or that lost a sign, could be the same for two choices."""
    named = file_stem(chosen, "some")
    is_whole = named == re.sub(f"[{separators}]", "-", chosen)
    return named if is_whole else f"{named}-{digest(chosen)[:6]}"


def stem_of(job: Job, suffix: str) -> str:
    """How the names of a print's files start."""
    return f"{job.game.name}-{job.edition.language}-{job.options.paper.name}{suffix}"


def files_of(
    ready: Print, folder: Path, suffix: str, roles: Container[str], progress: Progress
) -> Iterator[tuple[File, bytes]]:
    """Those of some `roles`. A DXF comes with the "cuts"."""
    job = ready.job
    workspace, edition, options = job.workspace, job.edition, job.options
    name, language = edition.game.name, edition.language
    stem = stem_of(job, suffix)

    def file(ending: str, role: str) -> File:
        return File(folder / f"{stem}{ending}", role, name, language)

    def sheets(pages: list[Page], role: str, flip: str | None = None) -> bytes:
        faces, marks = [page.face for page in pages], list(_bookmarks(pages, job))
        return render_pdf(
            faces,
            title=job.transcript.title(),
            language=language if edition.translated else edition.spelling,
            credits=job.transcript.credits,
            bookmarks=marks,
            flip=flip,
            progress=progress,
            kept=workspace.memo.made((role, language), Written) if workspace.is_kept else None,
        )

    if options.sides == "manual" and job.imposition.facts.has_backs:
        for side in (side for side in ("front", "back") if f"{side}s" in roles):
            pages = [page for page in job.pages if page.side == side]
            yield file(f"-{side}s.pdf", f"{side}s"), sheets(pages, side)
    elif job.imposition.sheets and "sheets" in roles:
        is_duplex = options.sides == "duplex" and job.imposition.facts.has_backs
        flip = options.flip if is_duplex else None
        yield file(".pdf", "sheets"), sheets(job.pages, "sheets", flip)
    if ready.changes and "changes" in roles and not options.test_sheet:
        listing = ready.changes_pages()
        title, credits = job.transcript.title(), job.transcript.credits
        yield (
            file("-list.pdf", "changes"),
            render_pdf(listing, title=title, credits=credits, language=language),
        )
    if "manifest" in roles:
        manifest = write_manifest(job.pages, _about(ready), ready.kept, job.fields_of)
        yield file(".manifest.json", "manifest"), manifest
    if "rules" in roles and job.book:
        faces, bookmarks = job.book
        rules = render_pdf(
            faces,
            title=job.transcript.title(),
            credits=job.transcript.credits,
            language=language,
            bookmarks=bookmarks,
        )
        yield file("-rules.pdf", "rules"), rules
    if "cuts" in roles:
        from pnpgen.export.cuts import cut_files, plan_of

        total = str(len(job.imposition.sheets))
        for number, sheet in job.sheets.items():
            path = f"-cuts/sheet-{number:0{len(total)}}-of-{total}"
            for ending, role, data in cut_files(plan_of(sheet)):
                yield file(path + ending, role), data


def _about(ready: Print) -> dict[str, object]:
    edition, options = ready.job.edition, ready.job.options
    about: dict[str, object] = {
        "game": edition.game.name,
        "language": edition.language,
        "paper": options.paper.name,
        "sides": options.sides,
        "rules": ready.rules.source,
    }
    about |= {
        key: value
        for key in ("version", "variant", "where")
        if (value := getattr(edition.game, key))
    }
    if ready.rules.digest:
        about["rules_look"] = ready.rules.digest
    return about


def printout_of(ready: Print, folder: Path) -> Printout:
    job = ready.job
    edition, has_backs = job.edition, job.imposition.facts.has_backs
    settings, advice = (
        dialog_advice(job.options, has_backs, language) if job.sheets else ()
        for language in ("en", edition.language)
    )
    take_out = {"/".join(item): copies for item, copies in ready.take_out.items()}
    name, sheets = edition.game.name, len(job.sheets)
    changes = tuple(ready.changes)
    return Printout(
        name, edition.language, sheets, settings, take_out, advice, str(folder), changes
    )


def _bookmarks(pages: list[Page], job: Job) -> Iterator[tuple[str, int]]:
    """Each component, at the first page that it is on."""
    seen = set()
    for index, page in enumerate(pages):
        for component in (shown.placement.piece.design.component for shown in page.shown):
            if component not in seen:
                seen.add(component)
                yield job.bookmarks[component], index
