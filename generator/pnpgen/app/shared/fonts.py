"""Routes that show the fonts which a game can use, and take in another."""

from contextlib import suppress
from pathlib import PurePosixPath

from pnpgen.app import answers, queries
from pnpgen.app.labels import Words
from pnpgen.app.requests import Request
from pnpgen.diagnostics import NOWHERE, Problem, Refusal
from pnpgen.files.names import file_stem
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box
from pnpgen.layout.faces import Face
from pnpgen.resolve.elements import TextStyle
from pnpgen.text.font_files import SUFFIXES, read_fonts

_SAMPLE = Box(2, 0, 76, 10)


def fonts(request: Request[queries.Query]) -> answers.Fonts:
    """Each with the game's title set in it. The default comes first."""
    with request.game() as live:
        game, index = live.game, request.app.handouts.index(live, "fonts")
        painter = live.workspace.painter(live.workspace.edition(game.language))
        sample = " ".join(game.title.replace("<", " ").split())[:24] + " 0123"
        found: list[tuple[str, answers.Face]] = []
        for family in live.cancellable(painter.typesetter.fonts.families(game.font)):
            style = TextStyle(Text(family), size=16, min_size=6, valign="middle")
            with suppress(Problem):  # one that cannot be printed is not offered
                marks = painter.label(sample, _SAMPLE, style)
                found.append((family, index.face(Face((80, 10), marks))))
        return {"fonts": found, "usual": str(game.font)}


def add_font(request: Request[queries.Upload]) -> answers.NewFile:
    """In `fonts/`, under a name that replaces nothing. It answers with the family."""
    given = PurePosixPath(request.asked.name)
    try:
        family = read_fonts(request.body, given.name, NOWHERE)[0].family
    except Problem as problem:
        found = problem.diagnostic
        raise Refusal("no-font", found.message, hint=found.hint, name=given.name) from None
    with request.changing() as changes:
        suffix = given.suffix.lower() if given.suffix.lower() in SUFFIXES else ".ttf"
        changes.add_file(f"fonts/{file_stem(given.stem, 'font')}", suffix, request.body, reuse=True)
        request.save(Words.IMPORT.of(given.name), changes)
    return {"name": family}
