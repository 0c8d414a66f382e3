"""A game that is being edited: what it looks like now, or last did, and what broke it."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Condition, Lock

from pnpgen.content.files import Folder
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, Failure
from pnpgen.export.plates import Plate
from pnpgen.options import PrintOptions
from pnpgen.pipeline import languages_of
from pnpgen.preview.describing import Json, Sources
from pnpgen.preview.pictures import Kept
from pnpgen.preview.proof import Proof
from pnpgen.translate.pseudo import PSEUDO

_RECENT_PROOFS = 4  # a page may still ask for their pictures


class LiveGame:
    """Nothing is read or laid out until a page asks for it."""

    def __init__(
        self, read: Callable[[], Game], folder: Path, options: PrintOptions, lang: str | None
    ) -> None:
        self._read, self._folder, self._options, self._lang = read, Folder(folder), options, lang
        self._edited, self._edits = Condition(), 0
        self._lock, self._edits_read = Lock(), -1
        self._kept: dict[str, Kept] = {}
        self._game: Game | None = None  # the last good one, if there has been one
        self._was_good = False
        self._errors: Sequence[Diagnostic] = ()  # that keep the files from being read
        self._failures: dict[str, Sequence[Diagnostic]] = {}  # of each language tried since then
        self._proofs: dict[str, Proof] = {}  # the last good one of each language
        self._recent: deque[Proof] = deque(maxlen=_RECENT_PROOFS)

    def note_edit(self) -> None:
        with self._edited:
            self._edits += 1
            self._edited.notify_all()

    def await_edit(self, seen: int, seconds: float) -> int:
        """The number of edits so far, as soon as it is not the one that was seen."""
        with self._edited:
            self._edited.wait_for(lambda: self._edits != seen, seconds)
            return self._edits

    def view(self, lang: str | None, part: str) -> Json:
        """What `broken` lists stands between the files and the view, which is then an old one."""
        with self._lock:
            if self._edits_read != self._edits:
                self._edits_read = self._edits
                self._reread()
            proof, errors = self._proof(self._game, lang) if self._game else (None, ())
            errors = self._errors or errors
        try:
            view = proof and proof.view(part)
        except Exception as error:
            view, errors = None, _diagnosed(error)
        return {"view": view, "broken": list(map(Sources(self._folder).diagnostic, errors))}

    def plate(self, name: str) -> Plate | None:
        proofs = [*self._recent.copy(), *self._proofs.copy().values()]
        return next((p.album.plates[name] for p in proofs if name in p.album.plates), None)

    def _reread(self) -> None:
        try:
            game = self._read()
        except Exception as error:
            self._errors = _diagnosed(error)
            return
        self._errors = [found for found in game.diagnostics if found.severity == "error"]
        if not self._errors or not self._was_good:  # part of a game is better than none
            self._game, self._was_good, self._failures = game, not self._errors, {}

    def _proof(self, game: Game, lang: str | None) -> tuple[Proof | None, Sequence[Diagnostic]]:
        language = lang or languages_of(game, self._lang)[0]
        if language not in (*game.languages, PSEUDO):
            language = game.language
        if language not in self._failures:
            try:
                self._proofs[language] = Proof(game, language, self._options, self._kept)
                self._recent.append(self._proofs[language])
                self._failures[language] = ()
            except Exception as error:
                self._failures[language] = _diagnosed(error)
        latest = self._recent[-1] if self._recent else None
        return self._proofs.get(language, latest), self._failures[language]


def _diagnosed(error: Exception) -> Sequence[Diagnostic]:
    """Whatever an edit does, the preview must outlive it."""
    if isinstance(error, ContentError):
        return [found for found in error.diagnostics if found.severity == "error"]
    if isinstance(error, Failure):
        return [error.diagnostic]
    hint = "this is a fault in pnpgen; `PNPGEN_DEBUG=1 pnpgen check GAME` shows where"
    return [Diagnostic("error", "internal", f"{type(error).__name__}: {error}", hint=hint)]
