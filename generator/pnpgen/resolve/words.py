"""Makes a text's words: picks their plural form, translates them, and fills them in."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeVar

from pnpgen.diagnostics import has_errors
from pnpgen.files.values import BLANK, Seq, Text, Value, find
from pnpgen.format import placeholders
from pnpgen.format.keywords import ANY_NUMBER, ITSELF, Mention
from pnpgen.resolve.elements import TranslatedText
from pnpgen.resolve.scope import Fields, Scope, as_text, joined
from pnpgen.translate.edition import Edition, Said
from pnpgen.translate.glossary import Glossary, Term, role_of_markup
from pnpgen.translate.messages import Use
from pnpgen.translate.plural_rules import Rule, counted, usual_rule
from pnpgen.translate.plurals import Plural, miscounted
from pnpgen.translate.transcript import IN_RULEBOOK

_Form = TypeVar("_Form", bound=str)


class Wording(NamedTuple):
    """A text as it was written."""

    template: Text
    plural: Sequence[Text] = ()  # its other forms
    number: Text = BLANK  # a template too
    context: str = ""
    skip_blank: bool = False
    role: str = ""  # what translators are told that it is
    keywords: bool = True


class _Settled(Text):
    """A value that is in the right language already."""

    __slots__ = ()


class WordMaker:
    def __init__(self, edition: Edition, fields: Fields) -> None:
        self._edition, self._fields = edition, fields
        self._rule = usual_rule(edition.game.language)
        self._glossary = glossary = Glossary(edition)
        fields.glossary = lambda: glossary.terms
        self._template = cache(lambda keyword: keyword.template(fields.is_field))

    def as_written(self, wording: Wording, scope: Scope) -> Text:
        form = self._edition.in_print(self._form(wording, scope))
        template = self._agreeing(form, scope, self._rule)
        kept = self._fields.without_blanks(template, scope) if wording.skip_blank else template
        text = as_text(self._fields.fill(kept, scope), template.place)
        text, keywords = self._edition.in_print(text), self._edition.keywords
        if not (keywords and wording.keywords):
            return text
        return Text(keywords.applied(text, lambda one: self._markup(one, scope)), text.place)

    def translated(
        self, wording: Wording, scope: Scope, to_markup: Callable[[str], str] = str
    ) -> TranslatedText:
        """The template and each of its values, translated and put together."""
        edition, fields, place = self._edition, self._fields, wording.template.place
        wording = wording if wording.plural else _as_plural(wording)
        messages: list[Said] = []

        def say(name: str, value: Text) -> Text:
            if value is edition.game.version:  # or each release would need translating
                return edition.game.version
            if isinstance(value, _Settled):
                return value
            if isinstance(value, Term):
                messages.extend(filter(None, [self._glossary.said.get(value.keyword)]))
                return self._glossary.term(value.keyword)
            said = edition.say_field(value, wording.context, scope.item)
            said = self._plural_of_fields(wording, scope, said) if wording.plural else said
            if said:
                messages.append(said._replace(role=f"The field `{name}`"))
            return said.text if said else edition.in_print(value)

        frame, rule = edition.in_print(self._form(wording, scope)), self._rule
        plural = self._plural(wording, scope)
        if said := edition.say(wording.template, wording.context, template=True, plural=plural):
            messages.append(said._replace(role=wording.role))
            frame, rule = said.text, said.rule or rule
        frame = self._agreeing(frame, scope, rule)
        if wording.skip_blank:
            frame = as_text(fields.without_blanks(frame, scope), frame.place)
        parts = placeholders.split(to_markup(frame))
        values = [
            as_text(fields.value(name, scope, place), place, partial(say, name))
            for name in parts[1::2]
        ]
        text = joined(parts, values, frame.place)
        if edition.keywords and wording.keywords:
            text = self._with_keywords(text, wording, scope, messages)
        if 2 * sum(map(len, values)) < len(text):  # the layout's own words are what is too long
            text = Text(text, frame.place)
        component, item = scope.component, scope.item
        use = Use(component.id, item.id) if component and item else IN_RULEBOOK
        return TranslatedText.of(text, messages, use)

    def _plural(self, wording: Wording, scope: Scope) -> Plural | None:
        if not wording.plural:
            return None
        name = "".join(placeholders.names(wording.number)[:1])
        return Plural(wording.plural[-1], self._number(wording.number, scope), name)

    def _plural_of_fields(self, wording: Wording, scope: Scope, said: Said | None) -> Said | None:
        """`{text: $one, plural: $many}` makes one plural entry of the two fields."""
        forms = wording.template, wording.plural[-1]
        if not said or said.in_column or not all(map(placeholders.is_lone, forms)):
            return said
        one, many = (as_text(self._fields.fill(form, scope), form.place) for form in forms)
        if not (one and many):
            return said
        plural = Plural(many, self._number(wording.number, scope))
        return self._edition.say(one, wording.context, plural=plural)

    def _form(self, wording: Wording, scope: Scope) -> Text:
        """In the game's own language."""
        if not wording.plural:
            return wording.template
        forms, number = [wording.template, *wording.plural], self._number(wording.number, scope)
        return _picked(forms, number, self._rule, wording.template)

    def _agreeing(self, text: Text, scope: Scope, rule: Rule) -> Text:
        if "plural" not in text:
            return text

        def pick(choice: placeholders.Choice) -> str:
            number = self._number(Text(f"${{{choice.name}}}", text.place), scope)
            return _picked(choice.forms, number, rule, text)

        return Text(placeholders.chosen(text, pick), text.place)

    def _number(self, template: Text, scope: Scope) -> int:
        value = self._fields.fill(template, scope)
        return len(value) if isinstance(value, Seq) else counted(as_text(value, template.place))

    def _with_keywords(
        self, text: Text, wording: Wording, scope: Scope, messages: list[Said]
    ) -> Text:
        """A translation gets the keywords that its source has. Theirs join its `messages`."""
        glossary, own = self._glossary, list(messages)
        source = self.as_written(wording._replace(keywords=False), scope) if glossary.said else ""
        source = f"{source} {source.replace('_', ' ')}"  # which is emphasis in the rules
        wanted = {one.keyword: one.words for one in self._edition.keywords.mentions(source)}
        found = {one.keyword for one in glossary.keywords.mentions(text)}
        is_sound = not any(has_errors(said.faults) for said in own)
        for keyword in filter(glossary.said.__contains__, wanted):
            messages.append(glossary.excused(glossary.said[keyword], keyword))
            if glossary.keywords.by_spelling.get(glossary.forms(keyword)[0]) in found:
                continue
            # Its reminder is asked for even so.
            self._markup(Mention(keyword, wanted[keyword], "1"), scope, messages)
            if own and is_sound and keyword not in found and glossary.is_respelled(keyword):
                at = next((i for i, said in enumerate(own) if wanted[keyword] in said.source), 0)
                messages[at] = glossary.missed(keyword, messages[at])

        def markup(mention: Mention) -> str:
            is_chance = glossary.is_respelled(mention.keyword) and mention.keyword not in wanted
            return mention.words if is_chance else self._markup(mention, scope, messages)

        return Text(glossary.keywords.applied(text, markup), text.place)

    def _markup(self, mention: Mention, scope: Scope, messages: list[Said] | None = None) -> str:
        """Filled in; and translated, if there are `messages` for it to join."""
        keyword, glossary = mention.keyword, self._glossary
        if keyword.is_guess or (messages is None and "$" not in keyword.markup):
            return keyword.markup
        self._fields.own += "$" in keyword.markup  # it asks which fields this item has
        template = self._template(keyword)
        given: dict[str, Value] = {ITSELF: _Settled(mention.words)}
        if ITSELF in scope.fields and ITSELF in placeholders.names(keyword.markup):
            given.clear()
        if keyword.has_number:
            given["n"] = _Settled(mention.number)
        lacking = []
        for name in placeholders.names(template):
            read = placeholders.fields_of(name)
            if any(field not in given and self._lacks(field, scope) for field in read):
                lacking.append(name)
            elif mention.number == ANY_NUMBER and "n" in read:  # `${= 2 * n}` prints as 2 × X
                formula = re.sub(r"\bn\b", ANY_NUMBER, name.lstrip("= "))
                given[name] = _Settled(formula.replace("*", "×"))
        if lacking and not keyword.has_reminder:  # as `~` in the rules, which have no name
            return mention.words
        given |= dict.fromkeys(lacking, _Settled("…"))
        scope = scope._replace(fields={**scope.fields, **given})
        wording = Wording(template, role=role_of_markup(keyword, template), keywords=False)
        if messages is None or not glossary.is_translated(keyword):
            return self.as_written(wording, scope)
        words = self.translated(wording, scope)
        messages += (glossary.excused(s, keyword) if s.template else s for s in words.said)
        return words

    def _lacks(self, name: str, scope: Scope) -> bool:
        """Whether it is a field of other pieces only."""
        head = name.partition(".")[0].casefold()
        components = self._edition.game.components.values()
        is_theirs = any(head == key.casefold() for one in components for key in one.field_names)
        return is_theirs and not (find(scope.fields, head) or self._fields.is_authors(head, scope))


def _picked(forms: Sequence[_Form], number: int, rule: Rule, text: Text) -> _Form:
    """A language of one form may still give two, for its translators."""
    if len(forms) not in (rule.forms, max(2, rule.forms)):
        raise miscounted(forms[0], len(forms), rule, text.place)
    return forms[rule.form(number)]


def _as_plural(wording: Wording) -> Wording:
    """A gettext entry has one number: the first. The choices of others stay in its text."""
    template = wording.template
    if "plural" not in template or not (choices := placeholders.choices(template)):
        return wording
    name = choices[0].name
    counts = {len(choice.forms) for choice in choices if choice.name == name}
    if len(counts) > 1 or counts == {1}:
        return wording  # which is an error, once a form is picked

    def form(index: int) -> Text:
        text = placeholders.chosen(template, lambda c: c.forms[index] if c.name == name else None)
        return Text(text, template.place)

    one, *others = map(form, range(counts.pop()))
    return wording._replace(template=one, plural=others, number=Text(f"${{{name}}}", one.place))
