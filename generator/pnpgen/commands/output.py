"""A game's folder in the output. A hidden record there tells whose it is, and what was written.

So two games of one name get a folder each, and a command can remove the files that it wrote
before and no longer does. The record holds hashes, so that it gives no path away.
"""

import hashlib
import itertools
import json
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from isal import isal_zlib

from pnpgen.content.model import Game
from pnpgen.diagnostics import Failure, Place, Report, listed
from pnpgen.files.saving import save
from pnpgen.files.sharing import is_held
from pnpgen.locations import BUNDLED_GAMES
from pnpgen.reprint.manifest import read_manifest

RECORD = ".pnpgen-record"
_Written = dict[str, dict[str, str]]  # by the stem of a print or an export: each file's hash


class OutputFolder:
    def __init__(self, out: Path, game: Game, taken: Collection[Path] = ()) -> None:
        """`taken` are the folders of other games that the same command is about to write."""
        self._source = _source_mark(source_of(game), out)
        # No game's own name has an underscore.
        others = (out / f"{game.name}_{number}" for number in itertools.count(2))
        known = [out / game.name, *sorted(out.glob(f"{game.name}_*"))]
        own = (path for path in known if _read_record(path)[0] == self._source)
        free = (path for path in itertools.chain(known[:1], others) if _is_free(path, game))
        self.path = next(path for path in itertools.chain(own, free) if path not in taken)
        self._usual, self._earlier, self._written = known[0], _Written(), _Written()

    def recorded(self, stem: str, path: Path, data: bytes) -> tuple[Path, bytes]:
        self._written.setdefault(stem, {})[path.relative_to(self.path).as_posix()] = _hash(data)
        return path, data

    def _record(self) -> Iterator[tuple[Path, bytes]]:
        if self._written:
            self._earlier = _read_record(self.path)[1]
            record = {"source": self._source, "written": self._earlier | self._written}
            yield self.path / RECORD, json.dumps(record, indent=1, sort_keys=True).encode()

    def _tidy(self, report: Report) -> None:
        if self._written and self.path != self._usual:
            message = f"{self._usual} holds another game of this name, so this one is written here"
            report.note("same-name", message, Place(str(self.path)))
        for stem, files in self._written.items():
            earlier = self._earlier.get(stem, {})
            for name in earlier.keys() - files.keys():
                self._remove(self.path / name, earlier[name], report)
            for inner in sorted({Path(name).parent for name in (*files, *earlier)} - {Path()}):
                self._note_leftovers(inner, files, report)

    def _remove(self, path: Path, written: str, report: Report) -> None:
        """One that has been edited since is the user's."""
        with suppress(OSError, ValueError):
            is_inside = path.resolve().is_relative_to(self.path.resolve())
            if is_inside and path.is_file() and _hash(path.read_bytes()) == written:
                if is_held(path):
                    message = "this file is out of date, but another program has it open"
                    report.note("leftovers", message, Place(str(path)), "close it, and delete it")
                    return
                path.unlink()
                path.parent.rmdir()  # if it is empty now

    def _note_leftovers(self, inner: Path, files: Collection[str], report: Report) -> None:
        folder = self.path / inner
        if old := [name for name in _visible(folder) if (inner / name).as_posix() not in files]:
            message = f"this folder also holds files that were not written now: {listed(old, 4)}"
            hint = "delete them if they are out of date"
            report.note("leftovers", message, Place(str(folder)), hint)


def write_output(
    folders: Collection[OutputFolder], files: Iterable[tuple[Path, bytes]], report: Report
) -> None:
    """A link among the outputs is replaced, since it may have come with a stranger's game."""
    save(itertools.chain(files, *(folder._record() for folder in folders)), follow_links=False)
    for folder in folders:
        folder._tidy(report)


def source_of(game: Game) -> Path:
    """Its game.yaml, table, PDF or folder of pictures, however the command named that."""
    folder = game.folder.path
    return game.folder.location(".") / os.path.relpath(game.title.place.file or folder, folder)


def is_output_of(game: Game, folder: Path) -> bool:
    """Under whichever reading of its source."""
    folder = Path(os.path.realpath(folder))
    return _read_record(folder)[0] == _source_mark(source_of(game), folder.parent)


def _source_mark(source: Path, out: Path) -> str:
    """It holds when the source and the output are moved together, or pnpgen is installed anew."""
    bundled = BUNDLED_GAMES.resolve()
    start = bundled if source.is_relative_to(bundled) else Path(os.path.realpath(out))
    way = os.path.relpath(source, start) if source.drive == start.drive else source
    return hashlib.sha256(os.fsencode(Path(way).as_posix())).hexdigest()[:16]


def _is_free(folder: Path, game: Game) -> bool:
    """Where there is no record, manifests that share no item with the game show another's."""
    if _read_record(folder)[0]:
        return not _visible(folder)
    printed = set[tuple[str, str]]()
    for path in folder.glob("*.manifest.json"):
        with suppress(Failure):
            printed.update(old[:2] for old in read_manifest(path).printed)
    items = ((c.id, item.id) for c in game.components.values() for item in c.all_items)
    return not printed or not printed.isdisjoint(items)


def _read_record(folder: Path) -> tuple[str, _Written]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return record["source"], {stem: {**files} for stem, files in record["written"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return "", {}


def _visible(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    return []


def _hash(data: bytes) -> str:
    """It only has to tell an edit, and a deck of finished cards is large."""
    return f"{len(data):x}-{isal_zlib.crc32(data):08x}"
