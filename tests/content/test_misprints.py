"""What would not print as it was typed stops the build, and `--draft` prints it anyway."""

import pytest

import pnpgen
from reading import file
from support import build, card_game, codes, run, write_game
from workbooks import cell, ods, row, table, xlsx

FRONT = [{"text": "$text", "box": [5, 5, 53, 60]}]
CUT = [
    ("text: Take card #3 from the pile", "text-cut-by-comment"),
    ("text: Tweet #winning", "text-cut-by-comment"),
    ("text: Gain the # of your cards", "text-cut-by-comment"),
    ("text: #1 fan", "text-cut-by-comment"),
    ("text: &more cards", "yaml-anchor"),
    ("text: [Action]", "lost-brackets"),
    ("text: !Boom now", "yaml-tag"),
    ("text: >3", "yaml-syntax"),
    ("{text: Draw, then pass}", "text-cut-by-comma"),
    ("{text: Draw, text: Pass}", "duplicate-key"),
    ("{text: Draw, cuont: 3}", "unused-field"),
    ("text: #f00", "unquoted-color"),
]


def game_with(item, element="{text: $text, box: [5, 5, 53, 60]}", top="title: T"):
    components = f"components:\n  deck:\n    front: face\n    items:\n      - {item}\n"
    return write_game(f"{top}\n{components}layouts:\n  face:\n    - {element}\n")


def stops(game, code):
    result = pnpgen.build(game)
    assert (set(codes(result, "error")), codes(result, "warning")) == ({code}, [])
    assert not result.files and all(found.hint for found in result.diagnostics)
    assert pnpgen.build(game, draft=True).files


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("Draw # cards", ["text-cut-by-comment"]),
        ("Draw  # cards", []),
        ("Draw. # too strong", []),
        ("Draw # Too strong", []),
        ("3 # was 4", []),
    ],
)
def test_a_comment_that_reads_as_the_rest_of_a_text_is_a_warning(text, warnings):
    result = pnpgen.check(game_with(f"text: {text}"))
    assert codes(result) == codes(result, "warning") == warnings


def test_a_game_made_from_a_table_shrinks_text_no_further_than_the_table():
    table = file(f"Name,Text\nImp,{'Draw a card and then discard one. ' * 90}\n")
    run("new", "made", "--from", file("Name,Text\nImp,Draw.\n", "short/deck.csv"))
    file(table.read_bytes(), "made/deck.csv")
    assert codes(pnpgen.check(table), "error") == ["text-overflow"]
    assert codes(pnpgen.check("made"), "error") == ["text-overflow"]


@pytest.mark.parametrize(("item", "code"), CUT)
def test_yaml_that_loses_text_stops_a_game_and_a_bare_list(item, code):
    stops(game_with(item), code)
    result = pnpgen.build(file(f"- text: Fine\n- {item}\n", "deck.yaml"))
    assert codes(result, "error") == [code] and not result.files
    codes(result)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"item": "{text: Draw a card, then choose: fire}"}, "text-cut-by-comma"),
        ({"item": "{text: Draw, qty: 3}"}, "count-column"),
        ({"item": "{text: Draw, bakc: face}"}, "unused-field"),
        ({"item": "id: a", "element": "text: Round #3"}, "text-cut-by-comment"),
        ({"item": "text: a", "top": "title: Game #2"}, "text-cut-by-comment"),
        ({"item": "text: <red gem>", "top": "icons: {red gem: icon:fire}"}, "icon-name"),
    ],
)
def test_other_slips_in_a_game(keys, code):
    stops(game_with(**keys), code)


def test_ordinary_comments_anchors_and_fields_still_build():
    item = 'id: imp #first\n        count: 2 #was 3\n        text: &own "Hiss" #loud'
    item += "\n        pack: base # a remark\n        front: &usual face"
    built = build(game_with(item), expect=["text-cut-by-comment", "yaml-anchor"])
    assert built.sheets.text().count("Hiss") == 2


@pytest.mark.parametrize(
    "error", ["#REF!", "#N/A", "#BEZUG!", "#¡VALOR!", "#ÉRTÉK!", "#ЗНАЧ!", "Err:502", "=SUM(A1:A2)"]
)
def test_a_spreadsheet_error_is_never_printed(error):
    data = f"name,text\nImp,Draw a card and pass\nElf,{error}\n"
    for game in (file(data), card_game(FRONT, ["deck.csv"], files={"deck.csv": data})):
        stops(game, "cell-error")
        assert error not in build(game, ["cell-error"], draft=True).sheets.text()


@pytest.mark.parametrize("header", ["Type", "Cost", "Image", "Text 2"])
def test_whatever_its_column_is_taken_for(header):
    good = {"Type": "Foe", "Cost": "2", "Image": "a.png"}.get(header, "and then pass")
    rows = "".join(f"N{n},Draw a card,{good}\n" for n in range(4))
    result = pnpgen.build(file(f"Name,Text 1,{header}\n{rows}Elf,Draw one,#REF!\n"))
    assert codes(result, "error") == ["cell-error"]
    codes(result)


def test_a_workbook_tells_its_errors_in_any_language():
    stops(xlsx([["name", "text"], ["Imp", "#DIV/0!"]]), "cell-error")
    failed = cell("#KLAIDA!", 'calcext:value-type="error"')
    stops(ods(table(row("name", "text"), row("Imp", failed))), "cell-error")
    stops(xlsx([["name", "text"], ["Imp", "=B9&B8"], ["Elf", "Sing"]]), "formula-not-computed")
    stops(xlsx([["name", "text"], ["Imp", (47916, "[$-41F]mmmm")]]), "date-language")


def test_an_error_that_nothing_prints_is_a_warning_and_text_like_one_is_text():
    data = "name,text,ratio\nImp,#WIN!,#DIV/0!\nElf,=D6+1,2\n"
    built = build(card_game(FRONT, ["deck.csv"], files={"deck.csv": data}), ["cell-error"])
    assert "#WIN!" in built.sheets.text() and "=D6+1" in built.sheets.text()


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("Imp," + "Draw a card and then discard one. " * 90, "text-overflow"),
        ("Imp,Gain 1,000 gold", "extra-cells"),
        ('Imp,"Draw a card\nand pass', "stray-quote"),
        ("Imp,Draw \U00013000", "missing-glyph"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bare_table_stops_as_a_game_does(rows, code):
    stops(file(f"Name,Text\nElf,Short\n{rows}\n"), code)
