import random
import zipfile
from datetime import date
from pathlib import Path

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from reading import bare, file, listed, read
from support import only
from workbooks import cell, ods, raw_xlsx, row, table, xlsx, zipped

CARDS = [["name", "count"], ["Imp", 2]]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (2.0, "2"),
        ((2.0, "0.0"), "2.0"),
        ((0.25, "0%"), "25%"),
        ((7, "000"), "007"),
        ("007", "007"),
        ((date(2031, 3, 9), "yyyy-mm-dd"), "2031-03-09"),
        ((date(2031, 3, 9), "mm-dd-yy"), "2031-03-09"),  # "the computer's short date"
        (True, "TRUE"),
        (0, "0"),
        ("one\ntwo", "one\ntwo"),
    ],
)
def test_cells_are_as_excel_shows_them(value, shown):
    found = read(xlsx([["name", "cost", "count"], ["Imp", value, (2.0, "0.00")]]))
    assert (found.column("cost"), found.copies, found.codes) == ([shown], [2], [])


@pytest.mark.parametrize(("key", "value"), [("epoch", CALENDAR_MAC_1904), ("iso_dates", True)])
def test_other_ways_to_store_a_date(key, value):
    rows = [["name", "day"], ["Imp", date(2031, 3, 9)]]
    path = xlsx(rows, change=lambda book: setattr(book, key, value))
    assert read(path).column("day") == ["2031-03-09"]


def test_formulas_give_their_stored_results_and_strings_their_runs():
    strings = "<si><t>name</t></si><si><t>count</t></si><si><t>text</t></si>"
    strings += (
        "<si><r><t>Fire </t></r><r><t>imp</t></r><rPh sb='0' eb='1'><t>reading</t></rPh></si>"
    )
    rows = "<row>" + "".join(f'<c t="s"><v>{n}</v></c>' for n in range(3)) + "</row>"
    rows += '<row><c t="s"><v>3</v></c><c><f>1+2</f><v>3</v></c>'
    rows += '<c t="inlineStr"><is><t>a_x000D_\nb_x005F_x000D_</t></is></c></row>'
    rows += '<row><c t="str"><f>IF(1,"")</f><v></v></c></row>'
    found = read(raw_xlsx(rows, strings))
    assert (found.copies, found.codes) == ([3], [])
    assert found.items[0].fields == {"name": "Fire imp", "text": "a\nb_x000D_"}


def test_a_formula_without_a_result_names_its_sheet_and_cell():
    path = xlsx([*CARDS, ["Elf", "=1+2"], ["Total", "=SUM(B2:B3)"]])
    found = only(
        listed(xlsx([*CARDS, ["Elf", "=1+2"]], "a.xlsx"), "deck.xlsx"), "formula-not-computed"
    )
    assert found.severity == "error" and str(found.place).endswith("deck.xlsx:Cards!B3")
    assert read(path).copies == [2, 1]


def test_a_strict_workbook_and_values_that_openpyxl_refuses():
    run = '<r><rPr><b/><family val="99"/><color rgb="red"/></rPr><t>Imp</t></r>'
    rows = "".join(f'<row><c t="s"><v>{n}</v></c></row>' for n in range(2))
    strict = "http://purl.oclc.org/ooxml/spreadsheetml/main"
    path = raw_xlsx(rows, f"<si><t>name</t></si><si>{run}</si>", namespace=strict)
    assert (read(path).ids, read(path).codes) == (["imp"], [])


def test_merged_cells():
    rows = [["My deck"], ["Type", "Name", "Stats"], [None, None, "Atk", "Def"]]
    rows += [["Beast", "Wolf", 1, 2], [None, "Bear", 3, 4], [], ["Bird", "Owl", 5, 6]]

    def merge(book):
        for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:A6"):
            book.active.merge_cells(cells)

    found = read(xlsx(rows, change=merge))
    assert found.column("type") == ["Beast", "Beast", "Bird"]
    assert (found.column("def"), found.codes) == (["2", "4", "6"], [])


def test_hidden_rows_are_read_and_hidden_columns_are_not_printed():
    def hide(book):
        book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True

    found = read(xlsx([["name", "balance"], ["Imp", 1.5], ["Elf", 2.5]], change=hide))
    assert found.ids == ["imp", "elf"] and only(found, "hidden-rows").place.cell == "A3"
    assert "not printed: 'balance'" in only(found, "columns").message


def test_the_sheet_with_the_cards_is_found():
    sheets = {
        "Old": [*CARDS, ["Elf", 9]],
        "Notes": [["Read me"], ["Soon"]],
        "Empty": [],
        "Cards": CARDS,
    }
    path = xlsx(sheets, change=lambda book: setattr(book["Old"], "sheet_state", "hidden"))
    assert (read(path).copies, read(path).codes) == ([2], [])
    assert read(path, sheet="old").copies == read(path, sheet="1").copies == [2, 9]
    assert only(read(path, sheet="Card"), "unknown-sheet").hint == "did you mean 'Cards'?"


def test_a_component_is_told_which_of_two_likely_sheets_it_reads():
    path = xlsx({"Imps": CARDS, "Elves": [CARDS[0], ["Elf", 5]]})
    assert "`sheet:" in only(listed(path, "deck.xlsx"), "sheet-guessed").hint
    settled = listed(path, "deck.xlsx", "sheet: Elves")
    assert (settled.copies, settled.diagnostics) == ([5], ())


