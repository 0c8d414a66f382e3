"""Keeps slow work in the user's cache folder. A fault there only costs time.

Each file starts with a checksum, so one that is torn, damaged or still being written by another
build counts as missing. That is why nothing here is locked, synced or renamed.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from pnpgen.locations import cache_folder
from pnpgen.version import VERSION

MOST_BYTES = 200_000_000
_BLOCK = 4096  # the least that a file takes on a disk
_CHECKSUM = sha256().digest_size
_LIBRARIES = ("vl_convert", "tinycss2", "cssselect2", "coloraide", "PIL", "fontTools", "isal")
_WITHOUT_CODE = ("__pycache__", "data", "templates", "page")
_UNUSABLE = (OSError, RuntimeError)  # the latter, if the user has no home
_room: dict[Path, int] = {}  # what this process may write there before it looks again


def recall(key: bytes) -> bytes | None:
    """A key holds all that decides the result, but for the code."""
    with suppress(*_UNUSABLE):
        stored = (file := _file(key)).read_bytes()
        if stored[:_CHECKSUM] == _checksum(file, data := stored[_CHECKSUM:]):
            with suppress(OSError):
                os.utime(file)
            return data
    return None


def keep(key: bytes, data: bytes) -> None:
    with suppress(*_UNUSABLE):
        if (size := len(data) + _BLOCK) <= MOST_BYTES // 10:
            _make_room((file := _file(key)).parent, size)
            file.write_bytes(_checksum(file, data) + data)


def _file(key: bytes) -> Path:
    return cache_folder() / "kept" / f"{sha256(_code() + key).hexdigest()}.kept"


@cache
def _code() -> bytes:
    """Files stand for the libraries' versions, which are slow to ask for."""
    origins = (spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin)
    files: list[Path | os.DirEntry[str]] = [*_sources_in(Path(__file__).parents[1])]
    files += map(Path, origins)
    stamps = [(os.fspath(file), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files]
    return sha256(ascii((VERSION, sys.version, sorted(stamps))).encode()).digest()


def _sources_in(package: os.PathLike[str]) -> Iterator[os.DirEntry[str]]:
    """`rglob` would take a fiftieth of a small build."""
    for entry in os.scandir(package):
        if entry.name.endswith(".py"):
            yield entry
        elif entry.name not in _WITHOUT_CODE and entry.is_dir():
            yield from _sources_in(entry)


def _checksum(file: Path, data: bytes) -> bytes:
    return sha256(file.name.encode() + data).digest()


def _make_room(folder: Path, size: int) -> None:
    """Those that were used longest ago go, until a tenth of the room is free."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if _room.get(folder, 0) < size:
        files = {file: file.stat() for file in folder.glob("*.kept")}
        total = _room[folder] = MOST_BYTES // 10
        for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
            if (total := total + files[file].st_size + _BLOCK) > MOST_BYTES:
                file.unlink(missing_ok=True)
    _room[folder] -= size
