"""The fields of an item that are on its faces. A manifest is handed on, so it holds no others."""

from collections.abc import Callable, Set
from contextlib import suppress

from pnpgen.content.model import Item
from pnpgen.diagnostics import Problem
from pnpgen.files.values import Link, Map, Text, Value, texts_in
from pnpgen.translate.edition import Edition


def printed_fields(item: Item, used: Set[int], edition: Edition) -> dict[str, str]:
    """In the edition's language. `used` has the id() of each value that a layout has taken."""
    cells = {id(cell) for made in item.made.values() if id(made) in used for cell in texts_in(made)}

    def said(text: Text) -> str:
        with suppress(Problem):
            return found.text if (found := edition.say_field(text, "", item)) else text
        return text

    say = said if edition.translated else str
    shown = {name: _shown(value, used, cells, say) for name, value in item.fields.items()}
    return {str(name): str(text) for name, text in shown.items() if text}


def _shown(
    value: Value, used: Set[int], cells: Set[int], say: Callable[[Text], str], is_used: bool = False
) -> str:
    is_used = is_used or id(value) in used or id(value) in cells
    if isinstance(value, Text):
        if isinstance(value, Link) and not is_used:
            is_used = any(id(part) in used for part in texts_in(Map(value.parts)) if part)
        return say(value) if is_used else ""
    if isinstance(value, Map):
        parts = {key: _shown(value[key], used, cells, say) for key in value}
        return ", ".join(f"{key}: {part}" for key, part in parts.items() if part)
    entries = (_shown(entry, used, cells, say, is_used) for entry in value)
    return value.separator.join(filter(None, entries))
