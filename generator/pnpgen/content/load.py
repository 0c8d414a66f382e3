"""Finds a game, and reads its files."""

from pathlib import Path

from pnpgen.content import schema
from pnpgen.content.assemble import assemble, require_known_format
from pnpgen.content.files import Folder
from pnpgen.content.model import Game
from pnpgen.content.values import BLANK, Map, Seq, Text, Value
from pnpgen.content.yaml_reader import read_yaml
from pnpgen.diagnostics import ContentError, Failure, Place, Problem, Report, suggestion
from pnpgen.locations import BUNDLED_GAMES

GAME_FILES = ("game.yaml", "game.yml")
YAML_SUFFIXES = (".yaml", ".yml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED_GAMES.glob("*/game.yaml"))


def game_file_in(folder: Path) -> Path | None:
    return next((folder / name for name in GAME_FILES if (folder / name).is_file()), None)


def locate(game: str | Path) -> Path:
    """The file that a game starts from: its game.yaml, or a bare table."""
    path = Path(game)
    try:
        if found := (path if path.is_file() else game_file_in(path)):
            return found
        is_folder = path.is_dir()
    except (OSError, ValueError):
        is_folder = False
    if str(game) in bundled_games():
        return BUNDLED_GAMES / game / GAME_FILES[0]
    if is_folder:
        hint = "name a table in it, or start a game with `pnpgen new DIR`"
        raise Problem("no-game", f"there is no game.yaml in '{game}'", Place(str(game)), hint)
    hint = f"name a folder, a file or a bundled game; {suggestion(path.name, bundled_games())}"
    raise Problem("no-game", f"there is no game, folder or file '{game}'", Place(str(game)), hint)


def read_game(
    game: str | Path, *, count_column: str | None = None, sheet: str | None = None
) -> Game:
    """The game, with whatever is wrong in `diagnostics`. Raises ContentError if there is none."""
    report = Report()
    with report.catching(Failure):
        path = locate(game)
        folder = Folder(path.parent)
        name = path.absolute().resolve().parent.name if path.name in GAME_FILES else path.stem
        root = (
            None if path.suffix.lower() in TABLE_SUFFIXES else _read_yaml(folder, path.name, report)
        )
        if root is None or isinstance(root, Seq):
            from pnpgen.content.bare import bare_game

            root = bare_game(
                folder, path.name, root, report, count_column=count_column, sheet=sheet
            )
            return assemble(root, name, folder, report, bare=True)
        if not isinstance(root, Map):
            hint = "a game has `components` and `layouts`; see `pnpgen new DIR`"
            raise Problem("no-game", "this file holds no game", root.place, hint)
        require_known_format(root)
        if _read_sections(root, folder, report):
            return assemble(root, name, folder, report)
    raise ContentError(report)


def _read_yaml(folder: Folder, name: str, report: Report) -> Value:
    return read_yaml(folder.read_text(name), folder.place(name).file, report)


def _read_sections(root: Map, folder: Folder, report: Report) -> bool:
    """Put the contents of each file in place of its path. False if one could not be read."""
    unread: list[Problem] = []

    def include(mapping: Value | None, *keys: str, sheet: Value = BLANK) -> None:
        if not isinstance(mapping, Map):
            return
        for key in keys or tuple(mapping):
            if isinstance(path := mapping.get(key), Text) and path:
                try:
                    mapping[key] = _read_file(folder, path, str(sheet) or None, report)
                except Problem as problem:
                    unread.append(problem)
                    mapping[key] = BLANK

    include(root, *schema.SECTIONS)
    for section in ("components", "layouts", "tables"):
        include(root.get(section))
    if isinstance(components := root.get("components"), Map):
        for component in components.values():
            if isinstance(component, Map):
                include(component, "items", sheet=component.get("sheet", BLANK))
    report.extend(problem.diagnostic for problem in unread)
    return not unread


def _read_file(folder: Folder, path: Text, sheet: str | None, report: Report) -> Value:
    if path.lower().endswith(TABLE_SUFFIXES):
        from pnpgen.content.tables import read_rows

        return read_rows(folder, path, sheet, report)
    if path.lower().endswith(YAML_SUFFIXES):
        return _read_yaml(folder, path, report)
    hint = f"write the section here, or name a file that ends in .yaml, {', '.join(TABLE_SUFFIXES)}"
    raise Problem("bad-value", f"'{path}' is not the path of a data file", path.place, hint)
