"""Takes a translator's edits into the catalogue. What cannot be applied is kept as a comment."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

import polib

from pnpgen.diagnostics import Place, Problem, Report, excerpt
from pnpgen.files.values import Text
from pnpgen.translate.edition import Edition
from pnpgen.translate.entry_edits import has_work, set_mark
from pnpgen.translate.origin import require_own
from pnpgen.translate.po_entries import key_of
from pnpgen.translate.receipts import Receipts
from pnpgen.translate.returned import MISPLACED, Row, at, read_rows
from pnpgen.translate.rows import Slot, digest, slots_of, tidy
from pnpgen.translate.successors import Successors

_Outcome = Literal["changed", "unchanged", "conflict"]


class Imported(NamedTuple):
    """Numbers of rows."""

    changed: int
    unchanged: int
    conflicts: int


def take_spreadsheet(
    path: Path,
    po: polib.POFile,
    blank: polib.POFile,
    report: Report,
    data: bytes | None = None,
    *,
    edition: Edition,
) -> tuple[Imported, dict[str, Text]]:
    """`blank` has today's messages, which `po` may lack. Also gives each slot's cell, by its id."""
    po.metadata = blank.metadata | po.metadata
    known = {key_of(entry) for entry in po}
    whole = polib.POFile()
    whole.metadata = po.metadata
    whole.extend([*po, *(entry for entry in blank if key_of(entry) not in known)])
    slots = list(slots_of(whole))
    rows = read_rows(path, slots, report, data)
    require_own(path, rows, slots, edition.game, edition.language)
    merge = _Merge(Receipts(po, path), report, restores=not any(slot.text for slot in slots))
    by_entry: dict[int, list[tuple[Row, Slot]]] = defaultdict(list)
    successors = Successors(slots, rows)
    for row in rows:
        if row.slot:
            by_entry[id(row.slot.entry)].append((row, row.slot))
        elif merge.offers(row):
            slot = successors.find(row, po)
            by_entry[id(slot.entry)].append((row, slot))
        if merge.offers(row) and (not row.slot or row.slot.entry.obsolete):
            message = f"the game no longer prints {excerpt(row['source'])} ({at(row['source'])})"
            hint = "its translation is kept in the catalogue; export a new spreadsheet"
            report.warning("stale-row", message, row["source"].place, hint, text=row["source"])
    for group in by_entry.values():
        merge.take(group)
    present = set(map(id, po))
    po.extend(entry for entry in whole if id(entry) not in present and has_work(entry))
    merge.finish(rows)
    changed, conflicts = merge.counts["changed"], merge.counts["conflict"]
    imported = Imported(changed, len(rows) - changed - conflicts, conflicts)
    in_order = sorted(rows, key=lambda row: row.is_edited)
    return imported, {row.slot.id: row.text for row in in_order if row.slot}


def require_replaceable(
    path: Path, po: polib.POFile, edition: Edition, *, was_imported: bool = False
) -> None:
    """An export may replace an earlier one, but no other file, and no work not yet imported."""
    if not path.is_file():
        return
    trial, report = copy.deepcopy(po), Report()
    try:
        imported, _ = take_spreadsheet(path, trial, polib.POFile(), report, edition=edition)
    except Problem as problem:
        is_foreign = problem.diagnostic.code in ("wrong-language", "wrong-game")
        reason = problem if is_foreign else "this file is not an earlier export"
        message = f"{reason}, so it is not replaced"
        raise Problem("exists", message, Place(str(path)), "name a new file") from None
    for found in report:
        if found.code in (MISPLACED, "cell-error", "sheet-guessed", "not-edited"):
            message = f"this file is not replaced, as work would be lost: {found.message}"
            raise Problem("exists", message, found.place, "name a new file")
    if not was_imported and (imported.changed or list(map(str, trial)) != list(map(str, po))):
        message = "this file has translations that the catalogue lacks, so it is not replaced"
        hint = "take them in with --import first, or name a new file"
        raise Problem("exists", message, Place(str(path)), hint)


class _Merge:
    def __init__(self, receipts: Receipts, report: Report, *, restores: bool) -> None:
        self._receipts, self._report = receipts, report
        self._restores = restores  # an empty catalogue takes the cells that were not edited too
        self._left_out: list[Text] = []
        self.counts: Counter[_Outcome] = Counter()

    def offers(self, row: Row) -> bool:
        return row.is_edited or (self._restores and bool(row.text.strip()))

    def take(self, group: list[tuple[Row, Slot]]) -> None:
        """The rows of one entry: one for each form, or more if some were copied."""
        entry, was_fuzzy = group[0][1].entry, group[0][1].entry.fuzzy
        commented = {id(row) for row, slot in group if self._take_comment(row, slot)}
        first: dict[int | None, Row] = {}  # that offers a text, by form
        needs_work: dict[int | None, bool] = {}
        is_touched = False
        # A row for today's source goes before one for an earlier source.
        for row, slot in sorted(group, key=lambda pair: pair[0].slot is None):
            rival = first.setdefault(slot.form, row) if self.offers(row) else row
            if tidy(rival.text) == tidy(row.text):
                outcome = self._take_text(row, slot, was_fuzzy)
            else:
                outcome = self._conflict(row, slot, at(rival.text), rival.text)
            if row.text.strip() and tidy(row.text) == tidy(slot.text):
                if self._has_new_mark(row, slot, was_fuzzy):
                    outcome = "changed"
                if outcome == "changed" or slot.form not in needs_work:
                    needs_work[slot.form] = self._needs_work(row, was_fuzzy)
            is_touched |= outcome == "changed"
            if outcome == "unchanged" and id(row) in commented:
                outcome = "changed"
            self.counts[outcome] += 1
        if is_touched:
            set_mark(entry, fuzzy=any(needs_work.values()))

    def finish(self, rows: list[Row]) -> None:
        self._receipts.save()
        if cells := self._left_out:
            message = (
                f"the catalogue no longer has the text of {at(cells[0])}, which was not edited, "
                f"so it is not imported ({len(cells)} in all)"
            )
            hint = "to bring such texts back, delete the column `exported as`, and import again"
            self._report.warning("not-edited", message, cells[0].place, hint)
        remarks = [row["comment"] for row in rows if row["comment"].strip() and not row.text]
        if remarks and self.counts["changed"] and not any(row.is_edited for row in rows):
            message = f"there are new comments, as in {at(remarks[0])}, but no new translations"
            hint = "a translation belongs under `translation`"
            self._report.warning("only-comments", message, remarks[0].place, hint)

    def _take_text(self, row: Row, slot: Slot, was_fuzzy: bool) -> _Outcome:
        ours, theirs, receipts = slot.text, row.text, self._receipts
        if not theirs.strip():
            return "unchanged"
        gave_ours = receipts.has(row, ours)  # so the file is being corrected
        if tidy(ours) == tidy(theirs):
            if row.is_edited and row.stamp:
                receipts.add(row, theirs)
            return "unchanged"
        if not self.offers(row):
            if not ours.strip():
                self._left_out.append(theirs)
            # It is either a correction that was taken back, or an untouched copy of the export.
            return self._conflict(row, slot, "the catalogue", ours) if gave_ours else "unchanged"
        if receipts.has(row, theirs) and not self._restores:
            return "unchanged"  # it was taken in before, and the catalogue has moved on
        if ours.strip() and not (row.stamp and row.stamp.text == digest(ours)):
            if not gave_ours and (row.stamp or not was_fuzzy):
                return self._conflict(row, slot, "the catalogue", ours)
            _remark(slot.entry, [_aside("Replaced", slot, ours)])
        receipts.discard(row, ours)
        receipts.add(row, theirs)
        slot.put(_trimmed(theirs, slot.source) if row.is_edited else theirs)
        return "changed"

    def _conflict(self, row: Row, slot: Slot, other: str, text: str) -> _Outcome:
        _remark(slot.entry, [_aside("Also proposed", slot, row.text)])
        message = (
            f"{at(row.text)} translates {excerpt(slot.source)} as {excerpt(row.text)}, "
            f"but {other} has {excerpt(text)}"
        )
        hint = "this cell is kept as a comment; to use it, export anew and enter it there"
        self._report.warning(
            "import-conflict",
            message,
            row.text.place,
            hint,
            text=slot.source,
            kept=text,
            offered=row.text,
        )
        return "conflict"

    def _has_new_mark(self, row: Row, slot: Slot, was_fuzzy: bool) -> bool:
        if row.marked is None or not row.slot:
            return False
        if not row.stamp:  # a mark may be as old as the export, so only a cleared one counts
            is_new = was_fuzzy and not row.marked and not self._receipts.has(row, "", "mark")
            if is_new:
                self._receipts.add(row, "", "mark")
            return is_new
        is_flipped = row.marked != row.stamp.marked
        if is_flipped == self._receipts.has(row, "", "mark"):
            return False
        if is_flipped:
            self._receipts.add(row, "", "mark")
        else:
            self._receipts.discard(row, "", "mark")
        return row.marked != was_fuzzy

    def _needs_work(self, row: Row, was_fuzzy: bool) -> bool:
        """As in Poedit, editing a translation that needed work settles it."""
        if not row.slot:
            return True  # it was made for another source
        was_marked = row.stamp.marked if row.stamp else was_fuzzy
        is_marked = was_marked if row.marked is None else row.marked
        return is_marked and not (was_marked and row.is_edited)

    def _take_comment(self, row: Row, slot: Slot) -> bool:
        entry, before, theirs = slot.entry, slot.entry.tcomment, row["comment"]
        base = row.stamp.comment if row.stamp else digest("")
        is_edited = digest(theirs) != base and not self._receipts.has(row, theirs, "comment")
        if "comment" not in row.cells or not (is_edited or self._restores):
            return False
        if digest(before) == base:
            entry.tcomment = "\n".join(theirs.strip().splitlines())
        else:
            _remark(entry, theirs.splitlines())
        if entry.tcomment != before:
            self._receipts.add(row, theirs, "comment")
        return entry.tcomment != before


def _trimmed(text: str, source: str) -> str:
    """A space at the end of a cell cannot be seen, so it is meant only where the source has one."""
    text = text if source.startswith(" ") else text.lstrip(" \t")
    return text if source.endswith(" ") else text.rstrip(" \t")


def _aside(label: str, slot: Slot, text: str) -> str:
    return f"{label}{f' for {slot.number}' if slot.number else ''}: {tidy(text)}"


def _remark(entry: polib.POEntry, remarks: Iterable[str]) -> None:
    """Adds those that its comment does not have yet."""
    for remark in map(tidy, remarks):
        if remark and f"\n{remark}\n" not in f"\n{tidy(entry.tcomment)}\n":
            entry.tcomment = f"{entry.tcomment}\n{remark}".lstrip("\n")
