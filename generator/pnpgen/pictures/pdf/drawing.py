"""A page as a picture. This is all of a PDF that is known before one is opened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box
from pnpgen.pictures.picture import Drawing


@dataclass(frozen=True, eq=False, kw_only=True)
class PageDrawing(Drawing):
    """It has no objects until it is known which parts show: boxes in shares, from its top left."""

    is_from_pdf: bool = True
    path: Text  # of its file
    number: int
    digest_of: Callable[[Box], str]
    cuts_a_photo: Callable[[Box], bool]  # as a card's edge does on a scanned sheet
    showing: Callable[[Sequence[Box]], object]  # a form that fills the unit square, for a `Copier`
