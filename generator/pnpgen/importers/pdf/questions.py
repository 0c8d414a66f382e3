"""The two things that may be in doubt about a PDF: how it is cut, and where its backs are."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from pnpgen.diagnostics import Problem
from pnpgen.graphics.geometry import Size
from pnpgen.importers.art.cards import in_words
from pnpgen.importers.art.sizes import known_size, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.doubts import Doubt, Option
from pnpgen.importers.flag_values import spelled_size
from pnpgen.importers.pdf import ink
from pnpgen.importers.pdf.backs import Plan
from pnpgen.importers.pdf.cards import cut_sizes, pairs_of
from pnpgen.importers.pdf.cuts import spelled
from pnpgen.importers.pdf.grids import INDEX_CARD, MARKS, Grid, is_same
from pnpgen.importers.pdf.guessing import Guessed, Guesser
from pnpgen.importers.pdf.pages import (
    ALONE,
    GIVEN,
    TRIM_BOX,
    centred_cards,
    inner_sizes,
    is_ruled_to_edges,
    poker_within,
)
from pnpgen.importers.pdf.survey import Page
from pnpgen.importers.pdf.words import Words
from pnpgen.translate.sentences import Sentence

Offer = tuple[Words, tuple[str, ...], dict[str, object]]  # an outcome, its flags and its values


def about_cuts(guesser: Guesser, choices: Choices, guessed: Guessed) -> Doubt | None:
    if choices.cuts or not guessed.plans:
        return None
    sheets = [leaf.front for leaf in guessed.plans[0].leaves]
    lost = [page for page in guessed.left_out if not is_no_loss(page, guessed.plans[0])]
    whole: Offer = Words.WHOLE_PAGES, ("--cuts", "whole"), {}
    if not sheets:
        if not guessed.left_out:
            return None
        (columns, rows), _ = centred_cards(guessed.left_out[0].size)
        grid = "--grid", f"{columns}x{rows}", "--cuts", "grid"
        offers: list[Offer] = [whole, (Words.IN_THE_GRID, grid, {"columns": columns, "rows": rows})]
        return _doubt(guesser, choices, Sentence(Words.NO_CARDS, {}), offers)
    cut = [sheet for sheet in sheets if sheet.grid.evidence not in (*ALONE, GIVEN)]
    unsure = [sheet.page for sheet in sheets if not sheet.grid.is_sure]
    crowded = [sheet.page for sheet in cut if ink.has_more(sheet.page, sheet.grid.taken)]
    outcome = Words.CARDS_ONLY if lost or crowded else Words.CARDS
    offers = [(outcome, ("--cuts", "found"), {})]
    if lost:
        offers.append((Words.CARDS_AND_PAGES, ("--cuts", "both"), _pages(lost)))
    if not (choices.size or choices.grid or choices.art_bleed is not None):
        usual = max(sheets, key=lambda sheet: len(sheet.faces))
        offers, is_open = _with_other_cuts(offers, usual.page, usual.grid)
        unsure += [usual.page] * is_open
    if choices.grid:
        shape: dict[str, object] = {"columns": choices.grid[0], "rows": choices.grid[1]}
        offers.append((Words.IN_THE_GRID, ("--cuts", "grid"), shape))
    for question, pages in (
        (Words.CUTS_THROUGH if choices.grid else Words.UNSURE_CUTS, unsure),
        (Words.NO_CARDS_ON, lost),
        (Words.MORE_ON, [] if choices.grid else crowded),
    ):
        if pages:
            return _doubt(guesser, choices, Sentence(question, _pages(pages)), [*offers, whole])
    return None


def _with_other_cuts(offers: list[Offer], page: Page, grid: Grid) -> tuple[list[Offer], bool]:
    """And whether one of them is likely enough to ask about."""

    def of_size(size: Size) -> Offer:
        return offers[0][0], ("--cuts", "found", "--size", spelled_size(size)), {}

    if poker := poker_within(grid):
        return [of_size(poker[0]), *offers], True
    whole = upright(grid.cells[0].grown(grid.bleed).size)
    if grid.bleed and grid.evidence not in (MARKS, TRIM_BOX) and is_same(whole, INDEX_CARD):
        return [of_size(INDEX_CARD), *offers], True
    if grid.evidence in ALONE or known_size(grid.size):
        return offers, False
    inner = list(map(of_size, inner_sizes(page, grid)))[:2]
    if not is_ruled_to_edges(page, grid):
        return offers + inner, grid.evidence == MARKS and len(inner) > 1
    columns, rows = grid.shape
    size = f"{page.size[0] / columns:.4g}x{page.size[1] / rows:.4g}"
    flags = "--grid", f"{columns}x{rows}", "--size", size, "--cuts", "grid"
    return [*offers, (Words.IN_THE_GRID, flags, {"columns": columns, "rows": rows}), *inner], True


def about_backs(guesser: Guesser, choices: Choices, guessed: Guessed) -> Doubt | None:
    if choices.backs or choices.back or not guessed.plans:
        return None
    plans = guessed.plans
    offers = [_offer(plan, plans) for plan in plans]
    if len(plans) > 1 or not plans[0].has_backs:
        beside: list[Offer] = [
            (Words.BACKS_IN, ("--back", str(guesser.folder.path / name)), {"file": name})
            for name in files_of_backs(guesser)
        ]
        offers = [*beside, *offers]
    question = Sentence(Words.WHICH_BACKS if len(plans) > 1 else Words.OTHER_FILE, offers[0][2])
    doubt = _doubt(guesser, choices, question, offers) if len(offers) > 1 else None
    return doubt if doubt and len(doubt.options) > 1 else None


def is_no_loss(page: Page, plan: Plan) -> bool:
    return ink.is_prose(page) or (any(leaf.fold for leaf in plan.leaves) and ink.is_liner(page))


def files_of_backs(guesser: Guesser) -> Iterator[str]:
    """Such as `backs.pdf`, or `orcs-back.pdf` beside `orcs-front.pdf`."""

    def rest(name: str, words: str) -> str:
        return re.sub(rf"{words}|cards?|[\W_]", "", PurePosixPath(name).stem.lower())

    if "back" not in guesser.name.lower():
        for name in guesser.folder.names(str(PurePosixPath(guesser.name).parent), ".pdf"):
            own = rest(guesser.name, "fronts?|faces?")
            if "back" in name.lower() and own.startswith(rest(name, "backs?")):
                yield name


def _offer(plan: Plan, plans: Sequence[Plan]) -> Offer:
    flags: tuple[str, ...] = "--backs", plan.way
    if plan.turn == "top" and any(p.way == plan.way and p.turn == "side" for p in plans):
        outcome, flags = Words.BACKS_TUMBLED, (*flags, "--turn", "top")
    elif plan.way == "duplex" and all(leaf.back for leaf in plan.leaves):
        outcome = Words.BACKS_AFTER
    else:
        others = {
            "none": Words.NO_BACKS,
            "fold": Words.BACKS_FOLDED,
            "beside": Words.BACKS_BESIDE,
            "among": Words.BACKS_AMONG,
        }
        outcome = others.get(plan.way, Words.BACKS_ON)
    return outcome, flags, _pages([back.page for _, back in plan.backed])


def _pages(pages: Iterable[Page]) -> dict[str, object]:
    numbers = sorted({page.number for page in pages})
    parts = spelled(numbers).split(",")
    shown = parts if len(parts) < 7 else [*parts[:3], "…", parts[-1]]
    return {"pages": ", ".join(shown), "count": len(numbers)}


def _doubt(
    guesser: Guesser, choices: Choices, question: Sentence, offers: Iterable[Offer]
) -> Doubt:
    """Each offer is tried, so that its figures are true. One that fails or repeats is dropped."""
    options: dict[object, Option] = {}
    for outcome, flags, values in offers:
        with suppress(Problem):
            reading = guesser.guessed(choices.adding(flags)).reading
            if not (cards := pairs_of(reading, guesser.pdf)):
                continue
            sizes = dict.fromkeys(cut_sizes(cards, reading.decks))
            size = ", ".join(in_words((round(w, 1), round(h, 1))) for w, h in list(sizes)[:4])
            backed = sum(bool(card.back) for card in cards)
            if outcome == Words.BACKS_AFTER and backed < len(cards):
                outcome = Words.BACKS_ON
            values = values | {"cards": len(cards), "backed": backed, "size": size}
            key = tuple(card[1:] for card in cards), size
            options.setdefault(key, Option(Sentence(outcome, values), flags))
    return Doubt(question, guesser.folder.place(guesser.name), list(options.values()))
