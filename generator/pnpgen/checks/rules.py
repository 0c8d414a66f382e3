"""What each key of a check means. A rule looks at one group of items and yields its findings."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pnpgen.checks import causes
from pnpgen.checks.amounts import Sums, amount, sums_of
from pnpgen.checks.figures import Figure
from pnpgen.checks.odds import odds_of
from pnpgen.checks.words import Words
from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import Problem, excerpt, listed
from pnpgen.files.values import Seq, Text, entries, plain
from pnpgen.format.conditions import Range, meaning
from pnpgen.translate.sentences import Said


class Member(NamedTuple):
    component: Component
    item: Item


Look = Callable[[Member, str], set[Hashable]]  # of that side: one, unless its copies differ


class Group(NamedTuple):
    members: list[Member]  # all of `of` in this group
    picked: list[Member]  # those that pass `where`
    values_at: Callable[[Text], set[Hashable]]
    look: Look

    @property
    def items(self) -> list[Item]:
        return [member.item for member in self.picked]


class Finding(NamedTuple):
    ok: bool
    expected: Said
    found: Said
    involved: list[Member]  # the likeliest cause first
    is_short: bool = False  # of copies, so the cause may be an item that is not picked
    figure: Figure | None = None  # if a number is wanted


def copies(members: Iterable[Member]) -> int:
    return sum(member.item.copies for member in members)


def _ranked(members: list[Member], rank: causes.Rank) -> list[Member]:
    return sorted(members, key=lambda member: rank(member.item))


def _of_copies(wanted: Range, figure: float, expected: Said, found: Said, group: Group) -> Finding:
    """For a figure that rises with the picked copies."""
    own = Figure.of(wanted, figure)
    if wanted.holds(figure):
        return Finding(True, expected, found, group.picked, figure=own)
    excess = wanted.excess(figure)
    suspects = _ranked(group.picked, causes.by_copies(group.items, excess))
    return Finding(False, expected, found, suspects, is_short=excess < 0, figure=own)


def _count(wanted: Range, group: Group) -> Iterator[Finding]:
    found = copies(group.picked)
    last = next((int(limit) for limit in reversed(wanted) if math.isfinite(limit)), 0)
    yield _of_copies(wanted, found, Words.COPIES.of(wanted=wanted, last=last), str(found), group)


def _sum(wanted: Mapping[str, Range], group: Group) -> Iterator[Finding]:
    for field, total in wanted.items():
        found = _sums(group, field).sum
        suspects = _ranked(group.picked, causes.by_amount(field, total.excess(found)))
        expected = Words.SUM.of(field=field, wanted=total)
        figure = Figure.of(total, found, field)
        yield Finding(total.holds(found), expected, f"{found:.10g}", suspects, figure=figure)


def _mean(wanted: Mapping[str, Range], group: Group) -> Iterator[Finding]:
    for field, mean in wanted.items():
        expected = Words.MEAN.of(field=field, wanted=mean)
        if (found := _sums(group, field).mean) is None:
            yield Finding(False, expected, Words.NO_NUMBER.of(), group.picked)
            continue
        having = [member for member in group.picked if amount(member.item, field) is not None]
        suspects = _ranked(having, causes.by_amount(field, mean.excess(found)))
        figure = Figure.of(mean, found, field)
        yield Finding(mean.holds(found), expected, f"{found:.6g}", suspects, figure=figure)


def _sums(group: Group, field: str) -> Sums:
    for member in group.picked:
        value = member.item.value(field)
        if amount(member.item, field) is None and str(value).strip():
            hint = (
                f"write a number or a list, or leave it out with `where: {{{field}: {{min: 0}}}}`"
            )
            message = f"{excerpt(str(value))} cannot be added up"
            raise Problem("not-a-number", message, value.place, hint)
    return sums_of(group.items, field)


def _distinct(wanted: Mapping[str, Range], group: Group) -> Iterator[Finding]:
    for field, number in wanted.items():
        values = (value for member in group.picked for value in entries(member.item.value(field)))
        found = len(set(map(meaning, values)))
        suspects = _ranked(group.picked, causes.by_rarity(group.items, field, number.excess(found)))
        expected = Words.DISTINCT.of(field=field, wanted=number)
        figure = Figure.of(number, found, field)
        yield Finding(number.holds(found), expected, str(found), suspects, figure=figure)


def _unique(fields: tuple[Text, ...], group: Group) -> Iterator[Finding]:
    alike = _classes(
        group.picked, lambda member: meaning(Seq(member.item.value(field) for field in fields))
    )
    twins = [member for members in alike if len(members) > 1 for member in members]
    found = Words.TWINS.of(count=len(twins)) if twins else Words.NO_TWINS.of()
    yield Finding(not twins, Words.UNIQUE.of(fields=" + ".join(fields)), found, twins)


def _share(wanted: Range, group: Group) -> Iterator[Finding]:
    part, whole = copies(group.picked), copies(group.members)
    share = part / whole if whole else 0
    found = Words.PART.of(share=f"{share:.4g}", part=part, whole=whole)
    yield _of_copies(wanted, share, Words.SHARE.of(wanted=wanted), found, group)


def _chance(keys: Mapping[str, Any], group: Group) -> Iterator[Finding]:
    hits, deck = copies(group.picked), copies(group.members)
    draw, at_least = keys["draw"], keys.get("at_least", 1)
    wanted = Range(keys.get("min", -math.inf), keys.get("max", math.inf))
    expected = Words.ODDS.of(wanted=wanted, hits=at_least, draw=draw)
    if draw > deck:
        yield Finding(False, expected, Words.TOO_FEW.of(count=deck), group.members)
        return
    odds = odds_of(hits, deck, draw)[at_least].at_least if at_least <= draw else 0
    yield _of_copies(wanted, odds, expected, f"{odds:.4g}", group)


def _refers(targets: Mapping[str, Text], group: Group) -> Iterator[Finding]:
    for field, target in targets.items():
        known = group.values_at(target)
        strays = [
            (member, str(plain(value)))
            for member in group.picked
            for value in entries(member.item.value(field))
            if meaning(value) not in known
        ]
        missing = listed(dict.fromkeys(f"'{value}'" for _, value in strays))
        found = Words.STRAYS.of(values=missing) if strays else Words.NO_STRAYS.of()
        involved = [member for member, _ in strays]
        yield Finding(not strays, Words.REFERS.of(field=field, target=target), found, involved)


def _same(side: str, group: Group) -> Iterator[Finding]:
    looks = [(member, group.look(member, side)) for member in group.picked]
    alike = Counter[Hashable]()
    for member, own in looks:
        alike.update(dict.fromkeys(own, member.item.copies // len(own)))
    usual = set(sorted(alike, key=alike.__getitem__)[-1:])
    odd = [member for member, own in looks if own != usual]
    expected = Words.ONE_BACK if side == "back" else Words.ONE_FRONT
    yield Finding(not odd, expected.of(), str(len(alike)), odd)


def _classes(members: list[Member], key: Callable[[Member], Hashable]) -> Iterable[list[Member]]:
    classes = defaultdict(list)
    for member in members:
        classes[key(member)].append(member)
    return classes.values()


RULES: dict[str, Callable[[Any, Group], Iterator[Finding]]] = {
    "count": _count,
    "sum": _sum,
    "mean": _mean,
    "distinct": _distinct,
    "unique": _unique,
    "share": _share,
    "chance": _chance,
    "refers": _refers,
    "same": _same,
}
