"""A game whose files are being edited, with all that is kept of them from one edit to the next."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pnpgen.commands.reading import read_game
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, Failure, errors_in
from pnpgen.files.memo import Memo
from pnpgen.files.watching import WatchedFolder
from pnpgen.importers.choices import ReadingFlags
from pnpgen.importers.load import folder_of
from pnpgen.options import OptionError
from pnpgen.progress import Progress, silently


class FollowedGame:
    """The app and `build --watch` each keep one for a game."""

    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, WatchedFolder(folder_of(path))
        self._memo = Memo()  # the workspace's, which is needed before there is a game
        self._workspace: Workspace | None = None
        self.has_errors = False  # as it was last read

    def read(self, reading: ReadingFlags, progress: Progress = silently) -> Game:
        """As its files are now. Only those that have changed are parsed."""
        self.folder.has(self.path.name)  # so that its return is noticed, if it has gone
        game = read_game(
            self.path, folder=self.folder, progress=progress, memo=self._memo, **reading
        )
        self.has_errors = bool(errors_in(game.diagnostics))
        return game

    def take_changes(self, known: Iterable[str] = ()) -> set[str]:
        """The files that have changed, besides those `known`. What came from them is forgotten."""
        changed = self.folder.take_changes().union(known)
        if changed and self._workspace:
            self._workspace.forget(changed)
        return changed

    def take(self, game: Game) -> Workspace:
        """The kept workspace, which has that game from now on."""
        self._workspace = self._workspace or Workspace(game, self._memo)
        self._workspace.take(game)
        return self._workspace


def diagnosed(error: Exception) -> Sequence[Diagnostic]:
    """Whatever an edit does, what follows it must outlive it."""
    if isinstance(error, ContentError):
        return errors_in(error.diagnostics)
    if isinstance(error, Failure):
        return [error.diagnostic]
    if isinstance(error, OptionError):
        return [Diagnostic("error", "bad-option", str(error))]
    hint = "this is a fault in pnpgen; with PNPGEN_DEBUG=1 the terminal shows where"
    return [Diagnostic("error", "internal", f"{type(error).__name__}: {error}", hint=hint)]
