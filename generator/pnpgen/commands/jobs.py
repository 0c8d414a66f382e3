"""One game in one language, taken through the stages as far as pages. It writes nothing."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from pnpgen import exiting
from pnpgen.commands.workspace import Workspace
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import Problem, Report, listed
from pnpgen.files.values import Text
from pnpgen.impose import selection
from pnpgen.impose.outgrown import outgrown_boxes
from pnpgen.impose.pages import Page, make_pages
from pnpgen.impose.selection import Wanted
from pnpgen.impose.sheets import Sheet, make_sheets
from pnpgen.layout.compositor import Compositor
from pnpgen.layout.low_ink import InkSaver
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design, credits_of, in_low_ink, make_designs
from pnpgen.pieces.kind import panels_in
from pnpgen.pieces.labeller import Labeller
from pnpgen.pieces.piece import make_pieces
from pnpgen.progress import Progress, silently
from pnpgen.reprint.fields import printed_fields
from pnpgen.resolve.resolver import Resolver
from pnpgen.rulebook.book import Book, make_book, rules_of
from pnpgen.rulebook.generated import PrintFacts
from pnpgen.rulebook.tools import BookTools
from pnpgen.translate.catalogue import catalogue_name
from pnpgen.translate.pseudo import PSEUDO
from pnpgen.translate.transcript import Transcript

if TYPE_CHECKING:
    from pnpgen.rulebook.rules import Rules

SET_LANGUAGE = "make it a game with `pnpgen new DIR --from TABLE`, and set `language` there"


class Imposition(NamedTuple):
    sheets: list[Sheet]
    facts: PrintFacts


class Job:
    """Each stage runs when it is first asked for, and reports what it finds."""

    def __init__(
        self,
        workspace: Workspace,
        language: str,
        options: PrintOptions,
        report: Report,
        *,
        only: Sequence[str] = (),
        progress: Progress = silently,
        transcript: Transcript | None = None,
    ) -> None:
        self.workspace = workspace
        self.game, self.options, self.report = workspace.game, options, report
        report.allow(self.game.allowed)
        if not options.draft:
            require_language(self.game, language)
        self.edition = workspace.edition(language)
        self.transcript = transcript or Transcript(self.edition)
        self.painter = workspace.painter(self.edition)
        self._chosen = selection.parse_only(only, self.game) if only else None
        self._progress = progress
        panels, lists_cells = panels_in(self.game, options), self.transcript.lists_cells
        resolver = Resolver(self.edition, panels, options.ink == "low", lists_cells)
        self._used = resolver.used
        self.compositor = Compositor(resolver, self.painter, self.transcript, report)
        labeller = Labeller(self.painter, self.transcript)
        self.tools = BookTools(self.compositor, labeller, self.transcript, report)
        self._saver = InkSaver() if options.ink == "low" else None
        exiting.unfreed.append(self)

    def run(self) -> "Job":
        """All the stages."""
        self.require_pieces("print")
        _ = self.pages, self.book, self.bookmarks, self.transcript.title()
        self.report_so_far()
        return self

    def cover_variants(self) -> None:
        """Adds what only a variant prints to the transcript, since a catalogue is for all."""
        language, options = self.edition.language, self.options
        for name in self.game.variants:
            self.transcript.variant_title(name)
            variant = self.workspace.of_variant(name)
            Job(variant, language, options, self.report, transcript=self.transcript).run()

    def require_pieces(self, verb: str) -> None:
        """Another error may be the reason that there are none, and then it says enough."""
        if not (self.designs or self.report.errors or self._chosen):
            place, hint = self.game.title.place, "give some item a count of 1 or more"
            if self.game.narrowed_from:
                hint = "--where leaves no item" if self.game.where else "this variant has no item"
            self.report.error(
                "no-pieces", f"there is nothing to {verb}", place, hint, case="chosen"
            )

    def report_so_far(self) -> None:
        """What is wrong with the words and the fonts that the stages have used."""
        self.report.extend(
            (*self.transcript.diagnostics(), *self.painter.typesetter.fonts.warnings)
        )
        if self.game.bare and (credits := "; ".join(sorted(self.transcript.credits))):
            hint = "keep this credit with the cards when you share them; the files carry it"
            self.report.note("credits", f"the icons are from {credits}", hint=hint, credits=credits)

    @cached_property
    def designs(self) -> list[Design]:
        """Of the items that are chosen."""
        return self._laid_out(self._chosen)

    def _laid_out(self, chosen: selection.Chosen | None) -> list[Design]:
        items = [
            (component, item)
            for component in self.game.components.values()
            for item in component.items
            if chosen is None or (component.id, item.id) in chosen
        ]
        compositor, catching = self.compositor, self.transcript.catching(self.report)
        is_wanted = partial(selection.copies_of, chosen) if chosen else None
        designs = make_designs(items, compositor, self.options, self._progress, catching, is_wanted)
        return (
            in_low_ink(designs, compositor, self.options, self._saver) if self._saver else designs
        )

    def fields_of(self, item: Item) -> dict[str, str]:
        """Those that are printed, once it has been laid out."""
        return printed_fields(item, self._used, self.edition)

    @cached_property
    def wanted(self) -> Wanted:
        if self._chosen is None:
            return selection.everything(self.designs)
        return selection.only(self.designs, self._chosen)

    @cached_property
    def imposition(self) -> Imposition:
        return self._imposed(self.wanted)

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        """Those to print, by number. A test sheet is one of the real ones, so none is wasted."""
        sheets, facts = self.imposition
        numbered = dict(enumerate(sheets, 1))
        if self.options.test_sheet and sheets:
            return {facts.test_sheet: numbered[facts.test_sheet]}
        return numbered

    @cached_property
    def pages(self) -> list[Page]:
        # A rulebook has the credit, and then the sheets need none.
        credit = "" if self.has_book else "; ".join(credits_of(design for design, _ in self.wanted))
        pages = make_pages(self.imposition.sheets, self.options, self.tools.labeller, credit)
        return [page for page in pages if page.sheet in self.sheets]

    @cached_property
    def bookmarks(self) -> dict[Component, Text]:
        components = dict.fromkeys(design.component for design, _ in self.wanted)
        return {c: self.transcript.say(c.title) or Text(c.id) for c in components}

    @cached_property
    def has_book(self) -> bool:
        return self._is_whole_game

    @property
    def _is_whole_game(self) -> bool:
        return not (self.game.bare or self.options.test_sheet or self._chosen is not None)

    @cached_property
    def book(self) -> Book | None:
        if not self.has_book:
            return None
        facts = self._whole_imposition().facts
        book = make_book(self.rules, self.designs, facts, self.options, self.tools)
        return book._replace(pages=list(map(self._saver.face, book.pages))) if self._saver else book

    def _whole_imposition(self) -> Imposition:
        """The rulebook tells how to make the whole game, whatever is printed with it."""
        return self.imposition

    @cached_property
    def rules(self) -> "Rules | None":
        return rules_of(self.tools)

    def _imposed(self, wanted: Wanted) -> Imposition:
        labeller = self.tools.labeller
        halved = outgrown_boxes([d for d, _ in wanted], self.game, self.options, self.report)
        pieces = list(make_pieces(wanted, self.options, labeller, halved))
        sheets = make_sheets(pieces, self.game, self.options, labeller, self.report)
        laid = (gang[0].piece for sheet in sheets for gang in sheet.gangs)
        backed = (
            n for n, sheet in enumerate(sheets, 1) if any(p.piece.back for p in sheet.placements)
        )
        facts = PrintFacts(
            sheets=len(sheets),
            has_backs=any(piece.back for piece in pieces),
            has_split_board=any(piece.region and piece.design.kind.splits for piece in laid),
            test_sheet=next(backed, 1),
            has_halved_box=bool(halved),
        )
        return Imposition(sheets, facts)


def require_language(game: Game, language: str) -> None:
    if language not in (*game.languages, PSEUDO):
        place = game.folder.place(catalogue_name(language))
        hint = f"it has {listed(game.languages)}; `pnpgen translate GAME {language}` starts it"
        if game.bare:
            hint += f". If the table is written in {language}, {SET_LANGUAGE}"
        message = f"'{game.name}' is not translated into {language}"
        raise Problem("no-catalogue", message, place, hint)
