"""A simulated printer shifts and turns the backs; the readings come from its pixels."""

import io
import itertools
import json
import math
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PIL import Image

from marked import PER_MM, dots, marked_game, misses, turned_over
from pnpgen.commands.arguments import parse_paper
from pnpgen.commands.printers import calibration_pdf
from pnpgen.impose.calibration import correction, stairs_for
from pnpgen.text.typesetter import Typesetter
from support import MM, Pdf, run, run_json

FINE = 10  # pixels a mm, to read the stairs


def misprinted(pixels, per_mm, shift, skew):
    image = Image.fromarray(pixels.astype(np.uint8))
    moved = [length * per_mm for length in shift]
    style = Image.Resampling.BILINEAR
    return np.asarray(image.rotate(-skew, style, translate=moved, fillcolor="white"))


def through_the_light(pdf, flip, shift, skew):
    """How dark the back is behind each pixel of the front."""
    grey = pdf.pixels(1, FINE)[..., 1]
    return 255 - turned_over(misprinted(grey, FINE, shift, skew), pdf.size(), flip)


def stairs(pdf):
    """The centres of each stair's dashes in the PDF, from the one marked -4.0 to +4.0."""
    with pdfplumber.open(io.BytesIO(pdf.data)) as document:
        boxes = [box for box in document.pages[0].rects if box["fill"]]
    centres = [((b["x0"] + b["x1"]) / 2 / MM, (b["top"] + b["bottom"]) / 2 / MM) for b in boxes]
    assert len(centres) == 3 * 41
    return centres[:41], centres[41:82], centres[82:]


def read_stairs(pdf, shadow):
    """As a person would: the dash that the back's line covers best, or halfway between two."""
    readings = []
    for dashes in stairs(pdf):
        darkness = [int(shadow[int(y * FINE), int(x * FINE)]) for x, y in dashes]
        best = int(np.argmax(darkness))
        around = np.array(darkness[best - 1 : best + 2])
        between = best + round(2 * (around @ [-1, 0, 1]) / around.sum()) / 2
        readings.append(f"{(between - 20) * 0.2:.1f}")
    return ",".join(readings)


def worst_miss(flip, shift, skew, *flags):
    """The most mm that a back lies off its front, from a printer with that error."""
    game = marked_game({"cards": {"size": [63, 88], "pieces": 9}})
    pdf = Pdf(run_json("build", game, *flags)["files"][0]["path"])
    back = misprinted(pdf.pixels(1, PER_MM), PER_MM, shift, skew)
    return max(misses(dots(pdf.pixels(0, PER_MM)), dots(turned_over(back, pdf.size(), flip))))


