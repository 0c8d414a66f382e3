"""What each column is taken for, and what is then on the card."""

import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from pnpgen.commands.reading import read_game
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.format.reading import COLUMN_ROLES, Deck
from pnpgen.importers.load import bare_game
from pnpgen.importers.table.source import preview, tab_for
from reading import bare, file
from support import build, image_bytes, near, only
from workbooks import xlsx

RED = image_bytes(Image.new("RGB", (700, 500), "red"))


def printed(source, **options):
    return build(file(source), **options).sheets.text()


def made(source, key):
    return [item.made[f"~{key}"] for item in bare(source).items]


@pytest.mark.parametrize(
    ("source", "roles"),
    [
        ("Artist name,Card name\nAda,Imp\n", "small-print title"),
        ("Típus,Név,Ár\nLény,Manó,1\n", "type title cost"),
        ("Side,Hero,HP\nGood,Ada,1\nBad,Cy,3\n", "type title stat"),
        ("Creature,Realm,Blurb\nImp,Hell,It bites hard.\nElf,Wood,It sings.\n", "title type text"),
        ("Status,Effect,Count\nStunned,Miss a turn.,2\n", "title text count"),
        ("type,text\nDare,Sing a song.\n", "type text"),
        ("name,look,Quote\nImp,imp.png,Hi\n", "title picture flavour"),
        ("name,tone,@template\nImp,#ff0000,{{ card }}\n", "title colour none"),
        ("Frage,Antwort\nWer?,Jupiter\n", "text back"),
        ("Name,Text,Text (de)\nImp,Bite.,Beiße.\n", "title text translation"),
    ],
)
def test_roles(source, roles):
    (tab,) = read_game(file(source)).reading.tabs
    assert [column.role for column in tab.columns] == roles.split()


def test_every_filled_cell_is_on_its_card_and_no_label_without_one():
    source = "ID,Name,Qty,Type,Cost,Wood,Gold,Text,Bonus rule,Flavor,Notes\n"
    source += (
        "C1,Imp,1,Beast,0,0,,Pay $5 & draw.,You may sing.,So small.,\nC2,Elf,1,,,,7,,,,Check\n"
    )
    text = printed(source)
    assert "Imp 0 BEAST Pay $5 & draw. Bonus rule: You may sing. So small. 0 Wood ID: C1" in text
    assert "Elf 7 Gold ID: C2 · Notes: Check" in text and "Qty" not in text
    assert [text.count(label) for label in ("Wood", "Gold", "Bonus")] == [1] * 3


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            ",,Gives,,Needs,\nName,Qty,Wood,Ore,Wood,Ore\nMill,1,X,,X,X\nPit,1,,X,,\n",
            "Gives: Wood Needs: Wood, Ore",
        ),
        ("Name,Flies,Swims\nBat,✓,✗\nRat,✗,✓\n", "Bat Flies Rat Swims"),
        ("Name,line2,line1\nImp,card.,Draw a\n", "Imp Draw a card."),
        ("Name,Text\nImp,Bite.\\nRun.\nElf,Open C:\\new\\a\n", "Bite. Run. Elf Open C:\\new\\a"),
        ("Name,Text\nImp,Bite, and run.\n", "Bite, and run."),
    ],
)
def test_cells_that_would_make_poor_reading(source, words):
    assert words in printed(source, may=["extra-cells"])


def test_a_new_row_changes_no_other_card():
    rows = [
        "Creature,Realm,Blurb",
        "Imp,Hell,It bites.",
        "Elf,Wood,It sings.",
        "Ent,Wood,It grows.",
    ]
    before = made("\n".join(rows), "dark")
    after = made("\n".join([*rows, "Eel,Sea,It swims.", "Tar,Navy,It sails.", "X,,It is."]), "dark")
    assert after[:3] == before and before[1] == before[2] and len(set(after)) == 5
    assert after[4] == "#000080"


def test_an_icon_comes_from_its_column_or_else_the_title_or_the_type():
    source = "Name,Type,Icon\nA,,wolf\nB,,🐙\nC,,lorc/stone-axe\n"
    source += "Frost Wolf,,\nZork,Fire,\nZork,,\nD,,cannon\n"
    icons = [icon.removeprefix("icon:") for icon in made(source, "icon")]
    assert icons == ["wolf", "🐙", "axe", "wolf", "fire", "rosette", "cannon-shot"]
    assert "Icon:" not in printed(source)


@pytest.mark.parametrize(
    "name", ["images/Tűz imp.png", "images\\Tűz imp.png", "tűz imp.PNG", "tűz-imp"]
)
def test_pictures_are_found_beside_the_table(name):
    file(RED, unicodedata.normalize("NFD", "images/Tűz imp.png"))
    card = build(file(f"name,art,text\nImp,{name},Draw.\n")).picture()
    assert near(card, (255, 0, 0)).mean() > 0.15


