"""A page of a PDF, on which the words of each card are found."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix
from pnpgen.lifting.curves import unbent
from pnpgen.lifting.decorations import decorated
from pnpgen.lifting.inline import is_apart, with_icons
from pnpgen.lifting.originals import Original
from pnpgen.lifting.spelling import UNKNOWN, words_of
from pnpgen.lifting.typefaces import StandIn
from pnpgen.lifting.words import Icon, Paragraph, Word, onto_card
from pnpgen.pictures.pdf.file import PdfPage
from pnpgen.pictures.pdf.fonts import PageFont
from pnpgen.pictures.pdf.letters import Letter
from pnpgen.pictures.pdfium import opened
from pnpgen.text.shaping import ICON_SIZE

PER_MM = 4
_FAINTEST = 8  # of 255: text that changes no pixel by more is not there to be seen
_PATCHY = 30  # of 255: how much the cover of an outline or a shadow varies, unlike a plate's


class Deck(NamedTuple):
    """What the pages have in common."""

    fonts: Mapping[PageFont, StandIn]
    icons: dict[object, Icon | None]


class Sheet:
    def __init__(self, page: PdfPage, letters: Sequence[Letter], scale: float) -> None:
        """`scale` is the mm on a card for one of the page's lengths."""
        self.page, self._scale = page, PER_MM * scale
        self.letters = [(letter.box.center, letter) for letter in letters]
        self.inks = page.inks()
        with opened(page.as_file()) as document, closing(document[0]) as drawn:
            self.seen = drawn.render(scale=self._scale).to_pil().convert("RGB")
            for text in drawn.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=64):
                raw.FPDFPageObj_SetIsActive(text, False)
            self.bare = drawn.render(scale=self._scale).to_pil().convert("RGB")

    def upright(self, original: Original, pixels: Image.Image) -> Image.Image:
        left, top, right, bottom = (round(edge * self._scale) for edge in original.part.edges)
        part = Box(*(length / self._scale for length in (left, top, right - left, bottom - top)))
        return original.upright(pixels.crop((left, top, right, bottom)), PER_MM, part)


