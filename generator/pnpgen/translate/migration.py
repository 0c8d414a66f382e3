"""What a catalogue or a spreadsheet of an earlier pnpgen needs, as it is read."""

import re
from collections.abc import Container

from pnpgen.files.values import Text
from pnpgen.tables.formulas import unguarded
from pnpgen.translate.catalogue import Catalogue, Key
from pnpgen.translate.phrases import CONTEXT, Phrase

# The pages make sense without these.
_LATER_PHRASES = (
    Phrase.MAKING_POINTER,
    Phrase.TESTING,
    Phrase.TEST_SHEET,
    Phrase.BACKS_MISS,
    Phrase.MACHINE,
    Phrase.THIN_FOR_BOX,
    Phrase.SLEEVES_NEED_ROOM,
    Phrase.SLEEVES,
    Phrase.CUT_BY_MACHINE,
    Phrase.CUT_TOUCHING,
    Phrase.JOIN_BOX,
)
KEYWORD_CONTEXT = "game keyword"
_GUARDED_THEN = re.compile(r"'*[=+\-@\t\r]")
_LABELLED = re.compile(r"^(?:<b>)?([^<$\n]+?) ?[:：](?:</b>)? ?(\$\w+|\$\{[^{}]+\})$", re.MULTILINE)


def with_labels(catalogue: Catalogue) -> Catalogue:
    """Until 1.1, a bare table's labels stood in messages such as `<b>Bonus:</b> $Bonus`."""
    found = dict(catalogue.translations)
    for (context, source), whole in catalogue.translations.items():
        for label, field in _LABELLED.findall(source) if "$" in source else ():
            said = [word for word, other in _LABELLED.findall(whole.text) if other == field]
            known = found.get((context, label))
            if said and not (known and known.text):
                found[context, label] = whole._replace(text=Text(said[0], whole.text.place))
    return catalogue._replace(translations=found)


def never_asked(catalogue: Catalogue) -> frozenset[Key]:
    """The messages that it is not to blame for lacking, or for lacking the forms of."""
    known = catalogue.translations
    later = {(CONTEXT, phrase.value) for phrase in _LATER_PHRASES if known} - known.keys()
    sheets = {(CONTEXT, Phrase.ONE_SHEET.value)} & known.keys()  # it was two plain entries
    return frozenset(later | (sheets - catalogue.plurals.keys()))


def predates_keywords(catalogue: Catalogue) -> bool:
    """It translates none. Keywords and their markup were once no messages."""
    entries = catalogue.translations.items()
    return not any(context == KEYWORD_CONTEXT and one.text for (context, _), one in entries)


def text_of_csv_cell(cell: str, known: Container[str]) -> str:
    """A text such as `' - a` was written as it was, so a `known` one keeps its apostrophe."""
    return cell if cell in known and not _GUARDED_THEN.match(cell) else unguarded(cell)