def test_a_text_file_has_no_sheets():
    assert bare("name\nImp", sheet="A").codes == bare("- Imp", "a.yml", sheet="A").codes
    assert bare("name\nImp", sheet="A").codes == ["unknown-sheet"]


def test_ods_cells_are_as_shown():
    hidden = (
        '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    )
    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    text = 'a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'
    tables = table(row("name"), row("Old"), name="Old", attributes='table:style-name="h"')
    tables += table(
        row(cell(times=9), times=3),
        row("type", "name", "count", "odds", "text"),
        row(
            cell("Beast", 'table:number-rows-spanned="2"'),
            f"<table:table-cell>{comment}<text:p>Wolf</text:p></table:table-cell>",
            cell("", 'office:value="2"'),
            cell("25%", 'office:value="0.25"'),
            text,
        ),
        row("<table:covered-table-cell/>", "Bear", cell("3", times=2)),
        row("Bird", "Owl", "1", times=2),
    )
    found = read(ods(tables, hidden))
    assert (found.ids, found.copies) == (["wolf", "bear", "owl", "owl-2"], [2, 3, 1, 1])
    assert found.items[0].fields == {
        "type": "Beast",
        "name": "Wolf",
        "odds": "25%",
        "text": "a  b\nc",
    }
    assert found.column("type")[1] == "Beast" and found.codes == []
    assert str(found.items[1].get("odds").place) == "deck.ods:Cards!D6"


@pytest.mark.parametrize(
    "inside",
    [
        *(
            f"<draw:{shape}><text:p>Redo?</text:p></draw:{shape}><text:p>火</text:p>"
            for shape in ("rect", "caption", "line")
        ),
        "<text:p><text:ruby-base>火</text:ruby-base><text:ruby-text>ひ</text:ruby-text></text:p>",
    ],
)
def test_drawings_and_readings_are_no_part_of_an_ods_cell(inside):
    path = ods(table(row("name"), row(f"<table:table-cell>{inside}</table:table-cell>")))
    assert read(path).column("name") == ["火"]


def test_the_contents_count_and_not_the_suffix():
    assert bare("name,count\nImp,2", "a.XLSX").copies == read(xlsx(CARDS, "b.csv")).copies == [2]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: file(xlsx(CARDS).read_bytes()[:900], "a.xlsx"), "damaged"),
        (lambda: file(OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "a.xlsx"), "password"),
        (lambda: zipped({"META-INF/manifest.xml": "<m:encryption-data/>"}, "a.ods"), "password"),
        (lambda: file(OLD_OFFICE, "a.xls"), "old XLS"),
        (lambda: zipped({"Index/Document.iwa": ""}, "a.numbers"), "not an XLSX or ODS"),
        (lambda: zipped({"[Content_Types].xml": "<Types/>"}, "a.xlsx"), "damaged"),
        (lambda: file("<!DOCTYPE html><title>Sign in</title>", "a.csv"), "web page"),
        (lambda: raw_xlsx("<row>"), "damaged"),
        (lambda: raw_xlsx('<row><c t="s"><v>7</v></c></row>'), "damaged"),
        (lambda: raw_xlsx("", before='<!DOCTYPE a [<!ENTITY b "c">]>'), "entities"),
    ],
)
def test_what_cannot_be_read_says_why(make, words):
    found = only(read(make()), "bad-workbook")
    assert words in found.message and found.hint and found.place.file


def test_damage_anywhere_is_reported_or_harmless():
    chance = random.Random(1)
    path = xlsx([*CARDS, ["Elf", (3, "0.0")]], change=lambda book: book.active.merge_cells("A3:A4"))
    whole = path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}

    def damaged(data):
        at = chance.randrange(len(data))
        return data[:at] + chance.choice([b"", b"9", b"-", b"x", b"\xff"]) + data[at + 1 :]

    for _ in range(60):
        name = chance.choice([name for name in parts if name.startswith("xl/")])
        zipped(parts | {name: damaged(parts[name])}, "a.xlsx")
        Path("b.xlsx").write_bytes(damaged(whole))
        assert all(found.items or found.codes for found in map(read, ("a.xlsx", "b.xlsx")))


def test_empty_attributes_are_as_good_as_none():
    def line(*cells):
        return f'<row r="" hidden="">{"".join(cells)}</row>'

    name, qty, imp = (
        f'<c r="" s="" t="inlineStr"><is><t>{text}</t></is></c>' for text in ("Name", "Qty", "Imp")
    )
    found = read(raw_xlsx(line(name, qty) + line(imp, '<c s="" t=""><v>2.0</v></c>')))
    assert (found.ids, found.copies, found.codes) == (["imp"], [2], [])


def test_hidden_text_and_dates_in_other_languages():
    rows = [["Name", "Text", "Day"], ["Imp", ("Secret", ";;;"), (47916, "[$-407]mmmm")]]
    rows += [["Elf", (True, ";;;"), (47916, "[$-41F]mmmm")], ["Orc", "Roar", (47916, "[$-41F]mm")]]
    found = listed(xlsx(rows), "deck.xlsx")
    assert (found.column("text"), found.column("day")) == (
        ["", "", "Roar"],
        ["März", "March", "03"],
    )
    assert (found.codes, only(found, "date-language").place.cell) == (["date-language"], "C3")
