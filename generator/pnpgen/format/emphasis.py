"""A rich cell's runs -> the markup that prints them."""

from collections.abc import Collection, Iterator
from itertools import groupby

from pnpgen.files.rich_text import Rich, Run, letters_of
from pnpgen.files.values import Text
from pnpgen.format.markup import SPARE_NAMES, TAG, is_tag


def marked_up(text: Text, own: Collection[str]) -> Text:
    """`own` holds the game's icons and styles."""
    if not isinstance(text, Rich):
        return text
    parts = []
    for words, tags in _around_typed_tags(text, own):
        names = [SPARE_NAMES.get(tag, tag) if tag in own else tag for tag in sorted(tags)]
        parts += [*(f"<{n}>" for n in names), words, *(f"</{n}>" for n in reversed(names))]
    return Text("".join(parts), text.place)


def needs_its_tags(text: Rich, translation: str) -> bool:
    """Whether a translation of the bare letters says something else, as 102 does for 10²."""
    telling = (
        tag
        for words, tags in text.runs
        for tag in tags
        if tag == "s" or (tag in ("sup", "sub") and any(map(str.isdigit, words)))
    )
    return any(f"{tag}>" not in translation.lower() for tag in telling)


def _around_typed_tags(text: Rich, own: Collection[str]) -> Iterator[Run]:
    """A run that ends inside `<fire>` must not tear it."""
    letters, looks = letters_of(text), [run.tags for run in text.runs for _ in run.text]
    for tag in TAG.finditer(letters):
        if is_tag(tag[2], own):
            looks[tag.start() : tag.end()] = [looks[tag.start()]] * len(tag[0])
    for tags, group in groupby(zip(letters, looks, strict=True), lambda pair: pair[1]):
        yield Run("".join(letter for letter, _ in group), tags)
