"""The whole game as one saved object, with the pictures that it names."""

import itertools
import json
from collections.abc import Iterator
from urllib.parse import quote

from pnpgen.diagnostics import Report
from pnpgen.export.bundle import Bundle, BundledFile
from pnpgen.export.naming import Labels
from pnpgen.export.tts.decks import make_deck
from pnpgen.export.tts.objects import MM_PER_UNIT, Publish, State, Thing, new_state
from pnpgen.export.tts.pieces import make_piece
from pnpgen.export.tts.table import lay_out
from pnpgen.files.names import file_stem
from pnpgen.impose.selection import Wanted
from pnpgen.pieces.designs import credits_of
from pnpgen.pieces.kind import kind_of
from pnpgen.render.rasters import Raster

_MOST_LOOSE = 20  # more copies of one piece come in a bag
_BAG = (3 * MM_PER_UNIT, 3 * MM_PER_UNIT)
_FIRST_GUID = 0xA00000
_BLANK_KEYS = ("SaveName", "Date", "VersionNumber", "GameMode", "Table", "Sky")


def tts_bundle(wanted: Wanted, name: str, base: str, labels: Labels, report: Report) -> Bundle:
    """A picture's address is `base` and then its file's name."""
    names: dict[str, str] = {}
    pictures: dict[str, Raster] = {}

    def publish(label: str, raster: Raster) -> str:
        # The game never fetches an address twice, so a changed picture needs a new name.
        file = names.setdefault(raster.digest, f"{file_stem(label, 'piece')}-{raster.digest}.png")
        pictures[file] = raster
        return base + (quote(file) if base.lower().startswith("http") else file)

    if not (groups := list(_groups(wanted, labels, publish, report))):
        return Bundle({})
    guids = (f"{number:06x}" for number in itertools.count(_FIRST_GUID))
    states = [_identified(state, guids) for state in lay_out(groups)]
    shown = [design for design, _ in wanted if design.kind.on_table != "nothing"]
    saved = dict.fromkeys(_BLANK_KEYS, "") | {
        "Note": "\n".join(credits_of(shown)),
        "ObjectStates": states,
    }
    file = BundledFile(f"{name}.json", "tts", json.dumps(saved, indent=2).encode())
    return Bundle(pictures, [file]).credited(shown)


def _groups(
    wanted: Wanted, labels: Labels, publish: Publish, report: Report
) -> Iterator[list[Thing]]:
    sheet_keys = itertools.count(1)
    for component, members in itertools.groupby(wanted, lambda entry: entry[0].component):
        on_table = kind_of(component.kind).on_table
        if on_table == "nothing":
            message = (
                f"'{component.id}' is left out: a {component.kind} has no use on a virtual table"
            )
            report.note("not-made", message, component.place, component=component.id)
        elif on_table == "deck":
            yield [make_deck(list(members), labels, sheet_keys, publish)]
        else:
            items: dict[str, list[Thing]] = {}
            for design, copies in members:
                piece = make_piece(design, labels.piece(design), publish)
                items.setdefault(design.item.id, []).extend([piece] * len(copies))
            yield [thing for pieces in items.values() for thing in _bagged(pieces)]


def _bagged(copies: list[Thing]) -> list[Thing]:
    if len(copies) <= _MOST_LOOSE:
        return copies
    states = [piece.state for piece in copies]
    bag = new_state("Bag", states[0]["Nickname"], ContainedObjects=states)
    return [Thing(bag | {"ColorDiffuse": states[0]["ColorDiffuse"]}, _BAG)]


def _identified(state: State, guids: Iterator[str]) -> State:
    state = state | {"GUID": next(guids)}
    if inside := state.get("ContainedObjects"):
        state["ContainedObjects"] = [_identified(entry, guids) for entry in inside]
    if others := state.get("States"):
        state["States"] = {key: _identified(other, guids) for key, other in others.items()}
    return state
