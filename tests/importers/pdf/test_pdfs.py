"""Someone's PDF is a game. Those here are drawn by ReportLab's canvas, as a stranger's might be."""

import zlib
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image
from pytest import approx
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import pnpgen
from support import MM, ROOT, Pdf, build, card_game, codes, extent, near, only, run, run_json

REAL = ROOT.parent / "shared/real-pdfs"
A4 = (210, 297)
WHITE, BLACK, NAVY = (255, 255, 255), (0, 0, 0), (0, 0, 120)


def color(number):
    return 40 + number * 67 % 200, 200 - number * 41 % 160, 60 + number * 29 % 150


class Sheets:
    """Lengths are mm from the top left. A card has a black square in its top left corner."""

    def __init__(self, page=A4):
        self.page, self.canvas = page, Canvas("cards.pdf", (page[0] * MM, page[1] * MM))

    def rect(self, x, y, width, height, fill):
        self.canvas.setFillColorRGB(*(level / 255 for level in fill))
        box = x, self.page[1] - y - height, width, height
        self.canvas.rect(*(length * MM for length in box), stroke=0, fill=1)

    def card(self, x, y, fill, size=(63, 88), bleed=0, upside_down=False):
        self.rect(x - bleed, y - bleed, size[0] + 2 * bleed, size[1] + 2 * bleed, fill)
        self.rect(
            *((x + size[0] - 12, y + size[1] - 12) if upside_down else (x + 4, y + 4)), 8, 8, BLACK
        )

    def grid(self, fills, origin=(10.5, 16.5), columns=3, gap=0, size=(63, 88), **look):
        for index, fill in enumerate(fills):
            row, column = divmod(index, columns)
            x, y = origin[0] + column * (size[0] + gap), origin[1] + row * (size[1] + gap)
            self.card(x, y, fill, size, **look)
        return self

    def marks(self, xs, ys):
        width, height = self.page
        lines = [(x, end, x, end + 4) for x in xs for end in (2, height - 6)]
        lines += [(end, height - y, end + 4, height - y) for y in ys for end in (1, width - 5)]
        self.canvas.setLineWidth(0.25)
        self.canvas.lines([[length * MM for length in line] for line in lines])
        return self

    def turn(self):
        self.canvas.showPage()
        return self

    def saved(self):
        self.canvas.save()
        return "cards.pdf"


def nine(first=0):
    return [color(first + number) for number in range(9)]


def sides(built, side="front"):
    """The colour of each card, by the order of the items, once its corner is seen to be right."""
    found = []
    for face in sorted(built.faces(side), key=lambda face: face["item"]):
        pixels = built.picture(face, 4)
        assert extent(near(pixels[4:-4, 4:-4], BLACK, 30), 4) == approx((3, 3, 8, 8), abs=0.6)
        found.append(approx(tuple(pixels[100, 100]), abs=3))
    return found


def test_cards_that_touch_with_backs_whose_grid_has_moved():
    sheets = Sheets().grid(nine(), (4, 10)).turn().grid([NAVY] * 9, (8, 22.6)).turn()
    built = build(sheets.saved(), paper="letter")
    assert (sides(built), sides(built, "back")) == (nine(), [NAVY] * 9)
    assert "3 × 3 cards of 63 × 88 mm" in only(built.result, "pdf-grid").message


def test_each_back_is_found_behind_its_own_front():
    pdf = Sheets().grid(nine()).turn().grid(nine(9)).turn().saved()
    assert len(sides(build(pdf))) == 18
    mirrored = [color(9 + 3 * row + column) for row in range(3) for column in (2, 1, 0)]
    assert sides(build(pdf, backs="duplex"), "back") == mirrored


def test_crop_marks_tell_the_cut_from_the_bleed():
    size, xs, ys = (50, 80), (20, 70, 80, 130), (30, 110, 120, 200)
    sheets = Sheets().grid(nine()[:4], (20, 30), 2, 10, size, bleed=4).marks(xs, ys).turn()
    built = build(sheets.saved())
    assert sides(built) == nine()[:4]
    assert "50 × 80 mm; 4 mm of bleed" in only(built.result, "finished-cards").message


