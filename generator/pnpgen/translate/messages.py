"""What there is to translate, and whether a translation is sound."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pnpgen.content.model import Game
from pnpgen.diagnostics import Diagnostic, Place, excerpt, listed
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import BLANK, Text
from pnpgen.format import placeholders
from pnpgen.format.keywords import Keywords
from pnpgen.format.markup import NO_BREAK, TAG, is_tag
from pnpgen.graphics.geometry import MM_PER_PT, Size
from pnpgen.translate.catalogue import Key, Translation

_LETTER = re.compile(r"[^\W\d_]")
_NUMBER = re.compile(r"\d+")
_LETTER_WIDTH, _LINE_HEIGHT = 0.52, 1.2  # typical ones, in type sizes
_MARKS = "†‡§¶※‰•"  # Unicode counts these as punctuation
_EMPHASIS = re.compile(r"(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*])\1", re.DOTALL)
_SIGNED = re.compile(r"(?<![\w+-])[+-](?=\d)|(?<=\d)\+")
# Other ways to write the same sign. Arrows turn round in a script that runs from right to left.
_SAME_SIGN = str.maketrans("−–‑－＋＊←⇐", "----+*→⇒", "°№")


class Use(NamedTuple):
    """One place where a message is printed."""

    part: str  # a component's id, "rulebook" or "pnpgen"
    item: str = ""
    room: Size | None = None
    size: float = 0  # the smallest type size allowed

    @property
    def piece(self) -> str:
        return f"{self.part}/{self.item}" if self.item else ""

    @property
    def letters(self) -> int:
        """Roughly how many fit."""
        (width, height), em = self.room or (0, 0), self.size * MM_PER_PT
        return int(width / em / _LETTER_WIDTH) * max(1, int(height / em / _LINE_HEIGHT))

    @property
    def room_in_words(self) -> str:
        width, height = self.room or (0, 0)
        return f"{width:.0f} x {height:.0f} mm, about {self.letters} letters at {self.size:g} pt"


@dataclass
class Message:
    source: Text
    context: str
    template: bool  # `$name` is a placeholder in it, and not plain text
    uses: dict[Use, None] = field(default_factory=dict)
    places: dict[Place, None] = field(default_factory=dict)
    plural: Text = BLANK  # the source for other numbers than 1, if there is one
    roles: dict[str, None] = field(default_factory=dict)  # what it is, in words for translators

    @property
    def key(self) -> Key:
        return self.context, str(self.source)

    @property
    def piece(self) -> str:
        return next(iter(self.uses)).piece


class Vocabulary(NamedTuple):
    """What a game's texts hold besides words."""

    icons: Collection[str]
    styles: Collection[str]
    signs: re.Pattern[str]  # the keywords that are no words

    @classmethod
    def of(cls, game: Game) -> Self:
        """A bare table's keywords are guesses, which must not bind its translators."""
        return cls(game.icons, game.styles, Keywords.of({} if game.bare else game.keywords).signs)

    def is_icon(self, name: str) -> bool:
        return name in self.icons or name.startswith(PREFIX)


def words_of(text: str, template: bool, vocabulary: Vocabulary) -> str:
    """The text without its placeholders and markup."""

    def blanked(tag: re.Match[str]) -> str:
        return " " if vocabulary.is_icon(tag[2]) or is_tag(tag[2], vocabulary.styles) else tag[0]

    words = vocabulary.signs.sub(" ", _literal(text, template))
    return TAG.sub(blanked, words).replace(NO_BREAK, " ")


def has_letters(text: str, template: bool, vocabulary: Vocabulary) -> bool:
    return bool(_LETTER.search(words_of(text, template, vocabulary)))


def _literal(text: str, template: bool) -> str:
    return " ".join(placeholders.split(text)[::2]) if template else text


