"""What was last taken in from a file, so that the file can be corrected and imported again.

It is kept in the catalogue's header, and so goes back with the catalogue if that is restored.
"""

from pathlib import Path

import polib

from pnpgen.translate.returned import Row
from pnpgen.translate.rows import digest

_FIELD = "X-Pnpgen-Imports"
_MOST_FILES = 5  # the edits of an older one are still safe: at worst they are conflicts


class Receipts:
    def __init__(self, po: polib.POFile, path: Path) -> None:
        self._po, self._file = po, digest(str(path.resolve()))
        parts = (part.partition("=") for part in po.metadata.get(_FIELD, "").split())
        self._files = {file: receipts for file, _, receipts in parts}
        self._own = set(self._files.get(self._file, "").split(",")) - {""}

    def has(self, row: Row, text: str, column: str = "") -> bool:
        return _receipt(row, text, column) in self._own

    def any_has(self, row: Row) -> bool:
        """Its text was taken in, from this file or another."""
        receipt = _receipt(row, row.text, "")
        return any(receipt in receipts for receipts in self._files.values())

    def add(self, row: Row, text: str, column: str = "") -> None:
        self._own.add(_receipt(row, text, column))

    def discard(self, row: Row, text: str, column: str = "") -> None:
        self._own.discard(_receipt(row, text, column))

    def forget(self) -> None:
        """For a file that a new export replaces."""
        self._own.clear()
        self.save()

    def save(self) -> None:
        files = {file: receipts for file, receipts in self._files.items() if file != self._file}
        files[self._file] = ",".join(sorted(self._own))  # last, as the newest
        parts = [f"{file}={receipts}" for file, receipts in files.items() if receipts]
        self._po.metadata.pop(_FIELD, None)
        if parts:
            self._po.metadata[_FIELD] = " ".join(parts[-_MOST_FILES:])


def _receipt(row: Row, text: str, column: str) -> str:
    name = row.stamp or digest(f"{row['context']} {row['number']} {row['source']}")
    return digest(f"{name} {column} {digest(text)}")
