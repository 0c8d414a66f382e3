"""A game in one language.

A field is translated only where it is printed, so the later stages ask the edition for each string
as they print it. The same asking lists the messages for a catalogue, so the two cannot disagree.
"""

from collections.abc import Iterator
from functools import cached_property

from pnpgen.content import placeholders
from pnpgen.content.model import Game, Overrides
from pnpgen.content.scalars import base_language
from pnpgen.content.values import Text
from pnpgen.diagnostics import Diagnostic, Place, excerpt, has_errors
from pnpgen.translate import phrases
from pnpgen.translate.catalogue import (
    Catalogue,
    Key,
    Translation,
    built_in_phrases,
    has_built_in_phrases,
    read_catalogue,
)
from pnpgen.translate.messages import Message, Use, closest, faults, has_letters
from pnpgen.translate.pseudo import PSEUDO, pseudo_translation

UNFINISHED = ("untranslated", "fuzzy-translation", "source-changed")
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_MOST_GUESSES = 50  # looking for an edited source is slow, and a few are enough to tell the story


class Edition:
    def __init__(self, game: Game, language: str | None = None) -> None:
        self.game = game
        self.language = language or game.language
        self.translated = self.language != game.language
        base, overrides = base_language(self.language), game.overrides
        self.right_to_left = base in _RIGHT_TO_LEFT
        self.overrides = overrides.get(self.language) or overrides.get(base, Overrides())
        self.messages: dict[Key, Message] = {}
        self.misses = 0  # how often a source had to stand in for its translation
        self._has_spoken_english = False
        self._said: dict[Key, Text] = {}
        self._faults: dict[Key, list[Diagnostic]] = {}
        self.catalogue: Catalogue = read_catalogue(game.folder, self.language)

    @property
    def spelling(self) -> str:
        """The language that the text is shaped and hyphenated as."""
        return self.game.language if self.language == PSEUDO else self.language

    @property
    def title(self) -> Text:
        """A bare table's is only its file's name."""
        return self.game.title if self.game.bare else self.say(self.game.title, Use("rulebook"))

    def place_of(self, letter: str, text: Text) -> Place:
        """A printed text may be made of several translations; this is of one with the letter."""
        having = [said for said in self._said.values() if letter in said]
        if any(said.place == text.place for said in having):
            return text.place
        parts = (said for said in having if placeholders.names(said) or said in text)
        return next(parts, text).place

    def say(self, source: Text, use: Use, context: str = "", *, template: bool = False) -> Text:
        """The translation, placed in the catalogue; the source if there is no sound one."""
        if not self.translated or not has_letters(source, template, self.game.icons):
            return source
        return self._translate(source, use, context, template)

    def phrase(self, phrase: phrases.Phrase, **values: object) -> Text:
        """pnpgen's own words: from the game's catalogue if it has them, else built in."""
        key = phrases.CONTEXT, phrase.value
        own = self.catalogue.translations.get(key)
        text = Text(phrase.value)
        if (own and own.text) or (self.translated and self.needs_phrases):
            text = self._translate(text, Use(phrases.CONTEXT), phrases.CONTEXT, template=True)
        elif built_in := self._built_in.get(key):
            text = built_in.text
        elif self.needs_phrases:
            self._has_spoken_english = True
        return Text(placeholders.fill(text, **values), text.place)

    def ask_for_all_phrases(self) -> None:
        """Lists as messages those that the game's catalogue has, or has to have."""
        for phrase in phrases.Phrase:
            key = phrases.CONTEXT, phrase.value
            if self.needs_phrases or key in self.catalogue.translations:
                self._translate(Text(phrase.value), Use(phrases.CONTEXT), phrases.CONTEXT, True)

    @cached_property
    def needs_phrases(self) -> bool:
        return self.language != PSEUDO and not has_built_in_phrases(self.language)

    def diagnostics(self) -> Iterator[Diagnostic]:
        """What is wrong with the messages that were asked for."""
        if self._has_spoken_english and not self.game.bare:
            message = f"pnpgen has no words of its own in {self.language}, so labels are English"
            place = self.game.title.place
            yield Diagnostic("note", "english-labels", message, place, self._update_hint)
        known = self.catalogue.translations
        unused = [key for key in known if key not in self.messages and known[key].text]
        guesses = _MOST_GUESSES
        for key, found in self._faults.items():
            if key not in known and unused and guesses:
                guesses -= 1
                if old := closest(key[1], unused):
                    yield self._changed(found[0], key[1], old)
                    continue
            yield from found

    @cached_property
    def _built_in(self) -> dict[Key, Translation]:
        return dict(built_in_phrases(self.language))

    @property
    def _update_hint(self) -> str:
        return f"run `pnpgen translate GAME {self.language}`, then fill it in"

    def _translate(self, source: Text, use: Use, context: str, template: bool) -> Text:
        key = context, str(source)
        message = self.messages.setdefault(key, Message(source, context, template))
        message.uses[use] = message.places[source.place] = None
        if self.language == PSEUDO:
            return Text(pseudo_translation(source), source.place)
        if key not in self._said:
            self._said[key] = self._look_up(message)
        if has_errors(self._faults[key]):
            self.misses += 1
            return source
        return self._said[key]

    def _look_up(self, message: Message) -> Text:
        if translation := self.catalogue.translations.get(message.key):
            self._faults[message.key] = faults(message, translation, self.game.icons)
            return translation.text
        origin = f" (from {message.source.place})" if message.source.place.file else ""
        problem = f"{excerpt(message.source)}{origin} is not in the catalogue"
        place, hint = self.catalogue.place, self._update_hint
        self._faults[message.key] = [
            Diagnostic("error", "untranslated", problem, place, hint, message.piece)
        ]
        return message.source

    def _changed(self, missing: Diagnostic, source: str, old: Key) -> Diagnostic:
        change = (
            "its context has changed"
            if old[1] == source
            else f"the source is now {excerpt(source)}"
        )
        return missing._replace(
            code="source-changed",
            message=f"this translates {excerpt(old[1])}, but {change}",
            place=self.catalogue.translations[old].text.place,
        )
