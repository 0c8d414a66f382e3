"""Pictures and files that a page has been told of, under names that nobody else can guess."""

import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnpgen.app import answers
from pnpgen.app.describing import PictureIndex
from pnpgen.files.saving import save
from pnpgen.render.rasters import Raster

_RECENT = 4  # a page may still ask for the pictures of an earlier answer
_KEPT_FOR = 300  # seconds


class Download(NamedTuple):
    name: str
    path: Path
    since: float
    note: Callable[[], None] | None  # puts it in the game's history


class Handouts:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._indexes: dict[Hashable, deque[PictureIndex]] = defaultdict(
            lambda: deque(maxlen=_RECENT)
        )
        self._downloads: dict[str, Download] = {}

    def index(self, *topic: Hashable) -> PictureIndex:
        """For the pictures of one answer. They are kept until newer ones on that topic come."""
        self._indexes[topic].append(index := PictureIndex())
        return index

    def raster(self, name: str) -> Raster | None:
        indexes = (index for recent in self._indexes.copy().values() for index in recent.copy())
        return next((index.rasters[name] for index in indexes if name in index.rasters), None)

    def offer(
        self, name: str, data: bytes, note: Callable[[], None] | None = None
    ) -> answers.Download:
        """It waits on the disk. Older ones make room, once they have had time to be fetched."""
        for key, old in self._downloads.copy().items():
            if time.monotonic() > old.since + _KEPT_FOR:
                self._downloads.pop(key, None)
                with suppress(OSError):  # Windows keeps one that is still being sent
                    old.path.unlink()
        path = self._folder / (key := secrets.token_hex(16))
        save([(path, data)])
        self._downloads[key] = Download(name, path, time.monotonic(), note)
        return {"name": name, "url": f"/downloads/{key}", "isNoted": note is not None}

    def download(self, key: str) -> Download | None:
        return self._downloads.get(key)
