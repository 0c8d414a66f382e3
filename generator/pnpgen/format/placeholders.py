"""`$field`, `${field.part}`, `${= expression}`, `${plural field: one; many}` and `$$`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnpgen.files.values import Value, texts_in

_PLACEHOLDER = re.compile(r"\$(?:(\$)|(\w+)|\{([^{}]+)\})")
_CHOICE = re.compile(r"plural\s+\$?([^:]+):(.*)", re.DOTALL)


class Choice(NamedTuple):
    """Words that agree with a number."""

    name: str  # of the number
    forms: list[str]


@lru_cache(maxsize=4096)
def split(template: str) -> Sequence[str]:
    """Literal text and names in turn, with a literal at each end. A lone `$` is literal."""
    parts, start = [""], 0
    for match in _PLACEHOLDER.finditer(template):
        parts[-1] += template[start : match.start()]
        if match[1]:
            parts[-1] += "$"
        else:
            parts += [match[2] or match[3].strip(), ""]
        start = match.end()
    parts[-1] += template[start:]
    return parts


def names(template: str) -> list[str]:
    return [name for name in split(template)[1::2] if not _CHOICE.fullmatch(name)]


def is_lone(template: str) -> bool:
    return split(template)[::2] == ["", ""]


def without(template: str, name: str) -> str:
    return _PLACEHOLDER.sub(lambda found: " " if names(found[0]) == [name] else found[0], template)


def renamed(template: str, rename: Callable[[str], str]) -> str:
    """With another name for each field that it reads, in braces if that needs them."""
    from pnpgen.format import expressions

    def placeholder(found: re.Match[str]) -> str:
        old = found[2] or found[3] or ""
        if old.strip().startswith("="):
            new = expressions.renamed(old, rename)
        else:
            name = choice.name if (choice := _choice(found)) else old.strip()
            new = re.sub(rf"{re.escape(name)}(?=\s*(:|$))", lambda _: rename(name), old, count=1)
        if new == old:
            return found[0]
        return f"${new}" if found[2] and re.fullmatch(r"\w+", new) else f"${{{new}}}"

    return _PLACEHOLDER.sub(placeholder, template)


def choices(template: str) -> list[Choice]:
    return list(filter(None, map(_choice, _PLACEHOLDER.finditer(template))))


def chosen(template: str, pick: Callable[[Choice], str | None]) -> str:
    """With a form in place of each choice, unless `pick` gives none."""

    def form(found: re.Match[str]) -> str:
        picked = pick(choice) if (choice := _choice(found)) else None
        return found[0] if picked is None else picked

    return _PLACEHOLDER.sub(form, template)


def _choice(placeholder: re.Match[str]) -> Choice | None:
    found = _CHOICE.fullmatch((placeholder[3] or "").strip())
    return found and Choice(found[1].strip(), [form.strip() for form in found[2].split(";")])


def occur_in(value: Value) -> bool:
    return "$" in value if isinstance(value, str) else any("$" in text for text in texts_in(value))


def names_in(value: Value) -> list[str]:
    """The fields that its placeholders read."""
    found = (name for text in texts_in(value) if "$" in text for name in names(text))
    return [field for name in found for field in fields_of(name)]


def fields_of(name: str) -> Sequence[str]:
    if not name.startswith("="):
        return [name]
    from pnpgen.format import expressions

    return expressions.fields_of(name)


def fill(template: str, **values: object) -> str:
    """For pnpgen's own phrases. A name without a value stays as it is."""
    return "".join(
        str(values.get(part, f"${part}")) if index % 2 else part
        for index, part in enumerate(split(template))
    )
