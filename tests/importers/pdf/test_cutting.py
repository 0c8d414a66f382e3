"""Where the cards lie on a stranger's pages."""

from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw
from reportlab.lib.utils import ImageReader

import pnpgen
from drawn_pdfs import BLACK, NAVY, WHITE, Sheets, answers, color, nine, sides, tally
from pnpgen.commands.reading import read_game
from support import MM, build, codes, only, run_json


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


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_last_page_has_a_grid_of_its_own(count):
    size = (55, 75)
    sheets = Sheets().grid(nine(), size=size).turn().grid(nine(9)[:count], (40, 70), 2, size=size)
    pdf = sheets.turn().saved()
    assert sides(build(pdf, backs="none")) == nine() + nine(9)[:count]
    assert tally(pdf, "--backs", "none", "--grid", "3x3") == (9 + count, 0)


def test_pages_that_are_one_picture_each():
    sheets = Sheets()
    for columns, count in ((2, 10), (1, 2)):
        picture = Image.new("RGB", (columns * 320, 1100), "white")
        for index in range(count):
            x, y = index % columns * 320, index // columns * 220
            pen = ImageDraw.Draw(picture)
            pen.ellipse((x + 40, y + 30, x + 250, y + 190), color(index), "black", 3)
        left = 105 - 40 * columns
        sheets.canvas.drawImage(
            ImageReader(picture), left * MM, 9 * MM, 80 * columns * MM, 275 * MM
        )
        sheets.turn()
    assert tally(sheets.saved(), "--backs", "none") == (12, 0)


def test_an_unusual_bleed_that_no_marks_show_is_asked_about():
    pdf = Sheets().grid(nine()[:5], (6, 12), gap=4, bleed=2).turn().saved()
    assert next(iter(answers(pdf))) == "--cuts found --size 63x88"
    assert sides(build(pdf, cuts="found", size="63x88")) == nine()[:5]


def test_cut_lines_that_run_out_to_the_edges_are_asked_about():
    sheets = Sheets().grid(nine()[:4], (5, 5), 2, size=(100, 140))
    found = answers(sheets.line(105, 0, 105, 297).line(0, 145, 210, 145).turn().saved())
    assert found["--cuts found"] == found["--grid 2x2 --size 105x148.5 --cuts grid"] == (4, 0)


def cut_size(pdf, *flags):
    (component,) = read_game(pdf, flags=list(flags)).components.values()
    return sorted(component.outline.size)


@pytest.mark.parametrize("page", [(127, 76.2), (297, 210)])
def test_an_index_card_is_not_taken_for_a_tarot_card_with_bleed_unasked(page):
    sheets, is_sheet = Sheets(page), page[0] > 127
    fills, origin = (nine()[:4], (15, 20)) if is_sheet else (nine()[:1], (0, 0))
    pdf = sheets.grid(fills, origin, 2, 10, (127, 76.2)).turn().saved()
    index, tarot = (flags.split() for flags in answers(pdf, "--backs", "none") if "found" in flags)
    assert cut_size(pdf, *index) == pytest.approx((76.2, 127), abs=0.1)
    assert cut_size(pdf, *tarot) == pytest.approx((69.85, 120.65), abs=0.1)


