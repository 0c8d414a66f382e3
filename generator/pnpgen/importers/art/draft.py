"""What is known of a folder's pictures while it is guessed, and what had to be asked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pnpgen.graphics.geometry import Size
from pnpgen.importers.art.measuring import Seen
from pnpgen.importers.art.names import Name
from pnpgen.importers.art.words import Words

Said = tuple[str, str | int | Size]  # a file, with its role, its copies or its size


class Reply(NamedTuple):
    outcome: Words
    says: Sequence[Said]
    values: Mapping[str, object] = {}  # besides the numbers of cards and of backs


class Question(NamedTuple):
    words: Words
    files: Sequence[str]
    replies: Sequence[Reply]  # the likeliest first


class Draft:
    def __init__(self, names: Mapping[str, Name], seen: Mapping[str, Seen]) -> None:
        self.names, self.seen = names, seen
        self.roles: dict[str, str] = {}
        self.copies: dict[str, int] = {}
        self.sizes: dict[str, Size] = {}
        self.own_backs: dict[str, str] = {}  # by their fronts
        self.stored: set[str] = set()  # the files that a game's reading names
        self.questions: list[Question] = []

    def say(self, said: Iterable[Said]) -> None:
        for file, value in said:
            if isinstance(value, int):
                self.copies[file] = value
            elif isinstance(value, tuple):
                self.sizes[file] = value
            elif value == "counted":
                self.copies[file] = number_in(self.names[file]) if file in self.names else 1
            else:
                self.roles[file], _, front = value.partition(":")
                if front:
                    self.own_backs[front] = file

    def ask(self, words: Words, files: Sequence[str], *replies: Reply) -> None:
        """The work goes on with the likeliest reply."""
        if not self.stored.issuperset(files):
            self.questions.append(Question(words, files, replies))
            self.say(said for said in replies[0].says if said[0] not in self.stored)

    def open(self) -> list[Name]:
        """The pictures that have no role yet."""
        return [name for file, name in self.names.items() if file not in self.roles]

    def having(self, role: str) -> list[Name]:
        return [name for file, name in self.names.items() if self.roles.get(file) == role]


def each(names: Iterable[Name], value: str | int | Size) -> list[Said]:
    return [(name.file, value) for name in names]


def files_of(names: Iterable[Name]) -> list[str]:
    return [name.file for name in names]


def number_in(name: Name) -> int:
    """The last in its name, or else 1."""
    numbers = [word for word in name.words if word.isdecimal() and len(word) < 7]
    return int(numbers[-1]) if numbers else 1


def matching(pattern: str, files: Sequence[str]) -> list[str]:
    """Only * and ? are wild, since names have brackets."""
    if (pattern := pattern.replace("\\", "/")) in files:
        return [pattern]
    wild = re.escape(re.sub(r"\*+", "*", pattern)).replace(r"\*", ".*").replace(r"\?", ".")
    return list(filter(re.compile(wild, re.IGNORECASE | re.DOTALL).fullmatch, files))


def _common_start(texts: Sequence[str]) -> str:
    first, last = min(texts), max(texts)
    return next(first[:end] for end in range(len(first), -1, -1) if last.startswith(first[:end]))


def patterns_for(some: Sequence[str], files: Sequence[str]) -> Sequence[str]:
    """One that matches just those, if there is one."""
    start, end = _common_start(some), _common_start([file[::-1] for file in some])[::-1]
    tried = ("*", f"*{end}", f"{start}*", f"{start}*{end}") if len(some) > 2 else ()
    return next(([one] for one in tried if set(matching(one, files)) == set(some)), some)
