"""What an export makes of one edition, before anything is drawn or written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pnpgen.pieces.designs import Design, credits_of
from pnpgen.render.rasters import Raster

_SHARING = "These files show icons from the sets below. Give this credit wherever you share them."


class BundledFile(NamedTuple):
    name: str
    role: str
    data: bytes | Callable[[], bytes]  # a large one is made only when it is to be written


class Pictured(NamedTuple):
    """An item, with the name of the picture of each of its faces."""

    design: Design
    copies: int
    pictures: Mapping[str, str]
    product: str | None = None  # to order from a service
    cell: int | None = None  # the first that it has in a grid, from 0


class Bundle(NamedTuple):
    pictures: Mapping[str, Raster]  # by file name
    documents: Sequence[BundledFile] = ()
    pieces: Sequence[Pictured] = ()

    def credited(self, shown: Iterable[Design]) -> "Bundle":
        """With a file that names the stock icons' makers, if these pieces show any."""
        if not (credits := credits_of(shown)):
            return self
        text = "".join(f"{line}\r\n" for line in (_SHARING, "", *credits))
        file = BundledFile("CREDITS.txt", "credits", text.encode())
        return self._replace(documents=[*self.documents, file])