def test_white_cards_with_only_marks_and_a_last_row_that_is_empty():
    sheets = (
        Sheets().grid([WHITE] * 5).marks((10.5, 73.5, 136.5, 199.5), (16.5, 104.5, 192.5, 280.5))
    )
    assert sides(build(sheets.turn().saved())) == [WHITE] * 5


def test_a_scan():
    picture = pypdfium2.PdfDocument(Path(Sheets().grid(nine()).turn().saved()).read_bytes())
    scan = Sheets()
    scan.canvas.drawImage(ImageReader(picture[0].render(2).to_pil()), 0, 0, 210 * MM, 297 * MM)
    built = build(scan.turn().saved())
    assert sides(built) == nine()
    with pikepdf.open(built.path("sheets")) as pdf:  # the page is stored once
        images = [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Width")]
        assert len(images) == 1


def test_a_rotated_and_cropped_page():
    with pikepdf.open(Sheets().grid(nine()).turn().saved(), allow_overwriting_input=True) as pdf:
        pdf.pages[0].Rotate, pdf.pages[0].CropBox = 270, [10, 20, 590, 830]
        pdf.save()
    found = sides(build("cards.pdf"))
    assert len(found) == 9 and all(fill in found for fill in nine())


def test_backs_on_the_last_page_and_across_a_fold():
    last = Sheets().grid(nine()).turn().grid(nine(9)).turn().grid([NAVY] * 9).turn().saved()
    doubt = pnpgen.count(last)
    assert codes(doubt) == ["pdf-grid"] and "--backs last" in doubt.diagnostics[-1].hint
    assert sides(build(last, backs="last"), "back") == [NAVY] * 18

    fold = Sheets((297, 210)).grid(nine()[:4], (22.5, 12), 4)
    fold = fold.grid([NAVY] * 4, (22.5, 110), 4, upside_down=True).turn().saved()
    assert "--backs fold" in pnpgen.count(fold).diagnostics[-1].hint
    built = build(fold, backs="fold")
    assert (sides(built), sides(built, "back")) == (nine()[:4], [NAVY] * 4)


def test_backs_without_fronts_are_told_of_unless_they_are_spare_copies():
    pdf = Sheets().turn().grid(nine(9)).turn().grid(nine()[:3]).turn().grid([NAVY] * 9).turn()
    found = only(pnpgen.count(pdf.saved(), backs="duplex"), "pdf-left-out")
    assert found.message.startswith("pictures on page 2 are taken for backs")


@pytest.mark.parametrize("backs", ["last", "fold"])
def test_backs_that_are_not_where_they_are_said_to_be(backs):
    result = pnpgen.count(Sheets().grid(nine()).turn().turn().saved(), backs=backs)
    assert not result.ok
    assert only(result, "bad-grid").message == f"--backs {backs} finds no backs in 'cards.pdf'"


def test_reading_the_pages_shows_progress():
    told = []

    def progress(steps, description):
        told.append((description, len(steps)))
        return steps

    build(Sheets().grid(nine()).turn().grid(nine(9)).turn().saved(), progress=progress)
    assert told[0] == ("Reading pages", 2)


def test_with_no_grid_it_names_the_flags_and_they_make_an_editable_game():
    sheets = Sheets()
    sheets.canvas.drawString(100, 700, "The rules")
    sheets.turn()
    for index in range(6):  # nothing shows where these end
        sheets.rect(24 + index % 3 * 52, 34 + index // 3 * 72, 8, 8, BLACK)
    assert "--grid" in only(pnpgen.check(sheets.turn().saved()), "no-grid").hint

    flags = "--grid", "3x2", "--size", "50x70", "--origin", "20,30", "--gap", "2,2", "--pages", "2"
    assert run_json("new", "mine", "--from", "cards.pdf", *flags)["ok"]
    assert sides(build("mine")) == [WHITE] * 6
    drawn = Image.open("mine/grid.png")
    assert drawn.getpixel((round(20 * drawn.width / 210), 200)) == (255, 0, 255)


def test_a_given_grid_never_cuts_through_cards_in_silence():
    pdf = Sheets().grid(nine(), (4, 10)).turn().saved()
    assert "pdf-grid" in codes(pnpgen.check(pdf, grid="3x3"))
    assert codes(pnpgen.check(pdf, grid="3x3", origin="4,10")) == []
    assert codes(pnpgen.check(pdf, grid="4x3", size="poker")) == ["bad-grid"]


def test_what_lies_beside_the_cards_is_mentioned():
    sheets = Sheets().grid(nine()[:6])
    sheets.rect(30, 220, 25, 25, NAVY)
    assert "page 1" in only(pnpgen.check(sheets.turn().saved()), "pdf-left-out").message


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"flip": "short"}])
def test_our_own_sheets_go_onto_other_paper(options):
    def face(fill, words):
        square = {"shape": "rect", "box": [4, 4, 8, 8], "fill": "black"}
        return [
            {"shape": "rect", "fill": fill},
            square,
            {"text": words, "box": [5, 50, 50, 9], "color": "white"},
        ]

    items = [{"id": f"c{n}", "fill": "rgb({}, {}, {})".format(*color(n))} for n in range(7)]
    ours = build(card_game(face("$fill", "Card $id"), items, face("#000078", "Back")), **options)
    built = build(ours.path("sheets"), paper="letter")
    assert sorted(map(str, sides(built))) == sorted(map(str, sides(ours)))
    assert sides(built, "back") == [NAVY] * 7
    assert "Card c6" in built.sheets.text()


