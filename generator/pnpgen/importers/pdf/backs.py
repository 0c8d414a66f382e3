"""The ways in which a PDF's pages may hold backs. Each gives the cards a `Plan`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnpgen.graphics.geometry import Box
from pnpgen.importers.art.sizes import mismatch, upright
from pnpgen.importers.pdf import ink
from pnpgen.importers.pdf.cuts import halves, mirrored
from pnpgen.importers.pdf.faces import (
    EXACTLY,
    Face,
    Family,
    Sheet,
    distinct,
    is_alike,
    is_among,
    is_even,
    is_name,
    sheet_of,
)
from pnpgen.importers.pdf.grids import Grid, clusters, cut_words, is_same
from pnpgen.importers.pdf.pages import ALONE, GIVEN, WHOLE, Grids, backs_like
from pnpgen.importers.pdf.survey import Page


class Fold(NamedTuple):
    turn: str
    folds: int = 1
    fronts: str = "first"

    def pairs(self, sheet: Sheet) -> list[tuple[Face | None, Face | None]]:
        met = halves(sheet.grid.cells, self.turn, self.folds)
        order = -1 if self.fronts == "second" else 1
        return [(sheet.cells[two[::order][0]], sheet.cells[two[::order][1]]) for two in met]


class Leaf(NamedTuple):
    """A page of fronts, with where their backs are."""

    front: Sheet
    back: Sheet | None = None
    fold: Fold | None = None


class Plan(NamedTuple):
    way: str  # as `--backs` names it
    leaves: list[Leaf]
    turn: str = "side"

    @property
    def backed(self) -> list[tuple[Sheet, Sheet]]:
        return [(leaf.front, leaf.back) for leaf in self.leaves if leaf.back]

    @property
    def with_strays(self) -> list[int]:
        """The pages with more backs than their own fronts can use. Spare copies are not missed."""
        each = self.backed if self.way in ("duplex", "before", "halves") else ()
        return [b.page.number for front, b in each if len(distinct(b.faces)) > len(front.faces)]

    @property
    def has_backs(self) -> bool:
        return any(leaf.back or leaf.fold for leaf in self.leaves)


class Pile:
    """The pages that were chosen, in their order."""

    def __init__(self, pages: Sequence[Page], grids: Grids) -> None:
        self.pages = pages
        sheets = (sheet_of(page, grids[page]) for page in pages if page in grids)
        self.sheets = {sheet.page: sheet for sheet in sheets if sheet.faces}
        self.filled = [p for p in pages if p in self.sheets or (p.printed and not ink.is_prose(p))]
        self._behind: dict[tuple[Page, Page, str], Sheet | None] = {}

    def plan(self, way: str, turn: str | None = None) -> Plan:
        """Without a `turn`, the sheets turn over their side unless the backs show otherwise."""
        if way in ("fold", "beside"):
            return self._folded(way, turn)
        if way == "among":
            return self._among()
        plan = self._paired(way, turn or "side")
        if not turn and way in ("duplex", "before", "halves") and _tumbles(plan):
            return self._paired(way, "top")
        return plan

    def behind(self, front: Sheet, page: Page, turn: str) -> Sheet | None:
        """That page, cut as the backs of those fronts, if it can be."""
        own = self.sheets.get(page)
        if own and own.grid.evidence not in (GIVEN, WHOLE) and _is_of_size(own, front):
            return own
        if own and own.grid.evidence in ALONE and front.grid.evidence in ALONE:
            return (
                own if mismatch(upright(own.grid.size), upright(front.grid.size)) < 0.03 else None
            )
        if not page.printed or not is_same(page.size, front.page.size, 2):
            return None
        if (key := (front.page, page, turn)) not in self._behind:
            self._behind[key] = self._cut_behind(front, page, turn)
        return self._behind[key]

    def _cut_behind(self, front: Sheet, page: Page, turn: str) -> Sheet | None:
        own = self.sheets.get(page)
        places = [mirrored(cell, page.size, turn) for cell in front.grid.cells]
        is_given = front.grid.evidence == GIVEN
        grid = None if is_given else backs_like(page, front.grid.size, len(places))
        if own and own.grid.is_sure and own.grid.evidence not in (GIVEN, WHOLE) and not grid:
            on = [sum(box.overhang(place) < 7 for box in own.grid.cells) for place in places]
            is_other = max(on) > 1 or sum(on) < min(len(places), len(own.faces))
            if is_other and not ink.has_more(page, own.grid.taken):
                return None  # it has cards of its own
        # Small things on bare paper may be emblems on white backs, or tokens.
        has_tokens = own and max(own.grid.size) < 0.8 * max(front.grid.size)
        has_tokens = own and has_tokens and not ink.has_more(page, own.grid.taken)
        sheet = sheet_of(page, grid or Grid(places, 0, front.grid.evidence, not has_tokens))
        is_sparse = not own and ink.is_prose(page) and 2 * len(sheet.faces) <= len(front.faces)
        is_text = ink.is_prose(page) and ink.has_more(page, sheet.grid.cells)
        is_cut = not is_given and cut_words(page, sheet.grid.cells)
        return sheet if sheet.faces and not (is_sparse or is_text or is_cut) else None

    def _paired(self, way: str, turn: str) -> Plan:
        ways: dict[str, Callable[[], Iterator[tuple[Page, Page]]]] = {
            "duplex": lambda: self._in_turn(turn, is_back_first=False),
            "before": lambda: self._in_turn(turn, is_back_first=True),
            "following": lambda: self._following(turn),
            "last": lambda: ((page, self.filled[-1]) for page in self.filled[:-1]),
            "first": lambda: ((page, self.filled[0]) for page in self.filled[1:]),
            "halves": self._in_halves,
            "none": lambda: iter(()),
        }
        found = (
            (page, self.behind(self.sheets[page], back, turn))
            for page, back in ways[way]()
            if page in self.sheets
        )
        backs = {page: sheet for page, sheet in found if sheet}
        taken = {sheet.page for sheet in backs.values()}
        fronts = [sheet for page, sheet in self.sheets.items() if page not in taken]
        if way in ("following", "last"):  # the page of backs may come several times
            faces = [
                face
                for sheet in {s.page: s for s in backs.values()}.values()
                for face in sheet.faces
            ]
            fronts = [s for s in fronts if not all(is_among(f, faces, EXACTLY) for f in s.faces)]
        return Plan(way, [Leaf(sheet, backs.get(sheet.page)) for sheet in fronts], turn)

    def _in_turn(self, turn: str, is_back_first: bool) -> Iterator[tuple[Page, Page]]:
        """A cover, rules or a board may stand anywhere between the sheets."""
        at = 0
        while at + 1 < len(self.pages):
            front, back = self.pages[at + is_back_first], self.pages[at + (not is_back_first)]
            at += 1
            if front in self.sheets and self.behind(self.sheets[front], back, turn):
                yield front, back
                at += 1

    def _in_halves(self) -> Iterator[tuple[Page, Page]]:
        """A sheet with no backs may have a blank page."""
        pages = [page for page in self.pages if page in self.filled or not page.printed]
        pages = self.filled if len(pages) % 2 else pages
        if not len(pages) % 2:
            yield from zip(pages, pages[len(pages) // 2 :], strict=False)

    def _following(self, turn: str) -> Iterator[tuple[Page, Page]]:
        """A run of fronts ends at a page of one picture, by choice one that is unlike them."""
        if not self.sheets:
            return
        family = Family([face for sheet in self.sheets.values() for face in sheet.faces])
        last = list(self.sheets.values())[-1].faces

        def runs(is_back: Callable[[list[Face]], bool]) -> Iterator[tuple[Page, Page]]:
            run: list[Sheet] = []
            for page in self.filled:
                back = self.behind(run[-1], page, turn) if run else None
                if back and is_back(back.faces):
                    yield from ((sheet.page, page) for sheet in run)
                    run = []
                elif page in self.sheets:
                    run.append(self.sheets[page])

        def is_unlike(faces: list[Face]) -> bool:
            if len(faces) == 1:
                return family.has(faces[0]) is False or is_among(faces[0], last[-1:])
            if is_even(faces):
                return is_name(faces[0]) and not family.has(faces[0])
            return family.is_wordy() and not any(face.words for face in faces)

        strict, loose = (
            list(runs(is_unlike)),
            list(runs(lambda faces: len(faces) > 1 and is_even(faces))),
        )
        yield from strict if len(strict) >= len(loose) else loose

    def _among(self) -> Plan:
        """A back in the spare cells of a sheet serves that sheet, and those before it."""
        sheets = list(self.sheets.values())
        inner = [face for sheet in sheets for face in sheet.faces[1:-1]]
        if not inner:
            return self.plan("none")
        family, ends = Family(inner), [(s, s.faces[at]) for at in (0, -1) for s in sheets]
        found = {s.page: face for s, face in ends if family.is_stranger(face)}
        backs, fronts = [], []
        for sheet in sheets:
            if face := (found or {sheets[-1].page: sheets[-1].faces[-1]}).get(sheet.page):
                cell = sheet.grid.cells[sheet.cells.index(face)]
                backs.append(Sheet(sheet.page, sheet.grid._replace(cells=[cell]), [face]))
                rest = [f if f and not is_alike(f, face) else None for f in sheet.cells]
                sheet = sheet._replace(cells=rest)
            fronts += [sheet] * bool(sheet.faces)

        def leaf(front: Sheet) -> Leaf:
            fitting = [back for back in backs if _is_of_size(back, front)]
            later = (b for b in fitting if self.pages.index(b.page) >= self.pages.index(front.page))
            return Leaf(front, next(later, fitting[-1] if fitting else None))

        # A back that lies on its side does so as the fronts do, and not as their mirror image.
        width, height = backs[0].grid.size
        return Plan("among", list(map(leaf, fronts)), "top" if width > height + 0.5 else "side")

    def _folded(self, way: str, turn: str | None) -> Plan:
        """Where some pages show a fold, only those are folded."""
        sheets, plans = list(self.sheets.values()), list[tuple[tuple[int, ...], Plan]]()
        for edge in [turn] if turn else ["side"] if way == "beside" else ["top", "side"]:
            for fronts in ("first", "second"):
                folds = [
                    Fold(edge, _lines(sheet, edge) // 2 if way == "beside" else 1, fronts)
                    for sheet in sheets
                ]
                each = list(zip(sheets, folds, strict=True))
                shown = [fold_signs(sheet, fold) for sheet, fold in each]
                leaves = [
                    Leaf(sheet, None, fold if fold.pairs(sheet) and signs >= any(shown) else None)
                    for (sheet, fold), signs in zip(each, shown, strict=True)
                ]
                backs = distinct(sides(plan := Plan(way, leaves, edge))[1])
                depth = max((_lines(sheet, edge) for sheet in sheets), default=0)
                rank = not backs, -max(shown, default=0), len(backs), depth, len(plans)
                plans.append((rank, plan))
        return min(plans)[1]


def sides(plan: Plan) -> tuple[list[Face], list[Face]]:
    """The fronts that have backs, and those. A page that several share counts once."""
    folded = [two for leaf in plan.leaves if leaf.fold for two in leaf.fold.pairs(leaf.front)]
    pages = {back.page: back for _, back in plan.backed}
    fronts = [face for front, _ in plan.backed for face in front.faces]
    backs = [face for back in pages.values() for face in back.faces]
    return fronts + [f for f, _ in folded if f], backs + [b for _, b in folded if b]


def fold_signs(sheet: Sheet, fold: Fold) -> int:
    """One for backs that stand on their heads, and one for a line in the only gutter with one."""
    if not (met := fold.pairs(sheet)):
        return 0
    turns = {(front.turn, back.turn) for front, back in met if front and back}
    is_headlong = fold.turn == "top" and (0, 180) in turns and (0, 0) not in turns
    cells, axis = sheet.grid.cells, int(fold.turn == "top")
    block = Box.union(cells)

    def has_line(at: float, axis: int) -> bool:
        if any(abs(cell.center[axis] - at) < cell.size[axis] / 2 + 1 for cell in cells):
            return False
        along = (n for n in sheet.page.objects.lines if abs(n.center[axis] - at) < 0.7)
        return sum(line.size[1 - axis] for line in along) > 0.4 * block.size[1 - axis]

    others = clusters(cell.center[1 - axis] for cell in cells)[:2]
    is_ruled = len(others) == 2 and has_line(sum(others) / 2, 1 - axis)
    return is_headlong + (has_line(block.center[axis], axis) and not is_ruled)


def _lines(sheet: Sheet, turn: str) -> int:
    """Its rows, if it is folded towards the top; else its columns."""
    return len(clusters((cell.center[turn == "top"] for cell in sheet.grid.cells), 3))


def _is_of_size(one: Sheet, other: Sheet) -> bool:
    return is_same(upright(one.grid.size), upright(other.grid.size), 1)


def _tumbles(plan: Plan) -> bool:
    """The backs stand on their heads, or a last sheet's few lie at the other end of the page."""
    for front, back in plan.backed:
        if ({face.turn for face in front.faces}, {face.turn for face in back.faces}) == (
            {0},
            {180},
        ):
            return True
        one, other = (
            Box.union(c for c, face in zip(s.grid.cells, s.cells, strict=True) if face)
            for s in (front, back)
        )
        is_far = abs(one.center[1] - other.center[1]) > front.grid.size[1] / 2
        if is_far and is_same(mirrored(one, front.page.size, "top"), other, 10):
            return True
    return False
