"""A translator's round: update the catalogue, pass it through a spreadsheet, and proof it."""

import os
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import polib

from pnpgen import locations
from pnpgen.commands.arguments import languages_of
from pnpgen.commands.jobs import SET_LANGUAGE, Job
from pnpgen.commands.output import OutputFolder, write_output
from pnpgen.commands.results import File, FilesResult
from pnpgen.commands.translation_progress import Review, Tally, draft, once_each, review_of
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import Diagnostic, Place, Refusal, Report
from pnpgen.files.names import readable
from pnpgen.files.saving import save
from pnpgen.files.values import Text
from pnpgen.impose.proof import page_pairs, piece_pairs, proof_pages
from pnpgen.options import OptionError
from pnpgen.progress import Progress
from pnpgen.translate.catalogue import catalogue_name, has_built_in_phrases, open_po
from pnpgen.translate.merge import Imported, require_replaceable, take_spreadsheet
from pnpgen.translate.pseudo import PSEUDO
from pnpgen.translate.receipts import Receipts
from pnpgen.translate.returned import cells_of
from pnpgen.translate.spreadsheet import SUFFIXES, to_spreadsheet
from pnpgen.translate.transcript import UNFINISHED
from pnpgen.translate.update import updated

_ANY_LANGUAGE = "und"  # pnpgen has no words in it, so a template lists those too


class TranslateRequest(NamedTuple):
    lang: str
    export_to: Path | None = None
    import_from: Path | None = None
    proof_in: Path | None = None
    translator: str | None = None


class Update(NamedTuple):
    po: polib.POFile
    imported: Imported | None
    cells: dict[str, Text]  # of the spreadsheet, by their slots' ids
    job: Job  # the draft that found the messages, with the catalogue as it was


@dataclass(frozen=True, kw_only=True)
class TranslateResult(FilesResult):
    language: str = ""
    progress: tuple[Tally, ...] = ()
    blocked: tuple[str, ...] = ()  # the parts that an error in the game keeps from being built
    imported: Imported | None = None

    def to_json(self) -> dict[str, object]:
        progress = [tally._asdict() for tally in self.progress]
        imported = {"imported": self.imported._asdict()} if self.imported else {}
        return super().to_json() | {"progress": progress, "blocked": list(self.blocked)} | imported


def translate_game(game: Game, request: TranslateRequest, progress: Progress) -> TranslateResult:
    """What is wrong with the translation so far comes back as warnings."""
    language = target_language(game, request)
    name = catalogue_name(language)
    path, report = _path_in(game, name), Report(game.diagnostics)
    workspace = Workspace(game)
    if not (fresh := up_to_date(workspace, language, report, progress, request.import_from)):
        return TranslateResult(diagnostics=tuple(report))
    po, imported, cells, job = fresh
    if request.translator is not None:
        po.metadata["Last-Translator"] = " ".join(readable(request.translator).split())
    if target := request.export_to:
        source = request.import_from
        was_imported = source is not None and source.resolve() == target.resolve()
        require_replaceable(target, po, job.edition, was_imported=was_imported)
        Receipts(po, target).forget()
    if not game.folder.has(name) or game.folder.read_text(name) != str(po):
        save([(path, str(po).encode())])
        workspace.forget({name})
        job = draft(workspace, language, progress)
    files = [File(path, "catalogue", game.name, language)]

    review = review_of(job)
    if target:
        save([(target, spreadsheet_of(po, review, target.suffix.lower()))])
        files.append(File(target, "spreadsheet", game.name, language))
        cells = cells_of(target, po) if review.problems else {}
    places = _cells_with_problems(review, cells)
    report.extend(once_each(_as_warning(found, places.get(found)) for found in review.problems))
    if request.proof_in:
        output, stem = OutputFolder(request.proof_in, game), f"{game.name}-{language}-proof"
        proof, data = output.path / f"{stem}.pdf", _proof(workspace, review, places, progress)
        write_output([output], [output.recorded(stem, proof, data)], report)
        files.append(File(proof, "proof", game.name, language))
    return TranslateResult(
        files=tuple(files),
        language=language,
        progress=review.progress,
        blocked=review.blocked,
        imported=imported,
        diagnostics=tuple(report),
    )


def up_to_date(
    workspace: Workspace,
    language: str,
    report: Report,
    progress: Progress,
    returned: Path | None = None,
    data: bytes | None = None,
) -> Update | None:
    """The catalogue, with a `returned` spreadsheet merged in, whose `data` may be at hand."""
    game, name = workspace.game, catalogue_name(language)
    report.allow(game.allowed)
    job, file = draft(workspace, language, progress), game.folder.place(name).file
    # The translation of a hidden message would be set aside.
    report.extend(found for found in job.transcript.gaps if found.place.file != file)
    if report.errors:
        return None
    messages = list(job.transcript.messages.values())
    old = open_po(game.folder, name)
    imported, cells = None, dict[str, Text]()
    if returned:
        # Into the entries as they were exported, so that edits since then make them fuzzy.
        blank = updated(polib.POFile(), messages, game, language)
        imported, cells = take_spreadsheet(returned, old, blank, report, data, edition=job.edition)
    return Update(updated(old, messages, game, language), imported, cells, job)


