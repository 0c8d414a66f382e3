"""The words of the catalogues beside a table, which must keep their translations."""

import re
from functools import cached_property

from pnpgen.diagnostics import Problem, Report, excerpt
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text

_MSGID = re.compile(r'^msgid ((?:".*"\s*)+)', re.MULTILINE)


class Catalogued:
    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report

    @cached_property
    def msgids(self) -> set[str]:
        found = set()
        for name in self._folder.names("locales", ".po"):
            for written in _MSGID.findall(self._text(name)):
                joined = "".join(line.strip()[1:-1] for line in written.splitlines())
                found.add(re.sub(r"\\(.)", lambda escape: escape[1].replace("n", "\n"), joined))
        return found

    def _text(self, name: str) -> str:
        try:
            return self._folder.read_text(name)
        except Problem:  # which is told when its language is printed
            return ""

    def has_label(self, label: str) -> bool:
        return label in self.msgids or any(f"<b>{label}:</b>" in msgid for msgid in self.msgids)

    def say_kept(self, text: Text) -> None:
        message = f"{excerpt(text)} is in a catalogue, so its column is not tidied"
        hint = "to have it tidied, move the catalogue away, and translate the table anew"
        self._report.note("columns", message, text.place, hint)
