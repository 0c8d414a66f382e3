"""Routes for the list of games, and for starting one from files that were dropped."""

import base64
import re
import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import Any

from pnpgen.app import answers, queries
from pnpgen.app.describing import described
from pnpgen.app.games import new_folder
from pnpgen.app.requests import App, Request
from pnpgen.commands.jobs import Job
from pnpgen.commands.new import start_game
from pnpgen.content.model import Game
from pnpgen.content.sections import TABLE_SUFFIXES, YAML_SUFFIXES
from pnpgen.diagnostics import ContentError, Diagnostic, Failure, Place, Refusal, Report, listed
from pnpgen.export.naming import Labels
from pnpgen.files.folder import Folder
from pnpgen.importers.art.folder import SUFFIXES
from pnpgen.importers.choices import Choices, parse_reading
from pnpgen.importers.load import GAME_FILES
from pnpgen.options import PrintOptions

_ON_A_COVER = 3
_LARGE = 100  # mm; such a piece fills a cover alone
_PART = r"[^\x00-\x1f/\\:.][^\x00-\x1f/\\:]{0,200}"
_SAFE_NAME = re.compile(rf"(?:{_PART}/){{0,8}}{_PART}")
_GRID = ("grid", "size", "origin", "gap", "pages", "backs")


def shelf(request: Request[queries.Query]) -> answers.Shelf:
    return {"games": list(request.app.shelf.paths()), "folder": str(request.app.shelf.root)}


def cover(request: Request[queries.Query]) -> answers.Cover:
    with request.game() as live:
        game, language = live.game, request.language(live.game)
        if not game.components:
            raise ContentError(game.diagnostics)
        job = Job(live.workspace, language, PrintOptions(), Report(), only=_on_the_cover(game))
        index = request.app.handouts.index(live, "cover")
        return {
            "title": Labels(job.edition).text(game.title),
            "pieces": sum(one.total for one in game.components.values()),
            "languages": list(game.languages),
            "faces": [index.face(d.front, d.outline_of(next(iter(d.faces)))) for d in job.designs],
        }


