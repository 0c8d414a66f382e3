"""What a picture's name says: its side, its deck and its copies."""

import re
import unicodedata
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

_BACK = """
    back backs backside cardback cardbacks verso dorso reverso trasera rückseite rückseiten
    rueckseite ruckseite kartenrückseite hinten achterkant achterzijde hátlap hatlap hátlapok
    hátoldal hatoldal rewers baksida bakside bagside takapuoli рубашка оборот
    裏面 裏 背面 卡背 뒷면
"""
_MAY_BE_BACK = "reverse rear dos retro rub tył tyl arka costas"  # or a card's name
_FRONT = """
    front fronts frontside cardfront face faces recto anverso frente fronte vorderseite
    vorderseiten vorne voorkant előlap elolap előlapok awers przód framsida forside лицо 表面 正面
"""
_FILLERS = "the card cards deck side double sided"
_BEFORE_BACK = """
    the to my your and fight strike hit fall pay come hold push pull go get take bring step look
    turn bounce call draw kick throw flash set give talk roll move send buy put stand
"""
BACK, MAY_BE_BACK, FRONT, FILLERS, BEFORE_BACK = (
    frozenset(words.split()) for words in (_BACK, _MAY_BE_BACK, _FRONT, _FILLERS, _BEFORE_BACK)
)
_COPIES = re.compile(
    r"^(\d{1,6}) ?[x×][ _-]+|(?:[ _-]+[x×](\d{1,6})|[ _]?\([x×](\d{1,6})\))(?=[ _.-]*front$|$)"
    r"|\[(?:face|back),(\d{1,6})\]$",
    re.IGNORECASE,
)
_FRONT_MARK = re.compile(r"(?:^|[ _.-]+)(?:card)?front$|\[face\]$", re.IGNORECASE)
_SCALE = re.compile(r"@\d(?:\.\d+)?x$")
_WORD = re.compile(r"裏面?|背面|卡背|뒷면|[^\W\d_裏背卡뒷]+|\d+|[^\s_.,()\[\]-]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")

# `Reverse` is a `maybe`, `Imp Back` a `phrase`, and `Fight Back` or `fight_back` an `idiom`.
Marked = Literal["", "front", "back", "maybe", "phrase", "idiom"]


class Name(NamedTuple):
    file: str
    title: str  # less its copies, and the word front
    copies: int | None
    deck: str  # its folders, but for those that name a side
    within: tuple[str, ...]  # the words of these
    words: tuple[str, ...]  # its own, less those for sides: what a front and its back share
    side: Marked

    @property
    def key(self) -> tuple[str, ...]:
        return self.within + self.words


def name_of(file: str) -> Name:
    *parents, _ = PurePosixPath(file).parts
    stem, copies = PurePosixPath(file).stem, None
    if found := _COPIES.search(stem):
        copies = int(next(filter(None, found.groups())))
        stem = _COPIES.sub("[back]" if "[back" in found[0].lower() else "", stem, 1)
    folders = [_folder(parent) for parent in parents]
    deck = " ".join(name for name, _ in folders if name)
    said = _words(_SCALE.sub("", stem))
    filed: list[Marked] = [side for _, side in folders if side]
    side = filed[-1] if filed else _side(stem, said)
    words = tuple(word for word in said if word not in BACK | MAY_BE_BACK | FRONT | FILLERS)
    return Name(file, _FRONT_MARK.sub("", stem, 1), copies, deck, (*_words(deck),), words, side)


def unscaled(file: str) -> str:
    """`imp@2x.png` is `imp.png`, for sharper screens."""
    path = PurePosixPath(file)
    return str(path.with_name(_SCALE.sub("", path.stem) + path.suffix))


def _words(text: str) -> list[str]:
    """macOS may keep accents apart."""
    text = _HUMP.sub(" ", unicodedata.normalize("NFC", text)).lower()
    return [word.lstrip("0") or "0" for word in _WORD.findall(text)]


def _folder(name: str) -> tuple[str, Marked]:
    """Its deck and its side: `Backs` has only a side, and `hero_backs` both."""
    if (words := _words(name)) == ["double", "sided"]:
        return "", "back"
    side: Marked = "back" if BACK & {*words[-1:]} else "front" if FRONT & {*words[-1:]} else ""
    if not side or BEFORE_BACK & {*words[-2:-1]}:
        return name, ""
    return "" if FILLERS.issuperset(words[:-1]) else " ".join(words[:-1]), side


def _side(stem: str, words: list[str]) -> Marked:
    if words and words[-1] in FRONT:
        return "front"
    if BACK.isdisjoint(words):
        return "maybe" if MAY_BE_BACK.intersection(words) else "front" if FRONT & {*words} else ""
    if "back" not in words or words.count("back") > 1:
        return "back"
    if (at := words.index("back")) and words[at - 1] in BEFORE_BACK:
        return "idiom"
    beside = re.findall(r"([^\W\d_]+) back\b|\bback ([^\W\d_]+)", _HUMP.sub(" ", stem).lower())
    return "phrase" if {word for pair in beside for word in pair if word} - FILLERS else "back"
