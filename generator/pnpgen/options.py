"""How a game is to be printed, and reading those choices from text."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnpgen.content import scalars
from pnpgen.content.model import Component
from pnpgen.content.schema import MOST_BLEED
from pnpgen.geometry import Point, Size
from pnpgen.resolve.panels import CARD_THICKNESS

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
SIDES = ("duplex", "manual", "fold", "fronts")
BOTH_SIDES = ("duplex", "manual")  # those that print on the back of the sheet
FLIPS = ("long", "short")
INKS = ("full", "low")
_LEAST_PRINTABLE = 20


class OptionError(ValueError):
    """An argument, as opposed to the game, is wrong."""


class Paper(NamedTuple):
    name: str  # for file names
    size: Size

    @property
    def label(self) -> str:
        name = self.name.removesuffix("-landscape")
        return name.capitalize() if name in PAPERS else f"{self.size[0]:g} × {self.size[1]:g} mm"


class Margins(NamedTuple):
    top: float = 6.35
    right: float = 6.35
    bottom: float = 6.35
    left: float = 6.35


A4 = Paper("a4", PAPERS["a4"])
MARGINS = Margins()


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = A4
    margins: Margins = MARGINS
    sides: str = "duplex"
    flip: str = "long"
    reverse_backs: bool = False
    offset: Point = (0, 0)  # moves backs right and down
    skew: float = 0  # turns backs clockwise about the page's centre
    bleed: float | None = None
    ink: str = "full"
    square_tokens: bool = False
    card_thickness: float = CARD_THICKNESS
    draft: bool = False

    def __post_init__(self) -> None:
        require_choice("sides", self.sides, SIDES)
        require_choice("flip", self.flip, FLIPS)
        require_choice("ink", self.ink, INKS)
        (width, height), (top, right, bottom, left) = self.paper.size, self.margins
        if min(width - 2 * max(left, right), height - 2 * max(top, bottom)) < _LEAST_PRINTABLE:
            raise OptionError("these margins leave no room to print on this paper")
        if self.reverse_backs and self.sides != "manual":
            raise OptionError(
                "reversed backs are for manual two-sided printing: add --sides manual"
            )
        if not abs(self.skew) <= 5:  # NaN fails this too
            raise OptionError("skew must be from -5 to 5 degrees")

    def bleed_of(self, component: Component) -> float:
        return component.bleed if self.bleed is None else self.bleed


def require_choice(name: str, given: str, choices: Collection[str]) -> None:
    if given not in choices:
        raise OptionError(f"{name} must be one of: {', '.join(choices)}")


def parse_paper(text: str) -> Paper:
    name = text.strip().lower()
    if size := PAPERS.get(name.removesuffix("-landscape")):
        return Paper(name, size if name in PAPERS else (size[1], size[0]))
    try:
        width, height = scalars.width_by_height(name, 30, 5000)
    except ValueError:
        known = ", ".join(PAPERS)
        raise OptionError(f"paper must be one of {known}, or WxH in mm, not '{text}'") from None
    return Paper(f"{width:g}x{height:g}", (width, height))


def parse_margins(given: str | float | Sequence[float]) -> Margins:
    lengths = parse_lengths(given, "margin", "MM or T,R,B,L", (1, 4), 0, 500)
    return Margins(*(lengths * 4)[:4])


def parse_offset(given: str | Sequence[float]) -> Point:
    right, down = parse_lengths(given, "offset", "X,Y", (2,), -20, 20)
    return right, down


def parse_bleed(given: str | float) -> float:
    return parse_lengths(given, "bleed", "a length", (1,), 0, MOST_BLEED)[0]


def parse_thickness(given: str | float) -> float:
    return parse_lengths(given, "card thickness", "a length", (1,), 0.01, 5)[0]


def parse_lengths(
    given: str | float | Sequence[float],
    name: str,
    shape: str,
    counts: tuple[int, ...],
    least: float,
    most: float,
) -> list[float]:
    if isinstance(given, str):
        parts = given.split(",")
    else:
        parts = [f"{part:f}" for part in (given if isinstance(given, Sequence) else [given])]
    try:
        if len(parts) in counts:
            return [scalars.length(part, least, most) for part in parts]
    except ValueError:
        pass
    raise OptionError(f"{name} must be {shape}, from {least:g} to {most:g} mm, not '{given}'")
