"""`--changed-since`: a job that prints only what differs from an earlier print."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from pnpgen.commands.jobs import Imposition, Job
from pnpgen.commands.output import is_output_of
from pnpgen.commands.prints import Print, usual_rules
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Failure, Place, Problem, Report
from pnpgen.export.naming import Labels
from pnpgen.files.values import Text
from pnpgen.impose.selection import Wanted, everything
from pnpgen.layout.faces import Face
from pnpgen.layout.stamps import unstamped
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design
from pnpgen.progress import Progress
from pnpgen.reprint.changes import Changes, changes, is_another_game, rules_differ
from pnpgen.reprint.history import manifests_in
from pnpgen.reprint.listing import Change, listed_changes
from pnpgen.reprint.manifest import Earlier, RulesRecord, read_manifest
from pnpgen.reprint.migration import Migration
from pnpgen.reprint.page import ChangesPage
from pnpgen.rulebook.book import SetRules

_MOST_NAMED = 5
_PARTIAL = ("-only-", "-test-sheet")  # in the names of prints that never held the whole game


class Reprint(Job):
    def __init__(
        self,
        workspace: Workspace,
        language: str,
        options: PrintOptions,
        report: Report,
        *,
        since: Path,
        only: Sequence[str],
        progress: Progress,
    ) -> None:
        super().__init__(workspace, language, options, report, only=only, progress=progress)
        self._since = since

    def prepared(self) -> Print:
        self.run()
        _, kept, gone = self._changes
        take_out = Counter(old[:2] for old in gone)
        if not (self.pages or take_out or self.book):
            message = f"nothing has changed on the sheets since {self._since}"
            hint = self._choices("if you printed an earlier build, name it", self._since.parent)
            has_bare_fronts = any(old.back_left_out for old in kept)
            if not hint and self.options.sides != "fronts" and has_bare_fronts:
                hint = "that print left the backs out; to get them, build without --changed-since"
            self.report.note("no-changes", f"{message}, so nothing is written", hint=hint)
        return Print(self, self._rules_in_box(), kept, take_out, self.listed, self._changes_pages)

    @cached_property
    def designs(self) -> list[Design]:
        """All of them, to know the game by."""
        return self._laid_out(None)

    @cached_property
    def wanted(self) -> Wanted:
        return self._changes.wanted

    @cached_property
    def listed(self) -> list[Change]:
        labels = Labels(self.edition)
        return listed_changes(
            self.designs, self._changes, self.fields_of, labels.piece, labels.plain
        )

    @cached_property
    def pictured(self) -> dict[tuple[str, str], Design]:
        """What stands for each item in a list of changes: of numbered copies, the first new one."""
        designs = [*(design for design, _ in self.wanted), *self.designs]
        return {(design.component.id, design.item.id): design for design in reversed(designs)}

    def _changes_pages(self) -> list[Face]:
        page = ChangesPage(self.pictured, self.options, self.tools, self.painter)
        had_rules = bool(self._earlier.rules.source)  # the app's may never have been downloaded
        return page.faces(self.listed, self._earlier.version, had_rules and self.has_new_rules)

    @cached_property
    def has_new_rules(self) -> bool:
        return self._has_new_rules(self._earlier)

    @cached_property
    def has_book(self) -> bool:
        return self._is_whole_game and self.has_new_rules

    def _rules_in_box(self) -> RulesRecord:
        if not self.has_new_rules:
            return self._rules_now
        hint = "print the new rulebook in place of the old one"
        if not self.book:
            flag = "--test-sheet" if self.options.test_sheet else "--only"
            hint = f"without {flag}, the new rulebook is written too"
        place = (self.game.rules or self.game.title).place
        self.report.note("rules-changed", "the rulebook has changed", place, hint)
        return self._rules_now if self.book else self._earlier.rules

    def _whole_imposition(self) -> Imposition:
        return self._imposed(everything(self.designs))

    @cached_property
    def _changes(self) -> Changes:
        return self._changes_since(self._earlier)

    def _changes_since(self, earlier: Earlier) -> Changes:
        is_read = self.game.reading is not None
        earlier = self._with_stamps_ignored(earlier)
        found = changes(self.designs, earlier, self.options, self._chosen or {}, any_deck=is_read)
        # What is kept looks as its item does now, unless `only` has left that alone.
        now = {(design.component.id, design.item.id): design.item for design in self.designs}
        same = {old[:2] for old in found.kept if not self._chosen or old[:2] in self._chosen}
        fields = {key: self.fields_of(now[key]) for key in same}
        kept = [old._replace(fields=fields.get(old[:2], old.fields)) for old in found.kept]
        return found._replace(kept=kept)

    def _with_stamps_ignored(self, earlier: Earlier) -> Earlier:
        """For pieces that were printed before an element of theirs became a stamp."""
        known = {own for design in self.designs for own in design.hashes.values()}
        unknown = {old[:2] for old in earlier.printed if not known >= {*old.digests.values()}}
        stamped = [design for design in self.designs if design.hashes != design.digests]
        every = {(d.component.id, d.item.id): {0: d.item.copies} for d in stamped}
        if not (chosen := {key: every[key] for key in unknown & every.keys()}):
            return earlier
        if earlier.version != self.game.version:
            then = self.workspace.of(replace(self.game, version=Text(earlier.version)))
            options = replace(self.options, draft=True)
            stamped = Job(then, self.edition.language, options, Report())._laid_out(chosen)
        today: dict[str, str] = {}
        for design in stamped:
            plain = {side: unstamped(f, as_plain=True).digest for side, f in design.faces.items()}
            today |= {own: design.hashes[side] for side, own in design.digests_of(plain).items()}
        printed = [
            old._replace(digests={side: today.get(own, own) for side, own in old.digests.items()})
            for old in earlier.printed
        ]
        return earlier._replace(printed=printed)

    @cached_property
    def _usual_rules(self) -> SetRules:
        return usual_rules(self)

    @cached_property
    def _rules_now(self) -> RulesRecord:
        return RulesRecord.of(self.game, self._usual_rules.digest)

    @cached_property
    def _migration(self) -> Migration:
        return Migration(self.designs, self._usual_rules, self.options, self.game.folder)

    def _has_new_rules(self, earlier: Earlier) -> bool:
        return not self.game.bare and rules_differ(earlier, self._rules_now, self.edition)

    @cached_property
    def _earlier(self) -> Earlier:
        place, name = Place(str(self._since)), self.game.name
        if self._since.is_dir() or self._since.suffix == ".zip":
            what = "a folder" if self._since.is_dir() else "an archive"
            hint = self._choices("name the manifest of the copy that you printed", self._since)
            hint = hint or f"it holds no manifest of '{name}' that differs from the game as it is"
            raise Problem("bad-manifest", f"this is {what}, not a manifest", place, hint)
        earlier = read_manifest(self._since, self._migration.upgrade)
        is_own = self.game.bare and is_output_of(self.game, self._since.parent)
        if not is_own and is_another_game(earlier, name, self.designs):
            message = f"this manifest is of another game: '{earlier.game}', not '{name}'"
            hint = f"name a manifest of '{name}'"
            raise Problem("other-game", message, place, hint).remedied_by(changed_since=None)
        return earlier

    def _choices(self, advice: str, place: Path) -> str:
        """Blank if there are none."""
        named = "; ".join(islice(self._differing(place), _MOST_NAMED))
        return named and f"{advice}. These differ: {named}"

    def _differing(self, place: Path) -> Iterator[str]:
        """The manifests there that are of this very edition, as it was at other times."""
        game, edition = self.game, (self.edition.language, (self.game.variant, *self.game.where))
        for path, built in manifests_in(place):
            with suppress(Failure):
                if any(word in str(path.relative_to(place)) for word in _PARTIAL):
                    continue
                earlier = read_manifest(path, self._migration.upgrade)
                # Before 1.2, a bare table's manifest said `en`, whatever its own language was.
                was_own = game.bare and earlier.language == "en" and "en" not in game.languages
                if (game.language if was_own else earlier.language, earlier.part) != edition:
                    continue
                if is_another_game(earlier, game.name, self.designs):
                    continue
                wanted, _, gone = self._changes_since(earlier)
                if wanted or gone or self._has_new_rules(earlier):
                    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(built))
                    yield f"{path} ({when}, {sum(len(copies) for _, copies in wanted)} to print)"
