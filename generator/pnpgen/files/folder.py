"""The one door through which a game's files are read. It opens only inside the game's folder."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem, excerpt, nearest, suggestion
from pnpgen.files.decoding import unicode_text
from pnpgen.files.memo import Memo
from pnpgen.files.names import readable
from pnpgen.files.values import place_of

# What YAML makes of a backslash and a letter in double quotes -> what was typed.
_UNESCAPED = {
    ord(made): f"\\{letter}"
    for letter, made in zip(
        "0abtnvfreN_LP", "\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029", strict=True
    )
}


class Folder:
    def __init__(self, path: Path, unsaved: Mapping[Any, bytes] | None = None) -> None:
        """`unsaved` files stand in for those of their names, so that a change can be tried."""
        self._unsaved = unsaved or {}
        self.path = path  # as the user gave it, for messages
        self._root = Path(os.path.realpath(path))
        self._recordings: list[set[str]] = []
        self._admitted: dict[str, Path] = {}
        self.opened = Memo()  # files that are slow to open, for whoever else has this folder

    def admit(self, path: Path, called: str = "") -> str:
        """Opens the door to a file or folder that the user has named, and gives its name here."""
        real = Path(os.path.realpath(path))
        if real.is_relative_to(self._root) and not called:
            return real.relative_to(self._root).as_posix()
        name = called or readable(real.name) or "pictures"
        while os.path.lexists(self._root / name) or self._admitted.get(name, path) != path:
            name = f"other-{name}"
        self._admitted[name] = path
        return name

    def place(self, name: str, line: int = 0, column: int = 0) -> Place:
        head, _, rest = name.partition("/")
        path = self._admitted[head] / rest if head in self._admitted else self.path / name
        return Place(str(path), line, column)

    def has(self, name: str) -> bool:
        self._note(name)
        try:
            return name in self._unsaved or self.location(name).is_file()
        except (Problem, OSError, ValueError):
            return False

    def names(self, folder: str, *suffixes: str) -> list[str]:
        """The files directly in a subfolder, as names that `read` takes.

        Hidden ones are left out: macOS puts a `._hu.po` beside `hu.po` in a zip or on a stick.
        """
        self._note(folder)
        return [
            (Path(folder) / name).as_posix()
            for name in self._listing(folder)
            if not suffixes or name.lower().endswith(suffixes)
        ]

    def read(self, name: str) -> bytes:
        """Errors are placed where the name was written, if it is a `Text`."""
        place = place_of(name, self.place(name))
        self._note(name)
        if name in self._unsaved:
            return self._unsaved[name]
        if (typed := name.translate(_UNESCAPED)) != name and not self.has(name):
            path_meant = typed.replace("\\", "/")
            hint = f"in double quotes a backslash changes the next letter; write /: {path_meant}"
            raise Problem("missing-file", f"there is no file '{typed}'", place, hint)
        try:
            path = self.location(name)
            if not path.is_file():
                raise Problem("missing-file", f"there is no file '{name}'", place, self._near(name))
            if path.stat().st_size > (most := limits.file_bytes(name)):
                raise limits.exceeded(most, f"'{name}'", place)
            data = path.read_bytes()
        except (OSError, ValueError) as error:  # the latter, if this system cannot spell it
            message = f"cannot read {excerpt(name, 100)}: {getattr(error, 'strerror', error)}"
            raise Problem("unreadable-file", message, place, "check its permissions") from None
        return data

    def stamp(self, name: str) -> object:
        """It stays equal for as long as the file stays the same."""
        if name in self._unsaved or not self.has(name):
            return self.read(name)
        status = self.location(name).stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def read_text(self, name: str) -> str:
        return unicode_text(self.read(name), self.place(name))

    @contextmanager
    def recording(self) -> Iterator[set[str]]:
        """Gathers the names of the files and subfolders that are asked for inside the block."""
        self._recordings.append(set())
        try:
            yield self._recordings[-1]
        finally:
            self._recordings.pop()

    @contextmanager
    def trying(self, files: Mapping[str, bytes]) -> Iterator[None]:
        """Inside the block, they are the `unsaved` ones."""
        before, self._unsaved = self._unsaved, files
        try:
            yield
        finally:
            self._unsaved = before

    def _note(self, name: str) -> None:
        for names in self._recordings:
            names.add(name)

    def _listing(self, folder: str) -> list[str]:
        try:
            names = sorted(readable(path.name) for path in self.location(folder).iterdir())
        except (Problem, OSError, ValueError):
            return []
        return [name for name in names if not name.startswith(".")]

    def location(self, name: str) -> Path:
        """Refuses a name that leads outside."""
        if "\0" not in name and "://" not in name and not PureWindowsPath(name).anchor:
            root, parts = self._root, name.replace("\\", "/").split("/")
            if parts[0] in self._admitted:
                root = Path(os.path.realpath(self._admitted[parts.pop(0)]))
            path = root.joinpath(*parts)
            if not name.isascii() and not os.path.lexists(path):
                path = reduce(_as_stored, parts, root)
            path = Path(os.path.realpath(path))
            if path.is_relative_to(root):
                return path
        raise Problem(
            "outside-game",
            f"'{name}' is outside the game's folder",
            place_of(name, self.place(name)),
            "copy the file into the game's folder, and name it by its path from there",
        )

    def _near(self, name: str) -> str:
        neighbours = self.names(parent_of(name))
        if not neighbours:
            return "paths start at the game's folder"
        by_stem = {_stem(other): other for other in neighbours}
        stem = _stem(name)
        if stem not in by_stem and nearest(name, neighbours):
            return suggestion(name, neighbours)
        return suggestion(by_stem.get(nearest(stem, by_stem) or "", name), neighbours)


def _stem(name: str) -> str:
    return name.removesuffix(PurePosixPath(name).suffix)


def _as_stored(folder: Path, name: str) -> Path:
    """A Mac keeps accents apart from their letters, and an old zip file has Latin-1 names."""
    latin = name.encode("cp1252", "replace").decode("utf-8", "surrogateescape")
    paths = (folder / spelling for spelling in (name, unicodedata.normalize("NFD", name), latin))
    return next(filter(os.path.lexists, paths), folder / name)


def parent_of(name: str) -> str:
    """The subfolder that a game's file is in. Either kind of slash will do, on every system."""
    return str(PurePosixPath(name.replace("\\", "/")).parent)
