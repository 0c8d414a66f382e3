"""Finds what would print badly, among the placed elements of a face."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from itertools import combinations

from pnpgen.diagnostics import Diagnostic, Place, Report, Severity, listed
from pnpgen.graphics.geometry import IDENTITY, Box, Size
from pnpgen.layout.faces import Mark
from pnpgen.layout.hidden_text import HiddenText
from pnpgen.layout.kinds import ELEMENT_KINDS
from pnpgen.layout.placed import Placed, Remark, Subject
from pnpgen.resolve.elements import Element, FaultElement, ShapeElement, TextElement
from pnpgen.text.arcs import collide


class Preflight:
    def __init__(self, report: Report, *, is_bare: bool, is_trial: bool) -> None:
        """No flaw stops a trial. Nor does a picture that is still to come, where there is no
        layout to give it a `fallback`."""
        self._report, self._is_bare, self._is_trial = report, is_bare, is_trial
        self._told: set[tuple[str, Hashable]] = set()
        self._alike: dict[tuple[str, Hashable], tuple[Diagnostic, list[str]]] = {}
        self._first_copies: dict[Hashable, int] = {}  # of an item, to have each fault
        self._hidden_text = HiddenText()

    def inspect(
        self, elements: Sequence[Placed], marks: Iterable[Mark], size: Size, subject: Subject
    ) -> None:
        for placed in elements:
            element = placed.element
            fault = (
                element.diagnostic if isinstance(element, FaultElement) else placed.painted.problem
            )
            # What is wrong with another piece is told where that is made, unless it is this one.
            if fault and (placed.is_own or fault.code == "cycle"):
                self._tell(Remark(fault), subject)
            elif placed.is_own and (inspect := ELEMENT_KINDS[type(element)].inspect):
                for remark in inspect(element, placed, subject):
                    self._tell(remark, subject, placed.allow)
        for placed in _off_the_face(elements, size) if subject.is_piece else ():
            found = _off_face(placed.element, size, subject.owner)
            self._tell(Remark(found, once_for=found.place), subject, placed.allow)
        for place in _colliding_arcs(elements):
            self._tell(Remark(_collision(place, subject.owner), once_for=place), subject)
        for place in self._hidden_texts(elements, marks):
            self._tell(Remark(_hidden(place, subject.owner), once_for=place), subject)

    def _hidden_texts(self, elements: Iterable[Placed], marks: Iterable[Mark]) -> list[Place]:
        places = {
            mark: place
            for placed in elements
            if placed.painted.setting and placed.is_own and "hidden-text" not in placed.allow
            if (place := placed.element.origin.place).file
            for mark in placed.painted.marks
        }
        hidden = self._hidden_text.among(places, marks) if places else ()
        return [place for mark, place in places.items() if mark in hidden]

    def _tell(self, remark: Remark, subject: Subject, allow: Container[str] = ()) -> None:
        found, once_for, cause = remark
        if found.code in allow and found.severity != "error":
            return
        fault = found.code, found.severity, found.place, subject.owner
        if subject.copy and self._first_copies.setdefault(fault, subject.copy) != subject.copy:
            return
        is_slight = self._is_trial or (self._is_bare and found.code == "missing-file")
        if is_slight and found.severity == "error":
            found = found._replace(severity="warning")
        found = found._replace(piece=subject.owner if subject.is_piece else "")
        is_new = once_for is None or (found.code, once_for) not in self._told
        if is_new and not self._report.allows(found):
            self._told.add((found.code, once_for))
            if cause is None or (found.code, cause) not in self._alike:
                self._alike[found.code, cause] = found, []
                self._report.add(found)
            else:
                first, others = self._alike[found.code, cause]
                others.append(subject.owner)
                self._report.reword(first, f"{first.message}; likewise on {listed(others, 4)}")


def _off_the_face(elements: Iterable[Placed], size: Size) -> list[Placed]:
    """A clip is meant to hide some of its own, and a repeat's cells may run off if some do not."""
    off: dict[Place, Placed] = {}
    shown = set()
    for placed in elements:
        element = placed.element
        if (box := placed.painted.extent) and placed.is_own and not placed.is_clipped:
            if placed.matrix is not IDENTITY:
                box = Box.around(map(placed.matrix.point, box.corners))
            if box.x < size[0] and box.y < size[1] and box.right > 0 and box.bottom > 0:
                shown.add(element.origin.place)
            else:
                off.setdefault(element.origin.place, placed)
    return [placed for place, placed in off.items() if place.file and place not in shown]


def _colliding_arcs(elements: Iterable[Placed]) -> Iterator[Place]:
    """A text that is too long for its half of an ellipse may run into the one on the other half."""
    arcs = [
        (element, placed.matrix, setting)
        for placed in elements
        if isinstance(element := placed.element, TextElement) and element.style.arc
        if placed.is_own and (setting := placed.painted.setting)
    ]
    for (one, matrix, first), (other, its_matrix, second) in combinations(arcs, 2):
        if one.style.arc != other.style.arc and matrix == its_matrix and collide(first, second):
            yield other.origin.place


def _collision(place: Place, owner: str) -> Diagnostic:
    message = f"the texts on the two halves of this arc run into each other on {owner}"
    hint = "shorten one, or give them a larger box or a smaller min_size"
    return Diagnostic("error", "text-overflow", message, place, hint)


def _hidden(place: Place, owner: str) -> Diagnostic:
    message = f"words of this text cannot be seen on {owner}"
    hint = "give them another colour than their ground, or put the text after what covers it"
    return Diagnostic("warning", "hidden-text", message, place, hint)


def _off_face(element: Element, size: Size, piece: str) -> Diagnostic:
    """A piece may do without a shape, such as a bar of no length, but not without its picture."""
    severity: Severity = "warning" if isinstance(element, ShapeElement) else "error"
    message = f"this lies wholly off {piece}, which is {size[0]:.4g} × {size[1]:.4g} mm"
    hint = "a box is [x, y, width, height] in mm, from the top left of what it lies in"
    return Diagnostic(severity, "off-face", message, element.origin.place, hint)
