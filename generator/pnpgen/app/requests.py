"""What a route is given: the app, and what the page has sent."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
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
    dropped: dict[str, dict[str, bytes]] = field(default_factory=dict)  # files, by their batch


class Request:
    def __init__(self, app: App, values: Mapping[str, Any], body: bytes = b"") -> None:
        """`body` is a file that is being uploaded."""
        self.app, self.body, self._values = app, body, values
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
