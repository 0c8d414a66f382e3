"""Pictures and files that a page has been told of, under names that nobody else can guess."""

import secrets
from collections import defaultdict, deque
from collections.abc import Hashable
from typing import NamedTuple

from pnpgen.app import answers
from pnpgen.app.describing import PictureIndex
from pnpgen.render.rasters import Raster

_RECENT = 4  # a page may still ask for the pictures of an earlier answer
_MOST_BYTES = 500_000_000


class Download(NamedTuple):
    name: str
    data: bytes


class Handouts:
    """Any thread may use it."""

    def __init__(self) -> None:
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

    def offer(self, name: str, data: bytes, role: str = "") -> answers.Download:
        """The oldest files make room for it."""
        held = sum(len(old.data) for old in self._downloads.copy().values())
        for key, old in self._downloads.copy().items():
            if held > _MOST_BYTES:
                held -= len(self._downloads.pop(key, old).data)
        key = secrets.token_hex(16)
        self._downloads[key] = Download(name, data)
        return {"name": name, "url": f"/downloads/{key}", "role": role}

    def download(self, key: str) -> Download | None:
        return self._downloads.get(key)
