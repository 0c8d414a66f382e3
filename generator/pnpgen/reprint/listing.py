"""The changes of a reprint as a playtester needs them: item by item, with old and new values."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from pnpgen.content.model import Item
from pnpgen.pieces.designs import Design
from pnpgen.reprint.changes import Changes
from pnpgen.reprint.manifest import Fields, Printed

COUNT = "count"
_Key = tuple[str, str]  # a component and an item
_Value = str | int | None


class Change(NamedTuple):
    component: str
    item: str
    change: Literal["added", "removed", "changed"]
    fields: Mapping[str, tuple[_Value, _Value]]  # old and new; None where there is no such item
    name: str
    take_out: int  # copies, like the next
    put_in: int


def listed_changes(
    designs: Sequence[Design],
    changes: Changes,
    fields_of: Callable[[Item], Fields],
    name_of: Callable[[Design], str],
    plain: Callable[[str], str],
) -> list[Change]:
    """In the game's order. What has left a component comes last in it."""
    now = {(design.component.id, design.item.id): design for design in designs}
    kept, put_in = Counter(old[:2] for old in changes.kept), Counter[_Key]()
    for design, copies in changes.wanted:
        put_in[design.component.id, design.item.id] += len(copies)
    gone: dict[_Key, list[Printed]] = {}
    for old in changes.gone:
        gone.setdefault(old[:2], []).append(old)
    new = {key: fields_of(now[key].item) for key in now if key in put_in or key in gone}
    unnamed = {_but_name(key, olds[0].fields): key for key, olds in gone.items() if key not in now}
    found = []
    for key, fields in new.items():
        olds = gone.get(key, [])
        if not (olds or kept[key]) and (same := _but_name(key, fields)) and same in unnamed:
            olds = gone[unnamed.pop(same)]
        was = olds[0].fields if olds else None
        is_spare = bool(olds) and olds[0].digests.get("front") == now[key].hashes["front"]
        if not (put_in[key] or is_spare or was == fields):
            continue  # it has only taken the id of one that is gone, as numbered rows do
        gone.pop(olds[0][:2] if olds else key, None)
        before, after = kept[key] + len(olds), now[key].item.copies
        pairs: dict[str, tuple[_Value, _Value]] = {}
        if not before:
            pairs |= {name: (None, value) for name, value in fields.items()}
        elif was is not None and put_in[key]:
            both = {name: (was.get(name, ""), fields.get(name, "")) for name in {**fields, **was}}
            pairs |= {name: pair for name, pair in both.items() if pair[0] != pair[1]}
        pairs |= {COUNT: (before, after)} if before != after else {}
        name, steps = name_of(now[key]), (len(olds), put_in[key])
        found.append(Change(*key, "changed" if before else "added", pairs, name, *steps))
    for key, olds in gone.items():
        was = olds[0].fields or {}
        pairs = {name: (value, None) for name, value in was.items()}
        name = plain(_name(was)) or key[1]
        found.append(Change(*key, "removed", pairs | {COUNT: (len(olds), 0)}, name, len(olds), 0))
    order = list(dict.fromkeys(component for component, _ in (*now, *gone)))
    return sorted(found, key=lambda change: order.index(change.component))


def _name(fields: Fields) -> str:
    folded = {name.casefold(): value for name, value in fields.items()}
    return folded.get("name") or folded.get("title", "")


def _but_name(key: _Key, fields: Fields | None) -> tuple[object, ...]:
    """What a renamed item still has, whose id has followed its name. Empty if it is too little."""
    if not (fields and (name := _name(fields)) and len(fields) > 1):
        return ()
    return key[0], *sorted((field, value.replace(name, "")) for field, value in fields.items())
