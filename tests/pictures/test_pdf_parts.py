"""Of a stranger's PDF, only what the printed pieces show is in ours."""

import base64
import io
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image
from pytest import approx

import pnpgen
from pdfs import GROUND, HELVETICA, by_mupdf, everything_in, form, image, pdf_of, pictures_in
from pnpgen import limits
from pnpgen.pictures.pdf import content as reader
from support import MM, Pdf, build, card_game, codes, near

# Two cards that touch, at x = 210, on a sheet.
CARDS = "1 1 0 rg 30 400 180 252 re f 0 1 1 rg 210 400 180 252 re f 0 g "
GRID = {"grid": "2x1", "size": "63.5x88.9", "origin": f"{30 / MM},{190 / MM}", "cuts": "grid"}
LEFT, RIGHT = "cards/page-1-1", "cards/page-1-2"


def sheet(content, **more):
    Path("cards.pdf").write_bytes(pdf_of(CARDS + content, size=(595, 842), **more))
    return "cards.pdf"


def printed(path, only, **options):
    return build(path, only=only, **GRID, **options)


def words(built):
    """Those of the stranger's, which are all in its font."""
    letters = built.sheets.letters()
    return "".join(letter["text"] for letter in letters if letter["fontname"] == "Helvetica")


TEXT = "BT /F 12 Tf 50 500 Td (Mine) Tj 200 0 Td (Yours) Tj -200 -115 Td (Sold to Ann) Tj ET"


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"ink": "low"}, {"sides": "fronts"}])
def test_other_cards_and_the_margin_leave_no_text(options):
    assert set(words(printed(sheet(TEXT), LEFT, **options))) == set("Mine")


def test_nor_in_a_whole_print_or_an_export():
    assert words(printed(sheet(TEXT), ())) == "MineYours"
    path = pnpgen.export("pdf", "cards.pdf", only=RIGHT, bleed=0, **GRID).files[0].path
    assert codes(pnpgen.check("cards.pdf", **GRID)) == [] and Pdf(path).text() == "Yours"


def test_a_page_is_read_once_to_find_its_cards_and_to_print_them(monkeypatch):
    read, instructions_in = [], reader.instructions_in
    monkeypatch.setattr(reader, "instructions_in", lambda d: read.append(d) or instructions_in(d))
    assert words(printed(sheet(TEXT), ())) == "MineYours" and len(read) == 1


WIDE = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/FirstChar 32/LastChar 122/Widths[{}]>>"
LINES = {
    "one string": "BT /F 12 Tf 150 500 Td (MINE                    yours) Tj ET",
    "kerned": "BT /F 12 Tf 2 Tc 3 Tw 80 Tz 150 500 Td [(MI) 40 (NE ) -7000 (yours)] TJ ET",
    "two sizes": "BT /F 12 Tf 90 500 Td (MINE)Tj /F 30 Tf (              )Tj /F 9 Tf (yours)Tj ET",
    "next lines": "BT /F 12 Tf 50 520 Td 0 -14 TD (MINE) ' ET BT 250 500 Td 1 2 (yours) \" ET",
    "from the right": "BT /F 12 Tf -1 0 0 -1 280 500 Tm (yours                    MINE) Tj ET",
    "in a form": "/F 12 Tf 1 0 0 1 100 400 cm /X Do",
    "stated widths": "BT /W 12 Tf 120 500 Td (MINE           yours) Tj ET",
}


@pytest.mark.parametrize("name", LINES)
def test_a_line_across_two_cards_is_parted_and_nothing_moves(name):
    inner = form(
        "BT 25 50 Td (MINE                    yours) Tj ET", "/Matrix[1 0 0 1 25 50]", "0 0 400 400"
    )
    resources = f"/Font<</F{HELVETICA}/W{WIDE.format('700.7 ' * 91)}>>/XObject<</X 5 0 R>>"
    path = sheet(LINES[name], resources=resources, objects=[inner])
    whole = by_mupdf(path, 4 * MM)
    for card, text, left in ((LEFT, "MINE", 30), (RIGHT, "yours", 210)):
        ours = pnpgen.export("pdf", path, only=card, bleed=0, **GRID)
        assert codes(ours) == []
        assert Pdf(ours.files[0].path).text().replace(" ", "") == text
        pixels = by_mupdf(ours.files[0].path, 4 * MM)[2:1000, 2:710]
        assert abs(pixels - whole[762:1760, 4 * left + 2 :][:, :708]).max() < 100


