"""Moves translations between plain entries and plural ones, as texts gain or lose forms."""

from collections.abc import Mapping
from copy import copy

import polib

from pnpgen.translate.catalogue import Key
from pnpgen.translate.entry_edits import has_text, set_mark
from pnpgen.translate.plural_rules import Rule, rule_of, usual_rule
from pnpgen.translate.po_entries import forms_of, key_of


def rule_in(po: polib.POFile, language: str) -> Rule:
    """A faulty one stays in the file, and is an error where it is used."""
    try:
        return rule_of(po.metadata.get("Plural-Forms", ""), language)
    except ValueError:
        return usual_rule(language)


def joined(
    entry: polib.POEntry, work: Mapping[Key, polib.POEntry], rule: Rule
) -> polib.POEntry | None:
    """The plural entry that plain ones for its two sources make. A guess needs work."""
    found = [work.get((entry.msgctxt or "", msgid)) for msgid in (entry.msgid, entry.msgid_plural)]
    if found[0] is not None and found[0].msgid_plural and has_text(found[0]):
        return None
    plain = [earlier for earlier in found if earlier is not None and earlier.msgstr]
    if not plain:
        return None
    one, many, whole = plain[0], plain[-1], copy(plain[-1])
    # Russian's first form is also that for 21, which a text that spells "one" cannot be.
    spells_it = entry.msgid.count("$") < entry.msgid_plural.count("$")
    first = rule.form(1) if len(rule.numbers(rule.form(1))) <= 2 or not spells_it else None
    texts = [(one if i == first and rule.forms > 1 else many).msgstr for i in range(rule.forms)]
    whole.msgid, whole.msgid_plural, whole.msgstr = entry.msgid, entry.msgid_plural, ""
    whole.msgstr_plural = dict(enumerate(texts))
    whole.tcomment = "\n".join(dict.fromkeys(filter(None, (e.tcomment for e in plain))))
    if one.msgstr not in texts:
        whole.tcomment = f"{whole.tcomment}\nFor 1, it was: {one.msgstr}".strip()
    is_fuzzy = len(plain) < rule.forms or any(earlier.fuzzy for earlier in plain)
    set_mark(whole, fuzzy=is_fuzzy)
    return whole


def carried(earlier: polib.POEntry, entry: polib.POEntry, rule: Rule) -> tuple[list[str], str]:
    """Its texts in as many forms as `entry` has, and a comment that keeps those left over."""
    texts = forms_of(earlier)
    if entry.msgid_plural:
        padding = texts if not earlier.msgid_plural else [""]
        return texts + padding * (rule.forms - len(texts)), ""
    is_many = key_of(entry)[1] == earlier.msgid_plural
    kept = texts[-1] if is_many else texts[min(rule.form(1), len(texts) - 1)]
    others = [text for text in dict.fromkeys(texts) if text and text != kept]
    return [kept], f"Its other forms were: {' / '.join(others)}" if others else ""
