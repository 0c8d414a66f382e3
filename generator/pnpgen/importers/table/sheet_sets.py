"""Which sheets of a workbook are decks."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpgen.importers.table.language import is_language
from pnpgen.importers.table.sheets import Book, Sheet
from pnpgen.tables import words
from pnpgen.tables.quantities import is_numeric

_ALL = "all"
_ASIDE = words.ASIDE | words.SUMMARY | words.NOTE
_DRAFT = {"old", "backup", "copy", "draft", "test", "archive", "cut", "unused", "alt", "kopie"}
_MOST_SETS = 6


class _Seen(NamedTuple):
    sheet: Sheet
    name: set[str]
    header: list[str]
    headings: int
    is_counted: bool
    is_wordy: bool

    @property
    def is_sure(self) -> bool:
        """It has quantities and more, and nothing says that it is statistics or a draft."""
        is_tally = any(map(words.mentions_total, self.header)) or self.name & (
            _DRAFT | words.SUMMARY
        )
        return (
            self.is_counted
            and (self.headings > 2 or len(self.header) > 4 or self.is_wordy)
            and not is_tally
        )

    @property
    def is_possible(self) -> bool:
        is_list = len(self.sheet.rows) > (1 if len(self.header) > 1 or self.headings else 4)
        return is_list and (self.is_sure or self.name.isdisjoint(_ASIDE))


def sheet_sets(book: Book) -> list[list[Sheet]]:
    """The likeliest first. There is just one, unless it is in doubt."""
    seen = list(map(_seen, book.visible))
    found = [one for one in seen if one.is_possible] or [max(seen, key=lambda s: s.headings)]
    if any(one.is_sure for one in found):  # beside that, a sheet must at least have usual headers
        found = [
            one
            for one in found
            if one.headings > 1 or one.is_wordy or any(map(words.is_title, one.header))
        ]
    headed = [one for one in found if one.headings]
    are_alike = all(
        one.headings > 1 and one.header == found[0].header and not one.name & _DRAFT
        for one in found
    )
    if len(found) == 1 or ((are_alike or all(one.is_sure for one in found)) and not _repeat(found)):
        return [[one.sheet for one in found]]
    sets = [
        [one for one in headed if one.name & words.DECK and not one.name & _DRAFT],
        [one for one in headed if (one.is_sure or one.is_wordy) and not one.name & _DRAFT],
        [one for one in headed if one.is_sure],
        headed,
        found,
        *([one] for one in sorted(found, key=lambda one: (not one.is_sure, -one.headings))),
    ]
    named = {tuple(one.sheet.place.sheet for one in ones): ones for ones in sets if ones}
    return [[one.sheet for one in ones] for ones in named.values()][:_MOST_SETS]


def sheets_named(book: Book, names: Sequence[str]) -> list[Sheet]:
    """`all` is those that look like lists of cards, unless a sheet is called so."""
    found: list[Sheet] = []
    for name in names:
        if name.casefold() == _ALL and all(s.place.sheet.casefold() != _ALL for s in book.visible):
            decks = [one for one in map(_seen, book.visible) if one.is_possible and one.headings]
            found += [one.sheet for one in decks] or sheet_sets(book)[0]
        else:
            found.append(book.sheet(name))
    return list({sheet.place.sheet: sheet for sheet in found}.values())


def _seen(sheet: Sheet) -> _Seen:
    top = max(sheet.rows[:20], key=lambda row: sum(map(words.is_heading, row)), default=[])
    header = [cell.strip().casefold() for cell in top if cell.strip()]
    headings = list(filter(words.is_heading, header))
    is_wordy = any(set(words.words_of(cell)) & (words.TEXT | words.FLAVOR) for cell in headings)
    name, is_counted = set(words.words_of(sheet.place.sheet)), any(map(words.is_quantity, header))
    return _Seen(sheet, name, header, len(headings), is_counted, is_wordy)


def _repeat(found: list[_Seen]) -> bool:
    """Whether one may be another's translation, or its earlier version with the same names."""
    figures = {tuple(tuple(filter(is_numeric, row)) for row in one.sheet.rows) for one in found}
    if len(figures) < len(found) or any(is_language(one.sheet.place.sheet) for one in found):
        return True
    firsts = [
        {next((cell for cell in row if cell[:1].isalpha()), "") for row in one.sheet.rows[1:]}
        for one in found
    ]
    pairs = ((one, other) for at, one in enumerate(firsts) for other in firsts[:at])
    return any(2 * len(one & other) > min(len(one), len(other)) for one, other in pairs)
