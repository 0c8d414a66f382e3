"""Where a returned row belongs, if its source has been edited or removed since the export."""

import polib

from pnpgen.translate.matching import Matcher
from pnpgen.translate.po_entries import key_of
from pnpgen.translate.returned import Row, loosely
from pnpgen.translate.rows import Slot


class Successors:
    """Finds the entry that was edited from a row's source."""

    def __init__(self, slots: list[Slot], rows: list[Row]) -> None:
        given = {id(row.slot.entry) for row in rows if row.slot}
        free = [s for s in slots if not s.entry.obsolete and id(s.entry) not in given]
        self._edited = {
            (loosely(source), slot.number): slot
            for slot in free
            for source in (slot.entry.previous_msgid, slot.entry.previous_msgid_plural)
            if source
        }
        self._blank = [slot for slot in free if not slot.text]
        self._matcher = Matcher(slot.source for slot in self._blank)
        self._kept: dict[tuple[str, str], Slot] = {}
        self._taken: set[int] = set()

    def find(self, row: Row, po: polib.POFile) -> Slot:
        """If there is none, an entry is added that waits for the source to come back."""
        source, number = row["source"], row["number"].strip()
        if slot := self._edited.get((loosely(source), number)):
            return slot
        for _, index in sorted(self._matcher.near(source)):
            slot = self._blank[index]
            if slot.number == number and index not in self._taken:
                self._taken.add(index)
                slot.entry.previous_msgid = slot.entry.previous_msgid or str(source)
                self._edited[loosely(source), number] = slot
                return slot
        # Forms with one source must not share an entry, so the number joins the context.
        key = f"{row['context']} {number}".strip(), str(source)
        if key not in self._kept:
            entry = next((entry for entry in po if key_of(entry) == key), None)
            if entry is None or entry.msgid_plural:
                po.append(entry := polib.POEntry(msgctxt=key[0] or None, msgid=key[1]))
            self._kept[key] = Slot(entry)
        return self._kept[key]
