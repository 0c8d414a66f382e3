"""Where a word may be split, in one language."""

import re
import tempfile
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from pnpgen.text.shaping import SOFT_HYPHEN

_WORD = re.compile(r"[^\W\d_]{6,}")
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

    def learn(self, texts: Iterable[str]) -> None:
        """Looks up many words at once, which is quicker than one by one."""
        new = {word for text in texts for word in _WORD.findall(text)} - self._splits.keys()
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
        pyphen.hdcache.pop(path, None)  # `cache=False` still stores it, and a preview runs for long
        self._splits |= {word: list(patterns.iterate(word)) for word in new}

    def splits(self, text: str) -> list[tuple[str, str]]:
        """Each head with its hyphen, and its tail; the longest head first."""
        if SOFT_HYPHEN in text:
            marks = [at for at, letter in enumerate(text) if letter == SOFT_HYPHEN]
            return [
                (text[:at] + "-", text[at + 1 :])
                for at in reversed(marks)
                if 0 < at < len(text) - 1
            ]
        self.learn([text])
        return [
            (f"{text[: word.start()]}{head}-", tail + text[word.end() :])
            for word in reversed(list(_WORD.finditer(text)))
            for head, tail in self._splits[word[0]]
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
