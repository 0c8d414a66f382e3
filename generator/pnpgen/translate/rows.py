"""What a row of a translator's spreadsheet stands for, and how it remembers what it held."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple, Self

import polib

from pnpgen.translate.entry_edits import with_line_ends
from pnpgen.translate.plural_entries import rule_in
from pnpgen.translate.po_entries import key_of

STAMP = "exported as"
COLUMNS = {  # with their widths
    "source": 50,
    "translation": 50,
    "needs work": 12,
    "number": 9,
    "problem": 30,
    "previous source": 25,
    "notes": 50,
    "comment": 25,
    "context": 12,
    STAMP: 12,
}
FOR_READING = ("number", "problem", "previous source", "notes", "context")
_STAMP = re.compile(r"r(\w{12})-(\w{8})-([x_])-(\w{8})-(\w{15})(?:\s+(\S+)\s+(\S+))?")


class Slot(NamedTuple):
    """The place of one translation: an entry, or one form of a plural entry."""

    entry: polib.POEntry
    form: int | None = None
    number: str = ""  # one that takes this form

    @property
    def id(self) -> str:
        return digest(repr((*map(str, key_of(self.entry)), self.form)), 12)

    @property
    def source(self) -> str:
        is_plural = self.form is not None and self.number != "1"
        return self.entry.msgid_plural if is_plural else self.entry.msgid

    @property
    def text(self) -> str:
        entry = self.entry
        return entry.msgstr if self.form is None else entry.msgstr_plural.get(self.form, "")

    def put(self, text: str) -> None:
        entry = self.entry
        text = with_line_ends(text, entry.msgid)
        if self.form is None:
            entry.msgstr = text
        else:
            entry.msgstr_plural = dict.fromkeys(range(self.form), "") | entry.msgstr_plural
            entry.msgstr_plural[self.form] = text


class Stamp(NamedTuple):
    """Digests of what a row held when it was exported. It is a cell, so it is sorted along."""

    id: str
    text: str
    marked: bool
    comment: str
    rest: str  # three letters for each of the cells that are for reading
    language: str = ""  # blank if it does not say, like the next
    game: str = ""

    @classmethod
    def of(cls, slot: Slot, cells: dict[str, str], language: str, game: str) -> Self:
        rest = "".join(digest(cells[name], 3) for name in FOR_READING)
        text, comment = digest(cells["translation"]), digest(cells["comment"])
        return cls(
            slot.id, text, bool(cells["needs work"]), comment, rest, language, stamped_name(game)
        )

    @classmethod
    def read(cls, cell: str) -> Self | None:
        if not (found := _STAMP.fullmatch(cell.strip())):
            return None
        slot, text, mark, *others = found.groups("")
        return cls(slot, text, mark == "x", *others)

    def had(self, column: str, text: str) -> bool:
        return self.rest.startswith(digest(text, 3), 3 * FOR_READING.index(column))

    def __str__(self) -> str:
        held = f"r{self.id}-{self.text}-{'x' if self.marked else '_'}-{self.comment}-{self.rest}"
        return f"{held} {self.language} {self.game}".strip()


def stamped_name(game: str) -> str:
    return re.sub(r"\W+", "-", unicodedata.normalize("NFC", game)) or "-"


def slots_of(po: polib.POFile) -> Iterator[Slot]:
    rule = rule_in(po, po.metadata.get("Language", ""))
    for entry in po:
        if not entry.msgid_plural:
            yield Slot(entry)
            continue
        for form in sorted({*range(rule.forms), *entry.msgstr_plural}):
            numbers = sorted(rule.numbers(form), key=lambda number: number == 0)  # 0 tells least
            yield Slot(entry, form, str(numbers[0]) if numbers else f"form {form + 1}")


def tidy(text: str) -> str:
    """Without what a spreadsheet may change by itself."""
    lines = unicodedata.normalize("NFC", text).strip().splitlines()
    return "\n".join(line.strip() for line in lines)


def digest(text: str, letters: int = 8) -> str:
    return sha256(tidy(text).encode(errors="replace")).hexdigest()[:letters]
