"""The icons and emoji that come with pnpgen: their names, and their files. See hatch_build.py."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnpgen.diagnostics import Place, Problem, Refusal, listed, nearest
from pnpgen.locations import package_folder

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element
    from zipfile import ZipFile

PREFIX = "icon:"
FAMILY = "game-"  # before the name of any of our own icons, for where another set has it too
AS_EMOJI = "\N{VARIATION SELECTOR-16}"


class IconSet(NamedTuple):
    file: str
    credit: str  # names alone, so that it suits every language


GAME = IconSet("game-icons.svg", "")
FANTASY = IconSet(
    "rpg-awesome/rpgawesome-webfont.ttf",
    "RPG Awesome © Daniela Howe, Ivan Montiel (SIL OFL 1.1); game-icons.net (CC BY 3.0)",
)
EVERYDAY = IconSet("noto-emoji/NotoEmoji[wght].ttf", "Noto Emoji © Google LLC (SIL OFL 1.1)")
EMOJI = IconSet("twemoji/svg.zip", "Twemoji © Twitter, Inc. & contributors (CC BY 4.0)")


class Icon(NamedTuple):
    set: IconSet
    letters: str  # that stand for it in its set


def find(name: str) -> Icon | None:
    """A name gives an icon of one colour. An emoji gives itself, in colour."""
    if not name.isascii():
        return Icon(EMOJI, name) if is_emoji(name) else None
    return icons().get(plain_name(name))


def is_of_one_colour(path: str) -> bool:
    return path.startswith(PREFIX) and plain_name(path.removeprefix(PREFIX)) in icons()


def credits_for(paths: Iterable[str]) -> Iterator[str]:
    icons = (find(path.removeprefix(PREFIX)) for path in paths if path.startswith(PREFIX))
    return (icon.set.credit for icon in icons if icon and icon.set.credit)


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


@cache
def icons() -> Mapping[str, Icon]:
    """By name. Flags, people together and skin tones make no sense in one colour."""
    fantasy = json.loads(path_of("rpg-awesome/glyphmap.json").read_bytes())
    emoji = json.loads(path_of("names/emoji.json").read_bytes())
    found = {name: Icon(FANTASY, chr(int(code, 16))) for name, code in fantasy.items()}
    for name, letters in emoji.items():
        letters = letters.replace(AS_EMOJI, "")
        if len(letters) == 1 and name[0].isalnum() and "tone" not in name.split("-"):
            found.setdefault(plain_name(name), Icon(EVERYDAY, letters))
    for name in _game_words():  # last, since a name never changes its picture
        found.setdefault(name, Icon(GAME, name))
        found.setdefault(FAMILY + name, Icon(GAME, name))
    return dict(sorted(found.items()))


@cache
def game_sheet() -> "Element":
    from xml.etree.ElementTree import parse

    return parse(Path(__file__).with_name(GAME.file)).getroot()


def search(word: str) -> list[str]:
    """The names that hold the word or mean it, best first; or else those that are nearly it."""
    word = plain_name(word)
    for form in (word, word.removesuffix("s")):
        if found := list(dict.fromkeys(_matches(form))):
            return found
    return list(dict.fromkeys(_near(word)))


def unknown_icon(name: str, place: Place) -> Problem:
    hint = "`pnpgen icons WORD` searches them"
    if near := search(name)[:5]:
        hint = f"did you mean {listed(f'{PREFIX}{other}' for other in near)}? {hint}"
    return Problem("unknown-icon", f"there is no stock icon '{name}'", place, hint)


def is_emoji(letters: str) -> bool:
    return _key(letters) in _emoji_files()


def emoji_svg(letters: str) -> bytes:
    return _archive().read(_emoji_files()[_key(letters)])


def path_of(file: str) -> Path:
    if not (folder := package_folder("pnpgen_icons")):
        raise Refusal("missing-icons", "the stock icons are missing", hint="install pnpgen again")
    return folder / file


@cache
def _game_words() -> Mapping[str, list[str]]:
    """For each of our own icons, in the sheet's order, the other words for it."""
    symbols = game_sheet().iterfind("{*}symbol")
    return {symbol.attrib["id"]: symbol.attrib["data-also"].split() for symbol in symbols}


def _matches(word: str) -> Iterator[str]:
    """The name itself, ours, and the others. A whole word comes before a part of one."""
    ours = {own if icons()[own].set is GAME else FAMILY + own: own for own in _game_words()}
    others = [name for name, icon in icons().items() if icon.set is not GAME]
    if word in icons():
        yield word
    yield from (name for name, own in ours.items() if own == word)
    yield from (name for name, own in ours.items() if word in _game_words()[own][:1])
    yield from (name for name, own in ours.items() if word in own.split("-") + _game_words()[own])
    yield from (name for name in others if word in name.split("-"))
    yield from (name for name, own in ours.items() if word in FAMILY + own)
    yield from (name for name in others if word in name)


def _near(word: str) -> Iterator[str]:
    from difflib import get_close_matches

    yield from filter(None, [nearest(word, icons())])
    yield from get_close_matches(word, icons(), n=5, cutoff=0.75)
    known = {part for name in icons() for part in name.split("-")}
    meant = {nearest(part, known) for part in word.split("-") if len(part) > 2}
    yield from (name for name in icons() if meant.intersection(name.split("-")))


def _key(letters: str) -> str:
    return "-".join(f"{ord(letter):x}" for letter in letters if letter != AS_EMOJI)


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    return ZipFile(path_of(EMOJI.file))


@cache
def _emoji_files() -> Mapping[str, str]:
    return {name.removesuffix(".svg").replace("-fe0f", ""): name for name in _archive().namelist()}
