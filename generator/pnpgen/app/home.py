"""Routes for the list of games."""

from pnpgen.app import answers, queries
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Report
from pnpgen.export.naming import Labels
from pnpgen.options import PrintOptions

_ON_A_COVER = 3
_LARGE = 100  # mm; such a piece fills a cover alone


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
    names = [f"{one.id}/{item.id}:1" for one in sets for item in one.items]
    return names[:: max(1, len(names) // _ON_A_COVER)][:_ON_A_COVER]
