"""The form of a message that a catalogue has for a number, and what is wrong with its forms."""

from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.diagnostics import Diagnostic, Place, Problem, excerpt
from pnpgen.files.values import Text
from pnpgen.format import placeholders
from pnpgen.translate.catalogue import Catalogue, Translation
from pnpgen.translate.messages import Message, Vocabulary, faults
from pnpgen.translate.plural_rules import Rule


class Plural(NamedTuple):
    """What makes a message a plural one."""

    source: Text  # its msgid_plural
    number: int
    name: str = ""  # of the placeholder that holds the number


def translation_for(
    catalogue: Catalogue, message: Message, number: int
) -> tuple[Message, Translation | None]:
    """With the message that it translates, which is a plain one if the plural is new."""
    whole = catalogue.translations.get(message.key)
    if whole and (forms := catalogue.plurals.get(message.key)):
        index = catalogue.form(number)
        text = forms.texts[index] if index < len(forms.texts) else whole.text
        return message, whole._replace(text=text)
    if not message.plural:
        return message, whole
    many = Message(message.plural, message.context, message.template)
    found = [(plain, catalogue.translations.get(plain.key)) for plain in (message, many)]
    found = found if number == 1 else found[::-1]
    return next((pair for pair in found if pair[1] and pair[1].text), (message, whole))


def form_faults(
    catalogue: Catalogue, message: Message, name: str, vocabulary: Vocabulary
) -> Iterator[Diagnostic]:
    """Of a plural entry. All its forms must be sound, since the game's numbers may change."""
    whole, forms = catalogue.translations[message.key], catalogue.plurals[message.key]
    rule, place, quoted = catalogue.rule, whole.text.place, excerpt(message.source)
    if message.plural and forms.source != message.plural:
        was, now = excerpt(forms.source), excerpt(message.plural)
        problem = f"this translates the plural {was}, but the source is now {now}"
        hint = "run `pnpgen translate` again"
        yield Diagnostic("error", "source-changed", problem, place, hint).about(text=message.source)
    elif len(forms.texts) != rule.forms:
        problem = f"{quoted} has {len(forms.texts)} forms, and the language has {rule.forms}"
        yield Diagnostic("error", "plural-forms", problem, place, f"write {rule.in_words}")
    elif not whole.text:
        blank = " and ".join(f"msgstr[{i}]" for i, text in enumerate(forms.texts) if not text)
        hint = f"fill in {blank}: {rule.in_words}"
        problem = f"{quoted} is not translated"
        yield Diagnostic("error", "untranslated", problem, place, hint).about(text=message.source)
    else:
        for index, text in enumerate(forms.texts):
            sources = _sources(message.source, forms.source, name, rule.numbers(index))
            plain = (Message(Text(source), "", message.template) for source in sources)
            yield from min(
                (faults(one, whole._replace(text=text), vocabulary) for one in plain),
                key=lambda found: [fault.severity == "error" for fault in found],
            )


def lacks_forms(catalogue: Catalogue, message: Message, used: Message, number: int) -> bool:
    """Whether the plain entry that stands in for a plural one may be the wrong form."""
    forms = catalogue.rule.forms
    return forms > 2 or (forms == 2 and (used is message) != (number == 1))


def inline_faults(catalogue: Catalogue, message: Message, text: Text) -> Iterator[Diagnostic]:
    """Of each `${plural n: one; many}` in a translation."""
    both = f"{message.source} {message.plural}"
    known = {*placeholders.names(both), *(choice.name for choice in placeholders.choices(both))}
    for choice in placeholders.choices(text):
        if choice.name not in known:
            problem = f"the source has no number called '{choice.name}'"
            hint = "name one of its placeholders, as in ${plural n: card; cards}"
            yield Diagnostic("error", "translation-markup", problem, text.place, hint)
        elif len(choice.forms) != catalogue.rule.forms:
            yield miscounted(
                choice.forms[0], len(choice.forms), catalogue.rule, text.place
            ).diagnostic


def miscounted(first: str, count: int, rule: Rule, place: Place) -> Problem:
    problem = f"the language has {rule.forms} forms, and {excerpt(first)} is given in {count}"
    return Problem("plural-forms", problem, place, f"write {rule.in_words}")


def _sources(one: str, many: str, name: str, numbers: list[int]) -> list[str]:
    """What a form may be a translation of. One that is just for 1 or 2 may spell its number."""
    if len(numbers) > 2:
        return [many]
    return [many, one, placeholders.without(many, name)]
