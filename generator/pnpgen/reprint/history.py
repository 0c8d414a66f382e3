"""Keeps each manifest that a rebuild replaces, since it may be the record of a printed copy."""

import io
import itertools
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report

_PASSING = 3600  # seconds; a build that is replaced sooner was most likely only looked at
_FULL = 4_000_000  # bytes of an archive


class Stored(NamedTuple):
    path: Path
    built: float  # a time


def manifests_in(place: Path) -> list[Stored]:
    """In an archive, or in a folder and those directly in it. The newest come first."""
    import zipfile

    found = []
    for path in [*place.glob("*.manifest*"), *place.glob("*/*.manifest*"), place]:
        with suppress(OSError, zipfile.BadZipFile):
            if path.suffix == ".json":
                found.append(Stored(path, path.stat().st_mtime))
            elif path.suffix == ".zip":
                with zipfile.ZipFile(path) as archive:
                    found += [
                        Stored(path / entry.filename, time.mktime((*entry.date_time, 0, 0, -1)))
                        for entry in reversed(archive.infolist())
                    ]
    return sorted(found, key=lambda stored: -stored.built)


def replaced_manifest(path: Path, new: bytes, report: Report) -> Iterator[tuple[Path, bytes]]:
    """The file that holds the old manifest from now on, if it differs."""
    try:
        old, built = path.read_bytes(), path.stat().st_mtime
    except OSError:
        return
    if old == new:
        return
    is_passing = time.time() - built < _PASSING and path.with_suffix(".1.json").exists()
    if is_passing and (archived := _archived(archive := _open_archive(path), old, built)):
        yield archive, archived
        return
    numbered = (path.with_suffix(f".{number}.json") for number in itertools.count(1))
    kept = next(name for name in numbered if not name.exists() or _holds(name, old))
    hint = f"if you printed that version, print what differs with --changed-since {kept}"
    report.note("manifest-kept", "the earlier manifest is kept here", Place(str(kept)), hint)
    yield kept, old


def _open_archive(manifest: Path) -> Path:
    """Each rebuild writes it anew, so a full one is left as it is."""
    numbered = (manifest.with_suffix(f".{number}.zip") for number in itertools.count(2))
    archives = itertools.chain([manifest.with_suffix(".zip")], numbered)
    return next(one for one in archives if not one.is_file() or one.stat().st_size < _FULL)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.read_bytes() == data
    except OSError:
        return False


def _archived(archive: Path, manifest: bytes, built: float) -> bytes | None:
    """The archive with that manifest added, or None if something else has its name."""
    import zipfile

    try:
        data = io.BytesIO(archive.read_bytes() if archive.exists() else b"")
        if data.getvalue() and not zipfile.is_zipfile(data):
            return None
        with zipfile.ZipFile(data, "a") as files:
            when = time.localtime(built)
            name = f"{time.strftime('%Y-%m-%d-%H%M', when)}-{len(files.namelist()) + 1}"
            entry = zipfile.ZipInfo(f"{name}.manifest.json", when[:6])
            files.writestr(entry, manifest, zipfile.ZIP_DEFLATED, compresslevel=1)
    except (OSError, zipfile.BadZipFile):
        return None
    return data.getvalue()
