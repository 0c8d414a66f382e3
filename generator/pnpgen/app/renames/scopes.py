"""Where a name that a repeat or a `with` gives, such as `each`, stands for a row of one table."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pnpgen.diagnostics import Place
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.editing.yaml_nodes import Path
from pnpgen.files.values import BLANK, Map, Text, Value, entries, parts_of, place_of, texts_in
from pnpgen.format import placeholders

Given = dict[str, bool]  # by name, whether it stands for a row of the table


class Written(NamedTuple):
    path: Path
    text: str
    is_key: bool


Scoped = Iterator[tuple[Written, Given]]


def uses(
    written: Map, table: str, fields: Collection[str], pattern: re.Pattern[str]
) -> dict[Written, set[str]]:
    """The texts where the pattern's first group names a row of the table, with those names.

    The `fields` are those that link to it. A text that also serves something else is refused.
    """
    found, meanings = dict[Written, set[str]](), dict[tuple[Place, str], bool]()
    for words, given in _scoped(written, table, fields):
        for name in given.keys() & {one[1].casefold() for one in pattern.finditer(words.text)}:
            place = place_of(words.text)  # which an alias shares with its anchor
            if meanings.setdefault((place, name), given[name] or name in fields) != given[name]:
                message = f"'{name}' stands here for a row of '{table}', and for something else"
                raise cannot_edit(message, "make this change in a text editor", place)
            if given[name]:
                found.setdefault(words, set()).add(name)
    return found


def _scoped(written: Map, table: str, fields: Collection[str]) -> Scoped:
    """Each text comes once for each way that a layout leads to it."""
    linked = "".join(rf"|(.*\.)?{re.escape(field)}" for field in fields)
    rows, seen = re.compile(rf"(?i)tables\.{re.escape(table)}(\.[\w-]+)?{linked}"), set()

    def is_row(value: Value, given: Given) -> bool:
        texts = (entry for entry in entries(value) if isinstance(entry, Text))
        names = (name for text in texts for name in placeholders.names_in(text))
        return any(given.get(name.casefold(), rows.fullmatch(name)) for name in names)

    def walk(path: Path, value: Value, outer: Given) -> Scoped:
        if isinstance(value, Text):
            yield Written(path, value, False), outer
        elif not isinstance(value, Map):
            for index, entry in enumerate(value):
                yield from walk((*path, index), entry, outer)
        else:
            passed = parts_of(value.get("with", BLANK)).items()
            own = outer | {
                k.casefold(): k.casefold() in fields or is_row(v, outer) for k, v in passed
            }
            each = {
                str(value.get("as", "each")).casefold(): is_row(value.get("repeat", BLANK), own)
            }
            for key, entry in value.items():
                yield Written((*path, key), key, True), own
                given = {"with": outer, "elements": own | each}.get(key, own)
                yield from walk((*path, key), entry, given)
            for there, used in _used_by(value, written) if own else ():
                if (way := (there, frozenset(own.items()))) not in seen:
                    seen.add(way)
                    yield from walk(there, used, own)

    for name, layout in parts_of(written.get("layouts", BLANK)).items():
        yield from walk(("layouts", name), layout, {})


def _used_by(element: Map, written: Map) -> Iterator[tuple[Path, Value]]:
    """The layouts, styles and keywords that it may draw with."""
    use = str(element.get("use", ""))
    for name, layout in parts_of(written.get("layouts", BLANK)).items():
        if name == use or "$" in use:
            yield ("layouts", name), layout
    texts = (text for key in ("style", "text") for text in texts_in(element.get(key, BLANK)))
    words = re.findall(r"[\w-]+", " ".join(texts))
    languages = parts_of(written.get("languages", BLANK)).items()
    for path, keys in (((), written), *((("languages", code), its) for code, its in languages)):
        for section in ("styles", "keywords") if words else ():
            for name, value in parts_of(parts_of(keys).get(section, BLANK)).items():
                if name in words or section == "keywords":
                    yield (*path, section, name), value
