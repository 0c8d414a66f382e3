"""Draws the pictures that a page asks for, each as wide as it is shown."""

from collections.abc import Iterator
from contextlib import suppress

from pnpgen.diagnostics import Failure
from pnpgen.graphics.geometry import Size
from pnpgen.render.rasterizer import Rasterizer
from pnpgen.render.rasters import Raster

_MOST_PIXELS = 4096


class Thumbnails:
    """Any thread may use it."""

    def __init__(self, rasterizer: Rasterizer) -> None:
        self._rasterizer = rasterizer
        self._last: dict[Size, tuple[str, int]] = {}  # of each size of face: its digest and width
        self._begun: dict[tuple[str, int], Iterator[bytes]] = {}

    def png(self, raster: Raster, width: int) -> bytes:
        asked = self._last[_size_of(raster)] = raster.digest, width
        begun = self._begun.pop(asked, None)
        return next(begun or self._begin(raster, width))

    def expect(self, raster: Raster) -> None:
        """The page is about to ask for it, so another core can draw it meanwhile."""
        digest, width = self._last.get(_size_of(raster), (raster.digest, 0))
        if digest != raster.digest and (raster.digest, width) not in self._begun:
            with suppress(Failure):  # which is told when the page asks
                self._begun = {(raster.digest, width): self._begin(raster, width)}

    def _begin(self, raster: Raster, width: int) -> Iterator[bytes]:
        size = _size_of(raster)
        scale = min(width / size[0], _MOST_PIXELS / max(size))
        cell = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        return self._rasterizer.draw([raster._replace(cell=cell, dpi=None)])


def _size_of(raster: Raster) -> Size:
    assert raster.views[0]
    return raster.views[0].window
