"""Small changes to a catalogue's entry, which an update and an import both make."""

from collections.abc import Sequence

import polib

from pnpgen.translate.po_entries import forms_of


def has_text(entry: polib.POEntry) -> bool:
    """A translation, in any of its forms."""
    return any(forms_of(entry))


def has_work(entry: polib.POEntry) -> bool:
    """Whether a translator would lose something with it."""
    return has_text(entry) or bool(entry.tcomment)


def with_line_ends(text: str, source: str) -> str:
    """gettext insists that a text starts and ends with a line break just where its source does."""
    before = "\n" if source.startswith("\n") else ""
    after = "\n" if source.endswith("\n") else ""
    words = text.strip("\n")
    return f"{before}{words}{after}" if words else ""


def set_forms(entry: polib.POEntry, texts: Sequence[str]) -> None:
    forms = [with_line_ends(text, entry.msgid) for text in texts]
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        (entry.msgstr,) = forms


def set_mark(entry: polib.POEntry, *, fuzzy: bool) -> None:
    """One that needs no more work forgets its previous source."""
    others = [flag for flag in entry.flags if flag != "fuzzy"]
    entry.flags = ["fuzzy", *others] if fuzzy else others
    if not fuzzy:
        entry.previous_msgid = entry.previous_msgid_plural = entry.previous_msgctxt = None
