"""What one job prints in one language: its messages, where each is used, and their faults.

A field is translated only where it is printed. So the list that is checked is the list that makes a
catalogue, and the two cannot disagree.
"""

from collections.abc import Iterator
from functools import cached_property

from pnpgen.diagnostics import (
    Catching,
    Diagnostic,
    Place,
    Problem,
    Report,
    excerpt,
    has_errors,
    listed,
)
from pnpgen.files.values import BLANK, StandIn, Text
from pnpgen.format import placeholders
from pnpgen.translate import phrases
from pnpgen.translate.catalogue import Catalogue, Key, built_in_phrases, has_built_in_phrases
from pnpgen.translate.edition import Edition, Said
from pnpgen.translate.matching import Matcher
from pnpgen.translate.messages import Message, Use
from pnpgen.translate.phrase_notes import can_print, notes_on
from pnpgen.translate.phrases import OF_CHANGES, PLURALS, Phrase
from pnpgen.translate.plurals import Plural, translation_for
from pnpgen.translate.pseudo import PSEUDO

UNFINISHED = ("untranslated", "fuzzy-translation", "source-changed")
IN_RULEBOOK = Use("rulebook")
_MOST_GUESSES = 50  # looking for an edited source is slow, and a few are enough to tell the story
_COMPONENT = "The name of a set of pieces, in the list of parts and in bookmarks"


