"""Where a word may be split, in one language."""

import re
import tempfile
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from pnpgen.text.shaping import SOFT_HYPHEN

_MARK = "\u0300"  # stands for every mark and joiner, for which `re` has no class
_WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|{_MARK}){{5,}}")
_JOINER, _NON_JOINER = "\u200d", "\u200c"
_VIRAMA = 9  # the combining class of the signs that tie two consonants into one
_FEWEST_BEFORE, _FEWEST_AFTER = 2, 3
_NOT_A_LETTER = re.compile(r"/.*|[\d\r]")
_SPARE_PATTERN = "\x001"  # it matches no word; Pyphen fails on a dictionary with no sound pattern


class Hyphenator:
    """Pyphen takes seconds to parse the Hungarian or German patterns, and a word needs a few dozen.

    So it is given a dictionary of just those that occur in the words at hand.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self._splits: dict[str, list[tuple[str, str]]] = {}
        self._words = cache(_words)

    def learn(self, texts: Iterable[str]) -> None:
        """Looks up many words at once, which is quicker than one by one."""
        new = {
            text[start:end] for text in texts for start, end in self._words(text)
        } - self._splits.keys()
        if not new:
            return
        self._splits |= {word: [] for word in new}
        dotted = [f".{word.lower()}." for word in new if len(word) < 100]
        parts = {w[i:j] for w in dotted for j in range(len(w) + 1) for i in range(j)}
        if not (lines := [self._patterns[part] for part in parts if part in self._patterns]):
            return
        import pyphen

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "patterns.dic")
            path.write_text("\n".join(["UTF-8", *lines, _SPARE_PATTERN]), encoding="utf-8")
            patterns = pyphen.Pyphen(path, left=_FEWEST_BEFORE, right=_FEWEST_AFTER, cache=False)
        pyphen.hdcache.pop(path, None)  # `cache=False` still stores it, and the app runs for long
        for word in new:
            self._splits[word] = [parts for parts in patterns.iterate(word) if _may_part(*parts)]

    def splits(self, text: str) -> list[tuple[str, str]]:
        """Each head with its hyphen, and its tail; the longest head first."""
        if SOFT_HYPHEN in text:
            marks = [at for at, letter in enumerate(text) if letter == SOFT_HYPHEN]
            return [(text[:at] + "-", text[at + 1 :]) for at in reversed(marks)]
        self.learn([text])
        return [
            (f"{text[:start]}{head}-", tail + text[end:])
            for start, end in reversed(self._words(text))
            for head, tail in self._splits[text[start:end]]
        ]

    @cached_property
    def _patterns(self) -> dict[str, str]:
        """Each pattern's letters, and its line."""
        import pyphen

        if not (language := pyphen.language_fallback(self._language)):
            return {}
        encoding, _, data = pyphen.LANGUAGES[language].read_bytes().partition(b"\n")
        text = data.decode(encoding.decode().strip().removeprefix("microsoft-"))
        text = re.sub(r"\^\^([0-9a-f]{2})", lambda code: chr(int(code[1], 16)), text)
        return dict(zip(_NOT_A_LETTER.sub("", text).split("\n"), text.split("\n"), strict=True))


def _words(text: str) -> list[tuple[int, int]]:
    """Where each word that is long enough starts and ends."""
    if max(text, default="") >= _MARK:
        text = "".join(_MARK if _is_mark(letter) else letter for letter in text)
    return [word.span() for word in _WORD.finditer(text)]


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M" or letter in (_JOINER, _NON_JOINER)


def _may_part(head: str, tail: str) -> bool:
    """Not inside a cluster: a letter keeps its signs, and a conjunct its consonants."""
    is_tied = head[-1] == _JOINER or unicodedata.combining(head[-1]) == _VIRAMA
    return not (is_tied or _is_mark(tail[0]) or tail[0] == "\N{THAI CHARACTER SARA AM}")
