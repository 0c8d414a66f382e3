"""Routes for writing: what can be put into a text, and the rules with their pages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from operator import eq

from pnpgen.app import answers, queries, spots
from pnpgen.app.changes import Changes
from pnpgen.app.design.pictures import kept
from pnpgen.app.editor import Target
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.content.rules_file import RULES_NAME
from pnpgen.diagnostics import Diagnostic, Failure, Report
from pnpgen.files.editing.text_file import Splice, TextFile
from pnpgen.layout.faces import Face
from pnpgen.options import PrintOptions

_BLOCK = re.compile(r"\n\s*\n|\n(?=[\s>]*(?:[#*|-]|\d+\.))")  # where the next one starts


def vocabulary(request: Request[queries.Query]) -> answers.Vocabulary:
    with request.game(urgent=True) as live:
        game, index = live.game, request.app.handouts.index(live, "vocabulary")
        compositor = Job(live.workspace, game.language, PrintOptions(), Report()).compositor
        icons = {}
        for name, path in game.icons.items():
            with suppress(Failure):  # it would be an error in the text too
                marks, size = compositor.picture(path)
                icons[name] = index.face(Face(size, marks))
        return {"icons": icons, "keywords": list(game.keywords)}


def rules(request: Request[queries.Query]) -> answers.Rules:
    with request.game(urgent=True) as live:
        return {"file": _name(live), "text": _text(live)}


def save_rules(request: Request[queries.Writing]) -> answers.Saved:
    target = Target(lambda: _text(request.opened.live), _write)
    return request.put(Words.WRITE_RULES.of(), target, request.asked.value, request.asked.was)


def add_picture(request: Request[queries.AtLine]) -> answers.Nothing:
    """The file that is the body, as a paragraph after that line."""
    with request.changing() as changes:
        lines, at = _text(changes.live).split("\n"), request.asked.line
        picture = f'![]({kept(changes, request.asked.name, request.body)} "60")'
        before, after = "\n".join(lines[:at]), "\n".join(["", *lines[at:]])
        gaps = [2 - len(ends) + len(ends.lstrip("\n")) for ends in (before[:-3:-1], after[:2])]
        above, below = "\n" * gaps[0] * bool(before), "\n" * gaps[1]
        _write(changes, before + above + picture + below + after)
        request.save(Words.CHOOSE_PICTURE.of(), changes)
        return {}


def pages(request: Request[queries.AtLine]) -> answers.RulePages:
    with request.game() as live:
        faces, found = live.workspace.once("rule-pages", lambda: _book(request, live))
        index = request.app.handouts.index(live, "rule-pages")
        return {
            "pages": list(map(index.face, faces)),
            "diagnostics": request.sources.diagnostics(found),
            "spot": _spot(faces, live.game.rules or "", request.asked.line),
        }


def _book(request: Request[queries.Query], live: LiveGame) -> tuple[list[Face], list[Diagnostic]]:
    """Its pages, and its problems without those of the pieces."""
    game, faces, others = live.game, [], set()
    report = Report(game.diagnostics)
    job = Job(live.workspace, game.language, request.app.options, report, progress=live.cancellable)
    with report.catching(Failure):
        _ = job.imposition
        others = {found for found in report if live.name_of(found.place.file) != _name(live)}
        faces = job.book.pages if job.book else []
    return faces, [found for found in report if found not in others]


def _spot(faces: Sequence[Face], text: str, line: int) -> tuple[int, float] | None:
    """Where the words of that line are printed, or else the last words before it."""
    at = len("\n".join(text.split("\n")[:line]))
    *earlier, begun = _BLOCK.split(text[:at])
    for words in (begun + _BLOCK.split(text[at:], 1)[0], *earlier[:-4:-1]):
        found = {
            page: spot for page, face in enumerate(faces) if (spot := spots.find(face, [words]))
        }
        if found:
            page = max(found, key=lambda page: found[page].likeness)
            return page, found[page].box.center[1] / faces[page].size[1]
    return None


def _name(live: LiveGame) -> str:
    source = live.game.rules
    return RULES_NAME if source is None else live.name_of(source.place.file)


def _text(live: LiveGame) -> str:
    return live.folder.read_text(name) if live.folder.has(name := _name(live)) else ""


def _write(changes: Changes, text: str) -> None:
    def edited(data: bytes) -> bytes:
        file = TextFile(data, is_prose=True)
        start = _equal_letters(file.text, text)
        rest = _equal_letters(file.text[start:][::-1], text[start:][::-1])
        return file.spliced([Splice(start, len(file.text) - rest, text[start : len(text) - rest])])

    changes.apply(_name(changes.live), edited)


def _equal_letters(one: str, other: str) -> int:
    """At their starts."""
    return sum(takewhile(bool, map(eq, one, other)))
