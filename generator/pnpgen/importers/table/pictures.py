"""Which columns of a bare table name pictures, and where those are."""

import posixpath
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath

from pnpgen.diagnostics import Place, Problem, Report, excerpt, listed
from pnpgen.files.folder import Folder
from pnpgen.files.names import slug
from pnpgen.files.values import DeadLink, Text
from pnpgen.importers.art.folder import SUFFIXES
from pnpgen.importers.table.columns import Column, names_of
from pnpgen.tables import words

_LONGEST_NAME = 40  # a longer cell describes a picture
_ELSEWHERE = "if they are not in or below the table's folder, --pictures DIR says where they are"
_FOLDERS = words.PICTURE | {"asset", "media", "card", "bilder", "kepek", "imagenes", "immagini"}
_Index = dict[str, list[str]]  # what a cell may say: the files that it could mean


class Gallery:
    """The pictures beside a table, and in the folders next to it that are named for pictures."""

    def __init__(self, folder: Folder, table: str, given: Path | None = None) -> None:
        """`given` is the folder that the user has named for them, wherever it lies."""
        self._folder, self._table, self._given = folder, PurePosixPath(table).stem, ""
        if given:
            path = given if given.is_dir() else folder.path / given
            if not path.is_dir():
                message, hint = f"there is no folder '{given}'", "name the folder of the pictures"
                raise Problem("missing-file", message, Place(str(given)), hint)
            self._given = folder.admit(path)

    def find(self, name: str) -> str | None:
        return next(iter(self.matches(name)), None)

    def matches(self, name: str) -> list[str]:
        """The files that fit best. People leave out folders and suffixes, and mind no case."""
        path = name.replace("\\", "/")
        if name.lower().endswith(SUFFIXES):
            for start in (self._given, ""):
                if self._folder.has(exact := posixpath.normpath(posixpath.join(start, path))):
                    return [name if exact == posixpath.normpath(path) else exact]
        *_, last = tails = _tails(path.casefold())
        exactly, loosely = self._index
        found = next((exactly[tail] for tail in tails if tail in exactly), None)
        return found or loosely.get(slug(last), [])

    @cached_property
    def _index(self) -> tuple[_Index, _Index]:
        """By the ends of their paths, and by their letters alone. Nearer files hide others."""
        exactly: _Index = {}
        loosely: _Index = {}
        for names in reversed(self._levels()):
            by_tail: _Index = {}
            by_slug: _Index = {}
            for name in (name for name in names if name.lower().endswith(SUFFIXES)):
                # macOS may store accents apart from their letters; cells have them joined.
                path = PurePosixPath(unicodedata.normalize("NFC", name).casefold())
                for tail in (*_tails(str(path)), *_tails(str(path.with_suffix("")))):
                    by_tail.setdefault(tail, []).append(name)
                if letters := slug(path.stem):
                    by_slug.setdefault(letters, []).append(name)
            exactly |= by_tail
            loosely |= by_slug
        return exactly, loosely

    def _levels(self) -> list[list[str]]:
        """What is in the folders that are searched, the nearest first."""

        def inside(folders: Iterable[str]) -> list[str]:
            return [
                name
                for folder in folders
                if not self._folder.has(folder)
                for name in self._folder.names(folder)
            ]

        given = inside(filter(None, [self._given]))
        below_given = inside(given)
        top = self._folder.names(".")
        below_top = inside(filter(self._is_for_pictures, top))
        return [given, below_given, inside(below_given), top, below_top, inside(below_top)]

    def _is_for_pictures(self, name: str) -> bool:
        named = {word.removesuffix("s") for word in words.words_of(name)}
        return name == self._table or not named.isdisjoint(_FOLDERS)


def picture_columns(columns: list[Column], gallery: Gallery, report: Report) -> list[Column]:
    """Their cells become the paths of the files, where those are found."""
    found = [column for column in columns if _names_pictures(column, gallery, report)]
    for column in found:
        paths = {name: _path_of(name, gallery, report) for name in dict.fromkeys(column.values)}
        column.cells = [
            cell if isinstance(cell, DeadLink) else Text(paths.get(cell, ""), cell.place)
            for cell in column.cells
        ]
    return found


def white_art_in(columns: list[Column], folder: Folder) -> list[str]:
    if not columns:
        return []
    from pnpgen.pictures.white_art import is_white_art
    from pnpgen.text.fonts import Fonts

    fonts, paths = Fonts(folder, "en"), (path for column in columns for path in column.values)
    return [path for path in dict.fromkeys(paths) if is_white_art(path, folder, fonts)]


def _tails(path: str) -> list[str]:
    """`a/b/c`, `b/c` and `c`."""
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _path_of(cell: Text, gallery: Gallery, report: Report) -> str:
    path, *others = gallery.matches(cell) or [cell]
    stem = posixpath.splitext(path)[0]
    # imp.png beside imp.svg is as a rule one picture, saved twice.
    if rivals := [other for other in others if posixpath.splitext(other)[0] != stem]:
        message = f"{excerpt(cell)} is taken as {path}, and not as {listed(rivals, 3)}"
        report.warning("pictures-elsewhere", message, cell.place, "write its whole path")
    return path


def _names_pictures(column: Column, gallery: Gallery, report: Report) -> bool:
    if not column.values or column.longest > 260:
        return False
    called = column.mentions(words.PICTURE)
    files = [name for name in column.distinct if name.lower().endswith(SUFFIXES)]
    online = [name for name in column.distinct if name.startswith(("http://", "https://"))]
    if 2 * len(online) > len(column.distinct) and (called or files):
        message = f"pictures are never fetched, so {excerpt(online[0])} cannot be shown"
        hint = "save the pictures beside the table and write their file names, or delete the column"
        report.error("picture-online", message, online[0].place, hint)
        return False
    has_suffixes = 2 * len(files) >= len(column.distinct)
    if not (has_suffixes or called):
        return False
    lost = [name for name in column.distinct if not gallery.find(name)]
    # Without suffixes, such a column may as well name icons that some other tool knows.
    is_taken = has_suffixes or 3 * len(lost) <= 2 * len(column.distinct)
    if lost and (is_taken or column.longest <= _LONGEST_NAME):
        message = f"the pictures that {names_of(column)} names were not found: {listed(lost, 3)}"
        report.note("pictures-elsewhere", message, lost[0].place, _ELSEWHERE)
    return is_taken
