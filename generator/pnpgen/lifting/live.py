"""Lifts the text of a PDF off its cards."""

from collections import defaultdict
from collections.abc import Sequence

from PIL import Image, ImageDraw

from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box, Point
from pnpgen.lifting.originals import Original
from pnpgen.lifting.paragraphs import paragraphs, vocabulary
from pnpgen.lifting.sheets import PER_MM, CardSide, Deck, Sheet
from pnpgen.lifting.spelling import OUTLINE, SYMBOL
from pnpgen.lifting.typefaces import stand_ins
from pnpgen.lifting.words import Lifted, Paragraph, Word, onto_card
from pnpgen.pictures.pdf.file import PdfPage
from pnpgen.pictures.pdf.letters import LetterReader
from pnpgen.pictures.picture import PageDrawing
from pnpgen.progress import Progress, silently

NO_WORDS = Lifted((), Image.new("RGB", (1, 1)))
_MARGIN = 0.3  # pt, for rounding


def read(
    originals: Sequence[Original],
    progress: Progress = silently,
    within: Box | None = None,
    erased: Sequence[Erasure] = (),
) -> dict[Original, Lifted]:
    """Those that are of a PDF. Only words `within` that box of the card count, if not `erased`."""
    on_page: dict[PdfPage, list[Original]] = defaultdict(list)
    for original in originals:
        if isinstance(original.picture, PageDrawing):
            on_page[original.picture.page].append(original)
    reader = LetterReader()
    letters = {page: page.letters(reader) for page in on_page}
    deck = Deck(stand_ins(letter for own in letters.values() for letter in own), {})
    sides: dict[object, CardSide] = {}  # by what they show, since backs are often the same
    shows: dict[Original, object] = {}
    for page in progress([page for page in on_page if letters[page]], "Lifting words"):
        digest, own = page.digest_of(), on_page[page]
        shows |= {one: (digest, page.size, one.part, one.onto_card, one.size) for one in own}
        if new := [one for one in own if shows[one] not in sides]:
            sheet = Sheet(page.without(erased), letters[page], own[0].onto_card.scale)
            sides |= {shows[one]: CardSide(one, sheet, deck, within) for one in new}
    known = set().union(*(vocabulary(side.words) for side in sides.values()))
    lifted = {key: _lifted(side, known) for key, side in sides.items()}
    return {one: lifted.get(shows.get(one), NO_WORDS) for own in on_page.values() for one in own}


def _lifted(side: CardSide, known: set[str]) -> Lifted:
    words = (word for word in side.words if word.text != SYMBOL)
    found = [_erased(paragraph, side) for paragraph in paragraphs(words, known)]
    mask = Image.new("L", side.seen.size)
    for word in (word for paragraph in found for word in paragraph.words):
        corners = map(onto_card(word.turn).point, word.box.grown(word.style.em / 4).corners)
        ImageDraw.Draw(mask).polygon([(x * PER_MM, y * PER_MM) for x, y in corners], 255)
    side.seen.paste(side.bare, mask=mask)  # it has served, and a copy of each would be large
    return Lifted(found, side.seen)


def _erased(paragraph: Paragraph, side: CardSide) -> Paragraph:
    words = paragraph.words
    shapes = {one.box: None for word in words for one in word.erased if one.takes_all}
    own = {word.erased for word in words}
    if trace := side.trace_of(paragraph):
        shapes[trace[0]] = None
        paragraph = _outlined(paragraph, trace[1])
    room = paragraph.on_card.grown(paragraph.style.em / 2)
    near = (
        word
        for word, box in side.placed
        if (paragraph.radius or box.meets(room)) and word.erased not in own
    )
    middles = [one.box.center for word in near for one in word.erased]
    letters = _boxes(paragraph.lines, middles)
    erased = [*map(Erasure, letters), *(Erasure(box, True) for box in shapes)]
    return paragraph._replace(erased=[one._replace(box=one.box.grown(_MARGIN)) for one in erased])


def _boxes(lines: Sequence[Sequence[Word]], others: Sequence[Point]) -> list[Box]:
    """One; or if that would take other letters too, one for each line, word or letter."""
    glyphs = [
        one.box for line in lines for word in line for one in word.erased if not one.takes_all
    ]
    if not glyphs:
        return []
    whole = Box.union(glyphs)
    if not any(map(whole.grown(2 * _MARGIN).holds, others)):
        return [whole]
    parts = lines if len(lines) > 1 else [[word] for word in lines[0]]
    if len(parts) == 1:
        return [Box(*box.center, 0, 0) for box in glyphs]
    return [box for part in parts for box in _boxes([part], others)]


def _outlined(paragraph: Paragraph, color: str) -> Paragraph:
    width = round(OUTLINE * paragraph.style.em, 2)
    style, *styles = (
        style if style.color == color else style._replace(stroke=color, stroke_width=width)
        for style in (paragraph.style, *(span.style for span in paragraph.spans))
    )
    spans = [span._replace(style=own) for span, own in zip(paragraph.spans, styles, strict=True)]
    return paragraph._replace(style=style, spans=spans)
