"""Writes a new name into YAML, into other text, and into the catalogues."""

import re
from collections.abc import Callable, Collection

from pnpgen.app.changes import Changes, Spot
from pnpgen.files.editing.text_file import Splice, TextFile
from pnpgen.files.editing.yaml_edits import Key
from pnpgen.translate.po_entries import with_sources

Reword = Callable[[str], str]


def in_yaml(changes: Changes, edits: Collection[tuple[Spot, str]]) -> None:
    """Each is a new text or a new `Key`. Texts go first, since their paths hold the old keys."""
    for keys in (False, True):
        changes.set_all((spot, new) for spot, new in edits if isinstance(new, Key) == keys)


def in_file(changes: Changes, name: str, pattern: re.Pattern[str], reword: Reword) -> None:
    """Rewords the first group of each match."""
    file = TextFile(changes.now(name), is_prose=True)
    found = ((one, reword(one[1])) for one in pattern.finditer(file.text))
    if splices := [Splice(*one.span(1), new) for one, new in found if new != one[1]]:
        changes.replace(name, file.spliced(splices))


def in_catalogues(changes: Changes, texts: Collection[str], ours: Reword, others: Reword) -> None:
    """`ours` rewords the messages that come from those texts, and `others` the rest."""

    def either(source: str, text: str) -> str:
        return (ours if any(source in whole for whole in texts) else others)(text)

    for name in changes.game.folder.names("locales", ".po"):
        if (data := with_sources(changes.now(name), either)) != changes.now(name):
            changes.replace(name, data)
