"""Edits to several of a game's files, which are saved as one step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnpgen.app.editor import Author, Editor
from pnpgen.app.live import LiveGame
from pnpgen.app.naming import usual_name
from pnpgen.app.requests import Request
from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import ContentError, Place, Report
from pnpgen.files.editing import yaml_edits
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.editing.yaml_nodes import Path
from pnpgen.files.editing.yaml_spelling import Spelling
from pnpgen.files.values import Plain, Seq, Text, Value, plain
from pnpgen.files.yaml_reader import read_yaml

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
    def __init__(self, live: LiveGame, editor: Editor, author: Author) -> None:
        self.live, self.game, self._editor, self._author = live, live.game, editor, author
        self._before: dict[str, bytes] = {}
        self._after: dict[str, bytes] = {}

    def spot(self, place: Place, *, of_key: bool = False) -> Spot:
        name = self.live.name_of(place.file)
        if not name.lower().endswith(YAML_SUFFIXES):
            raise cannot_edit("this is not written in a YAML file", "edit it where it is", place)
        return Spot(name, yaml_edits.path_at(self._read(name), place, of_key=of_key))

    def section(self, name: Place) -> Spot:
        """What the key at that place holds, which may be in a file of its own."""
        held = self.value(spot := self.spot(name, of_key=True))
        is_file = isinstance(held, str) and held.lower().endswith(YAML_SUFFIXES)
        return Spot(str(held), ()) if is_file else spot

    def value(self, spot: Spot) -> Plain:
        return yaml_edits.value_at(self._now(spot.file), spot.path)

    def put(self, spot: Spot, value: Plain) -> None:
        self.apply(spot.file, lambda data: yaml_edits.set_value(data, spot.path, value))

    def delete(self, spot: Spot) -> None:
        self.apply(spot.file, lambda data: yaml_edits.delete(data, spot.path))

    def insert(self, entries: Spot, index: int, value: Plain) -> None:
        self.apply(entries.file, lambda data: yaml_edits.insert(data, entries.path, index, value))

    def duplicate(self, spot: Spot) -> None:
        self.apply(spot.file, lambda data: yaml_edits.duplicate(data, spot.path))

    def apply(self, name: str, edit: Callable[[bytes], bytes]) -> None:
        self._after[usual_name(name)] = edit(self._now(name))

    def add_file(self, name: str, data: bytes) -> None:
        self._after[name] = data

    def save(self, label: str, *, shifts: bool = False) -> None:
        self._editor.write(label, self._after, self._author, shifts=shifts)

    def _now(self, name: str) -> bytes:
        edited = self._after.get(usual_name(name))
        return self._read(name) if edited is None else edited

    def _read(self, name: str) -> bytes:
        if (name := usual_name(name)) not in self._before:
            self._before[name] = self._editor.read(name, self._author) or b""
        return self._before[name]


@contextmanager
def changing(request: Request) -> Iterator[Changes]:
    with request.editing() as (live, editor, author):
        editor.require_readable()
        yield Changes(live, editor, author)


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