def test_the_picture_that_fits_a_cell_best_is_taken_and_a_tie_is_told():
    names = ["art/red/imp.png", "art/blue/imp.png", "art/elf+.png", "art/elf.png", "art/elf.svg"]
    for name in names:
        file(RED, name)
    found = bare("name,art\nA,red/imp\nB,Blue/imp.png\nC,elf+\nD,elf\n")
    assert (found.column("art"), found.codes) == (names[:4], [])
    assert "not as art/red/imp.png" in only(bare("name,art\nA,imp\n"), "pictures-elsewhere").message


def test_a_picture_that_is_still_to_come_stops_nothing_and_none_is_fetched():
    assert build(file("name,image\nImp,lost.png\n"), ["missing-file"]).faces()
    assert bare("name,image\nImp,https://a.invalid/imp.png\n").codes == ["picture-online"]


def test_white_art_shows():
    file('<svg viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="#fff"/></svg>', "a.svg")
    card = build(file("name,art,text\nMoon,a.svg,Go.\n")).picture()
    middle, beside = card[30 * 6, 31 * 6], card[30 * 6, 8 * 6]
    assert middle.min() > 250 and beside.max() < 200


@pytest.mark.parametrize("header", ["Front,Back", "Frage,Antwort"])
def test_text_on_the_back(header):
    sheets = build(file(f"{header}\nWho?,Jupiter\n")).sheets
    assert "Jupiter" in sheets.text(1) and "Jupiter" not in sheets.text(0)


def test_a_made_back_has_its_decks_name_and_tells_nothing():
    rows = [["Name", "Qty", "Type"], ["Imp", 1, "Foe"], ["Elf", 1, "Pal"]]
    built = build(xlsx({"Big $5 Imps": rows, "Orcs": [rows[0], ["Orc", 1, "Foe"]]}), back="auto")
    assert built.sheets.text(1).count("Big $5 Imps") == 2
    assert len({face["hash"] for face in built.faces("back")}) == 2


@pytest.mark.parametrize(
    "header", ["front", "Back", "extends", "id", "each", "dark", "a.b", "$x", "{y}", 'q"\\:', "<<"]
)
def test_any_header_is_a_column_like_the_others(header):
    cell = header.replace('"', '""')
    text = printed(f'name,"{cell}"\nImp,Wet\nElf,Wet\nOrc,Dry\nRat,Dry\n').lower()
    assert text.count("wet") == text.count("dry") == 2


def test_a_fault_in_a_label_is_at_its_header():
    built = build(file("Name,Qty,\ue123\nImp,1,4\n"), ["missing-glyph"])
    assert only(built.result, "missing-glyph").place.cell == "C1"


def test_any_reading_gives_cards_or_a_problem():
    from pnpgen.commands.check import check_game
    from pnpgen.progress import silently

    file(RED, "a.png")
    reading = read_game(file("Name,Qty,Art,Note\nImp,2,a.png,\nElf,1,,x\n")).reading
    (tab,) = reading.tabs
    tabs = [
        replace(
            tab,
            columns=tuple(
                replace(c, role=role) if at in (n, -1) else c for n, c in enumerate(tab.columns)
            ),
        )
        for role in COLUMN_ROLES
        for at in range(-1, 4)
    ]
    readings = [replace(reading, tabs=(one,)) for one in tabs]
    readings += [replace(reading, tabs=(tab, tab), decks=(Deck("cards", (70, 50), back="auto"),))]
    readings += [replace(reading, tabs=(), decks=()), replace(reading, decks=())]
    for one in readings:
        try:
            game = bare_game(one, Text("Test"), Folder(Path()), report := Report())
        except Problem as problem:
            assert problem.diagnostic.hint
        else:
            check_game(game, game.language, report, silently)
            assert {found.code for found in report if found.severity == "error"} <= {"bad-value"}
            assert len(game.components["cards"].items) == 2 * len(one.tabs)


def test_the_page_sees_every_sheet_as_it_lies():
    rows = [
        ["My deck"],
        [],
        [None, "Name", None, "Qty"],
        *([None, f"Imp {n}", None, 2] for n in range(40)),
    ]
    book, folder = xlsx({"Cards": rows, "Notes": [["Soon"]]}), Folder(Path())
    shown = preview(read_game(book).reading, folder)
    assert shown["Notes"] == [["1", "Soon"]] and len(shown["Cards"]) == 35
    assert shown["Cards"][1] == ["3", "", "Name", "", "Qty"] and shown["Cards"][-1][0] == "43"
    tab = tab_for(folder, book.name, "Cards", None)
    assert (tab.header_row, [(c.letter, c.role) for c in tab.columns]) == (
        3,
        [("B", "title"), ("D", "count")],
    )
    assert tab_for(folder, book.name, "Cards", 4).columns[0].header == "Imp 0"
    assert preview(read_game(file("3x Imp\n", "a.txt")).reading, folder) == {
        "": [["1", "count", "name"], ["2", "3", "Imp"]]
    }
