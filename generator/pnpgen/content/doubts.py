"""Warnings for what is valid, but will hardly do what its author meant."""

from collections.abc import Iterable, Iterator, Mapping

from pnpgen.content.model import Component, Game
from pnpgen.content.usage import Usage
from pnpgen.diagnostics import Report, excerpt, within_slips
from pnpgen.files import words
from pnpgen.files.names import slug
from pnpgen.files.values import Map, Seq, Text, Value, parts_of, place_of, texts_in
from pnpgen.format import markup

Pairs = Iterable[tuple[str, Value]]

_RESERVED = ("count", "front", "back", "extends")  # too much is a slip away from `id`
# These are a slip away from a reserved key too.
_WORDS = """
    mount fount court county font frost frond frons extents expends
    black aback brack bank bark bask balk bauk beck bock buck bach backe baca
    hack jack lack mack pack rack sack tack wack yack zack dack fack nack
"""


def report_doubts(game: Game, links: Iterable[str], report: Report) -> None:
    usage = Usage(game, links)
    _icon_names(game, report)
    _mistyped_keys(game, usage, report)
    _lost_brackets(game, usage, report)


def _icon_names(game: Game, report: Report) -> None:
    for name in game.icons:
        if not markup.can_name_icon(name):
            hint = (
                "a name starts with a letter, holds only letters, digits, - and _, "
                "and is not b, i or br"
            )
            if markup.can_name_icon(better := slug(name)):
                hint += f". Call it {better}, and write <{better}> in texts"
            message = f"no text can show an icon that is called '{name}'"
            report.warning("icon-name", message, place_of(name), hint)


def _mistyped_keys(game: Game, usage: Usage, report: Report) -> None:
    components = game.components.values()
    names = {name for component in components for name in component.field_names}
    suspects = {name: key for name in names for key in _RESERVED if _is_slip(name, key)}
    if not suspects:
        return
    used = usage.named()
    for field in (field for c in components for item in c.items for field in item.fields):
        if field in suspects and field.casefold() not in used:
            message = f"nothing uses the field '{field}'"
            hint = f"did you mean '{suspects[field]}'?"
            report.warning("unused-field", message, place_of(field), hint)


def _is_slip(name: str, key: str) -> bool:
    """`back2` and `FrontB` are names of their own."""
    folded = name.casefold()
    is_one_word = name.isalpha() and len(words.words_of(name)) == 1
    return within_slips(folded, key, 1) and is_one_word and folded not in _WORDS.split()


def _lost_brackets(game: Game, usage: Usage, report: Report) -> None:
    """`effect: [Action]` is a list. It is meant as one if any value of that field clearly is."""
    passed = (templates.get("with", values.get("with")) for values, templates in usage.attributes)
    shared = [pair for fields in passed if isinstance(fields, Mapping) for pair in fields.items()]
    for table in game.tables.values():
        shared += [pair for row in parts_of(table).values() for pair in parts_of(row).items()]
    lists: dict[Component | None, list[tuple[str, Seq]]] = {None: list(_lists_in(shared))}
    for component in game.components.values():
        own = (pair for item in component.items for pair in item.fields.items())
        lists[component] = list(_lists_in(own))
    real = {name for group in lists.values() for name, found in group if not _may_be_text(found)}
    if any(name not in real for group in lists.values() for name, _ in group):
        real |= usage.as_lists()
    for owner, group in lists.items():
        if suspects := [(name, found) for name, found in group if name not in real]:
            printed = usage.printed(owner)
            for found in (found for name, found in suspects if name in printed):
                _warn_of_brackets(found, "if it is a list, name its field in `lists`", report)


def report_bare_brackets(entries: Seq, report: Report) -> None:
    """A bare table prints all its fields."""
    lists = list(_lists_in([("", entries)]))[1:]
    real = {name for name, found in lists if not _may_be_text(found)}
    for found in (found for name, found in lists if name not in real):
        _warn_of_brackets(found, "if it is a list, leave them out", report)


def _warn_of_brackets(found: Seq, otherwise: str, report: Report) -> None:
    text = next(texts_in(found), "")
    message = f"YAML reads {excerpt(f'[{text}]')} as a list of one, which prints without brackets"
    hint = f"to print them, put it all in double quotes; {otherwise}"
    report.warning("lost-brackets", message, found.place, hint)


def _may_be_text(found: Seq) -> bool:
    return found.bracketed and len(found) == 1 and not isinstance(found[0], Map)


def _lists_in(fields: Pairs) -> Iterator[tuple[str, Seq]]:
    for name, value in fields:
        if isinstance(value, Text):
            continue
        if isinstance(value, Seq):
            yield name.casefold(), value
            yield from _lists_in(
                p for entry in value if isinstance(entry, Map) for p in entry.items()
            )
        else:
            yield from _lists_in(value.items())
