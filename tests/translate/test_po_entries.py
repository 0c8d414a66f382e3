"""One entry is changed, in a catalogue of any spelling, and nothing else is."""

import random

import pytest

from pnpgen.diagnostics import Problem
from pnpgen.translate.po_entries import Entry, entries_in, with_entry

HEAD = '# Title\nmsgid ""\nmsgstr ""\n"Language: hu\\n"\n\n'
SPELLINGS = [
    'msgid "W@"\nmsgstr "t@"\n\n',
    '# note\n#. On deck\n#: a.csv:3\n#, fuzzy, no-wrap\n#| msgid "V"\n'
    'msgid "W@"\nmsgstr ""\n"t"\n"@"\n\n',
    '#,fuzzy\n\nmsgctxt "c"\n\nmsgid ""\n"W@"\nmsgstr"t\\"@\\n"\n',
    'msgctxt"a#b" msgid "W" "@" msgstr "t"   ',
    'msgid "W@"\nmsgid_plural "Ws"\nmsgstr[0] "a"\nmsgstr[1] ""\n"b"\n\n',
    '# gone\n#~ msgid "W@"\n#~ msgstr "t"\n\n',
]


def catalogue(seed):
    pick = random.Random(seed).choice
    return [pick(SPELLINGS).replace("@", str(number)) for number in range(150)]


def read(text):
    return [entry for entry, _ in entries_in(text, "hu.po")[1]]


@pytest.mark.parametrize("seed", range(4))
def test_an_edit_changes_only_its_entry(seed):
    written = catalogue(seed)
    text, chance = HEAD + "".join(written), random.Random(seed)
    entries = read(text)
    assert len(entries) == sum("#~" not in one for one in written)
    for old in chance.sample(entries, 30):
        texts = tuple(chance.choice(["", 'ú"j\\\n\t\u2028', was]) for was in old.texts)
        new = old._replace(texts=texts, fuzzy=chance.random() < 0.5)
        new = new if new.fuzzy else new._replace(previous="")
        edited, number = with_entry(text.encode(), new).decode(), int(old.source[1:])
        assert read(edited) == [new if entry is old else entry for entry in entries]
        assert edited.startswith(HEAD + "".join(written[:number]))
        assert edited.endswith("".join(written[number + 1 :]))


def test_an_obsolete_twin_makes_way():
    text = HEAD + SPELLINGS[5] + SPELLINGS[0].replace("W", "X")
    edited = with_entry(text.encode(), Entry("", "W@", "", ("new",), False, "")).decode()
    assert "gone" not in edited and "#~" not in edited
    assert [entry.texts for entry in read(edited)] == [("t@",), ("new",)]


def test_lines_are_those_of_the_whole_file():
    text = HEAD + "".join(SPELLINGS[0].replace("@", str(number)) for number in range(100))
    header, entries = entries_in(text, "hu.po")
    assert (header, entries[-1][1]) == ({"Language": "hu"}, text.count("\n") - 1)
    with pytest.raises(Problem) as raised:
        entries_in(text + "oops", "hu.po")
    assert raised.value.diagnostic.place[:2] == ("hu.po", text.count("\n") + 1)
