"""What a table is asked about, and what it is not."""

import re

import pytest
from PIL import Image

import pnpgen
from reading import bare, file, read
from support import image_bytes, only
from workbooks import xlsx

IMPS = [["Name", "Qty", "Text"], ["Imp", 2, "Bite."], ["Elf", 3, "Sing."]]
ORCS = [["Name", "Qty", "Cost"], ["Orc", 4, 1]]
GEAR = [["Type", "Name", "Quip"], ["item", "Rope", "Long."], ["plan", "Raft", "Wet."]]
STATS = [["Name", "Type", "# Cards", "Total"], ["rope", "Resource", 12, 30]]


def column(header, *values):
    return f"name,{header}\n" + "".join(f"Card {n},{value}\n" for n, value in enumerate(values))


def table(source):
    return file(source) if isinstance(source, str) else xlsx(source)


def totals(path, flags=(), asked=0):
    """Of the choices. Each must give what it says, with at most one more question."""
    found = read(path, flags=flags)
    doubts = [entry for entry in found.diagnostics if entry.code == "unsure"]
    if not doubts:
        return [sum(found.copies)]
    (doubt,) = doubts
    assert asked < 2 and not found.items and "--" not in doubt.message
    said = [int(re.match(r"\d+", choice.label)[0]) for choice in doubt.choices]
    for choice, number in zip(doubt.choices, said, strict=True):
        assert totals(path, (*flags, *choice.flags), asked + 1)[0] == number
    assert sum(read(path, guess=True, flags=flags).copies) == said[0]
    return said


@pytest.mark.parametrize(
    ("source", "choices"),
    [
        ("Name,Amount,Text\nSmall loan,5,Pay it.\nBig loan,20,Pay it.\n", [2, 25]),
        ("Name,Amount,In deck\nGold,5,2\nSilver,3,3\nCopper,10,1\n", [6, 18, 3]),
        ("Name,How often,Power\nGold,4,2\nSilver,3,3\nCopper,2,1\n", [9, 3]),
        ("Dupe,Title\n,A\n10,B\n5,C\n2,D\n", [18, 4]),
        (column("Zork", 3, 1), [2, 4]),
        (column("No.", 3, 1, 3), [3, 7]),
        (column("#", 3, 1, 3), [7, 3]),
        ("name,Qty,Copies\nImp,2,5\n", [2, 5, 1]),
        ("1,Imp,3,Draw a card.\n2,Elf,1,Pass.\n3,Orc,1,Roar.\n", [5, 3]),
        ("Hund,dog\nKatze,cat\nMaus,mouse\n", [2, 3]),
        ("Apple\nPear\nPlum\n", [3, 2]),
        ("left,right\nHot,Cold\nAttack,Defense\nUp,Down\n", [1, 3, 4]),
        ("value,effect\nWild,\n1,Draw\n2,Skip\n3,Turn\n", [3, 4]),
        ("Name,Qty,Text\nBeasts,,\nImp,2,Bite.\nElf,3,Sing.\n", [5, 6]),
        ("Name,Qty,Text\nImp,2,Bite.\nElf,3,Sing.\n,4,\n", [5, 9]),
        ("Name,Qty,Text\nImp,2,Bite.\nElf,3,Sing.\nTotal,5,\nAverage,2,\n", [5, 7]),
        ("4 Imp\n2 Elf\nForest: 3\n", [6, 9]),
        ("Wet\n4 Otter\n\nHot\n2 Fire\n1 Imp\n", [7, 9]),
        ("Name,Amount,Text\nBeasts,,\nImp,2,Bite.\nElf,3,Sing.\n", [5, 6, 2, 3]),
        ("Name,Back icon,Back text\nImp,sun,Day\n", [1, 1]),
        ("Name,Back\n" + "".join(f"Imp {n},{('red', 'blue')[n % 2]}\n" for n in range(6)), [6, 6]),
        ("Name,2p,4 players,Text\nImp,2,4,Bite.\nElf,1,3,Sing.\n", [2, 3, 7]),
        ("Name,Print?,Text\nImp,yes,Bite.\nOrc,no,Roar.\nElf,yes,Sing.\n", [2, 3]),
        ("Name,Text\nImp x4,Bite.\nElf (2x),Sing.\n", [2]),
        ("10 jumping jacks\n5 squats\n", [15, 2]),
        ("Name,Size,Text\nImp,tarot,Bite.\nElf,44x68,Sing.\n", [2, 2, 2]),
        (
            "Name,Cost,Power,Life\n,2,2,2\nCarta,Custo,Poder,Vida\n"
            + "".join(f"Imp {n},{n % 2},{n % 3},{n % 4}\n" for n in range(6)),
            [6, 8],
        ),
        ({"Imps": IMPS, "Kobolde": [IMPS[0], ["Wicht", 2, "Au."], ["Alb", 3, "La."]]}, [10, 5, 5]),
        ({"en": IMPS, "de": [IMPS[0], ["Wicht", 2, "Au."]]}, [7, 5, 2]),
        ({"Cards": IMPS, "Cards old": IMPS[:2]}, [5, 7, 2]),
        ({"Gear": GEAR, "Parts": [["Name", "Amount"], ["tin", 2], ["rope", 1]]}, [2, 5, 3]),
        ({"Imps": IMPS, "Gear": GEAR}, [7, 5, 2]),
    ],
)
def test_it_asks_and_each_choice_gives_what_it_says(source, choices):
    assert totals(table(source)) == choices


