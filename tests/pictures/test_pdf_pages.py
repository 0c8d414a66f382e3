"""A page of a stranger's PDF prints as a viewer prints it."""

import io
import json
from pathlib import Path
from types import SimpleNamespace

import pikepdf
import pytest
from pytest import approx

import pnpgen
from pdfs import GROUND, HELVETICA, by_mupdf, everything_in, form, image, pdf_of
from support import MM, Pdf, build, extent, near, only

RED = (255, 0, 0)
SQUARE = "1 0 0 rg 60 60 50 30 re f "
WORDS = "BT /F 20 Tf 20 120 Td (Words) Tj ET "
STAMP = form("1 0 0 rg 0 0 10 6 re f 0 0 1 rg 0 0 3 3 re f", box="0 0 10 6")
LINK = "/Annots[<</Subtype/Link/Rect[0 0 9 9]/Border[0 0 0]>>]"


def exported(data):
    Path("cards.pdf").write_bytes(data)
    result = pnpgen.export("pdf", "cards.pdf", bleed=0)
    assert result.files, result.diagnostics
    return result.files[0].path


def built(data):
    Path("cards.pdf").write_bytes(data)
    return build("cards.pdf")


def stamped(flags=4, more="", look="/AP<</N 5 0 R>>"):
    return f"/Annots[<</Subtype/Stamp/Rect[60 60 110 90]/F {flags}{look}{more}>>]"


AS_VIEWED = {
    "inherited": pdf_of(
        GROUND + WORDS,
        LINK,
        tree=f"/MediaBox[0 0 180 252]/Rotate 180/Resources<</Font<</F{HELVETICA}>>>>",
    ),
    "cropped": pdf_of(
        f"1 0 0 1 700 30 cm {GROUND}{WORDS}",
        f"/MediaBox[900 400 -20 0]/CropBox[700 30 880 282]{LINK}",
    ),
    "turned right": pdf_of(f"0 1 -1 0 252 0 cm {GROUND}{WORDS}", "/Rotate 90", size=(252, 180)),
    "turned left": pdf_of(f"0 1 -1 0 252 0 cm {GROUND}{WORDS}", "/Rotate -90", size=(252, 180)),
    "large units": pdf_of(f".5 0 0 .5 0 0 cm {GROUND}{WORDS}", "/UserUnit 2", size=(90, 126)),
    "stamp": pdf_of(f"{GROUND}2 0 0 2 0 0 cm q 0 0 1 1 re W n", stamped(), objects=[STAMP]),
    "turned stamp": pdf_of(
        GROUND, stamped(), objects=[(STAMP[0] + "/Matrix[0 1 -1 0 5 5]", STAMP[1])]
    ),
    "upright stamp": pdf_of(GROUND, stamped(20) + "/Rotate 180", objects=[STAMP]),
    "tick box": pdf_of(
        GROUND, stamped(look="/AS/On/AP<</N<</On 5 0 R/Off 6 0 R>>>>"), objects=[STAMP, form(WORDS)]
    ),
    "groups": pdf_of(
        f"{GROUND}/G gs /X Do",
        "/Group<</S/Transparency/CS/DeviceRGB/I true>>",
        resources="/ExtGState<</G<</ca .5/BM/Multiply>>>>/XObject<</X 5 0 R>>",
        objects=[form(f"{SQUARE}0 0 1 rg 80 70 50 50 re f", "/Group<</S/Transparency>>")],
    ),
    "mask and pattern": pdf_of(
        f"{GROUND}/G gs /Pattern cs /P scn 20 20 140 140 re f",
        resources="/ExtGState<</G<</SMask<</S/Alpha/G 5 0 R>>>>>>/Pattern<</P 6 0 R>>",
        objects=[
            form(SQUARE, "/Group<</S/Transparency>>"),
            (
                "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 40 40]/XStep 40/YStep 40",
                "0 0 1 rg 0 0 35 35 re f",
            ),
        ],
    ),
    "drawn font": pdf_of(
        f"{GROUND}BT /T 20 Tf 20 90 Td (aba) Tj ET",
        resources="/Font<</T 5 0 R>>/XObject<</X 8 0 R>>",
        objects=[
            "<</Type/Font/Subtype/Type3/FontBBox[0 0 10 10]/FontMatrix[.1 0 0 .1 0 0]/FirstChar 97"
            "/LastChar 98/Widths[12 6]/Encoding<</Differences[97/a/b]>>"
            "/CharProcs<</a 6 0 R/b 7 0 R>>>>",
            ("", "12 0 d0 /X Do"),
            ("", "6 0 d0"),
            STAMP,
        ],
    ),
    "inline picture": pdf_of(
        f"{GROUND}90 0 0 40 30 30 cm BI /W 2/H 1/BPC 8/CS/C/F/AHx ID 0001> EI",
        resources="/ColorSpace<</C[/Indexed/DeviceRGB 1<ff00000000ff>]>>",
    ),
    "default colours": pdf_of(
        GROUND + SQUARE, resources="/ColorSpace<</DefaultGray[/CalGray<</WhitePoint[1 1 1]>>]>>"
    ),
    "odd names and slips": pdf_of(
        f"Q {GROUND}nonsense BT /F#82#a0 20 Tf 20 120 Td (Words) Tj ET /Gone Do q 1 0 cm",
        resources=f"/Font<</F#82#a0{HELVETICA}>>",
    ).replace(b" q 1 0 cm", b" q       "),
    "damaged table": pdf_of(GROUND + WORDS).replace(b"1 0 obj", b"% shifted\n" * 9 + b"1 0 obj"),
}


