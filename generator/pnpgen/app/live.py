"""A game that is being edited: what it is now, or last was, and what broke it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from pnpgen.app.naming import usual_name
from pnpgen.app.roster import Member, Roster, Traits
from pnpgen.commands.reading import read_game
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, Failure, Report
from pnpgen.files.memo import Memo
from pnpgen.files.values import Map
from pnpgen.files.watching import WatchedFolder
from pnpgen.importers.choices import ReadingFlags
from pnpgen.importers.load import folder_of, is_finished_art, read_start
from pnpgen.options import OptionError
from pnpgen.progress import Step


class Cancelled(BaseException):
    """Slow work has made way for an edit. It is no error, so no handler of errors may stop it."""


class LiveGame:
    """Nothing is read until a page asks for it. All but `poll` is for inside `held`."""

    def __init__(self, path: Path, reading: ReadingFlags) -> None:
        self.path, self.reading, self.folder = path, reading, WatchedFolder(folder_of(path))
        self.revision = 0  # rises with each change to its files
        self.errors: Sequence[Diagnostic] = ()  # that the files have now
        self.from_outside = 0, list[str]()  # when others last changed files, and which
        self.is_behind = False  # the workspace has an earlier game, which had none
        self.made_rows: dict[tuple[str, str], object] = {}  # that typing has added to shared tables
        self._workspace: Workspace | None = None
        self._memo = Memo()  # the workspace's, which is needed before there is a game
        self.sources: set[str] = set()  # the files that reading it asks for
        self._spellings: dict[str, str] = {}  # the usual names of those that it spells otherwise
        self._rosters: dict[Hashable, Roster[Any]] = {}
        self._shifts = 0  # rises with each game in which items or elements may have moved
        self._lock = RLock()
        self._urgent: list[object] = []

    @contextmanager
    def held(self, *, urgent: bool = False) -> Iterator[None]:
        """A workspace serves one thread at a time. It gets the files as they are now."""
        if urgent:
            self._urgent.append(self)
        with self._lock:
            if urgent:
                self._urgent.pop()
            self.catch_up()
            yield

    def cancellable(self, steps: Iterable[Step], description: str = "", /) -> Iterable[Step]:
        """The `progress` of work that a keystroke should not have to wait for."""
        for step in steps:
            if self._urgent:
                raise Cancelled
            yield step

    def poll(self) -> int:
        """The revision, after a look at the files unless someone is at work on them."""
        if self._lock.acquire(blocking=False):
            try:
                self.catch_up()
            finally:
                self._lock.release()
        return self.revision

    @property
    def workspace(self) -> Workspace:
        if not self._workspace:
            raise ContentError(self.errors)
        return self._workspace

    @property
    def game(self) -> Game:
        return self.workspace.game

    @property
    def has_source(self) -> bool:
        """Whether its cards come from a reading, even one that is faulty or still in doubt."""
        if self._workspace:
            return bool(self.game.reading)
        with suppress(Failure):
            root = (
                None
                if is_finished_art(self.path)
                else read_start(self.folder, self.path.name, Report())
            )
            return not isinstance(root, Map) or "reading" in root
        return False

    def keyed(
        self, topic: Hashable, members: Sequence[Member], traits_of: Callable[[Member], Traits]
    ) -> dict[str, Member]:
        """One of the game's lists, by the keys that the page knows its members by."""
        if topic not in self._rosters:
            self._rosters[topic] = Roster(traits_of)
        return self._rosters[topic].follow(members, self._shifts)

    def read_anew(self) -> Game:
        """As a command reads it: with nothing that was made before, and no need to be held."""
        return read_game(self.path, **self.reading)

    def name_of(self, file: str) -> str:
        """Of a place's file, in the game's folder."""
        with suppress(ValueError):
            return file and Path(file).relative_to(self.folder.path).as_posix()
        return file

    def tried(self, files: Mapping[str, bytes]) -> Game | None:
        """The game as it would be with these files, if that is another. New errors are raised."""
        files = {**files, **{typed: files[name] for typed, name in self._spelled(files)}}
        if self.sources.isdisjoint(files):
            return None
        with self.folder.trying(files):
            game = self._read()
        if len(errors := _errors_in(game.diagnostics)) > len(self.errors):
            known = {found.message for found in self.errors}
            raise ContentError([found for found in errors if found.message not in known] or errors)
        return game

    def catch_up(
        self, own: Collection[str] = (), tried: Game | None = None, *, shifts: bool = True
    ) -> None:
        """`own` are files that the app has just written, and `tried` is their game."""
        own = {*own, *(typed for typed, _ in self._spelled(own))}
        changed = self.folder.take_changes() | own
        if self.revision and not changed:
            return
        self.revision += 1
        folders = {".", *(folder.as_posix() for name in own for folder in Path(name).parents)}
        if others := changed - own - folders:  # a new file changes its folders too
            self.from_outside = self.revision, sorted(others)
        self._shifts += shifts or changed != own or self.is_behind
        if self._workspace:
            self._workspace.forget(changed)
        if tried and changed == own:
            self._take(tried)
        elif not self._workspace or not self.sources.isdisjoint(changed):
            try:
                self._take(self._read())
            except Exception as error:
                self.errors, self.is_behind = diagnosed(error), True

    def _spelled(self, names: Collection[str]) -> list[tuple[str, str]]:
        """Each other spelling that the game has for one of these files, with its usual name."""
        return [(typed, name) for typed, name in self._spellings.items() if name in names]

    def _read(self) -> Game:
        with self.folder.recording() as names:
            try:
                self.folder.has(self.path.name)  # so that its return is noticed, if it has gone
                return read_game(self.path, folder=self.folder, memo=self._memo, **self.reading)
            finally:
                for typed in names - self.sources:
                    if (name := usual_name(typed)) != typed:
                        self._spellings[typed] = name
                self.sources |= names

    def _take(self, game: Game) -> None:
        """One with errors does not replace a good one, but part of a game is better than none."""
        self.errors = _errors_in(game.diagnostics)
        was_good = self._workspace and not _errors_in(self.game.diagnostics)
        self.is_behind = bool(self.errors and was_good)
        if not self._workspace:
            self._workspace = Workspace(game, self._memo)
        elif not self.is_behind:
            self._workspace.game = game


def diagnosed(error: Exception) -> Sequence[Diagnostic]:
    """Whatever an edit does, the app must outlive it."""
    if isinstance(error, ContentError):
        return _errors_in(error.diagnostics)
    if isinstance(error, Failure):
        return [error.diagnostic]
    if isinstance(error, OptionError):
        return [Diagnostic("error", "bad-option", str(error))]
    hint = "this is a fault in pnpgen; with PNPGEN_DEBUG=1 the terminal shows where"
    return [Diagnostic("error", "internal", f"{type(error).__name__}: {error}", hint=hint)]


def _errors_in(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [found for found in diagnostics if found.severity == "error"]
