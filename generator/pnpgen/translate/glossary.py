"""A game's keywords in one language: how it spells them, and in what order it lists them."""

import re
import unicodedata
from functools import cached_property

from pnpgen.diagnostics import Diagnostic, excerpt, has_errors
from pnpgen.files.values import Seq, Text
from pnpgen.format.keywords import ANY_NUMBER, ITSELF, Keyword, Keywords, with_number
from pnpgen.translate.edition import Edition, Said
from pnpgen.translate.migration import KEYWORD_CONTEXT, predates_keywords
from pnpgen.translate.pseudo import PSEUDO

_UNSTROKED = str.maketrans("łøđı", "lodi")  # Unicode does not take these apart
_KEYWORD = (
    "A keyword. Spell it just so in the texts that have it, and it gets its look and its reminder."
    " If it has several forms, list them with ; between them"
)


class Term(Text):
    """An entry of the glossary. It is its keyword, so a text prints it with its reminder."""

    __slots__ = ("keyword",)
    keyword: Keyword


class Glossary:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._is_excused = predates_keywords(edition.catalogue)
        self._keywords = edition.keywords.by_spelling.values()

    def is_translated(self, keyword: Keyword) -> bool:
        """Not so those that `languages` gives, which are in this language already."""
        edition = self._edition
        is_own = keyword.is_guess or keyword.word in edition.overrides.keywords
        return edition.translated and not is_own

    @cached_property
    def said(self) -> dict[Keyword, Said]:
        """The messages of the keywords that are words. The made-up language keeps those."""
        edition, found = self._edition, {}
        for keyword in filter(self.is_translated, self._keywords):
            said = edition.say(keyword.word, KEYWORD_CONTEXT, template=keyword.has_number)
            if said and not keyword.is_sign and edition.language != PSEUDO:
                number = ". $n stands for its number" if keyword.has_number else ""
                found[keyword] = said._replace(role=_KEYWORD + number)
        return found

    @cached_property
    def keywords(self) -> Keywords:
        """As a translated text spells them."""
        first = sorted(self._keywords, key=lambda keyword: not self.is_translated(keyword))
        return Keywords({form: keyword for keyword in first for form in self.forms(keyword)})

    @cached_property
    def terms(self) -> Seq:
        """Those with a reminder, a line each, in the order of this language's words."""
        written = self._edition.game.keywords
        listed = [one for one in self._keywords if one.has_reminder and one.word in written]
        terms = Seq()
        terms.separator = "<br>"
        for keyword in sorted(listed, key=lambda keyword: _order(self.term(keyword))):
            terms.append(term := Term(with_number(keyword.word, ANY_NUMBER), keyword.word.place))
            term.keyword = keyword
        return terms

    def term(self, keyword: Keyword) -> Text:
        return Text(with_number(self.forms(keyword)[0], ANY_NUMBER), keyword.word.place)

    def forms(self, keyword: Keyword) -> list[str]:
        if not self.is_respelled(keyword):
            return [keyword.word]
        text = self.said[keyword].text
        forms = [text] if ";" in keyword.word else re.split("[;；]", text)
        return [form.strip() for form in forms if form.strip()] or [keyword.word]

    def is_respelled(self, keyword: Keyword) -> bool:
        return keyword in self.said and not has_errors(self.said[keyword].faults)

    def excused(self, said: Said, keyword: Keyword) -> Said:
        """A catalogue is whole without the keywords, if it was made before they were messages."""
        if not self._is_excused or keyword.has_number:
            return said
        known = self._edition.catalogue.translations.get((said.context, said.source))
        # Importing a spreadsheet of that time adds them, blank.
        may_be_blank = self._edition.overrides.keywords or not keyword.has_reminder
        return said._replace(faults=()) if not known or (may_be_blank and not known.text) else said

    def missed(self, keyword: Keyword, said: Said) -> Said:
        """With a warning that this translation lacks the keyword."""
        term = with_number(self.forms(keyword)[0], "…")
        problem = f"the translation of {excerpt(said.source)} lacks the keyword '{term}'"
        hint = (
            "spell it so, or it prints without its look and its reminder;"
            f" or add this form to the translation of '{keyword.word}', after a semicolon"
        )
        found = Diagnostic("warning", "translation-keyword", problem, said.text.place, hint)
        return said._replace(faults=(*said.faults, found.about(text=said.source, marks=term)))


def role_of_markup(keyword: Keyword, template: str) -> str:
    notes = [f"What prints for the keyword {excerpt(keyword.word)}, in every text that has it"]
    notes += [f"${{{ITSELF}}} is the keyword itself"] * (f"${{{ITSELF}}}" in template)
    notes += ["$n is its number"] * keyword.has_number
    return ". ".join(notes)


def _order(term: str) -> tuple[str, str]:
    """By its letters, whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", term.casefold().translate(_UNSTROKED))
    return "".join(filter(str.isalpha, letters)), term
