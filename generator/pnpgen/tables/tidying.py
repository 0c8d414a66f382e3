"""Takes from cells what nobody means to print."""

import re
import unicodedata

from pnpgen.files.rich_text import Rich, Run, of_runs, reworked, runs_of
from pnpgen.files.values import Text
from pnpgen.tables.worksheet import Row

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ufeff]|^\u200b+|\u200b+$")


def tidy(cell: Text) -> Text:
    """Without stray spaces and control codes, and with accents joined to their letters."""
    if isinstance(cell, Rich):
        return reworked(cell, _clean)
    text = _clean(cell.strip()).strip()
    return cell if text == cell else type(cell)(text, cell.place)


def _clean(text: str) -> str:
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def drop_column_looks(rows: list[Row]) -> None:
    """A column that is all bold or italic is so for the table's sake. The layout has its own."""
    for index, column in enumerate(zip(*rows, strict=True)):
        cells = [cell for cell in column if cell]
        if len(cells) < 2 or not all(isinstance(cell, Rich) for cell in cells):
            continue
        looks = (run.tags for cell in cells for run in runs_of(cell) if run.text.strip())
        if common := {"b", "i"}.intersection(*looks):
            for row in rows:
                runs = (Run(run.text, run.tags - common) for run in runs_of(row[index]))
                row[index] = of_runs(runs, row[index].place)
