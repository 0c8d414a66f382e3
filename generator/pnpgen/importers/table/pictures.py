"""Which columns of a table name pictures, and where those are."""

import os
import posixpath
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from pnpgen.diagnostics import Report, excerpt, listed
from pnpgen.files.folder import Folder
from pnpgen.files.names import slug
from pnpgen.files.values import DeadLink, Text
from pnpgen.importers.art.folder import SUFFIXES
from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.icon_names import icon_named
from pnpgen.tables import words

_ELSEWHERE = "put it beside the table, or in a folder `images` there; --pictures DIR names another"
_FOLDERS = words.PICTURE | {"asset", "media", "card", "bilder", "kepek", "imagenes", "immagini"}
_Index = dict[str, list[str]]  # what a cell may say: the files that it could mean


class Gallery:
    """The pictures beside a table, and in the folders next to it that are named for pictures."""

    def __init__(self, folder: Folder, table: str, given: str = "") -> None:
        """`given` is the folder that the user has named for them."""
        self._folder, self._table, self._given = folder, PurePosixPath(table).stem, given

    def matches(self, name: str) -> list[str]:
        """The files that fit best. People leave out folders and suffixes, and mind no case."""
        path = name.replace("\\", "/")
        exactly, loosely = self._index
        if path in exactly.get(path.casefold(), ()):
            return [path]
        if is_file_name(name):
            for start in (self._given, ""):
                if self._folder.has(exact := posixpath.normpath(posixpath.join(start, path))):
                    return [exact]
        *_, last = tails = _tails(path.casefold())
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


def names_pictures(column: Column, gallery: Gallery) -> bool:
    """By their suffixes, by the files that are there, or by a header such as Icon."""
    names, is_called = column.distinct[:200], column.mentions(words.PICTURE)
    if not names or column.length > 200:
        return column.is_called(words.PICTURE)
    if 2 * sum(map(is_file_name, names)) >= len(names):
        return True
    if not is_called:
        is_other = column.has_figures or words.is_heading(column.header) or column.is_prose
        return not is_other and 3 * sum(bool(gallery.matches(n)) for n in names) > 2 * len(names)
    found = (
        gallery.matches(n) or _is_address(n) or (not n.count(" ") > 1 and icon_named(n))
        for n in names
    )
    return 3 * sum(map(bool, found)) >= len(names)


def is_file_name(cell: str) -> bool:
    return cell.lower().endswith(SUFFIXES)


def with_paths(column: Column, gallery: Gallery, report: Report) -> tuple[Column, set[str]]:
    """With the path in each cell whose file is found; and those paths."""
    paths = {name: path for name in column.distinct if (path := _path_of(name, gallery, report))}
    named = [name for name in column.distinct if name in paths or is_file_name(name)]
    if column.role == "back" and 2 * len(named) < max(len(column.distinct), 1):
        return column, set()
    report.extend(cell.fault for cell in column.cells if isinstance(cell, DeadLink))
    lost = [name for name in column.distinct if name not in paths]
    if online := list(filter(_is_address, lost)):
        message = f"pictures are never fetched, so {excerpt(online[0])} cannot be shown"
        hint = "save the pictures beside the table and write their file names"
        report.error("picture-online", message, online[0].place, hint)
    elif lost := [name for name in lost if is_file_name(name) or not icon_named(name)]:
        message = f"these pictures were not found: {listed(lost, 3)}"
        if named:
            place, names = lost[0].place, ", ".join(lost[:3])
            report.warning("missing-file", message, place, _ELSEWHERE, case="pictures", names=names)
        else:  # they may be the names of another program's icons
            report.note("pictures-elsewhere", message, lost[0].place, _ELSEWHERE)
    cells = [Text(paths[cell], cell.place) if cell in paths else cell for cell in column.cells]
    return replace(column, cells=cells, has_files=bool(named)), set(paths.values())


def folder_outside(columns: list[Column], gallery: Gallery, folder: Folder) -> Path | None:
    """One beside the table's own, which has most of the pictures that are missing. None is read."""
    called = (c for c in columns if c.role in ("picture", "back") or c.is_called(words.PICTURE))
    lost = [name for column in called for name in column.distinct[:50] if not gallery.matches(name)]
    above = Path(os.path.normpath(folder.path / ".."))
    others = Gallery(Folder(above), "")
    found = [paths[0] for name in lost if (paths := others.matches(name.lstrip("./\\")))]
    tops = {path.partition("/")[0] if "/" in path else "." for path in found}
    return above / (tops.pop() if len(tops) == 1 else ".") if 2 * len(found) > len(lost) else None


def _is_address(cell: str) -> bool:
    return cell.startswith(("http://", "https://"))


def _tails(path: str) -> list[str]:
    """`a/b/c`, `b/c` and `c`."""
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _path_of(cell: Text, gallery: Gallery, report: Report) -> str:
    path, *others = gallery.matches(cell) or [""]
    stem = posixpath.splitext(path)[0]
    # imp.png beside imp.svg is as a rule one picture, saved twice.
    if rivals := [other for other in others if posixpath.splitext(other)[0] != stem]:
        message = f"{excerpt(cell)} is taken as {path}, and not as {listed(rivals, 3)}"
        report.warning("pictures-elsewhere", message, cell.place, "write its whole path")
    return path
