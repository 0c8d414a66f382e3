import re

import pytest

from pnpgen.commands.reading import read_game
from reading import bare, file, read
from support import build, only, run
from workbooks import xlsx


@pytest.mark.parametrize(
    ("header", "warnings"),
    [
        ("Stückzahl im Stapel", []),
        ("Count in starter box", []),
        ("Prints", ["count-column-guessed"]),
        ("Qty wave two", ["count-column-guessed"]),
    ],
)
def test_longer_headers_of_a_quantity(header, warnings):
    found = bare(f"Name,{header}\nImp,3\nElf,2\n")
    assert (found.copies, found.codes) == ([3, 2], warnings)


@pytest.mark.parametrize("header", ["Stock", "Zork", "Anzahl Spieler", "🃏"])
def test_any_column_that_could_be_the_quantity_is_named(header):
    found = bare(f"{header},Name,Attack,Cost\n3,Imp,1,2\n1,Elf,2,2\n")
    message = only(found, "count-column-guessed").message
    assert found.copies == [1, 1] and header in message and "Attack" not in message


@pytest.mark.parametrize(
    "source",
    [
        "Name,Cost,No\nImp,{G},1\nElf,{R},2\n,{},3\n,{},4\n",
        "ID,Name,Qty,Cost\nC1,Imp,1,1\nC2,,1,0\nC3,Elf,1,2\n",
        "Name,Art,Done\nImp,,FALSE\nElf,,FALSE\n,art/.png,FALSE\n",
        "count,Name\n1,Imp\n#3,Orc\n1,Elf\n",
        "Name,Text\nImp,Bite.\n//Orc,Roar.\nElf,Sing.\n",
    ],
)
def test_filler_and_comments_are_left_out(source):
    found = bare(source)
    assert (found.column("Name"), found.codes) == (["Imp", "Elf"], ["row-left-out"])


@pytest.mark.parametrize(
    "source",
    [
        "Name,Text\n#1 Fan,Cheer.\nElf,Sing.\n",
        "Colour,Name\n#f00,Imp\nblue,Elf\n",
        "No,Name\n#1,Imp\n#2,Elf\n",
        "Name,Value\nJack,11\n,2\n",
        "Name,Text\nImp,Bite.\n0,\n",
    ],
)
def test_cards_that_only_look_like_them(source):
    assert bare(source).copies == [1, 1]


@pytest.mark.parametrize(
    ("source", "warnings"),
    [
        ("// River\n\n// 4 Main\n4 Otter, Old\nSB: 2 Fire // Ice\n", []),
        ("Deck\n4 Otter, Old\n\nSideboard\n2 Fire // Ice # spare\n", []),
        ("Beasts (4)\n- 4x Otter, Old\nSpells: 2\nFire // Ice x2\n6 cards\n", []),
        ("Wet\n4 Otter, Old\n\nHot\n2 Fire // Ice\n1 Imp\n", ["row-left-out"]),
    ],
)
def test_deck_lists(source, warnings):
    found = bare(source, "deck.txt")
    assert found.column("name")[:2] == ["Otter, Old", "Fire // Ice"]
    assert (found.copies[:2], found.codes) == ([4, 2], warnings)


@pytest.mark.parametrize(
    ("line", "card", "warnings"),
    [
        ("3 X Factor", [(3, "X Factor")], []),
        ("3 x Orc", [(3, "Orc")], []),
        ("Orc 3X", [(3, "Orc")], []),
        ("**Orc** x3", [(3, "**Orc**")], []),
        ("**Sideboard**", [], []),
        ("Total: 6", [], []),
        ("Forest: 3", [], ["row-left-out"]),
        ("Rat x1000", [(1, "Rat x1000")], ["blank-count"]),
    ],
)
def test_doubtful_lines_of_a_deck_list(line, card, warnings):
    found = bare(f"4 Imp\n2 Elf\n{line}\n", "deck.txt")
    assert list(zip(found.copies, found.column("name"), strict=True))[2:] == card
    assert found.codes == warnings


def test_a_deck_list_names_its_comments():
    assert "#1 Fan" in only(bare("4 Imp\n#1 Fan x3\n", "deck.txt"), "row-left-out").message


def test_an_unquoted_colour_stops_a_bare_list_too():
    found = bare("- title: Imp\n  ink: #000000\n", "deck.yml")
    assert (found.copies, only(found, "unquoted-color").severity) == ([1], "error")


def test_a_side_table_is_left_out_but_columns_beyond_a_spacer_are_not():
    rows = [["Name", "Type"], ["Imp", "Foe", None, "Share"], ["Elf", "Pal", None, "Foe", "50%"]]
    found = read(xlsx([*rows, ["Orc", "Foe"]]))
    assert list(found.items[1].fields) == ["Name", "Type"] and not found.codes
    assert only(found, "side-table").place.cell == "D2"
    spaced = bare("Name,Type,,Text,Notes\nImp,Foe,,Bite.,\nElf,Pal,,,\n")
    assert spaced.column("Text") == ["Bite.", ""]


def test_groups_stay_with_their_columns():
    found = bare(",,Gives,,Needs,\nName,Qty,Wood,Ore,Wood,Ore\nMill,1,X,,X,X\nPit,1,,X,,\n")
    assert (found.column("Gives"), found.column("Needs")) == (["Wood", "Ore"], ["Wood, Ore", ""])
    found = bare(",,Gives,,Needs,\nName,Qty,Wood,Ore,Wood,Ore\nMill,1,1,2,3,4\n")
    assert (found.column("Needs Ore"), found.codes) == (["4"], [])


