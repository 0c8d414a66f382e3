import random
from pathlib import Path

import pikepdf
import pytest
from PIL import ExifTags, Image
from pytest import approx

import pnpgen
from support import build, build_deck, card_game, codes, extent, image_bytes, near, only

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def showing(name, data, under="white", items=({},), files=None, **keys):
    layout = [{"shape": "rect", "fill": under}, {"image": name, "box": [10, 20, 30, 30]} | keys]
    return card_game(layout, items, files={name: data} | (files or {}))


def seen(built, *shares):
    """The colours at these shares of the way across the picture's box."""
    pixels = built.picture(per_mm=6)
    return [tuple(pixels[6 * 35, round(6 * (10 + 30 * share))]) for share in shares]


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3))


def images_in(built):
    with pikepdf.open(built.path("sheets")) as pdf:
        streams = [o for o in pdf.objects if isinstance(o, pikepdf.Stream)]
        return [(o.Width, o.Height) for o in streams if o.get("/Subtype") == "/Image"]


@pytest.mark.parametrize(("pixels", "dpi", "bleed"), [(300, 72, 0), (1200, 600, 0), (300, 72, 3)])
def test_a_picture_fills_its_box_whatever_its_dpi(pixels, dpi, bleed):
    data = image_bytes(Image.new("RGB", (pixels, pixels), RED), dpi=(dpi, dpi))
    picture = build_deck(showing("a.png", data), bleed=bleed).picture(per_mm=20)
    assert extent(near(picture, RED), 20) == approx((10, 20, 30, 30), abs=0.11)


@pytest.mark.parametrize(
    ("fit", "box"), [("contain", (10, 27.5, 30, 15)), ("cover", (10, 20, 30, 30))]
)
def test_a_wide_picture_is_contained_in_its_box_or_covers_it(fit, box):
    data = image_bytes(Image.new("RGB", (800, 400), RED))
    picture = build_deck(showing("a.png", data, fit=fit)).picture(per_mm=10)
    assert extent(near(picture, RED), 10) == approx(box, abs=0.21)


def test_a_photo_is_turned_as_its_camera_says():
    image, exif = Image.new("RGB", (200, 100), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 100, 100))
    exif[ExifTags.Base.Orientation] = 6  # a quarter turn clockwise
    game = showing("a.jpg", image_bytes(image, "JPEG", exif=exif))
    picture = build_deck(game, expect=["low-resolution"]).picture(per_mm=10)
    assert extent(near(picture, RED), 10) == approx((17.5, 20, 15, 15), abs=0.5)
    assert extent(near(picture, BLUE), 10) == approx((17.5, 35, 15, 15), abs=0.5)


def test_the_ground_shows_through_by_a_pictures_alpha():
    image = Image.new("RGBA", (300, 300))
    image.paste((0, 0, 0, 128), (100, 0, 200, 300))
    image.paste((*RED, 255), (200, 0, 300, 300))
    found = seen(build(showing("a.png", image_bytes(image), "#00ff00")), 0.15, 0.5, 0.85)
    assert found == [approx(color, abs=5) for color in (GREEN, (0, 127, 0), RED)]


def test_a_palettes_clear_colour():
    image = Image.new("P", (300, 300))
    image.putpalette([0, 0, 0, *RED])
    image.paste(1, (150, 0, 300, 300))
    game = showing("a.png", image_bytes(image, transparency=0), "#00ff00")
    assert seen(build_deck(game), 0.2, 0.8) == [GREEN, RED]


def test_sixteen_bit_grey():
    data = image_bytes(Image.new("I;16", (300, 300), 0x8000))
    assert seen(build_deck(showing("a.png", data)), 0.5) == [approx((127,) * 3, abs=2)]


@pytest.mark.parametrize(
    ("kind", "start", "end", "shares"),
    [
        ("linear", "red", "blue", (0.02, 0.5, 0.98)),
        ("linear", "hsl(0, 100%, 50%)", "hsl(240, 100%, 50%)", (0.02, 0.5, 0.98)),
        ("radial", "red", "blue", (0.5, 0.75, 0.99)),
    ],
)
def test_svg_gradients_stay_vector(kind, start, end, shares):
    stops = f'<stop stop-color="{start}"/><stop offset="1" stop-color="{end}"/>'
    art = f'<{kind}Gradient id="g">{stops}</{kind}Gradient>'
    art += '<rect width="10" height="10" fill="url(#g)"/>'
    built = build(showing("a.svg", svg(art), items=[{"count": 2}]))
    first, (red, _, blue), last = seen(built, *shares)
    assert first == approx(RED, abs=15) and last == approx(BLUE, abs=15)
    assert 100 <= red <= 155 and 100 <= blue <= 155
    assert not images_in(built)


