"""Pictures for online tables: a component's faces in a grid without gaps, backs apart."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpgen import limits
from pnpgen.content.model import Component
from pnpgen.diagnostics import Report
from pnpgen.export.bundle import Bundle, Pictured
from pnpgen.export.naming import stems
from pnpgen.impose.selection import Wanted
from pnpgen.layout.faces import Face
from pnpgen.pieces.designs import Design
from pnpgen.render.rasters import Raster, View, pixels_at
from pnpgen.render.worker import Pixels

_MOST_COLUMNS, _MOST_ROWS = 10, 7  # unless they are asked for
_LONGEST_SIDE = 4096  # in pixels; what Tabletop Simulator recommends


class GridChoice(NamedTuple):
    columns: int | None
    rows: int | None
    dpi: int


class _Cell(NamedTuple):
    design: Design
    front: Face
    back: Face | None


def grid_bundle(wanted: Wanted, choice: GridChoice, report: Report) -> Bundle:
    components: dict[Component, list[_Cell]] = {}
    for design, copies in wanted:
        components.setdefault(design.component, []).extend(_cells(design, len(copies)))
    names = stems(component.id for component in components)
    pictures: dict[str, Raster] = {}
    pieces: list[Pictured] = []
    for component, cells in components.items():
        if not cells:
            message = f"'{component.id}' is skipped: an online table needs no {component.kind}"
            report.note(
                "not-made",
                message,
                component.place,
                "`export png` draws its panels",
                component=component.id,
            )
            continue
        for part in _parts(names[component.id], cells, choice, report):
            pictures |= part.pictures
            pieces += part.pieces
    return Bundle(pictures, pieces=pieces).credited(piece.design for piece in pieces)


def _cells(design: Design, copies: int) -> list[_Cell]:
    """One for each copy, so that a table counts them right. A die has one for each face."""
    if design.kind.on_table == "nothing":
        return []
    if design.kind.on_table == "die":
        return [_Cell(design, face, None) for face in design.faces.values()]
    return [_Cell(design, design.front, design.faces.get("back"))] * copies


def _parts(stem: str, cells: list[_Cell], choice: GridChoice, report: Report) -> Iterator[Bundle]:
    """Each is a grid of fronts, with its backs."""
    design, pixels = cells[0].design, pixels_at(cells[0].front.size, choice.dpi)
    columns, rows = _grid(len(cells), pixels, choice, design.component.is_deck)
    if not _can_draw((columns * pixels[0], rows * pixels[1]), design.component, report):
        return
    views = {face: View.of(face) for cell in cells for face in (cell.front, cell.back) if face}

    def raster(side: str, faces: Sequence[Face | None], columns: int, rows: int) -> Raster:
        spare = [None] * (columns * rows - len(faces))
        filled = (*(views[face] if face else None for face in faces), *spare)
        outline = design.outline.from_behind if side == "back" else design.outline
        cut = None if outline.shape == "square" else outline
        return Raster(filled, pixels, columns, cut, choice.dpi)

    backs = {cell.back and cell.back.digest for cell in cells}
    starts = range(0, len(cells), columns * rows)
    for number, start in enumerate(starts, 1):
        part = cells[start : start + columns * rows]
        ending = f"{number:0{len(str(len(starts)))}}_{columns}x{rows}_{len(part)}.png"
        files = {"front": f"{stem}_fronts_{ending}"}
        pictures = {files["front"]: raster("front", [cell.front for cell in part], columns, rows)}
        if len(backs) > 1:
            files["back"] = f"{stem}_backs_{ending}"
            pictures[files["back"]] = raster("back", [cell.back for cell in part], columns, rows)
        elif cells[0].back:
            files["back"] = f"{stem}_back.png"
            pictures[files["back"]] = raster("back", [cells[0].back], 1, 1)
        yield Bundle(pictures, pieces=list(_pictured(part, files)))


def _pictured(cells: list[_Cell], files: dict[str, str]) -> Iterator[Pictured]:
    designs = {cell.design.name: cell.design for cell in cells}
    counts = Counter(cell.design.name for cell in cells)
    firsts = itertools.accumulate(counts.values(), initial=0)
    for (name, count), first in zip(counts.items(), firsts, strict=False):
        yield Pictured(designs[name], count, files, cell=first)


def _grid(cells: int, pixels: Pixels, choice: GridChoice, is_deck: bool) -> tuple[int, int]:
    """A deck gets just what was asked for. No other grid is larger than its pieces need."""
    most_rows = choice.rows or max(1, min(_MOST_ROWS, _LONGEST_SIDE // pixels[1]))
    most_columns = choice.columns or max(1, min(_MOST_COLUMNS, _LONGEST_SIDE // pixels[0]))
    needed = math.ceil(cells / most_rows) if choice.rows and not choice.columns else cells
    columns = most_columns if is_deck and choice.columns else min(most_columns, needed)
    rows = most_rows if is_deck and choice.rows else min(most_rows, math.ceil(cells / columns))
    return columns, rows


def _can_draw(size: Pixels, component: Component, report: Report) -> bool:
    what = f"'{component.id}' makes a picture of {size[0]:,} × {size[1]:,} pixels"
    hint = "use a lower --dpi, or fewer --columns and --rows"
    if math.prod(size) > limits.PIXELS:
        message = f"{what}, past the limit of {limits.PIXELS // 10**6} megapixels an image"
        report.error("limit", message, component.place, hint, component=component.id)
        return False
    if max(size) > _LONGEST_SIDE:
        message = f"{what}, and some tables take no more than {_LONGEST_SIDE:,} a side"
        report.note("large-picture", message, component.place, hint, component=component.id)
    return True
