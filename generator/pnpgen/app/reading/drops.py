"""Files that were dropped on the page. They wait in a folder until a game is made of them."""

import re
import shutil
from pathlib import Path
from tempfile import mkdtemp

from pnpgen.app import answers, queries
from pnpgen.app.requests import App, Request
from pnpgen.content.sections import TABLE_SUFFIXES, YAML_SUFFIXES
from pnpgen.diagnostics import Refusal
from pnpgen.importers.art.folder import SUFFIXES
from pnpgen.importers.art.names import name_of
from pnpgen.importers.load import GAME_FILES

PICTURES = "."  # as a source: the folder itself
_PART = r"[^\x00-\x1f/\\:.][^\x00-\x1f/\\:]{0,200}"
_SAFE_NAME = re.compile(rf"(?:{_PART}/){{0,8}}{_PART}")
_TABLES = TABLE_SUFFIXES + YAML_SUFFIXES
_NOTES = re.compile(r"(rule(s|book)|readme|szabály|regel|anleitung).*\.pdf$|\.(txt|json)$", re.I)


def upload(request: Request[queries.Upload]) -> answers.Uploaded:
    """It is kept until a game is started from its batch, or another batch comes."""
    batch, name, app = request.asked.batch, request.asked.name, request.app
    if not _SAFE_NAME.fullmatch(name) or not request.upload:
        raise Refusal("bad-name", f"'{name}' cannot be a file's name", hint="rename it")
    if batch not in app.dropped:
        forget_dropped(app)
        app.dropped[batch] = Path(mkdtemp(dir=app.scratch.name))
    path = app.dropped[batch] / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        request.upload.replace(path)
    except OSError as error:
        message = f"cannot keep '{name}': {error.strerror}"
        raise Refusal("bad-name", message, hint="rename it") from None
    return {"isGame": name in GAME_FILES}


def forget_dropped(app: App) -> None:
    app.studies.clear()
    while app.dropped:
        shutil.rmtree(app.dropped.popitem()[1], ignore_errors=True)


def folder_of_batch(app: App, batch: str) -> Path:
    if not (folder := app.dropped.get(batch)):
        raise Refusal("no-files", "these files are no longer here", hint="drop them again")
    return folder


def names_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def sources_among(names: list[str]) -> list[str]:
    """What might hold the cards, the likeliest first. Backs and notes come last."""
    tables = ending_in(_TABLES, names)
    pictures = [PICTURES] if ending_in(SUFFIXES, names) else []
    found = [*tables, *ending_in((".pdf",), names), *pictures]
    if not found:
        raise Refusal("no-cards", "there is no table, picture or PDF among these files")
    return list(dict.fromkeys([*rivals_among(names), *sorted(found, key=_is_aside)]))


def rivals_among(names: list[str]) -> list[str]:
    """Those that the user has to choose between. Beside a table, pictures are its art."""
    plain = [name for name in names if not _is_aside(name)]
    tables, pdfs = ending_in(_TABLES, plain), ending_in((".pdf",), plain)
    if tables or len(ending_in(SUFFIXES, plain)) <= max(len(pdfs), 1):
        return tables + pdfs
    return [PICTURES, *pdfs]


def _is_aside(name: str) -> bool:
    return is_back(name) or bool(_NOTES.search(name))


def is_back(name: str) -> bool:
    return name != PICTURES and name_of(name).side == "back"


def ending_in(suffixes: tuple[str, ...], names: list[str]) -> list[str]:
    return [name for name in names if name.lower().endswith(suffixes)]
