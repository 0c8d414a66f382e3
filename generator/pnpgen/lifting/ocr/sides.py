"""One side of a card: read, and taken apart."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

import cv2
import numpy as np
from PIL import Image

from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box
from pnpgen.lifting.likeness import Font
from pnpgen.lifting.ocr import models, painting
from pnpgen.lifting.ocr.copies import GROUND_PER_MM, onto_picture, pixels_of, png_of
from pnpgen.lifting.ocr.ink import Strip, window
from pnpgen.lifting.ocr.models import Line, Pixels, Script
from pnpgen.lifting.ocr.spelling import Token, corrected, lacks_a_letter, tokens_of
from pnpgen.lifting.ocr.styling import Styles, kept
from pnpgen.lifting.originals import Original, on_white
from pnpgen.lifting.paragraphs import has_words, paragraphs
from pnpgen.lifting.words import Lifted, Paragraph, Style, Word, onto_card
from pnpgen.pictures.picture import PageDrawing

_TEXT, _SHORT_TEXT, _ASKED_FOR = 0.8, 0.93, 0.4  # how sure the speller must be
_UNSEEN = 24  # levels of 255


class Side:
    """It keeps no pixels but a small picture, since a deck may have hundreds."""

    def __init__(
        self,
        original: Original,
        within: Box | None = None,
        erased: Sequence[Erasure] = (),
        wordless: bytes = b"",
    ) -> None:
        self.original, self._within, self._erased, self._wordless = (
            original,
            within,
            erased,
            wordless,
        )
        self.lines: list[Line] = []
        self._baselines: list[float] = []  # a loose line is found in parts

    def look(self, earlier: Iterable["Side"] = ()) -> "Side":
        """Finds its lines; or else an earlier side that looks just like it."""
        image = pixels_of(self.original, self._erased, self._wordless)
        self._size, self._onto_picture = image.size, onto_picture(self.original, image)
        self._onto_card = self._onto_picture.then(self.original.onto_card)
        per_mm, side = 1 / self._onto_card.scale, self.original.side
        self._kind = image.size, image.mode, self.original.size, side.bleed, side.turn, side.fit
        self._small = np.asarray(image.reduce(max(1, round(per_mm / 5))))
        for other in earlier:
            if other._kind == self._kind and cv2.absdiff(other._small, self._small).max() < _UNSEEN:
                return other
        pixels = np.asarray(on_white(image))
        wanted = self._onto_card.inverse.box(self._within or self.original.card)
        if self._within:
            asked = window(wanted)
            if not pixels[asked].size:
                return self
            pixels, whole = np.empty_like(pixels), pixels
            pixels[:], pixels[asked] = np.median(whole[asked], axis=(0, 1)), whole[asked]
        for line in models.lines_in(pixels, per_mm, -side.turn % 360):
            least = _ASKED_FOR if self._within else _TEXT if len(line.text) > 2 else _SHORT_TEXT
            if line.sureness > least and line.is_in(wanted):
                self.lines.append(line)
        worded = sum(has_words(line.text) and not line.is_foreign for line in self.lines)
        if not self._within and sum(line.is_foreign for line in self.lines) > max(1, worded - 1):
            self.lines = []  # the rest only look like Latin letters
        return self

    def lifted(self, script: Script, styles: Styles, known: Collection[str] = ()) -> Lifted:
        image = pixels_of(self.original, self._erased, self._wordless)
        lines = [tokens for tokens in self._tokens(np.asarray(on_white(image)), script) if tokens]
        halos = {line[0].strip: painting.halo_of([t for t in line if t.letters]) for line in lines}
        styled = styles.of([t for line in lines for t in line], halos, 1 / self._onto_card.scale)
        tokens = {self._word(token, style, script, known): token for token, style in styled.items()}
        found, patches = [], []
        for paragraph in paragraphs(tokens, known):
            own = [
                painting.patch_of(list(some), halos[strip], image.size)
                for strip, some in groupby(
                    map(tokens.__getitem__, paragraph.words), lambda t: t.strip
                )
            ]
            erased = [Erasure(self._onto_picture.box(patch.box)) for patch in own]
            found.append(paragraph._replace(erased=erased))
            patches += own
        if not found:
            return Lifted([], self.original.upright(image, GROUND_PER_MM), self._wordless)
        painted, mask = painting.painted_out(image, patches)
        ground = self.original.upright(painted, GROUND_PER_MM)
        if cut := self._cut_out(found, image, painted, mask):
            return Lifted(cut, ground)
        return Lifted(found, ground, png_of(painted))

    def _tokens(self, pixels: Pixels, script: Script) -> Iterator[list[Token]]:
        """Line by line. A lone number counts only on the ground of the words that it is near."""
        worded = [line for line in self.lines if has_words("".join(filter(script.has, line.text)))]
        strips = {line: Strip(pixels, line) for line in worded}
        taken = {line: line.around for line in worded}
        pictures: list[Box] = []  # one between two lines belongs to the first
        for line in sorted(self.lines if worded else (), key=lambda line: line not in strips):
            strip = strips.get(line) or Strip(pixels, line)
            box = line.around
            near = min(worded, key=lambda other: -min(taken[other].overlap(box).size))
            if (
                math.dist(strip.ground.mean(0), strips[near].ground.mean(0)) > 40
                and line not in strips
            ):
                continue
            others = [*pictures, *(box for other, box in taken.items() if other != line)]
            if line in strips or not any(box.meets(picture) for picture in pictures):
                tokens = tokens_of(strip, script, [*map(strip.onto_pixels.inverse.box, others)])
                pictures += (strip.onto_pixels.box(t.ink.box) for t in tokens if not t.letters)
                yield tokens

    def _word(self, token: Token, style: Style, script: Script, known: Collection[str]) -> Word:
        strip, box = token.strip, token.ink.box
        turn = round((strip.line.turn + self.original.side.turn) % 360, 1)
        level = strip.onto_pixels.then(self._onto_card).then(onto_card(turn).inverse)
        token.em = style.em / level.scale
        bearing = 0.04 * token.em
        x, baseline = level.point((box.x - bearing, token.baseline))
        baseline = kept(baseline, self._baselines, lambda a, b: abs(a - b), 0.05 * style.em)
        text = corrected(token, Font(style.font, style.weight, style.italic), script)
        icon = None if text else painting.icon_of(token)
        width = (box.width + 2 * bearing + token.stretch) * level.scale
        is_doubtful = token.is_doubtful or lacks_a_letter(text, known)
        is_doubtful |= any(line.is_foreign for line in self.lines)
        return Word(text, x, baseline, width, style, turn, token.is_spaced, icon, is_doubtful)

    def _cut_out(
        self, found: Sequence[Paragraph], image: Image.Image, painted: Image.Image, mask: Pixels
    ) -> list[Paragraph]:
        """The same, if their words are shapes that a PDF can do without; so all stays vector."""
        if self._wordless or not isinstance(self.original.picture, PageDrawing):
            return []
        before = np.asarray(image)
        inked = cv2.absdiff(before, np.asarray(painted)).max(2) > 3 * _UNSEEN
        for is_whole in (False, True):  # a paragraph may be one shape
            cut = [one._replace(erased=_taking_all(one.erased, is_whole)) for one in found]
            erased = [*self._erased, *(erasure for one in cut for erasure in one.erased)]
            changed = cv2.absdiff(before, np.asarray(pixels_of(self.original, erased))).max(2)
            if not (changed[~mask] > _UNSEEN).any() and (changed[inked] < 3).mean() < 0.002:
                return cut
        return []


def _taking_all(erasures: Sequence[Erasure], is_whole: bool) -> list[Erasure]:
    boxes = [erasure.box.grown(0.1 * min(erasure.box.size)) for erasure in erasures]
    whole = Box.union(boxes)
    return [Erasure(box, takes_all=True) for box in ([whole] if is_whole else boxes)]
