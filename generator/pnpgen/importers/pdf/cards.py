"""A PDF -> its cards, with word of what was found and of what was not."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from PIL import ImageDraw

from pnpgen import limits
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import MM_PER_PT, Box, Size
from pnpgen.importers.art.cards import Card, Side, in_words, say_what_was_taken
from pnpgen.importers.art.sizes import known_size, mismatch, upright
from pnpgen.importers.choices import Choices
from pnpgen.importers.flag_values import LAST_PAGE
from pnpgen.importers.pdf import backs, ink
from pnpgen.importers.pdf.backs import Cell, Sheet
from pnpgen.importers.pdf.grids import Grid, cut_words, is_same
from pnpgen.importers.pdf.pages import given_grid, like, own_grid
from pnpgen.importers.pdf.survey import Page, page_of
from pnpgen.importers.pdf.wording import grid_in_words, pages_in_words
from pnpgen.options import OptionError
from pnpgen.pictures.pdf.file import PdfFile
from pnpgen.pictures.photos import saved
from pnpgen.progress import Progress, silently

_WORTH_TELLING = 60  # mm² of print that is left out
_FLAGS = (
    "--grid 3x3, with --size, --origin X,Y, --gap X,Y, --pages 2-9 and --backs duplex as needed"
)


class TakenApart(NamedTuple):
    cards: list[Card]
    picture: bytes  # a PNG of the first page of cards, with the cuts drawn on it
    pdf: PdfFile


def take_apart(
    folder: Folder, name: str, choices: Choices, report: Report, progress: Progress = silently
) -> TakenApart:
    path = Text(name, folder.place(name))
    pdf = PdfFile(folder.read(path), path)
    if not choices.grid and (choices.origin or choices.gap):
        raise OptionError("--origin and --gap go with --grid")
    return _Reader(pdf, choices, report, progress).read()


class _Reader:
    def __init__(self, pdf: PdfFile, choices: Choices, report: Report, progress: Progress) -> None:
        self._pdf, self._path, self._choices = pdf, pdf.path, choices
        self._report, self._progress = report, progress
        self._hint = f"`pnpgen new DIR --from {PurePath(pdf.path).name}` takes {_FLAGS}"
        self._grids: dict[int, Grid] = {}
        self._troubles: dict[tuple[str, str], list[int]] = {}
        self._is_two_sided = pdf.flip is not None
        width, height = pdf.page(1).size
        self._tumbles = self._is_two_sided and (pdf.flip == "long") == (width > height)

    def read(self) -> TakenApart:
        numbers = self._progress(self._numbers(), "Reading pages")
        sheets = [self._sheet(number) for number in numbers]
        sheets, how = self._with_backs(sheets)
        pairs = [
            (front, back)
            for front, back in backs.paired(sheets, how, self._tumbles)
            if front.look or (back and back.look and how == "duplex")
        ]
        if not pairs:
            message = f"no grid of cards was found in '{self._path}'"
            raise Problem("no-grid", message, self._path.place, self._hint)
        self._check_pairs(pairs, sheets, how)
        sizes: list[Size] = []
        seen: Counter[int] = Counter()
        cards = []
        for front, back in pairs:
            seen[front.page] += 1
            is_alone = len(self._grids[front.page].cells) == 1
            name = f"page {front.page}" + ("" if is_alone else f" {seen[front.page]}")
            size = self._size_of(front, sizes)
            is_across = front.box.width > front.box.height + 0.5
            turn = 90 * is_across + 180 * front.is_upside_down
            behind = self._side(back, size, back.turn - turn) if back and back.look else None
            cards.append(Card(name, size, self._side(front, size, turn), behind))
        self._tell(cards, how, sheets)
        return TakenApart(cards, self._picture(pairs[0][0].page), self._pdf)

    def _numbers(self) -> list[int]:
        count = len(self._pdf)
        spans = self._choices.pages or (range(1, count + 1),)
        for span in spans:
            if span.start > count or count < span[-1] < LAST_PAGE:
                message = f"'{self._path}' has only {count} page{'s' * (count != 1)}"
                raise Problem("unknown-part", message, self._path.place, "name others in --pages")
        numbers = [number for span in spans for number in span if number <= count]
        if len(numbers) > limits.PAGES:
            raise limits.exceeded(limits.PAGES, f"'{self._path}'", self._path.place)
        return numbers

    def _sheet(self, number: int, front: Sheet | None = None) -> Sheet:
        """`front` is the sheet whose back it is."""
        with page_of(self._pdf, number) as page:
            for numbers in self._troubles.values():  # of an earlier look at this page
                numbers[:] = [other for other in numbers if other != number]
            if not (grid := self._grid(page, front)):
                if not ink.is_blank(page, page.box):
                    what = "no cards were found on {}, so nothing there is printed"
                    self._trouble("pdf-left-out", what, number)
                return Sheet(number, page.size, [])
            self._grids[number] = grid
            is_sheet = grid.evidence not in ("page", "trim box")
            if is_sheet and not front and ink.area_left_out(page, grid.cells) > _WORTH_TELLING:
                what = "there is more on {} than these cards, and it is left out"
                self._trouble("pdf-left-out", what, number)
            looks = (
                None if ink.is_blank(page, box) else ink.look_of(page, box) for box in grid.cells
            )
            cells = [
                Cell(number, box, grid.bleed, look, is_sheet and page.is_upside_down(box))
                for box, look in zip(grid.cells, looks, strict=True)
            ]
            return Sheet(number, page.size, cells)

    def _grid(self, page: Page, front: Sheet | None) -> Grid | None:
        found = own_grid(page, self._choices)
        expected = (
            [backs.mirrored(c.box, page.size, self._tumbles) for c in front.cells] if front else []
        )
        if self._choices.grid:
            grid = given_grid(page, self._choices, found)
            grid = grid._replace(cells=expected) if expected else grid
            self._check(page, grid, found)
            return grid
        if expected and not (found and is_same(upright(found.size), upright(expected[0].size))):
            return like(page, expected[0].size, expected)
        known = (like(page, size, []) for size in {grid.size for grid in self._grids.values()})
        return found or next(filter(None, known), None)

    def _check(self, page: Page, grid: Grid, found: Grid | None) -> None:
        if any(cell.overhang(page.box) > 1 for cell in grid.cells):
            message = f"{grid_in_words(grid)} run off page {page.number}, of {in_words(page.size)}"
            raise Problem(
                "bad-grid", message, self._path.place, "check --grid, --size, --origin and --gap"
            )
        own = found.cells if found and found.evidence != "page" else []
        is_off = any(not any(is_same(cell, given, 1.2) for given in grid.cells) for cell in own)
        if found and is_off:
            x, y, _, _ = found.cells[0]
            what = f"this may cut through cards: {{}} has {grid_in_words(found)} at {x:.1f},{y:.1f}"
            self._trouble("pdf-grid", what, page.number)
        elif cut_words(page, grid.cells):
            self._trouble("pdf-grid", "this grid cuts through words on {}", page.number)

    def _with_backs(self, sheets: list[Sheet]) -> tuple[list[Sheet], str]:
        """Backs have no marks, as a rule, so they are looked at again with their fronts in mind."""
        how, first = self._choices.backs, next((i for i, s in enumerate(sheets) if s.cells), 0)
        if how == "last" and len(sheets) > 1:
            return [*sheets[:-1], self._sheet(sheets[-1].number, sheets[first])], how
        if how == "last":
            raise OptionError("--backs last needs two pages or more")
        if how not in (None, "duplex"):
            return sheets, how
        rest = sheets if how or self._is_two_sided else sheets[first:]
        kept = dict(self._grids), {key: list(pages) for key, pages in self._troubles.items()}
        again = [
            self._sheet(sheet.number, rest[index - 1])
            if index % 2 and _needs_second_look(rest[index - 1], sheet, self._choices)
            else sheet
            for index, sheet in enumerate(self._progress(rest, "Looking for backs"))
        ]
        if how or self._is_two_sided or backs.looks_duplex(again):
            return again, "duplex"
        self._grids, self._troubles = kept
        return sheets, "none"

    def _check_pairs(self, pairs: list[backs.Pair], sheets: list[Sheet], how: str) -> None:
        for number in backs.pages_with_strays(sheets, pairs):
            what = "pictures on {} are taken for backs, but have no fronts, so they are left out"
            self._trouble("pdf-left-out", what, number)
        if how in ("last", "fold"):  # a duplex file may well have a blank page behind some cards
            backed = {front.page for front, back in pairs if back and back.look}
            if not backed:
                message = f"--backs {how} finds no backs in '{self._path}'"
                hint = "name the pages in --pages, or give --backs none to print only fronts"
                raise Problem("bad-grid", message, self._path.place, hint)
            for number in {front.page for front, _ in pairs} - backed:
                self._trouble("pdf-grid", f"--backs {how} finds no backs for {{}}", number)

    def _size_of(self, cell: Cell, sizes: list[Size]) -> Size:
        """Cells that differ by a hair are of one size."""
        own = upright((round(cell.box.width, 2), round(cell.box.height, 2)))
        if self._choices.size:
            return upright(self._choices.size)
        if not any(is_same(own, size) for size in sizes):
            sizes.append(known_size(own, 0.12) or own)
        return next(size for size in sizes if is_same(own, size, 0.65))

    def _side(self, cell: Cell, size: Size, turn: int) -> Side:
        box, own = cell.box, upright(cell.box.size)
        unit = MM_PER_PT * self._pdf.page(cell.page).unit
        crop = Box(*(round(length / unit, 2) for length in box.grown(cell.bleed)))
        fit = "cover" if mismatch(own, size) < 0.025 else "contain"
        if fit == "contain":
            what = f"the cards on {{}} have other proportions than {in_words(size)}"
            self._trouble("picture-shape", what, cell.page)
        picture = Text(f"{self._path}#{cell.page}", self._path.place)
        return Side(picture, round(cell.bleed * size[1] / own[1], 3), turn % 360, fit, crop)

    def _trouble(self, code: str, what: str, number: int) -> None:
        """It is told once, with all its pages in place of the `{}`."""
        self._troubles.setdefault((code, what), []).append(number)

    def _tell(self, cards: list[Card], how: str, sheets: Sequence[Sheet]) -> None:
        place, fronts = self._path.place, {int(c.front.picture.rpartition("#")[2]) for c in cards}
        kinds: dict[str, list[int]] = {}
        for number in sorted(fronts):
            grid = self._grids[number]
            kinds.setdefault(f"{grid_in_words(grid)}, by the {grid.evidence}", []).append(number)
        told = "; ".join(f"{pages_in_words(numbers)}: {kind}" for kind, numbers in kinds.items())
        self._report.note("pdf-grid", f"{told}; backs: {how}", place, self._hint)
        say_what_was_taken(cards, place, "", self._report)
        if not self._choices.backs and how == "none" and (other := backs.suspected(sheets)):
            where = "the last page" if other == "last" else "half of each page"
            message = f"{where} shows one picture over and over, and is taken as cards"
            hint = f"if those are the backs, add --backs {other} to `pnpgen new DIR --from`"
            self._report.warning("pdf-grid", message, place, hint)
        for (code, what), numbers in self._troubles.items():
            if numbers:
                self._report.warning(code, what.format(pages_in_words(numbers)), place, self._hint)

    def _picture(self, number: int) -> bytes:
        with page_of(self._pdf, number) as page:
            per_mm = 1200 / max(page.size)
            image = page.drawn(per_mm)
        pen = ImageDraw.Draw(image)
        for color, width in (("white", 5), ("magenta", 3)):
            for cell in self._grids[number].cells:
                corners = [(x * per_mm, y * per_mm) for x, y in cell.corners]
                pen.line([*corners, corners[0]], color, width)
        return saved(image, "PNG", compress_level=1)


def _needs_second_look(front: Sheet, back: Sheet, choices: Choices) -> bool:
    sizes = [upright(sheet.cells[0].box.size) for sheet in (front, back) if sheet.cells]
    is_like = len(sizes) == 2 and is_same(sizes[0], sizes[1])
    return bool(front.cells and (not is_like or choices.origin))
