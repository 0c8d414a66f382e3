"""Which values each element of an SVG is given by CSS."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from pnpgen.pictures.svg.tree import named

Declared = dict[str, list[str]]  # each property's values: the one that wins, then its fallbacks

_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(.+)")
_MOST_STEPS = 5_000_000  # from one element to another, while selectors are matched
_AS_ITS_AUTHOR_SEES_IT = ("all", "screen", "onlyscreen", "(prefers-color-scheme:light)")


def take_styles(root: Element) -> dict[Element, Declared]:
    """Takes the style sheets and `style` attributes out of the tree; `put_style` puts one back."""
    matched, read = _matched(root), cache(_declarations)
    styles: dict[Element, Declared] = {}
    for element in root.iter():
        bodies = filter(None, (*matched.get(element, ()), element.attrib.pop("style", "")))
        declared = styles[element] = {}
        found = (declaration for body in bodies for declaration in read(body))
        for _, name, value in sorted(found, key=lambda declaration: declaration[0]):
            declared.setdefault(name, []).insert(0, value)
    return styles


def put_style(element: Element, values: Mapping[str, str]) -> None:
    if values:
        element.set("style", ";".join(f"{name}:{value}" for name, value in values.items()))


def plain_rules(sheet: str) -> str:
    """Less comments, `@import`, `@font-face` and the like, none of which is drawn."""
    return "".join(rule.serialize() for rule in _rules(sheet))


def _rules(sheet: Any) -> Iterator[Any]:
    import tinycss2

    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            media = "".join(tinycss2.serialize(rule.prelude).lower().split()).split(",")
            holds = rule.lower_at_keyword == "media" and set(media) & set(_AS_ITS_AUTHOR_SEES_IT)
            if holds or rule.lower_at_keyword == "layer":
                yield from _rules(rule.content)


def _matched(root: Element) -> dict[Element, list[str]]:
    """The bodies of the rules for each element, the weakest first."""
    if not (sheets := [sheet for sheet in named(root, "style") if sheet.text]):
        return {}
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for sheet in sheets:
        for rule in _rules(sheet.text):
            with suppress(cssselect2.SelectorError):  # browsers, too, skip such a rule
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, tinycss2.serialize(rule.content))
        sheet.text = ""
    return {
        wrapper.etree_element: [body for *_, pseudo, body in matcher.match(wrapper) if not pseudo]
        for wrapper in _wrapped(root).iter_subtree()
    }


def _wrapped(root: Element) -> Any:
    """For cssselect2, which tries every way to match `g g g g a`, and so may never end."""
    from cssselect2 import ElementWrapper

    steps = itertools.count()

    def counted(relatives: Iterable[Any]) -> Iterator[Any]:
        for relative in relatives:
            if next(steps) > _MOST_STEPS:
                raise ValueError("its style sheet takes too long to apply")
            yield relative

    def chain(wrapper: Any, link: str) -> Iterator[Any]:
        while (wrapper := getattr(wrapper, link)) is not None:
            yield wrapper

    class Counting(ElementWrapper):  # type: ignore[misc]
        ancestors = property(lambda self: counted(chain(self, "parent")))
        previous_siblings = property(lambda self: counted(chain(self, "previous")))

        def iter_children(self) -> Iterator[Any]:
            return counted(super().iter_children())

    return Counting.from_xml_root(root)


def _declarations(body: str) -> list[tuple[bool, str, str]]:
    """Whether each is important, its name and its value."""
    import tinycss2

    return [
        (found.important, name, value)
        for found in tinycss2.parse_blocks_contents(body, skip_comments=True)
        if found.type == "declaration"
        for name, value in _longhand(found.name, tinycss2.serialize(found.value).strip())
    ]


def _longhand(name: str, value: str) -> Iterator[tuple[str, str]]:
    name = name if name.startswith("--") else name.lower()
    if name != "font" or not (parts := _FONT.fullmatch(value)):
        yield name, value.replace("/**/", " ")  # which tinycss2 puts between numbers that touch
        return
    weight = re.search(r"bold\w*|lighter|\d00", parts[1])
    yield "font-weight", weight[0] if weight else "normal"
    yield "font-style", "italic" if re.search("italic|oblique", parts[1]) else "normal"
    yield "font-size", parts[2]
    yield "font-family", parts[3]
