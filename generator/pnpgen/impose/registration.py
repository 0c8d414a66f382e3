"""The marks that a Silhouette cutter finds a sheet by, and the room that they leave."""

from collections.abc import Iterator

from pnpgen.graphics.colors import BLACK
from pnpgen.graphics.geometry import Box, rectangle
from pnpgen.impose.frames import STRIP, SheetFrame, flips_sideways
from pnpgen.layout.faces import Shape
from pnpgen.options import CUTTER_ARM, CUTTER_CLEARANCE, CUTTER_LINE, PrintOptions

_SQUARE = 5.0


def registration_marks(options: PrintOptions) -> Shape:
    """A square at the top left, and an L at the top right and at the bottom left."""
    field = _field(options)
    half = CUTTER_LINE / 2
    outer, arm = field.grown(half), CUTTER_ARM + half
    bars = (
        Box(field.x, field.y, _SQUARE, _SQUARE).grown(half),
        Box(outer.right - arm, outer.y, arm, CUTTER_LINE),
        Box(outer.right - CUTTER_LINE, outer.y, CUTTER_LINE, arm),
        Box(outer.x, outer.bottom - CUTTER_LINE, arm, CUTTER_LINE),
        Box(outer.x, outer.bottom - arm, CUTTER_LINE, arm),
    )
    return Shape(tuple(segment for bar in bars for segment in rectangle(bar)), BLACK)


def frames_between_marks(options: PrintOptions) -> Iterator[SheetFrame]:
    """A band across the sheet, or down it. The label lies in the corner that has no mark."""
    field, corner = _field(options), CUTTER_ARM + CUTTER_CLEARANCE
    across = field.centered((field.width, field.height - 2 * corner))
    down = field.centered((field.width - 2 * corner, field.height))
    foot = Box(down.x + corner, field.bottom - STRIP, down.width, STRIP)
    side = Box(field.right - STRIP, across.y + corner, STRIP, across.height)
    for area, strip in ((across, foot), (down, side)):
        yield SheetFrame(options.paper.size, area, strip, flips_sideways(options))


def cutter_settings(options: PrintOptions) -> str:
    """What the machine's program must be told."""
    return (
        f"{options.paper.label} paper and three registration marks, {CUTTER_ARM:g} mm long, "
        f"{CUTTER_LINE:g} mm thick and {options.cutter_inset:g} mm from each edge"
    )


def _field(options: PrintOptions) -> Box:
    """Its edges run down the middle of the marks' outer lines."""
    return Box(0, 0, *options.paper.size).grown(-options.cutter_inset)
