"""Layouts, checks and a language's changes as they are written, with nothing filled in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnpgen.diagnostics import Place
from pnpgen.files.values import BLANK, Text, Value
from pnpgen.format.conditions import Test


class Attributes(NamedTuple):
    """The keys of an element or a style."""

    values: Mapping[str, Any]  # read already
    templates: Mapping[str, Value]  # read once the item, or a style's kind of element, is known


@dataclass(frozen=True, eq=False)
class Node:
    """An element of a layout, as written."""

    kind: str
    attributes: Attributes
    children: tuple["Node", ...]
    place: Place
    written: Mapping[str, Value] = field(default_factory=dict)


def walk(nodes: tuple[Node, ...]) -> Iterator[Node]:
    for node in nodes:
        yield node
        if node.children:
            yield from walk(node.children)


class Check(NamedTuple):
    name: str
    of: tuple[Text, ...]
    where: Mapping[str, Test]
    per: tuple[Text, ...]
    rules: Mapping[str, Any]  # what must hold, by key
    source: str
    note: str
    place: Place
    variant: Text = BLANK  # blank for the whole game


class Overrides(NamedTuple):
    """What a language changes besides the words."""

    font: Text = BLANK
    fonts: Mapping[str, Text] = {}
    styles: Mapping[str, Attributes] = {}
    pictures: Mapping[str, Text] = {}
    keywords: Mapping[str, Text] = {}
    fields: Mapping[str, tuple[Text, ...]] = {}  # the columns that may hold each one's translation
