"""Spells values for a game.yaml that people will read and edit."""

import re
from collections.abc import Iterable

from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.importers.table.columns import Column


def placeholder(column: Column) -> str:
    return f"${column.field}" if re.fullmatch(r"\w+", column.field) else f"${{{column.field}}}"


def value(column: Column) -> str:
    return quoted(placeholder(column))


def label(column: Column) -> str:
    """For a layout's text, in which a dollar sign would start a placeholder."""
    return column.label.replace("$", "$$")


def blank(*columns: Column) -> str:
    """The condition that these cells are empty. `when: field` would also hide a 0."""
    return "{" + ", ".join(f'{quoted(column.field)}: ""' for column in columns) + "}"


def exact(lengths: Iterable[float]) -> str:
    return "[" + ", ".join(f"{length:g}" for length in lengths) + "]"


def box(lengths: Iterable[float]) -> str:
    return "[" + ", ".join(f"{round(length, 1):g}" for length in lengths) + "]"
