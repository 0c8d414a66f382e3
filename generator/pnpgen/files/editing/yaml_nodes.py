"""YAML as it is written: each value with its span and its style, and aliases not yet followed."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import yaml

from pnpgen import limits
from pnpgen.diagnostics import NOWHERE
from pnpgen.files.values import Plain
from pnpgen.files.yaml_reader import events

Path: TypeAlias = tuple[str | int, ...]

SPACE = re.compile(r"(?:\s+|#.*)*+")  # and comments
_PROPERTIES = re.compile(r"(?:&[\w-]+|!\S*)(?:\s+(?:&[\w-]+|!\S*))?")


@dataclass(slots=True, eq=False)
class Node:
    kind: Literal["text", "list", "mapping", "alias"]
    start: int = 0  # at its anchor or tag, if it has one
    end: int = 0
    text: str = ""
    style: str = ""  # a quote, `|` or `>`; for a list or a mapping, its bracket
    anchor: str | None = None
    values: list["Node"] = field(default_factory=list)  # of an alias, the one that it stands for
    keys: list["Node"] = field(default_factory=list)

    def index(self, step: str | int) -> int | None:
        """Of the entry that is written here, and not merged in."""
        if isinstance(step, int):
            return step if self.kind == "list" and 0 <= step < len(self.values) else None
        found = (i for i, key in enumerate(self.keys) if not key.merges and key.name == nfc(step))
        return next(found, None)

    @property
    def merges(self) -> bool:
        return self.text == "<<" and not self.style

    @property
    def name(self) -> str:
        return self.values[0].name if self.kind == "alias" else nfc(self.text)

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "mapping") and not self.style

    def plain(self) -> Plain:
        """What our reader makes of it."""
        if self.kind == "text":
            return nfc(self.text)
        if self.kind == "alias":
            return self.values[0].plain()
        if self.kind == "list":
            return [value.plain() for value in self.values]
        found: dict[str, Plain] = {}
        merges = []
        for key, value in zip(self.keys, self.values, strict=True):
            if key.merges:
                merges.append(value.plain())
            else:
                found.setdefault(key.name, value.plain())
        for merged in merges:
            for source in merged if isinstance(merged, list) else [merged]:
                if isinstance(source, dict):
                    found |= {name: entry for name, entry in source.items() if name not in found}
        return found

    def become(self, value: Plain) -> None:
        """In place, so that its aliases follow."""
        new = node_of(value)
        self.kind, self.text, self.values, self.keys = new.kind, new.text, new.values, new.keys

    def walk(self) -> Iterator["Node"]:
        yield self
        if self.kind != "alias":
            for node in (*self.keys, *self.values):
                yield from node.walk()


def nfc(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def node_of(value: Plain) -> Node:
    if isinstance(value, str):
        return Node("text", text=str(value), style='"')
    if isinstance(value, list):
        return Node("list", values=list(map(node_of, value)))
    return Node("mapping", values=list(map(node_of, value.values())), keys=[*map(node_of, value)])


def parse(text: str) -> Node:
    """Of text that our reader has accepted. A file with nothing in it gives a blank at its end."""
    top = Node("list")
    stack, anchors = [top], dict[str, Node]()
    for event in events(text):
        kind, parent = type(event), stack[-1]
        start, end = event.start_mark.index, event.end_mark.index
        if kind is yaml.ScalarEvent:
            node = Node("text", start, end, event.value, event.style or "", event.anchor)
            if node.style in ("|", ">"):
                _trim_block(node, text)
        elif kind is yaml.SequenceStartEvent:
            node = Node("list", start, end, "", "[" if event.flow_style else "", event.anchor)
        elif kind is yaml.MappingStartEvent:
            node = Node("mapping", start, end, "", "{" if event.flow_style else "", event.anchor)
        elif kind is yaml.AliasEvent:
            node = Node("alias", start, end, values=[anchors[event.anchor]])
        else:
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop().end = end if parent.style else parent.values[-1].end
            continue
        if node.anchor:
            anchors[node.anchor] = node
        is_key = parent.kind == "mapping" and len(parent.keys) == len(parent.values)
        (parent.keys if is_key else parent.values).append(node)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(node)
            if len(stack) > limits.DEPTH + 1:
                raise limits.exceeded(limits.DEPTH, "this value", NOWHERE)
    return top.values[0] if top.values else Node("text", len(text), len(text))


def _trim_block(node: Node, text: str) -> None:
    """The parser's span takes in the blank lines after it."""
    node.text = node.text.rstrip("\n")
    spare = "\n" if node.text[-1:].isspace() else "\n "
    node.end = node.start + len(text[node.start : node.end].rstrip(spare))


def past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def after_properties(node: Node, text: str) -> int:
    """Past its anchor and its tag."""
    is_its_keys = node.keys and node.keys[0].start == node.start
    is_empty = node.start == node.end
    return node.start if is_its_keys or is_empty else past(_PROPERTIES, text, node.start)


def content_start(node: Node, text: str) -> int:
    return min(past(SPACE, text, after_properties(node, text)), node.end)
