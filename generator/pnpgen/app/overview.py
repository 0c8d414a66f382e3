"""Routes that show a whole game. The pieces do not wait for the sheets, nor those for the rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from pnpgen.app import answers, queries
from pnpgen.app.charts import charts_of
from pnpgen.app.describing import total_of
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.commands.arguments import parse_paper
from pnpgen.commands.jobs import Job
from pnpgen.diagnostics import Diagnostic, Failure, Report
from pnpgen.export.naming import Labels
from pnpgen.files.values import plain


def pieces(request: Request[queries.Viewing]) -> answers.Overview:
    with request.game() as live:
        return _snapshot(request, live).pieces


def sheets(request: Request[queries.Viewing]) -> answers.Pages:
    with request.game() as live:
        return _snapshot(request, live).sheets


def rulebook(request: Request[queries.Viewing]) -> answers.Pages:
    with request.game() as live:
        return _snapshot(request, live).rulebook


def _snapshot(request: Request[queries.Viewing], live: LiveGame) -> "_Snapshot":
    key = (
        "overview",
        request.language(live.game),
        request.workspace().game.variant,
        request.asked.paper,
    )
    return live.workspace.once(key, lambda: _Snapshot(request, live, key))


class _Snapshot:
    """One state of a game in one language. Each part has the diagnostics that it adds."""

    def __init__(self, request: Request[queries.Viewing], live: LiveGame, topic: object) -> None:
        workspace = request.workspace()
        self._index, self._sources = request.app.handouts.index(live, topic), request.sources
        self._report = report = Report(workspace.game.diagnostics)
        self._told: set[Diagnostic] = set()
        checks = [self._sources.check(verdict) for verdict in workspace.verdicts(report)]
        language, options = request.language(live.game), request.app.options
        if request.asked.paper:
            options = replace(options, paper=parse_paper(request.asked.paper))
        self._job = Job(workspace, language, options, report, progress=live.cancellable)
        components, labels = self._components(live), Labels(self._job.edition)
        self._job.report_so_far()
        self.pieces: answers.Overview = {
            "title": labels.text(workspace.game.title),
            "components": components,
            "checks": checks,
            "diagnostics": self._news(),
        }

    @cached_property
    def sheets(self) -> answers.Pages:
        return self._part(lambda: [self._index.page(page) for page in self._job.pages])

    @cached_property
    def rulebook(self) -> answers.Pages:
        """The job is run to its end, so that all diagnostics together are those of a build."""

        def pages() -> list[answers.Face]:
            book = self._job.run().book
            return [self._index.face(page) for page in book.pages] if book else []

        _ = self.sheets
        return self._part(pages)

    def _part(self, make: Callable[[], list[answers.Face]]) -> answers.Pages:
        pages: list[answers.Face] = []
        with self._report.catching(Failure):
            pages = make()
        return {"pages": pages, "paper": self._job.options.paper.label, "diagnostics": self._news()}

    def _news(self) -> list[answers.Finding]:
        news = [found for found in self._report if found not in self._told]
        self._told.update(news)
        return self._sources.diagnostics(news)

    def _components(self, live: LiveGame) -> list[answers.Pieces]:
        game, labels = self._job.game, Labels(self._job.edition)
        pieces: dict[str, list[answers.Piece]] = {name: [] for name in game.components}
        for design in live.cancellable(self._job.designs):
            item = design.item
            piece: answers.Piece = {
                "id": design.id,
                "item": item.id,
                "name": labels.piece(design) + (f" #{item.copy}" if item.copy else ""),
                "count": len(design.copies),
                "fields": [(name, plain(value)) for name, value in item.fields.items()],
                "faces": self._index.sides(design),
                "place": self._sources.place(item.place),
            }
            pieces[design.component.id].append(piece)
        return [
            {
                **total_of(component, labels),
                "place": self._sources.place(component.place),
                "pieces": pieces[component.id],
                "charts": charts_of(game, component, live.cancellable),
            }
            for component in game.components.values()
            if component.items or not game.variant
        ]
