"""The game.yaml of each of several decks -> one, in which each has its own layouts and styles.

It works on the text, since `pnpgen new` writes that out with its comments.
"""

import re
from collections.abc import Mapping

from pnpgen.diagnostics import Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.values import parts_of, plain
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.importers.table.deck import Deck
from pnpgen.importers.table.palette import accents
from pnpgen.tables import words

_SECTION = re.compile(r"((?:^#.*\n)*)^(\w+):(.*\n)((?:^(?: .*)?\n)*)", re.MULTILINE)
_ENTRY = re.compile(r'((?:^  #.*\n)*)^  ("(?:\\.|[^"])*"|\S[^:]*):(.*\n(?:^(?:   .*)?\n)*)', re.M)
_REFERENCE = re.compile(
    r"((?:[{,] ?|^ +(?:- )?)(?:use|style|front|back): )([\w-]+)(?=[,}]|$|  #)", re.MULTILINE
)
_REFERRING = ("components", "layouts")  # elsewhere, `style:` may be a column or a part of a cell
_TABLE = "kinds"


def joined(sources: Mapping[str, str], decks: Mapping[str, Deck]) -> str:
    """Both are by component. What the decks share, such as the title, is the first one's."""
    if len(sources) == 1:
        return next(iter(sources.values()))
    heads: dict[str, str] = {}
    sections: dict[str, dict[str, str]] = {}
    for component, source in sources.items():
        parts = _SECTION.findall(source)
        referring = "".join(body for _, section, _, body in parts if section in _REFERRING)
        used = {name for _, name in _REFERENCE.findall(referring)}
        for comment, section, rest, body in parts:
            if section in _REFERRING:
                body = _REFERENCE.sub(rf"\g<1>{component}-\2", body)
            heads.setdefault(section, f"{comment}{section}:{rest}")
            entries = sections.setdefault(section, {})
            for above, name, value in _ENTRY.findall(body):
                key = name
                if section == "components":
                    key = name = quoted(component)
                elif section in ("layouts", "styles") and name in used:
                    key = name = f"{component}-{name}"
                elif section == "links":
                    key, value = name.casefold(), f" {_TABLE}\n"
                elif section == "languages" and key in entries:
                    fields = value.splitlines(keepends=True)[2:]
                    entries[key] += "".join(line for line in fields if line not in entries[key])
                entries.setdefault(key, f"{above}  {name}:{value}")
    if "links" in sections:
        sections["tables"] = {_TABLE: _linked_table(sources, decks)}
    return "".join(head + "".join(sections[name].values()) for name, head in heads.items())


def _linked_table(sources: Mapping[str, str], decks: Mapping[str, Deck]) -> str:
    """A link holds for a field in every component, so one table has all their values."""
    fields: set[str] = set()
    rows: dict[str, dict[str, str]] = {}
    for source in sources.values():
        game = parts_of(read_yaml(source, "", Report()))
        if "links" in game:
            fields.update(map(str.casefold, parts_of(game["links"])))
            for table in parts_of(game["tables"]).values():
                for row in map(parts_of, parts_of(table).values()):
                    cells = {key: str(plain(cell)) for key, cell in row.items()}
                    rows.setdefault(cells["id"].casefold(), {}).update(cells)
    columns = [c for deck in decks.values() for c in deck.columns if c.field.casefold() in fields]
    for are_colors in (False, True):  # anew, so that two sheets do not start with the same colour
        alike = (column for column in columns if column.mentions(words.COLOR) == are_colors)
        values = {value.casefold(): value for column in alike for value in column.distinct}
        for name, accent in accents(list(values.values()), are_colors=are_colors).items():
            rows.setdefault(name.casefold(), {"id": name}).update(accent._asdict())
    keys = dict.fromkeys(key for row in rows.values() for key in row)
    lines = (", ".join(f"{k}: {quoted(row.get(k, ''))}" for k in keys) for row in rows.values())
    return f"  {_TABLE}:\n" + "".join(f"    - {{{line}}}\n" for line in lines) + "\n"
