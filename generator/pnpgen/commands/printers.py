"""The named printer profiles, in one file among the user's settings."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from pnpgen import options as opt
from pnpgen.commands.arguments import parse_margins, parse_offset, parse_paper
from pnpgen.diagnostics import Diagnostic, Place, Problem, Refusal, suggestion
from pnpgen.files import scalars
from pnpgen.files.folder import Folder
from pnpgen.files.saving import save
from pnpgen.importers.flag_values import parse_lengths
from pnpgen.locations import settings_folder

FORMAT = 1
NO_PRINTER = "none"
_SCALE_SLACK = 0.01


class Printer(NamedTuple):
    """The fields are arguments of `build`."""

    paper: str = "a4"
    margin: tuple[float, ...] = tuple(opt.MARGINS)
    flip: str = "long"
    offset: tuple[float, ...] = (0, 0)
    skew: float = 0

    def __str__(self) -> str:
        margin, offset = (",".join(f"{mm:g}" for mm in mms) for mms in (self.margin, self.offset))
        return (
            f"{self.paper} paper, margins {margin} mm, flip on {self.flip} edge, "
            f"backs moved {offset} mm and turned {self.skew:g}°"
        )

    def checked(self) -> "Printer":
        options = opt.PrintOptions(
            parse_paper(self.paper),
            parse_margins(self.margin),
            flip=self.flip,
            offset=parse_offset(self.offset),
            skew=self.skew,
        )
        return Printer(options.paper.name, options.margins, self.flip, options.offset, self.skew)


class Printers(NamedTuple):
    named: dict[str, Printer]
    default: str  # the one that `build` uses; blank for none

    def find(self, name: str) -> Printer:
        if name not in self.named:
            raise opt.OptionError(f"there is no printer '{name}'; {suggestion(name, self.named)}")
        return self.named[name]

    def without(self, name: str) -> "Printers":
        rest = {key: printer for key, printer in self.named.items() if key != name}
        return Printers(rest, "" if self.default == name else self.default)

    def to_json(self) -> dict[str, object]:
        named = {name: printer._asdict() for name, printer in self.named.items()}
        return {"format": FORMAT, "default": self.default, "printers": named}


def printers_file() -> Path:
    return settings_folder() / "printers.json"


def read_printers() -> Printers:
    path = printers_file()
    if not path.exists():
        return Printers({}, "")
    hint = "mend it, or delete it and calibrate again"
    try:
        real = path.resolve()
        stored = json.loads(Folder(real.parent).read_text(real.name))
        if stored["format"] > FORMAT:
            message = f"these settings are in format {stored['format']}, newer than this pnpgen"
            raise Problem("newer-format", message, Place(str(path)), "upgrade pnpgen")
        named = {name: Printer(**keys).checked() for name, keys in stored["printers"].items()}
        printers = Printers(named, stored.get("default", ""))
        if printers.default:
            printers.find(printers.default)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", 0), getattr(error, "colno", 0))
        reason = f": {error}" if isinstance(error, ValueError) else ""
        problem = Problem("bad-printers", f"cannot read the printers{reason}", place, hint)
        raise problem.remedied_by(printer=NO_PRINTER) from None
    return printers


def write_printers(printers: Printers) -> None:
    text = json.dumps(printers.to_json(), indent=2, ensure_ascii=False)
    save([(printers_file(), f"{text}\n".encode())])


def with_printer(
    name: str | None, flags: dict[str, Any]
) -> tuple[dict[str, Any], list[Diagnostic]]:
    """The flags, over the profile of that printer or the default one; and notes that say so."""
    if name == NO_PRINTER:
        return flags, []
    printers = read_printers()
    if not (name := name or printers.default):
        return flags, []
    return over_printer(printers.find(name), name, flags)


def over_printer(
    printer: Printer, name: str, flags: dict[str, Any]
) -> tuple[dict[str, Any], list[Diagnostic]]:
    taken = {key: value for key, value in printer._asdict().items() if key not in flags}
    hint = f"flags override it, and `--printer {NO_PRINTER}` leaves it out"
    message = f"using the printer '{name}': {printer}"
    notes = [Diagnostic("note", "printer", message, hint=hint).about(printer=name)]
    is_turned = _is_upright(flags.get("paper", printer.paper)) != _is_upright(printer.paper)
    if is_turned and "margin" in taken:  # which way the driver turns the page is not known
        taken["margin"] = max(printer.margin)
    is_fed_alike = not is_turned and flags.get("flip", printer.flip) == printer.flip
    if "offset" in flags or not is_fed_alike:
        taken = {key: value for key, value in taken.items() if key not in ("offset", "skew")}
    is_two_sided = flags.get("sides", "duplex") in opt.BOTH_SIDES
    moves_backs = any((*printer.offset, printer.skew))
    if is_two_sided and moves_backs and not is_fed_alike and "offset" not in flags:
        message = f"'{name}' was measured with the paper turning another way, so backs stay put"
        found = Diagnostic("warning", "printer", message, hint="move them with --offset X,Y")
        notes.append(found.about(case="turned"))
    return taken | flags, notes


def calibration_pdf(paper_name: str, language: str, *, is_for_page: bool) -> tuple[str, bytes]:
    """With the name of its file."""
    from pnpgen.impose.calibration import Words, calibration_sheet
    from pnpgen.render.pdf import render_pdf

    paper = parse_paper(paper_name)
    faces = calibration_sheet(paper, language, is_for_page)
    data = render_pdf(faces, title=f"pnpgen: {Words.TITLE.said(language)}")
    return f"printer-test-{paper.name}{'' if language == 'en' else f'-{language}'}.pdf", data


def typed_number(text: str, least: float, most: float) -> float:
    """With a decimal comma, or the sheet's own minus sign. Raises a ValueError."""
    return scalars.length(text.replace(",", ".").replace("−", "-"), least, most)


def measured(earlier: Printer, readings: dict[str, Any]) -> Printer:
    """What was not read this time stays as it was."""
    from pnpgen.impose.calibration import REACH, RULER, correction

    require_true_scale(readings.pop("ruler", RULER))
    stairs = readings.pop("stairs", None)
    printer = earlier._replace(**readings)
    if stairs is not None:
        if readings.keys() & {"offset", "skew"}:
            raise opt.OptionError("the stairs give the offset and the skew; give them alone")
        a, b, c = parse_lengths(stairs, "stairs", "A,B,C", (3,), -REACH, REACH)
        offset, skew = correction(a, b, c, parse_paper(printer.paper), printer.flip)
        printer = printer._replace(offset=offset, skew=skew)
    return printer.checked()


def require_true_scale(length: float) -> None:
    from pnpgen.impose.calibration import RULER

    if not abs(length / RULER - 1) <= _SCALE_SLACK:
        message = f"the sheet came out at {length / RULER:.0%}, so its other readings are wrong too"
        hint = "print it again at actual size (100%), without 'fit to page'; nothing was stored"
        raise Refusal("print-scaled", message, hint=hint)


def _is_upright(paper: str) -> bool:
    width, height = parse_paper(paper).size
    return width <= height