@pytest.mark.parametrize("name", AS_VIEWED)
def test_a_page_looks_as_in_a_viewer(name):
    path = exported(AS_VIEWED[name])
    ours, theirs = by_mupdf(path), by_mupdf("cards.pdf")
    assert ours.shape == theirs.shape
    assert (abs(ours - theirs)[1:-1, 1:-1].max(axis=2) > 100).sum() < 30
    assert abs(ours - theirs).mean() < 0.5


def test_a_file_that_only_its_owner_may_change():
    with pikepdf.open(io.BytesIO(pdf_of(GROUND + WORDS + SQUARE))) as pdf:
        pdf.save(locked := io.BytesIO(), encryption=pikepdf.Encryption(owner="x"))
    printed = Pdf(exported(locked.getvalue()))
    assert printed.text() == "Words" and near(printed.pixels(), RED).any()


@pytest.mark.parametrize(("flags", "prints"), [(4, True), (36, True), (0, False), (6, False)])
def test_an_annotation_prints_if_it_says_so(flags, prints):
    pixels = Pdf(exported(pdf_of(GROUND, stamped(flags), objects=[STAMP]))).pixels()
    assert near(pixels, RED).any() == prints


def field(entries, objects=(), needs="/NeedAppearances true"):
    catalog = (
        f"/AcroForm<</Fields[5 0 R]/DR<</Font<</F{HELVETICA}>>>>/DA(/F 12 Tf 1 0 0 rg){needs}>>"
    )
    widget = f"<</Type/Annot/Subtype/Widget/T(name)/F 4/Rect[20 60 160 120]{entries}>>"
    return pdf_of(GROUND, "/Annots[5 0 R]", catalog, [widget, *objects])


