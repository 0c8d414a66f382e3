"""Picks and groups the items of each check, and gathers what its rules find."""

import itertools
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from pnpgen.checks.causes import near_misses
from pnpgen.checks.figures import Figure, keyed, merged
from pnpgen.checks.rules import RULES, Finding, Group, Look, Member
from pnpgen.checks.words import Words
from pnpgen.content.model import Component, Game, require_fields
from pnpgen.diagnostics import Failure, Place, Report, listed, unknown
from pnpgen.files.values import BLANK, Text, entries, parts_of, plain, reach
from pnpgen.format.conditions import meaning
from pnpgen.format.nodes import Check
from pnpgen.translate.sentences import Said, joined

_MOST_FIGURES = 8


class Verdict(NamedTuple):
    name: str
    ok: bool
    wording: tuple[Said, Said]  # of what was expected, and of what was found
    items: tuple[str, ...]  # those involved in a failure
    source: str
    note: str
    place: Place
    variant: str = ""
    key: str = ""  # of its check
    figures: tuple[Figure, ...] = ()

    @property
    def can_update(self) -> bool:
        return any(figure.updated != figure.wanted for figure in self.figures)

    @property
    def expected(self) -> str:
        return str(self.wording[0])

    @property
    def found(self) -> str:
        return str(self.wording[1])

    def to_json(self) -> dict[str, object]:
        keys = ("name", "ok", "expected", "found", "items", "source", "note")
        place = {"file": self.place.file, "line": self.place.line}
        return (
            {key: getattr(self, key) for key in keys}
            | place
            | ({"variant": self.variant} if self.variant else {})
        )


def run_checks(game: Game, look: Look, report: Report) -> tuple[Verdict, ...]:
    """A verdict for each check of this variant. One that fails is an error in the report too."""
    own = {key: check for key, check in keyed(game.checks).items() if check.variant == game.variant}
    return tuple(_Run(game, check, look).verdict(key, report) for key, check in own.items())


class _Run:
    def __init__(self, game: Game, check: Check, look: Look) -> None:
        self._game, self._check, self._look = game, check, look

    def verdict(self, key: str, report: Report) -> Verdict:
        check = self._check
        unchecked = Verdict(
            name=check.name,
            ok=False,
            wording=("", Words.NOT_CHECKED.of()),
            items=(),
            source=check.source,
            note=check.note,
            place=check.place,
            variant=check.variant,
            key=key,
        )
        try:
            components = [self._component(name) for name in dict.fromkeys(check.of)]
            if not (check.rules and components and all(c.complete for c in components)):
                return unchecked  # because of errors that have been reported
            findings = list(self._findings(components, report))
        except Failure as problem:
            report.add(problem.diagnostic)
            return unchecked

        failed = [(label, finding) for label, finding in findings if not finding.ok]
        shown = failed or findings
        expected = joined(Words.ALSO, _different(finding.expected for _, finding in shown))
        if check.per:
            expected = Words.PER.of(expected=expected, fields=joined(Words.BOTH, check.per))
        figures = _different(
            Words.FOR.of(found=finding.found, group=label) if failed and label else finding.found
            for label, finding in shown
        )
        found = joined("$first, $second", figures[:_MOST_FIGURES])
        if len(figures) > _MOST_FIGURES:
            found = Words.AND_MORE.of(first=found, count=len(figures) - _MOST_FIGURES)
        # Of several groups that fail, the smallest may well be a mistyped value.
        suspects = sorted((finding for _, finding in failed), key=lambda f: len(f.involved))
        involved = dict.fromkeys((m.item.id, m.item.copies) for f in suspects for m in f.involved)
        verdict = unchecked._replace(
            ok=not failed,
            wording=(expected, found),
            items=tuple(name for name, _ in involved),
            figures=merged(finding.figure for _, finding in findings if finding.figure),
        )
        if failed:
            within = f" in the variant '{check.variant}'" if check.variant else ""
            message = f"'{check.name}' fails{within}: expected {expected}, found {found}"
            is_short = any(finding.is_short for finding in suspects)
            misses = near_misses(components, check.where) if is_short else ()
            hint = self._hint(involved, misses)
            update = key if verdict.can_update else ""
            report.error(
                "check-failed", message, check.place, hint, check=check.name, update=update
            )
        return verdict

    def _hint(self, involved: Iterable[tuple[str, int]], misses: Iterable[str]) -> str:
        """`involved` has the id and the copies of each item."""
        items = listed((f"{name} ×{copies}" for name, copies in involved), 20)
        not_counted = listed(misses, 5)
        remarks = (
            f"not counted: {not_counted}" if not_counted else "",
            f"items, the likeliest cause first: {items}" if items else "no item is picked",
            f"the figure is {self._check.source}" if self._check.source else "",
            self._check.note,
        )
        return "; ".join(filter(None, remarks))

    def _findings(
        self, components: list[Component], report: Report
    ) -> Iterator[tuple[str, Finding]]:
        check = self._check
        named = (
            check.rules.get(key, ()) for key in ("sum", "mean", "distinct", "unique", "refers")
        )
        require_fields(itertools.chain(check.where, check.per, *named), components)
        members = [Member(component, item) for component in components for item in component.items]
        groups = list(self._groups(members)) or [("", self._group([]))]
        if not any(group.picked for _, group in groups) and "count" not in check.rules:
            hint = "look for a mistyped value in `where`"
            report.warning("nothing-picked", f"'{check.name}' picks no item", check.place, hint)
        for label, group in groups:
            for key, wanted in check.rules.items():
                for finding in RULES[key](wanted, group):
                    figure = finding.figure and finding.figure._replace(rule=key)
                    yield label, finding._replace(figure=figure)

    def _groups(self, members: list[Member]) -> Iterator[tuple[str, Group]]:
        """An item with a list in a `per` field is in the group of each entry."""
        found: dict[tuple[Hashable, ...], tuple[str, list[Member]]] = {}
        for member in members:
            options = (entries(member.item.value(field)) or [BLANK] for field in self._check.per)
            combinations = {tuple(map(meaning, each)): each for each in itertools.product(*options)}
            for key, values in combinations.items():
                label = " / ".join(str(plain(value) or "(blank)") for value in values)
                found.setdefault(key, (label, []))[1].append(member)
        for key, (label, alike) in found.items():
            group = self._group(alike)
            # Items that lack the field, and that `where` leaves out, are not what is being split.
            if group.picked or "" not in key:
                yield label, group

    def _group(self, members: list[Member]) -> Group:
        picked = [member for member in members if member.item.matches(self._check.where)]
        return Group(members, picked, self._values_at, self._look)

    def _component(self, name: Text) -> Component:
        if name not in self._game.components:
            raise unknown("component", name, name.place, self._game.components)
        return self._game.components[name]

    def _values_at(self, target: Text) -> set[Hashable]:
        name, _, field = target.partition(".")
        field = Text(field or "id", target.place)
        if name in self._game.tables and name not in self._game.components:
            rows = [parts_of(row) for row in parts_of(self._game.tables[name]).values()]
            values = [reach(row, field) for row in rows]
            if rows and values[0] is None:
                raise unknown("field", field, target.place, rows[0])
        else:
            component = self._component(Text(name, target.place))
            require_fields([field], [component])
            values = [item.get(field) for item in component.items]
        return {meaning(entry) for value in values for entry in entries(value or BLANK)}


def _different(sayings: Iterable[Said]) -> list[Said]:
    return list({repr(said): said for said in sayings}.values())
