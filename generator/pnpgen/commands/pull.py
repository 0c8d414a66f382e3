"""Fetches a game's Google Sheets again, and says what has changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pnpgen.commands.results import File, FilesResult
from pnpgen.content.model import Component, Item
from pnpgen.content.sections import Sections
from pnpgen.diagnostics import ContentError, Place, Problem, Report, has_errors, listed
from pnpgen.files.folder import Folder
from pnpgen.files.rich_text import Rich, runs_of
from pnpgen.files.saving import save
from pnpgen.files.values import BLANK, Map, Text, entries, parts_of, plain
from pnpgen.format.reading import READING
from pnpgen.importers import google_sheets
from pnpgen.importers.choices import NO_CHOICES
from pnpgen.importers.load import (
    folder_of,
    is_finished_art,
    locate,
    read_files,
    read_start,
)
from pnpgen.tables.opening import open_tabs


class Change(NamedTuple):
    component: str
    added: list[str]
    removed: list[str]
    changed: dict[str, list[str]]  # item: its fields that differ
    before: int  # copies, like the next
    after: int


class _Source(NamedTuple):
    address: Text
    whole: bool  # a component picks its `sheet` by name, so all tabs are needed

    @property
    def export(self) -> str:
        return google_sheets.export_address(self.address, whole=self.whole)


@dataclass(frozen=True)
class PullResult(FilesResult):
    changes: tuple[Change, ...] = ()

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"changes": [change._asdict() for change in self.changes]}


def pull_game(game: str) -> PullResult:
    """No file is replaced unless the game can be read with all of the new ones."""
    path = locate(game)
    folder = Folder(folder_of(path))
    sources = _sources(path, folder)
    earlier = set(filter(folder.has, sources))
    fetched = {name: google_sheets.fetch(s.address, whole=s.whole) for name, s in sources.items()}
    trial = Folder(folder.path, fetched)
    after = read_files(path, NO_CHOICES, trial)
    if has_errors(after.diagnostics):
        hint = "mend the Google Sheet, and pull again"
        kept = Problem("not-pulled", "the workbook is left as it was", Place(str(path)), hint)
        raise ContentError([*after.diagnostics, kept.diagnostic])
    before = _components(path)
    # Google packs a workbook anew each time, so it is the cells that are compared.
    new = {
        name: data
        for name, data in fetched.items()
        if name not in earlier or _cells(folder, name) != _cells(trial, name)
    }
    save((folder.location(name), data) for name, data in new.items())
    changes = (_change(before.get(name), now) for name, now in after.components.items())
    return PullResult(
        files=tuple(File(folder.path / name, "source", after.name, "") for name in new),
        changes=tuple(c for c in changes if c.added or c.removed or c.changed),
        diagnostics=after.diagnostics,
    )


def _sources(path: Path, folder: Folder) -> dict[Text, _Source]:
    """Each workbook's path, with its address."""
    found: dict[Text, _Source] = {}
    root = None if is_finished_art(path) else read_start(folder, path.name, Report())
    sections = Sections(folder, Report()).without_items(root) if isinstance(root, Map) else {}
    written = parts_of(sections.get("components", BLANK)).values()
    components = [keys for keys in written if isinstance(keys, Map)]
    by_name = [n for c in components if c.get("sheet") for n in entries(c.get("items", BLANK))]
    reading = READING.read(sections["reading"], Report()) if "reading" in sections else None
    if reading and reading.address:
        folder.location(reading.source)
        found[reading.source] = _Source(reading.address, any(tab.sheet for tab in reading.tabs))
    for keys in components:
        if not isinstance(address := keys.get("source"), Text) or not address:
            continue
        name = _workbook(keys, address)
        folder.location(name)  # refuses one outside the game, before anything is fetched
        source = _Source(address, name in by_name)
        if found.setdefault(name, source).export != source.export:
            hint = "give each its own file"
            raise Problem("bad-source", f"'{name}' has two sources", address.place, hint)
    if not found:
        message = "this game names no Google Sheet"
        hint = "`pnpgen new DIR --from URL` starts a game from a Google Sheet"
        raise Problem("bad-source", message, Place(str(path)), hint)
    return found


def _workbook(keys: Map, address: Text) -> Text:
    names = (name for name in entries(keys.get("items", BLANK)) if isinstance(name, Text))
    books = [name for name in names if name.lower().endswith(".xlsx")]
    if not books:
        hint = "write `items: cards.xlsx`; `pull` makes that file"
        raise Problem("bad-source", "a `source` needs a workbook to fill", address.place, hint)
    if len(books) > 1:
        message = f"this `source` could fill any of {listed(books)}"
        hint = "keep one .xlsx among the `items`, and save the others as .ods or .csv"
        raise Problem("bad-source", message, address.place, hint)
    return books[0]


def _components(path: Path) -> Mapping[str, Component]:
    try:
        return read_files(path).components
    except ContentError:
        return {}


def _cells(folder: Folder, name: str) -> object:
    try:
        return [
            (tab.name, tab.hidden, [list(map(runs_of, row)) for row in tab.read().rows])
            for tab in open_tabs(folder, name, Report())
        ]
    except Problem:
        return None


def _change(before: Component | None, after: Component) -> Change:
    old = {item.id: _values(item) for item in before.items} if before else {}
    new = {item.id: _values(item) for item in after.items}
    differing = {
        name: [key for key in values | old[name] if values.get(key, "") != old[name].get(key, "")]
        for name, values in new.items()
        if name in old
    }
    return Change(
        after.id,
        [name for name in new if name not in old],
        [name for name in old if name not in new],
        {name: fields for name, fields in differing.items() if fields},
        before.total if before else 0,
        after.total,
    )


def _values(item: Item) -> dict[str, object]:
    own = {"count": item.copies, "front": item.front, "back": item.back}
    return own | {
        str(key): value.runs if isinstance(value, Rich) else plain(value)
        for key, value in item.fields.items()
    }
