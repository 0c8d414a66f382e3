"""A catalogue's entries as values: quick to read again after an edit, and to change just one."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pnpgen.diagnostics import Problem
from pnpgen.files.editing.text_file import Splice, TextFile
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.translate.po_syntax import Token, parse_po

if TYPE_CHECKING:
    import polib

_END_OF_ENTRY = re.compile(r'\nmsgstr.*\n(?:".*\n)*\n(?=#|msgctxt|msgid)')
_IN_A_PART = 32  # entries


class Entry(NamedTuple):
    context: str
    source: str
    plural: str
    texts: tuple[str, ...]  # one for each form
    fuzzy: bool
    previous: str  # the source that a fuzzy translation was made for

    @classmethod
    def of(cls, entry: "polib.POEntry") -> "Entry":
        texts, previous = tuple(forms_of(entry)), entry.previous_msgid or ""
        return cls(*key_of(entry), entry.msgid_plural, texts, entry.fuzzy, previous)


def key_of(entry: "polib.POEntry") -> tuple[str, str]:
    return entry.msgctxt or "", entry.msgid


def forms_of(entry: "polib.POEntry") -> list[str]:
    """A plain entry has one."""
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def entries_in(
    text: str, file: str, memo: Memo = NO_MEMO
) -> tuple[dict[str, str], list[tuple[Entry, int]]]:
    """The header's fields, and each entry that is not obsolete with the line of its msgstr."""
    header: dict[str, str] = {}
    entries, before = [], 0
    for index, (_, part) in enumerate(_parts(text)):
        try:
            fields, found, _ = memo.made((file, index), _read, part)
        except Problem:
            parse_po(text, file)  # which places it in the whole file
            raise
        header = header or fields
        entries += [(entry, before + line) for entry, line in found]
        before += part.count("\n")
    return header, entries


def with_entry(data: bytes, new: Entry, file_name: str = "", memo: Memo = NO_MEMO) -> bytes:
    """Only its changed forms and its mark are rewritten. One that is not there is added."""
    file, splices = TextFile(data), []
    for index, (start, part) in enumerate(_parts(file.text)):
        if new[:2] not in memo.made((file_name, index), _read, part)[2]:
            continue
        for entry, tokens in zip(*parse_po(part), strict=True):
            if key_of(entry) != new[:2]:
                continue
            own = [token.moved(start) for token in tokens]
            if not entry.obsolete:
                old = Entry.of(entry)
                return file.spliced([*_marked(file.text, own, old, new), *_reworded(own, old, new)])
            splices.append(_removal(file.text, own))  # gettext refuses even an obsolete twin
    gap, end = "\n" if file.text.endswith("\n") else "\n\n", len(file.text)
    return file.spliced([*splices, Splice(end, end, gap + _written(new))])


def with_sources(data: bytes, reword: Callable[[str, str], str]) -> bytes:
    """`reword` takes an entry's source, and each text of it. No entry becomes another's twin."""
    file, splices = TextFile(data), []
    po, by_entry = parse_po(file.text)
    taken = set(map(key_of, po))
    for entry, tokens in zip(po, by_entry, strict=True):
        old, spans = Entry.of(entry), {} if entry.obsolete else _spans(tokens)
        if spans and (old.context, reword(old.source, old.source)) not in taken:
            forms = sorted(keyword for keyword in spans if keyword.startswith("msgstr"))
            texts = {"msgid": old.source, "msgid_plural": old.plural}
            for keyword, text in (texts | dict(zip(forms, old.texts, strict=True))).items():
                if (new := reword(old.source, text)) != text:
                    splices.append(Splice(*spans[keyword], f"{keyword} {_quoted(new)}"))
    return file.spliced(splices)


def _parts(text: str) -> Iterator[tuple[int, str]]:
    """Runs of whole entries, each with where it starts. After an edit, all but one are the same."""
    ends = [found.end() for found in _END_OF_ENTRY.finditer(text)][_IN_A_PART::_IN_A_PART]
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        yield start, text[start:end]


def _read(part: str) -> tuple[dict[str, str], list[tuple[Entry, int]], set[tuple[str, str]]]:
    po, _ = parse_po(part)
    entries = [(Entry.of(entry), entry.linenum or 1) for entry in po if not entry.obsolete]
    return po.metadata, entries, set(map(key_of, po))


def _marked(text: str, tokens: list[Token], old: Entry, new: Entry) -> Iterator[Splice]:
    flags = [token for token in tokens if token.text.startswith("#,")]
    if new.fuzzy and not old.fuzzy and flags:
        yield Splice(flags[0].start + 2, flags[0].start + 2, " fuzzy,")
    elif new.fuzzy and not old.fuzzy:
        at = next(token.start for token in tokens if token.text.startswith(("#|", "msg")))
        yield Splice(at, at, "#, fuzzy\n")
    elif old.fuzzy and not new.fuzzy:
        for token in flags:
            rest = ", ".join(flag for flag in token.text[3:].split(", ") if flag != "fuzzy")
            yield Splice(token.start, token.end, f"#, {rest}") if rest else _removal(text, [token])
        yield from (_removal(text, [token]) for token in tokens if token.text.startswith("#|"))


def _spans(tokens: list[Token]) -> dict[str, tuple[int, int]]:
    """Of each keyword with its strings."""
    spans: dict[str, tuple[int, int]] = {}
    for token in (token for token in tokens if not token.text.startswith("#")):
        keyword = token.text.partition('"')[0].strip() or next(reversed(spans))
        spans[keyword] = spans.get(keyword, (token.start, 0))[0], token.end
    return spans


def _reworded(tokens: list[Token], old: Entry, new: Entry) -> Iterator[Splice]:
    spans = _spans(tokens)
    forms = sorted(keyword for keyword in spans if keyword.startswith("msgstr"))
    if (old.plural, len(old.texts)) != (new.plural, len(new.texts)):
        yield Splice(spans["msgid"][1], max(end for _, end in spans.values()), f"\n{_forms(new)}")
        return
    for form, before, after in zip(forms, old.texts, new.texts, strict=True):
        if before != after:
            yield Splice(*spans[form], f"{form} {_quoted(after)}")


def _removal(text: str, tokens: list[Token]) -> Splice:
    """With the end of their line, unless they share it."""
    start, end = tokens[0].start, tokens[-1].end
    return Splice(start, end + (text[start - 1 : start] in "\n" and text.startswith("\n", end)))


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
    import polib

    return f'"{polib.escape(text)}"'
