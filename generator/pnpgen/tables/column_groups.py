"""A header of two rows, whose upper row names groups of columns."""

from collections import Counter

from pnpgen.tables import words
from pnpgen.tables.worksheet import Row, width_of

_LONGEST_GROUP = 30
_STANDS_ALONE = words.TITLE | words.TEXT | words.FLAVOR | words.NOTE | words.PICTURE | {"id"}


def groups_over(header: Row, above: Row) -> dict[int, str]:
    """The group of each column that needs one to be understood, by the column's index."""
    spans: list[tuple[str, list[int]]] = []
    twice = {name for name, times in Counter(filter(None, header)).items() if times > 1}
    group = ""
    for index, (upper, own) in enumerate(zip(above, header, strict=False)):
        if upper and upper != group:
            group = upper
            spans.append((group, []))
        is_known = words.is_heading(own) and not _STANDS_ALONE.isdisjoint(words.words_of(own))
        if not own or own == upper or ((is_known or words.is_quantity(own)) and own not in twice):
            group = ""
        elif group:
            spans[-1][1].append(index)
    is_title = bool(above and above[0]) and width_of(above) == 1
    if is_title or (not twice and not _names_groups(above)):
        return {}
    return {
        index: name.rstrip(": ")
        for name, span in spans
        if any(header[index] in twice for index in span) or _adds_sense(name, span, header)
        for index in span
    }


def _names_groups(row: Row) -> bool:
    """A title has a version or a date with it, or is long."""
    return all(len(cell) <= _LONGEST_GROUP and not any(map(str.isdigit, cell)) for cell in row)


def _adds_sense(name: str, span: list[int], header: Row) -> bool:
    is_vague = set(words.words_of(name)) <= words.SUMMARY | words.FILLER | {"info", "general"}
    return len(span) > 1 and not is_vague and not all(words.is_heading(header[i]) for i in span)