def test_only_its_drawing_is_taken_over_and_a_shared_photo_is_stored_once():
    sheets, photo = (
        Sheets((63, 88)),
        ImageReader(Image.linear_gradient("L").point(lambda level: 128 + level // 2)),
    )
    for fill in nine()[:3]:
        sheets.card(0, 0, fill)
        sheets.canvas.drawImage(photo, 90, 20, 30, 30)
        sheets.canvas.linkURL("https://example.invalid/secret", (0, 0, 50, 50))
        sheets.turn()
    with pikepdf.open(sheets.saved(), allow_overwriting_input=True) as pdf:
        script = pdf.make_indirect({"/S": pikepdf.Name.JavaScript, "/JS": "secret()"})
        pdf.Root.OpenAction = pdf.pages[0].Resources.Extra = script
        pdf.attachments["a.txt"] = b"secret"
        pdf.save()
    built = build("cards.pdf")
    assert sides(built) == nine()[:3]
    with pikepdf.open(built.path("sheets")) as pdf:
        streams = [o for o in pdf.objects if isinstance(o, pikepdf.Stream)]
        assert not any("secret" in repr(o) for o in pdf.objects)
        assert sum("/Width" in stream for stream in streams) == 1


def test_a_bad_pdf_is_refused():
    def refusal(change):
        with pikepdf.open(Sheets((63, 88)).turn().saved()) as pdf:
            pdf.save("bad.pdf", **(change(pdf) or {}))
        (found,) = pnpgen.check("bad.pdf").diagnostics
        return found.message

    def bomb(pdf):
        data = zlib.compress(b" " * 60_000_000, 1)
        pdf.pages[0].Contents = pdf.make_stream(data, Filter=pikepdf.Name.FlateDecode)

    assert "password" in refusal(lambda pdf: {"encryption": pikepdf.Encryption(user="x")})
    assert "1,000 pages" in refusal(lambda pdf: pdf.pages.extend([pdf.pages[0]] * 1000))
    assert "50 MB" in refusal(bomb)
    assert "2,000 mm" in refusal(lambda pdf: setattr(pdf.pages[0], "MediaBox", [0, 0, 9e3, 9e3]))
    Path("bad.pdf").write_bytes(b"%PDF-1.4 and no more")
    result = run("build", "bad.pdf")
    assert (result.exit_code, "damaged" in result.stderr) == (1, True)


@pytest.mark.skipif(not REAL.is_dir(), reason="other people's files are not here")
@pytest.mark.parametrize(
    ("name", "cards", "backs", "size"),
    [("privacy-inference", 10, 10, (69.85, 120.65)), ("numbered-squares", 27, 0, (40.1, 40.1))],
)
def test_real_files(name, cards, backs, size):
    built = build(REAL / f"{name}.pdf")
    assert (len(built.faces("front")), len(built.faces("back"))) == (cards, backs)
    assert sorted(built.faces()[0]["box"][2:]) == approx(size, abs=0.05)
    assert len(built.sheets.data) < len(Pdf(REAL / f"{name}.pdf").data) + 1500 * (cards + backs)
