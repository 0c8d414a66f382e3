"""Routes for writing: what can be put into a text, and the rules with their pages."""

from contextlib import suppress

from pnpgen.app import answers, queries
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.diagnostics import Failure, Report
from pnpgen.layout.faces import Face
from pnpgen.options import PrintOptions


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
