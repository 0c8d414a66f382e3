"""Which column of a bare table says how many copies there are. An id or a cost never does."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from pnpgen.diagnostics import Problem, Report, excerpt, suggestion
from pnpgen.files.values import Text, place_of
from pnpgen.importers.table.columns import Column, names_of
from pnpgen.tables import words
from pnpgen.tables.quantities import DASHES, quantity
from pnpgen.tables.worksheet import column_letter

_FLAG = "--count-column NAME picks the column, and --count-column none prints one of each"
_TIMES = re.compile(r"[x×] ?\d+|\d+ ?[x×]", re.IGNORECASE)
_UNDECIDED = re.compile(r"\?*|n/?a|tb[dac]|null|~", re.IGNORECASE)
_OTHER_NUMBERS = (
    words.STATS | words.MEASURE | words.TITLE | {"max", "min", "base", "victory", "hit"}
)
_MOST_LIKELY = 40  # copies of one card, where the header leaves doubt


def quantity_column(columns: list[Column], wanted: str | None, report: Report) -> Column | None:
    if wanted is not None:
        return _named(columns, wanted)
    called = [column for column in columns if column.named and _is_called_quantity(column)]
    sure = [column for column in called if _holds_quantities(column)]
    if sure:
        sure.sort(key=lambda column: (not column.values, len(column.words)))
        if sum(bool(column.values) for column in sure) > 1:
            message = f"{names_of(*sure)} could each be the quantity; {names_of(sure[0])} is taken"
            _doubt(message, sure, report)
        return sure[0]
    possible = [column for column in columns if _may_be_quantity(column)]
    likely = [column for column in possible if _is_likely(column)]
    if likely and (likely[0].named or len(likely) == 1):
        others = f", and not {names_of(*likely[1:])}" if likely[1:] else ""
        _doubt(f"{names_of(likely[0])} is taken as the quantity{others}", likely, report)
        return likely[0]
    if called:
        message = f"{names_of(*called)} holds no whole numbers, so it is not the quantity"
        _doubt(message, called, report)
    elif possible := possible or list(filter(_could_be_quantity, columns)):
        message = f"{names_of(*possible)} may be the quantity, but is not taken as it"
        _doubt(message, possible, report)
    return None


def copies(cell: Text, report: Report) -> Text:
    """A cell of the quantity column, as a plain number."""
    number = quantity(cell)
    if cell in DASHES:
        hint = "write the number of copies, or 0"
        report.warning("blank-count", "a dash is taken as no copies", cell.place, hint)
    elif number is None and _UNDECIDED.fullmatch(cell):
        what = f"the quantity {excerpt(cell)}" if cell else "a blank quantity"
        message = f"{what} is taken as 1"
        hint = "write 1, or 0 to leave the card out; --count-column NAME picks another column"
        report.warning("blank-count", message, cell.place, hint)
    elif number is None:
        message = f"expected a whole number of copies, 0 or more, found {excerpt(cell)}"
        report.error("bad-value", message, cell.place, f"write it in digits alone; {_FLAG}")
    return Text("1" if number is None else str(number), cell.place)


def _named(columns: list[Column], wanted: str) -> Column | None:
    """By its header, else by its letter."""
    known: dict[str, Column | None] = {column_letter(c.header).lower(): c for c in columns}
    known |= {"none": None} | {column.header.casefold(): column for column in columns}
    name = " ".join(wanted.split()).casefold()
    if not name or name not in known:
        hint = suggestion(wanted, [*(column.header for column in columns), "none"])
        # A game.yaml may name it too, under `tidy`.
        message = f"there is no column '{wanted}' to take the quantity from"
        raise Problem("unknown-column", message, place_of(wanted, columns[0].header.place), hint)
    return known[name]


def _is_called_quantity(column: Column) -> bool:
    """A game would not take `Count in starter box`, but a bare table has nobody to ask."""
    if words.is_quantity(column.header):
        return True
    return _leads_with_quantity(column) and column.is_called(words.QUANTITY | words.STOCK)


def _leads_with_quantity(column: Column) -> bool:
    """`Count of dice` does too, and `Word count` does not."""
    lead = (word for word in words.words_of(column.header) if word not in words.STOCK)
    return next(lead, "") in words.QUANTITY


def _could_be_quantity(column: Column) -> bool:
    """By its values alone, unless its header says that it is something else."""
    numbers = _numbers(column)
    if column.is_called(_OTHER_NUMBERS) or column.mentions(words.COST | {"id"}) or column.group:
        return False
    typed = _decided(column)
    if 2 * len(column.values) < len(column.cells) and len(column.cells) > 6:
        return False
    if not numbers or len(numbers) < 0.8 * len(typed) or any(re.match(r"0\d", v) for v in typed):
        return False
    are_serial = _are_serial(numbers) if _may_be_id(column) else _count_up(numbers)
    if are_serial:
        return False
    return set(numbers) not in ({0}, {1}) and median(numbers) <= _MOST_LIKELY


def _count_up(numbers: list[int]) -> bool:
    return len(numbers) > 4 and all(after - before == 1 for before, after in pairwise(numbers))


def _numbers(column: Column) -> list[int]:
    return [number for number in map(quantity, column.values) if number is not None]


def _decided(column: Column) -> list[Text]:
    return [value for value in column.values if not _UNDECIDED.fullmatch(value)]


def _holds_quantities(column: Column) -> bool:
    """One odd cell is a mistake to point out, and no reason to doubt the column."""
    typed = _decided(column)
    if column.mentions({"count", "qty", "quantity", "copies"}) and column.longest < 12:
        return True
    return 4 * sum(bool(re.search(r"\d", cell[:3])) for cell in typed) >= len(typed)


def _may_be_quantity(column: Column) -> bool:
    if not column.has_figures or column.mentions(words.COST | {"id"}):
        return False
    hinted = column.mentions(words.QUANTITY) or column.is_called(words.MAYBE_QUANTITY)
    if column.named and not hinted and not _has_times(column):
        return False
    numbers = _numbers(column)
    is_zero_padded = any(value.startswith("0") and value != "0" for value in column.values)
    if len(numbers) < 0.9 * len(column.values) or is_zero_padded:
        return False
    return not (_may_be_id(column) and _are_serial(numbers))


def _has_times(column: Column) -> bool:
    return all(map(_TIMES.fullmatch, column.values))


def _may_be_id(column: Column) -> bool:
    return (not column.named or column.mentions(words.ID)) and not _has_times(column)


def _are_serial(numbers: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    unique = len(set(numbers)) == len(numbers)
    return steps.count(1) > 0.6 * len(steps) or (unique and (len(steps) > 4 or min(numbers) > 99))


def _is_likely(column: Column) -> bool:
    numbers = Counter(_numbers(column))
    if max(numbers) > _MOST_LIKELY or numbers.total() - numbers[0] < 0.7 * len(column.cells):
        return False
    if _may_be_id(column):
        # The ranks of playing cards come equally often.
        ranks = len(numbers) >= 5 and max(numbers.values()) <= 2 * min(numbers.values())
        repeats = len(numbers) < len(column.values)
        return not ranks and (not column.named or (repeats and len(column.words) == 1))
    if column.is_called(words.MAYBE_QUANTITY):
        return not column.words <= {"total", "units", "pieces", "x"}
    if _leads_with_quantity(column) and not column.mentions(words.STATS | words.MEASURE):
        return True
    return _has_times(column) or column.mentions({"qty", "quantity", "copies"})


def _doubt(message: str, columns: list[Column], report: Report) -> None:
    report.warning("count-column-guessed", message, columns[0].header.place, _FLAG)