def test_counts_in_names_are_not_passed_over():
    assert bare("Name,Text\nImp x4,Bite.\nElf,Sing.\n").codes == ["unsure"]


def test_a_card_in_each_column_is_named_as_the_cause():
    found = bare("Name,Imp,Orc\nCost,1,2\nText,Bite.,Roar.\nQty,1,1\n")
    assert found.codes == ["no-header"] and "each column" in found.diagnostics[0].message


@pytest.mark.parametrize(
    "header",
    [
        *("count", "@count", "Qty.", "Copies in deck", "CardCount", "No. of cards", "Qty (total)"),
        *("Anzahl", "Stückzahl im Stapel", "Quantité", "Nombre de cartes", "Cantidad", "Aantal"),
        *("Darab", "db", "Ilość", "Количество", "Кол-во", "枚数", "Count in starter box"),
    ],
)
def test_headers_that_leave_no_doubt(header):
    found = bare(f"name,{header},Amount,Zork\nImp,2,1,4\nElf,3,4,1\n")
    assert (found.copies, found.codes) == ([2, 3], [])


@pytest.mark.parametrize(
    ("source", "copies"),
    [
        ("id,name,cost\n101,Imp,3\n102,Elf,5\n", [1, 1]),
        (column("#", 1, 2, 3), [1] * 3),
        (column("Number", 17, 4, 23, 9, 11, 30), [1] * 6),
        (column("Number", "01", "01", "02"), [1] * 3),
        (column("Amount", 100, 500), [1, 1]),
        (column("Mix", "3x", "x2"), [3, 2]),
        ("Name,Cost,No\nImp,{G},1\nElf,{R},2\n,{},3\n,{},4\n", [1, 1]),
        ("ID,Name,Qty,Cost\nC1,Imp,1,1\nC2,,1,0\nC3,Elf,2,2\n", [1, 2]),
        ("Name,Art,Done\nImp,,FALSE\nElf,,FALSE\n,art/.png,FALSE\n", [1, 1]),
        ("count,Name\n1,Imp\n#3,Orc\n2,Elf\n", [1, 2]),
        ("Name,Text\nImp,Bite.\n//Orc,Roar.\n#1 Fan,Cheer.\n", [1, 1]),
        ("Colour,Name\n#f00,Imp\nblue,Elf\n", [1, 1]),
        ("No,Name\n#1,Imp\n#2,Elf\n", [1, 1]),
        ("Name,Text\nImp,Bite.\n0,\n", [1, 1]),
        ("Name,Type,,\nImp,Foe,,Share\nElf,Pal,,50%\nOrc,Foe,,\n", [1] * 3),
        ({"Imps": IMPS, "Orcs": ORCS, "Notes": [["Soon", "Later"], ["a", "b"]]}, [2, 3, 4]),
        ({"Stats": STATS, "Gear": GEAR}, [1, 1]),
    ],
)
def test_it_settles_the_rest_in_silence(source, copies):
    found = read(table(source))
    assert (found.copies, found.codes) == (copies, [])


@pytest.mark.parametrize(
    ("flags", "copies"),
    [
        ({"count_column": "copies"}, [5, 1]),
        ({"count_column": "C"}, [5, 1]),
        ({"count_column": "none"}, [1, 1]),
        ({"column": "Copies=count"}, [5, 1]),
        ({"column": "Copies=none"}, [2, 3]),
        ({"column": "Copies=none", "leave_out": "Imp"}, [3]),
    ],
)
def test_flags_settle_and_override(flags, copies):
    found = bare("name,Qty,Copies\nImp,2,5\nElf,3,1\n", **flags)
    assert (found.copies, found.codes) == (copies, [])


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ({"count_column": "Copys"}, "unknown-column"),
        ({"column": "Nmae=title"}, "unknown-column"),
        ({"column": ["name=count", "Qty=count"]}, "count-column"),
        ({"header_row": 9}, "no-header"),
        ({"leave_out": "Orc"}, "unknown-row"),
        ({"sheet": "Orcs"}, "unknown-sheet"),
    ],
)
def test_a_flag_that_does_not_fit_is_an_error(flags, code):
    assert bare("name,Qty\nImp,2\n", **flags).codes == [code]


def test_blank_and_odd_quantities():
    found = bare(column("qty", 2, "", "?", "-", 0, 3))
    assert (found.copies, found.codes) == ([2, 1, 1, 3], ["blank-count"] * 2)
    for value in ("two", "-1", "2.5", "2-3", "1.000"):
        assert only(bare(column("qty", value, 2)), "bad-value").place.cell == "B2"


def test_pictures_outside_its_folder_are_read_only_if_the_user_says_so():
    file(image_bytes(Image.new("RGB", (700, 500), "red")), "assets/owl.png")
    path = file("Name,Art,Text\nOwl,assets/owl.png,Look.\n", "data/cards.csv")
    yes, no = only(read(path), "unsure").choices
    assert read(path, flags=no.flags).codes == ["missing-file"]
    assert read(path, flags=yes.flags).codes == []
    assert pnpgen.load(path, guess=True) and read(path, guess=True).codes == ["unsure"]


def test_one_sheet_has_files_of_its_own():
    book = xlsx({"Imps": IMPS, "Big orcs": ORCS})
    names = [pnpgen.build(book, sheet=sheet).files[0].path.name for sheet in (None, "2", "all")]
    assert names == ["deck-en-a4.pdf", "deck-big-orcs-en-a4.pdf", "deck-all-en-a4.pdf"]
