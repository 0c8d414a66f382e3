"""Whether a PDF has backs. One plan is an answer, and several are a question."""

from collections.abc import Sequence

from pnpgen.importers.pdf.backs import Pile, Plan, fold_signs, sides
from pnpgen.importers.pdf.faces import (
    EXACTLY,
    Face,
    Family,
    differ,
    distinct,
    is_alike,
    is_among,
    is_even,
    is_name,
    says_back,
    share_labels,
)
from pnpgen.importers.pdf.grids import is_same
from pnpgen.importers.pdf.pages import WHOLE

_NO, _MAYBE, _LIKELY, _SURE = range(4)


def likely_plans(pile: Pile, turn: str | None) -> list[Plan]:
    """The likeliest first."""
    ways = ("duplex", "halves", "last", "following", "before", "first", "fold", "beside", "among")
    plans = [plan for way in ways if (plan := pile.plan(way, turn)).has_backs]
    rated = [(belief(plan), plan) for plan in plans]
    sure = [plan for rating, plan in rated if rating == _SURE]
    if sure:
        return [next((plan for plan in sure if plan.way == "fold"), sure[0])]
    likely, maybe = ([plan for r, plan in rated if r == level] for level in (_LIKELY, _MAYBE))
    # One back for all is the likeliest.
    likely.sort(key=lambda plan: (not is_even(sides(plan)[1]), -_share_backed(plan)))
    likely = [p for at, p in enumerate(likely) if not any(_print_alike(p, o) for o in likely[:at])]
    found = [*likely, pile.plan("none"), *maybe]
    for plan in found[:]:
        if plan.way == "duplex" and _is_whole(plan) and not is_even(sides(plan)[1]):
            found.append(pile.plan("before", turn))
        if plan.way == "duplex" and plan.turn == "side" and not turn:
            width, height = plan.leaves[0].front.page.size
            found += [pile.plan("duplex", "top")] * (width > height)  # it may turn either way
    return found


def is_sure(plan: Plan) -> bool:
    return plan.has_backs and belief(plan) == _SURE


def belief(plan: Plan) -> int:
    fronts, backs = sides(plan)
    if not fronts or not backs:
        return _NO
    if plan.way in ("fold", "beside"):
        return _in_fold(plan, fronts, backs)
    if plan.way == "among":
        return _in_spare_cells(plan, fronts, backs)
    repeated = _in_repeated(plan, fronts, backs)
    if plan.way in ("duplex", "halves") and not (repeated and is_even(backs)):
        return max(repeated, _in_own(plan, fronts, backs))
    return repeated


