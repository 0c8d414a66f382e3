"""Routes that make a check of what is there now, and change, update or delete one."""

import math
from dataclasses import replace

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, gone
from pnpgen.app.design.choosing import component_of
from pnpgen.app.labels import Words
from pnpgen.app.requests import Request
from pnpgen.checks.figures import Figure, keyed, subject_of
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Game
from pnpgen.diagnostics import NOWHERE, ContentError, Report
from pnpgen.files.values import Plain, Text
from pnpgen.format.conditions import Range, Test
from pnpgen.format.nodes import Check

_NEVER = Range(1e99, 1e99)  # so that whatever is found takes its place


def add_check(request: Request[queries.NewCheck]) -> answers.CheckName:
    """If the game has one about the same, that is updated instead."""
    with request.changing() as changes:
        asked, game = request.asked, request.workspace().game
        of, field = Text(component_of(request, game).id), Text(asked.field)
        is_count = asked.rule == "count"
        where: dict[str, Test] = {field: (Text(asked.value),)} if asked.value else {}
        per = (field,) if is_count and field and not where else ()
        rules: dict[str, object] = {asked.rule: _NEVER if is_count else {field: _NEVER}}
        check = Check(asked.name, (of,), where, per, rules, "", "", NOWHERE, Text(game.variant))
        if twin := next((c for c in game.checks if subject_of(c) == subject_of(check)), None):
            return _update(request, changes, twin)
        written: dict[str, Plain] = {"name": asked.name, "of": str(of)}
        written |= {"variant": str(game.variant)} if game.variant else {}
        written |= {"where": {asked.field: asked.value}} if where else {}
        written |= {"per": asked.field} if per else {}
        for figure in _figures(game, check):
            wanted = _written(figure.updated)
            written[asked.rule] = wanted if is_count else {asked.field: wanted}
        changes.insert(changes.at("checks"), len(game.checks), written)
        request.save(Words.MAKE.of(asked.name), changes)
        return {"name": asked.name}


def update_check(request: Request[queries.ChosenCheck]) -> answers.CheckName:
    with request.changing() as changes:
        return _update(request, changes, _chosen(request, changes.game))


def change_check(request: Request[queries.CheckEdit]) -> answers.CheckName:
    with request.changing() as changes:
        check, name = _chosen(request, changes.game), request.asked.name
        spot = changes.spot(check.place)
        if name is not None:
            changes.set(spot.at("name"), name.strip() or None)
        if request.asked.figure:
            rule, field, least, most = request.asked.figure
            ends = -math.inf if least is None else least, math.inf if most is None else most
            _put(changes, spot, rule, field, Range(*ends))
        request.save(Words.CHANGE.of(check.name), changes)
        return {"name": name or check.name}


def delete_check(request: Request[queries.ChosenCheck]) -> answers.CheckName:
    with request.changing() as changes:
        check = _chosen(request, changes.game)
        changes.prune(changes.spot(check.place))
        request.save(Words.DELETE.of(check.name), changes)
        return {"name": check.name}


def _chosen(request: Request[queries.ChosenCheck], game: Game) -> Check:
    if check := keyed(game.checks).get(request.asked.key):
        return check
    raise gone("this check")


def _update(request: Request[queries.Query], changes: Changes, check: Check) -> answers.CheckName:
    workspace, spot = changes.live.workspace, changes.spot(check.place)
    game = workspace.of_variant(check.variant).game if check.variant else changes.game
    for figure in _figures(game, check):
        if figure.updated != figure.wanted:
            _put(changes, spot, figure.rule, figure.field, figure.updated)
    request.save(Words.CHANGE.of(check.name), changes)
    return {"name": check.name}


def _figures(game: Game, check: Check) -> tuple[Figure, ...]:
    [verdict] = Workspace(replace(game, checks=(check,))).verdicts(report := Report())
    if not verdict.figures:
        raise ContentError(report)
    return verdict.figures


def _put(changes: Changes, check: Spot, rule: str, field: str, wanted: Range) -> None:
    spot = check.at(rule, field) if field else check.at(rule)
    if rule == "chance":  # its ends stand among its other keys
        for key, end in zip(("min", "max"), wanted, strict=True):
            changes.set(spot.at(key), f"{end:.15g}" if math.isfinite(end) else None)
    else:
        changes.put(spot, _written(wanted))


def _written(wanted: Range) -> Plain:
    if wanted.least == wanted.most:
        return f"{wanted.least:.15g}"
    ends = zip(("min", "max"), wanted, strict=True)
    return {key: f"{end:.15g}" for key, end in ends if math.isfinite(end)}
