"""Each distinct face as it looks once it is cut out."""

from collections.abc import Sequence

from pnpgen.export.bundle import Bundle
from pnpgen.export.naming import picture_each_face
from pnpgen.impose.selection import Wanted
from pnpgen.layout.faces import Face
from pnpgen.pieces.designs import Design
from pnpgen.render.rasters import Raster


def png_bundle(designs: Sequence[Design], wanted: Wanted, dpi: int) -> Bundle:
    def rasters_of(design: Design) -> dict[str, Raster]:
        faces = drawn_faces(design).items()
        return {side: Raster.cut_out(face, design.outline_of(side), dpi) for side, face in faces}

    bundle = picture_each_face(designs, wanted, rasters_of)
    return bundle.credited(piece.design for piece in bundle.pieces)


def drawn_faces(design: Design) -> dict[str, Face]:
    """All but the panels of a box that have no layout."""
    is_box = design.kind.holds_decks
    return {side: face for side, face in design.faces.items() if face.marks or not is_box}
