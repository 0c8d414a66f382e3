"""The one door through which the app writes to a game. It never overwrites what it has not seen."""

import os
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pnpgen.app.live import LiveGame
from pnpgen.content.model import Game
from pnpgen.diagnostics import Place, Refusal
from pnpgen.files.saving import remove, save

Files = Mapping[str, bytes | None]  # by their names in the game; None for one that is not there
_MOST_STEPS = 200


class Author(NamedTuple):
    tab: str
    seen: int  # the revision that the tab was showing
    gesture: str = ""  # edits with the same one, such as the letters of a word, are one step


class Step(NamedTuple):
    label: str
    before: Files
    after: Files
    gesture: tuple[str, str]


class Editor:
    """For inside `LiveGame.held`."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self.done: deque[Step] = deque(maxlen=_MOST_STEPS)
        self.undone: list[Step] = []
        self._as_read: dict[str, bytes | None] = {}

    def read(self, name: str, author: Author) -> bytes | None:
        """A file that is about to be edited. It must be what the author was shown."""
        if self._live.others_changed(self._path(name), author.tab, author.seen):
            raise self._changed(name, "this edit was not saved")
        self._as_read[name] = self._on_disk(name)
        return self._as_read[name]

    def write(
        self, label: str, files: Mapping[str, bytes], author: Author, *, shifts: bool = False
    ) -> None:
        """Each file was `read`, or is new. An edit that would break the game is refused.

        One that `shifts` rows or elements outdates what even its own tab shows.
        """
        before, self._as_read = {name: self._as_read.get(name) for name in files}, {}
        if before == files:
            return
        self.require_readable()
        tried = self._live.tried(files)
        self._replace(before, files, "this edit was not saved", "" if shifts else author.tab, tried)
        step = Step(label, before, files, (author.tab, author.gesture))
        last = self.done[-1] if self.done else None
        if author.gesture and last and (last.gesture, last.after) == (step.gesture, before):
            step = step._replace(before=self.done.pop().before)
        if step.before != step.after:
            self.done.append(step)
        self.undone.clear()

    def require_readable(self) -> None:
        if self._live.is_behind:
            message = "the game cannot be read, so it was left alone"
            raise Refusal(
                "unreadable", message, self._live.errors[0].place, "mend that error first"
            )

    def undo(self) -> None:
        if self.done:
            self._replace(self.done[-1].after, self.done[-1].before, "nothing was undone")
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._replace(self.undone[-1].before, self.undone[-1].after, "nothing was redone")
            self.done.append(self.undone.pop())

    def _replace(
        self, old: Files, new: Files, outcome: str, tab: str = "", tried: Game | None = None
    ) -> None:
        paths = {name: self._path(name) for name in new}
        for name, path in paths.items():
            if self._on_disk(name) != old[name]:
                raise self._changed(name, outcome)
            if old[name] is not None and not _is_writable(path):
                hint = "allow writing to it, and try again"
                raise Refusal("cannot-write", "this file is read-only", Place(str(path)), hint)
        save((paths[name], data) for name, data in new.items() if data is not None)
        remove(paths[name] for name, data in new.items() if data is None)
        self._live.catch_up(tab, new, tried)
        if any(self._on_disk(name) != data for name, data in new.items()):
            self._live.catch_up(own=new)  # someone else has saved in that very moment

    def _on_disk(self, name: str) -> bytes | None:
        folder = self._live.folder
        return folder.read(name) if folder.has(name) else None

    def _path(self, name: str) -> Path:
        folder = self._live.folder
        path = folder.location(name)
        if not path.is_relative_to(folder.location(".")):  # the user has named it with a flag
            message, hint = "this file lies outside the game's folder", "edit it where it is"
            raise Refusal("outside-game", message, folder.place(name), hint)
        return path

    def _changed(self, name: str, outcome: str) -> Refusal:
        message = f"{name} has been changed by another program or tab, so {outcome}"
        return Refusal("changed", message, hint="the page now shows the file as it is")


def _is_writable(path: Path) -> bool:
    """Saving renames over a file, which would pass by its own protection."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