def _in_repeated(plan: Plan, fronts: list[Face], backs: list[Face]) -> int:
    """Backs that many cards share. But a deck may have a page of equal coins, too."""
    kinds, pages = distinct(backs), list({back.page: back for _, back in plan.backed}.values())
    is_lone = len(backs) == len(pages) and plan.way in ("last", "first", "following")
    if not is_lone and 2 * len(kinds) > len(backs):
        # No two are quite the same in a scan.
        is_one = plan.way in ("last", "following") and len({f.words for f in backs}) <= len(pages)
        is_odd = is_one and differ(fronts, backs) and not any(map(Family(fronts).has, kinds))
        return _MAYBE if is_odd or all(map(says_back, kinds)) else _NO
    family = Family(fronts)
    is_kin = [family.has(face) for face in kinds]
    is_mute = family.is_wordy() and not any(face.words for face in kinds)
    stands_out = is_mute or all(map(says_back, kinds)) or all(kin is False for kin in is_kin)
    if is_lone:
        is_likely = pages[0].grid.evidence != WHOLE and all(map(is_name, kinds))
        rating = _LIKELY if is_likely else _MAYBE
        return rating if stands_out and len(fronts) > 1 else _NO

    are_even = all(is_even(page.faces) for page in pages)
    is_few = len(kinds) <= max(1, len(backs) // 4)
    varied = [
        face for leaf in plan.leaves if not is_even(leaf.front.faces) for face in leaf.front.faces
    ]
    others = varied if len(backs) > len(pages) else fronts
    is_mixed_in = [is_among(face, others, EXACTLY) for face in kinds]
    opens_deck = plan.way in ("first", "before") and all(is_kin) and len(pages) == 1
    are_names = all(map(is_name, kinds))
    is_shaped = (are_even and (len(backs) > len(pages) or are_names)) or (
        is_few and plan.way == "duplex"
    )
    if not stands_out and (all(is_mixed_in) or opens_deck or not is_shaped):
        return _NO

    recurs = all(sum(is_among(face, page.faces) for page in pages) > 1 for face in kinds)
    is_named = are_names and (stands_out or not any(is_kin))
    is_set_apart = are_even and all(says_back(f) or not family.is_set_like(f) for f in kinds)
    is_plain = {
        "duplex": (recurs and (len(pages) > 2 or are_names)) or (is_named and is_set_apart),
        "before": recurs and (len(pages) > 2 or are_names),
        "following": is_named
        and len(pages) > 1
        and (is_set_apart or len(plan.backed) > len(pages)),
    }.get(plan.way)
    is_whole = _is_whole(plan)
    is_enough = all(len(back.faces) >= len(front.faces) for front, back in plan.backed)
    is_fewer = len(kinds) < len(distinct(fronts))
    is_apart = not any(is_among(face, fronts) for face in kinds)
    # Coins are framed and set as the fronts are, or are pieces of another size.
    is_framed = any(is_kin) and not all(map(says_back, kinds))
    if is_framed and any(map(family.is_set_like, kinds)):
        return _MAYBE
    if len(pages) < 3 and (is_framed or not all(page.grid.is_sure for page in pages)):
        is_plain = False
    if is_plain and is_whole and is_enough and is_few and is_fewer and is_apart:
        return _SURE
    is_likely = (is_named or recurs) and is_enough and (is_whole or plan.way == "following")
    return _LIKELY if is_likely and not any(is_mixed_in) else _MAYBE


def _in_own(plan: Plan, fronts: list[Face], backs: list[Face]) -> int:
    """A back for each card. Such pages look like more fronts, so they are in doubt."""
    counts = [(len(front.faces), len(back.faces)) for front, back in plan.backed]
    is_matched, are_apart = all(f == b for f, b in counts), differ(fronts, backs)
    most = max(len(leaf.front.faces) for leaf in plan.leaves)
    # Fronts alone would fill one page before they began the next.
    if any(f == b < most for f, b in counts) and (is_matched or are_apart):
        return _LIKELY
    if not (is_matched and _is_whole(plan)):
        rest = [face for leaf in plan.leaves if not leaf.back for face in leaf.front.faces]
        is_odd = len(counts) > 1 or not rest or (len(rest) > 2 and not differ(fronts, rest))
        return _MAYBE if are_apart and is_odd and plan.way == "duplex" else _NO
    if are_apart and (most > 1 or plan.way == "duplex" or not any(map(Family(fronts).has, backs))):
        return _LIKELY
    if _run_on(plan, fronts, backs):
        return _NO
    is_plain = most == 1 and len(counts) > 2 and (plan.way == "halves" or not fronts[0].words)
    return _NO if is_plain else _LIKELY if counts == [(1, 1)] else _MAYBE


def _in_spare_cells(plan: Plan, fronts: list[Face], backs: list[Face]) -> int:
    """Nothing else is unlike the fronts. It may still be a title card, or a joker."""
    is_beside = any(front.page is back.page for front, back in plan.backed)
    if not is_beside or len(kinds := distinct(fronts)) < 3:
        return _NO
    family = Family(fronts)
    is_alone = all(map(says_back, backs)) or not any(map(family.is_stranger, kinds))
    return _LIKELY if is_alone and all(map(family.is_stranger, backs)) else _NO


def _in_fold(plan: Plan, fronts: list[Face], backs: list[Face]) -> int:
    signs = min(fold_signs(leaf.front, leaf.fold) for leaf in plan.leaves if leaf.fold)
    kinds = distinct(backs)
    is_shared = any(is_among(face, fronts) for face in kinds)
    is_repeated = 2 * len(kinds) <= len(backs) and len(kinds) < len(distinct(fronts))
    is_mute = all(face.words for face in fronts) and not any(face.words for face in backs)
    if signs and plan.way == "fold":
        is_clear = signs > 1 or ((is_repeated or is_mute) and not is_shared)
        return _SURE if is_clear and all(leaf.fold for leaf in plan.leaves) else _LIKELY
    is_rare = 2 * sum(bool(leaf.fold) for leaf in plan.leaves) < len(plan.leaves)
    if (
        is_rare
        or len(fronts) != len(backs)
        or all(is_among(face, fronts, EXACTLY) for face in kinds)
    ):
        return _NO
    if is_mute or (is_repeated and len(kinds) == 1):
        return _LIKELY
    return _MAYBE if differ(fronts, backs) else _NO


def _share_backed(plan: Plan) -> float:
    return sum(bool(leaf.back or leaf.fold) for leaf in plan.leaves) / len(plan.leaves)


def _print_alike(one: Plan, other: Plan) -> bool:
    (fronts, backs), (other_fronts, other_backs) = sides(one), sides(other)
    return len(fronts) == len(other_fronts) and is_even(backs + other_backs)


def _is_whole(plan: Plan) -> bool:
    """No sheet lacks backs while another of its size has them."""
    sizes = [front.grid.size for front, _ in plan.backed]
    bare = (leaf.front.grid.size for leaf in plan.leaves if not leaf.back)
    return not any(is_same(size, other, 1) for size in bare for other in sizes)


def _run_on(plan: Plan, fronts: Sequence[Face], backs: Sequence[Face]) -> bool:
    """One deck goes on from page to page: with copies of its cards, or with one layout."""
    kinds = distinct(backs)
    shared = sum(is_among(face, fronts, EXACTLY) for face in kinds)
    joins = sum(is_alike(front.faces[-1], back.faces[0], EXACTLY) for front, back in plan.backed)
    is_copied = shared > max(1, len(kinds) / 3) or joins > (len(backs) == len(plan.backed))
    return is_copied or (len(kinds) > 1 and share_labels(fronts, backs))
