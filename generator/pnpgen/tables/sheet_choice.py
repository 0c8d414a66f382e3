"""Which sheet of a workbook is meant."""

from pnpgen.diagnostics import Place, Problem, Report, listed
from pnpgen.tables import words
from pnpgen.tables.opening import named_sheet, visible_sheets
from pnpgen.tables.worksheet import Tab, Worksheet


def choose_sheet(tabs: list[Tab], place: Place, sheet: str | None, report: Report) -> Worksheet:
    """The named sheet, else the one that looks most like a list of pieces."""
    sheets = [named_sheet(tabs, sheet, place)] if sheet else visible_sheets(tabs)
    if not sheets or not sheets[0].rows:
        hint = "fill in a header, such as: name, count, text; and a row for each piece"
        if hidden := [tab.name for tab in tabs if tab.hidden and not sheet]:
            hint = f"hidden sheets are read only if they are named: {listed(hidden)}"
        place = sheets[0].place if sheets else place
        raise Problem("empty-table", "this table is empty", place, hint)
    best, *rest = sorted(sheets, key=_promise, reverse=True)
    if rest:
        others = listed(f"'{other.place.sheet}'" for other in rest)
        message = f"the sheet '{best.place.sheet}' is read, and not {others}"
        in_doubt = _promise(rest[0]) > 0 or _promise(best) == 0
        say = report.warning if in_doubt else report.note
        say("sheet-guessed", message, best.place, "`sheet: NAME` in a component picks another")
    return best


def _promise(sheet: Worksheet) -> float:
    """Above 0 if it may well list pieces. Of sheets that are alike, the first is taken."""
    if len(sheet.rows) < 2 or len(sheet.rows[0]) < 2:
        return -1
    header = max(sheet.rows[:20], key=lambda row: sum(map(words.is_heading, row)))
    names = sum(map(words.is_heading, header))
    if names < 2:
        return 0
    return 1 + any(map(words.is_quantity, header)) + (names > 2)
