"""Faces, pieces and diagnostics as the JSON that the page shows."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from pnpgen.app import answers
from pnpgen.app.live import LiveGame
from pnpgen.checks.engine import Verdict
from pnpgen.content.model import Component
from pnpgen.diagnostics import Diagnostic, Failure, Place
from pnpgen.export.naming import Labels
from pnpgen.export.png import drawn_faces
from pnpgen.files.excerpts import source_around
from pnpgen.files.folder import Folder
from pnpgen.graphics.geometry import Matrix, Outline, Path
from pnpgen.impose.pages import Page
from pnpgen.layout.faces import Face
from pnpgen.pieces.designs import Design
from pnpgen.render.rasters import Raster

_LINE_WIDTH = 160


class PictureIndex:
    """Describes faces, and keeps each under the name by which the page will ask for it."""

    def __init__(self) -> None:
        self.rasters: dict[str, Raster] = {}

    def sides(self, design: Design) -> list[answers.Face]:
        faces: list[answers.Face] = []
        for side, face in drawn_faces(design).items():
            outline = design.outline_of(side)
            cut, safe = _path_data(outline.path()), _path_data(_safe_area(design, outline))
            faces.append({**self.face(face, outline), "cut": cut, "safe": safe, "side": side})
        return faces

    def page(self, page: Page) -> answers.Face:
        cuts: Path = ()
        safe: Path = ()
        for placement, side, box, rotate in page.shown:
            piece = placement.piece
            matrix, outline = Matrix.placing(piece.cut.size, box, rotate), piece.design.outline
            outline = outline.from_behind if side == "back" else outline
            cuts += matrix.path(outline.path() if outline.points else piece.cut.path)
            if not piece.region:
                safe += matrix.path(_safe_area(piece.design, outline))
        return {**self.sheet(page), "cut": _path_data(cuts), "safe": _path_data(safe)}

    def sheet(self, page: Page) -> answers.Face:
        """Without guides."""
        return {**self.face(page.face), "sheet": page.sheet, "side": page.side}

    def face(self, face: Face, outline: Outline | None = None) -> answers.Face:
        raster = raster_of(face, outline or Outline("square", face.size))
        self.rasters[raster.digest] = raster
        return {"picture": raster.digest, "size": face.size, "shaped": bool(raster.cut)}


class Sources:
    """Describes places in a game's files."""

    def __init__(self, live: LiveGame) -> None:
        self._name, self._folder = live.name_of, Folder(live.folder.path)
        self._lines: dict[str, Sequence[str]] = {}

    def place(self, place: Place) -> str:
        return str(place._replace(file=self._name(place.file)))

    def diagnostics(self, found: Iterable[Diagnostic]) -> list[answers.Finding]:
        return list(map(self._diagnostic, found))

    def check(self, verdict: Verdict) -> answers.Check:
        return {
            "name": verdict.name,
            "ok": verdict.ok,
            "expected": verdict.expected,
            "found": verdict.found,
            "items": list(verdict.items),
            "source": verdict.source,
            "note": verdict.note,
            "place": self.place(verdict.place),
        }

    def _diagnostic(self, found: Diagnostic) -> answers.Finding:
        return {
            **described(found),
            "hint": found.hint.replace(f" {self._folder.path}{os.sep}", " "),
            "place": self.place(found.place),
            "source": source_around(found.place, self._lines_of, _LINE_WIDTH),
        }

    def _lines_of(self, file: str) -> Sequence[str]:
        name = self._name(file)
        if name not in self._lines:
            self._lines[name] = ()
            with suppress(Failure):
                self._lines[name] = self._folder.read_text(name).split("\n")
        return self._lines[name]


def total_of(component: Component, labels: Labels) -> answers.Total:
    title = labels.component(component)
    return {"id": component.id, "title": title, "kind": component.kind, "total": component.total}


def raster_of(face: Face, outline: Outline) -> Raster:
    """The page says later how many pixels it wants."""
    return Raster.cut_out(face, outline, dpi=1)


def described(found: Diagnostic) -> answers.Finding:
    """Without its line of source, for one that is not about an open game."""
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "place": str(found.place),
        "hint": found.hint,
        "piece": found.piece,
        "source": ("", ""),
    }


def _safe_area(design: Design, outline: Outline) -> Path:
    """A folded piece has none, as in preflight: most of its edges are not cut."""
    safe = design.component.safe
    return () if design.kind.net or min(outline.size) <= 2 * safe else outline.path(-safe)


def _path_data(path: Path) -> str:
    return "".join(verb + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) for verb, points in path)
