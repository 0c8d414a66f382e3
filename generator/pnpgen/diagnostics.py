"""Errors, warnings and notes as values, each with its place and a hint."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """Where a value came from. Lines and columns count from 1; 0 is unknown."""

    file: str = ""
    line: int = 0
    column: int = 0
    sheet: str = ""
    cell: str = ""

    def __str__(self) -> str:
        if self.sheet:
            return f"{self.file}:{self.sheet}!{self.cell}".removesuffix("!")
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


NOWHERE = Place()


class Diagnostic(NamedTuple):
    severity: Severity
    code: str
    message: str
    place: Place = NOWHERE
    hint: str = ""
    piece: str = ""  # "component/item", if it concerns one

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}"

    def to_json(self) -> dict[str, object]:
        optional = {"sheet": self.place.sheet, "cell": self.place.cell, "piece": self.piece}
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

    def __init__(self, code: str, message: str, place: Place = NOWHERE, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic("error", code, message, place, hint)


class Problem(Failure):
    """Spoils one value or element. The work goes on, so that all errors come at once."""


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
        self.extend(diagnostics)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found.values())

    def add(self, diagnostic: Diagnostic) -> None:
        self.errors += diagnostic.severity == "error"
        self._found.setdefault((diagnostic.code, diagnostic.message, diagnostic.place), diagnostic)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(self, code: str, message: str, place: Place = NOWHERE, hint: str = "") -> None:
        self.add(Diagnostic("error", code, message, place, hint))

    def warning(self, code: str, message: str, place: Place = NOWHERE, hint: str = "") -> None:
        self.add(Diagnostic("warning", code, message, place, hint))

    def note(self, code: str, message: str, place: Place = NOWHERE, hint: str = "") -> None:
        self.add(Diagnostic("note", code, message, place, hint))

    @contextmanager
    def catching(self, kind: type[Failure] = Problem) -> Iterator[None]:
        """Report a failure of the block, and go on after it."""
        try:
            yield
        except kind as failure:
            self.add(failure.diagnostic)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among the known ones."""
    from difflib import get_close_matches

    by_folded = {option.casefold(): option for option in sorted(known)}
    if close := get_close_matches(name.casefold(), by_folded, n=1):
        return f"did you mean '{by_folded[close[0]]}'?"
    return f"choose from: {listed(by_folded.values(), 16)}" if by_folded else "there are none yet"


def unknown(what: str, name: str, place: Place, known: Iterable[str]) -> Problem:
    code = "unknown-" + what.replace(" ", "-")
    return Problem(code, f"unknown {what} '{name}'", place, suggestion(name, known))


def listed(names: Iterable[str], most: int = 8) -> str:
    all_names = list(names)
    rest = f" and {len(all_names) - most} more" if len(all_names) > most else ""
    return ", ".join(all_names[:most]) + rest


def excerpt(text: str, most: int = 50) -> str:
    line = " ".join(text.split())
    return f"'{line}'" if len(line) <= most else f"'{line[: most - 1]}…'"
