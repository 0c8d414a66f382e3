import pytest

from reading import bare, listed
from support import only


@pytest.mark.parametrize("read", [bare, listed])
@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("name,text\nImp,Draw; discard; pass", "Draw; discard; pass"),
        ("name;text\nImp;Draw, discard, pass", "Draw, discard, pass"),
        ("name\ttext\nImp\tDraw, discard; pass", "Draw, discard; pass"),
        ("name|text\nImp|Draw, pass", "Draw, pass"),
        ("| name | text |\n| --- | :--- |\n| Imp | Draw, pass |", "Draw, pass"),
        ("sep=:\nname:text\nImp:Draw, pass", "Draw, pass"),
        ('name, text\nImp, "Draw, pass" ', "Draw, pass"),
        ('name,text\rImp,"Draw\r\rpass"\r', "Draw\n\npass"),
        ('name,text\nImp,"Say ""boo"", pass"', 'Say "boo", pass'),
        ('name,text\nImp,"Say \\"boo\\", pass"', 'Say "boo", pass'),
        ('name,text\nImp,"Boo" he says', '"Boo" he says'),
        ('name,text\nImp,Move 6" on', 'Move 6" on'),
        ("Cards; first draft; 2031\nname,text\nImp,Draw", "Draw"),
    ],
)
def test_separators_and_quotes(read, source, text):
    found = read(source)
    assert (found.column("name"), found.column("text"), found.codes) == (["Imp"], [text], [])


def test_decimal_commas_do_not_pass_for_separators():
    found = bare("Tier;Gewicht;Länge\nWolf;1,5;2,5\nBär;2,5;3,5\n")
    assert found.column("Gewicht") == ["1,5", "2,5"]


def test_rows_may_leave_out_their_last_cells():
    found = bare("name,count,text,flavor\nImp,2\nElf,3\nOrc,4,Roar\n")
    assert (found.copies, found.codes) == ([2, 3, 4], [])


@pytest.mark.parametrize("header", ["text\n", ""])
def test_sentences_with_commas_are_one_column(header):
    lines = ["Draw a card, then pass.", "Wait, look, and run.", "Sit, if you can."]
    found = bare(header + "\n".join(lines), "deck.txt")
    assert found.column("text" if header else "A") == lines


def test_an_unclosed_quote_swallows_no_rows():
    found = bare('name,text\nImp,"Draw\nElf,Pass\nOrc,"Roar"\n')
    assert found.column("text") == ['"Draw', "Pass", "Roar"]
    assert only(found, "stray-quote").place.cell == "B2"


def test_a_row_that_was_read_before_warns_again():
    for _ in range(2):
        assert only(bare('name,text\nImp,"Hide\nElf,Pass\n'), "stray-quote").place.cell == "B2"


def test_an_unquoted_comma_stops_a_game_and_is_mended_in_a_bare_table():
    source = "name,text,count\nImp,Draw a card, then pass,2\nElf,Pass,3\n"
    assert only(listed(source), "extra-cells").severity == "error"
    found = bare(source)
    assert (found.column("text")[0], found.copies) == ("Draw a card, then pass", [2, 3])
    assert found.codes == ["extra-cells"]


def test_places_count_lines_as_an_editor_does_and_cells_as_a_spreadsheet_does():
    place = only(listed('text,count\n\n"a\nb",1\n"c\nd",x\n'), "bad-value").place
    assert (place.line, place.column, place.cell) == (6, 4, "B4")
