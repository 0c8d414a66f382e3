"""How a game is to be printed."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

CARD_THICKNESS = 0.32
PAPERS: dict[str, tuple[float, float]] = {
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
CUT_LINES = ("marks", "full")
CUTTERS = ("silhouette",)
CUTTER_ARM, CUTTER_LINE = 20.0, 0.5  # the length and the thickness of a registration mark
CUTTER_CLEARANCE = 5.0  # a piece nearer to a mark may be taken for it
_LEAST_CUTTER_INSET = 10
_LEAST_PRINTABLE = 20


class OptionError(ValueError):
    """An argument, as opposed to the game, is wrong."""


class Paper(NamedTuple):
    name: str  # for file names
    size: tuple[float, float]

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
    offset: tuple[float, float] = (0, 0)  # moves backs right and down
    skew: float = 0  # turns backs clockwise about the page's centre
    bleed: float | None = None
    ink: str = "full"
    square_tokens: bool = False
    card_thickness: float = CARD_THICKNESS
    sleeves: bool = False
    test_sheet: bool = False
    draft: bool = False
    cutter: str | None = None
    cut_lines: str = "marks"

    def __post_init__(self) -> None:
        require_choice("sides", self.sides, SIDES)
        require_choice("flip", self.flip, FLIPS)
        require_choice("ink", self.ink, INKS)
        require_choice("cut_lines", self.cut_lines, CUT_LINES)
        (width, height), (top, right, bottom, left) = self.paper.size, self.margins
        if min(width - 2 * max(left, right), height - 2 * max(top, bottom)) < _LEAST_PRINTABLE:
            raise OptionError("these margins leave no room to print on this paper")
        if self.reverse_backs and self.sides != "manual":
            raise OptionError(
                "reversed backs are for two-sided printing by hand: sides must be manual"
            )
        if not abs(self.skew) <= 5:  # NaN fails this too
            raise OptionError("skew must be from -5 to 5 degrees")
        if self.cutter is not None:
            self._require_room_for_cutter(self.cutter)

    def _require_room_for_cutter(self, cutter: str) -> None:
        require_choice("cutter", cutter, CUTTERS)
        if self.sides == "fold":
            raise OptionError("a folded sheet hides the cutter's marks: choose other sides")
        corner = self.cutter_inset + CUTTER_ARM + CUTTER_CLEARANCE
        if min(self.paper.size) - 2 * corner < _LEAST_PRINTABLE:
            raise OptionError("the cutter's marks leave no room to print on this paper")

    @property
    def cutter_inset(self) -> int:
        """From the paper's edges to the registration marks, which the printer must reach."""
        return max(_LEAST_CUTTER_INSET, math.ceil(max(self.margins) + CUTTER_LINE / 2))

    def bleed_for(self, own: float) -> float:
        """`own` is what a component asks for."""
        return own if self.bleed is None else self.bleed


def require_choice(name: str, given: str, choices: Collection[str]) -> None:
    if given not in choices:
        raise OptionError(f"{name} must be one of: {', '.join(choices)}")
