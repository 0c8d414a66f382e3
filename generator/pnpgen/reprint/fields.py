"""The fields of an item that are on its faces. A manifest is handed on, so it holds no others."""

from collections.abc import Set
from contextlib import suppress

from pnpgen.content.model import Item
from pnpgen.diagnostics import Problem
from pnpgen.files.values import Link, Map, Text, Value, texts_in
from pnpgen.translate.edition import Edition


def printed_fields(item: Item, used: Set[int], edition: Edition) -> dict[str, str]:
    """In the edition's language. `used` has the id() of each value that a layout has taken."""
    cells = {id(cell) for made in item.made.values() if id(made) in used for cell in texts_in(made)}

    def shown(value: Value, is_used: bool = False) -> str:
        is_used = is_used or id(value) in used or id(value) in cells
        if isinstance(value, Map):
            return ", ".join(f"{key}: {part}" for key in value if (part := shown(value[key])))
        if not isinstance(value, Text):
            return value.separator.join(filter(None, (shown(entry, is_used) for entry in value)))
        if isinstance(value, Link) and not is_used:
            is_used = any(id(part) in used for part in texts_in(Map(value.parts)) if part)
        if is_used and edition.translated:
            with suppress(Problem):
                return said.text if (said := edition.say_field(value, "", item)) else value
        return value if is_used else ""

    return {str(name): str(text) for name, value in item.fields.items() if (text := shown(value))}
