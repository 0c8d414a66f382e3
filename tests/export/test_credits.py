"""Whatever shows a stock icon or an emoji carries its credit."""

import json

import pdfplumber
import pytest

import pnpgen
from reading import file
from support import MM, build, write_game

SETS = {"RPG Awesome": "icon:broadsword", "Twemoji": "icon:🔥", "Noto Emoji": "icon:pizza"}


def game(*pictures, text="Plain", copies=1):
    shown = [{"image": name, "box": [5 + 15 * n, 20, 14, 14]} for n, name in enumerate(pictures)]
    components = {
        "icons": {"front": "icons", "items": [{"count": copies}]},
        "plain": {"front": "plain", "items": [{}]},
    }
    layouts = {
        "icons": [{"text": text, "box": [5, 5, 50, 10]}, *shown],
        "plain": [{"shape": "rect", "fill": "tan"}],
    }
    return write_game({"components": components, "layouts": layouts})


def named_in(text):
    return {name for name in SETS if name in " ".join(text.split())}


@pytest.mark.parametrize("kind", ["png", "pdf", "pod", "sheet", "tts"])
def test_an_export_credits_just_the_sets_that_it_shows(kind):
    source = game("icon:broadsword", text="Fire 🔥")
    files = {file.role: file.path for file in reversed(pnpgen.export(kind, source).files)}
    carried = [files["credits"].read_text("utf-8")]
    if kind == "pdf":
        with pdfplumber.open(files["pdf"]) as pdf:
            carried.append(pdf.metadata["Subject"])
    if kind == "tts":
        carried.append(json.loads(files["tts"].read_bytes())["Note"])
    for text in carried:
        assert named_in(text) == {"RPG Awesome", "Twemoji"} and "CC BY 4.0" in text
    assert "credits" not in [file.role for file in pnpgen.export(kind, source, only="plain").files]


@pytest.mark.parametrize("sets", [["Twemoji"], list(SETS)])
@pytest.mark.parametrize(
    ("options", "copies"),
    [
        ({}, 9),
        ({"paper": "letter"}, 9),
        ({"paper": "a5"}, 4),
        ({"sides": "fronts", "draft": True}, 9),
        ({"cutter": "silhouette"}, 6),
    ],
)
def test_a_full_sheet_without_a_rulebook_has_the_credit_beside_its_pieces(options, copies, sets):
    built = build(game(*map(SETS.get, sets), copies=copies), only="icons", **options)
    assert (len(built.sheets), named_in(built.sheets.text())) == (1, set(sets))
    assert "50 mm" in built.sheets.text()
    with pdfplumber.open(built.path("sheets")) as pdf:
        for x, y, width, height in (face["box"] for face in built.faces()):
            piece = pdf.pages[0].crop([MM * n for n in (x, y, x + width, y + height)])
            assert len(piece.chars) == len("Plain")


def test_with_a_rulebook_it_is_there_and_a_reprint_has_its_own():
    built = build(game("icon:broadsword"))
    assert named_in(built.pdf("rules").text()) == {"RPG Awesome"}
    assert not named_in(built.sheets.text())
    again = build(game("icon:broadsword", text="New"), changed_since=built.path("manifest"))
    assert named_in(again.sheets.text()) == {"RPG Awesome"}


def test_no_crop_mark_crosses_the_credit():
    deck = file("Name,Text,Count\nImp,Deal 2 {sword} and 🔥,4\n")
    sheets = next(f.path for f in pnpgen.build(deck, paper="a5").files if f.role == "sheets")
    with pdfplumber.open(sheets) as pdf:
        (credit,) = pdf.pages[0].search("RPG Awesome.*")
        lines = [x for x in (*pdf.pages[0].lines, *pdf.pages[0].curves) if x["stroke"]]
    assert any(line["bottom"] < credit["top"] for line in lines)
    assert not [x for x in lines if x["top"] < credit["bottom"] and x["bottom"] > credit["top"]]
