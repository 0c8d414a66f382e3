"""Saves files: each is written beside its place, synced, and then renamed."""

import errno
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pnpgen.diagnostics import Place, Refusal

_UNFINISHED = ".pnpgen-{}.new"
_ABANDONED = 3600  # seconds; no living save has left a file unfinished for so long
_CLOSE_IT = "if another program has it open, close it there and try again"
_HINTS = {
    errno.ENOSPC: "the disk is full: free some room, or choose another folder",
    errno.EROFS: "the folder is read-only: choose another one",
    errno.EACCES: f"{_CLOSE_IT}; else choose a folder that is writable",
    errno.EBUSY: _CLOSE_IT,
}


def save(files: Iterable[tuple[Path, bytes]], *, follow_links: bool = True) -> None:
    """No file is replaced until all are written, and a failure leaves nothing behind."""
    with ExitStack() as undo:
        written, folders = [], set[Path]()
        for path, data in files:
            with _refusing(path):
                target = Path(os.path.realpath(path)) if follow_links else path
                if target.parent not in folders:
                    folders.add(target.parent)
                    _prepare(target.parent, undo)
                written.append((path, target, _write_beside(target, data, undo)))
        for path, target, _ in written:
            with _refusing(path):
                _require_replaceable(target)
        for path, target, new in written:
            with _refusing(path):
                new.replace(target)
        undo.pop_all()


def remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with _refusing(path):
            path.unlink(missing_ok=True)


def _prepare(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([one for one in (folder, *folder.parents) if not one.exists()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_discard, missing)
    for unfinished in folder.glob(_UNFINISHED.format("*")):  # of a command that was killed
        with suppress(OSError):
            if time.time() - unfinished.stat().st_mtime > _ABANDONED:
                unfinished.unlink()


def _write_beside(target: Path, data: bytes, undo: ExitStack) -> Path:
    new = target.with_name(_UNFINISHED.format(os.urandom(8).hex()))
    undo.callback(_discard, new)
    with new.open("xb") as file:
        with suppress(OSError):  # a private file stays private
            shutil.copymode(target, new)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return new


def _require_replaceable(target: Path) -> None:
    if target.is_dir():
        raise OSError(errno.EISDIR, "a folder has its name")
    with suppress(FileNotFoundError):
        target.rename(target)  # changes nothing, but Windows refuses it while a viewer has the file


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError:
        message = "this system's settings allow no such letters in a file's name"
        raise Refusal("cannot-write", message, Place(str(path)), "set PYTHONUTF8=1") from None
    except OSError as error:
        hint = _HINTS.get(error.errno or 0, "choose another folder")
        message = f"cannot write this file: {error.strerror}"
        raise Refusal("cannot-write", message, Place(str(path)), hint) from None
