"""Where on a sheet the pieces, the label and the fold may lie."""

from collections.abc import Iterator
from typing import NamedTuple

from pnpgen.graphics.geometry import EPSILON, Box, Matrix, Size
from pnpgen.options import PrintOptions

STRIP = 4.4  # the height of the ruler and the label
FOLD_CLEARANCE = 5.0  # from a fold to the nearest cut
_MARK_ROOM = 2.5
_HARMLESS = 0.5  # of a back's edge, in the margin


class SheetFrame(NamedTuple):
    page: Size
    area: Box  # for pieces and their crop marks
    strip: Box | None  # for the ruler and the label
    vertical_axis: bool  # backs are mirrored left to right, not top to bottom
    folded: bool = False  # backs are on the other half of the same page

    def position(self, extent: Size) -> Box:
        """As near the middle of the page as leaves room for crop marks."""

        def start(page: float, low: float, room: float, length: float) -> float:
            padding = min(_MARK_ROOM, (room - length) / 2)
            return min(max((page - length) / 2, low + padding), low + room - length - padding)

        x, y, width, height = self.area
        return Box(
            start(self.page[0], x, width, extent[0]),
            start(self.page[1], y, height, extent[1]),
            *extent,
        )

    def behind(self, box: Box, rotate: int) -> tuple[Box, int]:
        """The footprint and rotation of a back. Positions mirror; art never does."""
        if self.vertical_axis:
            return Box(self.page[0] - box.right, box.y, box.width, box.height), -rotate % 360
        return Box(box.x, self.page[1] - box.bottom, box.width, box.height), (180 - rotate) % 360


def flips_sideways(options: PrintOptions) -> bool:
    width, height = options.paper.size
    return (options.flip == "long") == (height >= width)


def printable(options: PrintOptions, two_sided: bool = False, vertical_axis: bool = False) -> Box:
    """For two sides, only what is still printable once it is mirrored about the axis."""
    (width, height), (top, right, bottom, left) = options.paper.size, options.margins
    if two_sided and vertical_axis:
        left = right = max(left, right)
    elif two_sided:
        top = bottom = max(top, bottom)
    return Box(left, top, width - left - right, height - top - bottom)


def printer_correction(options: PrintOptions) -> Matrix:
    """Moves a page of backs to where the printer will put it behind its fronts."""
    width, height = options.paper.size
    return Matrix.turn(options.skew, (width / 2, height / 2)).then(Matrix.move(*options.offset))


def loses_back(frame: SheetFrame, front: Box, options: PrintOptions) -> bool:
    """The correction moves the back of that piece to where the printer cannot reach."""
    back, _ = frame.behind(front, 0)
    moved = printer_correction(options).box(back)
    return moved.overhang(printable(options)) > _HARMLESS + EPSILON


def clear_of_margins(frame: SheetFrame, options: PrintOptions) -> SheetFrame:
    """With only the room in which no piece loses its back."""
    back, reach = frame.behind(frame.area, 0)[0], printable(options).grown(_HARMLESS)
    moved = printer_correction(options).box(back)
    left, top = max(0, reach.x - moved.x), max(0, reach.y - moved.y)
    right, bottom = max(0, moved.right - reach.right), max(0, moved.bottom - reach.bottom)
    room = Box(back.x + left, back.y + top, back.width - left - right, back.height - top - bottom)
    return frame._replace(area=frame.behind(room, 0)[0])


def frames(
    options: PrintOptions, two_sided: bool, bleed: float, labelled: bool
) -> Iterator[SheetFrame]:
    """The ways to divide a sheet, from the most to the least preferred."""
    page = options.paper.size
    folded = two_sided and options.sides == "fold"
    for vertical in (True, False) if folded else (flips_sideways(options),):
        whole = printable(options, two_sided, vertical)
        x, y, width, height = whole
        gutter = max(FOLD_CLEARANCE - bleed, 0)
        if folded and vertical:
            width = page[0] / 2 - gutter - x
        elif folded:
            height = page[1] / 2 - gutter - y
        if not labelled:
            yield SheetFrame(page, Box(x, y, width, height), None, vertical, folded)
            continue
        if folded and not vertical:
            head = Box(x, y, width, STRIP)
            yield SheetFrame(page, Box(x, y + STRIP, width, height - STRIP), head, vertical, folded)
        else:
            foot = Box(x, y + height - STRIP, whole.width, STRIP)
            yield SheetFrame(page, Box(x, y, width, height - STRIP), foot, vertical, folded)
        side = Box(x, y, STRIP, whole.height)
        yield SheetFrame(page, Box(x + STRIP, y, width - STRIP, height), side, vertical, folded)