class CardSide:
    """Its `words`, and its pixels as they are `seen`, and `bare` of all text."""

    def __init__(self, original: Original, sheet: Sheet, deck: Deck, within: Box | None) -> None:
        self._page, self._icons, self._placing = sheet.page, deck.icons, original.onto_card
        self.seen, self.bare = (sheet.upright(original, one) for one in (sheet.seen, sheet.bare))
        card = self._placing.inverse.box(original.card)
        left, top, right, bottom = (self._placing.inverse.box(within) if within else card).edges
        letters = [one for (x, y), one in sheet.letters if left < x < right and top < y < bottom]
        words = list(self._visible(words_of(letters, deck.fonts, self._placing)))
        self._letters = letters
        self._inks = [ink for ink in sheet.inks if words and ink.box.overhang(card) < 0]
        self._on_card = {self._placing.box(ink.core): ink.box for ink in self._inks}
        words, bent = unbent(words)
        words = decorated(words, self._on_card, lambda word: _color(self.bare, word.on_card))
        self.words = with_icons(words, list(self._on_card), self._icon_at) + bent
        self.placed = [(word, word.on_card) for word in self.words]

    def trace_of(self, paragraph: Paragraph) -> tuple[Box, str] | None:
        """The place and the colour of its outline or its shadow, if that is not drawn as text."""
        if not self._inks:
            return None
        box, em = paragraph.on_card, paragraph.style.em
        own = {one.box for word in paragraph.words for one in word.erased if one.takes_all}
        letters = [word.on_card.grown(-em / 4) for word in paragraph.words if not word.icon]
        near = (ink for ink in self._on_card if ink.overhang(box) < em)
        parts = [
            ink for ink in near if any(map(ink.meets, letters)) and self._on_card[ink] not in own
        ]
        if not parts or box.overhang(whole := Box.union(parts)) > 0.4 * em:
            return None
        if not is_apart(whole, list(self._on_card)):
            return None
        reach, core = Box.union([self._on_card[ink] for ink in parts]), box.grown(-em / 4)
        pixels = _drawn(self._cut_out(Box(0, 0, 0, 0), reach, self._placing, core), (0, 0, 0, 0))
        alpha = pixels.getchannel("A")
        if ImageStat.Stat(alpha).stddev[0] < _PATCHY:
            return None
        return reach, f"#{bytes(ImageStat.Stat(pixels, alpha).median[:3]).hex()}"

    def _visible(self, words: Sequence[Word]) -> Iterator[Word]:
        """Text may lie under a picture, or have the colour of its ground."""
        change, color = ImageChops.difference(self.seen, self.bare).convert("L"), ""
        for word in words:
            edges, style = _in_pixels(word.on_card), word.style
            levels = change.crop(edges).tobytes()
            if UNKNOWN in style:
                at = 3 * levels.index(max(levels))
                color = color or f"#{self.seen.crop(edges).tobytes()[at : at + 3].hex()}"
                fill, stroke = (own.replace(UNKNOWN, color) for own in (style.color, style.stroke))
                yield word._replace(style=style._replace(color=fill, stroke=stroke))
            elif any(level > _FAINTEST for level in levels):
                color = ""
                yield word

    def _icon_at(self, box: Box, beside: Word) -> Word | None:
        """None if nothing of it shows. Each icon of a deck is cut out once."""
        em, to_line = beside.style.em, self._placing.then(onto_card(-beside.turn))
        window = to_line.inverse.box(box.grown(0.02 * em))
        parts = [ink for ink in self._inks if ink.core.overhang(window) < 0]
        reach = Box.union([window, *(ink.box for ink in parts)])
        key = (
            *(
                (len(ink.data), *(round(n, 1) for n in ink.box.moved(-window.x, -window.y)))
                for ink in parts
            ),
            *(
                (letter.glyph, letter.fill)
                for letter in self._letters
                if window.holds(letter.box.center)
            ),
            _color(self.seen, onto_card(beside.turn).box(box))[1::2],
        )
        if key not in self._icons:
            frame = box.centered((box.width + 0.04 * em, max(box.height, ICON_SIZE * em)))
            data = self._cut_out(window, reach, to_line, frame)
            likeness = _drawn(data, (128, 128, 128, 255)).convert("RGB")
            self._icons[key] = None if likeness.getcolors(1) else Icon(data, ".pdf", likeness)
        if not (icon := self._icons[key]):
            return None
        word = Word("", box.x, beside.baseline, box.width, beside.style, beside.turn)
        return word._replace(icon=icon, erased=(Erasure(reach, True),))

    def _cut_out(self, letters: Box, shapes: Box, placing: Matrix, frame: Box) -> bytes:
        """A PDF of that frame, with just what lies in those boxes of the picture."""
        page = Box(0, 0, frame.width / MM_PER_PT, frame.height / MM_PER_PT)
        onto_file = Matrix.move(-frame.x, -frame.y).then(Matrix.onto(frame.size, page))
        return self._page.cut_out(letters, shapes.grown(0.01), placing.then(onto_file), page.size)


def _drawn(pdf: bytes, ground: tuple[int, int, int, int]) -> Image.Image:
    with opened(pdf) as document, closing(document[0]) as page:
        drawn: Image.Image = page.render(scale=48 / page.get_height(), fill_color=ground).to_pil()
        return drawn.copy()


def _color(card: Image.Image, box: Box) -> str:
    return f"#{bytes(ImageStat.Stat(card.crop(_in_pixels(box))).median).hex()}"


def _in_pixels(box: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(edge * PER_MM) for edge in box.edges)
    return left, top, max(right, left + 1), max(bottom, top + 1)
