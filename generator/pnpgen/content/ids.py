"""The ids of items, and of the rows of shared tables."""

import itertools
from collections.abc import Mapping, Sequence

from pnpgen.diagnostics import Problem, Report, unknown
from pnpgen.files.names import UniqueNames, slug
from pnpgen.files.rich_text import letters_of
from pnpgen.files.values import BLANK, Map, Text
from pnpgen.format.basics import TEXT
from pnpgen.tables import words

_MOST_COMPARISONS = 10_000


def rows_by_id(rows: Sequence[Map], report: Report) -> dict[str, Map]:
    """A row without a sound `id` gets one from its name or title, else from its number."""
    given: dict[str, Map] = {}
    for row in rows:
        name = row.get("id", BLANK)
        if not isinstance(name, Text):
            report.add(TEXT.mismatch(name).diagnostic)
        elif name and given.setdefault(name, row) is not row:
            hint = f"the first is at {given[name].place}; give each its own id"
            report.error("duplicate-id", f"the id '{name}' is used twice", name.place, hint)
    names = UniqueNames(given)
    keys = dict.fromkeys(itertools.chain.from_iterable(rows))
    labels = sorted(filter(words.is_title, keys), key=lambda key: key.casefold() != "name")
    found = {}
    for number, row in enumerate(rows, 1):
        name = row.get("id", BLANK)
        if isinstance(name, Text) and given.get(name) is row and name not in found:
            found[str(name)] = row
        else:
            label = next(filter(None, map(row.get, labels)), None)
            letters = letters_of(label) if isinstance(label, Text) else ""
            found[names.claim(slug(letters) or str(number))] = row
    return found


def unknown_id(what: str, name: Text, known: Mapping[str, Map], report: Report) -> Problem:
    """Looking for a near match is slow, so a flood of errors goes without."""
    if (report.errors + 1) * len(known) > _MOST_COMPARISONS:
        hint = "check its spelling"
        return Problem(f"unknown-{what}", f"unknown {what} '{name}'", name.place, hint)
    return unknown(what, name, name.place, known)
