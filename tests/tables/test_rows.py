import csv
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from reading import bare, deck, file, listed, read
from support import card_game, only, run
from workbooks import read_grid, xlsx

HEADER = "Name,Qty,Cost,Text\n"
BODY = "Imp,2,1,Draw a card.\nElf,3,4,Pass.\nOrc,1,2,Roar!\n"
both_ways = pytest.mark.parametrize("load", [bare, listed])

SAME = {
    "a title": "My deck\n\n" + HEADER + BODY,
    "a padded title": "My deck,,,\nVersion 2,,,\n" + HEADER + BODY,
    "export details": "Title,My deck\nAuthor,Me\nVersion,2\n" + HEADER + BODY,
    "group names": "Card,,Rules,\n" + HEADER + BODY,
    "a header in two rows": "Name,Qty,Rules,\n,,Cost,Text\n" + BODY,
    "empty rows": "\n,,,\n" + HEADER + " \n" + BODY.replace("\n", "\n,,,\n"),
    "empty columns": (HEADER + BODY).replace(",", ",,").replace("\n", ",\n"),
    "spaces": (HEADER + BODY).replace(",", " ,\xa0 ").replace("\n", " \n"),
    "letter case": HEADER.upper() + BODY,
    "control codes": HEADER + BODY.replace("Imp", "\x1b[1mImp\x1b[0m\0" + " " * 400),
    "the header again": HEADER + BODY.replace("Orc", HEADER + "Orc"),
    "typed quantities": HEADER
    + BODY.replace("2,1", "2x,1").replace("3,", "3.0,").replace(",1,2", ",１,2"),
}


@both_ways
@pytest.mark.parametrize("case", SAME)
def test_what_changes_nothing(load, case):
    found = load(SAME[case])
    assert (found.column("name"), found.copies) == (["Imp", "Elf", "Orc"], [2, 3, 1])
    assert (found.column("cost"), found.codes) == (["1", "4", "2"], [])


EXTRAS = {
    "units": HEADER + ",,(gold),\n" + BODY,
    "a total": HEADER + BODY + "Total,6,7,\n",
    "a stale total": HEADER + BODY + "Total:,5,,\n",
    "a total in another column": HEADER + BODY + ",6,,Összesen\n",
    "a bare sum": HEADER + BODY + "\n,6,,\n",
    "a total and more": HEADER + BODY + "Grand total,6,,\nSum,6,7,\n",
    "a subtotal": HEADER + BODY.replace("Orc", "Subtotal,5,5,\nOrc"),
    "comments": "# my deck\n" + HEADER + "# beasts\n" + BODY,
    "a line": HEADER + "---,,---,---\n" + BODY,
}


@pytest.mark.parametrize("case", EXTRAS)
def test_only_a_bare_table_leaves_out_rows_that_look_odd(case):
    found = bare(EXTRAS[case])
    assert (found.column("name"), found.copies) == (["Imp", "Elf", "Orc"], [2, 3, 1])
    assert found.codes == []
    found = listed(EXTRAS[case])
    assert found.codes and len(found.items) == 3 + found.codes.count("doubtful-row")
    assert ("row-left-out" in found.codes) == (
        case in ("a total", "a total in another column", "a total and more", "a subtotal")
    )


@pytest.mark.parametrize(
    "rows", ["Wild,\n1,Draw\n2,Skip\n3,Turn\n", "+++,+++\n--,+-+-\n1,Skip\n2,Turn\n"]
)
def test_a_game_keeps_its_odd_cards(rows):
    found = listed("value,effect\n" + rows)
    assert (len(found.items), found.codes) == (4, [])
    tables = {"t.csv": "value,effect\n" + rows}
    found = deck("product: {row: t}", tables, "tables: {t: t.csv}")
    assert (len(found.items), found.codes) == (4, [])


def test_a_word_list_may_hold_its_own_header():
    assert listed("word\nCat\nWord\n").column("word") == ["Cat", "Word"]


def test_a_game_knows_its_header_by_the_fields_that_it_prints():
    table = {"a.csv": "left,right\nHot,Cold\nAttack,Defense\nUp,Down\n"}
    found = read(
        card_game(
            [{"text": "$left $right"}],
            files=table,
            game={"components": {"deck": {"front": "front", "items": "a.csv"}}},
        )
    )
    assert (found.column("left"), found.codes) == (["Hot", "Attack", "Up"], [])
    assert listed(table["a.csv"]).codes == ["row-left-out"]


