"""Routes for the stored printers, which are those of `calibrate`."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from threading import Lock

from pnpgen.app import answers, queries
from pnpgen.app.naming import numbered
from pnpgen.app.requests import Request
from pnpgen.commands import printers
from pnpgen.commands.arguments import parse_paper
from pnpgen.commands.printers import Printer, Printers, read_printers, write_printers
from pnpgen.diagnostics import Problem, Refusal
from pnpgen.impose.calibration import REACH, RULER, stairs_for
from pnpgen.translate.sentences import Sentence

_STORE = Lock()  # two tabs may write at once


class Words(StrEnum):
    NO_NAME = "Give the printer a name."
    OTHER_NAME = "That name is taken. Choose another."
    OUT_OF_RANGE = "Type a number from $least to $most here."
    SCALED = (
        "The sheet came out at $percent% of its size, so its other readings are wrong too. "
        "Print it again at actual size (100%), without “fit to page”."
    )
    TOO_SKEWED = "A and B are too far apart for any printer. Check their signs."
    NO_ROOM = "These edges leave no room to print on this paper."


class _Misread(Exception):
    def __init__(self, field: str, words: Words, **values: object) -> None:
        self.field, self.sentence = field, Sentence(words, values)


def stored(request: Request[queries.Query]) -> answers.Printers:
    found, is_damaged = _readable()
    return {
        "printers": [_readings(name, printer) for name, printer in found.named.items()],
        "default": found.default,
        "blank": _readings("", Printer(margin=(6, 6, 6, 6))),
        "canWrite": request.app.can_write,
        "isDamaged": is_damaged,
    }


def sheet(request: Request[queries.TestSheet]) -> answers.Downloads:
    made = printers.calibration_pdf(request.asked.paper, request.asked.speaks, is_for_page=True)
    return {"files": [request.app.handouts.offer(*made)], "diagnostics": []}


def keep(request: Request[queries.Measuring]) -> answers.Kept:
    """Stores a printer, and puts it in use. One that was typed in replaces a damaged file."""
    asked = request.asked
    with _STORE:
        found, is_damaged = (read_printers(), False) if asked.any_name else _readable()
        named, name = found.named, asked.readings["name"].strip()
        named.pop(asked.was, None)
        try:
            printer = _printer(asked.readings)
            if asked.any_name:
                names = numbered(name, joint=" ")
                name = next(one for one in names if named.get(one, printer) == printer)
            elif name in ("", printers.NO_PRINTER, *named):
                raise _Misread("name", Words.OTHER_NAME if name else Words.NO_NAME)
        except _Misread as fault:
            return {"name": "", "field": fault.field, "fault": fault.sentence.said(asked.speaks)}
        if is_damaged:
            _set_aside()
        write_printers(Printers(named | {name: printer}, name))
    return {"name": name, "field": "", "fault": ""}


def choose(request: Request[queries.NamedPrinter]) -> answers.Printers:
    with _STORE:
        found, name = read_printers(), request.asked.name
        if name:
            found.find(name)
        write_printers(found._replace(default=name))
    return stored(request)


def forget(request: Request[queries.NamedPrinter]) -> answers.Printers:
    with _STORE:
        write_printers(read_printers().without(request.asked.name))
    return stored(request)


def _readable() -> tuple[Printers, bool]:
    """The printers, and whether their file is damaged."""
    try:
        return read_printers(), False
    except Problem as problem:
        if problem.diagnostic.code != "bad-printers":
            raise
        return Printers({}, ""), True


def _set_aside() -> None:
    """Someone may yet mend it."""
    path = printers.printers_file()
    spares = map(path.with_name, numbered(f"{path.stem}-damaged", path.suffix))
    path.rename(next(spare for spare in spares if not spare.exists()))


def _readings(name: str, printer: Printer) -> answers.Readings:
    """What would be typed to store it. One that no stairs can show has its shift in their place."""
    stairs = stairs_for((printer.offset, printer.skew), parse_paper(printer.paper), printer.flip)
    return {
        "name": name,
        "paper": printer.paper,
        "flip": printer.flip,
        "ruler": [str(RULER)],
        "margin": [f"{mm:g}" for mm in printer.margin],
        "stairs": [f"{mm:g}" for mm in stairs],
        "shift": [f"{amount:g}" for amount in (*printer.offset, printer.skew)],
    }


def _printer(typed: answers.Readings) -> Printer:
    def numbers(name: str, texts: list[str], limits: list[tuple[float, float]]) -> Iterator[float]:
        for index, (text, (least, most)) in enumerate(zip(texts, limits, strict=False)):
            with _blaming(
                f"{name} {index}", Words.OUT_OF_RANGE, least=f"{least:g}", most=f"{most:g}"
            ):
                yield printers.typed_number(text, least, most)

    for length in numbers("ruler", typed["ruler"], [(1, 1000)]):
        with _blaming("ruler 0", Words.SCALED, percent=round(100 * length / RULER)):
            printers.require_true_scale(length)
    printer = Printer(parse_paper(typed["paper"]).name, flip=typed["flip"]).checked()
    margin = [*numbers("margin", typed["margin"], [(0, 500)] * 4)]
    with _blaming("margin 0", Words.NO_ROOM):
        printer = printers.measured(printer, {"margin": margin})
    if typed["stairs"]:
        stairs = [*numbers("stairs", typed["stairs"], [(-REACH, REACH)] * 3)]
        with _blaming("stairs 0", Words.TOO_SKEWED):
            return printers.measured(printer, {"stairs": stairs})
    right, down, skew = numbers("shift", typed["shift"], [(-20, 20), (-20, 20), (-5, 5)])
    return printers.measured(printer, {"offset": (right, down), "skew": skew})


@contextmanager
def _blaming(field: str, words: Words, **values: object) -> Iterator[None]:
    try:
        yield
    except (ValueError, Refusal):
        raise _Misread(field, words, **values) from None
