"""Errors, warnings and notes as values, each with its place and a hint."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, Self

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """Where a value starts and ends in its file. Lines and columns count from 1; 0 is unknown."""

    file: str = ""
    line: int = 0
    column: int = 0
    sheet: str = ""
    cell: str = ""
    end_line: int = 0
    end_column: int = 0  # of the letter after its last

    def __str__(self) -> str:
        if self.sheet:
            return f"{self.file}:{self.sheet}!{self.cell}".removesuffix("!")
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


NOWHERE = Place()


class Answer(NamedTuple):
    """One way to settle a doubt."""

    label: str  # says the outcome
    flags: tuple[str, ...]  # the words to add to the same command


class Diagnostic(NamedTuple):
    severity: Severity
    code: str
    message: str
    place: Place = NOWHERE
    hint: str = ""
    piece: str = ""  # "component/item", if it concerns one
    choices: tuple[Answer, ...] = ()  # of a doubt, the likeliest first
    values: tuple[tuple[str, str | int], ...] = ()  # for the app's sentence about it
    remedy: tuple[tuple[str, Any], ...] = ()  # options that put it right; None takes one away

    def about(self, **values: str | int) -> "Diagnostic":
        return self._replace(values=(*self.values, *values.items()))

    def remedied_by(self, **options: str | float | tuple[str, ...] | None) -> "Diagnostic":
        """By the library's names for them."""
        return self._replace(remedy=tuple(options.items()))

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}"

    def to_json(self) -> dict[str, object]:
        optional = {
            "sheet": self.place.sheet,
            "cell": self.place.cell,
            "piece": self.piece,
            "choices": [{"label": label, "flags": list(flags)} for label, flags in self.choices],
            "remedy": {name: list(v) if isinstance(v, tuple) else v for name, v in self.remedy},
        }
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": self.place.file,
            "line": self.place.line or 1,
            "column": self.place.column or 1,
            "hint": self.hint,
        } | {key: value for key, value in optional.items() if value}


class Failure(Exception):
    """Carries one error up to whoever can report it."""

    def __init__(
        self, code: str, message: str, place: Place = NOWHERE, hint: str = "", **values: str | int
    ) -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic("error", code, message, place, hint).about(**values)

    def remedied_by(self, **options: str | float | tuple[str, ...] | None) -> Self:
        self.diagnostic = self.diagnostic.remedied_by(**options)
        return self


class Problem(Failure):
    """Spoils one value or element. The work goes on, so that all errors come at once."""

    @classmethod
    def of(cls, fault: Diagnostic) -> "Problem":
        problem = cls(fault.code, fault.message, fault.place, fault.hint)
        problem.diagnostic = problem.diagnostic._replace(values=fault.values, remedy=fault.remedy)
        return problem


class Refusal(Failure):
    """Ends the work at once."""


class ContentError(Exception):
    """A game could not be loaded. `diagnostics` holds all that was found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))


class Report:
    """Collects diagnostics in order, each once."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._found: dict[tuple[str, str, Place], Diagnostic] = {}
        self.errors = 0  # repeats too, so that a rise always shows that a step has failed
        self._allowed: Mapping[str, Container[str]] = {}
        self.extend(diagnostics)

    def __iter__(self) -> Iterator[Diagnostic]:
        return (found for found in self._found.values() if not self.allows(found))

    def allow(self, codes: Mapping[str, Container[str]]) -> None:
        """Keeps those warnings and notes quiet, by component. Those under "" hold everywhere."""
        self._allowed = codes

    def allows(self, found: Diagnostic) -> bool:
        owners = "", found.piece.partition("/")[0]
        is_named = any(found.code in self._allowed.get(owner, ()) for owner in owners)
        return is_named and found.severity != "error"

    def add(self, diagnostic: Diagnostic) -> None:
        self.errors += diagnostic.severity == "error"
        if not (self._allowed and self.allows(diagnostic)):
            key = diagnostic.code, diagnostic.message, diagnostic.place
            first = self._found.setdefault(key, diagnostic)
            if first.severity == "warning" and diagnostic.severity == "error":
                self._found[key] = diagnostic  # it has turned out to matter

    def reword(self, found: Diagnostic, message: str) -> None:
        """For one that was added, and has turned out to stand for more of its kind."""
        if (key := (found.code, found.message, found.place)) in self._found:
            self._found[key] = found._replace(message=message)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(
        self, code: str, message: str, place: Place = NOWHERE, hint: str = "", **values: str | int
    ) -> None:
        self.add(Diagnostic("error", code, message, place, hint).about(**values))

    def warning(
        self, code: str, message: str, place: Place = NOWHERE, hint: str = "", **values: str | int
    ) -> None:
        self.add(Diagnostic("warning", code, message, place, hint).about(**values))

    def note(
        self, code: str, message: str, place: Place = NOWHERE, hint: str = "", **values: str | int
    ) -> None:
        self.add(Diagnostic("note", code, message, place, hint).about(**values))

    def catching(self, kind: type[Failure] = Problem) -> "Catching":
        """Report a failure of the block, and go on after it."""
        return Catching(self.add, kind)


