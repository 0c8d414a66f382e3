"""Brings a catalogue up to date with the game's messages, and keeps all the work in it."""

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import UTC, datetime
from pathlib import PurePath

import polib

from pnpgen.content.model import Game
from pnpgen.diagnostics import listed
from pnpgen.translate.catalogue import Key
from pnpgen.translate.entry_edits import has_text, has_work, set_forms, set_mark
from pnpgen.translate.matching import pairs as closest_pairs
from pnpgen.translate.messages import Message, Use, Vocabulary, kept_tokens
from pnpgen.translate.phrases import CONTEXT
from pnpgen.translate.plural_entries import carried, joined, rule_in
from pnpgen.translate.plural_rules import Rule, has_usual_rule, is_given
from pnpgen.translate.po_entries import key_of

_MOST_PLACES = 6
_MOST_AT_A_PLACE = 6
_MOST_ROLES = 3
_PARTS = {"rulebook": "In the rulebook", CONTEXT: "pnpgen's own words, on sheets and in rulebooks"}
Entries = list[polib.POEntry]
Pair = tuple[polib.POEntry, polib.POEntry]  # a new entry, and the one that it was edited from


def updated(
    old: polib.POFile, messages: Sequence[Message], game: Game, language: str
) -> polib.POFile:
    """In the order of printing, with what is no longer printed last, as obsolete entries."""
    work = {key_of(entry): entry for entry in sorted(old, key=lambda entry: not entry.obsolete)}
    rule = rule_in(old, language)
    entries = [_entry(message, game, rule, language) for message in messages]
    for entry in entries:
        if entry.msgid_plural and (whole := joined(entry, work, rule)):
            work[key_of(entry)] = whole
    new = [entry for entry in entries if key_of(entry) not in work]
    in_use = [work.pop(key_of(entry)) for entry in entries if key_of(entry) in work]
    by_key = {key_of(entry): entry for entry in entries}
    for earlier in in_use:
        _carry(earlier, by_key[key_of(earlier)], rule)
    gone = [entry for entry in work.values() if has_text(entry) and not entry.obsolete]
    for entry, earlier in _edits(new, gone, list(filter(has_text, in_use))):
        _carry(earlier, entry, rule)
        if not game.bare:
            work.pop(key_of(earlier), None)

    po = polib.POFile(wrapwidth=0)
    po.header = old.header or f"{' '.join(game.title.split())}, translated into {language}."
    po.metadata = _metadata(game, language) | old.metadata
    po.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    if not is_given(po.metadata.get("Plural-Forms", "")):
        po.metadata["Plural-Forms"] = rule.header
    po.extend(entries)
    for entry in work.values():
        if has_work(entry):
            # Bare tables share their folder's catalogue, so it may be another one's entry.
            entry.obsolete = entry.obsolete or not game.bare
            po.append(entry)
    return po


def _metadata(game: Game, language: str) -> dict[str, str]:
    return {
        "Project-Id-Version": game.name,
        "PO-Revision-Date": f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }


def _entry(message: Message, game: Game, rule: Rule, language: str) -> polib.POEntry:
    places = [place for place in message.places if place.file][:_MOST_PLACES]
    files = [PurePath(os.path.relpath(place.file, game.folder.path)) for place in places]
    occurrences = [
        ("%20".join(file.as_posix().split()), str(place.line or ""))
        for file, place in zip(files, places, strict=True)
    ]
    notes = _notes(message, game)
    if message.plural:
        notes.append(f"Forms: {rule.in_words}.")
    if message.plural and not has_usual_rule(language):
        notes.append(
            "pnpgen does not know this language's forms: check Plural-Forms in the header."
        )
    return polib.POEntry(
        msgid=str(message.source),
        msgid_plural=str(message.plural),
        msgstr_plural=dict.fromkeys(range(rule.forms if message.plural else 0), ""),
        msgctxt=message.context or None,
        comment="\n".join(" ".join(note.split()) for note in notes),
        occurrences=list(dict.fromkeys(occurrences)),
    )


