"""Someone's PDF is a game, and so is one of ours."""

import zlib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from pytest import approx
from reportlab.lib.utils import ImageReader

import pnpgen
from drawn_pdfs import NAVY, Sheets, color, nine, sides, tally
from pnpgen.pictures.pdf.file import PdfFile
from support import ROOT, Pdf, build, card_game, run, write_game

REAL = ROOT.parent / "shared/real-pdfs"


def test_reading_the_pages_shows_progress():
    told = []

    def progress(steps, description):
        told.append((description, len(steps)))
        return steps

    build(
        Sheets().grid(nine()).turn().grid(nine(9)).turn().saved(), progress=progress, backs="none"
    )
    assert told[0] == ("Reading pages", 2)


def test_it_is_opened_once(monkeypatch):
    opened, opening = [], PdfFile.__init__
    monkeypatch.setattr(PdfFile, "__init__", lambda *given: opened.append(opening(*given)))
    build(Sheets().grid(nine()).turn().grid([NAVY] * 9).turn().saved())
    assert len(opened) == 1


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"flip": "short"}, {"sides": "fold"}])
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


@pytest.mark.parametrize("how", ["duplex", "manual", "fold", "fronts"])
def test_our_own_mixed_pieces_ask_nothing(how):
    def pieces(size, count, **keys):
        items = [{"id": f"p{n}"} for n in range(count)]
        return {"size": size, "front": "front", "items": items} | keys

    components = {
        "deck": pieces("poker", 5, back="back"),
        "minis": pieces([41, 63], 4),
        "coins": pieces([20, 20], 6, kind="token", back="back"),
    }
    layouts = {
        "front": [{"text": "$id", "box": [6, 7, 8, 6]}],
        "back": [{"shape": "rect", "fill": "navy"}],
    }
    game = write_game({"components": components, "layouts": layouts})
    ours = build(game, sides=how, reverse_backs=how == "manual")
    if how == "manual":
        name = str(ours.path("fronts"))
        assert tally(name) == (15, 0)
        assert tally(name, "--back", str(ours.path("backs"))) == (15, 11)
    else:
        expected = (len(ours.faces()), 0) if how == "fronts" else (15, 11)
        assert tally(str(ours.path("sheets"))) == expected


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
