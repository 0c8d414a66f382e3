"""Edits to several of a game's files, which are saved as one step."""

import pathlib
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from pnpgen.app.live import LiveGame
from pnpgen.app.naming import numbered, usual_name
from pnpgen.content.model import Game
from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import ContentError, Place, Refusal, Report
from pnpgen.files.editing import yaml_edits
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.editing.yaml_edits import YamlFile
from pnpgen.files.editing.yaml_nodes import Path
from pnpgen.files.editing.yaml_spelling import Spelling
from pnpgen.files.values import Plain, Seq, Text, Value, plain
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.format.schema import SECTIONS

Files = Mapping[str, bytes | None]  # by their names in the game; None for one that is not there
_YAML = Spelling("utf-8", is_json=False)


class Spot(NamedTuple):
    """A value in a YAML file. Unlike a place, it stays true while other values change."""

    file: str
    path: Path

    def at(self, *steps: str | int) -> "Spot":
        return Spot(self.file, (*self.path, *steps))

    @property
    def parent(self) -> "Spot":
        return Spot(self.file, self.path[:-1])


class Changes:
    def __init__(self, live: LiveGame, *, is_mending: bool = False) -> None:
        """A game that cannot be read takes only an edit that may be `mending` it."""
        if live.is_behind and not is_mending:
            message = "the game cannot be read, so it was left alone"
            raise Refusal("unreadable", message, live.errors[0].place, "mend that error first")
        self.live, self.revision = live, live.revision
        self._parsed: dict[bytes, YamlFile] = {}
        self.after: dict[str, bytes] = {}
        self._as_read: dict[str, bytes | None] = {}

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def before(self) -> Files:
        return {name: self._as_read.get(name) for name in self.after}

    def spot(self, place: Place, *, of_key: bool = False) -> Spot:
        name = self.live.name_of(place.file)
        if not name.lower().endswith(YAML_SUFFIXES):
            raise cannot_edit("this is not written in a YAML file", "edit it where it is", place)
        return Spot(name, yaml_edits.path_at(self._yaml(self._read(name)), place, of_key=of_key))

    def section(self, name: Place) -> Spot:
        """What the key at that place holds, which may be in a file of its own."""
        return self._followed(self.spot(name, of_key=True))

    def at(self, *path: str | int) -> Spot:
        """From the top of the game, through sections in files of their own. It may not be there."""
        if self.game.bare:
            raise cannot_edit("this is not a game of its own yet", "make it a game first")
        spot = Spot(self.live.path.name, ())
        for depth, step in enumerate(path):
            spot = spot.at(step)
            is_entry = path[0] in ("components", "layouts", "tables") and depth == 1
            if (depth == 0 and step in SECTIONS) or is_entry or (depth, step) == (2, "items"):
                spot = self._followed(spot)
        return spot

    def find(self, spot: Spot) -> Plain | None:
        return yaml_edits.value_in(self._yaml(self.now(spot.file)).root, spot.path)

    def set(self, spot: Spot, value: Plain | None) -> None:
        """None takes it away, and an index just past a list's end adds to that."""
        last, is_there = spot.path[-1] if spot.path else "", self.find(spot) is not None
        if value is None:
            if is_there:
                self.delete(spot)
        elif isinstance(last, int) and not is_there:
            self.insert(spot.parent, last, value)
        else:
            self.put(spot, value)

    def prune(self, spot: Spot) -> None:
        """Takes it away, with the list or the mapping that it leaves empty."""
        self.set(spot, None)
        if spot.parent.path and not self.find(spot.parent):
            self.set(spot.parent, None)

    def entries(self, spot: Spot) -> dict[str, Spot]:
        """Of a mapping. Anything else has none."""
        held = self.find(spot)
        return {key: spot.at(key) for key in held} if isinstance(held, dict) else {}

    def _followed(self, spot: Spot) -> Spot:
        held = self.find(spot)
        is_file = isinstance(held, str) and held.lower().endswith(YAML_SUFFIXES)
        return Spot(str(held), ()) if is_file else spot

    def value(self, spot: Spot) -> Plain:
        return yaml_edits.value_at(self._yaml(self.now(spot.file)), spot.path)

    def put(self, spot: Spot, value: Plain) -> None:
        self._edit(spot, yaml_edits.set_value, value)

    def set_all(self, values: Iterable[tuple[Spot, Plain | None]]) -> None:
        """As `yaml_edits.edit_all` does, in one pass over each file."""
        by_file: dict[str, list[yaml_edits.Edit]] = {}
        for spot, value in values:
            by_file.setdefault(spot.file, []).append((spot.path, value))
        for name, edits in by_file.items():
            self._edit(Spot(name, ()), lambda file, _, them: yaml_edits.edit_all(file, them), edits)

    def delete(self, spot: Spot) -> None:
        self._edit(spot, yaml_edits.delete)

    def insert(self, entries: Spot, index: int, value: Plain) -> None:
        self._edit(entries, yaml_edits.insert, index, value)

    def duplicate(self, spot: Spot) -> None:
        self._edit(spot, yaml_edits.duplicate)

    def move(self, entries: Spot, old_index: int, new_index: int) -> None:
        self._edit(entries, yaml_edits.move, old_index, new_index)

    def apply(self, name: str, edit: Callable[[bytes], bytes]) -> None:
        self.after[usual_name(name)] = edit(self.now(name))

    def replace(self, name: str, data: bytes) -> None:
        self.apply(name, lambda _: data)

    def add_file(self, stem: str, suffix: str, data: bytes, *, reuse: bool = False) -> str:
        """Under a name that replaces nothing, which it gives. It may `reuse` an equal file."""
        for name in numbered(stem, suffix):
            if name not in self.after and not self.game.folder.has(name):
                self.replace(name, data)
                break
            if reuse and on_disk(self.live, name) == data:
                break
        return name

    def _edit(self, spot: Spot, edit: Callable[..., YamlFile], *arguments: object) -> None:
        edited = edit(self._yaml(self.now(spot.file)), spot.path, *arguments)
        self._parsed[edited.data], self.after[usual_name(spot.file)] = edited, edited.data

    def _yaml(self, data: bytes) -> YamlFile:
        return self._parsed.get(data) or self._parsed.setdefault(data, YamlFile(data))

    def now(self, name: str) -> bytes:
        edited = self.after.get(usual_name(name))
        return self._read(name) if edited is None else edited

    def _read(self, name: str) -> bytes:
        if (name := usual_name(name)) not in self._as_read:
            path_of(self.live, name)
            self._as_read[name] = on_disk(self.live, name)
        return self._as_read[name] or b""


def gone(what: str) -> Refusal:
    return Refusal("gone", f"{what} has been deleted or renamed by another program or tab")


def on_disk(live: LiveGame, name: str) -> bytes | None:
    return live.folder.read(name) if live.folder.has(name) else None


def path_of(live: LiveGame, name: str) -> pathlib.Path:
    path = live.folder.location(name)
    if not path.is_relative_to(live.folder.location(".")):  # the user has named it with a flag
        message, hint = "this file lies outside the game's folder", "edit it where it is"
        raise Refusal("outside-game", message, live.folder.place(name), hint)
    return path


def as_typed(value: Value) -> str:
    """For a field on the page. A list or a mapping is in YAML's brackets."""
    if isinstance(value, Seq) and value.typed:
        return value.typed
    return str(value) if isinstance(value, Text) else _YAML.flow(plain(value))


def as_meant(typed: str) -> Plain:
    """The way back, for where a list or a mapping may stand."""
    if not typed.lstrip().startswith(("[", "{")):
        return typed
    value = read_yaml(typed, "", report := Report())
    if report.errors:
        raise ContentError(report)
    return plain(value)