@pytest.mark.parametrize(
    ("flip", "shift", "skew"),
    [("long", (1.3, -0.9), 0.35), ("short", (-2.1, 1.6), -0.5), ("long", (0.5, 2.7), 0)],
)
def test_calibration_cancels_the_printers_error(flip, shift, skew):
    sheet = Pdf(run_json("calibrate")["files"][0]["path"])
    assert len(sheet) == 2
    readings = read_stairs(sheet, through_the_light(sheet, flip, shift, skew))
    assert worst_miss(flip, shift, skew, "--flip", flip) > math.hypot(*shift) - 0.2
    run_json("calibrate", "--name", "home", "--flip", flip, "--stairs", readings)
    assert worst_miss(flip, shift, skew) < 0.2


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_frame_shows_the_edge_that_the_sheet_turned_over(flip):
    sheet = Pdf(run_json("calibrate")["files"][0]["path"])
    seen = []
    for letter in sheet.letters(1):
        x, y = (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
        x, y = (210 - x, y) if flip == "long" else (x, 297 - y)
        if 25 < x < 69 and 189 < y < 204:  # the frame on the front
            seen.append((x, letter["text"]))
    assert "".join(text for _, text in sorted(seen)) == flip.upper()


def test_readings_are_asked_for_stored_used_and_named():
    # The ruler, four margins, the word in the frame, and three stairs.
    typed = "70\n4\n5\n12\n5\nSHORT\n0,4\n0.4\n−1\n"
    assert run("calibrate", "--name", "attic", "--paper", "letter", typed=typed).exit_code == 0
    assert run_json("calibrate", "--list")["printers"]["attic"] == {
        "paper": "letter",
        "margin": [4, 5, 12, 5],
        "flip": "short",
        "offset": [-0.4, -1],
        "skew": 0,
    }
    result = run("build", marked_game({"cards": {"size": [63, 88], "pieces": 1}}))
    assert "using the printer 'attic'" in result.stderr
    assert "game-en-letter-short-edge.pdf" in result.stdout and "short edge" in result.stdout


def test_flags_override_the_profile():
    run_json("calibrate", "--offset", "2,1", "--skew", "0.5")
    assert worst_miss("long", (0, 0), 0) > 2
    assert worst_miss("long", (0, 0), 0, "--offset", "0,0") < 0.1
    assert worst_miss("long", (0, 0), 0, "--printer", "none") < 0.1
    assert "turning another way" in run("build", "game", "--flip", "short").stderr
    assert run("build", "game", "--printer", "office").exit_code == 2


def test_a_scaled_sheet_stores_nothing():
    result = run("calibrate", "--name", "home", "--ruler", "65.8")
    assert result.exit_code == 1 and "94%" in result.stderr
    assert not Path("settings").exists()


def test_a_printer_can_be_forgotten():
    run_json("calibrate", "--name", "a", "--margin", "4")
    run_json("calibrate", "--name", "b", "--margin", "5")
    left = run_json("calibrate", "--forget", "b")
    assert (list(left["printers"]), left["default"]) == (["a"], "")


@pytest.mark.parametrize(
    "text",
    ["{", "[]", json.dumps({"format": 9}), '{"format": 1, "printers": {"a": {"flip": "up"}}}'],
)
def test_broken_settings_are_an_error_and_are_left_alone(text):
    path = Path("settings/printers.json")
    path.parent.mkdir()
    path.write_text(text)
    result = run("calibrate", "--margin", "5")
    assert result.exit_code == 1 and "printers.json" in result.stderr
    assert path.read_text() == text


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_stored_correction_gives_back_the_readings_that_it_came_from(flip):
    paper = parse_paper("a4")
    for readings in itertools.product((-4, -1.3, 0, 0.4, 2.5), repeat=3):
        assert stairs_for(correction(*readings, paper, flip), paper, flip) == list(readings)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "hu", "it", "pl"])
@pytest.mark.parametrize("is_for_page", [False, True])
def test_the_sheet_is_in_each_language_and_its_words_fit(language, is_for_page, monkeypatch):
    settings, set_text = [], Typesetter.set

    def watched(*arguments):
        settings.append(set_text(*arguments))
        return settings[-1]

    monkeypatch.setattr(Typesetter, "set", watched)
    Path("test.pdf").write_bytes(calibration_pdf("letter", language, is_for_page=is_for_page)[1])
    text = Pdf("test.pdf").text()
    assert settings and all(setting.fits and not setting.missing for setting in settings)
    assert ("pnpgen calibrate" in text) != is_for_page and "$" not in text
    assert ("both sides" in text) == (language == "en")


def test_the_steps_are_asked_in_the_sheets_language():
    assert "--lang hu" in Pdf(run_json("calibrate", "--lang", "hu")["files"][0]["path"]).text()
    typed = "69,5\n\n\n\n\nrövid\n9\n0,4\n0,4\n0\n"
    asked = run("calibrate", "--name", "otthon", "--lang", "hu", typed=typed).stderr
    assert "Mérd meg a hosszú vonalat." in asked and "-4 és 4 közötti" in asked
    stored = run_json("calibrate", "--list")["printers"]["otthon"]
    assert (stored["flip"], stored["offset"]) == ("short", [-0.4, 0])
    assert "choose from: de, en" in run("calibrate", "--lang", "ja").stderr
