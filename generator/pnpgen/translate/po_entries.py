"""A catalogue's entries with their spans: quick to read, and to change one without the others."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnpgen.files.editing.text_file import Splice, TextFile

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_STRINGS = rf"\s*{_STRING}(?:\s*{_STRING})*"
_FORM = rf"msgstr(?:\s*\[\s*(\d)\s*\])?({_STRINGS})"
_COMMENTS = r"(?:\s*#.*)*+\s*+"
_ENTRY = re.compile(
    rf"(?P<comments>{_COMMENTS})(?:msgctxt(?P<context>{_STRINGS})\s*)?msgid(?P<source>{_STRINGS})\s*"
    rf"(?:msgid_plural(?P<plural>{_STRINGS})\s*)?(?P<forms>{_FORM}(?:\s*{_FORM})*)"
)
_FLAGS = re.compile(r"^[ \t]*#[,!](.*)\n", re.MULTILINE)
_PREVIOUS = re.compile(r"^[ \t]*#\|(.*)\n", re.MULTILINE)
_OBSOLETE = re.compile(r"(?:^#~.*(?:\n|\Z))+", re.MULTILINE)
_ESCAPES = dict(zip('\\"ntrvbf', '\\"\n\t\r\v\b\f', strict=True))
_ESCAPED = {ord(letter): f"\\{sign}" for sign, letter in _ESCAPES.items()}


class Entry(NamedTuple):
    context: str
    source: str
    plural: str
    texts: tuple[str, ...]  # one for each form
    fuzzy: bool
    previous: str  # the source that a fuzzy translation was made for


def entries_in(text: str) -> list[tuple[Entry, int]] | None:
    """Each with the line of its msgstr, the header too. None if gettext would refuse the text."""
    found, line, counted, end = [], 1, 0, 0
    for match in _matches(text):
        line += text.count("\n", counted, match.start("forms"))
        counted = match.start("forms")
        found.append((_entry(match[0]), line))
        end = match.end()
    return found if re.compile(_COMMENTS).fullmatch(text, end) else None


def with_entry(data: bytes, new: Entry) -> bytes:
    """Only its changed forms and its mark are rewritten. One that is not there is added."""
    file = TextFile(data)
    for match in _matches(file.text):
        if (old := _entry(match[0]))[:2] == new[:2]:
            return file.spliced([*_marked(match, old, new), *_reworded(match, old, new)])
    splices = []
    for block in _OBSOLETE.finditer(file.text):  # gettext refuses a twin, even an obsolete one
        revived = re.sub(r"^#~\|.*|^#~", "", block[0], flags=re.MULTILINE)
        if [entry[:2] for entry, _ in entries_in(revived) or ()] == [new[:2]]:
            own = re.search(r"(?:^#(?!~).*\n)*\Z", file.text[: block.start()], re.MULTILINE)
            splices.append(Splice(own.start() if own else block.start(), block.end()))
    gap, end = "\n" if file.text.endswith("\n") else "\n\n", len(file.text)
    return file.spliced([*splices, Splice(end, end, gap + _written(new))])


def _matches(text: str) -> Iterator[re.Match[str]]:
    end = 0
    while match := _ENTRY.match(text, end):
        yield match
        end = match.end()


@lru_cache(maxsize=50_000)  # after an edit, all but one are as they were
def _entry(written: str) -> Entry:
    match = _ENTRY.match(written)
    assert match
    comments = written[_own_comments(match) : match.end("comments")]
    forms = sorted(re.findall(_FORM, match["forms"]), key=lambda form: form[0])
    previous = re.search(rf"msgid({_STRINGS})", " ".join(_PREVIOUS.findall(comments)))
    return Entry(
        context=_unquoted(match["context"] or ""),
        source=_unquoted(match["source"]),
        plural=_unquoted(match["plural"] or ""),
        texts=tuple(_unquoted(strings) for _, strings in forms),
        fuzzy="fuzzy" in re.split(r"[,\s]+", " ".join(_FLAGS.findall(comments))),
        previous=_unquoted(previous[1]) if previous else "",
    )


def _own_comments(match: re.Match[str]) -> int:
    """Where they start. Those before an obsolete entry are its."""
    start, end = match.span("comments")
    last = match.string.rfind("\n#~", max(0, start - 1), end)
    return start if last < 0 else match.string.index("\n", last + 1)


def _marked(match: re.Match[str], old: Entry, new: Entry) -> Iterator[Splice]:
    if old.fuzzy == new.fuzzy:
        return
    span = match.string, _own_comments(match), match.end("comments")
    flags, previous = list(_FLAGS.finditer(*span)), list(_PREVIOUS.finditer(*span))
    if new.fuzzy and flags:
        yield Splice(flags[0].start(1), flags[0].start(1), " fuzzy,")
    elif new.fuzzy:
        at = previous[0].start() if previous else span[2]
        yield Splice(at, at, "#, fuzzy\n")
    else:
        for line in flags:
            rest = [flag for flag in re.findall(r"[^,\s]+", line[1]) if flag != "fuzzy"]
            yield Splice(*line.span(), f"#, {', '.join(rest)}\n" if rest else "")
        yield from (Splice(*line.span()) for line in previous)


def _reworded(match: re.Match[str], old: Entry, new: Entry) -> Iterator[Splice]:
    if (old.plural, len(old.texts)) != (new.plural, len(new.texts)):
        yield Splice(match.end("source"), match.end(), f"\n{_forms(new)}")
        return
    forms = re.compile(_FORM).finditer(match.string, *match.span("forms"))
    in_order = sorted(forms, key=lambda form: form[1] or "")
    for form, before, after in zip(in_order, old.texts, new.texts, strict=True):
        if before != after:
            yield Splice(*form.span(2), f" {_quoted(after)}")


def _written(entry: Entry) -> str:
    mark = "#, fuzzy\n" if entry.fuzzy else ""
    context = f"msgctxt {_quoted(entry.context)}\n" if entry.context else ""
    return f"{mark}{context}msgid {_quoted(entry.source)}\n{_forms(entry)}\n"


def _forms(entry: Entry) -> str:
    if not entry.plural:
        return f"msgstr {_quoted(entry.texts[0])}"
    forms = (f"msgstr[{form}] {_quoted(text)}" for form, text in enumerate(entry.texts))
    return "\n".join((f"msgid_plural {_quoted(entry.plural)}", *forms))


def _quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPED)}"'


def _unquoted(strings: str) -> str:
    text = "".join(string[1:-1] for string in re.findall(_STRING, strings))
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text)
