"""Edits of a YAML file that leave its comments, order, quotes and encoding as they are.

A path is a tuple of keys and indexes, and a value is made of `str`, `list` and `dict`. Each result
is read back first. What cannot be done raises a `Problem`, whose place names no file.

An edit where an anchor stands reaches all its aliases. An edit through an alias, or of a key that
is merged in, changes that use alone.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

import yaml

from pnpgen.diagnostics import Place, Problem, Report
from pnpgen.files.editing.text_file import TextFile, applied, cannot_edit
from pnpgen.files.editing.yaml_draft import Draft
from pnpgen.files.editing.yaml_nodes import Node, Path, nfc, parse
from pnpgen.files.values import Plain
from pnpgen.files.yaml_reader import LINE_END, read_yaml

_BY_HAND = "make this change in a text editor"
_RELOAD = "the file may have changed; load it again"


class YamlFile(TextFile):
    @cached_property
    def root(self) -> Node:
        return _tree(self.text)

    @cached_property
    def as_read(self) -> tuple[str, list[int]]:
        """The text that places are in, and where its lines start."""
        text = self.text if (composed := nfc(self.text)) == self.text else composed
        return text, [0, *(end.end() for end in LINE_END.finditer(text))]


class Key(str):
    """As the value of an edit, it is a new name for the key."""


Edit = tuple[Path, Plain | None]


def path_at(file: YamlFile, place: Place, *, of_key: bool = False) -> Path:
    """Of the value or the key that starts there, as a mapping and its first key both do."""
    text, starts = file.as_read
    if 0 < place.line <= len(starts):
        spot = starts[place.line - 1] + place.column - 1
        if paths := list(_paths_to(file.root if text is file.text else _tree(text), spot, ())):
            return paths[-1 if of_key else 0]
    raise cannot_edit("no value starts here", _RELOAD, place)


def value_at(file: YamlFile, path: Path) -> Plain:
    value = value_in(file.root, path)
    if value is None:
        raise _missing(path)
    return value


def set_value(file: YamlFile, path: Path, value: Plain) -> YamlFile:
    """Adds the key, and its parents, if they are missing. Entries that do not differ stay."""
    edit = _Edit(file, path[:-1], merging=True)
    old = value_in(edit.draft.root, path)
    if old is not None and old != value and (new := _reshaped(file, path, old, value)) is not file:
        edit = _Edit(new, path[:-1], merging=True)
    elif old == value:
        return file
    parent, index, rest = edit.nearest(path)
    node = parent.values[index] if parent else edit.draft.root
    for step in reversed(rest):
        if isinstance(step, int):
            raise _missing(path)
        value = {step: value}
    if not rest or not (node.values or node.text):
        edit.draft.replace(parent, index, value)
    elif node.kind == "mapping" and isinstance(value, dict):
        edit.draft.add(node, len(node.values), *value.popitem())
    else:
        raise cannot_edit(f"{_shown(path[: -len(rest)])} is not a mapping", _BY_HAND)
    return edit.result()


def delete(file: YamlFile, path: Path) -> YamlFile:
    """Comments above the entry stay. The last entry of a block leaves `[]` or `{}`."""
    edit = _Edit(file, path[:-1])
    parent, index = edit.entry(path)
    if parent.is_block and len(parent.values) == 1:
        grandparent, at, _ = edit.nearest(path[:-1])
        edit.draft.rewrite(grandparent, at, [] if parent.kind == "list" else {})
    else:
        edit.draft.remove(parent, index)
    return edit.result()


def insert(file: YamlFile, list_path: Path, index: int, value: Plain) -> YamlFile:
    """A list that is missing or blank is made."""
    edit = _Edit(file, list_path)
    parent, at, rest = edit.nearest(list_path)
    node = parent.values[at] if parent else edit.draft.root
    if index == 0 and (rest or not (node.values or node.text)):
        return set_value(file, list_path, [value])
    if rest or node.kind != "list" or not 0 <= index <= len(node.values):
        raise _missing((*list_path, index))
    edit.draft.add(node, index, None, value)
    return edit.result()


def duplicate(file: YamlFile, path: Path) -> YamlFile:
    """Of an entry in a list. The copy follows it, and is typed as it is."""
    edit = _Edit(file, path[:-1])
    parent, index = edit.entry(path)
    if parent.kind != "list":
        raise cannot_edit(f"{_shown(path)} is not in a list", _RELOAD)
    edit.draft.repeat(parent, index)
    return edit.result()


def move(file: YamlFile, list_path: Path, old_index: int, new_index: int) -> YamlFile:
    """The entry takes along the comments on its lines and straight above it."""
    edit = _Edit(file, list_path)
    parent, _ = edit.entry((*list_path, old_index))
    edit.entry((*list_path, new_index))
    if old_index == new_index:
        return file
    edit.draft.move(parent, old_index, new_index)
    return edit.result()


def edit_all(file: YamlFile, edits: Sequence[Edit]) -> YamlFile:
    """Many edits for the price of one. None deletes, and an index past a list's end appends.

    A list's deletions come last entry first. A key is renamed or deleted only where it is written.
    """
    if not edits:
        return file
    (path, value), half = edits[0], len(edits) // 2
    if not half and not isinstance(value, Key):
        if value is None:
            return file if _Edit(file, ()).nearest(path)[2] else delete(file, path)
        if path and isinstance(path[-1], int) and value_in(file.root, path) is None:
            return insert(file, path[:-1], path[-1], value)
        return set_value(file, path, value)
    with suppress(Problem):
        return _at_once(_Edit(file, ()), edits)
    if value is None and isinstance(path[-1], int):  # a list's last entry takes a comma with it
        index = path[-1] - sum(other[:-1] == path[:-1] for other, _ in edits[1:])
        with suppress(Problem):
            return delete(_at_once(_Edit(file, ()), edits[1:]), (*path[:-1], index))
    if not half:
        raise cannot_edit(f"{_shown(path)} cannot be renamed", _BY_HAND)
    return edit_all(edit_all(file, edits[:half]), edits[half:])


def _at_once(edit: "_Edit", edits: Sequence[Edit]) -> YamlFile:
    """It gives up on edits that meet, or that need an alias or a parent to be written out."""
    draft, tangled = edit.draft, cannot_edit("these changes depend on each other", _BY_HAND)
    added: dict[Node, list[tuple[str | None, Plain]]] = {}
    for path, value in edits:
        parent, index, rest = edit.nearest(path)
        node = parent.values[index] if parent else draft.root
        if value is None or isinstance(value, Key):
            if parent and not rest:
                draft.remove(parent, index) if value is None else draft.rename(parent, index, value)
        elif not rest:
            draft.replace(parent, index, value)
        elif len(rest) == 1 and node.values and node.kind in ("list", "mapping"):
            if value_in(node, rest) != value:
                added.setdefault(node, []).append((str(rest[0]) if node.keys else None, value))
        else:
            raise tangled
    for node, pairs in added.items():
        draft.add_all(node, len(node.values), pairs)
    if any(one[1] > other[0] for one, other in pairwise(sorted(s[:2] for s in draft.splices))):
        raise tangled
    return edit.result()


class _Edit:
    """A draft in which the value at `path` is written out, and not reached through an alias."""

    def __init__(self, file: YamlFile, path: Path, merging: bool = False) -> None:
        while True:
            self._file, self.draft = file, Draft(file.text, file.root, file.encoding)
            del file.root  # since the draft is about to alter that tree
            self._write_out(path, merging)
            if not self.draft.splices:
                break
            file = self.result()

    def nearest(self, path: Path) -> tuple[Node | None, int, Path]:
        """The parent and the index of the last value on the path that is written, and the rest."""
        parent, index, node = None, 0, self.draft.root
        for depth, step in enumerate(path):
            if (found := node.index(step)) is None:
                return parent, index, path[depth:]
            parent, index, node = node, found, node.values[found]
        return parent, index, ()

    def entry(self, path: Path) -> tuple[Node, int]:
        parent, index, rest = self.nearest(path)
        if parent and not rest:
            return parent, index
        if not path or value_in(self.draft.root, path) is None:
            raise _missing(path)
        hint = "give it another value here, or change it where its anchor (&) stands"
        raise cannot_edit(f"{_shown(path)} is merged in with <<, so others share it", hint)

    def result(self) -> YamlFile:
        text = applied(self.draft.text, self.draft.splices)
        try:
            is_right = (root := _tree(text)).plain() == self.draft.root.plain()
        except Problem as problem:
            if "anchor" in str(problem):
                message = "an alias (*) further on needs the anchor (&) in this entry"
                raise cannot_edit(message, f"keep the anchor above it, or {_BY_HAND}") from None
            is_right = False
        if not is_right:
            raise cannot_edit("this change would alter more of the file than it should", _BY_HAND)
        edited = YamlFile(self._file.spliced(self.draft.splices))
        edited.root = root
        return edited

    def _write_out(self, path: Path, merging: bool) -> None:
        parent, index, rest = self.nearest(path)
        node = parent.values[index] if parent else self.draft.root
        if node.kind == "alias" and merging and node.values[0].kind == "mapping":
            self.draft.merge_alias(node)
        elif node.kind == "alias":
            self.draft.rewrite(parent, index, node.plain())
        elif rest and (merged := value_in(node, rest[:1])) is not None:
            self.draft.add(node, len(node.values), str(rest[0]), merged)


def _tree(text: str) -> Node:
    try:
        if "*" in text and "&" in text:
            _require_readable(text)  # which has a limit for what aliases grow into
        return parse(text)
    except (yaml.YAMLError, KeyError):
        _require_readable(text)  # which says what is wrong
        raise


def _require_readable(text: str) -> None:
    read_yaml(nfc(text), "", Report())


def _reshaped(file: YamlFile, path: Path, old: Plain, new: Plain) -> YamlFile:
    """With the entries added and deleted that make the old value as long as the new one."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() & new.keys():
        for key, value in new.items():
            if key in old:
                file = _reshaped(file, (*path, key), old[key], value)
            else:
                file = set_value(file, (*path, key), value)
        for key in [key for key in old if key not in new]:
            file = delete(file, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        shorter = min(len(old), len(new))
        alike = 0  # entries at their ends
        while len(old) != len(new) and alike < shorter and old[-1 - alike] == new[-1 - alike]:
            alike += 1
        spot = shorter - alike
        for index in range(spot):
            file = _reshaped(file, (*path, index), old[index], new[index])
        for _ in range(len(old) - shorter):
            file = delete(file, (*path, spot))
        for index in range(spot, spot + len(new) - shorter):
            file = insert(file, path, index, new[index])
    return file


def value_in(node: Node, path: Path) -> Plain | None:
    while path and (index := node.index(path[0])) is not None:
        node, path = node.values[index], path[1:]
    if path and node.kind != "alias" and not any(key.merges for key in node.keys):
        return None
    value = node.plain()
    for step in path:
        if isinstance(value, dict) and isinstance(step, str) and nfc(step) in value:
            value = value[nfc(step)]
        elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def _paths_to(node: Node, spot: int, path: Path) -> Iterator[Path]:
    if node.start == spot:
        yield path
    if node.kind == "alias" or not node.start <= spot <= node.end:
        return
    near = 0 if node.keys else max(bisect_right(node.values, spot, key=lambda n: n.start) - 2, 0)
    for index, value in enumerate(node.values if node.keys else node.values[near : near + 2], near):
        key = node.keys[index] if node.keys else None
        inner = (*path, index) if not key else path if key.merges else (*path, key.name)
        if key and key.start == spot:
            yield inner
        yield from _paths_to(value, spot, inner)


def _shown(path: Path) -> str:
    steps = (step if isinstance(step, str) else f"entry {step + 1}" for step in path)
    return f"'{' > '.join(steps)}'" if path else "the file"


def _missing(path: Path) -> Problem:
    return cannot_edit(f"there is no {_shown(path)} in this file", _RELOAD)
