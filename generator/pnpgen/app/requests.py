"""What a route is given: the app, and what the page has sent."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from pnpgen.app.changes import Changes
from pnpgen.app.describing import Json, Sources
from pnpgen.app.drawer import Drawer
from pnpgen.app.editor import Editor, Step, Target
from pnpgen.app.handouts import Handouts
from pnpgen.app.live import LiveGame
from pnpgen.app.shelf import OpenGame, Shelf
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import Problem, Refusal
from pnpgen.options import PrintOptions
from pnpgen.translate.pseudo import PSEUDO

Kind = TypeVar("Kind")
Part = TypeVar("Part")


@dataclass(frozen=True)
class App:
    shelf: Shelf
    token: str
    drawer: Drawer
    can_write: bool = True  # a preview cannot
    options: PrintOptions = field(default_factory=PrintOptions)
    lang: str = ""  # to start in
    paper: str = ""  # that was asked for; without it, the Print screen guesses
    handouts: Handouts = field(default_factory=Handouts)
    scratch: TemporaryDirectory[str] = field(default_factory=TemporaryDirectory)  # for uploads
    dropped: dict[str, Path] = field(default_factory=dict)  # the last batch's folder in that
    shares: dict[str, float] = field(default_factory=dict)  # of each tab's slow work, what is done


class Request:
    def __init__(self, app: App, values: Mapping[str, Any]) -> None:
        self.app, self._values = app, values
        self.upload: Path | None = None  # a file that came with it, and goes unless it is moved
        self.revision: int | None = None  # of the game that the answer is about

    def get(self, name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
        """With no default, it is required. In an address, all but text is written as JSON."""
        value = self._values.get(name, default)
        try:
            if isinstance(value, str) and kind is not str:
                value = json.loads(value)
            json.dumps(value, ensure_ascii=False).encode()  # JSON can hold half a letter
        except (ValueError, RecursionError):
            value = None
        if value is None or not isinstance(value, kind):
            raise Refusal("bad-request", f"the page sent no proper `{name}`", hint="reload it")
        return value

    @cached_property
    def body(self) -> bytes:
        return self.upload.read_bytes() if self.upload else b""

    def progress(self, steps: Sequence[Part], description: str = "", /) -> Iterator[Part]:
        """For slow work that its tab is waiting for."""
        tab = self.get("tab", str, "")
        try:
            for done, step in enumerate(steps):
                self.app.shares[tab] = done / len(steps)
                yield step
        finally:
            self.app.shares.pop(tab, None)

    @property
    def opened(self) -> OpenGame:
        return self.app.shelf.open(self.get("game", str, "") or self.app.shelf.first)

    @property
    def sources(self) -> Sources:
        return Sources(self.opened.live)

    @contextmanager
    def game(self, *, urgent: bool = False) -> Iterator[LiveGame]:
        """`urgent` work is quick, and someone is waiting for it."""
        live = self.opened.live
        with live.held(urgent=urgent):
            try:
                yield live
            finally:
                self.revision = live.revision

    @property
    def editor(self) -> Editor:
        return self.opened.editors[self.get("tab", str, "")]

    @contextmanager
    def editing(self) -> Iterator[LiveGame]:
        if not self.opened.is_own:
            hint = "make your own copy, and change that"
            raise Problem("read-only", "this game comes with pnpgen, and is read-only", hint=hint)
        with self.game(urgent=True) as live:
            yield live

    @contextmanager
    def changing(self) -> Iterator[Changes]:
        with self.editing() as live:
            yield Changes(live)

    def save(self, label: str, changes: Changes) -> None:
        """A step that may add, remove or move things. It is for inside `changing`."""
        self.editor.save(Step(label, self.get("view", dict, {})), changes)

    def put(self, label: str, target: Target, kind: type[Kind]) -> Json:
        """The `value` that was sent, if the target still holds what it `was`."""
        view, gesture = self.get("view", dict, {}), self.get("gesture", str, "")
        with self.editing():
            step = Step(label, view, gesture, target, self.get("was", kind))
            return {"holds": self.editor.put(step, self.get("value", kind))}

    def language(self, game: Game) -> str:
        """One that the game lacks, or has lost, is its own."""
        asked = self.get("lang", str, "") or self.app.lang
        return asked if asked in (*game.languages, PSEUDO) else game.language

    def workspace(self) -> Workspace:
        """Of the variant that is asked for. It is for inside `game`."""
        live, variant = self.opened.live, self.get("variant", str, "")
        if variant not in live.game.variants:
            return live.workspace
        return live.once(("variant", variant), lambda: live.workspace.of_variant(variant))