def test_a_font_of_two_bytes_a_glyph_is_parted_too():
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.cidfonts import UnicodeCIDFont
    from reportlab.pdfgen.canvas import Canvas

    pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    canvas = Canvas("cards.pdf", (595, 842))
    canvas._code.append(CARDS)
    canvas.setFont("HeiseiMin-W3", 12)
    canvas.drawString(150, 500, "左側" + "\u3000" * 6 + "右方")
    canvas.save()
    ours = pnpgen.export("pdf", "cards.pdf", only=RIGHT, bleed=0, **GRID)
    assert codes(ours) == []
    letters = {one["text"]: one["x0"] for one in Pdf(ours.files[0].path).letters()}
    assert "左" not in letters and letters["右"] == approx(36 / MM, abs=0.01)


def test_a_line_that_runs_down_keeps_its_place():
    font = (
        "<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-V/DescendantFonts["
        "<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/DW 1000"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>"
        "/FontDescriptor<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>>>]>>"
    )
    line = "上段\u3000\u3000\u3000\u3000下方".encode("utf-16-be").hex()
    path = sheet(f"BT /V 12 Tf 99 700 Td <{line}> Tj ET", resources=f"/Font<</V{font}>>")
    # Without a Japanese font on the machine, the page looks blank, and its backs are in doubt.
    ours = Pdf(pnpgen.export("pdf", path, only=LEFT, bleed=0, backs="none", **GRID).files[0].path)
    was, now = ({one["text"]: one["top"] for one in pdf.letters()} for pdf in (Pdf(path), ours))
    assert "上" not in now and now["下"] == approx(was["下"] - 190 / MM, abs=0.01)


def test_a_game_that_shows_a_damaged_page_gets_an_error():
    broken = image(b"~~ no", more="/Filter[/ASCII85Decode/DCTDecode]")
    data = pdf_of("99 0 0 99 0 0 cm /I Do", resources="/XObject<</I 5 0 R>>", objects=[broken])
    game = card_game([{"image": "art.pdf"}], files={"art.pdf": data})
    assert codes(pnpgen.build(game)) == ["bad-picture"]


def test_words_to_copy_go_with_their_glyphs():
    def span(text, x, shown):
        return (
            f"/Span<</ActualText({text})/Alt(tag)>>BDC BT /F 12 Tf {x} 500 Td ({shown}) Tj ET EMC "
        )

    content = (
        span("kept", 40, "a") + span("other", 300, "b") + span("across", 170, "c" + 20 * " " + "d")
    )
    found = everything_in(printed(sheet(content), LEFT).path("sheets"))
    assert [word in found for word in (b"(kept)", b"other", b"across", b"(tag)")] == [1, 0, 0, 0]


def test_letters_that_clip_a_colour_do_not_let_it_flood_another_card():
    built = printed(sheet("BT /F 40 Tf 7 Tr 250 500 Td (A) Tj ET 1 0 0 rg 0 0 595 842 re f"), LEFT)
    assert not near(built.picture(), (255, 0, 0)).any()


def test_a_picture_stays_only_if_a_piece_shows_it():
    places = {"mine": "90 0 0 90 50 450", "next": "180 0 0 252 209.9 400", "rim": "90 0 0 5 50 393"}
    content = "".join(f"q {place} cm /{name} Do Q " for name, place in places.items())
    content += "q 250 450 9 9 re W n 595 0 0 842 0 0 cm /clipped Do Q"
    content += " /Pattern cs /P scn 250 450 50 50 re f 0 g 50 600 9 9 re f"
    names = [*places, "clipped", "tiled", "unused"]
    listed = "".join(f"/{name} {number} 0 R" for number, name in enumerate(names, 5))
    tile = "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 1 1]/XStep 1/YStep 1", "/tiled Do"
    objects = [*(image(name[:3].encode()) for name in names), tile]
    path = sheet(content, resources=f"/XObject<<{listed}>>/Pattern<</P 11 0 R>>", objects=objects)

    def kept(**options):
        return sorted(pictures_in(printed(path, LEFT, **options).path("sheets")))

    assert kept() == kept(bleed=3) == kept(art_bleed=3) == [b"min"]
    assert kept(art_bleed=3, bleed=3) == [b"min", b"nex", b"rim"]


def test_equal_pictures_and_a_shared_font_are_stored_once():
    content = "q 9 0 0 9 50 450 cm /A Do Q q 9 0 0 9 250 450 cm /B Do Q " + TEXT
    resources = "/XObject<</A 5 0 R/B 6 0 R>>/Font<</F 7 0 R>>"
    path = sheet(content, resources=resources, objects=[image(b"abc"), image(b"abc"), HELVETICA])
    ours = printed(path, ()).path("sheets")
    assert pictures_in(ours) == [b"abc"] and everything_in(ours).count(b"/Helvetica") == 1


def photo(kind, **options):
    file = io.BytesIO()
    picture = Image.new("RGB", (16, 16), (200, 0, 0))
    picture.paste((0, 0, 200), (0, 0, 8, 16))
    picture.save(file, kind, **options)
    return file.getvalue()


