"""A box that sleeves or doubled cards have made too large for the paper comes in two parts."""

from collections.abc import Sequence
from dataclasses import replace

from pnpgen.content.model import Game
from pnpgen.diagnostics import Diagnostic, Report
from pnpgen.graphics.geometry import Size, bounds
from pnpgen.impose.frames import frames
from pnpgen.impose.packing import fits
from pnpgen.impose.registration import frames_between_marks
from pnpgen.options import BOTH_SIDES, PAPERS, Paper, PrintOptions
from pnpgen.pieces.designs import Design

_ISO, _AMERICAN = ("a4", "a3"), ("letter", "legal", "tabloid")


def outgrown_boxes(
    designs: Sequence[Design], game: Game, options: PrintOptions, report: Report
) -> set[str]:
    """By name. One that is too large for plain cards too is a fault of the game, and an error."""
    plain = replace(options, sides="duplex", reverse_backs=False, sleeves=False)
    outgrown = set()
    for box in (design for design in designs if design.kind.halves):
        size = _net_size(box, game, options)
        if _fits(size, options) or not _fits(_net_size(box, game, plain), options):
            continue
        message = (
            f"'{box.component.id}' comes in two parts to glue together: "
            f"for {'sleeved' if options.sleeves else 'doubled'} cards it takes "
            f"{size[0]:.0f} × {size[1]:.0f} mm, which {options.paper.label} paper cannot hold"
        )
        hint = "if your cards are thin, measure ten, and give a tenth of that as --card-thickness"
        found = Diagnostic("note", "box-in-parts", message, box.component.place, hint)
        report.add(on_larger_paper(found, box.component.id, size, options, alone=True))
        outgrown.add(box.name)
    return outgrown


def on_larger_paper(
    found: Diagnostic, component: str, size: Size, options: PrintOptions, *, alone: bool = False
) -> Diagnostic:
    """With the next paper of its family that holds that size as the remedy, if one does."""
    is_american = options.paper.name.removesuffix("-landscape") in _AMERICAN
    found, only = found.about(component=component), {"only": (component,)} if alone else {}
    for paper in (Paper(name, PAPERS[name]) for name in (_AMERICAN if is_american else _ISO)):
        is_larger = min(paper.size) >= min(options.paper.size) and paper != options.paper
        if is_larger and _fits(size, replace(options, paper=paper)):
            return found.about(paper=paper.label).remedied_by(**only, paper=paper.name)
    return found


def _net_size(box: Design, game: Game, options: PrintOptions) -> Size:
    assert box.kind.net
    panels = box.kind.panels(game, box.component, box.item, options)
    net = box.kind.net({panel.name: panel.outline.size for panel in panels})
    return bounds(net.outline()).grown(options.bleed_for(box.component.bleed)).size


def _fits(size: Size, options: PrintOptions) -> bool:
    ways = (
        frames_between_marks(options)
        if options.cutter
        else frames(options, options.sides in BOTH_SIDES, 0, labelled=True)
    )
    return any(fits(size, frame.area.size) for frame in ways)
