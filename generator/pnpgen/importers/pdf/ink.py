"""What is printed on a page, within some cells and beside them."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw, ImageFilter

from pnpgen.graphics.geometry import Box
from pnpgen.importers.pdf.survey import Page

EDGE = 1.5  # mm round a cell, where a neighbour or a cut line may show
_SPARE = 4  # mm round the cells, for bleed
_WORTH_ASKING = 150  # mm² of solid print
_SMALL_PRINT = 3.5  # mm, such as a label beside a mark
_A_HEADING = 60  # words


def blanks(page: Page, cells: Iterable[Box]) -> list[bool]:
    ink = page.ink()
    return [not ink.crop(page.in_pixels(cell.grown(-EDGE))).getbbox() for cell in cells]


def has_more(page: Page, cells: Sequence[Box]) -> bool:
    """Whether something that may be a piece, or part of one, lies beside those cells.

    Marks, a heading and a colour behind all of them are not that.
    """
    block, near = Box.union(cells), [cell.grown(_SPARE) for cell in cells]
    loose = [box for box, _ in page.words if not any(map(box.meets, cells))]
    between = [box for box in loose if box.overhang(block) < 0]
    between = [b for b in between if b.height > _SMALL_PRINT or not any(map(b.meets, near))]
    if len(loose) > _A_HEADING or len(between) > 2:
        return True
    apart = (b for b in page.objects.boxes if min(b.size) > 20 and not any(map(b.meets, cells)))
    if not all(blanks(page, (box for box in apart if not any(map(box.meets, loose))))):
        return True
    ink = _without(page.ink(), page, near + loose)
    solid = ink.filter(ImageFilter.BoxBlur(2)).histogram()[255]
    if solid < _WORTH_ASKING * page.per_mm**2:
        return False
    room = _without(Image.new("L", ink.size, 255), page, near + loose)
    levels = page.pixels().convert("L").histogram(room)
    usual = max(range(256), key=levels.__getitem__)
    return usual > 240 or sum(levels[max(usual - 8, 0) : usual + 9]) < 0.9 * sum(levels)


def is_prose(page: Page) -> bool:
    """Rules or credits: words, and little else."""
    boxes = [box.grown(1) for box, _ in page.words]
    framed = sum(min(b.size) > 25 and max(b.size) < 150 for b in page.objects.boxes)
    if not boxes or len(page.objects.lines) > 8 or framed > 2:
        return False
    ink = _without(page.ink(), page, boxes)
    return ink.histogram()[255] < (0.06 if len(boxes) > 150 else 0.015) * ink.width * ink.height


def is_liner(page: Page) -> bool:
    """The dark inside of a folded sheet, which keeps its backs from showing through."""
    objects, levels = page.objects, page.pixels().convert("L").histogram()
    is_bare = not page.words and not objects.pictures and len(objects.boxes + objects.lines) < 6
    return is_bare and sum(levels[:100]) > 0.3 * sum(levels)


def _without(ink: Image.Image, page: Page, boxes: Iterable[Box]) -> Image.Image:
    pen = ImageDraw.Draw(ink)
    for box in boxes:
        pen.rectangle(page.in_pixels(box), fill=0)
    return ink
