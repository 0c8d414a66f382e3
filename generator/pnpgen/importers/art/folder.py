"""The files of a folder of pictures."""

import posixpath
from collections.abc import Iterator
from pathlib import Path

from pnpgen.diagnostics import Problem
from pnpgen.files.folder import Folder
from pnpgen.files.names import natural_order
from pnpgen.files.values import Text
from pnpgen.importers.choices import Choices

SUFFIXES = (
    *(".svg", ".svgz", ".png", ".jpg", ".jpeg", ".jfif"),
    *(".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
)
HOW_TO_CHANGE = "--size and --art-bleed say otherwise; `pnpgen new DIR --from` this makes it a game"
_NOT_DECKS = ("output", "__macosx", "node_modules")
_DEEPEST = 2


def is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def has_pictures(path: Path) -> bool:
    return any(map(is_picture, files_in(Folder(path), ".")))


def files_in(folder: Folder, source: str) -> list[str]:
    """By their paths from there, in order. A folder that lies too deep ends in a slash."""

    def below(parent: str, depth: int) -> Iterator[str]:
        for name in sorted(folder.names(parent), key=natural_order):
            if folder.has(name):
                yield name
            elif posixpath.basename(name).lower() in _NOT_DECKS or folder.has(f"{name}/game.yaml"):
                continue
            elif depth < _DEEPEST:
                yield from below(name, depth + 1)
            elif folder.names(name):
                yield f"{name}/"

    source = posixpath.normpath(source)
    return [name.removeprefix(f"{source}/") for name in below(source, 0)]


def path_in(folder: Folder, source: str, file: str) -> Text:
    """A picture's path from the game's folder."""
    name = posixpath.normpath(posixpath.join(source, file))
    return Text(name, folder.place(name))


def given_back(folder: Folder, choices: Choices) -> Text | None:
    if not choices.back:
        return None
    # It may be named from where the user stands, or from the cards' own folder.
    path = choices.back if choices.back.exists() else folder.path / choices.back
    if not path.is_file():
        place, hint = folder.place(".")._replace(file=str(choices.back)), "name a picture's file"
        raise Problem("missing-file", f"there is no file '{choices.back}' for --back", place, hint)
    name = folder.admit(path)
    return Text(name, folder.place(name))
