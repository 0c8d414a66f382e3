"""The pictures of a table that are whole faces: its backs, and its fronts if it has no words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Text
from pnpgen.graphics.geometry import Size
from pnpgen.importers.art.cards import Side, face_lines, in_words, what_was_done
from pnpgen.importers.art.folder import HOW_TO_CHANGE, given_back
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.columns import Column, names_of
from pnpgen.importers.table.roles import Roles
from pnpgen.importers.table.spelling import blank, value
from pnpgen.options import OptionError


class Finished(NamedTuple):
    size: Size
    fronts: Sequence[Side] = ()
    backs: Sequence[Side] = ()
    given_back: Side | None = None  # for the rows that name none


def is_only_pictures(roles: Roles) -> bool:
    """Then each picture is a finished card."""
    return _is_mostly_pictures(roles) and not _labels(roles)


def _is_mostly_pictures(roles: Roles) -> bool:
    has_rules = roles.cost or roles.category or roles.flavor or roles.badges or roles.body
    return len(roles.pictures) == 1 and not has_rules


def _labels(roles: Roles) -> list[Column]:
    """The columns that a list of finished cards may have too, for its maker's own use."""
    return [*filter(None, [roles.title]), *roles.details, *roles.notes]


def finished(
    roles: Roles, folder: Folder, choices: Choices, place: Place, report: Report
) -> Finished:
    """A table is one component, so all its cards get the size that most of them have."""
    given, size = given_back(folder, choices), choices.size
    if given and roles.back_text:
        raise OptionError(f"this table has backs of its own, in {names_of(*roles.back_text)}")
    fronts = _paths(roles.pictures[0]) if is_only_pictures(roles) else []
    if _is_mostly_pictures(roles) and (labels := _labels(roles)):
        message = f"the pictures are put in a frame, to make room for {names_of(*labels)}"
        hint = "if they are finished cards, keep only the columns of pictures and counts"
        report.note("finished-cards", message, place, hint)
    if fronts and (blanks := [cell for cell in roles.pictures[0].cells if not cell]):
        which = f"{len(blanks):,} rows from here on name" if blanks[1:] else "this row names"
        message, hint = f"{which} no picture, so the front is blank", "name one, or delete the row"
        report.warning("doubtful-row", message, blanks[0].place, hint)
    backs = _paths(roles.back) if roles.back else []
    if not (fronts or backs or given):
        return Finished(size or POKER)
    from pnpgen.importers.art.measuring import Gauge

    gauge = Gauge([*fronts, *backs, *filter(None, [given])], folder, choices, report)
    size = size or gauge.usual_size(fronts)
    found = Finished(
        size,
        [gauge.side(path, size) for path in fronts],
        [gauge.side(path, size, is_back=True) for path in backs],
        gauge.side(given, size, is_back=True) if given else None,
    )
    sides = [*found.fronts, *found.backs, *filter(None, [found.given_back])]
    told = [f"the cards are {in_words(size)}", *what_was_done(sides)]
    if fronts or told[1:]:
        report.note("finished-cards", "; ".join(told), place, HOW_TO_CHANGE)
    return found


def layout_of(
    column: Column | None, sides: Sequence[Side], size: Size, given: Side | None = None
) -> Iterator[str]:
    """Pictures that lie alike share their lines. The most usual way serves any new row too."""
    if given:
        only_if = f"when: {blank(column)}" if column else ""
        yield from face_lines(quoted(given.picture.replace("$", "$$")), given, size, only_if)
    if not column:
        return
    ways: dict[Side, list[str]] = {}
    for side in sides:
        ways.setdefault(side._replace(picture=BLANK), []).append(quoted(side.picture))
    usual, *others = sorted(ways, key=lambda way: -len(ways[way])) or [Side(BLANK, fit="contain")]

    def among(key: str, paths: list[str]) -> str:
        return f"{key}: {{{quoted(column.field)}: [{', '.join(paths)}]}}" if paths else ""

    rest = [path for way in others for path in ways[way]]
    yield from face_lines(value(column), usual, size, among("unless", rest))
    for way in others:
        yield from face_lines(value(column), way, size, among("when", ways[way]))


def _paths(column: Column) -> list[Text]:
    return list(dict.fromkeys(column.values))
