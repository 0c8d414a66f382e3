"""A table, a folder of pictures or a PDF: guess a reading, settle its doubts, and make a game.

Each kind of source has a module `source.py`, which is imported only when it is needed.
"""

from importlib import import_module
from typing import Protocol, cast

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.files.values import Map
from pnpgen.format.reading import Reading
from pnpgen.importers.choices import Choices
from pnpgen.importers.doubts import Guess
from pnpgen.progress import Progress


class Source(Protocol):
    def guess(
        self, folder: Folder, name: str, choices: Choices, report: Report, progress: Progress
    ) -> Guess:
        """What the user has chosen is not in doubt."""

    def make(self, reading: Reading, folder: Folder, report: Report, memo: Memo) -> Map:
        """Keys of a game: its components, and what they need. It decides nothing."""

    def files(self, reading: Reading, folder: Folder, report: Report) -> list[str]:
        """The user's files that a game with this reading needs."""


def kind_of(folder: Folder, name: str) -> str:
    """`table`, `folder` or `pdf`."""
    if folder.location(name).is_dir():
        return "folder"
    return "pdf" if name.lower().endswith(".pdf") else "table"


def source_for(folder: Folder, name: str) -> Source:
    package = kind_of(folder, name).replace("folder", "art")
    return cast(Source, import_module(f"pnpgen.importers.{package}.source"))


def overlaid(made: Map, own: Map, depth: int = 3) -> Map:
    """What the game says itself wins, down to the keys of one component."""
    spelled = {key: key for key in own}  # so that a key has the game's place
    merged = Map({spelled.get(key, key): value for key, value in made.items()}, own.place)
    for key, value in own.items():
        under = merged.get(key)
        if depth > 1 and isinstance(value, Map) and isinstance(under, Map):
            merged[key] = overlaid(under, value, depth - 1)
        elif value != "" or not isinstance(under, Map):  # a bare `components:` takes nothing away
            merged[key] = value
    return merged
