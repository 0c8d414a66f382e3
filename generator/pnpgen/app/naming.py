"""Names for the files that the app edits, and for the files, folders and fields that it makes."""

import itertools
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath


def numbered(stem: str, suffix: str = "", joint: str = "-") -> Iterator[str]:
    """`imp.png`, `imp-2.png` and so on, of which the caller takes the first that is free."""
    yield stem + suffix
    for number in itertools.count(2):
        yield f"{stem}{joint}{number}{suffix}"


def free(stem: str, taken: Collection[str]) -> str:
    return next(name for name in numbered(stem) if name not in taken)


def usual_name(name: str) -> str:
    """A game may call one file `./data/deck.csv` or `data\\deck.csv`."""
    return PurePosixPath(name.replace("\\", "/")).as_posix()
