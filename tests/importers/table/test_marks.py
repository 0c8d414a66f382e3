import pikepdf
import polib
import pytest

from pnpgen.format.keywords import Keywords
from pnpgen.importers.table.marks import keywords_in
from reading import file
from support import build, near, run_json


def printed(cell):
    return Keywords.of(keywords_in([cell])).applied(cell, lambda one: one.keyword.markup)


@pytest.mark.parametrize(
    ("cell", "markup"),
    [
        ("{fire} [Coins] 2:sword:", "<icon:fire> <icon:coin> 2<icon:broadsword>"),
        (":fire::fire: [gold bar]", "<icon:fire><icon:fire> <icon:gold-bar>"),
        ("{{icon_monster}}{{ icon_life:small }}", "<icon:monster-skull><icon:hearts>"),
        (
            "{2}{B} [End] [[Draw two]]",
            "<chip>2</chip><chip>B</chip> <chip>End</chip> <chip>Draw two</chip>",
        ),
        ("{{icon_hit_die}} {tűz}", "<chip>hit die</chip> <chip>tűz</chip>"),
        ("**Pay {coin}:** *now* ***or***", "<b>Pay <icon:coin>:</b> <i>now</i> <b><i>or</i></b>"),
        ("**a *b* c**", "<b>a <i>b</i> c</b>"),
        ("😀 ♥ **⚡**", "😀\ufe0f ♥ <b>⚡\ufe0f</b>"),
    ],
)
def test_marks_become_markup(cell, markup):
    assert printed(cell) == markup


@pytest.mark.parametrize(
    "cell",
    [
        "At 10:30:00, see [1] [x] [sic] [see the rules] {1, 2}",
        "2*3*4, 2 * 3 * 4, a*b*c, 2**3 + 4**5, 5* or 6*",
        "👍🏽 👩\u200d🚀 ⚡\ufe0e 🇭🇺 漢",
        "* one\n* two, *** and *a\nb*",
        "Type:fire:hot https://a.invalid/:fire:/ [fire](a.png) ${fire} \\textbf{fire}",
    ],
)
def test_all_else_prints_as_typed(cell):
    assert printed(cell) == cell


def test_marks_print_and_the_editable_game_is_the_same():
    long = "**" + "é " * 400 + "é**"
    path = file(
        f"name,text,flavor\nImp,**Pay** [Toll] {{fire}} 😀,So very small indeed.\nElf,{long},\n"
    )
    built = build(path)
    assert "Pay Toll" in built.sheets.text() and not set("*[{") & set(built.sheets.text())
    assert near(built.picture(), (255, 204, 77)).sum() > 50  # the face's yellow
    run_json("new", "new", "--from", path)
    assert [face["hash"] for face in build("new").faces()] == [f["hash"] for f in built.faces()]


@pytest.mark.parametrize("tag", ["small", "title", "body"])
def test_a_cell_names_no_style_by_accident(tag):
    table = file(f"id,name,text\nA1,Imp,<{tag}>Draw</{tag}> [Toll]\n")
    built = build(table, ["markup"], draft=True)
    assert f"<{tag}>Draw" in built.sheets.text()


def test_marks_change_no_message_and_bind_no_translator():
    path = file("name,text\n**Imp**,{fire}\n")
    run_json("translate", path, "hu")
    (catalogue,) = map(polib.pofile, path.parent.rglob("hu.po"))
    assert {entry.msgid for entry in catalogue} >= {"**Imp**", "{fire}"}
    for entry in catalogue:
        entry.msgstr = {"**Imp**": "Manó", "{fire}": "tűz"}.get(entry.msgid, entry.msgid)
    catalogue.save()
    assert "Manó tűz" in build(path, lang="hu").sheets.text()


def test_in_a_game_a_translation_keeps_icons_and_not_words():
    signs = Keywords.of(keywords_in(["**Draw** [Toll] {fire} {T}"])).signs
    assert signs.findall("**Draw** [Toll] {fire} {T}") == ["{fire}", "{T}"]


@pytest.mark.parametrize(("cell", "is_due"), [("Deal {fire} twice", True), ("Deal 2", False)])
def test_a_bare_table_credits_the_icons_that_it_prints(cell, is_due):
    built = build(file(f"Name,Text\nImp,{cell}\n"))
    notes = [found.message for found in built.result.diagnostics if found.code == "credits"]
    with pikepdf.open(built.path("sheets")) as pdf:
        subject = str(pdf.docinfo["/Subject"])
    assert ["RPG Awesome" in text for text in ("".join(notes), subject)] == [is_due, is_due]
