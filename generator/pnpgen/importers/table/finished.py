"""The pictures of a table that are whole faces: its backs, and its fronts if it has no words."""

from collections.abc import Sequence
from dataclasses import replace

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Text
from pnpgen.format.reading import Deck
from pnpgen.importers.art.cards import Side, side_fields
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.pictures import Gallery, with_paths

NO_SIDE = side_fields(Side(BLANK, fit="contain"), POKER)


def fronts_in(columns: Sequence[Column]) -> list[Text]:
    """The cells of its one column of pictures, if nothing else is on a card."""
    shown = [c for c in columns if c.values and c.role not in ("count", "back", "none")]
    return (
        shown[0].cells
        if len(shown) == 1 and shown[0].role == "picture" and shown[0].has_files
        else []
    )


def sized(deck: Deck, columns: Sequence[Column], gallery: Gallery, folder: Folder) -> Deck:
    """Finished cards get the size that most of them have."""
    found = [with_paths(c, gallery, Report())[0] if c.role == "picture" else c for c in columns]
    if deck.size or not (fronts := list(filter(None, fronts_in(found)))):
        return deck
    from pnpgen.importers.art.measuring import Gauge

    gauge = Gauge(fronts, folder, Choices(art_bleed=deck.bleed or None), Report())
    return replace(deck, size=gauge.usual_size(dict.fromkeys(fronts)))


def sides(
    fronts: Sequence[Text], backs: Sequence[Text], deck: Deck, folder: Folder, report: Report
) -> tuple[list[Map], list[Map]]:
    """How each picture lies on its card. A side that has no pictures has no list."""
    if not any((*fronts, *backs)):
        return [], []
    from pnpgen.importers.art.measuring import Gauge

    size, choices = deck.size or POKER, Choices(art_bleed=deck.bleed or None)
    gauge = Gauge(filter(None, (*fronts, *backs)), folder, choices, report)

    def placed(paths: Sequence[Text], is_back: bool) -> list[Map]:
        ways = {
            p: side_fields(gauge.side(p, size, is_back), size) for p in dict.fromkeys(paths) if p
        }
        return [ways.get(path, NO_SIDE) for path in paths] if ways else []

    return placed(fronts, False), placed(backs, True)
