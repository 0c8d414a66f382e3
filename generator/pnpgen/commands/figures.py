"""Counts and odds."""

from collections.abc import Sequence

from pnpgen.checks.counts import count_components
from pnpgen.checks.odds import odds_of
from pnpgen.commands.narrowing import filters_for, require_known_fields
from pnpgen.commands.results import CountResult, OddsResult
from pnpgen.content.model import Game
from pnpgen.content.narrowing import picked
from pnpgen.diagnostics import Report, listed, suggestion
from pnpgen.options import OptionError


def count_game(game: Game, by: Sequence[str], summed: Sequence[str], report: Report) -> CountResult:
    report.allow(game.allowed)
    require_known_fields([*by, *summed], list(game.components.values()))
    components = count_components(game, by, summed, report)
    return CountResult(
        components=components, by=tuple(by), summed=tuple(summed), diagnostics=tuple(report)
    )


def odds_in(
    game: Game, of: Sequence[str], where: Sequence[str], draw: int, report: Report
) -> OddsResult:
    """Here `where` tells the wanted copies from the rest, which stay in the deck."""
    report.allow(game.allowed)
    if not of and len(game.components) > 1:
        raise OptionError(f"say what is drawn from with --of: {listed(game.components, 32)}")
    for name in of:
        if name not in game.components:
            raise OptionError(
                f"there is no component '{name}'; {suggestion(name, game.components)}"
            )
    components = [game.components[name] for name in dict.fromkeys(of or game.components)]
    if not all(component.complete for component in components):
        return OddsResult(diagnostics=tuple(report))
    filters = filters_for(components, where, report)
    hits = sum(item.copies for component in components for item in picked(component, filters))
    deck = sum(component.total for component in components)
    if not isinstance(draw, int) or not 0 <= draw <= deck:
        raise OptionError(f"draw must be from 0 to the {deck:,} that there are, not {draw!r}")
    odds = odds_of(hits, deck, draw)
    return OddsResult(odds=odds, picked=hits, total=deck, diagnostics=tuple(report))