def _notes(message: Message, game: Game) -> list[str]:
    """Where it is printed, in how much room, and what must be kept."""
    by_part: dict[str, list[Use]] = defaultdict(list)
    for use in message.uses:
        by_part[use.part].append(use)
    notes = []
    for part, uses in by_part.items():
        items = listed(dict.fromkeys(use.item for use in uses if use.item), 4)
        has_several = part in game.components and len(game.components[part].items) > 1
        note = f"On {part}: {items}" if has_several else _PARTS.get(part, f"On {part}")
        if boxed := [use for use in uses if use.room]:
            note += f". Room: {min(boxed, key=lambda use: use.letters).room_in_words}"
        notes.append(f"{note}.")
    notes += (f"{role}." for role in list(message.roles)[:_MOST_ROLES])
    if kept := kept_tokens(message.plural or message.source, message.template, Vocabulary.of(game)):
        notes.append(f"Keep as they are: {' '.join(kept)}")
    return notes


def _carry(earlier: polib.POEntry, entry: polib.POEntry, rule: Rule) -> None:
    """A translation that was made for another source is fuzzy, and names that source."""
    texts, remark = carried(earlier, entry, rule)
    set_forms(entry, texts)
    entry.tcomment, entry.flags = "\n".join(filter(None, (earlier.tcomment, remark))), earlier.flags
    has_other_plural = entry.msgid_plural not in ("", earlier.msgid_plural) and any(texts)
    is_edited = key_of(earlier) != key_of(entry) or has_other_plural
    before = earlier.previous_msgctxt, earlier.previous_msgid, earlier.previous_msgid_plural
    if is_edited and [text or "" for text in before] == [*key_of(entry), entry.msgid_plural]:
        set_mark(entry, fuzzy=False)  # the edit was undone
        return
    if earlier.fuzzy and earlier.previous_msgid:
        entry.previous_msgctxt, entry.previous_msgid, entry.previous_msgid_plural = before
    elif is_edited:
        entry.previous_msgctxt, entry.previous_msgid = earlier.msgctxt, earlier.msgid
        entry.previous_msgid_plural = earlier.msgid_plural or None
    set_mark(entry, fuzzy=earlier.fuzzy or is_edited)


def _edits(new: Entries, gone: Entries, in_use: Entries) -> list[Pair]:
    """Pairs new entries with those that they were edited from, by the surest sign first."""
    found: dict[Key, Pair] = {}

    def unpaired() -> tuple[Entries, Entries]:
        taken = {key_of(earlier) for _, earlier in found.values()}
        return (
            [entry for entry in new if key_of(entry) not in found],
            [entry for entry in gone if key_of(entry) not in taken],
        )

    def pair(pairs: list[Pair]) -> None:
        found.update((key_of(entry), (entry, earlier)) for entry, earlier in pairs)

    pair(_sharing(new, [*gone, *in_use], lambda entry: entry.msgid))
    pair(_similar(*unpaired()))
    pair(_sharing(*unpaired(), lambda entry: (*_where_printed(entry), *entry.occurrences)))
    pair(_sharing(*unpaired(), _where_printed))
    by_place: dict[tuple[str, str], Entries] = defaultdict(list)
    for entry in in_use:
        for place in entry.occurrences:
            by_place[place].append(entry)
    for entry in unpaired()[0]:  # one of several pieces with that text was edited
        beside = [e for place in entry.occurrences for e in by_place[place][:_MOST_AT_A_PLACE]]
        pair(_similar([entry], beside))
    return list(found.values())


def _where_printed(entry: polib.POEntry) -> tuple[str, ...]:
    """The pieces and the boxes that its notes name."""
    return tuple(note for note in entry.comment.split("\n") if note.startswith("On "))


def _sharing(new: Entries, old: Entries, sign: Callable[[polib.POEntry], Hashable]) -> list[Pair]:
    """Those that have a sign in common with exactly one old entry."""
    by_sign: dict[Hashable, Entries] = defaultdict(list)
    for entry in old:
        by_sign[sign(entry)].append(entry)
    matches = ((entry, by_sign.get(sign(entry), [])) for entry in new if sign(entry))
    return [(entry, alike[0]) for entry, alike in matches if len(alike) == 1]


def _similar(new: Entries, old: Entries) -> list[Pair]:
    """The closest pairs first, and each entry once."""
    chosen = closest_pairs([entry.msgid for entry in new], [entry.msgid for entry in old])
    return [(new[index], old[other]) for index, other in chosen.items()]
