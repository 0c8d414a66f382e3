"""Starts a game's folder: from a template, another game, a table, pictures or a PDF."""

import codecs
import json
import os
from pathlib import Path

from pnpgen.commands.results import File, FilesResult
from pnpgen.diagnostics import ContentError, Place, Refusal, Report
from pnpgen.files.folder import Folder
from pnpgen.files.names import file_stem
from pnpgen.files.saving import save
from pnpgen.format.schema import json_schema
from pnpgen.importers.art.editable import files_for
from pnpgen.importers.choices import NO_CHOICES, Choices
from pnpgen.importers.load import (
    GAME_FILES,
    finished_cards,
    folder_of,
    game_file_in,
    has_source,
    is_finished_art,
    locate,
    settled_reading,
    title_of,
)
from pnpgen.importers.making import game_files
from pnpgen.locations import TEMPLATE_GAMES, TEMPLATES
from pnpgen.progress import Progress, silently

_SCHEMA_FILE = "game.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={_SCHEMA_FILE}".encode()


def start_game(
    folder: Path,
    source: str | None,
    *,
    template: str = TEMPLATES[0],
    choices: Choices = NO_CHOICES,
    progress: Progress = silently,
) -> FilesResult:
    report = Report()
    if source is None:
        choices.require_suited_to("a game")
        files = _copy_of(TEMPLATE_GAMES / template)
    else:
        files = _made_from(source, folder, choices, report, progress)
    if report.errors:
        raise ContentError(report)

    main = next(name for name in GAME_FILES if name in files)
    if b"yaml-language-server" not in files[main] and b"\0" not in files[main]:
        line_end = b"\r\n" if b"\r\n" in files[main] else b"\n"
        files[main] = _SCHEMA_LINE + line_end + files[main].removeprefix(codecs.BOM_UTF8)
    files[_SCHEMA_FILE] = f"{json.dumps(json_schema(), indent=1)}\n".encode()
    new = _not_yet_there(folder, files)
    save(new.items())
    made = (File(path, "source", folder.resolve().name, "") for path in new)
    return FilesResult(files=tuple(made), diagnostics=tuple(report))


def _made_from(
    source: str, target: Path, choices: Choices, report: Report, progress: Progress
) -> dict[str, bytes]:
    from pnpgen.importers import google_sheets
    from pnpgen.importers.table.editable import editable_game

    if google_sheets.is_address(source):
        workbook = target / f"{file_stem(target.resolve().name, 'cards')}.xlsx"
        fetched = source.strip(), google_sheets.fetch(source, whole=bool(choices.sheet))
        return editable_game(workbook, report, choices, fetched)
    if (path := locate(source)).name in GAME_FILES:
        choices.require_suited_to("a game")
        return _copy_of(path.parent)
    if has_source(path):
        folder = Folder(folder_of(path))
        reading = settled_reading(path, folder, choices, report, progress)
        return game_files(reading, title_of(path), folder, report)
    if not is_finished_art(path):
        _mention_catalogues(path.parent, target, report)
        return editable_game(path, report, choices, target=target)
    folder = Folder(folder_of(path))
    cards, shown, _ = finished_cards(path, folder, choices, report, progress)
    return shown | files_for(cards, title_of(path), folder, report)


def _mention_catalogues(beside: Path, target: Path, report: Report) -> None:
    """All the tables in a folder share them, so they are not this one's to take along."""
    if beside.resolve() != target.resolve() and Folder(beside).names("locales", ".po"):
        message = "the catalogues beside this table are not copied"
        hint = f"to keep its translations, copy this folder to {target / 'locales'}"
        report.note("file-left-out", message, Place(str(beside / "locales")), hint)


def _copy_of(root: Path) -> dict[str, bytes]:
    source, files = Folder(root), {}
    for parent, folders, names in os.walk(root, followlinks=True):
        here = Path(parent).relative_to(root)
        folders[:] = sorted(name for name in folders if _is_copied(root, here / name))
        for name in sorted(name for name in names if not name.startswith(".")):
            path = (here / name).as_posix()
            files[path] = source.read(path)
    return files


def _is_copied(root: Path, folder: Path) -> bool:
    """A link is followed only where a build would: inside the game. Nor may it lead in a circle."""
    if folder.name.startswith(".") or folder.name == "__pycache__" or folder == Path("output"):
        return False
    real = (root / folder).resolve()
    above = ((root / parent).resolve() for parent in folder.parents)
    return real.is_relative_to(root.resolve()) and real not in above


def _not_yet_there(folder: Path, files: dict[str, bytes]) -> dict[Path, bytes]:
    """A file that is there already must be the same, as a table in its own folder is."""
    wanted = {folder / name: data for name, data in files.items()}
    there = [path for path in wanted if os.path.lexists(path)]
    differing = (path for path in there if not path.is_file() or path.read_bytes() != wanted[path])
    if taken := game_file_in(folder) or next(differing, None):
        hint = "name a new or empty folder; `new` never overwrites"
        raise Refusal("exists", "this is here already", Place(str(taken)), hint)
    return {path: data for path, data in wanted.items() if path not in there}
