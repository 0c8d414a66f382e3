"""The games that a page may open. It names them by keys, so no path ever comes from it."""

import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pnpgen.app.editor import Editor
from pnpgen.app.live import LiveGame
from pnpgen.diagnostics import Refusal
from pnpgen.files.names import readable
from pnpgen.importers.choices import ReadingFlags
from pnpgen.importers.load import GAME_FILES, bundled_games, game_file_in
from pnpgen.locations import BUNDLED_GAMES, TEMPLATE_GAMES, TEMPLATES


class OpenGame(NamedTuple):
    live: LiveGame
    is_own: bool  # and not one that ships with pnpgen
    editors: dict[str, Editor]  # by tab


class Shelf:
    def __init__(self, root: Path, given: Path | None, reading: ReadingFlags) -> None:
        """`root` is the folder that the app was started in."""
        self.root, self._reading = root, reading
        self._given = given and Path(os.path.normpath(given.absolute()))
        self._open: dict[str, OpenGame] = {}
        self._lock = Lock()
        self.first = next((key for key, path in self.paths().items() if path == self._given), "")

    def paths(self) -> dict[str, Path]:
        """Each key is `bundled/`, `template/` or `own/`, and a name."""
        found = {
            f"bundled/{name}": BUNDLED_GAMES / name / GAME_FILES[0] for name in bundled_games()
        }
        found |= {f"template/{name}": TEMPLATE_GAMES / name / GAME_FILES[0] for name in TEMPLATES}
        found |= _games_in(self.root)
        if self._given and self._given not in found.values():
            found["own/.given"] = self._given
        return found

    def open(self, key: str) -> OpenGame:
        with self._lock:
            if key not in self._open:
                if not (path := self.paths().get(key)):
                    hint = "it may have been moved or renamed; choose it again"
                    raise Refusal("no-game", "there is no such game here", hint=hint)
                live = LiveGame(path, self._reading if path == self._given else {})
                self._open[key] = OpenGame(
                    live, not _ships(path), defaultdict(lambda: Editor(live))
                )
            return self._open[key]


def _games_in(root: Path) -> dict[str, Path]:
    """The folder itself, and those directly in it."""
    folders, found = {".": root}, {}
    with suppress(OSError):
        folders |= {p.name: p for p in sorted(root.iterdir()) if not p.name.startswith(".")}
    for name, folder in folders.items():
        with suppress(OSError):
            if file := game_file_in(folder):
                found[f"own/{readable(name)}"] = file
    return found


def _ships(path: Path) -> bool:
    real = path.resolve()
    return any(real.is_relative_to(own.resolve()) for own in (BUNDLED_GAMES, TEMPLATE_GAMES))
