"""Tells the backs among a folder's pictures, and whose they are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from pnpgen.files.names import natural_order
from pnpgen.importers.art.draft import Draft, Reply, Said, each, files_of
from pnpgen.importers.art.names import BACK, Name
from pnpgen.importers.art.words import Words

Key = tuple[str, ...]
_PAIRS = ("abc", "fbc", "rvc", "123")  # how a front ends, its back, and what shows that it is a run
_MOST_CHOICES = 6


def find_backs(draft: Draft, is_given: bool) -> None:
    """Gives every picture a role. `is_given` if the user has named the back of all."""
    _own_backs(draft)
    _deck_backs(draft, is_given)
    if not (draft.having("deck-back") or draft.having("back")):
        _repeated_back(draft)
    if not (draft.having("deck-back") or draft.having("back")):
        _pairs(draft)
    draft.say(each(draft.open(), "front"))
    _find_fronts(draft)


def scope_of(back: Name, starts: set[Key]) -> Key:
    """How the keys of its fronts start: `event-back` is for `event-1`, or else for its folder."""
    keys = (back.key[:length] for length in range(len(back.key), 0, -1))
    return next((key for key in keys if key in starts and key in (back.key, back.within)), ())


def starts_of(fronts: Sequence[Name]) -> set[Key]:
    starts = {front.key[:length] for front in fronts for length in range(len(front.key))}
    return starts | {front.within for front in fronts}


def _plain_fronts(draft: Draft) -> list[Name]:
    return [name for name in draft.open() if name.side in ("", "front")] + draft.having("front")


def _named_alike(draft: Draft, numbered: Sequence[Name]) -> dict[Name, list[Name]]:
    """What may be one card's back, with its fronts.

    `back-2` may be that of `hero-2`, and `backs/imp` that of `foes/imp`.
    """
    by_key: dict[Key, list[Name]] = defaultdict(list)
    by_part: dict[Key, list[Name]] = defaultdict(list)
    for front in _plain_fronts(draft):
        by_key[front.key].append(front)
        for part in {front.within + front.words[-1:], front.words}:
            by_part[part].append(front)
    marked = [name for name in draft.open() if name.side not in ("", "front") and name.words]
    for name in marked:  # so that `red-reverse-back` finds `red-reverse`
        if name.side != "back" and not by_key[name.key]:
            by_key[name.key].append(name)
    pairs, taken = {}, set(draft.own_backs)
    for back in marked:
        found = [front for front in by_key[back.key] if front != back]
        if not found and back.side == "back" and len(near := by_part[back.key]) == 1:
            is_named = near[0].words == back.words and "/" in back.file
            found = near if is_named or (len(numbered) > 1 and back.words[0].isdecimal()) else []
        if found and taken.isdisjoint(files_of(found)):
            pairs[back] = found
            taken.update(files_of(found))
    return pairs


def _own_backs(draft: Draft) -> None:
    backs = (name for name in draft.open() if name.side == "back")
    numbered = [name for name in backs if len(name.words) == 1 and name.words[0].isdecimal()]
    fronts, pairs = _plain_fronts(draft), _named_alike(draft, numbered)
    is_habit = sum(back.side != "idiom" for back in pairs) > max(1, len(fronts) // 2)
    unsure: dict[Name, list[Said]] = {}
    for back, found in pairs.items():
        says: list[Said] = [(back.file, f"back:{front.file}") for front in found]
        # Programs number even the one back of a deck.
        is_alone = numbered == [back] and len(fronts) > 2 and not back.title[:1].isdecimal()
        if (back.side == "back" and not is_alone) or is_habit or found[0].side == "front":
            draft.say(says)
        else:
            unsure[back] = says
    if unsure:
        as_cards = Reply(Words.AS_CARDS, each(unsure, "front"))
        as_backs = Reply(Words.WITH_OWN_BACKS, [said for says in unsure.values() for said in says])
        replies = [as_cards, as_backs]
        if list(unsure) == numbered:
            values = {"name": numbered[0].file}
            replies = [Reply(Words.WITH_BACK, each(unsure, "deck-back"), values), *replies[::-1]]
        draft.ask(Words.OWN_BACKS, files_of(unsure), *replies)


def _deck_backs(draft: Draft, is_given: bool) -> None:
    starts = starts_of(_plain_fronts(draft))
    rivals: dict[Key, list[Name]] = defaultdict(list)
    for name in draft.open():
        if name.side not in ("", "front"):
            rivals[scope_of(name, starts)].append(name)
    settled = {scope_of(back, starts) for back in draft.having("deck-back")}
    has_common = is_given or () in settled or any(_is_plain(name) for name in rivals.get((), ()))
    asked: list[list[Name]] = []
    for scope, names in rivals.items():
        is_served = has_common or scope in settled or any(map(_is_plain, names))
        names = [name for name in names if not _is_a_card(name, scope, is_served)]
        names.sort(key=lambda name: (name.side != "back", len(name.words)))
        if is_given or scope in settled:
            sure = [name for name in names if name.side == "back" and not _is_odd(name, scope)]
            sure = [] if draft.stored else sure  # a rival that has come since is asked about
            draft.say(each(sure, "left-out"))
            names = [name for name in names if name not in sure]
        elif len(names) == 1 and names[0].side == "back" and not _is_odd(names[0], scope):
            draft.say(each(names, "deck-back"))
            continue
        if names:
            asked.append(names)
    if asked:
        can_serve = not is_given and settled.isdisjoint(scope_of(n[0], starts) for n in asked)
        _ask_which(draft, asked, can_serve)


def _is_plain(name: Name) -> bool:
    return name.side == "back" and not name.words


def _is_odd(back: Name, scope: Key) -> bool:
    """It has words that no front's name starts with, as a back has whose front is missing."""
    is_numbered = back.key[:-1] == scope and back.key[-1:] in (("0",), ("1",))
    is_filed = PurePosixPath(back.file).parent.name.lower() in BACK
    return back.key != scope and not (is_numbered or is_filed)


