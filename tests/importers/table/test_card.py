import unicodedata

import pytest
from PIL import Image, ImageDraw

from reading import bare, file
from support import build, image_bytes, near, only

RED = image_bytes(Image.new("RGB", (700, 500), "red"))


def taken(source):
    return only(bare(source), "columns").message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Artist name,Card name\nAda,Imp\n", "title: 'Card name'"),
        ("Típus,Név\nLény,Manó\n", "title: 'Név'; picture: none; colour: 'Típus'"),
        ("Nombre,Coste\nDuende,1\n", "title: 'Nombre'"),
        (
            "Side,Hero,HP\nGood,Ada,1\nGood,Bo,2\nBad,Cy,3\nBad,Di,4\n",
            "'Hero'; picture: none; colour: 'Side'",
        ),
        ("type,text\nDare,Sing a song.\n", "title: none"),
        ("name,look\nImp,imp.png\n", "picture: 'look'"),
        ("name,icon\nImp,lorc/imp\n", "picture: none"),
        ("name,tone\nImp,#ff0000\nElf,#00ff00\n", "colour: 'tone'"),
        ("name,@template\nImp,{{ card }}\n", "not printed: '@template'"),
    ],
)
def test_it_says_which_columns_it_took(source, words):
    assert words in taken(source)


def test_every_filled_cell_is_on_its_card_and_no_label_without_one():
    source = "ID,Name,Qty,Type,Cost,Wood,Gold,Phase,Text,Bonus rule,Flavor,Notes\n"
    source += (
        "C1,Imp,1,Beast,0,0,,Dawn,Pay $5 & draw.,Once a turn you may sing.,So very small indeed.,\n"
    )
    source += "C2,Elf,1,,,,7,,,,,Check this one before the next playtest evening\n"
    text = build(file(source)).sheets.text()
    assert "Imp Beast 0 Cost Pay $5 & draw. Bonus rule: Once a turn you may sing." in text
    assert "So very small indeed. 0 Wood ID: C1 Phase: Dawn Elf 7 Gold Notes: Check" in text
    assert [text.count(label) for label in ("Cost", "Wood", "Gold", "Bonus")] == [1] * 4
    assert "Qty" not in text


def test_a_colour_for_each_category_and_little_ink():
    built = build(file("name,type\nA,Fire\nB,Trick\nC,fire\nD,\n"))
    cards = [built.picture(face) for face in built.faces()]
    frames = [tuple(card[44 * 6, 3 * 6]) for card in cards]
    assert frames[0] == frames[2] and len(set(frames)) == 3 and frames[0][0] > 2 * frames[0][2]
    assert all(card.mean() > 240 for card in cards)


@pytest.mark.parametrize(
    "name", ["images/Fire imp.png", "images\\Fire imp.png", "fire imp.PNG", "fire-imp"]
)
def test_pictures_are_found_beside_the_table(name):
    file(RED, "images/Fire imp.png")
    card = build(file(f"name,art,text\nImp,{name},Draw.\n")).picture()
    assert near(card, (255, 0, 0)).mean() > 0.2


def test_the_picture_that_fits_a_cell_best_is_taken_and_a_tie_is_told():
    names = ["art/red/imp.png", "art/blue/imp.png", "art/elf+.png", "art/elf.png", "art/elf.svg"]
    for name in names:
        file(RED, name)
    found = bare("name,art\nA,red/imp\nB,Blue/imp.png\nC,elf+\nD,elf\n")
    assert (found.column("art"), found.codes) == (names[:4], [])
    assert "not as art/red/imp.png" in only(bare("name,art\nA,imp\n"), "pictures-elsewhere").message


def test_a_picture_is_found_that_was_named_on_a_mac():
    file(RED, unicodedata.normalize("NFD", "images/tűz.png"))
    card = build(file("name,art,text\nImp,tűz.png,Draw.\n")).picture()
    assert near(card, (255, 0, 0)).mean() > 0.2


def test_a_table_of_pictures_alone_gives_whole_cards_with_backs():
    file(image_bytes(Image.new("RGB", (630, 880), "red")), "a.png")
    built = build(file("front,back,count\na.png,a.png,2\n"))
    assert [face["side"] for face in built.faces()] == ["front", "front", "back", "back"]
    assert near(built.picture(), (255, 0, 0)).mean() > 0.95


def test_a_draft_of_a_bare_table_always_prints():
    file(RED, "outside.png")
    source = f"name,image,text\nImp,lost.png,{'word ' * 900}\nElf,../outside.png,\U0010fffd\n"
    expected = ["missing-file", "outside-game", "text-overflow", "missing-glyph"]
    assert len(build(file(source, "in/deck.csv"), expected, draft=True).faces()) == 2


def test_a_picture_that_is_still_to_come_does_not_stop_a_bare_table():
    assert build(file("name,image\nImp,lost.png\n"), ["missing-file"]).faces()


def disc(fill, outline):
    image = Image.new("RGBA", (700, 700))
    ImageDraw.Draw(image).ellipse((70, 70, 630, 630), fill, outline, 20)
    return image_bytes(image)


@pytest.mark.parametrize("columns", ["art", "art,picture"])
@pytest.mark.parametrize(
    ("name", "data", "has_ground"),
    [
        ("a.svg", '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#fff"/></svg>', True),
        ("a.png", disc("white", "white"), True),
        ("a.png", disc("white", "black"), False),
        ("a.png", image_bytes(Image.new("RGBA", (700, 700), "white")), False),
    ],
    ids=["drawing", "photo", "outlined", "opaque"],
)
def test_white_art_gets_a_ground(name, data, has_ground, columns):
    file(data, name)
    file(disc("#fcc", "#fcc"), "b.png")
    more = ",b.png" * columns.count(",")
    built = build(file(f"name,{columns},text\nA,{name}{more},Go.\nB,b.png{more},Go.\n"))
    first, second = ((built.picture(face).max(axis=2) < 190).mean() for face in built.faces())
    assert (first > second + 0.06) == has_ground


def test_pictures_are_not_fetched():
    assert bare("name,image\nImp,https://a.invalid/imp.png\n").codes == ["picture-online"]


@pytest.mark.parametrize(
    "header",
    ["front", "Back", "extends", "id", "accent", "each", "dark", "a.b", "$x", "{y}", 'q"\\:', "<<"],
)
def test_any_header_is_a_column_like_the_others(header):
    cell = header.replace('"', '""')
    source = f'name,"{cell}"\nImp,Wet\nElf,Wet\nOrc,Dry\nRat,Dry\n'
    text = build(file(source)).sheets.text()
    assert text.count("Wet") == text.count("Dry") == 2


def test_rows_that_were_only_numbered_are_no_cards():
    assert bare("No,Name,Done\n1,Imp,TRUE\n2,,FALSE\n3,,FALSE\n").ids == ["imp"]
