"""The small pictures within a PDF's lines of text."""

from collections.abc import Callable, Iterator, Sequence

from pnpgen.graphics.geometry import Box
from pnpgen.lifting.paragraphs import has_words
from pnpgen.lifting.spelling import SYMBOL
from pnpgen.lifting.words import Word, onto_card

# In type sizes. Between words, a picture may be taller and lie further off than at a line's end.
_BETWEEN, _AT_AN_END = (2.1, 0.75), (1.45, 0.55)
_SMALLEST, _WIDEST = 0.45, 4
_ABOVE, _BELOW = 1.0, 0.3  # the baseline: where the middles of its parts lie
_SPACE = 0.16


def with_icons(
    words: Sequence[Word], inks: Sequence[Box], icon_at: Callable[[Box, Word], Word | None]
) -> list[Word]:
    """`inks` are the boxes of the shapes and pictures on the card. An icon takes its figures.

    `icon_at` makes one, of a box that is placed like the word beside it.
    """
    found = list(words)
    for row in rows_of(words):
        model, turn = max(row, key=lambda word: len(word.text)), row[0].turn
        if not any(has_words(word.text) or word.text in ".,)" for word in row):
            continue
        boxes = list(map(onto_card(-turn).box, inks)) if turn else list(inks)
        boxes += (_ink_of(word) for word in found if word.text == SYMBOL and word.turn == turn)
        for box in _in_line(boxes, row, model):
            is_taken = any(word.icon and word.turn == turn and _holds(box, word) for word in found)
            if not is_taken and (icon := icon_at(box, model)):
                found = [word for word in found if word.turn != turn or not _holds(box, word)]
                found.append(icon)
    return _respaced(found) + [word for word in found if word.text == SYMBOL]


def rows_of(words: Sequence[Word]) -> list[list[Word]]:
    rows: dict[tuple[float, float], list[Word]] = {}
    for word in sorted(words, key=lambda word: word.x):
        if word.text != SYMBOL:
            rows.setdefault((word.turn, round(word.baseline, 1)), []).append(word)
    return list(rows.values())


def _ink_of(word: Word) -> Box:
    return Box(word.x, word.baseline - 0.85 * word.style.em, word.width, word.style.em)


def _holds(box: Box, word: Word) -> bool:
    return box.holds((word.x + word.width / 2, word.baseline - word.style.em / 3))


def _clusters(boxes: Sequence[Box], model: Word) -> Iterator[Box]:
    """Of the shapes that lie on one another, at the height of that word."""
    em, clusters = model.style.em, list[Box]()
    level = (box for box in boxes if -_BELOW < (model.baseline - box.center[1]) / em < _ABOVE)
    for box in sorted(box for box in level if box.height < 3 * em and box.width < _WIDEST * em):
        if clusters and box.x < clusters[-1].right - 0.01 * em:
            box = Box.union((clusters.pop(), box))
        clusters.append(box)
    return (box for box in clusters if max(box.size) > _SMALLEST * em and min(box.size) > 0.2 * em)


def is_apart(box: Box, inks: Sequence[Box]) -> bool:
    """It is no part of a larger drawing: all that it touches is its own, or its ground."""
    near = box.grown(0.05)
    return all(min(ink.overhang(near), box.overhang(ink)) <= 0 for ink in inks if ink.meets(near))


def _in_line(inks: Sequence[Box], row: Sequence[Word], model: Word) -> list[Box]:
    """The clusters that lie beside a word, or beside another that does."""
    em, clusters = model.style.em, list(_clusters(inks, model))
    solid = [
        word
        for word in row
        if has_words(word.text) or not any(_holds(box, word) for box in clusters)
    ]
    is_label = len(row) == 1 and row[0].text[:1].isupper() and row[0].text.isalpha()
    spans = [(word.x, word.right) for word in solid]
    free = [
        box
        for box in clusters
        if all(min(box.right, end) - max(box.x, start) < 0.15 * em for start, end in spans)
    ]
    found: list[Box] = []
    for box in (*free, *reversed(free)):
        before = min((box.x - end for _, end in spans if end < box.center[0]), default=9 * em)
        after = min((x - box.right for x, _ in spans if x > box.center[0]), default=9 * em)
        is_between = max(before, after) < _BETWEEN[1] * em
        tallest, furthest = _BETWEEN if is_between else _AT_AN_END
        is_near = box.height < tallest * em and min(before, after) < furthest * em
        # Beside a lone word it is an ornament, as it is if it touches other art.
        is_own = is_near and (is_between or (not is_label and is_apart(box.grown(0.1 * em), inks)))
        if is_own and box not in found:
            found.append(box)
            spans.append((box.x, box.right))
    return found


def _respaced(words: Sequence[Word]) -> list[Word]:
    """Beside an icon, and where a line was drawn in parts, only the gap tells."""
    found: list[Word] = []
    for row in rows_of(words):
        for last, word in zip([None, *row], row, strict=False):
            gap = (word.x - last.right) / word.style.em - word.style.letter_spacing if last else 1
            if last and (word.icon or last.icon or "__" in last.text):
                is_spaced = gap > _SPACE + 0.17 * bool(word.icon and last.icon)
                word = word._replace(is_spaced=is_spaced and word.text[:1] not in tuple(".,;:!?)"))
            elif last and gap < 0.05 and word.style != last.style:
                word = word._replace(is_spaced=False)
            found.append(word)
    return found
