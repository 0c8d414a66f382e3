"""Routes for any value of a game's YAML, by its path: `["components", "deck", "size"]`."""

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes
from pnpgen.app.editor import Target
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.content.sections import Sections
from pnpgen.diagnostics import Report
from pnpgen.files.values import Map, Plain, Seq, plain
from pnpgen.importers.load import read_start


def settings(request: Request[queries.Query]) -> answers.Settings:
    """With the sections that have files of their own, but no layouts and no lists of items."""
    with request.game(urgent=True) as live:
        game = whole_game(live)
        game.pop("layouts", None)
        if isinstance(components := game.get("components"), Map):
            for name, keys in components.items():
                if isinstance(keys, Map) and isinstance(keys.get("items"), Seq):
                    components[name] = Map((key, keys[key]) for key in keys if key != "items")
        return {"game": {key: plain(value) for key, value in game.items()}}


def whole_game(live: LiveGame) -> Map:
    """As it is written, with the sections that have files of their own."""
    report, memo = Report(), live.workspace.memo
    root = None if live.game.bare else read_start(live.folder, live.path.name, report, memo)
    return (
        Sections(live.folder, report, memo).without_items(root) if isinstance(root, Map) else Map()
    )


def save_setting(request: Request[queries.Setting]) -> answers.Saved:
    live, path = request.opened.live, request.asked.path

    def holds() -> Plain | None:
        changes = Changes(live)
        return changes.find(changes.at(*path))

    def put(changes: Changes, value: Plain | None) -> None:
        changes.set(changes.at(*path), None if value is None else _as_text(value))

    name = next((step for step in reversed(path) if isinstance(step, str)), "")
    target = Target(holds, put, shifts=True)
    return request.put(Words.CHANGE.of(name), target, request.asked.value, request.asked.was)


def _as_text(value: object) -> Plain:
    """JSON's numbers and truths, as they would be typed."""
    if isinstance(value, list):
        return [_as_text(entry) for entry in value]
    if isinstance(value, dict):
        return {key: _as_text(entry) for key, entry in value.items() if entry is not None}
    return str(value).lower() if isinstance(value, bool) else str(value)
