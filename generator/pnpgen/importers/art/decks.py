"""Sorts a folder's fronts into decks: one for each folder, back and size."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from pnpgen.files.names import UniqueNames, slug
from pnpgen.format.reading import Deck, Picture, Reading
from pnpgen.graphics.geometry import Size
from pnpgen.importers.art import grouping, sizes
from pnpgen.importers.art.backs import scope_of, starts_of
from pnpgen.importers.art.draft import Draft, files_of
from pnpgen.importers.art.measuring import usual_dpi
from pnpgen.importers.art.names import Name
from pnpgen.importers.choices import Choices

Groups = dict[tuple[str, Size], list[Name]]  # by the name that they share, and their size


class Decks:
    """Those that are stored keep their size and bleed, and take in the pictures that are new."""

    def __init__(self, stored: Reading, draft: Draft, choices: Choices) -> None:
        self._stored, self._draft, self._choices = stored, draft, choices
        self._known = {deck.name: deck for deck in stored.decks}
        self._dpi, self._fronts = usual_dpi(draft.seen.values()), draft.having("front")
        starts = starts_of(self._fronts)
        self._backs = {scope_of(back, starts): back.file for back in draft.having("deck-back")}

    def reading(self) -> Reading:
        found = grouping.find_sizes(self._draft, self._choices)
        groups = self._groups(found)
        names = self._names(groups)
        new = {name for key in groups if names[key] not in self._known for name in groups[key]}
        if grouping.ask_about_size(self._draft, found, new):
            return self.reading()
        decks, entries = dict(self._known), defaultdict(list)
        for (family, size), group in groups.items():
            own = Counter(self._bleed(name.file, size) for name in group)
            usual = own.most_common(1)[0][0]
            deck = decks.setdefault(name := names[family, size], Deck(name, size, usual))
            for picture in self._pictures(
                group, deck, size, deck.bleed if own[deck.bleed] else usual
            ):
                entries[picture.file].append(picture)
        for file in self._backs.values():
            # One entry stands for a back that several decks share.
            first, *rest = entries[file] or [Picture(file, "deck-back")]
            for other in rest if first.deck else ():
                decks[other.deck] = replace(decks[other.deck], back=decks[other.deck].back or file)
            if any(other.bleed != first.bleed for other in rest) and first.bleed is None:
                first = replace(first, bleed=next(iter(decks.values())).bleed)
            entries[file] = [first]
        for back in {*files_of(self._draft.having("back"))} - {*self._draft.own_backs.values()}:
            entries[back] = [Picture(back, "back")]  # of no front, which is told when it is made
        entries |= {file: [] for file in self._draft.stored}
        for picture in self._stored.pictures:
            entries[picture.file].append(picture)
        each = (entries[file] or [Picture(file, "left-out")] for file in self._draft.names)
        pictures = tuple(picture for found in each for picture in found)
        return replace(self._stored, decks=tuple(decks.values()), pictures=pictures)

    def _pictures(
        self, group: list[Name], deck: Deck, size: Size, usual: float
    ) -> Iterator[Picture]:
        def entry(file: str, role: str, name: str, of: str = "", copies: int = 1) -> Picture:
            bleed = self._bleed(file, size)
            return Picture(file, role, name, of, copies, None if bleed == usual else bleed)

        draft = self._draft
        for front in group:
            copies = draft.copies.get(front.file, 1 if front.copies is None else front.copies)
            yield entry(front.file, "front", deck.name, copies=copies)
            if draft.roles.get(back := draft.own_backs.get(front.file, "")) == "back":
                yield entry(back, "back", deck.name, front.file)
        if (scope := self._scope(group[0])) in self._backs:
            yield entry(self._backs[scope], "deck-back", deck.name if scope else "")

    def _bleed(self, file: str, size: Size) -> float:
        seen, choices = self._draft.seen.get(file), self._choices
        if choices.art_bleed is not None or not seen:
            return choices.art_bleed or 0
        return seen.bleed_on(size, self._dpi, bool(choices.size) or file in self._draft.sizes)

    def _scope(self, front: Name) -> tuple[str, ...]:
        """Of the back that is named most nearly for it."""
        longest = max(len(front.key) - 1, len(front.within))
        starts = (front.key[:length] for length in range(longest, 0, -1))
        return next((start for start in starts if start in self._backs), ())

    def _groups(self, found: grouping.Found) -> Groups:
        size_of = {name: size for size, group in found.items() for name in group}
        usual = max(found, key=lambda size: len(found[size]), default=None)
        scopes = {front: self._scope(front) for front in self._fronts}
        backs_in = Counter(deck for deck, _ in {(name.deck, scopes[name]) for name in scopes})
        groups: Groups = defaultdict(list)
        for front, scope in scopes.items():
            apart = scope[len(front.within) :] if backs_in[front.deck] > 1 else ()
            family = slug(" ".join((front.deck, *apart))) or "cards"
            size = size_of.get(front) or usual or self._choices.size or sizes.POKER
            groups[family, size].append(front)
        return groups

    def _names(self, groups: Groups) -> dict[tuple[str, Size], str]:
        """The commonest size has the plain name, or else the size that is stored under it."""

        def rank(key: tuple[str, Size]) -> tuple[bool, int]:
            deck = self._known.get(key[0])
            is_its = deck and sizes.apart(deck.size or sizes.POKER, key[1]) < 1
            return not is_its, -len(groups[key])

        listed = {one.file: one.deck for one in self._stored.pictures if one.role == "front"}
        families = {family for family, _ in groups}
        unclaimed = [name for name in self._known if name not in {*families, *listed.values()}]
        names, taken, plain = {}, UniqueNames(), set()
        for family, size in sorted(groups, key=rank):
            name = f"{family}-{size[0]:.0f}x{size[1]:.0f}"
            if name not in self._known and family not in plain:
                plain.add(name := family)
            name = taken.claim(name)
            if name not in self._known:  # it may have been renamed
                with_it = Counter(listed.get(front.file) for front in groups[family, size])
                renamed = [deck for deck, _ in with_it.most_common() if deck]
                is_top = name == "cards" and unclaimed
                name = (renamed or (unclaimed if is_top else [name]))[0] or name
            names[family, size] = name
        return names