def utf16(text):
    return f"<feff{text.encode('utf-16-be').hex()}>"


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (field("/FT/Tx/V(Typed name)"), "Typed name"),
        (field("/FT/Tx/V(Typed name)", needs=""), "Typed name"),
        (field("/Parent 6 0 R", ["<</FT/Tx/V(Inherited)/Kids[5 0 R]>>"]), "Inherited"),
        (field("/FT/Tx/V(New)/AP<</N 6 0 R>>", [form(WORDS)]), "New"),
        (field("/FT/Tx/V(New)/AP<</N 6 0 R>>", [form(WORDS)], needs=""), "Words"),
        (field("/FT/Ch/Ff 131072/V(b)/Opt[[(a)(Ant)][(b)(Bee)]]"), "Bee"),
        (field(f"/FT/Tx/DA(/Helv 12 Tf)/V{utf16('Café')}"), "Café"),
        (
            pdf_of(GROUND, "/Annots[<</Subtype/FreeText/F 4/Rect[9 9 99 99]/Contents(Note)>>]"),
            "Note",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_field_prints_its_value(data, text):
    assert Pdf(exported(data)).text() == text


@pytest.mark.parametrize("text", ["Tűzőrség", "Жук", "火", "Two ♥"])
def test_a_field_whose_font_lacks_a_letter_stops_all_but_a_draft(text):
    Path("cards.pdf").write_bytes(field(f"/FT/Tx/V{utf16(text)}"))
    result = pnpgen.build("cards.pdf")
    assert text in only(result, "bad-picture").message and not result.files
    assert pnpgen.build("cards.pdf", draft=True).files


def test_a_field_of_several_lines_wraps_and_a_tick_is_drawn():
    long = field(f"/FT/Tx/Ff 4096/Q 2/V({'some words ' * 5}end)")
    x, _, width, height = extent(near(Pdf(exported(long)).pixels(), RED, 90), 4)
    assert x + width == approx(160 / MM, abs=1.5) and height > 9
    for state, is_ticked in (("Yes", True), ("Ja", True), ("Off", False)):
        box = Pdf(exported(field(f"/FT/Btn/V/{state}/AS/{state}/DA(/ZaDb 0 Tf 1 0 0 rg)")))
        assert near(box.pixels(), RED).any() == is_ticked


ON, OFF = "5 0 R", "6 0 R"


def layered(content, config=f"/OFF[{OFF}]", usage="", objects=(), **more):
    catalog = f"/OCProperties<</OCGs[{ON} {OFF}]/D<<{config}>>>>"
    groups = [f"<</Type/OCG/Name({name}){usage}>>" for name in ("on", "off")]
    return pdf_of(content, catalog=catalog, objects=[*groups, *objects], **more)


def marked(layer, **more):
    content = f"{GROUND}/OC/L BDC /Span<<>>BDC {WORDS}EMC {SQUARE}EMC"
    return layered(content, resources=f"/Properties<</L {layer}>>", **more)


def rule(entries):
    return marked("7 0 R", objects=[f"<</Type/OCMD{entries}>>"])


def on_object(drawn):
    content = f"{GROUND}50 0 0 30 0 0 cm /X Do"
    return layered(content, resources="/XObject<</X 7 0 R>>", objects=[drawn])


LAYERS = {
    "on": (marked(ON), True),
    "off": (marked(OFF), False),
    "all off but one": (marked(ON, config=f"/BaseState/OFF/ON[{ON}]"), True),
    "all off": (marked(OFF, config=f"/BaseState/OFF/ON[{ON}]"), False),
    "for the screen": (marked(ON, usage="/Usage<</Print<</PrintState/OFF>>>>"), False),
    "for print": (marked(OFF, usage="/Usage<</Print<</PrintState/ON>>>>"), True),
    "any on": (rule(f"/OCGs[{ON} {OFF}]"), True),
    "one off": (rule(f"/OCGs {OFF}"), False),
    "all on": (rule(f"/OCGs[{ON} {OFF}]/P/AllOn"), False),
    "any off": (rule(f"/OCGs[{ON} {OFF}]/P/AnyOff"), True),
    "none on": (rule(f"/OCGs[{ON} {OFF}]/P/AllOff"), False),
    "true expression": (rule(f"/OCGs {OFF}/VE[/And {ON}[/Not {OFF}]]"), True),
    "false expression": (rule(f"/VE[/Or {OFF}[/Not {ON}]]"), False),
    "picture on": (on_object(image(b"\xff\0\0", more=f"/OC {ON}")), True),
    "picture off": (on_object(image(b"\xff\0\0", more=f"/OC {OFF}")), False),
    "form off": (on_object(form("1 0 0 rg 0 0 1 1 re f", f"/OC {OFF}")), False),
    "stamp off": (
        layered(GROUND, page=stamped(4, f"/OC {OFF}", "/AP<</N 7 0 R>>"), objects=[STAMP]),
        False,
    ),
}


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_prints_if_it_is_on(name):
    data, prints = LAYERS[name]
    path = exported(data)
    assert near(Pdf(path).pixels(), RED).any() == prints
    assert prints or not Pdf(path).text()
    assert b"/OC" not in everything_in(path)


def test_a_hidden_layer_still_sets_colours_and_moves_the_pen():
    content = "BT /F 20 Tf 9 99 Td /OC/L BDC 1 0 0 rg (Wort) Tj /F 9 Tf EMC (word) Tj ET"
    hidden, shown = (
        Pdf(exported(layered(content, resources=f"/Properties<</L {layer}>>")))
        for layer in (OFF, ON)
    )
    assert hidden.text() == "word" and near(hidden.pixels(per_mm=8), RED).any()
    assert hidden.letters()[0]["x0"] == approx(shown.letters()[4]["x0"], abs=0.01)


def test_cards_are_not_looked_for_in_a_hidden_layer():
    cards = "".join(f"0 0 1 rg {30 + 180 * n} 400 180 252 re f " for n in range(2))
    content = f"{cards}/OC/L BDC 1 0 0 rg 390 400 180 252 re f EMC"
    data = layered(content, resources=f"/Properties<</L {OFF}>>", size=(595, 842))
    assert len(built(data).faces()) == 2


def test_a_hash_follows_the_layers_on_the_cards_that_they_touch():
    cards = "".join(f"0 0 1 rg {30 + 180 * n} 400 180 252 re f " for n in range(2))
    content = f"{cards}/OC/L BDC BT /F 8 Tf 1 g 250 500 Td (Wort) Tj ET EMC"
    files = (
        layered(content, config, resources=f"/Properties<</L {OFF}>>", size=(595, 842))
        for config in ("", f"/OFF[{OFF}]")
    )
    on, off = ([face["hash"] for face in built(data).faces()] for data in files)
    assert on[0] == off[0] and on[1] != off[1]


def matches(data, **face):
    """Whether its card is known by a manifest of 1.1, which had no `hash_version`."""
    manifest = built(data).manifest
    del manifest["hash_version"]
    manifest["pages"][0]["faces"][0] |= face
    Path("old.json").write_text(json.dumps(manifest))
    return not build("cards.pdf", changed_since="old.json").result.files


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("groups", "2c64eb0cc19996eb"),
        ("turned right", "9bf756b6da9e2096"),
        ("tick box", "a0661cf872b9bd09"),
        ("drawn font", "9fcf8214234f30b3"),
    ],
)
def test_a_page_that_printed_rightly_matches_the_hash_that_1_1_gave_it(name, stored):
    assert matches(AS_VIEWED[name], hash=stored)
    assert not matches(AS_VIEWED["cropped"], hash=stored)


