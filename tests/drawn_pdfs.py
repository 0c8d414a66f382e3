"""PDFs of cards, drawn by ReportLab's canvas as a stranger's might be, and what is made of them."""

from pathlib import Path

from pytest import approx
from reportlab.pdfgen.canvas import Canvas

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.importers.choices import NO_CHOICES
from pnpgen.importers.pdf import source
from pnpgen.progress import silently
from support import MM, extent, near

A4 = (210, 297)
WHITE, BLACK, NAVY = (255, 255, 255), (0, 0, 0), (0, 0, 120)


def color(number):
    return 40 + number * 67 % 200, 200 - number * 41 % 160, 60 + number * 29 % 150


class Sheets:
    """Lengths are mm from the top left. A card has a black square in its top left corner."""

    def __init__(self, page=A4, name="cards.pdf"):
        self.name = name
        self.page, self.canvas = page, Canvas(name, (page[0] * MM, page[1] * MM))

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

    def write(self, x, y, text, size=10, turn=0):
        self.canvas.saveState()
        self.canvas.setFillColorRGB(0, 0, 0)
        self.canvas.setFontSize(size)
        self.canvas.translate(x * MM, (self.page[1] - y) * MM)
        self.canvas.rotate(turn)
        self.canvas.drawCentredString(0, 0, text)
        self.canvas.restoreState()
        return self

    def worded(self, texts, fill=(200, 230, 255), origin=(10.5, 16.5), columns=3, **look):
        """A page of poker cards."""
        self.grid([fill] * len(texts), origin, columns)
        for index, text in enumerate(texts):
            row, column = divmod(index, columns)
            self.write(origin[0] + 63 * column + 31.5, origin[1] + 88 * row + 60, text, **look)
        return self.turn()

    def line(self, x, y, right, bottom):
        height = self.page[1]
        self.canvas.line(x * MM, (height - y) * MM, right * MM, (height - bottom) * MM)
        return self

    def prose(self):
        for line in range(30):
            self.write(105, 30 + 6 * line, "Shuffle the deck, and deal five cards to each player.")
        return self.turn()

    def turn(self):
        self.canvas.showPage()
        return self

    def saved(self):
        self.canvas.save()
        return self.name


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


def guessed(name, *flags):
    return source.guess(Folder(Path()), name, NO_CHOICES.adding(flags), Report(), silently)


def tally(name, *flags):
    """The cards and the backs, where nothing is left to ask."""
    reading, doubts = guessed(name, *flags)
    assert [doubt.question.said() for doubt in doubts] == []
    pairs = source.pairs_in(reading, Folder(Path()))
    return len(pairs), sum(bool(pair.back) for pair in pairs)


def answers(name, *flags, left=2):
    """The cards and backs of every way to answer, once each is seen to keep its word."""
    if not (doubts := guessed(name, *flags).doubts):
        return {" ".join(flags): tally(name, *flags)}
    assert left, "a third question"
    found = {}
    for outcome, more in doubts[0].options:
        assert "--" not in outcome.said() + doubts[0].question.said()
        reading, rest = guessed(name, *flags, *more)
        assert doubts[0].question not in [doubt.question for doubt in rest]
        assert outcome.said().startswith(f"{len(source.pairs_in(reading, Folder(Path())))} ")
        found |= answers(name, *flags, *more, left=left - 1)
    return found
