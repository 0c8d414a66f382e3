"""A PDF, and what the user has said of it -> a reading."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnpgen import limits
from pnpgen.diagnostics import Problem
from pnpgen.files.folder import Folder
from pnpgen.files.names import UniqueNames, slug
from pnpgen.format.reading import AUTO, Cuts, Deck, Pages, Reading
from pnpgen.importers.art.sizes import mismatch, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.pdf import ink, suspicion
from pnpgen.importers.pdf.backs import Leaf, Pile, Plan
from pnpgen.importers.pdf.cards import Opener
from pnpgen.importers.pdf.cuts import as_listed, cuts_for, merged, mirrored, numbers_in, spelled
from pnpgen.importers.pdf.faces import Sheet, distinct, is_among, is_even, is_name
from pnpgen.importers.pdf.grids import is_same
from pnpgen.importers.pdf.ours import Noted, noted, own_entries
from pnpgen.importers.pdf.pages import ALONE, Grids, found_grids, given_grid, trimmed, whole_pages
from pnpgen.importers.pdf.survey import Page, size_of
from pnpgen.options import OptionError
from pnpgen.progress import Progress

DECK = "cards"


class Guessed(NamedTuple):
    reading: Reading
    plans: Sequence[Plan] = ()  # that it might have; it has the first. None for our own sheets
    left_out: Sequence[Page] = ()  # that have print on them


class Guesser:
    """It looks at each page once, however many choices are tried on it."""

    def __init__(self, folder: Folder, name: str, pdf: Opener, progress: Progress) -> None:
        self.folder, self.name, self.pdf, self._progress = folder, name, pdf, progress
        self._pages: dict[tuple[str, int], Page] = {}
        self._found, self._pile = cache(self._found_grids), cache(self._new_pile)

    def guessed(self, choices: Choices) -> Guessed:
        if not choices.grid and (choices.origin or choices.gap or choices.cuts == "grid"):
            raise OptionError("--origin, --gap and --cuts grid go with --grid")
        back = _back_named(choices, self.folder)
        in_pdf = back.lower().endswith(".pdf")
        decks = [Deck(DECK, choices.size, back="" if in_pdf else back)]
        ours = self._ours("", choices)
        theirs = self._ours(back, Choices()) if ours and in_pdf else []
        if ours and (theirs or not in_pdf):
            entries = own_entries(ours + [Noted(n, replace(e, file=back)) for n, e in theirs])
            if choices.art_bleed is not None:
                bleed = choices.art_bleed
                entries = [replace(e, cuts=replace(e.cuts, bleed=bleed)) for e in entries]
            if not back or theirs or all(entry.role == "fronts" for entry in entries):
                entries = [e for e in entries if e.role == "backs" or not e.file]
                return Guessed(Reading(self.name, tuple(decks), pages=merged(entries)))
        pile = self.pile(choices)
        plans = self._plans(pile, choices)
        plan = plans[0]
        used = {
            sheet.page for leaf in plan.leaves for sheet in leaf[:2] if isinstance(sheet, Sheet)
        }
        left_out = [p for p in pile.pages if p.printed and p not in used and p not in pile.sheets]
        if back and not choices.backs:
            plan = plan._replace(leaves=[leaf._replace(back=None) for leaf in plan.leaves])
        if in_pdf and plan.leaves:
            plan = self._with_backs_from(back, plan, pile, choices)
        names = _deck_names(plan)
        sizes = (upright(leaf.front.grid.size) for leaf in plan.leaves)
        if (
            choices.cuts
            and choices.size
            and any(is_same(s, upright(choices.size), 0.3) for s in sizes)
        ):
            decks = [replace(decks[0], size=None)]  # it has picked the cut, and scales nothing
        decks = [replace(decks[0], name=name) for name in dict.fromkeys(names)]
        entries = _entries(plan, names, {p: f for (f, _), p in self._pages.items()})
        return Guessed(Reading(self.name, tuple(decks), pages=merged(entries)), plans, left_out)

    def pile(self, choices: Choices, file: str = "") -> Pile:
        return self._pile(file, choices._replace(backs=None, turn=None, back=None))

    def _numbers(self, file: str, spans: Sequence[range] | None) -> list[int]:
        pdf = self.pdf(file)
        numbers = list(dict.fromkeys(numbers_in(spans or [range(1, len(pdf) + 1)], len(pdf))))
        if len(numbers) > limits.PAGES:
            raise limits.exceeded(limits.PAGES, f"'{pdf.path}'", pdf.path.place)
        return numbers

    def _ours(self, file: str, choices: Choices) -> list[Noted]:
        """Nothing, unless all the pages with print are our own sheets, to be taken as they are."""
        pdf = self.pdf(file)
        notes = {n: noted(pdf, n) for n in self._numbers(file, choices.pages)}
        found = list(filter(None, notes.values()))
        roles = {note.entry.role for note in found}
        way = "fold" if "folded" in roles else "duplex" if "backs" in roles else "none"
        if choices.grid or choices.turn or choices.cuts in ("whole", "both"):
            return []
        if not found or choices.backs not in (None, way):
            return []
        others = (Page(pdf, number) for number, note in notes.items() if not note)
        return [] if any(page.printed and not ink.is_prose(page) for page in others) else found

    def _found_grids(self, file: str, choices: Choices) -> tuple[list[Page], Grids]:
        numbers = self._numbers(file, choices.pages)
        new = [number for number in numbers if (file, number) not in self._pages]
        for number in self._progress(new, "Reading pages") if new else ():
            self._pages[file, number] = Page(self.pdf(file), number)
        pages = [self._pages[file, number] for number in numbers]
        return pages, found_grids(pages, choices)

    def _new_pile(self, file: str, choices: Choices) -> Pile:
        pages, found = self._found(file, Choices(pages=choices.pages, size=choices.size))
        grids = {page: trimmed(grid, choices) for page, grid in found.items()}
        has_cards = any(grid.is_sure for grid in grids.values()) and not choices.pages
        rest = [p for p in pages if p.printed and p not in grids]
        rest = [page for page in rest if not (has_cards and ink.is_prose(page))]
        if choices.cuts == "whole":
            grids = whole_pages([page for page in (*grids, *rest) if page.printed], choices)
        elif choices.grid and choices.cuts in (None, "grid"):
            grids = {page: given_grid(page, choices, grids.get(page)) for page in (*grids, *rest)}
        elif choices.cuts == "both":
            grids |= whole_pages(rest, choices)
        return Pile(pages, grids)

    def _plans(self, pile: Pile, choices: Choices) -> list[Plan]:
        pdf, way, turn = self.pdf(""), choices.backs, choices.turn
        plans = []
        if pdf.flip and way in (None, "duplex"):
            width, height = size_of(pdf, 1)
            edge = turn or ("top" if (pdf.flip == "long") == (width > height) else "side")
            plans = [plan] if (plan := pile.plan("duplex", edge)).has_backs else []
        if not way:
            plans = plans or suspicion.likely_plans(pile, turn)
            if len(plans) == 1 and plans[0].with_strays:
                plans.append(pile.plan("none"))
            return [pile.plan("none")] if choices.back and len(plans) > 1 else plans
        if plans:
            return plans
        if way == "last" and suspicion.is_sure(plan := pile.plan("following", turn)):
            return [plan]  # each deck has a last page of its own
        plan = pile.plan(way, turn)
        if way not in ("none", "duplex") and plan.leaves and not plan.has_backs:
            message = f"there are no backs of the kind '{way}' in '{self.name}'"
            hint = "name the pages in --pages, or give --backs none to print only fronts"
            raise Problem("bad-grid", message, pdf.path.place, hint, case="no-backs")
        return [plan]

    def _with_backs_from(self, file: str, plan: Plan, pile: Pile, choices: Choices) -> Plan:
        """Page for page, or one for all."""
        theirs = self.pile(Choices(size=choices.size, art_bleed=choices.art_bleed), file)
        pages = [page for page in theirs.pages if page.printed]
        faces = distinct((face for sheet in theirs.sheets.values() for face in sheet.faces), 2)
        bare = [leaf.front.page for leaf in plan.leaves if not (leaf.back or leaf.fold)]
        numbered = {page.number: page for page in theirs.pages}
        if len(pages) == len(bare):
            behind = dict(zip(bare, pages, strict=True))
        elif len(pages) == 1 or (pages and len(faces) == 1):
            behind = dict.fromkeys(bare, pages[0])
        elif len(numbered) == len(self.pdf("")):
            behind = {page: numbered[page.number] for page in bare}
        else:
            message = f"'{file}' has {len(pages)} pages of backs, for {len(bare)} pages of fronts"
            hint = "it needs one page for all of them, or one for each; --pages picks the fronts"
            raise Problem(
                "bad-grid", message, self.folder.place(file), hint, case="backs", name=f"'{file}'"
            )

        def backed(leaf: Leaf) -> Leaf:
            if not (page := behind.get(leaf.front.page)) or not page.printed:
                return leaf
            own = theirs.sheets.get(page)
            is_one = own and own.grid.evidence in ALONE and page.size != leaf.front.page.size
            back = own if is_one else theirs.behind(leaf.front, page, turn)
            if (
                not back
                and own
                and mismatch(upright(own.grid.size), upright(leaf.front.grid.size)) < 0.03
            ):
                back = own
            if not back:
                message = f"page {page.number} of '{file}' does not fit the cards that it is behind"
                place, hint = self.folder.place(file), "name a picture instead"
                raise Problem("bad-grid", message, place, hint, case="backs", name=f"'{file}'")
            return leaf._replace(back=back)

        turn = choices.turn or plan.turn
        return Plan(plan.way, list(map(backed, plan.leaves)), turn)


def cuts_of_sheet(sheet: Sheet) -> Cuts:
    page, grid = sheet.page, sheet.grid
    turned = (grid.evidence not in ALONE and page.is_upside_down(cell) for cell in grid.cells)
    return cuts_for(grid.cells, grid.bleed, (not face for face in sheet.cells), turned)


def _back_named(choices: Choices, folder: Folder) -> str:
    if str(choices.back) == AUTO:
        raise OptionError("--back auto is for a table; name a picture or a PDF")
    return folder.admit(choices.back) if choices.back else ""


def _deck_names(plan: Plan) -> list[str]:
    """Of each leaf. Runs of fronts with unlike backs are decks, named by the words of those."""
    kinds = distinct(back.faces[0] for _, back in plan.backed) if plan.way == "following" else []
    if len(kinds) < 2:
        return [DECK] * len(plan.leaves)
    taken = UniqueNames()
    if not all(leaf.back for leaf in plan.leaves):
        taken.claim(DECK)
    named = [(f, taken.claim((is_name(f) and slug(" ".join(f.words))) or DECK)) for f in kinds]
    return [
        next((name for f, name in named if leaf.back and is_among(f, leaf.back.faces[:1])), DECK)
        for leaf in plan.leaves
    ]


def _entries(plan: Plan, decks: Sequence[str], files: dict[Page, str]) -> list[Pages]:
    entries, fronts = [], dict[Page, list[Leaf]]()
    for leaf, deck in zip(plan.leaves, decks, strict=True):
        entry = Pages(str(leaf.front.page.number), deck=deck, cuts=cuts_of_sheet(leaf.front))
        if fold := leaf.fold:
            entry = replace(
                entry, role="folded", turn=fold.turn, folds=fold.folds, fronts=fold.fronts
            )
        if leaf.back:
            fronts.setdefault(leaf.back.page, []).append(leaf)
        entries.append(entry)
    for page, leaves in fronts.items():
        of, cuts = spelled(leaf.front.page.number for leaf in leaves), _back_cuts(leaves, plan)
        entries.append(Pages(str(page.number), "backs", "", of, plan.turn, cuts, files[page]))
    return entries


def _back_cuts(leaves: Sequence[Leaf], plan: Plan) -> Cuts:
    """A front takes the nearest cell, so a card that has no back needs a blank one behind it."""
    front, back, _ = max(leaves, key=lambda leaf: len(leaf.back.faces) if leaf.back else 0)
    assert back
    boxes, blank = list(back.grid.cells), [not face for face in back.cells]
    is_enough = len(back.faces) >= len(front.faces)
    if is_even(back.faces) and (is_enough or plan.way not in ("duplex", "before", "halves")):
        boxes = [box for box, is_blank in zip(boxes, blank, strict=True) if not is_blank]
        cuts = cuts_for(boxes, back.grid.bleed, [False] * len(boxes), [False] * len(boxes))
        return Cuts(bleed=cuts.bleed, boxes=as_listed(boxes, cuts.bleed)) if cuts.blank else cuts
    if not is_enough and len(leaves) == 1:
        places = (mirrored(cell, front.page.size, plan.turn) for cell in front.grid.cells)
        boxes += [p for p in places if not any(p.grown(-min(p.size) / 4).meets(b) for b in boxes)]
        blank += [True] * (len(boxes) - len(blank))
    return cuts_for(boxes, back.grid.bleed, blank, [False] * len(boxes))
