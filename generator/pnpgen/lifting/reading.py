"""Picks the reader: a PDF's own text where it has that, and else the pixels."""

from collections.abc import Sequence

from pnpgen import installing
from pnpgen.diagnostics import Report
from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box
from pnpgen.lifting import live, ocr
from pnpgen.lifting.originals import Original
from pnpgen.lifting.words import Lifted
from pnpgen.progress import Progress

_FEWEST = 3  # different texts on the fronts; fewer may be just a credit beside a picture of words
_MOSTLY = 0.85


def read_all(
    originals: Sequence[Original], report: Report, progress: Progress
) -> dict[Original, Lifted]:
    """In a deck with text of its own, a side without any is taken to be art."""
    found = live.read(originals, progress)
    fronts = [original for original in originals if not original.is_back]
    texts = {one.text for front in fronts if front in found for one in found[front].paragraphs}
    has_its_own = len(texts) >= min(_FEWEST, len(fronts))
    if texts and not has_its_own and not ocr.is_installed():
        message = "these cards have little text of their own, and words in pictures were not read"
        report.warning("lifted-text", message, fronts[0].side.picture.place, installing.hint("ocr"))
    if has_its_own or (texts and not ocr.is_installed()):
        unread = [front for front in fronts if front not in found]
    else:
        unread = [one for one in originals if not (one.is_back and _letters(found.get(one)))]
    for original, lifted in ocr.read_all(unread, progress).items():
        if original not in found or _letters(lifted) > 1.2 * _letters(found[original]):
            found[original] = lifted
    return {one: _on_the_card(found.get(one, live.NO_WORDS), one.card) for one in originals}


def read_box(original: Original, box: Box, erased: Sequence[Erasure], wordless: bytes) -> Lifted:
    """The words in that box of the card, besides those that have been lifted."""
    own = None if wordless else live.read([original], within=box, erased=erased).get(original)
    return own if own and own.paragraphs else ocr.read(original, box, erased, wordless)


def _on_the_card(side: Lifted, card: Box) -> Lifted:
    """Letters that run off it are art, and could not be set again. Painted out, they must be."""

    def lies_on_it(box: Box) -> bool:
        shown = box.overlap(card)
        return min(shown.width / (box.width or 1), shown.height / box.height) > _MOSTLY

    kept = [one for one in side.paragraphs if side.wordless or lies_on_it(one.on_card)]
    return side._replace(paragraphs=kept)


def _letters(lifted: Lifted | None) -> int:
    return sum(len(paragraph.text) for paragraph in lifted.paragraphs) if lifted else 0
