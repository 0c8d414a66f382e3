"""`--changed-since`: a job that prints only what differs from an earlier print."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from pnpgen.commands.jobs import Imposition, Job
from pnpgen.commands.output import is_output_of
from pnpgen.commands.prints import Print, usual_rules
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Failure, Place, Problem, Report
from pnpgen.impose.selection import Wanted, everything
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design
from pnpgen.progress import Progress
from pnpgen.reprint.changes import Changes, changes, is_another_game, rules_differ
from pnpgen.reprint.history import manifests_in
from pnpgen.reprint.manifest import Earlier, RulesRecord, read_manifest
from pnpgen.reprint.migration import Migration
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
        _, kept, take_out = self._changes
        if not (self.pages or take_out or self.book):
            message = f"nothing has changed on the sheets since {self._since}"
            hint = self._choices("if you printed an earlier build, name it", self._since.parent)
            has_bare_fronts = any(old.back_left_out for old in kept)
            if not hint and self.options.sides != "fronts" and has_bare_fronts:
                hint = "that print left the backs out; to get them, build without --changed-since"
            self.report.note("no-changes", f"{message}, so nothing is written", hint=hint)
        return Print(self, self._rules_in_box(), kept, take_out)

    @cached_property
    def designs(self) -> list[Design]:
        """All of them, to know the game by."""
        return self._laid_out(None)

    @cached_property
    def wanted(self) -> Wanted:
        return self._changes.wanted

    @property
    def take_out(self) -> Mapping[tuple[str, str], int]:
        return self._changes.take_out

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
        return changes(self.designs, earlier, self.options, self._chosen or {}, any_deck=is_read)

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
                wanted, _, take_out = self._changes_since(earlier)
                if wanted or take_out or self._has_new_rules(earlier):
                    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(built))
                    yield f"{path} ({when}, {sum(len(copies) for _, copies in wanted)} to print)"
