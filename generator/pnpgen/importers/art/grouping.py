"""Gives each front of a folder its size. Pictures of equal proportions are one size."""

import re
from collections import Counter, defaultdict

from pnpgen.graphics.geometry import Size
from pnpgen.importers.art import sizes
from pnpgen.importers.art.cards import in_words
from pnpgen.importers.art.draft import Draft, Reply, each, files_of
from pnpgen.importers.art.measuring import CROPPED, Seen, usual_dpi
from pnpgen.importers.art.names import Name
from pnpgen.importers.art.words import Words
from pnpgen.importers.choices import Choices

Found = dict[Size, dict[Name, list[Size]]]
_NO_CARDS = re.compile(
    r"(tuck ?)?box( art)?|cover|sheet|page|preview|overview|thumb(nail)?|template|logo|banner"
    r"|folder|screenshot|all|doboz|borító|schachtel|boîte|caja|portada"
)


def find_sizes(draft: Draft, choices: Choices) -> Found:
    """The fronts of each size. Those whose size is in doubt come with the likely ones."""
    fronts = [name for name in draft.having("front") if name.file in draft.seen]
    seen = {name: draft.seen[name.file] for name in fronts}
    dpi, bleed = usual_dpi(draft.seen.values()), choices.art_bleed
    said = {name: draft.sizes.get(name.file, choices.size) for name in fronts}
    sure = {name: said[name] or one.sure_size(bleed) for name, one in seen.items()}
    kinds = {name: sure[name] or sizes.upright(one.pixels) for name, one in seen.items()}
    alike = Counter(kinds.values())
    groups: Found = defaultdict(dict)
    for name in sorted(fronts, key=lambda name: (not sure[name], -alike[kinds[name]])):
        likely: list[Size] = []
        if not (size := sure[name]):
            if size := _joined(seen[name], alike[kinds[name]], groups, bleed):
                likely = next(iter(groups[size].values()))
            else:
                size, *others = likely = seen[name].likely_sizes(dpi, bleed)
                likely = likely if others else []
        elif not said[name]:  # scans differ by a hair, and a pixel rounds
            size = next((other for other in groups if sizes.apart(other, size) < 1), size)
        groups[size][name] = likely
    return groups


def _joined(seen: Seen, alike: int, groups: Found, bleed: float | None) -> Size | None:
    """A few that are cut a little askew go with the many."""
    largest = sorted(groups, key=lambda size: -len(groups[size]))
    if sizes.is_page(seen.pixels):  # which goes only with other pages
        largest = [size for size in largest if any(groups[size].values())]
    off = {size: sizes.misfit(seen.pixels, size, bleed) for size in largest}
    near = (size for size in largest if off[size] < sizes.ASKEW and len(groups[size]) >= alike)
    return next((size for size in largest if off[size] < sizes.NEAR), next(near, None))


def ask_about_strays(draft: Draft, choices: Choices, settled: set[str]) -> None:
    """A box, a cover or a sheet of all cards. `settled` are files that were given their role."""
    groups = find_sizes(draft, choices)
    total = sum(map(len, groups.values()))
    pixels = Counter(draft.seen[name.file].pixels for group in groups.values() for name in group)
    if total < 2:
        return
    usual = pixels.most_common(1)[0][0]
    strays = {
        name: size
        for size, group in groups.items()
        for name, likely in group.items()
        if name.file not in draft.sizes and name.file not in draft.stored
        if (likely and 4 * len(group) <= max(total, 4))
        or (name.file not in settled and _is_no_card(name, draft.seen[name.file], usual))
    }
    if not strays or 2 * len(strays) > total:
        return
    main = max(groups, key=lambda size: len(groups[size].keys() - strays))
    replies = [Reply(Words.WITHOUT, each(strays, "left-out"))]
    if apart := [size for size in strays.values() if size != main]:
        says = [(name.file, size) for name, size in strays.items()]
        replies.append(Reply(Words.APART, says, {"size": in_words(apart[0])}))
    replies.append(Reply(Words.AS_CARDS, each(strays, main)))
    draft.ask(Words.STRAYS, files_of(strays), *replies)


def _is_no_card(name: Name, seen: Seen, usual: Size) -> bool:
    across, down = (own / other for own, other in zip(seen.pixels, usual, strict=True))
    is_sheet = across % 1 == down % 1 == 0 and (across != down or across in (3, 5, 6, 7))
    words = " ".join(word for word in name.words if not word.isdecimal())
    is_numbered = len(words.split()) < len(name.words) and seen.pixels == usual
    return is_sheet or bool(_NO_CARDS.fullmatch(words) and not is_numbered)


def ask_about_size(draft: Draft, found: Found, fronts: set[Name]) -> bool:
    """One question for all of those fronts, with the likely sizes of most. False if none is due."""
    fronts = {name for name in fronts if name.file not in draft.stored}
    unsure = [{n: group[n] for n in group if group[n] and n in fronts} for group in found.values()]
    if not (unsure := sorted(filter(None, unsure), key=len, reverse=True)):
        return False
    names = [name for group in unsure for name in group]
    first, likely = next(iter(unsure[0].items()))
    seen, replies = draft.seen[first.file], []
    for size in likely:
        bleed = seen.bleed_on(size, 0, True)
        words = Words.WITH_BLEED if bleed else Words.OF_SIZE
        words = Words.WITH_WHITE if sizes.misfit(seen.pixels, size, bleed) > CROPPED else words
        values = {"these": len(names), "size": in_words(size)}
        replies.append(Reply(words, each(names, size), values))
    if unsure[1:]:
        says = [(name.file, own[0]) for group in unsure for name, own in group.items()]
        own_sizes = Reply(Words.APART, says, {"size": in_words(likely[0])})
        replies.insert(0 if len(unsure[-1]) > 1 else len(replies), own_sizes)
    draft.ask(Words.SIZE, files_of(names), *replies)
    return True
