"""The files whose reading is being confirmed, and the games that their readings would give."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from pnpgen.app import queries
from pnpgen.app.reading.drops import folder_of_batch
from pnpgen.app.requests import Request
from pnpgen.commands.reading import read_game
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import ContentError, Report
from pnpgen.files.editing import yaml_edits
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.files.values import Map, Text
from pnpgen.format.reading import READING, Cuts, Reading, written
from pnpgen.importers import templates
from pnpgen.importers.load import GAME_FILES, bare_game, folder_of, read_start


class Study:
    """Of a drop, of a bare source that the app was started with, or of a game with a reading."""

    def __init__(self, path: Path) -> None:
        self.path, self.folder, self.memo = path, Folder(folder_of(path)), Memo()
        self.lock = RLock()
        self.stored = stored_reading(path, self.folder)
        self.first_cuts: set[tuple[str, int, Cuts]] = set()  # that each file's pages were given
        self._workspace: Workspace | None = None

    def workspace(self, reading: Reading, title: str, report: Report) -> Workspace:
        """It is good until the next is asked for, and keeps its fonts and pictures for that."""
        if self.stored:
            with self.folder.trying(self.files_with(reading)):
                game = read_game(self.path, folder=self.folder, memo=self.memo)
            report.extend(game.diagnostics)
        else:
            placed = Text(title, self.folder.place(reading.source))
            game = bare_game(reading, placed, self.folder, report, self.memo)
        self._workspace = self._workspace or Workspace(game, self.memo)
        self._workspace.forget(set())
        self._workspace.game = game
        return self._workspace

    def files_with(self, reading: Reading) -> dict[str, bytes]:
        """Those of the stored game that change with its reading."""
        assert self.stored
        file = yaml_edits.YamlFile(self.folder.read(self.path.name))
        data = yaml_edits.set_value(file, ("reading",), written(reading)).data
        if reading.template == self.stored.template or not self.has_its_template:
            return {self.path.name: data}
        old, new = (templates.template_text(one.template) for one in (self.stored, reading))
        art = templates.template_files(reading.template)
        lacking = {name: file for name, file in art.items() if not self.folder.has(name)}
        return {self.path.name: data.replace(old.encode(), new.encode())} | lacking

    @property
    def has_its_template(self) -> bool:
        """Once someone has changed the layouts, another look would undo their work."""
        if not self.stored:
            return True
        name = self.stored.template
        return bool(name) and templates.template_text(name).encode() in self.folder.read(
            self.path.name
        )


def stored_reading(path: Path, folder: Folder) -> Reading | None:
    """It is read by itself, since it may be what keeps the game from being read."""
    root = read_start(folder, path.name, Report()) if path.name in GAME_FILES else None
    if not isinstance(root, Map) or "reading" not in root:
        return None
    reading: Reading = READING.read(root["reading"], report := Report())
    if report.errors:
        raise ContentError(report)
    return reading


def study_of(request: Request[queries.About]) -> Study:
    """Only the latest is kept, and only while its files stay the same."""
    studies, batch = request.app.studies, request.asked.batch
    if batch:
        path = folder_of_batch(request.app, batch)
    else:
        path, request.revision = request.opened.live.path, request.opened.live.poll()
    study = studies.get(key := (path, request.revision)) or Study(path)
    request.app.studies = {key: study}
    assert isinstance(study, Study)
    return study


@contextmanager
def studying(request: Request[queries.About]) -> Iterator[Study]:
    with (study := study_of(request)).lock:
        yield study