def photos():
    exif = Image.Exif()
    exif[315] = "secret artist"
    jpeg = photo("JPEG", exif=exif, comment="secret", xmp=b"secret", quality=95, subsampling=0)
    jpx = photo("JPEG2000", comment="secret") + b"\0\0\0\x0exml secret"
    yield jpeg, "/Filter/DCTDecode"
    yield base64.a85encode(jpeg) + b"~>", "/Filter[/ASCII85Decode/DCTDecode]"
    yield jpx, "/Filter/JPXDecode"
    yield photo("JPEG2000", comment="secret", no_jp2=True), "/Filter/JPXDecode"
    yield jpeg, "inline"


@pytest.mark.parametrize(("data", "filters"), list(photos()), ids=range(5))
def test_only_pixels_and_their_colour_leave_a_picture(data, filters):
    notes = "/Metadata 7 0 R/PieceInfo<</Illustrator<</Private 7 0 R>>>>/AF[<</F(secret)>>]"
    drawn = b"/I Do"
    if filters == "inline":
        drawn, filters = b"BI /W 16/H 16/BPC 8/CS/RGB/F/DCT ID " + data + b" EI", ""
    objects = [
        form(
            b"/Figure<</Alt(secret)>>BDC 180 0 0 252 0 0 cm %s EMC" % drawn, notes + "/Name/secret"
        ),
        image(data, (16, 16), f"{filters}{notes}/Alternates[<</Image 8 0 R>>]/OPI<</F(secret)>>"),
        ("/Type/Metadata", "secret"),
        image(b"secret", (2, 1)),
    ]
    resources = "/XObject<</X 5 0 R/I 6 0 R>>"
    Path("cards.pdf").write_bytes(
        pdf_of("/X Do", f"{notes}/Thumb 8 0 R", notes, objects, resources)
    )
    built = build("cards.pdf")
    found = everything_in(built.path("sheets"))
    assert b"secret" not in found and b"Illustrator" not in found
    assert built.picture()[99, [40, -40]] == approx(np.array([(0, 0, 200), (200, 0, 0)]), abs=9)


@pytest.mark.parametrize("per_mm", [3, 5.9, 12])
@pytest.mark.parametrize("scan", ["", "360 0 0 252 29.3 400 cm /I Do"])
def test_a_neighbour_leaves_no_line_on_the_cut(per_mm, scan):
    both = image(b"\xff\xff\0" * 900 + b"\0\xff\xff" * 900, (1800, 1))
    path = sheet(f"50 600 9 9 re f {scan}", resources="/XObject<</I 5 0 R>>", objects=[both])
    built = printed(path, LEFT, bleed=3)
    x, y, width, height = built.faces()[0]["box"]
    across = built.sheets.pixels(0, per_mm, (x + width - 2, y + 9, 4, height - 18))
    assert near(across, (255, 255, 0), 8).all()


def test_a_pdf_may_be_larger_than_other_files(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2_000_000)
    noise = np.random.default_rng(1).bytes(900 * 900 * 3)
    content, objects = f"{GROUND}90 0 0 90 9 9 cm /I Do", [image(noise, (900, 900))]
    Path("cards.pdf").write_bytes(
        pdf_of(content, resources="/XObject<</I 5 0 R>>", objects=objects)
    )
    assert pictures_in(build("cards.pdf").path("sheets")) == [noise]


def test_a_heavy_drawing_may_be_repeated_often():
    token = form("1 0 0 rg 0 0 9 9 re f %" + "x" * 1_000_000, box="0 0 9 9")
    places = [(9 + 16 * (n % 10), 9 + 16 * (n // 10)) for n in range(80)]
    content = "".join(f"q 1 0 0 1 {x} {y} cm /X Do Q " for x, y in places)
    Path("cards.pdf").write_bytes(
        pdf_of(content, resources="/XObject<</X 5 0 R>>", objects=[token])
    )
    red = near(build("cards.pdf").picture(per_mm=MM), (255, 0, 0))
    assert all(red[252 - y - 5, x + 4] for x, y in places)


def test_forms_that_draw_each_other_without_end_are_refused():
    own = "/Resources<</XObject<</X {} 0 R>>>>"
    circle = pdf_of("/X Do", resources="/XObject<</X 5 0 R>>", objects=[form(GROUND + "/X Do")])
    Path("cards.pdf").write_bytes(circle)
    assert len(build("cards.pdf").faces()) == 1
    forms = [form("/X Do " * 9 + "%" * 1_000_000, own.format(n + 6)) for n in range(6)]
    with pikepdf.open(
        io.BytesIO(pdf_of("/X Do", resources="/XObject<</X 5 0 R>>", objects=forms))
    ) as pdf:
        pdf.save("cards.pdf")
    assert codes(pnpgen.check("cards.pdf")) == ["limit"]
