"""Which column says how many copies there are. An id or a cost never does."""

import re
from itertools import pairwise
from statistics import median

from pnpgen.diagnostics import Report, excerpt
from pnpgen.files.values import Text
from pnpgen.importers.table.columns import Column
from pnpgen.tables import words
from pnpgen.tables.quantities import quantity

_TIMES = re.compile(r"[x×] ?\d+|\d+ ?[x×]", re.IGNORECASE)
_IN_A_NAME = re.compile(r"^\d+ ?[x×] \w| \(?([x×] ?\d+|\d+[x×])\)?$")
_UNDECIDED = re.compile(r"\?*|n/?a|tb[dac]|null|~", re.IGNORECASE)
_PLAYERS = re.compile(r"\d\+? ?(p|players?|spieler|joueurs|jugadores|fő)", re.IGNORECASE)
_OTHER_NUMBERS = words.STATS | words.MEASURE | words.COST | {"max", "min", "victory", "id"}
_MOST_LIKELY = 40  # copies of one card, where the header leaves doubt


def is_count(column: Column) -> bool:
    """Beyond doubt: `Qty`, `Count in starter box`, or cells such as `3x`."""
    lead = next((word for word in words.words_of(column.header) if word not in words.STOCK), "")
    is_longer = lead in words.QUANTITY and column.is_called(words.QUANTITY | words.STOCK)
    if column.named and (is_longer or words.is_quantity(column.header)):
        return not column.is_prose
    is_other = column.mentions(_OTHER_NUMBERS | {"multiplier", "mult"})
    return bool(column.values) and not is_other and all(map(_TIMES.fullmatch, column.values))


def counted_names(column: Column) -> list[Text]:
    """Such as `Imp x4`, if many are."""
    found = [value for value in column.values if _IN_A_NAME.search(value)]
    return found if 3 * len(found) >= len(column.values) else []


def likelihood(column: Column, is_first: bool) -> int:
    """That it is the count: 0 if it cannot be, and over 1 if it more likely is than not."""
    typed = [value for value in column.values if not _UNDECIDED.fullmatch(value)]
    numbers = [number for number in map(quantity, typed) if number is not None]
    is_hinted = column.mentions(words.QUANTITY) or column.is_called(words.MAYBE_QUANTITY | {"how"})
    is_stock = (
        "deck" in column.words
        and len(column.words) > 1
        and column.words <= words.STOCK | words.FILLER
    )
    if not numbers or len(numbers) < 0.8 * len(typed) or any(re.match(r"0\d", v) for v in typed):
        return 0
    if set(numbers) in ({0}, {1}) or median(numbers) > _MOST_LIKELY:
        return 0
    steps = [after - before for before, after in pairwise(numbers)]
    may_be_id = not column.named or column.mentions(words.ID)
    if steps.count(1) > 0.6 * len(steps) and len(steps) > (1 if may_be_id else 3):
        return 0
    if _PLAYERS.search(column.header) and len(column.words) < 3:  # such as `2p` or `3-4 players`
        return 1
    if is_stock or column.mentions({"qty", "quantity", "copies"}):
        return 4
    if column.mentions(_OTHER_NUMBERS) or (may_be_id and 5 < len(numbers) == len(set(numbers))):
        return 0
    if is_hinted:  # such as Amount, which is rather a sum of money if all are large
        return 1 if min(numbers) >= 5 else 3
    if column.group or (column.is_called(words.ID) and len(set(numbers)) == len(numbers)):
        return 0
    if len(numbers) - numbers.count(0) < 0.7 * len(column.cells) or re.search(r"\d", column.label):
        return 0
    return 2 if is_first or not column.named else 1


def copies(cell: Text, report: Report) -> Text:
    """A cell of the count column, as a plain number."""
    if cell.isascii() and cell.isdigit() and len(cell) < 10:
        return cell
    number = quantity(cell)
    if number is None and _UNDECIDED.fullmatch(cell):
        message = f"{f'the quantity {excerpt(cell)}' if cell else 'a blank quantity'} is taken as 1"
        report.warning("blank-count", message, cell.place, "write 1, or 0 to leave the card out")
    elif number is None:
        message = f"expected a whole number of copies, 0 or more, found {excerpt(cell)}"
        hint = "write it in digits alone; --count-column NAME picks another column, or none"
        report.error("bad-value", message, cell.place, hint, case="copies", text=excerpt(cell))
    return Text("1" if number is None else str(number), cell.place)
