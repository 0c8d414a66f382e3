"""Finds the columns of a bare table that translate another: `RU Text`, `text_de`, `Name (fr)`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Place, Report
from pnpgen.importers.table.catalogued import Catalogued
from pnpgen.importers.table.columns import Column, names_of
from pnpgen.importers.table.language import DEFAULT
from pnpgen.languages import NAMES
from pnpgen.tables import words

_CODES = {name: code for code in NAMES for name in words.words_of(f"{code} {NAMES[code]}")}
_REGIONS = {"pt": "br pt", "es": "es mx", "en": "us gb", "zh": "cn tw hk", "fr": "fr ca"}
_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u024f]")


class Translated(NamedTuple):
    language: str
    source: Column
    column: Column


def translations_in(
    columns: Sequence[Column], catalogued: Catalogued, report: Report
) -> tuple[str, list[Translated]]:
    """With the source language, if the headers name it, as in `text_en` beside `text_de`."""
    plain = {words.words_of(column.header): column for column in columns if column.named}
    groups: dict[tuple[str, ...], dict[str, Column]] = {}
    for column in filter(_holds_words, columns):
        for language, stem in _readings(column.header):
            groups.setdefault(stem, {}).setdefault(language, column)
    found, source_language = [], ""
    for stem, group in groups.items():
        if stem in plain and plain[stem].values and _holds_words(plain[stem]):
            source = plain[stem]
        elif len(group) > 1:
            filled = [language for language in group if group[language].values] or list(group)
            first = DEFAULT if DEFAULT in filled else filled[0]
            source_language = source_language or first
            source = group.pop(source_language if source_language in filled else first)
        else:
            continue
        found += [Translated(language, source, column) for language, column in group.items()]
    for _, _, column in found:
        if catalogued.has_label(column.label):  # its translations would be lost
            catalogued.say_kept(column.header)
            return "", []
    return source_language, found


def say_found(found: Sequence[Translated], place: Place, report: Report) -> None:
    for language in dict.fromkeys(entry.language for entry in found):
        own = [entry for entry in found if entry.language == language]
        columns = names_of(*(entry.column for entry in own))
        sources = names_of(*(entry.source for entry in own))
        message = f"taken as the translation of {sources} into {language}: {columns}"
        report.note("columns", message, place, f"--lang {language} prints it")


def _readings(header: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A language that the header starts or ends with, and the rest of its words."""
    parts = words.words_of(header)
    if len(parts) > 2 and parts[-1] in _REGIONS.get(parts[-2], "").split():
        yield f"{parts[-2]}_{parts[-1].upper()}", parts[:-2]
    elif len(parts) > 1 and parts[-1] in _CODES:  # just `English` and `German` are flash cards
        yield _CODES[parts[-1]], parts[:-1]
    elif len(parts) > 1 and parts[0] in _CODES:
        yield _CODES[parts[0]], parts[1:]


def _holds_words(column: Column) -> bool:
    """`Cost pt` is not Portuguese. A column that is still empty may be."""
    worded = sum(bool(_WORD.search(value)) for value in column.values)
    return column.named and not column.has_figures and worded >= len(column.values) / 2
