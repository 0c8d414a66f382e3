"""What the user says about a source that has no game.yaml to say it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypedDict

from pnpgen.graphics.geometry import Point, Size
from pnpgen.options import OptionError

BACKS = ("none", "duplex", "following", "last", "fold")
LAST_PAGE = 10**6  # stands for the last, whichever that is
_FOR = {
    "a table": (
        "count_column",
        "sheet",
        "size",
        "back",
        "pictures",
        "art_bleed",
        "column",
        "header_row",
        "template",
        "guess",
    ),
    "a folder of pictures": ("size", "back", "art_bleed", "guess"),
    "a PDF": ("size", "art_bleed", "grid", "origin", "gap", "pages", "backs", "back", "guess"),
    "a game": ("count_column", "sheet"),  # which mean nothing there, but have always been taken
}


class ArtFlags(TypedDict, total=False):
    size: str | Sequence[float] | None
    back: str | PathLike[str] | None
    pictures: str | PathLike[str] | None
    art_bleed: str | float | None
    grid: str | Sequence[int] | None
    origin: str | Sequence[float] | None
    gap: str | Sequence[float] | None
    pages: str | None
    backs: str | None
    column: str | Sequence[str] | None
    header_row: int | str | None
    template: str | None
    guess: bool | None


class ReadingFlags(ArtFlags, total=False):
    """As the flags and the library's arguments give it."""

    count_column: str | None
    sheet: str | Sequence[str] | None


class Choices(NamedTuple):
    """None is for the importer to find out."""

    count_column: str | None = None
    sheet: tuple[str, ...] | None = None
    size: Size | None = None
    back: Path | None = None
    pictures: Path | None = None
    art_bleed: float | None = None
    grid: tuple[int, int] | None = None  # columns and rows
    origin: Point | None = None
    gap: Point | None = None
    pages: tuple[range, ...] | None = None  # counted from 1
    backs: str | None = None
    column: tuple[tuple[str, str], ...] | None = None  # headers, each with its role
    header_row: int | None = None
    template: str | None = None
    guess: bool | None = None  # take the likeliest choice of each doubt

    def require_suited_to(self, source: str) -> None:
        for name, value in self._asdict().items():
            if value is not None and name not in _FOR[source]:
                suited = " or ".join(other for other, names in _FOR.items() if name in names)
                raise OptionError(
                    f"--{name.replace('_', '-')} is for {suited}, and this is {source}"
                )


NO_CHOICES = Choices()