def test_ticks_lines_and_typed_breaks():
    found = bare("Name,Cost,deck,hold\nOar,X,x,✓\nNet,,,✓\n")
    assert (found.column("ticked"), found.column("Cost")) == (["deck, hold", "hold"], ["X", ""])
    found = bare("Name,line1,line2\nImp,Draw a,card.\nElf,Sing.,Dance.\n")
    assert found.column("text") == ["Draw a card.", "Sing.\nDance."]
    found = bare("Name,Text\nImp,Bite.\\nRun.\nElf,Open C:\\new\\a\n")
    assert found.column("Text") == ["Bite.\nRun.", "Open C:\\new\\a"]


def test_a_cross_among_ticks_is_no_tick():
    found = bare("Name,Flies,Swims,Digs\nBat,✓,✗,✓\nRat,✗,✗,x\n")
    assert (found.column("ticked"), found.column("Digs")) == (["Flies", ""], ["✓", "x"])
    assert bare("Name,Flies\nBat,✗\nRat,\n").column("ticked") == ["Flies", ""]


def test_lines_are_joined_by_their_numbers():
    assert bare("Name,Text 2,Text 1\nImp,Run.,Bite.\n").column("Text") == ["Bite.\nRun."]


def test_translated_words_are_not_tidied():
    file('msgid ""\n"Bite.\\\\nRun."\nmsgstr "Harapj."\n', "locales/hu.po")
    assert bare("Name,Text\nImp,Bite.\\nRun.\n").column("Text") == ["Bite.\\nRun."]


@pytest.mark.parametrize("header", ["Front,Back", "Frage,Antwort"])
def test_text_on_the_back(header):
    sheets = build(file(f"{header}\nWho?,Jupiter\n")).sheets
    assert "Jupiter" in sheets.text(1) and "Jupiter" not in sheets.text(0)


def test_a_fault_in_a_label_is_at_its_header():
    found = only(
        build(file("Name,Qty,\ue123\nImp,1,4\n"), ["missing-glyph"]).result, "missing-glyph"
    )
    assert (found.place.line, found.place.cell) == (1, "C1")


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("Name,Anzahl\nOtter,2\n", "de"),
        ("Name,Text\nOtter,Ziehe eine Karte und lege sie ab.\n", "de"),
        ("Nom,Effet\nLoutre,Piochez une carte.\n", "fr"),
        ("Név,Hatás\nVidra,Húzz egy lapot.\n", "hu"),
        ("Name,Text\nEl Dorado,Roll a die.\nLa Paz,Die if you are in the den.\n", "en"),
    ],
)
def test_the_language_is_told(source, language):
    game = read_game(file(source))
    assert (game.spelling, game.language) == (language, "en")


def test_german_is_hyphenated_as_german_and_keeps_its_file_names():
    text = "Wenn die " + "Geschwindigkeitsbegrenzung und Schifffahrtsgesellschaft " * 14
    built = build(file(f"Name,Anzahl,Wirkung\nOtter,1,{text}\n"))
    assert built.path("sheets").name == "deck-en-a4.pdf"
    letters = "".join(letter["text"] for letter in built.sheets.letters())
    heads = re.findall(r"(\w+)-", letters)
    syllables = ("Ge", "schwin", "dig", "keits", "be", "gren", "Schiff", "fahrts", "ge", "sell")
    assert heads and all(head.endswith(syllables) for head in heads)


def test_each_sheet_is_a_component():
    book = xlsx(
        {
            "Beasts": [["Name", "Qty", "Type"], ["Otter", 2, "Wet"], ["Vole", 1, "Dry"]],
            "Big birds": [["Name", "Type", "Colour", "Text"], ["Heron", "Tall", "red", "Fish."]],
            "Notes": [["Soon"]],
        }
    )
    built = build(book, ["sheet-guessed"], sheet="all")
    assert built.path("sheets").name == "deck-all-en-a4.pdf"
    assert [face["component"] for face in built.faces()] == ["beasts"] * 3 + ["big-birds"]
    assert run("new", "new", "--from", book, "--sheet", "Beasts", "--sheet", "2").exit_code == 0
    assert build("new").faces() == built.faces()
    names = [read_game(book, sheet=sheet).name for sheet in ("beasts", "Big birds")]
    assert names == ["deck", "deck-big-birds"]


def test_sheets_may_name_their_translations_in_their_own_ways():
    imps = [["Name", "use", "use_de"], ["Imp", "**Bite, style: old, hard**", "Beiße."]]
    elves = [["Name", "use", "DE use"], ["Elf", "Sing.", "Singe."]]
    book = xlsx({"Imps": imps, "Elves": elves})
    assert "*" not in build(book, sheet="all").sheets.text()
    german = build(book, sheet="all", lang="de").sheets.text()
    assert "Beiße." in german and "Singe." in german


@pytest.mark.parametrize("size", [(88, 63), (44, 67), (70, 120)])
def test_any_size(size):
    table = file("Name,Cost,Type,Power,Text\nImp,1,Foe,2,Draw a card and pass.\n")
    built = build(table, size=size)
    assert read_game(table, size=size).components["cards"].outline.size == size
    assert run("new", "new", "--from", table, "--size", "{}x{}".format(*size)).exit_code == 0
    assert build("new").faces() == built.faces()