def _on_the_cover(game: Game) -> list[str]:
    """A few pieces of its largest deck; without one, a board, or else pieces of any kind."""
    sets = sorted(game.components.values(), key=lambda one: -len(one.items))
    largest = max(sets, key=lambda one: min(one.outline.size))
    if decks := [one for one in sets if one.is_deck and one.items]:
        sets = decks
    elif min(largest.outline.size) > _LARGE:
        sets = [largest]
    if len(sets[0].items) >= _ON_A_COVER:
        sets = sets[:1]
    names = [f"{one.id}/{item.id}" for one in sets for item in one.items]
    return names[:: max(1, len(names) // _ON_A_COVER)][:_ON_A_COVER]


def upload(request: Request[queries.Upload]) -> answers.Nothing:
    """It is kept until a game is started from its batch, or another batch comes."""
    batch, name, app = request.asked.batch, request.asked.name, request.app
    if not _SAFE_NAME.fullmatch(name) or not request.upload:
        raise Refusal("bad-name", f"'{name}' cannot be a file's name", hint="rename it")
    if batch not in app.dropped:
        _forget_dropped(app)
        app.dropped[batch] = Path(mkdtemp(dir=app.scratch.name))
    path = app.dropped[batch] / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        request.upload.replace(path)
    except OSError as error:
        message = f"cannot keep '{name}': {error.strerror}"
        raise Refusal("bad-name", message, hint="rename it") from None
    return {}


def _forget_dropped(app: App) -> None:
    while app.dropped:
        shutil.rmtree(app.dropped.popitem()[1], ignore_errors=True)


def pdf_grid(request: Request[queries.Drop]) -> answers.PdfGrid:
    """A page of a dropped PDF, the cuts on it, and what the whole file gives with those."""
    from pnpgen.importers.pdf import source

    dropped, choices, report = _batch(request), _choices(request), Report()
    name = _source_among(_names_in(dropped))
    folder, cards, entries = Folder(dropped), [], []
    with report.catching(Failure):
        reading = source.guess(folder, name, choices, report, request.progress).reading
        cards, entries = source.pairs_in(reading, folder), list(reading.pages)
    sizes = source.page_sizes(folder, name)
    number = min(max(request.asked.page or (cards[0].front.page if cards else 1), 1), len(sizes))
    own = (e.cuts for e in entries if not e.file and number in source.numbers(e.pages, len(sizes)))
    cuts = next(own, None) or source.cuts_of(folder, name, number)
    picture = source.page_picture(folder, name, number, 1400)
    return {
        "page": number,
        "pages": len(sizes),
        "size": sizes[number - 1],
        "picture": f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}",
        "cells": list(source.cells(cuts)),
        "shape": (cuts.columns, cuts.rows),
        "cards": len(cards),
        "backs": sum(bool(card.back) for card in cards),
        "diagnostics": [described(found._replace(hint="")) for found in _serious(report)],
    }


def start(request: Request[queries.Drop]) -> answers.NewGame:
    """The dropped files go into a new folder, which `new --from` then makes a game."""
    dropped = _batch(request)
    source = _source_among(_names_in(dropped))
    title = request.asked.title or PurePosixPath(source).stem or "my cards"
    folder, said = new_folder(request, title), list[Diagnostic]()
    try:
        folder.mkdir()
        for name in request.progress(_names_in(dropped)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(dropped / name, folder / name)
        if source not in GAME_FILES:
            made = start_game(
                folder, str(folder / source), choices=_choices(request), progress=request.progress
            )
            said = _serious(made.diagnostics)
    except BaseException as error:
        if not isinstance(error, FileExistsError):  # then another request has made it
            shutil.rmtree(folder, ignore_errors=True)  # it holds only copies
        if not isinstance(error, OSError):
            raise
        message = f"cannot make this folder: {error.strerror}"
        hint = "start `pnpgen app` in a folder that is writable"
        raise Refusal("cannot-write", message, Place(str(folder)), hint) from None
    _forget_dropped(request.app)
    return {
        "game": f"own/{folder.name}",
        "folder": str(folder),
        "diagnostics": list(map(described, said)),
    }


def _batch(request: Request[queries.Drop]) -> Path:
    if not (folder := request.app.dropped.get(request.asked.batch)):
        raise Refusal("no-files", "these files are no longer here", hint="drop them again")
    return folder


def _names_in(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


def _choices(request: Request[queries.Drop]) -> Choices:
    given: Any = {name: text for name in _GRID if (text := getattr(request.asked, name))}
    return parse_reading(given)


def _source_among(files: list[str]) -> str:
    """Blank, if they are a folder of pictures."""
    tables = tuple(suffix for suffix in TABLE_SUFFIXES + YAML_SUFFIXES if suffix != ".txt")
    top = [name for name in files if "/" not in name]
    games = [name for name in top if name in GAME_FILES]
    found = games or _ending_in(tables, top) or _ending_in((".pdf",), top)
    if not found:
        return top[0] if len(files) == 1 and _ending_in((".txt",), top) else ""
    if len(found) > 1:
        message = f"a game starts from one table or PDF, and here are {listed(found)}"
        raise Refusal("no-game", message, hint="drop one of them, with any pictures")
    if _ending_in((".pdf",), found) and _ending_in(tuple(SUFFIXES), files):
        message = f"the cards could be the pictures, or in {found[0]}"
        raise Refusal("no-game", message, hint="drop just the pictures, or just the PDF")
    return found[0]


def _ending_in(suffixes: tuple[str, ...], names: Iterable[str]) -> list[str]:
    return [name for name in names if name.lower().endswith(suffixes)]


def _serious(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The notes tell how the files were read, which the page shows in its own way."""
    return [one for one in found if one.severity != "note"]