@pytest.mark.parametrize("case", EXTRAS)
def test_a_game_made_from_a_table_has_the_same_cards(case):
    assert run("new", "made", "--from", file(EXTRAS[case])).exit_code == 0
    found = read("made")
    assert (found.column("name"), found.copies) == (["Imp", "Elf", "Orc"], [2, 3, 1])
    assert found.codes == []


@both_ways
def test_a_title_over_a_narrow_table(load):
    assert load("Title,My deck\n\nName,Count\nImp,2\nElf,3\n").copies == [2, 3]
    assert load("My deck\n\nName\nImp\nElf\n").ids == ["imp", "elf"]


@both_ways
@pytest.mark.parametrize(
    "row",
    ["Total War,5,,", "Total,6,1,Win the game.", "Sum,2,1,Add.", "Name,1,1,Text", "Ghost,1,X,"],
)
def test_cards_that_only_look_like_something_else(load, row):
    assert len(load(HEADER + BODY + row).items) == len(load(HEADER + row + "\n" + BODY).items) == 4


@both_ways
def test_headers_with_numbers_or_gaps_are_still_headers(load):
    assert load("Name,2,3,4\nImp,1,1,2\nElf,0,1,1\n").ids == ["imp", "elf"]
    assert load("ID,Name,,Text\n,Imp,a,Draw\n,Elf,b,Pass\n").ids == ["imp", "elf"]


@pytest.mark.parametrize("header", ["count", "Count", "QTY", "Copies", "Anzahl", "# of cards"])
def test_a_components_quantity_goes_by_many_names(header):
    found = listed(f"Name,{header}\nImp,3\n")
    assert (found.copies, found.codes) == ([3], [])


def test_a_component_does_not_guess_at_its_quantity():
    assert listed("name,count,qty\nImp,2,3\n").copies == [2]
    assert only(listed("name,qty,copies\nImp,2,3\n"), "count-column").severity == "error"
    assert "one copy" in only(listed("name,amount\nLoan,500\n"), "count-column").message
    assert only(listed("Imp,2\nElf,3\n"), "no-header").severity == "error"


def test_reserved_columns_in_any_letter_case():
    found = listed("ID,Extends,Front,Cost\na,,face,1\nb,a,,\n")
    assert (found.ids, found.column("cost"), found.codes) == (["a", "b"], ["1", "1"], [])


def test_columns_without_a_name_of_their_own():
    found = listed("name,text,Text,\nImp,a,b,c\n")
    assert found.items[0].fields == {"name": "Imp", "text": "a", "Text 2": "b", "D": "c"}
    assert found.codes == ["duplicate-column", "unnamed-column"]


def test_accents_are_joined_to_their_letters():
    assert listed("name\nTu\u030bz\n").column("name") == ["Tűz"]


@both_ways
def test_an_empty_file(load):
    assert load(" \n,,\n").codes == ["empty-table"]


def test_the_raw_grid_is_untouched():
    rows = [["Title"], [], [" key ", "a\nb"], ["Total", "2"]]
    for path in (file('Title\n\n key ,"a\nb"\nTotal,2\n'), xlsx(rows)):
        grid = read_grid(Folder(Path()), path.name, Report())
        assert grid == [["Title", ""], *rows[2:]]
        assert [cell.place.cell for cell in grid[0] + grid[1]] == ["A1", "B1", "A3", "B3"]


def test_any_text_is_read_or_explained():
    bits = [*',,,;\t|\n\n\n\r" #$.{}-20xé', "name", "count", "id", "Total", "color", "a.png"]
    chance = random.Random(1)
    for _ in range(80):
        source = "".join(chance.choices(bits, k=chance.randint(1, 30)))
        for found in (bare(source), listed(source)):
            assert found.items or found.codes, source
            assert all(entry.place.file for entry in found.diagnostics), source


_WORDS = st.text('abcé ,;"\n|', min_size=1, max_size=12).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(_WORDS, st.integers(1, 9), _WORDS), min_size=1), st.sampled_from(",;\t|"))
def test_what_a_program_writes_comes_back(rows, separator):
    with Path("deck.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows([("name", "qty", "text"), *rows])
    found = read("deck.csv")
    assert list(zip(found.column("name"), found.copies, found.column("text"), strict=True)) == rows


def test_a_total_under_another_name_is_asked_about():
    Path("t.csv").write_text(HEADER + BODY + "All cards,6,,\n", "utf-8")
    result = run("count", "t.csv")
    assert (result.exit_code, "6 cards: without" in result.stderr) == (1, True)
