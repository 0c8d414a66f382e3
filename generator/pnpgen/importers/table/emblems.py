"""A stock icon as a card's picture, where a column names art that did not come with the table."""

from typing import NamedTuple

from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.icon_names import icon_like
from pnpgen.importers.table.roles import Roles
from pnpgen.tables import words

_MOST_NAMES = 1000


class Emblems(NamedTuple):
    column: Column
    icons: dict[str, str | None]  # for each of its values


def emblems(roles: Roles) -> Emblems | None:
    for column in () if roles.pictures else (*roles.details, *roles.notes):
        if column.mentions(words.PICTURE) and column is not roles.color and _can_link(column):
            icons = {str(name): icon_like(name) for name in column.distinct}
            if 3 * sum(map(bool, icons.values())) >= len(icons):
                return Emblems(column, icons)
    return None


def _can_link(column: Column) -> bool:
    """A link prints as its row's id, so no two values may differ in letter case alone."""
    return (
        "." not in column.field and len(set(column.values)) == len(column.distinct) <= _MOST_NAMES
    )
