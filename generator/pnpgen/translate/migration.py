"""What a catalogue or a spreadsheet of pnpgen 1.0 needs, as it is read."""

import re
from collections.abc import Container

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
_GUARDED_THEN = re.compile(r"'*[=+\-@\t\r]")


def never_asked(catalogue: Catalogue) -> frozenset[Key]:
    """The messages that it is not to blame for lacking, or for lacking the forms of."""
    known = catalogue.translations
    later = {(CONTEXT, phrase.value) for phrase in _LATER_PHRASES if known} - known.keys()
    sheets = {(CONTEXT, Phrase.ONE_SHEET.value)} & known.keys()  # it was two plain entries
    return frozenset(later | (sheets - catalogue.plurals.keys()))


def text_of_csv_cell(cell: str, known: Container[str]) -> str:
    """A text such as `' - a` was written as it was, so a `known` one keeps its apostrophe."""
    return cell if cell in known and not _GUARDED_THEN.match(cell) else unguarded(cell)
