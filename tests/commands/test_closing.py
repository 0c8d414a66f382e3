"""Nothing that was made from a game outlives it, or passes from it to another."""

import gc
import weakref

import pytest
from PIL import Image

from pnpgen.layout import faces
from pnpgen.pictures.picture import Drawing, Photo
from pnpgen.text.typeface import Typeface
from support import build, image_bytes, write_game

GAME = """
format: 1
title: Test
components:
  deck: {kind: card, front: front, back: back, items: [{id: a}, {id: b}]}
  chip: {kind: token, size: 30, shape: disc.svg, front: chip}
layouts:
  front:
    - {shape: rect, fill: {linear: [white, tan]}}
    - {shape: rect, box: [0, 70, 63, 18], fill: gold, stroke: navy}
    - {image: disc.svg, box: [5, 5, 20, 20], color: navy}
    - {text: "7", box: [12, 12, 8, 8], color: white}
    - group: [{text: "<u>Draw</u> two", box: [10, 10, 25, 8]}]
      box: [5, 30, 40, 40]
      clip: disc.svg
  back: [{image: photo.png}]
  chip: [{image: disc.svg}]
"""
FILES = {
    "disc.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
    '<circle cx="4" cy="4" r="4" fill="#c44"/></svg>',
    "photo.png": image_bytes(Image.new("RGB", (630, 880), "teal")),
}
KINDS = {faces.Face, faces.Image, faces.Lettering, Drawing, Photo, Typeface}


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"ink": "low"}])
def test_a_build_leaves_no_face_picture_or_font_behind(options, monkeypatch):
    made = weakref.WeakSet()

    def watch(kind):
        def init(self, *given, original=kind.__init__, **named):
            original(self, *given, **named)
            made.add(self)
            seen.add(kind)

        monkeypatch.setattr(kind, "__init__", init)

    seen = set()
    for kind in KINDS:
        watch(kind)
    build(write_game(GAME, FILES), **options)
    gc.collect()
    assert seen == KINDS
    assert [type(one).__name__ for one in made] == []


def test_a_hash_does_not_depend_on_what_was_written_before():
    assert faces.point_text(-0.0, 12.3456) == faces.point_text(0.0, 12.3456) == "0.000 12.346"
