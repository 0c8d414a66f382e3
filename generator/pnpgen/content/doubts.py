"""What is valid, but will hardly do what its author meant. If it would misprint, it is an error."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from pnpgen.content.model import Component, Game, Item
from pnpgen.content.usage import Usage
from pnpgen.diagnostics import Report, excerpt, within_slips
from pnpgen.files.names import slug
from pnpgen.files.values import BLANK, Cut, Map, Seq, Text, Value, parts_of, place_of, texts_in
from pnpgen.format import markup
from pnpgen.tables import words
from pnpgen.tables.quantities import quantity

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
    _icon_names(game, usage, report)
    _mistyped_keys(game, usage, report)
    _unused_quantities(game, usage, report)
    _cut_by_commas(game, usage, report)
    _cut_titles(game, report)
    _lost_brackets(game, usage, report)


def _icon_names(game: Game, usage: Usage, report: Report) -> None:
    for name in game.icons:
        if not markup.can_name_icon(name):
            hint = (
                "a name starts with a letter, holds only letters, digits, - and _, "
                "and is not b, i or br"
            )
            if markup.can_name_icon(better := slug(name)):
                hint += f". Call it {better}, and write <{better}> in texts"
            message = f"no text can show an icon that is called '{name}'"
            values = [value for _, value in game.fields()]
            values += [templates.get("text", BLANK) for _, templates in usage.attributes]
            is_asked_for = not markup.is_tag(name, ()) and any(
                f"<{name}>" in text for value in values for text in texts_in(value)
            )
            say = report.error if is_asked_for else report.warning
            say("icon-name", message, place_of(name), hint)


def _mistyped_keys(game: Game, usage: Usage, report: Report) -> None:
    components = game.components.values()
    names = {name for component in components for name in component.field_names}
    suspects = {name: key for name in names for key in _RESERVED if _is_slip(name, key)}
    if not suspects:
        return
    used = usage.named()
    for component in components:
        ids = {item.id for item in component.all_items}
        for field, value in (pair for item in component.items for pair in item.fields.items()):
            if field in suspects and field.casefold() not in used:
                key, text = suspects[field], value if isinstance(value, Text) else BLANK
                known = ids if key == "extends" else {*game.layouts, "none"}
                would_work = quantity(text) is not None if key == "count" else text in known
                say = report.error if would_work else report.warning
                message = f"nothing uses the field '{field}'"
                say("unused-field", message, place_of(field), f"did you mean '{key}'?")


def _unused_quantities(game: Game, usage: Usage, report: Report) -> None:
    """`qty: 3` that nothing prints or checks can only be meant as the number of copies."""
    for component in game.components.values():
        fields = set(filter(words.is_quantity, component.field_names))
        if not fields or any(item.counted_at.file for item in component.all_items):
            continue
        used = usage.named()
        written = (field for item in component.items for field in item.fields if field in fields)
        if field := next((field for field in written if field.casefold() not in used), None):
            message = f"'{field}' is a field like any other, so there is one copy of each item"
            hint = "call it `count`; if it is not the number of copies, add `defaults: {count: 1}`"
            report.error("count-column", message, place_of(field), hint)


def _cut_by_commas(game: Game, usage: Usage, report: Report) -> None:
    """In `{text: Draw a card, then choose: fire}`, the end of the text has become a field."""
    for component in game.components.values():
        if not any(" " in name for name in component.field_names):
            continue
        torn = [field for item in component.items for field in _after_sentences(item)]
        used = usage.named() if torn else ()
        for field in torn:
            is_alone = sum(field in item.fields for item in component.all_items) == 1
            if is_alone and field.casefold() not in used:
                message = f"a comma ended the text, and {excerpt(field)} became a field"
                hint = "put the whole text in double quotes, even if it does end at the comma"
                report.error("text-cut-by-comma", message, place_of(field), hint)


def _after_sentences(item: Item) -> Iterator[str]:
    """Its keys of several words that follow a comma, where text without quotes has ended."""
    for (_, before), (field, _) in pairwise(item.fields.items()):
        at, ended = place_of(field), before.place
        is_unquoted = isinstance(before, Text) and ended.end_column - ended.column == len(before)
        follows = not at.cell and (at.file, at.line) == (ended.file, ended.end_line)
        if " " in field and " " in before and is_unquoted and follows:
            yield field


def _cut_titles(game: Game, report: Report) -> None:
    """These print without passing through a layout."""
    keywords = (game.keywords, *(each.keywords for each in game.overrides.values()))
    texts = [game.title, game.version, *(c.title for c in game.components.values())]
    texts += [text for mapping in keywords for text in mapping.values()]
    report.extend(text.fault for text in texts if isinstance(text, Cut))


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
                _report_brackets(found, "if it is a list, name its field in `lists`", report)


def report_bare_doubts(entries: Seq, report: Report) -> None:
    """A bare table prints all its fields."""
    report.extend(text.fault for text in texts_in(entries) if isinstance(text, Cut))
    for key, value in (pair for entry in entries for pair in parts_of(entry).items()):
        is_number = isinstance(value, Text) and value.isdecimal()
        is_slip = is_number and key.casefold() != "count" and _is_slip(key, "count")
        if is_slip and not words.is_heading(key):
            message = f"'{key}' is not taken as the number of copies"
            hint = "write `count`; if it is something else, give it another name"
            report.error("unused-field", message, place_of(key), hint)
    lists = list(_lists_in([("", entries)]))[1:]
    real = {name for name, found in lists if not _may_be_text(found)}
    for found in (found for name, found in lists if name not in real):
        _report_brackets(found, "if it is a list, leave them out", report)


def _report_brackets(found: Seq, otherwise: str, report: Report) -> None:
    text = next(texts_in(found), "")
    message = f"YAML reads {excerpt(f'[{text}]')} as a list of one, which prints without brackets"
    hint = f"to print them, put it all in double quotes; {otherwise}"
    report.error("lost-brackets", message, found.place, hint)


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