def test_one_that_it_printed_wrongly_does_not():
    assert not matches(AS_VIEWED["stamp"], hash="b379fe66a67648d5")


def test_a_pages_hash_stays_whatever_the_size_of_its_file(monkeypatch):
    data = AS_VIEWED["groups"] + b"\n%" + b" " * 500
    assert built(data).faces()[0]["hash"] == "78b83986fda2f20a"
    monkeypatch.setattr("pnpgen.pictures.pdf.file.limits", SimpleNamespace(FILE_BYTES=100))
    assert built(data).faces()[0]["hash"] == "78b83986fda2f20a"


def test_an_edit_to_one_card_of_a_sheet_leaves_its_neighbours_hash():
    def hashes(color):
        cards = f"0 0 1 rg 30 400 180 252 re f {color} rg 210 400 180 252 re f"
        return [face["hash"] for face in built(pdf_of(cards, size=(595, 842))).faces()]

    red, green = hashes("1 0 0"), hashes("0 1 0")
    assert red[0] == green[0] and red[1] != green[1]


def test_a_hash_follows_a_field():
    one, other = (built(field(f"/FT/Tx/V({name})")).faces()[0]["hash"] for name in ("Al", "Bo"))
    assert one != other


@pytest.mark.filterwarnings("ignore:Unexpected end of stream")
def test_a_misspelt_number_loses_nothing_and_a_broken_drawing_is_refused():
    assert Pdf(exported(pdf_of(f"{GROUND}1 0 0 1 --5 0.0-1 cm {WORDS} 7"))).text() == "Words"
    Path("cards.pdf").write_bytes(pdf_of(GROUND + "] " * 40 + WORDS))
    result = pnpgen.export("pdf", "cards.pdf", bleed=0)
    if result.files:  # an older qpdf reads on
        assert Pdf(result.files[0].path).text() == "Words"
    else:
        assert "damaged" in only(result, "bad-picture").message


def test_large_units_give_the_whole_size():
    assert built(AS_VIEWED["large units"]).faces()[0]["box"][2:] == [63.5, 88.9]
