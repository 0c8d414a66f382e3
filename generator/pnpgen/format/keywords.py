"""Words and signs that stand for markup, in every text of a game."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from pnpgen.files.values import Text
from pnpgen.format.markup import NO_BREAK, TAG

ITSELF = "keyword"  # in its markup, the placeholder for a keyword as the text has it
ANY_NUMBER = "X"
# A letter of a script that puts spaces between its words.
_LETTER = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7af]"
_WORD = re.compile(r"[^\W\d_]{2,}")
_SLOT = re.compile(r"\$n\b|\$\{n\}")
_NUMBER = r"[-+−]?\d+(?:[.,]\d+)?|X|\$n"
_DOLLAR = re.compile(r"\$(?:\$|(\w+)|(\{[^{}]+\}))?")


class Keyword(NamedTuple):
    word: Text
    markup: Text
    is_guess: bool = False  # a bare table's, in which a `$` is just that

    @property
    def has_number(self) -> bool:
        return not self.is_guess and _has_slot(self.word)

    @property
    def is_sign(self) -> bool:
        """Not so `[Action]` or `**Draw**`, if that word prints: it is to be translated."""
        word = with_number(self.word, "1") if self.has_number else self.word
        return not _is_words(word) and self._printed.isdisjoint(_WORD.findall(word))

    @property
    def has_reminder(self) -> bool:
        """Its markup shows it, and says more."""
        says_more = "${tables." in self.markup or self._printed - {*_WORD.findall(self.word)}
        return bool(says_more) and (not self.is_sign or "<" in self.markup)

    def template(self, is_field: Callable[[str], bool]) -> Text:
        """Its markup, with `$$` for each `$` that names nothing, as in `$5`."""

        def names_something(dollar: re.Match[str]) -> bool:
            name = dollar[1]
            is_known = name and ((name == "n" and self.has_number) or is_field(name))
            return bool(dollar[2] or is_known) and not self.is_guess

        def escaped(text: str) -> str:
            if not any(map(names_something, _DOLLAR.finditer(self.markup))):
                return text.replace("$", "$$")
            return _DOLLAR.sub(lambda d: "$" * bool(d[1] and not names_something(d)) + d[0], text)

        # So the keyword is translated once, and keeps the ending that it has in a sentence.
        own = f"(?P<own>{_whole(self.word)})|{TAG.pattern}|{_DOLLAR.pattern}"
        found = next((one for one in re.finditer(own, self.markup) if one["own"]), None)
        parts: tuple[str, ...] = (self.markup,)
        if found and not re.search(rf"\$\{{?{ITSELF}", self.markup):
            parts = self.markup[: found.start()], self.markup[found.end() :]
        return Text(f"${{{ITSELF}}}".join(map(escaped, parts)), self.markup.place)

    @property
    def _printed(self) -> set[str]:
        markup = TAG.sub(" ", self.markup).replace(NO_BREAK, " ")
        return set(_WORD.findall(_DOLLAR.sub(" ", markup)))


class Mention(NamedTuple):
    """A keyword in a text."""

    keyword: Keyword
    words: str
    number: str = ""


class Keywords:
    def __init__(self, by_spelling: Mapping[str, Keyword]) -> None:
        self.by_spelling = by_spelling

    @classmethod
    def of(cls, written: Mapping[str, Text], are_guesses: bool = False) -> Self:
        words = (word if isinstance(word, Text) else Text(word) for word in written if word)
        return cls({word: Keyword(word, written[word], are_guesses) for word in words})

    def __bool__(self) -> bool:
        return bool(self.by_spelling)

    @cached_property
    def signs(self) -> re.Pattern[str]:
        """Finds those that are no words, such as {T}. A translation must keep them."""
        signs = (word for word, keyword in self.by_spelling.items() if keyword.is_sign)
        return re.compile("|".join(self._patterns(signs)) or "(?!)")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """A tag is matched too, so that its name is passed over."""
        return re.compile("|".join([*self._patterns(self.by_spelling), TAG.pattern]))

    def mentions(self, text: str) -> Iterator[Mention]:
        return filter(None, map(self._mention, self.pattern.finditer(text)))

    def applied(self, text: str, markup_of: Callable[[Mention], str]) -> str:
        """In one pass, so that a replacement may hold its own keyword."""

        def replaced(found: re.Match[str]) -> str:
            return markup_of(mention) if (mention := self._mention(found)) else found[0]

        return self.pattern.sub(replaced, text)

    def _mention(self, found: re.Match[str]) -> Mention | None:
        words = found[0]
        if words in self.by_spelling and words not in self._numbered:
            return Mention(self.by_spelling[words], words)
        for spelling, pattern in self._numbered.items():
            if numbered := pattern.fullmatch(words):
                return Mention(self.by_spelling[spelling], words, numbered[1])
        return None

    def _patterns(self, spellings: Iterable[str]) -> Iterator[str]:
        for one in sorted(spellings, key=len, reverse=True):
            yield _with_slots(one, f"(?:{_NUMBER})") if one in self._numbered else _whole(one)

    @cached_property
    def _numbered(self) -> dict[str, re.Pattern[str]]:
        return {
            spelling: re.compile(_with_slots(spelling, f"({_NUMBER})"))
            for spelling, keyword in self.by_spelling.items()
            if keyword.has_number and _has_slot(spelling)
        }


def with_number(spelling: str, number: str) -> str:
    return _SLOT.sub(number, spelling) if _has_slot(spelling) else spelling


def _has_slot(spelling: str) -> bool:
    """Alone, `$n` is a sign like any other."""
    return bool(_SLOT.search(spelling)) and not _SLOT.fullmatch(spelling)


def _is_words(keyword: str) -> bool:
    return bool(re.fullmatch(r"\w([\w '’-]*\w)?", keyword))


def _whole(keyword: str) -> str:
    if _is_words(keyword) and re.match(_LETTER, keyword):
        return f"(?<!{_LETTER}){re.escape(keyword)}(?!{_LETTER})"
    return re.escape(keyword)


def _with_slots(spelling: str, number: str) -> str:
    sample = with_number(spelling, "1")
    before = f"(?<!{_LETTER})" if re.match(_LETTER, sample[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, sample[-1]) else ""
    words = number.join(map(re.escape, _SLOT.split(spelling)))
    return before + words.replace(r"\ ", f"(?:[ \xa0]|{NO_BREAK})") + after
