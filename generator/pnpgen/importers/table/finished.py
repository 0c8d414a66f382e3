"""The pictures of a table that are whole faces: its backs, and its fronts if it has no words."""

from collections.abc import Sequence
from contextlib import suppress

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.files.values import BLANK, Map, Text
from pnpgen.format.reading import AUTO, Deck, Tab
from pnpgen.graphics.geometry import Size
from pnpgen.importers import flag_values
from pnpgen.importers.art.cards import Side, side_fields
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.columns import Column, having
from pnpgen.importers.table.pictures import Gallery, with_paths
from pnpgen.options import OptionError

NO_SIDE = side_fields(Side(BLANK, fit="contain"), POKER)
_SIZE = {"size", "format", "taille", "tamano", "meret"}


def fronts_in(columns: Sequence[Column]) -> list[Text]:
    """The cells of its one column of pictures, if nothing else is on a card."""
    shown = [c for c in columns if c.values and c.role not in ("count", "back", "none")]
    is_finished = len(shown) == 1 and shown[0].role == "picture" and shown[0].has_files
    return shown[0].cells if is_finished else []


def likely_sizes(
    columns: Sequence[Column], gallery: Gallery, folder: Folder, choices: Choices
) -> list[Size]:
    """Those of its finished cards, or that a column names. Several are a doubt."""
    found = [with_paths(c, gallery, Report())[0] if c.role == "picture" else c for c in columns]
    if fronts := dict.fromkeys(filter(None, fronts_in(found))):
        from pnpgen.importers.art.measuring import Gauge

        return Gauge(fronts, folder, choices, Report()).likely_sizes(fronts)
    for column in (column for column in columns if column.is_called(_SIZE)):
        with suppress(OptionError):
            return list(dict.fromkeys([*map(flag_values.size, column.distinct), POKER]))
    return []


def sides(
    columns: Sequence[Column], tab: Tab, deck: Deck, folder: Folder, report: Report, memo: Memo
) -> tuple[list[Map], list[Map]]:
    """For each row, how its front and its back lie. A side without pictures has an empty list."""
    given = BLANK if deck.back in ("", AUTO) else Text(deck.back, folder.place(deck.back))
    own, fronts = having("back", columns), fronts_in(columns)
    # A card's own picture, else its deck's, unless it has words on its back.
    backs = [
        next((c.cells[at] if c.has_files else BLANK for c in own if c.cells[at]), given)
        for at in range(len(columns[0].cells))
    ]
    if not (paths := list(dict.fromkeys(filter(None, (*fronts, *backs))))):
        return [], []
    from pnpgen.importers.art.measuring import Gauge

    size, choices = deck.size or POKER, Choices(art_bleed=deck.bleed or tab.bleed)
    gauge = Gauge(paths, folder, choices, report, memo)
    if gauge.likely_sizes(dict.fromkeys(fronts)) != [size]:  # so the user has said it
        gauge = Gauge(paths, folder, choices._replace(size=size), report, memo)

    def placed(cells: Sequence[Text], is_back: bool) -> list[Map]:
        named = dict.fromkeys(filter(None, cells))
        ways = {path: side_fields(gauge.side(path, size, is_back), size) for path in named}
        return [ways.get(path, NO_SIDE) for path in cells] if ways else []

    return placed(fronts, False), placed(backs, True)
