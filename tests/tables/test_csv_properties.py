"""Random edits, held against our reader, Python's `csv` and the bytes around them."""

import csv
import io
import os
import random

import pytest

from pnpgen.diagnostics import NOWHERE, Report
from pnpgen.files.decoding import decode
from pnpgen.tables.csv_edits import append_row, csv_of, delete_row, duplicate_row, set_field
from pnpgen.tables.delimited import read_delimited
from pnpgen.tables.table import make_table
from saves import SAVES, TYPED, changed, name_of, samples

ROUNDS = int(os.environ.get("PNPGEN_ROUNDS", 1))
TEXTS = {name_of(path): decode(path.read_bytes(), NOWHERE, Report()) for path in samples(".csv")}
TEXTS |= {
    "title": 'My deck;;\n\nname;cost;text\nImp;1;"a\nb"\n\nOgre;2\nElf;3;c\n;;\n',
    "declared": 'sep=|\n"name"|"text"\n"Imp"|"a"\n"Ogre"|"b ""c"""\n"Elf"|""\n',
    "padded": 'name, cost, text\nImp, 1, "a, b"\nOgre, 2, c\nElf , 3 , d\n',
    "tabs": "\tname\ttext\t\n\tImp\ta, b\t\n\tOgre\tc\t\n\tElf\td\t\n",
    "lines": "name\nImp\nOgre, the big\nElf\n",
}


def sheet_in(data):
    return read_delimited(decode(data, NOWHERE, Report()), "", Report())


def items_in(data):
    return make_table(sheet_in(data), Report()).records()


def filled(items):
    return [{name: text for name, text in item.items() if text} for item in items]


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_an_edit_does_what_it_says_and_touches_nothing_else(name, save):
    for round_ in range(ROUNDS):
        dice, data = random.Random(f"{name} {round_} {save('a')}"), save(TEXTS[name])
        for action in dice.sample(["set", "set", "column", "copy", "delete", "append"], 6):
            old, items = decode(data, NOWHERE, Report()), items_in(data)
            index, text = dice.randrange(len(items)), dice.choice(TYPED)
            item = items[index]
            header = "Rarity" if action == "column" else dice.choice(list(item))
            cell = item.get(header)
            if action in ("set", "column"):
                data, item[header] = set_field(data, item.place, header, text), text
            elif action == "copy":
                data = duplicate_row(data, item.place)
                items.insert(index, item)
            elif action == "delete":
                data = delete_row(data, items.pop(index).place)
            else:
                items.append({next(iter(item)): "Troll", header: text})
                data = append_row(data, items[-1])
            new = decode(data, NOWHERE, Report())
            assert filled(items_in(data)) == filled(items)
            assert data == save(new)
            start, end, added = changed(old, new)
            if action == "set" and old != new:
                assert old.count("\n", 0, start) + 1 >= cell.place.line
                assert end - start <= len(cell) + cell.count('"') + 3
            elif action == "column":
                rest = iter(new)
                assert all(letter in rest for letter in old)
            else:
                assert not added if action == "delete" else start == end


@pytest.mark.parametrize("name", TEXTS)
def test_a_csv_of_a_table_reads_the_same_in_any_reader(name):
    table = make_table(sheet_in(TEXTS[name].encode()), Report())
    data = csv_of(sheet_in(TEXTS[name].encode()))
    assert items_in(data) == table.records()
    rows = [[*map(str.strip, row)] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    cells = [[*filter(None, row)] for row in rows if any(row)]
    assert cells[-len(table.rows) :] == [[*filter(None, row)] for row in table.rows]