def faults(message: Message, translation: Translation, vocabulary: Vocabulary) -> list[Diagnostic]:
    """What is wrong with a translation that is in the catalogue."""
    text, quoted = translation.text, excerpt(message.source)

    def error(code: str, problem: str, hint: str, **values: str) -> list[Diagnostic]:
        found = Diagnostic("error", code, problem, text.place, hint)
        return [found.about(text=message.source, **values)]

    if not text:
        return error("untranslated", f"{quoted} is not translated", "fill in its msgstr")
    if translation.fuzzy:
        was = f"; it was made for {excerpt(translation.previous)}" if translation.previous else ""
        hint = "bring it up to date, then clear 'Needs work' (the `#, fuzzy` line)"
        return error("fuzzy-translation", f"the translation of {quoted} needs work{was}", hint)
    wanted, found = (
        kept_tokens(side, message.template, vocabulary) for side in (message.source, text)
    )
    if wanted != found:
        changes = {"loses": wanted - found, "adds": found - wanted}
        what = " and ".join(
            f"{verb} {listed(tokens)}" for verb, tokens in changes.items() if tokens
        )
        hint = "keep each icon and placeholder just as the source spells it; they may move"
        if "$" in text:
            hint += ". Straight before a letter, a placeholder needs braces: ${name}"
        case, marks = (
            "lost" if wanted - found else "added",
            " ".join(wanted - found or found - wanted),
        )
        problem = f"the translation of {quoted} {what}"
        return error("translation-markup", problem, hint, case=case, marks=marks)
    source, words = (
        words_of(side, message.template, vocabulary) for side in (message.source, text)
    )
    if "**" in _EMPHASIS.sub(r"\2", words) and "**" not in _EMPHASIS.sub(r"\2", source):
        problem = f"the translation of {quoted} has a ** without its partner, which would print"
        hint = "put ** straight before and after the bold words, with no space inside"
        return error("translation-markup", problem, hint)
    warnings = []
    if (before := _numbers(source)) != (after := _numbers(words)):
        problem = (
            f"{quoted} has the numbers [{listed(before)}], "
            f"and its translation has [{listed(after)}]"
        )
        hint = "check that the rule is unchanged"
        warnings.append(Diagnostic("warning", "translation-number", problem, text.place, hint))
    if lost := _lost_signs(source, words):
        problem = f"the translation of {quoted} loses the sign {listed(lost)}"
        hint = "copy it from the source, unless the translation says it in words"
        warnings.append(Diagnostic("warning", "translation-sign", problem, text.place, hint))
    return [warning.about(text=message.source, marks=" ".join(lost)) for warning in warnings]


def _lost_signs(source: str, translation: str) -> list[str]:
    """Symbols, footnote marks and the signs of numbers. Punctuation is each language's own."""
    ours, theirs = (_EMPHASIS.sub(r"\2", s.translate(_SAME_SIGN)) for s in (source, translation))
    wanted = Counter([*filter(_is_sign, ours), *_SIGNED.findall(ours)])
    found = Counter(theirs)
    found["×"] += len(re.findall(r"\d ?x|x ?\d", theirs))
    return list(wanted - found)


def _is_sign(letter: str) -> bool:
    if letter.isascii():
        return letter == "*"
    return letter in _MARKS or unicodedata.category(letter) in ("So", "Sm", "No", "Co")


def kept_tokens(text: str, template: bool, vocabulary: Vocabulary) -> Counter[str]:
    names = set(placeholders.names(text)) if template else set()
    tags = (
        f"<{tag[2]}>" for tag in TAG.finditer(text) if vocabulary.is_icon(tag[2]) and not tag[1]
    )
    signs = vocabulary.signs.findall(_literal(text, template))
    return Counter([*sorted(f"${{{name}}}" for name in names), *tags, *signs])


def _numbers(text: str) -> list[str]:
    """Digits of any script count as the same number."""
    found = _NUMBER.findall(text)
    return sorted("".join(str(unicodedata.digit(digit)) for digit in number) for number in found)
