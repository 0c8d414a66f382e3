"""Keys for items and elements, which stay with them while others come, go and change places."""

import itertools
import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import Generic, NamedTuple, TypeVar

Member = TypeVar("Member")


class Traits(NamedTuple):
    """What a member is known by after a change that the app has not made itself."""

    content: Hashable
    name: Hashable  # false if it has none


class Roster(Generic[Member]):
    """One list over time. Where it cannot be sure that a member is the same, that is a new one."""

    def __init__(self, traits_of: Callable[[Member], Traits]) -> None:
        self._traits_of = traits_of
        self._members: dict[str, Member] = {}
        self._departed: dict[str, Hashable] = {}  # with their content; an undo may return them
        self._shifts = 0
        # No other roster has these keys, not even that of an earlier run.
        self._unused = map("{:x}".format, itertools.count(secrets.randbits(40)))

    def follow(self, members: Sequence[Member], shifts: int) -> dict[str, Member]:
        """Them, by key. While `shifts` stays the same, they have changed only where they stand."""
        keys = list(self._members)
        if (shifts, len(members)) != (self._shifts, len(keys)):
            keys = self._recognised(members)
        self._members, self._shifts = dict(zip(keys, members, strict=True)), shifts
        return self._members

    def _recognised(self, members: Sequence[Member]) -> list[str]:
        if not (self._members or self._departed):
            return [next(self._unused) for _ in members]
        old = {key: self._traits_of(member) for key, member in self._members.items()}
        new = list(map(self._traits_of, members))
        keys = _in_order(old, new)
        found = set(keys)
        loose = {key: traits.content for key, traits in old.items() if key not in found}
        _pair(keys, [traits.content for traits in new], loose)
        # Those that were changed: only a name that no other has can tell.
        uses = Counter(traits.name for traits in (*old.values(), *new))
        named = {key: name for key in loose if (name := old[key].name) and uses[name] == 2}
        _pair(keys, [traits.name for traits in new], named)
        _pair(keys, [traits.content for traits in new], self._departed)
        found = set(keys)
        self._departed |= {key: content for key, content in loose.items() if key not in found}
        return [key or next(self._unused) for key in keys]


def _in_order(old: dict[str, Traits], new: list[Traits]) -> list[str]:
    """The old key of each that is unchanged and has not moved, which tells twins apart."""
    old_keys, keys = list(old), [""] * len(new)
    for before, after, size in SequenceMatcher(None, list(old.values()), new).get_matching_blocks():
        keys[after : after + size] = old_keys[before : before + size]
    return keys


def _pair(keys: list[str], traits: list[Hashable], spare: dict[str, Hashable]) -> None:
    """Fills each blank in `keys` with a key that has its trait, and takes that out of `spare`."""
    having = defaultdict(list)
    for key, trait in spare.items():
        having[trait].append(key)
    for index, trait in enumerate(traits):
        if not keys[index] and having.get(trait):
            keys[index] = having[trait].pop()
            del spare[keys[index]]
