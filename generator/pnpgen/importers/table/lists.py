"""A YAML list of cards -> a table."""

from collections.abc import Iterator

from pnpgen import limits
from pnpgen.content.doubts import report_bare_doubts
from pnpgen.diagnostics import Report, excerpt, listed
from pnpgen.files.values import Map, Seq, Text, Value, place_of
from pnpgen.tables import words
from pnpgen.tables.table import Table
from pnpgen.tables.tidying import tidy


def entries_in(root: Map, report: Report) -> Seq:
    """The cards of `cards: [...]`, of several such lists, or of `Imp: {...}`."""
    lists = {key: value for key, value in root.items() if isinstance(value, Seq) and value}
    if not lists:
        named = all(isinstance(value, Map) for value in root.values())
        return Seq((Map({key: root[key]}, root[key].place) for key in root if named), root.place)
    if others := [key for key, value in root.items() if isinstance(value, Map)]:
        message = f"only lists are taken as cards, and not {listed(map(excerpt, others))}"
        report.note("row-left-out", message, place_of(others[0], root.place))
    if len(lists) == 1:
        return next(iter(lists.values()))
    entries = Seq((), root.place)
    for key, group in lists.items():
        place = place_of(key, group.place)
        for entry in group:
            fields = entry if isinstance(entry, Map) else {Text("name", entry.place): entry}
            has_own = "group" in map(str.casefold, fields)
            added = [] if has_own else [(Text("group", place), Text(key, place))]
            entries.append(Map([*added, *fields.items()], entry.place))
    return entries


def yaml_table(entries: Seq, report: Report) -> Table:
    """Each key is a column, and so is each key of a mapping inside an entry."""
    report_bare_doubts(entries, report)
    names: dict[str, Text] = {}
    records = []
    for entry in entries:
        record: dict[str, Text] = {}
        for key, cell in _cells(entry, Text("name", entry.place)):
            name = names.setdefault(key.casefold(), key)
            if record.setdefault(name, cell) is not cell:
                hint = "letter case does not tell keys apart; rename one"
                report.error("duplicate-key", f"'{key}' is given twice", key.place, hint)
        if any(record.values()):
            records.append((entry.place, record))
    limits.Budget("this list").spend(len(names) * len(records), 0, entries.place)
    # In YAML it is usual to leave out a count of 1.
    absent = {name: "1" if words.is_quantity(name) else "" for name in names.values()}
    rows = [
        [record[name] if name in record else Text(text, place) for name, text in absent.items()]
        for place, record in records
    ]
    return Table(entries.place, list(names.values()), rows)


def _cells(value: Value, name: Text, outer: str = "") -> Iterator[tuple[Text, Text]]:
    if not isinstance(value, Map):
        yield name, _cell(value)
        return
    if not outer and len(value) == 1 and isinstance(fields := next(iter(value.values())), Map):
        title = next(iter(value))  # `- Imp: {cost: 1}`
        if not any(key.casefold() in words.TITLE for key in fields):
            yield name, Text(title, place_of(title))
        value = fields
    for key, entry in value.items():
        if outer or not (isinstance(key, Text) and key.isalnum()):
            key = Text(" ".join(f"{outer} {key}".split()) or "-", place_of(key, value.place))
        if isinstance(entry, Map):
            yield from _cells(entry, key, key)
        else:
            yield key, _cell(entry)


def _cell(value: Text | Seq) -> Text:
    if value in ("null", "~"):  # as programs write a blank
        return Text("", value.place)
    return tidy(Text(_flat(value), value.place))


def _flat(value: Value) -> str:
    if isinstance(value, Text):
        return value
    if isinstance(value, Map):
        return ", ".join(f"{key}: {_flat(entry)}" for key, entry in value.items())
    parts = list(map(_flat, value))
    return ("\n" if any(len(part) > 25 or "," in part for part in parts) else ", ").join(parts)
