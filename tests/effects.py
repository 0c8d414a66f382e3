"""For the tests in keys/: the register of keys, and short ways to see what a card prints.

@effect_of("shape", "fill")
def test_fill():
    card = Card({"shape": "rect", "box": [5, 10, 20, 30], "fill": "red"})
    assert card.extent(RED) == about(5, 10, 20, 30)
"""

from functools import cached_property

from pytest import approx

from support import build, card_game, extent, near

PER_MM = 6
PT = 25.4 / 72  # in mm
RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# Blue, but for a red corner at the top left.
FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">
<rect width="40" height="20" fill="blue"/><rect width="10" height="5" fill="red"/></svg>"""


def effect_of(section, *keys):
    """Registers a test for keys of one section. format/test_keys.py names the sections."""

    def register(test):
        test.keys = {*getattr(test, "keys", ()), *((section, key) for key in keys)}
        return test

    return register


def about(*lengths, within=0.35):
    return approx(lengths, abs=within)


def rect(box=None, fill="red", **keys):
    return {"shape": "rect", "fill": fill} | ({"box": box} if box else {}) | keys


def text(words, **keys):
    return {"text": words, "box": [5, 10, 50, 60]} | keys


def svg(shapes, view="0 0 40 20"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{shapes}</svg>'


def catalogue(translations):
    """The files for Hungarian. A source is a text, or its context and its text."""
    entries = []
    for source, translation in ({"Test": "Próba"} | translations).items():
        context, words = source if isinstance(source, tuple) else ("", source)
        head = f'msgctxt "{context}"\n' if context else ""
        entries.append(f'{head}msgid "{words}"\nmsgstr "{translation}"\n')
    return {"locales/hu.po": "\n".join(entries)}


class Printed:
    """One face of a build, upright. Lengths are mm from its top left."""

    def __init__(self, built, face):
        self.built, self.face = built, face

    @cached_property
    def pixels(self):
        return self.built.picture(self.face, PER_MM)

    def at(self, x, y):
        return tuple(self.pixels[int(y * PER_MM), int(x * PER_MM)])

    def extent(self, color):
        return extent(near(self.pixels, color, 90), PER_MM)

    def area(self, color):
        return near(self.pixels, color, 127).sum() / PER_MM**2

    @cached_property
    def letters(self):
        """As `Pdf.letters`, in the order of drawing, with the `baseline` too."""
        assert self.face["rotate"] == 0
        (x, y, width, height), pdf, page = self.face["box"], self.built.sheets, self.face["page"]
        return [
            letter
            | {"x0": letter["x0"] - x, "x1": letter["x1"] - x}
            | {"baseline": pdf.size(page)[1] - letter["matrix"][5] * PT - y}
            for letter in pdf.letters(page)
            if x <= letter["x0"] <= x + width and y <= letter["bottom"] <= y + height
        ]

    def each(self, measure):
        return tuple(letter[measure] for letter in self.letters)

    @property
    def words(self):
        return "".join(self.each("text"))

    @property
    def font(self):
        (name,) = set(self.each("fontname"))
        return name


class Card(Printed):
    """The first face of `support.card_game`, and all its `faces`. `flags` are those of `build`."""

    def __init__(self, *front, flags=None, expect=(), files=None, layouts=None, **keys):
        if layouts:
            keys["game"] = keys.get("game", {}) | {"layouts": {"front": list(front)} | layouts}
        game = card_game(list(front), files={"flag.svg": FLAG} | (files or {}), **keys)
        built = build(game, expect, **{"only": "deck"} | (flags or {}))  # which skips the rulebook
        assert len(built.sheets)  # read now, since the next card takes its folder
        self.faces = [Printed(built, face) for face in built.faces()]
        super().__init__(built, self.faces[0].face)

    def side(self, side):
        return [printed for printed in self.faces if printed.face["side"] == side]