def spreadsheet_of(po: polib.POFile, review: Review, suffix: str) -> bytes:
    problems = {slot.id: [f.message for f in once_each(some)] for slot, some in review.forms}
    return to_spreadsheet(po, suffix, problems, review.job.edition.language, review.job.game.name)


def write_template(game: Game, progress: Progress) -> FilesResult:
    """The messages without translations, from which Weblate and Poedit start a language."""
    path, report = _path_in(game, f"locales/{game.name}.pot"), Report(game.diagnostics)
    report.allow(game.allowed)
    job = draft(Workspace(game), _ANY_LANGUAGE, progress)
    report.extend(job.transcript.gaps)
    if report.errors:
        return FilesResult(diagnostics=tuple(report))
    po = updated(polib.POFile(), list(job.transcript.messages.values()), game, _ANY_LANGUAGE)
    po.header = f"{' '.join(game.title.split())}: the messages to translate."
    po.metadata |= {  # as gettext leaves them, for the translator's tool to fill in
        "Language": "",
        "PO-Revision-Date": "YEAR-MO-DA HO:MI+ZONE",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }
    save([(path, str(po).encode())])
    file = File(path, "template", game.name, game.language)
    return FilesResult(files=(file,), diagnostics=tuple(report))


def _cells_with_problems(review: Review, cells: dict[str, Text]) -> dict[Diagnostic, Place]:
    """A translator who works in a spreadsheet never sees the catalogue's lines."""
    places: dict[Diagnostic, Place] = {}
    for slot, problems in review.forms:
        for found in problems if slot.id in cells else ():
            places.setdefault(found, cells[slot.id].place)
    return places


def _as_warning(found: Diagnostic, cell: Place | None) -> Diagnostic:
    where = f"cell {cell.cell}: " if cell and not cell.sheet else ""  # a CSV's place shows a line
    return found._replace(
        severity="warning", place=cell or found.place, message=where + found.message
    )


def target_language(game: Game, request: TranslateRequest) -> str:
    if request.lang in ("all", PSEUDO):
        raise OptionError("name one language to translate into, such as hu or pt_BR")
    if request.export_to and request.export_to.suffix.lower() not in SUFFIXES:
        raise OptionError(f"--export takes a file name that ends in {' or '.join(SUFFIXES)}")
    (language,) = languages_of(game, request.lang)
    if language == game.language and has_built_in_phrases(language):
        advice = f"; if not, {SET_LANGUAGE}" if game.bare else "; name another language"
        raise OptionError(f"'{game.name}' is taken to be written in {language}{advice}")
    return language


def _path_in(game: Game, name: str) -> Path:
    path = game.folder.path / name
    root = Path(os.path.realpath(game.folder.path))
    if locations.INSTALLED and root.is_relative_to(locations.BUNDLED_GAMES.resolve()):
        message = f"'{game.name}' is installed with pnpgen, and an upgrade would wipe your work"
        hint = f"make a copy with `pnpgen new DIR --from {game.name}`, and translate DIR"
        raise Refusal("installed-game", message, Place(game.name), hint)
    if not Path(os.path.realpath(path)).is_relative_to(root):
        message = "this catalogue would lie outside the game's folder"
        raise Refusal("outside-game", message, Place(str(path)), "replace the link by a folder")
    return path


def _proof(
    workspace: Workspace, review: Review, cells: dict[Diagnostic, Place], progress: Progress
) -> bytes:
    from pnpgen.render.pdf import render_pdf

    job, edition = review.job, review.job.edition
    source = draft(workspace, job.game.language, progress)
    pieces_at = {
        edition.catalogue.translations[key].text.place: {use.piece for use in message.uses}
        for key, message in job.transcript.messages.items()
    }
    by_piece: dict[str, list[Diagnostic]] = defaultdict(list)
    of_messages = set(job.transcript.diagnostics())
    unfinished = (found for found in job.report if found.code in UNFINISHED)
    for found in (*unfinished, *review.problems):
        is_of_layout = found.piece and found not in of_messages  # these are found piece by piece
        for piece in [found.piece] if is_of_layout else pieces_at.get(found.place, [""]):
            by_piece[piece].append(found._replace(place=cells.get(found, found.place)))
    books = [done.book.pages if done.book else [] for done in (source, job)]
    pairs = chain(
        piece_pairs(source.designs, job.designs, by_piece),
        page_pairs(books[0], books[1], by_piece[""]),
    )
    pages = proof_pages(pairs, job.painter)
    return render_pdf(
        pages,
        title=job.transcript.title(),
        credits=job.transcript.credits,
        language=edition.language,
        progress=progress,
    )
