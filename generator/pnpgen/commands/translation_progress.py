"""How far a translation has come, and in which messages its problems lie. It writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Literal, NamedTuple

from pnpgen.commands.jobs import Job
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Diagnostic, Report, has_errors
from pnpgen.options import PrintOptions
from pnpgen.progress import Progress, silently
from pnpgen.translate.catalogue import Key, catalogue_name, open_po
from pnpgen.translate.messages import Message
from pnpgen.translate.po_entries import key_of
from pnpgen.translate.rows import Slot, slots_of
from pnpgen.translate.transcript import UNFINISHED, Transcript
from pnpgen.translate.update import updated

State = Literal["translated", "fuzzy", "missing"]
_QUOTED = 15  # letters of a translation that an overflow's excerpt is sure to have


class Tally(NamedTuple):
    part: str  # a component, "rulebook", "pnpgen", or "all"
    messages: int
    translated: int
    fuzzy: int  # marked as needing work, or with an error
    missing: int


class Form(NamedTuple):
    slot: Slot  # its source, its text, and its entry with the notes
    problems: list[Diagnostic]


class Reviewed(NamedTuple):
    message: Message  # with the pieces that it is printed on
    forms: list[Form]  # one, unless it is a plural

    @property
    def is_settled(self) -> bool:
        """As far as the catalogue knows."""
        return all(slot.text.strip() and not slot.entry.fuzzy for slot, _ in self.forms)

    @property
    def problems(self) -> list[Diagnostic]:
        return list(dict.fromkeys(found for form in self.forms for found in form.problems))

    @property
    def state(self) -> State:
        if not any(form.slot.text.strip() for form in self.forms):
            return "missing"
        return "translated" if self.is_settled and not has_errors(self.problems) else "fuzzy"


class Review(NamedTuple):
    job: Job  # a draft in the language, with its faces
    messages: list[Reviewed]  # in the order of printing
    problems: list[Diagnostic]  # theirs, and those that lie in no message

    @property
    def forms(self) -> Iterator[Form]:
        return (form for reviewed in self.messages for form in reviewed.forms)

    @property
    def progress(self) -> tuple[Tally, ...]:
        states: dict[str, Counter[State]] = defaultdict(Counter)
        for reviewed in self.messages:
            for part in dict.fromkeys(use.part for use in reviewed.message.uses):
                states[part][reviewed.state] += 1
        whole = Counter(reviewed.state for reviewed in self.messages)
        return tuple(
            Tally(part, count.total(), count["translated"], count["fuzzy"], count["missing"])
            for part, count in (*states.items(), ("all", whole))
        )

    @property
    def blocked(self) -> tuple[str, ...]:
        """The parts with an error that lies in no translation, but in the game."""
        placed = {found for form in self.forms for found in form.problems}
        errors = (f for f in self.problems if f.severity == "error" and f not in placed)
        rules = self.job.game.rules
        parts = [
            "rulebook" if rules and f.place.file == rules.place.file else f.piece.partition("/")[0]
            for f in errors
        ]
        return tuple(dict.fromkeys(filter(None, (*parts, "all")))) if parts else ()


def review_translation(
    workspace: Workspace, language: str, progress: Progress = silently
) -> Review:
    """The catalogue may be missing or out of date: it is taken as an update would leave it."""
    return review_of(draft(workspace, language, progress))


def review_of(job: Job) -> Review:
    """`job` is a draft of the catalogue as it is now."""
    game, language = job.game, job.edition.language
    saved = open_po(game.folder, catalogue_name(language))
    messages = job.transcript.messages
    reviewed = {key: Reviewed(message, []) for key, message in messages.items()}
    for slot in slots_of(updated(saved, list(messages.values()), game, language)):
        if key_of(slot.entry) in reviewed:
            reviewed[key_of(slot.entry)].forms.append(Form(slot, []))
    problems, locator = _problems(job, reviewed), _Locator(job, reviewed)
    for found in problems:
        for form in locator.forms_with(found):
            form.problems.append(found)
    return Review(job, list(reviewed.values()), problems)


def draft(workspace: Workspace, language: str, progress: Progress) -> Job:
    options = PrintOptions(draft=True)
    transcript = Transcript(workspace.edition(language), lists_cells=True)
    job = Job(workspace, language, options, Report(), progress=progress, transcript=transcript)
    job.run().cover_variants()
    job.transcript.add_all_phrases()
    job.report_so_far()
    return job


def _problems(job: Job, reviewed: dict[Key, Reviewed]) -> list[Diagnostic]:
    """All that is placed in the catalogue, and the errors of whatever is wholly translated."""
    file, gaps = job.edition.catalogue.place.file, set(job.transcript.gaps)
    unfinished = {
        use.piece for one in reviewed.values() if not one.is_settled for use in one.message.uses
    }
    return [
        found
        for found in job.report
        if found.code not in UNFINISHED
        if found.place.file == file
        or found in gaps
        or (found.severity == "error" and found.piece not in unfinished)
    ]


def once_each(problems: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """A translation that overflows on fifty cards is one thing to mend."""
    alike: dict[Hashable, list[Diagnostic]] = defaultdict(list)
    for found in problems:
        alike[found.place if found.code == "text-overflow" else found].append(found)
    for first, *more in alike.values():
        others = f" (and on {len(more)} more)" if more else ""
        yield first._replace(message=first.message + others)


class _Locator:
    """Finds the translations that a problem may lie in."""

    def __init__(self, job: Job, reviewed: dict[Key, Reviewed]) -> None:
        catalogue = job.edition.catalogue
        self._at: dict[tuple[str, int], list[Form]] = defaultdict(list)
        self._on_piece: dict[str, list[Form]] = defaultdict(list)
        for key, (message, forms) in reviewed.items():
            if translation := catalogue.translations.get(key):
                place = translation.text.place
                self._at[place.file, place.line] += forms
            for piece in {use.piece for use in message.uses}:
                self._on_piece[piece] += (form for form in forms if form.slot.text)

    def forms_with(self, found: Diagnostic) -> list[Form]:
        if forms := self._at.get((found.place.file, found.place.line)):
            return forms
        if found.code != "text-overflow" or not found.piece:
            return []
        # A text that a layout joins from several translations is placed in the layout.
        forms = self._on_piece[found.piece]
        return [form for form in forms if form.slot.text[:_QUOTED] in found.message] or forms
