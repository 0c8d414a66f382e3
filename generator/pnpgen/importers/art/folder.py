"""A folder of pictures: which are fronts and which backs, and how many copies each has."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pnpgen import limits
from pnpgen.content.sections import TABLE_SUFFIXES
from pnpgen.diagnostics import Problem, Report, listed
from pnpgen.files.folder import Folder
from pnpgen.files.names import natural_order
from pnpgen.files.values import Text
from pnpgen.importers.art.cards import Card, say_what_was_taken
from pnpgen.importers.choices import Choices

SUFFIXES = (
    *(".svg", ".svgz", ".png", ".jpg", ".jpeg", ".jfif"),
    *(".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
)
_UNREAD = (
    *(".pdf", ".psd", ".xcf", ".ai", ".eps", ".kra", ".afdesign", ".afphoto"),
    *(".heic", ".heif", ".jxl", ".tga"),
)
_SIDES = {
    "front": "front",
    "fronts": "front",
    "back": "back",
    "backs": "back",
    "double_sided": "pair",
}
_NOT_DECKS = ("output", "__macosx", "node_modules")
_DEEPEST = 2
_COPIES = re.compile(
    r"^(\d{1,6}) ?[x×][ _-]+|(?:[ _-]+[x×](\d{1,6})|[ _]?\([x×](\d{1,6})\))$", re.IGNORECASE
)
_SIDE = re.compile(
    r"(?:^|[ _.-]+)(?:card)?(front|back)$|\[(face|back)(?:,(\d{1,6}))?\]$", re.IGNORECASE
)
HOW_TO_CHANGE = "--size and --art-bleed say otherwise; `pnpgen new DIR --from` this makes it a game"


class _File(NamedTuple):
    path: Text
    name: str  # less its copies and its side
    copies: int
    is_back: bool

    @property
    def key(self) -> str:
        """What a front and its back have in common. macOS may keep accents apart."""
        return unicodedata.normalize("NFC", self.name).casefold()


def has_pictures(path: Path) -> bool:
    return any(name.lower().endswith(SUFFIXES) for name in _all_names(Folder(path), ".", 0))


def cards_in(folder: Folder, choices: Choices, report: Report) -> list[Card]:
    from pnpgen.importers.art.measuring import Pair, measured

    names, place = list(_all_names(folder, ".", 0)), folder.place(".")
    _mention_the_rest(names, folder, report)
    decks: dict[str, list[_File]] = {}
    for name in (name for name in names if name.lower().endswith(SUFFIXES)):
        parts = PurePosixPath(name).parts[:-1]
        deck = " ".join(part for part in parts if part.lower() not in _SIDES)
        decks.setdefault(deck, []).append(_file(Text(name, folder.place(name))))
    given, shared = given_back(folder, choices), _common_back(decks.get("", []))
    pairs = [
        Pair(front.name, front.path, back, front.copies, deck)
        for deck, files in decks.items()
        for front, back in _paired(files, given, shared, report)
    ]
    if not pairs:
        hint = "a file called back.png, or NAME-back.png, is a back; add the fronts"
        raise Problem("no-pieces", "this folder holds only backs", place, hint)
    if not (copies := sum(pair.copies for pair in pairs)):
        hint = "a name such as `0x imp.png` leaves its card out"
        raise Problem("no-pieces", "no picture here has any copies", place, hint)
    if copies > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of cards", place)
    cards = measured([pair for pair in pairs if pair.copies], folder, choices, report)
    say_what_was_taken(cards, place, HOW_TO_CHANGE, report)
    return cards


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


def _all_names(folder: Folder, parent: str, depth: int) -> Iterator[str]:
    """Its files; and, ending in a slash, the folders that lie too deep to be searched."""
    for name in sorted(folder.names(parent), key=natural_order):
        if folder.has(name):
            yield name
        elif PurePosixPath(name).name.lower() in _NOT_DECKS:
            continue
        elif depth < _DEEPEST:
            yield from _all_names(folder, name, depth + 1)
        elif folder.names(name):
            yield f"{name}/"


def _file(path: Text) -> _File:
    *parents, _ = PurePosixPath(path).parts
    name, copies = PurePosixPath(path).stem, 1
    is_back = any(_SIDES.get(parent.lower()) in ("back", "pair") for parent in parents)
    for pattern in (_COPIES, _SIDE, _COPIES):  # in either order
        if found := pattern.search(name):
            said = [part.lower() for part in found.groups() if part]
            name, is_back = pattern.sub("", name, 1), is_back or "back" in said
            copies = next((int(part) for part in said if part.isdecimal()), copies)
    is_front = any(_SIDES.get(parent.lower()) == "front" for parent in parents)
    return _File(path, name, copies, is_back and not is_front)


def _common_back(files: list[_File]) -> Text | None:
    """back.png, or the one picture in a folder of backs that no front is named like."""
    fronts = {file.key for file in files if not file.is_back and file.key}
    spare = [file for file in files if file.is_back and file.key not in fronts]
    if nameless := [file for file in spare if file.key in ("", "card")]:
        return nameless[0].path
    in_folder = [
        file for file in spare if _SIDES.get(PurePosixPath(file.path).parent.name.lower()) == "back"
    ]
    return in_folder[0].path if len(in_folder) == 1 else None


def _paired(
    files: list[_File], given: Text | None, shared: Text | None, report: Report
) -> Iterator[tuple[_File, Text | None]]:
    """The fronts of one deck. `given` is from --back, and `shared` is the back of all decks."""
    own = _common_back(files)
    common = given or own or shared
    fronts = {file.key for file in files if not file.is_back}
    backs = {file.key: file.path for file in files if file.is_back and file.key}
    taken = {given, shared, own if fronts else None, *(backs.get(key) for key in fronts)}
    for file in files:
        if not file.is_back and file.path != given:
            yield file, backs.get(file.key, common)
        elif file.path in taken:
            continue
        elif file.name and " back" in PurePosixPath(file.path).stem.lower():  # as in `Fight Back`
            yield file._replace(name=f"{file.name} back"), common
        else:
            why = "its front has another" if file.key in fronts else "no front has its name"
            message = f"'{file.path}' is taken for a back, but {why}, so it is left out"
            hint = "name it as its front is, with -back; or give it to all with --back FILE"
            report.warning("file-left-out", message, file.path.place, hint)


def _mention_the_rest(names: list[str], folder: Folder, report: Report) -> None:
    if unread := [name for name in names if name.lower().endswith(_UNREAD)]:
        hint = "save them as PNG; a PDF is built by its own name"
        message = f"these kinds of file are not taken as cards: {listed(unread)}"
        report.warning("file-left-out", message, folder.place(unread[0]), hint)
    if deep := [name for name in names if name.endswith("/")]:
        message = f"pictures are looked for {_DEEPEST} folders down, and not in {listed(deep)}"
        report.warning("file-left-out", message, folder.place(deep[0]), "move them up")
    tables = [name for name in names if name.lower().endswith(TABLE_SUFFIXES)]
    if tables := [name for name in tables if not name.lower().endswith(".txt")]:
        message = f"each picture here is taken as a finished card, and '{tables[0]}' is not read"
        hint = f"if it lists the cards, name it instead: {folder.place(tables[0]).file}"
        report.warning("file-left-out", message, folder.place(tables[0]), hint)
