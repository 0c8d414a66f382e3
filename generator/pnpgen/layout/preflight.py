"""Finds what would print badly, among the placed elements of a face."""

from collections.abc import Hashable, Iterable, Sequence

from pnpgen.diagnostics import Diagnostic, Place, Report
from pnpgen.graphics.geometry import IDENTITY, Box, Size
from pnpgen.layout.faces import Mark
from pnpgen.layout.hidden_text import hidden_among
from pnpgen.layout.kinds import ELEMENT_KINDS
from pnpgen.layout.placed import Finding, Placed, Subject
from pnpgen.resolve.elements import FaultElement


class Preflight:
    def __init__(self, report: Report, *, is_bare: bool, is_trial: bool) -> None:
        """No flaw stops a trial. Nor does a picture that is still to come, where there is no
        layout to give it a `fallback`."""
        self._report, self._is_bare, self._is_trial = report, is_bare, is_trial
        self._told: set[tuple[str, Hashable]] = set()

    def inspect(self, elements: Sequence[Placed], size: Size, subject: Subject) -> None:
        for placed in elements:
            element = placed.element
            fault = (
                element.diagnostic if isinstance(element, FaultElement) else placed.painted.problem
            )
            # What is wrong with another piece is told where that is made, unless it is this one.
            if fault and (placed.is_own or fault.code == "cycle"):
                self._tell(Finding(fault), subject)
            elif placed.is_own and (inspect := ELEMENT_KINDS[type(element)].inspect):
                for finding in inspect(element, placed, subject):
                    found = finding.diagnostic
                    if found.code not in placed.allow or found.severity == "error":
                        self._tell(finding, subject)
        if subject.is_piece:
            for place in _off_the_face(elements, size):
                self._tell(Finding(_off_face(place, size, subject.owner), place), subject)

    def inspect_marks(
        self, marks: Iterable[Mark], elements: Iterable[Placed], subject: Subject
    ) -> None:
        """What only the whole face can show."""
        hidden = hidden_among(marks)
        for placed in elements if hidden else ():
            place, is_asked = placed.element.origin.place, "hidden-text" not in placed.allow
            is_text = placed.is_own and placed.painted.setting
            if is_text and is_asked and place.file and not hidden.isdisjoint(placed.painted.marks):
                self._tell(Finding(_hidden(place, subject.owner), place), subject)

    def _tell(self, finding: Finding, subject: Subject) -> None:
        found, once_for = finding
        is_slight = self._is_trial or (self._is_bare and found.code == "missing-file")
        if is_slight and found.severity == "error":
            found = found._replace(severity="warning")
        found = found._replace(piece=subject.owner if subject.is_piece else "")
        is_new = once_for is None or (found.code, once_for) not in self._told
        if is_new and not self._report.allows(found):
            self._told.add((found.code, once_for))
            self._report.add(found)


def _off_the_face(elements: Iterable[Placed], size: Size) -> list[Place]:
    """A clip is meant to hide some of its own, and a repeat's cells may run off if some do not."""
    shows: dict[Place, bool] = {}
    for element, painted, matrix, _, is_clipped, is_own, allow, _ in elements:
        if (box := painted.extent) and is_own and not is_clipped and "off-face" not in allow:
            if matrix is not IDENTITY:
                box = Box.around(map(matrix.point, box.corners))
            is_on = box.x < size[0] and box.y < size[1] and box.right > 0 and box.bottom > 0
            place = element.origin.place
            shows[place] = is_on or shows.get(place, False)
    return [place for place, is_on in shows.items() if place.file and not is_on]


def _hidden(place: Place, owner: str) -> Diagnostic:
    message = f"words of this text cannot be seen on {owner}"
    hint = "give them another colour than their ground, or put the text after what covers it"
    return Diagnostic("warning", "hidden-text", message, place, hint)


def _off_face(place: Place, size: Size, piece: str) -> Diagnostic:
    message = f"this lies wholly off {piece}, which is {size[0]:.4g} × {size[1]:.4g} mm"
    hint = "a box is [x, y, width, height] in mm, from the top left of what it lies in"
    return Diagnostic("warning", "off-face", message, place, hint)
