"""Writes files, all or none: each is written beside its place, and then renamed."""

import errno
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pnpgen.diagnostics import Place, Refusal

_HINTS = {
    errno.ENOSPC: "the disk is full: free some room, or choose another folder",
    errno.EROFS: "the folder is read-only: choose another one",
    errno.EACCES: "close the file if it is open elsewhere, or choose a folder that is writable",
    errno.EBUSY: "close the file where it is open",
}


def save(files: Iterable[tuple[Path, bytes]]) -> None:
    """If anything fails, or Ctrl-C is pressed, every file is as it was before."""
    written: list[Path] = []
    replaced: list[Path] = []
    path = Path()
    try:
        for path, data in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            written.append(path)
            _beside(path, "new").write_bytes(data)
        for path in written:
            if path.is_file():
                _keep(path, _beside(path, "old"))
            replaced.append(path)
            _beside(path, "new").replace(path)
    except BaseException as error:
        for done in replaced:
            _restore(done)
        if isinstance(error, UnicodeEncodeError):
            message = "this system's settings allow no such letters in a file's name"
            raise Refusal("cannot-write", message, Place(str(path)), "set PYTHONUTF8=1") from None
        if not isinstance(error, OSError):
            raise
        hint = _HINTS.get(error.errno or 0, "choose another folder")
        message = f"cannot write this file: {error.strerror}"
        raise Refusal("cannot-write", message, Place(str(path)), hint) from None
    finally:
        for spare in (_beside(path, age) for path in written for age in ("new", "old")):
            with suppress(OSError, UnicodeEncodeError):
                spare.unlink()


def _beside(path: Path, age: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{age}")


def _keep(path: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(path)
    except OSError:  # not every file system has links
        shutil.copy2(path, copy)


def _restore(path: Path) -> None:
    with suppress(OSError):
        if _beside(path, "new").exists():
            return  # it was never replaced
        if _beside(path, "old").exists():
            _beside(path, "old").replace(path)
        else:
            path.unlink()