def test_svg_clips_and_opacity():
    art = (
        '<clipPath id="c"><rect width="5" height="10"/></clipPath>'
        '<rect width="10" height="10" clip-path="url(#c)" opacity="0.5"/>'
    )
    assert seen(build_deck(showing("a.svg", svg(art), "#00ff00")), 0.2, 0.8) == [
        approx((0, 127, 0), abs=3),
        GREEN,
    ]


def test_a_photo_on_many_cards_is_stored_once():
    data = image_bytes(noise(1000, 1000), "JPEG", quality=92)
    layout = [{"image": "a.jpg", "box": [5, 5, 53, 53]}, {"text": "$id", "box": [5, 60, 50, 9]}]
    one, many = (
        build(
            card_game(layout, [{"id": f"c{n}"} for n in range(cards)], files={"a.jpg": data}),
            out=str(cards),
        )
        for cards in (1, 200)
    )
    assert data in many.sheets.data and len(images_in(many)) == 1
    assert len(many.sheets.data) - len(one.sheets.data) < 100_000


def test_a_photo_far_finer_than_print_is_scaled_to_600_dpi():
    game = showing("a.jpg", image_bytes(noise(2000, 2000), "JPEG"))
    assert images_in(build_deck(game)) == [(709, 709)]  # for 30 mm


def test_a_picture_at_the_cut_runs_on_into_the_bleed():
    game = card_game(
        [{"image": "a.png"}], files={"a.png": image_bytes(Image.new("RGB", (700, 900), RED))}
    )
    built = build_deck(game, bleed=3)
    x, y, width, height = built.faces()[0]["box"]
    assert near(built.sheets.pixels(0, 6, (x - 2.8, y - 2.8, width + 5.6, height + 5.6)), RED).all()


def test_a_coarse_picture_and_text_near_the_cut_are_warned_of():
    layout = [{"image": "a.png", "box": [5, 20, 50, 50]}, {"text": "Edge", "box": [1, 5, 50, 9]}]
    game = card_game(layout, files={"a.png": image_bytes(Image.new("RGB", (200, 200)))})
    result = build(game, expect=["low-resolution", "near-cut"]).result
    assert "102 dpi" in only(result, "low-resolution").message
    assert "1.0 mm" in only(result, "near-cut").message


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.png", b"", "bad-picture"),
        ("a.png", image_bytes(noise(99, 99))[:900], "bad-picture"),
        ("a.jpg", image_bytes(noise(99, 99), "JPEG")[:900], "bad-picture"),
        ("a.png", image_bytes(Image.new("1", (10_001, 10_000))), "limit"),
        ("a.svg", "<svg><g></svg>", "bad-picture"),
        ("a.svg", "<html/>", "bad-picture"),
        ("a.svg", svg("<g>" * 80 + "</g>" * 80), "limit"),
        ("a.svg", svg('<image href="../outside.png"/>'), "outside-game"),
        ("a.svg", svg('<image href="https://example.invalid/a.png"/>'), "outside-game"),
        ("a.svg", svg('<image href="a.svg"/>'), "cycle"),
        (
            "a.svg",
            '<!DOCTYPE svg [<!ENTITY x SYSTEM "../outside.png">]><svg>&x;</svg>',
            "bad-picture",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_a_bad_picture_is_an_error_at_its_place(name, data, code):
    Path("outside.png").write_bytes(image_bytes(noise(9, 9)))
    result = pnpgen.build(showing(name, data))
    assert codes(result) == [code]
    assert only(result, code).place.line


def test_a_missing_picture_suggests_its_neighbour():
    result = pnpgen.build(card_game([{"image": "art/fier.svg"}], files={"art/fire.svg": svg("")}))
    assert "art/fire.svg" in only(result, "missing-file").hint


def test_an_svg_named_the_windows_way_finds_the_picture_beside_it():
    files = {
        "art/a.svg": svg('<image href="b.png" width="10" height="10"/>'),
        "art/b.png": image_bytes(Image.new("RGB", (9, 9), RED)),
    }
    game = card_game([{"image": "art\\a.svg", "box": [10, 20, 30, 30]}], files=files)
    assert seen(build_deck(game), 0.5) == [RED]
