"""The kinds of picture."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from pnpgen.diagnostics import Diagnostic, errors_in
from pnpgen.files.values import Text
from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box, Size

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform


class PdfObject(NamedTuple):
    entries: bytes  # its dictionary, without a stream's length
    stream: bytes | None


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG, as PDF objects. Object 1 is a form that fills the unit square."""

    digest: str
    size: Size
    view: Box  # its viewBox, which `crop` is measured in
    objects: dict[int, PdfObject]
    findings: tuple[Diagnostic, ...] = ()  # what will not print as it was drawn
    has_current_color: bool = False  # so it looks different in text of another colour


@dataclass(frozen=True, eq=False)
class PageDrawing:
    """A page of a PDF. Its parts are boxes in shares of it, from its top left."""

    digest: str
    size: Size
    view: Box
    findings: tuple[Diagnostic, ...]
    path: Text  # of its file
    number: int
    digest_of: Callable[[Box], str]
    cuts_a_photo: Callable[[Box], bool]  # as a card's edge does on a scanned sheet
    showing: Callable[[Sequence[Box]], object]  # a form that fills the unit square, for a `Copier`
    without: "Callable[[Sequence[Erasure]], PageDrawing]"
    page: Any  # the `PdfPage` that made it


@dataclass(frozen=True, eq=False)
class Photo:
    """A PNG, a JPEG or another picture of pixels."""

    digest: str
    size: Size  # in pixels, the right way up
    data: bytes
    format: str  # by Pillow's name, like the next
    mode: str
    is_clear: bool  # some of it lets the ground show
    is_as_stored: bool  # it needs no turning or converting, and any reader can decode it
    to_srgb: "ImageCmsTransform | None"  # None if its numbers are sRGB as they stand

    @property
    def view(self) -> Box:
        return Box(0, 0, *self.size)


Picture: TypeAlias = Drawing | PageDrawing | Photo


def flaws_in(picture: Picture) -> list[Diagnostic]:
    """Its errors, which matter even where only its silhouette is used."""
    return [] if isinstance(picture, Photo) else errors_in(picture.findings)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