class Transcript:
    def __init__(self, edition: Edition, *, lists_cells: bool = False) -> None:
        """A catalogue `lists_cells`: every one that a message is in. A print needs only one."""
        self.edition, self.lists_cells = edition, lists_cells
        self.messages: dict[Key, Message] = {}
        self.gaps: list[Diagnostic] = []  # the errors behind which a message may lie
        self.credits: set[str] = set()  # of the stock icons that are shown
        self._said: dict[Key, Said] = {}
        self._in_columns: dict[Said, str] = {}  # with a piece that each is on
        self._faults: dict[Diagnostic, Key] = {}  # a plural entry may have others for each number
        self._has_spoken_english = False
        self._left_out: dict[Phrase, None] = {}

    def add(self, said: Said, use: Use) -> None:
        if said.in_column:
            self._in_columns.setdefault(said, use.piece)
            return
        key = said.context, str(said.source)
        if key not in self.messages:
            self.messages[key] = Message(said.source, said.context, said.template)
            self._said[key] = said
        message = self.messages[key]
        message.uses[use] = message.places[said.source.place] = None
        message.plural = message.plural or said.plural
        message.roles.update(dict.fromkeys(filter(None, [said.role])))
        found = said.faults if said.plural in ("", message.plural) else (_two_plurals(said),)
        self._faults.update((fault, key) for fault in found if fault not in self._faults)

    def say(self, source: Text, role: str = _COMPONENT) -> Text:
        """Words that stand on no piece, such as a component's title."""
        if said := self.edition.say(source):
            self.add(said._replace(role=role), IN_RULEBOOK)
            return StandIn(said.text, said.text.place) if has_errors(said.faults) else said.text
        return source

    def title(self) -> Text:
        """A bare table's is only its file's name."""
        game = self.edition.game
        return game.title if game.bare else self.say(game.title, "The game's title")

    def variant_title(self, name: str) -> str:
        title = self.edition.game.variants[name].title
        return self.say(title, "The name of a variant of the game") or name

    def phrase(self, phrase: Phrase, **values: object) -> Text:
        """pnpgen's own words: from the game's catalogue if it has them, else built in.

        Blank, if it is advice that the catalogue lacks and was never asked for.
        """
        message, name = _message_of(phrase)
        if self._is_left_out(message):
            self._left_out[phrase] = None
            return BLANK
        number, text = int(str(values.get(name, 1))), Text(phrase.value)
        is_asked = self._needs_phrases and phrase not in OF_CHANGES
        if self._is_own(phrase) or (self.edition.translated and is_asked):
            text = self._from_catalogue(phrase, number)
        elif built_in := translation_for(self._built_in, message, number)[1]:
            text = built_in.text or text
        elif is_asked:
            self._has_spoken_english = True
        return Text(placeholders.fill(text, **values), text.place)

    def add_all_phrases(self) -> None:
        """Those that the game's catalogue has, or has to have: other ways to print use others."""
        # The draft that found them is itself another way to print.
        printed = {*self.messages, *((phrases.CONTEXT, phrase) for phrase in self._left_out)}
        printed.discard((phrases.CONTEXT, Phrase.DRAFT.value))
        for phrase in Phrase:
            key = _message_of(phrase)[0].key
            is_needed = self._needs_phrases and can_print(self.edition.game, phrase)
            if key in self.messages or is_needed or self._is_own(phrase):
                self._from_catalogue(phrase)
                roles = self.messages[key].roles
                if not roles:
                    roles.update(dict.fromkeys(notes_on(phrase, is_printed=key in printed)))

    def catching(self, report: Report) -> Catching:
        """Like the report's, for a block that may have had more to say."""

        def tell(found: Diagnostic) -> None:
            self.gaps.append(found)
            report.add(found)

        return Catching(tell, Problem)

    def place_of(self, letter: str, text: Text) -> Place:
        """A printed text may be made of several translations; this is of one with the letter."""
        every = (*self._said.values(), *self._in_columns)
        having = [said.text for said in every if letter in said.text]
        if any(part.place == text.place for part in having):
            return text.place
        parts = (part for part in having if placeholders.names(part) or part in text)
        return next(parts, text).place

    def diagnostics(self, guesses: int = _MOST_GUESSES) -> Iterator[Diagnostic]:
        """For so many untranslated messages, it looks for the source that they used to have."""
        edition = self.edition
        if self._has_spoken_english and not edition.game.bare:
            message = f"pnpgen has no words of its own in {edition.language}, so labels are English"
            place = edition.game.title.place
            yield Diagnostic("note", "english-labels", message, place, edition.update_hint)
        if self._left_out:
            some = listed(map(excerpt, self._left_out), 2)
            message = f"advice that this catalogue lacks is left out of the rulebook: {some}"
            place = edition.catalogue.place
            yield Diagnostic("note", "advice-left-out", message, place, edition.update_hint)
        if edition.is_partial and (left := [key[1] for key in self.messages if not key[0]]):
            some = listed(map(excerpt, left), 3)
            message = f"words with no column for {edition.language} print as they are: {some}"
            yield Diagnostic(
                "note", "columns", message, edition.game.title.place, edition.update_hint
            )
        for said, piece in self._in_columns.items():
            yield from (fault._replace(piece=piece) for fault in said.faults)
        known = edition.catalogue.translations
        unused = [key for key in known if key not in self.messages and known[key].text]
        matcher = Matcher(source for _, source in unused)
        for fault, key in self._faults.items():
            fault = fault._replace(piece=self.messages[key].piece)
            if fault.code == "untranslated" and key not in known and unused and guesses:
                guesses -= 1
                if (old := matcher.closest(key[1])) is not None:
                    fault = self._changed(fault, key[1], unused[old])
            yield fault

    @cached_property
    def _needs_phrases(self) -> bool:
        language = self.edition.language
        return language != PSEUDO and not has_built_in_phrases(language)

    @cached_property
    def _built_in(self) -> Catalogue:
        return built_in_phrases(self.edition.language)

    def _is_left_out(self, message: Message) -> bool:
        edition = self.edition
        is_lacking = edition.translated and message.key not in edition.catalogue.translations
        return is_lacking and self._needs_phrases and message.key in edition.never_asked

    def _is_own(self, phrase: Phrase) -> bool:
        """The game's catalogue has words for it."""
        catalogue, (message, _) = self.edition.catalogue, _message_of(phrase)
        if forms := catalogue.plurals.get(message.key):
            return any(forms.texts)
        own = catalogue.translations.get((phrases.CONTEXT, phrase.value))
        return bool(own and own.text)

    def _from_catalogue(self, phrase: Phrase, number: int = 1) -> Text:
        message, name = _message_of(phrase)
        plural = Plural(message.plural, number, name) if name else None
        said = self.edition.translate(message.source, phrases.CONTEXT, True, plural)
        self.add(said, Use(phrases.CONTEXT))
        return said.text

    def _changed(self, missing: Diagnostic, source: str, old: Key) -> Diagnostic:
        change = (
            "its context has changed"
            if old[1] == source
            else f"the source is now {excerpt(source)}"
        )
        return missing._replace(
            code="source-changed",
            message=f"this translates {excerpt(old[1])}, but {change}",
            place=self.edition.catalogue.translations[old].text.place,
        )


def _message_of(phrase: Phrase) -> tuple[Message, str]:
    """With the name of the number that picks its form, if it is a plural one."""
    for one, many, name in PLURALS:
        if phrase in (one, many):
            return Message(Text(one.value), phrases.CONTEXT, True, plural=Text(many.value)), name
    return Message(Text(phrase.value), phrases.CONTEXT, True), ""


def _two_plurals(said: Said) -> Diagnostic:
    message = f"{excerpt(said.source)} has another plural elsewhere"
    hint = "give one of the two texts a `context`"
    return Diagnostic("error", "plural-forms", message, said.plural.place, hint)