class Catching:
    """A class, since every key that is read pays for it, and a generator costs thrice as much."""

    def __init__(self, tell: Callable[[Diagnostic], None], kind: type[Failure]) -> None:
        self._tell, self._kind = tell, kind

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if isinstance(error, self._kind):
            self._tell(error.diagnostic)
        return isinstance(error, self._kind)


def errors_in(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [found for found in diagnostics if found.severity == "error"]


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among the known ones."""
    options = sorted(set(known))
    if near := nearest(name, options):
        return f"did you mean '{near}'?"
    return f"choose from: {listed(options, 32)}" if options else "there are none yet"


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is a near miss of."""
    likeness, option = max(((_likeness(name, option), option) for option in known), default=(0, ""))
    return option if likeness else None


def _likeness(name: str, option: str) -> int:
    """From 5, for the likeliest slip, down to 0 for different names."""
    ours, theirs = (re.split(r"[./\\]", text.casefold()) for text in (name, option))
    shared = False
    for end in (0, -1):  # a folder or a suffix in common does not make two names alike
        while ours and theirs and ours[end] == theirs[end]:
            shared = shared or bool(ours[end])
            del ours[end], theirs[end]
    typed, meant = (re.sub(r"[\W_]", "", "".join(parts)) for parts in (ours, theirs))
    if typed == meant:
        return 5 if typed or shared else 0
    if not typed or not meant:
        return 3 if shared else 0
    shorter, longer = sorted((len(typed), len(meant)))
    starts_alike = typed[0] == meant[0]
    # Any two very short names are a slip apart.
    is_telling = shorter >= 3 or (longer >= 3 and starts_alike) or typed == meant[::-1]
    if is_telling and within_slips(typed, meant, 1):
        return 4
    if shorter >= 4 and meant.startswith(typed):
        return 2
    return 1 if longer >= 6 and starts_alike and within_slips(typed, meant, 2) else 0


def within_slips(typed: str, meant: str, most: int) -> bool:
    """A slip is a letter that is wrong, missing or spare, or two that have changed places."""
    if abs(len(typed) - len(meant)) > most or len(set(typed) - set(meant)) > most:
        return False  # as for most names, and far quicker
    from difflib import SequenceMatcher

    changes = SequenceMatcher(None, typed, meant, autojunk=False).get_opcodes()
    slips = sum(max(b - a, d - c) for tag, a, b, c, d in changes if tag != "equal")
    return slips - (sorted(typed) == sorted(meant)) <= most


def unknown(what: str, name: str, place: Place, known: Iterable[str]) -> Problem:
    code = "unknown-" + what.replace(" ", "-")
    return Problem(code, f"unknown {what} '{name}'", place, suggestion(name, known))


def listed(names: Iterable[str], most: int = 8) -> str:
    all_names = list(names)
    rest = f" and {len(all_names) - most} more" if len(all_names) > most else ""
    return ", ".join(all_names[:most]) + rest


def plural(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def excerpt(text: str, most: int = 50) -> str:
    line = " ".join(text.split())
    return f"'{line}'" if len(line) <= most else f"'{line[: most - 1]}…'"
