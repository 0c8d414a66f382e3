"""Makes a text's words: picks their plural form, translates them, and fills them in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pnpgen.files.values import BLANK, Seq, Text, Value
from pnpgen.format import placeholders
from pnpgen.resolve.elements import TranslatedText
from pnpgen.resolve.scope import Fields, Scope, as_text, joined
from pnpgen.translate.edition import Edition, Said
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


class WordMaker:
    def __init__(self, edition: Edition, fields: Fields) -> None:
        self._edition, self._fields = edition, fields
        self._rule = usual_rule(edition.game.language)

    def as_written(self, wording: Wording, scope: Scope) -> Text:
        form = self._edition.in_print(self._form(wording, scope))
        template = self._agreeing(form, scope, self._rule)
        kept = self._fields.without_blanks(template, scope) if wording.skip_blank else template
        text = as_text(self._fields.fill(kept, scope), template.place)
        return self._with_keywords(self._edition.in_print(text))

    def translated(
        self, wording: Wording, scope: Scope, to_markup: Callable[[str], str] = str
    ) -> TranslatedText:
        """The template and each of its values, translated and put together."""
        edition, fields, place = self._edition, self._fields, wording.template.place
        wording = wording if wording.plural else _as_plural(wording)
        messages: list[Said] = []

        def say(value: Value, name: str) -> Text:
            if value is edition.game.version:  # or each release would need translating
                return edition.game.version
            if isinstance(value, Seq):
                said_entries = Seq((say(entry, name) for entry in value), value.place)
                said_entries.separator = value.separator
                return as_text(said_entries, place)
            source = as_text(value, place)
            said = edition.say_field(source, wording.context, scope.item)
            said = self._plural_of_fields(wording, scope, said) if wording.plural else said
            if said:
                messages.append(said._replace(role=f"The field `{name}`"))
            return said.text if said else edition.in_print(source)

        frame, rule = edition.in_print(self._form(wording, scope)), self._rule
        plural = self._plural(wording, scope)
        if said := edition.say(wording.template, wording.context, template=True, plural=plural):
            messages.append(said._replace(role=wording.role))
            frame, rule = said.text, said.rule or rule
        frame = self._agreeing(frame, scope, rule)
        if wording.skip_blank:
            frame = as_text(fields.without_blanks(frame, scope), frame.place)
        parts = placeholders.split(to_markup(frame))
        values = [say(fields.value(name, scope, place), name) for name in parts[1::2]]
        text = self._with_keywords(joined(parts, values, frame.place))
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

    def _with_keywords(self, text: Text) -> Text:
        keywords = self._edition.keywords
        return Text(keywords.applied(text), text.place) if keywords else text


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
