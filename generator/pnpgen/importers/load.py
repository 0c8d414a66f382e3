"""Finds a game, and reads its files."""

from dataclasses import replace
from pathlib import Path

from pnpgen.content.assemble import assemble
from pnpgen.content.keys import read_keys, require_known_format
from pnpgen.content.model import Game
from pnpgen.content.sections import TABLE_SUFFIXES, YAML_SUFFIXES, Sections, read_yaml_file
from pnpgen.diagnostics import ContentError, Failure, Place, Problem, Report, suggestion
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.names import readable
from pnpgen.files.values import Map, Seq, Text
from pnpgen.format import schema
from pnpgen.format.reading import Reading
from pnpgen.importers import making
from pnpgen.importers.art.folder import has_pictures
from pnpgen.importers.choices import NO_CHOICES, SOURCES, Choices
from pnpgen.importers.doubts import settled
from pnpgen.importers.sources import kind_of, source_for
from pnpgen.locations import BUNDLED_GAMES
from pnpgen.progress import Progress, silently

GAME_FILES = ("game.yaml", "game.yml")
_ONLY_IN_GAMES = schema.GAME.keys.keys() - {"title", "language", "version", "variants"}


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED_GAMES.glob("*/game.yaml"))


def game_file_in(folder: Path) -> Path | None:
    return next((folder / name for name in GAME_FILES if (folder / name).is_file()), None)


def locate(game: str | Path) -> Path:
    """What a game starts from: its game.yaml, a table, a PDF or a folder of pictures."""
    path = Path(game)
    try:
        if found := (path if path.is_file() else game_file_in(path)):
            return found
        is_folder = path.is_dir()
    except (OSError, ValueError):
        is_folder = False
    if str(game) in bundled_games():
        return BUNDLED_GAMES / game / GAME_FILES[0]
    if is_folder and has_pictures(path):
        return path
    if is_folder:
        hint = "name a table or a PDF in it, or start a game with `pnpgen new DIR`"
        raise Problem("no-game", f"there is no game.yaml in '{game}'", Place(str(game)), hint)
    hint = f"name a folder, a file or a bundled game; {suggestion(path.name, bundled_games())}"
    raise Problem("no-game", f"there is no game, folder or file '{game}'", Place(str(game)), hint)


def folder_of(path: Path) -> Path:
    """Of what `locate` gives."""
    return path if path.is_dir() else path.parent


def title_of(path: Path) -> str:
    """Of a source that has no game.yaml."""
    return readable(path.resolve().name if path.is_dir() else path.stem)


def kind_at(path: Path) -> str:
    """Of what `locate` gives, in words."""
    if path.name in GAME_FILES:
        return "a game"
    return SOURCES[kind_of(Folder(folder_of(path)), _name_in_folder(path))]


def _name_in_folder(path: Path) -> str:
    return "." if path.is_dir() else path.name


def is_finished_art(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".pdf"


def read_files(
    game: str | Path,
    choices: Choices = NO_CHOICES,
    folder: Folder | None = None,
    progress: Progress = silently,
    memo: Memo = NO_MEMO,
) -> Game:
    """The game, with whatever is wrong in `diagnostics`. Raises ContentError if there is none.

    `folder` is the one that it lies in, if that is open already.
    """
    report = Report()
    with report.catching(Failure):
        path = locate(game)
        folder = folder or Folder(folder_of(path))
        if is_finished_art(path):
            return _bare_game(path, folder, choices, report, progress, memo)
        name = path.parent.resolve().name if path.name in GAME_FILES else path.stem
        root = read_start(folder, path.name, report, memo)
        if not isinstance(root, Map):
            return _bare_game(path, folder, choices, report, progress, memo)
        choices.require_suited_to("a game")
        require_known_format(root)
        sections = Sections(folder, report, memo)
        root = _with_items(sections.without_items(root), sections, folder, report)
        if sections.complete:
            root, reading = making.with_stored_reading(root, folder, report, memo)
            return replace(assemble(root, name, folder, report, memo=memo), reading=reading)
        read_keys(root, report)  # for the errors in what could be read
    raise ContentError(report)


def settled_reading(
    path: Path, folder: Folder, choices: Choices, report: Report, progress: Progress
) -> Reading:
    choices.require_suited_to(kind_at(path))
    name = _name_in_folder(path)
    guess = source_for(folder, name).guess(folder, name, choices, report, progress)
    return settled(guess, bool(choices.guess), report)


def bare_game(
    reading: Reading, title: Text, folder: Folder, report: Report, memo: Memo = NO_MEMO
) -> Game:
    keys = making.bare_keys(reading, title, folder, report, memo)
    return replace(assemble(keys, title, folder, report, bare=True), reading=reading)


def _bare_game(
    path: Path, folder: Folder, choices: Choices, report: Report, progress: Progress, memo: Memo
) -> Game:
    reading = settled_reading(path, folder, choices, report, progress)
    game = bare_game(reading, Text(title_of(path), Place(str(path))), folder, report, memo)
    return replace(game, name=game.name + making.suffix(reading, choices, folder))


def _with_items(root: Map, sections: Sections, folder: Folder, report: Report) -> Map:
    if not isinstance(components := root.get("components"), Map):
        return root
    for name, keys in components.items():
        if isinstance(keys, Map):
            if "tidy" in keys:
                from pnpgen.importers.table.tidying import tidy_items

                tidy_items(keys := Map(keys, keys.place), root, folder, report)
            components[name] = sections.with_items(keys)
    return root


def read_start(folder: Folder, name: str, report: Report, memo: Memo = NO_MEMO) -> Map | Seq | None:
    """A game's keys; or a bare table, which is a list if it is YAML and else still unread."""
    if name.lower().endswith(TABLE_SUFFIXES):
        return None
    if not name.lower().endswith(YAML_SUFFIXES):
        hint = (
            "name a game.yaml, a PDF, a folder of pictures, or a .csv, .xlsx, .ods or .yaml table"
        )
        raise Problem("no-game", "this kind of file holds no game", folder.place(name), hint)
    root = read_yaml_file(folder, name, report, memo)
    if isinstance(root, Map) and name not in GAME_FILES and _ONLY_IN_GAMES.isdisjoint(root):
        from pnpgen.importers.table.lists import entries_in

        return entries_in(root, report) or root
    if isinstance(root, Map | Seq):
        return root
    message = "this file holds no game" if root else "this file is empty"
    hint = "a game has `components` and `layouts`; see `pnpgen new DIR`"
    raise Problem("no-game", message, root.place, hint)
