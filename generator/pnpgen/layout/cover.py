"""Where a path or a placed drawing covers its face."""

from functools import lru_cache

from pnpgen.derived import derived
from pnpgen.graphics.areas import Area, filled, grown
from pnpgen.graphics.contours import contours
from pnpgen.graphics.geometry import IDENTITY, Matrix, Path
from pnpgen.layout.faces import Image
from pnpgen.pictures.picture import Drawing

_TRACED_AT = 100.0  # mm


@lru_cache(maxsize=256)  # the cards of a deck share their clips
def area_in(path: Path, grown_by: float = 0) -> Area:
    rings: Area = [contour.points for contour in contours(path)]
    return tuple(map(tuple, grown(filled(rings), grown_by) if grown_by else rings))


def covered_by(image: Image) -> Area:
    return _silhouette(image, False)


def hidden_by(image: Image) -> Area:
    """Where nothing under it shows."""
    return _silhouette(image, True)


@derived
def _silhouette(image: Image, only_opaque: bool) -> Area:
    """Empty if it cannot be traced, as a photo or a page cannot."""
    drawing = image.picture
    if not isinstance(drawing, Drawing):
        return ()
    width, height = (length * _TRACED_AT / max(drawing.size) for length in drawing.size)
    mirror = Matrix(-1, 0, 0, 1, width, 0) if image.mirror else IDENTITY
    matrix = mirror.then(Matrix.onto((width, height), image.box))
    return tuple(tuple(map(matrix.point, ring)) for ring in _traced(drawing, only_opaque))


@derived
def _traced(drawing: Drawing, only_opaque: bool) -> Area:
    from pnpgen.pictures.svg.tracing import covered, opaque

    return tuple(map(tuple, (opaque if only_opaque else covered)(drawing, _TRACED_AT)))