def test_lines_across_the_paper_leave_cards_at_its_edges():
    sheets = Sheets().line(105, 0, 105, 297)
    for row in range(1, 4):
        sheets.line(0, 74.25 * row, 210, 74.25 * row)
    for index in range(8):
        sheets.write(20 + index % 2 * 105, 12 + index // 2 * 74.25, f"Word {index}")
    assert tally(sheets.turn().saved()) == (8, 0)


def ruled(counts, insets):
    """Flash cards of 90 x 52 mm, each with four lines round it at each inset."""
    sheets = Sheets()
    for count in counts:
        for index in range(count):
            x, y = 15 + index % 2 * 90, 18 + index // 2 * 52
            for inset in insets:
                left, top, right, bottom = x + inset, y + inset, x + 90 - inset, y + 52 - inset
                sheets.line(left, top, right, top).line(left, bottom, right, bottom)
                sheets.line(left, top, left, bottom).line(right, top, right, bottom)
            sheets.write(x + 45, y + 26, f"Word {index}")
        sheets.turn()
    return sheets.saved()


def test_a_frame_on_each_card_is_not_its_cut():
    assert cut_size(ruled([10], [0, 2.5])) == pytest.approx((52, 90), abs=0.2)


@pytest.mark.parametrize("count", [1, 3, 9])
def test_a_last_sheet_that_has_lines_only_round_its_cards(count):
    assert tally(ruled([10, count], [0]), "--backs", "none") == (10 + count, 0)


def test_small_boxes():
    sheets = Sheets().grid([color(n) for n in range(40)], (6, 6), 5, size=(39.5, 10.2))
    assert tally(sheets.turn().saved(), "--backs", "none") == (40, 0)


def test_the_uneven_borders_of_a_table():
    sheets, xs, ys = Sheets(), (30, 68.1, 106.2, 143.7, 181.5), (25, 72, 119.8, 167, 214.6)
    for at in range(5):
        sheets.line(xs[at], ys[0], xs[at], ys[-1]).line(xs[0], ys[at], xs[-1], ys[at])
    for index in range(16):
        sheets.write(xs[index % 4] + 19, ys[index // 4] + 24, f"Clue {index}")
    sheets.turn().line(xs[0], ys[0], xs[1], ys[0]).line(xs[0], ys[1], xs[1], ys[1])
    sheets.line(xs[0], ys[0], xs[0], ys[1]).line(xs[1], ys[0], xs[1], ys[1]).write(49, 49, "Clue")
    built = build(sheets.turn().saved())
    assert len(built.faces()) == 17 and len({face["component"] for face in built.faces()}) == 1


def test_cards_of_two_sizes_on_a_page():
    sheets = Sheets().grid(nine()[:6]).grid(nine()[:4], (10, 210), 4, 3, (44, 68)).turn()
    assert tally(sheets.saved()) == (10, 0)


def test_words_with_no_lines_are_cut_by_their_rhythm_once_that_is_agreed():
    sheets = Sheets()
    for index in range(15):
        sheets.write(35 + index % 3 * 70, 31 + index // 3 * 59.4, f"Word {index}", 14)
    assert answers(sheets.turn().saved()) == {"--cuts found": (15, 0), "--cuts whole": (1, 0)}


def test_with_no_grid_it_asks():
    sheets = Sheets()
    sheets.canvas.circle(300, 400, 200, fill=1)
    found = answers(sheets.turn().saved())
    assert list(found) == ["--cuts whole", "--grid 3x3 --cuts grid"]
    assert codes(pnpgen.check(Sheets().turn().saved())) == ["no-grid"]


def test_rules_are_left_out_unasked_but_a_board_is_not():
    sheets = Sheets().prose().grid(nine()).turn()
    assert only(pnpgen.count(sheets.saved()), "pdf-left-out").severity == "note"
    sheets = Sheets().prose().grid(nine()[:5]).turn()
    sheets.canvas.circle(300, 400, 200, fill=1)
    found = answers(sheets.turn().saved(), "--backs", "none")
    assert list(found.values()) == [(5, 0), (6, 0), (2, 0)]


def test_what_lies_beside_the_cards_is_asked_about():
    sheets = Sheets().grid(nine()[:6])
    sheets.rect(30, 220, 25, 25, NAVY)
    assert answers(sheets.turn().saved())["--cuts found"] == (6, 0)


def test_a_given_grid_never_cuts_through_cards_unasked():
    pdf = Sheets().grid(nine(), (4, 10)).turn().saved()
    assert sides(build(pdf, grid="3x3")) == nine()
    assert sides(build(pdf, grid="3x3", origin="4,10")) == nine()
    found = answers(pdf, "--grid", "3x3", "--origin", "15,20")
    assert [flags.split()[-1] for flags in found] == ["found", "grid", "whole"]
    assert codes(pnpgen.check(pdf, grid="4x3", size="poker", cuts="grid", backs="none")) == [
        "bad-grid"
    ]


def test_the_flags_make_a_game_that_keeps_its_reading():
    sheets = Sheets().prose()
    for index in range(6):  # nothing shows where these end
        sheets.rect(24 + index % 3 * 52, 34 + index // 3 * 72, 8, 8, BLACK)
    flags = "--grid", "3x2", "--size", "50x70", "--origin", "20,30", "--gap", "2,2", "--pages", "2"
    assert run_json("new", "mine", "--from", sheets.turn().saved(), *flags)["ok"]
    assert sides(build("mine")) == [WHITE] * 6
    assert "origin" in Path("mine/game.yaml").read_text()
