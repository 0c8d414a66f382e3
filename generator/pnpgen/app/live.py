"""A game that is being edited: what it is now, or last was, and what broke it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from pnpgen.app.naming import usual_name
from pnpgen.app.roster import Member, Roster, Traits
from pnpgen.commands.following import FollowedGame, diagnosed
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, Failure, Report, errors_in
from pnpgen.files.values import Map
from pnpgen.importers.choices import ReadingFlags
from pnpgen.importers.load import is_finished_art, read_start
from pnpgen.progress import Step


class Cancelled(BaseException):
    """Slow work has made way for an edit. It is no error, so no handler of errors may stop it."""


class LiveGame(FollowedGame):
    """Nothing is read until a page asks for it. All but `poll` is for inside `held`."""

    def __init__(self, path: Path, reading: ReadingFlags) -> None:
        super().__init__(path)
        self.reading = reading
        self.revision = 0  # rises with each change to its files
        self.errors: Sequence[Diagnostic] = ()  # that the files have now
        self.from_outside = 0, list[str]()  # when others last changed files, and which
        self.is_behind = False  # the workspace has an earlier game, which had none
        self.made_rows: dict[tuple[str, str], object] = {}  # that typing has added to shared tables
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

    @property
    def latest(self) -> Game:
        """As a command would read it, errors and all."""
        return self._read() if self.is_behind else self.game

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
        if len(errors := errors_in(game.diagnostics)) > len(self.errors):
            known = {found.message for found in self.errors}
            raise ContentError([found for found in errors if found.message not in known] or errors)
        return game

    def catch_up(
        self, own: Collection[str] = (), tried: Game | None = None, *, shifts: bool = True
    ) -> None:
        """`own` are files that the app has just written, and `tried` is their game."""
        own = {*own, *(typed for typed, _ in self._spelled(own))}
        changed = self.take_changes(own)
        if self.revision and not changed:
            return
        self.revision += 1
        folders = {".", *(folder.as_posix() for name in own for folder in Path(name).parents)}
        if others := changed - own - folders:  # a new file changes its folders too
            self.from_outside = self.revision, sorted(others)
        self._shifts += shifts or changed != own or self.is_behind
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
                return self.read(self.reading)
            finally:
                for typed in names - self.sources:
                    if (name := usual_name(typed)) != typed:
                        self._spellings[typed] = name
                self.sources |= names

    def _take(self, game: Game) -> None:
        """One with errors does not replace a good one, but part of a game is better than none."""
        self.errors = errors_in(game.diagnostics)
        was_good = self._workspace and not errors_in(self.game.diagnostics)
        self.is_behind = bool(self.errors and was_good)
        if not self.is_behind:
            self.take(game)
