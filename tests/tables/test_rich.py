"""Bold, italic, struck, raised and lowered words in a workbook's cells."""

from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import pnpgen
from reading import listed, read
from support import build, card_game, codes, run_json
from workbooks import cell, ods, row, table, xlsx

FONTS = {
    "b": {"b": True},
    "i": {"i": True},
    "u": {"u": "single"},
    "s": {"strike": True},
    "sup": {"vertAlign": "superscript"},
    "sub": {"vertAlign": "subscript"},
}
PROPERTIES = {
    "b": 'fo:font-weight="bold"',
    "i": 'fo:font-style="italic"',
    "u": 'style:text-underline-style="solid"',
    "s": 'style:text-line-through-type="single"',
    "sup": 'style:text-position="super 58%"',
    "sub": 'style:text-position="-33% 58%"',
}
STYLES = "".join(
    f'<style:style style:name="{tag}"><style:text-properties {keys}/></style:style>'
    for tag, keys in PROPERTIES.items()
)
RUNS = [" Gain ", ("s", "3"), "2 or 10", ("sup", "2"), " H", ("sub", "2"), "O\nif a <"]
RUNS += [("b", "c"), " and ", ("i", "so <icon:fi"), "re> ", ("u", "on ")]
TYPED = "Gain <s>3</s>2 or 10<sup>2</sup> H<sub>2</sub>O\nif a <<b>c</b> and "
TYPED += "<i>so <icon:fire></i> <u>on</u>"
FRONT = [{"text": "$Text", "box": [5, 5, 53, 60]}]


def rich(*runs):
    return CellRichText(
        [r if isinstance(r, str) else TextBlock(InlineFont(**FONTS[r[0]]), r[1]) for r in runs]
    )


def as_xlsx(runs):
    return xlsx([["Name", "Text"], ["Imp", rich(*runs)]])


def as_ods(runs):
    def span(run):
        tag, text = ("", run) if isinstance(run, str) else run
        text = text.replace("<", "&lt;").replace("\n", "<text:line-break/>")
        return f'<text:span text:style-name="{tag}">{text}</text:span>'

    return ods(table(row("Name", "Text"), row("Imp", "".join(map(span, runs)))), STYLES)


def game_of(path, front=FRONT, **keys):
    return card_game(front, [path.name], files={path.name: path.read_bytes()}, **keys)


def same(one, other):
    return (one.picture() == other.picture()).all()


@pytest.mark.parametrize("make", [as_xlsx, as_ods])
@pytest.mark.parametrize("place", [lambda path: path, game_of], ids=["bare", "game"])
def test_runs_print_as_their_markup_does(make, place):
    typed = build(place(xlsx([["Name", "Text"], ["Imp", TYPED]], "typed.xlsx"))).picture()
    built = build(place(make(RUNS)))
    assert (built.picture() == typed).all()
    assert "a <c and" in built.sheets.text()


def test_looks_pass_through_with_and_links_and_beside_an_icon_called_s():
    def built(text):
        front = [{"use": "back", "with": {"line": "Then $Text"}}]
        keys = {"links": {"Text": "kinds"}, "tables": {"kinds": [{"id": text}]}}
        keys["icons"] = {"s": "icon:fire"}
        path = as_xlsx([("s", "Ice "), "Fire"] if text == "Fire" else [text])
        back = [{"text": "$line", "box": [5, 5, 53, 60]}]
        game = game_of(path, front, game=keys | {"layouts": {"front": front, "back": back}})
        return build(game).picture()

    assert (built("Fire") == built("<cell-s>Ice </cell-s>Fire")).all()


def test_ids_counts_and_checks_take_what_the_cell_means():
    rows = [["Name", "Count", "Cost"], [rich("Fire ", ("b", "imp")), rich(("s", "3"), "2"), 1]]
    rows += [[rich("H", ("sub", "2"), "O"), 1, rich(("s", "9 "), ("b", "4"))]]
    checks = [{"name": "Costs", "of": "deck", "sum": {"Cost": 6}}]
    game = game_of(xlsx(rows), [], game={"checks": checks})
    assert (read(game).ids, read(game).copies) == (["fire-imp", "h2o"], [2, 1])
    assert pnpgen.check(game).ok
    power = xlsx([["Name", "Count"], ["Imp", rich("10", ("sup", "2"))]])
    assert listed(power, "deck.xlsx").codes == ["bad-value"]


def test_an_entry_of_a_list_keeps_its_look_or_is_struck_off():
    path = as_xlsx([("b", "wood"), ", ", ("s", "stone"), ", clay"])
    wood, clay = read(game_of(path, lists=["Text"])).items[0].get("Text")
    assert (wood, set(wood.runs[0].tags), clay) == ("wood", {"b"}, "clay")


def test_a_whole_cell_has_its_look_unless_all_its_column_is_bold():
    def change(book):
        for name in ("A1", "B1", "A2", "A3", "B2"):
            book.active[name].font = Font(b=True)
        book.active["C3"].font = Font(strike=True, u="single")

    rows = [["Name", "Text", "Cost"], ["Imp", "Hiss", 1], ["Elf", "Sing", 2]]
    in_ods = [
        row(*(cell(text, 'table:style-name="b"') for text in rows[0])),
        row("Imp", cell("Hiss", 'table:style-name="b"'), "1"),
        row("Elf", "Sing", cell("2", 'table:style-name="s"')),
    ]
    columns = '<table:table-column table:default-cell-style-name="b"/><table:table-column/>'
    for path in (xlsx(rows, change=change), ods(table(columns, *in_ods), STYLES)):
        cells = (value for item in read(path).items for value in item.fields.values())
        looks = {value: set(value.runs[0].tags) for value in cells if hasattr(value, "runs")}
        assert looks == {"Hiss": {"b"}, "2": {"s"}}


@pytest.mark.parametrize(("tag", "holds"), [("b", True), ("s", False)])
def test_a_catalogue_of_the_bare_letters_holds_unless_words_are_struck_out(tag, holds):
    game = game_of(as_xlsx(["Draw or pass"]))
    run_json("translate", game, "de")
    po = Path("game/locales/de.po")
    text = po.read_text("utf-8").replace('or pass"\nmsgstr ""', 'or pass"\nmsgstr "Zieh"')
    po.write_text(text.replace('"Test"\nmsgstr ""', '"Test"\nmsgstr "Test"'), "utf-8")
    game_of(as_xlsx(["Draw ", (tag, "or pass")]))
    if holds:
        assert "Zieh" in build(game, lang="de").sheets.text()
    else:
        assert codes(pnpgen.build(game, lang="de")) == ["source-changed"]
        run_json("translate", game, "de")
        assert 'msgid "Draw <s>or pass</s>"' in po.read_text("utf-8")


def test_the_tidy_copy_of_a_new_game_keeps_the_looks():
    rows = [["Name", "Qty", "Text"], ["Imp", 2, rich("Gain ", ("s", "3"), "2 gold at once")]]
    path = xlsx([*rows, ["Elf", 1, "Draw a card"], ["Total", 3]])
    run_json("new", "mine", "--from", path)
    assert same(build(path), build("mine"))