def _is_a_card(name: Name, scope: Key, is_served: bool) -> bool:
    """Such as `Back Alley` in a deck that has a back, or `red-reverse`."""
    if name.side == "back" or not name.words:
        return False
    if name.key == scope:  # other names start as it does
        return name.side == "maybe" and is_served
    return name.side != "phrase" or is_served


def _ask_which(draft: Draft, decks: list[list[Name]], can_serve: bool) -> None:
    """One question for all decks, since they are most likely named alike."""
    names, replies, in_order = [name for deck in decks for name in deck], [], []
    fronts = [front for front in _plain_fronts(draft) if front.file not in draft.own_backs]
    if len(decks) == 1 and len(fronts) == len(names) > 1:
        pairs = zip(sorted(files_of(names), key=natural_order), fronts, strict=True)
        in_order.append(
            Reply(Words.IN_ORDER, [(back, f"back:{front.file}") for back, front in pairs])
        )
    for index in range(min(_MOST_CHOICES, max(map(len, decks))) if can_serve else 0):
        chosen = [deck[min(index, len(deck) - 1)] for deck in decks]
        rest, values = [name for name in names if name not in chosen], {"name": chosen[0].file}
        says = each(chosen, "deck-back")
        if rest and not index:
            replies.append(Reply(Words.WITH_BACK_AND_CARDS, says + each(rest, "front"), values))
        at = len(replies) - (bool(rest) and not index and all(n.side == "back" for n in rest))
        replies.insert(at, Reply(Words.WITH_BACK, says + each(rest, "left-out"), values))
    replies = in_order + replies if len(names) > 2 else replies + in_order
    replies.append(Reply(Words.WITHOUT, each(names, "left-out")))
    replies.append(Reply(Words.AS_CARDS, each(names, "front")))
    words = Words.WHICH_BACK if len(names) > len(decks) else Words.IS_IT_THE_BACK
    draft.ask(words, files_of(names), *replies)


def _repeated_back(draft: Draft) -> None:
    """One picture that is half of all, as when the pages of a PDF are saved."""
    names = draft.open() + draft.having("front")
    looks = {name: draft.seen[name.file].checksum for name in names if name.file in draft.seen}
    for look, times in Counter(looks.values()).most_common(1):
        backs = [name for name in looks if looks[name] == look]
        is_half = abs(2 * times - len(names)) < 2 < times and len({*looks.values()}) > 2
        if is_half and backs[0].file not in draft.roles:
            says = [(backs[0].file, "deck-back"), *each(backs[1:], "left-out")]
            as_back = Reply(Words.WITH_BACK, says, {"name": backs[0].file})
            as_cards = Reply(Words.AS_CARDS, each(backs, "front"))
            draft.ask(Words.IS_IT_THE_BACK, files_of(backs), as_back, as_cards)


def _pairs(draft: Draft) -> None:
    """Such as `1a` and `1b`."""
    names = draft.open() + draft.having("front")
    for ends in _PAIRS:
        fronts, backs, more = (
            {name.key[:-1]: name for name in names if name.words[-1:] == (end,)} for end in ends
        )
        starts = [start for start in backs if start in fronts and start not in more]
        seconds = [backs[start] for start in starts if backs[start].file not in draft.roles]
        if seconds and 3 * len(starts) >= max(len(names), 4):
            as_backs = Reply(Words.WITH_OWN_BACKS, each(seconds, "back"))
            replies = [as_backs, Reply(Words.AS_CARDS, each(seconds, "front"))]
            files = [fronts[starts[0]].file, *files_of(seconds)]
            draft.ask(Words.PAIRS, files, *replies[:: -1 if ends[0].isdecimal() else 1])
            break


def _find_fronts(draft: Draft) -> None:
    """For those that are said to be one card's back: it is named alike, or comes before."""
    alike, before = defaultdict(list), None
    for front in draft.having("front"):
        alike[front.key].append(front)
        alike[*front.key[:-1], ""].append(front)
    placed = {*draft.own_backs.values(), *draft.stored}
    for file, name in draft.names.items():
        if draft.roles[file] == "front":
            before = name
        elif draft.roles[file] == "back" and file not in placed:
            named = (alike[key] for key in (name.key, (*name.key[:-1], "")))
            if its := next((found[0] for found in named if len(found) == 1), before):
                draft.own_backs[its.file] = file
